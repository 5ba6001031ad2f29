//! The host's side of `kernels/geometry/mapped.cl`: the sampling conventions of warps and remaps.

use crate::error::{Error, Result};
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::geometry::mapped::{self, Edge, Snap};
use crate::plan::kernels::geometry::sampler::{self, Filter};
use crate::plan::{Expr, Input, Numbers};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar, Size};

/// Which of OpenCV's implementations to match. They differ in the cubic filter, and in handling edges and fractions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Cuda,
    Cpu,
    NppWarp,
    NppRotate,
}

/// What a warp or a remap gives for places outside the source.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    /// A border rule gives the pixel. The scalar is the pixel of a Constant border.
    Border(BorderType, Scalar),
    /// The output keeps its pixels there.
    Transparent,
}

impl Outside {
    const TRANSPARENT: i32 = 5;

    /// From the arguments `border_mode` and `border_value`.
    pub fn new(mode: i32, value: Scalar) -> Result<Self> {
        match BorderType::from_repr(mode) {
            Some(border) => Ok(Self::Border(border, value)),
            None if mode == Self::TRANSPARENT => Ok(Self::Transparent),
            None => Err(Error::argument("border_mode", "a value of BorderType", mode)),
        }
    }
}

/// How to sample.
#[derive(Clone, Copy)]
pub struct Mapping {
    pub convention: Convention,
    pub depth: Depth,
    pub inter: Inter,
    pub outside: Outside,
}

impl Mapping {
    /// Follows OpenCV CUDA if it accepts such a call, else CPU OpenCV. `name` is the argument that `flags` came from.
    pub fn new(name: &'static str, flags: i32, pixel: PixelType, outside: Outside) -> Result<Self> {
        let inter = Inter::from_repr(flags & !Inter::HALF_PIXEL);
        let inter = inter.ok_or_else(|| Error::argument(name, "an Inter, with or without its flags", flags))?;
        let cuda_takes = [Depth::U8, Depth::U16, Depth::S16, Depth::F32].contains(&pixel.depth.computed())
            && pixel.channels != 2
            && outside != Outside::Transparent
            && flags <= Inter::Cubic as i32;
        let convention = if cuda_takes { Convention::Cuda } else { Convention::Cpu };
        Ok(Self { convention, depth: pixel.depth, inter, outside })
    }

    fn is_nearest(&self) -> bool {
        matches!(self.inter, Inter::Nearest | Inter::NearestExact)
    }

    pub fn filter(&self) -> Filter {
        match (self.inter, self.convention) {
            (Inter::Nearest | Inter::NearestExact, _) => Filter::Nearest,
            (Inter::Linear | Inter::LinearExact | Inter::Area, _) if self.depth == Depth::U8 => Filter::FixedLinear,
            (Inter::Linear | Inter::LinearExact | Inter::Area, _) => Filter::Linear,
            (Inter::Cubic, Convention::Cuda) => Filter::KeysHalf,
            (Inter::Cubic, Convention::Cpu) => Filter::KeysThreeQuarters,
            (Inter::Cubic, Convention::NppWarp | Convention::NppRotate) => Filter::Lagrange,
            (Inter::Lanczos4, _) => Filter::Lanczos4,
        }
    }

    pub fn macros(&self) -> (mapped::Macros, sampler::Macros) {
        let is_linear = matches!(self.filter(), Filter::Linear | Filter::FixedLinear);
        let (edge, border) = match (self.convention, self.outside) {
            (_, Outside::Transparent) if is_linear => (Edge::Transparent, BorderType::Replicate),
            (_, Outside::Transparent) => (Edge::Transparent, BorderType::Reflect101),
            (Convention::Cuda | Convention::Cpu, Outside::Border(border, _)) => (Edge::Soft, border),
            (Convention::NppWarp, _) => (Edge::Hard, BorderType::Replicate),
            (Convention::NppRotate, _) => (Edge::HardWithMargin, BorderType::Replicate),
        };
        let snap = match (self.convention, self.is_nearest()) {
            (Convention::Cpu, true) => Snap::ToEven,
            (Convention::Cpu, false) => Snap::ThirtySeconds,
            (Convention::NppRotate, true) => Snap::HalfUp,
            _ => Snap::None,
        };
        (mapped::Macros { edge, snap }, sampler::Macros { filter: self.filter(), border })
    }

    /// The pixel of a Constant border, unless the border is Transparent.
    pub fn constant(&self) -> Option<Scalar> {
        match self.outside {
            Outside::Border(_, value) => Some(value),
            Outside::Transparent => None,
        }
    }

    /// The pixel for places outside `src`: the border's constant, or for Transparent the old pixel of `dst`, if it has
    /// `size` and the type of `src`.
    pub fn outside(&self, call: &mut Call<'_>, src: &GpuMat, dst: &Array, size: Size) -> Result<Input> {
        let kept = if self.constant().is_none() { call.previous("dst", dst, size, src.pixel)? } else { None };
        let constant = || Numbers::of(src.depth(), &self.constant().unwrap_or_default().values[..src.channels()]);
        Ok(kept.map_or_else(|| Input::constant(constant()), Input::from))
    }

    /// Marks a Nearest gather as only copying pixels, so that it accepts 64F on a device without doubles.
    pub fn finished(&self, gather: Expr) -> Expr {
        gather.moving_only(self.is_nearest())
    }
}
