//! Expressions laid out as one kernel: its shape, which is all that the source depends on, and its arguments.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::expr::Application;
use super::{Defines, Expr, Function, Grid, Kind, Launch, Numbers, Operand};
use crate::mat::{GpuMat, Layout};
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
        let most = if self.nodes.iter().any(|node| node.function.heavy) { 4 } else { 16 };
        (16 / widest).max(4 / narrowest).min(most)
    }
}

#[derive(Default)]
struct Builder {
    graph: Graph,
    images: SmallVec<[GpuMat; 4]>,
    values: SmallVec<[u8; 64]>,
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
            Operand::Values(numbers) => Link::Values(self.field(numbers, numbers.count())),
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
        let links = operands.iter().map(|operand| self.link(operand, function.kind)).collect();
        self.graph.nodes.push(Node { function, pixel: *pixel, defines: defines.clone(), links });
        self.seen.push(Arc::as_ptr(&expr.0));
        self.seen.len() as u16 - 1
    }
}

/// One kernel that writes expressions to images of one size.
#[derive(Clone)]
pub struct Map {
    graph: Arc<Graph>,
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
        let Builder { mut graph, images, mut values, .. } = builder;
        // The struct of numbers ends with a 64-bit member, so that it is never empty and its size is known.
        values.resize(values.len().next_multiple_of(8) + 8, 0);
        let first = &outputs[0].1;
        if graph.treats_channels_alike() && first.cols() * first.channels() <= MAX_SIDE as usize {
            let pixels = graph.nodes.iter_mut().map(|node| &mut node.pixel).chain(&mut graph.images);
            pixels.for_each(|pixel| pixel.channels = 1);
        }
        graph.pixels = graph.pixels_per_item();
        Self { graph: Arc::new(graph), images, values }
    }

    /// The launch for its images as they now lie.
    pub fn launch(&self) -> Launch {
        let (graph, first_output) = (&*self.graph, self.graph.first_output());
        let (leader, gathers) = (&self.images[first_output], graph.gathers());
        let (mut cols, mut rows) = (leader.row_bytes() / graph.images[first_output].bytes(), leader.rows());
        if !gathers && cols * rows <= MAX_SIDE as usize && self.images.iter().all(|image| image.is_continuous()) {
            (cols, rows) = (cols * rows, 1);
        }
        let peels = !leader.offset.is_multiple_of(16) || rows > 1 && !leader.step.is_multiple_of(16);
        let chunks = (cols + if peels { graph.pixels - 1 } else { 0 }).div_ceil(graph.pixels);
        let grid = if gathers { Grid::items(chunks, rows) } else { Grid::row_items(chunks, rows) };
        let launch = Launch::generated(self.graph.clone(), grid).bytes(&self.values);
        // The kernel takes its size from its first output alone.
        let size = Size::new(cols as i32, rows as i32);
        let leader = leader.with_layout(Layout { size, pixel: graph.images[first_output], ..leader.layout() });
        let launch = self.images[..first_output].iter().fold(launch, Launch::read).write(&leader);
        self.images[first_output + 1..].iter().fold(launch, Launch::write)
    }
}
