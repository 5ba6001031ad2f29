//! The smallest and the largest element.

use super::walk::Inputs;
use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::reduction::extremes::{self, Report};
use crate::plan::kernels::reduction::walk;
use crate::types::{Depth, Point, Size};

fn submit(call: &mut Call<'_>, inputs: &Inputs, report: Report, outputs: [&GpuMat; 2], wanted: f64) -> Result<()> {
    // The kernel that applies a scale starts with the first rows. Read last here, they are still in the cache.
    let upwards = matches!(report, Report::Scale);
    inputs.reduce(call, outputs, wanted, |macros, reduce| {
        extremes::Kernel { report, walk_macros: walk::Macros { upwards, ..macros }, reduce }.launch()
    })
}

/// Writes two rows to `dst`: the scale that makes the range of the elements `wanted`, and then the smallest element.
pub(in crate::ops) fn scale_range(call: &mut Call<'_>, inputs: Inputs, dst: &GpuMat, wanted: f64) -> Result<()> {
    submit(call, &inputs.flattened(), Report::Scale, [dst, dst], wanted)
}

/// The smallest and the largest element, and the first pixel that holds each.
pub fn min_max_loc(gpu_mat: &Array, mask: Option<&Array>) -> Result<(f64, f64, Point, Point)> {
    exec::call_with_halves(None, &[Some(gpu_mat), mask], |call| {
        let inputs = Inputs::take(call, "gpu_mat", gpu_mat, mask)?;
        let dst = call.continuous_temporary(Size::new(3, 2), Depth::F64.channels(1))?;
        submit(call, &inputs, Report::Points, [&dst, &dst], 0.0)?;
        let found = call.read(&dst, "use FindMinMaxLoc")?.to_numbers()?;
        let point = |at: usize| Point { x: found[at] as i32, y: found[at + 1] as i32 };
        Ok((found[0], found[3], point(1), point(4)))
    })
}

/// Like `min_max_loc`, but writes to images, and gives each location as an index in row order.
pub fn find_min_max_loc(
    src: &Array,
    min_max_vals: &Array,
    loc: &Array,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(min_max_vals), Some(loc), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        let (size, depth) = (inputs.src.size, inputs.src.depth().widened());
        require!(size.area() <= 1 << 31, "src", "at most 2^31 pixels, for a 32S index (MinMaxLoc takes more)", size);
        let values = call.output("min_max_vals", min_max_vals, Size::new(1, 2), depth.channels(1))?;
        let places = call.output("loc", loc, Size::new(1, 2), Depth::S32.channels(1))?;
        submit(call, &inputs, Report::Indexes, [&values, &places], 0.0)
    })
}

/// Writes the smallest and the largest element to one row.
pub fn find_min_max(src: &Array, dst: &Array, mask: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        let dst = call.output("dst", dst, Size::new(2, 1), inputs.src.depth().widened().channels(1))?;
        submit(call, &inputs.flattened(), Report::Values, [&dst, &dst], 0.0)
    })
}
