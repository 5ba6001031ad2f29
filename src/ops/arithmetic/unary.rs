//! Functions of one image.

use super::element;
use super::product::square;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Operand, kernel_file};
use crate::types::Depth;

const FUNCTION: &[&str] = &[kernel_file!("arithmetic/function.cl")];
static ABS: Function = element("abs", &[kernel_file!("arithmetic/abs.cl")]);
static SQRT: Function = element("sqrt", FUNCTION);
static EXP: Function = element("exp", FUNCTION);
static LOG: Function = element("log", FUNCTION).with_weight(true);
static POW: Function = element("pow", &[kernel_file!("arithmetic/pow.cl")]).with_weight(true);
static WHOLE_POW: Function = element("pow", &[kernel_file!("arithmetic/whole_pow.cl")]).with_weight(true);

/// Stores what `make` gives for the source and the float depth that suits it.
fn unary(src: &Array, dst: &Array, stream: Option<&Stream>, make: impl FnOnce(&GpuMat, Depth) -> Expr) -> Result<()> {
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        call.store("dst", dst, src.size, make(&src, call.real_depth(&[src.depth()])))
    })
}

/// The device's mathematical function of the same name as `function`.
fn built_in(function: &'static Function, src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| Expr::new(function, src.pixel, [src.into()]).define("FUNCTION", function.name))
}

/// `|src|`.
pub fn abs(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| Expr::new(&ABS, src.pixel, [src.into()]))
}

/// `src * src`.
pub fn sqr(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, square)
}

/// The square root.
pub fn sqrt(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    built_in(&SQRT, src, dst, stream)
}

/// e to the power of each element.
pub fn exp(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    built_in(&EXP, src, dst, stream)
}

/// The natural logarithm.
pub fn log(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    built_in(&LOG, src, dst, stream)
}

/// `|src|` to a power, negated where `src` is negative and the power's whole part is odd.
pub fn pow(src: &Array, power: f64, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    if power == 2.0 {
        return sqr(src, dst, stream);
    }
    let sign = if (power.trunc() % 2.0).abs() == 1.0 { -1.0 } else { 1.0 };
    unary(src, dst, stream, |src, real| {
        // Every base but 0 and 1 has saturated by the 32nd power.
        let is_whole = src.depth() == Depth::S32 && power >= 0.0 && power.fract() == 0.0;
        let (function, work, power) =
            if is_whole { (&WHOLE_POW, Depth::S32, power.min(32.0)) } else { (&POW, real, power) };
        Expr::new(function, src.pixel, [src.into(), Operand::value(work, power), Operand::value(work, sign)])
    })
}
