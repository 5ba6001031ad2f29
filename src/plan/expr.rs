//! What an output pixel is made of: a function of other pixels and of numbers.

use std::sync::Arc;

use smallvec::SmallVec;

use super::kernels::map::{copy, select};
use super::source::Defines;
use super::tuning::Tuner;
use super::{Input, Operand};
use crate::mat::GpuMat;
use crate::types::{Depth, PixelType};

/// How a function's `APPLY` is called. Operand n has the element type `Sn` and `Sn_CN` channels; the result `D`, `D_CN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `D APPLY(S0 a, S1 b)`, once for each channel. An operand with one channel serves them all.
    Element,
    /// `void APPLY(const S0* a, const S1* b, D* result)`, once for each pixel.
    Pixel,
    /// The same after `int x, int y`, the output pixel's place. Only a gather can have a sampled operand.
    Gather,
}

/// The device code of a function, which makes one pixel. Its address is its identity.
#[derive(Debug)]
pub(super) struct Code {
    /// What a pipeline's description calls it.
    pub name: &'static str,
    pub kind: Kind,
    /// Compiled once for each use. They define `APPLY`, and wrap their other names in `OWN(name)`.
    pub sources: &'static [&'static str],
    /// Compiled once for the kernel, before all sources. They see no operand's macros.
    pub libraries: &'static [&'static str],
    /// It computes nothing with its pixels, so it takes 64F on a device without doubles.
    pub moves_only: bool,
    /// Its code is long, so a work-item takes few pixels. Every gather counts as such.
    pub heavy: bool,
    /// It is a gather so cheap that a pipeline may compute it at each tap of the next one.
    pub folds: bool,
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
    pub(super) fn new(code: &'static Code, pixel: PixelType, defines: Defines, operands: Vec<Operand>) -> Self {
        let Code { name, moves_only, .. } = *code;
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

    /// The same under another name in a pipeline's description.
    pub fn named(mut self, name: &'static str) -> Self {
        Arc::make_mut(&mut self.0).name = name;
        self
    }

    /// Says whether its macros make it only move pixels, so that it takes 64F on a device without doubles.
    pub fn moving_only(mut self, moves_only: bool) -> Self {
        Arc::make_mut(&mut self.0).moves_only = moves_only;
        self
    }

    /// This where an 8U `mask`, of one channel or as many, is not 0; elsewhere `other`, or 0.
    pub fn masked(self, mask: &GpuMat, other: Option<&GpuMat>) -> Self {
        let pixel = self.pixel();
        let other = other.map_or_else(|| Input::all(pixel.depth, 0.0), Input::from);
        select::Function { mask: mask.into(), selected: self.into(), other }.expr(pixel)
    }

    /// The type of its pixels.
    pub fn pixel(&self) -> PixelType {
        self.0.pixel
    }

    /// The images that it loads, each with whether that is at other places than the one being made.
    pub fn reads(&self) -> SmallVec<[(GpuMat, bool); 4]> {
        let mut reads = SmallVec::new();
        self.visit(false, &mut SmallVec::new(), &mut |operand, sampled| match operand {
            Operand::Image(image) => reads.push((image.clone(), sampled)),
            Operand::Table(image) => reads.push((image.clone(), true)),
            _ => {}
        });
        reads
    }

    /// Shows `see` every operand under it, and whether a gather samples it. Shared expressions are entered once.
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
            match if let Operand::Sampled(source, _) = operand { (&**source, true) } else { (operand, sampled) } {
                (Operand::Expr(expr), sampled) => expr.visit(sampled, seen, see),
                (other, sampled) => see(other, sampled),
            }
        }
    }

    /// Whether it reads pixels that overlap `image` at other places than the one being made.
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

    /// This with each image that `value` knows replaced by the expression that made it.
    pub(super) fn replacing(&self, value: &impl Fn(&GpuMat) -> Option<Self>) -> Self {
        fn replace(operand: &mut Operand, value: &impl Fn(&GpuMat) -> Option<Expr>) {
            match operand {
                Operand::Image(image) => {
                    *operand = value(image).map_or_else(|| Operand::Image(image.clone()), Operand::Expr)
                }
                Operand::Expr(expr) => *expr = expr.replacing(value),
                Operand::Sampled(source, _) => replace(source, value),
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
                Operand::Sampled(source, _) => needs(source, computes),
                _ => false,
            }
        }
        self.0.operands.iter().any(|operand| needs(operand, !self.0.moves_only))
    }
}
