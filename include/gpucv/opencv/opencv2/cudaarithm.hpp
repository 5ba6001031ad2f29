// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once
#pragma GCC system_header

#include "../../bridge/module.hpp"

namespace cv {
namespace cuda {

/// What each value of a byte becomes.
class LookUpTable : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaLookUpTable, gpucv_cuda_look_up_table_release> {
public:
    explicit LookUpTable(GpucvCudaLookUpTable* owned = nullptr) : Object(owned) {}

    /// Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
    ///
    /// Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
    virtual void transform(InputArray image, OutputArray dst, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output dstOut(dst);
        gpucv::bridge::check(gpucv_cuda_look_up_table_transform(
            handle(), gpucv::bridge::Input(image).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
        dstOut.deliver();
    }
};

/// A Fourier transform of one size and kind.
class DFT : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaDft, gpucv_cuda_dft_release> {
public:
    explicit DFT(GpucvCudaDft* owned = nullptr) : Object(owned) {}

    /// The points across and down; 0 by 0 stands for the size of each image.
    virtual Size getDftSize() const {
        GpucvSize result{};
        gpucv::bridge::check(gpucv_cuda_dft_get_dft_size(handle(), &result));
        return gpucv::bridge::ofC(result);
    }

    /// A sum of flags.
    virtual int getFlags() const {
        GpucvDxtType result{};
        gpucv::bridge::check(gpucv_cuda_dft_get_flags(handle(), &result));
        return result;
    }

    /// Transforms `image` as Dft does.
    ///
    /// Types: 32F and 64F, real (1 channel) or complex (2).
    ///
    /// Unlike OpenCV CUDA: Takes what Dft takes. A complex `image` does not need ComplexInput.
    virtual void compute(InputArray image, OutputArray result, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output resultOut(result);
        gpucv::bridge::check(gpucv_cuda_dft_compute(
            handle(), gpucv::bridge::Input(image).handle(), resultOut.handle(), gpucv::bridge::handleOf(stream)));
        resultOut.deliver();
    }
};

/// Convolves or correlates an image with a template of any size.
class Convolution : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaConvolution, gpucv_cuda_convolution_release> {
public:
    explicit Convolution(GpucvCudaConvolution* owned = nullptr) : Object(owned) {}

    /// It has no effect.
    virtual Size getUserBlockSize() const {
        GpucvSize result{};
        gpucv::bridge::check(gpucv_cuda_convolution_get_user_block_size(handle(), &result));
        return gpucv::bridge::ofC(result);
    }

    /// Makes a sum of products for each place where `templ` lies wholly in `image`.
    ///
    /// With `ccorr`, result(x, y) is the sum of templ(i, j) * image(x + i, y + j). Without, it is the sum of templ(i,
    /// j) * image(x - i, y - j), with 0 outside the image: the top left part of the full convolution.
    ///
    /// All but small templates go through FFTs of tiles. Rounding errors then grow with a tile's largest values, and a
    /// NaN or an infinity spoils whole tiles. The tiles take up to about 4 times the image's memory, unless it is
    /// narrower or lower than a tile, whose sides are at least 64 and those of the template.
    ///
    /// Types: Every depth, one channel. The work and `result` are 32F, or 64F if `image` is.
    ///
    /// Unlike OpenCV CUDA: Takes more than 32FC1.
    virtual void convolve(
        InputArray image, InputArray templ, OutputArray result, bool ccorr = false,
        Stream& stream = Stream::Null()) {
        gpucv::bridge::Output resultOut(result);
        gpucv::bridge::check(gpucv_cuda_convolution_convolve(
            handle(), gpucv::bridge::Input(image).handle(), gpucv::bridge::Input(templ).handle(), resultOut.handle(),
            ccorr, gpucv::bridge::handleOf(stream)));
        resultOut.deliver();
    }
};

/// `c = a + b`, saturated. Either may be a scalar.
///
/// Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the
/// mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
template <class = void>
void add(
    InputArray a, InputArray b, OutputArray c, InputArray mask = noArray(),
    int depthType = GPUCV_DEPTH_DEFAULT, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_add(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(),
        gpucv::bridge::Operand(mask).handle(), gpucv::bridge::depthOf(depthType), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `c = |a - b|`, saturated. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void absdiff(
    InputArray a, InputArray b, OutputArray c, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_absdiff(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(),
        gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `c = a - b`, saturated. Either may be a scalar.
///
/// Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the
/// mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
template <class = void>
void subtract(
    InputArray a, InputArray b, OutputArray c, InputArray mask = noArray(),
    int depthType = GPUCV_DEPTH_DEFAULT, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_subtract(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(),
        gpucv::bridge::Operand(mask).handle(), gpucv::bridge::depthOf(depthType), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
template <class = void>
void addWeighted(
    InputArray src1, double alpha, InputArray src2, double beta, double gamma, OutputArray dst,
    int depthType = GPUCV_DEPTH_DEFAULT, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_add_weighted(
        gpucv::bridge::Operand(src1).handle(), alpha, gpucv::bridge::Operand(src2).handle(), beta, gamma,
        dstOut.handle(), gpucv::bridge::depthOf(depthType), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void scaleAdd(
    InputArray src1, double alpha, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_scale_add(
        gpucv::bridge::Operand(src1).handle(), alpha, gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `c = scale * a * b`, saturated. Either may be a scalar.
///
/// Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a` also
/// takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
template <class = void>
void multiply(
    InputArray a, InputArray b, OutputArray c, double scale = 1, int depthType = GPUCV_DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_multiply(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(), scale,
        gpucv::bridge::depthOf(depthType), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `c = scale * a / b`, saturated, and 0 where `b` is 0. Either may be a scalar.
///
/// Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
/// `a` also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
///
/// Unlike CPU OpenCV: A float divided by 0 is 0 too.
template <class = void>
void divide(
    InputArray a, InputArray b, OutputArray c, double scale = 1, int depthType = GPUCV_DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_divide(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(), scale,
        gpucv::bridge::depthOf(depthType), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `dst = |src|`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
template <class = void>
void abs(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_abs(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src * src`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
template <class = void>
void sqr(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_sqr(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
template <class = void>
void sqrt(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_sqrt(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// e to the power of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void exp(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_exp(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The natural logarithm of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
template <class = void>
void log(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_log(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.
///
/// It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as
/// Sqr.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
///
/// Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
template <class = void>
void pow(
    InputArray src, double power, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_pow(
        gpucv::bridge::Operand(src).handle(), power, dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src1 & src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
template <class = void>
void bitwise_and(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_bitwise_and(
        gpucv::bridge::Operand(src1).handle(), gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::Operand(mask).handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src1 | src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
template <class = void>
void bitwise_or(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_bitwise_or(
        gpucv::bridge::Operand(src1).handle(), gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::Operand(mask).handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
template <class = void>
void bitwise_xor(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_bitwise_xor(
        gpucv::bridge::Operand(src1).handle(), gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::Operand(mask).handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Inverts every bit.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
template <class = void>
void bitwise_not(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_bitwise_not(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), gpucv::bridge::Operand(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
template <class = void>
void lshift(
    InputArray a, const Scalar& scalar, OutputArray c, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_l_shift(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(scalar)),
        cOut.handle(), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
template <class = void>
void rshift(
    InputArray a, const Scalar& scalar, OutputArray c, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_r_shift(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(scalar)),
        cOut.handle(), gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a
/// scalar.
///
/// For a 32F image a scalar is rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
template <class = void>
void compare(
    InputArray a, InputArray b, OutputArray c, int cmpop, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output cOut(c);
    gpucv::bridge::check(cudainvoke_compare(
        gpucv::bridge::Operand(a).handle(), gpucv::bridge::Operand(b).handle(), cOut.handle(), cmpop,
        gpucv::bridge::handleOf(stream)));
    cOut.deliver();
}

/// The smaller of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
template <class = void>
void min(
    InputArray src1, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_min(
        gpucv::bridge::Operand(src1).handle(), gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The larger of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
template <class = void>
void max(
    InputArray src1, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_max(
        gpucv::bridge::Operand(src1).handle(), gpucv::bridge::Operand(src2).handle(), dstOut.handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
///
/// Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void inRange(
    InputArray src, const Scalar& lowerb, const Scalar& upperb, OutputArray dst,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_in_range(
        gpucv::bridge::Operand(src).handle(), gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(lowerb)),
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(upperb)), dstOut.handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The length of each vector (x, y).
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
template <class = void>
void magnitude(
    InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::check(cudainvoke_magnitude(
        gpucv::bridge::Operand(x).handle(), gpucv::bridge::Operand(y).handle(), magnitudeOut.handle(),
        gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
}

/// Magnitude of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void magnitude(
    InputArray xy, OutputArray magnitude, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::check(cudainvoke_magnitude_interleaved(
        gpucv::bridge::Operand(xy).handle(), magnitudeOut.handle(), gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
}

/// `magnitude = x * x + y * y`.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
template <class = void>
void magnitudeSqr(
    InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::check(cudainvoke_magnitude_sqr(
        gpucv::bridge::Operand(x).handle(), gpucv::bridge::Operand(y).handle(), magnitudeOut.handle(),
        gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
}

/// MagnitudeSqr of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void magnitudeSqr(
    InputArray xy, OutputArray magnitude, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::check(cudainvoke_magnitude_sqr_interleaved(
        gpucv::bridge::Operand(xy).handle(), magnitudeOut.handle(), gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
}

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
template <class = void>
void phase(
    InputArray x, InputArray y, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output angleOut(angle);
    gpucv::bridge::check(cudainvoke_phase(
        gpucv::bridge::Operand(x).handle(), gpucv::bridge::Operand(y).handle(), angleOut.handle(), angleInDegrees,
        gpucv::bridge::handleOf(stream)));
    angleOut.deliver();
}

/// Phase of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void phase(
    InputArray xy, OutputArray angle, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output angleOut(angle);
    gpucv::bridge::check(cudainvoke_phase_interleaved(
        gpucv::bridge::Operand(xy).handle(), angleOut.handle(), angleInDegrees, gpucv::bridge::handleOf(stream)));
    angleOut.deliver();
}

/// What Magnitude and Phase give, in one pass.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
template <class = void>
void cartToPolar(
    InputArray x, InputArray y, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::Output angleOut(angle);
    gpucv::bridge::check(cudainvoke_cart_to_polar(
        gpucv::bridge::Operand(x).handle(), gpucv::bridge::Operand(y).handle(), magnitudeOut.handle(),
        angleOut.handle(), angleInDegrees, gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
    angleOut.deliver();
}

/// CartToPolar of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void cartToPolar(
    InputArray xy, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeOut(magnitude);
    gpucv::bridge::Output angleOut(angle);
    gpucv::bridge::check(cudainvoke_cart_to_polar_from_interleaved(
        gpucv::bridge::Operand(xy).handle(), magnitudeOut.handle(), angleOut.handle(), angleInDegrees,
        gpucv::bridge::handleOf(stream)));
    magnitudeOut.deliver();
    angleOut.deliver();
}

/// CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void cartToPolar(
    InputArray xy, OutputArray magnitudeAngle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output magnitudeAngleOut(magnitudeAngle);
    gpucv::bridge::check(cudainvoke_cart_to_polar_interleaved(
        gpucv::bridge::Operand(xy).handle(), magnitudeAngleOut.handle(), angleInDegrees,
        gpucv::bridge::handleOf(stream)));
    magnitudeAngleOut.deliver();
}

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
template <class = void>
void polarToCart(
    InputArray magnitude, InputArray angle, OutputArray x, OutputArray y, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output xOut(x);
    gpucv::bridge::Output yOut(y);
    gpucv::bridge::check(cudainvoke_polar_to_cart(
        gpucv::bridge::Operand(magnitude).handle(), gpucv::bridge::Operand(angle).handle(), xOut.handle(),
        yOut.handle(), angleInDegrees, gpucv::bridge::handleOf(stream)));
    xOut.deliver();
    yOut.deliver();
}

/// PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
///
/// Types: 16FC1, 32FC1 and 64FC1.
template <class = void>
void polarToCart(
    InputArray magnitude, InputArray angle, OutputArray xy, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output xyOut(xy);
    gpucv::bridge::check(cudainvoke_polar_to_cart_to_interleaved(
        gpucv::bridge::Operand(magnitude).handle(), gpucv::bridge::Operand(angle).handle(), xyOut.handle(),
        angleInDegrees, gpucv::bridge::handleOf(stream)));
    xyOut.deliver();
}

/// PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
template <class = void>
void polarToCart(
    InputArray magnitudeAngle, OutputArray xy, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output xyOut(xy);
    gpucv::bridge::check(cudainvoke_polar_to_cart_interleaved(
        gpucv::bridge::Operand(magnitudeAngle).handle(), xyOut.handle(), angleInDegrees,
        gpucv::bridge::handleOf(stream)));
    xyOut.deliver();
}

/// Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
///
/// With `Otsu` or `Triangle` added to the type, the threshold is chosen from the histogram, on the device. Only
/// then does the call wait, to give it, and so it cannot be recorded.
///
/// Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
///
/// Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
///
/// It may wait for the device even with a stream.
template <class = void>
double threshold(
    InputArray src, OutputArray dst, double threshold, double maxValue, int thresholdType,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    double result{};
    gpucv::bridge::check(cudainvoke_threshold(
        gpucv::bridge::Operand(src).handle(), dstOut.handle(), threshold, maxValue, thresholdType,
        gpucv::bridge::handleOf(stream), &result));
    dstOut.deliver();
    return result;
}

/// A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each.
template <class = void>
Ptr<LookUpTable> createLookUpTable(InputArray lookUpTable) {
    GpucvCudaLookUpTable* result{};
    gpucv::bridge::check(gpucv_cuda_look_up_table_new(gpucv::bridge::Input(lookUpTable).handle(), &result));
    return makePtr<LookUpTable>(result);
}

/// Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
///
/// It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth
/// need not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
template <class = void>
void integral(InputArray src, OutputArray sum, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output sumOut(sum);
    gpucv::bridge::check(cudainvoke_integral(
        gpucv::bridge::Input(src).handle(), sumOut.handle(), gpucv::bridge::handleOf(stream)));
    sumOut.deliver();
}

/// Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
template <class = void>
void integral(
    InputArray src, OutputArray sum, int depthType, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output sumOut(sum);
    gpucv::bridge::check(cudainvoke_integral_as(
        gpucv::bridge::Input(src).handle(), sumOut.handle(), gpucv::bridge::depthOf(depthType),
        gpucv::bridge::handleOf(stream)));
    sumOut.deliver();
}

/// The Integral of the squares, in 64F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
template <class = void>
void sqrIntegral(
    InputArray src, OutputArray sqsum, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output sqsumOut(sqsum);
    gpucv::bridge::check(cudainvoke_sqr_integral(
        gpucv::bridge::Input(src).handle(), sqsumOut.handle(), gpucv::bridge::handleOf(stream)));
    sqsumOut.deliver();
}

/// SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
template <class = void>
void sqrIntegral(
    InputArray src, OutputArray sqsum, int depthType, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output sqsumOut(sqsum);
    gpucv::bridge::check(cudainvoke_sqr_integral_as(
        gpucv::bridge::Input(src).handle(), sqsumOut.handle(), gpucv::bridge::depthOf(depthType),
        gpucv::bridge::handleOf(stream)));
    sqsumOut.deliver();
}

/// Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The border of a view never comes from the image around it.
template <class = void>
void copyMakeBorder(
    InputArray src, OutputArray dst, int top, int bottom, int left, int right, int borderType,
    const Scalar& value = {}, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_copy_make_border(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), top, bottom, left, right, borderType,
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(value)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Exchanges rows and columns.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void transpose(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_transpose(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Joins the channels of images of one size and depth, in order.
///
/// Types: Every depth, with at most 4 channels in all.
template <class = void>
void merge(
    const std::vector<GpuMat>& srcArr, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_merge(
        gpucv::bridge::Inputs(srcArr).data(), srcArr.size(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
Scalar sum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    gpucv::bridge::check(cudainvoke_sum(
        gpucv::bridge::Input(src).handle(), gpucv::bridge::Input(mask).handle(), &result));
    return gpucv::bridge::ofC(result);
}

/// Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void calcSum(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_calc_sum(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
/// precision.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
Scalar absSum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    gpucv::bridge::check(cudainvoke_abs_sum(
        gpucv::bridge::Input(src).handle(), gpucv::bridge::Input(mask).handle(), &result));
    return gpucv::bridge::ofC(result);
}

/// AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void calcAbsSum(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_calc_abs_sum(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
Scalar sqrSum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    gpucv::bridge::check(cudainvoke_sqr_sum(
        gpucv::bridge::Input(src).handle(), gpucv::bridge::Input(mask).handle(), &result));
    return gpucv::bridge::ofC(result);
}

/// SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void calcSqrSum(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_calc_sqr_sum(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and counts in all.
template <class = void>
int countNonZero(InputArray src) {
    int32_t result{};
    gpucv::bridge::check(cudainvoke_count_non_zero(gpucv::bridge::Input(src).handle(), &result));
    return result;
}

/// CountNonZero without waiting: `dst` becomes one 32S pixel.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void countNonZero(
    InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_count_non_zero_into(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Each channel's mean, and its standard deviation with the pixel count as divisor.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
template <class = void>
void meanStdDev(InputArray mtx, Scalar& mean, Scalar& stddev) {
    GpucvScalar meanOut{};
    GpucvScalar stddevOut{};
    gpucv::bridge::check(cudainvoke_mean_std_dev(gpucv::bridge::Input(mtx).handle(), &meanOut, &stddevOut));
    mean = gpucv::bridge::ofC(meanOut);
    stddev = gpucv::bridge::ofC(stddevOut);
}

/// MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
template <class = void>
void meanStdDev(InputArray src, Scalar& mean, Scalar& stddev, InputArray mask) {
    GpucvScalar meanOut{};
    GpucvScalar stddevOut{};
    gpucv::bridge::check(cudainvoke_mean_std_dev_masked(
        gpucv::bridge::Input(src).handle(), &meanOut, &stddevOut, gpucv::bridge::Input(mask).handle()));
    mean = gpucv::bridge::ofC(meanOut);
    stddev = gpucv::bridge::ofC(stddevOut);
}

/// MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
template <class = void>
void meanStdDev(InputArray mtx, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mean_std_dev_into(
        gpucv::bridge::Input(mtx).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
template <class = void>
void meanStdDev(
    InputArray src, OutputArray dst, InputArray mask, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mean_std_dev_masked_into(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
///
/// `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to
/// the image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits
/// 32S.
///
/// Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
///
/// Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room
/// for `rect`.
template <class = void>
void rectStdDev(
    InputArray src, InputArray sqr, OutputArray dst, const Rect& rect, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_rect_std_dev(
        gpucv::bridge::Input(src).handle(), gpucv::bridge::Input(sqr).handle(), dstOut.handle(),
        gpucv::bridge::address<GpucvRect>(gpucv::bridge::toC(rect)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The smallest and the largest element of any channel, and the first pixel in row order that holds each.
///
/// NaN is skipped. If nothing is left, `min_val` is the largest value of 32S or of the float depth, `max_val` is
/// its negative, and both places are (-1, 0).
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
///
/// Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
template <class = void>
void minMaxLoc(
    InputArray gpuMat, double& minVal, double& maxVal, Point& minLoc, Point& maxLoc,
    InputArray mask = noArray()) {
    double minValOut{};
    double maxValOut{};
    GpucvPoint minLocOut{};
    GpucvPoint maxLocOut{};
    gpucv::bridge::check(cudainvoke_min_max_loc(
        gpucv::bridge::Input(gpuMat).handle(), &minValOut, &maxValOut, &minLocOut, &maxLocOut,
        gpucv::bridge::Input(mask).handle()));
    minVal = minValOut;
    maxVal = maxValOut;
    minLoc = gpucv::bridge::ofC(minLocOut);
    maxLoc = gpucv::bridge::ofC(maxLocOut);
}

/// MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
///
/// `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
///
/// Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
template <class = void>
void findMinMaxLoc(
    InputArray src, OutputArray minMaxVals, OutputArray loc, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output minMaxValsOut(minMaxVals);
    gpucv::bridge::Output locOut(loc);
    gpucv::bridge::check(cudainvoke_find_min_max_loc(
        gpucv::bridge::Input(src).handle(), minMaxValsOut.handle(), locOut.handle(),
        gpucv::bridge::Input(mask).handle(), gpucv::bridge::handleOf(stream)));
    minMaxValsOut.deliver();
    locOut.deliver();
}

/// The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
///
/// `dst` is 32S for an integer image, else of its depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels.
template <class = void>
void findMinMax(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_find_min_max(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The C, L1 or L2 norm of all channels together. C skips NaN.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
template <class = void>
double norm(InputArray src, int normType, InputArray mask = noArray()) {
    double result{};
    gpucv::bridge::check(cudainvoke_norm(
        gpucv::bridge::Input(src).handle(), normType, gpucv::bridge::Input(mask).handle(), &result));
    return result;
}

/// The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `Relative` divides it by that of `src2`.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1, and `Relative`. L1 does not overflow.
template <class = void>
double norm(InputArray src1, InputArray src2, int normType = GPUCV_NORM_L2) {
    double result{};
    gpucv::bridge::check(cudainvoke_norm_diff(
        gpucv::bridge::Input(src1).handle(), gpucv::bridge::Input(src2).handle(), normType, &result));
    return result;
}

/// Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
template <class = void>
void calcNorm(
    InputArray src, OutputArray dst, int normType = GPUCV_NORM_L2, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_calc_norm(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), normType, gpucv::bridge::Input(mask).handle(),
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits
/// that.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
template <class = void>
void calcNormDiff(
    InputArray src1, InputArray src2, OutputArray dst, int normType = GPUCV_NORM_L2,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_calc_norm_diff(
        gpucv::bridge::Input(src1).handle(), gpucv::bridge::Input(src2).handle(), dstOut.handle(), normType,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.
///
/// All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0.
/// The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if
/// it is new.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
template <class = void>
void normalize(
    InputArray src, OutputArray dst, double alpha, double beta, int normType, int depthType,
    InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_normalize(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), alpha, beta, normType,
        gpucv::bridge::depthOf(depthType), gpucv::bridge::Input(mask).handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
///
/// Types: Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
///
/// Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `d_type` is.
template <class = void>
void reduce(
    InputArray mtx, OutputArray vec, int dim, int reduceOp, int dType = GPUCV_DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output vecOut(vec);
    gpucv::bridge::check(cudainvoke_reduce(
        gpucv::bridge::Input(mtx).handle(), vecOut.handle(), dim, reduceOp, gpucv::bridge::depthOf(dType),
        gpucv::bridge::handleOf(stream)));
    vecOut.deliver();
}

/// The matrix `dst = alpha * src1 * src2 + beta * src3`, with each source transposed as `t_abc` says.
///
/// `src3` may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate. cuBLAS does
/// the work where it is installed, in full precision, except for a small result with a long inner side.
///
/// Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
///
/// Unlike OpenCV CUDA: Takes a null `src3`, and transposes 64FC2.
///
/// Unlike CPU OpenCV: 32F is summed in 32F.
template <class = void>
void gemm(
    InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, OutputArray dst,
    int tABC = GPUCV_GEMM_DEFAULT, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_gemm(
        gpucv::bridge::Input(src1).handle(), gpucv::bridge::Input(src2).handle(), alpha,
        gpucv::bridge::Input(src3).handle(), beta, dstOut.handle(), tABC, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The discrete Fourier transform of w by h points, which `dft_size` gives; 0 by 0 stands for the size of `src`.
///
/// A complex `src` gives a complex `dst`. A real `src` is transformed forward, and gives columns 0 to w/2 of its
/// spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput. RealOutput, or a `dst` that
/// already holds one channel, transforms such a half spectrum back to real data; with Inverse the whole spectrum
/// will do too. With RealOutput and a real `src`, the spectrum on either side is packed into one channel, as CCS.
///
/// Any length takes n log n time. cuFFT does the work where it is installed.
///
/// Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
///
/// Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size`
/// is checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.
///
/// Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
template <class = void>
void dft(
    InputArray src, OutputArray dst, Size dftSize, int flags = GPUCV_DFT_FORWARD,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_dft(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::toC(dftSize), flags,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.
///
/// Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
template <class = void>
void mulSpectrums(
    InputArray src1, InputArray src2, OutputArray dst, int flags, bool conjB = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mul_spectrums(
        gpucv::bridge::Input(src1).handle(), gpucv::bridge::Input(src2).handle(), dstOut.handle(), flags, conjB,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// The same as MulSpectrums, times `scale`.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
template <class = void>
void mulAndScaleSpectrums(
    InputArray src1, InputArray src2, OutputArray dst, int flags, float scale, bool conjB = false,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mul_and_scale_spectrums(
        gpucv::bridge::Input(src1).handle(), gpucv::bridge::Input(src2).handle(), dstOut.handle(), flags, scale,
        conjB, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// An object that calls Dft with these arguments.
///
/// - `dft_size`: The points across and down; 0 by 0 stands for the size of each image.
///
/// - `flags`: A sum of flags.
template <class = void>
Ptr<DFT> createDFT(Size dftSize, int flags) {
    GpucvCudaDft* result{};
    gpucv::bridge::check(gpucv_cuda_dft_new(gpucv::bridge::toC(dftSize), flags, &result));
    return makePtr<DFT>(result);
}

/// An object that convolves. It chooses its own blocks.
///
/// - `user_block_size`: It has no effect.
template <class = void>
Ptr<Convolution> createConvolution(Size userBlockSize = {}) {
    GpucvCudaConvolution* result{};
    gpucv::bridge::check(gpucv_cuda_convolution_new(gpucv::bridge::toC(userBlockSize), &result));
    return makePtr<Convolution>(result);
}

/// Mirrors an image: top to bottom if `flipCode` is 0, left to right if it is positive, and both if it is negative.
template <class = void>
void flip(InputArray src, OutputArray dst, int flipCode, Stream& stream = Stream::Null()) {
    const int flipType = flipCode < 0 ? GPUCV_FLIP_BOTH : flipCode > 0 ? GPUCV_FLIP_HORIZONTAL : GPUCV_FLIP_VERTICAL;
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(
        cudainvoke_flip(gpucv::bridge::Input(src).handle(), dstOut.handle(), flipType, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Writes each channel to one of as many images. Those that fit are written through.
template <class = void>
void split(InputArray src, GpuMat* dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Outputs planes(dst, static_cast<size_t>(src.channels()));
    gpucv::bridge::check(
        cudainvoke_split(gpucv::bridge::Input(src).handle(), planes.data(), planes.size(), gpucv::bridge::handleOf(stream)));
    planes.deliver();
}

/// The same into a vector, which gets an element for each channel.
template <class = void>
void split(InputArray src, std::vector<GpuMat>& dst, Stream& stream = Stream::Null()) {
    // `src` may be an element of `dst`, which resizing would move.
    std::vector<GpuMat> planes = dst;
    planes.resize(static_cast<size_t>(src.channels()));
    cuda::split(src, planes.data(), stream);
    dst.resize(planes.size());
    std::swap_ranges(planes.begin(), planes.end(), dst.begin());
}

/// Joins `n` images as the channels of another.
template <class = void>
void merge(const GpuMat* src, size_t n, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::merge(std::vector<GpuMat>(src, src + n), dst, stream);
}

// OpenCV's names for arithmetic with a Scalar. Each is the plain operation, which takes a Scalar too.

template <class = void>
void addWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1,
    Stream& stream = Stream::Null()) {
    cuda::add(src1, src2, dst, mask, dtype, stream);
}

template <class = void>
void subtractWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1,
    Stream& stream = Stream::Null()) {
    cuda::subtract(src1, src2, dst, mask, dtype, stream);
}

template <class = void>
void multiplyWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, double scale = 1, int dtype = -1, Stream& stream = Stream::Null()) {
    cuda::multiply(src1, src2, dst, scale, dtype, stream);
}

template <class = void>
void divideWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, double scale = 1, int dtype = -1, Stream& stream = Stream::Null()) {
    cuda::divide(src1, src2, dst, scale, dtype, stream);
}

template <class = void>
void absdiffWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::absdiff(src1, src2, dst, stream);
}

template <class = void>
void compareWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, int cmpop, Stream& stream = Stream::Null()) {
    cuda::compare(src1, src2, dst, cmpop, stream);
}

template <class = void>
void minWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::min(src1, src2, dst, stream);
}

template <class = void>
void maxWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::max(src1, src2, dst, stream);
}

template <class = void>
void bitwise_and_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_and(src1, src2, dst, mask, stream);
}

template <class = void>
void bitwise_or_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_or(src1, src2, dst, mask, stream);
}

template <class = void>
void bitwise_xor_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_xor(src1, src2, dst, mask, stream);
}

/// Shifts every channel left by the same count.
template <class = void>
void lshift(InputArray src, double count, OutputArray dst, Stream& stream = Stream::Null()) {
    lshift(src, Scalar::all(count), dst, stream);
}

/// Shifts every channel right by the same count.
template <class = void>
void rshift(InputArray src, double count, OutputArray dst, Stream& stream = Stream::Null()) {
    rshift(src, Scalar::all(count), dst, stream);
}

/// Marks the pixels whose channels all lie within the same two bounds.
template <class = void>
void inRange(InputArray src, double lowerb, double upperb, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::inRange(src, Scalar::all(lowerb), Scalar::all(upperb), dst, stream);
}

/// The smallest and the largest element, and the first pixel that holds each. Any of the pointers may be null.
template <class = void>
void minMaxLoc(
    InputArray src, double* minVal, double* maxVal, Point* minLoc, Point* maxLoc, InputArray mask = noArray()) {
    double unwantedValue;
    Point unwantedPlace;
    cuda::minMaxLoc(src, minVal ? *minVal : unwantedValue, maxVal ? *maxVal : unwantedValue,
                    minLoc ? *minLoc : unwantedPlace, maxLoc ? *maxLoc : unwantedPlace, mask);
}

/// The smallest and the largest element. Either pointer may be null.
template <class = void>
void minMax(InputArray src, double* minVal, double* maxVal, InputArray mask = noArray()) {
    cuda::minMaxLoc(src, minVal, maxVal, nullptr, nullptr, mask);
}

}  // namespace cuda
}  // namespace cv
