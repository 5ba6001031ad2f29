//! Turns a map that writes a view into one that writes the whole image, so that it can join the maps on that image.
//! A resize into the middle of a filled image is then one kernel with the fill and with what follows.

use super::group::{LAUNCH_BYTES, bytes, is_same, tuning_gain};
use super::kernels::layout::inset;
use super::{Expr, Input, Stage};
use crate::mat::GpuMat;

/// The column and the row at which `view` starts, if it is a smaller rectangle of `whole`.
fn corner(whole: &GpuMat, view: &GpuMat) -> Option<[i32; 2]> {
    let is_part = whole.shares_memory(view) && whole.pixel == view.pixel && whole.size != view.size;
    let (row, byte) = is_part.then(|| whole.place_of(view)).flatten()?;
    byte.is_multiple_of(whole.pixel.bytes()).then_some([(byte / whole.pixel.bytes()) as i32, row as i32])
}

fn outputs_of(stage: Option<&Stage>) -> &[(Expr, GpuMat)] {
    if let Some(Stage::Map(outputs)) = stage { outputs } else { &[] }
}

/// The wider form of the map `stage`, if it pays. It may take over a fill, which it then removes from `before`.
fn widened(before: &mut Vec<Stage>, stage: &Stage, next: Option<&Stage>) -> Option<Stage> {
    let outputs @ [(expr, view)] = outputs_of(Some(stage)) else { return None };
    let last_use = |image: &GpuMat| before.iter().rposition(|it| it.images().iter().any(|used| used.0.overlaps(image)));
    let written = outputs_of(last_use(view).map(|index| &before[index])).iter().map(|(_, image)| image.clone());
    let read = outputs_of(next).iter().flat_map(|(expr, _)| expr.reads()).filter(|(_, elsewhere)| !elsewhere);
    let mut wholes = written.chain(read.map(|(image, _)| image));
    let (corner, whole) = wholes.find_map(|whole| Some((corner(&whole, view)?, whole)))?;
    let reads = expr.reads();
    let cost = bytes(&whole) - bytes(view) + tuning_gain(outputs);
    if reads.is_empty() || reads.iter().any(|(read, _)| read.overlaps(&whole)) || cost > LAUNCH_BYTES + bytes(view) {
        return None;
    }
    let last = last_use(&whole);
    let fill = match outputs_of(last.map(|index| &before[index])) {
        [(fill, image)] if is_same(image, &whole) && fill.reads().is_empty() => Some(fill.clone()),
        _ => None,
    };
    if let (Some(index), Some(_)) = (last, &fill) {
        before.remove(index);
    }
    let outside = fill.map_or_else(|| Input::from(&whole), Input::from);
    let gather = inset::Function { src: view, corner: corner.into(), outside }.expr(whole.pixel);
    Some(Stage::map(gather.sampling(expr.clone()), &whole))
}

/// Stages that do the same as `stages`.
pub fn widen_views(stages: &[Stage]) -> Vec<Stage> {
    let mut result = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        let widened = widened(&mut result, stage, stages.get(index + 1));
        result.push(widened.unwrap_or_else(|| stage.clone()));
    }
    result
}
