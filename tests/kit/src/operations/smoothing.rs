use gpucv::ffi::smoothing::*;

use super::Operation;
use crate::{Args, Depth, Picture, Tolerance, args};

mod mean_shift;

use mean_shift::criteria;

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "BilateralFilter",
        invoke: |call| {
            let (src, dst, border) = (call.input("src"), call.output("dst"), call.int_or("border", 4));
            let [color, space] = ["sigma_color", "sigma_space"].map(|name| call.number(name) as f32);
            cudainvoke_bilateral_filter(src, dst, call.int("size"), color, space, border, call.stream())
        },
        variants: 8,
        sample: |s| {
            let pixel = if s.one_in(3) { s.pixel_of(&[Depth::U8], &[1, 2, 3, 4]) } else { s.pixel() };
            let (size, space) = (s.size(), s.pick(&[-1.0, 1.3, 4.0]));
            args! {
                src: s.picture_within(size, pixel, -100.0..300.0),
                size: s.pick(&[0, 1, 4, 9, 13, 15]),
                sigma_color: s.number(20.0..300.0),
                sigma_space: space,
                border: s.pick(&[0, 1, 2, 3, 4]),
            }
        },
        reference: bilateral,
    },
    Operation {
        name: "MeanShiftFiltering",
        invoke: |call| unsafe {
            let (src, dst, sp, sr) = (call.input("src"), call.output("dst"), call.int("sp"), call.int("sr"));
            cudainvoke_mean_shift_filtering(src, dst, sp, sr, &criteria(call), call.stream())
        },
        variants: 3,
        sample: mean_shift::sample,
        reference: |args| (args! { dst: mean_shift::modes(args).0 }, Tolerance::EXACT),
    },
    Operation {
        name: "MeanShiftProc",
        invoke: |call| unsafe {
            let (src, colors, positions) = (call.input("src"), call.output("colors"), call.output("positions"));
            let (sp, sr) = (call.int("sp"), call.int("sr"));
            cudainvoke_mean_shift_proc(src, colors, positions, sp, sr, &criteria(call), call.stream())
        },
        variants: 3,
        sample: mean_shift::sample,
        reference: |args| {
            let (colors, positions) = mean_shift::modes(args);
            (args! { colors: colors, positions: positions.map(Depth::S16, |place| place) }, Tolerance::EXACT)
        },
    },
    Operation {
        name: "MeanShiftSegmentation",
        invoke: |call| unsafe {
            let (src, dst, sp, sr) = (call.input("src"), call.output("dst"), call.int("sp"), call.int("sr"));
            cudainvoke_mean_shift_segmentation(src, dst, sp, sr, call.int("min_size"), &criteria(call), call.stream())
        },
        variants: 2,
        sample: |s| mean_shift::sample(s).with("min_size", s.int(0..=30)),
        reference: |args| (args! { dst: mean_shift::segments(args) }, Tolerance::EXACT),
    },
];

fn bilateral(args: &Args) -> (Args, Tolerance) {
    let (src, size, border) = (args.picture("src"), args.int("size"), args.int_or("border", 4));
    let sigmas = ["sigma_color", "sigma_space"].map(|name| args.number(name));
    let [color, space] = sigmas.map(|sigma| if sigma > 0.0 { f64::from(sigma as f32) } else { 1.0 });
    let radius = if size > 0 { i64::from(size / 2) } else { (1.5 * space).round_ties_even() as i64 }.max(1);
    let square = (-radius..=radius).flat_map(|dy| (-radius..=radius).map(move |dx| (dx, dy, dx * dx + dy * dy)));
    let disc: Vec<_> = square.filter(|&(.., squared)| squared <= radius * radius).collect();
    let dst = Picture::on_all_cores(src.size, src.pixel, |x, y| {
        let (centre, mut sum, mut total) = (src.at(x, y), [0.0; 4], 0.0);
        for &(dx, dy, squared) in &disc {
            let tap = src.bordered(i64::from(x) + dx, i64::from(y) + dy, border).unwrap_or(&[0.0; 4]);
            let apart: f64 = centre.iter().zip(tap).map(|(a, b)| (a - b).abs()).sum();
            let weight = (-0.5 * (squared as f64 / (space * space) + (apart / color).powi(2))).exp();
            sum.iter_mut().zip(tap).for_each(|(sum, value)| *sum += weight * value);
            total += weight;
        }
        sum.map(|sum| sum / total)
    });
    let near = match src.depth() {
        Depth::F32 => 2e-3,
        Depth::F64 => 1e-9,
        _ => 1.0,
    };
    (args! { dst: dst }, Tolerance::within(near, 0.0))
}
