//! Expressions laid out as one kernel: its shape, which is all that the source depends on, and its arguments.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::expr::Application;
use super::{Defines, Expr, Function, Grid, Kind, Launch, Numbers, Operand, Param};
use crate::mat::{GpuMat, Layout};
use crate::runtime::Access;
use crate::types::{Depth, MAX_SIDE, PixelType, Size};

/// Where a pixel comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Image(u16),
    Node(u16),
}

/// An [`Operand`], with indexes in place of its images, expressions and numbers.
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
    pub function: &'static Function,
    pub pixel: PixelType,
    pub defines: Defines,
    pub links: SmallVec<[Link; 6]>,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.function), self.pixel, &self.defines, &self.links).hash(state);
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
    pub nodes: Vec<Node>,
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
        self.nodes.iter().map(|node| node.function.name).collect::<Vec<_>>().join(", ")
    }

    /// Whether the kernel moves this image in chunks, at the place being made.
    pub fn streams(&self, image: usize) -> bool {
        let is_read = |link: &Link| matches!(link, Link::Pixel(Origin::Image(index)) if *index as usize == image);
        image >= self.first_output() || self.nodes.iter().any(|node| node.links.iter().any(is_read))
    }

    fn gathers(&self) -> bool {
        self.nodes.iter().any(|node| node.function.kind == Kind::Gather)
    }

    /// Whether each channel could as well be a pixel of its own.
    fn treats_channels_alike(&self) -> bool {
        let channels = self.nodes[0].pixel.channels;
        let alike = |link: &Link| match *link {
            Link::Pixel(Origin::Image(index)) => self.images[index as usize].channels == channels,
            Link::Constant(index) => self.fields[index as usize].count == 1,
            _ => true,
        };
        let plain = |node: &Node| node.function.kind == Kind::Element && node.pixel.channels == channels;
        self.nodes.iter().all(|node| plain(node) && node.links.iter().all(alike))
    }

    /// As many pixels as give the widest image 16 aligned bytes, and every image whole words.
    fn pixels_per_item(&self) -> usize {
        let streamed = (0..self.images.len()).filter(|&index| self.streams(index));
        let powers = streamed.map(|index| 1usize << self.images[index].bytes().trailing_zeros().min(4));
        let (narrowest, widest) = powers.fold((16, 1), |(low, high), power| (power.min(low), power.max(high)));
        let heavy = || self.nodes.iter().filter(|node| node.function.heavy);
        let most = if self.nodes.len() > 8 || heavy().next().is_some() { 4 } else { 16 };
        // A sampler's loads are the slow part, and they gain from neighbouring items reading neighbouring pixels.
        let wanted = if heavy().any(|node| node.function.kind == Kind::Gather) { 2 } else { most };
        (16 / widest).min(wanted).max(4 / narrowest)
    }
}

/// Numbers that follow the size of a gather's source image.
#[derive(Clone, Copy)]
struct Resizer {
    node: usize,
    image: usize,
    /// Where they lie in the struct of numbers.
    offset: usize,
    numbers: fn(Size, Size) -> Numbers,
}

#[derive(Default)]
struct Builder {
    graph: Graph,
    images: SmallVec<[GpuMat; 4]>,
    values: SmallVec<[u8; 64]>,
    resizers: SmallVec<[Resizer; 1]>,
    seen: SmallVec<[*const Application; 4]>,
}

impl Builder {
    fn image(&mut self, image: &GpuMat) -> u16 {
        let known = self.images.iter().position(|known| known.coincides(image) && known.pixel == image.pixel);
        known.unwrap_or_else(|| self.new_image(image)) as u16
    }

    fn new_image(&mut self, image: &GpuMat) -> usize {
        self.graph.images.push(image.pixel);
        self.images.push(image.clone());
        self.images.len() - 1
    }

