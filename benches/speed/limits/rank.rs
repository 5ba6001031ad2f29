//! Erosion over wide rectangles.

use gpucv_kit::{Depth, Picture, Size, args};

use crate::checks::Check;
use crate::grid::{on_source, types};
use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let forms = types("8UC1 8UC3 32FC1").flat_map(|t| [21, 31, 63, 127, 255].map(|side| (t, side)));
    Vec::from_iter(forms.map(|(t, side)| {
        let kernel = Picture::from_fn(Size::new(side, side), Depth::U8.channels(1), |_, _, _| 1.0);
        on_source(format!("erode rect {side} {t}"), "MorphologyFilter", t, args! { op: 0, kernel: kernel })
            .checked(Check::Patches { reach: side / 2 })
    }))
}
