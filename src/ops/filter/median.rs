//! The median filter.

use super::rank_strips::{Shape, Strips};
use super::window::MAX_SQUARE;
use super::{Filter, Method, Types, fusable};
use crate::backend::GROUP_SIZE;
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::kernels::filter::{
    median, median_histogram, median_planes, median_seven, median_small, rank_words, run,
};
use crate::plan::{Expr, Grid, Launch, Stage};
use crate::types::Size;

/// The largest side of each variant of the kernel that works on bit planes, and the pixels that its work-items make.
/// Their masks must fit in registers.
const PLANE_VARIANTS: [(usize, usize); 6] = [(9, 8), (11, 8), (15, 4), (21, 4), (25, 2), (31, 2)];

impl Filter {
    /// The median of a square, channel by channel.
    pub fn median(types: Types, window_size: i32) -> Result<Self> {
        let expected = format_args!("an odd number from 1 to {MAX_SQUARE}");
        require!(window_size % 2 == 1 && window_size <= MAX_SQUARE, "window_size", expected, window_size);
        Ok(Self { types, method: Method::Median { radius: window_size / 2 } })
    }
}

/// Filters `src` into `dst`, which must not overlap it.
pub fn submit(call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, radius: i32) -> Result<()> {
    let side = 2 * radius as usize + 1;
    let chosen = |call: &mut Call<'_>| match (side, PLANE_VARIANTS.into_iter().find(|(largest, _)| side <= *largest)) {
        (1, _) => call.submit(Stage::map(Expr::copy(src.pixel, src), dst)),
        (3 | 5, _) => call.submit_filter(by_sorting(src, dst, side), dst, || Some((fusable::median(src, side)?, 1.2))),
        (7, _) if src.depth().bytes() <= 4 => call.submit(by_sorting(src, dst, side)),
        (_, Some(variant)) => call.submit(by_planes(src, dst, side, variant)),
        (_, None) if src.depth().bytes() == 1 => call.submit(by_histogram(src, dst, radius)),
        (_, None) => call.submit(by_counting(src, dst, radius)),
    };
    call.or_plainer(chosen, |call| call.submit(by_counting(src, dst, radius)))
}

fn by_sorting(src: &GpuMat, dst: &GpuMat, side: usize) -> Launch {
    let shape = if side == 3 { Shape::Small } else { Shape::High };
    let strips = Strips::new(src.pixel, Size::new(side as i32, side as i32), shape);
    let (grid, rank_strips_macros) = (strips.grid(src, false), strips.macros());
    let rank_words_macros = rank_words::Macros { s: src.depth() };
    if side == 7 {
        return median_seven::Kernel { grid, src, dst, rank_words_macros, rank_strips_macros }.launch();
    }
    median_small::Kernel { grid, src, dst, rank_words_macros, rank_strips_macros }.launch()
}

fn by_planes(src: &GpuMat, dst: &GpuMat, side: usize, (largest, run): (usize, usize)) -> Launch {
    // With 64 planes, a wider tile would not fit in local memory.
    let run = if src.depth().bytes() == 8 { 2 } else { run };
    let across = src.cols().div_ceil(GROUP_SIZE / median_planes::PLANE_ROWS * run) * src.channels();
    let kernel = median_planes::Kernel {
        s: src.depth(),
        largest,
        run,
        grid: Grid::tiles(across, src.rows().div_ceil(median_planes::PLANE_ROWS)),
        src,
        dst,
        channels: src.channels() as i32,
        side: side as i32,
    };
    kernel.launch().taking(side * 8 * src.depth().bytes(), dst)
}

fn by_histogram(src: &GpuMat, dst: &GpuMat, radius: i32) -> Launch {
    let across = src.cols().div_ceil(median_histogram::HISTOGRAMS) * src.channels();
    let grid = Grid::tiles(across, src.rows().div_ceil(median_histogram::SLIDE_ROWS));
    let kernel = median_histogram::Kernel { s: src.depth(), grid, src, dst, channels: src.channels() as i32, radius };
    kernel.launch().taking(8 * radius as usize + 256, dst)
}

fn by_counting(src: &GpuMat, dst: &GpuMat, radius: i32) -> Launch {
    let (depth, run) = (src.depth(), (4 / src.depth().bytes()).max(1));
    let kernel = median::Kernel {
        grid: Grid::items((src.cols() * src.channels()).div_ceil(run), src.rows()),
        src,
        dst,
        channels: src.channels() as i32,
        radius,
        run_macros: run::Macros { s: depth, run },
    };
    kernel.launch().taking((2 * radius as usize + 1).pow(2) * 8 * depth.bytes(), dst)
}
