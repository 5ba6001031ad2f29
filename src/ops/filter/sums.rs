//! The launches of weighted sums over windows that are too large for a work-item's registers.

use std::iter::repeat;

use super::matrix::Matrix;
use super::window::{Border, Fold, Pass, is_plain};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::filter::{column, dense, separable, separable_medium, transposing};
use crate::types::{BorderType, Depth, Point, Size};

/// The widths, in elements, that a tile of `separable.cl` may have in local memory. With each is the most
/// of it that may be halo.
const SPANS: [(usize, usize); 2] = [(256, 32), (504, 200)];

/// The span for windows of this width, unless they need two launches.
pub fn span_for(width: usize, channels: usize) -> Option<usize> {
    SPANS.into_iter().find(|&(_, most)| (width - 1) * channels <= most).map(|(span, _)| span)
}

/// Whether [`Pass::separable_medium`] can take a window of these sides.
pub fn fits_medium(work: Depth, [width, height]: [usize; 2]) -> bool {
    work == Depth::F32 && width.max(height) <= separable_medium::MOST_TAPS
}

impl Pass {
    /// How many sums a work-item makes at once.
    fn run(self) -> usize {
        column::RUN_BYTES / self.work.bytes()
    }

    /// An image with a line of weights in each row.
    fn weight_table(self, call: &Call<'_>, lines: &[&[f64]]) -> Result<GpuMat> {
        let length = lines.iter().map(|line| line.len()).max().unwrap_or(1).next_multiple_of(self.run());
        let mut weights = vec![0.0; length * lines.len()];
        for (row, line) in weights.chunks_exact_mut(length).zip(lines) {
            row[..line.len()].copy_from_slice(line);
        }
        let key = ("filter weights", self.work, length, bytemuck::cast_slice::<f64, u8>(&weights));
        call.table(&key, || {
            let encoded = |weight: &f64| self.work.encode(*weight).into_iter().take(self.work.bytes());
            let bytes: Vec<u8> = weights.iter().flat_map(encoded).collect();
            Mat::from_bytes(Size::new(length as i32, lines.len() as i32), self.work.channels(1), &bytes)
        })
    }

    pub(super) fn window(self, width: usize, height: usize, anchor: Point) -> column::Window {
        let (width, height) = (width as i32, height as i32);
        column::Window { width, height, left: anchor.x, top: anchor.y, row_border: self.border.row as i32 }
    }

    pub(super) fn cycle(self, src: &GpuMat) -> column::Cycle {
        let (rows, plain) = (src.rows() as u32, column::Cycle { turn: u32::MAX, ..Default::default() });
        match self.border.column {
            BorderType::Constant => column::Cycle { constant_mask: u32::MAX, ..plain },
            BorderType::Replicate => plain,
            BorderType::Wrap => column::Cycle { period: rows, ..plain },
            rule => {
                let skipped = u32::from(rule == BorderType::Reflect101 && rows > 1);
                column::Cycle { period: 2 * (rows - skipped), turn: rows - 1, mirror: 2 * rows - 1 - skipped, ..plain }
            }
        }
    }

    pub(super) fn outside(self) -> column::Outside {
        let [first, second, third, fourth] = self.border.value.values;
        column::Outside { first, second, third, fourth }
    }

    /// Sums over a window with any weights.
    pub(super) fn dense(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, matrix: &Matrix) -> Result<()> {
        // The parts of a row have an odd number of taps, which halves the number of kernels.
        let taps = matrix.width.div_ceil(matrix.width.div_ceil(dense::MOST_TAPS)) | 1;
        let is_padded = !matrix.width.is_multiple_of(taps);
        let padded = taps.next_multiple_of(16 / self.work.bytes());
        let pad = |part: &[f64]| Vec::from_iter(part.iter().copied().chain(repeat(0.0)).take(padded));
        let rows = matrix.weights.chunks_exact(matrix.width).map(|row| Vec::from_iter(row.chunks(taps).flat_map(pad)));
        let rows = Vec::from_iter(rows);
        let weights = self.weight_table(call, &Vec::from_iter(rows.iter().map(Vec::as_slice)))?;
        let tiles = src.cols().div_ceil(dense::TILE_RUNS * self.run());
        let kernel = dense::Kernel {
            taps,
            skips_zeros: matrix.must_skip_zeros(src.depth()) || is_padded && src.depth().is_float(),
            grid: Grid::tiles(tiles * src.channels(), src.rows().div_ceil(dense::TILE_ROWS)),
            src,
            dst,
            weights: &weights,
            window: self.window(matrix.width, matrix.height, matrix.anchor),
            cycle: self.cycle(src),
            outside: self.outside(),
            scale: self.scale,
            column_macros: column::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch().taking(matrix.width * matrix.height, dst))
    }

