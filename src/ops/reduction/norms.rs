//! Norms, and scaling an image to a given norm.

use strum::FromRepr;

use super::extremes::scale_range;
use super::fold::{Fold, Term, Total};
use super::template::Totals;
use super::walk::Inputs;
use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::Array;
use crate::ops::copy::widened;
use crate::plan::Numbers;
use crate::plan::kernels::reduction::normalize;
use crate::types::{Depth, DepthType, Size};

/// A measure of all the elements of an image. The Norm of two images also takes `Relative` or `Diff` added to it.
///
/// @also NormMask=7 Relative=8 Diff=16 DiffC=17 DiffL1=18 DiffL2=20 RelativeC=9 RelativeL1=10 RelativeL2=12
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum NormType {
    /// The largest absolute value.
    C = 1,
    /// The sum of the absolute values.
    L1 = 2,
    /// The square root of the sum of the squares.
    L2 = 4,
    /// The range from the smallest to the largest. Only Normalize takes it.
    MinMax = 32,
}

impl NormType {
    const RELATIVE: i32 = 8;
    const DIFF: i32 = 16;

    fn totals(self, depth: Depth) -> Result<Totals> {
        match self {
            Self::C => Ok(Fold { term: Term::Magnitude, total: Total::Largest }.into()),
            Self::L1 => Ok(Fold::sum(Term::Magnitude, depth).into()),
            Self::L2 => Ok(Totals { root: true, ..Fold::sum(Term::Square, depth).into() }),
            Self::MinMax => Err(Error::argument("norm_type", "C, L1 or L2", "MinMax")),
        }
    }

    fn read(self, call: &mut Call<'_>, inputs: Inputs) -> Result<f64> {
        Ok(self.totals(inputs.src.depth())?.read(call, inputs, 1, "use CalcNorm or CalcNormDiff")?[0])
    }

    fn store(self, call: &mut Call<'_>, inputs: Inputs, dst: &Array) -> Result<()> {
        let (pixel, totals) = (inputs.src.pixel, self.totals(inputs.src.depth())?);
        let fits_32_bits = pixel == Depth::U8.channels(1) && inputs.src.size.area() * 255 <= i32::MAX as usize;
        let depth = match self {
            Self::C => pixel.depth.widened(),
            Self::L1 if inputs.other.is_some() && fits_32_bits => Depth::S32,
            _ => Depth::F64,
        };
        let dst = call.output("dst", dst, Size::new(1, 1), depth.channels(1))?;
        totals.submit(call, inputs, &dst)
    }
}

fn difference(call: &mut Call<'_>, src1: &Array, src2: Option<&Array>) -> Result<Inputs> {
    let inputs = Inputs::take(call, "src1", src1, None)?;
    let other = src2.map(|src2| call.input("src2", src2)).transpose()?;
    other.iter().try_for_each(|other| other.require_like("src2", &src1.layout()))?;
    Ok(Inputs { other: other.map(|other| widened(call, other)).transpose()?, ..inputs })
}

/// The norm of an image.
pub fn norm(src: &Array, norm: NormType, mask: Option<&Array>) -> Result<f64> {
    exec::call_with_halves(None, &[Some(src), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        norm.read(call, inputs)
    })
}

/// Like `norm`, but writes the result to a one-pixel image.
pub fn calc_norm(
    src: &Array,
    dst: &Array,
    norm: NormType,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        norm.store(call, inputs, dst)
    })
}

/// The norm of `src1 - src2`. `code` is a [`NormType`] and its flags.
pub fn norm_diff(src1: &Array, src2: Option<&Array>, code: i32) -> Result<f64> {
    let norm = NormType::from_repr(code & !(NormType::RELATIVE | NormType::DIFF))
        .ok_or_else(|| Error::argument("norm_type", "C, L1 or L2, alone or with Relative or Diff", code))?;
    exec::call_with_halves(None, &[Some(src1), src2], |call| {
        let inputs = difference(call, src1, src2)?;
        let divisor = match (code & NormType::RELATIVE, &inputs.other) {
            (0, _) => 1.0,
            (_, Some(other)) => norm.read(call, other.clone().into())? + f64::EPSILON,
            (_, None) => return Err(Error::argument("src2", "an image, for a Relative norm", "null")),
        };
        Ok(norm.read(call, inputs)? / divisor)
    })
}

/// Like `norm_diff`, but writes the result to a one-pixel image.
pub fn calc_norm_diff(src1: &Array, src2: &Array, dst: &Array, code: i32, stream: Option<&Stream>) -> Result<()> {
    let norm = NormType::from_repr(code & !NormType::DIFF)
        .ok_or_else(|| Error::argument("norm_type", "C, L1 or L2, alone or with Diff", code))?;
    exec::call_with_halves(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let inputs = difference(call, src1, Some(src2))?;
        norm.store(call, inputs, dst)
    })
}

/// Scales an image so that its norm is `alpha`, or its range that between `alpha` and `beta`.
pub fn normalize(
    src: &Array,
    dst: &Array,
    [alpha, beta]: [f64; 2],
    norm: NormType,
    depth: DepthType,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    require!(alpha.is_finite(), "alpha", "a finite number", alpha);
    let is_range = norm == NormType::MinMax;
    require!(!is_range || (beta - alpha).is_finite(), "beta", "a number at a finite distance from alpha", beta);
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        let depth = depth.depth().unwrap_or(src.layout().depth());
        let Inputs { src, mask, .. } = inputs.clone();
        let real = Depth::real_for(&[src.depth(), depth]);
        let measured = call.continuous_temporary(Size::new(1, 2), real.channels(1))?;
        let base = if is_range {
            scale_range(call, inputs, &measured, (beta - alpha).abs())?;
            alpha.min(beta)
        } else {
            Totals { scaled_to: Some(alpha), ..norm.totals(src.depth())? }.submit(call, inputs, &measured)?;
            0.0
        };
        let scaled = normalize::Function { v: (&src).into(), measured: &measured, base: Numbers::one(real, base) };
        let scaled = scaled.expr(depth.channels(src.channels()));
        call.store_masked("dst", dst, src.size, scaled, mask.as_ref())
    })
}
