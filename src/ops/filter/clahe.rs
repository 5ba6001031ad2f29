//! Contrast-limited adaptive histogram equalization.

use super::window::BORDER;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::ops::parameters::{Adjustable, parameters};
use crate::plan::{Expr, Grid, Launch, Operand, Program, kernel_file};
use crate::types::{Depth, Size};

static COUNT: Program = Program { name: "clahe count", sources: &[BORDER, kernel_file!("filter/clahe_count.cl")] };
static CURVES: Program = Program {
    name: "clahe curves",
    sources: &[kernel_file!("prelude/group.cl"), kernel_file!("filter/clahe_curves.cl")],
};
static BLEND: Program = Program { name: "clahe blend", sources: &[kernel_file!("filter/clahe_blend.cl")] };

/// About how many pixels a group counts.
const BAND_PIXELS: usize = 4096;
/// The `PIXELS` of `kernels/filter/clahe_blend.cl`.
const PIXELS: usize = 4;

parameters! {
    /// The parameters of [`Clahe`].
    pub struct ClaheParameters {
        /// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
        clip_limit: f64 = 40.0 => ..,
        /// The number of tiles across and down.
        /// @cpp TilesGridSize
        tile_grid_size: Size = Size::new(8, 8) => 1..=256,
    }
}

/// Equalizes each tile of a grid, and blends between the tiles.
pub type Clahe = Adjustable<ClaheParameters>;

/// Unless the grid divides both sides, CPU OpenCV makes the tiles one larger on both.
fn tile_size(image: Size, grid: Size) -> Size {
    let spare = i32::from(image.width % grid.width != 0 || image.height % grid.height != 0);
    Size::new(image.width / grid.width + spare, image.height / grid.height + spare)
}

impl Clahe {
    /// Equalizes an 8UC1 or 16UC1 image.
    pub fn apply(&self, source: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        let ClaheParameters { clip_limit, tile_grid_size: grid } = self.get();
        exec::call(stream, &[Some(source), Some(dst)], |call| {
            let src = call.input("source", source)?;
            src.require("source", &[Depth::U8, Depth::U16], &[1])?;
            let (tile, tiles) = (tile_size(src.size, grid), grid.area());
            let area = tile.area();
            require!(area <= u32::MAX as usize, "source", "tiles of fewer than 2^32 pixels", format_args!("{tile}"));
            let dst = call.output("dst", dst, src.size, src.pixel)?;
            let launch = |launch: Launch| launch.define("T", src.depth());

            let table = Size::new(1 << (8 * src.depth().bytes()), tiles as i32);
            let counts =
                call.evaluate(table, Expr::copy(Depth::S32.channels(1), Operand::constant(Depth::S32, &[0.0])))?;
            let band_rows = (BAND_PIXELS / tile.width as usize).max(1).next_multiple_of(8);
            let count = launch(Launch::over(&COUNT, Grid::tiles((tile.height as usize).div_ceil(band_rows), tiles)));
            let bands = [grid.width, tile.width, tile.height, band_rows as i32];
            call.submit(count.read(&src).write(&counts).value(bands))?;

            let curves = call.temporary(table, src.pixel)?;
            let clipped = (clip_limit * area as f64 / f64::from(table.width)) as u32;
            let limit = if clip_limit > 0.0 { clipped.max(1) } else { u32::MAX };
            let sum_up = launch(Launch::new(&CURVES, tiles)).read(&counts).write(&curves).value(area as u32);
            call.submit(sum_up.value(limit).value((table.width - 1) as f32 / area as f32))?;

            let blend = launch(Launch::over(&BLEND, Grid::items(src.cols().div_ceil(PIXELS), src.rows())));
            let blend = blend.read(&src).read(&curves).write(&dst).value(grid.width).value(grid.height);
            call.submit(blend.value(1.0 / tile.width as f32).value(1.0 / tile.height as f32))
        })
    }
}
