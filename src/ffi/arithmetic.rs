//! Arithmetic on each element.

use super::boundary::export;
use super::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::ops::arithmetic::{self as ops, Vectors};
use crate::types::{CmpType, DepthType, Scalar};

/// What Threshold makes of a value.
pub type GpucvThresholdType = i32;
/// How Compare relates a to b.
pub type GpucvCmpType = i32;

/// `c = a + b`, saturated. Either may be a scalar.
///
/// Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// @types Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
/// @cuda Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
/// @cpu 32S saturates, where both of OpenCV's forms wrap.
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
/// @types Every depth, 1 to 4 channels.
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

/// `c = a - b`, saturated. Either may be a scalar.
///
/// Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// @types Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
/// @cuda Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
/// @cpu 32S saturates, where both of OpenCV's forms wrap.
/// @default mask=null depth_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_subtract(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    mask: *const GpucvArray,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::subtract(
            handle!(a),
            handle!(b),
            handle!(c),
            optional!(mask),
            choice!(DepthType, depth_type),
            optional!(stream),
        )
    })
}

/// `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// @types Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
/// @default depth_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_add_weighted(
    src1: *const GpucvArray,
    alpha: f64,
    src2: *const GpucvArray,
    beta: f64,
    gamma: f64,
    dst: *mut GpucvArray,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::add_weighted(
            handle!(src1),
            alpha,
            handle!(src2),
            beta,
            gamma,
            handle!(dst),
            choice!(DepthType, depth_type),
            optional!(stream),
        )
    })
}

/// `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_scale_add(
    src1: *const GpucvArray,
    alpha: f64,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::add_weighted(
            handle!(src1),
            alpha,
            handle!(src2),
            1.0,
            0.0,
            handle!(dst),
            DepthType::Default,
            optional!(stream),
        )
    })
}

/// `c = scale * a * b`, saturated. Either may be a scalar.
///
/// Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add.
/// An 8UC4 or 16SC4 `a` also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// @types Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
/// @cuda A product beyond 32 bits saturates instead of wrapping.
/// @default scale=1 depth_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_multiply(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    scale: f64,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::multiply(handle!(a), handle!(b), handle!(c), scale, choice!(DepthType, depth_type), optional!(stream))
    })
}

/// `c = scale * a / b`, saturated, and 0 where `b` is 0. Either may be a scalar.
///
/// Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add.
/// An 8UC4 or 16SC4 `a` also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// @types Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
/// @cuda Integer quotients are rounded, not truncated.
/// @cpu A float divided by 0 is 0 too.
/// @default scale=1 depth_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_divide(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    scale: f64,
    depth_type: GpucvDepthType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::divide(handle!(a), handle!(b), handle!(c), scale, choice!(DepthType, depth_type), optional!(stream)))
}

/// `dst = |src|`, saturated.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda The most negative integer gives the most positive, not itself.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_abs(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::abs(handle!(src), handle!(dst), optional!(stream)))
}

/// `dst = src * src`, saturated.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda A square beyond 32 bits saturates instead of wrapping.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_sqr(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::sqr(handle!(src), handle!(dst), optional!(stream)))
}

/// The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Integer results are never truncated.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_sqrt(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::sqrt(handle!(src), handle!(dst), optional!(stream)))
}

/// e to the power of each element, saturated. Integers are rounded.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_exp(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::exp(handle!(src), handle!(dst), optional!(stream)))
}

/// The natural logarithm of each element, saturated. Integers are rounded.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Integer results are never truncated.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_log(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::log(handle!(src), handle!(dst), optional!(stream)))
}

/// `|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.
///
/// It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as Sqr.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Has the full accuracy of its floats, and 0 to the power of 0 is 1.
/// @cpu A negative base with a fractional power gives a number, not NaN.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_pow(
    src: *const GpucvArray,
    power: f64,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::pow(handle!(src), power, handle!(dst), optional!(stream)))
}

