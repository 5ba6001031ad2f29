// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv.internal;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.gpucv.*;

/** The C interface. A checked method has its export's name in camel case. */
public final class Exports {
    static {
        Library.load(Exports.class, "0.1.0");
    }

    private Exports() {
    }

    private static native int cudainvoke_add(long a, long b, long c, long mask, int depthType, long stream);

    public static void cudainvokeAdd(Handle a, Handle b, Handle c, Handle mask, DepthType depthType, Handle stream) {
        Library.call(loans -> cudainvoke_add(loans.read(a), loans.read(b), loans.write(c, "c"), loans.read(mask),
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_absdiff(long a, long b, long c, long stream);

    public static void cudainvokeAbsdiff(Handle a, Handle b, Handle c, Handle stream) {
        Library.call(loans -> cudainvoke_absdiff(loans.read(a), loans.read(b), loans.write(c, "c"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_subtract(long a, long b, long c, long mask, int depthType, long stream);

    public static void cudainvokeSubtract(Handle a, Handle b, Handle c, Handle mask, DepthType depthType,
            Handle stream) {
        Library.call(loans -> cudainvoke_subtract(loans.read(a), loans.read(b), loans.write(c, "c"), loans.read(mask),
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_add_weighted(long src1, double alpha, long src2, double beta, double gamma,
            long dst, int depthType, long stream);

    public static void cudainvokeAddWeighted(Handle src1, double alpha, Handle src2, double beta, double gamma,
            Handle dst, DepthType depthType, Handle stream) {
        Library.call(loans -> cudainvoke_add_weighted(loans.read(src1), alpha, loans.read(src2), beta, gamma,
                loans.write(dst, "dst"), Objects.requireNonNull(depthType, "depthType").value(),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_scale_add(long src1, double alpha, long src2, long dst, long stream);

    public static void cudainvokeScaleAdd(Handle src1, double alpha, Handle src2, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_scale_add(loans.read(src1), alpha, loans.read(src2), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_multiply(long a, long b, long c, double scale, int depthType, long stream);

    public static void cudainvokeMultiply(Handle a, Handle b, Handle c, double scale, DepthType depthType,
            Handle stream) {
        Library.call(loans -> cudainvoke_multiply(loans.read(a), loans.read(b), loans.write(c, "c"), scale,
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_divide(long a, long b, long c, double scale, int depthType, long stream);

    public static void cudainvokeDivide(Handle a, Handle b, Handle c, double scale, DepthType depthType,
            Handle stream) {
        Library.call(loans -> cudainvoke_divide(loans.read(a), loans.read(b), loans.write(c, "c"), scale,
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_abs(long src, long dst, long stream);

    public static void cudainvokeAbs(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_abs(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_sqr(long src, long dst, long stream);

    public static void cudainvokeSqr(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_sqr(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_sqrt(long src, long dst, long stream);

    public static void cudainvokeSqrt(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_sqrt(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_exp(long src, long dst, long stream);

    public static void cudainvokeExp(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_exp(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_log(long src, long dst, long stream);

    public static void cudainvokeLog(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_log(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_pow(long src, double power, long dst, long stream);

    public static void cudainvokePow(Handle src, double power, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_pow(loans.read(src), power, loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_bitwise_and(long src1, long src2, long dst, long mask, long stream);

    public static void cudainvokeBitwiseAnd(Handle src1, Handle src2, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_bitwise_and(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_bitwise_or(long src1, long src2, long dst, long mask, long stream);

    public static void cudainvokeBitwiseOr(Handle src1, Handle src2, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_bitwise_or(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_bitwise_xor(long src1, long src2, long dst, long mask, long stream);

    public static void cudainvokeBitwiseXor(Handle src1, Handle src2, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_bitwise_xor(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_bitwise_not(long src, long dst, long mask, long stream);

    public static void cudainvokeBitwiseNot(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_bitwise_not(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_l_shift(long a, byte[] scalar, long c, long stream);

    public static void cudainvokeLShift(Handle a, Scalar scalar, Handle c, Handle stream) {
        Library.call(loans -> cudainvoke_l_shift(loans.read(a),
                Marshal.struct(scalar, "scalar", 32, Structs::putScalar), loans.write(c, "c"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_r_shift(long a, byte[] scalar, long c, long stream);

    public static void cudainvokeRShift(Handle a, Scalar scalar, Handle c, Handle stream) {
        Library.call(loans -> cudainvoke_r_shift(loans.read(a),
                Marshal.struct(scalar, "scalar", 32, Structs::putScalar), loans.write(c, "c"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_compare(long a, long b, long c, int cmpop, long stream);

    public static void cudainvokeCompare(Handle a, Handle b, Handle c, CmpType cmpop, Handle stream) {
        Library.call(loans -> cudainvoke_compare(loans.read(a), loans.read(b), loans.write(c, "c"),
                Objects.requireNonNull(cmpop, "cmpop").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_min(long src1, long src2, long dst, long stream);

    public static void cudainvokeMin(Handle src1, Handle src2, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_min(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_max(long src1, long src2, long dst, long stream);

    public static void cudainvokeMax(Handle src1, Handle src2, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_max(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_in_range(long src, byte[] lowerb, byte[] upperb, long dst, long stream);

    public static void cudainvokeInRange(Handle src, Scalar lowerb, Scalar upperb, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_in_range(loans.read(src),
                Marshal.struct(lowerb, "lowerb", 32, Structs::putScalar),
                Marshal.struct(upperb, "upperb", 32, Structs::putScalar), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_magnitude(long x, long y, long magnitude, long stream);

    public static void cudainvokeMagnitude(Handle x, Handle y, Handle magnitude, Handle stream) {
        Library.call(loans -> cudainvoke_magnitude(loans.read(x), loans.read(y), loans.write(magnitude, "magnitude"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_magnitude_interleaved(long xy, long magnitude, long stream);

    public static void cudainvokeMagnitudeInterleaved(Handle xy, Handle magnitude, Handle stream) {
        Library.call(loans -> cudainvoke_magnitude_interleaved(loans.read(xy), loans.write(magnitude, "magnitude"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_magnitude_sqr(long x, long y, long magnitude, long stream);

    public static void cudainvokeMagnitudeSqr(Handle x, Handle y, Handle magnitude, Handle stream) {
        Library.call(loans -> cudainvoke_magnitude_sqr(loans.read(x), loans.read(y),
                loans.write(magnitude, "magnitude"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_magnitude_sqr_interleaved(long xy, long magnitude, long stream);

    public static void cudainvokeMagnitudeSqrInterleaved(Handle xy, Handle magnitude, Handle stream) {
        Library.call(loans -> cudainvoke_magnitude_sqr_interleaved(loans.read(xy), loans.write(magnitude, "magnitude"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_phase(long x, long y, long angle, int angleInDegrees, long stream);

    public static void cudainvokePhase(Handle x, Handle y, Handle angle, boolean angleInDegrees, Handle stream) {
        Library.call(loans -> cudainvoke_phase(loans.read(x), loans.read(y), loans.write(angle, "angle"),
                angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_phase_interleaved(long xy, long angle, int angleInDegrees, long stream);

    public static void cudainvokePhaseInterleaved(Handle xy, Handle angle, boolean angleInDegrees, Handle stream) {
        Library.call(loans -> cudainvoke_phase_interleaved(loans.read(xy), loans.write(angle, "angle"),
                angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_cart_to_polar(long x, long y, long magnitude, long angle, int angleInDegrees,
            long stream);

    public static void cudainvokeCartToPolar(Handle x, Handle y, Handle magnitude, Handle angle, boolean angleInDegrees,
            Handle stream) {
        Library.call(loans -> cudainvoke_cart_to_polar(loans.read(x), loans.read(y),
                loans.write(magnitude, "magnitude"), loans.write(angle, "angle"), angleInDegrees ? 1 : 0,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_cart_to_polar_from_interleaved(long xy, long magnitude, long angle,
            int angleInDegrees, long stream);

    public static void cudainvokeCartToPolarFromInterleaved(Handle xy, Handle magnitude, Handle angle,
            boolean angleInDegrees, Handle stream) {
        Library.call(loans -> cudainvoke_cart_to_polar_from_interleaved(loans.read(xy),
                loans.write(magnitude, "magnitude"), loans.write(angle, "angle"), angleInDegrees ? 1 : 0,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_cart_to_polar_interleaved(long xy, long magnitudeAngle, int angleInDegrees,
            long stream);

    public static void cudainvokeCartToPolarInterleaved(Handle xy, Handle magnitudeAngle, boolean angleInDegrees,
            Handle stream) {
        Library.call(loans -> cudainvoke_cart_to_polar_interleaved(loans.read(xy),
                loans.write(magnitudeAngle, "magnitudeAngle"), angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_polar_to_cart(long magnitude, long angle, long x, long y, int angleInDegrees,
            long stream);

    public static void cudainvokePolarToCart(Handle magnitude, Handle angle, Handle x, Handle y, boolean angleInDegrees,
            Handle stream) {
        Library.call(loans -> cudainvoke_polar_to_cart(loans.read(magnitude), loans.read(angle), loans.write(x, "x"),
                loans.write(y, "y"), angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_polar_to_cart_to_interleaved(long magnitude, long angle, long xy,
            int angleInDegrees, long stream);

    public static void cudainvokePolarToCartToInterleaved(Handle magnitude, Handle angle, Handle xy,
            boolean angleInDegrees, Handle stream) {
        Library.call(loans -> cudainvoke_polar_to_cart_to_interleaved(loans.read(magnitude), loans.read(angle),
                loans.write(xy, "xy"), angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_polar_to_cart_interleaved(long magnitudeAngle, long xy, int angleInDegrees,
            long stream);

    public static void cudainvokePolarToCartInterleaved(Handle magnitudeAngle, Handle xy, boolean angleInDegrees,
            Handle stream) {
        Library.call(loans -> cudainvoke_polar_to_cart_interleaved(loans.read(magnitudeAngle), loans.write(xy, "xy"),
                angleInDegrees ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_threshold(long src, long dst, double threshold, double maxValue,
            int thresholdType, long stream, double[] result);

    public static double cudainvokeThreshold(Handle src, Handle dst, double threshold, double maxValue,
            ThresholdType thresholdType, Handle stream) {
        double[] result = new double[1];
        Library.call(loans -> cudainvoke_threshold(loans.read(src), loans.write(dst, "dst"), threshold, maxValue,
                Objects.requireNonNull(thresholdType, "thresholdType").value(), Marshal.handle(stream), result));
        return result[0];
    }

    private static native int gpucv_gpu_mat_new(int rows, int cols, int depth, int channels, int continuous,
            long[] result);

    public static Owned gpucvGpuMatNew(int rows, int cols, DepthType depth, int channels, boolean continuous) {
        long[] result = new long[1];
        Library.call(() -> gpucv_gpu_mat_new(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels,
                continuous ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_gpu_mat_wrap(int rows, int cols, int depth, int channels, long data, long step,
            long offset, long[] result);

    public static Owned gpucvGpuMatWrap(int rows, int cols, DepthType depth, int channels, long data, long step,
            long offset) {
        long[] result = new long[1];
        Library.call(() -> gpucv_gpu_mat_wrap(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels,
                data, step, offset, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_mat_new(int rows, int cols, int depth, int channels, int pinned, long[] result);

    public static Owned gpucvMatNew(int rows, int cols, DepthType depth, int channels, boolean pinned) {
        long[] result = new long[1];
        Library.call(() -> gpucv_mat_new(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels,
                pinned ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_mat_wrap(int rows, int cols, int depth, int channels, long data, long step,
            long[] result);

    public static Owned gpucvMatWrap(int rows, int cols, DepthType depth, int channels, long data, long step) {
        long[] result = new long[1];
        Library.call(() -> gpucv_mat_wrap(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels, data,
                step, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_mat_wrap_pinned(int rows, int cols, int depth, int channels, long data, long step,
            long[] result);

    public static Owned gpucvMatWrapPinned(int rows, int cols, DepthType depth, int channels, long data, long step) {
        long[] result = new long[1];
        Library.call(() -> gpucv_mat_wrap_pinned(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels,
                data, step, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_scalar_array_new(byte[] value, long[] result);

    public static Owned gpucvScalarArrayNew(Scalar value) {
        long[] result = new long[1];
        Library.call(() -> gpucv_scalar_array_new(Marshal.struct(value, "value", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_number_array_new(double value, long[] result);

    public static Owned gpucvNumberArrayNew(double value) {
        long[] result = new long[1];
        Library.call(() -> gpucv_number_array_new(value, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_array_release(long handle);

    public static void gpucvArrayRelease(long handle) {
        Library.call(() -> gpucv_array_release(handle));
    }

    private static native int gpucv_array_create(long array, int rows, int cols, int depth, int channels,
            int continuous);

    public static void gpucvArrayCreate(Handle array, int rows, int cols, DepthType depth, int channels,
            boolean continuous) {
        Library.call(loans -> gpucv_array_create(loans.write(array, "array"), rows, cols,
                Objects.requireNonNull(depth, "depth").value(), channels, continuous ? 1 : 0));
    }

    private static native int gpucv_array_info(long array, byte[] result);

    public static ArrayInfo gpucvArrayInfo(Handle array) {
        byte[] result = new byte[40];
        Library.call(loans -> gpucv_array_info(loans.read(array), result));
        return Structs.getArrayInfo(Marshal.wrap(result), 0);
    }

    private static native int gpucv_array_extent(long array, long[] result);

    public static long gpucvArrayExtent(Handle array) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_array_extent(loans.read(array), result));
        return result[0];
    }

    private static native int gpucv_array_data(long array, long[] result);

    public static long gpucvArrayData(Handle array) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_array_data(loans.read(array), result));
        return result[0];
    }

    private static native int gpucv_array_address(long array, long[] result);

    public static long gpucvArrayAddress(Handle array) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_array_address(loans.read(array), result));
        return result[0];
    }

    private static native int gpucv_array_view(long array, int rows, int cols, int depth, int channels, long step,
            long offset, long[] result);

    public static Owned gpucvArrayView(Handle array, int rows, int cols, DepthType depth, int channels, long step,
            long offset) {
        long[] result = new long[1];
        Library.call(() -> gpucv_array_view(Marshal.handle(array), rows, cols,
                Objects.requireNonNull(depth, "depth").value(), channels, step, offset, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_array_region(long array, byte[] rect, long[] result);

    public static Owned gpucvArrayRegion(Handle array, Rect rect) {
        long[] result = new long[1];
        Library.call(() -> gpucv_array_region(Marshal.handle(array), Marshal.struct(rect, "rect", 16, Structs::putRect),
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_array_reshape(long array, int channels, int rows, long[] result);

    public static Owned gpucvArrayReshape(Handle array, int channels, int rows) {
        long[] result = new long[1];
        Library.call(() -> gpucv_array_reshape(Marshal.handle(array), channels, rows, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_array_clone(long array, long stream, long[] result);

    public static Owned gpucvArrayClone(Handle array, Handle stream) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_array_clone(loans.read(array), Marshal.handle(stream), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_array_copy_to(long src, long dst, long mask, long stream);

    public static void gpucvArrayCopyTo(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> gpucv_array_copy_to(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int gpucv_array_set_to(long array, byte[] value, long mask, long stream);

    public static void gpucvArraySetTo(Handle array, Scalar value, Handle mask, Handle stream) {
        Library.call(loans -> gpucv_array_set_to(loans.write(array, "array"),
                Marshal.struct(value, "value", 32, Structs::putScalar), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_array_convert_to(long src, long dst, int depth, double scale, double shift,
            long stream);

    public static void gpucvArrayConvertTo(Handle src, Handle dst, DepthType depth, double scale, double shift,
            Handle stream) {
        Library.call(loans -> gpucv_array_convert_to(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(depth, "depth").value(), scale, shift, Marshal.handle(stream)));
    }

    private static native int cudainvoke_convert_fp16(long src, long dst, long stream);

    public static void cudainvokeConvertFp16(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_convert_fp16(loans.read(src), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int gpucv_array_read(long array, ByteBuffer bytes, long bytesLength);

    public static void gpucvArrayRead(Handle array, ByteBuffer bytes) {
        Library.call(loans -> gpucv_array_read(loans.read(array), Marshal.writable(bytes), Marshal.length(bytes)));
    }

    private static native int gpucv_array_write(long array, ByteBuffer bytes, long bytesLength);

    public static void gpucvArrayWrite(Handle array, ByteBuffer bytes) {
        Library.call(loans -> gpucv_array_write(loans.write(array, "array"), Marshal.readable(bytes),
                Marshal.length(bytes)));
    }

    private static native int gpucv_cuda_background_subtractor_apply(long subtractor, long image, long fgmask,
            double learningRate, long stream);

    public static void gpucvCudaBackgroundSubtractorApply(Handle subtractor, Handle image, Handle fgmask,
            double learningRate, Handle stream) {
        Library.call(loans -> gpucv_cuda_background_subtractor_apply(Marshal.handle(subtractor), loans.read(image),
                loans.write(fgmask, "fgmask"), learningRate, Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_background_subtractor_apply_with_mask(long subtractor, long image,
            long knownForegroundMask, long fgmask, double learningRate, long stream);

    public static void gpucvCudaBackgroundSubtractorApplyWithMask(Handle subtractor, Handle image,
            Handle knownForegroundMask, Handle fgmask, double learningRate, Handle stream) {
        Library.call(loans -> gpucv_cuda_background_subtractor_apply_with_mask(Marshal.handle(subtractor),
                loans.read(image), loans.read(knownForegroundMask), loans.write(fgmask, "fgmask"), learningRate,
                Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_background_subtractor_get_background_image(long subtractor,
            long backgroundImage, long stream);

    public static void gpucvCudaBackgroundSubtractorGetBackgroundImage(Handle subtractor, Handle backgroundImage,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_background_subtractor_get_background_image(Marshal.handle(subtractor),
                loans.write(backgroundImage, "backgroundImage"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_new(int history, double varThreshold,
            int detectShadows, long[] result);

    public static Owned gpucvCudaBackgroundSubtractorMog2New(int history, double varThreshold, boolean detectShadows) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_new(history, varThreshold, detectShadows ? 1 : 0,
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_history(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorMog2GetHistory(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_history(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_history(long algorithm, int history);

    public static void gpucvCudaBackgroundSubtractorMog2SetHistory(Handle algorithm, int history) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_history(Marshal.handle(algorithm), history));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_var_threshold(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetVarThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_var_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_var_threshold(long algorithm,
            double varThreshold);

    public static void gpucvCudaBackgroundSubtractorMog2SetVarThreshold(Handle algorithm, double varThreshold) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_var_threshold(Marshal.handle(algorithm),
                varThreshold));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_detect_shadows(long algorithm, int[] result);

    public static boolean gpucvCudaBackgroundSubtractorMog2GetDetectShadows(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_detect_shadows(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_detect_shadows(long algorithm,
            int detectShadows);

    public static void gpucvCudaBackgroundSubtractorMog2SetDetectShadows(Handle algorithm, boolean detectShadows) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_detect_shadows(Marshal.handle(algorithm),
                detectShadows ? 1 : 0));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_n_mixtures(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorMog2GetNMixtures(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_n_mixtures(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_n_mixtures(long algorithm, int nMixtures);

    public static void gpucvCudaBackgroundSubtractorMog2SetNMixtures(Handle algorithm, int nMixtures) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_n_mixtures(Marshal.handle(algorithm), nMixtures));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_background_ratio(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetBackgroundRatio(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_background_ratio(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_background_ratio(long algorithm,
            double backgroundRatio);

    public static void gpucvCudaBackgroundSubtractorMog2SetBackgroundRatio(Handle algorithm, double backgroundRatio) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_background_ratio(Marshal.handle(algorithm),
                backgroundRatio));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetVarThresholdGen(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(long algorithm,
            double varThresholdGen);

    public static void gpucvCudaBackgroundSubtractorMog2SetVarThresholdGen(Handle algorithm, double varThresholdGen) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(Marshal.handle(algorithm),
                varThresholdGen));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_var_init(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetVarInit(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_var_init(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_var_init(long algorithm, double varInit);

    public static void gpucvCudaBackgroundSubtractorMog2SetVarInit(Handle algorithm, double varInit) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_var_init(Marshal.handle(algorithm), varInit));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_var_min(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetVarMin(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_var_min(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_var_min(long algorithm, double varMin);

    public static void gpucvCudaBackgroundSubtractorMog2SetVarMin(Handle algorithm, double varMin) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_var_min(Marshal.handle(algorithm), varMin));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_var_max(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetVarMax(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_var_max(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_var_max(long algorithm, double varMax);

    public static void gpucvCudaBackgroundSubtractorMog2SetVarMax(Handle algorithm, double varMax) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_var_max(Marshal.handle(algorithm), varMax));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetComplexityReductionThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(
                Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(long algorithm,
            double complexityReductionThreshold);

    public static void gpucvCudaBackgroundSubtractorMog2SetComplexityReductionThreshold(Handle algorithm,
            double complexityReductionThreshold) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(
                Marshal.handle(algorithm), complexityReductionThreshold));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_shadow_value(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorMog2GetShadowValue(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_shadow_value(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_shadow_value(long algorithm, int shadowValue);

    public static void gpucvCudaBackgroundSubtractorMog2SetShadowValue(Handle algorithm, int shadowValue) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_shadow_value(Marshal.handle(algorithm),
                shadowValue));
    }

    private static native int gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorMog2GetShadowThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(long algorithm,
            double shadowThreshold);

    public static void gpucvCudaBackgroundSubtractorMog2SetShadowThreshold(Handle algorithm, double shadowThreshold) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(Marshal.handle(algorithm),
                shadowThreshold));
    }

    private static native int gpucv_cuda_background_subtractor_mog_new(int history, int nMixtures,
            double backgroundRatio, double noiseSigma, long[] result);

    public static Owned gpucvCudaBackgroundSubtractorMogNew(int history, int nMixtures, double backgroundRatio,
            double noiseSigma) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog_new(history, nMixtures, backgroundRatio, noiseSigma,
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_background_subtractor_mog_get_history(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorMogGetHistory(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog_get_history(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog_set_history(long algorithm, int history);

    public static void gpucvCudaBackgroundSubtractorMogSetHistory(Handle algorithm, int history) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog_set_history(Marshal.handle(algorithm), history));
    }

    private static native int gpucv_cuda_background_subtractor_mog_get_n_mixtures(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorMogGetNMixtures(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog_get_n_mixtures(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog_set_n_mixtures(long algorithm, int nMixtures);

    public static void gpucvCudaBackgroundSubtractorMogSetNMixtures(Handle algorithm, int nMixtures) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog_set_n_mixtures(Marshal.handle(algorithm), nMixtures));
    }

    private static native int gpucv_cuda_background_subtractor_mog_get_background_ratio(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorMogGetBackgroundRatio(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog_get_background_ratio(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog_set_background_ratio(long algorithm,
            double backgroundRatio);

    public static void gpucvCudaBackgroundSubtractorMogSetBackgroundRatio(Handle algorithm, double backgroundRatio) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog_set_background_ratio(Marshal.handle(algorithm),
                backgroundRatio));
    }

    private static native int gpucv_cuda_background_subtractor_mog_get_noise_sigma(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorMogGetNoiseSigma(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_mog_get_noise_sigma(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_mog_set_noise_sigma(long algorithm, double noiseSigma);

    public static void gpucvCudaBackgroundSubtractorMogSetNoiseSigma(Handle algorithm, double noiseSigma) {
        Library.call(() -> gpucv_cuda_background_subtractor_mog_set_noise_sigma(Marshal.handle(algorithm), noiseSigma));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_new(int initializationFrames,
            double decisionThreshold, long[] result);

    public static Owned gpucvCudaBackgroundSubtractorGmgNew(int initializationFrames, double decisionThreshold) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_new(initializationFrames, decisionThreshold, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_initialization_frames(long algorithm,
            int[] result);

    public static int gpucvCudaBackgroundSubtractorGmgGetInitializationFrames(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_initialization_frames(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_initialization_frames(long algorithm,
            int initializationFrames);

    public static void gpucvCudaBackgroundSubtractorGmgSetInitializationFrames(Handle algorithm,
            int initializationFrames) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_initialization_frames(Marshal.handle(algorithm),
                initializationFrames));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_decision_threshold(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorGmgGetDecisionThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_decision_threshold(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_decision_threshold(long algorithm,
            double decisionThreshold);

    public static void gpucvCudaBackgroundSubtractorGmgSetDecisionThreshold(Handle algorithm,
            double decisionThreshold) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_decision_threshold(Marshal.handle(algorithm),
                decisionThreshold));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_max_features(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorGmgGetMaxFeatures(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_max_features(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_max_features(long algorithm, int maxFeatures);

    public static void gpucvCudaBackgroundSubtractorGmgSetMaxFeatures(Handle algorithm, int maxFeatures) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_max_features(Marshal.handle(algorithm),
                maxFeatures));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorGmgGetDefaultLearningRate(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(long algorithm,
            double defaultLearningRate);

    public static void gpucvCudaBackgroundSubtractorGmgSetDefaultLearningRate(Handle algorithm,
            double defaultLearningRate) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(Marshal.handle(algorithm),
                defaultLearningRate));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_quantization_levels(long algorithm,
            int[] result);

    public static int gpucvCudaBackgroundSubtractorGmgGetQuantizationLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_quantization_levels(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_quantization_levels(long algorithm,
            int quantizationLevels);

    public static void gpucvCudaBackgroundSubtractorGmgSetQuantizationLevels(Handle algorithm, int quantizationLevels) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_quantization_levels(Marshal.handle(algorithm),
                quantizationLevels));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_background_prior(long algorithm,
            double[] result);

    public static double gpucvCudaBackgroundSubtractorGmgGetBackgroundPrior(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_background_prior(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_background_prior(long algorithm,
            double backgroundPrior);

    public static void gpucvCudaBackgroundSubtractorGmgSetBackgroundPrior(Handle algorithm, double backgroundPrior) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_background_prior(Marshal.handle(algorithm),
                backgroundPrior));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(long algorithm, int[] result);

    public static int gpucvCudaBackgroundSubtractorGmgGetSmoothingRadius(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(long algorithm,
            int smoothingRadius);

    public static void gpucvCudaBackgroundSubtractorGmgSetSmoothingRadius(Handle algorithm, int smoothingRadius) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(Marshal.handle(algorithm),
                smoothingRadius));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_update_background_model(long algorithm,
            int[] result);

    public static boolean gpucvCudaBackgroundSubtractorGmgGetUpdateBackgroundModel(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_update_background_model(Marshal.handle(algorithm),
                result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_update_background_model(long algorithm,
            int updateBackgroundModel);

    public static void gpucvCudaBackgroundSubtractorGmgSetUpdateBackgroundModel(Handle algorithm,
            boolean updateBackgroundModel) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_update_background_model(Marshal.handle(algorithm),
                updateBackgroundModel ? 1 : 0));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_min_val(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorGmgGetMinVal(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_min_val(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_min_val(long algorithm, double minVal);

    public static void gpucvCudaBackgroundSubtractorGmgSetMinVal(Handle algorithm, double minVal) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_min_val(Marshal.handle(algorithm), minVal));
    }

    private static native int gpucv_cuda_background_subtractor_gmg_get_max_val(long algorithm, double[] result);

    public static double gpucvCudaBackgroundSubtractorGmgGetMaxVal(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_get_max_val(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_background_subtractor_gmg_set_max_val(long algorithm, double maxVal);

    public static void gpucvCudaBackgroundSubtractorGmgSetMaxVal(Handle algorithm, double maxVal) {
        Library.call(() -> gpucv_cuda_background_subtractor_gmg_set_max_val(Marshal.handle(algorithm), maxVal));
    }

    private static native int gpucv_cuda_background_subtractor_release(long handle);

    public static void gpucvCudaBackgroundSubtractorRelease(long handle) {
        Library.call(() -> gpucv_cuda_background_subtractor_release(handle));
    }

    private static native int cudainvoke_cvt_color(long src, long dst, int code, int dcn, long stream);

    public static void cudainvokeCvtColor(Handle src, Handle dst, ColorConversion code, int dcn, Handle stream) {
        Library.call(loans -> cudainvoke_cvt_color(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(code, "code").value(), dcn, Marshal.handle(stream)));
    }

    private static native int cudainvoke_demosaicing(long src, long dst, int code, int dcn, long stream);

    public static void cudainvokeDemosaicing(Handle src, Handle dst, DemosaicTypes code, int dcn, Handle stream) {
        Library.call(loans -> cudainvoke_demosaicing(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(code, "code").value(), dcn, Marshal.handle(stream)));
    }

    private static native int cudainvoke_gamma_correction(long src, long dst, int forward, long stream);

    public static void cudainvokeGammaCorrection(Handle src, Handle dst, boolean forward, Handle stream) {
        Library.call(loans -> cudainvoke_gamma_correction(loans.read(src), loans.write(dst, "dst"), forward ? 1 : 0,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_alpha_comp(long img1, long img2, long dst, int alphaOp, long stream);

    public static void cudainvokeAlphaComp(Handle img1, Handle img2, Handle dst, AlphaCompTypes alphaOp,
            Handle stream) {
        Library.call(loans -> cudainvoke_alpha_comp(loans.read(img1), loans.read(img2), loans.write(dst, "dst"),
                Objects.requireNonNull(alphaOp, "alphaOp").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_blend_linear(long img1, long img2, long weights1, long weights2, long result,
            long stream);

    public static void cudainvokeBlendLinear(Handle img1, Handle img2, Handle weights1, Handle weights2, Handle result,
            Handle stream) {
        Library.call(loans -> cudainvoke_blend_linear(loans.read(img1), loans.read(img2), loans.read(weights1),
                loans.read(weights2), loans.write(result, "result"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_draw_color_disp(long srcDisp, long dstDisp, int ndisp, long stream);

    public static void cudainvokeDrawColorDisp(Handle srcDisp, Handle dstDisp, int ndisp, Handle stream) {
        Library.call(loans -> cudainvoke_draw_color_disp(loans.read(srcDisp), loans.write(dstDisp, "dstDisp"), ndisp,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_non_local_means(long src, long dst, float h, int searchWindow, int blockSize,
            int borderMode, long stream);

    public static void cudainvokeNonLocalMeans(Handle src, Handle dst, float h, int searchWindow, int blockSize,
            BorderType borderMode, Handle stream) {
        Library.call(loans -> cudainvoke_non_local_means(loans.read(src), loans.write(dst, "dst"), h, searchWindow,
                blockSize, Objects.requireNonNull(borderMode, "borderMode").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_fast_nl_means_denoising(long src, long dst, float h, int searchWindow,
            int blockSize, long stream);

    public static void cudainvokeFastNlMeansDenoising(Handle src, Handle dst, float h, int searchWindow, int blockSize,
            Handle stream) {
        Library.call(loans -> cudainvoke_fast_nl_means_denoising(loans.read(src), loans.write(dst, "dst"), h,
                searchWindow, blockSize, Marshal.handle(stream)));
    }

    private static native int cudainvoke_fast_nl_means_denoising_colored(long src, long dst, float hLuminance,
            float photoRender, int searchWindow, int blockSize, long stream);

    public static void cudainvokeFastNlMeansDenoisingColored(Handle src, Handle dst, float hLuminance,
            float photoRender, int searchWindow, int blockSize, Handle stream) {
        Library.call(loans -> cudainvoke_fast_nl_means_denoising_colored(loans.read(src), loans.write(dst, "dst"),
                hLuminance, photoRender, searchWindow, blockSize, Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_bf_matcher_new(int distanceType, long[] result);

    public static Owned gpucvCudaBfMatcherNew(DistanceType distanceType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_bf_matcher_new(Objects.requireNonNull(distanceType, "distanceType").value(),
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_descriptor_matcher_release(long handle);

    public static void gpucvDescriptorMatcherRelease(long handle) {
        Library.call(() -> gpucv_descriptor_matcher_release(handle));
    }

    private static native int gpucv_descriptor_matcher_add(long matcher, long[] descriptors, long descriptorsLength);

    public static void gpucvDescriptorMatcherAdd(Handle matcher, List<? extends Handle> descriptors) {
        Library.call(loans -> gpucv_descriptor_matcher_add(Marshal.handle(matcher), loans.read(descriptors),
                Marshal.length(descriptors)));
    }

    private static native int gpucv_descriptor_matcher_clear(long matcher);

    public static void gpucvDescriptorMatcherClear(Handle matcher) {
        Library.call(() -> gpucv_descriptor_matcher_clear(Marshal.handle(matcher)));
    }

    private static native int gpucv_descriptor_matcher_train(long matcher);

    public static void gpucvDescriptorMatcherTrain(Handle matcher) {
        Library.call(() -> gpucv_descriptor_matcher_train(Marshal.handle(matcher)));
    }

    private static native int gpucv_descriptor_matcher_empty(long matcher, int[] result);

    public static boolean gpucvDescriptorMatcherEmpty(Handle matcher) {
        int[] result = new int[1];
        Library.call(() -> gpucv_descriptor_matcher_empty(Marshal.handle(matcher), result));
        return result[0] != 0;
    }

    private static native int gpucv_descriptor_matcher_is_mask_supported(long matcher, int[] result);

    public static boolean gpucvDescriptorMatcherIsMaskSupported(Handle matcher) {
        int[] result = new int[1];
        Library.call(() -> gpucv_descriptor_matcher_is_mask_supported(Marshal.handle(matcher), result));
        return result[0] != 0;
    }

    private static native int gpucv_descriptor_matcher_train_image_count(long matcher, int[] result);

    public static int gpucvDescriptorMatcherTrainImageCount(Handle matcher) {
        int[] result = new int[1];
        Library.call(() -> gpucv_descriptor_matcher_train_image_count(Marshal.handle(matcher), result));
        return result[0];
    }

    private static native int gpucv_descriptor_matcher_get_train_image(long matcher, int index, long[] result);

    public static Owned gpucvDescriptorMatcherGetTrainImage(Handle matcher, int index) {
        long[] result = new long[1];
        Library.call(() -> gpucv_descriptor_matcher_get_train_image(Marshal.handle(matcher), index, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_descriptor_matcher_match(long matcher, long queryDescriptors, long trainDescriptors,
            long matches, long mask);

    public static void gpucvDescriptorMatcherMatch(Handle matcher, Handle queryDescriptors, Handle trainDescriptors,
            Handle matches, Handle mask) {
        Library.call(loans -> gpucv_descriptor_matcher_match(Marshal.handle(matcher), loans.read(queryDescriptors),
                loans.read(trainDescriptors), loans.write(matches, "matches"), loans.read(mask)));
    }

    private static native int gpucv_descriptor_matcher_match_collection(long matcher, long queryDescriptors,
            long matches, long[] mask, long maskLength);

    public static void gpucvDescriptorMatcherMatchCollection(Handle matcher, Handle queryDescriptors, Handle matches,
            List<? extends Handle> mask) {
        Library.call(loans -> gpucv_descriptor_matcher_match_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), loans.read(mask), Marshal.length(mask)));
    }

    private static native int gpucv_descriptor_matcher_match_async(long matcher, long queryDescriptors,
            long trainDescriptors, long matches, long mask, long stream);

    public static void gpucvDescriptorMatcherMatchAsync(Handle matcher, Handle queryDescriptors,
            Handle trainDescriptors, Handle matches, Handle mask, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_match_async(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.read(trainDescriptors), loans.write(matches, "matches"),
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_match_async_collection(long matcher, long queryDescriptors,
            long matches, long[] masks, long masksLength, long stream);

    public static void gpucvDescriptorMatcherMatchAsyncCollection(Handle matcher, Handle queryDescriptors,
            Handle matches, List<? extends Handle> masks, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_match_async_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), loans.read(masks), Marshal.length(masks),
                Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_match_convert(long matcher, long gpuMatches, long matches);

    public static void gpucvDescriptorMatcherMatchConvert(Handle matcher, Handle gpuMatches, Handle matches) {
        Library.call(loans -> gpucv_descriptor_matcher_match_convert(Marshal.handle(matcher), loans.read(gpuMatches),
                loans.write(matches, "matches")));
    }

    private static native int gpucv_descriptor_matcher_knn_match(long matcher, long queryDescriptors,
            long trainDescriptors, long matches, int k, long mask, int compactResult);

    public static void gpucvDescriptorMatcherKnnMatch(Handle matcher, Handle queryDescriptors, Handle trainDescriptors,
            Handle matches, int k, Handle mask, boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_knn_match(Marshal.handle(matcher), loans.read(queryDescriptors),
                loans.read(trainDescriptors), loans.write(matches, "matches"), k, loans.read(mask),
                compactResult ? 1 : 0));
    }

    private static native int gpucv_descriptor_matcher_knn_match_collection(long matcher, long queryDescriptors,
            long matches, int k, long[] masks, long masksLength, int compactResult);

    public static void gpucvDescriptorMatcherKnnMatchCollection(Handle matcher, Handle queryDescriptors, Handle matches,
            int k, List<? extends Handle> masks, boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_knn_match_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), k, loans.read(masks),
                Marshal.length(masks), compactResult ? 1 : 0));
    }

    private static native int gpucv_descriptor_matcher_knn_match_async(long matcher, long queryDescriptors,
            long trainDescriptors, long matches, int k, long mask, long stream);

    public static void gpucvDescriptorMatcherKnnMatchAsync(Handle matcher, Handle queryDescriptors,
            Handle trainDescriptors, Handle matches, int k, Handle mask, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_knn_match_async(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.read(trainDescriptors), loans.write(matches, "matches"), k,
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_knn_match_async_collection(long matcher, long queryDescriptors,
            long matches, int k, long[] masks, long masksLength, long stream);

    public static void gpucvDescriptorMatcherKnnMatchAsyncCollection(Handle matcher, Handle queryDescriptors,
            Handle matches, int k, List<? extends Handle> masks, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_knn_match_async_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), k, loans.read(masks),
                Marshal.length(masks), Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_knn_match_convert(long matcher, long gpuMatches, long matches,
            int compactResult);

    public static void gpucvDescriptorMatcherKnnMatchConvert(Handle matcher, Handle gpuMatches, Handle matches,
            boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_knn_match_convert(Marshal.handle(matcher),
                loans.read(gpuMatches), loans.write(matches, "matches"), compactResult ? 1 : 0));
    }

    private static native int gpucv_descriptor_matcher_radius_match(long matcher, long queryDescriptors,
            long trainDescriptors, long matches, float maxDistance, long mask, int compactResult);

    public static void gpucvDescriptorMatcherRadiusMatch(Handle matcher, Handle queryDescriptors,
            Handle trainDescriptors, Handle matches, float maxDistance, Handle mask, boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_radius_match(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.read(trainDescriptors), loans.write(matches, "matches"),
                maxDistance, loans.read(mask), compactResult ? 1 : 0));
    }

    private static native int gpucv_descriptor_matcher_radius_match_collection(long matcher, long queryDescriptors,
            long matches, float maxDistance, long[] masks, long masksLength, int compactResult);

    public static void gpucvDescriptorMatcherRadiusMatchCollection(Handle matcher, Handle queryDescriptors,
            Handle matches, float maxDistance, List<? extends Handle> masks, boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_radius_match_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), maxDistance, loans.read(masks),
                Marshal.length(masks), compactResult ? 1 : 0));
    }

    private static native int gpucv_descriptor_matcher_radius_match_async(long matcher, long queryDescriptors,
            long trainDescriptors, long matches, float maxDistance, long mask, long stream);

    public static void gpucvDescriptorMatcherRadiusMatchAsync(Handle matcher, Handle queryDescriptors,
            Handle trainDescriptors, Handle matches, float maxDistance, Handle mask, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_radius_match_async(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.read(trainDescriptors), loans.write(matches, "matches"),
                maxDistance, loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_radius_match_async_collection(long matcher,
            long queryDescriptors, long matches, float maxDistance, long[] masks, long masksLength, long stream);

    public static void gpucvDescriptorMatcherRadiusMatchAsyncCollection(Handle matcher, Handle queryDescriptors,
            Handle matches, float maxDistance, List<? extends Handle> masks, Handle stream) {
        Library.call(loans -> gpucv_descriptor_matcher_radius_match_async_collection(Marshal.handle(matcher),
                loans.read(queryDescriptors), loans.write(matches, "matches"), maxDistance, loans.read(masks),
                Marshal.length(masks), Marshal.handle(stream)));
    }

    private static native int gpucv_descriptor_matcher_radius_match_convert(long matcher, long gpuMatches, long matches,
            int compactResult);

    public static void gpucvDescriptorMatcherRadiusMatchConvert(Handle matcher, Handle gpuMatches, Handle matches,
            boolean compactResult) {
        Library.call(loans -> gpucv_descriptor_matcher_radius_match_convert(Marshal.handle(matcher),
                loans.read(gpuMatches), loans.write(matches, "matches"), compactResult ? 1 : 0));
    }

    private static native int gpucv_cuda_cascade_classifier_new(byte[] fileName, long[] result);

    public static Owned gpucvCudaCascadeClassifierNew(String fileName) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_new(Marshal.text(fileName, "fileName"), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_cascade_classifier_new_from_xml(byte[] xml, long[] result);

    public static Owned gpucvCudaCascadeClassifierNewFromXml(String xml) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_new_from_xml(Marshal.text(xml, "xml"), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_cascade_classifier_get_scale_factor(long algorithm, double[] result);

    public static double gpucvCudaCascadeClassifierGetScaleFactor(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_scale_factor(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_cascade_classifier_set_scale_factor(long algorithm, double scaleFactor);

    public static void gpucvCudaCascadeClassifierSetScaleFactor(Handle algorithm, double scaleFactor) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_scale_factor(Marshal.handle(algorithm), scaleFactor));
    }

    private static native int gpucv_cuda_cascade_classifier_get_min_neighbors(long algorithm, int[] result);

    public static int gpucvCudaCascadeClassifierGetMinNeighbors(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_min_neighbors(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_cascade_classifier_set_min_neighbors(long algorithm, int minNeighbors);

    public static void gpucvCudaCascadeClassifierSetMinNeighbors(Handle algorithm, int minNeighbors) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_min_neighbors(Marshal.handle(algorithm), minNeighbors));
    }

    private static native int gpucv_cuda_cascade_classifier_get_max_num_objects(long algorithm, int[] result);

    public static int gpucvCudaCascadeClassifierGetMaxNumObjects(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_max_num_objects(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_cascade_classifier_set_max_num_objects(long algorithm, int maxNumObjects);

    public static void gpucvCudaCascadeClassifierSetMaxNumObjects(Handle algorithm, int maxNumObjects) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_max_num_objects(Marshal.handle(algorithm), maxNumObjects));
    }

    private static native int gpucv_cuda_cascade_classifier_get_find_largest_object(long algorithm, int[] result);

    public static boolean gpucvCudaCascadeClassifierGetFindLargestObject(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_find_largest_object(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_cascade_classifier_set_find_largest_object(long algorithm,
            int findLargestObject);

    public static void gpucvCudaCascadeClassifierSetFindLargestObject(Handle algorithm, boolean findLargestObject) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_find_largest_object(Marshal.handle(algorithm),
                findLargestObject ? 1 : 0));
    }

    private static native int gpucv_cuda_cascade_classifier_get_max_object_size(long algorithm, byte[] result);

    public static Size gpucvCudaCascadeClassifierGetMaxObjectSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_max_object_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_cascade_classifier_set_max_object_size(long algorithm, long maxObjectSize);

    public static void gpucvCudaCascadeClassifierSetMaxObjectSize(Handle algorithm, Size maxObjectSize) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_max_object_size(Marshal.handle(algorithm),
                Marshal.word(maxObjectSize, "maxObjectSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_cascade_classifier_get_min_object_size(long algorithm, byte[] result);

    public static Size gpucvCudaCascadeClassifierGetMinObjectSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_min_object_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_cascade_classifier_set_min_object_size(long algorithm, long minObjectSize);

    public static void gpucvCudaCascadeClassifierSetMinObjectSize(Handle algorithm, Size minObjectSize) {
        Library.call(() -> gpucv_cuda_cascade_classifier_set_min_object_size(Marshal.handle(algorithm),
                Marshal.word(minObjectSize, "minObjectSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_cascade_classifier_get_classifier_size(long classifier, byte[] result);

    public static Size gpucvCudaCascadeClassifierGetClassifierSize(Handle classifier) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_cascade_classifier_get_classifier_size(Marshal.handle(classifier), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_cascade_classifier_detect_multi_scale(long classifier, long image,
            long objects, long stream);

    public static void gpucvCudaCascadeClassifierDetectMultiScale(Handle classifier, Handle image, Handle objects,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_cascade_classifier_detect_multi_scale(Marshal.handle(classifier),
                loans.read(image), loans.write(objects, "objects"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_cascade_classifier_convert(long classifier, long objects, long rectangles);

    public static void gpucvCudaCascadeClassifierConvert(Handle classifier, Handle objects, Handle rectangles) {
        Library.call(loans -> gpucv_cuda_cascade_classifier_convert(Marshal.handle(classifier), loans.read(objects),
                loans.write(rectangles, "rectangles")));
    }

    private static native int gpucv_cuda_cascade_classifier_release(long handle);

    public static void gpucvCudaCascadeClassifierRelease(long handle) {
        Library.call(() -> gpucv_cuda_cascade_classifier_release(handle));
    }

    private static native int gpucv_cuda_hog_new(long winSize, long blockSize, long blockStride, long cellSize,
            int nbins, long[] result);

    public static Owned gpucvCudaHogNew(Size winSize, Size blockSize, Size blockStride, Size cellSize, int nbins) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hog_new(Marshal.word(winSize, "winSize", Structs::putSize),
                Marshal.word(blockSize, "blockSize", Structs::putSize),
                Marshal.word(blockStride, "blockStride", Structs::putSize),
                Marshal.word(cellSize, "cellSize", Structs::putSize), nbins, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_hog_get_win_size(long algorithm, byte[] result);

    public static Size gpucvCudaHogGetWinSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_hog_get_win_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_hog_get_block_size(long algorithm, byte[] result);

    public static Size gpucvCudaHogGetBlockSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_hog_get_block_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_hog_get_block_stride(long algorithm, byte[] result);

    public static Size gpucvCudaHogGetBlockStride(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_hog_get_block_stride(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_hog_get_cell_size(long algorithm, byte[] result);

    public static Size gpucvCudaHogGetCellSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_hog_get_cell_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_hog_get_nbins(long algorithm, int[] result);

    public static int gpucvCudaHogGetNbins(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hog_get_nbins(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_get_win_sigma(long algorithm, double[] result);

    public static double gpucvCudaHogGetWinSigma(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_hog_get_win_sigma(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_win_sigma(long algorithm, double winSigma);

    public static void gpucvCudaHogSetWinSigma(Handle algorithm, double winSigma) {
        Library.call(() -> gpucv_cuda_hog_set_win_sigma(Marshal.handle(algorithm), winSigma));
    }

    private static native int gpucv_cuda_hog_get_l2_hys_threshold(long algorithm, double[] result);

    public static double gpucvCudaHogGetL2HysThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_hog_get_l2_hys_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_l2_hys_threshold(long algorithm, double l2HysThreshold);

    public static void gpucvCudaHogSetL2HysThreshold(Handle algorithm, double l2HysThreshold) {
        Library.call(() -> gpucv_cuda_hog_set_l2_hys_threshold(Marshal.handle(algorithm), l2HysThreshold));
    }

    private static native int gpucv_cuda_hog_get_gamma_correction(long algorithm, int[] result);

    public static boolean gpucvCudaHogGetGammaCorrection(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hog_get_gamma_correction(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_hog_set_gamma_correction(long algorithm, int gammaCorrection);

    public static void gpucvCudaHogSetGammaCorrection(Handle algorithm, boolean gammaCorrection) {
        Library.call(() -> gpucv_cuda_hog_set_gamma_correction(Marshal.handle(algorithm), gammaCorrection ? 1 : 0));
    }

    private static native int gpucv_cuda_hog_get_num_levels(long algorithm, int[] result);

    public static int gpucvCudaHogGetNumLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hog_get_num_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_num_levels(long algorithm, int numLevels);

    public static void gpucvCudaHogSetNumLevels(Handle algorithm, int numLevels) {
        Library.call(() -> gpucv_cuda_hog_set_num_levels(Marshal.handle(algorithm), numLevels));
    }

    private static native int gpucv_cuda_hog_get_hit_threshold(long algorithm, double[] result);

    public static double gpucvCudaHogGetHitThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_hog_get_hit_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_hit_threshold(long algorithm, double hitThreshold);

    public static void gpucvCudaHogSetHitThreshold(Handle algorithm, double hitThreshold) {
        Library.call(() -> gpucv_cuda_hog_set_hit_threshold(Marshal.handle(algorithm), hitThreshold));
    }

    private static native int gpucv_cuda_hog_get_win_stride(long algorithm, byte[] result);

    public static Size gpucvCudaHogGetWinStride(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_hog_get_win_stride(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_hog_set_win_stride(long algorithm, long winStride);

    public static void gpucvCudaHogSetWinStride(Handle algorithm, Size winStride) {
        Library.call(() -> gpucv_cuda_hog_set_win_stride(Marshal.handle(algorithm),
                Marshal.word(winStride, "winStride", Structs::putSize)));
    }

    private static native int gpucv_cuda_hog_get_scale_factor(long algorithm, double[] result);

    public static double gpucvCudaHogGetScaleFactor(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_hog_get_scale_factor(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_scale_factor(long algorithm, double scaleFactor);

    public static void gpucvCudaHogSetScaleFactor(Handle algorithm, double scaleFactor) {
        Library.call(() -> gpucv_cuda_hog_set_scale_factor(Marshal.handle(algorithm), scaleFactor));
    }

    private static native int gpucv_cuda_hog_get_group_threshold(long algorithm, int[] result);

    public static int gpucvCudaHogGetGroupThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hog_get_group_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_group_threshold(long algorithm, int groupThreshold);

    public static void gpucvCudaHogSetGroupThreshold(Handle algorithm, int groupThreshold) {
        Library.call(() -> gpucv_cuda_hog_set_group_threshold(Marshal.handle(algorithm), groupThreshold));
    }

    private static native int gpucv_cuda_hog_get_descriptor_format(long algorithm, int[] result);

    public static DescrFormat gpucvCudaHogGetDescriptorFormat(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hog_get_descriptor_format(Marshal.handle(algorithm), result));
        return DescrFormat.of(result[0]);
    }

    private static native int gpucv_cuda_hog_set_descriptor_format(long algorithm, int descriptorFormat);

    public static void gpucvCudaHogSetDescriptorFormat(Handle algorithm, DescrFormat descriptorFormat) {
        Library.call(() -> gpucv_cuda_hog_set_descriptor_format(Marshal.handle(algorithm),
                Objects.requireNonNull(descriptorFormat, "descriptorFormat").value()));
    }

    private static native int gpucv_cuda_hog_get_descriptor_size(long hog, long[] result);

    public static long gpucvCudaHogGetDescriptorSize(Handle hog) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hog_get_descriptor_size(Marshal.handle(hog), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_get_block_histogram_size(long hog, long[] result);

    public static long gpucvCudaHogGetBlockHistogramSize(Handle hog) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hog_get_block_histogram_size(Marshal.handle(hog), result));
        return result[0];
    }

    private static native int gpucv_cuda_hog_set_svm_detector(long hog, long detector);

    public static void gpucvCudaHogSetSvmDetector(Handle hog, Handle detector) {
        Library.call(loans -> gpucv_cuda_hog_set_svm_detector(Marshal.handle(hog), loans.read(detector)));
    }

    private static native int gpucv_cuda_hog_get_default_people_detector(long hog, long detector);

    public static void gpucvCudaHogGetDefaultPeopleDetector(Handle hog, Handle detector) {
        Library.call(loans -> gpucv_cuda_hog_get_default_people_detector(Marshal.handle(hog),
                loans.write(detector, "detector")));
    }

    private static native int gpucv_cuda_hog_compute(long hog, long image, long descriptors, long stream);

    public static void gpucvCudaHogCompute(Handle hog, Handle image, Handle descriptors, Handle stream) {
        Library.call(loans -> gpucv_cuda_hog_compute(Marshal.handle(hog), loans.read(image),
                loans.write(descriptors, "descriptors"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hog_detect(long hog, long image, long locations, long confidences);

    public static void gpucvCudaHogDetect(Handle hog, Handle image, Handle locations, Handle confidences) {
        Library.call(loans -> gpucv_cuda_hog_detect(Marshal.handle(hog), loans.read(image),
                loans.write(locations, "locations"), loans.write(confidences, "confidences")));
    }

    private static native int gpucv_cuda_hog_detect_multi_scale(long hog, long image, long objects, long confidences);

    public static void gpucvCudaHogDetectMultiScale(Handle hog, Handle image, Handle objects, Handle confidences) {
        Library.call(loans -> gpucv_cuda_hog_detect_multi_scale(Marshal.handle(hog), loans.read(image),
                loans.write(objects, "objects"), loans.write(confidences, "confidences")));
    }

    private static native int gpucv_cuda_hog_release(long handle);

    public static void gpucvCudaHogRelease(long handle) {
        Library.call(() -> gpucv_cuda_hog_release(handle));
    }

    private static native int cudainvoke_get_cuda_enabled_device_count(int[] result);

    public static int cudainvokeGetCudaEnabledDeviceCount() {
        int[] result = new int[1];
        Library.call(() -> cudainvoke_get_cuda_enabled_device_count(result));
        return result[0];
    }

    private static native int cudainvoke_get_device(int[] result);

    public static int cudainvokeGetDevice() {
        int[] result = new int[1];
        Library.call(() -> cudainvoke_get_device(result));
        return result[0];
    }

    private static native int cudainvoke_set_device(int deviceId);

    public static void cudainvokeSetDevice(int deviceId) {
        Library.call(() -> cudainvoke_set_device(deviceId));
    }

    private static native int cudainvoke_get_cuda_devices_summary(long[] result);

    public static String cudainvokeGetCudaDevicesSummary() {
        long[] result = new long[1];
        Library.call(() -> cudainvoke_get_cuda_devices_summary(result));
        return Marshal.string(result[0]);
    }

    private static native int cudainvoke_reset_device();

    public static void cudainvokeResetDevice() {
        Library.call(() -> cudainvoke_reset_device());
    }

    private static native int cudainvoke_print_cuda_device_info(int device);

    public static void cudainvokePrintCudaDeviceInfo(int device) {
        Library.call(() -> cudainvoke_print_cuda_device_info(device));
    }

    private static native int cudainvoke_print_short_cuda_device_info(int device);

    public static void cudainvokePrintShortCudaDeviceInfo(int device) {
        Library.call(() -> cudainvoke_print_short_cuda_device_info(device));
    }

    private static native int gpucv_device_properties(int deviceId, byte[] result);

    public static DeviceProperties gpucvDeviceProperties(int deviceId) {
        byte[] result = new byte[40];
        Library.call(() -> gpucv_device_properties(deviceId, result));
        return Structs.getDeviceProperties(Marshal.wrap(result), 0);
    }

    private static native int gpucv_device_attribute(int attribute, int deviceId, int[] result);

    public static int gpucvDeviceAttribute(int attribute, int deviceId) {
        int[] result = new int[1];
        Library.call(() -> gpucv_device_attribute(attribute, deviceId, result));
        return result[0];
    }

    private static native int gpucv_device_name(int deviceId, long[] result);

    public static String gpucvDeviceName(int deviceId) {
        long[] result = new long[1];
        Library.call(() -> gpucv_device_name(deviceId, result));
        return Marshal.string(result[0]);
    }

    private static native int gpucv_cuda_harris_corner_new(int srcDepth, int srcChannels, int blockSize, int kSize,
            double k, int borderType, long[] result);

    public static Owned gpucvCudaHarrisCornerNew(DepthType srcDepth, int srcChannels, int blockSize, int kSize,
            double k, BorderType borderType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_harris_corner_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, blockSize, kSize, k, Objects.requireNonNull(borderType, "borderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_min_eigen_val_corner_new(int srcDepth, int srcChannels, int blockSize,
            int kSize, int borderType, long[] result);

    public static Owned gpucvCudaMinEigenValCornerNew(DepthType srcDepth, int srcChannels, int blockSize, int kSize,
            BorderType borderType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_min_eigen_val_corner_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, blockSize, kSize, Objects.requireNonNull(borderType, "borderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_cornerness_criteria_apply(long criteria, long image, long dst, long stream);

    public static void gpucvCudaCornernessCriteriaApply(Handle criteria, Handle image, Handle dst, Handle stream) {
        Library.call(loans -> gpucv_cuda_cornerness_criteria_apply(Marshal.handle(criteria), loans.read(image),
                loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_cornerness_criteria_release(long handle);

    public static void gpucvCudaCornernessCriteriaRelease(long handle) {
        Library.call(() -> gpucv_cuda_cornerness_criteria_release(handle));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_new(int srcDepth, int srcChannels,
            int maxCorners, double qualityLevel, double minDistance, int blockSize, int useHarrisDetector,
            double harrisK, long[] result);

    public static Owned gpucvCudaGoodFeaturesToTrackDetectorNew(DepthType srcDepth, int srcChannels, int maxCorners,
            double qualityLevel, double minDistance, int blockSize, boolean useHarrisDetector, double harrisK) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_new(
                Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels, maxCorners, qualityLevel,
                minDistance, blockSize, useHarrisDetector ? 1 : 0, harrisK, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_src_depth(long algorithm, int[] result);

    public static DepthType gpucvCudaGoodFeaturesToTrackDetectorGetSrcDepth(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_src_depth(Marshal.handle(algorithm), result));
        return DepthType.of(result[0]);
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_src_channels(long algorithm, int[] result);

    public static int gpucvCudaGoodFeaturesToTrackDetectorGetSrcChannels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_src_channels(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_max_corners(long algorithm, int[] result);

    public static int gpucvCudaGoodFeaturesToTrackDetectorGetMaxCorners(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_max_corners(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_max_corners(long algorithm,
            int maxCorners);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetMaxCorners(Handle algorithm, int maxCorners) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_max_corners(Marshal.handle(algorithm),
                maxCorners));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_quality_level(long algorithm,
            double[] result);

    public static double gpucvCudaGoodFeaturesToTrackDetectorGetQualityLevel(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_quality_level(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_quality_level(long algorithm,
            double qualityLevel);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetQualityLevel(Handle algorithm, double qualityLevel) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_quality_level(Marshal.handle(algorithm),
                qualityLevel));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_min_distance(long algorithm,
            double[] result);

    public static double gpucvCudaGoodFeaturesToTrackDetectorGetMinDistance(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_min_distance(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_min_distance(long algorithm,
            double minDistance);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetMinDistance(Handle algorithm, double minDistance) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_min_distance(Marshal.handle(algorithm),
                minDistance));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_block_size(long algorithm, int[] result);

    public static int gpucvCudaGoodFeaturesToTrackDetectorGetBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_block_size(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_block_size(long algorithm, int blockSize);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetBlockSize(Handle algorithm, int blockSize) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_block_size(Marshal.handle(algorithm),
                blockSize));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(long algorithm,
            int[] result);

    public static boolean gpucvCudaGoodFeaturesToTrackDetectorGetUseHarrisDetector(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(Marshal.handle(algorithm),
                result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(long algorithm,
            int useHarrisDetector);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetUseHarrisDetector(Handle algorithm,
            boolean useHarrisDetector) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(Marshal.handle(algorithm),
                useHarrisDetector ? 1 : 0));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_get_harris_k(long algorithm, double[] result);

    public static double gpucvCudaGoodFeaturesToTrackDetectorGetHarrisK(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_get_harris_k(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_good_features_to_track_detector_set_harris_k(long algorithm, double harrisK);

    public static void gpucvCudaGoodFeaturesToTrackDetectorSetHarrisK(Handle algorithm, double harrisK) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_set_harris_k(Marshal.handle(algorithm), harrisK));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_detect(long detector, long image, long corners,
            long mask, long stream);

    public static void gpucvCudaGoodFeaturesToTrackDetectorDetect(Handle detector, Handle image, Handle corners,
            Handle mask, Handle stream) {
        Library.call(loans -> gpucv_cuda_good_features_to_track_detector_detect(Marshal.handle(detector),
                loans.read(image), loans.write(corners, "corners"), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_good_features_to_track_detector_release(long handle);

    public static void gpucvCudaGoodFeaturesToTrackDetectorRelease(long handle) {
        Library.call(() -> gpucv_cuda_good_features_to_track_detector_release(handle));
    }

    private static native int gpucv_cuda_orb_detector_new(int numberOfFeatures, float scaleFactor, int nLevels,
            int edgeThreshold, int firstLevel, int WTK_A, int scoreType, int patchSize, int fastThreshold,
            int blurForDescriptor, long[] result);

    public static Owned gpucvCudaOrbDetectorNew(int numberOfFeatures, float scaleFactor, int nLevels, int edgeThreshold,
            int firstLevel, int WTK_A, ScoreType scoreType, int patchSize, int fastThreshold,
            boolean blurForDescriptor) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_orb_detector_new(numberOfFeatures, scaleFactor, nLevels, edgeThreshold,
                firstLevel, WTK_A, Objects.requireNonNull(scoreType, "scoreType").value(), patchSize, fastThreshold,
                blurForDescriptor ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_orb_detector_get_max_features(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetMaxFeatures(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_max_features(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_max_features(long algorithm, int maxFeatures);

    public static void gpucvCudaOrbDetectorSetMaxFeatures(Handle algorithm, int maxFeatures) {
        Library.call(() -> gpucv_cuda_orb_detector_set_max_features(Marshal.handle(algorithm), maxFeatures));
    }

    private static native int gpucv_cuda_orb_detector_get_scale_factor(long algorithm, float[] result);

    public static float gpucvCudaOrbDetectorGetScaleFactor(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_scale_factor(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_scale_factor(long algorithm, float scaleFactor);

    public static void gpucvCudaOrbDetectorSetScaleFactor(Handle algorithm, float scaleFactor) {
        Library.call(() -> gpucv_cuda_orb_detector_set_scale_factor(Marshal.handle(algorithm), scaleFactor));
    }

    private static native int gpucv_cuda_orb_detector_get_n_levels(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetNLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_n_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_n_levels(long algorithm, int nLevels);

    public static void gpucvCudaOrbDetectorSetNLevels(Handle algorithm, int nLevels) {
        Library.call(() -> gpucv_cuda_orb_detector_set_n_levels(Marshal.handle(algorithm), nLevels));
    }

    private static native int gpucv_cuda_orb_detector_get_edge_threshold(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetEdgeThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_edge_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_edge_threshold(long algorithm, int edgeThreshold);

    public static void gpucvCudaOrbDetectorSetEdgeThreshold(Handle algorithm, int edgeThreshold) {
        Library.call(() -> gpucv_cuda_orb_detector_set_edge_threshold(Marshal.handle(algorithm), edgeThreshold));
    }

    private static native int gpucv_cuda_orb_detector_get_first_level(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetFirstLevel(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_first_level(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_first_level(long algorithm, int firstLevel);

    public static void gpucvCudaOrbDetectorSetFirstLevel(Handle algorithm, int firstLevel) {
        Library.call(() -> gpucv_cuda_orb_detector_set_first_level(Marshal.handle(algorithm), firstLevel));
    }

    private static native int gpucv_cuda_orb_detector_get_wta_k(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetWtaK(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_wta_k(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_wta_k(long algorithm, int wtaK);

    public static void gpucvCudaOrbDetectorSetWtaK(Handle algorithm, int wtaK) {
        Library.call(() -> gpucv_cuda_orb_detector_set_wta_k(Marshal.handle(algorithm), wtaK));
    }

    private static native int gpucv_cuda_orb_detector_get_score_type(long algorithm, int[] result);

    public static ScoreType gpucvCudaOrbDetectorGetScoreType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_score_type(Marshal.handle(algorithm), result));
        return ScoreType.of(result[0]);
    }

    private static native int gpucv_cuda_orb_detector_set_score_type(long algorithm, int scoreType);

    public static void gpucvCudaOrbDetectorSetScoreType(Handle algorithm, ScoreType scoreType) {
        Library.call(() -> gpucv_cuda_orb_detector_set_score_type(Marshal.handle(algorithm),
                Objects.requireNonNull(scoreType, "scoreType").value()));
    }

    private static native int gpucv_cuda_orb_detector_get_patch_size(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetPatchSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_patch_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_patch_size(long algorithm, int patchSize);

    public static void gpucvCudaOrbDetectorSetPatchSize(Handle algorithm, int patchSize) {
        Library.call(() -> gpucv_cuda_orb_detector_set_patch_size(Marshal.handle(algorithm), patchSize));
    }

    private static native int gpucv_cuda_orb_detector_get_fast_threshold(long algorithm, int[] result);

    public static int gpucvCudaOrbDetectorGetFastThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_fast_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_orb_detector_set_fast_threshold(long algorithm, int fastThreshold);

    public static void gpucvCudaOrbDetectorSetFastThreshold(Handle algorithm, int fastThreshold) {
        Library.call(() -> gpucv_cuda_orb_detector_set_fast_threshold(Marshal.handle(algorithm), fastThreshold));
    }

    private static native int gpucv_cuda_orb_detector_get_blur_for_descriptor(long algorithm, int[] result);

    public static boolean gpucvCudaOrbDetectorGetBlurForDescriptor(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_orb_detector_get_blur_for_descriptor(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_orb_detector_set_blur_for_descriptor(long algorithm, int blurForDescriptor);

    public static void gpucvCudaOrbDetectorSetBlurForDescriptor(Handle algorithm, boolean blurForDescriptor) {
        Library.call(() -> gpucv_cuda_orb_detector_set_blur_for_descriptor(Marshal.handle(algorithm),
                blurForDescriptor ? 1 : 0));
    }

    private static native int gpucv_cuda_fast_feature_detector_new(int threshold, int nonmaxSupression, int type,
            int maxNKeypoints, long[] result);

    public static Owned gpucvCudaFastFeatureDetectorNew(int threshold, boolean nonmaxSupression, DetectorType type,
            int maxNKeypoints) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_fast_feature_detector_new(threshold, nonmaxSupression ? 1 : 0,
                Objects.requireNonNull(type, "type").value(), maxNKeypoints, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_fast_feature_detector_get_threshold(long algorithm, int[] result);

    public static int gpucvCudaFastFeatureDetectorGetThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_fast_feature_detector_get_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_fast_feature_detector_set_threshold(long algorithm, int threshold);

    public static void gpucvCudaFastFeatureDetectorSetThreshold(Handle algorithm, int threshold) {
        Library.call(() -> gpucv_cuda_fast_feature_detector_set_threshold(Marshal.handle(algorithm), threshold));
    }

    private static native int gpucv_cuda_fast_feature_detector_get_nonmax_suppression(long algorithm, int[] result);

    public static boolean gpucvCudaFastFeatureDetectorGetNonmaxSuppression(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_fast_feature_detector_get_nonmax_suppression(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_fast_feature_detector_set_nonmax_suppression(long algorithm,
            int nonmaxSuppression);

    public static void gpucvCudaFastFeatureDetectorSetNonmaxSuppression(Handle algorithm, boolean nonmaxSuppression) {
        Library.call(() -> gpucv_cuda_fast_feature_detector_set_nonmax_suppression(Marshal.handle(algorithm),
                nonmaxSuppression ? 1 : 0));
    }

    private static native int gpucv_cuda_fast_feature_detector_get_detector_type(long algorithm, int[] result);

    public static DetectorType gpucvCudaFastFeatureDetectorGetDetectorType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_fast_feature_detector_get_detector_type(Marshal.handle(algorithm), result));
        return DetectorType.of(result[0]);
    }

    private static native int gpucv_cuda_fast_feature_detector_set_detector_type(long algorithm, int detectorType);

    public static void gpucvCudaFastFeatureDetectorSetDetectorType(Handle algorithm, DetectorType detectorType) {
        Library.call(() -> gpucv_cuda_fast_feature_detector_set_detector_type(Marshal.handle(algorithm),
                Objects.requireNonNull(detectorType, "detectorType").value()));
    }

    private static native int gpucv_cuda_fast_feature_detector_get_max_num_points(long algorithm, int[] result);

    public static int gpucvCudaFastFeatureDetectorGetMaxNumPoints(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_fast_feature_detector_get_max_num_points(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_fast_feature_detector_set_max_num_points(long algorithm, int maxNumPoints);

    public static void gpucvCudaFastFeatureDetectorSetMaxNumPoints(Handle algorithm, int maxNumPoints) {
        Library.call(() -> gpucv_cuda_fast_feature_detector_set_max_num_points(Marshal.handle(algorithm),
                maxNumPoints));
    }

    private static native int gpucv_cuda_feature2d_async_detect_async(long detector, long image, long keypoints,
            long mask, long stream);

    public static void gpucvCudaFeature2dAsyncDetectAsync(Handle detector, Handle image, Handle keypoints, Handle mask,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_feature2d_async_detect_async(Marshal.handle(detector), loans.read(image),
                loans.write(keypoints, "keypoints"), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_feature2d_async_compute_async(long detector, long image, long keypoints,
            long descriptors, long stream);

    public static void gpucvCudaFeature2dAsyncComputeAsync(Handle detector, Handle image, Handle keypoints,
            Handle descriptors, Handle stream) {
        Library.call(loans -> gpucv_cuda_feature2d_async_compute_async(Marshal.handle(detector), loans.read(image),
                loans.write(keypoints, "keypoints"), loans.write(descriptors, "descriptors"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_feature2d_async_detect_and_compute_async(long detector, long image, long mask,
            long keyPoints, long descriptors, int useProvidedKeyPoints, long stream);

    public static void gpucvCudaFeature2dAsyncDetectAndComputeAsync(Handle detector, Handle image, Handle mask,
            Handle keyPoints, Handle descriptors, boolean useProvidedKeyPoints, Handle stream) {
        Library.call(loans -> gpucv_cuda_feature2d_async_detect_and_compute_async(Marshal.handle(detector),
                loans.read(image), loans.read(mask), loans.write(keyPoints, "keyPoints"),
                loans.write(descriptors, "descriptors"), useProvidedKeyPoints ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_feature2d_async_convert(long detector, long gpuKeypoints, long keypoints);

    public static void gpucvCudaFeature2dAsyncConvert(Handle detector, Handle gpuKeypoints, Handle keypoints) {
        Library.call(loans -> gpucv_cuda_feature2d_async_convert(Marshal.handle(detector), loans.read(gpuKeypoints),
                loans.write(keypoints, "keypoints")));
    }

    private static native int gpucv_cuda_feature2d_async_detect(long detector, long image, long keypoints, long mask);

    public static void gpucvCudaFeature2dAsyncDetect(Handle detector, Handle image, Handle keypoints, Handle mask) {
        Library.call(loans -> gpucv_cuda_feature2d_async_detect(Marshal.handle(detector), loans.read(image),
                loans.write(keypoints, "keypoints"), loans.read(mask)));
    }

    private static native int gpucv_cuda_feature2d_async_compute(long detector, long image, long keypoints,
            long descriptors);

    public static void gpucvCudaFeature2dAsyncCompute(Handle detector, Handle image, Handle keypoints,
            Handle descriptors) {
        Library.call(loans -> gpucv_cuda_feature2d_async_compute(Marshal.handle(detector), loans.read(image),
                loans.read(keypoints), loans.write(descriptors, "descriptors")));
    }

    private static native int gpucv_cuda_feature2d_async_detect_and_compute(long detector, long image, long mask,
            long keyPoints, long descriptors, int useProvidedKeyPoints);

    public static void gpucvCudaFeature2dAsyncDetectAndCompute(Handle detector, Handle image, Handle mask,
            Handle keyPoints, Handle descriptors, boolean useProvidedKeyPoints) {
        Library.call(loans -> gpucv_cuda_feature2d_async_detect_and_compute(Marshal.handle(detector), loans.read(image),
                loans.read(mask), loans.write(keyPoints, "keyPoints"), loans.write(descriptors, "descriptors"),
                useProvidedKeyPoints ? 1 : 0));
    }

    private static native int gpucv_cuda_feature2d_async_descriptor_size(long detector, int[] result);

    public static int gpucvCudaFeature2dAsyncDescriptorSize(Handle detector) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_feature2d_async_descriptor_size(Marshal.handle(detector), result));
        return result[0];
    }

    private static native int gpucv_cuda_feature2d_async_descriptor_type(long detector, int[] result);

    public static DepthType gpucvCudaFeature2dAsyncDescriptorType(Handle detector) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_feature2d_async_descriptor_type(Marshal.handle(detector), result));
        return DepthType.of(result[0]);
    }

    private static native int gpucv_cuda_feature2d_async_default_norm(long detector, int[] result);

    public static int gpucvCudaFeature2dAsyncDefaultNorm(Handle detector) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_feature2d_async_default_norm(Marshal.handle(detector), result));
        return result[0];
    }

    private static native int gpucv_cuda_feature2d_async_release(long handle);

    public static void gpucvCudaFeature2dAsyncRelease(long handle) {
        Library.call(() -> gpucv_cuda_feature2d_async_release(handle));
    }

    private static native int gpucv_imread(byte[] filename, int flags, long dst);

    public static void gpucvImread(String filename, ImreadModes flags, Handle dst) {
        Library.call(loans -> gpucv_imread(Marshal.text(filename, "filename"),
                Objects.requireNonNull(flags, "flags").value(), loans.write(dst, "dst")));
    }

    private static native int gpucv_imdecode(ByteBuffer bytes, long bytesLength, int flags, long dst);

    public static void gpucvImdecode(ByteBuffer bytes, ImreadModes flags, Handle dst) {
        Library.call(loans -> gpucv_imdecode(Marshal.readable(bytes), Marshal.length(bytes),
                Objects.requireNonNull(flags, "flags").value(), loans.write(dst, "dst")));
    }

    private static native int gpucv_imwrite(byte[] filename, long image, int[] params, long paramsLength);

    public static void gpucvImwrite(String filename, Handle image, int[] params) {
        Library.call(loans -> gpucv_imwrite(Marshal.text(filename, "filename"), loans.read(image), params,
                Marshal.length(params)));
    }

    private static native int gpucv_imencode(byte[] extension, long image, int[] params, long paramsLength, long dst);

    public static void gpucvImencode(String extension, Handle image, int[] params, Handle dst) {
        Library.call(loans -> gpucv_imencode(Marshal.text(extension, "extension"), loans.read(image), params,
                Marshal.length(params), loans.write(dst, "dst")));
    }

    private static native int gpucv_cuda_canny_edge_detector_new(double lowThreshold, double highThreshold,
            int apertureSize, int L2gradient, long[] result);

    public static Owned gpucvCudaCannyEdgeDetectorNew(double lowThreshold, double highThreshold, int apertureSize,
            boolean L2gradient) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_canny_edge_detector_new(lowThreshold, highThreshold, apertureSize,
                L2gradient ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_canny_edge_detector_get_low_threshold(long algorithm, double[] result);

    public static double gpucvCudaCannyEdgeDetectorGetLowThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_canny_edge_detector_get_low_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_canny_edge_detector_set_low_threshold(long algorithm, double lowThreshold);

    public static void gpucvCudaCannyEdgeDetectorSetLowThreshold(Handle algorithm, double lowThreshold) {
        Library.call(() -> gpucv_cuda_canny_edge_detector_set_low_threshold(Marshal.handle(algorithm), lowThreshold));
    }

    private static native int gpucv_cuda_canny_edge_detector_get_high_threshold(long algorithm, double[] result);

    public static double gpucvCudaCannyEdgeDetectorGetHighThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_canny_edge_detector_get_high_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_canny_edge_detector_set_high_threshold(long algorithm, double highThreshold);

    public static void gpucvCudaCannyEdgeDetectorSetHighThreshold(Handle algorithm, double highThreshold) {
        Library.call(() -> gpucv_cuda_canny_edge_detector_set_high_threshold(Marshal.handle(algorithm), highThreshold));
    }

    private static native int gpucv_cuda_canny_edge_detector_get_aperture_size(long algorithm, int[] result);

    public static int gpucvCudaCannyEdgeDetectorGetApertureSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_canny_edge_detector_get_aperture_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_canny_edge_detector_set_aperture_size(long algorithm, int apertureSize);

    public static void gpucvCudaCannyEdgeDetectorSetApertureSize(Handle algorithm, int apertureSize) {
        Library.call(() -> gpucv_cuda_canny_edge_detector_set_aperture_size(Marshal.handle(algorithm), apertureSize));
    }

    private static native int gpucv_cuda_canny_edge_detector_get_l2_gradient(long algorithm, int[] result);

    public static boolean gpucvCudaCannyEdgeDetectorGetL2Gradient(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_canny_edge_detector_get_l2_gradient(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_canny_edge_detector_set_l2_gradient(long algorithm, int l2Gradient);

    public static void gpucvCudaCannyEdgeDetectorSetL2Gradient(Handle algorithm, boolean l2Gradient) {
        Library.call(() -> gpucv_cuda_canny_edge_detector_set_l2_gradient(Marshal.handle(algorithm),
                l2Gradient ? 1 : 0));
    }

    private static native int gpucv_cuda_canny_edge_detector_detect(long detector, long src, long edges, long stream);

    public static void gpucvCudaCannyEdgeDetectorDetect(Handle detector, Handle src, Handle edges, Handle stream) {
        Library.call(loans -> gpucv_cuda_canny_edge_detector_detect(Marshal.handle(detector), loans.read(src),
                loans.write(edges, "edges"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_canny_edge_detector_detect_from_derivatives(long detector, long dx, long dy,
            long edges, long stream);

    public static void gpucvCudaCannyEdgeDetectorDetectFromDerivatives(Handle detector, Handle dx, Handle dy,
            Handle edges, Handle stream) {
        Library.call(loans -> gpucv_cuda_canny_edge_detector_detect_from_derivatives(Marshal.handle(detector),
                loans.read(dx), loans.read(dy), loans.write(edges, "edges"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_canny_edge_detector_release(long handle);

    public static void gpucvCudaCannyEdgeDetectorRelease(long handle) {
        Library.call(() -> gpucv_cuda_canny_edge_detector_release(handle));
    }

    private static native int gpucv_cuda_clahe_new(double clipLimit, long tileGridSize, long[] result);

    public static Owned gpucvCudaClaheNew(double clipLimit, Size tileGridSize) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_clahe_new(clipLimit, Marshal.word(tileGridSize, "tileGridSize", Structs::putSize),
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_clahe_get_clip_limit(long algorithm, double[] result);

    public static double gpucvCudaClaheGetClipLimit(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_clahe_get_clip_limit(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_clahe_set_clip_limit(long algorithm, double clipLimit);

    public static void gpucvCudaClaheSetClipLimit(Handle algorithm, double clipLimit) {
        Library.call(() -> gpucv_cuda_clahe_set_clip_limit(Marshal.handle(algorithm), clipLimit));
    }

    private static native int gpucv_cuda_clahe_get_tile_grid_size(long algorithm, byte[] result);

    public static Size gpucvCudaClaheGetTileGridSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_clahe_get_tile_grid_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_clahe_set_tile_grid_size(long algorithm, long tileGridSize);

    public static void gpucvCudaClaheSetTileGridSize(Handle algorithm, Size tileGridSize) {
        Library.call(() -> gpucv_cuda_clahe_set_tile_grid_size(Marshal.handle(algorithm),
                Marshal.word(tileGridSize, "tileGridSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_clahe_apply(long clahe, long source, long dst, long stream);

    public static void gpucvCudaClaheApply(Handle clahe, Handle source, Handle dst, Handle stream) {
        Library.call(loans -> gpucv_cuda_clahe_apply(Marshal.handle(clahe), loans.read(source), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_clahe_release(long handle);

    public static void gpucvCudaClaheRelease(long handle) {
        Library.call(() -> gpucv_cuda_clahe_release(handle));
    }

    private static native int gpucv_cuda_template_matching_new(int depthType, int channels, int method, long blockSize,
            long[] result);

    public static Owned gpucvCudaTemplateMatchingNew(DepthType depthType, int channels, TemplateMatchingType method,
            Size blockSize) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_template_matching_new(Objects.requireNonNull(depthType, "depthType").value(),
                channels, Objects.requireNonNull(method, "method").value(),
                Marshal.word(blockSize, "blockSize", Structs::putSize), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_template_matching_get_depth_type(long algorithm, int[] result);

    public static DepthType gpucvCudaTemplateMatchingGetDepthType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_template_matching_get_depth_type(Marshal.handle(algorithm), result));
        return DepthType.of(result[0]);
    }

    private static native int gpucv_cuda_template_matching_set_depth_type(long algorithm, int depthType);

    public static void gpucvCudaTemplateMatchingSetDepthType(Handle algorithm, DepthType depthType) {
        Library.call(() -> gpucv_cuda_template_matching_set_depth_type(Marshal.handle(algorithm),
                Objects.requireNonNull(depthType, "depthType").value()));
    }

    private static native int gpucv_cuda_template_matching_get_channels(long algorithm, int[] result);

    public static int gpucvCudaTemplateMatchingGetChannels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_template_matching_get_channels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_template_matching_set_channels(long algorithm, int channels);

    public static void gpucvCudaTemplateMatchingSetChannels(Handle algorithm, int channels) {
        Library.call(() -> gpucv_cuda_template_matching_set_channels(Marshal.handle(algorithm), channels));
    }

    private static native int gpucv_cuda_template_matching_get_method(long algorithm, int[] result);

    public static TemplateMatchingType gpucvCudaTemplateMatchingGetMethod(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_template_matching_get_method(Marshal.handle(algorithm), result));
        return TemplateMatchingType.of(result[0]);
    }

    private static native int gpucv_cuda_template_matching_set_method(long algorithm, int method);

    public static void gpucvCudaTemplateMatchingSetMethod(Handle algorithm, TemplateMatchingType method) {
        Library.call(() -> gpucv_cuda_template_matching_set_method(Marshal.handle(algorithm),
                Objects.requireNonNull(method, "method").value()));
    }

    private static native int gpucv_cuda_template_matching_get_block_size(long algorithm, byte[] result);

    public static Size gpucvCudaTemplateMatchingGetBlockSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_template_matching_get_block_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_template_matching_set_block_size(long algorithm, long blockSize);

    public static void gpucvCudaTemplateMatchingSetBlockSize(Handle algorithm, Size blockSize) {
        Library.call(() -> gpucv_cuda_template_matching_set_block_size(Marshal.handle(algorithm),
                Marshal.word(blockSize, "blockSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_template_matching_match(long matcher, long image, long templ, long result,
            long stream);

    public static void gpucvCudaTemplateMatchingMatch(Handle matcher, Handle image, Handle templ, Handle result,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_template_matching_match(Marshal.handle(matcher), loans.read(image),
                loans.read(templ), loans.write(result, "result"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_template_matching_release(long handle);

    public static void gpucvCudaTemplateMatchingRelease(long handle) {
        Library.call(() -> gpucv_cuda_template_matching_release(handle));
    }

    private static native int gpucv_cuda_look_up_table_new(long lookUpTable, long[] result);

    public static Owned gpucvCudaLookUpTableNew(Handle lookUpTable) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_cuda_look_up_table_new(loans.read(lookUpTable), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_look_up_table_transform(long table, long image, long dst, long stream);

    public static void gpucvCudaLookUpTableTransform(Handle table, Handle image, Handle dst, Handle stream) {
        Library.call(loans -> gpucv_cuda_look_up_table_transform(Marshal.handle(table), loans.read(image),
                loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_look_up_table_release(long handle);

    public static void gpucvCudaLookUpTableRelease(long handle) {
        Library.call(() -> gpucv_cuda_look_up_table_release(handle));
    }

    private static native int gpucv_cuda_filter_apply(long filter, long image, long dst, long stream);

    public static void gpucvCudaFilterApply(Handle filter, Handle image, Handle dst, Handle stream) {
        Library.call(loans -> gpucv_cuda_filter_apply(Marshal.handle(filter), loans.read(image),
                loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_filter_release(long handle);

    public static void gpucvCudaFilterRelease(long handle) {
        Library.call(() -> gpucv_cuda_filter_release(handle));
    }

    private static native int gpucv_cuda_gaussian_filter_new(int srcDepth, int srcChannels, int dstDepth,
            int dstChannels, long ksize, double sigma1, double sigma2, int rowBorderType, int columnBorderType,
            long[] result);

    public static Owned gpucvCudaGaussianFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, Size ksize, double sigma1, double sigma2, BorderType rowBorderType,
            BorderType columnBorderType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_gaussian_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels,
                Marshal.word(ksize, "ksize", Structs::putSize), sigma1, sigma2,
                Objects.requireNonNull(rowBorderType, "rowBorderType").value(),
                Objects.requireNonNull(columnBorderType, "columnBorderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_box_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            long ksize, long anchor, int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvCudaBoxFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            Size ksize, Point anchor, BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_box_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels,
                Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels,
                Marshal.word(ksize, "ksize", Structs::putSize), Marshal.word(anchor, "anchor", Structs::putPoint),
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_row_sum_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            int ksize, int anchor, int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvRowSumFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            int ksize, int anchor, BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_row_sum_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels,
                Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, ksize, anchor,
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_column_sum_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            int ksize, int anchor, int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvColumnSumFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, int ksize, int anchor, BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_column_sum_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, ksize, anchor,
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_sobel_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            int dx, int dy, int ksize, double scale, int rowBorderType, int columnBorderType, long[] result);

    public static Owned gpucvCudaSobelFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, int dx, int dy, int ksize, double scale, BorderType rowBorderType,
            BorderType columnBorderType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_sobel_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, dx, dy, ksize, scale,
                Objects.requireNonNull(rowBorderType, "rowBorderType").value(),
                Objects.requireNonNull(columnBorderType, "columnBorderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_scharr_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            int dx, int dy, double scale, int rowBorderMode, int columnBorderMode, long[] result);

    public static Owned gpucvScharrFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            int dx, int dy, double scale, BorderType rowBorderMode, BorderType columnBorderMode) {
        long[] result = new long[1];
        Library.call(() -> gpucv_scharr_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels,
                Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, dx, dy, scale,
                Objects.requireNonNull(rowBorderMode, "rowBorderMode").value(),
                Objects.requireNonNull(columnBorderMode, "columnBorderMode").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_deriv_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            int dx, int dy, int ksize, int normalize, double scale, int rowBorderType, int columnBorderType,
            long[] result);

    public static Owned gpucvCudaDerivFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, int dx, int dy, int ksize, boolean normalize, double scale, BorderType rowBorderType,
            BorderType columnBorderType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_deriv_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, dx, dy, ksize,
                normalize ? 1 : 0, scale, Objects.requireNonNull(rowBorderType, "rowBorderType").value(),
                Objects.requireNonNull(columnBorderType, "columnBorderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_laplacian_filter_new(int srcDepth, int srcChannels, int dstDepth,
            int dstChannels, int ksize, double scale, int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvCudaLaplacianFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, int ksize, double scale, BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_laplacian_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, ksize, scale,
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_linear_filter_new(int srcDepth, int srcChannels, int dstDepth, int dstChannels,
            long kernel, long anchor, int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvCudaLinearFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, Handle kernel, Point anchor, BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_cuda_linear_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, loans.read(kernel),
                Marshal.word(anchor, "anchor", Structs::putPoint),
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_separable_linear_filter_new(int srcDepth, int srcChannels, int dstDepth,
            int dstChannels, long rowKernel, long columnKernel, long anchor, int rowBorderType, int columnBorderType,
            long[] result);

    public static Owned gpucvSeparableLinearFilterNew(DepthType srcDepth, int srcChannels, DepthType dstDepth,
            int dstChannels, Handle rowKernel, Handle columnKernel, Point anchor, BorderType rowBorderType,
            BorderType columnBorderType) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_separable_linear_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Objects.requireNonNull(dstDepth, "dstDepth").value(), dstChannels, loans.read(rowKernel),
                loans.read(columnKernel), Marshal.word(anchor, "anchor", Structs::putPoint),
                Objects.requireNonNull(rowBorderType, "rowBorderType").value(),
                Objects.requireNonNull(columnBorderType, "columnBorderType").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_box_max_filter_new(int srcDepth, int srcChannels, long ksize, long anchor,
            int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvCudaBoxMaxFilterNew(DepthType srcDepth, int srcChannels, Size ksize, Point anchor,
            BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_box_max_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Marshal.word(ksize, "ksize", Structs::putSize),
                Marshal.word(anchor, "anchor", Structs::putPoint),
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_box_min_filter_new(int srcDepth, int srcChannels, long ksize, long anchor,
            int borderType, byte[] borderValue, long[] result);

    public static Owned gpucvCudaBoxMinFilterNew(DepthType srcDepth, int srcChannels, Size ksize, Point anchor,
            BorderType borderType, Scalar borderValue) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_box_min_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(),
                srcChannels, Marshal.word(ksize, "ksize", Structs::putSize),
                Marshal.word(anchor, "anchor", Structs::putPoint),
                Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_morphology_filter_new(int op, int srcDepth, int srcChannels, long kernel,
            long anchor, int iterations, long[] result);

    public static Owned gpucvCudaMorphologyFilterNew(MorphOp op, DepthType srcDepth, int srcChannels, Handle kernel,
            Point anchor, int iterations) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_cuda_morphology_filter_new(Objects.requireNonNull(op, "op").value(),
                Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels, loans.read(kernel),
                Marshal.word(anchor, "anchor", Structs::putPoint), iterations, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_median_filter_new(int srcDepth, int srcChannels, int windowSize, int partition,
            long[] result);

    public static Owned gpucvMedianFilterNew(DepthType srcDepth, int srcChannels, int windowSize, int partition) {
        long[] result = new long[1];
        Library.call(() -> gpucv_median_filter_new(Objects.requireNonNull(srcDepth, "srcDepth").value(), srcChannels,
                windowSize, partition, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_get_structuring_element(int shape, long ksize, long anchor, long element);

    public static void gpucvGetStructuringElement(ElementShape shape, Size ksize, Point anchor, Handle element) {
        Library.call(loans -> gpucv_get_structuring_element(Objects.requireNonNull(shape, "shape").value(),
                Marshal.word(ksize, "ksize", Structs::putSize), Marshal.word(anchor, "anchor", Structs::putPoint),
                loans.write(element, "element")));
    }

    private static native int cudainvoke_calc_dense(long denseFlow, long i0, long i1, long flow, long stream);

    public static void cudainvokeCalcDense(Handle denseFlow, Handle i0, Handle i1, Handle flow, Handle stream) {
        Library.call(loans -> cudainvoke_calc_dense(Marshal.handle(denseFlow), loans.read(i0), loans.read(i1),
                loans.write(flow, "flow"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_calc_sparse(long sparseFlow, long prevImg, long nextImg, long prevPts,
            long nextPts, long status, long err, long stream);

    public static void cudainvokeCalcSparse(Handle sparseFlow, Handle prevImg, Handle nextImg, Handle prevPts,
            Handle nextPts, Handle status, Handle err, Handle stream) {
        Library.call(loans -> cudainvoke_calc_sparse(Marshal.handle(sparseFlow), loans.read(prevImg),
                loans.read(nextImg), loans.read(prevPts), loans.write(nextPts, "nextPts"),
                loans.write(status, "status"), loans.write(err, "err"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_new(long winSize, int maxLevel, int iters,
            int useInitialFlow, long[] result);

    public static Owned gpucvCudaSparsePyrLkOpticalFlowNew(Size winSize, int maxLevel, int iters,
            boolean useInitialFlow) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_new(Marshal.word(winSize, "winSize", Structs::putSize),
                maxLevel, iters, useInitialFlow ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(long algorithm, byte[] result);

    public static Size gpucvCudaSparsePyrLkOpticalFlowGetWinSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(long algorithm, long winSize);

    public static void gpucvCudaSparsePyrLkOpticalFlowSetWinSize(Handle algorithm, Size winSize) {
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(Marshal.handle(algorithm),
                Marshal.word(winSize, "winSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(long algorithm, int[] result);

    public static int gpucvCudaSparsePyrLkOpticalFlowGetMaxLevel(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(long algorithm, int maxLevel);

    public static void gpucvCudaSparsePyrLkOpticalFlowSetMaxLevel(Handle algorithm, int maxLevel) {
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(Marshal.handle(algorithm), maxLevel));
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(long algorithm, int[] result);

    public static int gpucvCudaSparsePyrLkOpticalFlowGetIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(long algorithm, int iters);

    public static void gpucvCudaSparsePyrLkOpticalFlowSetIters(Handle algorithm, int iters) {
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(Marshal.handle(algorithm), iters));
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(long algorithm, int[] result);

    public static boolean gpucvCudaSparsePyrLkOpticalFlowGetUseInitialFlow(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(Marshal.handle(algorithm),
                result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(long algorithm,
            int useInitialFlow);

    public static void gpucvCudaSparsePyrLkOpticalFlowSetUseInitialFlow(Handle algorithm, boolean useInitialFlow) {
        Library.call(() -> gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(Marshal.handle(algorithm),
                useInitialFlow ? 1 : 0));
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_new(long winSize, int maxLevel, int iters,
            int useInitialFlow, long[] result);

    public static Owned gpucvCudaDensePyrLkOpticalFlowNew(Size winSize, int maxLevel, int iters,
            boolean useInitialFlow) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_new(Marshal.word(winSize, "winSize", Structs::putSize),
                maxLevel, iters, useInitialFlow ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(long algorithm, byte[] result);

    public static Size gpucvCudaDensePyrLkOpticalFlowGetWinSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(long algorithm, long winSize);

    public static void gpucvCudaDensePyrLkOpticalFlowSetWinSize(Handle algorithm, Size winSize) {
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(Marshal.handle(algorithm),
                Marshal.word(winSize, "winSize", Structs::putSize)));
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(long algorithm, int[] result);

    public static int gpucvCudaDensePyrLkOpticalFlowGetMaxLevel(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(long algorithm, int maxLevel);

    public static void gpucvCudaDensePyrLkOpticalFlowSetMaxLevel(Handle algorithm, int maxLevel) {
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(Marshal.handle(algorithm), maxLevel));
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(long algorithm, int[] result);

    public static int gpucvCudaDensePyrLkOpticalFlowGetIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(long algorithm, int iters);

    public static void gpucvCudaDensePyrLkOpticalFlowSetIters(Handle algorithm, int iters) {
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(Marshal.handle(algorithm), iters));
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(long algorithm, int[] result);

    public static boolean gpucvCudaDensePyrLkOpticalFlowGetUseInitialFlow(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(Marshal.handle(algorithm),
                result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(long algorithm,
            int useInitialFlow);

    public static void gpucvCudaDensePyrLkOpticalFlowSetUseInitialFlow(Handle algorithm, boolean useInitialFlow) {
        Library.call(() -> gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(Marshal.handle(algorithm),
                useInitialFlow ? 1 : 0));
    }

    private static native int gpucv_cuda_farneback_optical_flow_new(int numLevels, double pyrScale, int fastPyramids,
            int winSize, int numIters, int polyN, double polySigma, int flags, long[] result);

    public static Owned gpucvCudaFarnebackOpticalFlowNew(int numLevels, double pyrScale, boolean fastPyramids,
            int winSize, int numIters, int polyN, double polySigma, OpticalflowFarnebackFlag flags) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_new(numLevels, pyrScale, fastPyramids ? 1 : 0, winSize,
                numIters, polyN, polySigma, Objects.requireNonNull(flags, "flags").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_num_levels(long algorithm, int[] result);

    public static int gpucvCudaFarnebackOpticalFlowGetNumLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_num_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_num_levels(long algorithm, int numLevels);

    public static void gpucvCudaFarnebackOpticalFlowSetNumLevels(Handle algorithm, int numLevels) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_num_levels(Marshal.handle(algorithm), numLevels));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_pyr_scale(long algorithm, double[] result);

    public static double gpucvCudaFarnebackOpticalFlowGetPyrScale(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_pyr_scale(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_pyr_scale(long algorithm, double pyrScale);

    public static void gpucvCudaFarnebackOpticalFlowSetPyrScale(Handle algorithm, double pyrScale) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_pyr_scale(Marshal.handle(algorithm), pyrScale));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_fast_pyramids(long algorithm, int[] result);

    public static boolean gpucvCudaFarnebackOpticalFlowGetFastPyramids(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_fast_pyramids(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_fast_pyramids(long algorithm, int fastPyramids);

    public static void gpucvCudaFarnebackOpticalFlowSetFastPyramids(Handle algorithm, boolean fastPyramids) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_fast_pyramids(Marshal.handle(algorithm),
                fastPyramids ? 1 : 0));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_win_size(long algorithm, int[] result);

    public static int gpucvCudaFarnebackOpticalFlowGetWinSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_win_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_win_size(long algorithm, int winSize);

    public static void gpucvCudaFarnebackOpticalFlowSetWinSize(Handle algorithm, int winSize) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_win_size(Marshal.handle(algorithm), winSize));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_num_iters(long algorithm, int[] result);

    public static int gpucvCudaFarnebackOpticalFlowGetNumIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_num_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_num_iters(long algorithm, int numIters);

    public static void gpucvCudaFarnebackOpticalFlowSetNumIters(Handle algorithm, int numIters) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_num_iters(Marshal.handle(algorithm), numIters));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_poly_n(long algorithm, int[] result);

    public static int gpucvCudaFarnebackOpticalFlowGetPolyN(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_poly_n(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_poly_n(long algorithm, int polyN);

    public static void gpucvCudaFarnebackOpticalFlowSetPolyN(Handle algorithm, int polyN) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_poly_n(Marshal.handle(algorithm), polyN));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_poly_sigma(long algorithm, double[] result);

    public static double gpucvCudaFarnebackOpticalFlowGetPolySigma(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_poly_sigma(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_poly_sigma(long algorithm, double polySigma);

    public static void gpucvCudaFarnebackOpticalFlowSetPolySigma(Handle algorithm, double polySigma) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_poly_sigma(Marshal.handle(algorithm), polySigma));
    }

    private static native int gpucv_cuda_farneback_optical_flow_get_flags(long algorithm, int[] result);

    public static OpticalflowFarnebackFlag gpucvCudaFarnebackOpticalFlowGetFlags(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_farneback_optical_flow_get_flags(Marshal.handle(algorithm), result));
        return OpticalflowFarnebackFlag.of(result[0]);
    }

    private static native int gpucv_cuda_farneback_optical_flow_set_flags(long algorithm, int flags);

    public static void gpucvCudaFarnebackOpticalFlowSetFlags(Handle algorithm, OpticalflowFarnebackFlag flags) {
        Library.call(() -> gpucv_cuda_farneback_optical_flow_set_flags(Marshal.handle(algorithm),
                Objects.requireNonNull(flags, "flags").value()));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_new(double tau, double lambda, double theta,
            int nscales, int warps, double epsilon, int iterations, double scaleStep, double gamma, int useInitialFlow,
            long[] result);

    public static Owned gpucvCudaOpticalFlowDualTvl1New(double tau, double lambda, double theta, int nscales, int warps,
            double epsilon, int iterations, double scaleStep, double gamma, boolean useInitialFlow) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_new(tau, lambda, theta, nscales, warps, epsilon,
                iterations, scaleStep, gamma, useInitialFlow ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_tau(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetTau(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_tau(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_tau(long algorithm, double tau);

    public static void gpucvCudaOpticalFlowDualTvl1SetTau(Handle algorithm, double tau) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_tau(Marshal.handle(algorithm), tau));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_lambda(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetLambda(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_lambda(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_lambda(long algorithm, double lambda);

    public static void gpucvCudaOpticalFlowDualTvl1SetLambda(Handle algorithm, double lambda) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_lambda(Marshal.handle(algorithm), lambda));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_theta(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetTheta(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_theta(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_theta(long algorithm, double theta);

    public static void gpucvCudaOpticalFlowDualTvl1SetTheta(Handle algorithm, double theta) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_theta(Marshal.handle(algorithm), theta));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_nscales(long algorithm, int[] result);

    public static int gpucvCudaOpticalFlowDualTvl1GetNscales(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_nscales(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_nscales(long algorithm, int nscales);

    public static void gpucvCudaOpticalFlowDualTvl1SetNscales(Handle algorithm, int nscales) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_nscales(Marshal.handle(algorithm), nscales));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_warps(long algorithm, int[] result);

    public static int gpucvCudaOpticalFlowDualTvl1GetWarps(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_warps(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_warps(long algorithm, int warps);

    public static void gpucvCudaOpticalFlowDualTvl1SetWarps(Handle algorithm, int warps) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_warps(Marshal.handle(algorithm), warps));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetEpsilon(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(long algorithm, double epsilon);

    public static void gpucvCudaOpticalFlowDualTvl1SetEpsilon(Handle algorithm, double epsilon) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(Marshal.handle(algorithm), epsilon));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_iterations(long algorithm, int[] result);

    public static int gpucvCudaOpticalFlowDualTvl1GetIterations(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_iterations(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_iterations(long algorithm, int iterations);

    public static void gpucvCudaOpticalFlowDualTvl1SetIterations(Handle algorithm, int iterations) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_iterations(Marshal.handle(algorithm), iterations));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetScaleStep(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(long algorithm, double scaleStep);

    public static void gpucvCudaOpticalFlowDualTvl1SetScaleStep(Handle algorithm, double scaleStep) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(Marshal.handle(algorithm), scaleStep));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_gamma(long algorithm, double[] result);

    public static double gpucvCudaOpticalFlowDualTvl1GetGamma(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_gamma(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_gamma(long algorithm, double gamma);

    public static void gpucvCudaOpticalFlowDualTvl1SetGamma(Handle algorithm, double gamma) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_gamma(Marshal.handle(algorithm), gamma));
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(long algorithm, int[] result);

    public static boolean gpucvCudaOpticalFlowDualTvl1GetUseInitialFlow(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(long algorithm,
            int useInitialFlow);

    public static void gpucvCudaOpticalFlowDualTvl1SetUseInitialFlow(Handle algorithm, boolean useInitialFlow) {
        Library.call(() -> gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(Marshal.handle(algorithm),
                useInitialFlow ? 1 : 0));
    }

    private static native int gpucv_cuda_brox_optical_flow_new(double alpha, double gamma, double scaleFactor,
            int innerIterations, int outerIterations, int solverIterations, long[] result);

    public static Owned gpucvCudaBroxOpticalFlowNew(double alpha, double gamma, double scaleFactor, int innerIterations,
            int outerIterations, int solverIterations) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_new(alpha, gamma, scaleFactor, innerIterations, outerIterations,
                solverIterations, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_brox_optical_flow_get_alpha(long algorithm, double[] result);

    public static double gpucvCudaBroxOpticalFlowGetAlpha(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_alpha(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_alpha(long algorithm, double alpha);

    public static void gpucvCudaBroxOpticalFlowSetAlpha(Handle algorithm, double alpha) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_alpha(Marshal.handle(algorithm), alpha));
    }

    private static native int gpucv_cuda_brox_optical_flow_get_gamma(long algorithm, double[] result);

    public static double gpucvCudaBroxOpticalFlowGetGamma(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_gamma(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_gamma(long algorithm, double gamma);

    public static void gpucvCudaBroxOpticalFlowSetGamma(Handle algorithm, double gamma) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_gamma(Marshal.handle(algorithm), gamma));
    }

    private static native int gpucv_cuda_brox_optical_flow_get_scale_factor(long algorithm, double[] result);

    public static double gpucvCudaBroxOpticalFlowGetScaleFactor(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_scale_factor(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_scale_factor(long algorithm, double scaleFactor);

    public static void gpucvCudaBroxOpticalFlowSetScaleFactor(Handle algorithm, double scaleFactor) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_scale_factor(Marshal.handle(algorithm), scaleFactor));
    }

    private static native int gpucv_cuda_brox_optical_flow_get_inner_iterations(long algorithm, int[] result);

    public static int gpucvCudaBroxOpticalFlowGetInnerIterations(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_inner_iterations(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_inner_iterations(long algorithm, int innerIterations);

    public static void gpucvCudaBroxOpticalFlowSetInnerIterations(Handle algorithm, int innerIterations) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_inner_iterations(Marshal.handle(algorithm),
                innerIterations));
    }

    private static native int gpucv_cuda_brox_optical_flow_get_outer_iterations(long algorithm, int[] result);

    public static int gpucvCudaBroxOpticalFlowGetOuterIterations(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_outer_iterations(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_outer_iterations(long algorithm, int outerIterations);

    public static void gpucvCudaBroxOpticalFlowSetOuterIterations(Handle algorithm, int outerIterations) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_outer_iterations(Marshal.handle(algorithm),
                outerIterations));
    }

    private static native int gpucv_cuda_brox_optical_flow_get_solver_iterations(long algorithm, int[] result);

    public static int gpucvCudaBroxOpticalFlowGetSolverIterations(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_brox_optical_flow_get_solver_iterations(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_brox_optical_flow_set_solver_iterations(long algorithm, int solverIterations);

    public static void gpucvCudaBroxOpticalFlowSetSolverIterations(Handle algorithm, int solverIterations) {
        Library.call(() -> gpucv_cuda_brox_optical_flow_set_solver_iterations(Marshal.handle(algorithm),
                solverIterations));
    }

    private static native int gpucv_cuda_dense_optical_flow_release(long handle);

    public static void gpucvCudaDenseOpticalFlowRelease(long handle) {
        Library.call(() -> gpucv_cuda_dense_optical_flow_release(handle));
    }

    private static native int gpucv_cuda_sparse_optical_flow_release(long handle);

    public static void gpucvCudaSparseOpticalFlowRelease(long handle) {
        Library.call(() -> gpucv_cuda_sparse_optical_flow_release(handle));
    }

    private static native int cudainvoke_convert_frame(long[] planes, long planesLength, long dst, int format,
            int standard, int fullRange, int rgb, int depth, long stream);

    public static void cudainvokeConvertFrame(List<? extends Handle> planes, Handle dst, FrameFormat format,
            YuvStandard standard, boolean fullRange, boolean rgb, DepthType depth, Handle stream) {
        Library.call(loans -> cudainvoke_convert_frame(loans.read(planes), Marshal.length(planes),
                loans.write(dst, "dst"), Objects.requireNonNull(format, "format").value(),
                Objects.requireNonNull(standard, "standard").value(), fullRange ? 1 : 0, rgb ? 1 : 0,
                Objects.requireNonNull(depth, "depth").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_preprocess(long[] frames, long framesLength, long dst, long size, int fit,
            int layout, int depth, byte[] mean, byte[] deviation, int rgb, double padding, int interpolation,
            int format, int planes, int standard, int fullRange, long mappings, long stream);

    public static void cudainvokePreprocess(List<? extends Handle> frames, Handle dst, Size size, FitMode fit,
            TensorLayout layout, DepthType depth, Scalar mean, Scalar deviation, boolean rgb, double padding,
            Inter interpolation, FrameFormat format, int planes, YuvStandard standard, boolean fullRange,
            Handle mappings, Handle stream) {
        Library.call(loans -> cudainvoke_preprocess(loans.read(frames), Marshal.length(frames), loans.write(dst, "dst"),
                Marshal.word(size, "size", Structs::putSize), Objects.requireNonNull(fit, "fit").value(),
                Objects.requireNonNull(layout, "layout").value(), Objects.requireNonNull(depth, "depth").value(),
                Marshal.struct(mean, "mean", 32, Structs::putScalar),
                Marshal.struct(deviation, "deviation", 32, Structs::putScalar), rgb ? 1 : 0, padding,
                Objects.requireNonNull(interpolation, "interpolation").value(),
                Objects.requireNonNull(format, "format").value(), planes,
                Objects.requireNonNull(standard, "standard").value(), fullRange ? 1 : 0,
                loans.write(mappings, "mappings"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_resize(long src, long dst, long dsize, double fx, double fy, int interpolation,
            long stream);

    public static void cudainvokeResize(Handle src, Handle dst, Size dsize, double fx, double fy, Inter interpolation,
            Handle stream) {
        Library.call(loans -> cudainvoke_resize(loans.read(src), loans.write(dst, "dst"),
                Marshal.word(dsize, "dsize", Structs::putSize), fx, fy,
                Objects.requireNonNull(interpolation, "interpolation").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_gpu_mat_resize(long src, long dst, int interpolation, long stream);

    public static void cudainvokeGpuMatResize(Handle src, Handle dst, Inter interpolation, Handle stream) {
        Library.call(loans -> cudainvoke_gpu_mat_resize(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(interpolation, "interpolation").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_remap(long src, long dst, long xmap, long ymap, int interpolation,
            int borderMode, byte[] borderValue, long stream);

    public static void cudainvokeRemap(Handle src, Handle dst, Handle xmap, Handle ymap, Inter interpolation,
            BorderType borderMode, Scalar borderValue, Handle stream) {
        Library.call(loans -> cudainvoke_remap(loans.read(src), loans.write(dst, "dst"), loans.read(xmap),
                loans.read(ymap), Objects.requireNonNull(interpolation, "interpolation").value(),
                Objects.requireNonNull(borderMode, "borderMode").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), Marshal.handle(stream)));
    }

    private static native int cudainvoke_warp_affine(long src, long dst, long M, long dSize, int flags, int borderMode,
            byte[] borderValue, long stream);

    public static void cudainvokeWarpAffine(Handle src, Handle dst, Handle M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue, Handle stream) {
        Library.call(loans -> cudainvoke_warp_affine(loans.read(src), loans.write(dst, "dst"), loans.read(M),
                Marshal.word(dSize, "dSize", Structs::putSize), Objects.requireNonNull(flags, "flags").value(),
                Objects.requireNonNull(borderMode, "borderMode").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), Marshal.handle(stream)));
    }

    private static native int cudainvoke_warp_perspective(long src, long dst, long M, long dSize, int flags,
            int borderMode, byte[] borderValue, long stream);

    public static void cudainvokeWarpPerspective(Handle src, Handle dst, Handle M, Size dSize, Inter flags,
            BorderType borderMode, Scalar borderValue, Handle stream) {
        Library.call(loans -> cudainvoke_warp_perspective(loans.read(src), loans.write(dst, "dst"), loans.read(M),
                Marshal.word(dSize, "dSize", Structs::putSize), Objects.requireNonNull(flags, "flags").value(),
                Objects.requireNonNull(borderMode, "borderMode").value(),
                Marshal.struct(borderValue, "borderValue", 32, Structs::putScalar), Marshal.handle(stream)));
    }

    private static native int cudainvoke_build_warp_affine_maps(long M, int inverse, long dsize, long xmap, long ymap,
            long stream);

    public static void cudainvokeBuildWarpAffineMaps(Handle M, boolean inverse, Size dsize, Handle xmap, Handle ymap,
            Handle stream) {
        Library.call(loans -> cudainvoke_build_warp_affine_maps(loans.read(M), inverse ? 1 : 0,
                Marshal.word(dsize, "dsize", Structs::putSize), loans.write(xmap, "xmap"), loans.write(ymap, "ymap"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_build_warp_perspective_maps(long M, int inverse, long dsize, long xmap,
            long ymap, long stream);

    public static void cudainvokeBuildWarpPerspectiveMaps(Handle M, boolean inverse, Size dsize, Handle xmap,
            Handle ymap, Handle stream) {
        Library.call(loans -> cudainvoke_build_warp_perspective_maps(loans.read(M), inverse ? 1 : 0,
                Marshal.word(dsize, "dsize", Structs::putSize), loans.write(xmap, "xmap"), loans.write(ymap, "ymap"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_rotate(long src, long dst, long dSize, double angle, double xShift,
            double yShift, int interpolation, long stream);

    public static void cudainvokeRotate(Handle src, Handle dst, Size dSize, double angle, double xShift, double yShift,
            Inter interpolation, Handle stream) {
        Library.call(loans -> cudainvoke_rotate(loans.read(src), loans.write(dst, "dst"),
                Marshal.word(dSize, "dSize", Structs::putSize), angle, xShift, yShift,
                Objects.requireNonNull(interpolation, "interpolation").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_pyr_down(long src, long dst, long stream);

    public static void cudainvokePyrDown(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_pyr_down(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_pyr_up(long src, long dst, long stream);

    public static void cudainvokePyrUp(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_pyr_up(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int gpucv_get_rotation_matrix_2d(float centerX, float centerY, double angle, double scale,
            long mapMatrix);

    public static void gpucvGetRotationMatrix2d(float centerX, float centerY, double angle, double scale,
            Handle mapMatrix) {
        Library.call(loans -> gpucv_get_rotation_matrix_2d(centerX, centerY, angle, scale,
                loans.write(mapMatrix, "mapMatrix")));
    }

    private static native int gpucv_get_affine_transform(float[] src, long srcLength, float[] dest, long destLength,
            long mapMatrix);

    public static void gpucvGetAffineTransform(float[] src, float[] dest, Handle mapMatrix) {
        Library.call(loans -> gpucv_get_affine_transform(src, Marshal.length(src), dest, Marshal.length(dest),
                loans.write(mapMatrix, "mapMatrix")));
    }

    private static native int gpucv_get_perspective_transform(float[] src, long srcLength, float[] dest,
            long destLength, long mapMatrix);

    public static void gpucvGetPerspectiveTransform(float[] src, float[] dest, Handle mapMatrix) {
        Library.call(loans -> gpucv_get_perspective_transform(src, Marshal.length(src), dest, Marshal.length(dest),
                loans.write(mapMatrix, "mapMatrix")));
    }

    private static native int cudainvoke_calc_hist(long src, long hist, long stream);

    public static void cudainvokeCalcHist(Handle src, Handle hist, Handle stream) {
        Library.call(loans -> cudainvoke_calc_hist(loans.read(src), loans.write(hist, "hist"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_calc_hist_masked(long src, long mask, long hist, long stream);

    public static void cudainvokeCalcHistMasked(Handle src, Handle mask, Handle hist, Handle stream) {
        Library.call(loans -> cudainvoke_calc_hist_masked(loans.read(src), loans.read(mask), loans.write(hist, "hist"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_equalize_hist(long src, long dst, long stream);

    public static void cudainvokeEqualizeHist(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_equalize_hist(loans.read(src), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_hist_even(long src, long hist, int histSize, int lowerLevel, int upperLevel,
            long stream);

    public static void cudainvokeHistEven(Handle src, Handle hist, int histSize, int lowerLevel, int upperLevel,
            Handle stream) {
        Library.call(loans -> cudainvoke_hist_even(loans.read(src), loans.write(hist, "hist"), histSize, lowerLevel,
                upperLevel, Marshal.handle(stream)));
    }

    private static native int cudainvoke_hist_even_channels(long src, long[] hist, long histLength, int[] histSize,
            long histSizeLength, int[] lowerLevel, long lowerLevelLength, int[] upperLevel, long upperLevelLength,
            long stream);

    public static void cudainvokeHistEvenChannels(Handle src, List<? extends Handle> hist, int[] histSize,
            int[] lowerLevel, int[] upperLevel, Handle stream) {
        Library.call(loans -> cudainvoke_hist_even_channels(loans.read(src), loans.write(hist, "hist"),
                Marshal.length(hist), histSize, Marshal.length(histSize), lowerLevel, Marshal.length(lowerLevel),
                upperLevel, Marshal.length(upperLevel), Marshal.handle(stream)));
    }

    private static native int cudainvoke_even_levels(long levels, int nLevels, int lowerLevel, int upperLevel,
            long stream);

    public static void cudainvokeEvenLevels(Handle levels, int nLevels, int lowerLevel, int upperLevel, Handle stream) {
        Library.call(loans -> cudainvoke_even_levels(loans.write(levels, "levels"), nLevels, lowerLevel, upperLevel,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_hist_range(long src, long hist, long levels, long stream);

    public static void cudainvokeHistRange(Handle src, Handle hist, Handle levels, Handle stream) {
        Library.call(loans -> cudainvoke_hist_range(loans.read(src), loans.write(hist, "hist"), loans.read(levels),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_hist_range_channels(long src, long[] hist, long histLength, long[] levels,
            long levelsLength, long stream);

    public static void cudainvokeHistRangeChannels(Handle src, List<? extends Handle> hist,
            List<? extends Handle> levels, Handle stream) {
        Library.call(loans -> cudainvoke_hist_range_channels(loans.read(src), loans.write(hist, "hist"),
                Marshal.length(hist), loans.read(levels), Marshal.length(levels), Marshal.handle(stream)));
    }

    private static native int cudainvoke_integral(long src, long sum, long stream);

    public static void cudainvokeIntegral(Handle src, Handle sum, Handle stream) {
        Library.call(loans -> cudainvoke_integral(loans.read(src), loans.write(sum, "sum"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_integral_as(long src, long sum, int depthType, long stream);

    public static void cudainvokeIntegralAs(Handle src, Handle sum, DepthType depthType, Handle stream) {
        Library.call(loans -> cudainvoke_integral_as(loans.read(src), loans.write(sum, "sum"),
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_sqr_integral(long src, long sqsum, long stream);

    public static void cudainvokeSqrIntegral(Handle src, Handle sqsum, Handle stream) {
        Library.call(loans -> cudainvoke_sqr_integral(loans.read(src), loans.write(sqsum, "sqsum"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_sqr_integral_as(long src, long sqsum, int depthType, long stream);

    public static void cudainvokeSqrIntegralAs(Handle src, Handle sqsum, DepthType depthType, Handle stream) {
        Library.call(loans -> cudainvoke_sqr_integral_as(loans.read(src), loans.write(sqsum, "sqsum"),
                Objects.requireNonNull(depthType, "depthType").value(), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hough_lines_detector_new(float rho, float theta, int threshold, int doSort,
            int maxLines, long[] result);

    public static Owned gpucvCudaHoughLinesDetectorNew(float rho, float theta, int threshold, boolean doSort,
            int maxLines) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_new(rho, theta, threshold, doSort ? 1 : 0, maxLines,
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_hough_lines_detector_get_rho(long algorithm, float[] result);

    public static float gpucvCudaHoughLinesDetectorGetRho(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_get_rho(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_lines_detector_set_rho(long algorithm, float rho);

    public static void gpucvCudaHoughLinesDetectorSetRho(Handle algorithm, float rho) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_set_rho(Marshal.handle(algorithm), rho));
    }

    private static native int gpucv_cuda_hough_lines_detector_get_theta(long algorithm, float[] result);

    public static float gpucvCudaHoughLinesDetectorGetTheta(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_get_theta(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_lines_detector_set_theta(long algorithm, float theta);

    public static void gpucvCudaHoughLinesDetectorSetTheta(Handle algorithm, float theta) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_set_theta(Marshal.handle(algorithm), theta));
    }

    private static native int gpucv_cuda_hough_lines_detector_get_threshold(long algorithm, int[] result);

    public static int gpucvCudaHoughLinesDetectorGetThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_get_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_lines_detector_set_threshold(long algorithm, int threshold);

    public static void gpucvCudaHoughLinesDetectorSetThreshold(Handle algorithm, int threshold) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_set_threshold(Marshal.handle(algorithm), threshold));
    }

    private static native int gpucv_cuda_hough_lines_detector_get_do_sort(long algorithm, int[] result);

    public static boolean gpucvCudaHoughLinesDetectorGetDoSort(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_get_do_sort(Marshal.handle(algorithm), result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_hough_lines_detector_set_do_sort(long algorithm, int doSort);

    public static void gpucvCudaHoughLinesDetectorSetDoSort(Handle algorithm, boolean doSort) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_set_do_sort(Marshal.handle(algorithm), doSort ? 1 : 0));
    }

    private static native int gpucv_cuda_hough_lines_detector_get_max_lines(long algorithm, int[] result);

    public static int gpucvCudaHoughLinesDetectorGetMaxLines(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_lines_detector_get_max_lines(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_lines_detector_set_max_lines(long algorithm, int maxLines);

    public static void gpucvCudaHoughLinesDetectorSetMaxLines(Handle algorithm, int maxLines) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_set_max_lines(Marshal.handle(algorithm), maxLines));
    }

    private static native int gpucv_cuda_hough_lines_detector_detect(long detector, long image, long lines,
            long stream);

    public static void gpucvCudaHoughLinesDetectorDetect(Handle detector, Handle image, Handle lines, Handle stream) {
        Library.call(loans -> gpucv_cuda_hough_lines_detector_detect(Marshal.handle(detector), loans.read(image),
                loans.write(lines, "lines"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hough_lines_detector_download_results(long detector, long dLines, long hLines,
            long hVotes, long stream);

    public static void gpucvCudaHoughLinesDetectorDownloadResults(Handle detector, Handle dLines, Handle hLines,
            Handle hVotes, Handle stream) {
        Library.call(loans -> gpucv_cuda_hough_lines_detector_download_results(Marshal.handle(detector),
                loans.read(dLines), loans.write(hLines, "hLines"), loans.write(hVotes, "hVotes"),
                Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hough_lines_detector_release(long handle);

    public static void gpucvCudaHoughLinesDetectorRelease(long handle) {
        Library.call(() -> gpucv_cuda_hough_lines_detector_release(handle));
    }

    private static native int gpucv_cuda_hough_segment_detector_new(float rho, float theta, int minLineLength,
            int maxLineGap, int maxLines, int threshold, long[] result);

    public static Owned gpucvCudaHoughSegmentDetectorNew(float rho, float theta, int minLineLength, int maxLineGap,
            int maxLines, int threshold) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_new(rho, theta, minLineLength, maxLineGap, maxLines,
                threshold, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_hough_segment_detector_get_rho(long algorithm, float[] result);

    public static float gpucvCudaHoughSegmentDetectorGetRho(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_rho(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_rho(long algorithm, float rho);

    public static void gpucvCudaHoughSegmentDetectorSetRho(Handle algorithm, float rho) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_rho(Marshal.handle(algorithm), rho));
    }

    private static native int gpucv_cuda_hough_segment_detector_get_theta(long algorithm, float[] result);

    public static float gpucvCudaHoughSegmentDetectorGetTheta(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_theta(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_theta(long algorithm, float theta);

    public static void gpucvCudaHoughSegmentDetectorSetTheta(Handle algorithm, float theta) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_theta(Marshal.handle(algorithm), theta));
    }

    private static native int gpucv_cuda_hough_segment_detector_get_min_line_length(long algorithm, int[] result);

    public static int gpucvCudaHoughSegmentDetectorGetMinLineLength(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_min_line_length(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_min_line_length(long algorithm, int minLineLength);

    public static void gpucvCudaHoughSegmentDetectorSetMinLineLength(Handle algorithm, int minLineLength) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_min_line_length(Marshal.handle(algorithm),
                minLineLength));
    }

    private static native int gpucv_cuda_hough_segment_detector_get_max_line_gap(long algorithm, int[] result);

    public static int gpucvCudaHoughSegmentDetectorGetMaxLineGap(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_max_line_gap(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_max_line_gap(long algorithm, int maxLineGap);

    public static void gpucvCudaHoughSegmentDetectorSetMaxLineGap(Handle algorithm, int maxLineGap) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_max_line_gap(Marshal.handle(algorithm), maxLineGap));
    }

    private static native int gpucv_cuda_hough_segment_detector_get_max_lines(long algorithm, int[] result);

    public static int gpucvCudaHoughSegmentDetectorGetMaxLines(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_max_lines(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_max_lines(long algorithm, int maxLines);

    public static void gpucvCudaHoughSegmentDetectorSetMaxLines(Handle algorithm, int maxLines) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_max_lines(Marshal.handle(algorithm), maxLines));
    }

    private static native int gpucv_cuda_hough_segment_detector_get_threshold(long algorithm, int[] result);

    public static int gpucvCudaHoughSegmentDetectorGetThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_segment_detector_get_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_segment_detector_set_threshold(long algorithm, int threshold);

    public static void gpucvCudaHoughSegmentDetectorSetThreshold(Handle algorithm, int threshold) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_set_threshold(Marshal.handle(algorithm), threshold));
    }

    private static native int gpucv_cuda_hough_segment_detector_detect(long detector, long image, long lines,
            long stream);

    public static void gpucvCudaHoughSegmentDetectorDetect(Handle detector, Handle image, Handle lines, Handle stream) {
        Library.call(loans -> gpucv_cuda_hough_segment_detector_detect(Marshal.handle(detector), loans.read(image),
                loans.write(lines, "lines"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hough_segment_detector_release(long handle);

    public static void gpucvCudaHoughSegmentDetectorRelease(long handle) {
        Library.call(() -> gpucv_cuda_hough_segment_detector_release(handle));
    }

    private static native int gpucv_cuda_hough_circles_detector_new(float dp, float minDist, int cannyThreshold,
            int votesThreshold, int minRadius, int maxRadius, int maxCircles, long[] result);

    public static Owned gpucvCudaHoughCirclesDetectorNew(float dp, float minDist, int cannyThreshold,
            int votesThreshold, int minRadius, int maxRadius, int maxCircles) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_new(dp, minDist, cannyThreshold, votesThreshold, minRadius,
                maxRadius, maxCircles, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_hough_circles_detector_get_dp(long algorithm, float[] result);

    public static float gpucvCudaHoughCirclesDetectorGetDp(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_dp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_dp(long algorithm, float dp);

    public static void gpucvCudaHoughCirclesDetectorSetDp(Handle algorithm, float dp) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_dp(Marshal.handle(algorithm), dp));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_min_dist(long algorithm, float[] result);

    public static float gpucvCudaHoughCirclesDetectorGetMinDist(Handle algorithm) {
        float[] result = new float[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_min_dist(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_min_dist(long algorithm, float minDist);

    public static void gpucvCudaHoughCirclesDetectorSetMinDist(Handle algorithm, float minDist) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_min_dist(Marshal.handle(algorithm), minDist));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_canny_threshold(long algorithm, int[] result);

    public static int gpucvCudaHoughCirclesDetectorGetCannyThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_canny_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_canny_threshold(long algorithm, int cannyThreshold);

    public static void gpucvCudaHoughCirclesDetectorSetCannyThreshold(Handle algorithm, int cannyThreshold) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_canny_threshold(Marshal.handle(algorithm),
                cannyThreshold));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_votes_threshold(long algorithm, int[] result);

    public static int gpucvCudaHoughCirclesDetectorGetVotesThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_votes_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_votes_threshold(long algorithm, int votesThreshold);

    public static void gpucvCudaHoughCirclesDetectorSetVotesThreshold(Handle algorithm, int votesThreshold) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_votes_threshold(Marshal.handle(algorithm),
                votesThreshold));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_min_radius(long algorithm, int[] result);

    public static int gpucvCudaHoughCirclesDetectorGetMinRadius(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_min_radius(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_min_radius(long algorithm, int minRadius);

    public static void gpucvCudaHoughCirclesDetectorSetMinRadius(Handle algorithm, int minRadius) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_min_radius(Marshal.handle(algorithm), minRadius));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_max_radius(long algorithm, int[] result);

    public static int gpucvCudaHoughCirclesDetectorGetMaxRadius(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_max_radius(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_max_radius(long algorithm, int maxRadius);

    public static void gpucvCudaHoughCirclesDetectorSetMaxRadius(Handle algorithm, int maxRadius) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_max_radius(Marshal.handle(algorithm), maxRadius));
    }

    private static native int gpucv_cuda_hough_circles_detector_get_max_circles(long algorithm, int[] result);

    public static int gpucvCudaHoughCirclesDetectorGetMaxCircles(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_hough_circles_detector_get_max_circles(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_hough_circles_detector_set_max_circles(long algorithm, int maxCircles);

    public static void gpucvCudaHoughCirclesDetectorSetMaxCircles(Handle algorithm, int maxCircles) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_set_max_circles(Marshal.handle(algorithm), maxCircles));
    }

    private static native int gpucv_cuda_hough_circles_detector_detect(long detector, long image, long circles,
            long stream);

    public static void gpucvCudaHoughCirclesDetectorDetect(Handle detector, Handle image, Handle circles,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_hough_circles_detector_detect(Marshal.handle(detector), loans.read(image),
                loans.write(circles, "circles"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_hough_circles_detector_release(long handle);

    public static void gpucvCudaHoughCirclesDetectorRelease(long handle) {
        Library.call(() -> gpucv_cuda_hough_circles_detector_release(handle));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_new(long[] result);

    public static Owned gpucvCudaGeneralizedHoughBallardNew() {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_new(result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughBallardGetCannyLowThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(long algorithm,
            int cannyLowThresh);

    public static void gpucvCudaGeneralizedHoughBallardSetCannyLowThresh(Handle algorithm, int cannyLowThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(Marshal.handle(algorithm),
                cannyLowThresh));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughBallardGetCannyHighThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(long algorithm,
            int cannyHighThresh);

    public static void gpucvCudaGeneralizedHoughBallardSetCannyHighThresh(Handle algorithm, int cannyHighThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(Marshal.handle(algorithm),
                cannyHighThresh));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_min_dist(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughBallardGetMinDist(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_min_dist(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_min_dist(long algorithm, double minDist);

    public static void gpucvCudaGeneralizedHoughBallardSetMinDist(Handle algorithm, double minDist) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_min_dist(Marshal.handle(algorithm), minDist));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_dp(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughBallardGetDp(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_dp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_dp(long algorithm, double dp);

    public static void gpucvCudaGeneralizedHoughBallardSetDp(Handle algorithm, double dp) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_dp(Marshal.handle(algorithm), dp));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughBallardGetMaxBufferSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(long algorithm,
            int maxBufferSize);

    public static void gpucvCudaGeneralizedHoughBallardSetMaxBufferSize(Handle algorithm, int maxBufferSize) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(Marshal.handle(algorithm),
                maxBufferSize));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_levels(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughBallardGetLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_levels(long algorithm, int levels);

    public static void gpucvCudaGeneralizedHoughBallardSetLevels(Handle algorithm, int levels) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_levels(Marshal.handle(algorithm), levels));
    }

    private static native int gpucv_cuda_generalized_hough_ballard_get_votes_threshold(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughBallardGetVotesThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_get_votes_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_ballard_set_votes_threshold(long algorithm,
            int votesThreshold);

    public static void gpucvCudaGeneralizedHoughBallardSetVotesThreshold(Handle algorithm, int votesThreshold) {
        Library.call(() -> gpucv_cuda_generalized_hough_ballard_set_votes_threshold(Marshal.handle(algorithm),
                votesThreshold));
    }

    private static native int gpucv_cuda_generalized_hough_guil_new(long[] result);

    public static Owned gpucvCudaGeneralizedHoughGuilNew() {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_new(result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetCannyLowThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(long algorithm,
            int cannyLowThresh);

    public static void gpucvCudaGeneralizedHoughGuilSetCannyLowThresh(Handle algorithm, int cannyLowThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(Marshal.handle(algorithm),
                cannyLowThresh));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetCannyHighThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(long algorithm,
            int cannyHighThresh);

    public static void gpucvCudaGeneralizedHoughGuilSetCannyHighThresh(Handle algorithm, int cannyHighThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(Marshal.handle(algorithm),
                cannyHighThresh));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_min_dist(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetMinDist(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_min_dist(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_min_dist(long algorithm, double minDist);

    public static void gpucvCudaGeneralizedHoughGuilSetMinDist(Handle algorithm, double minDist) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_min_dist(Marshal.handle(algorithm), minDist));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_dp(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetDp(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_dp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_dp(long algorithm, double dp);

    public static void gpucvCudaGeneralizedHoughGuilSetDp(Handle algorithm, double dp) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_dp(Marshal.handle(algorithm), dp));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_max_buffer_size(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetMaxBufferSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_max_buffer_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_max_buffer_size(long algorithm, int maxBufferSize);

    public static void gpucvCudaGeneralizedHoughGuilSetMaxBufferSize(Handle algorithm, int maxBufferSize) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_max_buffer_size(Marshal.handle(algorithm),
                maxBufferSize));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_xi(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetXi(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_xi(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_xi(long algorithm, double xi);

    public static void gpucvCudaGeneralizedHoughGuilSetXi(Handle algorithm, double xi) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_xi(Marshal.handle(algorithm), xi));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_levels(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_levels(long algorithm, int levels);

    public static void gpucvCudaGeneralizedHoughGuilSetLevels(Handle algorithm, int levels) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_levels(Marshal.handle(algorithm), levels));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_angle_epsilon(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetAngleEpsilon(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_angle_epsilon(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_angle_epsilon(long algorithm, double angleEpsilon);

    public static void gpucvCudaGeneralizedHoughGuilSetAngleEpsilon(Handle algorithm, double angleEpsilon) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_angle_epsilon(Marshal.handle(algorithm),
                angleEpsilon));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_min_angle(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetMinAngle(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_min_angle(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_min_angle(long algorithm, double minAngle);

    public static void gpucvCudaGeneralizedHoughGuilSetMinAngle(Handle algorithm, double minAngle) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_min_angle(Marshal.handle(algorithm), minAngle));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_max_angle(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetMaxAngle(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_max_angle(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_max_angle(long algorithm, double maxAngle);

    public static void gpucvCudaGeneralizedHoughGuilSetMaxAngle(Handle algorithm, double maxAngle) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_max_angle(Marshal.handle(algorithm), maxAngle));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_angle_step(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetAngleStep(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_angle_step(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_angle_step(long algorithm, double angleStep);

    public static void gpucvCudaGeneralizedHoughGuilSetAngleStep(Handle algorithm, double angleStep) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_angle_step(Marshal.handle(algorithm), angleStep));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_angle_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetAngleThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_angle_thresh(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_angle_thresh(long algorithm, int angleThresh);

    public static void gpucvCudaGeneralizedHoughGuilSetAngleThresh(Handle algorithm, int angleThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_angle_thresh(Marshal.handle(algorithm), angleThresh));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_min_scale(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetMinScale(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_min_scale(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_min_scale(long algorithm, double minScale);

    public static void gpucvCudaGeneralizedHoughGuilSetMinScale(Handle algorithm, double minScale) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_min_scale(Marshal.handle(algorithm), minScale));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_max_scale(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetMaxScale(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_max_scale(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_max_scale(long algorithm, double maxScale);

    public static void gpucvCudaGeneralizedHoughGuilSetMaxScale(Handle algorithm, double maxScale) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_max_scale(Marshal.handle(algorithm), maxScale));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_scale_step(long algorithm, double[] result);

    public static double gpucvCudaGeneralizedHoughGuilGetScaleStep(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_scale_step(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_scale_step(long algorithm, double scaleStep);

    public static void gpucvCudaGeneralizedHoughGuilSetScaleStep(Handle algorithm, double scaleStep) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_scale_step(Marshal.handle(algorithm), scaleStep));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_scale_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetScaleThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_scale_thresh(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_scale_thresh(long algorithm, int scaleThresh);

    public static void gpucvCudaGeneralizedHoughGuilSetScaleThresh(Handle algorithm, int scaleThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_scale_thresh(Marshal.handle(algorithm), scaleThresh));
    }

    private static native int gpucv_cuda_generalized_hough_guil_get_pos_thresh(long algorithm, int[] result);

    public static int gpucvCudaGeneralizedHoughGuilGetPosThresh(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_generalized_hough_guil_get_pos_thresh(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_generalized_hough_guil_set_pos_thresh(long algorithm, int posThresh);

    public static void gpucvCudaGeneralizedHoughGuilSetPosThresh(Handle algorithm, int posThresh) {
        Library.call(() -> gpucv_cuda_generalized_hough_guil_set_pos_thresh(Marshal.handle(algorithm), posThresh));
    }

    private static native int gpucv_cuda_generalized_hough_set_template(long detector, long templ, long templCenter);

    public static void gpucvCudaGeneralizedHoughSetTemplate(Handle detector, Handle templ, Point templCenter) {
        Library.call(loans -> gpucv_cuda_generalized_hough_set_template(Marshal.handle(detector), loans.read(templ),
                Marshal.word(templCenter, "templCenter", Structs::putPoint)));
    }

    private static native int gpucv_cuda_generalized_hough_set_template_edges(long detector, long edges, long dx,
            long dy, long templCenter);

    public static void gpucvCudaGeneralizedHoughSetTemplateEdges(Handle detector, Handle edges, Handle dx, Handle dy,
            Point templCenter) {
        Library.call(loans -> gpucv_cuda_generalized_hough_set_template_edges(Marshal.handle(detector),
                loans.read(edges), loans.read(dx), loans.read(dy),
                Marshal.word(templCenter, "templCenter", Structs::putPoint)));
    }

    private static native int gpucv_cuda_generalized_hough_detect(long detector, long image, long positions, long votes,
            long stream);

    public static void gpucvCudaGeneralizedHoughDetect(Handle detector, Handle image, Handle positions, Handle votes,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_generalized_hough_detect(Marshal.handle(detector), loans.read(image),
                loans.write(positions, "positions"), loans.write(votes, "votes"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_generalized_hough_detect_edges(long detector, long edges, long dx, long dy,
            long positions, long votes, long stream);

    public static void gpucvCudaGeneralizedHoughDetectEdges(Handle detector, Handle edges, Handle dx, Handle dy,
            Handle positions, Handle votes, Handle stream) {
        Library.call(loans -> gpucv_cuda_generalized_hough_detect_edges(Marshal.handle(detector), loans.read(edges),
                loans.read(dx), loans.read(dy), loans.write(positions, "positions"), loans.write(votes, "votes"),
                Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_generalized_hough_release(long handle);

    public static void gpucvCudaGeneralizedHoughRelease(long handle) {
        Library.call(() -> gpucv_cuda_generalized_hough_release(handle));
    }

    private static native int cudainvoke_copy_make_border(long src, long dst, int top, int bottom, int left, int right,
            int borderType, byte[] value, long stream);

    public static void cudainvokeCopyMakeBorder(Handle src, Handle dst, int top, int bottom, int left, int right,
            BorderType borderType, Scalar value, Handle stream) {
        Library.call(loans -> cudainvoke_copy_make_border(loans.read(src), loans.write(dst, "dst"), top, bottom, left,
                right, Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.struct(value, "value", 32, Structs::putScalar), Marshal.handle(stream)));
    }

    private static native int cudainvoke_flip(long src, long dst, int flipType, long stream);

    public static void cudainvokeFlip(Handle src, Handle dst, FlipType flipType, Handle stream) {
        Library.call(loans -> cudainvoke_flip(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(flipType, "flipType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_transpose(long src, long dst, long stream);

    public static void cudainvokeTranspose(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_transpose(loans.read(src), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int cudainvoke_split(long src, long[] dstArray, long dstArrayLength, long stream);

    public static void cudainvokeSplit(Handle src, List<? extends Handle> dstArray, Handle stream) {
        Library.call(loans -> cudainvoke_split(loans.read(src), loans.write(dstArray, "dstArray"),
                Marshal.length(dstArray), Marshal.handle(stream)));
    }

    private static native int cudainvoke_merge(long[] srcArr, long srcArrLength, long dst, long stream);

    public static void cudainvokeMerge(List<? extends Handle> srcArr, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_merge(loans.read(srcArr), Marshal.length(srcArr), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_swap_channels(long src, int[] dstOrder, long dstOrderLength, long stream);

    public static void cudainvokeSwapChannels(Handle src, int[] dstOrder, Handle stream) {
        Library.call(loans -> cudainvoke_swap_channels(loans.write(src, "src"), dstOrder, Marshal.length(dstOrder),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_get_region(long gpuMat, long rowRange, long colRange, long[] result);

    public static Owned cudainvokeGetRegion(Handle gpuMat, Range rowRange, Range colRange) {
        long[] result = new long[1];
        Library.call(() -> cudainvoke_get_region(Marshal.handle(gpuMat),
                Marshal.word(rowRange, "rowRange", Structs::putRange),
                Marshal.word(colRange, "colRange", Structs::putRange), result));
        return new Owned(result[0]);
    }

    private static native int cudainvoke_get_sub_rect(long mat, byte[] rect, long[] result);

    public static Owned cudainvokeGetSubRect(Handle mat, Rect rect) {
        long[] result = new long[1];
        Library.call(() -> cudainvoke_get_sub_rect(Marshal.handle(mat),
                Marshal.struct(rect, "rect", 16, Structs::putRect), result));
        return new Owned(result[0]);
    }

    private static native int cudainvoke_gpu_mat_reshape(long src, long dst, int cn, int rows);

    public static void cudainvokeGpuMatReshape(Handle src, Handle dst, int cn, int rows) {
        Library.call(() -> cudainvoke_gpu_mat_reshape(Marshal.handle(src), Marshal.handle(dst), cn, rows));
    }

    private static native long gpucv_last_error();

    public static String gpucvLastError() {
        return Marshal.string(gpucv_last_error());
    }

    private static native long gpucv_version();

    public static String gpucvVersion() {
        return Marshal.string(gpucv_version());
    }

    private static native int gpucv_statistics(byte[] result);

    public static Statistics gpucvStatistics() {
        byte[] result = new byte[64];
        Library.call(() -> gpucv_statistics(result));
        return Structs.getStatistics(Marshal.wrap(result), 0);
    }

    private static native int gpucv_trim_memory();

    public static void gpucvTrimMemory() {
        Library.call(() -> gpucv_trim_memory());
    }

    private static native int gpucv_add_nvrtc_folder(byte[] folder);

    public static void gpucvAddNvrtcFolder(String folder) {
        Library.call(() -> gpucv_add_nvrtc_folder(Marshal.text(folder, "folder")));
    }

    private static native int gpucv_device_ordinal(int deviceId, int[] result);

    public static int gpucvDeviceOrdinal(int deviceId) {
        int[] result = new int[1];
        Library.call(() -> gpucv_device_ordinal(deviceId, result));
        return result[0];
    }

    private static native int cv_ocl_context_new(long[] result);

    public static Owned cvOclContextNew() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_new(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_get_default(long[] result);

    public static Owned cvOclContextGetDefault() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_get_default(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_create(byte[] selector, long[] result);

    public static Owned cvOclContextCreate(String selector) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_create(Marshal.text(selector, "selector"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_create_of_type(int deviceType, long[] result);

    public static Owned cvOclContextCreateOfType(int deviceType) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_create_of_type(deviceType, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_from_device(long device, long[] result);

    public static Owned cvOclContextFromDevice(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_from_device(Marshal.handle(device), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_from_handle(long handle, long[] result);

    public static Owned cvOclContextFromHandle(long handle) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_from_handle(handle, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_release(long handle);

    public static void cvOclContextRelease(long handle) {
        Library.call(() -> cv_ocl_context_release(handle));
    }

    private static native int cv_ocl_context_empty(long context, int[] result);

    public static boolean cvOclContextEmpty(Handle context) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_context_empty(Marshal.handle(context), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_context_ptr(long context, long[] result);

    public static long cvOclContextPtr(Handle context) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_ptr(Marshal.handle(context), result));
        return result[0];
    }

    private static native int cv_ocl_context_ndevices(long context, long[] result);

    public static long cvOclContextNdevices(Handle context) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_ndevices(Marshal.handle(context), result));
        return result[0];
    }

    private static native int cv_ocl_context_device(long context, long index, long[] result);

    public static Owned cvOclContextDevice(Handle context, long index) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_device(Marshal.handle(context), index, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_bind(long context);

    public static void cvOclContextBind(Handle context) {
        Library.call(() -> cv_ocl_context_bind(Marshal.handle(context)));
    }

    private static native int cv_ocl_queue_new(long context, int timed, long[] result);

    public static Owned cvOclQueueNew(Handle context, boolean timed) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_queue_new(Marshal.handle(context), timed ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_queue_get_default(long[] result);

    public static Owned cvOclQueueGetDefault() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_queue_get_default(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_device_doublefp_config(long device, int[] result);

    public static int cvOclDeviceDoublefpConfig(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_doublefp_config(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_endian_little(long device, int[] result);

    public static boolean cvOclDeviceEndianLittle(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_endian_little(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_halffp_config(long device, int[] result);

    public static int cvOclDeviceHalffpConfig(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_halffp_config(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_char(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthChar(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_char(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_double(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthDouble(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_double(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_float(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthFloat(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_float(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_half(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthHalf(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_half(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_int(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthInt(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_int(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_long(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthLong(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_long(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_native_vector_width_short(long device, int[] result);

    public static int cvOclDeviceNativeVectorWidthShort(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_native_vector_width_short(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_char(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthChar(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_char(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_double(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthDouble(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_double(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_float(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthFloat(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_float(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_half(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthHalf(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_half(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_int(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthInt(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_int(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_long(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthLong(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_long(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_preferred_vector_width_short(long device, int[] result);

    public static int cvOclDevicePreferredVectorWidthShort(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_preferred_vector_width_short(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_singlefp_config(long device, int[] result);

    public static int cvOclDeviceSinglefpConfig(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_singlefp_config(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_hasfp64(long device, int[] result);

    public static boolean cvOclDeviceHasfp64(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_hasfp64(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_hasfp16(long device, int[] result);

    public static boolean cvOclDeviceHasfp16(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_hasfp16(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_compiler_available(long device, int[] result);

    public static boolean cvOclDeviceCompilerAvailable(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_compiler_available(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_execution_capabilities(long device, int[] result);

    public static int cvOclDeviceExecutionCapabilities(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_execution_capabilities(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_intel_subgroups_support(long device, int[] result);

    public static boolean cvOclDeviceIntelSubgroupsSupport(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_intel_subgroups_support(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_linker_available(long device, int[] result);

    public static boolean cvOclDeviceLinkerAvailable(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_linker_available(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_max_clock_frequency(long device, int[] result);

    public static int cvOclDeviceMaxClockFrequency(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_clock_frequency(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_compute_units(long device, int[] result);

    public static int cvOclDeviceMaxComputeUnits(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_compute_units(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_parameter_size(long device, long[] result);

    public static long cvOclDeviceMaxParameterSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_max_parameter_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_work_group_size(long device, long[] result);

    public static long cvOclDeviceMaxWorkGroupSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_max_work_group_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_work_item_dims(long device, int[] result);

    public static int cvOclDeviceMaxWorkItemDims(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_work_item_dims(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_printf_buffer_size(long device, long[] result);

    public static long cvOclDevicePrintfBufferSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_printf_buffer_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_profiling_timer_resolution(long device, long[] result);

    public static long cvOclDeviceProfilingTimerResolution(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_profiling_timer_resolution(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_available(long device, int[] result);

    public static boolean cvOclDeviceAvailable(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_available(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_device_version_major(long device, int[] result);

    public static int cvOclDeviceDeviceVersionMajor(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_device_version_major(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_device_version_minor(long device, int[] result);

    public static int cvOclDeviceDeviceVersionMinor(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_device_version_minor(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_driver_version(long device, long[] result);

    public static String cvOclDeviceDriverVersion(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_driver_version(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_extensions(long device, long[] result);

    public static String cvOclDeviceExtensions(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_extensions(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_is_intel(long device, int[] result);

    public static boolean cvOclDeviceIsIntel(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_is_intel(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_isamd(long device, int[] result);

    public static boolean cvOclDeviceIsamd(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_isamd(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_isn_vidia(long device, int[] result);

    public static boolean cvOclDeviceIsnVidia(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_isn_vidia(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_name(long device, long[] result);

    public static String cvOclDeviceName(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_name(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_opencl_c_version(long device, long[] result);

    public static String cvOclDeviceOpenclCVersion(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_opencl_c_version(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_opencl_version(long device, long[] result);

    public static String cvOclDeviceOpenclVersion(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_opencl_version(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_type(long device, int[] result);

    public static int cvOclDeviceType(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_type(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_vendor_name(long device, long[] result);

    public static String cvOclDeviceVendorName(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_vendor_name(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_vendorid(long device, int[] result);

    public static int cvOclDeviceVendorid(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_vendorid(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_version(long device, long[] result);

    public static String cvOclDeviceVersion(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_version(Marshal.handle(device), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_device_empty(long device, int[] result);

    public static boolean cvOclDeviceEmpty(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_empty(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_image2d_max_height(long device, long[] result);

    public static long cvOclDeviceImage2dMaxHeight(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image2d_max_height(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image2d_max_width(long device, long[] result);

    public static long cvOclDeviceImage2dMaxWidth(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image2d_max_width(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image3d_max_depth(long device, long[] result);

    public static long cvOclDeviceImage3dMaxDepth(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image3d_max_depth(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image3d_max_height(long device, long[] result);

    public static long cvOclDeviceImage3dMaxHeight(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image3d_max_height(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image3d_max_width(long device, long[] result);

    public static long cvOclDeviceImage3dMaxWidth(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image3d_max_width(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image_from_buffer_support(long device, int[] result);

    public static boolean cvOclDeviceImageFromBufferSupport(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_image_from_buffer_support(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_image_max_array_size(long device, long[] result);

    public static long cvOclDeviceImageMaxArraySize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image_max_array_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image_max_buffer_size(long device, long[] result);

    public static long cvOclDeviceImageMaxBufferSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_image_max_buffer_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image_support(long device, int[] result);

    public static boolean cvOclDeviceImageSupport(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_image_support(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_max_read_image_args(long device, int[] result);

    public static int cvOclDeviceMaxReadImageArgs(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_read_image_args(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_samplers(long device, int[] result);

    public static int cvOclDeviceMaxSamplers(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_samplers(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_write_image_args(long device, int[] result);

    public static int cvOclDeviceMaxWriteImageArgs(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_write_image_args(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image_pitch_alignment(long device, int[] result);

    public static int cvOclDeviceImagePitchAlignment(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_image_pitch_alignment(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_image_base_address_alignment(long device, int[] result);

    public static int cvOclDeviceImageBaseAddressAlignment(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_image_base_address_alignment(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_address_bits(long device, int[] result);

    public static int cvOclDeviceAddressBits(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_address_bits(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_error_correction_support(long device, int[] result);

    public static boolean cvOclDeviceErrorCorrectionSupport(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_error_correction_support(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_global_mem_cache_line_size(long device, int[] result);

    public static int cvOclDeviceGlobalMemCacheLineSize(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_global_mem_cache_line_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_global_mem_cache_size(long device, long[] result);

    public static long cvOclDeviceGlobalMemCacheSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_global_mem_cache_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_global_mem_cache_type(long device, int[] result);

    public static int cvOclDeviceGlobalMemCacheType(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_global_mem_cache_type(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_global_mem_size(long device, long[] result);

    public static long cvOclDeviceGlobalMemSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_global_mem_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_host_unified_memory(long device, int[] result);

    public static boolean cvOclDeviceHostUnifiedMemory(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_host_unified_memory(Marshal.handle(device), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_local_mem_size(long device, long[] result);

    public static long cvOclDeviceLocalMemSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_local_mem_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_local_mem_type(long device, int[] result);

    public static int cvOclDeviceLocalMemType(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_local_mem_type(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_constant_args(long device, int[] result);

    public static int cvOclDeviceMaxConstantArgs(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_max_constant_args(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_constant_buffer_size(long device, long[] result);

    public static long cvOclDeviceMaxConstantBufferSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_max_constant_buffer_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_max_mem_alloc_size(long device, long[] result);

    public static long cvOclDeviceMaxMemAllocSize(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_max_mem_alloc_size(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_mem_base_addr_align(long device, int[] result);

    public static int cvOclDeviceMemBaseAddrAlign(Handle device) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_mem_base_addr_align(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_device(long[] result);

    public static Owned cvOclDeviceDevice() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_device(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_device_get_default(long[] result);

    public static Owned cvOclDeviceGetDefault() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_get_default(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_device_from_handle(long id, long[] result);

    public static Owned cvOclDeviceFromHandle(long id) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_from_handle(id, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_device_copy(long device, long[] result);

    public static Owned cvOclDeviceCopy(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_copy(Marshal.handle(device), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_device_release(long handle);

    public static void cvOclDeviceRelease(long handle) {
        Library.call(() -> cv_ocl_device_release(handle));
    }

    private static native int cv_ocl_device_set(long device, long id);

    public static void cvOclDeviceSet(Handle device, long id) {
        Library.call(() -> cv_ocl_device_set(Marshal.handle(device), id));
    }

    private static native int cv_ocl_device_ptr(long device, long[] result);

    public static long cvOclDevicePtr(Handle device) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_ptr(Marshal.handle(device), result));
        return result[0];
    }

    private static native int cv_ocl_device_is_extension_supported(long device, byte[] extensionName, int[] result);

    public static boolean cvOclDeviceIsExtensionSupported(Handle device, String extensionName) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_device_is_extension_supported(Marshal.handle(device),
                Marshal.text(extensionName, "extensionName"), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_device_max_work_item_sizes(long device, long[] sizes, long sizesLength);

    public static void cvOclDeviceMaxWorkItemSizes(Handle device, long[] sizes) {
        Library.call(() -> cv_ocl_device_max_work_item_sizes(Marshal.handle(device), sizes, Marshal.length(sizes)));
    }

    private static native int cv_ocl_have_opencl(int[] result);

    public static boolean cvOclHaveOpencl() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_have_opencl(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_use_opencl(int[] result);

    public static boolean cvOclUseOpencl() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_use_opencl(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_set_use_opencl(int flag);

    public static void cvOclSetUseOpencl(boolean flag) {
        Library.call(() -> cv_ocl_set_use_opencl(flag ? 1 : 0));
    }

    private static native int cv_ocl_set_device(long device);

    public static void cvOclSetDevice(Handle device) {
        Library.call(() -> cv_ocl_set_device(Marshal.handle(device)));
    }

    private static native int cv_ocl_have_amd_blas(int[] result);

    public static boolean cvOclHaveAmdBlas() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_have_amd_blas(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_have_amd_fft(int[] result);

    public static boolean cvOclHaveAmdFft() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_have_amd_fft(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_have_svm(int[] result);

    public static boolean cvOclHaveSvm() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_have_svm(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_get_opencl_error_string(int errorCode, long[] result);

    public static String cvOclGetOpenclErrorString(int errorCode) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_get_opencl_error_string(errorCode, result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_set_device_by_name(byte[] deviceName);

    public static void cvOclSetDeviceByName(String deviceName) {
        Library.call(() -> cv_ocl_set_device_by_name(Marshal.text(deviceName, "deviceName")));
    }

    private static native int cv_ocl_finish();

    public static void cvOclFinish() {
        Library.call(() -> cv_ocl_finish());
    }

    private static native int cv_ocl_have_gpu_device(int[] result);

    public static boolean cvOclHaveGpuDevice() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_have_gpu_device(result));
        return result[0] != 0;
    }

    private static native int cv_ocl_get_platforms_summary(long[] result);

    public static String cvOclGetPlatformsSummary() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_get_platforms_summary(result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_image2d_new(long src, int norm, int alias, long[] result);

    public static Owned cvOclImage2dNew(Handle src, boolean norm, boolean alias) {
        long[] result = new long[1];
        Library.call(loans -> cv_ocl_image2d_new(loans.read(src), norm ? 1 : 0, alias ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_image2d_release(long handle);

    public static void cvOclImage2dRelease(long handle) {
        Library.call(() -> cv_ocl_image2d_release(handle));
    }

    private static native int cv_ocl_image2d_ptr(long image, long[] result);

    public static long cvOclImage2dPtr(Handle image) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_image2d_ptr(Marshal.handle(image), result));
        return result[0];
    }

    private static native int cv_ocl_image2d_is_format_supported(int depth, int channels, int norm, int[] result);

    public static boolean cvOclImage2dIsFormatSupported(DepthType depth, int channels, boolean norm) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_image2d_is_format_supported(Objects.requireNonNull(depth, "depth").value(), channels,
                norm ? 1 : 0, result));
        return result[0] != 0;
    }

    private static native int cv_ocl_image2d_can_create_alias(long src, int[] result);

    public static boolean cvOclImage2dCanCreateAlias(Handle src) {
        int[] result = new int[1];
        Library.call(loans -> cv_ocl_image2d_can_create_alias(loans.read(src), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_kernel_arg_check(int flags, long m);

    public static void cvOclKernelArgCheck(int flags, Handle m) {
        Library.call(loans -> cv_ocl_kernel_arg_check(flags, loans.read(m)));
    }

    private static native int cv_ocl_kernel_set_arg(long kernel, int i, int flags, long m, int wscale, int iwscale,
            long obj, long sz, int[] result);

    public static int cvOclKernelSetArg(Handle kernel, int i, int flags, Handle m, int wscale, int iwscale, long obj,
            long sz) {
        int[] result = new int[1];
        Library.call(loans -> cv_ocl_kernel_set_arg(Marshal.handle(kernel), i, flags, loans.read(m), wscale, iwscale,
                obj, sz, result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_umat(long kernel, int i, long m, int[] result);

    public static int cvOclKernelSetUmat(Handle kernel, int i, Handle m) {
        int[] result = new int[1];
        Library.call(loans -> cv_ocl_kernel_set_umat(Marshal.handle(kernel), i, loans.read(m), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_int(long kernel, int i, int value, int[] result);

    public static int cvOclKernelSetInt(Handle kernel, int i, int value) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_kernel_set_int(Marshal.handle(kernel), i, value, result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_float(long kernel, int i, float value, int[] result);

    public static int cvOclKernelSetFloat(Handle kernel, int i, float value) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_kernel_set_float(Marshal.handle(kernel), i, value, result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_double(long kernel, int i, double value, int[] result);

    public static int cvOclKernelSetDouble(Handle kernel, int i, double value) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_kernel_set_double(Marshal.handle(kernel), i, value, result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_bytes(long kernel, int i, ByteBuffer value, long valueLength,
            int[] result);

    public static int cvOclKernelSetBytes(Handle kernel, int i, ByteBuffer value) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_kernel_set_bytes(Marshal.handle(kernel), i, Marshal.readable(value),
                Marshal.length(value), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_set_image2d(long kernel, int i, long image, int[] result);

    public static int cvOclKernelSetImage2d(Handle kernel, int i, Handle image) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_kernel_set_image2d(Marshal.handle(kernel), i, Marshal.handle(image), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_end_args(long kernel, int count);

    public static void cvOclKernelEndArgs(Handle kernel, int count) {
        Library.call(() -> cv_ocl_kernel_end_args(Marshal.handle(kernel), count));
    }

    private static native int cv_ocl_kernel_new(byte[] name, long program, long[] result);

    public static Owned cvOclKernelNew(String name, Handle program) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_new(Marshal.text(name, "name"), Marshal.handle(program), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_kernel_from_source(byte[] name, long source, byte[] options, long[] result);

    public static Owned cvOclKernelFromSource(String name, Handle source, String options) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_from_source(Marshal.text(name, "name"), Marshal.handle(source),
                Marshal.text(options, "options"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_kernel_release(long handle);

    public static void cvOclKernelRelease(long handle) {
        Library.call(() -> cv_ocl_kernel_release(handle));
    }

    private static native int cv_ocl_kernel_ptr(long kernel, long[] result);

    public static long cvOclKernelPtr(Handle kernel) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_ptr(Marshal.handle(kernel), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_run(long kernel, long[] global, long globalLength, long[] local,
            long localLength, int sync, long queue);

    public static void cvOclKernelRun(Handle kernel, long[] global, long[] local, boolean sync, Handle queue) {
        Library.call(() -> cv_ocl_kernel_run(Marshal.handle(kernel), global, Marshal.length(global), local,
                Marshal.length(local), sync ? 1 : 0, Marshal.handle(queue)));
    }

    private static native int cv_ocl_kernel_run_exact(long kernel, long[] global, long globalLength, long[] local,
            long localLength, int sync, long queue);

    public static void cvOclKernelRunExact(Handle kernel, long[] global, long[] local, boolean sync, Handle queue) {
        Library.call(() -> cv_ocl_kernel_run_exact(Marshal.handle(kernel), global, Marshal.length(global), local,
                Marshal.length(local), sync ? 1 : 0, Marshal.handle(queue)));
    }

    private static native int cv_ocl_kernel_run_task(long kernel, int sync, long queue);

    public static void cvOclKernelRunTask(Handle kernel, boolean sync, Handle queue) {
        Library.call(() -> cv_ocl_kernel_run_task(Marshal.handle(kernel), sync ? 1 : 0, Marshal.handle(queue)));
    }

    private static native int cv_ocl_kernel_run_profiling(long kernel, long[] global, long globalLength, long[] local,
            long localLength, long queue, long[] result);

    public static long cvOclKernelRunProfiling(Handle kernel, long[] global, long[] local, Handle queue) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_run_profiling(Marshal.handle(kernel), global, Marshal.length(global), local,
                Marshal.length(local), Marshal.handle(queue), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_work_group_size(long kernel, long[] result);

    public static long cvOclKernelWorkGroupSize(Handle kernel) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_work_group_size(Marshal.handle(kernel), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_prefered_work_group_size_multiple(long kernel, long[] result);

    public static long cvOclKernelPreferedWorkGroupSizeMultiple(Handle kernel) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_prefered_work_group_size_multiple(Marshal.handle(kernel), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_local_mem_size(long kernel, long[] result);

    public static long cvOclKernelLocalMemSize(Handle kernel) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_kernel_local_mem_size(Marshal.handle(kernel), result));
        return result[0];
    }

    private static native int cv_ocl_kernel_compile_work_group_size(long kernel, long[] sizes, long sizesLength);

    public static void cvOclKernelCompileWorkGroupSize(Handle kernel, long[] sizes) {
        Library.call(() -> cv_ocl_kernel_compile_work_group_size(Marshal.handle(kernel), sizes, Marshal.length(sizes)));
    }

    private static native int cv_ocl_type_to_str(int depth, int channels, long[] result);

    public static String cvOclTypeToStr(int depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_type_to_str(depth, channels, result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_memop_type_to_str(int depth, int channels, long[] result);

    public static String cvOclMemopTypeToStr(int depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_memop_type_to_str(depth, channels, result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_vecop_type_to_str(int depth, int channels, long[] result);

    public static String cvOclVecopTypeToStr(int depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_vecop_type_to_str(depth, channels, result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_convert_type_str(int sdepth, int ddepth, int channels, long[] result);

    public static String cvOclConvertTypeStr(int sdepth, int ddepth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_convert_type_str(sdepth, ddepth, channels, result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_kernel_to_str(long kernel, int ddepth, byte[] name, long[] result);

    public static String cvOclKernelToStr(Handle kernel, DepthType ddepth, String name) {
        long[] result = new long[1];
        Library.call(loans -> cv_ocl_kernel_to_str(loans.read(kernel), Objects.requireNonNull(ddepth, "ddepth").value(),
                Marshal.text(name, "name"), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_build_options_add_matrix_description(byte[] buildOptions, byte[] name, long m,
            long[] result);

    public static String cvOclBuildOptionsAddMatrixDescription(String buildOptions, String name, Handle m) {
        long[] result = new long[1];
        Library.call(loans -> cv_ocl_build_options_add_matrix_description(Marshal.text(buildOptions, "buildOptions"),
                Marshal.text(name, "name"), loans.read(m), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_predict_optimal_vector_width(long[] matrices, long matricesLength, int mixedTypes,
            int[] result);

    public static int cvOclPredictOptimalVectorWidth(List<? extends Handle> matrices, boolean mixedTypes) {
        int[] result = new int[1];
        Library.call(loans -> cv_ocl_predict_optimal_vector_width(loans.read(matrices), Marshal.length(matrices),
                mixedTypes ? 1 : 0, result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_count(int[] result);

    public static int cvOclPlatformInfoCount() {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_platform_info_count(result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_at(int index, long[] result);

    public static Owned cvOclPlatformInfoAt(int index) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_at(index, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_platform_info_new(long[] result);

    public static Owned cvOclPlatformInfoNew() {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_new(result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_platform_info_from_handle(long id, long[] result);

    public static Owned cvOclPlatformInfoFromHandle(long id) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_from_handle(id, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_platform_info_copy(long platform, long[] result);

    public static Owned cvOclPlatformInfoCopy(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_copy(Marshal.handle(platform), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_platform_info_release(long handle);

    public static void cvOclPlatformInfoRelease(long handle) {
        Library.call(() -> cv_ocl_platform_info_release(handle));
    }

    private static native int cv_ocl_platform_info_empty(long platform, int[] result);

    public static boolean cvOclPlatformInfoEmpty(Handle platform) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_platform_info_empty(Marshal.handle(platform), result));
        return result[0] != 0;
    }

    private static native int cv_ocl_platform_info_ptr(long platform, long[] result);

    public static long cvOclPlatformInfoPtr(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_ptr(Marshal.handle(platform), result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_name(long platform, long[] result);

    public static String cvOclPlatformInfoName(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_name(Marshal.handle(platform), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_platform_info_vendor(long platform, long[] result);

    public static String cvOclPlatformInfoVendor(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_vendor(Marshal.handle(platform), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_platform_info_version(long platform, long[] result);

    public static String cvOclPlatformInfoVersion(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_version(Marshal.handle(platform), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_platform_info_profile(long platform, long[] result);

    public static String cvOclPlatformInfoProfile(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_profile(Marshal.handle(platform), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_platform_info_extensions(long platform, long[] result);

    public static String cvOclPlatformInfoExtensions(Handle platform) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_extensions(Marshal.handle(platform), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_platform_info_version_major(long platform, int[] result);

    public static int cvOclPlatformInfoVersionMajor(Handle platform) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_platform_info_version_major(Marshal.handle(platform), result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_version_minor(long platform, int[] result);

    public static int cvOclPlatformInfoVersionMinor(Handle platform) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_platform_info_version_minor(Marshal.handle(platform), result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_device_number(long platform, int[] result);

    public static int cvOclPlatformInfoDeviceNumber(Handle platform) {
        int[] result = new int[1];
        Library.call(() -> cv_ocl_platform_info_device_number(Marshal.handle(platform), result));
        return result[0];
    }

    private static native int cv_ocl_platform_info_get_device(long platform, int d, long[] result);

    public static Owned cvOclPlatformInfoGetDevice(Handle platform, int d) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_platform_info_get_device(Marshal.handle(platform), d, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_program_source_new(byte[] code, long[] result);

    public static Owned cvOclProgramSourceNew(String code) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_source_new(Marshal.text(code, "code"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_program_source_from_binary(ByteBuffer binary, long binaryLength, byte[] options,
            long[] result);

    public static Owned cvOclProgramSourceFromBinary(ByteBuffer binary, String options) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_source_from_binary(Marshal.readable(binary), Marshal.length(binary),
                Marshal.text(options, "options"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_program_source_release(long handle);

    public static void cvOclProgramSourceRelease(long handle) {
        Library.call(() -> cv_ocl_program_source_release(handle));
    }

    private static native int cv_ocl_program_source_source(long source, long[] result);

    public static String cvOclProgramSourceSource(Handle source) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_source_source(Marshal.handle(source), result));
        return Marshal.string(result[0]);
    }

    private static native int cv_ocl_program_new(long source, byte[] options, long[] result);

    public static Owned cvOclProgramNew(Handle source, String options) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_new(Marshal.handle(source), Marshal.text(options, "options"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_context_get_prog(long context, long source, byte[] options, long[] result);

    public static Owned cvOclContextGetProg(Handle context, Handle source, String options) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_context_get_prog(Marshal.handle(context), Marshal.handle(source),
                Marshal.text(options, "options"), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_program_unload(long program);

    public static void cvOclProgramUnload(Handle program) {
        Library.call(() -> cv_ocl_program_unload(Marshal.handle(program)));
    }

    private static native int cv_ocl_program_release(long handle);

    public static void cvOclProgramRelease(long handle) {
        Library.call(() -> cv_ocl_program_release(handle));
    }

    private static native int cv_ocl_program_ptr(long program, long[] result);

    public static long cvOclProgramPtr(Handle program) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_ptr(Marshal.handle(program), result));
        return result[0];
    }

    private static native int cv_ocl_program_get_binary(long program, ByteBuffer bytes, long bytesLength,
            long[] result);

    public static long cvOclProgramGetBinary(Handle program, ByteBuffer bytes) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_program_get_binary(Marshal.handle(program), Marshal.writable(bytes),
                Marshal.length(bytes), result));
        return result[0];
    }

    private static native int cv_ocl_get_opencl_platforms(byte[] platforms, long platformsLength, long[] result);

    public static long cvOclGetOpenclPlatforms(OclPlatformRecord[] platforms) {
        byte[] platformsBytes = new byte[Math.multiplyExact(64, platforms.length)];
        long[] result = new long[1];
        Library.call(() -> cv_ocl_get_opencl_platforms(platformsBytes, Marshal.length(platforms), result));
        java.util.Arrays.setAll(platforms, i -> Structs.getOclPlatformRecord(Marshal.wrap(platformsBytes), i * 64));
        return result[0];
    }

    private static native int cv_ocl_get_opencl_devices(int deviceType, int platform, byte[] devices,
            long devicesLength, long[] result);

    public static long cvOclGetOpenclDevices(int deviceType, int platform, OclDeviceRecord[] devices) {
        byte[] devicesBytes = new byte[Math.multiplyExact(400, devices.length)];
        long[] result = new long[1];
        Library.call(() -> cv_ocl_get_opencl_devices(deviceType, platform, devicesBytes, Marshal.length(devices),
                result));
        java.util.Arrays.setAll(devices, i -> Structs.getOclDeviceRecord(Marshal.wrap(devicesBytes), i * 400));
        return result[0];
    }

    private static native int cv_ocl_device_from_id(int id, long[] result);

    public static Owned cvOclDeviceFromId(int id) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_device_from_id(id, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_new(int rows, int cols, int depth, int channels, long[] result);

    public static Owned cvOclUmatNew(int rows, int cols, DepthType depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_new(rows, cols, Objects.requireNonNull(depth, "depth").value(), channels,
                result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_create(long array, int[] sizes, long sizesLength, int depth, int channels);

    public static void cvOclUmatCreate(Handle array, int[] sizes, DepthType depth, int channels) {
        Library.call(loans -> cv_ocl_umat_create(loans.write(array, "array"), sizes, Marshal.length(sizes),
                Objects.requireNonNull(depth, "depth").value(), channels));
    }

    private static native int cv_ocl_umat_from_buffer(long buffer, long step, int rows, int cols, int depth,
            int channels, long[] result);

    public static Owned cvOclUmatFromBuffer(long buffer, long step, int rows, int cols, DepthType depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_from_buffer(buffer, step, rows, cols,
                Objects.requireNonNull(depth, "depth").value(), channels, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_share(long array, long[] result);

    public static Owned cvOclUmatShare(Handle array) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_share(Marshal.handle(array), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_ranges(long array, byte[] ranges, long rangesLength, long[] result);

    public static Owned cvOclUmatRanges(Handle array, List<Range> ranges) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_ranges(Marshal.handle(array),
                Marshal.structs(ranges, "ranges", 8, Structs::putRange), Marshal.length(ranges), result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_dims(long array, int[] result);

    public static int cvOclUmatDims(Handle array) {
        int[] result = new int[1];
        Library.call(loans -> cv_ocl_umat_dims(loans.read(array), result));
        return result[0];
    }

    private static native int cv_ocl_umat_axis(long array, int i, int[] size, long[] step);

    public static UmatAxisResult cvOclUmatAxis(Handle array, int i) {
        int[] size = new int[1];
        long[] step = new long[1];
        Library.call(loans -> cv_ocl_umat_axis(loans.read(array), i, size, step));
        return new UmatAxisResult(size[0], step[0]);
    }

    private static native int cv_ocl_umat_from_array(long array, int writeBack, long[] result);

    public static Owned cvOclUmatFromArray(Handle array, boolean writeBack) {
        long[] result = new long[1];
        Library.call(loans -> cv_ocl_umat_from_array(loans.read(array), writeBack ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_get_mat(long array, int writeBack, long[] result);

    public static Owned cvOclUmatGetMat(Handle array, boolean writeBack) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_get_mat(Marshal.handle(array), writeBack ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int cv_ocl_umat_get_gpu_mat(long array, int writeBack, long[] result);

    public static Owned cvOclUmatGetGpuMat(Handle array, boolean writeBack) {
        long[] result = new long[1];
        Library.call(() -> cv_ocl_umat_get_gpu_mat(Marshal.handle(array), writeBack ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int cudainvoke_set_gl_device(int device);

    public static void cudainvokeSetGlDevice(int device) {
        Library.call(() -> cudainvoke_set_gl_device(device));
    }

    private static native int gpucv_gl_buffer_new(int buffer, int rows, int cols, int depth, int channels,
            long[] result);

    public static Owned gpucvGlBufferNew(int buffer, int rows, int cols, DepthType depth, int channels) {
        long[] result = new long[1];
        Library.call(() -> gpucv_gl_buffer_new(buffer, rows, cols, Objects.requireNonNull(depth, "depth").value(),
                channels, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_gl_buffer_map(long buffer, long image);

    public static void gpucvGlBufferMap(Handle buffer, Handle image) {
        Library.call(loans -> gpucv_gl_buffer_map(Marshal.handle(buffer), loans.write(image, "image")));
    }

    private static native int gpucv_gl_buffer_unmap(long buffer);

    public static void gpucvGlBufferUnmap(Handle buffer) {
        Library.call(() -> gpucv_gl_buffer_unmap(Marshal.handle(buffer)));
    }

    private static native int gpucv_gl_buffer_release(long handle);

    public static void gpucvGlBufferRelease(long handle) {
        Library.call(() -> gpucv_gl_buffer_release(handle));
    }

    private static native int gpucv_stream_begin_recording(long stream);

    public static void gpucvStreamBeginRecording(Handle stream) {
        Library.call(() -> gpucv_stream_begin_recording(Marshal.handle(stream)));
    }

    private static native int gpucv_stream_cancel_recording(long stream);

    public static void gpucvStreamCancelRecording(Handle stream) {
        Library.call(() -> gpucv_stream_cancel_recording(Marshal.handle(stream)));
    }

    private static native int gpucv_stream_end_recording(long stream, long[] inputs, long inputsLength, long[] outputs,
            long outputsLength, long[] result);

    public static Owned gpucvStreamEndRecording(Handle stream, List<? extends Handle> inputs,
            List<? extends Handle> outputs) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_stream_end_recording(Marshal.handle(stream), loans.read(inputs),
                Marshal.length(inputs), loans.read(outputs), Marshal.length(outputs), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_pipeline_release(long handle);

    public static void gpucvPipelineRelease(long handle) {
        Library.call(() -> gpucv_pipeline_release(handle));
    }

    private static native int gpucv_pipeline_run(long pipeline, long[] inputs, long inputsLength, long[] outputs,
            long outputsLength, long stream);

    public static void gpucvPipelineRun(Handle pipeline, List<? extends Handle> inputs, List<? extends Handle> outputs,
            Handle stream) {
        Library.call(loans -> gpucv_pipeline_run(Marshal.handle(pipeline), loans.read(inputs), Marshal.length(inputs),
                loans.write(outputs, "outputs"), Marshal.length(outputs), Marshal.handle(stream)));
    }

    private static native int gpucv_pipeline_run_batch(long pipeline, long sets, long[] inputs, long inputsLength,
            long[] outputs, long outputsLength, long stream);

    public static void gpucvPipelineRunBatch(Handle pipeline, long sets, List<? extends Handle> inputs,
            List<? extends Handle> outputs, Handle stream) {
        Library.call(loans -> gpucv_pipeline_run_batch(Marshal.handle(pipeline), sets, loans.read(inputs),
                Marshal.length(inputs), loans.write(outputs, "outputs"), Marshal.length(outputs),
                Marshal.handle(stream)));
    }

    private static native int gpucv_pipeline_describe(long pipeline, long[] result);

    public static String gpucvPipelineDescribe(Handle pipeline) {
        long[] result = new long[1];
        Library.call(() -> gpucv_pipeline_describe(Marshal.handle(pipeline), result));
        return Marshal.string(result[0]);
    }

    private static native int cudainvoke_sum(long src, long mask, byte[] result);

    public static Scalar cudainvokeSum(Handle src, Handle mask) {
        byte[] result = new byte[32];
        Library.call(loans -> cudainvoke_sum(loans.read(src), loans.read(mask), result));
        return Structs.getScalar(Marshal.wrap(result), 0);
    }

    private static native int cudainvoke_calc_sum(long src, long dst, long mask, long stream);

    public static void cudainvokeCalcSum(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_calc_sum(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_abs_sum(long src, long mask, byte[] result);

    public static Scalar cudainvokeAbsSum(Handle src, Handle mask) {
        byte[] result = new byte[32];
        Library.call(loans -> cudainvoke_abs_sum(loans.read(src), loans.read(mask), result));
        return Structs.getScalar(Marshal.wrap(result), 0);
    }

    private static native int cudainvoke_calc_abs_sum(long src, long dst, long mask, long stream);

    public static void cudainvokeCalcAbsSum(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_calc_abs_sum(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_sqr_sum(long src, long mask, byte[] result);

    public static Scalar cudainvokeSqrSum(Handle src, Handle mask) {
        byte[] result = new byte[32];
        Library.call(loans -> cudainvoke_sqr_sum(loans.read(src), loans.read(mask), result));
        return Structs.getScalar(Marshal.wrap(result), 0);
    }

    private static native int cudainvoke_calc_sqr_sum(long src, long dst, long mask, long stream);

    public static void cudainvokeCalcSqrSum(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_calc_sqr_sum(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_count_non_zero(long src, int[] result);

    public static int cudainvokeCountNonZero(Handle src) {
        int[] result = new int[1];
        Library.call(loans -> cudainvoke_count_non_zero(loans.read(src), result));
        return result[0];
    }

    private static native int cudainvoke_count_non_zero_into(long src, long dst, long stream);

    public static void cudainvokeCountNonZeroInto(Handle src, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_count_non_zero_into(loans.read(src), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_mean_std_dev(long mtx, byte[] mean, byte[] stddev);

    public static MeanStdDevResult cudainvokeMeanStdDev(Handle mtx) {
        byte[] mean = new byte[32];
        byte[] stddev = new byte[32];
        Library.call(loans -> cudainvoke_mean_std_dev(loans.read(mtx), mean, stddev));
        return new MeanStdDevResult(Structs.getScalar(Marshal.wrap(mean), 0),
                Structs.getScalar(Marshal.wrap(stddev), 0));
    }

    private static native int cudainvoke_mean_std_dev_masked(long src, byte[] mean, byte[] stddev, long mask);

    public static MeanStdDevMaskedResult cudainvokeMeanStdDevMasked(Handle src, Handle mask) {
        byte[] mean = new byte[32];
        byte[] stddev = new byte[32];
        Library.call(loans -> cudainvoke_mean_std_dev_masked(loans.read(src), mean, stddev, loans.read(mask)));
        return new MeanStdDevMaskedResult(Structs.getScalar(Marshal.wrap(mean), 0),
                Structs.getScalar(Marshal.wrap(stddev), 0));
    }

    private static native int cudainvoke_mean_std_dev_into(long mtx, long dst, long stream);

    public static void cudainvokeMeanStdDevInto(Handle mtx, Handle dst, Handle stream) {
        Library.call(loans -> cudainvoke_mean_std_dev_into(loans.read(mtx), loans.write(dst, "dst"),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_mean_std_dev_masked_into(long src, long dst, long mask, long stream);

    public static void cudainvokeMeanStdDevMaskedInto(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_mean_std_dev_masked_into(loans.read(src), loans.write(dst, "dst"),
                loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_rect_std_dev(long src, long sqr, long dst, byte[] rect, long stream);

    public static void cudainvokeRectStdDev(Handle src, Handle sqr, Handle dst, Rect rect, Handle stream) {
        Library.call(loans -> cudainvoke_rect_std_dev(loans.read(src), loans.read(sqr), loans.write(dst, "dst"),
                Marshal.struct(rect, "rect", 16, Structs::putRect), Marshal.handle(stream)));
    }

    private static native int cudainvoke_min_max_loc(long gpuMat, double[] minVal, double[] maxVal, byte[] minLoc,
            byte[] maxLoc, long mask);

    public static MinMaxLocResult cudainvokeMinMaxLoc(Handle gpuMat, Handle mask) {
        double[] minVal = new double[1];
        double[] maxVal = new double[1];
        byte[] minLoc = new byte[8];
        byte[] maxLoc = new byte[8];
        Library.call(loans -> cudainvoke_min_max_loc(loans.read(gpuMat), minVal, maxVal, minLoc, maxLoc,
                loans.read(mask)));
        return new MinMaxLocResult(minVal[0], maxVal[0], Structs.getPoint(Marshal.wrap(minLoc), 0),
                Structs.getPoint(Marshal.wrap(maxLoc), 0));
    }

    private static native int cudainvoke_find_min_max_loc(long src, long minMaxVals, long loc, long mask, long stream);

    public static void cudainvokeFindMinMaxLoc(Handle src, Handle minMaxVals, Handle loc, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_find_min_max_loc(loans.read(src), loans.write(minMaxVals, "minMaxVals"),
                loans.write(loc, "loc"), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_find_min_max(long src, long dst, long mask, long stream);

    public static void cudainvokeFindMinMax(Handle src, Handle dst, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_find_min_max(loans.read(src), loans.write(dst, "dst"), loans.read(mask),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_norm(long src, int normType, long mask, double[] result);

    public static double cudainvokeNorm(Handle src, NormType normType, Handle mask) {
        double[] result = new double[1];
        Library.call(loans -> cudainvoke_norm(loans.read(src), Objects.requireNonNull(normType, "normType").value(),
                loans.read(mask), result));
        return result[0];
    }

    private static native int cudainvoke_norm_diff(long src1, long src2, int normType, double[] result);

    public static double cudainvokeNormDiff(Handle src1, Handle src2, NormType normType) {
        double[] result = new double[1];
        Library.call(loans -> cudainvoke_norm_diff(loans.read(src1), loans.read(src2),
                Objects.requireNonNull(normType, "normType").value(), result));
        return result[0];
    }

    private static native int cudainvoke_calc_norm(long src, long dst, int normType, long mask, long stream);

    public static void cudainvokeCalcNorm(Handle src, Handle dst, NormType normType, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_calc_norm(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(normType, "normType").value(), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_calc_norm_diff(long src1, long src2, long dst, int normType, long stream);

    public static void cudainvokeCalcNormDiff(Handle src1, Handle src2, Handle dst, NormType normType, Handle stream) {
        Library.call(loans -> cudainvoke_calc_norm_diff(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                Objects.requireNonNull(normType, "normType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_normalize(long src, long dst, double alpha, double beta, int normType,
            int depthType, long mask, long stream);

    public static void cudainvokeNormalize(Handle src, Handle dst, double alpha, double beta, NormType normType,
            DepthType depthType, Handle mask, Handle stream) {
        Library.call(loans -> cudainvoke_normalize(loans.read(src), loans.write(dst, "dst"), alpha, beta,
                Objects.requireNonNull(normType, "normType").value(),
                Objects.requireNonNull(depthType, "depthType").value(), loans.read(mask), Marshal.handle(stream)));
    }

    private static native int cudainvoke_reduce(long mtx, long vec, int dim, int reduceOp, int dType, long stream);

    public static void cudainvokeReduce(Handle mtx, Handle vec, ReduceDimension dim, ReduceType reduceOp,
            DepthType dType, Handle stream) {
        Library.call(loans -> cudainvoke_reduce(loans.read(mtx), loans.write(vec, "vec"),
                Objects.requireNonNull(dim, "dim").value(), Objects.requireNonNull(reduceOp, "reduceOp").value(),
                Objects.requireNonNull(dType, "dType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_connected_components(long image, long labels, int connectivity, int labelType,
            long stream);

    public static void cudainvokeConnectedComponents(Handle image, Handle labels, int connectivity, DepthType labelType,
            Handle stream) {
        Library.call(loans -> cudainvoke_connected_components(loans.read(image), loans.write(labels, "labels"),
                connectivity, Objects.requireNonNull(labelType, "labelType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_connected_components_by(long image, long labels, int connectivity,
            int labelType, int cclType, long stream);

    public static void cudainvokeConnectedComponentsBy(Handle image, Handle labels, int connectivity,
            DepthType labelType, ConnectedComponentsAlgorithmsTypes cclType, Handle stream) {
        Library.call(loans -> cudainvoke_connected_components_by(loans.read(image), loans.write(labels, "labels"),
                connectivity, Objects.requireNonNull(labelType, "labelType").value(),
                Objects.requireNonNull(cclType, "cclType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_connected_components_with_stats(long image, long labels, long stats,
            long centroids, int connectivity, int labelType, int[] result);

    public static int cudainvokeConnectedComponentsWithStats(Handle image, Handle labels, Handle stats,
            Handle centroids, int connectivity, DepthType labelType) {
        int[] result = new int[1];
        Library.call(loans -> cudainvoke_connected_components_with_stats(loans.read(image),
                loans.write(labels, "labels"), loans.write(stats, "stats"), loans.write(centroids, "centroids"),
                connectivity, Objects.requireNonNull(labelType, "labelType").value(), result));
        return result[0];
    }

    private static native int cudainvoke_connected_components_with_stats_async(long image, long labels, long stats,
            long centroids, int connectivity, int labelType, long stream);

    public static void cudainvokeConnectedComponentsWithStatsAsync(Handle image, Handle labels, Handle stats,
            Handle centroids, int connectivity, DepthType labelType, Handle stream) {
        Library.call(loans -> cudainvoke_connected_components_with_stats_async(loans.read(image),
                loans.write(labels, "labels"), loans.write(stats, "stats"), loans.write(centroids, "centroids"),
                connectivity, Objects.requireNonNull(labelType, "labelType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_num_moments(int order, int[] result);

    public static int cudainvokeNumMoments(MomentsOrder order) {
        int[] result = new int[1];
        Library.call(() -> cudainvoke_num_moments(Objects.requireNonNull(order, "order").value(), result));
        return result[0];
    }

    private static native int cudainvoke_spatial_moments(long src, long moments, int binaryImage, int order,
            int momentsType, long stream);

    public static void cudainvokeSpatialMoments(Handle src, Handle moments, boolean binaryImage, MomentsOrder order,
            DepthType momentsType, Handle stream) {
        Library.call(loans -> cudainvoke_spatial_moments(loans.read(src), loans.write(moments, "moments"),
                binaryImage ? 1 : 0, Objects.requireNonNull(order, "order").value(),
                Objects.requireNonNull(momentsType, "momentsType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_convert_spatial_moments(long spatialMoments, int order, int momentsType,
            byte[] result);

    public static Moments cudainvokeConvertSpatialMoments(Handle spatialMoments, MomentsOrder order,
            DepthType momentsType) {
        byte[] result = new byte[192];
        Library.call(loans -> cudainvoke_convert_spatial_moments(loans.read(spatialMoments),
                Objects.requireNonNull(order, "order").value(),
                Objects.requireNonNull(momentsType, "momentsType").value(), result));
        return Structs.getMoments(Marshal.wrap(result), 0);
    }

    private static native int cudainvoke_moments(long src, int binaryImage, int order, int momentsType, byte[] result);

    public static Moments cudainvokeMoments(Handle src, boolean binaryImage, MomentsOrder order,
            DepthType momentsType) {
        byte[] result = new byte[192];
        Library.call(loans -> cudainvoke_moments(loans.read(src), binaryImage ? 1 : 0,
                Objects.requireNonNull(order, "order").value(),
                Objects.requireNonNull(momentsType, "momentsType").value(), result));
        return Structs.getMoments(Marshal.wrap(result), 0);
    }

    private static native int cudainvoke_distance_transform(long src, long dst, int distanceType, int maskSize,
            int dstType, long stream);

    public static void cudainvokeDistanceTransform(Handle src, Handle dst, DistType distanceType, int maskSize,
            DepthType dstType, Handle stream) {
        Library.call(loans -> cudainvoke_distance_transform(loans.read(src), loans.write(dst, "dst"),
                Objects.requireNonNull(distanceType, "distanceType").value(), maskSize,
                Objects.requireNonNull(dstType, "dstType").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_adaptive_threshold(long src, long dst, double maxValue, int adaptiveType,
            int thresholdType, int blockSize, double param1, long stream);

    public static void cudainvokeAdaptiveThreshold(Handle src, Handle dst, double maxValue,
            AdaptiveThresholdType adaptiveType, ThresholdType thresholdType, int blockSize, double param1,
            Handle stream) {
        Library.call(loans -> cudainvoke_adaptive_threshold(loans.read(src), loans.write(dst, "dst"), maxValue,
                Objects.requireNonNull(adaptiveType, "adaptiveType").value(),
                Objects.requireNonNull(thresholdType, "thresholdType").value(), blockSize, param1,
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_bilateral_filter(long src, long dst, int kernelSize, float sigmaColor,
            float sigmaSpatial, int borderType, long stream);

    public static void cudainvokeBilateralFilter(Handle src, Handle dst, int kernelSize, float sigmaColor,
            float sigmaSpatial, BorderType borderType, Handle stream) {
        Library.call(loans -> cudainvoke_bilateral_filter(loans.read(src), loans.write(dst, "dst"), kernelSize,
                sigmaColor, sigmaSpatial, Objects.requireNonNull(borderType, "borderType").value(),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_mean_shift_filtering(long src, long dst, int sp, int sr, byte[] criteria,
            long stream);

    public static void cudainvokeMeanShiftFiltering(Handle src, Handle dst, int sp, int sr, TermCriteria criteria,
            Handle stream) {
        Library.call(loans -> cudainvoke_mean_shift_filtering(loans.read(src), loans.write(dst, "dst"), sp, sr,
                Marshal.struct(criteria, "criteria", 16, Structs::putTermCriteria), Marshal.handle(stream)));
    }

    private static native int cudainvoke_mean_shift_proc(long src, long dstr, long dstsp, int sp, int sr,
            byte[] criteria, long stream);

    public static void cudainvokeMeanShiftProc(Handle src, Handle dstr, Handle dstsp, int sp, int sr,
            TermCriteria criteria, Handle stream) {
        Library.call(loans -> cudainvoke_mean_shift_proc(loans.read(src), loans.write(dstr, "dstr"),
                loans.write(dstsp, "dstsp"), sp, sr, Marshal.struct(criteria, "criteria", 16, Structs::putTermCriteria),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_mean_shift_segmentation(long src, long dst, int sp, int sr, int minSize,
            byte[] criteria, long stream);

    public static void cudainvokeMeanShiftSegmentation(Handle src, Handle dst, int sp, int sr, int minSize,
            TermCriteria criteria, Handle stream) {
        Library.call(loans -> cudainvoke_mean_shift_segmentation(loans.read(src), loans.write(dst, "dst"), sp, sr,
                minSize, Marshal.struct(criteria, "criteria", 16, Structs::putTermCriteria), Marshal.handle(stream)));
    }

    private static native int cudainvoke_gemm(long src1, long src2, double alpha, long src3, double beta, long dst,
            int tABC, long stream);

    public static void cudainvokeGemm(Handle src1, Handle src2, double alpha, Handle src3, double beta, Handle dst,
            GemmType tABC, Handle stream) {
        Library.call(loans -> cudainvoke_gemm(loans.read(src1), loans.read(src2), alpha, loans.read(src3), beta,
                loans.write(dst, "dst"), Objects.requireNonNull(tABC, "tABC").value(), Marshal.handle(stream)));
    }

    private static native int cudainvoke_dft(long src, long dst, long dftSize, int flags, long stream);

    public static void cudainvokeDft(Handle src, Handle dst, Size dftSize, DxtType flags, Handle stream) {
        Library.call(loans -> cudainvoke_dft(loans.read(src), loans.write(dst, "dst"),
                Marshal.word(dftSize, "dftSize", Structs::putSize), Objects.requireNonNull(flags, "flags").value(),
                Marshal.handle(stream)));
    }

    private static native int cudainvoke_mul_spectrums(long src1, long src2, long dst, int flags, int conjB,
            long stream);

    public static void cudainvokeMulSpectrums(Handle src1, Handle src2, Handle dst, int flags, boolean conjB,
            Handle stream) {
        Library.call(loans -> cudainvoke_mul_spectrums(loans.read(src1), loans.read(src2), loans.write(dst, "dst"),
                flags, conjB ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int cudainvoke_mul_and_scale_spectrums(long src1, long src2, long dst, int flags, float scale,
            int conjB, long stream);

    public static void cudainvokeMulAndScaleSpectrums(Handle src1, Handle src2, Handle dst, int flags, float scale,
            boolean conjB, Handle stream) {
        Library.call(loans -> cudainvoke_mul_and_scale_spectrums(loans.read(src1), loans.read(src2),
                loans.write(dst, "dst"), flags, scale, conjB ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_dft_new(long dftSize, int flags, long[] result);

    public static Owned gpucvCudaDftNew(Size dftSize, DxtType flags) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_dft_new(Marshal.word(dftSize, "dftSize", Structs::putSize),
                Objects.requireNonNull(flags, "flags").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_dft_get_dft_size(long algorithm, byte[] result);

    public static Size gpucvCudaDftGetDftSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_dft_get_dft_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_dft_get_flags(long algorithm, int[] result);

    public static DxtType gpucvCudaDftGetFlags(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_dft_get_flags(Marshal.handle(algorithm), result));
        return DxtType.of(result[0]);
    }

    private static native int gpucv_cuda_dft_compute(long dft, long image, long result, long stream);

    public static void gpucvCudaDftCompute(Handle dft, Handle image, Handle result, Handle stream) {
        Library.call(loans -> gpucv_cuda_dft_compute(Marshal.handle(dft), loans.read(image),
                loans.write(result, "result"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_dft_release(long handle);

    public static void gpucvCudaDftRelease(long handle) {
        Library.call(() -> gpucv_cuda_dft_release(handle));
    }

    private static native int gpucv_cuda_convolution_new(long userBlockSize, long[] result);

    public static Owned gpucvCudaConvolutionNew(Size userBlockSize) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_convolution_new(Marshal.word(userBlockSize, "userBlockSize", Structs::putSize),
                result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_convolution_get_user_block_size(long algorithm, byte[] result);

    public static Size gpucvCudaConvolutionGetUserBlockSize(Handle algorithm) {
        byte[] result = new byte[8];
        Library.call(() -> gpucv_cuda_convolution_get_user_block_size(Marshal.handle(algorithm), result));
        return Structs.getSize(Marshal.wrap(result), 0);
    }

    private static native int gpucv_cuda_convolution_convolve(long convolution, long image, long templ, long result,
            int ccorr, long stream);

    public static void gpucvCudaConvolutionConvolve(Handle convolution, Handle image, Handle templ, Handle result,
            boolean ccorr, Handle stream) {
        Library.call(loans -> gpucv_cuda_convolution_convolve(Marshal.handle(convolution), loans.read(image),
                loans.read(templ), loans.write(result, "result"), ccorr ? 1 : 0, Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_convolution_release(long handle);

    public static void gpucvCudaConvolutionRelease(long handle) {
        Library.call(() -> gpucv_cuda_convolution_release(handle));
    }

    private static native int gpucv_cuda_stereo_matcher_compute(long matcher, long left, long right, long disparity,
            long stream);

    public static void gpucvCudaStereoMatcherCompute(Handle matcher, Handle left, Handle right, Handle disparity,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_stereo_matcher_compute(Marshal.handle(matcher), loans.read(left),
                loans.read(right), loans.write(disparity, "disparity"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_stereo_matcher_release(long handle);

    public static void gpucvCudaStereoMatcherRelease(long handle) {
        Library.call(() -> gpucv_cuda_stereo_matcher_release(handle));
    }

    private static native int gpucv_cuda_stereo_bm_new(int numberOfDisparities, int blockSize, long[] result);

    public static Owned gpucvCudaStereoBmNew(int numberOfDisparities, int blockSize) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_stereo_bm_new(numberOfDisparities, blockSize, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_stereo_bm_get_num_disparities(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetNumDisparities(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_num_disparities(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_num_disparities(long algorithm, int numDisparities);

    public static void gpucvCudaStereoBmSetNumDisparities(Handle algorithm, int numDisparities) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_num_disparities(Marshal.handle(algorithm), numDisparities));
    }

    private static native int gpucv_cuda_stereo_bm_get_block_size(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_block_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_block_size(long algorithm, int blockSize);

    public static void gpucvCudaStereoBmSetBlockSize(Handle algorithm, int blockSize) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_block_size(Marshal.handle(algorithm), blockSize));
    }

    private static native int gpucv_cuda_stereo_bm_get_pre_filter_type(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetPreFilterType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_pre_filter_type(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_pre_filter_type(long algorithm, int preFilterType);

    public static void gpucvCudaStereoBmSetPreFilterType(Handle algorithm, int preFilterType) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_pre_filter_type(Marshal.handle(algorithm), preFilterType));
    }

    private static native int gpucv_cuda_stereo_bm_get_pre_filter_size(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetPreFilterSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_pre_filter_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_pre_filter_size(long algorithm, int preFilterSize);

    public static void gpucvCudaStereoBmSetPreFilterSize(Handle algorithm, int preFilterSize) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_pre_filter_size(Marshal.handle(algorithm), preFilterSize));
    }

    private static native int gpucv_cuda_stereo_bm_get_pre_filter_cap(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetPreFilterCap(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_pre_filter_cap(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_pre_filter_cap(long algorithm, int preFilterCap);

    public static void gpucvCudaStereoBmSetPreFilterCap(Handle algorithm, int preFilterCap) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_pre_filter_cap(Marshal.handle(algorithm), preFilterCap));
    }

    private static native int gpucv_cuda_stereo_bm_get_texture_threshold(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetTextureThreshold(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_texture_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_texture_threshold(long algorithm, int textureThreshold);

    public static void gpucvCudaStereoBmSetTextureThreshold(Handle algorithm, int textureThreshold) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_texture_threshold(Marshal.handle(algorithm), textureThreshold));
    }

    private static native int gpucv_cuda_stereo_bm_get_uniqueness_ratio(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetUniquenessRatio(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_uniqueness_ratio(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_uniqueness_ratio(long algorithm, int uniquenessRatio);

    public static void gpucvCudaStereoBmSetUniquenessRatio(Handle algorithm, int uniquenessRatio) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_uniqueness_ratio(Marshal.handle(algorithm), uniquenessRatio));
    }

    private static native int gpucv_cuda_stereo_bm_get_min_disparity(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetMinDisparity(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_min_disparity(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_min_disparity(long algorithm, int minDisparity);

    public static void gpucvCudaStereoBmSetMinDisparity(Handle algorithm, int minDisparity) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_min_disparity(Marshal.handle(algorithm), minDisparity));
    }

    private static native int gpucv_cuda_stereo_bm_get_speckle_window_size(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetSpeckleWindowSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_speckle_window_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_speckle_window_size(long algorithm, int speckleWindowSize);

    public static void gpucvCudaStereoBmSetSpeckleWindowSize(Handle algorithm, int speckleWindowSize) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_speckle_window_size(Marshal.handle(algorithm), speckleWindowSize));
    }

    private static native int gpucv_cuda_stereo_bm_get_speckle_range(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetSpeckleRange(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_speckle_range(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_speckle_range(long algorithm, int speckleRange);

    public static void gpucvCudaStereoBmSetSpeckleRange(Handle algorithm, int speckleRange) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_speckle_range(Marshal.handle(algorithm), speckleRange));
    }

    private static native int gpucv_cuda_stereo_bm_get_disp12_max_diff(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetDisp12MaxDiff(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_disp12_max_diff(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_disp12_max_diff(long algorithm, int disp12MaxDiff);

    public static void gpucvCudaStereoBmSetDisp12MaxDiff(Handle algorithm, int disp12MaxDiff) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_disp12_max_diff(Marshal.handle(algorithm), disp12MaxDiff));
    }

    private static native int gpucv_cuda_stereo_bm_get_smaller_block_size(long algorithm, int[] result);

    public static int gpucvCudaStereoBmGetSmallerBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_bm_get_smaller_block_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_bm_set_smaller_block_size(long algorithm, int smallerBlockSize);

    public static void gpucvCudaStereoBmSetSmallerBlockSize(Handle algorithm, int smallerBlockSize) {
        Library.call(() -> gpucv_cuda_stereo_bm_set_smaller_block_size(Marshal.handle(algorithm), smallerBlockSize));
    }

    private static native int gpucv_cuda_stereo_sgm_new(int minDisparity, int numDisparities, int p1, int p2,
            int uniquenessRatio, int mode, long[] result);

    public static Owned gpucvCudaStereoSgmNew(int minDisparity, int numDisparities, int p1, int p2, int uniquenessRatio,
            StereoSgmMode mode) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_new(minDisparity, numDisparities, p1, p2, uniquenessRatio,
                Objects.requireNonNull(mode, "mode").value(), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_stereo_sgm_get_min_disparity(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetMinDisparity(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_min_disparity(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_min_disparity(long algorithm, int minDisparity);

    public static void gpucvCudaStereoSgmSetMinDisparity(Handle algorithm, int minDisparity) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_min_disparity(Marshal.handle(algorithm), minDisparity));
    }

    private static native int gpucv_cuda_stereo_sgm_get_num_disparities(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetNumDisparities(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_num_disparities(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_num_disparities(long algorithm, int numDisparities);

    public static void gpucvCudaStereoSgmSetNumDisparities(Handle algorithm, int numDisparities) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_num_disparities(Marshal.handle(algorithm), numDisparities));
    }

    private static native int gpucv_cuda_stereo_sgm_get_p1(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetP1(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_p1(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_p1(long algorithm, int p1);

    public static void gpucvCudaStereoSgmSetP1(Handle algorithm, int p1) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_p1(Marshal.handle(algorithm), p1));
    }

    private static native int gpucv_cuda_stereo_sgm_get_p2(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetP2(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_p2(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_p2(long algorithm, int p2);

    public static void gpucvCudaStereoSgmSetP2(Handle algorithm, int p2) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_p2(Marshal.handle(algorithm), p2));
    }

    private static native int gpucv_cuda_stereo_sgm_get_uniqueness_ratio(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetUniquenessRatio(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_uniqueness_ratio(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_uniqueness_ratio(long algorithm, int uniquenessRatio);

    public static void gpucvCudaStereoSgmSetUniquenessRatio(Handle algorithm, int uniquenessRatio) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_uniqueness_ratio(Marshal.handle(algorithm), uniquenessRatio));
    }

    private static native int gpucv_cuda_stereo_sgm_get_mode(long algorithm, int[] result);

    public static StereoSgmMode gpucvCudaStereoSgmGetMode(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_mode(Marshal.handle(algorithm), result));
        return StereoSgmMode.of(result[0]);
    }

    private static native int gpucv_cuda_stereo_sgm_set_mode(long algorithm, int mode);

    public static void gpucvCudaStereoSgmSetMode(Handle algorithm, StereoSgmMode mode) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_mode(Marshal.handle(algorithm),
                Objects.requireNonNull(mode, "mode").value()));
    }

    private static native int gpucv_cuda_stereo_sgm_get_block_size(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_block_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_block_size(long algorithm, int blockSize);

    public static void gpucvCudaStereoSgmSetBlockSize(Handle algorithm, int blockSize) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_block_size(Marshal.handle(algorithm), blockSize));
    }

    private static native int gpucv_cuda_stereo_sgm_get_speckle_window_size(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetSpeckleWindowSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_speckle_window_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_speckle_window_size(long algorithm, int speckleWindowSize);

    public static void gpucvCudaStereoSgmSetSpeckleWindowSize(Handle algorithm, int speckleWindowSize) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_speckle_window_size(Marshal.handle(algorithm), speckleWindowSize));
    }

    private static native int gpucv_cuda_stereo_sgm_get_speckle_range(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetSpeckleRange(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_speckle_range(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_speckle_range(long algorithm, int speckleRange);

    public static void gpucvCudaStereoSgmSetSpeckleRange(Handle algorithm, int speckleRange) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_speckle_range(Marshal.handle(algorithm), speckleRange));
    }

    private static native int gpucv_cuda_stereo_sgm_get_disp12_max_diff(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetDisp12MaxDiff(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_disp12_max_diff(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_disp12_max_diff(long algorithm, int disp12MaxDiff);

    public static void gpucvCudaStereoSgmSetDisp12MaxDiff(Handle algorithm, int disp12MaxDiff) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_disp12_max_diff(Marshal.handle(algorithm), disp12MaxDiff));
    }

    private static native int gpucv_cuda_stereo_sgm_get_pre_filter_cap(long algorithm, int[] result);

    public static int gpucvCudaStereoSgmGetPreFilterCap(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_sgm_get_pre_filter_cap(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_sgm_set_pre_filter_cap(long algorithm, int preFilterCap);

    public static void gpucvCudaStereoSgmSetPreFilterCap(Handle algorithm, int preFilterCap) {
        Library.call(() -> gpucv_cuda_stereo_sgm_set_pre_filter_cap(Marshal.handle(algorithm), preFilterCap));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_new(int ndisp, int iters, int levels, int msgType,
            long[] result);

    public static Owned gpucvCudaStereoBeliefPropagationNew(int ndisp, int iters, int levels, int msgType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_new(ndisp, iters, levels, msgType, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_ndisp(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetNdisp(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_ndisp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_ndisp(long algorithm, int ndisp);

    public static void gpucvCudaStereoBeliefPropagationSetNdisp(Handle algorithm, int ndisp) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_ndisp(Marshal.handle(algorithm), ndisp));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_iters(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_iters(long algorithm, int iters);

    public static void gpucvCudaStereoBeliefPropagationSetIters(Handle algorithm, int iters) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_iters(Marshal.handle(algorithm), iters));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_levels(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_levels(long algorithm, int levels);

    public static void gpucvCudaStereoBeliefPropagationSetLevels(Handle algorithm, int levels) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_levels(Marshal.handle(algorithm), levels));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_msg_type(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetMsgType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_msg_type(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_msg_type(long algorithm, int msgType);

    public static void gpucvCudaStereoBeliefPropagationSetMsgType(Handle algorithm, int msgType) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_msg_type(Marshal.handle(algorithm), msgType));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_max_data_term(long algorithm, double[] result);

    public static double gpucvCudaStereoBeliefPropagationGetMaxDataTerm(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_max_data_term(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_max_data_term(long algorithm,
            double maxDataTerm);

    public static void gpucvCudaStereoBeliefPropagationSetMaxDataTerm(Handle algorithm, double maxDataTerm) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_max_data_term(Marshal.handle(algorithm),
                maxDataTerm));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_data_weight(long algorithm, double[] result);

    public static double gpucvCudaStereoBeliefPropagationGetDataWeight(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_data_weight(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_data_weight(long algorithm, double dataWeight);

    public static void gpucvCudaStereoBeliefPropagationSetDataWeight(Handle algorithm, double dataWeight) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_data_weight(Marshal.handle(algorithm), dataWeight));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_max_disc_term(long algorithm, double[] result);

    public static double gpucvCudaStereoBeliefPropagationGetMaxDiscTerm(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_max_disc_term(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_max_disc_term(long algorithm,
            double maxDiscTerm);

    public static void gpucvCudaStereoBeliefPropagationSetMaxDiscTerm(Handle algorithm, double maxDiscTerm) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_max_disc_term(Marshal.handle(algorithm),
                maxDiscTerm));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(long algorithm,
            double[] result);

    public static double gpucvCudaStereoBeliefPropagationGetDiscSingleJump(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(long algorithm,
            double discSingleJump);

    public static void gpucvCudaStereoBeliefPropagationSetDiscSingleJump(Handle algorithm, double discSingleJump) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(Marshal.handle(algorithm),
                discSingleJump));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_min_disparity(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetMinDisparity(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_min_disparity(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_min_disparity(long algorithm, int minDisparity);

    public static void gpucvCudaStereoBeliefPropagationSetMinDisparity(Handle algorithm, int minDisparity) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_min_disparity(Marshal.handle(algorithm),
                minDisparity));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_block_size(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_block_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_block_size(long algorithm, int blockSize);

    public static void gpucvCudaStereoBeliefPropagationSetBlockSize(Handle algorithm, int blockSize) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_block_size(Marshal.handle(algorithm), blockSize));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(long algorithm,
            int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetSpeckleWindowSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(long algorithm,
            int speckleWindowSize);

    public static void gpucvCudaStereoBeliefPropagationSetSpeckleWindowSize(Handle algorithm, int speckleWindowSize) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(Marshal.handle(algorithm),
                speckleWindowSize));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_speckle_range(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetSpeckleRange(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_speckle_range(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_speckle_range(long algorithm, int speckleRange);

    public static void gpucvCudaStereoBeliefPropagationSetSpeckleRange(Handle algorithm, int speckleRange) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_speckle_range(Marshal.handle(algorithm),
                speckleRange));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(long algorithm, int[] result);

    public static int gpucvCudaStereoBeliefPropagationGetDisp12MaxDiff(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(long algorithm,
            int disp12MaxDiff);

    public static void gpucvCudaStereoBeliefPropagationSetDisp12MaxDiff(Handle algorithm, int disp12MaxDiff) {
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(Marshal.handle(algorithm),
                disp12MaxDiff));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_compute_from_data(long matcher, long data,
            long disparity, long stream);

    public static void gpucvCudaStereoBeliefPropagationComputeFromData(Handle matcher, Handle data, Handle disparity,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_stereo_belief_propagation_compute_from_data(Marshal.handle(matcher),
                loans.read(data), loans.write(disparity, "disparity"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(int width, int height,
            int[] ndisp, int[] iters, int[] levels);

    public static CudaStereoBeliefPropagationEstimateRecommendedParamsResult gpucvCudaStereoBeliefPropagationEstimateRecommendedParams(
            int width, int height) {
        int[] ndisp = new int[1];
        int[] iters = new int[1];
        int[] levels = new int[1];
        Library.call(() -> gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(width, height, ndisp, iters,
                levels));
        return new CudaStereoBeliefPropagationEstimateRecommendedParamsResult(ndisp[0], iters[0], levels[0]);
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_new(int ndisp, int iters, int levels, int nrPlane,
            int msgType, long[] result);

    public static Owned gpucvCudaStereoConstantSpaceBpNew(int ndisp, int iters, int levels, int nrPlane, int msgType) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_new(ndisp, iters, levels, nrPlane, msgType, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_ndisp(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetNdisp(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_ndisp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_ndisp(long algorithm, int ndisp);

    public static void gpucvCudaStereoConstantSpaceBpSetNdisp(Handle algorithm, int ndisp) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_ndisp(Marshal.handle(algorithm), ndisp));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_iters(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_iters(long algorithm, int iters);

    public static void gpucvCudaStereoConstantSpaceBpSetIters(Handle algorithm, int iters) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_iters(Marshal.handle(algorithm), iters));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_levels(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetLevels(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_levels(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_levels(long algorithm, int levels);

    public static void gpucvCudaStereoConstantSpaceBpSetLevels(Handle algorithm, int levels) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_levels(Marshal.handle(algorithm), levels));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_nr_plane(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetNrPlane(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_nr_plane(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_nr_plane(long algorithm, int nrPlane);

    public static void gpucvCudaStereoConstantSpaceBpSetNrPlane(Handle algorithm, int nrPlane) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_nr_plane(Marshal.handle(algorithm), nrPlane));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_msg_type(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetMsgType(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_msg_type(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_msg_type(long algorithm, int msgType);

    public static void gpucvCudaStereoConstantSpaceBpSetMsgType(Handle algorithm, int msgType) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_msg_type(Marshal.handle(algorithm), msgType));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(long algorithm,
            int[] result);

    public static boolean gpucvCudaStereoConstantSpaceBpGetUseLocalInitDataCost(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(Marshal.handle(algorithm),
                result));
        return result[0] != 0;
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(long algorithm,
            int useLocalInitDataCost);

    public static void gpucvCudaStereoConstantSpaceBpSetUseLocalInitDataCost(Handle algorithm,
            boolean useLocalInitDataCost) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(Marshal.handle(algorithm),
                useLocalInitDataCost ? 1 : 0));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_max_data_term(long algorithm, double[] result);

    public static double gpucvCudaStereoConstantSpaceBpGetMaxDataTerm(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_max_data_term(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_max_data_term(long algorithm, double maxDataTerm);

    public static void gpucvCudaStereoConstantSpaceBpSetMaxDataTerm(Handle algorithm, double maxDataTerm) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_max_data_term(Marshal.handle(algorithm),
                maxDataTerm));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_data_weight(long algorithm, double[] result);

    public static double gpucvCudaStereoConstantSpaceBpGetDataWeight(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_data_weight(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_data_weight(long algorithm, double dataWeight);

    public static void gpucvCudaStereoConstantSpaceBpSetDataWeight(Handle algorithm, double dataWeight) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_data_weight(Marshal.handle(algorithm), dataWeight));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(long algorithm, double[] result);

    public static double gpucvCudaStereoConstantSpaceBpGetMaxDiscTerm(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(long algorithm, double maxDiscTerm);

    public static void gpucvCudaStereoConstantSpaceBpSetMaxDiscTerm(Handle algorithm, double maxDiscTerm) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(Marshal.handle(algorithm),
                maxDiscTerm));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(long algorithm, double[] result);

    public static double gpucvCudaStereoConstantSpaceBpGetDiscSingleJump(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(long algorithm,
            double discSingleJump);

    public static void gpucvCudaStereoConstantSpaceBpSetDiscSingleJump(Handle algorithm, double discSingleJump) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(Marshal.handle(algorithm),
                discSingleJump));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_min_disparity(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetMinDisparity(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_min_disparity(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_min_disparity(long algorithm, int minDisparity);

    public static void gpucvCudaStereoConstantSpaceBpSetMinDisparity(Handle algorithm, int minDisparity) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_min_disparity(Marshal.handle(algorithm),
                minDisparity));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_block_size(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetBlockSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_block_size(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_block_size(long algorithm, int blockSize);

    public static void gpucvCudaStereoConstantSpaceBpSetBlockSize(Handle algorithm, int blockSize) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_block_size(Marshal.handle(algorithm), blockSize));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetSpeckleWindowSize(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(long algorithm,
            int speckleWindowSize);

    public static void gpucvCudaStereoConstantSpaceBpSetSpeckleWindowSize(Handle algorithm, int speckleWindowSize) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(Marshal.handle(algorithm),
                speckleWindowSize));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_speckle_range(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetSpeckleRange(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_speckle_range(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_speckle_range(long algorithm, int speckleRange);

    public static void gpucvCudaStereoConstantSpaceBpSetSpeckleRange(Handle algorithm, int speckleRange) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_speckle_range(Marshal.handle(algorithm),
                speckleRange));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(long algorithm, int[] result);

    public static int gpucvCudaStereoConstantSpaceBpGetDisp12MaxDiff(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(long algorithm,
            int disp12MaxDiff);

    public static void gpucvCudaStereoConstantSpaceBpSetDisp12MaxDiff(Handle algorithm, int disp12MaxDiff) {
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(Marshal.handle(algorithm),
                disp12MaxDiff));
    }

    private static native int gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(int width, int height,
            int[] ndisp, int[] iters, int[] levels, int[] nrPlane);

    public static CudaStereoConstantSpaceBPEstimateRecommendedParamsResult gpucvCudaStereoConstantSpaceBpEstimateRecommendedParams(
            int width, int height) {
        int[] ndisp = new int[1];
        int[] iters = new int[1];
        int[] levels = new int[1];
        int[] nrPlane = new int[1];
        Library.call(() -> gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(width, height, ndisp, iters,
                levels, nrPlane));
        return new CudaStereoConstantSpaceBPEstimateRecommendedParamsResult(ndisp[0], iters[0], levels[0], nrPlane[0]);
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_new(int ndisp, int radius, int iters,
            long[] result);

    public static Owned gpucvCudaDisparityBilateralFilterNew(int ndisp, int radius, int iters) {
        long[] result = new long[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_new(ndisp, radius, iters, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_ndisp(long algorithm, int[] result);

    public static int gpucvCudaDisparityBilateralFilterGetNdisp(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_ndisp(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_ndisp(long algorithm, int ndisp);

    public static void gpucvCudaDisparityBilateralFilterSetNdisp(Handle algorithm, int ndisp) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_ndisp(Marshal.handle(algorithm), ndisp));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_radius(long algorithm, int[] result);

    public static int gpucvCudaDisparityBilateralFilterGetRadius(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_radius(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_radius(long algorithm, int radius);

    public static void gpucvCudaDisparityBilateralFilterSetRadius(Handle algorithm, int radius) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_radius(Marshal.handle(algorithm), radius));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_iters(long algorithm, int[] result);

    public static int gpucvCudaDisparityBilateralFilterGetIters(Handle algorithm) {
        int[] result = new int[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_iters(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_iters(long algorithm, int iters);

    public static void gpucvCudaDisparityBilateralFilterSetIters(Handle algorithm, int iters) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_iters(Marshal.handle(algorithm), iters));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(long algorithm, double[] result);

    public static double gpucvCudaDisparityBilateralFilterGetEdgeThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(long algorithm,
            double edgeThreshold);

    public static void gpucvCudaDisparityBilateralFilterSetEdgeThreshold(Handle algorithm, double edgeThreshold) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(Marshal.handle(algorithm),
                edgeThreshold));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(long algorithm,
            double[] result);

    public static double gpucvCudaDisparityBilateralFilterGetMaxDiscThreshold(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(Marshal.handle(algorithm),
                result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(long algorithm,
            double maxDiscThreshold);

    public static void gpucvCudaDisparityBilateralFilterSetMaxDiscThreshold(Handle algorithm, double maxDiscThreshold) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(Marshal.handle(algorithm),
                maxDiscThreshold));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_get_sigma_range(long algorithm, double[] result);

    public static double gpucvCudaDisparityBilateralFilterGetSigmaRange(Handle algorithm) {
        double[] result = new double[1];
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_get_sigma_range(Marshal.handle(algorithm), result));
        return result[0];
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_set_sigma_range(long algorithm, double sigmaRange);

    public static void gpucvCudaDisparityBilateralFilterSetSigmaRange(Handle algorithm, double sigmaRange) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_set_sigma_range(Marshal.handle(algorithm),
                sigmaRange));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_apply(long filter, long disparity, long image,
            long dst, long stream);

    public static void gpucvCudaDisparityBilateralFilterApply(Handle filter, Handle disparity, Handle image, Handle dst,
            Handle stream) {
        Library.call(loans -> gpucv_cuda_disparity_bilateral_filter_apply(Marshal.handle(filter), loans.read(disparity),
                loans.read(image), loans.write(dst, "dst"), Marshal.handle(stream)));
    }

    private static native int gpucv_cuda_disparity_bilateral_filter_release(long handle);

    public static void gpucvCudaDisparityBilateralFilterRelease(long handle) {
        Library.call(() -> gpucv_cuda_disparity_bilateral_filter_release(handle));
    }

    private static native int cudainvoke_reproject_image_to_3d(long disp, long xyzw, long q, int dstCn, long stream);

    public static void cudainvokeReprojectImageTo3d(Handle disp, Handle xyzw, Handle q, int dstCn, Handle stream) {
        Library.call(loans -> cudainvoke_reproject_image_to_3d(loans.read(disp), loans.write(xyzw, "xyzw"),
                loans.read(q), dstCn, Marshal.handle(stream)));
    }

    private static native int gpucv_stream_new(int timed, long[] result);

    public static Owned gpucvStreamNew(boolean timed) {
        long[] result = new long[1];
        Library.call(() -> gpucv_stream_new(timed ? 1 : 0, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_stream_wrap(long handle, long[] result);

    public static Owned gpucvStreamWrap(long handle) {
        long[] result = new long[1];
        Library.call(() -> gpucv_stream_wrap(handle, result));
        return new Owned(result[0]);
    }

    private static native int gpucv_stream_release(long handle);

    public static void gpucvStreamRelease(long handle) {
        Library.call(() -> gpucv_stream_release(handle));
    }

    private static native int gpucv_stream_handle(long stream, long[] result);

    public static long gpucvStreamHandle(Handle stream) {
        long[] result = new long[1];
        Library.call(() -> gpucv_stream_handle(Marshal.handle(stream), result));
        return result[0];
    }

    private static native int gpucv_stream_wait_for_completion(long stream);

    public static void gpucvStreamWaitForCompletion(Handle stream) {
        Library.call(() -> gpucv_stream_wait_for_completion(Marshal.handle(stream)));
    }

    private static native int gpucv_stream_completed(long stream, int[] result);

    public static boolean gpucvStreamCompleted(Handle stream) {
        int[] result = new int[1];
        Library.call(() -> gpucv_stream_completed(Marshal.handle(stream), result));
        return result[0] != 0;
    }

    private static native int gpucv_stream_record_event(long stream, long[] result);

    public static Owned gpucvStreamRecordEvent(Handle stream) {
        long[] result = new long[1];
        Library.call(() -> gpucv_stream_record_event(Marshal.handle(stream), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_event_after_all(long[] result);

    public static Owned gpucvEventAfterAll() {
        long[] result = new long[1];
        Library.call(() -> gpucv_event_after_all(result));
        return new Owned(result[0]);
    }

    private static native int gpucv_stream_wait_event(long stream, long event);

    public static void gpucvStreamWaitEvent(Handle stream, Handle event) {
        Library.call(() -> gpucv_stream_wait_event(Marshal.handle(stream), Marshal.handle(event)));
    }

    private static native int gpucv_event_release(long handle);

    public static void gpucvEventRelease(long handle) {
        Library.call(() -> gpucv_event_release(handle));
    }

    private static native int gpucv_event_handle(long event, long[] result);

    public static long gpucvEventHandle(Handle event) {
        long[] result = new long[1];
        Library.call(() -> gpucv_event_handle(Marshal.handle(event), result));
        return result[0];
    }

    private static native int gpucv_event_completed(long event, int[] result);

    public static boolean gpucvEventCompleted(Handle event) {
        int[] result = new int[1];
        Library.call(() -> gpucv_event_completed(Marshal.handle(event), result));
        return result[0] != 0;
    }

    private static native int gpucv_event_wait_for_completion(long event);

    public static void gpucvEventWaitForCompletion(Handle event) {
        Library.call(() -> gpucv_event_wait_for_completion(Marshal.handle(event)));
    }

    private static native int gpucv_event_milliseconds_since(long event, long start, double[] result);

    public static double gpucvEventMillisecondsSince(Handle event, Handle start) {
        double[] result = new double[1];
        Library.call(() -> gpucv_event_milliseconds_since(Marshal.handle(event), Marshal.handle(start), result));
        return result[0];
    }

    private static native int gpucv_hand_over(long array, long stream, long consumer);

    public static void gpucvHandOver(Handle array, Handle stream, long consumer) {
        Library.call(loans -> gpucv_hand_over(loans.read(array), Marshal.handle(stream), consumer));
    }

    private static native int gpucv_loan_new(long array, long[] result);

    public static Owned gpucvLoanNew(Handle array) {
        long[] result = new long[1];
        Library.call(loans -> gpucv_loan_new(loans.read(array), result));
        return new Owned(result[0]);
    }

    private static native int gpucv_loan_is_over(long loan, long stream, int[] result);

    public static boolean gpucvLoanIsOver(Handle loan, Handle stream) {
        int[] result = new int[1];
        Library.call(() -> gpucv_loan_is_over(Marshal.handle(loan), Marshal.handle(stream), result));
        return result[0] != 0;
    }

    private static native int gpucv_loan_release(long handle);

    public static void gpucvLoanRelease(long handle) {
        Library.call(() -> gpucv_loan_release(handle));
    }
}
