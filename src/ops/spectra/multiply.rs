//! Products of spectra.

use super::shape::Shape;
use super::{DxtType, floats};
use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::Numbers;
use crate::plan::kernels::spectra::multiply;

/// `scale * src1 * src2` for each complex number, with `src2` conjugated if asked.
/// One-channel images are in OpenCV's packed CCS format.
pub fn mul_spectrums(
    src1: &Array,
    src2: &Array,
    dst: &Array,
    flags: i32,
    scale: f32,
    conjugate: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(src1), Some(src2), Some(dst)], |call| {
        let (a, b) = (floats(call, "src1", src1)?, call.input("src2", src2)?);
        b.require_like("src2", &a)?;
        let product = |a: &GpuMat, b: &GpuMat| {
            let [sign, scale] = [if conjugate { -1.0 } else { 1.0 }, scale.into()].map(|v| Numbers::one(a.depth(), v));
            multiply::Function { a: a.into(), b: b.into(), sign, scale }.expr(a.pixel)
        };
        if a.channels() == 2 {
            return call.store("dst", dst, a.size, product(&a, &b));
        }
        let shape = Shape { size: a.size, by_rows: DxtType::Rows.is_in(flags) };
        let [a, b] = [a, b].map(|packed| call.evaluate(shape.half(), shape.unpacked(&packed)));
        let half = call.evaluate(shape.half(), product(&a?, &b?))?;
        call.store("dst", dst, shape.size, shape.packed(&half))
    })
}
