//! Which kernel computes a weighted sum over a window. `docs/architecture.md` has a table of them.

use super::boxes;
use super::matrix::{Matrix, reach_of};
use super::small::SmallWindow;
use super::sums::{fits_medium, span_for};
use super::sums_of_bytes::ByteWeights;
use super::sums_on_tensor_cores::{Slabs, suits_dense};
use super::window::{Pass, Tap, is_plain};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::types::{Depth, Point};

/// From this side of a separable window, tensor cores are faster than sums in registers.
const TENSOR_SIDE: usize = 4;
/// From this many taps, a window that is not separable runs on tensor cores.
const TENSOR_TAPS: usize = 30;
/// Where fewer than one in this many pixels of a window are taps, reading only those is faster.
const SPARSE: usize = 6;

impl Pass {
    /// Sums over a separable window.
    pub(super) fn separable(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        lines: [&[f64]; 2],
        anchor: Point,
    ) -> Result<()> {
        let sides @ [width, height] = lines.map(<[f64]>::len);
        let is_bytes = src.depth() == Depth::U8 && dst.depth() == Depth::U8;
        let bytes = || is_bytes.then(|| ByteWeights::new(self.fold, lines)).flatten();
        if width.max(height) >= TENSOR_SIDE
            && let Some(weights) = bytes()
            && let Some(slabs) = Slabs::new(call, src.channels(), &weights, anchor)
        {
            return self.on_tensor_cores(call, src, dst, (&weights, slabs), anchor);
        }
        if let Some(window) = SmallWindow::separable(self, lines, anchor) {
            return self.small(call, src, dst, &window);
        }
        // From about this many taps, a box's sums by blocks save more time than the second launch costs.
        let is_long_box = width + height > 32 + 12 * src.depth().bytes() && lines.into_iter().all(is_plain);
        if is_long_box && boxes::suits(src, sides) {
            return self.box_of_bytes(call, src, dst, sides, anchor);
        }
        if is_long_box || span_for(width, src.channels()).is_none() {
            self.in_two_launches(call, src, dst, lines, anchor)
        } else if let Some(weights) = bytes() {
            self.separable_bytes(call, src, dst, &weights, anchor)
        } else if fits_medium(self.work, sides) {
            self.separable_medium(call, src, dst, lines, anchor)
        } else {
            self.separable_large(call, src, dst, lines, anchor)
        }
    }

    /// Sums a list of taps.
    pub(super) fn any_taps(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, taps: &[Tap]) -> Result<()> {
        let on_tensor_cores = taps.len() >= TENSOR_TAPS && suits_dense(call, src, dst, taps);
        if !on_tensor_cores && let Some(window) = SmallWindow::of_taps(self, taps, src.depth()) {
            return self.small(call, src, dst, &window);
        }
        let reach @ [left, top, right, bottom] = reach_of(taps);
        if ((left + 1 + right) * (top + 1 + bottom)) as usize > SPARSE * taps.len() {
            return self.listed(call, src, dst, taps);
        }
        let matrix = Matrix::new(taps, reach);
        if matrix.width.min(matrix.height) == 1 && !matrix.must_skip_zeros(src.depth()) {
            let lines = if matrix.height == 1 { [&matrix.weights[..], &[1.0]] } else { [&[1.0], &matrix.weights[..]] };
            self.separable(call, src, dst, lines, matrix.anchor)
        } else if on_tensor_cores {
            self.dense_on_tensor_cores(call, src, dst, &matrix)
        } else {
            self.dense(call, src, dst, &matrix)
        }
    }
}
