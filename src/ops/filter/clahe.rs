//! Contrast-limited adaptive histogram equalization.

use super::window::{BORDER, require_sides};
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Expr, Grid, Launch, Operand, Program, kernel_file};
use crate::types::{Depth, Size};

static COUNT: Program = Program { name: "clahe count", sources: &[BORDER, kernel_file!("filter/clahe_count.cl")] };
static CURVES: Program = Program {
    name: "clahe curves",
    sources: &[kernel_file!("prelude/group.cl"), kernel_file!("filter/clahe_curves.cl")],
};
static BLEND: Program = Program { name: "clahe blend", sources: &[kernel_file!("filter/clahe_blend.cl")] };

const MAX_TILES_A_SIDE: i32 = 256;
/// About how many pixels a group counts.
const BAND_PIXELS: usize = 4096;
/// The `PIXELS` of `kernels/filter/clahe_blend.cl`.
const PIXELS: usize = 4;

/// Equalizes each tile of a grid, and blends between the tiles.
pub struct Clahe {
    clip_limit: f64,
    grid: Size,
}

impl Clahe {
    /// `clip_limit` is in multiples of a histogram's mean. 0 or less means none.
    pub fn new(clip_limit: f64, grid: Size) -> Result<Self> {
        require!(!clip_limit.is_nan(), "clip_limit", "a number", clip_limit);
        require_sides("tile_grid_size", grid, MAX_TILES_A_SIDE).map(|()| Self { clip_limit, grid })
    }

    /// Unless the grid divides both sides, CPU OpenCV makes the tiles one larger on both.
    fn tile(&self, image: Size) -> Size {
        let spare = i32::from(image.width % self.grid.width != 0 || image.height % self.grid.height != 0);
        Size::new(image.width / self.grid.width + spare, image.height / self.grid.height + spare)
    }

    /// Equalizes an 8UC1 or 16UC1 image.
    pub fn apply(&self, source: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        exec::call(stream, &[Some(source), Some(dst)], |call| {
            let src = call.input("source", source)?;
            src.require("source", &[Depth::U8, Depth::U16], &[1])?;
            let (tile, tiles) = (self.tile(src.size), self.grid.area());
            let area = tile.area();
            require!(area <= u32::MAX as usize, "source", "tiles of fewer than 2^32 pixels", format_args!("{tile}"));
            let dst = call.output("dst", dst, src.size, src.pixel)?;
            let launch = |launch: Launch| launch.define("T", src.depth());

            let table = Size::new(1 << (8 * src.depth().bytes()), tiles as i32);
            let counts =
                call.evaluate(table, Expr::copy(Depth::S32.channels(1), Operand::constant(Depth::S32, &[0.0])))?;
            let band_rows = (BAND_PIXELS / tile.width as usize).max(1).next_multiple_of(8);
            let count = launch(Launch::over(&COUNT, Grid::tiles((tile.height as usize).div_ceil(band_rows), tiles)));
            let bands = [self.grid.width, tile.width, tile.height, band_rows as i32];
            call.submit(count.read(&src).write(&counts).value(bands))?;

            let curves = call.temporary(table, src.pixel)?;
            let clipped = (self.clip_limit * area as f64 / f64::from(table.width)) as u32;
            let limit = if self.clip_limit > 0.0 { clipped.max(1) } else { u32::MAX };
            let sum_up = launch(Launch::new(&CURVES, tiles)).read(&counts).write(&curves).value(area as u32);
            call.submit(sum_up.value(limit).value((table.width - 1) as f32 / area as f32))?;

            let blend = launch(Launch::over(&BLEND, Grid::items(src.cols().div_ceil(PIXELS), src.rows())));
            let blend = blend.read(&src).read(&curves).write(&dst).value(self.grid.width).value(self.grid.height);
            call.submit(blend.value(1.0 / tile.width as f32).value(1.0 / tile.height as f32))
        })
    }
}
