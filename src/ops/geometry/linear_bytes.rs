//! The tuned kernel for Linear warps and remaps of 8U images.

use super::mapped::{MAPPED, Mapping};
use super::sampler::{BORDERS, Filter, PLAIN_SOURCE, SAMPLER, SMALL_TAPS};
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Numbers, Program, kernel_file};
use crate::types::{Depth, Size};

static LINEAR_BYTES: Program = Program {
    name: "linear_bytes",
    sources: &[
        BORDERS[0],
        PLAIN_SOURCE,
        SAMPLER,
        MAPPED,
        SMALL_TAPS,
        kernel_file!("geometry/projection.cl"),
        kernel_file!("geometry/linear_bytes.cl"),
    ],
};

/// The pixels of a group, across and down.
const TILE: [usize; 2] = [128, 8];
/// Narrower outputs would leave most of a group idle.
const MIN_COLS: i32 = 32;
/// Floats hold every whole number up to well past this.
const MAX_SIDE: i32 = 1 << 23;

/// Whether the kernel can make an output of `size`. A recording gets the gather, which can be fused.
pub fn suits(call: &Call<'_>, mapping: &Mapping, src: &GpuMat, size: Size) -> bool {
    let is_addressable = src.end() - src.offset <= i32::MAX as usize;
    let fits = (MIN_COLS..=MAX_SIDE).contains(&size.width) && src.size.width.max(src.size.height) <= MAX_SIDE;
    !call.is_recording()
        && src.depth() == Depth::U8
        && mapping.filter() == Filter::Linear
        && mapping.constant().is_some()
        && is_addressable
        && fits
}

fn launch(mapping: &Mapping, src: &GpuMat, dst: &GpuMat) -> Launch {
    let grid = Grid::tiles(dst.cols().div_ceil(TILE[0]), dst.rows().div_ceil(TILE[1]));
    let launch = Launch::over(&LINEAR_BYTES, grid).by_alignment().define("S0", src.pixel).define("IS_U8", true);
    let launch =
        launch.read(src).write(dst).numbers(Numbers::of(Depth::U8, &mapping.constant().unwrap_or_default().values));
    mapping.defines().into_iter().fold(launch, |launch, (name, value)| launch.define(name, value))
}

/// A warp by the nine numbers of a matrix that maps the output to the source.
pub fn warp(mapping: &Mapping, src: &GpuMat, dst: &GpuMat, is_perspective: bool, matrix: Numbers) -> Launch {
    launch(mapping, src, dst).define("MAPS", false).define("PERSPECTIVE", is_perspective).numbers(matrix)
}

/// A remap by two 32FC1 maps.
pub fn remap(mapping: &Mapping, src: &GpuMat, dst: &GpuMat, xmap: &GpuMat, ymap: &GpuMat) -> Launch {
    launch(mapping, src, dst).define("MAPS", true).define("PERSPECTIVE", false).read(xmap).read(ymap)
}
