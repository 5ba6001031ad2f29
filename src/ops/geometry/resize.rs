//! Resize.

use super::resize_box;
use super::resize_cells::{self, Cells};
use super::resize_lists::Listing;
use super::resize_strip::{self, Strips};
use super::sampler::{BORDERS, Filter, SAMPLER, sampling};
use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Kind, Numbers, Operand, kernel_file};
use crate::types::{BorderType, Depth, Inter, MAX_SIDE, Size};

const fn gather(sources: &'static [&'static str]) -> Function {
    Function::new("resize", Kind::Gather, sources).with_libraries(BORDERS)
}
const COMPUTED: &[&str] = &[SAMPLER, resize_strip::POSITION, kernel_file!("geometry/resize.cl")];
const LISTED: &[&str] = &[SAMPLER, kernel_file!("geometry/resize_listed.cl")];
static RESIZE: Function = gather(COMPUTED);
static RESIZE_LISTED: Function = gather(LISTED);
static RESIZE_NEAREST_LISTED: Function = gather(LISTED).moving_only();
static RESIZE_AREA: Function = gather(&[resize_cells::SPAN, kernel_file!("geometry/resize_area.cl")]);

/// The largest box that Area has unrolled code for.
const MAX_BOX: f64 = 4.0;

enum Method {
    Copy,
    Filtered(Filter),
    Listed(Listing),
    Averaged,
}

enum Tuned {
    Strips(Strips),
    /// The side of the boxes.
    Boxes(i32),
    Cells(Cells),
}

/// One image and what it is resized to.
struct Resizing<'a> {
    src: &'a GpuMat,
    size: Size,
    /// Output pixels per source pixel, across and down.
    factors: [f64; 2],
    /// Whether to follow CPU OpenCV and not its CUDA module.
    as_cpu: bool,
    /// Whether a source of another size would be sampled in the same way, to the same size.
    takes_any_source: bool,
}

fn factors(from: Size, to: Size) -> [f64; 2] {
    [f64::from(to.width) / f64::from(from.width), f64::from(to.height) / f64::from(from.height)]
}

/// The kernels' `scale`.
fn kernel_scales(factors: [f64; 2]) -> Numbers {
    let [x, y] = factors.map(|factor| 1.0 / factor);
    Numbers::of(Depth::F32, &[x, y, x - f64::from(x as f32), y - f64::from(y as f32)])
}

