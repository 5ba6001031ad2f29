//! Expressions laid out as one kernel: its graph and its arguments.

use std::hash::Hash;
use std::sync::Arc;

use smallvec::SmallVec;

use super::expr::{Application, Kind};
use super::graph::{Field, Graph, Link, Node, Origin};
use super::operand::{OfSizes, Refresh};
use super::source::Defines;
use super::tiling::Tile;
use super::{Expr, KernelLayout, Numbers, Operand};
use crate::backend::Arg;
use crate::mat::GpuMat;
use crate::runtime::Access;
use crate::types::{MAX_SIDE, Size};

/// Numbers that are computed from the size of a gather's source image.
#[derive(Clone, Copy)]
pub(super) struct Resizer {
    pub node: usize,
    pub image: usize,
    /// Their byte offset in the kernel's `Values` struct.
    pub offset: usize,
    pub numbers: OfSizes,
    /// The size of the gather's result, if another gather samples that. Otherwise it has the output's.
    pub size: Option<Size>,
}

/// One kernel that writes expressions to images of one size. It borrows its images, so that running it once is cheap.
#[derive(Default)]
pub struct Draft<'a> {
    pub(super) graph: Graph,
    /// The images that the kernel reads, then those that it writes.
    pub(super) images: SmallVec<[&'a GpuMat; 6]>,
    pub(super) values: SmallVec<[u8; 64]>,
    pub(super) resizers: SmallVec<[Resizer; 1]>,
    /// Numbers that may change between runs, each with its byte offset in the kernel's `Values` struct.
    pub(super) current: Vec<(usize, Refresh)>,
    seen: SmallVec<[*const Application; 4]>,
    /// The size of the sampled expression that is being laid out, if one is.
    within: Option<Size>,
}

impl<'a> Draft<'a> {
    /// Fills an empty draft, in place because a draft is large. Each output is an expression and its destination.
    pub fn lay_out(&mut self, outputs: &'a [(Expr, GpuMat)]) {
        for (expr, _) in outputs {
            let node = self.node(expr);
            self.graph.outputs.push(node);
        }
        for (_, image) in outputs {
            self.new_image(image);
        }
        // The `Values` struct ends with a 64-bit member, so that it is never empty and its size is known.
        self.pad_values(8);
        self.values.extend_from_slice(&[0; 8]);
        let (graph, first) = (&mut self.graph, &outputs[0].1);
        if graph.treats_channels_alike() && first.cols() * first.channels() <= MAX_SIDE as usize {
            let pixels = graph.nodes.iter_mut().map(|node| &mut node.pixel).chain(&mut graph.images);
            pixels.for_each(|pixel| pixel.channels = 1);
        }
        graph.on_cpu = first.is_on_cpu();
        graph.pixels = graph.pixels_per_item();
        if graph.has_windows() {
            graph.tile = Tile::best(graph, first).map(|(tile, _)| tile);
        }
    }

    /// The key for the kernel cache, as in [`super::Launch::key`].
    pub fn key(&self) -> impl Hash {
        (self.graph.key(0), false)
    }

    /// The kernel's source code, for either backend.
    pub fn source(&self) -> String {
        self.graph.source(0)
    }

    /// The kernel's images, each with whether it is read or written.
    pub fn images(&self) -> impl Iterator<Item = (&GpuMat, Access)> + Clone {
        self.images.iter().enumerate().map(|(index, &image)| (image, self.graph.access(index)))
    }

