//! Arithmetic on each element.

use super::boundary::export;
use super::types::{GpucvArray, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::ops::arithmetic as ops;
use crate::types::DepthType;

/// What Threshold makes of a value.
pub type GpucvThresholdType = i32;

/// `c = a + b`, saturated. Either may be a scalar.
///
/// Integer images are added in 32 bits, so 32S wraps. With a scalar the sum is 32F, or 64F if an image or `c` is.
///
/// @types Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
/// @cuda Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
/// @cpu A scalar's missing values are 0, not copies of the first.
/// @default mask=null depth_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_add(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    mask: *const GpucvArray,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::add(handle!(a), handle!(b), handle!(c), optional!(mask), choice!(DepthType, depth_type), optional!(stream))
    })
}

/// `c = |a - b|`, saturated. Either may be a scalar.
///
/// @types Every depth, 1 to 4 channels. 32S wraps.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_absdiff(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::absdiff(handle!(a), handle!(b), handle!(c), optional!(stream)))
}

/// Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda A threshold or maximum outside the depth's range works as on the CPU.
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_threshold(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    threshold: f64,
    max_value: f64,
    threshold_type: GpucvThresholdType,
    stream: *mut GpucvStream,
    result: *mut f64,
) -> GpucvStatus {
    unsafe {
        returning!(result => ops::threshold(handle!(src), handle!(dst), threshold, max_value, threshold_type, optional!(stream))?)
    }
}
