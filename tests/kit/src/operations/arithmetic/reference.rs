use std::f64::consts::TAU;

use super::super::times_plus;
use crate::{Args, Depth, Picture, Tolerance, Value, args, saturate};

type Outcome = (Args, Tolerance);
type Binary = fn(f64, f64) -> f64;

/// The first of `a` and `b` that is a picture, and whether the other is a scalar.
fn image_of(args: &Args) -> (&Picture, bool) {
    let images = [args.optional("a"), args.optional("b")];
    (images[0].or(images[1]).unwrap(), images.contains(&None))
}

/// `combine` of the elements of two pictures or scalars. A picture of one channel serves all.
fn zip(like: &Picture, depth: Depth, sides: [&Value; 2], combine: impl Fn(f64, f64) -> f64) -> Picture {
    let counts = sides.map(|side| side.pictures().first().map_or(4, |picture| picture.channels()));
    Picture::from_fn(like.size, depth.channels(like.channels()), |x, y, c| {
        combine(sides[0].element(x, y, c % counts[0]), sides[1].element(x, y, c % counts[1]))
    })
}

fn sides(args: &Args) -> [&Value; 2] {
    [args.value("a"), args.value("b")]
}

fn exact(args: &Args, result: Picture) -> Outcome {
    (args! { dst: result.masked(args.optional("mask"), args.optional("dst")) }, Tolerance::EXACT)
}

pub fn additive(args: &Args, combine: Binary) -> Outcome {
    let (like, has_scalar) = image_of(args);
    let depth = args.depth_or("depth", like.depth());
    let is_whole = !has_scalar && !like.depth().is_float();
    let work = if is_whole { Depth::F64 } else { Depth::real_for(&[like.depth(), depth]) };
    exact(args, zip(like, depth, sides(args), |a, b| saturate(work, combine(saturate(work, a), saturate(work, b)))))
}

pub fn add_weighted(args: &Args) -> Outcome {
    let (a, b) = (args.picture("a"), args.picture("b"));
    let depth = args.depth_or("depth", a.depth().promoted_with(b.depth()));
    let [alpha, beta, gamma] = ["alpha", "beta", "gamma"].map(|name| args.number(name));
    let fma = times_plus(Depth::real_for(&[a.depth(), b.depth(), depth]));
    exact(args, zip(a, depth, sides(args), |a, b| fma(a, alpha, fma(b, beta, gamma))))
}

pub fn multiplicative(args: &Args, divides: bool) -> Outcome {
    let ((like, _), scale) = (image_of(args), args.number_or("scale", 1.0));
    let (depth, images) = (args.depth_or("depth", like.depth()), [args.optional("a"), args.optional("b")]);
    let real = Depth::real_for(&[like.depth(), depth]);
    let round = |v| saturate(real, v);
    let is_whole = scale == 1.0 && !like.depth().is_float() && !(divides && depth.is_float());
    let combine = |a: f64, b: f64| {
        let (a, b) = match images {
            _ if divides && b == 0.0 => return 0.0,
            [_, Some(weights)] if weights.pixel != like.pixel => {
                return round(a * if divides { round(1.0 / b) } else { b });
            }
            [None, _] => (round(a * scale), round(b)),
            [_, None] => (round(a), round(if divides { b / scale } else { b * scale })),
            _ if is_whole => return if divides { a / b } else { a * b },
            _ => (round(round(scale) * round(a)), round(b)),
        };
        round(if divides { a / b } else { a * b })
    };
    exact(args, zip(like, depth, sides(args), combine))
}

pub fn exactly(args: &Args, function: fn(f64) -> f64) -> Outcome {
    let src = args.picture("src");
    exact(args, src.map(src.depth(), function))
}

/// For a device's own mathematical functions, whose last bits may tip an integer's rounding.
pub fn nearly(args: &Args, function: impl Fn(f64) -> f64) -> Outcome {
    let src = args.picture("src");
    let tolerance = match src.depth() {
        Depth::F64 => Tolerance::within(0.0, 1e-14),
        Depth::F32 => Tolerance::within(0.0, 2e-6),
        Depth::S32 => Tolerance::within(1.0, 2e-6),
        _ => Tolerance::EXACT,
    };
    (args! { dst: src.map(src.depth(), function) }, tolerance)
}

pub fn bitwise(args: &Args, names: [&str; 2], combine: fn(u8, u8) -> u8) -> Outcome {
    let like = names.iter().find_map(|name| args.optional(name)).unwrap();
    let (depth, width) = (like.depth(), like.depth().bytes());
    let takes_bits = [Depth::S8, Depth::S16, Depth::S32, Depth::F32].contains(&depth) && like.channels() != 2;
    let encode = |name, v: f64| match args.optional(name) {
        None if takes_bits => {
            let half = 1i64 << (8 * width - 1);
            (v.round_ties_even() as i64).clamp(-half, 2 * half - 1).to_le_bytes()[..width].to_vec()
        }
        _ => depth.encode(v).to_vec(),
    };
    let elements = |a, b| {
        let (mut bytes, other) = (encode(names[0], a), encode(names[1], b));
        bytes.iter_mut().zip(other).for_each(|(a, b)| *a = combine(*a, b));
        like.depth().decode(&bytes)
    };
    exact(args, zip(like, like.depth(), names.map(|name| args.value(name)), elements))
}

