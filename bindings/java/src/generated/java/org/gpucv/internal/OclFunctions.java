// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv.internal;

import org.bytedeco.javacpp.BytePointer;
import org.gpucv.*;

/** The plain functions of cv::ocl. */
public abstract class OclFunctions {
    protected OclFunctions() {
    }

    /** Whether an OpenCL loader is there and has a platform. */
    public static boolean haveOpenCL() {
        return Exports.cvOclHaveOpencl();
    }

    /** Whether there is an available default device, and the calling thread has not switched OpenCL off. */
    public static boolean useOpenCL() {
        return Exports.cvOclUseOpencl();
    }

    /**
     * Sets what <code>cv_ocl_use_opencl</code> tells the calling thread. gpucv has no CPU code to switch to, so nothing
     * else changes.
     */
    public static void setUseOpenCL(boolean flag) {
        Exports.cvOclSetUseOpencl(flag);
    }

    /** False: gpucv does not use AMD's BLAS library. */
    public static boolean haveAmdBlas() {
        return Exports.cvOclHaveAmdBlas();
    }

    /** False: gpucv does not use AMD's FFT library. */
    public static boolean haveAmdFft() {
        return Exports.cvOclHaveAmdFft();
    }

    /** False: gpucv does not use shared virtual memory. */
    public static boolean haveSVM() {
        return Exports.cvOclHaveSvm();
    }

    /** The name of the constant for an OpenCL error code, such as <code>CL_INVALID_KERNEL_ARGS</code>. */
    public static BytePointer getOpenCLErrorString(int errorCode) {
        return new BytePointer(Exports.cvOclGetOpenclErrorString(errorCode));
    }

    /** Makes the first device with exactly this name the default for the whole process. */
    public static void setDeviceByName(String deviceName) {
        Exports.cvOclSetDeviceByName(deviceName);
    }

    /** Waits for the work on the default queues. Without one it does nothing. */
    public static void finish() {
        Exports.cvOclFinish();
    }

    /** Whether a platform lists a GPU. */
    public static boolean haveGpuDevice() {
        return Exports.cvOclHaveGpuDevice();
    }

    /** The platforms and their devices, a line for each; or why there is none, and the cure. */
    public static BytePointer getPlatformsSummary() {
        return new BytePointer(Exports.cvOclGetPlatformsSummary());
    }

    /** A pixel's type in OpenCL C, such as <code>float4</code>. Depths are 0 to 7, and channels 1, 2, 3, 4, 8 or 16. */
    public static BytePointer typeToStr(int depth, int channels) {
        return new BytePointer(Exports.cvOclTypeToStr(depth, channels));
    }

    /** An integer type with elements of the same size, for moving such a pixel. */
    public static BytePointer memopTypeToStr(int depth, int channels) {
        return new BytePointer(Exports.cvOclMemopTypeToStr(depth, channels));
    }

    /** The same, with small elements joined into larger ones. */
    public static BytePointer vecopTypeToStr(int depth, int channels) {
        return new BytePointer(Exports.cvOclVecopTypeToStr(depth, channels));
    }

    /** The function that rounds and saturates a pixel to another depth; <code>noconvert</code> for equal depths. */
    public static BytePointer convertTypeStr(int sdepth, int ddepth, int channels) {
        return new BytePointer(Exports.cvOclConvertTypeStr(sdepth, ddepth, channels));
    }
}
