use std::ops::Add;

use gpucv::ffi::histogram::*;

use super::Operation;
use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "CalcHist",
        invoke: |call| cudainvoke_calc_hist(call.input("src"), call.output("dst"), call.stream()),
        variants: 2,
        sample: bytes,
        reference: |args| (args! { dst: counts(args, 256, |v| Some(v as usize)) }, Tolerance::EXACT),
    },
    Operation {
        name: "EqualizeHist",
        invoke: |call| cudainvoke_equalize_hist(call.input("src"), call.output("dst"), call.stream()),
        variants: 2,
        sample: bytes,
        reference: equalize,
    },
    Operation {
        name: "HistEven",
        invoke: |call| {
            let (src, bins, lower, upper) = (call.input("src"), call.int("bins"), call.int("lower"), call.int("upper"));
            cudainvoke_hist_even(src, call.output("dst"), bins, lower, upper, call.stream())
        },
        variants: 7,
        sample: |s| {
            let (src, bins) = plane_and_bins(s);
            let reach = if src.depth().is_float() { 1000 } else { src.depth().opaque().min(1e9) as i32 };
            let lower = s.int(-reach / 2..=reach / 2);
            args! { src: src, bins: bins, lower: lower, upper: lower + 1 + s.int(0..=reach) }
        },
        reference: hist_even,
    },
    Operation {
        name: "HistRange",
        invoke: |call| {
            let (src, levels) = (call.input("src"), call.input("levels"));
            cudainvoke_hist_range(src, call.output("dst"), levels, call.stream())
        },
        variants: 7,
        sample: |s| {
            let (src, bins) = plane_and_bins(s);
            let mut levels = s.picture(Size::new(bins + 1, 1), src.pixel);
            levels.data.sort_by(f64::total_cmp);
            args! { levels: levels.map(src.depth().widened(), |level| level), src: src }
        },
        reference: |args| {
            let levels = args.numbers("levels");
            let bin = |v: f64| levels.partition_point(|&level| level <= v).checked_sub(1);
            (args! { dst: counts(args, levels.len() - 1, bin) }, Tolerance::EXACT)
        },
    },
    Operation {
        name: "Integral",
        invoke: |call| match (call.input("src"), call.output("dst"), call.get("depth")) {
            (src, dst, Some(_)) => cudainvoke_integral_as(src, dst, call.int("depth"), call.stream()),
            (src, dst, None) => cudainvoke_integral(src, dst, call.stream()),
        },
        variants: 6,
        sample: integrand,
        reference: |args| integral(args, 1),
    },
    Operation {
        name: "SqrIntegral",
        invoke: |call| match (call.input("src"), call.output("dst"), call.get("depth")) {
            (src, dst, Some(_)) => cudainvoke_sqr_integral_as(src, dst, call.int("depth"), call.stream()),
            (src, dst, None) => cudainvoke_sqr_integral(src, dst, call.stream()),
        },
        variants: 4,
        sample: integrand,
        reference: |args| integral(args, 2),
    },
];

fn bytes(s: &mut Sampler) -> Args {
    let (size, low) = (s.size(), s.number(-50.0..200.0));
    let high = low + s.number(0.0..300.0);
    args! { src: s.picture_within(size, Depth::U8.channels(1), low..high) }
}

/// Some have more bins than local memory holds.
fn plane_and_bins(s: &mut Sampler) -> (Picture, i32) {
    let (size, depth) = (s.size(), if s.one_in(4) { Depth::U8 } else { s.pick(&Depth::ALL) });
    let most = [3, 70, 300, 9000][s.data.usize(..4)];
    (s.picture(size, depth.channels(1)), s.int(1..=most))
}

fn integrand(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), if s.one_in(3) { Depth::U8.channels(1) } else { s.pixel() });
    let depths = &[Depth::S32, Depth::F32, Depth::F64][usize::from(pixel.depth.is_float())..];
    args! { src: s.picture(size, pixel) }.with_some("depth", s.one_in(2).then(|| s.pick(depths)))
}

fn counts(args: &Args, bins: usize, bin: impl Fn(f64) -> Option<usize>) -> Picture {
    let mut counts = vec![0.0; bins];
    args.picture("src")
        .data
        .iter()
        .filter_map(|&v| bin(v))
        .filter(|&bin| bin < bins)
        .for_each(|bin| counts[bin] += 1.0);
    Picture::new(Size::new(bins as i32, 1), Depth::S32.channels(1), counts)
}

fn equalize(args: &Args) -> (Args, Tolerance) {
    let (src, counts) = (args.picture("src"), counts(args, 256, |v| Some(v as usize)).data);
    let (all, lowest) = (src.data.len() as f64, *counts.iter().find(|&&count| count > 0.0).unwrap());
    let up_to: Vec<f64> = (0..256).map(|v| counts[..=v].iter().sum()).collect();
    let spread = |v: f64| f64::from((up_to[v as usize] - lowest) as f32 * (255.0 / (all - lowest) as f32));
    (args! { dst: src.map(Depth::U8, |v| if lowest == all { v } else { spread(v) }) }, Tolerance::EXACT)
}

fn hist_even(args: &Args) -> (Args, Tolerance) {
    let (bins, lower, upper) = (args.number("bins"), args.number("lower"), args.number("upper"));
    let bin = |v: f64| (v - lower) * bins / (upper - lower);
    let dst = counts(args, bins as usize, |v| (lower..upper).contains(&v).then(|| bin(v) as usize));
    (args! { dst: dst }, Tolerance::EXACT)
}

/// The elements of the integral of `term`, in row order.
fn running_sums<T: Copy + Default + Add<Output = T>>(src: &Picture, term: impl Fn(f64) -> T) -> Vec<T> {
    let (channels, length) = (src.channels(), src.size.width as usize * src.channels());
    let mut sums = vec![T::default(); length + channels];
    for row in src.data.chunks(length) {
        let mut left = [T::default(); 4];
        sums.extend(&left[..channels]);
        for (k, &v) in row.iter().enumerate() {
            left[k % channels] = left[k % channels] + term(v);
            sums.push(sums[sums.len() - length - channels] + left[k % channels]);
        }
    }
    sums
}

fn integral(args: &Args, power: u32) -> (Args, Tolerance) {
    let src = args.picture("src");
    let depth = args.depth_or("depth", if power == 1 && src.depth() == Depth::U8 { Depth::S32 } else { Depth::F64 });
    let (size, pixel) = (Size::new(src.size.width + 1, src.size.height + 1), depth.channels(src.channels()));
    if src.depth().is_float() {
        let rel = if depth == Depth::F32 { f32::EPSILON.into() } else { 1e-12 };
        let dst = Picture::new(size, pixel, running_sums(src, |v| v.powi(power as i32)));
        return (args! { dst: dst }, Tolerance::within(1e-7, rel));
    }
    let sums = running_sums(src, |v| (v as i128).pow(power)).into_iter();
    let dst =
        Picture::new(size, pixel, sums.map(|sum| if depth == Depth::S32 { (sum as i32).into() } else { sum as f64 }));
    (args! { dst: dst }, Tolerance::EXACT)
}
