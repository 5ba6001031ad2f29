//! The tuned kernels of Resize. Each gives the bits of a gather, or none where it cannot or is not faster.

use super::mapped_tuned::has_whole_words;
use super::resize::Resizing;
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::plan::kernels::cpu::{self, separable};
use crate::plan::kernels::geometry::plain_source::{self, Scale};
use crate::plan::kernels::geometry::sampler::{self, Filter};
use crate::plan::kernels::geometry::{lane_store, resize_box, resize_direct, resize_position, resize_strip};
use crate::plan::{Grid, Tuned};
use crate::types::{BorderType, Depth};

/// Up to this side, rounding to 32F moves a position by less than half of [`POSITION_ROUNDING`].
const MAX_SIDE: i32 = 1 << 19;
const POSITION_ROUNDING: f64 = 0.25;

/// The kernels that compute in 32F take these images.
fn suit_floats(src: &GpuMat) -> bool {
    Depth::real_for(&[src.depth()]) == Depth::F32 && src.size.width.max(src.size.height) <= MAX_SIDE
}

/// The scale as the tuned kernels take it.
pub fn scale(resizing: &Resizing) -> Scale {
    let [x, y, x_rest, y_rest] = resizing.kernel_scale();
    Scale { x, y, x_rest, y_rest }
}

/// Linear and cubic resizing, unless it shrinks so much that a tile would load pixels that no output needs.
pub fn strips(resizing: &Resizing, filter: Filter, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    use resize_strip::{HELD_BYTES, MAX_ROWS};
    let [scale_x, scale_y] = resizing.scales();
    let enlarges = scale_x * scale_y < 1.0;
    let (window, groups_per_unit, speedup) = match filter {
        Filter::Linear => (2, 9, if enlarges { 3.2 } else { 1.45 }),
        Filter::KeysHalf | Filter::KeysThreeQuarters => (4, 4, if enlarges { 5.4 } else { 2.3 }),
        _ => return None,
    };
    if !suit_floats(src) || !suit_floats(dst) || scale_x.max(scale_y) > window as f64 {
        return None;
    }
    // Runs save stores, but spread a warp's taps over more banks.
    let packs = (dst.offset | dst.step).is_multiple_of(4) && window == 4 && scale_x < 1.0;
    let run = if packs { 4 / src.depth().bytes() } else { 1 };
    let elements = if run > 1 { 4 } else { 6usize.div_ceil(src.depth().bytes()) };
    let across = (dst.cols() * src.channels()).div_ceil(GROUP_SIZE * elements);
    let taps = |pixels: usize, scale: f64| ((pixels - 1) as f64 * scale + POSITION_ROUNDING).ceil() as usize + window;
    // A tile may begin and end within a pixel. The 30 and the 15 are the padding of `held_layout`.
    let pitch = taps(dst.cols().min(GROUP_SIZE * elements / src.channels() + 2), scale_x) * src.pixel.bytes() + 30;
    let most = (1..=MAX_ROWS).take_while(|&rows| taps(rows, scale_y) * pitch + 15 <= HELD_BYTES).last()?;
    // Tall tiles share more, but the device needs enough of them to compute some while it loads others.
    let groups = src.buffer().device().description().compute_units * groups_per_unit;
    let tile_rows = dst.rows().div_ceil((groups / across).max(1)).max(2).min(most);
    let kernel = resize_strip::Kernel {
        elements,
        run,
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
    (src.depth() == Depth::U8).then(|| Tuned { launch: kernel.launch(), speedup: 1.6 })
}

/// Nearest, Linear, or with no `filter` Area whose boxes touch at most 2 by 2 pixels.
pub fn direct(resizing: &Resizing, filter: Option<Filter>, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    if !suit_floats(src) || !suit_floats(dst) || dst.cols() < 32 {
        return None;
    }
    let (across, down) = match (filter, src.pixel.bytes()) {
        (Some(Filter::Nearest), ..=2) => (2, 4),
        (Some(Filter::Nearest), _) => return None,
        (None, ..=2) => (4, 4),
        (None, ..=4) => (2, 4),
        (None, _) => (1, 2),
        (_, ..=2) => (4, 1),
        (_, ..=8) => (2, 1),
        _ => (1, 1),
    };
    let kernel = resize_direct::Kernel {
        across,
        down,
        is_area: filter.is_none(),
        grid: Grid::tiles(dst.cols().div_ceil(32 * across), dst.rows().div_ceil(resize_direct::LINES * down)),
        src,
        dst,
        scale: scale(resizing),
        plain_source_macros: plain_source::Macros { s0: src.pixel },
        sampler_macros: sampler::Macros { filter: filter.unwrap_or(Filter::Linear), border: BorderType::Replicate },
        resize_position_macros: resize_position::Macros { half_pixel: resizing.as_cpu },
        lane_store_macros: lane_store::Macros { whole_words: has_whole_words(src) && has_whole_words(dst) },
    };
    Some(Tuned { launch: kernel.launch(), speedup: if filter.is_some() { 1.2 } else { 1.9 } })
}

/// Any filter but Nearest, on a CPU.
pub fn on_cpu(resizing: &Resizing, filter: Filter, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
    let is_dense = resizing.scales()[0] <= separable::MOST_SCALE as f64;
    let kernel = cpu::resize::Kernel {
        grid: Grid::over(dst, separable::TILE_COLS, separable::TILE_ROWS),
        src,
        dst,
        scale: scale(resizing),
        plain_source_macros: plain_source::Macros { s0: src.pixel },
        sampler_macros: sampler::Macros { filter, border: BorderType::Replicate },
        resize_position_macros: resize_position::Macros { half_pixel: resizing.as_cpu },
    };
    let suits_type = src.depth() != Depth::F16 && suit_floats(src) && suit_floats(dst);
    let suits = filter != Filter::Nearest && is_dense && suits_type;
    suits.then(|| Tuned { launch: kernel.launch(), speedup: 2.0 })
}
