//! Optical flow between a photograph and the same photograph moved.

use gpucv::files;
use gpucv_kit::{Args, Depth, Picture, Size, Tolerance, args, border_index};

use crate::checks::Check;
use crate::workloads::{Workload, scaled};

const SHIFT: [i32; 2] = [3, 2];

/// The project's photograph in grey, mirrored to the right and down to fill the frame, from this column and row on.
pub fn scene(size: Size, left: i32, top: i32) -> Picture {
    let photo = files::read("examples/photo.jpg".as_ref(), 0).unwrap();
    let photo = Picture::from_bytes(photo.size, photo.pixel, &photo.to_bytes().unwrap());
    let mirrored = |at: i32, length| border_index(at.into(), length, 2).unwrap();
    Picture::from_fn(size, photo.pixel, |x, y, _| {
        photo.at(mirrored(x + left, photo.size.width), mirrored(y + top, photo.size.height))[0]
    })
}

fn frames(frame: Size, depth: Depth) -> Args {
    let moved = |[x, y]: [i32; 2]| scene(scaled(frame, 1, 2), x, y).map(depth, |value| value * depth.opaque() / 255.0);
    args! { i0: moved(SHIFT), i1: moved([0, 0]), shift: SHIFT }
}

/// In each of 50 by 40 cells, the pixel where the image changes most both across and down.
fn corners(image: &Picture) -> Picture {
    let cell = Size::new((image.size.width - 2) / 50, (image.size.height - 2) / 40);
    let strength = |&(x, y): &(i32, i32)| {
        let change = |dx, dy| (image.at(x + dx, y + dy)[0] - image.at(x - dx, y - dy)[0]).abs();
        change(1, 0).min(change(0, 1)) as u32
    };
    Picture::from_pixels(Size::new(2000, 1), Depth::F32.channels(2), |index, _| {
        let place = |k| (1 + index % 50 * cell.width + k % cell.width, 1 + index / 50 * cell.height + k / cell.width);
        let (x, y) = (0..cell.area() as i32).map(place).max_by_key(strength).unwrap();
        [x.into(), y.into(), 0.0, 0.0]
    })
}

pub fn workloads() -> Vec<Workload> {
    let dense = |name: &str, operation, depth| {
        Workload::new(format!("flow {name} half frame"), operation, move |s| frames(s, depth).with("win_size", [13; 2]))
    };
    let all = [
        dense("farneback", "CalcFarneback", Depth::U8),
        dense("dense_lk", "CalcDensePyrLK", Depth::U8),
        dense("tvl1", "CalcDualTvl1", Depth::U8),
        dense("brox", "CalcBrox", Depth::F32),
        Workload::new("flow sparse_lk 2000 corners half frame", "CalcSparsePyrLK", |s| {
            let frames = frames(s, Depth::U8);
            let corners = corners(frames.picture("i0"));
            frames.with("prev_pts", corners).with("wants_err", 0)
        }),
    ];
    // Flat parts of a photograph show no motion.
    let mostly = Tolerance { outliers: 0.1, ..Tolerance::within(0.5, 0.0) };
    all.into_iter().map(|workload| workload.checked(Check::Within(mostly))).collect()
}
