// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import java.util.List;
import org.gpucv.internal.Exports;

/** The operations. Without a stream, one has finished when it returns; with one, it returns at once. */
public final class CudaInvoke {
    private CudaInvoke() {
    }

    /**
     * <code>c = a + b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is 32S
     * or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     */
    public static void add(InputArray a, InputArray b, Image c, InputArray mask, DepthType depthType, Stream stream) {
        Exports.cudainvokeAdd(a, b, c, mask, depthType, stream);
    }

    /**
     * <code>c = a + b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is 32S
     * or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void add(InputArray a, InputArray b, Image c, InputArray mask, DepthType depthType) {
        Exports.cudainvokeAdd(a, b, c, mask, depthType, null);
    }

    /**
     * <code>c = a + b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is 32S
     * or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void add(InputArray a, InputArray b, Image c, InputArray mask) {
        Exports.cudainvokeAdd(a, b, c, mask, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = a + b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is 32S
     * or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>mask = null</code>, <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void add(InputArray a, InputArray b, Image c) {
        Exports.cudainvokeAdd(a, b, c, null, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = a + b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is 32S
     * or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>mask = null</code>, <code>depthType = DepthType.DEFAULT</code>.
     */
    public static void add(InputArray a, InputArray b, Image c, Stream stream) {
        Exports.cudainvokeAdd(a, b, c, null, DepthType.DEFAULT, stream);
    }

    /**
     * <code>c = |a - b|</code>, saturated. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void absdiff(InputArray a, InputArray b, Image c, Stream stream) {
        Exports.cudainvokeAbsdiff(a, b, c, stream);
    }

    /**
     * <code>c = |a - b|</code>, saturated. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void absdiff(InputArray a, InputArray b, Image c) {
        Exports.cudainvokeAbsdiff(a, b, c, null);
    }

    /**
     * <code>c = a - b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is
     * 32S or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     */
    public static void subtract(InputArray a, InputArray b, Image c, InputArray mask, DepthType depthType,
            Stream stream) {
        Exports.cudainvokeSubtract(a, b, c, mask, depthType, stream);
    }

    /**
     * <code>c = a - b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is
     * 32S or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void subtract(InputArray a, InputArray b, Image c, InputArray mask, DepthType depthType) {
        Exports.cudainvokeSubtract(a, b, c, mask, depthType, null);
    }

    /**
     * <code>c = a - b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is
     * 32S or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void subtract(InputArray a, InputArray b, Image c, InputArray mask) {
        Exports.cudainvokeSubtract(a, b, c, mask, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = a - b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is
     * 32S or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>mask = null</code>, <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void subtract(InputArray a, InputArray b, Image c) {
        Exports.cudainvokeSubtract(a, b, c, null, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = a - b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or <code>c</code> is
     * 32S or 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new <code>c</code> is 0
     * outside the mask.
     *
     * <p>Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
     *
     * <p>With <code>mask = null</code>, <code>depthType = DepthType.DEFAULT</code>.
     */
    public static void subtract(InputArray a, InputArray b, Image c, Stream stream) {
        Exports.cudainvokeSubtract(a, b, c, null, DepthType.DEFAULT, stream);
    }

    /**
     * <code>dst = src1 * alpha + src2 * beta + gamma</code>, saturated. The work is 32F, or 64F if a depth is 32S or
     * 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
     */
    public static void addWeighted(InputArray src1, double alpha, InputArray src2, double beta, double gamma, Image dst,
            DepthType depthType, Stream stream) {
        Exports.cudainvokeAddWeighted(src1, alpha, src2, beta, gamma, dst, depthType, stream);
    }

    /**
     * <code>dst = src1 * alpha + src2 * beta + gamma</code>, saturated. The work is 32F, or 64F if a depth is 32S or
     * 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void addWeighted(InputArray src1, double alpha, InputArray src2, double beta, double gamma, Image dst,
            DepthType depthType) {
        Exports.cudainvokeAddWeighted(src1, alpha, src2, beta, gamma, dst, depthType, null);
    }

    /**
     * <code>dst = src1 * alpha + src2 * beta + gamma</code>, saturated. The work is 32F, or 64F if a depth is 32S or
     * 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void addWeighted(InputArray src1, double alpha, InputArray src2, double beta, double gamma,
            Image dst) {
        Exports.cudainvokeAddWeighted(src1, alpha, src2, beta, gamma, dst, DepthType.DEFAULT, null);
    }

    /**
     * <code>dst = src1 * alpha + src2 * beta + gamma</code>, saturated. The work is 32F, or 64F if a depth is 32S or
     * 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>.
     */
    public static void addWeighted(InputArray src1, double alpha, InputArray src2, double beta, double gamma, Image dst,
            Stream stream) {
        Exports.cudainvokeAddWeighted(src1, alpha, src2, beta, gamma, dst, DepthType.DEFAULT, stream);
    }

    /**
     * <code>dst = src1 * alpha + src2</code>, saturated, as AddWeighted computes it.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void scaleAdd(InputArray src1, double alpha, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeScaleAdd(src1, alpha, src2, dst, stream);
    }

    /**
     * <code>dst = src1 * alpha + src2</code>, saturated, as AddWeighted computes it.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void scaleAdd(InputArray src1, double alpha, InputArray src2, Image dst) {
        Exports.cudainvokeScaleAdd(src1, alpha, src2, dst, null);
    }

    /**
     * <code>c = scale * a * b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
     */
    public static void multiply(InputArray a, InputArray b, Image c, double scale, DepthType depthType, Stream stream) {
        Exports.cudainvokeMultiply(a, b, c, scale, depthType, stream);
    }

    /**
     * <code>c = scale * a * b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void multiply(InputArray a, InputArray b, Image c, double scale, DepthType depthType) {
        Exports.cudainvokeMultiply(a, b, c, scale, depthType, null);
    }

    /**
     * <code>c = scale * a * b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void multiply(InputArray a, InputArray b, Image c, double scale) {
        Exports.cudainvokeMultiply(a, b, c, scale, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = scale * a * b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
     *
     * <p>With <code>scale = 1.0</code>, <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void multiply(InputArray a, InputArray b, Image c) {
        Exports.cudainvokeMultiply(a, b, c, 1.0, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = scale * a * b</code>, saturated. Either may be a scalar.
     *
     * <p>Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
     *
     * <p>With <code>scale = 1.0</code>, <code>depthType = DepthType.DEFAULT</code>.
     */
    public static void multiply(InputArray a, InputArray b, Image c, Stream stream) {
        Exports.cudainvokeMultiply(a, b, c, 1.0, DepthType.DEFAULT, stream);
    }

    /**
     * <code>c = scale * a / b</code>, saturated, and 0 where <code>b</code> is 0. Either may be a scalar.
     *
     * <p>Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
     *
     * <p>Unlike CPU OpenCV: A float divided by 0 is 0 too.
     */
    public static void divide(InputArray a, InputArray b, Image c, double scale, DepthType depthType, Stream stream) {
        Exports.cudainvokeDivide(a, b, c, scale, depthType, stream);
    }

    /**
     * <code>c = scale * a / b</code>, saturated, and 0 where <code>b</code> is 0. Either may be a scalar.
     *
     * <p>Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
     *
     * <p>Unlike CPU OpenCV: A float divided by 0 is 0 too.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void divide(InputArray a, InputArray b, Image c, double scale, DepthType depthType) {
        Exports.cudainvokeDivide(a, b, c, scale, depthType, null);
    }

    /**
     * <code>c = scale * a / b</code>, saturated, and 0 where <code>b</code> is 0. Either may be a scalar.
     *
     * <p>Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
     *
     * <p>Unlike CPU OpenCV: A float divided by 0 is 0 too.
     *
     * <p>With <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void divide(InputArray a, InputArray b, Image c, double scale) {
        Exports.cudainvokeDivide(a, b, c, scale, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = scale * a / b</code>, saturated, and 0 where <code>b</code> is 0. Either may be a scalar.
     *
     * <p>Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
     *
     * <p>Unlike CPU OpenCV: A float divided by 0 is 0 too.
     *
     * <p>With <code>scale = 1.0</code>, <code>depthType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void divide(InputArray a, InputArray b, Image c) {
        Exports.cudainvokeDivide(a, b, c, 1.0, DepthType.DEFAULT, null);
    }

    /**
     * <code>c = scale * a / b</code>, saturated, and 0 where <code>b</code> is 0. Either may be a scalar.
     *
     * <p>Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
     * <code>a</code> also takes a 32FC1 <code>b</code>, for all four channels; <code>scale</code> and
     * <code>depthType</code> are then ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels. Images of two depths need a <code>depthType</code>.
     *
     * <p>Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
     *
     * <p>Unlike CPU OpenCV: A float divided by 0 is 0 too.
     *
     * <p>With <code>scale = 1.0</code>, <code>depthType = DepthType.DEFAULT</code>.
     */
    public static void divide(InputArray a, InputArray b, Image c, Stream stream) {
        Exports.cudainvokeDivide(a, b, c, 1.0, DepthType.DEFAULT, stream);
    }

    /**
     * <code>dst = |src|</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
     */
    public static void abs(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeAbs(src, dst, stream);
    }

    /**
     * <code>dst = |src|</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void abs(InputArray src, Image dst) {
        Exports.cudainvokeAbs(src, dst, null);
    }

    /**
     * <code>dst = src * src</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
     */
    public static void sqr(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeSqr(src, dst, stream);
    }

    /**
     * <code>dst = src * src</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void sqr(InputArray src, Image dst) {
        Exports.cudainvokeSqr(src, dst, null);
    }

    /**
     * The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integer results are never truncated.
     */
    public static void sqrt(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeSqrt(src, dst, stream);
    }

    /**
     * The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integer results are never truncated.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void sqrt(InputArray src, Image dst) {
        Exports.cudainvokeSqrt(src, dst, null);
    }

    /**
     * e to the power of each element, saturated. Integers are rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void exp(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeExp(src, dst, stream);
    }

    /**
     * e to the power of each element, saturated. Integers are rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void exp(InputArray src, Image dst) {
        Exports.cudainvokeExp(src, dst, null);
    }

    /**
     * The natural logarithm of each element, saturated. Integers are rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integer results are never truncated.
     */
    public static void log(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeLog(src, dst, stream);
    }

    /**
     * The natural logarithm of each element, saturated. Integers are rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integer results are never truncated.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void log(InputArray src, Image dst) {
        Exports.cudainvokeLog(src, dst, null);
    }

    /**
     * <code>|src|</code> to a power, saturated, and negated where <code>src</code> is negative and the whole part of
     * <code>power</code> is odd.
     *
     * <p>It is computed in 32F unless <code>src</code> is 32S or 64F. Whole powers of 32S are exact. A power of 2 is
     * the same as Sqr.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
     *
     * <p>Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
     */
    public static void pow(InputArray src, double power, Image dst, Stream stream) {
        Exports.cudainvokePow(src, power, dst, stream);
    }

    /**
     * <code>|src|</code> to a power, saturated, and negated where <code>src</code> is negative and the whole part of
     * <code>power</code> is odd.
     *
     * <p>It is computed in 32F unless <code>src</code> is 32S or 64F. Whole powers of 32S are exact. A power of 2 is
     * the same as Sqr.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
     *
     * <p>Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void pow(InputArray src, double power, Image dst) {
        Exports.cudainvokePow(src, power, dst, null);
    }

    /**
     * <code>dst = src1 &amp; src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     */
    public static void bitwiseAnd(InputArray src1, InputArray src2, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeBitwiseAnd(src1, src2, dst, mask, stream);
    }

    /**
     * <code>dst = src1 &amp; src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void bitwiseAnd(InputArray src1, InputArray src2, Image dst, InputArray mask) {
        Exports.cudainvokeBitwiseAnd(src1, src2, dst, mask, null);
    }

    /**
     * <code>dst = src1 &amp; src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void bitwiseAnd(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeBitwiseAnd(src1, src2, dst, null, null);
    }

    /**
     * <code>dst = src1 &amp; src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void bitwiseAnd(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeBitwiseAnd(src1, src2, dst, null, stream);
    }

    /**
     * <code>dst = src1 | src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     */
    public static void bitwiseOr(InputArray src1, InputArray src2, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeBitwiseOr(src1, src2, dst, mask, stream);
    }

    /**
     * <code>dst = src1 | src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void bitwiseOr(InputArray src1, InputArray src2, Image dst, InputArray mask) {
        Exports.cudainvokeBitwiseOr(src1, src2, dst, mask, null);
    }

    /**
     * <code>dst = src1 | src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void bitwiseOr(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeBitwiseOr(src1, src2, dst, null, null);
    }

    /**
     * <code>dst = src1 | src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void bitwiseOr(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeBitwiseOr(src1, src2, dst, null, stream);
    }

    /**
     * <code>dst = src1 ^ src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     */
    public static void bitwiseXor(InputArray src1, InputArray src2, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeBitwiseXor(src1, src2, dst, mask, stream);
    }

    /**
     * <code>dst = src1 ^ src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void bitwiseXor(InputArray src1, InputArray src2, Image dst, InputArray mask) {
        Exports.cudainvokeBitwiseXor(src1, src2, dst, mask, null);
    }

    /**
     * <code>dst = src1 ^ src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void bitwiseXor(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeBitwiseXor(src1, src2, dst, null, null);
    }

    /**
     * <code>dst = src1 ^ src2</code>, on the bits of each element. Either may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: The mask applies with a scalar too. A new <code>dst</code> is 0 outside the mask.
     *
     * <p>Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes
     * unsigned values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void bitwiseXor(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeBitwiseXor(src1, src2, dst, null, stream);
    }

    /**
     * Inverts every bit.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A new <code>dst</code> is 0 outside the mask.
     */
    public static void bitwiseNot(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeBitwiseNot(src, dst, mask, stream);
    }

    /**
     * Inverts every bit.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A new <code>dst</code> is 0 outside the mask.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void bitwiseNot(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeBitwiseNot(src, dst, mask, null);
    }

    /**
     * Inverts every bit.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A new <code>dst</code> is 0 outside the mask.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void bitwiseNot(InputArray src, Image dst) {
        Exports.cudainvokeBitwiseNot(src, dst, null, null);
    }

    /**
     * Inverts every bit.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A new <code>dst</code> is 0 outside the mask.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void bitwiseNot(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeBitwiseNot(src, dst, null, stream);
    }

    /**
     * Shifts each channel left, and loses the high bits. <code>scalar</code> has a count from 0 to 31 for each channel.
     *
     * <p>Types: Every integer depth, 1 to 4 channels.
     */
    public static void lShift(InputArray a, Scalar scalar, Image c, Stream stream) {
        Exports.cudainvokeLShift(a, scalar, c, stream);
    }

    /**
     * Shifts each channel left, and loses the high bits. <code>scalar</code> has a count from 0 to 31 for each channel.
     *
     * <p>Types: Every integer depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void lShift(InputArray a, Scalar scalar, Image c) {
        Exports.cudainvokeLShift(a, scalar, c, null);
    }

    /**
     * Shifts each channel right, and keeps the sign. <code>scalar</code> has a count from 0 to 31 for each channel.
     *
     * <p>Types: Every integer depth, 1 to 4 channels.
     */
    public static void rShift(InputArray a, Scalar scalar, Image c, Stream stream) {
        Exports.cudainvokeRShift(a, scalar, c, stream);
    }

    /**
     * Shifts each channel right, and keeps the sign. <code>scalar</code> has a count from 0 to 31 for each channel.
     *
     * <p>Types: Every integer depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void rShift(InputArray a, Scalar scalar, Image c) {
        Exports.cudainvokeRShift(a, scalar, c, null);
    }

    /**
     * <code>c</code> is 255 where <code>a</code> relates to <code>b</code> as <code>cmpop</code> says, and else 0: 8U,
     * with their channels. Either may be a scalar.
     *
     * <p>For a 32F image a scalar is rounded to 32F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
     */
    public static void compare(InputArray a, InputArray b, Image c, CmpType cmpop, Stream stream) {
        Exports.cudainvokeCompare(a, b, c, cmpop, stream);
    }

    /**
     * <code>c</code> is 255 where <code>a</code> relates to <code>b</code> as <code>cmpop</code> says, and else 0: 8U,
     * with their channels. Either may be a scalar.
     *
     * <p>For a 32F image a scalar is rounded to 32F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void compare(InputArray a, InputArray b, Image c, CmpType cmpop) {
        Exports.cudainvokeCompare(a, b, c, cmpop, null);
    }

    /**
     * The smaller of each two elements; a NaN loses. Either source may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A scalar works with several channels too.
     */
    public static void min(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeMin(src1, src2, dst, stream);
    }

    /**
     * The smaller of each two elements; a NaN loses. Either source may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A scalar works with several channels too.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void min(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeMin(src1, src2, dst, null);
    }

    /**
     * The larger of each two elements; a NaN loses. Either source may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A scalar works with several channels too.
     */
    public static void max(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeMax(src1, src2, dst, stream);
    }

    /**
     * The larger of each two elements; a NaN loses. Either source may be a scalar.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: A scalar works with several channels too.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void max(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeMax(src1, src2, dst, null);
    }

    /**
     * <code>dst</code> is 8UC1: 255 where every channel lies from its <code>lowerb</code> to its <code>upperb</code>,
     * both included, and else 0.
     *
     * <p>Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void inRange(InputArray src, Scalar lowerb, Scalar upperb, Image dst, Stream stream) {
        Exports.cudainvokeInRange(src, lowerb, upperb, dst, stream);
    }

    /**
     * <code>dst</code> is 8UC1: 255 where every channel lies from its <code>lowerb</code> to its <code>upperb</code>,
     * both included, and else 0.
     *
     * <p>Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void inRange(InputArray src, Scalar lowerb, Scalar upperb, Image dst) {
        Exports.cudainvokeInRange(src, lowerb, upperb, dst, null);
    }

    /**
     * The length of each vector (x, y).
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     */
    public static void magnitude(InputArray x, InputArray y, Image magnitude, Stream stream) {
        Exports.cudainvokeMagnitude(x, y, magnitude, stream);
    }

