//! Sums and counts.

use super::fold::{Fold, Term};
use super::template::Totals;
use super::walk::Inputs;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::types::{Depth, Scalar, Size};

pub(super) fn scalar(values: impl IntoIterator<Item = f64>) -> Scalar {
    let mut values = values.into_iter();
    std::array::from_fn(|_| values.next().unwrap_or(0.0)).into()
}

/// Each channel's sum of `term`.
pub fn sum(term: Term, src: &Array, mask: Option<&Array>) -> Result<Scalar> {
    exec::call_with_halves(None, &[Some(src), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        let (totals, channels) = (Totals::from(Fold::sum(term, inputs.src.depth())), inputs.src.channels());
        totals.read(call, inputs, channels, "use CalcSum, CalcAbsSum or CalcSqrSum").map(scalar)
    })
}

/// Like `sum`, but writes the result to one 64F pixel.
pub fn calc_sum(term: Term, src: &Array, dst: &Array, mask: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let inputs = Inputs::take(call, "src", src, mask)?;
        let dst = call.output("dst", dst, Size::new(1, 1), Depth::F64.channels(inputs.src.channels()))?;
        Totals::from(Fold::sum(term, inputs.src.depth())).submit(call, inputs, &dst)
    })
}

/// How many elements are not 0.
pub fn count_non_zero(src: &Array) -> Result<i32> {
    exec::call_with_halves(None, &[Some(src)], |call| {
        let inputs = Inputs::take(call, "src", src, None)?;
        let totals = Totals::from(Fold::sum(Term::NonZero, inputs.src.depth()));
        Ok(totals.read(call, inputs, 1, "use the CountNonZero that takes a stream")?[0] as i32)
    })
}

/// Like `count_non_zero`, but writes the result to one 32S pixel.
pub fn calc_non_zero(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let inputs = Inputs::take(call, "src", src, None)?;
        let dst = call.output("dst", dst, Size::new(1, 1), Depth::S32.channels(1))?;
        Totals::from(Fold::sum(Term::NonZero, inputs.src.depth())).submit(call, inputs, &dst)
    })
}