    /// Calls `launch` with the number of groups and the kernel's arguments.
    pub fn with_arguments<T>(&self, launch: impl FnOnce(usize, &[Arg<'_>]) -> T) -> T {
        let (leader, grid) = self.graph.cover(&self.images);
        let mut layouts: SmallVec<[KernelLayout; 8]> = SmallVec::new();
        self.images.iter().for_each(|image| layouts.push(image.layout().into()));
        layouts[self.graph.first_output()] = leader.into();
        let mut args: SmallVec<[Arg<'_>; 16]> = SmallVec::new();
        args.push(Arg::Value(bytemuck::bytes_of(&grid.tiling)));
        args.push(Arg::Value(&self.values));
        for (image, layout) in self.images.iter().zip(&layouts) {
            args.push(Arg::Memory(image.buffer().memory()));
            args.push(Arg::Value(bytemuck::bytes_of(layout)));
        }
        launch(grid.groups, &args)
    }

    fn pad_values(&mut self, boundary: usize) {
        while !self.values.len().is_multiple_of(boundary) {
            self.values.push(0);
        }
    }

    fn image(&mut self, image: &'a GpuMat) -> u16 {
        let known = self.images.iter().position(|known| known.coincides(image) && known.pixel == image.pixel);
        known.unwrap_or_else(|| self.new_image(image)) as u16
    }

    fn new_image(&mut self, image: &'a GpuMat) -> usize {
        self.graph.images.push(image.pixel);
        self.images.push(image);
        self.images.len() - 1
    }

    fn field(&mut self, numbers: &Numbers, count: usize) -> u16 {
        self.pad_values(numbers.element_bytes);
        self.values.extend_from_slice(&numbers.bytes[..count * numbers.element_bytes]);
        self.graph.fields.push(Field { type_name: numbers.type_name, count });
        self.graph.fields.len() as u16 - 1
    }

    fn link(&mut self, operand: &'a Operand, kind: Kind) -> Link {
        match operand {
            Operand::Image(image) => Link::Pixel(Origin::Image(self.image(image))),
            Operand::Expr(expr) => Link::Pixel(Origin::Node(self.node(expr))),
            Operand::Table(image) => Link::Table(self.image(image)),
            Operand::Value(numbers) => Link::Value(self.field(numbers, 1)),
            Operand::Values(numbers) | Operand::OfSizes(numbers, _) => {
                Link::Values(self.field(numbers, numbers.count()))
            }
            Operand::Current(numbers, refresh) => {
                let field = self.field(numbers, numbers.count());
                self.current.push((self.values.len() - numbers.bytes.len(), refresh.clone()));
                Link::Values(field)
            }
            Operand::Constant(numbers) => {
                let first = &numbers.bytes[..numbers.element_bytes];
                let uniform = kind == Kind::Element && numbers.bytes.chunks(first.len()).all(|each| each == first);
                Link::Constant(self.field(numbers, if uniform { 1 } else { numbers.count() }))
            }
            Operand::Window(source, around) => {
                let Link::Pixel(origin) = self.link(source, kind) else { unreachable!("numbers have no windows") };
                let (window, outside) = &**around;
                Link::Window(origin, *window, self.field(outside, outside.count()))
            }
            Operand::Sampled(source, size) => {
                let outer = self.within.replace(*size);
                let Link::Pixel(origin) = self.link(source, kind) else { unreachable!("numbers are not sampled") };
                self.within = outer;
                let size = || Numbers::exact(&[size.height, size.width]);
                Link::Sampled(origin, matches!(origin, Origin::Node(_)).then(|| self.field(&size(), 2)))
            }
        }
    }

    fn node(&mut self, expr: &'a Expr) -> u16 {
        if let Some(index) = self.seen.iter().position(|&seen| seen == Arc::as_ptr(&expr.0)) {
            return index as u16;
        }
        let Application { code, name, moves_only, pixel, defines, operands, .. } = &*expr.0;
        let mut links = SmallVec::<[Link; 6]>::new();
        for operand in operands {
            links.push(self.link(operand, code.kind));
            if let (Operand::OfSizes(now, numbers), Link::Sampled(Origin::Image(image), _)) = (operand, links[0]) {
                let offset = self.values.len() - now.bytes.len();
                self.resizers.push(Resizer {
                    node: self.graph.nodes.len(),
                    image: image.into(),
                    offset,
                    numbers: *numbers,
                    size: self.within,
                });
            }
        }
        let (moves_only, pixel, defines) = (*moves_only, *pixel, Defines::from_slice(defines));
        self.graph.nodes.push(Node { code, name, moves_only, pixel, defines, links });
        self.seen.push(Arc::as_ptr(&expr.0));
        self.seen.len() as u16 - 1
    }
}
