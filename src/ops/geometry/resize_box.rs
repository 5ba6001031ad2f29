//! The tuned kernel for shrinking 8U images by a small whole factor. It gives the bits of the gather.

use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Program, kernel_file};

static RESIZE_BOX: Program = Program { name: "resize", sources: &[kernel_file!("geometry/resize_box.cl")] };

/// The means of boxes of `side` by `side` pixels, all of which lie in `src`.
pub fn launch(src: &GpuMat, dst: &GpuMat, side: i32, ties_up: bool) -> Launch {
    let pixels = if src.channels() == 1 { 8 } else { 4 };
    Launch::over(&RESIZE_BOX, Grid::items((dst.cols() + pixels - 1).div_ceil(pixels), dst.rows()))
        .define("S0", src.pixel)
        .define("BOX", side)
        .define("PIXELS", pixels)
        .define("TIES_UP", ties_up)
        .read(src)
        .write(dst)
}
