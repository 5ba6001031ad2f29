//! Means and standard deviations.

use super::fold::{Fold, Term};
use super::sums::scalar;
use super::template::Totals;
use super::walk::Inputs;
use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::Grid;
use crate::plan::kernels::reduction::{mean_deviation, window_deviation};
use crate::types::{Depth, Rect, Scalar, Size};

/// A row of each channel's sum, and a row of its sum of squares.
fn sums_and_squares(depth: Depth) -> Totals {
    Totals { with_squares: true, ..Fold { term: Term::Value, ..Fold::sum(Term::Square, depth) }.into() }
}

/// Writes the mean and the deviation to the two 64F pixels of `dst`.
fn submit(call: &mut Call<'_>, inputs: Inputs, dst: &GpuMat) -> Result<()> {
    let totals = &call.continuous_temporary(Size::new(1, 2), dst.pixel)?;
    let selected = inputs.mask.clone().map(|mask| {
        let count = call.temporary(Size::new(1, 1), Depth::F64.channels(1))?;
        Totals::from(Fold::sum(Term::NonZero, Depth::U8)).submit(call, mask.into(), &count).map(|()| count)
    });
    let (selected, Size { width: cols, height: rows }) = (selected.transpose()?, inputs.src.size);
    sums_and_squares(inputs.src.depth()).submit(call, inputs, totals)?;
    let channels = dst.channels() as i32;
    call.submit(
        mean_deviation::Kernel { groups: 1, totals, masked: selected.as_ref(), dst, channels, cols, rows }.launch(),
    )
}

/// Each channel's mean and population deviation. `name` is that of the argument `src`.
pub fn mean_std_dev(name: &'static str, src: &Array, mask: Option<&Array>) -> Result<(Scalar, Scalar)> {
    const INSTEAD: &str = "use the MeanStdDev that takes a stream";
    exec::call_with_halves(None, &[Some(src), mask], |call| {
        let inputs = Inputs::take(call, name, src, mask)?;
        let count = match inputs.mask.clone() {
            Some(mask) => {
                Totals::from(Fold::sum(Term::NonZero, Depth::U8)).read(call, mask.into(), 1, INSTEAD)?[0].max(1.0)
            }
            None => inputs.src.size.area() as f64,
        };
        let channels = inputs.src.channels();
        let totals = sums_and_squares(inputs.src.depth()).read(call, inputs, channels, INSTEAD)?;
        let (sums, squares) = totals.split_at(channels);
        let means = sums.iter().map(|sum| sum / count);
        let variances = means.clone().zip(squares).map(|(mean, squares)| squares / count - mean * mean);
        Ok((scalar(means), scalar(variances.map(|variance| variance.clamp(0.0, f64::INFINITY).sqrt()))))
    })
}

/// Like `mean_std_dev`, but writes the two results to one row of 64F.
pub fn calc_mean_std_dev(
    name: &'static str,
    src: &Array,
    dst: &Array,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let inputs = Inputs::take(call, name, src, mask)?;
        let dst = call.output("dst", dst, Size::new(2, 1), Depth::F64.channels(inputs.src.channels()))?;
        submit(call, inputs, &dst)
    })
}

/// The deviation in `rect` moved to each place, from the integrals of an image and of its squares.
pub fn rect_std_dev(src: &Array, sqr: &Array, dst: &Array, rect: Rect, stream: Option<&Stream>) -> Result<()> {
    require!(rect.width > 0 && rect.height > 0, "rect", "sides of 1 or more", rect);
    exec::call(stream, &[Some(src), Some(sqr), Some(dst)], |call| {
        let (sums, squares) = (&call.input("src", src)?, &call.input("sqr", sqr)?);
        sums.require("src", &[Depth::S32, Depth::F32, Depth::F64], &[1])?;
        squares.require("sqr", &[Depth::F32, Depth::F64], &[1])?;
        squares.require_size("sqr", sums.size)?;
        let dst = &call.output("dst", dst, sums.size, Depth::F32.channels(1))?;
        // Within these bounds an edge is cut to the same place, and adding a pixel's place to it does not overflow.
        let edges = |start: i32, length: i32, side: i32| {
            [0, length].map(|offset| start.saturating_add(offset).clamp(-side, side - 1))
        };
        let ([left, right], [top, bottom]) =
            (edges(rect.x, rect.width, dst.size.width), edges(rect.y, rect.height, dst.size.height));
        let (s, q, grid) = (sums.depth(), squares.depth(), Grid::items(dst.cols(), dst.rows()));
        call.submit(window_deviation::Kernel { s, q, grid, sums, squares, dst, left, top, right, bottom }.launch())
    })
}
