//! Which results of a recording are needed later.

use super::Stage;
use super::group::{Group, Outputs};
use crate::mat::GpuMat;
use crate::runtime::Access;

pub(super) struct Liveness<'a> {
    /// For each stage: its images, and whether it writes them without reading them.
    stages: Vec<(Vec<(GpuMat, Access)>, bool)>,
    /// The pipeline's outputs.
    kept: &'a [GpuMat],
}

impl<'a> Liveness<'a> {
    pub fn new(stages: &[Stage], kept: &'a [GpuMat]) -> Self {
        Self { stages: stages.iter().map(|stage| (stage.images(), stage.overwrites())).collect(), kept }
    }

    /// Whether what `image` holds before stage `index` is needed by that stage or later.
    pub fn is_live(&self, image: &GpuMat, index: usize) -> bool {
        for (touched, overwrites) in &self.stages[index..] {
            if touched.iter().any(|(other, access)| (*access == Access::Read || !overwrites) && other.overlaps(image)) {
                return true;
            }
            if touched.iter().any(|(other, _)| other.contains(image)) {
                return false;
            }
        }
        self.kept.iter().any(|output| output.overlaps(image))
    }

    /// A group's outputs that are needed from stage `index` on.
    pub fn outputs(&self, group: &Group, index: usize) -> Outputs {
        group.outputs.iter().filter(|(_, image)| self.is_live(image, index)).cloned().collect()
    }
}
