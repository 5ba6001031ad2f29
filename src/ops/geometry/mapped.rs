//! The host's side of `kernels/geometry/mapped.cl`: whose conventions a warp or a remap samples by.

use super::sampler::{BORDERS, Filter};
use crate::error::{Error, Result};
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar, Size};

/// The source that goes between the sampler and a gather's own.
pub const MAPPED: &str = kernel_file!("geometry/mapped.cl");

/// A gather in two forms, since Nearest takes 64F without doubles.
pub struct Gather {
    filtering: Function,
    nearest: Function,
}

impl Gather {
    /// `APPLY` takes the source and the border's pixel before its own operands.
    pub const fn new(name: &'static str, sources: &'static [&'static str]) -> Self {
        Self {
            filtering: Function::new(name, Kind::Gather, sources).with_libraries(BORDERS),
            nearest: Function::new(name, Kind::Gather, sources).with_libraries(BORDERS).moving_only(),
        }
    }
}

/// Who does the work in OpenCV. Each has its own cubic, and its own way with edges and fractions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Cuda,
    Cpu,
    NppWarp,
    NppRotate,
}

/// The kernel's `EDGE`.
enum Edge {
    Soft,
    Hard,
    HardWithMargin,
    Transparent,
}

/// The kernel's `SNAP`.
enum Snap {
    None,
    HalfUp,
    ToEven,
    ThirtySeconds,
}

/// What a warp or a remap makes of places outside the source.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    /// They follow a rule. The scalar is the pixel of a Constant border.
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
pub struct Mapping {
    pub convention: Convention,
    pub inter: Inter,
    pub outside: Outside,
}

impl Mapping {
    /// OpenCV CUDA's way if it takes such a call, else the CPU's. `flags` came as the argument `name`.
    pub fn new(name: &'static str, flags: i32, pixel: PixelType, outside: Outside) -> Result<Self> {
        let inter = Inter::from_repr(flags & !Inter::HALF_PIXEL);
        let inter = inter.ok_or_else(|| Error::argument(name, "an Inter, with or without its flags", flags))?;
        let cuda_takes = [Depth::U8, Depth::U16, Depth::S16, Depth::F32].contains(&pixel.depth)
            && pixel.channels != 2
            && outside != Outside::Transparent
            && flags <= Inter::Cubic as i32;
        Ok(Self { convention: if cuda_takes { Convention::Cuda } else { Convention::Cpu }, inter, outside })
    }

    fn is_nearest(&self) -> bool {
        matches!(self.inter, Inter::Nearest | Inter::NearestExact)
    }

    pub fn filter(&self) -> Filter {
        match (self.inter, self.convention) {
            (Inter::Nearest | Inter::NearestExact, _) => Filter::Nearest,
            (Inter::Linear | Inter::LinearExact | Inter::Area, _) => Filter::Linear,
            (Inter::Cubic, Convention::Cuda) => Filter::KeysHalf,
            (Inter::Cubic, Convention::Cpu) => Filter::KeysThreeQuarters,
            (Inter::Cubic, Convention::NppWarp | Convention::NppRotate) => Filter::Lagrange,
            (Inter::Lanczos4, _) => Filter::Lanczos4,
        }
    }

    /// The macros of the sampler and of `mapped.cl`.
    pub fn defines(&self) -> [(&'static str, i32); 4] {
        let (edge, border) = match (self.convention, self.outside) {
            (_, Outside::Transparent) if self.filter() == Filter::Linear => (Edge::Transparent, BorderType::Replicate),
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
        [("FILTER", self.filter() as i32), ("BORDER", border as i32), ("EDGE", edge as i32), ("SNAP", snap as i32)]
    }

    /// The pixel of a Constant border, unless the border is Transparent.
    pub fn constant(&self) -> Option<Scalar> {
        match self.outside {
            Outside::Border(_, value) => Some(value),
            Outside::Transparent => None,
        }
    }

    /// `gather` of `src` and of the operands that say where to sample, for the output `dst` of `size`.
    pub fn expr(
        &self,
        call: &mut Call<'_>,
        gather: &'static Gather,
        src: &GpuMat,
        (dst, size): (&Array, Size),
        places: impl IntoIterator<Item = Operand>,
    ) -> Result<Expr> {
        let function = if self.is_nearest() { &gather.nearest } else { &gather.filtering };
        let kept = if self.constant().is_none() { call.previous("dst", dst, size, src.pixel)? } else { None };
        let constant = || Operand::values(src.depth(), &self.constant().unwrap_or_default().values[..src.channels()]);
        let outside = kept.map_or_else(constant, Operand::Image);
        let expr = Expr::new(function, src.pixel, [Operand::sampled(src), outside].into_iter().chain(places));
        Ok(expr.define_all(self.defines().map(|(name, value)| (name, value.into()))))
    }
}
