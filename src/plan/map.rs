//! A map kernel as a pipeline keeps it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::draft::Resizer;
use super::expr::Refresh;
use super::graph::{Graph, Link, Origin};
use super::{Draft, Expr, Function, Kind, Launch, Param};
use crate::error::Result;
use crate::mat::GpuMat;
use crate::runtime::Access;

/// A [`Draft`] that owns its images.
#[derive(Clone)]
pub struct Map {
    pub(super) graph: Arc<Graph>,
    resizers: SmallVec<[Resizer; 1]>,
    current: Vec<(usize, Refresh)>,
    /// Those read, then those written. Any may be exchanged for another of its size and type.
    pub images: SmallVec<[GpuMat; 4]>,
    pub(super) values: SmallVec<[u8; 64]>,
}

impl Map {
    /// The kernel for one or more outputs, each an expression and the image that gets it.
    pub fn new(outputs: &[(Expr, GpuMat)]) -> Self {
        let mut draft = Draft::default();
        draft.lay_out(outputs);
        let Draft { graph, images, values, resizers, current, .. } = draft;
        Self { graph: Arc::new(graph), resizers, current, images: images.into_iter().cloned().collect(), values }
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

    /// Makes its numbers those for its images, and for the host's arrays, as they now are.
    pub fn refresh(&mut self) -> Result<()> {
        let size = self.images[self.graph.first_output()].size;
        let resized = self.resizers.iter().map(|it| Ok((it.offset, (it.numbers)(self.images[it.image].size, size))));
        let current = self.current.iter().map(|(offset, refresh)| refresh().map(|numbers| (*offset, numbers)));
        for changed in resized.chain(current) {
            let (offset, numbers) = changed?;
            self.values[offset..][..numbers.bytes.len()].copy_from_slice(&numbers.bytes);
        }
        Ok(())
    }

    /// The launch for its images as they now lie.
    pub fn into_launch(mut self) -> Launch {
        let (first_output, (leader, grid)) = (self.graph.first_output(), self.graph.cover(&self.images));
        let mut launch = Launch::generated(self.graph.clone(), 0, grid).bytes(&self.values);
        self.images[first_output] = self.images[first_output].with_layout(leader);
        for (index, image) in self.images.drain(..).enumerate() {
            launch.params.push(Param::Image(image, self.graph.access(index)));
        }
        launch
    }
}
