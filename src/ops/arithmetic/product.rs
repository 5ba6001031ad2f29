//! Products and quotients.

use super::element;
use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Layout};
use crate::plan::{Expr, Function, Numbers, Operand, kernel_file};
use crate::types::{Depth, DepthType, PixelType};

static MULTIPLY: Function = element("multiply", &[kernel_file!("arithmetic/multiply.cl")]);
static DIVIDE: Function = element("divide", &[kernel_file!("arithmetic/divide.cl")]);

/// What a product or a quotient is made of.
struct Factors {
    /// Both sides, and the scale.
    operands: [Operand; 3],
    pixel: PixelType,
    real: Depth,
    /// The depths of two integer images, if the scale is 1.
    integers: Option<[Depth; 2]>,
    /// One 32F weight serves the four channels of a pixel.
    weighted: bool,
}

impl Factors {
    /// A scalar takes the scale in, by `fold` of its side and each value.
    fn take(
        call: &mut Call<'_>,
        [a, b]: [&Array; 2],
        scale: f64,
        depth: DepthType,
        fold: impl Fn(usize, f64) -> f64,
    ) -> Result<(Self, Layout)> {
        let takes_weights = [Depth::U8.channels(4), Depth::S16.channels(4)].contains(&a.layout().pixel);
        if takes_weights && b.layout().pixel == Depth::F32.channels(1) {
            let (a, b, real) = (call.input("a", a)?, call.input("b", b)?, Depth::F32);
            b.require_size("b", a.size)?;
            let operands = [(&a).into(), (&b).into(), Operand::value(real, 1.0)];
            return Ok((Self { operands, pixel: a.pixel, real, integers: None, weighted: true }, a.layout()));
        }
        let pair = Pair::take(call, ["a", "b"], [a, b])?;
        let pixel = pair.result_depth("b", depth.depth())?.channels(pair.image.channels());
        let [first, second] = pair.depths();
        let real = Depth::real_for(&[first, second, pixel.depth]);
        let [a, b] =
            pair.operands_with(|side, value| Numbers::of(real, &value.values.map(|v| fold(side, v))[..pixel.channels]));
        let operands = [a, b, Operand::value(real, if pair.has_scalar() { 1.0 } else { scale })];
        let is_whole = scale == 1.0 && !pair.has_scalar() && !first.max(second).is_float();
        Ok((Self { operands, pixel, real, integers: is_whole.then_some([first, second]), weighted: false }, pair.image))
    }

    fn product(self) -> Expr {
        let work = match self.integers {
            None => self.real.kernel_type(),
            Some([Depth::U16, Depth::U16] | [Depth::S32, _] | [_, Depth::S32]) => "s64",
            Some(_) => "s32",
        };
        Expr::new(&MULTIPLY, self.pixel, self.operands).define("WORK", work)
    }

    fn quotient(self) -> Expr {
        let is_whole = self.integers.is_some() && !self.pixel.depth.is_float();
        Expr::new(&DIVIDE, self.pixel, self.operands).define("WHOLE", is_whole).define("RECIPROCAL", self.weighted)
    }
}

/// The saturated square of each element.
pub(super) fn square(src: &GpuMat, real: Depth) -> Expr {
    let operands = [src.into(), src.into(), Operand::value(real, 1.0)];
    let integers = (!src.depth().is_float()).then_some([src.depth(); 2]);
    Factors { operands, pixel: src.pixel, real, integers, weighted: false }.product()
}

/// `scale * a * b`.
pub fn multiply(a: &Array, b: &Array, c: &Array, scale: f64, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(a), Some(b), Some(c)], |call| {
        let (factors, like) = Factors::take(call, [a, b], scale, depth, |_, value| value * scale)?;
        call.store("c", c, like.size, factors.product())
    })
}

/// `scale * a / b`, or 0 where `b` is.
pub fn divide(a: &Array, b: &Array, c: &Array, scale: f64, depth: DepthType, stream: Option<&Stream>) -> Result<()> {
    let fold = |side, value: f64| if side == 1 && value != 0.0 { value / scale } else { value * scale };
    exec::call(stream, &[Some(a), Some(b), Some(c)], |call| {
        let (factors, like) = Factors::take(call, [a, b], scale, depth, fold)?;
        call.store("c", c, like.size, factors.quotient())
    })
}
