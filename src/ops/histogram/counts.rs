//! Histograms, and equalisation by one.

use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Mat};
use crate::ops::reduction::walk::{Inputs, Walking};
use crate::plan::kernels::histogram::even::Even;
use crate::plan::kernels::histogram::{bins, bytes, look_up};
use crate::plan::kernels::layout::channel;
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
    /// Only an 8U image may have a mask.
    fn submit(&self, call: &mut Call<'_>, inputs: Inputs, dst: &GpuMat) -> Result<()> {
        let (src, mask) = (&inputs.src, inputs.mask.as_ref().unwrap_or(&inputs.src));
        require!(src.size.area() < 1 << 32, "src", "fewer than 2^32 pixels", src.size);
        let (report, even, levels) = match self {
            Self::Counts => (bytes::Report::Counts, Even::default(), src),
            Self::Equalizer => (bytes::Report::Equalizer, Even::default(), src),
            Self::Even(even) => (bytes::Report::Even, *even, src),
            Self::Ranges(levels) => (bytes::Report::Ranges, Even::default(), levels),
        };
        let launch = if src.depth() == Depth::U8 {
            // Each group has many counters to clear and to add up, so there are few groups.
            let Walking { groups, walk, macros } = inputs.walking(call, 2);
            bytes::Kernel { report, groups, walk, src, mask, levels, dst, even, walk_macros: macros }.launch()
        } else {
            call.submit(Stage::map(Expr::zeros(dst.pixel), dst))?;
            let Walking { groups, walk, macros } = inputs.walking(call, 4);
            let (ranges, in_local) = (matches!(self, Self::Ranges(_)), dst.cols() <= bins::LOCAL_BINS);
            bins::Kernel { ranges, in_local, groups, walk, src, levels, dst, even, walk_macros: macros }.launch()
        };
        let is_also_levels = matches!(self, Self::Ranges(levels) if levels.overlaps(src));
        call.submit(if is_also_levels { launch } else { inputs.walked_by(launch) })
    }

    fn even(call: &Call<'_>, depth: Depth, bins: i32, lower: i32, upper: i32) -> Result<Self> {
        require_even("hist_size", bins, 0, lower, upper)?;
        Ok(if depth.is_float() {
            Self::Ranges(levels_table(call, depth, bins, lower, upper)?)
        } else {
            Self::Even(even(bins, lower, upper))
        })
    }

    /// Takes the levels for an image of `depth`, and gives the number of bins too.
    fn ranges(call: &mut Call<'_>, depth: Depth, levels: &Array) -> Result<(Self, i32)> {
        let levels = call.input("levels", levels)?;
        let bins = levels.size.width - 1;
        levels.require("levels", &[depth.widened()], &[1])?;
        let is_row = levels.rows() == 1 && (1..=MAX_BINS).contains(&bins);
        require!(is_row, "levels", format_args!("one row of 2 to {} levels", MAX_BINS + 1), levels.size);
        Ok((Self::Ranges(levels), bins))
    }

    fn store(&self, call: &mut Call<'_>, inputs: Inputs, hist: &Array, bins: i32) -> Result<()> {
        let hist = call.output("hist", hist, Size::new(bins, 1), Depth::S32.channels(1))?;
        self.submit(call, inputs, &hist)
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
    report.submit(call, src.clone().into(), &counts).map(|()| counts)
}

/// The counts of an 8UC1 image's values.
pub fn calc_hist(src: &Array, mask: Option<&Array>, hist: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), mask, Some(hist)], |call| {
        let src = take(call, src, &[Depth::U8])?;
        let inputs = Inputs { mask: call.mask(mask, src.size)?, src, other: None };
        Report::Counts.store(call, inputs, hist, 256)
    })
}

/// Spreads an 8UC1 image's values evenly.
pub fn equalize_hist(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = take(call, src, &[Depth::U8])?;
        let table = call.temporary(Size::new(256, 1), src.pixel)?;
        Report::Equalizer.submit(call, src.clone().into(), &table)?;
        call.store("dst", dst, src.size, look_up::Function { v: (&src).into(), table: &table }.expr(src.pixel))
    })
}

/// Checks even bins, whose count the argument `name` gives with `extra` added.
fn require_even(name: &'static str, count: i32, extra: i32, lower: i32, upper: i32) -> Result<()> {
    let (least, most) = (1 + extra, MAX_BINS + extra);
    require!((least..=most).contains(&count), name, format_args!("{least} to {most}"), count);
    require!(upper > lower, "upper_level", format_args!("more than lower_level's {lower}"), upper);
    Ok(())
}

