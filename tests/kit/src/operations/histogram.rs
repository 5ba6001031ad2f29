use std::ops::Add;

use gpucv::ffi::histogram::*;

use super::Operation;
use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, Value, args};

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
    Operation {
        name: "CalcHistMasked",
        invoke: |call| {
            cudainvoke_calc_hist_masked(call.input("src"), call.input("mask"), call.output("dst"), call.stream())
        },
        variants: 1,
        sample: |s| {
            let args = bytes(s);
            let size = args.picture("src").size;
            args.with("mask", s.picture_within(size, Depth::U8.channels(1), -3.0..3.0))
        },
        reference: |args| (args! { dst: counts(args, 256, |v| Some(v as usize)) }, Tolerance::EXACT),
    },
    Operation {
        name: "EvenLevels",
        invoke: |call| {
            let [bins, lower, upper] = ["bins", "lower", "upper"].map(|name| call.int(name));
            cudainvoke_even_levels(call.output("dst"), bins + 1, lower, upper, call.stream())
        },
        variants: 1,
        sample: |s| args! { bins: s.int(1..=300), lower: s.int(-900..=50), upper: s.int(51..=900) },
        reference: |args| {
            let [bins, lower, upper] = ["bins", "lower", "upper"].map(|name| args.int(name));
            let first_in = |bin: i32| (lower..).find(|v| (v - lower) * bins / (upper - lower) >= bin).unwrap().into();
            (
                args! { dst: Picture::new(Size::new(bins + 1, 1), Depth::S32.channels(1), (0..=bins).map(first_in)) },
                Tolerance::EXACT,
            )
        },
    },
    Operation {
        name: "HistEvenChannels",
        invoke: |call| {
            let (src, count) = (call.input("src"), call.picture("src").channels());
            let lists =
                ["bins", "lower", "upper"].map(|name| Vec::from_iter(call.numbers(name).iter().map(|&v| v as i32)));
            let ([bins, lower, upper], dst) = (lists.each_ref().map(|list| list.as_ptr()), call.outputs("dst", count));
            unsafe {
                cudainvoke_hist_even_channels(
                    src,
                    dst.as_ptr(),
                    count,
                    bins,
                    count,
                    lower,
                    count,
                    upper,
                    count,
                    call.stream(),
                )
            }
        },
        variants: 2,
        sample: |s| {
            let src = channels(s);
            let mut each = |low, high| Vec::from_iter((0..src.channels()).map(|_| s.int(low..=high)));
            args! { bins: each(1, 300), lower: each(-50, 50), upper: each(51, 300), src: src }
        },
        reference: |args| by_channel(args, "HistEven", &["bins", "lower", "upper"]),
    },
    Operation {
        name: "HistRangeChannels",
        invoke: |call| {
            let (src, levels) = (call.input("src"), call.inputs("levels"));
            let dst = call.outputs("dst", levels.len());
            unsafe {
                cudainvoke_hist_range_channels(
                    src,
                    dst.as_ptr(),
                    dst.len(),
                    levels.as_ptr(),
                    levels.len(),
                    call.stream(),
                )
            }
        },
        variants: 2,
        sample: |s| {
            let src = channels(s);
            let levels = (0..src.channels()).map(|_| {
                let size = Size::new(s.int(2..=40), 1);
                let mut levels = s.picture_within(size, src.depth().widened().channels(1), -50.0..300.0);
                levels.data.sort_by(f64::total_cmp);
                levels
            });
            args! { levels: Vec::from_iter(levels), src: src }
        },
        reference: |args| by_channel(args, "HistRange", &["levels"]),
    },
];

fn bytes(s: &mut Sampler) -> Args {
    let (size, low) = (s.size(), s.number(-50.0..200.0));
    let high = low + s.number(0.0..300.0);
    args! { src: s.picture_within(size, Depth::U8.channels(1), low..high) }
}

/// Some have more bins than local memory holds.
fn plane_and_bins(s: &mut Sampler) -> (Picture, i32) {
    let (size, depth) = (s.size(), if s.one_in(4) { Depth::U8 } else { s.pick(&crate::DEPTHS) });
    let most = [3, 70, 300, 9000][s.data.usize(..4)];
    (s.picture(size, depth.channels(1)), s.int(1..=most))
}

fn channels(s: &mut Sampler) -> Picture {
    let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::U8, Depth::S16, Depth::F32], &[3, 4, 4]));
    s.picture_within(size, pixel, -60.0..310.0)
}

/// What the operation `name` gives for each channel, with that channel's entries of `lists`.
fn by_channel(args: &Args, name: &str, lists: &[&str]) -> (Args, Tolerance) {
    let src = args.picture("src");
    let of_channel = |c: usize| {
        let plane = args! { src: Picture::from_fn(src.size, src.depth().channels(1), |x, y, _| src.at(x, y)[c]) };
        let own = lists.iter().fold(plane, |own, list| match args.value(list) {
            Value::List(entries) => own.with(list, entries[c].clone()),
            _ => panic!("{list} is no list"),
        });
        (super::named(name).unwrap().reference)(&own).0.value("dst").clone()
    };
    (args! { dst: Vec::from_iter((0..src.channels()).map(of_channel)) }, Tolerance::EXACT)
}

fn integrand(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), if s.one_in(3) { Depth::U8.channels(1) } else { s.pixel() });
    let depths = &[Depth::S32, Depth::F32, Depth::F64][usize::from(pixel.depth.is_float())..];
    args! { src: s.picture(size, pixel) }.with_some("depth", s.one_in(2).then(|| s.pick(depths)))
}

fn counts(args: &Args, bins: usize, bin: impl Fn(f64) -> Option<usize>) -> Picture {
    let mut counts = vec![0.0; bins];
    let is_selected = |index: usize| args.optional("mask").is_none_or(|mask| mask.data[index] != 0.0);
    let values = args.picture("src").data.iter().enumerate();
    values
        .filter_map(|(index, &v)| bin(v).filter(|_| is_selected(index)))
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
