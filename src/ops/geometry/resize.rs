//! Resize. [`Resizing::plan`] chooses the kernel for each case.

use super::antialias::antialiased;
use super::resize_lists::Listing;
use super::{resize_bands, resize_tuned};
use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Layout};
use crate::plan::kernels::geometry::sampler::{self, Filter};
use crate::plan::kernels::geometry::{resize, resize_area, resize_listed, resize_position};
use crate::plan::{Expr, List, Numbers, Picture, Stage, Tuned};
use crate::types::{BorderType, Depth, Inter, MAX_SIDE, Size};

/// The largest box that Area has unrolled code for.
const MAX_BOX: f64 = 4.0;

/// Which gather does a resize. Some have a tuned kernel, which gives the same result faster for suitable images.
#[derive(Clone, Copy)]
enum Plan {
    Copy,
    /// `resize.cl`, which computes the source places.
    /// The tuned kernels are `resize_direct.cl` and `resize_strip.cl`.
    Filtered(Filter),
    /// `resize_listed.cl`, at places that the host lists.
    Listed(Listing),
    /// `resize_area.cl` over square boxes of whole pixels, with this side. The tuned kernel for 8U is `resize_box.cl`.
    WholeBoxes(usize),
    /// `resize_area.cl` over any boxes. For small boxes, the number is the most columns that one touches.
    /// The tuned kernels are `resize_direct.cl` and `resize_bands.cl`.
    AnyBoxes(Option<usize>),
}

/// One image and what it is resized to.
#[derive(Clone, Copy)]
pub(super) struct Resizing {
    from: Layout,
    size: Size,
    /// Output pixels per source pixel, across and down.
    factors: [f64; 2],
    inter: Inter,
    /// Whether to follow CPU OpenCV and not its CUDA module.
    pub as_cpu: bool,
}

fn factors(from: Size, to: Size) -> [f64; 2] {
    [f64::from(to.width) / f64::from(from.width), f64::from(to.height) / f64::from(from.height)]
}

fn scales(from: Size, to: Size) -> [f64; 2] {
    factors(to, from)
}

/// The `scale` of `resize.cl`.
fn kernel_scale(factors: [f64; 2]) -> [f32; 4] {
    let [x, y] = factors.map(|factor| 1.0 / factor);
    [x, y, x - f64::from(x as f32), y - f64::from(y as f32)].map(|number| number as f32)
}

impl Resizing {
    fn plan(&self) -> Plan {
        let shrinks = self.factors[0].max(self.factors[1]);
        match self.inter {
            _ if self.size == self.from.size => Plan::Copy,
            Inter::Nearest if self.as_cpu => Plan::Listed(Listing::Nearest),
            Inter::Nearest => Plan::Filtered(Filter::Nearest),
            Inter::NearestExact => Plan::Listed(Listing::NearestExact),
            Inter::LinearExact if self.from.depth() == Depth::U8 => Plan::Listed(Listing::LinearExact),
            Inter::Area if shrinks < 1.0 || self.as_cpu && shrinks <= 1.0 => {
                self.box_side().map_or_else(|| Plan::AnyBoxes(self.box_cols()), Plan::WholeBoxes)
            }
            Inter::Area if self.as_cpu => Plan::Listed(Listing::AreaEnlarging),
            Inter::Linear | Inter::LinearExact | Inter::Area => Plan::Filtered(Filter::Linear),
            Inter::Cubic => Plan::Filtered(if self.as_cpu { Filter::KeysThreeQuarters } else { Filter::KeysHalf }),
            Inter::Lanczos4 => Plan::Filtered(Filter::Lanczos4),
        }
    }

    /// Source pixels per output pixel, across and down.
    pub fn scales(&self) -> [f64; 2] {
        self.factors.map(|factor| 1.0 / factor)
    }

    pub fn kernel_scale(&self) -> [f32; 4] {
        kernel_scale(self.factors)
    }

    /// The side of Area's boxes, if they are small squares of whole pixels that all lie in the source.
    fn box_side(&self) -> Option<usize> {
        let ([side, y], from) = (self.scales().map(f64::round), self.from.size);
        let is_whole = self.scales().iter().all(|scale| (scale - scale.round()).abs() < 1e-9);
        let fits = |to: i32, from: i32| f64::from(to) * side <= f64::from(from);
        let is_inside = fits(self.size.width, from.width) && fits(self.size.height, from.height);
        (is_whole && side == y && side <= MAX_BOX && is_inside).then_some(side as usize)
    }

