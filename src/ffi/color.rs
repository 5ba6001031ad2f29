//! Colour spaces, channel orders and blending.

use super::boundary::export;
use super::types::{GpucvArray, GpucvStatus, GpucvStream};
use crate::ops::color as ops;
use crate::types::ColorConversion;

/// A conversion between colour spaces or channel orders.
pub type GpucvColorConversion = i32;

/// Converts between colour spaces or channel orders.
///
/// @types 8U, 16U and 32F.
/// @default dcn=0 stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_cvt_color(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    code: GpucvColorConversion,
    dcn: i32,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::cvt_color(handle!(src), handle!(dst), choice!(ColorConversion, code), dcn, optional!(stream)))
}
