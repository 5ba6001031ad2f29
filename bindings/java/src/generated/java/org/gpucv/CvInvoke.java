// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import java.nio.ByteBuffer;
import org.gpucv.internal.Exports;

/** Files, and other work on the host. */
public final class CvInvoke {
    private CvInvoke() {
    }

    /** The sizes and abilities of a device. A negative index means the current one. */
    public static DeviceProperties deviceProperties(int deviceId) {
        return Exports.gpucvDeviceProperties(deviceId);
    }

    /**
     * The sizes and abilities of a device. A negative index means the current one.
     *
     * <p>With <code>deviceId = -1</code>.
     */
    public static DeviceProperties deviceProperties() {
        return Exports.gpucvDeviceProperties(-1);
    }

    /**
     * One of a device's numbers, chosen by a value of CUDA's <code>cudaDeviceAttr</code>. A negative index means the
     * current device.
     *
     * <p>On OpenCL, an attribute that has no counterpart there is 0.
     */
    public static int deviceAttribute(int attribute, int deviceId) {
        return Exports.gpucvDeviceAttribute(attribute, deviceId);
    }

    /**
     * One of a device's numbers, chosen by a value of CUDA's <code>cudaDeviceAttr</code>. A negative index means the
     * current device.
     *
     * <p>On OpenCL, an attribute that has no counterpart there is 0.
     *
     * <p>With <code>deviceId = -1</code>.
     */
    public static int deviceAttribute(int attribute) {
        return Exports.gpucvDeviceAttribute(attribute, -1);
    }

    /** The name of a device. A negative index means the current one. */
    public static String deviceName(int deviceId) {
        return Exports.gpucvDeviceName(deviceId);
    }

    /**
     * The name of a device. A negative index means the current one.
     *
     * <p>With <code>deviceId = -1</code>.
     */
    public static String deviceName() {
        return Exports.gpucvDeviceName(-1);
    }

    /**
     * Reads a PNG, JPEG, TIFF, WebP, BMP or PNM file into a Mat or a GpuMat, in BGR order and turned by its EXIF
     * orientation.
     *
     * <p>A file that is missing, truncated, or has more than 2^30 pixels is an error; a JPEG may lack its end marker. A
     * TIFF of 32-bit integers, of 64-bit floats or of one channel of floats needs <code>UNCHANGED</code> or
     * <code>ANY_DEPTH</code>. A TIFF is turned in every mode.
     */
    public static void imread(String filename, ImreadModes flags, Image dst) {
        Exports.gpucvImread(filename, flags, dst);
    }

    /**
     * Reads a PNG, JPEG, TIFF, WebP, BMP or PNM file into a Mat or a GpuMat, in BGR order and turned by its EXIF
     * orientation.
     *
     * <p>A file that is missing, truncated, or has more than 2^30 pixels is an error; a JPEG may lack its end marker. A
     * TIFF of 32-bit integers, of 64-bit floats or of one channel of floats needs <code>UNCHANGED</code> or
     * <code>ANY_DEPTH</code>. A TIFF is turned in every mode.
     *
     * <p>With <code>flags = ImreadModes.COLOR</code>.
     */
    public static void imread(String filename, Image dst) {
        Exports.gpucvImread(filename, ImreadModes.COLOR, dst);
    }

    /** The same for a file that is in memory. */
    public static void imdecode(ByteBuffer bytes, ImreadModes flags, Image dst) {
        Exports.gpucvImdecode(bytes, flags, dst);
    }

    /**
     * The same for a file that is in memory.
     *
     * <p>With <code>flags = ImreadModes.COLOR</code>.
     */
    public static void imdecode(ByteBuffer bytes, Image dst) {
        Exports.gpucvImdecode(bytes, ImreadModes.COLOR, dst);
    }

    /**
     * Writes an image in the format of the file's extension. <code>params</code> are pairs of an
     * <code>ImwriteFlags</code> and its value.
     *
     * <p>The file is written beside the old one and then renamed, so a failure leaves the old one whole.
     *
     * <p>Types: 1, 3 or 4 channels; PBM and PGM take 1, and PPM 3. TIFF keeps any depth, and PNG, PGM and PPM keep 16U.
     * Other depths are saturated to 8U.
     */
    public static void imwrite(String filename, InputArray image, int[] params) {
        Exports.gpucvImwrite(filename, image, params);
    }

