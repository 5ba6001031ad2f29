use std::f64::consts::TAU;

use super::{epsilon, float_pixel, largest};
use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, args};

const INVERSE: i32 = 1;
const SCALE: i32 = 2;
const ROWS: i32 = 4;
const COMPLEX_OUTPUT: i32 = 16;
const REAL_OUTPUT: i32 = 32;

type Complex = [f64; 2];

fn times([a, b]: Complex, [c, d]: Complex) -> Complex {
    [a * c - b * d, a * d + b * c]
}

/// The transform of every `stride`-th value, split by its length's smallest factor. A prime length is the plain sum.
fn transform(values: &[Complex], stride: usize, roots: &[Complex]) -> Vec<Complex> {
    let length = roots.len() / stride;
    let Some(factor) = (2..=length).find(|&factor| length.is_multiple_of(factor)) else { return vec![values[0]] };
    let mut sums = vec![[0.0; 2]; length];
    for first in 0..factor {
        let part = transform(&values[first * stride..], stride * factor, roots);
        for (k, sum) in sums.iter_mut().enumerate() {
            let term = times(part[k % part.len()], roots[first * k % length * stride]);
            *sum = [sum[0] + term[0], sum[1] + term[1]];
        }
    }
    sums
}

/// Complex numbers in row order, whose rows may be separate signals or spectra.
struct Plane {
    size: Size,
    by_rows: bool,
    values: Vec<Complex>,
}

impl Plane {
    fn new(size: Size, by_rows: bool, value: impl Fn(i32, i32) -> Complex) -> Self {
        let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Self { size, by_rows, values: places.map(|(x, y)| value(x, y)).collect() }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.size.width as usize + x as usize
    }

    /// The place whose value is the conjugate of this one's, in the spectrum of real data.
    fn opposite(&self, x: i32, y: i32) -> (i32, i32) {
        ((-x).rem_euclid(self.size.width), if self.by_rows { y } else { (-y).rem_euclid(self.size.height) })
    }

    /// A picture that is real or complex, and whole or a half spectrum.
    fn of(picture: &Picture, size: Size, by_rows: bool) -> Self {
        let frame = Self { size, by_rows, values: Vec::new() };
        Self::new(size, by_rows, |x, y| {
            let is_held = x < picture.size.width && y < picture.size.height;
            let ((x, y), sign) = if is_held { ((x, y), 1.0) } else { (frame.opposite(x, y), -1.0) };
            [picture.at(x, y)[0], picture.at(x, y).get(1).map_or(0.0, |part| sign * part)]
        })
    }

    /// The frequency, and the part of its value, that CCS keeps at a place.
    fn packed_at(&self, x: i32, y: i32) -> (i32, i32, usize) {
        let split = |place: i32| ((place + 1) / 2, usize::from(place > 0 && place % 2 == 0));
        let ((u, across), (v, down)) = (split(x), split(y));
        if !self.by_rows && (u == 0 || 2 * u == self.size.width) { (u, v, down) } else { (u, y, across) }
    }

    fn unpacked(picture: &Picture, by_rows: bool) -> Self {
        let mut plane = Self::new(picture.size, by_rows, |_, _| [0.0; 2]);
        for (index, &value) in (0..).zip(&picture.data) {
            let (u, v, part) = plane.packed_at(index % picture.size.width, index / picture.size.width);
            for ((x, y), sign) in [(plane.opposite(u, v), [1.0, -1.0][part]), ((u, v), 1.0)] {
                let index = plane.index(x, y);
                plane.values[index][part] = sign * value;
            }
        }
        plane
    }

    fn packed(&self, depth: Depth) -> Picture {
        Picture::from_fn(self.size, depth.channels(1), |x, y, _| {
            let (u, v, part) = self.packed_at(x, y);
            self.values[self.index(u, v)][part]
        })
    }

    fn picture(&self, size: Size, depth: Depth, channels: usize) -> Picture {
        Picture::from_fn(size, depth.channels(channels), |x, y, part| self.values[self.index(x, y)][part])
    }

    fn half(&self) -> Size {
        let Size { width, height } = self.size;
        if width == 1 && !self.by_rows { Size::new(1, height / 2 + 1) } else { Size::new(width / 2 + 1, height) }
    }

    fn transposed(self) -> Self {
        Self::new(Size::new(self.size.height, self.size.width), self.by_rows, |x, y| self.values[self.index(y, x)])
    }