    /**
     * The length of each vector (x, y).
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void magnitude(InputArray x, InputArray y, Image magnitude) {
        Exports.cudainvokeMagnitude(x, y, magnitude, null);
    }

    /**
     * Magnitude of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void magnitude(InputArray xy, Image magnitude, Stream stream) {
        Exports.cudainvokeMagnitudeInterleaved(xy, magnitude, stream);
    }

    /**
     * Magnitude of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void magnitude(InputArray xy, Image magnitude) {
        Exports.cudainvokeMagnitudeInterleaved(xy, magnitude, null);
    }

    /**
     * <code>magnitude = x * x + y * y</code>.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     */
    public static void magnitudeSqr(InputArray x, InputArray y, Image magnitude, Stream stream) {
        Exports.cudainvokeMagnitudeSqr(x, y, magnitude, stream);
    }

    /**
     * <code>magnitude = x * x + y * y</code>.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void magnitudeSqr(InputArray x, InputArray y, Image magnitude) {
        Exports.cudainvokeMagnitudeSqr(x, y, magnitude, null);
    }

    /**
     * MagnitudeSqr of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void magnitudeSqr(InputArray xy, Image magnitude, Stream stream) {
        Exports.cudainvokeMagnitudeSqrInterleaved(xy, magnitude, stream);
    }

    /**
     * MagnitudeSqr of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void magnitudeSqr(InputArray xy, Image magnitude) {
        Exports.cudainvokeMagnitudeSqrInterleaved(xy, magnitude, null);
    }

    /**
     * The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     */
    public static void phase(InputArray x, InputArray y, Image angle, boolean angleInDegrees, Stream stream) {
        Exports.cudainvokePhase(x, y, angle, angleInDegrees, stream);
    }

    /**
     * The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void phase(InputArray x, InputArray y, Image angle, boolean angleInDegrees) {
        Exports.cudainvokePhase(x, y, angle, angleInDegrees, null);
    }

    /**
     * The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void phase(InputArray x, InputArray y, Image angle) {
        Exports.cudainvokePhase(x, y, angle, false, null);
    }

    /**
     * The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void phase(InputArray x, InputArray y, Image angle, Stream stream) {
        Exports.cudainvokePhase(x, y, angle, false, stream);
    }

    /**
     * Phase of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void phase(InputArray xy, Image angle, boolean angleInDegrees, Stream stream) {
        Exports.cudainvokePhaseInterleaved(xy, angle, angleInDegrees, stream);
    }

    /**
     * Phase of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void phase(InputArray xy, Image angle, boolean angleInDegrees) {
        Exports.cudainvokePhaseInterleaved(xy, angle, angleInDegrees, null);
    }

    /**
     * Phase of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void phase(InputArray xy, Image angle) {
        Exports.cudainvokePhaseInterleaved(xy, angle, false, null);
    }

    /**
     * Phase of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void phase(InputArray xy, Image angle, Stream stream) {
        Exports.cudainvokePhaseInterleaved(xy, angle, false, stream);
    }

    /**
     * What Magnitude and Phase give, in one pass.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     */
    public static void cartToPolar(InputArray x, InputArray y, Image magnitude, Image angle, boolean angleInDegrees,
            Stream stream) {
        Exports.cudainvokeCartToPolar(x, y, magnitude, angle, angleInDegrees, stream);
    }

    /**
     * What Magnitude and Phase give, in one pass.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray x, InputArray y, Image magnitude, Image angle, boolean angleInDegrees) {
        Exports.cudainvokeCartToPolar(x, y, magnitude, angle, angleInDegrees, null);
    }

    /**
     * What Magnitude and Phase give, in one pass.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray x, InputArray y, Image magnitude, Image angle) {
        Exports.cudainvokeCartToPolar(x, y, magnitude, angle, false, null);
    }

    /**
     * What Magnitude and Phase give, in one pass.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The angle has the full accuracy of its floats.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void cartToPolar(InputArray x, InputArray y, Image magnitude, Image angle, Stream stream) {
        Exports.cudainvokeCartToPolar(x, y, magnitude, angle, false, stream);
    }

    /**
     * CartToPolar of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void cartToPolar(InputArray xy, Image magnitude, Image angle, boolean angleInDegrees, Stream stream) {
        Exports.cudainvokeCartToPolarFromInterleaved(xy, magnitude, angle, angleInDegrees, stream);
    }

    /**
     * CartToPolar of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitude, Image angle, boolean angleInDegrees) {
        Exports.cudainvokeCartToPolarFromInterleaved(xy, magnitude, angle, angleInDegrees, null);
    }

    /**
     * CartToPolar of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitude, Image angle) {
        Exports.cudainvokeCartToPolarFromInterleaved(xy, magnitude, angle, false, null);
    }

    /**
     * CartToPolar of vectors whose x and y are the channels of one image.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitude, Image angle, Stream stream) {
        Exports.cudainvokeCartToPolarFromInterleaved(xy, magnitude, angle, false, stream);
    }

    /**
     * CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void cartToPolar(InputArray xy, Image magnitudeAngle, boolean angleInDegrees, Stream stream) {
        Exports.cudainvokeCartToPolarInterleaved(xy, magnitudeAngle, angleInDegrees, stream);
    }

    /**
     * CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitudeAngle, boolean angleInDegrees) {
        Exports.cudainvokeCartToPolarInterleaved(xy, magnitudeAngle, angleInDegrees, null);
    }

    /**
     * CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitudeAngle) {
        Exports.cudainvokeCartToPolarInterleaved(xy, magnitudeAngle, false, null);
    }

    /**
     * CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void cartToPolar(InputArray xy, Image magnitudeAngle, Stream stream) {
        Exports.cudainvokeCartToPolarInterleaved(xy, magnitudeAngle, false, stream);
    }

    /**
     * <code>x = magnitude * cos(angle)</code> and <code>y = magnitude * sin(angle)</code>. A null or empty
     * <code>magnitude</code> means 1.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image x, Image y, boolean angleInDegrees,
            Stream stream) {
        Exports.cudainvokePolarToCart(magnitude, angle, x, y, angleInDegrees, stream);
    }

    /**
     * <code>x = magnitude * cos(angle)</code> and <code>y = magnitude * sin(angle)</code>. A null or empty
     * <code>magnitude</code> means 1.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image x, Image y, boolean angleInDegrees) {
        Exports.cudainvokePolarToCart(magnitude, angle, x, y, angleInDegrees, null);
    }

    /**
     * <code>x = magnitude * cos(angle)</code> and <code>y = magnitude * sin(angle)</code>. A null or empty
     * <code>magnitude</code> means 1.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image x, Image y) {
        Exports.cudainvokePolarToCart(magnitude, angle, x, y, false, null);
    }

    /**
     * <code>x = magnitude * cos(angle)</code> and <code>y = magnitude * sin(angle)</code>. A null or empty
     * <code>magnitude</code> means 1.
     *
     * <p>Types: 16F, 32F and 64F, 1 to 4 channels.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image x, Image y, Stream stream) {
        Exports.cudainvokePolarToCart(magnitude, angle, x, y, false, stream);
    }

    /**
     * PolarToCart into the channels x and y of one image. A null or empty <code>magnitude</code> means 1.
     *
     * <p>Types: 16FC1, 32FC1 and 64FC1.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image xy, boolean angleInDegrees,
            Stream stream) {
        Exports.cudainvokePolarToCartToInterleaved(magnitude, angle, xy, angleInDegrees, stream);
    }

    /**
     * PolarToCart into the channels x and y of one image. A null or empty <code>magnitude</code> means 1.
     *
     * <p>Types: 16FC1, 32FC1 and 64FC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image xy, boolean angleInDegrees) {
        Exports.cudainvokePolarToCartToInterleaved(magnitude, angle, xy, angleInDegrees, null);
    }

    /**
     * PolarToCart into the channels x and y of one image. A null or empty <code>magnitude</code> means 1.
     *
     * <p>Types: 16FC1, 32FC1 and 64FC1.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image xy) {
        Exports.cudainvokePolarToCartToInterleaved(magnitude, angle, xy, false, null);
    }

    /**
     * PolarToCart into the channels x and y of one image. A null or empty <code>magnitude</code> means 1.
     *
     * <p>Types: 16FC1, 32FC1 and 64FC1.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void polarToCart(InputArray magnitude, InputArray angle, Image xy, Stream stream) {
        Exports.cudainvokePolarToCartToInterleaved(magnitude, angle, xy, false, stream);
    }

    /**
     * PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     */
    public static void polarToCart(InputArray magnitudeAngle, Image xy, boolean angleInDegrees, Stream stream) {
        Exports.cudainvokePolarToCartInterleaved(magnitudeAngle, xy, angleInDegrees, stream);
    }

    /**
     * PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitudeAngle, Image xy, boolean angleInDegrees) {
        Exports.cudainvokePolarToCartInterleaved(magnitudeAngle, xy, angleInDegrees, null);
    }

    /**
     * PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>, <code>stream = null</code>.
     */
    public static void polarToCart(InputArray magnitudeAngle, Image xy) {
        Exports.cudainvokePolarToCartInterleaved(magnitudeAngle, xy, false, null);
    }

    /**
     * PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
     *
     * <p>Types: 16FC2, 32FC2 and 64FC2.
     *
     * <p>With <code>angleInDegrees = false</code>.
     */
    public static void polarToCart(InputArray magnitudeAngle, Image xy, Stream stream) {
        Exports.cudainvokePolarToCartInterleaved(magnitudeAngle, xy, false, stream);
    }

    /**
     * Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
     *
     * <p>With <code>OTSU</code> or <code>TRIANGLE</code> added to the type, the threshold is chosen from the histogram,
     * on the device. Only then does the call wait, to give it, and so it cannot be recorded.
     *
     * <p>Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
     *
     * <p>Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
     */
    public static double threshold(InputArray src, Image dst, double threshold, double maxValue,
            ThresholdType thresholdType, Stream stream) {
        return Exports.cudainvokeThreshold(src, dst, threshold, maxValue, thresholdType, stream);
    }

    /**
     * Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
     *
     * <p>With <code>OTSU</code> or <code>TRIANGLE</code> added to the type, the threshold is chosen from the histogram,
     * on the device. Only then does the call wait, to give it, and so it cannot be recorded.
     *
     * <p>Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
     *
     * <p>Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
     *
     * <p>With <code>stream = null</code>.
     */
    public static double threshold(InputArray src, Image dst, double threshold, double maxValue,
            ThresholdType thresholdType) {
        return Exports.cudainvokeThreshold(src, dst, threshold, maxValue, thresholdType, null);
    }

    /**
     * Converts 32F to half floats, or half floats to 32F.
     *
     * <p>As in OpenCV, the halves are given as a 16S image that has their bits, unless <code>dst</code> is already 16F.
     * ConvertTo converts between 16F and any depth.
     *
     * <p>Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Also takes and gives 16F.
     */
    public static void convertFp16(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeConvertFp16(src, dst, stream);
    }

    /**
     * Converts 32F to half floats, or half floats to 32F.
     *
     * <p>As in OpenCV, the halves are given as a 16S image that has their bits, unless <code>dst</code> is already 16F.
     * ConvertTo converts between 16F and any depth.
     *
     * <p>Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Also takes and gives 16F.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void convertFp16(InputArray src, Image dst) {
        Exports.cudainvokeConvertFp16(src, dst, null);
    }

    /**
     * Converts between colour spaces or channel orders.
     *
     * <p>Every code is built but the four VNG ones (62 to 65), which are refused. <code>dcn</code> is 0, or 3 or 4 to
     * choose the channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a
     * camera format or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
     *
     * <p>A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
     * is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
     *
     * <p>Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565,
     * 555, 4:2:0 and 4:2:2: 8U.
     *
     * <p>Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
     * becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
     *
     * <p>Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and
     * 32F colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
     */
    public static void cvtColor(InputArray src, Image dst, ColorConversion code, int dcn, Stream stream) {
        Exports.cudainvokeCvtColor(src, dst, code, dcn, stream);
    }

    /**
     * Converts between colour spaces or channel orders.
     *
     * <p>Every code is built but the four VNG ones (62 to 65), which are refused. <code>dcn</code> is 0, or 3 or 4 to
     * choose the channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a
     * camera format or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
     *
     * <p>A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
     * is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
     *
     * <p>Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565,
     * 555, 4:2:0 and 4:2:2: 8U.
     *
     * <p>Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
     * becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
     *
     * <p>Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and
     * 32F colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void cvtColor(InputArray src, Image dst, ColorConversion code, int dcn) {
        Exports.cudainvokeCvtColor(src, dst, code, dcn, null);
    }

    /**
     * Converts between colour spaces or channel orders.
     *
     * <p>Every code is built but the four VNG ones (62 to 65), which are refused. <code>dcn</code> is 0, or 3 or 4 to
     * choose the channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a
     * camera format or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
     *
     * <p>A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
     * is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
     *
     * <p>Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565,
     * 555, 4:2:0 and 4:2:2: 8U.
     *
     * <p>Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
     * becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
     *
     * <p>Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and
     * 32F colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
     *
     * <p>With <code>dcn = 0</code>, <code>stream = null</code>.
     */
    public static void cvtColor(InputArray src, Image dst, ColorConversion code) {
        Exports.cudainvokeCvtColor(src, dst, code, 0, null);
    }

    /**
     * Converts between colour spaces or channel orders.
     *
     * <p>Every code is built but the four VNG ones (62 to 65), which are refused. <code>dcn</code> is 0, or 3 or 4 to
     * choose the channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a
     * camera format or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
     *
     * <p>A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
     * is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
     *
     * <p>Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565,
     * 555, 4:2:0 and 4:2:2: 8U.
     *
     * <p>Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
     * becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
     *
     * <p>Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and
     * 32F colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
     *
     * <p>With <code>dcn = 0</code>.
     */
    public static void cvtColor(InputArray src, Image dst, ColorConversion code, Stream stream) {
        Exports.cudainvokeCvtColor(src, dst, code, 0, stream);
    }

    /**
     * Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if <code>dcn</code> is 4.
     *
     * <p>The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
     *
     * <p>Types: 8U and 16U, 1 channel, at least 3x3.
     *
     * <p>Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
     *
     * <p>Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
     * four letters means the same everywhere. The CPU has no MHT.
     */
    public static void demosaicing(InputArray src, Image dst, DemosaicTypes code, int dcn, Stream stream) {
        Exports.cudainvokeDemosaicing(src, dst, code, dcn, stream);
    }

    /**
     * Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if <code>dcn</code> is 4.
     *
     * <p>The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
     *
     * <p>Types: 8U and 16U, 1 channel, at least 3x3.
     *
     * <p>Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
     *
     * <p>Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
     * four letters means the same everywhere. The CPU has no MHT.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void demosaicing(InputArray src, Image dst, DemosaicTypes code, int dcn) {
        Exports.cudainvokeDemosaicing(src, dst, code, dcn, null);
    }

    /**
     * Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if <code>dcn</code> is 4.
     *
     * <p>The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
     *
     * <p>Types: 8U and 16U, 1 channel, at least 3x3.
     *
     * <p>Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
     *
     * <p>Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
     * four letters means the same everywhere. The CPU has no MHT.
     *
     * <p>With <code>dcn = -1</code>, <code>stream = null</code>.
     */
    public static void demosaicing(InputArray src, Image dst, DemosaicTypes code) {
        Exports.cudainvokeDemosaicing(src, dst, code, -1, null);
    }

    /**
     * Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if <code>dcn</code> is 4.
     *
     * <p>The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
     *
     * <p>Types: 8U and 16U, 1 channel, at least 3x3.
     *
     * <p>Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
     *
     * <p>Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
     * four letters means the same everywhere. The CPU has no MHT.
     *
     * <p>With <code>dcn = -1</code>.
     */
    public static void demosaicing(InputArray src, Image dst, DemosaicTypes code, Stream stream) {
        Exports.cudainvokeDemosaicing(src, dst, code, -1, stream);
    }

    /**
     * Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
     *
     * <p>Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
     */
    public static void gammaCorrection(InputArray src, Image dst, boolean forward, Stream stream) {
        Exports.cudainvokeGammaCorrection(src, dst, forward, stream);
    }

    /**
     * Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
     *
     * <p>Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void gammaCorrection(InputArray src, Image dst, boolean forward) {
        Exports.cudainvokeGammaCorrection(src, dst, forward, null);
    }

    /**
     * Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
     *
     * <p>Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
     *
     * <p>With <code>forward = true</code>, <code>stream = null</code>.
     */
    public static void gammaCorrection(InputArray src, Image dst) {
        Exports.cudainvokeGammaCorrection(src, dst, true, null);
    }

    /**
     * Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
     *
     * <p>Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
     *
     * <p>With <code>forward = true</code>.
     */
    public static void gammaCorrection(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeGammaCorrection(src, dst, true, stream);
    }

    /**
     * Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
     *
     * <p>Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
     *
     * <p>Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not
     * wrap to 0.
     */
    public static void alphaComp(InputArray img1, InputArray img2, Image dst, AlphaCompTypes alphaOp, Stream stream) {
        Exports.cudainvokeAlphaComp(img1, img2, dst, alphaOp, stream);
    }

    /**
     * Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
     *
     * <p>Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
     *
     * <p>Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not
     * wrap to 0.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void alphaComp(InputArray img1, InputArray img2, Image dst, AlphaCompTypes alphaOp) {
        Exports.cudainvokeAlphaComp(img1, img2, dst, alphaOp, null);
    }

    /**
     * <code>result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
     *
     * <p>Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
     */
    public static void blendLinear(InputArray img1, InputArray img2, InputArray weights1, InputArray weights2,
            Image result, Stream stream) {
        Exports.cudainvokeBlendLinear(img1, img2, weights1, weights2, result, stream);
    }

    /**
     * <code>result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)</code>, saturated.
     *
     * <p>Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
     *
     * <p>Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void blendLinear(InputArray img1, InputArray img2, InputArray weights1, InputArray weights2,
            Image result) {
        Exports.cudainvokeBlendLinear(img1, img2, weights1, weights2, result, null);
    }

    /**
     * Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at <code>ndisp</code>, which is 1 to
     * 65536.
     *
     * <p>Types: Every depth, 1 channel.
     *
     * <p>Unlike OpenCV CUDA: Disparities are clamped to 0 to <code>ndisp</code>, and NaN is 0.
     */
    public static void drawColorDisp(InputArray srcDisp, Image dstDisp, int ndisp, Stream stream) {
        Exports.cudainvokeDrawColorDisp(srcDisp, dstDisp, ndisp, stream);
    }

