//! What an output pixel is made of: a function of other pixels and of numbers.

use std::sync::Arc;

use smallvec::SmallVec;

use super::kernels::map::{copy, select};
use super::source::Defines;
use super::tuning::Tuner;
use super::{Input, Operand};
use crate::mat::GpuMat;
use crate::types::{Depth, PixelType};

/// How a function's `APPLY` is called.
/// Operand n has the element type `Sn` and `Sn_CN` channels. The result has the type `D` and `D_CN` channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `D APPLY(S0 a, S1 b)`, once for each channel. A one-channel operand is broadcast to all channels.
    Element,
    /// `void APPLY(const S0* a, const S1* b, D* result)`, once for each pixel.
    Pixel,
    /// Like `Pixel`, with the output's place `int x, int y` first. Only a gather can have a sampled operand.
    Gather,
    /// `void APPLY(Past* past, const uint* src, uint* made)`, for each channel and each source row in turn. `src` has
    /// the words of `RUN` elements, with `LEAD` more on each side. `made` gets the results whose windows end there.
    Window,
}

/// The device code of a function, which computes one pixel. Two `Code`s are told apart by their addresses.
#[derive(Debug)]
pub(super) struct Code {
    /// What a pipeline's description calls it.
    pub name: &'static str,
    pub kind: Kind,
    /// Source that is compiled once for each use of the function.
    /// It defines `APPLY`, and wraps its other names in `OWN(name)`.
    pub sources: &'static [&'static str],
    /// Source that is compiled once for the whole kernel, before all `sources`. It cannot use the operands' macros.
    pub libraries: &'static [&'static str],
    /// The function only copies pixels, so it accepts 64F on a device without doubles.
    pub moves_only: bool,
    /// The function's code is long, so a work-item computes few pixels. Every gather is treated as heavy.
    pub heavy: bool,
    /// The function is a gather so cheap that a pipeline may recompute it at each tap of the next gather.
    pub folds: bool,
    /// The function is a gather that reads at most one pixel, so any map before it may be computed there.
    pub taps_once: bool,
}

#[derive(Clone)]
pub(super) struct Application {
    pub code: &'static Code,
    pub name: &'static str,
    pub moves_only: bool,
    pub pixel: PixelType,
    pub defines: Defines,
    pub operands: Vec<Operand>,
    pub tuner: Option<Tuner>,
}

/// A function applied to operands. A kernel computes it once, however many clones of it are used.
///
/// The `expr` of a `Function` in [`super::kernels`] makes one.
#[derive(Clone)]
pub struct Expr(pub(super) Arc<Application>);

impl Expr {
    pub(super) fn new(code: &'static Code, pixel: PixelType, defines: Defines, mut operands: Vec<Operand>) -> Self {
        let Code { name, moves_only, kind, .. } = *code;
        // A function of whole pixels reads each channel of a constant, so one number for all is spelled out.
        for operand in operands.iter_mut().filter(|_| matches!(kind, Kind::Pixel | Kind::Gather)) {
            if let Operand::Constant(numbers) = operand
                && numbers.count() == 1
            {
                numbers.bytes = numbers.bytes.repeat(pixel.channels).into();
            }
        }
        Self(Arc::new(Application { code, name, moves_only, pixel, defines, operands, tuner: None }))
    }

    /// An image or a constant of type `pixel`, unchanged.
    pub fn copy(pixel: PixelType, input: impl Into<Input>) -> Self {
        copy::Function { v: input.into() }.expr(pixel)
    }

    /// Pixels of type `pixel` that are all 0.
    pub fn zeros(pixel: PixelType) -> Self {
        Self::copy(pixel, Input::all(pixel.depth, 0.0))
    }

    /// Renames the expression in a pipeline's description.
    pub fn named(mut self, name: &'static str) -> Self {
        Arc::make_mut(&mut self.0).name = name;
        self
    }

    /// Sets whether, with its macros, the function only copies pixels, and so accepts 64F on a device without doubles.
    pub fn moving_only(mut self, moves_only: bool) -> Self {
        Arc::make_mut(&mut self.0).moves_only = moves_only;
        self
    }

