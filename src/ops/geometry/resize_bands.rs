//! Area resizing by `resize_bands.cl`: as a tuned kernel, and in two steps for very large boxes.

use super::resize::Resizing;
use super::resize_tuned::scale;
use crate::backend::GROUP_SIZE;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::kernels::geometry::resize_bands::{self, BAND_ELEMENTS, LINES, PART_COLS, PART_ROWS, Parts};
use crate::plan::kernels::geometry::{plain_source, resize_parts};
use crate::plan::{Grid, Launch, Tuned};
use crate::types::{Depth, Size};

/// Boxes with a longer side than this are cut into parts.
const MAX_WHOLE_SIDE: f64 = 48.0;
/// Floats hold the numbers of this many output columns or rows exactly.
const MAX_SIDE: i32 = 1 << 24;
/// The kernel counts a row's elements in 32 bits.
const MAX_ELEMENTS: usize = 1 << 30;

fn is_addressable(src: &GpuMat, size: Size) -> bool {
    size.width.max(size.height) <= MAX_SIDE && src.cols() * src.channels() <= MAX_ELEMENTS
}

/// Whether the boxes are so large that [`in_parts`] should sum them.
pub fn wants_parts(resizing: &Resizing, src: &GpuMat, size: Size) -> bool {
    resizing.scales().iter().any(|&scale| scale > MAX_WHOLE_SIDE) && is_addressable(src, size)
}

fn launch(resizing: &Resizing, src: &GpuMat, dst: &GpuMat, parts: Option<Parts>) -> Launch {
    let is_cut = parts.map_or([false; 2], |parts| [parts.across > 1, parts.down > 1]);
    let width = if is_cut[0] { (PART_COLS + 1) as f64 } else { resizing.scales()[0].min(src.cols() as f64) };
    let rows = if is_cut[1] { PART_ROWS } else { resizing.box_taps()[1] };
    // A band starts up to 3 elements early, and its boxes may end within a pixel at both ends.
    let most_cols = (((BAND_ELEMENTS - 3) / src.channels() - 2) as f64 / width) as usize;
    let across = dst.cols().div_ceil(most_cols);
    let tile_cols = dst.cols().div_ceil(across);
    let most_rows = [5, 3, 2, 2][src.depth().bytes().ilog2() as usize];
    let kernel = resize_bands::Kernel {
        load_rows: rows.div_ceil(rows.div_ceil(most_rows)),
        rows_each: if width < 8.0 { 8 } else { 2 },
        grid: Grid::tiles(across, dst.rows().div_ceil(LINES)),
        src,
        dst,
        scale: scale(resizing),
        tile_cols: tile_cols as i32,
        tile_elements: (((tile_cols as f64 * width).ceil() as usize + 2) * src.channels() + 3) as i32,
        parts,
        plain_source_macros: plain_source::Macros { s0: src.pixel },
    };
    kernel.launch()
}

/// The tuned kernel for boxes of any size that [`wants_parts`] leaves whole.
pub fn tuned(resizing: &Resizing, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    let has_arithmetic = src.depth() != Depth::F64 || src.buffer().device().description().doubles;
    let speedup = if resizing.box_cols().is_some() { 1.6 } else { 10.0 };
    (has_arithmetic && is_addressable(src, dst.size))
        .then(|| Tuned { launch: launch(resizing, src, dst, None), speedup })
}

/// Sums parts of the boxes, which are enough to fill the device, and then adds those up.
pub fn in_parts(call: &mut Call<'_>, resizing: &Resizing, src: &GpuMat, dst: &GpuMat) -> Result<()> {
    let [scale_x, scale_y] = resizing.scales();
    let count = |scale: f64, length: i32, side: usize| (scale.min(length.into()) / side as f64).ceil() as i32;
    let (across, down) = (count(scale_x, src.size.width, PART_COLS), count(scale_y, src.size.height, PART_ROWS));
    let real = call.real_depth(&[src.depth()]);
    let size = Size::new(dst.size.width * across, dst.size.height * down);
    let parts = &call.temporary(size, real.channels(src.channels()))?;
    call.submit(launch(resizing, src, parts, Some(Parts { across, down })))?;

    let lanes = (across as usize * down as usize).div_ceil(8).next_power_of_two().min(GROUP_SIZE);
    let grid = Grid::tiles((dst.cols() * dst.channels()).div_ceil(GROUP_SIZE / lanes), dst.rows());
    let kernel = resize_parts::Kernel {
        grid,
        parts,
        dst,
        scale: scale(resizing),
        src_cols: src.size.width,
        src_rows: src.size.height,
        across,
        down,
        lanes_log2: lanes.ilog2() as i32,
        plain_source_macros: plain_source::Macros { s0: src.pixel },
    };
    call.submit(kernel.launch())
}
