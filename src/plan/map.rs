//! A map kernel as a pipeline keeps it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::draft::Resizer;
use super::expr::{Application, Code, Kind};
use super::graph::{Graph, Link, Origin};
use super::operand::Refresh;
use super::{Draft, Expr, Launch, Operand, Param};
use crate::error::Result;
use crate::mat::GpuMat;
use crate::runtime::{Access, KeyBytes};

/// The most functions in one kernel.
pub(super) const MAX_FUNCTIONS: usize = 48;

/// A [`Draft`] that owns its images.
#[derive(Clone)]
pub struct Map {
    pub(super) graph: Arc<Graph>,
    resizers: SmallVec<[Resizer; 1]>,
    current: Vec<(usize, Refresh)>,
    /// The map's only function, with its images removed, if a tuned kernel may replace the map.
    tunable: Option<Arc<Application>>,
    /// The images that are read, then those written. Each may be replaced by another of the same size and type.
    pub images: SmallVec<[GpuMat; 4]>,
    pub(super) values: SmallVec<[u8; 64]>,
}

/// A copy of `application`, the only function of `graph`, in which the image with index `i` is `image(i)`.
fn with_images(application: &Application, graph: &Graph, image: impl Fn(usize) -> GpuMat) -> Application {
    let mut changed = application.clone();
    for (operand, link) in changed.operands.iter_mut().zip(&graph.nodes[0].links) {
        match *link {
            Link::Pixel(Origin::Image(index)) => *operand = Operand::Image(image(index.into())),
            Link::Sampled(Origin::Image(index), _) => *operand = Operand::sampled(&image(index.into())),
            Link::Table(index) => *operand = Operand::Table(image(index.into())),
            _ => {}
        }
    }
    changed
}

impl Map {
    /// The kernel for one or more outputs, each an expression and its destination.
    pub fn new(outputs: &[(Expr, GpuMat)]) -> Self {
        let mut draft = Draft::default();
        draft.lay_out(outputs);
        let Draft { graph, images, values, resizers, current, .. } = draft;
        let tunable = match outputs {
            [(expr, _)] if expr.0.may_be_tuned() => Some(Arc::new(with_images(&expr.0, &graph, |_| GpuMat::default()))),
            _ => None,
        };
        Self {
            graph: Arc::new(graph),
            resizers,
            current,
            tunable,
            images: images.into_iter().cloned().collect(),
            values,
        }
    }

    /// The tuned kernel, if one suits the map's current images and the current values of its host arrays.
    pub fn tuned(&self) -> Result<Option<Launch>> {
        let Some(application) = &self.tunable else { return Ok(None) };
        let mut application = with_images(application, &self.graph, |index| self.images[index].clone());
        for operand in &mut application.operands {
            if let Operand::Current(numbers, refresh) = operand {
                *numbers = refresh()?;
            }
        }
        Ok(application.tuned(&self.images[self.graph.first_output()]).map(|tuned| tuned.launch))
    }

    /// The names of its functions.
    pub(super) fn name(&self) -> String {
        self.graph.name()
    }

    pub(super) fn images_mut(&mut self) -> impl Iterator<Item = (&mut GpuMat, Access)> {
        self.images.iter_mut().enumerate().map(|(index, image)| (image, self.graph.access(index)))
    }

    /// Whether its parameters fit the 1024 bytes that every device allows, and its code compiles in a moment.
    pub(super) fn fits_one_kernel(&self) -> bool {
        self.graph.nodes.len() <= MAX_FUNCTIONS && self.images.len() <= 16 && self.parameter_bytes() <= 1024
    }

    /// An image takes 32 bytes. The grid, and the place of a band, take 32 more.
    pub(super) fn parameter_bytes(&self) -> usize {
        self.values.len() + 32 * (self.images.len() + 1)
    }

    /// Whether it has filters fused in. Such a map is in no batch.
    pub fn has_windows(&self) -> bool {
        self.graph.has_windows()
    }

    /// Whether some of its numbers are read from the host at each run.
    pub fn reads_the_host(&self) -> bool {
        !self.current.is_empty()
    }

    /// Whether recomputing the map at each tap of a gather costs less than storing its result.
    pub(super) fn is_cheap_per_tap(&self) -> bool {
        let is_light = |code: &Code| code.folds || !code.heavy && code.kind != Kind::Gather;
        self.graph.nodes.len() <= 4 && self.graph.nodes.iter().all(|node| is_light(node.code))
    }

    /// Whether each output pixel samples at most one pixel.
    pub(super) fn taps_once(&self) -> bool {
        let mut gathers = self.graph.nodes.iter().filter(|node| node.code.kind == Kind::Gather);
        gathers.next().is_some_and(|node| node.code.taps_once) && gathers.next().is_none()
    }

    /// Whether both have one kernel and one size, so that they can be in a batch.
    pub fn is_like(&self, other: &Self) -> bool {
        let size = |map: &Self| map.images[map.graph.first_output()].size;
        size(self) == size(other)
            && (Arc::ptr_eq(&self.graph, &other.graph) || KeyBytes::of(&self.graph) == KeyBytes::of(&other.graph))
    }

    /// Whether an image is read only by gathers that recompute their numbers from its size.
    pub(super) fn takes_any_size(&self, image: usize) -> bool {
        let reads = |link: &Link| match *link {
            Link::Pixel(Origin::Image(read))
            | Link::Sampled(Origin::Image(read), _)
            | Link::Window(Origin::Image(read), ..)
            | Link::Table(read) => read as usize == image,
            _ => false,
        };
        let follows = |node| self.resizers.iter().any(|resizer| (resizer.node, resizer.image) == (node, image));
        self.graph.nodes.iter().enumerate().all(|(index, node)| follows(index) || !node.links.iter().any(reads))
    }

    /// Recomputes the numbers that depend on the sizes of the images or on the values of host arrays.
    pub fn refresh(&mut self) -> Result<()> {
        let size = self.images[self.graph.first_output()].size;
        let numbers = |it: &Resizer| (it.numbers)(self.images[it.image].size, it.size.unwrap_or(size));
        let resized = self.resizers.iter().map(|it| Ok((it.offset, numbers(it))));
        let current = self.current.iter().map(|(offset, refresh)| refresh().map(|numbers| (*offset, numbers)));
        for changed in resized.chain(current) {
            let (offset, numbers) = changed?;
            self.values[offset..][..numbers.bytes.len()].copy_from_slice(&numbers.bytes);
        }
        Ok(())
    }

    /// The launch for the map's current images, with their offsets and steps.
    pub fn into_launch(mut self) -> Launch {
        let (first_output, (leader, grid)) = (self.graph.first_output(), self.graph.cover(&self.images));
        let mut launch = Launch::generated(self.graph.clone(), 0, grid);
        launch.params.push(Param::Value(SmallVec::from_slice(&self.values)));
        self.images[first_output] = self.images[first_output].with_layout(leader);
        for (index, image) in self.images.drain(..).enumerate() {
            launch.params.push(Param::Image(image, self.graph.access(index)));
        }
        launch
    }
}