/// The levels of even bins. Each is rounded up to `depth`, so that every value falls in the same bin as with the exact
/// level.
fn levels_table(call: &Call<'_>, depth: Depth, bins: i32, lower: i32, upper: i32) -> Result<GpuMat> {
    let range = f64::from(upper) - f64::from(lower);
    let bytes = (0..=bins).flat_map(|bin| {
        let offset = f64::from(bin) * range / f64::from(bins);
        let level = f64::from(lower) + if depth.is_float() { offset } else { offset.ceil() };
        let falls_short = depth == Depth::F32 && f64::from(level as f32) < level;
        depth.encode(if falls_short { (level as f32).next_up().into() } else { level })
    });
    let make = || Mat::from_bytes(Size::new(bins + 1, 1), depth.channels(1), &lists::collect(bytes)?);
    call.table(&("even levels", depth, bins, lower, upper), make)
}

/// The `count` edges of even bins, as 32S.
pub fn even_levels(levels: &Array, count: i32, lower: i32, upper: i32, stream: Option<&Stream>) -> Result<()> {
    require_even("n_levels", count, 1, lower, upper)?;
    exec::call(stream, &[Some(levels)], |call| {
        let table = levels_table(call, Depth::S32, count - 1, lower, upper)?;
        call.store_copy("levels", levels, &table)
    })
}

/// Counts in `bins` bins of one width.
pub fn hist_even(src: &Array, hist: &Array, bins: i32, lower: i32, upper: i32, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(hist)], |call| {
        let src = take(call, src, &Depth::ALL)?;
        Report::even(call, src.depth(), bins, lower, upper)?.store(call, src.into(), hist, bins)
    })
}

/// Counts between rising levels.
pub fn hist_range(src: &Array, hist: &Array, levels: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(hist), Some(levels)], |call| {
        let src = take(call, src, &Depth::ALL)?;
        let (report, bins) = Report::ranges(call, src.depth(), levels)?;
        report.store(call, src.into(), hist, bins)
    })
}

/// Makes each channel's histogram. `lengths` names the other lists, and `report` gives a channel's report and its bins.
fn by_channel(
    call: &mut Call<'_>,
    (src, hist): (&Array, &[Array]),
    lengths: &[(&'static str, usize)],
    report: impl Fn(&mut Call<'_>, Depth, usize) -> Result<(Report, i32)>,
) -> Result<()> {
    let src = call.input("src", src)?;
    call.require_arithmetic(src.depth())?;
    for &(name, length) in [("hist", hist.len())].iter().chain(lengths) {
        require!(length == src.channels(), name, format_args!("one entry for each channel of {}", src.pixel), length);
    }
    let reports = (0..hist.len()).map(|channel| report(call, src.depth(), channel)).collect::<Result<Vec<_>>>()?;
    let output =
        |(array, (_, bins)): (_, &(_, i32))| call.output("hist", array, Size::new(*bins, 1), Depth::S32.channels(1));
    let outputs = hist.iter().zip(&reports).map(output).collect::<Result<Vec<_>>>()?;
    let pixel = src.depth().channels(1);
    let plane =
        |order| Ok((channel::Function { order, src: (&src).into() }.expr(pixel), call.temporary(src.size, pixel)?));
    let planes = (0..hist.len()).map(plane).collect::<Result<Vec<_>>>()?;
    call.submit(Stage::Map(planes.iter().cloned().collect()))?;
    let mut each = reports.iter().zip(planes).zip(&outputs);
    each.try_for_each(|(((report, _), (_, plane)), dst)| report.submit(call, plane.into(), dst))
}

/// `hist_even` of each channel, with its number of bins and its lower and upper level.
pub fn hist_even_channels(
    src: &Array,
    hist: &[Array],
    [bins, lower, upper]: [&[i32]; 3],
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &Vec::from_iter([src].into_iter().chain(hist).map(Some)), |call| {
        let lengths = [("hist_size", bins.len()), ("lower_level", lower.len()), ("upper_level", upper.len())];
        by_channel(call, (src, hist), &lengths, |call, depth, c| {
            Ok((Report::even(call, depth, bins[c], lower[c], upper[c])?, bins[c]))
        })
    })
}

/// `hist_range` of each channel, with its levels.
pub fn hist_range_channels(src: &Array, hist: &[Array], levels: &[Array], stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &Vec::from_iter([src].into_iter().chain(hist).chain(levels).map(Some)), |call| {
        by_channel(call, (src, hist), &[("levels", levels.len())], |call, depth, c| {
            Report::ranges(call, depth, &levels[c])
        })
    })
}
