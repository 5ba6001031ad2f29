//! The tuned kernel for linear and cubic resizing. It gives the bits of the gather, which pipelines use instead.

use super::sampler::{BORDERS, Filter, PLAIN_SOURCE, SAMPLER, SMALL_TAPS};
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Numbers, Program, kernel_file};
use crate::types::{BorderType, Depth, Size};

pub const POSITION: &str = kernel_file!("geometry/resize_position.cl");

static STRIP: Program = Program {
    name: "resize",
    sources: &[
        BORDERS[0],
        PLAIN_SOURCE,
        SAMPLER,
        POSITION,
        SMALL_TAPS,
        kernel_file!("geometry/held.cl"),
        kernel_file!("geometry/resize_strip.cl"),
    ],
};

/// The local memory for the source of a tile, and the most output rows in one.
const HELD_BYTES: usize = 30 << 10;
const MAX_ROWS: usize = 48;
/// Up to this side, rounding moves a position by less than [`ROUNDING`] / 2.
const MAX_SIDE: i32 = 1 << 19;
const ROUNDING: f64 = 0.25;

/// How the kernel cuts up one resizing.
pub struct Strips {
    filter: Filter,
    elements: usize,
    across: usize,
    rows: usize,
}

impl Strips {
    /// None where the kernel cannot do it, or would load pixels that no output needs. `scales` are source pixels per
    /// output pixel.
    pub fn plan(src: &GpuMat, size: Size, filter: Filter, [scale_x, scale_y]: [f64; 2]) -> Option<Self> {
        let (window, groups_per_unit) = match filter {
            Filter::Linear => (2, 9),
            Filter::KeysHalf | Filter::KeysThreeQuarters => (4, 4),
            _ => return None,
        };
        let longest = size.width.max(size.height).max(src.size.width).max(src.size.height);
        if Depth::real_for(&[src.depth()]) == Depth::F64 || longest > MAX_SIDE || scale_x.max(scale_y) > window as f64 {
            return None;
        }
        let (cols, rows, elements) = (size.width as usize, size.height as usize, 6usize.div_ceil(src.depth().bytes()));
        let across = (cols * src.channels()).div_ceil(GROUP_SIZE * elements);
        let taps = |pixels: usize, scale: f64| ((pixels - 1) as f64 * scale + ROUNDING).ceil() as usize + window;
        // A tile may begin and end within a pixel. The 30 and the 15 are the padding of `held_layout`.
        let pitch = taps(cols.min(GROUP_SIZE * elements / src.channels() + 2), scale_x) * src.pixel.bytes() + 30;
        let most = (1..=MAX_ROWS).take_while(|&rows| taps(rows, scale_y) * pitch + 15 <= HELD_BYTES).last()?;
        // Tall tiles share more, but the device needs enough of them to compute some while it loads others.
        let groups = src.buffer().device().description().compute_units * groups_per_unit;
        Some(Self { filter, elements, across, rows: (rows * across / groups).max(2).min(most) })
    }

    pub fn launch(&self, src: &GpuMat, dst: &GpuMat, half_pixel: bool, scales: Numbers) -> Launch {
        Launch::over(&STRIP, Grid::tiles(self.across, dst.rows().div_ceil(self.rows)))
            .define("S0", src.pixel)
            .define("IS_U8", src.depth() == Depth::U8)
            .define("ELEMENTS", self.elements)
            .define("HELD_BYTES", HELD_BYTES)
            .define("MAX_ROWS", MAX_ROWS)
            .define("FILTER", self.filter as i32)
            .define("BORDER", BorderType::Replicate as i32)
            .define("HALF_PIXEL", half_pixel)
            .read(src)
            .write(dst)
            .numbers(scales)
            .value(self.rows as i32)
    }
}
