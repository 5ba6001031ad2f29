use super::{channels, descale, swapped};
use crate::{Args, Depth, Picture, Tolerance};

type Color = [f64; 3];

/// Over blue, green and red.
const TO_XYZ: [Color; 3] =
    [[0.180423, 0.357580, 0.412453], [0.072169, 0.715160, 0.212671], [0.950227, 0.119193, 0.019334]];
const FROM_XYZ: [Color; 3] =
    [[0.055648, -0.204043, 1.057311], [-0.969256, 1.875991, 0.041556], [3.240479, -1.53715, -0.498535]];
const WHITE: Color = [0.950456, 1.0, 1.088754];

/// The BGR codes to each space and back. The RGB ones follow them.
pub const CODES: [(i32, i32); 11] =
    [(32, 34), (36, 38), (82, 84), (40, 54), (66, 70), (52, 60), (68, 72), (44, 56), (74, 78), (50, 58), (76, 80)];

/// An integer's weights have `bits` bits of fraction, and its sum is rounded.
fn dot(depth: Depth, bits: u32, weights: Color, color: Color) -> f64 {
    let weight = |c: usize| if depth.is_float() { weights[c] } else { (weights[c] * f64::from(1 << bits)).round() };
    let sum = (0..3).map(|c| weight(c) * color[c]).sum();
    if depth.is_float() { sum } else { descale(sum, bits) }
}

fn linear(code: i32, depth: Depth, color: Color) -> Color {
    let half = if depth.is_float() { 0.5 } else { (depth.opaque() + 1.0) / 2.0 };
    let luma = dot(depth, 14, [0.114, 0.587, 0.299], color);
    let chroma = |scale, c: usize| half + dot(depth, 14, [scale, 0.0, 0.0], [color[c] - luma; 3]);
    let colors = |rows: [Color; 3]| rows.map(|row| dot(depth, 14, row, [color[0], color[1] - half, color[2] - half]));
    match code {
        32 => TO_XYZ.map(|row| dot(depth, 12, row, color)),
        34 => FROM_XYZ.map(|row| dot(depth, 12, row, color)),
        36 => [luma, chroma(0.713, 2), chroma(0.564, 0)],
        82 => [luma, chroma(0.492, 0), chroma(0.877, 2)],
        38 => colors([[1.0, 0.0, 1.773], [1.0, -0.714, -0.344], [1.0, 1.403, 0.0]]),
        _ => colors([[1.0, 2.032, 0.0], [1.0, -0.395, -0.581], [1.0, 0.0, 1.140]]),
    }
}

fn to_hue(lightness: bool, depth: Depth, turn: f64, [b, g, r]: Color) -> Color {
    let (high, low, white) = (b.max(g).max(r), b.min(g).min(r), depth.opaque());
    let (spread, sum) = (high - low, high + low);
    let sectors = [(r, 0.0, g - b), (g, 2.0, b - r), (b, 4.0, r - g)];
    let (_, sixths, lean) = sectors.into_iter().find(|sector| sector.0 == high).unwrap();
    let scaled = |value: f64, scale: f64, by: f64| match (spread, depth, lightness) {
        (0.0, ..) => 0.0,
        (_, Depth::U8, false) => descale(value * (4096.0 * scale / by).round(), 12),
        (_, _, false) => value * scale / (by + f64::from(f32::EPSILON)),
        (_, _, true) => value * scale / by,
    };
    let hue = match depth {
        Depth::U8 => scaled(sixths * spread + lean, turn / 6.0, spread),
        _ => sixths * 60.0 + scaled(lean, 60.0, spread),
    };
    let hue = hue.rem_euclid(turn);
    match lightness {
        true => [hue, sum / 2.0, scaled(spread, white, sum.min(2.0 * white - sum))],
        false => [hue, scaled(spread, white, high), high],
    }
}

fn from_hue(lightness: bool, white: f64, turn: f64, [hue, second, third]: Color) -> Color {
    let spread =
        if lightness { third / white * (white - (2.0 * second - white).abs()) } else { second / white * third };
    let (sixths, low) = (6.0 * hue / turn % 6.0, if lightness { second - spread / 2.0 } else { third - spread });
    let (up, down) = (sixths.fract(), 1.0 - sixths.fract());
    let sectors =
        [[0.0, up, 1.0], [0.0, 1.0, down], [up, 1.0, 0.0], [1.0, down, 0.0], [1.0, 0.0, up], [down, 0.0, 1.0]];
    sectors[sixths as usize].map(|share| low + share * spread)
}

fn chromaticity([x, y, z]: Color) -> [f64; 2] {
    [4.0 * x, 9.0 * y].map(|part| part / (x + 15.0 * y + 3.0 * z).max(1e-7))
}