    fn along_rows(self, sign: f64) -> Self {
        let angles = (0..self.size.width).map(|k| sign * TAU * f64::from(k) / f64::from(self.size.width));
        let roots: Vec<Complex> = angles.map(|angle| [angle.cos(), angle.sin()]).collect();
        Self { values: self.values.chunks(roots.len()).flat_map(|row| transform(row, 1, &roots)).collect(), ..self }
    }

    fn transformed(self, inverse: bool) -> Self {
        let sign = if inverse { 1.0 } else { -1.0 };
        let rows = self.along_rows(sign);
        if rows.by_rows { rows } else { rows.transposed().along_rows(sign).transposed() }
    }
}

pub fn sample_dft(s: &mut Sampler) -> Args {
    let (depth, size) = (s.pick(&[Depth::F32, Depth::F32, Depth::F32, Depth::F64]), s.size());
    // The reference is quadratic in a prime length.
    let size = Size::new(if size.width == 4099 { 2520 } else { size.width }, size.height);
    let flags = s.int(0..=7);
    let (real, complex) = (s.picture(size, depth.channels(1)), s.picture(size, depth.channels(2)));
    let spectrum = || Plane::of(&real, size, flags & ROWS != 0).transformed(false);
    let (src, more) = match s.int(0..=7) {
        0 => (real, 0),
        1 => (real, COMPLEX_OUTPUT),
        2 => (real, REAL_OUTPUT),
        3 | 4 => (spectrum().picture(spectrum().half(), depth, 2), REAL_OUTPUT),
        5 => (spectrum().picture(size, depth, 2), REAL_OUTPUT | INVERSE),
        _ => (complex, 0),
    };
    args! { src: src, size: size, flags: flags | more }
}

pub fn dft(args: &Args) -> (Args, Tolerance) {
    let (src, size, depth) = (args.picture("src"), args.size("size"), args.picture("src").depth());
    let has = |flag| args.int("flags") & flag != 0;
    let is_real = src.channels() == 1;
    let inverse = if is_real { has(REAL_OUTPUT) && has(INVERSE) } else { has(REAL_OUTPUT) || has(INVERSE) };
    let given = if is_real && inverse { Plane::unpacked(src, has(ROWS)) } else { Plane::of(src, size, has(ROWS)) };
    let mut result = given.transformed(inverse);
    let points = if has(ROWS) { size.width.into() } else { size.area() as f64 };
    if has(SCALE) {
        result.values.iter_mut().flatten().for_each(|part| *part /= points);
    }
    let dst = match (has(REAL_OUTPUT), inverse) {
        (true, true) => result.picture(size, depth, 1),
        (true, false) => result.packed(depth),
        _ => result.picture(if is_real && !has(COMPLEX_OUTPUT) { result.half() } else { size }, depth, 2),
    };
    // An FFT's error grows with its depth and the typical result, and a peak's rounding leaks into other frequencies.
    let parts = || result.values.iter().flatten().copied();
    let typical = (parts().map(|part| part * part).sum::<f64>() / size.area() as f64).sqrt();
    let error = 2.0 * (points.log2() + 2.0) * typical + 4.0 * largest(parts());
    (args! { dst: dst }, Tolerance::within(error * epsilon(depth), 0.0))
}

pub fn sample_product(s: &mut Sampler) -> Args {
    let (pixel, size) = (float_pixel(s), s.size());
    args! { a: s.picture(size, pixel), b: s.picture(size, pixel), flags: ROWS * s.int(0..=1), conj: s.data.bool() }
}

pub fn product(args: &Args) -> (Args, Tolerance) {
    let (like, by_rows, scale) = (args.picture("a"), args.int("flags") & ROWS != 0, args.number_or("scale", 1.0));
    let is_packed = like.channels() == 1;
    let [a, b] = ["a", "b"].map(|name| args.picture(name)).map(|given| match is_packed {
        true => Plane::unpacked(given, by_rows),
        false => Plane::of(given, like.size, by_rows),
    });
    let sign = if args.int("conj") != 0 { -1.0 } else { 1.0 };
    let values = a.values.iter().zip(&b.values).map(|(&a, b)| times(a, [scale * b[0], scale * sign * b[1]])).collect();
    let result = Plane { values, ..a };
    let dst = if is_packed { result.packed(like.depth()) } else { result.picture(like.size, like.depth(), 2) };
    let bound = scale.abs() * largest(args.numbers("a")) * largest(args.numbers("b"));
    (args! { dst: dst }, Tolerance::within(3.0 * epsilon(like.depth()) * bound, 0.0))
}
