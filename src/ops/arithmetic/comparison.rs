//! Comparisons, and the element-wise minimum and maximum.

use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::Numbers;
use crate::plan::kernels::arithmetic::{compare, extreme, in_range};
use crate::types::{CmpType, Depth, Scalar};

impl CmpType {
    /// The comparison with its operands swapped.
    fn reversed(self) -> Self {
        use CmpType::*;
        [Equal, LessThan, LessEqual, GreaterThan, GreaterEqual, NotEqual][self as usize]
    }

    /// A whole number or an infinity that can replace `b`: comparing any integer with it gives the same result.
    fn whole_bound(self, b: f64) -> f64 {
        match self {
            Self::LessThan | Self::LessEqual if b.is_nan() => f64::NEG_INFINITY,
            _ if b.is_nan() => f64::INFINITY,
            Self::GreaterThan | Self::LessEqual => b.floor(),
            Self::GreaterEqual | Self::LessThan => b.ceil(),
            _ if b == b.floor() => b,
            _ => f64::INFINITY,
        }
    }

    /// The numbers to compare elements of `depth` with in place of `values`. For integer depths they have a wider type.
    pub(super) fn bounds(self, depth: Depth, values: &[f64]) -> Numbers {
        let wholes = values.iter().map(|&value| self.whole_bound(value));
        match depth {
            Depth::F16 | Depth::F32 | Depth::F64 => Numbers::of(depth.computed(), values),
            Depth::S32 => Numbers::exact(&Vec::from_iter(wholes.map(|whole| whole as i64))),
            _ => Numbers::of(Depth::S32, &Vec::from_iter(wholes)),
        }
    }
}

/// 255 where `a` relates to `b` as `relation` says, else 0.
pub fn compare(a: &Array, b: &Array, c: &Array, relation: CmpType, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(a), Some(b), Some(c)], |call| {
        let pair = Pair::take_alike(call, ["a", "b"], [a, b])?;
        let (depth, channels) = (pair.image.depth(), pair.image.channels());
        let [a, b] = pair
            .inputs_with(|side, value| [relation.reversed(), relation][side].bounds(depth, &value.values[..channels]));
        call.store("c", c, pair.image.size, compare::Function { relation, a, b }.expr(Depth::U8.channels(channels)))
    })
}

/// 255 where every channel lies within its bounds, else 0.
pub fn in_range(src: &Array, lower: Scalar, upper: Scalar, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let (low, high) = (
            CmpType::GreaterEqual.bounds(src.depth(), &lower.values),
            CmpType::LessEqual.bounds(src.depth(), &upper.values),
        );
        let inside = in_range::Function { src: (&src).into(), low, high };
        call.store("dst", dst, src.size, inside.expr(Depth::U8.channels(1)))
    })
}

/// The element-wise maximum or minimum. A NaN in a scalar yields the other operand, for integer depths too.
fn extreme(is_max: bool, [src1, src2, dst]: [&Array; 3], stream: Option<&Stream>) -> Result<()> {
    let (name, loser) = if is_max { ("max", f64::NEG_INFINITY) } else { ("min", f64::INFINITY) };
    exec::call_with_halves(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let pair = Pair::take_alike(call, ["src1", "src2"], [src1, src2])?;
        let pixel = pair.image.pixel;
        let usable = |value: f64| if value.is_nan() && !pixel.depth.is_float() { loser } else { value };
        let [a, b] = pair.inputs_with(|_, value| Numbers::of(pixel.depth, &value.values.map(usable)[..pixel.channels]));
        call.store("dst", dst, pair.image.size, extreme::Function { is_max, a, b }.expr(pixel).named(name))
    })
}

/// The smaller of each two elements.
pub fn min(src1: &Array, src2: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    extreme(false, [src1, src2, dst], stream)
}

/// The larger of each two elements.
pub fn max(src1: &Array, src2: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    extreme(true, [src1, src2, dst], stream)
}
