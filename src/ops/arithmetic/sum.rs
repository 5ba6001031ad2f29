//! Sums and differences.

use super::element;
use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Expr, Function, Operand, kernel_file};
use crate::types::{Depth, DepthType};

const SUM: &[&str] = &[kernel_file!("arithmetic/add.cl")];
static ADD: Function = element("add", SUM);
static SUBTRACT: Function = element("subtract", SUM);
static ABSDIFF: Function = element("absdiff", SUM);
static ADD_WEIGHTED: Function = element("add_weighted", &[kernel_file!("arithmetic/add_weighted.cl")]);

/// Two integer images combine as integers, and anything else as floats that hold every depth involved.
fn additive(
    (function, subtracts, absolute): (&'static Function, bool, bool),
    [a, b, c]: [&Array; 3],
    mask: Option<&Array>,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(a), Some(b), Some(c), mask], |call| {
        let pair = Pair::take(call, ["a", "b"], [a, b])?;
        let (size, depth) = (pair.image.size, pair.result_depth("b", depth.depth())?);
        let mask = call.mask(mask, size)?;
        let [first, second] = pair.depths();
        let real = Depth::real_for(&[first, second, depth]);
        let work = match [first, second] {
            _ if pair.has_scalar() || first.is_float() || second.is_float() => real.kernel_type(),
            [Depth::S32, _] | [_, Depth::S32] => "s64",
            _ => "s32",
        };
        let defines = [("WORK", work.into()), ("SUBTRACTS", subtracts.into()), ("ABSOLUTE", absolute.into())];
        let result = Expr::new(function, depth.channels(pair.image.channels()), pair.into_operands(real));
        let result = result.define_all(defines);
        call.store_masked("c", c, size, result, mask.as_ref())
    })
}

/// `a + b`.
pub fn add(
    a: &Array,
    b: &Array,
    c: &Array,
    mask: Option<&Array>,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    additive((&ADD, false, false), [a, b, c], mask, depth, stream)
}

/// `a - b`.
pub fn subtract(
    a: &Array,
    b: &Array,
    c: &Array,
    mask: Option<&Array>,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    additive((&SUBTRACT, true, false), [a, b, c], mask, depth, stream)
}

/// `|a - b|`.
pub fn absdiff(a: &Array, b: &Array, c: &Array, stream: Option<&Stream>) -> Result<()> {
    additive((&ABSDIFF, true, true), [a, b, c], None, DepthType::Default, stream)
}

/// `src1 * alpha + src2 * beta + gamma`.
pub fn add_weighted(
    src1: &Array,
    alpha: f64,
    src2: &Array,
    beta: f64,
    gamma: f64,
    dst: &Array,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let pair = Pair::take(call, ["src1", "src2"], [src1, src2])?;
        let [first, second] = pair.depths();
        let depth = depth.depth().unwrap_or(first.max(second));
        let real = Depth::real_for(&[first, second, depth]);
        let (size, pixel) = (pair.image.size, depth.channels(pair.image.channels()));
        let operands = pair.into_operands(real).into_iter().chain([Operand::values(real, &[alpha, beta, gamma])]);
        call.store("dst", dst, size, Expr::new(&ADD_WEIGHTED, pixel, operands))
    })
}
