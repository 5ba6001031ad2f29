//! Histograms, and equalisation by one.

use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Mat};
use crate::ops::reduction::walk::{Inputs, Walking};
use crate::plan::kernels::histogram::even::Even;
use crate::plan::kernels::histogram::{bins, bytes, look_up};
use crate::plan::{Expr, Stage};
use crate::types::{Depth, Size, lists};

/// The most bins that a histogram can have.
const MAX_BINS: i32 = 1 << 20;

fn even(bins: i32, lower: i32, upper: i32) -> Even {
    let range = upper.abs_diff(lower);
    let per_value = ((bins as u128) << 64).div_ceil(range.into());
    let [per_value_0, per_value_1, per_value_2] = [0, 32, 64].map(|shift| (per_value >> shift) as u32);
    Even { per_value_0, per_value_1, per_value_2, lower, range }
}

/// What the histogram kernel outputs. `Counts` and `Equalizer` are only for 8U images.
enum Report {
    Counts,
    /// The 8U table that equalises it.
    Equalizer,
    Even(Even),
    /// Counts between levels, which are 32S for an integer image and else of its depth.
    Ranges(GpuMat),
}

impl Report {
    fn submit(&self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        require!(src.size.area() < 1 << 32, "src", "fewer than 2^32 pixels", src.size);
        let (report, even, levels) = match self {
            Self::Counts => (bytes::Report::Counts, Even::default(), src),
            Self::Equalizer => (bytes::Report::Equalizer, Even::default(), src),
            Self::Even(even) => (bytes::Report::Even, *even, src),
            Self::Ranges(levels) => (bytes::Report::Ranges, Even::default(), levels),
        };
        let inputs = Inputs::from(src.clone());
        if src.depth() == Depth::U8 {
            // Each group has many counters to clear and to add up, so there are few groups.
            let Walking { groups, walk, macros } = inputs.walking(call, 2);
            return call
                .submit(bytes::Kernel { report, groups, walk, src, levels, dst, even, walk_macros: macros }.launch());
        }
        call.submit(Stage::map(Expr::zeros(dst.pixel), dst))?;
        let Walking { groups, walk, macros } = inputs.walking(call, 4);
        let (ranges, in_local) = (matches!(self, Self::Ranges(_)), dst.cols() <= bins::LOCAL_BINS);
        call.submit(
            bins::Kernel { ranges, in_local, groups, walk, src, levels, dst, even, walk_macros: macros }.launch(),
        )
    }

    fn store(&self, call: &mut Call<'_>, src: &GpuMat, hist: &Array, bins: i32) -> Result<()> {
        let hist = call.output("hist", hist, Size::new(bins, 1), Depth::S32.channels(1))?;
        self.submit(call, src, &hist)
    }
}

fn take(call: &mut Call<'_>, src: &Array, depths: &[Depth]) -> Result<GpuMat> {
    let src = call.input("src", src)?;
    src.require("src", depths, &[1])?;
    call.require_arithmetic(src.depth()).map(|()| src)
}

/// A temporary row of 32S with the count of each value of an 8UC1 or 16UC1 image.
pub fn count_values(call: &mut Call<'_>, src: &GpuMat) -> Result<GpuMat> {
    let values = 1 << (8 * src.depth().bytes());
    let counts = call.temporary(Size::new(values, 1), Depth::S32.channels(1))?;
    let report = if src.depth() == Depth::U8 { Report::Counts } else { Report::Even(even(values, 0, values)) };
    report.submit(call, src, &counts).map(|()| counts)
}

/// The counts of an 8UC1 image's values.
pub fn calc_hist(src: &Array, hist: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(hist)], |call| {
        let src = take(call, src, &[Depth::U8])?;
        Report::Counts.store(call, &src, hist, 256)
    })
}

/// Spreads an 8UC1 image's values evenly.
pub fn equalize_hist(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = take(call, src, &[Depth::U8])?;
        let table = call.temporary(Size::new(256, 1), src.pixel)?;
        Report::Equalizer.submit(call, &src, &table)?;
        call.store("dst", dst, src.size, look_up::Function { v: (&src).into(), table: &table }.expr(src.pixel))
    })
}

/// The levels of even bins for a float image.
/// Each is rounded up to `depth`, so that every value falls in the same bin as with the exact level.
fn even_levels(depth: Depth, bins: i32, lower: i32, upper: i32) -> Result<Mat> {
    let range = f64::from(upper) - f64::from(lower);
    let bytes = (0..=bins).flat_map(|bin| {
        let level = f64::from(lower) + f64::from(bin) * range / f64::from(bins);
        let falls_short = depth == Depth::F32 && f64::from(level as f32) < level;
        depth.encode(if falls_short { (level as f32).next_up().into() } else { level })
    });
    Mat::from_bytes(Size::new(bins + 1, 1), depth.channels(1), &lists::collect(bytes)?)
}

/// Counts in `bins` bins of one width.
pub fn hist_even(src: &Array, hist: &Array, bins: i32, lower: i32, upper: i32, stream: Option<&Stream>) -> Result<()> {
    require!((1..=MAX_BINS).contains(&bins), "hist_size", format_args!("1 to {MAX_BINS}"), bins);
    require!(upper > lower, "upper_level", format_args!("more than lower_level's {lower}"), upper);
    exec::call(stream, &[Some(src), Some(hist)], |call| {
        let src = take(call, src, &Depth::ALL)?;
        let report = match src.depth() {
            depth if depth.is_float() => {
                let key = ("even levels", depth, bins, lower, upper);
                Report::Ranges(call.table(&key, || even_levels(depth, bins, lower, upper))?)
            }
            _ => Report::Even(even(bins, lower, upper)),
        };
        report.store(call, &src, hist, bins)
    })
}

/// Counts between rising levels.
pub fn hist_range(src: &Array, hist: &Array, levels: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(hist), Some(levels)], |call| {
        let (src, levels) = (take(call, src, &Depth::ALL)?, call.input("levels", levels)?);
        let (depth, bins) = (src.depth().widened(), levels.size.width - 1);
        levels.require("levels", &[depth], &[1])?;
        let is_row = levels.rows() == 1 && (1..=MAX_BINS).contains(&bins);
        require!(is_row, "levels", format_args!("one row of 2 to {} levels", MAX_BINS + 1), levels.size);
        Report::Ranges(levels).store(call, &src, hist, bins)
    })
}
