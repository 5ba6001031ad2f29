//! Products and quotients.

use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Layout};
use crate::plan::kernels::arithmetic::{divide, multiply};
use crate::plan::{Expr, Input, Numbers};
use crate::types::{Depth, DepthType, PixelType};

/// The operands and settings of a product or a quotient.
struct Factors {
    a: Input,
    b: Input,
    scale: Numbers,
    pixel: PixelType,
    /// The sides are two integer images, and the scale is 1.
    is_whole: bool,
    /// `b` is one 32F weight for all four channels of a pixel.
    weighted: bool,
}

impl Factors {
    /// Takes both operands. The scale is folded into a scalar operand by `fold(operand index, value)`.
    fn take(
        call: &mut Call<'_>,
        [a, b]: [&Array; 2],
        scale: f64,
        depth: DepthType,
        fold: impl Fn(usize, f64) -> f64,
    ) -> Result<(Self, Layout)> {
        let takes_weights = [Depth::U8.channels(4), Depth::S16.channels(4)].contains(&a.layout().pixel);
        if takes_weights && b.layout().pixel == Depth::F32.channels(1) {
            let (a, b) = (call.input("a", a)?, call.input("b", b)?);
            b.require_size("b", a.size)?;
            let (like, scale) = (a.layout(), Numbers::one(Depth::F32, 1.0));
            return Ok((
                Self { a: a.into(), b: b.into(), scale, pixel: like.pixel, is_whole: false, weighted: true },
                like,
            ));
        }
        let pair = Pair::take(call, ["a", "b"], [a, b])?;
        let pixel = pair.result_depth("b", depth.depth())?.channels(pair.image.channels());
        let [first, second] = pair.depths();
        let real = Depth::real_for(&[first, second, pixel.depth]);
        let [a, b] =
            pair.inputs_with(|side, value| Numbers::of(real, &value.values.map(|v| fold(side, v))[..pixel.channels]));
        let is_whole = scale == 1.0 && !pair.has_scalar() && !first.is_float() && !second.is_float();
        let scale = Numbers::one(real, if pair.has_scalar() { 1.0 } else { scale });
        Ok((Self { a, b, scale, pixel, is_whole, weighted: false }, pair.image))
    }

    fn product(self) -> Expr {
        multiply::Function { whole: self.is_whole, a: self.a, b: self.b, scale: self.scale }.expr(self.pixel)
    }

    fn quotient(self) -> Expr {
        let Self { a, b, scale, pixel, is_whole, weighted } = self;
        divide::Function { whole: is_whole && !pixel.depth.is_float(), reciprocal: weighted, a, b, scale }.expr(pixel)
    }
}

/// The saturated square of each element.
pub(super) fn square(src: &GpuMat, real: Depth) -> Expr {
    let (whole, scale) = (!src.depth().is_float(), Numbers::one(real, 1.0));
    multiply::Function { whole, a: src.into(), b: src.into(), scale }.expr(src.pixel)
}

/// `scale * a * b`.
pub fn multiply(a: &Array, b: &Array, c: &Array, scale: f64, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(a), Some(b), Some(c)], |call| {
        let (factors, like) = Factors::take(call, [a, b], scale, depth, |_, value| value * scale)?;
        call.store("c", c, like.size, factors.product())
    })
}

/// `scale * a / b`, or 0 where `b` is 0.
pub fn divide(a: &Array, b: &Array, c: &Array, scale: f64, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    let fold = |side, value: f64| if side == 1 && value != 0.0 { value / scale } else { value * scale };
    exec::call_with_halves(stream, &[Some(a), Some(b), Some(c)], |call| {
        let (factors, like) = Factors::take(call, [a, b], scale, depth, fold)?;
        call.store("c", c, like.size, factors.quotient())
    })
}