pub fn shift(args: &Args, shifted: fn(i64, i64) -> i64) -> Outcome {
    let src = args.picture("src");
    let low_bits = |v: i64| src.depth().decode(&v.to_le_bytes()[..src.depth().bytes()]);
    let element = |v: f64, count: f64| low_bits(shifted(v as i64, count.round_ties_even() as i64));
    exact(args, zip(src, src.depth(), [args.value("src"), args.value("shift")], element))
}

/// What a number is when it is compared with elements of `depth`.
fn comparable(depth: Depth, value: f64) -> f64 {
    if depth.is_float() { saturate(depth, value) } else { value }
}

pub fn ordered(args: &Args, depth: Option<Depth>, combine: impl Fn(f64, f64) -> f64) -> Outcome {
    let like = image_of(args).0;
    let element = |a, b| combine(comparable(like.depth(), a), comparable(like.depth(), b));
    exact(args, zip(like, depth.unwrap_or(like.depth()), sides(args), element))
}

pub fn compare(args: &Args) -> Outcome {
    let relation = [f64::eq, f64::gt, f64::ge, f64::lt, f64::le, f64::ne][args.int("cmp") as usize];
    ordered(args, Some(Depth::U8), |a, b| if relation(&a, &b) { 255.0 } else { 0.0 })
}

pub fn in_range(args: &Args) -> Outcome {
    let src = args.picture("src");
    let [lower, upper] = ["lower", "upper"].map(|name| args.scalar(name).values.map(|v| comparable(src.depth(), v)));
    let inside = |x, y| src.at(x, y).iter().enumerate().all(|(c, v)| (lower[c]..=upper[c]).contains(v));
    exact(args, Picture::from_fn(src.size, Depth::U8.channels(1), |x, y, _| if inside(x, y) { 255.0 } else { 0.0 }))
}

/// Named results of two float pictures. The first may be absent, and is then 1.
pub fn planar(args: &Args, names: [&str; 2], results: &[(&str, Binary)]) -> Outcome {
    let (like, one) = (args.picture(names[1]), Value::from(1.0));
    let sides = names.map(|name| args.get(name).unwrap_or(&one));
    let add = |all: Args, &(name, combine): &(&str, Binary)| all.with(name, zip(like, like.depth(), sides, combine));
    let error = if like.depth() == Depth::F64 { 1e-14 } else { 1e-6 };
    (results.iter().fold(Args::default(), add), Tolerance::within(4.0 * error, error))
}

pub fn phase(args: &Args) -> Binary {
    match args.int("degrees") {
        0 => |x, y| y.atan2(x).rem_euclid(TAU),
        _ => |x, y| y.atan2(x).rem_euclid(TAU).to_degrees(),
    }
}

pub fn polar_to_cart(args: &Args) -> Outcome {
    let [x, y]: [Binary; 2] = match args.int("degrees") {
        0 => [|length, angle| length * angle.cos(), |length, angle| length * angle.sin()],
        _ => [|length, angle| length * angle.to_radians().cos(), |length, angle| length * angle.to_radians().sin()],
    };
    planar(args, ["magnitude", "angle"], &[("x", x), ("y", y)])
}

/// The first t with the most variance between the classes up to t and above it, compared as exact fractions.
fn otsu(counts: &[i128]) -> i128 {
    let (total, total_sum) = (0..).zip(counts).fold((0, 0), |(n, sum), (v, count)| (n + count, sum + count * v));
    let (mut best, mut n, mut sum) = ((0, (0, 0), 1), 0, 0);
    for (t, count) in (0..).zip(counts) {
        (n, sum) = (n + count, sum + count * t);
        let (spread, weight) = ((total_sum * n - sum * total).pow(2), (n * (total - n)).max(1));
        let (whole, rest) = (spread / weight, spread % weight);
        if (whole, rest * best.2) > (best.1.0, best.1.1 * weight) {
            best = (t, (whole, rest), weight);
        }
    }
    best.0
}

/// One step outside the bin that lies furthest below the line from the peak to the end of the longer tail.
fn triangle(counts: &[i128]) -> i128 {
    let count = |v: i128| counts[v as usize];
    let used: Vec<i128> = (0..256).filter(|&v| count(v) > 0).collect();
    let (low, high) = ((used[0] - 1).max(0), (used[used.len() - 1] + 1).min(255));
    let peak = used.into_iter().min_by_key(|&v| -count(v)).unwrap();
    let (foot, step) = if peak - low < high - peak { (high, -1) } else { (low, 1) };
    let (length, from_end) = ((peak - foot).abs(), |v: i128| if step < 0 { 255 - v } else { v });
    let gaps = (1..=length).map(|k| foot + step * k).map(|v| (v, count(peak) * from_end(v) - length * count(v)));
    gaps.filter(|&(_, gap)| gap > 0).min_by_key(|&(_, gap)| -gap).map_or(foot, |(v, _)| v) - step
}

pub fn threshold(args: &Args) -> Outcome {
    let (src, max, code) = (args.picture("src"), args.number("max"), args.int("type") as usize);
    let used = if code >= 8 {
        let mut counts = vec![0; 1 << (8 * src.depth().bytes())];
        src.data.iter().for_each(|&v| counts[v as usize] += 1);
        (if code >= 16 { triangle(&counts) } else { otsu(&counts) }) as f64
    } else if src.depth().is_float() {
        args.number("thresh")
    } else {
        args.number("thresh").floor()
    };
    let (limit, mode) = (comparable(src.depth(), used), code % 8);
    let choose = |v: f64| if v > limit { [max, 0.0, limit, v, 0.0][mode] } else { [0.0, max, v, 0.0, v][mode] };
    (args! { dst: src.map(src.depth(), choose), used: used }, Tolerance::EXACT)
}
