//! Joins the maps of a recording into as few kernels as give the same bits.

use smallvec::SmallVec;

use super::{Expr, Map, Stage, inset};
use crate::mat::GpuMat;
use crate::runtime::Access;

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

/// A stage of the fused recording.
pub struct Fused {
    pub stage: Stage,
    /// Why a map was not joined to the one before it.
    pub apart: Option<&'static str>,
}

pub(super) fn is_same(a: &GpuMat, b: &GpuMat) -> bool {
    a.coincides(b) && a.pixel == b.pixel && a.size == b.size
}

/// Maps that will run as one kernel.
#[derive(Default, Clone)]
struct Group {
    /// The newest value of each image that they write.
    outputs: SmallVec<[(Expr, GpuMat); 1]>,
    /// What they load, and whether that is at other places than the one being made.
    reads: Vec<(GpuMat, bool)>,
    apart: Option<&'static str>,
}

impl Group {
    fn of(outputs: SmallVec<[(Expr, GpuMat); 1]>, apart: Option<&'static str>) -> Self {
        Self { reads: outputs.iter().flat_map(|(expr, _)| expr.reads()).collect(), outputs, apart }
    }

    fn value_of(&self, image: &GpuMat) -> Option<Expr> {
        self.outputs.iter().find(|(_, written)| is_same(written, image)).map(|(expr, _)| expr.clone())
    }

    /// Whether writing `image` in the same kernel could change what another work-item loads.
    fn is_disturbed_by(&self, image: &GpuMat) -> bool {
        self.reads.iter().any(|(read, elsewhere)| read.overlaps(image) && (*elsewhere || !read.coincides(image)))
    }

    /// This and the next map as one, or why they cannot be.
    fn joined(&self, next: &Self) -> Result<Self, &'static str> {
        let partly_written =
            |image: &GpuMat| self.outputs.iter().any(|(_, own)| own.overlaps(image) && !is_same(own, image));
        if next
            .reads
            .iter()
            .any(|(read, elsewhere)| *elsewhere && self.outputs.iter().any(|(_, own)| own.overlaps(read)))
        {
            return Err("it samples a result of that kernel");
        }
        if self.outputs[0].1.size != next.outputs[0].1.size {
            return Err("its size differs");
        }
        if next
            .reads
            .iter()
            .map(|(read, _)| read)
            .chain(next.outputs.iter().map(|(_, image)| image))
            .any(partly_written)
        {
            return Err("one of its images partly overlaps a result of that kernel");
        }
        let mut joined = self.clone();
        joined.reads.extend(next.reads.iter().filter(|(read, _)| self.value_of(read).is_none()).cloned());
        for (expr, image) in &next.outputs {
            joined.outputs.retain(|(_, own)| !is_same(own, image));
            joined.outputs.push((expr.replacing(&|read| self.value_of(read)), image.clone()));
        }
        if joined.outputs.iter().any(|(_, image)| joined.is_disturbed_by(image)) {
            return Err("one would overwrite pixels that the other reads at other places");
        }
        Ok(joined)
    }
}

struct Fusion<'a> {
    stages: &'a [Stage],
    /// The pipeline's outputs.
    kept: &'a [GpuMat],
    fused: Vec<Fused>,
    group: Group,
    /// These wait for the group, which may still read the old pixels.
    discards: Vec<Stage>,
}