    /// This expression where `mask` is not 0; elsewhere `other`, or 0.
    /// The mask is 8U, with one channel or as many as the expression.
    pub fn masked(self, mask: &GpuMat, other: Option<&GpuMat>) -> Self {
        let pixel = self.pixel();
        let other = other.map_or_else(|| Input::all(pixel.depth, 0.0), Input::from);
        select::Function { mask: mask.into(), selected: self.into(), other }.expr(pixel)
    }

    /// This gather, with `source` in place of the image that it samples.
    pub(super) fn sampling(mut self, source: Self) -> Self {
        match &mut Arc::make_mut(&mut self.0).operands[0] {
            Operand::Sampled(old, _) => **old = Operand::Expr(source),
            _ => unreachable!("a gather's first operand is its source"),
        }
        self
    }

    /// The type of its pixels.
    pub fn pixel(&self) -> PixelType {
        self.0.pixel
    }

    /// The images that the expression reads, each with whether it is read at places other than the output pixel's.
    pub fn reads(&self) -> SmallVec<[(GpuMat, bool); 4]> {
        let mut reads = SmallVec::new();
        self.visit(false, &mut SmallVec::new(), &mut |operand, sampled| match operand {
            Operand::Image(image) => reads.push((image.clone(), sampled)),
            Operand::Table(image) => reads.push((image.clone(), true)),
            _ => {}
        });
        reads
    }

    /// Calls `see` with each operand in the expression tree, and whether a gather or a window samples it.
    /// A shared subexpression is visited once.
    fn visit(
        &self,
        sampled: bool,
        seen: &mut SmallVec<[(*const Application, bool); 4]>,
        see: &mut impl FnMut(&Operand, bool),
    ) {
        if seen.contains(&(Arc::as_ptr(&self.0), sampled)) {
            return;
        }
        seen.push((Arc::as_ptr(&self.0), sampled));
        for operand in &self.0.operands {
            match operand.source().map_or((operand, sampled), |source| (source, true)) {
                (Operand::Expr(expr), sampled) => expr.visit(sampled, seen, see),
                (other, sampled) => see(other, sampled),
            }
        }
    }

    /// Whether the expression reads memory of `image` at places other than the output pixel's.
    pub fn samples(&self, image: &GpuMat) -> bool {
        self.reads().iter().any(|(read, elsewhere)| *elsewhere && read.overlaps(image))
    }

    /// Whether one of its tables overlaps `image`.
    pub(super) fn has_table_in(&self, image: &GpuMat) -> bool {
        let mut found = false;
        self.visit(false, &mut SmallVec::new(), &mut |operand, _| {
            found |= matches!(operand, Operand::Table(table) if table.overlaps(image))
        });
        found
    }

    /// A copy of the expression in which each image is replaced by the expression that `value` returns for it, if any.
    pub(super) fn replacing(&self, value: &impl Fn(&GpuMat) -> Option<Self>) -> Self {
        fn replace(operand: &mut Operand, value: &impl Fn(&GpuMat) -> Option<Expr>) {
            match operand {
                Operand::Image(image) => {
                    *operand = value(image).map_or_else(|| Operand::Image(image.clone()), Operand::Expr)
                }
                Operand::Expr(expr) => *expr = expr.replacing(value),
                Operand::Sampled(source, _) | Operand::Window(source, _) => replace(source, value),
                _ => {}
            }
        }
        let mut application = (*self.0).clone();
        application.operands.iter_mut().for_each(|operand| replace(operand, value));
        Self(Arc::new(application))
    }

    /// Whether some function in it computes with a 64F image.
    pub fn needs_doubles(&self) -> bool {
        fn needs(operand: &Operand, computes: bool) -> bool {
            match operand {
                Operand::Image(image) => computes && image.depth() == Depth::F64,
                Operand::Expr(expr) => computes && expr.pixel().depth == Depth::F64 || expr.needs_doubles(),
                Operand::Sampled(source, _) | Operand::Window(source, _) => needs(source, computes),
                _ => false,
            }
        }
        self.0.operands.iter().any(|operand| needs(operand, !self.0.moves_only))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::kernels::layout::channel;

    #[test]
    fn a_function_of_pixels_gets_one_number_in_every_channel() {
        let expr = channel::Function { order: 0b100100, src: Input::all(Depth::U8, 7.0) }.expr(Depth::U8.channels(3));
        let Operand::Constant(numbers) = &expr.0.operands[0] else { panic!("it is not a constant") };
        assert_eq!(numbers.bytes[..], [7, 7, 7]);
    }
}
