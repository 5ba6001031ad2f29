//! Threshold.

use crate::error::{Error, Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Expr, Function, Kind, Numbers, Operand, kernel_file};
use crate::types::{Depth, ThresholdType};

static THRESHOLD: Function = Function::new("threshold", Kind::Element, &[kernel_file!("arithmetic/threshold.cl")]);

/// Compares each element with a threshold, and returns the threshold that was used.
pub fn threshold(
    src: &Array,
    dst: &Array,
    threshold: f64,
    max_value: f64,
    code: i32,
    stream: Option<&Stream>,
) -> Result<f64> {
    let mode =
        ThresholdType::from_repr(code).ok_or_else(|| Error::argument("threshold_type", "a ThresholdType", code))?;
    require!(!threshold.is_nan(), "threshold", "a number", threshold);
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let (used, limit) = match src.depth() {
            depth @ (Depth::F32 | Depth::F64) => (threshold, Operand::value(depth, threshold)),
            Depth::S32 => (threshold.floor(), Operand::Value(Numbers::wide(&[threshold.floor() as i64]))),
            _ => (threshold.floor(), Operand::value(Depth::S32, threshold.floor())),
        };
        let operands = [(&src).into(), limit, Operand::value(src.depth(), max_value)];
        call.store("dst", dst, src.size, Expr::new(&THRESHOLD, src.pixel, operands).define("MODE", mode as i32))?;
        Ok(used)
    })
}
