//! Minima over wide rectangles. An erosion by a rectangle runs the same kernels.

use gpucv_kit::args;

use crate::checks::Check;
use crate::grid::{on_source, types};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let forms = types("8UC1 8UC3 32FC1").flat_map(|t| [9, 31, 63, 127, 255].map(|side| (t, side)));
    Vec::from_iter(forms.map(|(t, side)| {
        on_source(format!("box_min {side} {t}"), "BoxMinFilter", t, args! { size: [side, side] })
            .checked(Check::Patches { reach: side / 2 })
    }))
}