impl Resizing<'_> {
    fn scales(&self) -> [f64; 2] {
        self.factors.map(|factor| 1.0 / factor)
    }

    fn scaled(&self, function: &'static Function) -> Expr {
        Expr::new(function, self.src.pixel, [Operand::sampled(self.src), Operand::Values(kernel_scales(self.factors))])
    }

    fn filtered(&self, filter: Filter) -> Expr {
        let of_sizes = Operand::OfSizes(kernel_scales(self.factors), |from, to| kernel_scales(factors(from, to)));
        let follows_size = || Expr::new(&RESIZE, self.src.pixel, [Operand::sampled(self.src), of_sizes]);
        let gather = if self.takes_any_source { follows_size() } else { self.scaled(&RESIZE) };
        sampling(gather, filter, BorderType::Replicate).define("HALF_PIXEL", self.as_cpu)
    }

    fn listed(&self, call: &Call<'_>, listing: Listing) -> Result<Expr> {
        let columns = listing.table(call, self.src.size.width, self.size.width, self.factors[0])?;
        let rows = listing.table(call, self.src.size.height, self.size.height, self.factors[1])?;
        let (function, filter) = match listing {
            Listing::Nearest | Listing::NearestExact => (&RESIZE_NEAREST_LISTED, Filter::Nearest),
            _ => (&RESIZE_LISTED, Filter::Linear),
        };
        let operands = [Operand::sampled(self.src), Operand::Table(columns), Operand::Table(rows)];
        let gather = sampling(Expr::new(function, self.src.pixel, operands), filter, BorderType::Replicate);
        Ok(gather.define("TIES_UP", listing == Listing::LinearExact))
    }

    /// Whether each output pixel covers whole source pixels.
    fn has_whole_scales(&self) -> bool {
        self.scales().iter().all(|scale| (scale - scale.round()).abs() < 1e-9)
    }

    /// The side of Area's boxes, if they are small squares that all lie in the source.
    fn box_side(&self) -> Option<i32> {
        let ([side, y], from) = (self.scales().map(f64::round), self.src.size);
        let fits = |to: i32, from: i32| f64::from(to) * side <= f64::from(from);
        let is_inside = fits(self.size.width, from.width) && fits(self.size.height, from.height);
        (self.has_whole_scales() && side == y && side <= MAX_BOX && is_inside).then_some(side as i32)
    }

    /// The most columns that one of Area's boxes touches, if the boxes are small enough to load a row of each at once.
    fn window(&self) -> Option<i32> {
        let ([across, down], cols) = (self.scales().map(f64::ceil), self.src.size.width);
        // Past 2^24 the edges of boxes are rounded, and some boxes are wider.
        (across < f64::from(cols.min(8)) && down <= 16.0 && cols <= 1 << 24).then(|| across as i32 + 1)
    }

    fn ties_up(&self) -> bool {
        self.as_cpu && self.box_side() == Some(2) && !self.src.depth().is_float()
    }

    fn averaged(&self) -> Expr {
        let mean = self.scaled(&RESIZE_AREA).define("BOX", self.box_side().unwrap_or(0));
        mean.define("WINDOW", self.window().unwrap_or(0)).define("TIES_UP", self.ties_up())
    }

    fn method(&self, inter: Inter) -> Method {
        let [x, y] = self.factors;
        match inter {
            _ if self.size == self.src.size => Method::Copy,
            Inter::Nearest if self.as_cpu => Method::Listed(Listing::Nearest),
            Inter::Nearest => Method::Filtered(Filter::Nearest),
            Inter::NearestExact => Method::Listed(Listing::NearestExact),
            Inter::LinearExact if self.src.depth() == Depth::U8 => Method::Listed(Listing::LinearExact),
            Inter::Area if x.max(y) < 1.0 || self.as_cpu && x.max(y) <= 1.0 => Method::Averaged,
            Inter::Area if self.as_cpu => Method::Listed(Listing::AreaEnlarging),
            Inter::Linear | Inter::LinearExact | Inter::Area => Method::Filtered(Filter::Linear),
            Inter::Cubic => Method::Filtered(if self.as_cpu { Filter::KeysThreeQuarters } else { Filter::KeysHalf }),
            Inter::Lanczos4 => Method::Filtered(Filter::Lanczos4),
        }
    }

    /// The kernel that gives the method's bits sooner than its gather, if there is one.
    fn tuned(&self, method: &Method) -> Option<Tuned> {
        let (src, size, scales) = (self.src, self.size, self.scales());
        match (method, self.box_side()) {
            (&Method::Filtered(filter), _) => Strips::plan(src, size, filter, scales).map(Tuned::Strips),
            (Method::Averaged, Some(side)) => (src.depth() == Depth::U8).then_some(Tuned::Boxes(side)),
            (Method::Averaged, None) => Cells::plan(src, size, scales, self.window().is_none()).map(Tuned::Cells),
            _ => None,
        }
    }

    fn store(&self, call: &mut Call<'_>, dst: &Array, inter: Inter) -> Result<()> {
        let method = self.method(inter);
        // A recording gets the gathers, which can be fused.
        if let Some(tuned) = self.tuned(&method).filter(|_| !call.is_recording()) {
            let (dst, scales) = (call.output("dst", dst, self.size, self.src.pixel)?, kernel_scales(self.factors));
            return call.submit(match tuned {
                Tuned::Strips(strips) => strips.launch(self.src, &dst, self.as_cpu, scales),
                Tuned::Boxes(side) => resize_box::launch(self.src, &dst, side, self.ties_up()),
                Tuned::Cells(cells) => cells.launch(self.src, &dst, scales),
            });
        }
        let resized = match method {
            Method::Filtered(filter) => self.filtered(filter),
            Method::Listed(listing) => self.listed(call, listing)?,
            Method::Averaged => self.averaged(),
            Method::Copy => Expr::copy(self.src.pixel, self.src),
        };
        call.store("dst", dst, self.size, resized)
    }
}

/// The output's size and the factors, from whichever of them was given.
fn target(from: Size, dsize: Size, fx: f64, fy: f64) -> Result<(Size, [f64; 2])> {
    if !dsize.checked("dsize")?.is_empty() {
        return Ok((dsize, factors(from, dsize)));
    }
    let side = |name, length: i32, factor: f64| {
        let scaled = (f64::from(length) * factor).round_ties_even();
        let expected = format_args!("a factor that makes 1 to {MAX_SIDE} of {length} pixels, or a dsize");
        require!((1.0..=f64::from(MAX_SIDE)).contains(&scaled), name, expected, factor);
        Ok(scaled as i32)
    };
    Ok((Size::new(side("fx", from.width, fx)?, side("fy", from.height, fy)?), [fx, fy]))
}

/// Resizes to `dsize`, or if that is empty by `fx` and `fy`. `flags` is an [`Inter`], plus [`Inter::HALF_PIXEL`] or not.
pub fn resize(
    src: &Array,
    dst: &Array,
    dsize: Size,
    fx: f64,
    fy: f64,
    flags: i32,
    stream: Option<&Stream>,
) -> Result<()> {
    let inter = Inter::from_repr(flags & !Inter::HALF_PIXEL);
    let inter = inter.ok_or_else(|| Error::argument("interpolation", "an Inter, with or without HalfPixel", flags))?;
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let (size, factors) = target(src.size, dsize, fx, fy)?;
        let cuda_takes = [Depth::U8, Depth::U16, Depth::S16, Depth::F32].contains(&src.depth()) && src.channels() != 2;
        // OpenCV CUDA's Area would skip pixels along the one side that shrinks.
        let cuda_skips = inter == Inter::Area && (factors[0] < 1.0) != (factors[1] < 1.0);
        let as_cpu =
            flags & Inter::HALF_PIXEL != 0 || inter as i32 >= Inter::Lanczos4 as i32 || !cuda_takes || cuda_skips;
        let takes_any_source = !dsize.is_empty() && inter != Inter::Area;
        Resizing { src: &src, size, factors, as_cpu, takes_any_source }.store(call, dst, inter)
    })
}
