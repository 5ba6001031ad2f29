//! Maps that may run as one kernel, and the unit in which fusion counts time: bytes moved.

use smallvec::SmallVec;

use super::Expr;
use crate::mat::GpuMat;

/// Expressions, each with its destination.
pub(super) type Outputs = SmallVec<[(Expr, GpuMat); 1]>;

/// A launch costs about as much time as moving this many bytes.
pub(super) const LAUNCH_BYTES: f32 = 4e6;

pub(super) fn bytes(image: &GpuMat) -> f32 {
    (image.rows() * image.row_bytes()) as f32
}

/// The time that a map would lose by giving up its tuned kernel, in bytes moved.
pub(super) fn tuning_gain(outputs: &[(Expr, GpuMat)]) -> f32 {
    let Some(tuned) = Expr::tuned(outputs) else { return 0.0 };
    (tuned.speedup - 1.0) * tuned.launch.images().map(|(image, _)| bytes(image)).sum::<f32>()
}

pub(super) fn is_same(a: &GpuMat, b: &GpuMat) -> bool {
    a.coincides(b) && a.pixel == b.pixel && a.size == b.size
}

/// Maps that will run as one kernel.
#[derive(Default, Clone)]
pub(super) struct Group {
    /// The newest value of each image that they write.
    pub outputs: Outputs,
    /// What they load, and whether that is at other places than the one being made.
    pub reads: Vec<(GpuMat, bool)>,
    pub apart: Option<&'static str>,
}

impl Group {
    pub fn of(outputs: Outputs, apart: Option<&'static str>) -> Self {
        Self { reads: outputs.iter().flat_map(|(expr, _)| expr.reads()).collect(), outputs, apart }
    }

    fn value_of(&self, image: &GpuMat) -> Option<Expr> {
        self.outputs.iter().find(|(_, written)| is_same(written, image)).map(|(expr, _)| expr.clone())
    }

    /// Whether writing `image` in the same kernel could change what another work-item loads.
    pub fn is_disturbed_by(&self, image: &GpuMat) -> bool {
        self.reads.iter().any(|(read, elsewhere)| read.overlaps(image) && (*elsewhere || !read.coincides(image)))
    }

    /// This with the next map after it, whose expressions take its results in place of its images.
    /// With `under_windows`, they may read those at other places.
    pub fn followed_by(&self, next: &Self, under_windows: bool) -> Result<Self, &'static str> {
        let is_written = |image: &GpuMat| self.outputs.iter().any(|(_, own)| own.overlaps(image));
        let is_table = |own: &GpuMat| next.outputs.iter().any(|(expr, _)| expr.has_table_in(own));
        let is_sampled = match under_windows {
            true => self.outputs.iter().any(|(_, own)| is_table(own)),
            false => next.reads.iter().any(|(read, elsewhere)| *elsewhere && is_written(read)),
        };
        if is_sampled {
            return Err("it samples a result of that kernel");
        }
        if self.outputs[0].1.size != next.outputs[0].1.size {
            return Err("its size differs");
        }
        let mut images = next.reads.iter().map(|(read, _)| read).chain(next.outputs.iter().map(|(_, image)| image));
        if images.any(|image| self.outputs.iter().any(|(_, own)| own.overlaps(image) && !is_same(own, image))) {
            return Err("one of its images partly overlaps a result of that kernel");
        }
        let mut joined = self.clone();
        joined.reads.extend(next.reads.iter().filter(|(read, _)| self.value_of(read).is_none()).cloned());
        for (expr, image) in &next.outputs {
            joined.outputs.retain(|(_, own)| !is_same(own, image));
            joined.outputs.push((expr.replacing(&|read| self.value_of(read)), image.clone()));
        }
        Ok(joined)
    }

    /// This, unless one kernel cannot do its work.
    pub fn checked(self) -> Result<Self, &'static str> {
        if self.outputs.iter().any(|(_, image)| self.is_disturbed_by(image)) {
            return Err("one would overwrite pixels that the other reads at other places");
        }
        Ok(self)
    }

    /// Whether it reads or writes a byte of `image`.
    pub fn touches(&self, image: &GpuMat) -> bool {
        self.reads.iter().any(|(read, _)| read.overlaps(image))
            || self.outputs.iter().any(|(_, own)| own.overlaps(image))
    }
}
