//! Integral images.

use crate::backend::GROUP_SIZE;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::ops::reduction::fold::{Fold, Term, Total};
use crate::plan::{Launch, Program, kernel_file};
use crate::types::{Depth, DepthType, Size};

// As in `kernels/histogram/integral.cl`.
const BAND: usize = 8;
const SEGMENTS: usize = 32;
const PIXELS: usize = 4;

static DOWN: Program = Program {
    name: "integral down",
    sources: &[
        kernel_file!("prelude/precise.cl"),
        kernel_file!("reduction/fold.cl"),
        kernel_file!("histogram/integral.cl"),
        kernel_file!("histogram/integral_down.cl"),
    ],
};
static ACROSS: Program = Program {
    name: "integral across",
    sources: &[
        kernel_file!("prelude/group.cl"),
        kernel_file!("prelude/precise.cl"),
        kernel_file!("reduction/fold.cl"),
        kernel_file!("histogram/integral.cl"),
        kernel_file!("histogram/integral_across.cl"),
    ],
};

/// The sums of the elements above and left of each place.
pub fn integral(src: &Array, sum: &Array, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    integrate(Term::Value, src, "sum", sum, depth, stream)
}

/// The same of their squares.
pub fn sqr_integral(src: &Array, sqsum: &Array, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    integrate(Term::Square, src, "sqsum", sqsum, depth, stream)
}

fn integrate(
    term: Term,
    src: &Array,
    name: &'static str,
    dst: &Array,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        call.require_arithmetic(src.depth())?;
        let usual = if (term, src.depth()) == (Term::Value, Depth::U8) { Depth::S32 } else { Depth::F64 };
        let depth = depth.depth().unwrap_or(usual);
        let wraps = depth == Depth::S32 && !src.depth().is_float();
        require!(wraps || depth.is_float(), "depth_type", "32F, 64F, or for an integer image 32S", depth);
        let fold = if wraps { Fold { term, total: Total::Wrapping } } else { Fold::sum(term, src.depth()) };
        let size = Size::new(src.size.width + 1, src.size.height + 1).checked(name)?;
        let dst = call.output(name, dst, size, depth.channels(src.channels()))?;

        let (items, band_count) = (dst.cols().div_ceil(PIXELS), dst.rows().div_ceil(BAND));
        let segment_bands = band_count.div_ceil(SEGMENTS);
        let quads = i32::try_from(items * PIXELS * src.channels() * fold.bytes(call) / 16).unwrap_or(i32::MAX);
        let sums = |rows: usize| call.temporary(Size::new(quads, rows as i32), Depth::S32.channels(4));
        let (bands, segments) = (sums(band_count)?, sums(band_count.div_ceil(segment_bands))?);
        let launch = |program, groups| fold.define(Launch::new(program, groups)).define("S", src.pixel).read(&src);
        let down = launch(&DOWN, items.div_ceil(GROUP_SIZE / SEGMENTS)).write(&bands).write(&segments);
        call.submit(down.value(segment_bands as i32))?;
        let across =
            launch(&ACROSS, band_count).define("D", depth).define("IS_GRAY", src.pixel == Depth::U8.channels(1));
        call.submit(across.read(&bands).read(&segments).value(segment_bands as i32).write(&dst))
    })
}
