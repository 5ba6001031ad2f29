//! The filters, computed plainly.

use super::borders;
use crate::operations::has_doubles;
use crate::{Args, Depth, Picture, Point, Size, Tolerance, args, border_index, saturate};

type Expected = (Args, Tolerance);

pub fn exactly(dst: Picture) -> Expected {
    (args! { dst: dst }, Tolerance::EXACT)
}

pub fn scale(args: &Args) -> f64 {
    args.number_or("scale", 1.0)
}

fn anchor_in(args: &Args, size: Size) -> Point {
    let Point { x, y } = super::anchor(args);
    Point { x: if x < 0 { size.width / 2 } else { x }, y: if y < 0 { size.height / 2 } else { y } }
}

/// The source's elements at any place, under the borders of `args`.
fn extended(args: &Args) -> impl Fn(i32, i32, usize) -> f64 {
    let (src, (row, column)) = (args.picture("src"), borders(args));
    let outside = args.scalar("value").values.map(|value| saturate(src.depth(), value));
    move |x, y, c| {
        let x = border_index(x.into(), src.size.width, row);
        let y = border_index(y.into(), src.size.height, if column < 0 { row } else { column });
        x.zip(y).map_or(outside[c], |(x, y)| src.at(x, y)[c])
    }
}

/// The weighted sums over a separable window, in 64F.
pub fn two_passes(args: &Args, across: &[f64], down: &[f64]) -> Picture {
    let (src, at) = (args.picture("src"), extended(args));
    let anchor = anchor_in(args, Size::new(across.len() as i32, down.len() as i32));
    let (pixel, taller) = (Depth::F64.channels(src.channels()), src.size.height + down.len() as i32 - 1);
    let rows = Picture::from_fn(Size::new(src.size.width, taller), pixel, |x, y, c| {
        (x - anchor.x..).zip(across).map(|(x, weight)| weight * at(x, y - anchor.y, c)).sum()
    });
    Picture::from_fn(src.size, pixel, |x, y, c| (y..).zip(down).map(|(y, weight)| weight * rows.at(x, y)[c]).sum())
}

fn gain(weights: &[f64]) -> f64 {
    weights.iter().map(|weight| weight.abs()).sum()
}

/// Each of the `steps` roundings may lose a last bit of the largest sum that weights of this `gain` can make.
fn finished(args: &Args, sums: &Picture, gain: f64, steps: usize) -> Expected {
    let src = args.picture("src");
    let depth = args.depth_or("depth", src.depth());
    let is_wide = [src.depth(), depth].iter().any(|depth| matches!(depth, Depth::S32 | Depth::F64)) && has_doubles();
    let last_bit = if is_wide { f64::EPSILON } else { f32::EPSILON.into() };
    let largest = src.data.iter().chain(&args.scalar("value").values).fold(0.0, |most, v| v.abs().max(most));
    let error = (steps + 4) as f64 * last_bit * largest * gain * scale(args).abs();
    let tolerance = Tolerance::within(if depth.is_float() { error } else { error.ceil() }, f32::EPSILON.into());
    let rel = if depth == Depth::F32 { tolerance.rel } else { 0.0 };
    (args! { dst: sums.map(depth, |sum| sum * scale(args)) }, Tolerance { rel, ..tolerance })
}

fn separated(args: &Args, across: &[f64], down: &[f64]) -> Expected {
    finished(args, &two_passes(args, across, down), gain(across) * gain(down), across.len() + down.len())
}

fn correlated(args: &Args, kernel: &Picture) -> Expected {
    let (src, at, anchor) = (args.picture("src"), extended(args), anchor_in(args, kernel.size));
    let sums = Picture::from_fn(src.size, Depth::F64.channels(src.channels()), |x, y, c| {
        places(kernel.size).map(|(i, j)| kernel.at(i, j)[0] * at(x + i - anchor.x, y + j - anchor.y, c)).sum()
    });
    finished(args, &sums, gain(&kernel.data), kernel.data.len())
}