    /// Sums over a separable window whose width has a span.
    pub(super) fn separable_large(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        [across, down]: [&[f64]; 2],
        anchor: Point,
    ) -> Result<()> {
        let span = span_for(across.len(), src.channels()).expect("the caller has checked the width");
        let overlap = (across.len() - 1) * src.channels();
        let widest = (span - overlap) / src.channels() / self.run() * self.run();
        let tiles = src.cols().div_ceil(widest);
        let kernel = separable::Kernel {
            span,
            grid: Grid::tiles(tiles, src.rows().div_ceil(self.run())),
            src,
            dst,
            weights: &self.weight_table(call, &[across, down])?,
            window: self.window(across.len(), down.len(), anchor),
            cycle: self.cycle(src),
            outside: self.outside(),
            scale: self.scale,
            tile_width: src.cols().div_ceil(tiles).next_multiple_of(self.run()) as i32,
            column_macros: column::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch().taking(across.len() + down.len(), dst))
    }

    /// Sums over a separable window with unrolled loops.
    pub(super) fn separable_medium(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        lines @ [across, down]: [&[f64]; 2],
        anchor: Point,
    ) -> Result<()> {
        use separable_medium::{ROW_RUN, SLACK};
        let padded = lines.map(|line| Vec::from_iter(line.iter().copied().chain(repeat(0.0)).take(line.len() | SLACK)));
        // The runs across a tile, and as many rows as local memory then holds.
        let (runs, rows) = [(8, 31), (8, 15), (5, 15), (4, 14)][src.channels() - 1];
        let kernel = separable_medium::Kernel {
            across: padded[0].len(),
            down: padded[1].len(),
            rows,
            runs,
            grid: Grid::tiles(src.cols().div_ceil(runs * ROW_RUN), src.rows().div_ceil(rows)),
            src,
            dst,
            weights: separable_medium::Weights { across: &padded[0], down: &padded[1], scale: self.scale },
            window: self.window(across.len(), down.len(), anchor),
            cycle: self.cycle(src),
            outside: self.outside(),
            column_macros: column::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit_filter(kernel.launch(), dst, || Some((self.down_then_across(src, dst, lines, anchor)?, 1.5)))
    }

    /// Sums over a separable window of any size, through a transposed image.
    pub(super) fn in_two_launches(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        [across, down]: [&[f64]; 2],
        anchor: Point,
    ) -> Result<()> {
        let fits_16_bits = src.depth() == Depth::U8 && is_plain(down) && down.len() * 255 <= u16::MAX.into();
        let depth = if fits_16_bits { Depth::U16 } else { self.work };
        let (size, pixel) = (Size::new(src.size.height, src.size.width), depth.channels(src.channels()));
        // Padding would multiply the memory of very short rows.
        let sums = if size.width < 256 { call.continuous_temporary(size, pixel) } else { call.temporary(size, pixel) }?;
        Self { fold: Fold::Sum, scale: 1.0, ..self }.transposing(call, src, &sums, down, anchor.y)?;
        let (Border { row, column, value }, gain) = (self.border, down.iter().sum::<f64>());
        let border = Border { row: column, column: row, value: value.values.map(|each| each * gain).into() };
        Self { border, ..self }.transposing(call, &sums, dst, across, anchor.x)
    }

    fn transposing(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, line: &[f64], anchor: i32) -> Result<()> {
        let most_blocks = transposing::BLOCK_BYTES / self.work.bytes() - transposing::TILE_RUNS;
        let in_blocks = is_plain(line) && (1..=most_blocks).contains(&(line.len() / self.run()));
        let weights = if in_blocks { None } else { Some(self.weight_table(call, &[line])?) };
        let tile_rows = transposing::TILE_RUNS * self.run();
        let kernel = transposing::Kernel {
            weighted: weights.as_ref(),
            grid: Grid::tiles(src.cols().div_ceil(32 / src.channels()), src.rows().div_ceil(tile_rows)),
            src,
            dst,
            window: self.window(1, line.len(), Point { x: 0, y: anchor }),
            cycle: self.cycle(src),
            outside: self.outside(),
            scale: self.scale,
            column_macros: column::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch().taking(if in_blocks { line.len() / self.run() } else { line.len() }, dst))
    }
}
