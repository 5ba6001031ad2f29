//! The launch of a weighted sum over a window that fits a work-item's registers.

use super::fusable::Sum;
use super::matrix::{Matrix, reach_of};
use super::sums_of_bytes::ByteWeights;
use super::window::{Fold, Pass, Tap, is_moderate};
use crate::backend::GROUP_SIZE;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::Grid;
use crate::plan::kernels::filter::small::{self, Form};
use crate::plan::kernels::filter::tile;
use crate::types::{Depth, Point};

/// The longest side of a small window.
const MAX_SIDE: usize = 9;
/// The most pixels of one that is not separable.
const MAX_AREA: usize = 49;
/// The bytes of a work-item's results, or of its part of the source if that is more.
const ITEM_BYTES: usize = 64;

/// A centred window, with its weights as the kernel takes them.
pub struct SmallWindow {
    form: Form,
    width: usize,
    across: Vec<f64>,
    down: Vec<f64>,
}

/// There are too few registers for doubles.
fn has_registers(pass: Pass) -> bool {
    pass.work == Depth::F32
}

impl SmallWindow {
    /// Nothing unless the kernel can take these weights.
    pub(super) fn separable(pass: Pass, [across, down]: [&[f64]; 2], anchor: Point) -> Option<Self> {
        let is_centred = across.len() == 2 * anchor.x as usize + 1 && down.len() == 2 * anchor.y as usize + 1;
        let fits = is_centred && across.len().max(down.len()) <= MAX_SIDE;
        let window = || Self { form: Form::Separable, width: across.len(), across: across.into(), down: down.into() };
        (fits && has_registers(pass)).then(window)
    }

    /// The centred rectangle around the taps, if the kernel can take it.
    pub(super) fn of_taps(pass: Pass, taps: &[Tap], source: Depth) -> Option<Self> {
        let [left, top, right, bottom] = reach_of(taps);
        let (x, y) = (left.max(right), top.max(bottom));
        let [width, height] = [x, y].map(|reach| 2 * reach as usize + 1);
        let fits = width.max(height) <= MAX_SIDE && width * height <= MAX_AREA && has_registers(pass);
        let matrix = fits.then(|| Matrix::new(taps, [x, y, x, y]))?;
        let form = if matrix.must_skip_zeros(source) { Form::MatrixWithGaps } else { Form::Matrix };
        Some(Self { form, width, across: matrix.weights, down: vec![1.0; height] })
    }
}

impl Pass {
    /// Sums over a small window.
    pub(super) fn small(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, window: &SmallWindow) -> Result<()> {
        let SmallWindow { form, width, ref across, ref down } = *window;
        let bytes = src.depth().bytes().max(dst.depth().bytes());
        let run = (16 / bytes).min(8);
        let rows = ITEM_BYTES / bytes / run;

        // Other devices may flush subnormal floats, or be slow with them.
        let subnormal = call.device().description().ptx_architecture > 0
            && matches!(src.depth(), Depth::U8 | Depth::U16)
            && [&across[..], down, &[self.scale]].into_iter().all(is_moderate);
        // Subnormal elements are 2^149 times too small. A fixed sum leaves them so, and counts in whole numbers.
        let gains = match (subnormal, self.fold) {
            (false, _) => [0, 0, 0],
            (true, Fold::Sum) => [100, 0, 49],
            (true, Fold::FixedSum) => [8, 8, 0],
        }
        .map(|power| 2f64.powi(power));
        let times = |weights: &[f64], gain: f64| Vec::from_iter(weights.iter().map(|weight| weight * gain));
        let (edges, outside) = self.tile_border();
        let weights = small::Weights {
            across: &times(across, gains[0]),
            down: &times(down, gains[1]),
            scale: self.scale * gains[2],
        };
        let kernel = small::Kernel {
            width,
            height: down.len(),
            form,
            across: across.len(),
            run,
            rows,
            subnormal,
            grid: Grid::tiles(
                (src.cols() * src.channels()).div_ceil(32 * run),
                src.rows().div_ceil(GROUP_SIZE / 32 * rows),
            ),
            src,
            dst,
            weights,
            edges,
            outside,
            tile_macros: tile::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit_filter(kernel.launch(), dst, || {
            let (is_separable, skips_zeros) = (form == Form::Separable, form == Form::MatrixWithGaps);
            let fusable = match self.fold {
                Fold::Sum => {
                    let small::Weights { across, down, scale } = weights;
                    let sum = Sum { width, is_separable, skips_zeros, subnormal, across, down, scale };
                    sum.of(src.into(), self.border, dst.pixel)
                }
                Fold::FixedSum => {
                    let anchor = Point { x: width as i32 / 2, y: down.len() as i32 / 2 };
                    self.of_bytes(src, &ByteWeights::new(self.fold, [across, down])?, anchor)
                }
            };
            Some((fusable?, 1.2))
        })
    }
}
