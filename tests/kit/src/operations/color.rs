mod bayer;
mod blend;
mod camera;
mod convert;
mod spaces;

use gpucv::ffi::color::*;

use super::Operation;
use crate::{Args, Depth, Picture, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "CvtColor",
        invoke: |call| {
            let (src, dst) = (call.input("src"), call.output("dst"));
            cudainvoke_cvt_color(src, dst, call.int("code"), call.int_or("dcn", 0), call.stream())
        },
        variants: 40,
        sample: convert::sample,
        reference: convert::reference,
    },
    Operation {
        name: "Demosaicing",
        invoke: |call| {
            let (src, dst) = (call.input("src"), call.output("dst"));
            cudainvoke_demosaicing(src, dst, call.int("code"), call.int_or("dcn", -1), call.stream())
        },
        variants: 10,
        sample: |s| {
            let code = s.pick(&[46, 46, 46, 86, 256, 260]) + s.pick(&[0, 1, 2, 3]);
            args! { src: bayer::sample(s), code: code, dcn: s.pick(&[-1, 3, 4]) }
        },
        reference: |args| {
            let code = args.int("code");
            let cell = ["BGGR", "GBRG", "RGGB", "GRBG"][(if code < 256 { code - 46 } else { code }) as usize % 4];
            (args! { dst: bayer::develop(args, cell) }, Tolerance::EXACT)
        },
    },
    Operation {
        name: "GammaCorrection",
        invoke: |call| {
            cudainvoke_gamma_correction(call.input("src"), call.output("dst"), call.int("forward"), call.stream())
        },
        variants: 6,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::U16, Depth::F32], &[1, 2, 3, 4]));
            args! { src: s.picture_within(size, pixel, 0.0..pixel.depth.opaque()), forward: s.one_in(2) }
        },
        reference: gamma_correction,
    },
    Operation {
        name: "AlphaComp",
        invoke: |call| {
            cudainvoke_alpha_comp(call.input("a"), call.input("b"), call.output("dst"), call.int("op"), call.stream())
        },
        variants: 8,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel_of(&crate::DEPTHS, &[4]));
            let [a, b] = [(); 2].map(|()| s.picture_within(size, pixel, 0.0..pixel.depth.opaque()));
            args! { a: a, b: b, op: s.pick(&Vec::from_iter(0..=12)) }
        },
        reference: blend::alpha_comp,
    },
    Operation {
        name: "BlendLinear",
        invoke: |call| {
            let [a, b, weights_a, weights_b] = ["a", "b", "weights_a", "weights_b"].map(|name| call.input(name));
            cudainvoke_blend_linear(a, b, weights_a, weights_b, call.output("dst"), call.stream())
        },
        variants: 6,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel());
            let [weights_a, weights_b] = [(); 2].map(|()| s.picture_within(size, Depth::F32.channels(1), 0.0..2.0));
            args! { a: s.picture(size, pixel), b: s.picture(size, pixel), weights_a: weights_a, weights_b: weights_b }
        },
        reference: blend::blend_linear,
    },
    Operation {
        name: "DrawColorDisp",
        invoke: |call| {
            cudainvoke_draw_color_disp(call.input("src"), call.output("dst"), call.int("ndisp"), call.stream())
        },
        variants: 4,
        sample: |s| {
            let (size, pixel, ndisp) = (s.size(), s.pixel_of(&crate::DEPTHS, &[1]), s.int(1..=300));
            let sixteenths = s.picture_within(size, Depth::S32.channels(1), -100.0..f64::from(18 * ndisp));
            args! { src: sixteenths.map(pixel.depth, |value| value / 16.0), ndisp: ndisp }
        },
        reference: draw_color_disp,
    },
];

/// An integer's luma is rounded, and has weights of 15 bits.
fn luma(depth: Depth, [b, g, r]: [f64; 3]) -> f64 {
    if depth.is_float() {
        0.114 * b + 0.587 * g + 0.299 * r
    } else {
        descale(3735.0 * b + 19235.0 * g + 9798.0 * r, 15)
    }
}

fn descale(sum: f64, bits: u32) -> f64 {
    (sum / f64::from(1 << bits) + 0.5).floor()
}

/// The three or four channels that `dcn` asks for.
fn channels(args: &Args, usual: usize) -> usize {
    Some(args.int_or("dcn", 0)).filter(|&dcn| dcn > 0).map_or(usual, |dcn| dcn as usize)
}

/// RGB for BGR and back, if `swap`.
fn swapped(swap: bool, color: &[f64]) -> [f64; 3] {
    (if swap { [2, 1, 0] } else { [0, 1, 2] }).map(|c| color[c % color.len()])
}

fn gamma_correction(args: &Args) -> (Args, Tolerance) {
    let (src, forward) = (args.picture("src"), args.int("forward") != 0);
    let (depth, white) = (src.depth(), src.depth().opaque());
    let dst = Picture::from_fn(src.size, src.pixel, |x, y, c| {
        let (level, v) = (src.at(x, y)[c], src.at(x, y)[c] / white);
        let corrected = match (forward, depth, level) {
            _ if c == 3 => level,
            (true, ..) if v < 0.018 => level * 4.5,
            (true, ..) => white * (1.0 + 1.099 * (v.powf(0.45) - 1.0)),
            (false, Depth::U8, 9.0) => 1.0,
            (false, Depth::U8, 18.0) => 3.0,
            (false, ..) if v < 0.081 => level / 4.5,
            (false, ..) => white * (1.0 + (v - 1.0) / 1.099).powf(2.22),
        };
        if depth.is_float() { corrected } else { corrected.floor() }
    });
    (args! { dst: dst }, Tolerance::within(2e-6, 0.0))
}

fn draw_color_disp(args: &Args) -> (Args, Tolerance) {
    let (src, ndisp) = (args.picture("src"), args.number("ndisp"));
    let dst = Picture::from_pixels(src.size, Depth::U8.channels(4), |x, y| {
        let hue = ((ndisp - src.at(x, y)[0].clamp(0.0, ndisp)) * 240.0 / ndisp) as usize;
        let (rising, falling) = ((hue % 60 * 255 / 60) as f64, ((60 - hue % 60) * 255 / 60) as f64);
        let sectors = [[0.0, rising, 255.0], [0.0, 255.0, falling], [rising, 255.0, 0.0], [255.0, falling, 0.0]];
        let [b, g, r] = sectors.get(hue / 60).copied().unwrap_or([255.0, 0.0, 0.0]);
        [b, g, r, 255.0]
    });
    (args! { dst: dst }, Tolerance::EXACT)
}
