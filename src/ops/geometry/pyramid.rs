//! PyrDown and PyrUp.

use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Grid, Launch, Program, kernel_file};
use crate::types::{Depth, Size};

const SOURCES: &[&str] = &[kernel_file!("layout/staged.cl"), kernel_file!("geometry/pyramid.cl")];
static PYR_DOWN: Program = Program { name: "pyr_down", sources: SOURCES };
static PYR_UP: Program = Program { name: "pyr_up", sources: SOURCES };

/// The work-items of a group, across and down.
const TILE: [usize; 2] = [32, 8];
/// The output rows of a work-item.
const BLOCK_ROWS: usize = 4;

/// Submits the step from one level of a pyramid to the next, in either direction.
fn step(call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, up: bool) -> Result<()> {
    // A block is whole words wide in the smaller image, and as near to 8 bytes as that allows.
    let pixels = if src.channels() == 3 { 4 / src.depth().bytes() } else { 8 / src.pixel.bytes() }.max(1);
    let block_cols = if up { 2 * pixels } else { pixels };
    let across = 1 + dst.cols().div_ceil(block_cols).saturating_sub(1).div_ceil(TILE[0]);
    let grid = Grid::tiles(across, dst.rows().div_ceil(TILE[1] * BLOCK_ROWS));
    let launch = Launch::over(if up { &PYR_UP } else { &PYR_DOWN }, grid).by_alignment().read(src).write(dst);
    let launch = launch.define("T", src.pixel).define("IS_U8", src.depth() == Depth::U8).define("UP", up);
    call.submit(launch.define("BLOCK_COLS", block_cols).define("BLOCK_ROWS", BLOCK_ROWS))
}

fn next_level(src: &Array, dst: &Array, up: bool, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        call.require_arithmetic(src.depth())?;
        let side = |length: i32| if up { length.saturating_mul(2) } else { (length + 1) / 2 };
        let size = Size::new(side(src.size.width), side(src.size.height)).checked("dst")?;
        let dst = call.output("dst", dst, size, src.pixel)?;
        step(call, &src, &dst, up)
    })
}

/// Blurs, and keeps every second row and column.
pub fn pyr_down(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    next_level(src, dst, false, stream)
}

/// Doubles the size, and blurs.
pub fn pyr_up(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    next_level(src, dst, true, stream)
}