    /**
     * Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at <code>ndisp</code>, which is 1 to
     * 65536.
     *
     * <p>Types: Every depth, 1 channel.
     *
     * <p>Unlike OpenCV CUDA: Disparities are clamped to 0 to <code>ndisp</code>, and NaN is 0.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void drawColorDisp(InputArray srcDisp, Image dstDisp, int ndisp) {
        Exports.cudainvokeDrawColorDisp(srcDisp, dstDisp, ndisp, null);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h, int searchWindow, int blockSize,
            BorderType borderMode, Stream stream) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, searchWindow, blockSize, borderMode, stream);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h, int searchWindow, int blockSize,
            BorderType borderMode) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, searchWindow, blockSize, borderMode, null);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     *
     * <p>With <code>borderMode = BorderType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h, int searchWindow, int blockSize) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, searchWindow, blockSize, BorderType.DEFAULT, null);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     *
     * <p>With <code>blockSize = 7</code>, <code>borderMode = BorderType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h, int searchWindow) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, searchWindow, 7, BorderType.DEFAULT, null);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>, <code>borderMode = BorderType.DEFAULT</code>,
     * <code>stream = null</code>.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, 21, 7, BorderType.DEFAULT, null);
    }

    /**
     * Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
     * pixels are, and a little by their nearness.
     *
     * <p>A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
     * elements and r is the distance. So <code>h</code> is in the image's units: about the noise's deviation removes
     * most of it, and 0 changes nothing. <code>searchWindow</code> is 1 to 127 and <code>blockSize</code> 1 to 63; an
     * even one means the next odd one. A Constant border is 0. The call needs memory for one copy of the image with its
     * border, at 16 bits if the block is large.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>, <code>borderMode = BorderType.DEFAULT</code>.
     */
    public static void nonLocalMeans(InputArray src, Image dst, float h, Stream stream) {
        Exports.cudainvokeNonLocalMeans(src, dst, h, 21, 7, BorderType.DEFAULT, stream);
    }

    /**
     * As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 4 channels.
     *
     * <p>Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
     * levels.
     */
    public static void fastNlMeansDenoising(InputArray src, Image dst, float h, int searchWindow, int blockSize,
            Stream stream) {
        Exports.cudainvokeFastNlMeansDenoising(src, dst, h, searchWindow, blockSize, stream);
    }

    /**
     * As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 4 channels.
     *
     * <p>Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
     * levels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void fastNlMeansDenoising(InputArray src, Image dst, float h, int searchWindow, int blockSize) {
        Exports.cudainvokeFastNlMeansDenoising(src, dst, h, searchWindow, blockSize, null);
    }

    /**
     * As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 4 channels.
     *
     * <p>Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
     * levels.
     *
     * <p>With <code>blockSize = 7</code>, <code>stream = null</code>.
     */
    public static void fastNlMeansDenoising(InputArray src, Image dst, float h, int searchWindow) {
        Exports.cudainvokeFastNlMeansDenoising(src, dst, h, searchWindow, 7, null);
    }

    /**
     * As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 4 channels.
     *
     * <p>Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
     * levels.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>, <code>stream = null</code>.
     */
    public static void fastNlMeansDenoising(InputArray src, Image dst, float h) {
        Exports.cudainvokeFastNlMeansDenoising(src, dst, h, 21, 7, null);
    }

    /**
     * As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
     *
     * <p>Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
     *
     * <p>Unlike OpenCV CUDA: It takes 4 channels.
     *
     * <p>Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
     * levels.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>.
     */
    public static void fastNlMeansDenoising(InputArray src, Image dst, float h, Stream stream) {
        Exports.cudainvokeFastNlMeansDenoising(src, dst, h, 21, 7, stream);
    }

    /**
     * FastNlMeansDenoising in Lab: of the lightness with <code>hLuminance</code>, and of the two other channels with
     * <code>photoRender</code>.
     *
     * <p>16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
     * three more images, and for 16U a fourth of 32F.
     *
     * <p>Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and BGRA.
     *
     * <p>Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module
     * does.
     */
    public static void fastNlMeansDenoisingColored(InputArray src, Image dst, float hLuminance, float photoRender,
            int searchWindow, int blockSize, Stream stream) {
        Exports.cudainvokeFastNlMeansDenoisingColored(src, dst, hLuminance, photoRender, searchWindow, blockSize,
                stream);
    }

    /**
     * FastNlMeansDenoising in Lab: of the lightness with <code>hLuminance</code>, and of the two other channels with
     * <code>photoRender</code>.
     *
     * <p>16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
     * three more images, and for 16U a fourth of 32F.
     *
     * <p>Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and BGRA.
     *
     * <p>Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module
     * does.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void fastNlMeansDenoisingColored(InputArray src, Image dst, float hLuminance, float photoRender,
            int searchWindow, int blockSize) {
        Exports.cudainvokeFastNlMeansDenoisingColored(src, dst, hLuminance, photoRender, searchWindow, blockSize, null);
    }

    /**
     * FastNlMeansDenoising in Lab: of the lightness with <code>hLuminance</code>, and of the two other channels with
     * <code>photoRender</code>.
     *
     * <p>16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
     * three more images, and for 16U a fourth of 32F.
     *
     * <p>Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and BGRA.
     *
     * <p>Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module
     * does.
     *
     * <p>With <code>blockSize = 7</code>, <code>stream = null</code>.
     */
    public static void fastNlMeansDenoisingColored(InputArray src, Image dst, float hLuminance, float photoRender,
            int searchWindow) {
        Exports.cudainvokeFastNlMeansDenoisingColored(src, dst, hLuminance, photoRender, searchWindow, 7, null);
    }

    /**
     * FastNlMeansDenoising in Lab: of the lightness with <code>hLuminance</code>, and of the two other channels with
     * <code>photoRender</code>.
     *
     * <p>16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
     * three more images, and for 16U a fourth of 32F.
     *
     * <p>Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and BGRA.
     *
     * <p>Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module
     * does.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>, <code>stream = null</code>.
     */
    public static void fastNlMeansDenoisingColored(InputArray src, Image dst, float hLuminance, float photoRender) {
        Exports.cudainvokeFastNlMeansDenoisingColored(src, dst, hLuminance, photoRender, 21, 7, null);
    }

    /**
     * FastNlMeansDenoising in Lab: of the lightness with <code>hLuminance</code>, and of the two other channels with
     * <code>photoRender</code>.
     *
     * <p>16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
     * three more images, and for 16U a fourth of 32F.
     *
     * <p>Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
     *
     * <p>Unlike OpenCV CUDA: It takes 16U and BGRA.
     *
     * <p>Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module
     * does.
     *
     * <p>With <code>searchWindow = 21</code>, <code>blockSize = 7</code>.
     */
    public static void fastNlMeansDenoisingColored(InputArray src, Image dst, float hLuminance, float photoRender,
            Stream stream) {
        Exports.cudainvokeFastNlMeansDenoisingColored(src, dst, hLuminance, photoRender, 21, 7, stream);
    }

    /** How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU. */
    public static int getCudaEnabledDeviceCount() {
        return Exports.cudainvokeGetCudaEnabledDeviceCount();
    }

    /** The index of the calling thread's device. */
    public static int getDevice() {
        return Exports.cudainvokeGetDevice();
    }

    /** Chooses the device on which the calling thread makes new images and streams. */
    public static void setDevice(int deviceId) {
        Exports.cudainvokeSetDevice(deviceId);
    }

    /** The devices that were found, how each is driven, what is missing, and the cure. */
    public static String getCudaDevicesSummary() {
        return Exports.cudainvokeGetCudaDevicesSummary();
    }

    /**
     * Waits for the current device, and gives back the memory that is kept for reuse on it.
     *
     * <p>Unlike OpenCV CUDA: Images and streams stay valid, and so does the context, which other libraries share.
     */
    public static void resetDevice() {
        Exports.cudainvokeResetDevice();
    }

    /** Prints what is known of a device on standard output. A negative index means the current one. */
    public static void printCudaDeviceInfo(int device) {
        Exports.cudainvokePrintCudaDeviceInfo(device);
    }

    /** Prints one line about a device on standard output. A negative index means the current one. */
    public static void printShortCudaDeviceInfo(int device) {
        Exports.cudainvokePrintShortCudaDeviceInfo(device);
    }

    /**
     * Writes to <code>flow</code>, as 32FC2, how far each pixel of <code>i0</code> has moved in <code>i1</code>: first
     * to the right, then down.
     *
     * <p>An algorithm that uses an initial flow reads it from <code>flow</code>, which must then have that size and
     * type.
     *
     * <p>Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled
     * to between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
     * infinities count as the darkest value.
     *
     * <p>Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates
     * of one motion do.
     */
    public static void calc(CudaDenseOpticalFlow denseFlow, InputArray i0, InputArray i1, Image flow, Stream stream) {
        Exports.cudainvokeCalcDense(denseFlow, i0, i1, flow, stream);
    }

    /**
     * Writes to <code>flow</code>, as 32FC2, how far each pixel of <code>i0</code> has moved in <code>i1</code>: first
     * to the right, then down.
     *
     * <p>An algorithm that uses an initial flow reads it from <code>flow</code>, which must then have that size and
     * type.
     *
     * <p>Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled
     * to between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
     * infinities count as the darkest value.
     *
     * <p>Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates
     * of one motion do.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calc(CudaDenseOpticalFlow denseFlow, InputArray i0, InputArray i1, Image flow) {
        Exports.cudainvokeCalcDense(denseFlow, i0, i1, flow, null);
    }

    /**
     * Writes to <code>nextPts</code> where each of <code>prevPts</code> in <code>prevImg</code> lies in
     * <code>nextImg</code>.
     *
     * <p>The outputs get the size of <code>prevPts</code>, which may be empty. <code>status</code>, 8UC1, is 1 for a
     * point that was found, and 0 for one that starts or ends outside the image or whose window is flat or a straight
     * edge. <code>err</code>, 32FC1, is the mean absolute difference of a found point's two windows, lightly blurred,
     * and 0 for the others. An algorithm that uses an initial flow starts from the points in <code>nextPts</code>.
     *
     * <p>Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
     *
     * <p>Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
     */
    public static void calc(CudaSparseOpticalFlow sparseFlow, InputArray prevImg, InputArray nextImg,
            InputArray prevPts, Image nextPts, Image status, Image err, Stream stream) {
        Exports.cudainvokeCalcSparse(sparseFlow, prevImg, nextImg, prevPts, nextPts, status, err, stream);
    }

    /**
     * Writes to <code>nextPts</code> where each of <code>prevPts</code> in <code>prevImg</code> lies in
     * <code>nextImg</code>.
     *
     * <p>The outputs get the size of <code>prevPts</code>, which may be empty. <code>status</code>, 8UC1, is 1 for a
     * point that was found, and 0 for one that starts or ends outside the image or whose window is flat or a straight
     * edge. <code>err</code>, 32FC1, is the mean absolute difference of a found point's two windows, lightly blurred,
     * and 0 for the others. An algorithm that uses an initial flow starts from the points in <code>nextPts</code>.
     *
     * <p>Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
     *
     * <p>Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calc(CudaSparseOpticalFlow sparseFlow, InputArray prevImg, InputArray nextImg,
            InputArray prevPts, Image nextPts, Image status, Image err) {
        Exports.cudainvokeCalcSparse(sparseFlow, prevImg, nextImg, prevPts, nextPts, status, err, null);
    }

    /**
     * Writes to <code>nextPts</code> where each of <code>prevPts</code> in <code>prevImg</code> lies in
     * <code>nextImg</code>.
     *
     * <p>The outputs get the size of <code>prevPts</code>, which may be empty. <code>status</code>, 8UC1, is 1 for a
     * point that was found, and 0 for one that starts or ends outside the image or whose window is flat or a straight
     * edge. <code>err</code>, 32FC1, is the mean absolute difference of a found point's two windows, lightly blurred,
     * and 0 for the others. An algorithm that uses an initial flow starts from the points in <code>nextPts</code>.
     *
     * <p>Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
     *
     * <p>Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
     *
     * <p>With <code>err = null</code>, <code>stream = null</code>.
     */
    public static void calc(CudaSparseOpticalFlow sparseFlow, InputArray prevImg, InputArray nextImg,
            InputArray prevPts, Image nextPts, Image status) {
        Exports.cudainvokeCalcSparse(sparseFlow, prevImg, nextImg, prevPts, nextPts, status, null, null);
    }

    /**
     * Writes to <code>nextPts</code> where each of <code>prevPts</code> in <code>prevImg</code> lies in
     * <code>nextImg</code>.
     *
     * <p>The outputs get the size of <code>prevPts</code>, which may be empty. <code>status</code>, 8UC1, is 1 for a
     * point that was found, and 0 for one that starts or ends outside the image or whose window is flat or a straight
     * edge. <code>err</code>, 32FC1, is the mean absolute difference of a found point's two windows, lightly blurred,
     * and 0 for the others. An algorithm that uses an initial flow starts from the points in <code>nextPts</code>.
     *
     * <p>Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
     *
     * <p>Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
     *
     * <p>With <code>err = null</code>.
     */
    public static void calc(CudaSparseOpticalFlow sparseFlow, InputArray prevImg, InputArray nextImg,
            InputArray prevPts, Image nextPts, Image status, Stream stream) {
        Exports.cudainvokeCalcSparse(sparseFlow, prevImg, nextImg, prevPts, nextPts, status, null, stream);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format,
            YuvStandard standard, boolean fullRange, boolean rgb, DepthType depth, Stream stream) {
        Exports.cudainvokeConvertFrame(planes, dst, format, standard, fullRange, rgb, depth, stream);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format,
            YuvStandard standard, boolean fullRange, boolean rgb, DepthType depth) {
        Exports.cudainvokeConvertFrame(planes, dst, format, standard, fullRange, rgb, depth, null);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>depth = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format,
            YuvStandard standard, boolean fullRange, boolean rgb) {
        Exports.cudainvokeConvertFrame(planes, dst, format, standard, fullRange, rgb, DepthType.DEFAULT, null);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>rgb = false</code>, <code>depth = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format,
            YuvStandard standard, boolean fullRange) {
        Exports.cudainvokeConvertFrame(planes, dst, format, standard, fullRange, false, DepthType.DEFAULT, null);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>fullRange = false</code>, <code>rgb = false</code>, <code>depth = DepthType.DEFAULT</code>,
     * <code>stream = null</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format,
            YuvStandard standard) {
        Exports.cudainvokeConvertFrame(planes, dst, format, standard, false, false, DepthType.DEFAULT, null);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>rgb = false</code>,
     * <code>depth = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format) {
        Exports.cudainvokeConvertFrame(planes, dst, format, YuvStandard.BT601, false, false, DepthType.DEFAULT, null);
    }

