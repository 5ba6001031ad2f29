//! The frames are waves that move by a known shift. Frames too small to show a motion stand still.

use std::ptr::null_mut;

use gpucv::ffi::flow::*;

use super::Operation;
use crate::{Args, Depth, Invocation, Picture, Sampler, Size, Tolerance, args};

/// How far from the border the flow is compared.
const EDGE: i32 = 8;

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "CalcSparsePyrLK",
        invoke: sparse,
        variants: 2,
        sample: |s| {
            let args = frames(s).with("win_size", Size::new(s.int(9..=15), s.int(9..=15))).with("max_level", 1);
            let (frame, count) = (args.picture("i0").size, s.int(1..=5));
            let sides = [frame.width, frame.height];
            // A frame that is too small gets points outside it.
            let range = |side: i32| if sides[0].min(sides[1]) > 2 * EDGE { EDGE..side - EDGE } else { -99..-50 };
            let size = if s.data.bool() { Size::new(count, 1) } else { Size::new(2, count) };
            let points = Picture::from_fn(size, Depth::F32.channels(2), |_, _, c| {
                s.number(range(sides[c]).start.into()..range(sides[c]).end.into())
            });
            args.with("prev_pts", points)
        },
        reference: |args| {
            let (points, shift) = (args.picture("prev_pts"), args.numbers("shift"));
            let found = f64::from(points.data[0] > 0.0);
            let moved = Picture::from_fn(points.size, points.pixel, |x, y, c| points.at(x, y)[c] + found * shift[c]);
            let status = Picture::from_fn(points.size, Depth::U8.channels(1), |_, _, _| found);
            (args! { next_pts: moved, status: status }, Tolerance::within(0.05, 0.0))
        },
    },
    Operation {
        name: "CalcDensePyrLK",
        invoke: |call| {
            let (window, levels, iters, initial) = lucas_kanade(call);
            dense(call, |new| unsafe { gpucv_cuda_dense_pyr_lk_optical_flow_new(window, levels, iters, initial, new) })
        },
        variants: 1,
        sample: |s| frames(s).with("win_size", Size::new(s.int(7..=14), s.int(7..=14))).with("iters", 3),
        reference: shifted,
    },
    Operation {
        name: "CalcFarneback",
        invoke: |call| {
            dense(call, |new| unsafe {
                gpucv_cuda_farneback_optical_flow_new(
                    call.int_or("num_levels", 5),
                    call.number_or("pyr_scale", 0.5),
                    call.int_or("fast_pyramids", 0),
                    call.int_or("win_size", 13),
                    call.int_or("num_iters", 10),
                    call.int_or("poly_n", 5),
                    call.number_or("poly_sigma", 1.1),
                    call.int_or("flags", 0),
                    new,
                )
            })
        },
        variants: 2,
        sample: |s| frames(s).with("num_iters", 3).with("poly_n", s.int(3..=7)).with("flags", 256 * s.int(0..=1)),
        reference: shifted,
    },
    Operation {
        name: "CalcDualTvl1",
        invoke: |call| {
            dense(call, |new| unsafe {
                gpucv_cuda_optical_flow_dual_tvl1_new(
                    call.number_or("tau", 0.25),
                    call.number_or("lambda", 0.15),
                    call.number_or("theta", 0.3),
                    call.int_or("nscales", 5),
                    call.int_or("warps", 5),
                    call.number_or("epsilon", 0.01),
                    call.int_or("iterations", 300),
                    call.number_or("scale_step", 0.8),
                    call.number_or("gamma", 0.0),
                    call.int_or("use_initial_flow", 0),
                    new,
                )
            })
        },
        variants: 1,
        sample: |s| {
            let gamma = 0.1 * f64::from(s.int(0..=1));
            frames(s).with("nscales", 2).with("warps", 2).with("iterations", s.int(13..=21)).with("gamma", gamma)
        },
        reference: shifted,
    },
    Operation {
        name: "CalcBrox",
        invoke: |call| {
            dense(call, |new| unsafe {
                gpucv_cuda_brox_optical_flow_new(
                    call.number_or("alpha", 0.197),
                    call.number_or("gamma", 50.0),
                    call.number_or("scale_factor", 0.8),
                    call.int_or("inner_iterations", 5),
                    call.int_or("outer_iterations", 150),
                    call.int_or("solver_iterations", 10),
                    new,
                )
            })
        },
        variants: 1,
        sample: |s| frames(s).with("outer_iterations", 2).with("solver_iterations", s.int(7..=10)),
        reference: shifted,
    },
];

