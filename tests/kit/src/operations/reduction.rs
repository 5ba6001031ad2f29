mod reference;

use gpucv::ffi::reduction::*;
use gpucv::ffi::types::{GpucvArray, GpucvStream};

use super::Operation;
use crate::{Args, Depth, Invocation, Picture, Point, Rect, Sampler, Scalar, args};

const NORMS: [i32; 3] = [1, 2, 4];

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "Sum",
        invoke: |call| sum(call, cudainvoke_sum),
        variants: 6,
        sample: masked,
        reference: |args| reference::sum(args, |v| v),
    },
    Operation {
        name: "AbsSum",
        invoke: |call| sum(call, cudainvoke_abs_sum),
        variants: 2,
        sample: masked,
        reference: |args| reference::sum(args, f64::abs),
    },
    Operation {
        name: "SqrSum",
        invoke: |call| sum(call, cudainvoke_sqr_sum),
        variants: 2,
        sample: masked,
        reference: reference::sqr_sum,
    },
    Operation {
        name: "CalcSum",
        invoke: |call| calc_sum(call, cudainvoke_calc_sum),
        variants: 2,
        sample: masked,
        reference: |args| reference::as_pixel(args, reference::sum(args, |v| v)),
    },
    Operation {
        name: "CalcAbsSum",
        invoke: |call| calc_sum(call, cudainvoke_calc_abs_sum),
        variants: 4,
        sample: masked,
        reference: |args| reference::as_pixel(args, reference::sum(args, f64::abs)),
    },
    Operation {
        name: "CalcSqrSum",
        invoke: |call| calc_sum(call, cudainvoke_calc_sqr_sum),
        variants: 6,
        sample: masked,
        reference: |args| reference::as_pixel(args, reference::sqr_sum(args)),
    },
    Operation {
        name: "CountNonZero",
        invoke: |call| {
            let mut count = 0;
            let status = unsafe { cudainvoke_count_non_zero(call.input("src"), &mut count) };
            call.result("result", count);
            status
        },
        variants: 3,
        sample: |s| args! { src: any_picture(s) },
        reference: |args| reference::count_non_zero(args, false),
    },
    Operation {
        name: "CountNonZeroInto",
        invoke: |call| cudainvoke_count_non_zero_into(call.input("src"), call.output("dst"), call.stream()),
        variants: 2,
        sample: |s| args! { src: any_picture(s) },
        reference: |args| reference::count_non_zero(args, true),
    },
    Operation {
        name: "MeanStdDev",
        invoke: |call| {
            let (mut mean, mut stddev) = (Scalar::default(), Scalar::default());
            let status = match (call.input("src"), call.input("mask")) {
                (src, mask) if mask.is_null() => unsafe { cudainvoke_mean_std_dev(src, &mut mean, &mut stddev) },
                (src, mask) => unsafe { cudainvoke_mean_std_dev_masked(src, &mut mean, &mut stddev, mask) },
            };
            call.result("mean", mean);
            call.result("stddev", stddev);
            status
        },
        variants: 6,
        sample: masked,
        reference: reference::mean_std_dev,
    },
    Operation {
        name: "MinMaxLoc",
        invoke: |call| {
            let (src, mask) = (call.input("src"), call.input("mask"));
            let (mut min, mut max, mut min_loc, mut max_loc) = (0.0, 0.0, Point::default(), Point::default());
            let status = unsafe { cudainvoke_min_max_loc(src, &mut min, &mut max, &mut min_loc, &mut max_loc, mask) };
            call.result("min", min);
            call.result("max", max);
            call.result("min_loc", min_loc);
            call.result("max_loc", max_loc);
            status
        },
        variants: 4,
        sample: masked,
        reference: reference::min_max_loc,
    },
    Operation {
        name: "FindMinMaxLoc",
        invoke: |call| {
            let (src, mask) = (call.input("src"), call.input("mask"));
            cudainvoke_find_min_max_loc(src, call.output("values"), call.output("locations"), mask, call.stream())
        },
        variants: 5,
        sample: masked,
        reference: reference::find_min_max_loc,
    },
    Operation {
        name: "Norm",
        invoke: |call| {
            let (norm_type, mut norm) = (call.int("type"), 0.0);
            let status = match call.get("a") {
                Some(_) => unsafe { cudainvoke_norm_diff(call.input("a"), call.input("b"), norm_type, &mut norm) },
                None => unsafe { cudainvoke_norm(call.input("src"), norm_type, call.input("mask"), &mut norm) },
            };
            call.result("result", norm);
            status
        },
        variants: 6,
        sample: |s| match s.one_in(2) {
            true => pair(s).with("type", s.pick(&NORMS) + s.pick(&[0, 8, 16])),
            false => masked(s).with("type", s.pick(&NORMS)),
        },
        reference: reference::norm,
    },
    Operation {
        name: "CalcNorm",
        invoke: |call| {
            let (src, mask) = (call.input("src"), call.input("mask"));
            cudainvoke_calc_norm(src, call.output("dst"), call.int("type"), mask, call.stream())
        },
        variants: 5,
        sample: |s| masked(s).with("type", s.pick(&NORMS)),
        reference: reference::calc_norm,
    },
    Operation {
        name: "CalcNormDiff",
        invoke: |call| {
            let (a, b) = (call.input("a"), call.input("b"));
            cudainvoke_calc_norm_diff(a, b, call.output("dst"), call.int("type"), call.stream())
        },
        variants: 6,
        sample: |s| pair(s).with("type", s.pick(&NORMS)),
        reference: reference::calc_norm,
    },
    Operation {
        name: "Normalize",
        invoke: |call| {
            let (src, mask) = (call.input("src"), call.input("mask"));
            let (alpha, beta, depth) = (call.number("alpha"), call.number("beta"), call.int_or("depth", -1));
            cudainvoke_normalize(src, call.output("dst"), alpha, beta, call.int("type"), depth, mask, call.stream())
        },
        variants: 6,
        sample: |s| {
            let args = masked(s).with("type", s.pick(&[1, 2, 4, 32, 32])).with_some("depth", any_depth(s));
            args.with("alpha", s.number(-300.0..300.0)).with("beta", s.number(-300.0..300.0))
        },
        reference: reference::normalize,
    },
    Operation {
        name: "Reduce",
        invoke: |call| {
            let (src, depth) = (call.input("src"), call.int_or("depth", -1));
            cudainvoke_reduce(src, call.output("dst"), call.int("dim"), call.int("op"), depth, call.stream())
        },
        variants: 12,
        sample: |s| {
            let (src, dim, op) = (any_picture(s), s.pick(&[0, 1]), s.pick(&[0, 1, 2, 3, 4]));
            let needs_depth = [0, 4].contains(&op) && src.depth().bytes() < 4;
            let depth = any_depth(s).or(needs_depth.then_some(src.depth()));
            args! { src: src, dim: dim, op: op }.with_some("depth", depth)
        },
        reference: reference::reduce,
    },
    Operation {
        name: "FindMinMax",
        invoke: |call| {
            let (src, mask) = (call.input("src"), call.input("mask"));
            cudainvoke_find_min_max(src, call.output("dst"), mask, call.stream())
        },
        variants: 3,
        sample: masked,
        reference: reference::find_min_max,
    },
    Operation {
        name: "MeanStdDevInto",
        invoke: |call| match (call.input("src"), call.input("mask"), call.output("dst")) {
            (src, mask, dst) if mask.is_null() => cudainvoke_mean_std_dev_into(src, dst, call.stream()),
            (src, mask, dst) => cudainvoke_mean_std_dev_masked_into(src, dst, mask, call.stream()),
        },
        variants: 5,
        sample: masked,
        reference: reference::mean_std_dev_as_row,
    },
    Operation {
        name: "RectStdDev",
        invoke: |call| {
            let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| call.int(name));
            let (sums, squares, rect) = (call.input("sums"), call.input("squares"), Rect::new(x, y, width, height));
            unsafe { cudainvoke_rect_std_dev(sums, squares, call.output("dst"), &rect, call.stream()) }
        },
        variants: 2,
        sample: integrals,
        reference: reference::rect_std_dev,
    },
];