/// `dst = src1 & src2`, on the bits of each element. Either may be a scalar.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda The mask applies with a scalar too. A new `dst` is 0 outside the mask.
/// @cpu A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned values too.
/// With 64F or two channels it is converted to the image's depth, as on the CPU.
/// @default mask=null stream=null
/// @cpp bitwise_and
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_bitwise_and(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::bitwise_and(handle!(src1), handle!(src2), handle!(dst), optional!(mask), optional!(stream)))
}

/// `dst = src1 | src2`, on the bits of each element. Either may be a scalar.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda The mask applies with a scalar too. A new `dst` is 0 outside the mask.
/// @cpu A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned values too.
/// With 64F or two channels it is converted to the image's depth, as on the CPU.
/// @default mask=null stream=null
/// @cpp bitwise_or
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_bitwise_or(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::bitwise_or(handle!(src1), handle!(src2), handle!(dst), optional!(mask), optional!(stream)))
}

/// `dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda The mask applies with a scalar too. A new `dst` is 0 outside the mask.
/// @cpu A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned values too.
/// With 64F or two channels it is converted to the image's depth, as on the CPU.
/// @default mask=null stream=null
/// @cpp bitwise_xor
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_bitwise_xor(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::bitwise_xor(handle!(src1), handle!(src2), handle!(dst), optional!(mask), optional!(stream)))
}

/// Inverts every bit.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda A new `dst` is 0 outside the mask.
/// @default mask=null stream=null
/// @cpp bitwise_not
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_bitwise_not(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::bitwise_not(handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
///
/// @types Every integer depth, 1 to 4 channels.
/// @default stream=null
/// @cpp lshift
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_l_shift(
    a: *const GpucvArray,
    scalar: *const Scalar,
    c: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::l_shift(handle!(a), pointee!(scalar), handle!(c), optional!(stream)) })
}

/// Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
///
/// @types Every integer depth, 1 to 4 channels.
/// @default stream=null
/// @cpp rshift
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_r_shift(
    a: *const GpucvArray,
    scalar: *const Scalar,
    c: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::r_shift(handle!(a), pointee!(scalar), handle!(c), optional!(stream)) })
}

/// `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a scalar.
///
/// For a 32F image a scalar is rounded to 32F.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Integers are compared with a scalar exactly; it is not rounded or clamped first.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_compare(
    a: *const GpucvArray,
    b: *const GpucvArray,
    c: *mut GpucvArray,
    cmpop: GpucvCmpType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::compare(handle!(a), handle!(b), handle!(c), choice!(CmpType, cmpop), optional!(stream)))
}

/// The smaller of each two elements; a NaN loses. Either source may be a scalar.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda A scalar works with several channels too.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_min(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::min(handle!(src1), handle!(src2), handle!(dst), optional!(stream)))
}

/// The larger of each two elements; a NaN loses. Either source may be a scalar.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda A scalar works with several channels too.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_max(
    src1: *const GpucvArray,
    src2: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::max(handle!(src1), handle!(src2), handle!(dst), optional!(stream)))
}

/// `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
///
/// Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_in_range(
    src: *const GpucvArray,
    lowerb: *const Scalar,
    upperb: *const Scalar,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        ops::in_range(handle!(src), pointee!(lowerb), pointee!(upperb), handle!(dst), optional!(stream))
    })
}

/// The length of each vector (x, y).
///
/// @types 16F, 32F and 64F, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_magnitude(
    x: *const GpucvArray,
    y: *const GpucvArray,
    magnitude: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::magnitude(Vectors::Planar(handle!(x), handle!(y)), handle!(magnitude), optional!(stream)))
}

/// Magnitude of vectors whose x and y are the channels of one image.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method Magnitude
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_magnitude_interleaved(
    xy: *const GpucvArray,
    magnitude: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::magnitude(Vectors::Interleaved(handle!(xy)), handle!(magnitude), optional!(stream)))
}

/// `magnitude = x * x + y * y`.
///
/// @types 16F, 32F and 64F, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_magnitude_sqr(
    x: *const GpucvArray,
    y: *const GpucvArray,
    magnitude: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::magnitude_sqr(Vectors::Planar(handle!(x), handle!(y)), handle!(magnitude), optional!(stream)))
}

