//! Sums, norms and extremes.

use super::boundary::export;
use super::types::{GpucvArray, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::ops::reduction::{self as ops, NormType, ReduceDimension, ReduceType, Term};
use crate::types::{DepthType, Point, Rect, Scalar};

/// A measure of all the elements of an image.
pub type GpucvNormType = i32;
/// What Reduce leaves of an image.
pub type GpucvReduceDimension = i32;
/// What Reduce takes of each row or column.
pub type GpucvReduceType = i32;

/// The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_sum(
    src: *const GpucvArray,
    mask: *const GpucvArray,
    result: *mut Scalar,
) -> GpucvStatus {
    unsafe { returning!(result => ops::sum(Term::Value, handle!(src), optional!(mask))?) }
}

/// Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_sum(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_sum(Term::Value, handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double precision.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_abs_sum(
    src: *const GpucvArray,
    mask: *const GpucvArray,
    result: *mut Scalar,
) -> GpucvStatus {
    unsafe { returning!(result => ops::sum(Term::Magnitude, handle!(src), optional!(mask))?) }
}

/// AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_abs_sum(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_sum(Term::Magnitude, handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_sqr_sum(
    src: *const GpucvArray,
    mask: *const GpucvArray,
    result: *mut Scalar,
) -> GpucvStatus {
    unsafe { returning!(result => ops::sum(Term::Square, handle!(src), optional!(mask))?) }
}

/// SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// @types Every depth, 1 to 4 channels.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_sqr_sum(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_sum(Term::Square, handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes several channels, and counts in all.
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_count_non_zero(src: *const GpucvArray, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => ops::count_non_zero(handle!(src))?) }
}

/// CountNonZero without waiting: `dst` becomes one 32S pixel.
///
/// @types Every depth, 1 to 4 channels.
/// @method CountNonZero
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_count_non_zero_into(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_non_zero(handle!(src), handle!(dst), optional!(stream)))
}

/// Each channel's mean, and its standard deviation with the pixel count as divisor.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1 and 32FC1.
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_mean_std_dev(
    mtx: *const GpucvArray,
    mean: *mut Scalar,
    stddev: *mut Scalar,
) -> GpucvStatus {
    unsafe { returning!(mean, stddev => ops::mean_std_dev("mtx", handle!(mtx), None)?) }
}

/// MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1 and 32FC1.
/// @method MeanStdDev
/// @nullable mask
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_mean_std_dev_masked(
    src: *const GpucvArray,
    mean: *mut Scalar,
    stddev: *mut Scalar,
    mask: *const GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(mean, stddev => ops::mean_std_dev("src", handle!(src), optional!(mask))?) }
}

/// MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1 and 32FC1.
/// @method MeanStdDev
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_mean_std_dev_into(
    mtx: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_mean_std_dev("mtx", handle!(mtx), handle!(dst), None, optional!(stream)))
}

/// The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes more than 8UC1 and 32FC1.
/// @method MeanStdDev
/// @nullable mask
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_mean_std_dev_masked_into(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_mean_std_dev("src", handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
///
/// `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to the
/// image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits 32S.
///
/// @types `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
/// @cuda It reads nothing outside the two images, so pass them whole and not as views that leave room for `rect`.
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_rect_std_dev(
    src: *const GpucvArray,
    sqr: *const GpucvArray,
    dst: *mut GpucvArray,
    rect: *const Rect,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::rect_std_dev(handle!(src), handle!(sqr), handle!(dst), pointee!(rect), optional!(stream)) })
}

/// The smallest and the largest element of any channel, and the first pixel in row order that holds each.
///
/// NaN is skipped. If nothing is left, `min_val` is the largest value of 32S or of the float depth, `max_val` is its
/// negative, and both places are (-1, 0).
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes several channels. Among equal extremes the first is found.
/// @cpu Where nothing is selected, the CPU gives zeros at (-1, -1).
/// @default mask=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_min_max_loc(
    gpu_mat: *const GpucvArray,
    min_val: *mut f64,
    max_val: *mut f64,
    min_loc: *mut Point,
    max_loc: *mut Point,
    mask: *const GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(min_val, max_val, min_loc, max_loc => ops::min_max_loc(handle!(gpu_mat), optional!(mask))?) }
}

/// MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
///
/// `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
///
/// @types Every depth, 1 to 4 channels. At most 2^31 pixels.
/// @cuda Takes several channels. Among equal extremes the first is found.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_find_min_max_loc(
    src: *const GpucvArray,
    min_max_vals: *mut GpucvArray,
    loc: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::find_min_max_loc(handle!(src), handle!(min_max_vals), handle!(loc), optional!(mask), optional!(stream))
    })
}

/// The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
///
/// `dst` is 32S for an integer image, else of its depth.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes several channels.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_find_min_max(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::find_min_max(handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// The C, L1 or L2 norm of all channels together. C skips NaN.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes a mask with any channel count. C counts a depth's most negative value in full.
/// @default mask=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_norm(
    src: *const GpucvArray,
    norm_type: GpucvNormType,
    mask: *const GpucvArray,
    result: *mut f64,
) -> GpucvStatus {
    unsafe { returning!(result => ops::norm(handle!(src), choice!(NormType, norm_type), optional!(mask))?) }
}

/// The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `Relative` divides it by that of `src2`.
///
/// @types Every depth, 1 to 4 channels. Both have one size and type.
/// @cuda Takes more than 8UC1, and `Relative`. L1 does not overflow.
/// @method Norm
/// @default norm_type=L2
/// @waits
/// @nullable src2
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_norm_diff(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    norm_type: GpucvNormType,
    result: *mut f64,
) -> GpucvStatus {
    unsafe { returning!(result => ops::norm_diff(handle!(src1), optional!(src2), norm_type)?) }
}

/// Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes a mask with any channel count. C counts a depth's most negative value in full.
/// @default norm_type=L2 mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_norm(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    norm_type: GpucvNormType,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::calc_norm(handle!(src), handle!(dst), choice!(NormType, norm_type), optional!(mask), optional!(stream))
    })
}

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits that.
///
/// @types Every depth, 1 to 4 channels. Both have one size and type.
/// @cuda Takes more than 8UC1.
/// @default norm_type=L2 stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_norm_diff(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    norm_type: GpucvNormType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_norm_diff(handle!(src1), handle!(src2), handle!(dst), norm_type, optional!(stream)))
}

/// Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.
///
/// All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0. The
/// scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if it is
/// new.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Takes several channels, and sums in double precision.
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_normalize(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    alpha: f64,
    beta: f64,
    norm_type: GpucvNormType,
    depth_type: GpucvDepthType,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::normalize(
            handle!(src),
            handle!(dst),
            [alpha, beta],
            choice!(NormType, norm_type),
            choice!(DepthType, depth_type),
            optional!(mask),
            optional!(stream),
        )
    })
}

/// Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
///
/// @types Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
/// @cuda Integer sums are exact, and float sums have double precision, whatever `d_type` is.
/// @default d_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_reduce(
    mtx: *const GpucvArray,
    vec: *mut GpucvArray,
    dim: GpucvReduceDimension,
    reduce_op: GpucvReduceType,
    d_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::reduce(
            handle!(mtx),
            handle!(vec),
            choice!(ReduceDimension, dim),
            choice!(ReduceType, reduce_op),
            choice!(DepthType, d_type),
            optional!(stream),
        )
    })
}
