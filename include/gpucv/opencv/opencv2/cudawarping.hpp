// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once
#pragma GCC system_header

#include "../../bridge/module.hpp"

#include <opencv2/imgproc.hpp>

namespace cv {
namespace cuda {

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation`
/// for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// Add `Antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
/// PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
///
/// Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
/// CPU.
///
/// Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no
/// side shrinks.
template <class = void>
void resize(
    InputArray src, OutputArray dst, Size dsize, double fx = 0, double fy = 0,
    int interpolation = GPUCV_INTER_LINEAR, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_resize(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::toC(dsize), fx, fy, interpolation,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).
///
/// A place that is NaN counts as far outside. Add `HalfPixel` to `interpolation` to sample as CPU OpenCV does. With
/// the Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.
///
/// Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
/// empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent,
/// modes past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
/// -0.5.
template <class = void>
void remap(
    InputArray src, OutputArray dst, InputArray xmap, InputArray ymap, int interpolation,
    int borderMode = GPUCV_BORDER_CONSTANT, const Scalar& borderValue = {},
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_remap(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(xmap).handle(),
        gpucv::bridge::Input(ymap).handle(), interpolation, borderMode,
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(borderValue)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
///
/// An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a
/// pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add
/// `HalfPixel` to `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
/// modes past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
/// -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
/// Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
template <class = void>
void warpAffine(
    InputArray src, OutputArray dst, InputArray M, Size dSize, int flags = GPUCV_INTER_LINEAR,
    int borderMode = GPUCV_BORDER_CONSTANT, const Scalar& borderValue = {},
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_warp_affine(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(M).handle(),
        gpucv::bridge::toC(dSize), flags, borderMode,
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(borderValue)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}
template <class... Rest>
void warpAffine(const GpuMat& src, OutputArray dst, Rest&&... rest) {
    cuda::warpAffine(_InputArray(src), dst, std::forward<Rest>(rest)...);
}

/// Warps by the 3x3 matrix `m`, with the conventions of WarpAffine.
///
/// A pixel that has no place in the source's plane counts as far outside it. So do all, if `m` is singular.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: As for WarpAffine.
///
/// Unlike CPU OpenCV: As for WarpAffine.
template <class = void>
void warpPerspective(
    InputArray src, OutputArray dst, InputArray M, Size dSize, int flags = GPUCV_INTER_LINEAR,
    int borderMode = GPUCV_BORDER_CONSTANT, const Scalar& borderValue = {},
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_warp_perspective(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(M).handle(),
        gpucv::bridge::toC(dSize), flags, borderMode,
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(borderValue)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}
template <class... Rest>
void warpPerspective(const GpuMat& src, OutputArray dst, Rest&&... rest) {
    cuda::warpPerspective(_InputArray(src), dst, std::forward<Rest>(rest)...);
}

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
///
/// The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
template <class = void>
void buildWarpAffineMaps(
    InputArray M, bool inverse, Size dsize, OutputArray xmap, OutputArray ymap,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output xmapOut(xmap);
    gpucv::bridge::Output ymapOut(ymap);
    gpucv::bridge::check(cudainvoke_build_warp_affine_maps(
        gpucv::bridge::Input(M).handle(), inverse, gpucv::bridge::toC(dsize), xmapOut.handle(), ymapOut.handle(),
        gpucv::bridge::handleOf(stream)));
    xmapOut.deliver();
    ymapOut.deliver();
}

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
///
/// The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
template <class = void>
void buildWarpPerspectiveMaps(
    InputArray M, bool inverse, Size dsize, OutputArray xmap, OutputArray ymap,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output xmapOut(xmap);
    gpucv::bridge::Output ymapOut(ymap);
    gpucv::bridge::check(cudainvoke_build_warp_perspective_maps(
        gpucv::bridge::Input(M).handle(), inverse, gpucv::bridge::toC(dsize), xmapOut.handle(), ymapOut.handle(),
        gpucv::bridge::handleOf(stream)));
    xmapOut.deliver();
    ymapOut.deliver();
}

/// Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.
///
/// Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
/// Lagrange's. Quarter turns with whole shifts are exact. An empty `d_size` means the source's size.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
template <class = void>
void rotate(
    InputArray src, OutputArray dst, Size dSize, double angle, double xShift = 0, double yShift = 0,
    int interpolation = GPUCV_INTER_LINEAR, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_rotate(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::toC(dSize), angle, xShift, yShift,
        interpolation, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
///
/// The border is Reflect101.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
template <class = void>
void pyrDown(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_pyr_down(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
///
/// The border is Reflect101 before the image and Replicate after it.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
template <class = void>
void pyrUp(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_pyr_up(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

}  // namespace cuda
}  // namespace cv
