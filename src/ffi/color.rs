//! Colour spaces, channel orders and blending.

use super::boundary::export;
use super::types::{GpucvArray, GpucvBool, GpucvStatus, GpucvStream};
use crate::ops::color::{self as ops, AlphaCompTypes, DemosaicTypes};
use crate::types::ColorConversion;

/// A conversion between colour spaces or channel orders.
pub type GpucvColorConversion = i32;
/// A Bayer layout, and what to make of it.
pub type GpucvDemosaicTypes = i32;
/// How AlphaComp lays its first image against its second.
pub type GpucvAlphaCompTypes = i32;

/// Converts between colour spaces or channel orders.
///
/// Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
/// channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format or a
/// Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
///
/// A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame is
/// two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
///
/// @types 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
/// 4:2:0 and 4:2:2: 8U.
/// @cuda Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555 becomes alpha. The
/// first and last columns from a Bayer mosaic repeat their neighbours.
/// @cpu But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and
/// 32F colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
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

/// Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if `dcn` is 4.
///
/// The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
///
/// @types 8U and 16U, 1 channel, at least 3x3.
/// @cuda Each grey MHT code has its own layout. Nothing outside a view is read.
/// @cpu For a code of two letters red and blue are exchanged, as they are against CvtColor; one of four letters means
/// the same everywhere. The CPU has no MHT.
/// @default dcn=-1 stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_demosaicing(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    code: GpucvDemosaicTypes,
    dcn: i32,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::demosaicing(handle!(src), handle!(dst), choice!(DemosaicTypes, code), dcn, optional!(stream)))
}

/// Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
///
/// @types 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
/// @cuda Takes more than 8UC3 and 8UC4.
/// @default forward=true stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_gamma_correction(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    forward: GpucvBool,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::gamma_correction(handle!(src), handle!(dst), forward != 0, optional!(stream)))
}

/// Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
///
/// @types Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
/// @cuda Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not wrap to 0.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_alpha_comp(
    img1: *const GpucvArray,
    img2: *const GpucvArray,
    dst: *mut GpucvArray,
    alpha_op: GpucvAlphaCompTypes,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let alpha_op = choice!(AlphaCompTypes, alpha_op);
        ops::alpha_comp(handle!(img1), handle!(img2), handle!(dst), alpha_op, optional!(stream))
    })
}

/// `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
///
/// @types Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
/// @cuda 8U is rounded as on the CPU, not truncated.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_blend_linear(
    img1: *const GpucvArray,
    img2: *const GpucvArray,
    weights1: *const GpucvArray,
    weights2: *const GpucvArray,
    result: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let (weights1, weights2) = (handle!(weights1), handle!(weights2));
        ops::blend_linear(handle!(img1), handle!(img2), weights1, weights2, handle!(result), optional!(stream))
    })
}

/// Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.
///
/// @types Every depth, 1 channel.
/// @cuda Disparities are clamped to 0 to `ndisp`, and NaN is 0.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_draw_color_disp(
    src_disp: *const GpucvArray,
    dst_disp: *mut GpucvArray,
    ndisp: i32,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::draw_color_disp(handle!(src_disp), handle!(dst_disp), ndisp, optional!(stream)))
}
