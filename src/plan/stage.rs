//! The steps that operations are made of.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Expr, Launch, Tuned};
use crate::error::Result;
use crate::mat::GpuMat;
use crate::runtime::{Access, Queue};

/// Work that a vendor's library queues, or a user's own kernel.
#[derive(Clone)]
pub struct Library {
    /// What a pipeline's description calls it.
    pub name: Arc<str>,
    /// Every image that the library reads or writes.
    pub images: Vec<(GpuMat, Access)>,
    /// Queues the work on `images`, or in a pipeline on others of the same sizes and types.
    /// The caller has already ordered the queue after earlier work on those images.
    #[allow(clippy::type_complexity)]
    pub queue: Arc<dyn Fn(&[(GpuMat, Access)], &Arc<Queue>) -> Result<()> + Send + Sync>,
}

/// One step on a device, which a stream runs or records.
#[derive(Clone)]
pub enum Stage {
    /// Expressions, which may be gathers, each with its destination. All destinations have one size.
    Map(SmallVec<[(Expr, GpuMat); 1]>),
    /// A filter's kernel, and an expression with a window that writes the same to the image. A pipeline may fuse that.
    Window(Box<(Tuned, Expr, GpuMat)>),
    /// Any other kernel.
    Launch(Launch),
    /// A copy by the driver, between images that do not overlap.
    Copy(GpuMat, GpuMat),
    /// A call of cuBLAS or cuFFT, or a user's kernel.
    Library(Library),
    /// Tells a recording that an image is about to be written in full, so its old pixels do not matter.
    Discard(GpuMat),
}

impl Stage {
    /// The stage's images, each with whether it is read or written.
    pub(super) fn images(&self) -> Vec<(GpuMat, Access)> {
        match self {
            Self::Map(outputs) => {
                let reads = outputs.iter().flat_map(|(expr, _)| expr.reads()).map(|(image, _)| (image, Access::Read));
                reads.chain(outputs.iter().map(|(_, image)| (image.clone(), Access::Write))).collect()
            }
            Self::Window(forms) => Self::map(forms.1.clone(), &forms.2).images(),
            Self::Launch(launch) => launch.images().map(|(image, access)| (image.clone(), access)).collect(),
            Self::Copy(from, to) => vec![(from.clone(), Access::Read), (to.clone(), Access::Write)],
            Self::Library(library) => library.images.clone(),
            Self::Discard(image) => vec![(image.clone(), Access::Write)],
        }
    }

    /// Whether it is known to write all of each image that it writes, without reading it.
    pub(super) fn overwrites(&self) -> bool {
        matches!(self, Self::Map(_) | Self::Window(_) | Self::Copy(..) | Self::Discard(_))
    }

    /// Writes one expression to an image.
    pub fn map(expr: Expr, image: &GpuMat) -> Self {
        Self::Map(SmallVec::from_buf([(expr, image.clone())]))
    }
}

impl From<Launch> for Stage {
    fn from(launch: Launch) -> Self {
        Self::Launch(launch)
    }
}