    fn field(&mut self, numbers: &Numbers, count: usize) -> u16 {
        self.values.resize(self.values.len().next_multiple_of(numbers.element_bytes), 0);
        self.values.extend_from_slice(&numbers.bytes[..count * numbers.element_bytes]);
        self.graph.fields.push(Field { type_name: numbers.type_name, count });
        self.graph.fields.len() as u16 - 1
    }

    fn link(&mut self, operand: &Operand, kind: Kind) -> Link {
        match operand {
            Operand::Image(image) => Link::Pixel(Origin::Image(self.image(image))),
            Operand::Expr(expr) => Link::Pixel(Origin::Node(self.node(expr))),
            Operand::Table(image) => Link::Table(self.image(image)),
            Operand::Value(numbers) => Link::Value(self.field(numbers, 1)),
            Operand::Values(numbers) | Operand::OfSizes(numbers, _) => {
                Link::Values(self.field(numbers, numbers.count()))
            }
            Operand::Constant(numbers) => {
                let first = &numbers.bytes[..numbers.element_bytes];
                let uniform = kind == Kind::Element && numbers.bytes.chunks(first.len()).all(|each| each == first);
                Link::Constant(self.field(numbers, if uniform { 1 } else { numbers.count() }))
            }
            Operand::Sampled(source, size) => match self.link(source, kind) {
                Link::Pixel(origin @ Origin::Image(_)) => Link::Sampled(origin, None),
                Link::Pixel(origin) => {
                    let size = Numbers::of(Depth::S32, &[size.height.into(), size.width.into()]);
                    Link::Sampled(origin, Some(self.field(&size, 2)))
                }
                _ => unreachable!("only an image or an expression is sampled"),
            },
        }
    }

    fn node(&mut self, expr: &Expr) -> u16 {
        if let Some(index) = self.seen.iter().position(|&seen| seen == Arc::as_ptr(&expr.0)) {
            return index as u16;
        }
        let Application { function, pixel, defines, operands } = &*expr.0;
        let mut links = SmallVec::<[Link; 6]>::new();
        for operand in operands {
            links.push(self.link(operand, function.kind));
            if let (Operand::OfSizes(now, numbers), Link::Sampled(Origin::Image(image), _)) = (operand, links[0]) {
                let offset = self.values.len() - now.bytes.len();
                self.resizers.push(Resizer {
                    node: self.graph.nodes.len(),
                    image: image.into(),
                    offset,
                    numbers: *numbers,
                });
            }
        }
        self.graph.nodes.push(Node { function, pixel: *pixel, defines: Defines::from_slice(defines), links });
        self.seen.push(Arc::as_ptr(&expr.0));
        self.seen.len() as u16 - 1
    }
}

/// One kernel that writes expressions to images of one size.
#[derive(Clone)]
pub struct Map {
    pub(super) graph: Arc<Graph>,
    resizers: SmallVec<[Resizer; 1]>,
    /// Those read, then those written. Any may be exchanged for another of its size and type.
    pub images: SmallVec<[GpuMat; 4]>,
    values: SmallVec<[u8; 64]>,
}

impl Map {
    /// The kernel for one or more outputs, each an expression and the image that gets it.
    pub fn new(outputs: &[(Expr, GpuMat)]) -> Self {
        let mut builder = Builder::default();
        builder.graph.outputs = outputs.iter().map(|(expr, _)| builder.node(expr)).collect();
        for (_, image) in outputs {
            builder.new_image(image);
        }
        let Builder { mut graph, images, mut values, resizers, .. } = builder;
        // The struct of numbers ends with a 64-bit member, so that it is never empty and its size is known.
        values.resize(values.len().next_multiple_of(8) + 8, 0);
        let first = &outputs[0].1;
        if graph.treats_channels_alike() && first.cols() * first.channels() <= MAX_SIDE as usize {
            let pixels = graph.nodes.iter_mut().map(|node| &mut node.pixel).chain(&mut graph.images);
            pixels.for_each(|pixel| pixel.channels = 1);
        }
        graph.pixels = graph.pixels_per_item();
        Self { graph: Arc::new(graph), resizers, images, values }
    }

