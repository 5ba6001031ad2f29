//! Comparisons, and the smaller and the larger of two.

use strum::FromRepr;

use super::element;
use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Expr, Function, Kind, Numbers, Operand, kernel_file};
use crate::types::{Depth, Scalar};

const EXTREME: &[&str] = &[kernel_file!("arithmetic/extreme.cl")];
static MIN: Function = element("min", EXTREME);
static MAX: Function = element("max", EXTREME);
static COMPARE: Function = element("compare", &[kernel_file!("arithmetic/compare.cl")]);
static IN_RANGE: Function = Function::new("in_range", Kind::Pixel, &[kernel_file!("arithmetic/in_range.cl")]);

/// How Compare relates a to b.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum CmpType {
    /// a is b.
    Equal = 0,
    /// a is above b.
    GreaterThan = 1,
    /// a is b or above it.
    GreaterEqual = 2,
    /// a is below b.
    LessThan = 3,
    /// a is b or below it.
    LessEqual = 4,
    /// a is not b.
    NotEqual = 5,
}

impl CmpType {
    fn operator(self) -> &'static str {
        ["==", ">", ">=", "<", "<=", "!="][self as usize]
    }

    /// How b relates to a.
    fn reversed(self) -> Self {
        use CmpType::*;
        [Equal, LessThan, LessEqual, GreaterThan, GreaterEqual, NotEqual][self as usize]
    }

    /// A whole number, or an infinity, that every integer relates to as it does to `b`.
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

    /// What elements of `depth` are compared with in place of `values`. For integers its type is wider than theirs.
    pub(super) fn bounds(self, depth: Depth, values: &[f64]) -> Numbers {
        let wholes = values.iter().map(|&value| self.whole_bound(value));
        match depth {
            Depth::F32 | Depth::F64 => Numbers::of(depth, values),
            Depth::S32 => Numbers::wide(&Vec::from_iter(wholes.map(|whole| whole as i64))),
            _ => Numbers::of(Depth::S32, &Vec::from_iter(wholes)),
        }
    }
}

/// 255 where `a` relates to `b` as `relation` says, else 0.
pub fn compare(a: &Array, b: &Array, c: &Array, relation: CmpType, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(a), Some(b), Some(c)], |call| {
        let pair = Pair::take_alike(call, ["a", "b"], [a, b])?;
        let (depth, channels) = (pair.image.depth(), pair.image.channels());
        let operands = pair.operands_with(|side, value| {
            [relation.reversed(), relation][side].bounds(depth, &value.values[..channels])
        });
        let result = Expr::new(&COMPARE, Depth::U8.channels(channels), operands);
        call.store("c", c, pair.image.size, result.define("OPERATOR", relation.operator()))
    })
}

/// 255 where every channel lies within its bounds, else 0.
pub fn in_range(src: &Array, lower: Scalar, upper: Scalar, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let bounds = |relation: CmpType, value: Scalar| Operand::Values(relation.bounds(src.depth(), &value.values));
        let operands = [(&src).into(), bounds(CmpType::GreaterEqual, lower), bounds(CmpType::LessEqual, upper)];
        call.store("dst", dst, src.size, Expr::new(&IN_RANGE, Depth::U8.channels(1), operands))
    })
}

/// The side that `wins` over the other. In an integer depth a scalar's NaN becomes `loser`.
fn extreme(
    function: &'static Function,
    wins: CmpType,
    loser: f64,
    [src1, src2, dst]: [&Array; 3],
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let pair = Pair::take_alike(call, ["src1", "src2"], [src1, src2])?;
        let pixel = pair.image.pixel;
        let usable = |value: f64| if value.is_nan() && !pixel.depth.is_float() { loser } else { value };
        let operands =
            pair.operands_with(|_, value| Numbers::of(pixel.depth, &value.values.map(usable)[..pixel.channels]));
        call.store(
            "dst",
            dst,
            pair.image.size,
            Expr::new(function, pixel, operands).define("OPERATOR", wins.operator()),
        )
    })
}

/// The smaller of each two elements.
pub fn min(src1: &Array, src2: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    extreme(&MIN, CmpType::LessThan, f64::INFINITY, [src1, src2, dst], stream)
}

/// The larger of each two elements.
pub fn max(src1: &Array, src2: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    extreme(&MAX, CmpType::GreaterThan, f64::NEG_INFINITY, [src1, src2, dst], stream)
}