    /**
     * Converts a decoder's frame to BGR, or if <code>rgb</code> to RGB.
     *
     * <p><code>planes</code> is the luma and then the chroma planes, each with its own step, or one image that has the
     * chroma below the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the
     * width. Each chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is
     * not tone-mapped.
     *
     * <p>Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's
     * depth.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>rgb = false</code>,
     * <code>depth = DepthType.DEFAULT</code>.
     */
    public static void convertFrame(List<? extends InputArray> planes, Image dst, FrameFormat format, Stream stream) {
        Exports.cudainvokeConvertFrame(planes, dst, format, YuvStandard.BT601, false, false, DepthType.DEFAULT, stream);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes, YuvStandard standard, boolean fullRange,
            Image mappings, Stream stream) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, planes, standard, fullRange, mappings, stream);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes, YuvStandard standard, boolean fullRange,
            Image mappings) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, planes, standard, fullRange, mappings, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes, YuvStandard standard, boolean fullRange) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, planes, standard, fullRange, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>fullRange = false</code>, <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes, YuvStandard standard) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, planes, standard, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings = null</code>,
     * <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, planes, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>planes = 1</code>, <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>,
     * <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, format, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard =
     * YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings = null</code>, <code>stream =
     * null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding,
                interpolation, FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>interpolation = Inter.LINEAR</code>, <code>format = FrameFormat.BGR</code>, <code>planes =
     * 1</code>, <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings =
     * null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, padding, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>padding = 114.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>format =
     * FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard = YuvStandard.BT601</code>, <code>fullRange =
     * false</code>, <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, rgb, 114.0, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>rgb = true</code>, <code>padding = 114.0</code>, <code>interpolation = Inter.LINEAR</code>,
     * <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard = YuvStandard.BT601</code>,
     * <code>fullRange = false</code>, <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, deviation, true, 114.0, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>deviation = new Scalar(1.0, 1.0, 1.0, 1.0)</code>, <code>rgb = true</code>, <code>padding =
     * 114.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>format = FrameFormat.BGR</code>, <code>planes =
     * 1</code>, <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings =
     * null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, mean, new Scalar(1.0, 1.0, 1.0, 1.0), true,
                114.0, Inter.LINEAR, FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>mean = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>deviation = new Scalar(1.0, 1.0, 1.0,
     * 1.0)</code>, <code>rgb = true</code>, <code>padding = 114.0</code>, <code>interpolation = Inter.LINEAR</code>,
     * <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard = YuvStandard.BT601</code>,
     * <code>fullRange = false</code>, <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, depth, new Scalar(0.0, 0.0, 0.0, 0.0),
                new Scalar(1.0, 1.0, 1.0, 1.0), true, 114.0, Inter.LINEAR, FrameFormat.BGR, 1, YuvStandard.BT601, false,
                null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>depth = DepthType.CV32F</code>, <code>mean = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>deviation
     * = new Scalar(1.0, 1.0, 1.0, 1.0)</code>, <code>rgb = true</code>, <code>padding = 114.0</code>,
     * <code>interpolation = Inter.LINEAR</code>, <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>,
     * <code>standard = YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings = null</code>,
     * <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit,
            TensorLayout layout) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, layout, DepthType.CV32F, new Scalar(0.0, 0.0, 0.0, 0.0),
                new Scalar(1.0, 1.0, 1.0, 1.0), true, 114.0, Inter.LINEAR, FrameFormat.BGR, 1, YuvStandard.BT601, false,
                null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>layout = TensorLayout.NCHW</code>, <code>depth = DepthType.CV32F</code>, <code>mean = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>deviation = new Scalar(1.0, 1.0, 1.0, 1.0)</code>, <code>rgb =
     * true</code>, <code>padding = 114.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>format =
     * FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard = YuvStandard.BT601</code>, <code>fullRange =
     * false</code>, <code>mappings = null</code>, <code>stream = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, FitMode fit) {
        Exports.cudainvokePreprocess(frames, dst, size, fit, TensorLayout.NCHW, DepthType.CV32F,
                new Scalar(0.0, 0.0, 0.0, 0.0), new Scalar(1.0, 1.0, 1.0, 1.0), true, 114.0, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>fit = FitMode.STRETCH</code>, <code>layout = TensorLayout.NCHW</code>, <code>depth =
     * DepthType.CV32F</code>, <code>mean = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>deviation = new Scalar(1.0,
     * 1.0, 1.0, 1.0)</code>, <code>rgb = true</code>, <code>padding = 114.0</code>, <code>interpolation =
     * Inter.LINEAR</code>, <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard =
     * YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings = null</code>, <code>stream =
     * null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size) {
        Exports.cudainvokePreprocess(frames, dst, size, FitMode.STRETCH, TensorLayout.NCHW, DepthType.CV32F,
                new Scalar(0.0, 0.0, 0.0, 0.0), new Scalar(1.0, 1.0, 1.0, 1.0), true, 114.0, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, null);
    }

    /**
     * Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
     * kernel.
     *
     * <p><code>dst</code> is the tensor of N frames of <code>size</code>, with C = 3 channels, or 1 for grey: N x C x H
     * rows of one channel for Nchw, and N x H rows of C channels for Nhwc. Each value is <code>(v - mean) /
     * deviation</code>, where v is from 0 to 1. Those two are in the tensor's order of channels, which is RGB, or BGR
     * unless <code>rgb</code>. <code>padding</code> is the grey of a letterbox's bars, from 0 to 255. It samples as CPU
     * OpenCV's resize does, or with <code>ANTIALIAS</code> as Pillow does.
     *
     * <p>Each frame is <code>planes</code> images in turn, as ConvertFrame takes them. <code>mappings</code> gets a 64F
     * row for each frame: the scale in x and y, and then the offset in x and y. A place in the tensor times the scale,
     * plus the offset, is the place in the frame. A Mat has them when the call returns.
     *
     * <p>Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result
     * is 32F or 16F.
     *
     * <p>Unlike OpenCV CUDA: It has no such function.
     *
     * <p>With <code>fit = FitMode.STRETCH</code>, <code>layout = TensorLayout.NCHW</code>, <code>depth =
     * DepthType.CV32F</code>, <code>mean = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>deviation = new Scalar(1.0,
     * 1.0, 1.0, 1.0)</code>, <code>rgb = true</code>, <code>padding = 114.0</code>, <code>interpolation =
     * Inter.LINEAR</code>, <code>format = FrameFormat.BGR</code>, <code>planes = 1</code>, <code>standard =
     * YuvStandard.BT601</code>, <code>fullRange = false</code>, <code>mappings = null</code>.
     */
    public static void preprocess(List<? extends InputArray> frames, Image dst, Size size, Stream stream) {
        Exports.cudainvokePreprocess(frames, dst, size, FitMode.STRETCH, TensorLayout.NCHW, DepthType.CV32F,
                new Scalar(0.0, 0.0, 0.0, 0.0), new Scalar(1.0, 1.0, 1.0, 1.0), true, 114.0, Inter.LINEAR,
                FrameFormat.BGR, 1, YuvStandard.BT601, false, null, stream);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     */
    public static void resize(InputArray src, Image dst, Size dsize, double fx, double fy, Inter interpolation,
            Stream stream) {
        Exports.cudainvokeResize(src, dst, dsize, fx, fy, interpolation, stream);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void resize(InputArray src, Image dst, Size dsize, double fx, double fy, Inter interpolation) {
        Exports.cudainvokeResize(src, dst, dsize, fx, fy, interpolation, null);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     *
     * <p>With <code>interpolation = Inter.LINEAR</code>, <code>stream = null</code>.
     */
    public static void resize(InputArray src, Image dst, Size dsize, double fx, double fy) {
        Exports.cudainvokeResize(src, dst, dsize, fx, fy, Inter.LINEAR, null);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     *
     * <p>With <code>fy = 0.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>stream = null</code>.
     */
    public static void resize(InputArray src, Image dst, Size dsize, double fx) {
        Exports.cudainvokeResize(src, dst, dsize, fx, 0.0, Inter.LINEAR, null);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     *
     * <p>With <code>fx = 0.0</code>, <code>fy = 0.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>stream =
     * null</code>.
     */
    public static void resize(InputArray src, Image dst, Size dsize) {
        Exports.cudainvokeResize(src, dst, dsize, 0.0, 0.0, Inter.LINEAR, null);
    }

    /**
     * Resizes to <code>dsize</code>, or if that is empty by the factors <code>fx</code> and <code>fy</code>.
     *
     * <p>Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add <code>HALF_PIXEL</code> to
     * <code>interpolation</code> for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
     *
     * <p>Add <code>ANTIALIAS</code> to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's
     * for 8U, and PyTorch's with <code>antialias=True</code> for floats. As there, Lanczos has three lobes. Sides are
     * then at most 2^20.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
     * CPU.
     *
     * <p>Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if
     * no side shrinks.
     *
     * <p>With <code>fx = 0.0</code>, <code>fy = 0.0</code>, <code>interpolation = Inter.LINEAR</code>.
     */
    public static void resize(InputArray src, Image dst, Size dsize, Stream stream) {
        Exports.cudainvokeResize(src, dst, dsize, 0.0, 0.0, Inter.LINEAR, stream);
    }

    /**
     * Resizes to the size that <code>dst</code> already has, as Resize does.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>dst</code> gets the source's type.
     *
     * <p>Unlike OpenCV CUDA: Emgu CV declares this call but has no implementation of it.
     */
    public static void gpuMatResize(InputArray src, Image dst, Inter interpolation, Stream stream) {
        Exports.cudainvokeGpuMatResize(src, dst, interpolation, stream);
    }

    /**
     * Makes an image of the maps' size, each pixel of which is the source sampled at (<code>xmap</code>,
     * <code>ymap</code>).
     *
     * <p>A place that is NaN counts as far outside. Add <code>HALF_PIXEL</code> to <code>interpolation</code> to sample
     * as CPU OpenCV does. With the Transparent border, <code>dst</code> keeps its pixels where the place is outside the
     * source; a new <code>dst</code> is 0 there.
     *
     * <p>Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or <code>xmap</code> is 32FC2 or 16SC2 and
     * <code>ymap</code> is null or empty; or <code>xmap</code> is 16SC2 and <code>ymap</code> is CPU OpenCV's 16-bit
     * table of fractions.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two,
     * Transparent, modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5.
     */
    public static void remap(InputArray src, Image dst, InputArray xmap, InputArray ymap, Inter interpolation,
            BorderType borderMode, Scalar borderValue, Stream stream) {
        Exports.cudainvokeRemap(src, dst, xmap, ymap, interpolation, borderMode, borderValue, stream);
    }

    /**
     * Makes an image of the maps' size, each pixel of which is the source sampled at (<code>xmap</code>,
     * <code>ymap</code>).
     *
     * <p>A place that is NaN counts as far outside. Add <code>HALF_PIXEL</code> to <code>interpolation</code> to sample
     * as CPU OpenCV does. With the Transparent border, <code>dst</code> keeps its pixels where the place is outside the
     * source; a new <code>dst</code> is 0 there.
     *
     * <p>Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or <code>xmap</code> is 32FC2 or 16SC2 and
     * <code>ymap</code> is null or empty; or <code>xmap</code> is 16SC2 and <code>ymap</code> is CPU OpenCV's 16-bit
     * table of fractions.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two,
     * Transparent, modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void remap(InputArray src, Image dst, InputArray xmap, InputArray ymap, Inter interpolation,
            BorderType borderMode, Scalar borderValue) {
        Exports.cudainvokeRemap(src, dst, xmap, ymap, interpolation, borderMode, borderValue, null);
    }

    /**
     * Makes an image of the maps' size, each pixel of which is the source sampled at (<code>xmap</code>,
     * <code>ymap</code>).
     *
     * <p>A place that is NaN counts as far outside. Add <code>HALF_PIXEL</code> to <code>interpolation</code> to sample
     * as CPU OpenCV does. With the Transparent border, <code>dst</code> keeps its pixels where the place is outside the
     * source; a new <code>dst</code> is 0 there.
     *
     * <p>Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or <code>xmap</code> is 32FC2 or 16SC2 and
     * <code>ymap</code> is null or empty; or <code>xmap</code> is 16SC2 and <code>ymap</code> is CPU OpenCV's 16-bit
     * table of fractions.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two,
     * Transparent, modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void remap(InputArray src, Image dst, InputArray xmap, InputArray ymap, Inter interpolation,
            BorderType borderMode) {
        Exports.cudainvokeRemap(src, dst, xmap, ymap, interpolation, borderMode, new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Makes an image of the maps' size, each pixel of which is the source sampled at (<code>xmap</code>,
     * <code>ymap</code>).
     *
     * <p>A place that is NaN counts as far outside. Add <code>HALF_PIXEL</code> to <code>interpolation</code> to sample
     * as CPU OpenCV does. With the Transparent border, <code>dst</code> keeps its pixels where the place is outside the
     * source; a new <code>dst</code> is 0 there.
     *
     * <p>Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or <code>xmap</code> is 32FC2 or 16SC2 and
     * <code>ymap</code> is null or empty; or <code>xmap</code> is 16SC2 and <code>ymap</code> is CPU OpenCV's 16-bit
     * table of fractions.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two,
     * Transparent, modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5.
     *
     * <p>With <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>,
     * <code>stream = null</code>.
     */
    public static void remap(InputArray src, Image dst, InputArray xmap, InputArray ymap, Inter interpolation) {
        Exports.cudainvokeRemap(src, dst, xmap, ymap, interpolation, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Makes an image of the maps' size, each pixel of which is the source sampled at (<code>xmap</code>,
     * <code>ymap</code>).
     *
     * <p>A place that is NaN counts as far outside. Add <code>HALF_PIXEL</code> to <code>interpolation</code> to sample
     * as CPU OpenCV does. With the Transparent border, <code>dst</code> keeps its pixels where the place is outside the
     * source; a new <code>dst</code> is 0 there.
     *
     * <p>Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or <code>xmap</code> is 32FC2 or 16SC2 and
     * <code>ymap</code> is null or empty; or <code>xmap</code> is 16SC2 and <code>ymap</code> is CPU OpenCV's 16-bit
     * table of fractions.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two,
     * Transparent, modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5.
     *
     * <p>With <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public static void remap(InputArray src, Image dst, InputArray xmap, InputArray ymap, Inter interpolation,
            Stream stream) {
        Exports.cudainvokeRemap(src, dst, xmap, ymap, interpolation, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), stream);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue, Stream stream) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, flags, borderMode, borderValue, stream);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, flags, borderMode, borderValue, null);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, flags, borderMode, new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     *
     * <p>With <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>,
     * <code>stream = null</code>.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize, Inter flags) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, flags, BorderType.CONSTANT, new Scalar(0.0, 0.0, 0.0, 0.0),
                null);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     *
     * <p>With <code>flags = Inter.LINEAR</code>, <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, Inter.LINEAR, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Warps by the 2x3 matrix <code>M</code>, which maps the source to the output, or the other way if 16 is added to
     * <code>flags</code>.
     *
     * <p>An empty <code>dSize</code> means the source's size. <code>M</code> is read during the call, so one in a
     * GpuMat is waited for; a pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are
     * computed in 32F. Add <code>HALF_PIXEL</code> to <code>flags</code> to sample as CPU OpenCV does. The Transparent
     * border is as in Remap.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
     * modes past Cubic.
     *
     * <p>Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
     * -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
     * Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
     *
     * <p>With <code>flags = Inter.LINEAR</code>, <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public static void warpAffine(InputArray src, Image dst, InputArray M, Size dSize, Stream stream) {
        Exports.cudainvokeWarpAffine(src, dst, M, dSize, Inter.LINEAR, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), stream);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue, Stream stream) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, flags, borderMode, borderValue, stream);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, flags, borderMode, borderValue, null);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize, Inter flags,
            BorderType borderMode) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, flags, borderMode, new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     *
     * <p>With <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>,
     * <code>stream = null</code>.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize, Inter flags) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, flags, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     *
     * <p>With <code>flags = Inter.LINEAR</code>, <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, Inter.LINEAR, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), null);
    }

    /**
     * Warps by the 3x3 matrix <code>M</code>, with the conventions of WarpAffine.
     *
     * <p>A pixel that has no place in the source's plane counts as far outside it. So do all, if <code>M</code> is
     * singular.
     *
     * <p>Types: Every depth, 1 to 4 channels. <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>Unlike OpenCV CUDA: As for WarpAffine.
     *
     * <p>Unlike CPU OpenCV: As for WarpAffine.
     *
     * <p>With <code>flags = Inter.LINEAR</code>, <code>borderMode = BorderType.CONSTANT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public static void warpPerspective(InputArray src, Image dst, InputArray M, Size dSize, Stream stream) {
        Exports.cudainvokeWarpPerspective(src, dst, M, dSize, Inter.LINEAR, BorderType.CONSTANT,
                new Scalar(0.0, 0.0, 0.0, 0.0), stream);
    }

    /**
     * Makes the two 32FC1 maps of <code>dsize</code> with which Remap samples where WarpAffine does.
     *
     * <p>The 2x3 matrix <code>M</code> maps the source to the output, or with <code>inverse</code> the output to the
     * source. It is read as in WarpAffine.
     *
     * <p>Types: <code>M</code> is 32FC1 or 64FC1, and finite.
     */
    public static void buildWarpAffineMaps(InputArray M, boolean inverse, Size dsize, Image xmap, Image ymap,
            Stream stream) {
        Exports.cudainvokeBuildWarpAffineMaps(M, inverse, dsize, xmap, ymap, stream);
    }

    /**
     * Makes the two 32FC1 maps of <code>dsize</code> with which Remap samples where WarpAffine does.
     *
     * <p>The 2x3 matrix <code>M</code> maps the source to the output, or with <code>inverse</code> the output to the
     * source. It is read as in WarpAffine.
     *
     * <p>Types: <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void buildWarpAffineMaps(InputArray M, boolean inverse, Size dsize, Image xmap, Image ymap) {
        Exports.cudainvokeBuildWarpAffineMaps(M, inverse, dsize, xmap, ymap, null);
    }

    /**
     * Makes the two 32FC1 maps of <code>dsize</code> with which Remap samples where WarpPerspective does.
     *
     * <p>The 3x3 matrix <code>M</code> maps the source to the output, or with <code>inverse</code> the output to the
     * source. It is read as in WarpAffine.
     *
     * <p>Types: <code>M</code> is 32FC1 or 64FC1, and finite.
     */
    public static void buildWarpPerspectiveMaps(InputArray M, boolean inverse, Size dsize, Image xmap, Image ymap,
            Stream stream) {
        Exports.cudainvokeBuildWarpPerspectiveMaps(M, inverse, dsize, xmap, ymap, stream);
    }

    /**
     * Makes the two 32FC1 maps of <code>dsize</code> with which Remap samples where WarpPerspective does.
     *
     * <p>The 3x3 matrix <code>M</code> maps the source to the output, or with <code>inverse</code> the output to the
     * source. It is read as in WarpAffine.
     *
     * <p>Types: <code>M</code> is 32FC1 or 64FC1, and finite.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void buildWarpPerspectiveMaps(InputArray M, boolean inverse, Size dsize, Image xmap, Image ymap) {
        Exports.cudainvokeBuildWarpPerspectiveMaps(M, inverse, dsize, xmap, ymap, null);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle, double xShift, double yShift,
            Inter interpolation, Stream stream) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, xShift, yShift, interpolation, stream);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle, double xShift, double yShift,
            Inter interpolation) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, xShift, yShift, interpolation, null);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     *
     * <p>With <code>interpolation = Inter.LINEAR</code>, <code>stream = null</code>.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle, double xShift, double yShift) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, xShift, yShift, Inter.LINEAR, null);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     *
     * <p>With <code>yShift = 0.0</code>, <code>interpolation = Inter.LINEAR</code>, <code>stream = null</code>.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle, double xShift) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, xShift, 0.0, Inter.LINEAR, null);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     *
     * <p>With <code>xShift = 0.0</code>, <code>yShift = 0.0</code>, <code>interpolation = Inter.LINEAR</code>,
     * <code>stream = null</code>.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, 0.0, 0.0, Inter.LINEAR, null);
    }

    /**
     * Turns about pixel (0, 0) by <code>angle</code> degrees, counter-clockwise as displayed, and then shifts.
     *
     * <p>Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
     * Lagrange's. Quarter turns with whole shifts are exact. An empty <code>dSize</code> means the source's size.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
     *
     * <p>With <code>xShift = 0.0</code>, <code>yShift = 0.0</code>, <code>interpolation = Inter.LINEAR</code>.
     */
    public static void rotate(InputArray src, Image dst, Size dSize, double angle, Stream stream) {
        Exports.cudainvokeRotate(src, dst, dSize, angle, 0.0, 0.0, Inter.LINEAR, stream);
    }

    /**
     * Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
     *
     * <p>The border is Reflect101.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike CPU OpenCV: Ties round to even, not upward.
     */
    public static void pyrDown(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokePyrDown(src, dst, stream);
    }

    /**
     * Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
     *
     * <p>The border is Reflect101.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike CPU OpenCV: Ties round to even, not upward.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void pyrDown(InputArray src, Image dst) {
        Exports.cudainvokePyrDown(src, dst, null);
    }

    /**
     * Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
     *
     * <p>The border is Reflect101 before the image and Replicate after it.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike CPU OpenCV: Ties round to even, not upward.
     */
    public static void pyrUp(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokePyrUp(src, dst, stream);
    }

    /**
     * Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
     *
     * <p>The border is Reflect101 before the image and Replicate after it.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike CPU OpenCV: Ties round to even, not upward.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void pyrUp(InputArray src, Image dst) {
        Exports.cudainvokePyrUp(src, dst, null);
    }

    /**
     * Counts each of the 256 values: <code>hist</code> becomes one row of 32S, saturated.
     *
     * <p>Types: 8UC1, of fewer than 2^32 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU gives one column of 32F.
     */
    public static void calcHist(InputArray src, Image hist, Stream stream) {
        Exports.cudainvokeCalcHist(src, hist, stream);
    }

    /**
     * Counts each of the 256 values: <code>hist</code> becomes one row of 32S, saturated.
     *
     * <p>Types: 8UC1, of fewer than 2^32 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU gives one column of 32F.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcHist(InputArray src, Image hist) {
        Exports.cudainvokeCalcHist(src, hist, null);
    }

    /**
     * CalcHist of the pixels that <code>mask</code> selects. A null or empty one selects all.
     *
     * <p>Types: 8UC1, of fewer than 2^32 pixels.
     */
    public static void calcHist(InputArray src, InputArray mask, Image hist, Stream stream) {
        Exports.cudainvokeCalcHistMasked(src, mask, hist, stream);
    }

    /**
     * Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
     *
     * <p>Types: 8UC1, of fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
     */
    public static void equalizeHist(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeEqualizeHist(src, dst, stream);
    }

    /**
     * Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
     *
     * <p>Types: 8UC1, of fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void equalizeHist(InputArray src, Image dst) {
        Exports.cudainvokeEqualizeHist(src, dst, null);
    }

    /**
     * Counts in up to 2^20 bins of one width, from <code>lowerLevel</code> on: <code>hist</code> becomes one row of
     * 32S, saturated.
     *
     * <p>A value v from <code>lowerLevel</code> up to, but not including, <code>upperLevel</code> is in bin floor((v -
     * <code>lowerLevel</code>) * <code>histSize</code> / (<code>upperLevel</code> - <code>lowerLevel</code>)). Other
     * values are not counted.
     *
     * <p>Types: Every depth, one channel, fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes every depth, and a negative <code>lowerLevel</code>. The bins are the CPU's, so
     * their width need not be whole.
     */
    public static void histEven(InputArray src, Image hist, int histSize, int lowerLevel, int upperLevel,
            Stream stream) {
        Exports.cudainvokeHistEven(src, hist, histSize, lowerLevel, upperLevel, stream);
    }

    /**
     * Counts in up to 2^20 bins of one width, from <code>lowerLevel</code> on: <code>hist</code> becomes one row of
     * 32S, saturated.
     *
     * <p>A value v from <code>lowerLevel</code> up to, but not including, <code>upperLevel</code> is in bin floor((v -
     * <code>lowerLevel</code>) * <code>histSize</code> / (<code>upperLevel</code> - <code>lowerLevel</code>)). Other
     * values are not counted.
     *
     * <p>Types: Every depth, one channel, fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes every depth, and a negative <code>lowerLevel</code>. The bins are the CPU's, so
     * their width need not be whole.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void histEven(InputArray src, Image hist, int histSize, int lowerLevel, int upperLevel) {
        Exports.cudainvokeHistEven(src, hist, histSize, lowerLevel, upperLevel, null);
    }

    /**
     * HistEven of each channel. Every list has an entry for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
     */
    public static void histEven(InputArray src, List<? extends Image> hist, int[] histSize, int[] lowerLevel,
            int[] upperLevel, Stream stream) {
        Exports.cudainvokeHistEvenChannels(src, hist, histSize, lowerLevel, upperLevel, stream);
    }

    /**
     * HistEven of each channel. Every list has an entry for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void histEven(InputArray src, List<? extends Image> hist, int[] histSize, int[] lowerLevel,
            int[] upperLevel) {
        Exports.cudainvokeHistEvenChannels(src, hist, histSize, lowerLevel, upperLevel, null);
    }

    /**
     * Makes one row of 32S with the edges of the <code>nLevels</code> - 1 bins that HistEven has from
     * <code>lowerLevel</code> to <code>upperLevel</code>.
     *
     * <p>Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with
     * them. <code>nLevels</code> is 2 to 2^20 + 1.
     *
     * <p>Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
     */
    public static void evenLevels(Image levels, int nLevels, int lowerLevel, int upperLevel, Stream stream) {
        Exports.cudainvokeEvenLevels(levels, nLevels, lowerLevel, upperLevel, stream);
    }

    /**
     * Makes one row of 32S with the edges of the <code>nLevels</code> - 1 bins that HistEven has from
     * <code>lowerLevel</code> to <code>upperLevel</code>.
     *
     * <p>Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with
     * them. <code>nLevels</code> is 2 to 2^20 + 1.
     *
     * <p>Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void evenLevels(Image levels, int nLevels, int lowerLevel, int upperLevel) {
        Exports.cudainvokeEvenLevels(levels, nLevels, lowerLevel, upperLevel, null);
    }

    /**
     * Counts in up to 2^20 bins, where bin k holds <code>levels[k] &lt;= v &lt; levels[k + 1]</code>: <code>hist</code>
     * becomes one row of 32S.
     *
     * <p>The levels must not fall; if they do, the counts have no meaning.
     *
     * <p>Types: Every depth, one channel, fewer than 2^32 pixels. <code>levels</code> is one row: 32S for integers,
     * else the same depth.
     *
     * <p>Unlike OpenCV CUDA: Takes every depth, and <code>levels</code> on the host.
     */
    public static void histRange(InputArray src, Image hist, InputArray levels, Stream stream) {
        Exports.cudainvokeHistRange(src, hist, levels, stream);
    }

    /**
     * Counts in up to 2^20 bins, where bin k holds <code>levels[k] &lt;= v &lt; levels[k + 1]</code>: <code>hist</code>
     * becomes one row of 32S.
     *
     * <p>The levels must not fall; if they do, the counts have no meaning.
     *
     * <p>Types: Every depth, one channel, fewer than 2^32 pixels. <code>levels</code> is one row: 32S for integers,
     * else the same depth.
     *
     * <p>Unlike OpenCV CUDA: Takes every depth, and <code>levels</code> on the host.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void histRange(InputArray src, Image hist, InputArray levels) {
        Exports.cudainvokeHistRange(src, hist, levels, null);
    }

    /**
     * HistRange of each channel. Both lists have an entry for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
     *
     * <p>Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
     */
    public static void histRange(InputArray src, List<? extends Image> hist, List<? extends InputArray> levels,
            Stream stream) {
        Exports.cudainvokeHistRangeChannels(src, hist, levels, stream);
    }

    /**
     * HistRange of each channel. Both lists have an entry for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
     *
     * <p>Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void histRange(InputArray src, List<? extends Image> hist, List<? extends InputArray> levels) {
        Exports.cudainvokeHistRangeChannels(src, hist, levels, null);
    }

    /**
     * Sums all that lies above and left of each place. <code>sum</code> has one more row and column, the first of each
     * 0.
     *
     * <p>It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a
     * depth need not.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     */
    public static void integral(InputArray src, Image sum, Stream stream) {
        Exports.cudainvokeIntegral(src, sum, stream);
    }

    /**
     * Sums all that lies above and left of each place. <code>sum</code> has one more row and column, the first of each
     * 0.
     *
     * <p>It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a
     * depth need not.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void integral(InputArray src, Image sum) {
        Exports.cudainvokeIntegral(src, sum, null);
    }

    /**
     * Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
     */
    public static void integral(InputArray src, Image sum, DepthType depthType, Stream stream) {
        Exports.cudainvokeIntegralAs(src, sum, depthType, stream);
    }

    /**
     * Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void integral(InputArray src, Image sum, DepthType depthType) {
        Exports.cudainvokeIntegralAs(src, sum, depthType, null);
    }

    /**
     * The Integral of the squares, in 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     */
    public static void sqrIntegral(InputArray src, Image sqsum, Stream stream) {
        Exports.cudainvokeSqrIntegral(src, sqsum, stream);
    }

    /**
     * The Integral of the squares, in 64F.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void sqrIntegral(InputArray src, Image sqsum) {
        Exports.cudainvokeSqrIntegral(src, sqsum, null);
    }

    /**
     * SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
     */
    public static void sqrIntegral(InputArray src, Image sqsum, DepthType depthType, Stream stream) {
        Exports.cudainvokeSqrIntegralAs(src, sqsum, depthType, stream);
    }

    /**
     * SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
     *
     * <p>Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void sqrIntegral(InputArray src, Image sqsum, DepthType depthType) {
        Exports.cudainvokeSqrIntegralAs(src, sqsum, depthType, null);
    }

    /**
     * Surrounds an image with a border of these widths. <code>value</code>, saturated, fills a Constant one.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The border of a view never comes from the image around it.
     */
    public static void copyMakeBorder(InputArray src, Image dst, int top, int bottom, int left, int right,
            BorderType borderType, Scalar value, Stream stream) {
        Exports.cudainvokeCopyMakeBorder(src, dst, top, bottom, left, right, borderType, value, stream);
    }

    /**
     * Surrounds an image with a border of these widths. <code>value</code>, saturated, fills a Constant one.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The border of a view never comes from the image around it.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void copyMakeBorder(InputArray src, Image dst, int top, int bottom, int left, int right,
            BorderType borderType, Scalar value) {
        Exports.cudainvokeCopyMakeBorder(src, dst, top, bottom, left, right, borderType, value, null);
    }

    /**
     * Surrounds an image with a border of these widths. <code>value</code>, saturated, fills a Constant one.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The border of a view never comes from the image around it.
     *
     * <p>With <code>value = new Scalar(0.0, 0.0, 0.0, 0.0)</code>, <code>stream = null</code>.
     */
    public static void copyMakeBorder(InputArray src, Image dst, int top, int bottom, int left, int right,
            BorderType borderType) {
        Exports.cudainvokeCopyMakeBorder(src, dst, top, bottom, left, right, borderType, new Scalar(0.0, 0.0, 0.0, 0.0),
                null);
    }

    /**
     * Surrounds an image with a border of these widths. <code>value</code>, saturated, fills a Constant one.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike CPU OpenCV: The border of a view never comes from the image around it.
     *
     * <p>With <code>value = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public static void copyMakeBorder(InputArray src, Image dst, int top, int bottom, int left, int right,
            BorderType borderType, Stream stream) {
        Exports.cudainvokeCopyMakeBorder(src, dst, top, bottom, left, right, borderType, new Scalar(0.0, 0.0, 0.0, 0.0),
                stream);
    }

    /**
     * Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Works in place at any size.
     */
    public static void flip(InputArray src, Image dst, FlipType flipType, Stream stream) {
        Exports.cudainvokeFlip(src, dst, flipType, stream);
    }

    /**
     * Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Works in place at any size.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void flip(InputArray src, Image dst, FlipType flipType) {
        Exports.cudainvokeFlip(src, dst, flipType, null);
    }

    /**
     * Exchanges rows and columns.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void transpose(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeTranspose(src, dst, stream);
    }

    /**
     * Exchanges rows and columns.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void transpose(InputArray src, Image dst) {
        Exports.cudainvokeTranspose(src, dst, null);
    }

    /**
     * Copies each channel to an image of its own. <code>dstArray</code> has one for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void split(InputArray src, List<? extends Image> dstArray, Stream stream) {
        Exports.cudainvokeSplit(src, dstArray, stream);
    }

    /**
     * Copies each channel to an image of its own. <code>dstArray</code> has one for each channel.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void split(InputArray src, List<? extends Image> dstArray) {
        Exports.cudainvokeSplit(src, dstArray, null);
    }

    /**
     * Joins the channels of images of one size and depth, in order.
     *
     * <p>Types: Every depth, with at most 4 channels in all.
     */
    public static void merge(List<? extends InputArray> srcArr, Image dst, Stream stream) {
        Exports.cudainvokeMerge(srcArr, dst, stream);
    }

    /**
     * Joins the channels of images of one size and depth, in order.
     *
     * <p>Types: Every depth, with at most 4 channels in all.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void merge(List<? extends InputArray> srcArr, Image dst) {
        Exports.cudainvokeMerge(srcArr, dst, null);
    }

    /**
     * Makes channel n what channel <code>dst_order[n]</code> was, in place. Entries past the image's channels are
     * ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void swapChannels(Image src, int[] dstOrder, Stream stream) {
        Exports.cudainvokeSwapChannels(src, dstOrder, stream);
    }

    /**
     * Makes channel n what channel <code>dst_order[n]</code> was, in place. Entries past the image's channels are
     * ignored.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void swapChannels(Image src, int[] dstOrder) {
        Exports.cudainvokeSwapChannels(src, dstOrder, null);
    }

    /** A view of some rows and columns, which shares the image's pixels. With none of either it is empty. */
    public static Image getRegion(InputArray gpuMat, Range rowRange, Range colRange) {
        return Image.adopt(Exports.cudainvokeGetRegion(gpuMat, rowRange, colRange), gpuMat);
    }

    /** A view of a rectangle, which shares the image's pixels. With no area it is empty. */
    public static Image getSubRect(InputArray mat, Rect rect) {
        return Image.adopt(Exports.cudainvokeGetSubRect(mat, rect), mat);
    }

    /**
     * Makes <code>dst</code> a view of the elements of <code>src</code> with <code>cn</code> channels and
     * <code>rows</code> rows; 0 keeps either.
     *
     * <p>The counts must divide exactly, and only a continuous image can change its rows.
     */
    public static void gpuMatReshape(InputArray src, Image dst, int cn, int rows) {
        Exports.cudainvokeGpuMatReshape(src, dst, cn, rows);
        dst.keepBufferOf(src);
    }

    /** Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it. */
    public static void setGlDevice(int device) {
        Exports.cudainvokeSetGlDevice(device);
    }

    /**
     * Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it.
     *
     * <p>With <code>device = 0</code>.
     */
    public static void setGlDevice() {
        Exports.cudainvokeSetGlDevice(0);
    }

    /**
     * The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static Scalar sum(InputArray src, InputArray mask) {
        return Exports.cudainvokeSum(src, mask);
    }

    /**
     * The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static Scalar sum(InputArray src) {
        return Exports.cudainvokeSum(src, null);
    }

    /**
     * Sum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void calcSum(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeCalcSum(src, dst, mask, stream);
    }

    /**
     * Sum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcSum(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeCalcSum(src, dst, mask, null);
    }

    /**
     * Sum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void calcSum(InputArray src, Image dst) {
        Exports.cudainvokeCalcSum(src, dst, null, null);
    }

    /**
     * Sum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void calcSum(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeCalcSum(src, dst, null, stream);
    }

    /**
     * The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
     * precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static Scalar absSum(InputArray src, InputArray mask) {
        return Exports.cudainvokeAbsSum(src, mask);
    }

    /**
     * The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
     * precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static Scalar absSum(InputArray src) {
        return Exports.cudainvokeAbsSum(src, null);
    }

    /**
     * AbsSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void calcAbsSum(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeCalcAbsSum(src, dst, mask, stream);
    }

    /**
     * AbsSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcAbsSum(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeCalcAbsSum(src, dst, mask, null);
    }

    /**
     * AbsSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void calcAbsSum(InputArray src, Image dst) {
        Exports.cudainvokeCalcAbsSum(src, dst, null, null);
    }

    /**
     * AbsSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void calcAbsSum(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeCalcAbsSum(src, dst, null, stream);
    }

    /**
     * The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static Scalar sqrSum(InputArray src, InputArray mask) {
        return Exports.cudainvokeSqrSum(src, mask);
    }

    /**
     * The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static Scalar sqrSum(InputArray src) {
        return Exports.cudainvokeSqrSum(src, null);
    }

    /**
     * SqrSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void calcSqrSum(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeCalcSqrSum(src, dst, mask, stream);
    }

    /**
     * SqrSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcSqrSum(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeCalcSqrSum(src, dst, mask, null);
    }

    /**
     * SqrSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void calcSqrSum(InputArray src, Image dst) {
        Exports.cudainvokeCalcSqrSum(src, dst, null, null);
    }

    /**
     * SqrSum without waiting: <code>dst</code> becomes one 64F pixel with the channels of <code>src</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void calcSqrSum(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeCalcSqrSum(src, dst, null, stream);
    }

    /**
     * How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels, and counts in all.
     */
    public static int countNonZero(InputArray src) {
        return Exports.cudainvokeCountNonZero(src);
    }

    /**
     * CountNonZero without waiting: <code>dst</code> becomes one 32S pixel.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public static void countNonZero(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeCountNonZeroInto(src, dst, stream);
    }

    /**
     * CountNonZero without waiting: <code>dst</code> becomes one 32S pixel.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void countNonZero(InputArray src, Image dst) {
        Exports.cudainvokeCountNonZeroInto(src, dst, null);
    }

    /**
     * Each channel's mean, and its standard deviation with the pixel count as divisor.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     */
    public static MeanStdDevResult meanStdDev(InputArray mtx) {
        return Exports.cudainvokeMeanStdDev(mtx);
    }

    /**
     * MeanStdDev of the pixels that <code>mask</code> selects. If it selects none, both results are 0.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     */
    public static MeanStdDevMaskedResult meanStdDev(InputArray src, InputArray mask) {
        return Exports.cudainvokeMeanStdDevMasked(src, mask);
    }

    /**
     * MeanStdDev without waiting: <code>dst</code> becomes one row of two 64F pixels, the mean and then the deviation.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     */
    public static void meanStdDev(InputArray mtx, Image dst, Stream stream) {
        Exports.cudainvokeMeanStdDevInto(mtx, dst, stream);
    }

    /**
     * MeanStdDev without waiting: <code>dst</code> becomes one row of two 64F pixels, the mean and then the deviation.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void meanStdDev(InputArray mtx, Image dst) {
        Exports.cudainvokeMeanStdDevInto(mtx, dst, null);
    }

    /**
     * The masked MeanStdDev without waiting: <code>dst</code> becomes one row of two 64F pixels, the mean and then the
     * deviation.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     */
    public static void meanStdDev(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeMeanStdDevMaskedInto(src, dst, mask, stream);
    }

    /**
     * The masked MeanStdDev without waiting: <code>dst</code> becomes one row of two 64F pixels, the mean and then the
     * deviation.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void meanStdDev(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeMeanStdDevMaskedInto(src, dst, mask, null);
    }

    /**
     * The standard deviation in a window at each place, from an image's Integral <code>src</code> and its SqrIntegral
     * <code>sqr</code>.
     *
     * <p><code>dst</code> is 32FC1, of the size of <code>src</code>. The window of pixel (x, y) is <code>rect</code>
     * moved by (x, y). A window is cut to the image, and gives 0 if nothing is left of it. A 32S <code>src</code> may
     * have wrapped, as long as each window's sum fits 32S.
     *
     * <p>Types: <code>src</code> is 32SC1, 32FC1 or 64FC1, and <code>sqr</code> is 64FC1 or 32FC1. Both have one size.
     *
     * <p>Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave
     * room for <code>rect</code>.
     */
    public static void rectStdDev(InputArray src, InputArray sqr, Image dst, Rect rect, Stream stream) {
        Exports.cudainvokeRectStdDev(src, sqr, dst, rect, stream);
    }

    /**
     * The standard deviation in a window at each place, from an image's Integral <code>src</code> and its SqrIntegral
     * <code>sqr</code>.
     *
     * <p><code>dst</code> is 32FC1, of the size of <code>src</code>. The window of pixel (x, y) is <code>rect</code>
     * moved by (x, y). A window is cut to the image, and gives 0 if nothing is left of it. A 32S <code>src</code> may
     * have wrapped, as long as each window's sum fits 32S.
     *
     * <p>Types: <code>src</code> is 32SC1, 32FC1 or 64FC1, and <code>sqr</code> is 64FC1 or 32FC1. Both have one size.
     *
     * <p>Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave
     * room for <code>rect</code>.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void rectStdDev(InputArray src, InputArray sqr, Image dst, Rect rect) {
        Exports.cudainvokeRectStdDev(src, sqr, dst, rect, null);
    }

    /**
     * The smallest and the largest element of any channel, and the first pixel in row order that holds each.
     *
     * <p>NaN is skipped. If nothing is left, <code>minVal</code> is the largest value of 32S or of the float depth,
     * <code>maxVal</code> is its negative, and both places are (-1, 0).
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     *
     * <p>Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
     */
    public static MinMaxLocResult minMaxLoc(InputArray gpuMat, InputArray mask) {
        return Exports.cudainvokeMinMaxLoc(gpuMat, mask);
    }

    /**
     * The smallest and the largest element of any channel, and the first pixel in row order that holds each.
     *
     * <p>NaN is skipped. If nothing is left, <code>minVal</code> is the largest value of 32S or of the float depth,
     * <code>maxVal</code> is its negative, and both places are (-1, 0).
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     *
     * <p>Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
     *
     * <p>With <code>mask = null</code>.
     */
    public static MinMaxLocResult minMaxLoc(InputArray gpuMat) {
        return Exports.cudainvokeMinMaxLoc(gpuMat, null);
    }

    /**
     * MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
     *
     * <p><code>minMaxVals</code> is 32S for an integer image, else of its depth. <code>loc</code> is 32S and holds
     * <code>y * cols + x</code>, or -1.
     *
     * <p>Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     */
    public static void findMinMaxLoc(InputArray src, Image minMaxVals, Image loc, InputArray mask, Stream stream) {
        Exports.cudainvokeFindMinMaxLoc(src, minMaxVals, loc, mask, stream);
    }

    /**
     * MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
     *
     * <p><code>minMaxVals</code> is 32S for an integer image, else of its depth. <code>loc</code> is 32S and holds
     * <code>y * cols + x</code>, or -1.
     *
     * <p>Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void findMinMaxLoc(InputArray src, Image minMaxVals, Image loc, InputArray mask) {
        Exports.cudainvokeFindMinMaxLoc(src, minMaxVals, loc, mask, null);
    }

    /**
     * MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
     *
     * <p><code>minMaxVals</code> is 32S for an integer image, else of its depth. <code>loc</code> is 32S and holds
     * <code>y * cols + x</code>, or -1.
     *
     * <p>Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void findMinMaxLoc(InputArray src, Image minMaxVals, Image loc) {
        Exports.cudainvokeFindMinMaxLoc(src, minMaxVals, loc, null, null);
    }

    /**
     * MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
     *
     * <p><code>minMaxVals</code> is 32S for an integer image, else of its depth. <code>loc</code> is 32S and holds
     * <code>y * cols + x</code>, or -1.
     *
     * <p>Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void findMinMaxLoc(InputArray src, Image minMaxVals, Image loc, Stream stream) {
        Exports.cudainvokeFindMinMaxLoc(src, minMaxVals, loc, null, stream);
    }

    /**
     * The extremes of MinMaxLoc without waiting: <code>dst</code> becomes one row of two elements, the minimum and the
     * maximum.
     *
     * <p><code>dst</code> is 32S for an integer image, else of its depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels.
     */
    public static void findMinMax(InputArray src, Image dst, InputArray mask, Stream stream) {
        Exports.cudainvokeFindMinMax(src, dst, mask, stream);
    }

    /**
     * The extremes of MinMaxLoc without waiting: <code>dst</code> becomes one row of two elements, the minimum and the
     * maximum.
     *
     * <p><code>dst</code> is 32S for an integer image, else of its depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void findMinMax(InputArray src, Image dst, InputArray mask) {
        Exports.cudainvokeFindMinMax(src, dst, mask, null);
    }

    /**
     * The extremes of MinMaxLoc without waiting: <code>dst</code> becomes one row of two elements, the minimum and the
     * maximum.
     *
     * <p><code>dst</code> is 32S for an integer image, else of its depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void findMinMax(InputArray src, Image dst) {
        Exports.cudainvokeFindMinMax(src, dst, null, null);
    }

    /**
     * The extremes of MinMaxLoc without waiting: <code>dst</code> becomes one row of two elements, the minimum and the
     * maximum.
     *
     * <p><code>dst</code> is 32S for an integer image, else of its depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void findMinMax(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeFindMinMax(src, dst, null, stream);
    }

    /**
     * The C, L1 or L2 norm of all channels together. C skips NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     */
    public static double norm(InputArray src, NormType normType, InputArray mask) {
        return Exports.cudainvokeNorm(src, normType, mask);
    }

    /**
     * The C, L1 or L2 norm of all channels together. C skips NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     *
     * <p>With <code>mask = null</code>.
     */
    public static double norm(InputArray src, NormType normType) {
        return Exports.cudainvokeNorm(src, normType, null);
    }

    /**
     * The C, L1 or L2 norm of <code>src1 - src2</code>, or without <code>src2</code> of <code>src1</code>.
     * <code>RELATIVE</code> divides it by that of <code>src2</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1, and <code>RELATIVE</code>. L1 does not overflow.
     */
    public static double norm(InputArray src1, InputArray src2, NormType normType) {
        return Exports.cudainvokeNormDiff(src1, src2, normType);
    }

    /**
     * The C, L1 or L2 norm of <code>src1 - src2</code>, or without <code>src2</code> of <code>src1</code>.
     * <code>RELATIVE</code> divides it by that of <code>src2</code>.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1, and <code>RELATIVE</code>. L1 does not overflow.
     *
     * <p>With <code>normType = NormType.L2</code>.
     */
    public static double norm(InputArray src1, InputArray src2) {
        return Exports.cudainvokeNormDiff(src1, src2, NormType.L2);
    }

    /**
     * Norm without waiting: <code>dst</code> becomes one element. It is 64F, but for C 32S, saturated, or a float
     * image's depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     */
    public static void calcNorm(InputArray src, Image dst, NormType normType, InputArray mask, Stream stream) {
        Exports.cudainvokeCalcNorm(src, dst, normType, mask, stream);
    }

    /**
     * Norm without waiting: <code>dst</code> becomes one element. It is 64F, but for C 32S, saturated, or a float
     * image's depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcNorm(InputArray src, Image dst, NormType normType, InputArray mask) {
        Exports.cudainvokeCalcNorm(src, dst, normType, mask, null);
    }

    /**
     * Norm without waiting: <code>dst</code> becomes one element. It is 64F, but for C 32S, saturated, or a float
     * image's depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void calcNorm(InputArray src, Image dst, NormType normType) {
        Exports.cudainvokeCalcNorm(src, dst, normType, null, null);
    }

    /**
     * Norm without waiting: <code>dst</code> becomes one element. It is 64F, but for C 32S, saturated, or a float
     * image's depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     *
     * <p>With <code>normType = NormType.L2</code>, <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void calcNorm(InputArray src, Image dst) {
        Exports.cudainvokeCalcNorm(src, dst, NormType.L2, null, null);
    }

    /**
     * Norm without waiting: <code>dst</code> becomes one element. It is 64F, but for C 32S, saturated, or a float
     * image's depth.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
     *
     * <p>With <code>normType = NormType.L2</code>, <code>mask = null</code>.
     */
    public static void calcNorm(InputArray src, Image dst, Stream stream) {
        Exports.cudainvokeCalcNorm(src, dst, NormType.L2, null, stream);
    }

    /**
     * CalcNorm of <code>src1 - src2</code>. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose
     * sum fits that.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     */
    public static void calcNormDiff(InputArray src1, InputArray src2, Image dst, NormType normType, Stream stream) {
        Exports.cudainvokeCalcNormDiff(src1, src2, dst, normType, stream);
    }

    /**
     * CalcNorm of <code>src1 - src2</code>. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose
     * sum fits that.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void calcNormDiff(InputArray src1, InputArray src2, Image dst, NormType normType) {
        Exports.cudainvokeCalcNormDiff(src1, src2, dst, normType, null);
    }

    /**
     * CalcNorm of <code>src1 - src2</code>. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose
     * sum fits that.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     *
     * <p>With <code>normType = NormType.L2</code>, <code>stream = null</code>.
     */
    public static void calcNormDiff(InputArray src1, InputArray src2, Image dst) {
        Exports.cudainvokeCalcNormDiff(src1, src2, dst, NormType.L2, null);
    }

    /**
     * CalcNorm of <code>src1 - src2</code>. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose
     * sum fits that.
     *
     * <p>Types: Every depth, 1 to 4 channels. Both have one size and type.
     *
     * <p>Unlike OpenCV CUDA: Takes more than 8UC1.
     *
     * <p>With <code>normType = NormType.L2</code>.
     */
    public static void calcNormDiff(InputArray src1, InputArray src2, Image dst, Stream stream) {
        Exports.cudainvokeCalcNormDiff(src1, src2, dst, NormType.L2, stream);
    }

    /**
     * Scales an image so that its norm is <code>alpha</code>; or, with MinMax, so that it spans from <code>alpha</code>
     * to <code>beta</code>.
     *
     * <p>All channels are measured together, where <code>mask</code> selects. A norm or range of at most 2^-52 gives
     * the scale 0. The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask <code>dst</code> keeps
     * its pixels, or is 0 if it is new.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
     */
    public static void normalize(InputArray src, Image dst, double alpha, double beta, NormType normType,
            DepthType depthType, InputArray mask, Stream stream) {
        Exports.cudainvokeNormalize(src, dst, alpha, beta, normType, depthType, mask, stream);
    }

    /**
     * Scales an image so that its norm is <code>alpha</code>; or, with MinMax, so that it spans from <code>alpha</code>
     * to <code>beta</code>.
     *
     * <p>All channels are measured together, where <code>mask</code> selects. A norm or range of at most 2^-52 gives
     * the scale 0. The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask <code>dst</code> keeps
     * its pixels, or is 0 if it is new.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void normalize(InputArray src, Image dst, double alpha, double beta, NormType normType,
            DepthType depthType, InputArray mask) {
        Exports.cudainvokeNormalize(src, dst, alpha, beta, normType, depthType, mask, null);
    }

    /**
     * Scales an image so that its norm is <code>alpha</code>; or, with MinMax, so that it spans from <code>alpha</code>
     * to <code>beta</code>.
     *
     * <p>All channels are measured together, where <code>mask</code> selects. A norm or range of at most 2^-52 gives
     * the scale 0. The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask <code>dst</code> keeps
     * its pixels, or is 0 if it is new.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
     *
     * <p>With <code>mask = null</code>, <code>stream = null</code>.
     */
    public static void normalize(InputArray src, Image dst, double alpha, double beta, NormType normType,
            DepthType depthType) {
        Exports.cudainvokeNormalize(src, dst, alpha, beta, normType, depthType, null, null);
    }

    /**
     * Scales an image so that its norm is <code>alpha</code>; or, with MinMax, so that it spans from <code>alpha</code>
     * to <code>beta</code>.
     *
     * <p>All channels are measured together, where <code>mask</code> selects. A norm or range of at most 2^-52 gives
     * the scale 0. The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask <code>dst</code> keeps
     * its pixels, or is 0 if it is new.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
     *
     * <p>With <code>mask = null</code>.
     */
    public static void normalize(InputArray src, Image dst, double alpha, double beta, NormType normType,
            DepthType depthType, Stream stream) {
        Exports.cudainvokeNormalize(src, dst, alpha, beta, normType, depthType, null, stream);
    }

    /**
     * Makes one row or one column of an image, channel by channel, saturated to <code>dType</code>. The extremes skip
     * NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels. Any <code>dType</code>. Default is the source's, which a sum of 8 or 16
     * bits refuses.
     *
     * <p>Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever <code>dType</code>
     * is.
     */
    public static void reduce(InputArray mtx, Image vec, ReduceDimension dim, ReduceType reduceOp, DepthType dType,
            Stream stream) {
        Exports.cudainvokeReduce(mtx, vec, dim, reduceOp, dType, stream);
    }

    /**
     * Makes one row or one column of an image, channel by channel, saturated to <code>dType</code>. The extremes skip
     * NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels. Any <code>dType</code>. Default is the source's, which a sum of 8 or 16
     * bits refuses.
     *
     * <p>Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever <code>dType</code>
     * is.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void reduce(InputArray mtx, Image vec, ReduceDimension dim, ReduceType reduceOp, DepthType dType) {
        Exports.cudainvokeReduce(mtx, vec, dim, reduceOp, dType, null);
    }

    /**
     * Makes one row or one column of an image, channel by channel, saturated to <code>dType</code>. The extremes skip
     * NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels. Any <code>dType</code>. Default is the source's, which a sum of 8 or 16
     * bits refuses.
     *
     * <p>Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever <code>dType</code>
     * is.
     *
     * <p>With <code>dType = DepthType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void reduce(InputArray mtx, Image vec, ReduceDimension dim, ReduceType reduceOp) {
        Exports.cudainvokeReduce(mtx, vec, dim, reduceOp, DepthType.DEFAULT, null);
    }

    /**
     * Makes one row or one column of an image, channel by channel, saturated to <code>dType</code>. The extremes skip
     * NaN.
     *
     * <p>Types: Every depth, 1 to 4 channels. Any <code>dType</code>. Default is the source's, which a sum of 8 or 16
     * bits refuses.
     *
     * <p>Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever <code>dType</code>
     * is.
     *
     * <p>With <code>dType = DepthType.DEFAULT</code>.
     */
    public static void reduce(InputArray mtx, Image vec, ReduceDimension dim, ReduceType reduceOp, Stream stream) {
        Exports.cudainvokeReduce(mtx, vec, dim, reduceOp, DepthType.DEFAULT, stream);
    }

    /**
     * Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
     * 1, in the row order of their first pixels.
     *
     * <p>A <code>connectivity</code> of 4 connects pixels that share a side, and 8 also those that share a corner. 16U
     * labels hold 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the
     * label 65535. It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few
     * pixels wide.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     */
    public static void connectedComponents(InputArray image, Image labels, int connectivity, DepthType labelType,
            Stream stream) {
        Exports.cudainvokeConnectedComponents(image, labels, connectivity, labelType, stream);
    }

    /**
     * Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
     * 1, in the row order of their first pixels.
     *
     * <p>A <code>connectivity</code> of 4 connects pixels that share a side, and 8 also those that share a corner. 16U
     * labels hold 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the
     * label 65535. It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few
     * pixels wide.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void connectedComponents(InputArray image, Image labels, int connectivity, DepthType labelType) {
        Exports.cudainvokeConnectedComponents(image, labels, connectivity, labelType, null);
    }

    /**
     * Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
     * 1, in the row order of their first pixels.
     *
     * <p>A <code>connectivity</code> of 4 connects pixels that share a side, and 8 also those that share a corner. 16U
     * labels hold 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the
     * label 65535. It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few
     * pixels wide.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>labelType = DepthType.CV32S</code>, <code>stream = null</code>.
     */
    public static void connectedComponents(InputArray image, Image labels, int connectivity) {
        Exports.cudainvokeConnectedComponents(image, labels, connectivity, DepthType.CV32S, null);
    }

    /**
     * Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
     * 1, in the row order of their first pixels.
     *
     * <p>A <code>connectivity</code> of 4 connects pixels that share a side, and 8 also those that share a corner. 16U
     * labels hold 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the
     * label 65535. It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few
     * pixels wide.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>connectivity = 8</code>, <code>labelType = DepthType.CV32S</code>, <code>stream = null</code>.
     */
    public static void connectedComponents(InputArray image, Image labels) {
        Exports.cudainvokeConnectedComponents(image, labels, 8, DepthType.CV32S, null);
    }

    /**
     * Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from
     * 1, in the row order of their first pixels.
     *
     * <p>A <code>connectivity</code> of 4 connects pixels that share a side, and 8 also those that share a corner. 16U
     * labels hold 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the
     * label 65535. It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few
     * pixels wide.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>connectivity = 8</code>, <code>labelType = DepthType.CV32S</code>.
     */
    public static void connectedComponents(InputArray image, Image labels, Stream stream) {
        Exports.cudainvokeConnectedComponents(image, labels, 8, DepthType.CV32S, stream);
    }

    /**
     * ConnectedComponents with the name of a method, which changes nothing.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     */
    public static void connectedComponents(InputArray image, Image labels, int connectivity, DepthType labelType,
            ConnectedComponentsAlgorithmsTypes cclType, Stream stream) {
        Exports.cudainvokeConnectedComponentsBy(image, labels, connectivity, labelType, cclType, stream);
    }

    /**
     * ConnectedComponents with the name of a method, which changes nothing.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void connectedComponents(InputArray image, Image labels, int connectivity, DepthType labelType,
            ConnectedComponentsAlgorithmsTypes cclType) {
        Exports.cudainvokeConnectedComponentsBy(image, labels, connectivity, labelType, cclType, null);
    }

    /**
     * ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
     *
     * <p>Row k of <code>stats</code> has five 32S for label k: the left, top, width and height of its box, and its
     * area. Row k of <code>centroids</code> has two 64F: its mean x and y. Row 0 is the background. If that has no
     * pixels, its row is -1, 2^31 - 1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the
     * components.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     */
    public static int connectedComponentsWithStats(InputArray image, Image labels, Image stats, Image centroids,
            int connectivity, DepthType labelType) {
        return Exports.cudainvokeConnectedComponentsWithStats(image, labels, stats, centroids, connectivity, labelType);
    }

    /**
     * ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
     *
     * <p>Row k of <code>stats</code> has five 32S for label k: the left, top, width and height of its box, and its
     * area. Row k of <code>centroids</code> has two 64F: its mean x and y. Row 0 is the background. If that has no
     * pixels, its row is -1, 2^31 - 1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the
     * components.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>labelType = DepthType.CV32S</code>.
     */
    public static int connectedComponentsWithStats(InputArray image, Image labels, Image stats, Image centroids,
            int connectivity) {
        return Exports.cudainvokeConnectedComponentsWithStats(image, labels, stats, centroids, connectivity,
                DepthType.CV32S);
    }

    /**
     * ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
     *
     * <p>Row k of <code>stats</code> has five 32S for label k: the left, top, width and height of its box, and its
     * area. Row k of <code>centroids</code> has two 64F: its mean x and y. Row 0 is the background. If that has no
     * pixels, its row is -1, 2^31 - 1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the
     * components.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components
     * by blocks of 2x2 pixels, if <code>connectivity</code> is 8.
     *
     * <p>With <code>connectivity = 8</code>, <code>labelType = DepthType.CV32S</code>.
     */
    public static int connectedComponentsWithStats(InputArray image, Image labels, Image stats, Image centroids) {
        return Exports.cudainvokeConnectedComponentsWithStats(image, labels, stats, centroids, 8, DepthType.CV32S);
    }

    /**
     * ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
     * of <code>stats</code> and of <code>centroids</code>; asking for their size waits for it.
     *
     * <p>With a stream, these two get room for the most components that the image could have: together 12 bytes a
     * pixel, or 24 with a <code>connectivity</code> of 4, or in an image of one row or column. 16U labels then stop at
     * 65535, but every component has its rows.
     *
     * <p>Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     */
    public static void connectedComponentsWithStatsAsync(InputArray image, Image labels, Image stats, Image centroids,
            int connectivity, DepthType labelType, Stream stream) {
        Exports.cudainvokeConnectedComponentsWithStatsAsync(image, labels, stats, centroids, connectivity, labelType,
                stream);
    }

    /**
     * ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
     * of <code>stats</code> and of <code>centroids</code>; asking for their size waits for it.
     *
     * <p>With a stream, these two get room for the most components that the image could have: together 12 bytes a
     * pixel, or 24 with a <code>connectivity</code> of 4, or in an image of one row or column. 16U labels then stop at
     * 65535, but every component has its rows.
     *
     * <p>Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void connectedComponentsWithStatsAsync(InputArray image, Image labels, Image stats, Image centroids,
            int connectivity, DepthType labelType) {
        Exports.cudainvokeConnectedComponentsWithStatsAsync(image, labels, stats, centroids, connectivity, labelType,
                null);
    }

    /**
     * ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
     * of <code>stats</code> and of <code>centroids</code>; asking for their size waits for it.
     *
     * <p>With a stream, these two get room for the most components that the image could have: together 12 bytes a
     * pixel, or 24 with a <code>connectivity</code> of 4, or in an image of one row or column. 16U labels then stop at
     * 65535, but every component has its rows.
     *
     * <p>Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>With <code>labelType = DepthType.CV32S</code>, <code>stream = null</code>.
     */
    public static void connectedComponentsWithStatsAsync(InputArray image, Image labels, Image stats, Image centroids,
            int connectivity) {
        Exports.cudainvokeConnectedComponentsWithStatsAsync(image, labels, stats, centroids, connectivity,
                DepthType.CV32S, null);
    }

    /**
     * ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
     * of <code>stats</code> and of <code>centroids</code>; asking for their size waits for it.
     *
     * <p>With a stream, these two get room for the most components that the image could have: together 12 bytes a
     * pixel, or 24 with a <code>connectivity</code> of 4, or in an image of one row or column. 16U labels then stop at
     * 65535, but every component has its rows.
     *
     * <p>Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>With <code>connectivity = 8</code>, <code>labelType = DepthType.CV32S</code>, <code>stream = null</code>.
     */
    public static void connectedComponentsWithStatsAsync(InputArray image, Image labels, Image stats, Image centroids) {
        Exports.cudainvokeConnectedComponentsWithStatsAsync(image, labels, stats, centroids, 8, DepthType.CV32S, null);
    }

    /**
     * ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
     * of <code>stats</code> and of <code>centroids</code>; asking for their size waits for it.
     *
     * <p>With a stream, these two get room for the most components that the image could have: together 12 bytes a
     * pixel, or 24 with a <code>connectivity</code> of 4, or in an image of one row or column. 16U labels then stop at
     * 65535, but every component has its rows.
     *
     * <p>Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>With <code>connectivity = 8</code>, <code>labelType = DepthType.CV32S</code>.
     */
    public static void connectedComponentsWithStatsAsync(InputArray image, Image labels, Image stats, Image centroids,
            Stream stream) {
        Exports.cudainvokeConnectedComponentsWithStatsAsync(image, labels, stats, centroids, 8, DepthType.CV32S,
                stream);
    }

    /** How many spatial moments there are up to an order: 3, 6 or 10. */
    public static int numMoments(MomentsOrder order) {
        return Exports.cudainvokeNumMoments(order);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     */
    public static void spatialMoments(InputArray src, Image moments, boolean binaryImage, MomentsOrder order,
            DepthType momentsType, Stream stream) {
        Exports.cudainvokeSpatialMoments(src, moments, binaryImage, order, momentsType, stream);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void spatialMoments(InputArray src, Image moments, boolean binaryImage, MomentsOrder order,
            DepthType momentsType) {
        Exports.cudainvokeSpatialMoments(src, moments, binaryImage, order, momentsType, null);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     *
     * <p>With <code>momentsType = DepthType.CV64F</code>, <code>stream = null</code>.
     */
    public static void spatialMoments(InputArray src, Image moments, boolean binaryImage, MomentsOrder order) {
        Exports.cudainvokeSpatialMoments(src, moments, binaryImage, order, DepthType.CV64F, null);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     *
     * <p>With <code>order = MomentsOrder.THIRD_ORDER_MOMENTS</code>, <code>momentsType = DepthType.CV64F</code>,
     * <code>stream = null</code>.
     */
    public static void spatialMoments(InputArray src, Image moments, boolean binaryImage) {
        Exports.cudainvokeSpatialMoments(src, moments, binaryImage, MomentsOrder.THIRD_ORDER_MOMENTS, DepthType.CV64F,
                null);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     *
     * <p>With <code>binaryImage = false</code>, <code>order = MomentsOrder.THIRD_ORDER_MOMENTS</code>,
     * <code>momentsType = DepthType.CV64F</code>, <code>stream = null</code>.
     */
    public static void spatialMoments(InputArray src, Image moments) {
        Exports.cudainvokeSpatialMoments(src, moments, false, MomentsOrder.THIRD_ORDER_MOMENTS, DepthType.CV64F, null);
    }

    /**
     * The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
     *
     * <p>With <code>binaryImage</code>, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded
     * once, at any size and on any device; floats in double precision.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
     *
     * <p>Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
     *
     * <p>With <code>binaryImage = false</code>, <code>order = MomentsOrder.THIRD_ORDER_MOMENTS</code>,
     * <code>momentsType = DepthType.CV64F</code>.
     */
    public static void spatialMoments(InputArray src, Image moments, Stream stream) {
        Exports.cudainvokeSpatialMoments(src, moments, false, MomentsOrder.THIRD_ORDER_MOMENTS, DepthType.CV64F,
                stream);
    }

    /**
     * The spatial, central and normalized moments, from what SpatialMoments wrote. Those above <code>order</code> are
     * 0.
     *
     * <p>Types: Up to 10 elements of <code>momentsType</code>, and at least as many as <code>order</code> has.
     *
     * <p>Unlike OpenCV CUDA: Also takes <code>spatialMoments</code> on the device.
     */
    public static Moments convertSpatialMoments(InputArray spatialMoments, MomentsOrder order, DepthType momentsType) {
        return Exports.cudainvokeConvertSpatialMoments(spatialMoments, order, momentsType);
    }

    /**
     * SpatialMoments and then ConvertSpatialMoments.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
     */
    public static Moments moments(InputArray src, boolean binaryImage, MomentsOrder order, DepthType momentsType) {
        return Exports.cudainvokeMoments(src, binaryImage, order, momentsType);
    }

    /**
     * SpatialMoments and then ConvertSpatialMoments.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
     *
     * <p>With <code>momentsType = DepthType.CV64F</code>.
     */
    public static Moments moments(InputArray src, boolean binaryImage, MomentsOrder order) {
        return Exports.cudainvokeMoments(src, binaryImage, order, DepthType.CV64F);
    }

    /**
     * SpatialMoments and then ConvertSpatialMoments.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
     *
     * <p>With <code>order = MomentsOrder.THIRD_ORDER_MOMENTS</code>, <code>momentsType = DepthType.CV64F</code>.
     */
    public static Moments moments(InputArray src, boolean binaryImage) {
        return Exports.cudainvokeMoments(src, binaryImage, MomentsOrder.THIRD_ORDER_MOMENTS, DepthType.CV64F);
    }

    /**
     * SpatialMoments and then ConvertSpatialMoments.
     *
     * <p>Types: Every depth, one channel, at most 2^34 pixels.
     *
     * <p>Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
     *
     * <p>With <code>binaryImage = false</code>, <code>order = MomentsOrder.THIRD_ORDER_MOMENTS</code>,
     * <code>momentsType = DepthType.CV64F</code>.
     */
    public static Moments moments(InputArray src) {
        return Exports.cudainvokeMoments(src, false, MomentsOrder.THIRD_ORDER_MOMENTS, DepthType.CV64F);
    }

    /**
     * Each pixel's distance to the nearest pixel that is 0.
     *
     * <p>L1 and C are exact with any <code>maskSize</code>, and L2 is exact with 0. With 3 or 5, L2 is the CPU's
     * chamfer distance, which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and
     * 2.1969 for a knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It
     * needs about 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin
     * one.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP
     * round chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
     */
    public static void distanceTransform(InputArray src, Image dst, DistType distanceType, int maskSize,
            DepthType dstType, Stream stream) {
        Exports.cudainvokeDistanceTransform(src, dst, distanceType, maskSize, dstType, stream);
    }

    /**
     * Each pixel's distance to the nearest pixel that is 0.
     *
     * <p>L1 and C are exact with any <code>maskSize</code>, and L2 is exact with 0. With 3 or 5, L2 is the CPU's
     * chamfer distance, which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and
     * 2.1969 for a knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It
     * needs about 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin
     * one.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP
     * round chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void distanceTransform(InputArray src, Image dst, DistType distanceType, int maskSize,
            DepthType dstType) {
        Exports.cudainvokeDistanceTransform(src, dst, distanceType, maskSize, dstType, null);
    }

    /**
     * Each pixel's distance to the nearest pixel that is 0.
     *
     * <p>L1 and C are exact with any <code>maskSize</code>, and L2 is exact with 0. With 3 or 5, L2 is the CPU's
     * chamfer distance, which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and
     * 2.1969 for a knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It
     * needs about 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin
     * one.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP
     * round chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
     *
     * <p>With <code>dstType = DepthType.CV32F</code>, <code>stream = null</code>.
     */
    public static void distanceTransform(InputArray src, Image dst, DistType distanceType, int maskSize) {
        Exports.cudainvokeDistanceTransform(src, dst, distanceType, maskSize, DepthType.CV32F, null);
    }

    /**
     * Each pixel's distance to the nearest pixel that is 0.
     *
     * <p>L1 and C are exact with any <code>maskSize</code>, and L2 is exact with 0. With 3 or 5, L2 is the CPU's
     * chamfer distance, which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and
     * 2.1969 for a knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It
     * needs about 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin
     * one.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP
     * round chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
     *
     * <p>With <code>maskSize = 0</code>, <code>dstType = DepthType.CV32F</code>, <code>stream = null</code>.
     */
    public static void distanceTransform(InputArray src, Image dst, DistType distanceType) {
        Exports.cudainvokeDistanceTransform(src, dst, distanceType, 0, DepthType.CV32F, null);
    }

    /**
     * Each pixel's distance to the nearest pixel that is 0.
     *
     * <p>L1 and C are exact with any <code>maskSize</code>, and L2 is exact with 0. With 3 or 5, L2 is the CPU's
     * chamfer distance, which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and
     * 2.1969 for a knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It
     * needs about 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin
     * one.
     *
     * <p>Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP
     * round chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
     *
     * <p>With <code>maskSize = 0</code>, <code>dstType = DepthType.CV32F</code>.
     */
    public static void distanceTransform(InputArray src, Image dst, DistType distanceType, Stream stream) {
        Exports.cudainvokeDistanceTransform(src, dst, distanceType, 0, DepthType.CV32F, stream);
    }

    /**
     * Compares each pixel with the rounded mean of the block around it, less <code>param1</code>. The image's edge
     * pixels repeat.
     *
     * <p>Binary gives <code>maxValue</code> where the pixel is greater, and else 0; BinaryInv gives the opposite.
     * <code>param1</code> is rounded up for Binary and down for BinaryInv. <code>blockSize</code> is odd, from 3 to
     * 2047. It needs 1 byte of device memory a pixel, or 4 for a Gaussian or a block over 255.
     *
     * <p>Types: 8UC1.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the
     * CPU may round a mean that lies within 0.00002 of a half the other way in its last few columns.
     */
    public static void adaptiveThreshold(InputArray src, Image dst, double maxValue, AdaptiveThresholdType adaptiveType,
            ThresholdType thresholdType, int blockSize, double param1, Stream stream) {
        Exports.cudainvokeAdaptiveThreshold(src, dst, maxValue, adaptiveType, thresholdType, blockSize, param1, stream);
    }

    /**
     * Compares each pixel with the rounded mean of the block around it, less <code>param1</code>. The image's edge
     * pixels repeat.
     *
     * <p>Binary gives <code>maxValue</code> where the pixel is greater, and else 0; BinaryInv gives the opposite.
     * <code>param1</code> is rounded up for Binary and down for BinaryInv. <code>blockSize</code> is odd, from 3 to
     * 2047. It needs 1 byte of device memory a pixel, or 4 for a Gaussian or a block over 255.
     *
     * <p>Types: 8UC1.
     *
     * <p>Unlike OpenCV CUDA: OpenCV CUDA lacks it.
     *
     * <p>Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the
     * CPU may round a mean that lies within 0.00002 of a half the other way in its last few columns.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void adaptiveThreshold(InputArray src, Image dst, double maxValue, AdaptiveThresholdType adaptiveType,
            ThresholdType thresholdType, int blockSize, double param1) {
        Exports.cudainvokeAdaptiveThreshold(src, dst, maxValue, adaptiveType, thresholdType, blockSize, param1, null);
    }

    /**
     * Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
     *
     * <p>The disc is <code>kernelSize</code> wide, at most 255; if that is 0 or less, its radius is 1.5 times
     * <code>sigmaSpatial</code>. A sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute
     * differences. A Constant border is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its
     * neighbours' means.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place.
     */
    public static void bilateralFilter(InputArray src, Image dst, int kernelSize, float sigmaColor, float sigmaSpatial,
            BorderType borderType, Stream stream) {
        Exports.cudainvokeBilateralFilter(src, dst, kernelSize, sigmaColor, sigmaSpatial, borderType, stream);
    }

    /**
     * Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
     *
     * <p>The disc is <code>kernelSize</code> wide, at most 255; if that is 0 or less, its radius is 1.5 times
     * <code>sigmaSpatial</code>. A sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute
     * differences. A Constant border is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its
     * neighbours' means.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void bilateralFilter(InputArray src, Image dst, int kernelSize, float sigmaColor, float sigmaSpatial,
            BorderType borderType) {
        Exports.cudainvokeBilateralFilter(src, dst, kernelSize, sigmaColor, sigmaSpatial, borderType, null);
    }

    /**
     * Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
     *
     * <p>The disc is <code>kernelSize</code> wide, at most 255; if that is 0 or less, its radius is 1.5 times
     * <code>sigmaSpatial</code>. A sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute
     * differences. A Constant border is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its
     * neighbours' means.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void bilateralFilter(InputArray src, Image dst, int kernelSize, float sigmaColor,
            float sigmaSpatial) {
        Exports.cudainvokeBilateralFilter(src, dst, kernelSize, sigmaColor, sigmaSpatial, BorderType.DEFAULT, null);
    }

    /**
     * Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
     *
     * <p>The disc is <code>kernelSize</code> wide, at most 255; if that is 0 or less, its radius is 1.5 times
     * <code>sigmaSpatial</code>. A sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute
     * differences. A Constant border is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its
     * neighbours' means.
     *
     * <p>Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>.
     */
    public static void bilateralFilter(InputArray src, Image dst, int kernelSize, float sigmaColor, float sigmaSpatial,
            Stream stream) {
        Exports.cudainvokeBilateralFilter(src, dst, kernelSize, sigmaColor, sigmaSpatial, BorderType.DEFAULT, stream);
    }

    /**
     * Gives each pixel the colour at which its mean shift ends.
     *
     * <p>A step moves to the mean place and colour of the pixels within <code>sp</code>, at most 127, on both axes and
     * within <code>sr</code> in colour. <code>criteria</code> allows 1 to 100 steps, or 5 if it has no count; its
     * epsilon is 1 if it has none.
     *
     * <p>Types: 8U, 1 to 4 channels. A fourth is copied.
     *
     * <p>Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
     */
    public static void meanShiftFiltering(InputArray src, Image dst, int sp, int sr, TermCriteria criteria,
            Stream stream) {
        Exports.cudainvokeMeanShiftFiltering(src, dst, sp, sr, criteria, stream);
    }

    /**
     * Gives each pixel the colour at which its mean shift ends.
     *
     * <p>A step moves to the mean place and colour of the pixels within <code>sp</code>, at most 127, on both axes and
     * within <code>sr</code> in colour. <code>criteria</code> allows 1 to 100 steps, or 5 if it has no count; its
     * epsilon is 1 if it has none.
     *
     * <p>Types: 8U, 1 to 4 channels. A fourth is copied.
     *
     * <p>Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void meanShiftFiltering(InputArray src, Image dst, int sp, int sr, TermCriteria criteria) {
        Exports.cudainvokeMeanShiftFiltering(src, dst, sp, sr, criteria, null);
    }

    /**
     * As MeanShiftFiltering into <code>dstr</code>, and writes the place at which each pixel ends to
     * <code>dstsp</code>, as 16SC2.
     *
     * <p>Types: 8U, 1 to 4 channels, with sides of at most 32768.
     */
    public static void meanShiftProc(InputArray src, Image dstr, Image dstsp, int sp, int sr, TermCriteria criteria,
            Stream stream) {
        Exports.cudainvokeMeanShiftProc(src, dstr, dstsp, sp, sr, criteria, stream);
    }

    /**
     * As MeanShiftFiltering into <code>dstr</code>, and writes the place at which each pixel ends to
     * <code>dstsp</code>, as 16SC2.
     *
     * <p>Types: 8U, 1 to 4 channels, with sides of at most 32768.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void meanShiftProc(InputArray src, Image dstr, Image dstsp, int sp, int sr, TermCriteria criteria) {
        Exports.cudainvokeMeanShiftProc(src, dstr, dstsp, sp, sr, criteria, null);
    }

    /**
     * Paints each region that mean shift finds with the mean of its colours.
     *
     * <p>Neighbours join if the squared distances between their ends are below <code>sp</code> in place and
     * <code>sr</code> in colour. Regions of fewer than <code>minSize</code> pixels then join their nearest neighbours.
     * The joining runs on the host, so this call cannot be recorded in a pipeline.
     *
     * <p>Types: 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.
     *
     * <p>Unlike OpenCV CUDA: Links that are equally near are taken in row order, where it leaves their order open.
     */
    public static void meanShiftSegmentation(InputArray src, Image dst, int sp, int sr, int minSize,
            TermCriteria criteria, Stream stream) {
        Exports.cudainvokeMeanShiftSegmentation(src, dst, sp, sr, minSize, criteria, stream);
    }

    /**
     * The matrix <code>dst = alpha * src1 * src2 + beta * src3</code>, with each source transposed as <code>tABC</code>
     * says.
     *
     * <p><code>src3</code> may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate.
     * cuBLAS does the work where it is installed, in full precision, except for a small result with a long inner side.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
     *
     * <p>Unlike OpenCV CUDA: Takes a null <code>src3</code>, and transposes 64FC2.
     *
     * <p>Unlike CPU OpenCV: 32F is summed in 32F.
     */
    public static void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, Image dst,
            GemmType tABC, Stream stream) {
        Exports.cudainvokeGemm(src1, src2, alpha, src3, beta, dst, tABC, stream);
    }

    /**
     * The matrix <code>dst = alpha * src1 * src2 + beta * src3</code>, with each source transposed as <code>tABC</code>
     * says.
     *
     * <p><code>src3</code> may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate.
     * cuBLAS does the work where it is installed, in full precision, except for a small result with a long inner side.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
     *
     * <p>Unlike OpenCV CUDA: Takes a null <code>src3</code>, and transposes 64FC2.
     *
     * <p>Unlike CPU OpenCV: 32F is summed in 32F.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, Image dst,
            GemmType tABC) {
        Exports.cudainvokeGemm(src1, src2, alpha, src3, beta, dst, tABC, null);
    }

    /**
     * The matrix <code>dst = alpha * src1 * src2 + beta * src3</code>, with each source transposed as <code>tABC</code>
     * says.
     *
     * <p><code>src3</code> may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate.
     * cuBLAS does the work where it is installed, in full precision, except for a small result with a long inner side.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
     *
     * <p>Unlike OpenCV CUDA: Takes a null <code>src3</code>, and transposes 64FC2.
     *
     * <p>Unlike CPU OpenCV: 32F is summed in 32F.
     *
     * <p>With <code>tABC = GemmType.DEFAULT</code>, <code>stream = null</code>.
     */
    public static void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, Image dst) {
        Exports.cudainvokeGemm(src1, src2, alpha, src3, beta, dst, GemmType.DEFAULT, null);
    }

    /**
     * The matrix <code>dst = alpha * src1 * src2 + beta * src3</code>, with each source transposed as <code>tABC</code>
     * says.
     *
     * <p><code>src3</code> may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate.
     * cuBLAS does the work where it is installed, in full precision, except for a small result with a long inner side.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
     *
     * <p>Unlike OpenCV CUDA: Takes a null <code>src3</code>, and transposes 64FC2.
     *
     * <p>Unlike CPU OpenCV: 32F is summed in 32F.
     *
     * <p>With <code>tABC = GemmType.DEFAULT</code>.
     */
    public static void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, Image dst,
            Stream stream) {
        Exports.cudainvokeGemm(src1, src2, alpha, src3, beta, dst, GemmType.DEFAULT, stream);
    }

    /**
     * The discrete Fourier transform of w by h points, which <code>dftSize</code> gives; 0 by 0 stands for the size of
     * <code>src</code>.
     *
     * <p>A complex <code>src</code> gives a complex <code>dst</code>. A real <code>src</code> is transformed forward,
     * and gives columns 0 to w/2 of its spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput.
     * RealOutput, or a <code>dst</code> that already holds one channel, transforms such a half spectrum back to real
     * data; with Inverse the whole spectrum will do too. With RealOutput and a real <code>src</code>, the spectrum on
     * either side is packed into one channel, as CCS.
     *
     * <p>Any length takes n log n time. cuFFT does the work where it is installed.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
     *
     * <p>Unlike OpenCV CUDA: An empty <code>dst</code> does not ask for real output. With Rows, Scale divides by w
     * alone. <code>dftSize</code> is checked against <code>src</code>. Takes 64F, a length of 1, ComplexOutput and CCS.
     *
     * <p>Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
     */
    public static void dft(InputArray src, Image dst, Size dftSize, DxtType flags, Stream stream) {
        Exports.cudainvokeDft(src, dst, dftSize, flags, stream);
    }

    /**
     * The discrete Fourier transform of w by h points, which <code>dftSize</code> gives; 0 by 0 stands for the size of
     * <code>src</code>.
     *
     * <p>A complex <code>src</code> gives a complex <code>dst</code>. A real <code>src</code> is transformed forward,
     * and gives columns 0 to w/2 of its spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput.
     * RealOutput, or a <code>dst</code> that already holds one channel, transforms such a half spectrum back to real
     * data; with Inverse the whole spectrum will do too. With RealOutput and a real <code>src</code>, the spectrum on
     * either side is packed into one channel, as CCS.
     *
     * <p>Any length takes n log n time. cuFFT does the work where it is installed.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
     *
     * <p>Unlike OpenCV CUDA: An empty <code>dst</code> does not ask for real output. With Rows, Scale divides by w
     * alone. <code>dftSize</code> is checked against <code>src</code>. Takes 64F, a length of 1, ComplexOutput and CCS.
     *
     * <p>Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void dft(InputArray src, Image dst, Size dftSize, DxtType flags) {
        Exports.cudainvokeDft(src, dst, dftSize, flags, null);
    }

    /**
     * The discrete Fourier transform of w by h points, which <code>dftSize</code> gives; 0 by 0 stands for the size of
     * <code>src</code>.
     *
     * <p>A complex <code>src</code> gives a complex <code>dst</code>. A real <code>src</code> is transformed forward,
     * and gives columns 0 to w/2 of its spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput.
     * RealOutput, or a <code>dst</code> that already holds one channel, transforms such a half spectrum back to real
     * data; with Inverse the whole spectrum will do too. With RealOutput and a real <code>src</code>, the spectrum on
     * either side is packed into one channel, as CCS.
     *
     * <p>Any length takes n log n time. cuFFT does the work where it is installed.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
     *
     * <p>Unlike OpenCV CUDA: An empty <code>dst</code> does not ask for real output. With Rows, Scale divides by w
     * alone. <code>dftSize</code> is checked against <code>src</code>. Takes 64F, a length of 1, ComplexOutput and CCS.
     *
     * <p>Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
     *
     * <p>With <code>flags = DxtType.FORWARD</code>, <code>stream = null</code>.
     */
    public static void dft(InputArray src, Image dst, Size dftSize) {
        Exports.cudainvokeDft(src, dst, dftSize, DxtType.FORWARD, null);
    }

    /**
     * The discrete Fourier transform of w by h points, which <code>dftSize</code> gives; 0 by 0 stands for the size of
     * <code>src</code>.
     *
     * <p>A complex <code>src</code> gives a complex <code>dst</code>. A real <code>src</code> is transformed forward,
     * and gives columns 0 to w/2 of its spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput.
     * RealOutput, or a <code>dst</code> that already holds one channel, transforms such a half spectrum back to real
     * data; with Inverse the whole spectrum will do too. With RealOutput and a real <code>src</code>, the spectrum on
     * either side is packed into one channel, as CCS.
     *
     * <p>Any length takes n log n time. cuFFT does the work where it is installed.
     *
     * <p>Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
     *
     * <p>Unlike OpenCV CUDA: An empty <code>dst</code> does not ask for real output. With Rows, Scale divides by w
     * alone. <code>dftSize</code> is checked against <code>src</code>. Takes 64F, a length of 1, ComplexOutput and CCS.
     *
     * <p>Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
     *
     * <p>With <code>flags = DxtType.FORWARD</code>.
     */
    public static void dft(InputArray src, Image dst, Size dftSize, Stream stream) {
        Exports.cudainvokeDft(src, dst, dftSize, DxtType.FORWARD, stream);
    }

    /**
     * <code>dst = src1 * src2</code> for each complex number of two spectra, or <code>src1</code> times the conjugate
     * of <code>src2</code>.
     *
     * <p>Of <code>flags</code> only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     */
    public static void mulSpectrums(InputArray src1, InputArray src2, Image dst, int flags, boolean conjB,
            Stream stream) {
        Exports.cudainvokeMulSpectrums(src1, src2, dst, flags, conjB, stream);
    }

    /**
     * <code>dst = src1 * src2</code> for each complex number of two spectra, or <code>src1</code> times the conjugate
     * of <code>src2</code>.
     *
     * <p>Of <code>flags</code> only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void mulSpectrums(InputArray src1, InputArray src2, Image dst, int flags, boolean conjB) {
        Exports.cudainvokeMulSpectrums(src1, src2, dst, flags, conjB, null);
    }

    /**
     * <code>dst = src1 * src2</code> for each complex number of two spectra, or <code>src1</code> times the conjugate
     * of <code>src2</code>.
     *
     * <p>Of <code>flags</code> only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>conjB = false</code>, <code>stream = null</code>.
     */
    public static void mulSpectrums(InputArray src1, InputArray src2, Image dst, int flags) {
        Exports.cudainvokeMulSpectrums(src1, src2, dst, flags, false, null);
    }

    /**
     * <code>dst = src1 * src2</code> for each complex number of two spectra, or <code>src1</code> times the conjugate
     * of <code>src2</code>.
     *
     * <p>Of <code>flags</code> only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>conjB = false</code>.
     */
    public static void mulSpectrums(InputArray src1, InputArray src2, Image dst, int flags, Stream stream) {
        Exports.cudainvokeMulSpectrums(src1, src2, dst, flags, false, stream);
    }

    /**
     * The same as MulSpectrums, times <code>scale</code>.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     */
    public static void mulAndScaleSpectrums(InputArray src1, InputArray src2, Image dst, int flags, float scale,
            boolean conjB, Stream stream) {
        Exports.cudainvokeMulAndScaleSpectrums(src1, src2, dst, flags, scale, conjB, stream);
    }

    /**
     * The same as MulSpectrums, times <code>scale</code>.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void mulAndScaleSpectrums(InputArray src1, InputArray src2, Image dst, int flags, float scale,
            boolean conjB) {
        Exports.cudainvokeMulAndScaleSpectrums(src1, src2, dst, flags, scale, conjB, null);
    }

    /**
     * The same as MulSpectrums, times <code>scale</code>.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>conjB = false</code>, <code>stream = null</code>.
     */
    public static void mulAndScaleSpectrums(InputArray src1, InputArray src2, Image dst, int flags, float scale) {
        Exports.cudainvokeMulAndScaleSpectrums(src1, src2, dst, flags, scale, false, null);
    }

    /**
     * The same as MulSpectrums, times <code>scale</code>.
     *
     * <p>Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
     *
     * <p>Unlike OpenCV CUDA: Takes 64F and CCS.
     *
     * <p>With <code>conjB = false</code>.
     */
    public static void mulAndScaleSpectrums(InputArray src1, InputArray src2, Image dst, int flags, float scale,
            Stream stream) {
        Exports.cudainvokeMulAndScaleSpectrums(src1, src2, dst, flags, scale, false, stream);
    }

    /**
     * Turns disparities into points in space: <code>q</code> times (x, y, disparity, 1), divided by its last element.
     *
     * <p><code>xyzw</code> is 32F with <code>dstCn</code> channels, 3 or 4; a fourth is 1. Disparities are taken as
     * they are, so divide those of semi-global matching by 16 first. A pipeline reads <code>q</code> again at each run,
     * and needs it to be a Mat.
     *
     * <p>Types: <code>disp</code> has any depth and 1 channel. <code>q</code> is 4x4, and 32FC1 or 64FC1.
     *
     * <p>Unlike OpenCV CUDA: Takes more depths, and a <code>q</code> of 64F.
     *
     * <p>Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
     */
    public static void reprojectImageTo3D(InputArray disp, Image xyzw, InputArray q, int dstCn, Stream stream) {
        Exports.cudainvokeReprojectImageTo3d(disp, xyzw, q, dstCn, stream);
    }

    /**
     * Turns disparities into points in space: <code>q</code> times (x, y, disparity, 1), divided by its last element.
     *
     * <p><code>xyzw</code> is 32F with <code>dstCn</code> channels, 3 or 4; a fourth is 1. Disparities are taken as
     * they are, so divide those of semi-global matching by 16 first. A pipeline reads <code>q</code> again at each run,
     * and needs it to be a Mat.
     *
     * <p>Types: <code>disp</code> has any depth and 1 channel. <code>q</code> is 4x4, and 32FC1 or 64FC1.
     *
     * <p>Unlike OpenCV CUDA: Takes more depths, and a <code>q</code> of 64F.
     *
     * <p>Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
     *
     * <p>With <code>stream = null</code>.
     */
    public static void reprojectImageTo3D(InputArray disp, Image xyzw, InputArray q, int dstCn) {
        Exports.cudainvokeReprojectImageTo3d(disp, xyzw, q, dstCn, null);
    }

    /**
     * Turns disparities into points in space: <code>q</code> times (x, y, disparity, 1), divided by its last element.
     *
     * <p><code>xyzw</code> is 32F with <code>dstCn</code> channels, 3 or 4; a fourth is 1. Disparities are taken as
     * they are, so divide those of semi-global matching by 16 first. A pipeline reads <code>q</code> again at each run,
     * and needs it to be a Mat.
     *
     * <p>Types: <code>disp</code> has any depth and 1 channel. <code>q</code> is 4x4, and 32FC1 or 64FC1.
     *
     * <p>Unlike OpenCV CUDA: Takes more depths, and a <code>q</code> of 64F.
     *
     * <p>Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
     *
     * <p>With <code>dstCn = 4</code>, <code>stream = null</code>.
     */
    public static void reprojectImageTo3D(InputArray disp, Image xyzw, InputArray q) {
        Exports.cudainvokeReprojectImageTo3d(disp, xyzw, q, 4, null);
    }

    /**
     * Turns disparities into points in space: <code>q</code> times (x, y, disparity, 1), divided by its last element.
     *
     * <p><code>xyzw</code> is 32F with <code>dstCn</code> channels, 3 or 4; a fourth is 1. Disparities are taken as
     * they are, so divide those of semi-global matching by 16 first. A pipeline reads <code>q</code> again at each run,
     * and needs it to be a Mat.
     *
     * <p>Types: <code>disp</code> has any depth and 1 channel. <code>q</code> is 4x4, and 32FC1 or 64FC1.
     *
     * <p>Unlike OpenCV CUDA: Takes more depths, and a <code>q</code> of 64F.
     *
     * <p>Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
     *
     * <p>With <code>dstCn = 4</code>.
     */
    public static void reprojectImageTo3D(InputArray disp, Image xyzw, InputArray q, Stream stream) {
        Exports.cudainvokeReprojectImageTo3d(disp, xyzw, q, 4, stream);
    }
}
