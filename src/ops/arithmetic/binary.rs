//! Sums and differences.

use super::pair::Pair;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Expr, Function, Kind, kernel_file};
use crate::types::{Depth, DepthType};

static ADD: Function = Function::new("add", Kind::Element, &[kernel_file!("arithmetic/add.cl")]);
static ABSDIFF: Function = Function::new("absdiff", Kind::Element, &[kernel_file!("arithmetic/absdiff.cl")]);

/// Integer images combine in 32 bits and float ones in their own depth. A scalar makes it floats, as wide as the result.
fn additive(
    function: &'static Function,
    [a, b, c]: [&Array; 3],
    mask: Option<&Array>,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(a), Some(b), Some(c), mask], |call| {
        let pair = Pair::take(call, ["a", "b"], [a, b])?;
        let (size, depth) = (pair.image.size, pair.result_depth("b", depth.depth())?);
        let mask = call.mask(mask, size)?;
        let work = match pair.depths() {
            [source, _] if pair.has_scalar() => call.real_depth(&[source, depth]),
            [first, second] => first.max(second).max(Depth::S32),
        };
        let result =
            Expr::new(function, depth.channels(pair.image.channels()), pair.operands(work)).define("WORK", work);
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
    additive(&ADD, [a, b, c], mask, depth, stream)
}

/// `|a - b|`.
pub fn absdiff(a: &Array, b: &Array, c: &Array, stream: Option<&Stream>) -> Result<()> {
    additive(&ABSDIFF, [a, b, c], None, DepthType::Default, stream)
}
