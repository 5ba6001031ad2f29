//! Chooses which filters of a recording share a kernel with their neighbours.
//!
//! A kernel with windows computes its tiles' halos twice, so a longer one is not always faster. Of all ways to cut the
//! recording into kernels, this finds the one that costs least by the rule in `tiling.rs`.

use std::ops::Range;

use super::group::{Group, LAUNCH_BYTES, Outputs, bytes};
use super::liveness::Liveness;
use super::map::MAX_FUNCTIONS;
use super::tiling::Tile;
use super::{Map, Stage};

/// The rule is rough, so a fused kernel must seem this much faster than its parts.
const MARGIN: f32 = 1.1;

/// Stages in a row that run as one kernel.
#[derive(Clone)]
pub(super) struct Stretch {
    pub stages: Range<usize>,
    /// The kernel, if it has fused windows.
    pub tiled: Option<Outputs>,
    /// Why it was not joined to the stretch before it, if one of them has windows.
    pub apart: Option<&'static str>,
    has_windows: bool,
    cost: f32,
}

/// The time of the kernel that writes `outputs`, in bytes moved.
fn cost(outputs: &Outputs) -> Result<f32, &'static str> {
    let map = Map::new(outputs);
    let moved: f32 = map.images.iter().map(bytes).sum();
    let computed = match (map.fits_one_kernel(), map.graph.has_windows(), map.graph.gathers()) {
        (false, ..) => return Err("the kernel would grow too large"),
        (_, true, true) => return Err("a window does not share a kernel with a gather"),
        (_, true, _) => Tile::best(&map.graph, &outputs[0].1).ok_or("the windows' tile would grow too large")?.1,
        _ => 0.0,
    };
    // A group loads and computes in turn, so the two overlap only in part.
    Ok(moved.max(computed) + 0.3 * moved.min(computed))
}

/// The stretches that start at stage `first`, from the shortest on, each with why it cannot be one kernel if so.
fn stretches_from(stages: &[Stage], first: usize, live: &Liveness<'_>) -> Vec<Result<Stretch, (usize, &'static str)>> {
    let (mut found, mut group, mut has_windows) = (Vec::new(), None::<Group>, false);
    let rest = (first..).zip(&stages[first..]).filter(|(_, stage)| !matches!(stage, Stage::Discard(_)));
    for (index, stage) in rest.take(MAX_FUNCTIONS) {
        let (next, speedup) = match stage {
            Stage::Map(outputs) => (outputs.clone(), None),
            Stage::Window(forms) => ([(forms.1.clone(), forms.2.clone())].into(), Some(forms.0.speedup)),
            _ => break,
        };
        has_windows |= speedup.is_some();
        let (next, is_alone, end) = (Group::of(next, None), group.is_none(), index + 1);
        let joined = match group.map_or_else(|| Ok(next.clone()), |group| group.followed_by(&next, has_windows)) {
            Ok(joined) => joined,
            Err(reason) => return [found, vec![Err((end, reason))]].concat(),
        };
        let outputs = live.outputs(&joined, end);
        let stretch = |tiled, cost| Stretch { stages: first..end, tiled, apart: None, has_windows, cost };
        let checked =
            || Group::of(outputs.clone(), None).checked().and_then(|_| cost(&outputs)).map_err(|why| (end, why));
        found.push(match (is_alone, has_windows) {
            _ if outputs.is_empty() => Ok(stretch(has_windows.then(Outputs::new), 0.0)),
            (true, _) => {
                let moved = || stage.images().iter().map(|(image, _)| bytes(image)).sum();
                let own = checked().map_or_else(|_| moved(), |cost| f32::max(cost / speedup.unwrap_or(1.0), moved()));
                Ok(stretch(None, LAUNCH_BYTES + own))
            }
            (_, true) => checked().map(|cost| stretch(Some(outputs.clone()), LAUNCH_BYTES + MARGIN * cost)),
            _ => checked().map(|cost| stretch(None, LAUNCH_BYTES + cost)),
        });
        group = Some(joined);
    }
    found
}

/// The stretches that have windows or follow one, in order.
pub(super) fn choose(stages: &[Stage], live: &Liveness<'_>) -> Vec<Stretch> {
    if !stages.iter().any(|stage| matches!(stage, Stage::Window(_))) {
        return Vec::new();
    }
    // For each number of stages, the least cost of those, and the stretch that ends them if they end with one.
    let mut best: Vec<(f32, Option<Stretch>)> = vec![(f32::INFINITY, None); stages.len() + 1];
    best[0].0 = 0.0;
    let mut refusals = vec![Vec::new(); stages.len()];
    for (first, stage) in stages.iter().enumerate() {
        let before = best[first].0;
        if !matches!(stage, Stage::Map(_) | Stage::Window(_)) {
            best[first + 1] = (before, None);
            continue;
        }
        for stretch in stretches_from(stages, first, live) {
            match stretch {
                Ok(it) if before + it.cost < best[it.stages.end].0 => {
                    best[it.stages.end] = (before + it.cost, Some(it.clone()))
                }
                Ok(_) => {}
                Err(refusal) => refusals[first].push(refusal),
            }
        }
    }
    let (mut chosen, mut end) = (Vec::new(), stages.len());
    while end > 0 {
        chosen.extend(best[end].1.clone());
        end = best[end].1.as_ref().map_or(end - 1, |stretch| stretch.stages.start);
    }
    chosen.reverse();
    for index in 1..chosen.len() {
        let (before, own) = (&chosen[index - 1], &chosen[index]);
        let between = &stages[before.stages.end..own.stages.start];
        if (before.has_windows || own.has_windows) && between.iter().all(|stage| matches!(stage, Stage::Discard(_))) {
            let refusal = refusals[before.stages.start].iter().rfind(|(end, _)| own.stages.contains(&(end - 1)));
            chosen[index].apart = Some(refusal.map_or("they are faster apart", |(_, reason)| reason));
        }
    }
    chosen.retain(|stretch| stretch.has_windows || stretch.apart.is_some());
    chosen
}