impl Fusion<'_> {
    /// Whether what `image` holds before stage `index` is needed by that stage or later.
    fn is_live(&self, image: &GpuMat, index: usize) -> bool {
        for stage in &self.stages[index..] {
            let touched = stage.images();
            let may_read = |access: Access| access == Access::Read || !stage.overwrites();
            if touched.iter().any(|(other, access)| may_read(*access) && other.overlaps(image)) {
                return true;
            }
            if touched.iter().any(|(other, _)| other.contains(image)) {
                return false;
            }
        }
        self.kept.iter().any(|output| output.overlaps(image))
    }

    /// A group's outputs that are needed from stage `index` on.
    fn live_outputs(&self, group: &Group, index: usize) -> SmallVec<[(Expr, GpuMat); 1]> {
        group.outputs.iter().filter(|(_, image)| self.is_live(image, index)).cloned().collect()
    }

    fn close(&mut self, index: usize) {
        let group = std::mem::take(&mut self.group);
        let outputs = self.live_outputs(&group, index);
        if !outputs.is_empty() {
            self.fused.push(Fused { stage: Stage::Map(outputs), apart: group.apart });
        }
        self.fused.extend(self.discards.drain(..).map(|stage| Fused { stage, apart: None }));
    }

    /// The gather at `index` with the group's one result computed at each tap, where that saves a trip through memory.
    fn folded(&self, next: &Group, index: usize) -> Option<Group> {
        let live = self.live_outputs(&self.group, index);
        let [(expr, source)] = live.as_slice() else { return None };
        let is_rewritten = next.outputs.iter().any(|(_, image)| image.contains(source));
        let is_only_sampled =
            next.reads.iter().all(|(read, elsewhere)| !read.overlaps(source) || *elsewhere && is_same(read, source));
        let shrinks = next.outputs[0].1.size.area() <= source.size.area();
        let pays = Map::new(&next.outputs).taps_once() || shrinks && Map::new(&live).is_cheap_per_tap();
        if !pays || !is_only_sampled || !is_rewritten && self.is_live(source, index + 1) {
            return None;
        }
        let value = |read: &GpuMat| is_same(read, source).then(|| expr.clone());
        let outputs = next.outputs.iter().map(|(gather, image)| (gather.replacing(&value), image.clone()));
        let folded = Group::of(outputs.collect(), self.group.apart);
        // A table cannot be computed on the way, so it would still name the image that is no longer written.
        let is_sound =
            !folded.outputs.iter().any(|(gather, image)| folded.is_disturbed_by(image) || gather.has_table_in(source));
        let is_used = next.reads.iter().any(|(read, _)| read.overlaps(source));
        (is_sound && is_used && Map::new(&folded.outputs).fits_one_kernel()).then_some(folded)
    }

    /// Whether the group and the map at `index` are faster apart, because one of them then has a tuned kernel.
    fn are_faster_apart(&self, next: &Group, index: usize) -> bool {
        let is_passed_on = |image: &&GpuMat| next.reads.iter().any(|(read, _)| read.overlaps(image));
        let passed_on = self.group.outputs.iter().map(|(_, image)| image).filter(is_passed_on);
        // Fusion saves reading such an image, and writing it too unless it is needed later.
        let saved = passed_on.map(|image| bytes(image) * if self.is_live(image, index + 1) { 1.0 } else { 2.0 });
        tuning_gain(&self.group.outputs) + tuning_gain(&next.outputs) > saved.sum::<f32>() + LAUNCH_BYTES
    }

    fn add_map(&mut self, mut next: Group, index: usize) {
        if !self.group.outputs.is_empty() {
            let fits = |joined: Group| {
                let live = self.live_outputs(&joined, index + 1);
                let is_small = live.is_empty() || Map::new(&live).fits_one_kernel();
                if is_small { Ok(joined) } else { Err("the kernel would grow too large") }
            };
            match self.group.joined(&next).and_then(fits).or_else(|reason| self.folded(&next, index).ok_or(reason)) {
                Ok(_) if self.are_faster_apart(&next, index) => next.apart = Some("a tuned kernel is faster"),
                Ok(group) => return self.group = group,
                Err(reason) => next.apart = Some(reason),
            }
        }
        self.close(index);
        self.group = next;
    }
}

/// Stages that leave in `outputs` what `stages` would. Other images may be left unwritten.
pub fn fuse(stages: &[Stage], outputs: &[GpuMat]) -> Vec<Fused> {
    let stages = &inset::widen_views(stages);
    let mut fusion = Fusion { stages, kept: outputs, fused: Vec::new(), group: Group::default(), discards: Vec::new() };
    for (index, stage) in stages.iter().enumerate() {
        match stage {
            Stage::Map(outputs) => fusion.add_map(Group::of(outputs.clone(), None), index),
            Stage::Discard(_) => fusion.discards.push(stage.clone()),
            _ => {
                fusion.close(index);
                fusion.fused.push(Fused { stage: stage.clone(), apart: None });
            }
        }
    }
    fusion.close(stages.len());
    fusion.fused
}
