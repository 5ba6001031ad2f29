//! The shape of a map kernel, which is all that its source depends on.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::Grid;
use super::expr::{Code, Kind};
use super::source::Defines;
use crate::mat::{GpuMat, Layout};
use crate::runtime::Access;
use crate::types::{MAX_SIDE, PixelType, Size};

/// Where a pixel comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Image(u16),
    Node(u16),
}

/// An [`super::Operand`], with indexes in place of its images, expressions and numbers.
#[derive(Clone, Copy, Hash)]
pub(super) enum Link {
    Pixel(Origin),
    /// An expression's size is a field; an image has its own.
    Sampled(Origin, Option<u16>),
    Table(u16),
    Constant(u16),
    Value(u16),
    Values(u16),
}

pub(super) struct Node {
    pub code: &'static Code,
    pub name: &'static str,
    pub pixel: PixelType,
    pub defines: Defines,
    pub links: SmallVec<[Link; 6]>,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.code), self.pixel, &self.defines, &self.links).hash(state);
    }
}

/// A member of the kernel's struct of numbers.
#[derive(Hash)]
pub(super) struct Field {
    pub type_name: &'static str,
    pub count: usize,
}

/// The shape of a map kernel.
#[derive(Default, Hash)]
pub(super) struct Graph {
    /// Each comes after those that it uses.
    pub nodes: SmallVec<[Node; 1]>,
    /// Those read, then one for each output.
    pub images: SmallVec<[PixelType; 6]>,
    pub fields: SmallVec<[Field; 4]>,
    /// The node that each output gets.
    pub outputs: SmallVec<[u16; 4]>,
    /// How many pixels a work-item makes.
    pub pixels: usize,
}

impl Graph {
    pub fn first_output(&self) -> usize {
        self.images.len() - self.outputs.len()
    }

    pub fn name(&self) -> String {
        self.nodes.iter().map(|node| node.name).collect::<Vec<_>>().join(", ")
    }

    /// Whether the kernel moves this image in chunks, at the place being made.
    pub fn streams(&self, image: usize) -> bool {
        let is_read = |link: &Link| matches!(link, Link::Pixel(Origin::Image(index)) if *index as usize == image);
        image >= self.first_output() || self.nodes.iter().any(|node| node.links.iter().any(is_read))
    }

    fn gathers(&self) -> bool {
        self.nodes.iter().any(|node| node.code.kind == Kind::Gather)
    }

    /// Whether each channel could as well be a pixel of its own.
    pub fn treats_channels_alike(&self) -> bool {
        let channels = self.nodes[0].pixel.channels;
        let alike = |link: &Link| match *link {
            Link::Pixel(Origin::Image(index)) => self.images[index as usize].channels == channels,
            Link::Constant(index) => self.fields[index as usize].count == 1,
            _ => true,
        };
        let plain = |node: &Node| node.code.kind == Kind::Element && node.pixel.channels == channels;
        self.nodes.iter().all(|node| plain(node) && node.links.iter().all(alike))
    }

    /// As many pixels as give the widest image 16 aligned bytes, and every image whole words.
    pub fn pixels_per_item(&self) -> usize {
        let streamed = (0..self.images.len()).filter(|&index| self.streams(index));
        let powers = streamed.map(|index| 1usize << self.images[index].bytes().trailing_zeros().min(4));
        let (narrowest, widest) = powers.fold((16, 1), |(low, high), power| (power.min(low), power.max(high)));
        let heavy = || self.nodes.iter().filter(|node| node.code.heavy || node.code.kind == Kind::Gather);
        let most = if self.nodes.len() > 8 || heavy().next().is_some() { 4 } else { 16 };
        // A sampler's loads are the slow part, and they gain from neighbouring items reading neighbouring pixels.
        let samplers = heavy().filter(|node| node.code.kind == Kind::Gather);
        let wanted = samplers.map(|node| if node.pixel.bytes() > 8 { 1 } else { 2 }).min().unwrap_or(most);
        (16 / widest).min(wanted).max(4 / narrowest)
    }

    /// Equal for two kernels only if their sources are. No program's key starts with 0.
    pub fn key(&self, allocations: usize) -> impl Hash {
        (0usize, self, allocations)
    }

    /// How an image is touched.
    pub fn access(&self, image: usize) -> Access {
        if image < self.first_output() { Access::Read } else { Access::Write }
    }

    /// An image's layout with the kernel's type for it, which may count channels as pixels.
    pub fn layout_seen(&self, image: usize, layout: &Layout) -> Layout {
        let pixel = self.images[image];
        let width = if pixel == layout.pixel { layout.cols() } else { layout.row_bytes() / pixel.bytes() };
        Layout { size: Size::new(width as i32, layout.size.height), pixel, ..*layout }
    }

    /// The grid for a first output of `size`. Where its rows are not aligned, each may take one more chunk.
    pub fn grid(&self, size: Size, peels: bool) -> Grid {
        let chunks = (size.width as usize + if peels { self.pixels - 1 } else { 0 }).div_ceil(self.pixels);
        let rows = size.height as usize;
        if self.gathers() { Grid::items(chunks, rows) } else { Grid::row_items(chunks, rows) }
    }

    /// The layout to pass for the first output, from which alone the kernel takes its size, and the grid over it.
    pub fn cover(&self, images: &[impl Borrow<GpuMat>]) -> (Layout, Grid) {
        let mut leader = self.layout_seen(self.first_output(), images[self.first_output()].borrow());
        let area = leader.size.area();
        if !self.gathers() && area <= MAX_SIDE as usize && images.iter().all(|image| image.borrow().is_continuous()) {
            leader.size = Size::new(area as i32, 1);
        }
        (leader, self.grid(leader.size, !leader.has_aligned_rows()))
    }
}
