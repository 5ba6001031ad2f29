//! Contrast-limited adaptive histogram equalization.

use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::ops::parameters::{Adjustable, parameters};
use crate::plan::kernels::filter::{clahe_blend, clahe_corners, clahe_count, clahe_curves};
use crate::plan::{Expr, Grid};
use crate::types::{Depth, Size};

/// About how many pixels a group counts.
const BAND_PIXELS: usize = 4096;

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

/// CPU OpenCV adds 1 to both sides of a tile, unless the grid divides both sides of the image.
fn tile_size(image: Size, grid: Size) -> Size {
    let spare = i32::from(image.width % grid.width != 0 || image.height % grid.height != 0);
    Size::new(image.width / grid.width + spare, image.height / grid.height + spare)
}

impl Clahe {
    /// Equalizes an 8UC1 or 16UC1 image.
    pub fn apply(&self, source: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        let ClaheParameters { clip_limit, tile_grid_size: grid } = self.get();
        exec::call(stream, &[Some(source), Some(dst)], |call| {
            let src = &call.input("source", source)?;
            src.require("source", &[Depth::U8, Depth::U16], &[1])?;
            let (tile, tiles) = (tile_size(src.size, grid), grid.area());
            let area = tile.area();
            require!(area <= u32::MAX as usize, "source", "tiles of fewer than 2^32 pixels", format_args!("{tile}"));
            let (dst, t) = (&call.output("dst", dst, src.size, src.pixel)?, src.depth());

            let table = Size::new(1 << (8 * t.bytes()), tiles as i32);
            let counts = &call.evaluate(table, Expr::zeros(Depth::S32.channels(1)))?;
            let band_rows = (BAND_PIXELS / tile.width as usize).max(1);
            let bands = Grid::tiles((tile.height as usize).div_ceil(band_rows), tiles);
            let Size { width, height } = tile;
            let shape = clahe_count::Tiles { across: grid.width, width, height, band_rows: band_rows as i32 };
            call.submit(clahe_count::Kernel { t, grid: bands, src, counts, tiles: shape }.launch())?;

            let curves = &call.temporary(table, src.pixel)?;
            let clipped = (clip_limit * area as f64 / f64::from(table.width)) as u32;
            let limit = if clip_limit > 0.0 { clipped.max(1) } else { u32::MAX };
            let (area, scale) = (area as u32, (table.width - 1) as f32 / area as f32);
            let segments = (table.width as usize).div_ceil(clahe_curves::SEGMENT_BINS);
            let kept = &call.temporary(Size::new(segments as i32, table.height), Depth::S32.channels(1))?;
            let over_segments = |measures: bool| {
                let (groups, measures) = (tiles * segments, measures.into());
                clahe_curves::Kernel { t, groups, counts, kept, curves, area, limit, scale, measures }.launch()
            };
            if segments > 1 {
                call.submit(over_segments(true))?;
            }
            call.submit(over_segments(false))?;

            blend(call, src, curves, dst, grid)
        })
    }
}

fn blend(call: &mut Call<'_>, src: &GpuMat, curves: &GpuMat, dst: &GpuMat, tiles: Size) -> Result<()> {
    let (t, across, down, tile) = (src.depth(), tiles.width, tiles.height, tile_size(src.size, tiles));
    // A table of cells pays for itself if it has no more entries than the image has pixels.
    let table = Size::new(curves.size.width, (across + 1) * (down + 1));
    let by_cells = table.area() <= src.size.area();
    let curves = &if by_cells {
        let cells = call.temporary(table, t.channels(4))?;
        let grid = Grid::row_items(cells.cols() * t.bytes() / 4, cells.rows());
        call.submit(clahe_corners::Kernel { t, grid, curves, cells: &cells, across, down }.launch())?;
        cells
    } else {
        curves.clone()
    };
    let (per_column, per_row) = (1.0 / tile.width as f32, 1.0 / tile.height as f32);
    let grid = Grid::items(src.cols().div_ceil(clahe_blend::PIXELS), src.rows().div_ceil(clahe_blend::ROWS));
    call.submit(clahe_blend::Kernel { t, by_cells, grid, src, curves, dst, across, down, per_column, per_row }.launch())
}
