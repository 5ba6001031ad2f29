//! Histograms and integral images.

use super::boundary::export;
use super::types::{GpucvArray, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::ops::histogram as ops;
use crate::types::DepthType;

/// Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
///
/// @types 8UC1, of fewer than 2^32 pixels.
/// @cpu The CPU gives one column of 32F.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_hist(
    src: *const GpucvArray,
    hist: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_hist(handle!(src), handle!(hist), optional!(stream)))
}

/// Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
///
/// @types 8UC1, of fewer than 2^32 pixels.
/// @cuda As from OpenCV 4.5 on, which equals the CPU.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_equalize_hist(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::equalize_hist(handle!(src), handle!(dst), optional!(stream)))
}

/// Counts in up to 2^20 bins of one width, from `lower_level` on: `hist` becomes one row of 32S, saturated.
///
/// A value v from `lower_level` up to, but not including, `upper_level` is in bin floor((v - `lower_level`) *
/// `hist_size` / (`upper_level` - `lower_level`)). Other values are not counted.
///
/// @types Every depth, one channel, fewer than 2^32 pixels.
/// @cuda Takes every depth, and a negative `lower_level`. The bins are the CPU's, so their width need not be whole.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_hist_even(
    src: *const GpucvArray,
    hist: *mut GpucvArray,
    hist_size: i32,
    lower_level: i32,
    upper_level: i32,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::hist_even(handle!(src), handle!(hist), hist_size, lower_level, upper_level, optional!(stream)))
}

/// Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
///
/// The levels must not fall; if they do, the counts have no meaning.
///
/// @types Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same depth.
/// @cuda Takes every depth, and `levels` on the host.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_hist_range(
    src: *const GpucvArray,
    hist: *mut GpucvArray,
    levels: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::hist_range(handle!(src), handle!(hist), handle!(levels), optional!(stream)))
}

/// Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
///
/// It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth need
/// not.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_integral(
    src: *const GpucvArray,
    sum: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::integral(handle!(src), handle!(sum), DepthType::Default, optional!(stream)))
}

/// Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// @types Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
/// @method Integral
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_integral_as(
    src: *const GpucvArray,
    sum: *mut GpucvArray,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::integral(handle!(src), handle!(sum), choice!(DepthType, depth_type), optional!(stream)))
}

/// The Integral of the squares, in 64F.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_sqr_integral(
    src: *const GpucvArray,
    sqsum: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::sqr_integral(handle!(src), handle!(sqsum), DepthType::Default, optional!(stream)))
}

/// SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// @types Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
/// @method SqrIntegral
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_sqr_integral_as(
    src: *const GpucvArray,
    sqsum: *mut GpucvArray,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::sqr_integral(handle!(src), handle!(sqsum), choice!(DepthType, depth_type), optional!(stream)))
}