fn frames(s: &mut Sampler) -> Args {
    let (pixel, mut size, mut shift) = (s.pixel(), s.size(), [s.number(0.4..0.8), s.number(-0.8..-0.4)]);
    if s.is_rectangle() {
        size = Size::new(size.width.max(31), size.height.max(32));
    } else {
        shift = [0.0; 2];
    }
    let frame = |time: f64| {
        Picture::from_fn(size, pixel, |x, y, channel| {
            let (x, y) = (f64::from(x) - time * shift[0], f64::from(y) - time * shift[1]);
            let waves = (0.5 * x + 0.2 * y + 0.3 * channel as f64).sin() + (0.55 * y - 0.15 * x).sin();
            (0.5 + 0.24 * waves) * pixel.depth.opaque()
        })
    };
    args! { i0: frame(0.0), i1: frame(1.0), shift: shift }
}

fn shifted(args: &Args) -> (Args, Tolerance) {
    let shift = args.numbers("shift");
    let flow = Picture::from_fn(args.picture("i0").size, Depth::F32.channels(2), |_, _, c| shift[c]);
    (args! { flow: flow }, Tolerance { edge: if shift == [0.0; 2] { 0 } else { EDGE }, ..Tolerance::within(0.15, 0.0) })
}

fn lucas_kanade(args: &Args) -> (Size, i32, i32, i32) {
    let window = if args.get("win_size").is_some() { args.size("win_size") } else { Size::new(21, 21) };
    (window, args.int_or("max_level", 3), args.int_or("iters", 30), args.int_or("use_initial_flow", 0))
}

/// Makes an algorithm, runs it and releases it. The status is that of the first step to fail.
fn with<T>(new: impl FnOnce(*mut *mut T) -> i32, run: impl FnOnce(*mut T) -> i32, release: Release<T>) -> i32 {
    let mut algorithm = null_mut();
    let status = match new(&mut algorithm) {
        0 => run(algorithm),
        failed => failed,
    };
    assert_eq!(release(algorithm), 0);
    status
}

type Release<T> = extern "C" fn(*mut T) -> i32;

fn dense(call: &Invocation<'_>, new: impl FnOnce(*mut *mut GpucvCudaDenseOpticalFlow) -> i32) -> i32 {
    let (i0, i1, flow) = (call.input("i0"), call.input("i1"), call.output("flow"));
    with(new, |it| cudainvoke_calc_dense(it, i0, i1, flow, call.stream()), gpucv_cuda_dense_optical_flow_release)
}

fn sparse(call: &Invocation<'_>) -> i32 {
    let (window, levels, iters, initial) = lucas_kanade(call);
    let [points, i0, i1] = ["prev_pts", "i0", "i1"].map(|name| call.input(name));
    let [found, status] = ["next_pts", "status"].map(|name| call.output(name));
    let err = if call.int_or("wants_err", 1) != 0 { call.output("err") } else { null_mut() };
    with(
        |new| unsafe { gpucv_cuda_sparse_pyr_lk_optical_flow_new(window, levels, iters, initial, new) },
        |it| cudainvoke_calc_sparse(it, i0, i1, points, found, status, err, call.stream()),
        gpucv_cuda_sparse_optical_flow_release,
    )
}
