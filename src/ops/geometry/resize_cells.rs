//! The tuned kernel for Area by scales that are not small and whole. It gives the bits of the gather.

use super::sampler::{PLAIN_SOURCE, SMALL_TAPS};
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Numbers, Program, kernel_file};
use crate::types::{Depth, Size};

pub const SPAN: &str = kernel_file!("geometry/area_span.cl");

static CELLS: Program =
    Program { name: "resize", sources: &[PLAIN_SOURCE, SMALL_TAPS, SPAN, kernel_file!("geometry/resize_cells.cl")] };

/// The most output columns and rows in a tile, and the most pixels that one load takes.
const MAX_WIDTH: usize = 32;
const MAX_ROWS: usize = 64;
const MAX_PIECE: usize = 8;
/// The kernel's `AREA_RUN`.
const RUN: usize = 256;
/// Up to this side, rounding moves the edge of a box by less than [`ROUNDING`] / 2.
const MAX_SIDE: i32 = 1 << 19;
const ROUNDING: f64 = 1e-3;

/// How the kernel cuts up one resizing.
pub struct Cells {
    is_large: bool,
    piece: usize,
    lines: usize,
    runs: usize,
    width: usize,
    rows: usize,
}

impl Cells {
    /// None where the kernel cannot do it, or the gather is faster. `scales` are source pixels per output pixel, and
    /// `is_large` is whether the gather takes the boxes for large ones.
    pub fn plan(src: &GpuMat, size: Size, [scale_x, scale_y]: [f64; 2], is_large: bool) -> Option<Self> {
        let columns = (scale_x.ceil() as usize + 1).min(src.cols());
        let runs = columns.div_ceil(RUN).next_power_of_two();
        let is_too_long = src.size.width.max(src.size.height) > MAX_SIDE || runs > GROUP_SIZE;
        // The gather stores wide pixels in fewer pieces.
        let suits_gather = !is_large && src.pixel.bytes() > 8;
        if Depth::real_for(&[src.depth()]) == Depth::F64 || is_too_long || suits_gather {
            return None;
        }
        // The rows of large boxes that are being loaded at once must fit in the cache.
        let lines = if is_large { 2 } else { 4 };
        let taps = |rows: usize| (rows as f64 * scale_y + ROUNDING).ceil() as usize + 1;
        let in_one_pass = |width: usize| {
            let rows = (1..=MAX_ROWS).take_while(|&rows| taps(rows) * runs * width <= lines * GROUP_SIZE).last()?;
            Some((width, rows))
        };
        let widest = (size.width as usize).next_power_of_two().min(MAX_WIDTH);
        let (width, rows) = (0..=widest.ilog2()).rev().find_map(|log2| in_one_pass(1 << log2)).unwrap_or((1, 1));
        Some(Self { is_large, piece: columns.div_ceil(columns.div_ceil(MAX_PIECE)), lines, runs, width, rows })
    }

    pub fn launch(&self, src: &GpuMat, dst: &GpuMat, scales: Numbers) -> Launch {
        Launch::over(&CELLS, Grid::tiles(dst.cols().div_ceil(self.width), dst.rows().div_ceil(self.rows)))
            .define("S0", src.pixel)
            .define("IS_U8", src.depth() == Depth::U8)
            .define("PIECE", self.piece)
            .define("LINES", self.lines)
            .define("MAX_ROWS", MAX_ROWS)
            .define("IS_LARGE", self.is_large)
            .read(src)
            .write(dst)
            .numbers(scales)
            .value([self.width.ilog2(), self.rows as u32, self.runs.ilog2()])
    }
}
