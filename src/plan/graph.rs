//! The shape of a map kernel, which is all that its source depends on.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::expr::{Code, Kind};
use super::source::Defines;
use super::tiling::Tile;
use super::{Grid, Window};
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
    /// For a sampled expression, the second index is the field that holds its size. An image carries its own size.
    Sampled(Origin, Option<u16>),
    /// The last index is the field that holds the pixel of a constant border.
    Window(Origin, Window, u16),
    Table(u16),
    Constant(u16),
    Value(u16),
    Values(u16),
}

#[derive(Clone)]
pub(super) struct Node {
    pub code: &'static Code,
    pub name: &'static str,
    pub moves_only: bool,
    pub pixel: PixelType,
    pub defines: Defines,
    pub links: SmallVec<[Link; 6]>,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.code), self.moves_only, self.pixel, &self.defines, &self.links).hash(state);
    }
}

/// A member of the kernel's `Values` struct, which holds its numeric arguments.
#[derive(Clone, Hash)]
pub(super) struct Field {
    pub type_name: &'static str,
    pub count: usize,
}

/// The shape of a map kernel.
#[derive(Clone, Default, Hash)]
pub(super) struct Graph {
    /// In dependency order: each node comes after the nodes that it uses.
    pub nodes: SmallVec<[Node; 1]>,
    /// The pixel types of the images that are read, then of the outputs.
    pub images: SmallVec<[PixelType; 6]>,
    pub fields: SmallVec<[Field; 4]>,
    /// For each output, the node whose result is written to it.
    pub outputs: SmallVec<[u16; 4]>,
    /// How many pixels a work-item makes.
    pub pixels: usize,
    /// The first work-item of each group loops over the pixels of them all.
    pub on_cpu: bool,
    /// The shape of its tiles, if it has windows and a shape fits the device.
    pub tile: Option<Tile>,
}

impl Graph {
    pub fn first_output(&self) -> usize {
        self.images.len() - self.outputs.len()
    }

    pub fn name(&self) -> String {
        self.nodes.iter().map(|node| node.name).collect::<Vec<_>>().join(", ")
    }

    pub fn pixel_of(&self, origin: Origin) -> PixelType {
        match origin {
            Origin::Image(index) => self.images[index as usize],
            Origin::Node(index) => self.nodes[index as usize].pixel,
        }
    }

    /// The images and nodes that `wanted` depends on at the same place, including `wanted`, in dependency order.
    /// What only the nodes of `given` depend on is left out.
    pub fn needed(&self, wanted: &[Origin], given: &[Origin]) -> Vec<Origin> {
        fn visit(graph: &Graph, origin: Origin, given: &[Origin], order: &mut Vec<Origin>) {
            if order.contains(&origin) {
                return;
            }
            if let (Origin::Node(index), false) = (origin, given.contains(&origin)) {
                for link in &graph.nodes[index as usize].links {
                    if let Link::Pixel(used) = link {
                        visit(graph, *used, given, order);
                    }
                }
            }
            order.push(origin);
        }
        let mut order = Vec::new();
        wanted.iter().for_each(|&origin| visit(self, origin, given, &mut order));
        order
    }

    /// The nodes whose results are written.
    pub fn results(&self) -> Vec<Origin> {
        self.outputs.iter().map(|&node| Origin::Node(node)).collect()
    }

    /// Whether the kernel loads or stores this image in chunks, at the output pixel's place.
    pub fn streams(&self, image: usize) -> bool {
        let origin = Origin::Image(image as u16);
        let is_read = |link: &Link| matches!(link, Link::Pixel(read) if *read == origin);
        let samples_nodes = || self.links().any(|link| matches!(link, Link::Sampled(Origin::Node(_), _)));
        image >= self.first_output()
            || self.links().any(is_read) && (!samples_nodes() || self.needed(&self.results(), &[]).contains(&origin))
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.nodes.iter().flat_map(|node| &node.links)
    }

    pub fn gathers(&self) -> bool {
        self.nodes.iter().any(|node| node.code.kind == Kind::Gather)
    }

    pub fn has_windows(&self) -> bool {
        self.nodes.iter().any(|node| node.code.kind == Kind::Window)
    }

    /// Whether a pixel takes much code.
    pub fn is_long(&self) -> bool {
        self.nodes.len() > 8 || self.gathers() || self.nodes.iter().any(|node| node.code.heavy)
    }

    /// Whether the kernel would give the same result if each channel were treated as a one-channel pixel.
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

    /// Enough pixels to give the widest image whole 16-byte vectors, and every image whole words.
    /// Gathers and long kernels take fewer.
    pub fn pixels_per_item(&self) -> usize {
        if self.on_cpu {
            return if self.gathers() { 32 } else { 256 };
        }
        let streamed = (0..self.images.len()).filter(|&index| self.streams(index));
        let powers = streamed.map(|index| 1usize << self.images[index].bytes().trailing_zeros().min(4));
        let (narrowest, widest) = powers.fold((16, 1), |(low, high), power| (power.min(low), power.max(high)));
        let most = if self.is_long() { 4 } else { 16 };
        // A gather's loads are the slow part, and they are faster when neighbouring items read neighbouring pixels.
        let samplers = self.nodes.iter().filter(|node| node.code.kind == Kind::Gather);
        let wanted = samplers.map(|node| if node.pixel.bytes() > 8 { 1 } else { 2 }).min().unwrap_or(most);
        (16 / widest).min(wanted).max(4 / narrowest)
    }

    /// The key for the kernel cache: equal keys mean equal source. The 0 sets it apart from every `Program`'s key.
    pub fn key(&self, allocations: usize) -> impl Hash {
        (0usize, self, allocations)
    }

    /// Whether the kernel reads or writes an image.
    pub fn access(&self, image: usize) -> Access {
        if image < self.first_output() { Access::Read } else { Access::Write }
    }

    /// An image's layout as the kernel sees it, which may count each channel as a pixel.
    pub fn layout_seen(&self, image: usize, layout: &Layout) -> Layout {
        let pixel = self.images[image];
        let width = if pixel == layout.pixel { layout.cols() } else { layout.row_bytes() / pixel.bytes() };
        Layout { size: Size::new(width as i32, layout.size.height), pixel, ..*layout }
    }

    /// The grid for a first output of `size`.
    /// `peels` means that its rows are unaligned, so each may need an extra chunk.
    pub fn grid(&self, size: Size, peels: bool) -> Grid {
        if let Some(tile) = self.tile {
            return tile.grid(size);
        }
        let chunks = (size.width as usize + if peels { self.pixels - 1 } else { 0 }).div_ceil(self.pixels);
        let rows = size.height as usize;
        if self.gathers() { Grid::items(chunks, rows) } else { Grid::row_items(chunks, rows) }
    }

    /// The layout to pass for the first output, and the grid that covers it.
    /// The kernel takes its size from that layout alone.
    pub fn cover(&self, images: &[impl Borrow<GpuMat>]) -> (Layout, Grid) {
        let mut leader = self.layout_seen(self.first_output(), images[self.first_output()].borrow());
        let area = leader.size.area();
        let has_places = self.gathers() || self.tile.is_some();
        if !has_places && area <= MAX_SIDE as usize && images.iter().all(|image| image.borrow().is_continuous()) {
            leader.size = Size::new(area as i32, 1);
        }
        (leader, self.grid(leader.size, !leader.has_aligned_rows()))
    }
}