/// MagnitudeSqr of vectors whose x and y are the channels of one image.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method MagnitudeSqr
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_magnitude_sqr_interleaved(
    xy: *const GpucvArray,
    magnitude: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::magnitude_sqr(Vectors::Interleaved(handle!(xy)), handle!(magnitude), optional!(stream)))
}

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// @types 16F, 32F and 64F, 1 to 4 channels.
/// @cpu The angle has the full accuracy of its floats.
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_phase(
    x: *const GpucvArray,
    y: *const GpucvArray,
    angle: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::phase(Vectors::Planar(handle!(x), handle!(y)), handle!(angle), angle_in_degrees != 0, optional!(stream))
    })
}

/// Phase of vectors whose x and y are the channels of one image.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method Phase
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_phase_interleaved(
    xy: *const GpucvArray,
    angle: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::phase(Vectors::Interleaved(handle!(xy)), handle!(angle), angle_in_degrees != 0, optional!(stream)))
}

/// What Magnitude and Phase give, in one pass.
///
/// @types 16F, 32F and 64F, 1 to 4 channels.
/// @cpu The angle has the full accuracy of its floats.
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_cart_to_polar(
    x: *const GpucvArray,
    y: *const GpucvArray,
    magnitude: *mut GpucvArray,
    angle: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::cart_to_polar(
            Vectors::Planar(handle!(x), handle!(y)),
            handle!(magnitude),
            handle!(angle),
            angle_in_degrees != 0,
            optional!(stream),
        )
    })
}

/// CartToPolar of vectors whose x and y are the channels of one image.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method CartToPolar
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_cart_to_polar_from_interleaved(
    xy: *const GpucvArray,
    magnitude: *mut GpucvArray,
    angle: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let vectors = Vectors::Interleaved(handle!(xy));
        ops::cart_to_polar(vectors, handle!(magnitude), handle!(angle), angle_in_degrees != 0, optional!(stream))
    })
}

/// CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method CartToPolar
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_cart_to_polar_interleaved(
    xy: *const GpucvArray,
    magnitude_angle: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::cart_to_polar_interleaved(handle!(xy), handle!(magnitude_angle), angle_in_degrees != 0, optional!(stream))
    })
}

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// @types 16F, 32F and 64F, 1 to 4 channels.
/// @default angle_in_degrees=false stream=null
/// @nullable magnitude
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_polar_to_cart(
    magnitude: *const GpucvArray,
    angle: *const GpucvArray,
    x: *mut GpucvArray,
    y: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::polar_to_cart(
            optional!(magnitude),
            handle!(angle),
            handle!(x),
            handle!(y),
            angle_in_degrees != 0,
            optional!(stream),
        )
    })
}

/// PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
///
/// @types 16FC1, 32FC1 and 64FC1.
/// @method PolarToCart
/// @default angle_in_degrees=false stream=null
/// @nullable magnitude
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_polar_to_cart_to_interleaved(
    magnitude: *const GpucvArray,
    angle: *const GpucvArray,
    xy: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::polar_to_interleaved(
            optional!(magnitude),
            handle!(angle),
            handle!(xy),
            angle_in_degrees != 0,
            optional!(stream),
        )
    })
}

/// PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
///
/// @types 16FC2, 32FC2 and 64FC2.
/// @method PolarToCart
/// @default angle_in_degrees=false stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_polar_to_cart_interleaved(
    magnitude_angle: *const GpucvArray,
    xy: *mut GpucvArray,
    angle_in_degrees: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::polar_to_cart_interleaved(handle!(magnitude_angle), handle!(xy), angle_in_degrees != 0, optional!(stream))
    })
}

/// Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
///
/// With `Otsu` or `Triangle` added to the type, the threshold is chosen from the histogram, on the device. Only then
/// does the call wait, to give it, and so it cannot be recorded.
///
/// @types Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
/// @cuda A threshold or maximum outside the depth's range works as on the CPU.
/// @default stream=null
/// @waits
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
        returning!(result => {
            ops::threshold(handle!(src), handle!(dst), threshold, max_value, threshold_type, optional!(stream))?
        })
    }
}
