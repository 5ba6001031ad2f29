//! Sums and differences.

use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::Numbers;
use crate::plan::kernels::arithmetic::{add, add_weighted};
use crate::types::{Depth, DepthType};

/// Two integer images combine as integers, and anything else as floats that hold every depth involved.
fn additive(
    (name, subtracts, absolute): (&'static str, bool, bool),
    [a, b, c]: [&Array; 3],
    mask: Option<&Array>,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(a), Some(b), Some(c), mask], |call| {
        let pair = Pair::take(call, ["a", "b"], [a, b])?;
        let (size, depth) = (pair.image.size, pair.result_depth("b", depth.depth())?);
        let mask = call.mask(mask, size)?;
        let [first, second] = pair.depths();
        let real = Depth::real_for(&[first, second, depth]);
        let pixel = depth.channels(pair.image.channels());
        let [a, b] = pair.into_inputs(real);
        let result = add::Function { r: real, subtracts, absolute, a, b }.expr(pixel).named(name);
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
    additive(("add", false, false), [a, b, c], mask, depth, stream)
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
    additive(("subtract", true, false), [a, b, c], mask, depth, stream)
}

/// `|a - b|`.
pub fn absdiff(a: &Array, b: &Array, c: &Array, stream: Option<&Stream>) -> Result<()> {
    additive(("absdiff", true, true), [a, b, c], None, DepthType::Default, stream)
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
    exec::call_with_halves(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let pair = Pair::take(call, ["src1", "src2"], [src1, src2])?;
        let [first, second] = pair.depths();
        let depth = depth.depth().unwrap_or(first.promoted_with(second));
        let real = Depth::real_for(&[first, second, depth]);
        let (size, pixel) = (pair.image.size, depth.channels(pair.image.channels()));
        let ([a, b], [alpha, beta, gamma]) =
            (pair.into_inputs(real), [alpha, beta, gamma].map(|it| Numbers::one(real, it)));
        call.store("dst", dst, size, add_weighted::Function { a, b, alpha, beta, gamma }.expr(pixel))
    })
}
