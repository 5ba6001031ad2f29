//! Minima over wide rectangles, and wide medians. An erosion by a rectangle runs the same kernels as its minimum.

use gpucv_kit::args;

use crate::checks::Check;
use crate::grid::{on_source, types};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let forms = types("8UC1 8UC3 32FC1").flat_map(|t| [9, 31, 63, 127, 255].map(|side| (t, side)));
    let minima = forms.map(|(t, side)| {
        on_source(format!("box_min {side} {t}"), "BoxMinFilter", t, args! { size: [side, side] })
            .checked(Check::Patches { reach: side / 2 })
    });
    let median = types("8UC1").map(|t| {
        on_source(format!("median 41 {t}"), "MedianFilter", t, args! { ksize: 41 })
            .checked(Check::Patches { reach: 20 })
    });
    minima.chain(median).collect()
}
