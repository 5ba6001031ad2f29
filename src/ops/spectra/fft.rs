//! gpucv's own FFT along one axis of a complex image: Stockham passes, inside Bluestein's algorithm where the length
//! has a large prime factor.

use std::f64::consts::TAU;

use crate::backend::GROUP_SIZE;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::spectra::chirp::{self, APPLY_FILTER, MAKE_FILTER, MODULATE};
use crate::plan::kernels::spectra::complex::{self, FINE_ROOTS};
use crate::plan::kernels::spectra::fft;
use crate::types::{PixelType, Size, lists};

/// The primes that a pass has butterflies for.
const PRIMES: [usize; 4] = [7, 5, 3, 2];
/// The size of one tile. Two tiles must fit in local memory.
const TILE_BYTES: usize = 16 << 10;
/// A lane here is one of the short transforms in a tile.
/// Where its points are strided, a tile needs this many lanes for its accesses to use whole memory sectors.
const FEWEST_LANES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    fn length(self, image: &GpuMat) -> usize {
        if self == Self::Vertical { image.rows() } else { image.cols() }
    }

    fn resized(self, size: Size, length: usize) -> Size {
        if self == Self::Vertical {
            Size::new(size.width, length as i32)
        } else {
            Size::new(length as i32, size.height)
        }
    }
}

/// What a kernel does to the numbers that it reads and writes.
#[derive(Clone, Copy)]
struct Ends {
    conjugate_input: bool,
    conjugate_output: bool,
    scale: f64,
}

impl Ends {
    const PLAIN: Self = Self::of(false, 1.0);

    const fn of(inverse: bool, scale: f64) -> Self {
        Self { conjugate_input: inverse, conjugate_output: inverse, scale }
    }

    /// The share of one kernel in a sequence: only the first changes the input, and only the last the output.
    fn part(self, is_first: bool, is_last: bool) -> Self {
        Self { conjugate_input: self.conjugate_input && is_first, ..if is_last { self } else { Self::PLAIN } }
    }

    fn for_kernel(self) -> complex::Ends {
        let sign = |conjugates| if conjugates { -1.0 } else { 1.0 };
        let scale_y = self.scale * sign(self.conjugate_output);
        complex::Ends { sign: sign(self.conjugate_input), scale_x: self.scale, scale_y }
    }
}

/// The prime factors, largest first, of a length that has none but [`PRIMES`].
fn small_factors(mut length: usize) -> Option<Vec<usize>> {
    let mut factors = Vec::new();
    for prime in PRIMES {
        while length.is_multiple_of(prime) {
            factors.push(prime);
            length /= prime;
        }
    }
    (length == 1).then_some(factors)
}

/// The points of each pass: as few passes of at most `most` points as will do, and of about equal size.
fn passes(factors: &[usize], most: usize) -> Vec<usize> {
    let shared_among = |count| {
        let mut points = vec![1; count];
        for factor in factors {
            points.sort_unstable();
            points[0] *= factor;
        }
        points
    };
    (1..).map(shared_among).find(|points| points.iter().all(|&each| each <= most)).unwrap_or_default()
}

/// The table of powers of exp(-2πi / `order`) that the kernels' `root_power` reads.
pub fn roots(call: &Call<'_>, order: usize, pixel: PixelType) -> Result<GpuMat> {
    call.table(&("roots of unity", order, pixel), || {
        let powers = (0..order.min(FINE_ROOTS)).chain((0..order).step_by(FINE_ROOTS));
        let parts = powers.flat_map(|power| {
            // Multiples of a quarter turn are exact, so that a constant signal's spectrum has exact zeros.
            let (sine, cosine) = (TAU * (4 * power % order) as f64 / (4 * order) as f64).sin_cos();
            [[cosine, -sine], [-sine, -cosine], [-cosine, sine], [sine, cosine]][4 * power / order]
        });
        let bytes = lists::collect(parts.flat_map(|part| pixel.depth.encode(part)))?;
        Mat::from_bytes(Size::new((bytes.len() / pixel.bytes()) as i32, 1), pixel, &bytes)
    })
}

