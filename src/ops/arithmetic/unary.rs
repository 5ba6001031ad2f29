//! Functions of one image.

use super::product::square;
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::arithmetic::{abs, exp, float_pow, log, pow, small_pow, sqrt, whole_pow};
use crate::plan::{Expr, Numbers};
use crate::types::Depth;

/// Stores what `make` gives for the source and the float depth that suits it.
fn unary(src: &Array, dst: &Array, stream: Option<&Stream>, make: impl FnOnce(&GpuMat, Depth) -> Expr) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        call.store("dst", dst, src.size, make(&src, call.real_depth(&[src.depth()])))
    })
}

/// `|src|`.
pub fn abs(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| abs::Function { v: src.into() }.expr(src.pixel))
}

/// `src * src`.
pub fn sqr(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, square)
}

/// The square root.
pub fn sqrt(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| sqrt::Function { v: src.into() }.expr(src.pixel))
}

/// e to the power of each element.
pub fn exp(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| exp::Function { v: src.into() }.expr(src.pixel))
}

/// The natural logarithm.
pub fn log(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    unary(src, dst, stream, |src, _| log::Function { v: src.into() }.expr(src.pixel))
}

/// `|src|` to a power, negated where `src` is negative and the power's whole part is odd.
pub fn pow(src: &Array, power: f64, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    if power == 2.0 {
        return sqr(src, dst, stream);
    }
    let sign = if (power.trunc() % 2.0).abs() == 1.0 { -1.0 } else { 1.0 };
    unary(src, dst, stream, |src, real| {
        let is_whole = power >= 0.0 && power.fract() == 0.0;
        if src.depth().computed() == Depth::F32 && is_whole && power <= small_pow::MAX_POWER as f64 {
            return small_pow::Function { v: src.into(), power: power as i32 }.expr(src.pixel);
        }
        if src.depth().computed() == Depth::F32 {
            let is_root = power == 0.5;
            return float_pow::Function { is_root, v: src.into(), power: power as f32, sign: sign as f32 }
                .expr(src.pixel);
        }
        if src.depth() == Depth::S32 && is_whole {
            // Every base but 0 and 1 has saturated by the 32nd power.
            return whole_pow::Function { v: src.into(), power: power.min(32.0) as i32, sign: sign as i32 }
                .expr(src.pixel);
        }
        pow::Function { v: src.into(), power: Numbers::one(real, power), sign: Numbers::one(real, sign) }
            .expr(src.pixel)
    })
}
