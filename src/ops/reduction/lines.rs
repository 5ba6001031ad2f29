//! Reduce: an image becomes one row or one column.

use strum::FromRepr;

use super::fold::{Fold, Term, Total};
use crate::backend::GROUP_SIZE;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::kernels::reduction::lines::{self, PIXELS};
use crate::types::{DepthType, Size};

/// What Reduce leaves of an image.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum ReduceDimension {
    /// One row: a pixel for each column.
    SingleRow = 0,
    /// One column: a pixel for each row.
    SingleCol = 1,
    /// Reduce refuses it.
    Auto = -1,
}

/// What Reduce takes of each row or column.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum ReduceType {
    /// The sum.
    ReduceSum = 0,
    /// The mean.
    ReduceAvg = 1,
    /// The largest element.
    ReduceMax = 2,
    /// The smallest element.
    ReduceMin = 3,
    /// The sum of the squares.
    ReduceSum2 = 4,
}

/// Each column's or each row's sum, mean or extreme.
pub fn reduce(
    mtx: &Array,
    vec: &Array,
    dim: ReduceDimension,
    operation: ReduceType,
    depth: DepthType,
    stream: Option<&Stream>,
) -> Result<()> {
    require!(dim != ReduceDimension::Auto, "dim", "SingleRow or SingleCol", "Auto");
    exec::call(stream, &[Some(mtx), Some(vec)], |call| {
        let src = call.input("mtx", mtx)?;
        call.require_arithmetic(src.depth())?;
        let is_sum = matches!(operation, ReduceType::ReduceSum | ReduceType::ReduceSum2);
        let overflows = is_sum && depth == DepthType::Default && src.depth().bytes() < 4;
        require!(
            !overflows,
            "d_type",
            format_args!("a depth that holds sums of {}, such as 32S", src.depth()),
            "Default"
        );
        let (down, depth) = (dim == ReduceDimension::SingleRow, depth.depth().unwrap_or(src.depth()));
        let size = if down { Size::new(src.size.width, 1) } else { Size::new(1, src.size.height) };
        let dst = call.output("vec", vec, size, depth.channels(src.channels()))?;
        let fold = match operation {
            ReduceType::ReduceSum | ReduceType::ReduceAvg => Fold::sum(Term::Value, src.depth()),
            ReduceType::ReduceSum2 => Fold::sum(Term::Square, src.depth()),
            ReduceType::ReduceMax => Fold { term: Term::Value, total: Total::Largest },
            ReduceType::ReduceMin => Fold { term: Term::Value, total: Total::Smallest },
        };
        // When reducing down the columns, each channel can be treated as a separate column.
        let (src, dst) = match (src.reshape(1, 0), dst.reshape(1, 0)) {
            (Ok(src), Ok(dst)) if down => (src, dst),
            _ => (src, dst),
        };
        let across = src.cols().div_ceil(PIXELS);
        let least = GROUP_SIZE / src.rows().next_power_of_two().min(GROUP_SIZE);
        let width = if down { across.min(8) } else { (across / 8).min(GROUP_SIZE) }.next_power_of_two().max(least);
        let groups = if down { across.div_ceil(width) } else { src.rows().div_ceil(GROUP_SIZE / width) };
        let (mean, width_log2, fold_macros) = (operation == ReduceType::ReduceAvg, width.ilog2() as i32, fold.macros());
        let (src, dst) = (&src, &dst);
        call.submit(
            lines::Kernel { s: src.pixel, d: depth, down, mean, groups, src, dst, width_log2, fold_macros }.launch(),
        )
    })
}