/// Transforms each line of `src` into `dst`, which does not overlap it.
pub fn transform(call: &mut Call<'_>, axis: Axis, inverse: bool, scale: f64, src: &GpuMat, dst: &GpuMat) -> Result<()> {
    let length = axis.length(src);
    let Some(factors) = small_factors(length) else { return bluestein(call, axis, Ends::of(inverse, scale), src, dst) };
    let tile = TILE_BYTES / src.pixel.bytes();
    let fewest_lanes = if axis == Axis::Vertical { src.cols().min(FEWEST_LANES) } else { 1 };
    let passes = if length * fewest_lanes <= tile { vec![length] } else { passes(&factors, tile / FEWEST_LANES) };
    let (line_roots, mut from, mut done) = (roots(call, length, src.pixel)?, src.clone(), 1);
    for points in passes {
        let (per_line, lane_count) = (length / points, src.size.area() / points);
        let (lanes_log2, left) = ((tile / points).min(GROUP_SIZE).ilog2() as usize, per_line / done);
        let to = if left == 1 { dst.clone() } else { call.temporary(src.size, src.pixel)? };
        let kernel = fft::Kernel {
            tile,
            groups: lane_count.div_ceil(1 << lanes_log2),
            src: &from,
            dst: &to,
            lane_roots: &roots(call, points, src.pixel)?,
            line_roots: &line_roots,
            pass: fft::Pass {
                points: points as u32,
                lanes_log2: lanes_log2 as u32,
                lane_count: lane_count as u32,
                vertical: (axis == Axis::Vertical).into(),
                per_line: per_line as u32,
                done: done as u32,
                left: left as u32,
            },
            ends: Ends::of(inverse, scale).part(done == 1, left == 1).for_kernel(),
            complex_macros: complex::Macros { t: src.depth() },
        };
        call.submit(kernel.launch())?;
        (from, done) = (to, done * points);
    }
    Ok(())
}

fn bluestein(call: &mut Call<'_>, axis: Axis, ends: Ends, src: &GpuMat, dst: &GpuMat) -> Result<()> {
    let (length, pixel) = (axis.length(src), src.pixel);
    // The padded length is 2^k times 1, 3, 5 or 7, so that at most a quarter of it is wasted.
    let padded = [1, 3, 5, 7].map(|odd| odd * (2 * length - 1).div_ceil(odd).next_power_of_two());
    let padded = padded.into_iter().fold(usize::MAX, usize::min);
    let chirp = roots(call, 2 * length, pixel)?;
    let multiply = |mode: usize, axis, ends: Ends, [src, factors, dst]: [&GpuMat; 3]| {
        let chirp =
            chirp::Chirp { mode: mode as u32, length: length as u32, vertical: (axis == Axis::Vertical).into() };
        let (grid, complex_macros) = (Grid::row_items(dst.cols(), dst.rows()), complex::Macros { t: pixel.depth });
        chirp::Kernel { grid, src, dst, factors, chirp, ends: ends.for_kernel(), complex_macros }.launch()
    };

    let line = Size::new(padded as i32, 1);
    let (filter, response) = (call.temporary(line, pixel)?, call.temporary(line, pixel)?);
    call.submit(multiply(MAKE_FILTER, Axis::Horizontal, Ends::of(true, 1.0), [&chirp, &chirp, &filter]))?;
    transform(call, Axis::Horizontal, false, 1.0 / padded as f64, &filter, &response)?;

    let size = axis.resized(src.size, padded);
    let (signal, spectrum) = (call.temporary(size, pixel)?, call.temporary(size, pixel)?);
    call.submit(multiply(MODULATE, axis, ends.part(true, false), [src, &chirp, &signal]))?;
    transform(call, axis, false, 1.0, &signal, &spectrum)?;
    call.submit(multiply(APPLY_FILTER, axis, Ends::PLAIN, [&spectrum, &response, &signal]))?;
    transform(call, axis, true, 1.0, &signal, &spectrum)?;
    call.submit(multiply(MODULATE, axis, ends.part(false, true), [&spectrum, &chirp, dst]))
}
