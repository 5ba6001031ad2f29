//! Operations that sample an image at other places.

use super::boundary::export;
use super::types::{GpucvArray, GpucvInter, GpucvStatus, GpucvStream};
use crate::ops::geometry as ops;
use crate::types::Size;

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation` for
/// CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// @types Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the CPU.
/// @cpu Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area enlarges as Linear.
/// @default fx=0 fy=0 interpolation=Linear stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_resize(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    dsize: Size,
    fx: f64,
    fy: f64,
    interpolation: GpucvInter,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::resize(handle!(src), handle!(dst), dsize, fx, fy, interpolation, optional!(stream)))
}
