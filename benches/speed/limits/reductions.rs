//! Reduce and Integral of thin images, and Gemm with a long inner side.

use gpucv_kit::{Depth, Size, args};

use crate::grid::{picture, types};
use crate::workloads::Workload;

/// An image of `lines` rows or columns, with an eighth of the frame's pixels.
fn thin(frame: Size, lines: i32, is_tall: bool) -> Size {
    let length = frame.area() as i32 / 8 / lines;
    if is_tall { Size::new(lines, length) } else { Size::new(length, lines) }
}

pub fn workloads() -> Vec<Workload> {
    let mut all = Vec::new();
    for (t, lines) in types("8UC1 32FC1").zip([1, 8]) {
        for (is_tall, shape) in [(false, "rows"), (true, "columns")] {
            let src = move |frame| args! { src: picture(thin(frame, lines, is_tall), t, 0) };
            all.extend([(0, "row"), (1, "column")].map(|(dim, line)| {
                let args = move |frame| src(frame).with("dim", dim).with("op", 0).with("depth", Depth::F32);
                Workload::new(format!("reduce {lines} {shape} to a {line} {t}"), "Reduce", args)
            }));
            all.push(Workload::new(format!("integral of {lines} {shape} {t}"), "Integral", src));
        }
    }
    all.extend([1, 8, 48].map(|side| {
        Workload::new(format!("gemm long inner side {side}x{side} 32FC1"), "Gemm", move |frame| {
            let factor = |is_tall| picture(thin(frame, side, is_tall), Depth::F32.channels(1), is_tall.into());
            args! { a: factor(false), b: factor(true), alpha: 1, beta: 0, flags: 0 }
        })
    }));
    all
}
