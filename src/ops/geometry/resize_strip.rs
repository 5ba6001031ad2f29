//! The tuned kernel for linear and cubic resizing. It gives the bits of the gather, which pipelines use instead.

use super::sampler::{BORDERS, Filter, SAMPLER};
use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Numbers, Program, kernel_file};
use crate::types::{BorderType, Depth};

pub const POSITION: &str = kernel_file!("geometry/resize_position.cl");

static STRIP: Program = Program {
    name: "resize",
    sources: &[
        BORDERS[0],
        kernel_file!("geometry/plain_source.cl"),
        SAMPLER,
        POSITION,
        kernel_file!("geometry/resize_strip.cl"),
    ],
};

/// Whether the kernel can do it.
pub fn suits(src: &GpuMat, filter: Filter) -> bool {
    src.depth() != Depth::F64 && matches!(filter, Filter::Linear | Filter::KeysHalf | Filter::KeysThreeQuarters)
}

pub fn launch(src: &GpuMat, dst: &GpuMat, filter: Filter, half_pixel: bool, scales: Numbers) -> Launch {
    let bytes = src.pixel.bytes();
    let pixels = if !bytes.is_multiple_of(2) || bytes == 2 {
        4
    } else if bytes <= 8 {
        2
    } else {
        1
    };
    let chunks = (dst.cols() + pixels - 1).div_ceil(pixels);
    // Long strips share more, but the device needs enough work-items to hide the wait for each row.
    let resident = src.buffer().device().description().compute_units * 768;
    let rows = (chunks * dst.rows() / resident).clamp(1, if filter == Filter::Linear { 8 } else { 16 });
    let launch = Launch::over(&STRIP, Grid::items(chunks, dst.rows().div_ceil(rows)));
    let launch =
        launch.define("S0", src.pixel).define("IS_UNSIGNED", src.depth() == Depth::U8).define("PIXELS", pixels);
    let launch = launch
        .define("FILTER", filter as i32)
        .define("BORDER", BorderType::Replicate as i32)
        .define("HALF_PIXEL", half_pixel);
    launch.read(src).write(dst).numbers(scales).value(rows as i32)
}
