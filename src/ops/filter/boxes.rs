//! The launches of a large box of bytes, whose time hardly depends on its size.

use super::window::{Border, Pass};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::Grid;
use crate::plan::kernels::filter::{box_across, box_down};
use crate::types::{Depth, Point, Size};

/// The elements in a row. Shorter rows would leave most of each group idle, and longer ones overflow an index.
const ROW_ELEMENTS: std::ops::Range<usize> = 128..1 << 30;

/// Whether [`Pass::box_of_bytes`] can take this source and a box of these sides.
pub fn suits(src: &GpuMat, [width, height]: [usize; 2]) -> bool {
    let fits = width * src.channels() <= box_across::SPAN / 2 && height <= box_down::MOST_HEIGHT;
    fits && src.depth() == Depth::U8 && ROW_ELEMENTS.contains(&(src.cols() * src.channels()))
}

impl Pass {
    /// Sums a box down the columns, and then along the rows.
    pub(super) fn box_of_bytes(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        [width, height]: [usize; 2],
        anchor: Point,
    ) -> Result<()> {
        let (channels, Border { row, column, value }) = (src.channels(), self.border);
        let runs = (src.cols() * channels).div_ceil(box_down::RUN);
        let size = Size::new((runs * box_down::RUN) as i32, src.size.height);
        let sums = &call.continuous_temporary(size, Depth::U16.channels(1))?;
        let window = box_down::Window {
            height: height as i32,
            top: anchor.y,
            channels: channels as i32,
            column_border: column as i32,
            outside: u32::from_le_bytes(value.values.map(|value| value as u8)),
        };
        let grid = Grid::tiles(runs.div_ceil(32), src.rows().div_ceil(box_down::TILE_ROWS));
        call.submit(box_down::Kernel { grid, src, dst: sums, window }.launch())?;

        let run = box_across::RUN / channels;
        let lead = (anchor.x as usize).next_multiple_of(run);
        let widest = (box_across::SPAN / channels - (lead - anchor.x as usize) - width) / run * run;
        let tile_width = src.cols().div_ceil(src.cols().div_ceil(widest)).next_multiple_of(run);
        let [first, second, third, fourth] = value.values.map(|value| value as u32 * height as u32);
        let kernel = box_across::Kernel {
            s: Depth::U16.channels(channels),
            grid: Grid::tiles(src.cols().div_ceil(tile_width), src.rows()),
            src: sums,
            dst,
            window: box_across::Window {
                width: width as i32,
                left: anchor.x,
                lead: lead as i32,
                tile_width: tile_width as i32,
                row_border: row as i32,
            },
            outside: box_across::Outside { first, second, third, fourth },
            scale: self.scale,
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch())
    }
}