    /// The most columns, and the most rows, that one of Area's boxes touches.
    pub fn box_taps(&self) -> [usize; 2] {
        self.scales().map(|scale| {
            // If the scale is a whole number of n-ths, a box starts at least one n-th before the end of a pixel.
            let is_whole = |n: &f64| ((scale * n).round() / (scale * n) - 1.0).abs() < 1e-15;
            let spare = (1..=8).map(f64::from).find(is_whole).map_or(0.0, |n| 1.0 / n + 1e-9);
            (scale + 1.0 - spare).ceil() as usize
        })
    }

    /// The most columns that one of Area's boxes touches, if the boxes are small enough to load a row of each at once.
    pub fn box_cols(&self) -> Option<usize> {
        let ([across, down], cols) = (self.box_taps(), self.from.cols());
        // Past 2^24 columns, floats round the edges of the boxes, which makes some boxes wider.
        (across <= cols.min(8) && down <= 17 && cols <= 1 << 24).then_some(across)
    }

    fn ties_up(&self, box_side: usize) -> bool {
        self.as_cpu && box_side == 2 && !self.from.depth().is_float()
    }

    /// The tuned kernel for a run on `src`, whose size may differ from the one that `plan` was made for.
    fn tuned(mut self, plan: Plan, src: &GpuMat, dst: &GpuMat) -> Option<Tuned> {
        if src.size != self.from.size {
            self.factors = factors(src.size, dst.size);
        }
        match plan {
            Plan::Filtered(filter) if dst.is_on_cpu() => resize_tuned::on_cpu(&self, filter, src, dst),
            _ if dst.is_on_cpu() => None,
            Plan::Filtered(Filter::Nearest) => resize_tuned::direct(&self, Some(Filter::Nearest), src, dst),
            Plan::Filtered(Filter::Linear) if self.factors[0].min(self.factors[1]) < 0.55 => {
                resize_tuned::direct(&self, Some(Filter::Linear), src, dst)
            }
            Plan::Filtered(filter) => resize_tuned::strips(&self, filter, src, dst),
            Plan::WholeBoxes(side) => resize_tuned::boxes(side, self.ties_up(side), src, dst),
            Plan::AnyBoxes(_) if self.box_taps().iter().all(|&taps| taps <= 2) => {
                resize_tuned::direct(&self, None, src, dst)
            }
            Plan::AnyBoxes(_) => resize_bands::tuned(&self, src, dst),
            Plan::Copy | Plan::Listed(_) => None,
        }
    }

    /// With `takes_any_source`, a pipeline may run it on a source of another size.
    fn gather(self, call: &Call<'_>, src: &GpuMat, takes_any_source: bool) -> Result<Expr> {
        let (plan, scale) = (self.plan(), self.kernel_scale());
        let sampling = |filter| sampler::Macros { filter, border: BorderType::Replicate };
        let averaged = |box_side, box_cols| {
            let ties_up = self.ties_up(box_side);
            resize_area::Function { box_side, box_cols, ties_up, src, scale: scale.into() }.expr(src.pixel)
        };
        let gather = match plan {
            Plan::Copy => return Ok(Expr::copy(src.pixel, src)),
            Plan::Listed(listing) => {
                let columns = &listing.table(call, src.size.width, self.size.width, self.factors[0])?;
                let rows = &listing.table(call, src.size.height, self.size.height, self.factors[1])?;
                let is_nearest = matches!(listing, Listing::Nearest | Listing::NearestExact);
                let sampler_macros = sampling(if is_nearest { Filter::Nearest } else { Filter::Linear });
                let ties_up = listing == Listing::LinearExact;
                let gather = resize_listed::Function { ties_up, src, columns, rows, sampler_macros };
                return Ok(gather.expr(src.pixel).moving_only(is_nearest));
            }
            Plan::Filtered(filter) => {
                let of_sizes = |from, to| Numbers::exact(&kernel_scale(factors(from, to)));
                let scale = if takes_any_source { List::of_sizes(scale, of_sizes) } else { scale.into() };
                let resize_position_macros = resize_position::Macros { half_pixel: self.as_cpu };
                resize::Function { src, scale, sampler_macros: sampling(filter), resize_position_macros }
                    .expr(src.pixel)
                    .moving_only(filter == Filter::Nearest)
            }
            Plan::WholeBoxes(side) => averaged(side, 0),
            Plan::AnyBoxes(box_cols) => averaged(0, box_cols.unwrap_or(0)),
        };
        // Each of these gathers has the source as its first operand.
        Ok(gather.with_any_tuner(move |operands, dst| self.tuned(plan, operands[0].image()?, dst)))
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

/// An [`Inter`] and the flags that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Method {
    inter: Inter,
    half_pixel: bool,
    antialias: bool,
}

impl Method {
    pub fn new(flags: i32) -> Result<Self> {
        let inter = Inter::from_repr(flags & !(Inter::HALF_PIXEL | Inter::ANTIALIAS));
        let inter =
            inter.ok_or_else(|| Error::argument("interpolation", "an Inter, with or without its flags", flags))?;
        Ok(Self { inter, half_pixel: flags & Inter::HALF_PIXEL != 0, antialias: flags & Inter::ANTIALIAS != 0 })
    }

