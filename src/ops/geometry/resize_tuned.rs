//! The tuned kernels of Resize. Each gives the bits of a gather, or none where it cannot or is not faster.

use super::resize::Resizing;
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::plan::kernels::geometry::area_span::AREA_RUN;
use crate::plan::kernels::geometry::plain_source::{self, Scale};
use crate::plan::kernels::geometry::sampler::{self, Filter};
use crate::plan::kernels::geometry::{resize_box, resize_cells, resize_position, resize_strip};
use crate::plan::{Grid, Tuned};
use crate::types::{BorderType, Depth};

/// Up to this side, rounding to 32F moves a position by less than half of [`POSITION_ROUNDING`], and the edge of a box
/// by less than half of [`EDGE_ROUNDING`].
const MAX_SIDE: i32 = 1 << 19;
const POSITION_ROUNDING: f64 = 0.25;
const EDGE_ROUNDING: f64 = 1e-3;
/// The most output columns in a tile of cells, and the most pixels that one of its loads takes.
const MAX_CELL_COLS: usize = 32;
const MAX_LOAD_PIXELS: usize = 8;

/// The kernels that compute in 32F take these images.
fn suit_floats(src: &GpuMat) -> bool {
    Depth::real_for(&[src.depth()]) == Depth::F32 && src.size.width.max(src.size.height) <= MAX_SIDE
}

fn scale(resizing: &Resizing) -> Scale {
    let [x, y, x_rest, y_rest] = resizing.kernel_scale();
    Scale { x, y, x_rest, y_rest }
}

/// Linear and cubic resizing, unless it shrinks so much that a tile would load pixels that no output needs.
pub fn strips(resizing: &Resizing, filter: Filter, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    use resize_strip::{HELD_BYTES, MAX_ROWS};
    let (window, groups_per_unit, speedup) = match filter {
        Filter::Linear => (2, 9, 1.3),
        Filter::KeysHalf | Filter::KeysThreeQuarters => (4, 4, 2.0),
        _ => return None,
    };
    let [scale_x, scale_y] = resizing.scales();
    if !suit_floats(src) || !suit_floats(dst) || scale_x.max(scale_y) > window as f64 {
        return None;
    }
    let elements = 6usize.div_ceil(src.depth().bytes());
    let across = (dst.cols() * src.channels()).div_ceil(GROUP_SIZE * elements);
    let taps = |pixels: usize, scale: f64| ((pixels - 1) as f64 * scale + POSITION_ROUNDING).ceil() as usize + window;
    // A tile may begin and end within a pixel. The 30 and the 15 are the padding of `held_layout`.
    let pitch = taps(dst.cols().min(GROUP_SIZE * elements / src.channels() + 2), scale_x) * src.pixel.bytes() + 30;
    let most = (1..=MAX_ROWS).take_while(|&rows| taps(rows, scale_y) * pitch + 15 <= HELD_BYTES).last()?;
    // Tall tiles share more, but the device needs enough of them to compute some while it loads others.
    let groups = src.buffer().device().description().compute_units * groups_per_unit;
    let tile_rows = (dst.rows() * across / groups).max(2).min(most);
    let kernel = resize_strip::Kernel {
        elements,
        grid: Grid::tiles(across, dst.rows().div_ceil(tile_rows)),
        src,
        dst,
        scale: scale(resizing),
        tile_rows: tile_rows as i32,
        plain_source_macros: plain_source::Macros { s0: src.pixel },
        sampler_macros: sampler::Macros { filter, border: BorderType::Replicate },
        resize_position_macros: resize_position::Macros { half_pixel: resizing.as_cpu },
    };
    Some(Tuned { launch: kernel.launch(), speedup })
}

/// Area of 8U, over square boxes of whole pixels that all lie in `src`.
pub fn boxes(box_side: usize, ties_up: bool, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    let pixels = if src.channels() == 1 { 8 } else { 4 };
    let grid = Grid::items((dst.cols() + pixels - 1).div_ceil(pixels), dst.rows());
    let kernel = resize_box::Kernel { s0: src.pixel, box_side, pixels, ties_up, grid, src, dst };
    (src.depth() == Depth::U8).then(|| Tuned { launch: kernel.launch(), speedup: 1.3 })
}

/// Area by any scale. `is_large` is whether the gather takes the boxes for large ones.
pub fn cells(resizing: &Resizing, is_large: bool, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    let [scale_x, scale_y] = resizing.scales();
    let columns = (scale_x.ceil() as usize + 1).min(src.cols());
    let runs = columns.div_ceil(AREA_RUN).next_power_of_two();
    // The gather stores wide pixels with fewer instructions.
    let suits_gather = !is_large && src.pixel.bytes() > 8;
    if !suit_floats(src) || runs > GROUP_SIZE || suits_gather {
        return None;
    }
    // The rows of large boxes that are being loaded at once must fit in the cache.
    let lines = if is_large { 2 } else { 4 };
    let taps = |rows: usize| (rows as f64 * scale_y + EDGE_ROUNDING).ceil() as usize + 1;
    let in_one_pass = |width: usize| {
        let fits = |&rows: &usize| taps(rows) * runs * width <= lines * GROUP_SIZE;
        Some((width, (1..=resize_cells::MAX_ROWS).take_while(fits).last()?))
    };
    let widest = dst.cols().next_power_of_two().min(MAX_CELL_COLS);
    let (width, rows) = (0..=widest.ilog2()).rev().find_map(|log2| in_one_pass(1 << log2)).unwrap_or((1, 1));
    let kernel = resize_cells::Kernel {
        load_pixels: columns.div_ceil(columns.div_ceil(MAX_LOAD_PIXELS)),
        lines,
        is_large,
        grid: Grid::tiles(dst.cols().div_ceil(width), dst.rows().div_ceil(rows)),
        src,
        dst,
        scale: scale(resizing),
        shape: resize_cells::Shape {
            width_log2: width.ilog2() as i32,
            rows: rows as i32,
            runs_log2: runs.ilog2() as i32,
        },
        plain_source_macros: plain_source::Macros { s0: src.pixel },
    };
    Some(Tuned { launch: kernel.launch(), speedup: if is_large { 8.0 } else { 1.3 } })
}
