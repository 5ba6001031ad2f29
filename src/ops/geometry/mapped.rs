//! The host's side of `kernels/geometry/mapped.cl`: whose conventions a warp or a remap samples by.

use super::sampler::{BORDERS, Filter};
use crate::error::{Error, Result};
use crate::mat::GpuMat;
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar};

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
}

/// The kernel's `SNAP`.
enum Snap {
    None,
    HalfUp,
    ToEven,
    ThirtySeconds,
}

/// How to sample.
pub struct Mapping {
    pub convention: Convention,
    pub inter: Inter,
    pub border: BorderType,
    pub outside: Scalar,
}

impl Mapping {
    /// OpenCV CUDA's way if it takes such a call, else the CPU's. `flags` came as the argument `name`.
    pub fn new(name: &'static str, flags: i32, pixel: PixelType, border: BorderType, outside: Scalar) -> Result<Self> {
        let inter = Inter::from_repr(flags & !Inter::HALF_PIXEL);
        let inter = inter.ok_or_else(|| Error::argument(name, "an Inter, with or without its flags", flags))?;
        let cuda_takes = [Depth::U8, Depth::U16, Depth::S16, Depth::F32].contains(&pixel.depth)
            && pixel.channels != 2
            && flags <= Inter::Cubic as i32;
        Ok(Self { convention: if cuda_takes { Convention::Cuda } else { Convention::Cpu }, inter, border, outside })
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
        let (edge, border) = match self.convention {
            Convention::Cuda | Convention::Cpu => (Edge::Soft, self.border),
            Convention::NppWarp => (Edge::Hard, BorderType::Replicate),
            Convention::NppRotate => (Edge::HardWithMargin, BorderType::Replicate),
        };
        let snap = match (self.convention, self.is_nearest()) {
            (Convention::Cpu, true) => Snap::ToEven,
            (Convention::Cpu, false) => Snap::ThirtySeconds,
            (Convention::NppRotate, true) => Snap::HalfUp,
            _ => Snap::None,
        };
        [("FILTER", self.filter() as i32), ("BORDER", border as i32), ("EDGE", edge as i32), ("SNAP", snap as i32)]
    }

    /// `gather` of `src` and of the operands that say where to sample.
    pub fn expr(&self, gather: &'static Gather, src: &GpuMat, places: impl IntoIterator<Item = Operand>) -> Expr {
        let function = if self.is_nearest() { &gather.nearest } else { &gather.filtering };
        let outside = Operand::values(src.depth(), &self.outside.values[..src.channels()]);
        let expr = Expr::new(function, src.pixel, [Operand::sampled(src), outside].into_iter().chain(places));
        expr.define_all(self.defines().map(|(name, value)| (name, value.into())))
    }
}