    /**
     * The same into memory: <code>dst</code> becomes one row of 8UC1 with the file's bytes. <code>extension</code> is
     * such as ".png".
     */
    public static void imencode(String extension, InputArray image, int[] params, Image dst) {
        Exports.gpucvImencode(extension, image, params, dst);
    }

    /**
     * Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.
     *
     * <p>Only a Cross depends on <code>anchor</code>, in which -1 is the middle.
     */
    public static void getStructuringElement(ElementShape shape, Size ksize, Point anchor, Image element) {
        Exports.gpucvGetStructuringElement(shape, ksize, anchor, element);
    }

    /**
     * Makes the 2x3 64F matrix that turns by <code>angle</code> degrees, counter-clockwise as displayed, and scales,
     * about a centre.
     */
    public static void getRotationMatrix2D(float centerX, float centerY, double angle, double scale, Image mapMatrix) {
        Exports.gpucvGetRotationMatrix2d(centerX, centerY, angle, scale, mapMatrix);
    }

    /**
     * Makes the 2x3 64F matrix that takes the three points <code>src</code> to <code>dest</code>. Each list holds x and
     * y in turn.
     *
     * <p>Unlike CPU OpenCV: Three points of <code>src</code> on one line are an error, and so are three of
     * <code>dest</code>.
     */
    public static void getAffineTransform(float[] src, float[] dest, Image mapMatrix) {
        Exports.gpucvGetAffineTransform(src, dest, mapMatrix);
    }

    /**
     * Makes the 3x3 64F matrix that takes the four points <code>src</code> to <code>dest</code>. Each list holds x and
     * y in turn.
     *
     * <p>Unlike CPU OpenCV: Three points of <code>src</code> on one line are an error, and so are three of
     * <code>dest</code>.
     */
    public static void getPerspectiveTransform(float[] src, float[] dest, Image mapMatrix) {
        Exports.gpucvGetPerspectiveTransform(src, dest, mapMatrix);
    }

    /** The message of the calling thread's last failure, valid until its next. It is never null. */
    public static String lastError() {
        return Exports.gpucvLastError();
    }

    /** The library's version, such as "1.2.3". */
    public static String version() {
        return Exports.gpucvVersion();
    }

    /** What the library has done and holds, over all devices and threads. */
    public static Statistics statistics() {
        return Exports.gpucvStatistics();
    }

    /** Gives the device memory that is kept for reuse back to the drivers. */
    public static void trimMemory() {
        Exports.gpucvTrimMemory();
    }

    /** Adds a folder in which to look for NVRTC, after the usual ones. Call it before the first use of a device. */
    public static void addNvrtcFolder(String folder) {
        Exports.gpucvAddNvrtcFolder(folder);
    }

    /**
     * The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
     */
    public static int deviceOrdinal(int deviceId) {
        return Exports.gpucvDeviceOrdinal(deviceId);
    }

    /**
     * The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
     *
     * <p>With <code>deviceId = -1</code>.
     */
    public static int deviceOrdinal() {
        return Exports.gpucvDeviceOrdinal(-1);
    }

    /**
     * Holds the later work of your own <code>cudaStream_t</code> or <code>cl_command_queue</code> back until all work
     * on an image is done.
     *
     * <p><code>stream</code> carries the order, and is best the one that used the image last. Without one, the host
     * waits instead.
     */
    public static void handOver(InputArray array, Stream stream, long consumer) {
        Exports.gpucvHandOver(array, stream, consumer);
    }

    /**
     * Holds the later work of your own <code>cudaStream_t</code> or <code>cl_command_queue</code> back until all work
     * on an image is done.
     *
     * <p><code>stream</code> carries the order, and is best the one that used the image last. Without one, the host
     * waits instead.
     *
     * <p>With <code>consumer = 0L</code>.
     */
    public static void handOver(InputArray array, Stream stream) {
        Exports.gpucvHandOver(array, stream, 0L);
    }

    /**
     * Holds the later work of your own <code>cudaStream_t</code> or <code>cl_command_queue</code> back until all work
     * on an image is done.
     *
     * <p><code>stream</code> carries the order, and is best the one that used the image last. Without one, the host
     * waits instead.
     *
     * <p>With <code>stream = null</code>, <code>consumer = 0L</code>.
     */
    public static void handOver(InputArray array) {
        Exports.gpucvHandOver(array, null, 0L);
    }
}