    /// The names of its functions.
    pub(super) fn name(&self) -> String {
        self.graph.name()
    }

    pub(super) fn images_mut(&mut self) -> impl Iterator<Item = (&mut GpuMat, Access)> {
        let first_output = self.graph.first_output();
        let access = move |index| if index < first_output { Access::Read } else { Access::Write };
        self.images.iter_mut().enumerate().map(move |(index, image)| (image, access(index)))
    }

    /// Whether its parameters fit the 1024 bytes that every device allows, and its code compiles in a moment.
    pub(super) fn fits_one_kernel(&self) -> bool {
        self.graph.nodes.len() <= 48 && self.images.len() <= 16 && self.values.len() <= 384
    }

    /// Whether computing it again at each tap of a gather costs less than storing it.
    pub(super) fn is_cheap_per_tap(&self) -> bool {
        let is_light = |function: &Function| function.folds || !function.heavy && function.kind != Kind::Gather;
        self.graph.nodes.len() <= 4 && self.graph.nodes.iter().all(|node| is_light(node.function))
    }

    /// Whether an image is read only by gathers whose numbers follow its size.
    pub(super) fn takes_any_size(&self, image: usize) -> bool {
        let reads = |link: &Link| match *link {
            Link::Pixel(Origin::Image(read)) | Link::Sampled(Origin::Image(read), _) | Link::Table(read) => {
                read as usize == image
            }
            _ => false,
        };
        let follows = |node| self.resizers.iter().any(|resizer| (resizer.node, resizer.image) == (node, image));
        self.graph.nodes.iter().enumerate().all(|(index, node)| follows(index) || !node.links.iter().any(reads))
    }

    /// The struct of numbers, for its images as they now are.
    pub(super) fn values(&self) -> SmallVec<[u8; 64]> {
        let (mut values, size) = (SmallVec::from_slice(&self.values), self.images[self.graph.first_output()].size);
        for &Resizer { image, offset, numbers, .. } in &self.resizers {
            let bytes = numbers(self.images[image].size, size).bytes;
            values[offset..][..bytes.len()].copy_from_slice(&bytes);
        }
        values
    }

    /// An image with the kernel's type for it, which may count channels as pixels.
    pub(super) fn as_kernel_sees(&self, index: usize) -> GpuMat {
        let (image, pixel) = (&self.images[index], self.graph.images[index]);
        let size = Size::new((image.row_bytes() / pixel.bytes()) as i32, image.size.height);
        image.with_layout(Layout { size, pixel, ..image.layout() })
    }

    /// The grid for a first output of `size`. Where its rows are not aligned, each may take one more chunk.
    pub(super) fn grid(&self, size: Size, peels: bool) -> Grid {
        let (pixels, rows) = (self.graph.pixels, size.height as usize);
        let chunks = (size.width as usize + if peels { pixels - 1 } else { 0 }).div_ceil(pixels);
        if self.graph.gathers() { Grid::items(chunks, rows) } else { Grid::row_items(chunks, rows) }
    }

    /// The launch for its images as they now lie.
    pub fn into_launch(mut self) -> Launch {
        // The kernel takes its size from its first output alone.
        let (first_output, values) = (self.graph.first_output(), self.values());
        let mut leader = self.as_kernel_sees(first_output);
        let area = leader.size.area();
        if !self.graph.gathers() && area <= MAX_SIDE as usize && self.images.iter().all(|image| image.is_continuous()) {
            leader = leader.with_layout(Layout { size: Size::new(area as i32, 1), ..leader.layout() });
        }
        let grid = self.grid(leader.size, !leader.has_aligned_rows());
        self.images[first_output] = leader;
        let mut launch = Launch::generated(self.graph, 0, grid).bytes(&values);
        for (index, image) in self.images.drain(..).enumerate() {
            launch.params.push(Param::Image(image, if index < first_output { Access::Read } else { Access::Write }));
        }
        launch
    }
}