fn to_cie(luv: bool, has_gamma: bool, color: Color) -> Color {
    let decoded = |v: f64| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) };
    let light = if has_gamma { color.map(decoded) } else { color };
    let xyz = TO_XYZ.map(|row| dot(Depth::F32, 0, row, light));
    let root = |v: f64| if v > 0.008856 { v.cbrt() } else { 7.787 * v + 16.0 / 116.0 };
    let [fx, fy, fz] = [0, 1, 2].map(|c| root(xyz[c] / WHITE[c]));
    let (l, [u, v], [un, vn]) = (116.0 * fy - 16.0, chromaticity(xyz), chromaticity(WHITE));
    if luv { [l, 13.0 * l * (u - un), 13.0 * l * (v - vn)] } else { [l, 500.0 * (fx - fy), 200.0 * (fy - fz)] }
}

/// 8U Lab has whole numbers at each step: light in eighths of a level, weights in 4096ths, and roots in 32768ths.
fn to_lab_bytes(has_gamma: bool, color: Color) -> Color {
    let decoded = |v: f64| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) };
    let light = color.map(|v| (2040.0 * if has_gamma { decoded(v / 255.0) } else { v / 255.0 }).round());
    let [fx, fy, fz] = [0, 1, 2].map(|c| {
        let share = dot(Depth::U8, 12, TO_XYZ[c].map(|weight| weight / WHITE[c]), light) / 2040.0;
        (32768.0 * if share > 0.008856 { share.cbrt() } else { share * 841.0 / 108.0 + 16.0 / 116.0 }).round() / 32768.0
    });
    [296.0 * fy - 1336934.0 / 32768.0, 500.0 * (fx - fy) + 128.0, 200.0 * (fy - fz) + 128.0].map(|v| (v + 0.5).floor())
}

fn from_cie(luv: bool, has_gamma: bool, [l, a, b]: Color) -> Color {
    let cube = |f: f64| if f.powi(3) > 0.008856 { f.powi(3) } else { (f - 16.0 / 116.0) / 7.787 };
    let (fy, [un, vn]) = ((l + 16.0) / 116.0, chromaticity(WHITE));
    let (y, u, v) = (cube(fy), a + 13.0 * l * un, b + 13.0 * l * vn);
    let v = v.abs().max(1.0).copysign(v);
    let xyz = match luv {
        true => [y * 9.0 * u / (4.0 * v), y, y * (156.0 * l - 3.0 * u - 20.0 * v) / (4.0 * v)],
        false => [WHITE[0] * cube(fy + a / 500.0), y, WHITE[2] * cube(fy - b / 200.0)],
    };
    let light = FROM_XYZ.map(|row| dot(Depth::F32, 0, row, xyz)).map(|v| v.clamp(0.0, 1.0));
    let encoded = |v: f64| if v <= 0.0031308 { 12.92 * v } else { 1.055 * v.powf(1.0 / 2.4) - 0.055 };
    if has_gamma { light.map(encoded) } else { light }
}

pub fn convert(args: &Args) -> (Picture, Tolerance) {
    let (src, swap, code) = (args.picture("src"), args.int("code") % 2 == 1, args.int("code") & !1);
    let (depth, white, is_back) = (src.depth(), src.depth().opaque(), CODES.iter().any(|&(_, back)| back == code));
    let turn = match code {
        _ if depth.is_float() => 360.0,
        66 | 68 => 256.0,
        70 | 72 => 255.0,
        _ => 180.0,
    };
    let (luv, has_gamma) = (matches!(code, 50 | 58 | 76 | 80), code < 74);
    let (offset, scale) = match (depth, luv) {
        (Depth::F32, _) => ([0.0; 3], [1.0; 3]),
        (_, false) => ([0.0, 128.0, 128.0], [2.55, 1.0, 1.0]),
        (_, true) => ([0.0, 134.0, 140.0], [2.55, 255.0 / 354.0, 255.0 / 262.0]),
    };
    let dst = Picture::from_pixels(src.size, depth.channels(channels(args, 3)), |x, y| {
        let given = swapped(swap && !is_back, src.at(x, y));
        let made = match code {
            32..=38 | 82 | 84 => linear(code, depth, given),
            40 | 66 | 52 | 68 => to_hue(matches!(code, 52 | 68), depth, turn, given),
            54 | 70 | 60 | 72 => from_hue(matches!(code, 60 | 72), white, turn, given),
            _ if is_back => {
                from_cie(luv, has_gamma, [0, 1, 2].map(|c| given[c] / scale[c] - offset[c])).map(|v| v * white)
            }
            44 | 74 if depth == Depth::U8 => to_lab_bytes(has_gamma, given),
            _ => {
                let made = to_cie(luv, has_gamma, given.map(|v| v / white));
                [0, 1, 2].map(|c| (made[c] + offset[c]) * scale[c])
            }
        };
        let [first, second, third] = swapped(swap && is_back, &made);
        [first, second, third, white]
    });
    let abs = match code {
        32..=38 | 82 | 84 if depth.is_float() => 2e-6,
        _ if depth.is_float() => [1e-3, 5e-5][usize::from(is_back)],
        32..=44 | 66 | 74 | 82 | 84 => 0.0,
        _ => 1.0,
    };
    (dst, Tolerance::within(abs, 0.0))
}