type Input = *const GpucvArray;

fn sum(call: &Invocation<'_>, export: unsafe extern "C" fn(Input, Input, *mut Scalar) -> i32) -> i32 {
    let mut sums = Scalar::default();
    let status = unsafe { export(call.input("src"), call.input("mask"), &mut sums) };
    call.result("result", sums);
    status
}

fn calc_sum(
    call: &Invocation<'_>,
    export: extern "C" fn(Input, *mut GpucvArray, Input, *mut GpucvStream) -> i32,
) -> i32 {
    let (src, mask) = (call.input("src"), call.input("mask"));
    export(src, call.output("dst"), mask, call.stream())
}

fn any_picture(s: &mut Sampler) -> Picture {
    let (size, pixel) = (s.size(), s.pixel());
    s.picture(size, pixel)
}

fn any_depth(s: &mut Sampler) -> Option<Depth> {
    (!s.one_in(4)).then(|| s.pick(&crate::DEPTHS))
}

fn masked(s: &mut Sampler) -> Args {
    let src = any_picture(s);
    Args::default().with_some("mask", s.mask(src.size)).with("src", src)
}

fn pair(s: &mut Sampler) -> Args {
    let a = any_picture(s);
    args! { b: s.picture(a.size, a.pixel), a: a }
}

/// An 8UC1 image, which only the reference reads, with its two integrals and a window.
fn integrals(s: &mut Sampler) -> Args {
    let (size, depth) = (s.size(), s.pick(&[Depth::S32, Depth::F64]));
    let args = args! { src: s.picture(size, Depth::U8.channels(1)) };
    let integral = |name, depth: Depth| {
        (super::named(name).unwrap().reference)(&args.clone().with("depth", depth)).0.picture("dst").clone()
    };
    let both =
        args.clone().with("sums", integral("Integral", depth)).with("squares", integral("SqrIntegral", Depth::F64));
    both.with("x", s.int(-4..=4)).with("y", s.int(-4..=1)).with("width", s.int(1..=9)).with("height", s.int(1..=9))
}
