//! Resize, as a list of weighted source pixels for each output column and row.

use std::f64::consts::PI;

use crate::{Args, Depth, Picture, Size, Tolerance, args};

fn keys(a: f64, d: f64) -> f64 {
    if d <= 1.0 {
        (a + 2.0) * d.powi(3) - (a + 3.0) * d * d + 1.0
    } else {
        a * (d.powi(3) - 5.0 * d * d + 8.0 * d - 4.0)
    }
}

fn sinc(d: f64) -> f64 {
    if d == 0.0 { 1.0 } else { (PI * d).sin() / (PI * d) }
}

/// The weights of output pixel `i` of `to`, over `from` source pixels.
fn taps(i: i32, from: i32, to: i32, inter: i32, as_cpu: bool, shrinks: bool) -> Vec<(i64, f64)> {
    let (x, factor) = (f64::from(i), f64::from(to) / f64::from(from));
    let scale = 1.0 / factor;
    let centred = (x + 0.5) * scale - 0.5;
    // Positions are floats on both of OpenCV's paths.
    let at = f64::from(if as_cpu { centred as f32 } else { i as f32 * scale as f32 });
    let around = |radius: i64, weight: &dyn Fn(f64) -> f64| -> Vec<(i64, f64)> {
        (1 - radius..=radius).map(|k| at.floor() as i64 + k).map(|k| (k, weight((k as f64 - at).abs()))).collect()
    };
    let pair = |first: f64, second: f64| vec![(first as i64, 1.0 - second), (first as i64 + 1, second)];
    match inter {
        0 => vec![(if as_cpu { x * scale } else { at } as i64, 1.0)],
        2 => around(2, &|d| keys(if as_cpu { -0.75 } else { -0.5 }, d)),
        3 if shrinks => {
            let (start, end) = (x * scale, (x + 1.0) * scale);
            (start as i64..end.ceil() as i64).map(|k| (k, end.min(k as f64 + 1.0) - start.max(k as f64))).collect()
        }
        3 if as_cpu => {
            let first = (x * scale).floor();
            pair(first, f64::from(((x + 1.0 - (first + 1.0) * factor) as f32).max(0.0).fract()))
        }
        4 => around(4, &|d| sinc(d) * sinc(d / 4.0)),
        5 => pair(centred.floor(), ((centred - centred.floor()) * 256.0).round_ties_even() / 256.0),
        6 => {
            let step = (i64::from(from) * 65536 + i64::from(to / 2)) / i64::from(to);
            vec![((step * i64::from(i) + step / 2 - i64::from(from % 2)) >> 16, 1.0)]
        }
        _ => around(1, &|d| 1.0 - d),
    }
}

pub fn reference(args: &Args) -> (Args, Tolerance) {
    let (src, size, inter) = (args.picture("src"), args.size("size"), args.int("inter"));
    let (from, depth) = (src.size, src.depth());
    if size == from {
        return (args! { dst: src.clone() }, Tolerance::EXACT);
    }
    let refused_by_cuda = [Depth::S8, Depth::S32, Depth::F64].contains(&depth) || src.channels() == 2;
    let shrinks_one_side = inter == 3 && (size.width < from.width) != (size.height < from.height);
    let as_cpu = args.int_or("half_pixel", 0) != 0 || inter >= 4 || refused_by_cuda || shrinks_one_side;
    let inter = if inter == 5 && depth != Depth::U8 { 1 } else { inter };
    let smaller = |to: i32, from: i32| to < from || as_cpu && to == from;
    let shrinks = smaller(size.width, from.width) && smaller(size.height, from.height);
    let axis = |from, to| (0..to).map(|i| taps(i, from, to, inter, as_cpu, shrinks)).collect::<Vec<_>>();
    let (columns, rows) = (axis(from.width, size.width), axis(from.height, size.height));
    let dst = Picture::from_fn(size, src.pixel, |x, y, c| {
        let (mut sum, mut total) = (0.0, 0.0);
        for &(row, down) in &rows[y as usize] {
            for &(column, across) in &columns[x as usize] {
                sum += down * across * src.bordered(column, row, 1).unwrap()[c];
                total += down * across;
            }
        }
        if inter == 5 { (sum + 0.5).floor() } else { sum / total }
    });
    // A float position may be one unit in the last place off, and neighbours differ by up to 500.
    let slip = if as_cpu { 1000.0 * f64::from(f32::EPSILON) * f64::from(from.width.max(from.height)) } else { 0.0 };
    let near = if depth.is_float() { 1e-3 + slip } else { 1.0 };
    (args! { dst: dst }, if [0, 5, 6].contains(&inter) { Tolerance::EXACT } else { Tolerance::within(near, 0.0) })
}

/// The weights of output pixel `i` under a filter that widens as the image shrinks. They add up to 1.
fn widened_taps(i: i32, from: i32, to: i32, inter: i32) -> Vec<(i32, f64)> {
    let scale = f64::from(from) / f64::from(to);
    let weight = |k: i32| match (inter, (f64::from(k) + 0.5 - (f64::from(i) + 0.5) * scale).abs() / scale.max(1.0)) {
        (1, d @ ..1.0) => Some((k, 1.0 - d)),
        (2, d @ ..2.0) => Some((k, keys(-0.5, d))),
        (4, d @ ..3.0) => Some((k, sinc(d) * sinc(d / 3.0))),
        _ => None,
    };
    let taps = Vec::from_iter((0..from).filter_map(weight));
    let total: f64 = taps.iter().map(|tap| tap.1).sum();
    taps.into_iter().map(|(k, weight)| (k, weight / total)).collect()
}

pub fn antialiased(args: &Args) -> (Args, Tolerance) {
    let (src, size, inter) = (args.picture("src"), args.size("size"), args.int("inter"));
    let axis = |from, to| Vec::from_iter((0..to).map(|i| widened_taps(i, from, to, inter)));
    let (columns, rows) = (axis(src.size.width, size.width), axis(src.size.height, size.height));
    // Only 8U is rounded between the passes, and its halves go up.
    let (between, up) = if src.depth() == Depth::U8 { (Depth::U8, 1e-9) } else { (Depth::F64, 0.0) };
    let narrowed =
        Picture::from_fn(Size::new(size.width, src.size.height), between.channels(src.channels()), |x, y, c| {
            up + columns[x as usize].iter().map(|&(k, weight)| weight * src.at(k, y)[c]).sum::<f64>()
        });
    let dst = Picture::from_fn(size, src.pixel, |x, y, c| {
        up + rows[y as usize].iter().map(|&(k, weight)| weight * narrowed.at(x, k)[c]).sum::<f64>()
    });
    // As in `reference`, a float position may be one unit in the last place off.
    let slip = 1000.0 * f64::from(f32::EPSILON) * f64::from(src.size.width.max(src.size.height));
    (args! { dst: dst }, Tolerance::within(if src.depth().is_float() { 1e-3 + slip } else { 1.0 }, 0.0))
}