    /// The same, sampling as CPU OpenCV does.
    pub fn as_cpu(self) -> Self {
        Self { half_pixel: true, ..self }
    }

    fn resizing(self, from: Layout, size: Size, factors: [f64; 2]) -> Resizing {
        let Self { inter, half_pixel, .. } = self;
        let depths = [Depth::U8, Depth::U16, Depth::S16, Depth::F32];
        let cuda_takes = depths.contains(&from.depth().computed()) && from.channels() != 2;
        // OpenCV CUDA's Area would skip pixels along the one side that shrinks.
        let cuda_skips = inter == Inter::Area && (factors[0] < 1.0) != (factors[1] < 1.0);
        let as_cpu = half_pixel || inter as i32 >= Inter::Lanczos4 as i32 || !cuda_takes || cuda_skips;
        Resizing { from, size, factors, inter, as_cpu }
    }

    /// `src` at another size, for an operation that goes on from there. Slow parts of the work are submitted.
    pub fn resized(self, call: &mut Call<'_>, src: Picture, size: Size) -> Result<Picture> {
        let from = src.layout();
        let resizing = self.resizing(from, size, factors(from.size, size));
        if self.antialias {
            return Ok(Picture::Computed(antialiased(call, &src, size, scales(from.size, size), self.inter)?, size));
        }
        let src = match (resizing.plan(), src) {
            (Plan::Copy, src) => return Ok(src),
            (Plan::AnyBoxes(_), Picture::Computed(expr, size)) => call.evaluate(size, expr)?,
            (Plan::AnyBoxes(_), Picture::Stored(image)) => image,
            (_, src) => return Ok(Picture::Computed(src.gathered(|src| resizing.gather(call, src, false))?, size)),
        };
        let dst = call.temporary(size, src.pixel)?;
        if resize_bands::wants_parts(&resizing, &src, size) {
            resize_bands::in_parts(call, &resizing, &src, &dst)?;
        } else {
            call.submit(Stage::map(resizing.gather(call, &src, false)?, &dst))?;
        }
        Ok(Picture::Stored(dst))
    }
}

/// Resizes to `dsize`, or if that is empty by `fx` and `fy`. `flags` is an [`Inter`], with or without its flags.
pub fn resize(
    src: &Array,
    dst: &Array,
    dsize: Size,
    fx: f64,
    fy: f64,
    flags: i32,
    stream: Option<&Stream>,
) -> Result<()> {
    let method = Method::new(flags)?;
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let (size, factors) = target(src.size, dsize, fx, fy)?;
        let resizing = method.resizing(src.layout(), size, factors);
        if method.antialias {
            let scales = if dsize.is_empty() { resizing.scales() } else { scales(src.size, size) };
            let last_pass = antialiased(call, &Picture::Stored(src), size, scales, method.inter)?;
            return call.store("dst", dst, size, last_pass);
        }
        if matches!(resizing.plan(), Plan::AnyBoxes(_)) && resize_bands::wants_parts(&resizing, &src, size) {
            call.require_arithmetic(src.depth())?;
            let dst = call.output("dst", dst, size, src.pixel)?;
            return resize_bands::in_parts(call, &resizing, &src, &dst);
        }
        // The source's size is fixed for Area, whose gather depends on the scale, and when `fx` and `fy` set the size.
        let takes_any_source = !dsize.is_empty() && method.inter != Inter::Area;
        let gather = resizing.gather(call, &src, takes_any_source)?;
        call.store("dst", dst, size, gather)
    })
}

/// Resizes to the size that `dst` has.
pub fn gpu_mat_resize(src: &Array, dst: &Array, flags: i32, stream: Option<&Stream>) -> Result<()> {
    let size = dst.layout().size;
    require!(!size.is_empty(), "dst", "an image of the size to resize to", "an empty one");
    resize(src, dst, size, 0.0, 0.0, flags, stream)
}
