//! Joins the stages of a recording into as few kernels as give the same bits.

use super::group::{Group, LAUNCH_BYTES, bytes, is_same, tuning_gain};
use super::liveness::Liveness;
use super::{Launch, Map, Stage, inset, windows};
use crate::mat::GpuMat;

/// A stage of the fused recording.
pub struct Fused {
    pub stage: Stage,
    /// Why a map was not joined to the one before it.
    pub apart: Option<&'static str>,
}

/// What may be fused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fusing {
    /// Maps and gathers, with filters and reductions too.
    All,
    /// Only maps and gathers, whose kernels fit any device.
    Maps,
}

struct Fusion<'a> {
    live: Liveness<'a>,
    fused: Vec<Fused>,
    group: Group,
    /// These wait for the group, which may still read the old pixels.
    discards: Vec<GpuMat>,
}

impl Fusion<'_> {
    fn push(&mut self, stage: Stage, apart: Option<&'static str>) {
        self.fused.push(Fused { stage, apart });
    }

    fn close(&mut self, index: usize) {
        let group = std::mem::take(&mut self.group);
        let outputs = self.live.outputs(&group, index);
        if !outputs.is_empty() {
            self.push(Stage::Map(outputs), group.apart);
        }
        self.fused.extend(self.discards.drain(..).map(|image| Fused { stage: Stage::Discard(image), apart: None }));
    }

    /// The gather at `index` with the group's one result computed at each tap, where that saves a trip through memory.
    fn folded(&self, next: &Group, index: usize) -> Option<Group> {
        let live = self.live.outputs(&self.group, index);
        let [(expr, source)] = live.as_slice() else { return None };
        let is_rewritten = next.outputs.iter().any(|(_, image)| image.contains(source));
        let is_only_sampled =
            next.reads.iter().all(|(read, elsewhere)| !read.overlaps(source) || *elsewhere && is_same(read, source));
        let shrinks = next.outputs[0].1.size.area() <= source.size.area();
        let pays = Map::new(&next.outputs).taps_once() || shrinks && Map::new(&live).is_cheap_per_tap();
        if !pays || !is_only_sampled || !is_rewritten && self.live.is_live(source, index + 1) {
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
        let saved = passed_on.map(|image| bytes(image) * if self.live.is_live(image, index + 1) { 1.0 } else { 2.0 });
        tuning_gain(&self.group.outputs) + tuning_gain(&next.outputs) > saved.sum::<f32>() + LAUNCH_BYTES
    }

    fn add_map(&mut self, mut next: Group, index: usize) {
        if !self.group.outputs.is_empty() {
            let fits = |joined: Group| {
                let live = self.live.outputs(&joined, index + 1);
                let is_small = live.is_empty() || Map::new(&live).fits_one_kernel();
                if is_small { Ok(joined) } else { Err("the kernel would grow too large") }
            };
            let joined = self.group.followed_by(&next, false).and_then(Group::checked).and_then(fits);
            match joined.or_else(|reason| self.folded(&next, index).ok_or(reason)) {
                Ok(_) if self.are_faster_apart(&next, index) => next.apart = Some("a tuned kernel is faster"),
                Ok(group) => return self.group = group,
                // A fill of another image goes first, so that the group can still join what follows.
                Err(_) if next.reads.is_empty() && !next.outputs.iter().any(|(_, image)| self.group.touches(image)) => {
                    let live = self.live.outputs(&next, index + 1);
                    self.group.apart = Some("its size differs");
                    return self
                        .fused
                        .extend((!live.is_empty()).then(|| Fused { stage: Stage::Map(live), apart: None }));
                }
                Err(reason) => next.apart = Some(reason),
            }
        }
        self.close(index);
        self.group = next;
    }

    /// Adds a launch, with the group computed in it if that can be done.
    fn add_launch(&mut self, launch: &Launch, index: usize) {
        let live = self.live.outputs(&self.group, index + 1);
        let fed = match launch.fed_by(&self.group, &live) {
            Ok(fed) => fed,
            Err(reason) => {
                self.close(index);
                return self.push(Stage::Launch(launch.clone()), reason);
            }
        };
        let group = std::mem::take(&mut self.group);
        let is_read = |image: &GpuMat| group.reads.iter().any(|(read, _)| read.overlaps(image));
        let (later, sooner): (Vec<_>, Vec<_>) = self.discards.drain(..).partition(is_read);
        for image in sooner.into_iter().chain(live.into_iter().map(|(_, image)| image)) {
            self.push(Stage::Discard(image), None);
        }
        self.push(Stage::Launch(fed), group.apart);
        self.discards = later;
        self.close(index + 1);
    }
}

/// Stages that leave in `outputs` what `stages` would. Other images may be left unwritten.
pub fn fuse(stages: &[Stage], outputs: &[GpuMat], fusing: Fusing) -> Vec<Fused> {
    let stages = &inset::widen_views(stages);
    let live = Liveness::new(stages, outputs);
    let stretches = if fusing == Fusing::All { windows::choose(stages, &live) } else { Vec::new() };
    let mut stretches = stretches.into_iter().peekable();
    let mut fusion = Fusion { live, fused: Vec::new(), group: Group::default(), discards: Vec::new() };
    // The stages before this one are already in a kernel with windows.
    let mut done = 0;
    for (index, stage) in stages.iter().enumerate() {
        let stretch = stretches.next_if(|stretch| stretch.stages.start == index);
        let apart = stretch.as_ref().and_then(|stretch| stretch.apart);
        match (stage, stretch.and_then(|stretch| Some((stretch.tiled?, stretch.stages.end)))) {
            (Stage::Discard(image), _) => fusion.discards.push(image.clone()),
            _ if index < done => {}
            (_, Some((tiled, end))) => {
                fusion.close(index);
                fusion.fused.extend((!tiled.is_empty()).then(|| Fused { stage: Stage::Map(tiled), apart }));
                done = end;
            }
            (Stage::Map(outputs), _) => fusion.add_map(Group::of(outputs.clone(), apart), index),
            (Stage::Launch(launch), _) if fusing == Fusing::All => fusion.add_launch(launch, index),
            _ => {
                fusion.close(index);
                fusion.push(stage.clone(), apart);
            }
        }
    }
    fusion.close(stages.len());
    fusion.fused
}
