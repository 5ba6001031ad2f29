//! Operations that sample an image at other places.

use super::boundary::export;
use super::types::{GpucvArray, GpucvBool, GpucvBorderType, GpucvInter, GpucvStatus, GpucvStream};
use crate::ops::geometry::{self as ops, Outside, Transform, Warp};
use crate::types::{Inter, Scalar, Size};

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation` for
/// CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// Add `Antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
/// PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
///
/// @types Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the CPU.
/// @cpu Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no side shrinks.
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

/// Resizes to the size that `dst` already has, as Resize does.
///
/// @types Every depth, 1 to 4 channels. `dst` gets the source's type.
/// @cuda Emgu CV declares this call but has no implementation of it.
/// @cpp_default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_gpu_mat_resize(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    interpolation: GpucvInter,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::gpu_mat_resize(handle!(src), handle!(dst), interpolation, optional!(stream)))
}

/// Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).
///
/// A place that is NaN counts as far outside. Add `HalfPixel` to `interpolation` to sample as CPU OpenCV does.
/// With the Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.
///
/// @types Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
/// empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.
/// @cuda What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent, modes past Cubic.
/// @cpu Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
/// @default border_mode=Constant border_value=zero stream=null
/// @nullable ymap
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_remap(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    xmap: *const GpucvArray,
    ymap: *const GpucvArray,
    interpolation: GpucvInter,
    border_mode: GpucvBorderType,
    border_value: *const Scalar,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let outside = Outside::new(border_mode, unsafe { pointee!(border_value) })?;
        let (src, dst) = (handle!(src), handle!(dst));
        ops::remap(src, dst, (handle!(xmap), optional!(ymap)), interpolation, outside, optional!(stream))
    })
}

/// Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
///
/// An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a pipeline
/// reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add `HalfPixel` to
/// `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
///
/// @types Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
/// @cuda What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and modes past Cubic.
/// @cpu Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5. Where OpenCV
/// CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and Cubic on 8UC3, 16UC1,
/// 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
/// @names m=M d_size=dSize
/// @default flags=Linear border_mode=Constant border_value=zero stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_warp_affine(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    m: *const GpucvArray,
    d_size: Size,
    flags: GpucvInter,
    border_mode: GpucvBorderType,
    border_value: *const Scalar,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let (m, outside) = (handle!(m), Outside::new(border_mode, unsafe { pointee!(border_value) })?);
        let warp = Warp { transform: Transform::Affine, m, d_size, flags, outside };
        ops::warp(handle!(src), handle!(dst), warp, optional!(stream))
    })
}

/// Warps by the 3x3 matrix `m`, with the conventions of WarpAffine.
///
/// A pixel that has no place in the source's plane counts as far outside it. So do all, if `m` is singular.
///
/// @types Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
/// @cuda As for WarpAffine.
/// @cpu As for WarpAffine.
/// @names m=M d_size=dSize
/// @default flags=Linear border_mode=Constant border_value=zero stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_warp_perspective(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    m: *const GpucvArray,
    d_size: Size,
    flags: GpucvInter,
    border_mode: GpucvBorderType,
    border_value: *const Scalar,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let (m, outside) = (handle!(m), Outside::new(border_mode, unsafe { pointee!(border_value) })?);
        let warp = Warp { transform: Transform::Perspective, m, d_size, flags, outside };
        ops::warp(handle!(src), handle!(dst), warp, optional!(stream))
    })
}

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
///
/// The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// @types `m` is 32FC1 or 64FC1, and finite.
/// @names m=M
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_build_warp_affine_maps(
    m: *const GpucvArray,
    inverse: GpucvBool,
    dsize: Size,
    xmap: *mut GpucvArray,
    ymap: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let maps = [handle!(xmap), handle!(ymap)];
        ops::build_warp_maps(Transform::Affine, handle!(m), inverse != 0, dsize, maps, optional!(stream))
    })
}

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
///
/// The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// @types `m` is 32FC1 or 64FC1, and finite.
/// @names m=M
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_build_warp_perspective_maps(
    m: *const GpucvArray,
    inverse: GpucvBool,
    dsize: Size,
    xmap: *mut GpucvArray,
    ymap: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let maps = [handle!(xmap), handle!(ymap)];
        ops::build_warp_maps(Transform::Perspective, handle!(m), inverse != 0, dsize, maps, optional!(stream))
    })
}

/// Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.
///
/// Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is Lagrange's.
/// Quarter turns with whole shifts are exact. An empty `d_size` means the source's size.
///
/// @types Every depth, 1 to 4 channels.
/// @cpu Its Rotate, which makes quarter turns, is another operation.
/// @names d_size=dSize
/// @default x_shift=0 y_shift=0 interpolation=Linear stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_rotate(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    d_size: Size,
    angle: f64,
    x_shift: f64,
    y_shift: f64,
    interpolation: GpucvInter,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let inter = choice!(Inter, interpolation);
        ops::rotate(handle!(src), handle!(dst), d_size, angle, [x_shift, y_shift], inter, optional!(stream))
    })
}

/// Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
///
/// The border is Reflect101.
///
/// @types Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
/// @cpu Ties round to even, not upward.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_pyr_down(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::pyr_down(handle!(src), handle!(dst), optional!(stream)))
}

/// Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
///
/// The border is Reflect101 before the image and Replicate after it.
///
/// @types Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
/// @cpu Ties round to even, not upward.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_pyr_up(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::pyr_up(handle!(src), handle!(dst), optional!(stream)))
}

/// Makes the 2x3 64F matrix that turns by `angle` degrees, counter-clockwise as displayed, and scales, about a centre.
///
/// @method GetRotationMatrix2D
/// @cpp_returns map_matrix
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_get_rotation_matrix_2d(
    center_x: f32,
    center_y: f32,
    angle: f64,
    scale: f64,
    map_matrix: *mut GpucvArray,
) -> GpucvStatus {
    export(|| ops::get_rotation_matrix_2d([center_x, center_y], angle, scale, handle!(map_matrix)))
}

/// Makes the 2x3 64F matrix that takes the three points `src` to `dest`. Each list holds x and y in turn.
///
/// @cpu Three points of `src` on one line are an error, and so are three of `dest`.
/// @cpp_returns map_matrix
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_get_affine_transform(
    src: *const f32,
    src_len: usize,
    dest: *const f32,
    dest_len: usize,
    map_matrix: *mut GpucvArray,
) -> GpucvStatus {
    export(|| unsafe { ops::get_affine_transform(slice!(src, src_len), slice!(dest, dest_len), handle!(map_matrix)) })
}

/// Makes the 3x3 64F matrix that takes the four points `src` to `dest`. Each list holds x and y in turn.
///
/// @cpu Three points of `src` on one line are an error, and so are three of `dest`.
/// @cpp_returns map_matrix
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_get_perspective_transform(
    src: *const f32,
    src_len: usize,
    dest: *const f32,
    dest_len: usize,
    map_matrix: *mut GpucvArray,
) -> GpucvStatus {
    export(|| unsafe {
        ops::get_perspective_transform(slice!(src, src_len), slice!(dest, dest_len), handle!(map_matrix))
    })
}