pub fn places(size: Size) -> impl Iterator<Item = (i32, i32)> + Clone {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

/// For sigmas above 0. The recorded cases have the others.
pub fn gaussian(args: &Args) -> Expected {
    let (from, size, sigma) = (args.picture("src").depth(), args.size("size"), args.number("sigma"));
    let is_fixed = from == Depth::U8 && args.depth_or("depth", from) == Depth::U8;
    let along = |side: i32, sigma: f64| -> Vec<f64> {
        let sigmas = if from == Depth::U8 { 3.0 } else { 4.0 };
        let radius = if side > 0 { side } else { (2.0 * sigmas * sigma + 1.0).round() as i32 } / 2;
        let bell = |i: i32| (-f64::from(i * i) / (2.0 * sigma * sigma)).exp();
        let total: f64 = (-radius..=radius).map(bell).sum();
        let before = |i: i32| ((-radius..i).map(bell).sum::<f64>() / total * 256.0).round() / 256.0;
        let weight = |i| if is_fixed { before(i + 1) - before(i) } else { bell(i) / total };
        (-radius..=radius).map(weight).collect()
    };
    let sigma2 = Some(args.number_or("sigma2", 0.0)).filter(|given| *given > 0.0).unwrap_or(sigma);
    let (across, down) = (along(size.width, sigma), along(size.height, sigma2));
    if is_fixed {
        exactly(two_passes(args, &across, &down).map(from, f64::round))
    } else {
        separated(args, &across, &down)
    }
}

pub fn box_sum(args: &Args, is_mean: bool) -> Expected {
    let size = args.size("size");
    let line = |side: i32| vec![if is_mean { 1.0 / f64::from(side) } else { 1.0 }; side as usize];
    separated(args, &line(size.width), &line(size.height))
}

/// The coefficients of (z + 1)^(side - 1 - order) (z - 1)^order.
pub fn sobel(side: i32, order: i32) -> Vec<f64> {
    let choose = |n: i32, k: i32| (0..k).map(|i| f64::from(n - i) / f64::from(i + 1)).product::<f64>().round();
    let term = |power: i32, k: i32| choose(order, k) * (-1f64).powi(order - k) * choose(side - 1 - order, power - k);
    (0..side).map(|power| (0..=power).map(|k| term(power, k)).sum()).collect()
}

pub fn derivative(args: &Args) -> Expected {
    let (ksize, is_normed) = (args.int_or("ksize", -1), args.int_or("normalize", 0) != 0);
    let [across, down] = [args.int("dx"), args.int("dy")].map(|order| -> Vec<f64> {
        let side = if order > 0 { ksize.max(3) } else { ksize };
        let (weights, gain) = match (ksize, order) {
            (-1, 0) => (vec![3.0, 10.0, 3.0], 32.0),
            (-1, _) => (vec![-1.0, 0.0, 1.0], 1.0),
            _ => (sobel(side, order), 2f64.powi(side - 1 - order)),
        };
        weights.iter().map(|weight| if is_normed { weight / gain } else { *weight }).collect()
    });
    separated(args, &across, &down)
}

pub fn laplacian(args: &Args) -> Expected {
    let ksize = args.int("ksize");
    let (curve, smooth) = (sobel(ksize.max(3), 2), sobel(ksize, 0));
    let (xx, yy) = (two_passes(args, &curve, &smooth), two_passes(args, &smooth, &curve));
    let sums = Picture::new(xx.size, xx.pixel, xx.data.iter().zip(&yy.data).map(|(xx, yy)| xx + yy));
    finished(args, &sums, 2.0 * gain(&curve) * gain(&smooth), curve.len().pow(2))
}

pub fn linear(args: &Args) -> Expected {
    correlated(args, args.picture("kernel"))
}

pub fn separable(args: &Args) -> Expected {
    separated(args, &args.numbers("row_kernel"), &args.numbers("column_kernel"))
}

pub fn box_extreme(args: &Args, pick: fn(f64, f64) -> f64) -> Expected {
    let (src, at, size) = (args.picture("src"), extended(args), args.size("size"));
    let anchor = anchor_in(args, size);
    let rows = Picture::from_fn(Size::new(src.size.width, src.size.height + size.height - 1), src.pixel, |x, y, c| {
        (0..size.width).map(|i| at(x + i - anchor.x, y - anchor.y, c)).fold(f64::NAN, pick)
    });
    exactly(Picture::from_fn(src.size, src.pixel, |x, y, c| {
        (0..size.height).map(|j| rows.at(x, y + j)[c]).fold(f64::NAN, pick)
    }))
}

pub fn morphology(args: &Args) -> Expected {
    let (src, kernel, op) = (args.picture("src"), args.picture("kernel"), args.int("op"));
    let anchor = anchor_in(args, kernel.size);
    let largest = if src.depth() == Depth::F32 { f32::MAX.into() } else { f64::MAX };
    // `sign` is 1 for an erosion and -1 for a dilation.
    let repeated = |image: &Picture, sign: f64| {
        let counts =
            |&(i, j): &(i32, i32)| if op == 7 { kernel.at(i, j)[0] == sign } else { kernel.at(i, j)[0] != 0.0 };
        (0..args.int_or("iterations", 1)).fold(image.clone(), |image, _| {
            Picture::from_fn(src.size, src.pixel, |x, y, c| {
                let under =
                    |(i, j): (i32, i32)| image.bordered((x + i - anchor.x).into(), (y + j - anchor.y).into(), 0);
                let pixels = places(kernel.size).filter(counts).filter_map(under);
                sign * pixels.map(|pixel| sign * pixel[c]).fold(largest, f64::min)
            })
        })
    };
    let (erode, dilate) = (|image: &Picture| repeated(image, 1.0), |image: &Picture| repeated(image, -1.0));
    let less = |a: &Picture, b: &Picture| {
        let difference = |(&a, &b): (&f64, &f64)| if op == 7 { f64::from(a as u8 & !(b as u8)) } else { a - b };
        Picture::new(src.size, src.pixel, a.data.iter().zip(&b.data).map(difference))
    };
    exactly(match op {
        0 => erode(src),
        1 => dilate(src),
        2 => dilate(&erode(src)),
        3 => erode(&dilate(src)),
        4 => less(&dilate(src), &erode(src)),
        5 => less(src, &dilate(&erode(src))),
        6 => less(&erode(&dilate(src)), src),
        _ => less(&erode(src), &dilate(src)),
    })
}

pub fn median(args: &Args) -> Expected {
    let (src, side) = (args.picture("src"), args.int("ksize"));
    exactly(Picture::from_fn(src.size, src.pixel, |x, y, c| {
        let under = |(i, j): (i32, i32)| src.bordered((x + i - side / 2).into(), (y + j - side / 2).into(), 1);
        let mut window: Vec<f64> = places(Size::new(side, side)).filter_map(under).map(|pixel| pixel[c]).collect();
        window.sort_by(f64::total_cmp);
        window[window.len() / 2]
    }))
}

pub fn structuring_element(args: &Args) -> Expected {
    let (size, shape) = (args.size("size"), args.int("shape"));
    let (anchor, a, b) = (anchor_in(args, size), size.width / 2, size.height / 2);
    exactly(Picture::from_fn(size, Depth::U8.channels(1), |x, y, _| {
        // A pixel is in the ellipse if the middle of its side that faces the upright axis is.
        let near_side = (2 * (x - a).abs() - 1).max(0);
        let in_ellipse = near_side == 0 || (near_side * b).pow(2) < 4 * a * a * (b * b - (y - b).pow(2));
        f64::from([true, x == anchor.x || y == anchor.y, in_ellipse][shape as usize])
    }))
}
