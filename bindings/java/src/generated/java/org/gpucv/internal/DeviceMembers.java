// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv.internal;

import org.bytedeco.javacpp.BytePointer;
import org.gpucv.*;

/** The constants and plain methods of cv::ocl::Device. */
public abstract class DeviceMembers extends HandlePointer {
    /** The platform's default device. */
    public static final int TYPE_DEFAULT = 1;
    /** A CPU. */
    public static final int TYPE_CPU = 2;
    /** A GPU. */
    public static final int TYPE_GPU = 4;
    /** An accelerator. */
    public static final int TYPE_ACCELERATOR = 8;
    /** A GPU with its own memory. */
    public static final int TYPE_DGPU = 65540;
    /** A GPU that shares the host's memory. */
    public static final int TYPE_IGPU = 131076;
    /** Any device. */
    public static final int TYPE_ALL = -1;
    /** It keeps denormal numbers. */
    public static final int FP_DENORM = 1;
    /** It has infinities and NaNs. */
    public static final int FP_INF_NAN = 2;
    /** It can round to nearest. */
    public static final int FP_ROUND_TO_NEAREST = 4;
    /** It can round towards zero. */
    public static final int FP_ROUND_TO_ZERO = 8;
    /** It can round towards either infinity. */
    public static final int FP_ROUND_TO_INF = 16;
    /** It has a fused multiply and add. */
    public static final int FP_FMA = 32;
    /** It computes in software. */
    public static final int FP_SOFT_FLOAT = 64;
    /** It can round division and square roots correctly. */
    public static final int FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 128;
    /** It runs OpenCL kernels. */
    public static final int EXEC_KERNEL = 1;
    /** It runs host functions. */
    public static final int EXEC_NATIVE_KERNEL = 2;
    /** Global memory has no cache. */
    public static final int NO_CACHE = 0;
    /** Reads are cached. */
    public static final int READ_ONLY_CACHE = 1;
    /** Reads and writes are cached. */
    public static final int READ_WRITE_CACHE = 2;
    /** There is no local memory. */
    public static final int NO_LOCAL_MEM = 0;
    /** Local memory is hardware of its own. */
    public static final int LOCAL_IS_LOCAL = 1;
    /** Local memory is a part of global memory. */
    public static final int LOCAL_IS_GLOBAL = 2;
    /** Another vendor. */
    public static final int UNKNOWN_VENDOR = 0;
    /** AMD. */
    public static final int VENDOR_AMD = 1;
    /** Intel. */
    public static final int VENDOR_INTEL = 2;
    /** NVIDIA. */
    public static final int VENDOR_NVIDIA = 3;

    protected DeviceMembers() {
        super(Exports::cvOclDeviceRelease);
    }

    /** The <code>FP_</code> bits for doubles, or 0 if it has none. */
    public int doubleFPConfig() {
        return Exports.cvOclDeviceDoublefpConfig(this);
    }

    /** Whether it is little-endian. */
    public boolean endianLittle() {
        return Exports.cvOclDeviceEndianLittle(this);
    }

    /** The <code>FP_</code> bits for halves, or 0 if it has none. */
    public int halfFPConfig() {
        return Exports.cvOclDeviceHalffpConfig(this);
    }

    /** Its native number of <code>char</code> elements in a vector. */
    public int nativeVectorWidthChar() {
        return Exports.cvOclDeviceNativeVectorWidthChar(this);
    }

    /** Its native number of <code>double</code> elements in a vector. */
    public int nativeVectorWidthDouble() {
        return Exports.cvOclDeviceNativeVectorWidthDouble(this);
    }

    /** Its native number of <code>float</code> elements in a vector. */
    public int nativeVectorWidthFloat() {
        return Exports.cvOclDeviceNativeVectorWidthFloat(this);
    }

    /** Its native number of <code>half</code> elements in a vector. */
    public int nativeVectorWidthHalf() {
        return Exports.cvOclDeviceNativeVectorWidthHalf(this);
    }

    /** Its native number of <code>int</code> elements in a vector. */
    public int nativeVectorWidthInt() {
        return Exports.cvOclDeviceNativeVectorWidthInt(this);
    }

    /** Its native number of <code>long</code> elements in a vector. */
    public int nativeVectorWidthLong() {
        return Exports.cvOclDeviceNativeVectorWidthLong(this);
    }

    /** Its native number of <code>short</code> elements in a vector. */
    public int nativeVectorWidthShort() {
        return Exports.cvOclDeviceNativeVectorWidthShort(this);
    }

    /** Its preferred number of <code>char</code> elements in a vector. */
    public int preferredVectorWidthChar() {
        return Exports.cvOclDevicePreferredVectorWidthChar(this);
    }

    /** Its preferred number of <code>double</code> elements in a vector. */
    public int preferredVectorWidthDouble() {
        return Exports.cvOclDevicePreferredVectorWidthDouble(this);
    }

    /** Its preferred number of <code>float</code> elements in a vector. */
    public int preferredVectorWidthFloat() {
        return Exports.cvOclDevicePreferredVectorWidthFloat(this);
    }

    /** Its preferred number of <code>half</code> elements in a vector. */
    public int preferredVectorWidthHalf() {
        return Exports.cvOclDevicePreferredVectorWidthHalf(this);
    }

    /** Its preferred number of <code>int</code> elements in a vector. */
    public int preferredVectorWidthInt() {
        return Exports.cvOclDevicePreferredVectorWidthInt(this);
    }

    /** Its preferred number of <code>long</code> elements in a vector. */
    public int preferredVectorWidthLong() {
        return Exports.cvOclDevicePreferredVectorWidthLong(this);
    }

    /** Its preferred number of <code>short</code> elements in a vector. */
    public int preferredVectorWidthShort() {
        return Exports.cvOclDevicePreferredVectorWidthShort(this);
    }

    /** The <code>FP_</code> bits for floats. */
    public int singleFPConfig() {
        return Exports.cvOclDeviceSinglefpConfig(this);
    }

    /** Whether it has <code>cl_khr_fp64</code>. */
    public boolean hasFP64() {
        return Exports.cvOclDeviceHasfp64(this);
    }

    /** Whether it has <code>cl_khr_fp16</code>. */
    public boolean hasFP16() {
        return Exports.cvOclDeviceHasfp16(this);
    }

    /** Whether it can compile source. */
    public boolean compilerAvailable() {
        return Exports.cvOclDeviceCompilerAvailable(this);
    }

    /** Its <code>EXEC_</code> bits. */
    public int executionCapabilities() {
        return Exports.cvOclDeviceExecutionCapabilities(this);
    }

    /** Whether it has <code>cl_intel_subgroups</code>. */
    public boolean intelSubgroupsSupport() {
        return Exports.cvOclDeviceIntelSubgroupsSupport(this);
    }

    /** Whether it can link programs. */
    public boolean linkerAvailable() {
        return Exports.cvOclDeviceLinkerAvailable(this);
    }

    /** Its highest clock rate, in MHz. */
    public int maxClockFrequency() {
        return Exports.cvOclDeviceMaxClockFrequency(this);
    }

    /** Its multiprocessors, or cores. */
    public int maxComputeUnits() {
        return Exports.cvOclDeviceMaxComputeUnits(this);
    }

    /** The most bytes of a kernel's parameters. */
    public long maxParameterSize() {
        return Exports.cvOclDeviceMaxParameterSize(this);
    }

    /** The most items of a work-group, capped by <code>OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE</code>. */
    public long maxWorkGroupSize() {
        return Exports.cvOclDeviceMaxWorkGroupSize(this);
    }

    /** The most dimensions of a launch. */
    public int maxWorkItemDims() {
        return Exports.cvOclDeviceMaxWorkItemDims(this);
    }

    /** Bytes kept for a kernel's <code>printf</code>. */
    public long printfBufferSize() {
        return Exports.cvOclDevicePrintfBufferSize(this);
    }

    /** Nanoseconds in one tick of its timer. */
    public long profilingTimerResolution() {
        return Exports.cvOclDeviceProfilingTimerResolution(this);
    }

    /** Whether it can be used. */
    public boolean available() {
        return Exports.cvOclDeviceAvailable(this);
    }

    /** The major number of its OpenCL version. */
    public int deviceVersionMajor() {
        return Exports.cvOclDeviceDeviceVersionMajor(this);
    }

    /** The minor number of its OpenCL version. */
    public int deviceVersionMinor() {
        return Exports.cvOclDeviceDeviceVersionMinor(this);
    }

    /** The driver's version. */
    public BytePointer driverVersion() {
        return new BytePointer(Exports.cvOclDeviceDriverVersion(this));
    }

    /** Its extensions, separated by spaces. */
    public BytePointer extensions() {
        return new BytePointer(Exports.cvOclDeviceExtensions(this));
    }

    /** Whether its vendor is <code>VENDOR_INTEL</code>. */
    public boolean isIntel() {
        return Exports.cvOclDeviceIsIntel(this);
    }

    /** Whether its vendor is <code>VENDOR_AMD</code>. */
    public boolean isAMD() {
        return Exports.cvOclDeviceIsamd(this);
    }

    /** Whether its vendor is <code>VENDOR_NVIDIA</code>. */
    public boolean isNVidia() {
        return Exports.cvOclDeviceIsnVidia(this);
    }

    /** Its name. */
    public BytePointer name() {
        return new BytePointer(Exports.cvOclDeviceName(this));
    }

    /** The version of OpenCL C that it compiles. */
    public BytePointer OpenCL_C_Version() {
        return new BytePointer(Exports.cvOclDeviceOpenclCVersion(this));
    }

    /** The same text as <code>cv_ocl_device_version</code>. */
    public BytePointer OpenCLVersion() {
        return new BytePointer(Exports.cvOclDeviceOpenclVersion(this));
    }

    /** The driver's <code>TYPE_</code> bits, which never tell <code>TYPE_DGPU</code> from <code>TYPE_IGPU</code>. */
    public int type() {
        return Exports.cvOclDeviceType(this);
    }

    /** Its vendor's name. */
    public BytePointer vendorName() {
        return new BytePointer(Exports.cvOclDeviceVendorName(this));
    }

    /** One of the <code>VENDOR_</code> constants, not a PCI id. */
    public int vendorID() {
        return Exports.cvOclDeviceVendorid(this);
    }

    /** Its OpenCL version, as text. */
    public BytePointer version() {
        return new BytePointer(Exports.cvOclDeviceVersion(this));
    }

    /** Whether it holds no device. */
    public boolean empty() {
        return Exports.cvOclDeviceEmpty(this);
    }

    /** The most rows of a 2-D image object. */
    public long image2DMaxHeight() {
        return Exports.cvOclDeviceImage2dMaxHeight(this);
    }

    /** The most columns of a 2-D image object. */
    public long image2DMaxWidth() {
        return Exports.cvOclDeviceImage2dMaxWidth(this);
    }

    /** The most slices of a 3-D image object. */
    public long image3DMaxDepth() {
        return Exports.cvOclDeviceImage3dMaxDepth(this);
    }

    /** The most rows of a 3-D image object. */
    public long image3DMaxHeight() {
        return Exports.cvOclDeviceImage3dMaxHeight(this);
    }

    /** The most columns of a 3-D image object. */
    public long image3DMaxWidth() {
        return Exports.cvOclDeviceImage3dMaxWidth(this);
    }

    /** Whether it has <code>cl_khr_image2d_from_buffer</code>. */
    public boolean imageFromBufferSupport() {
        return Exports.cvOclDeviceImageFromBufferSupport(this);
    }

    /** The most images in an array of them. */
    public long imageMaxArraySize() {
        return Exports.cvOclDeviceImageMaxArraySize(this);
    }

    /** The most pixels of a 1-D image over a buffer. */
    public long imageMaxBufferSize() {
        return Exports.cvOclDeviceImageMaxBufferSize(this);
    }

    /** Whether it has image objects. */
    public boolean imageSupport() {
        return Exports.cvOclDeviceImageSupport(this);
    }

    /** The most images that a kernel reads. */
    public int maxReadImageArgs() {
        return Exports.cvOclDeviceMaxReadImageArgs(this);
    }

    /** The most samplers of a kernel. */
    public int maxSamplers() {
        return Exports.cvOclDeviceMaxSamplers(this);
    }

    /** The most images that a kernel writes. */
    public int maxWriteImageArgs() {
        return Exports.cvOclDeviceMaxWriteImageArgs(this);
    }

    /** The multiple of pixels that the rows of an image over a buffer must be apart. */
    public int imagePitchAlignment() {
        return Exports.cvOclDeviceImagePitchAlignment(this);
    }

    /** The alignment of an image over a buffer, in pixels. */
    public int imageBaseAddressAlignment() {
        return Exports.cvOclDeviceImageBaseAddressAlignment(this);
    }

    /** Bits in a device address. */
    public int addressBits() {
        return Exports.cvOclDeviceAddressBits(this);
    }

    /** Whether its memory corrects errors. */
    public boolean errorCorrectionSupport() {
        return Exports.cvOclDeviceErrorCorrectionSupport(this);
    }

    /** Bytes in a cache line. */
    public int globalMemCacheLineSize() {
        return Exports.cvOclDeviceGlobalMemCacheLineSize(this);
    }

    /** Bytes of cache for global memory. */
    public long globalMemCacheSize() {
        return Exports.cvOclDeviceGlobalMemCacheSize(this);
    }

    /** <code>NO_CACHE</code>, <code>READ_ONLY_CACHE</code> or <code>READ_WRITE_CACHE</code>. */
    public int globalMemCacheType() {
        return Exports.cvOclDeviceGlobalMemCacheType(this);
    }

    /** Bytes of global memory. */
    public long globalMemSize() {
        return Exports.cvOclDeviceGlobalMemSize(this);
    }

    /** Whether it shares the host's memory. */
    public boolean hostUnifiedMemory() {
        return Exports.cvOclDeviceHostUnifiedMemory(this);
    }

    /** Bytes of local memory. */
    public long localMemSize() {
        return Exports.cvOclDeviceLocalMemSize(this);
    }

    /** <code>NO_LOCAL_MEM</code>, <code>LOCAL_IS_LOCAL</code> or <code>LOCAL_IS_GLOBAL</code>. */
    public int localMemType() {
        return Exports.cvOclDeviceLocalMemType(this);
    }

    /** The most <code>__constant</code> parameters of a kernel. */
    public int maxConstantArgs() {
        return Exports.cvOclDeviceMaxConstantArgs(this);
    }

    /** The most bytes of a <code>__constant</code> buffer. */
    public long maxConstantBufferSize() {
        return Exports.cvOclDeviceMaxConstantBufferSize(this);
    }

    /** The most bytes of one buffer. */
    public long maxMemAllocSize() {
        return Exports.cvOclDeviceMaxMemAllocSize(this);
    }

    /** The alignment of buffers, in bits. */
    public int memBaseAddrAlign() {
        return Exports.cvOclDeviceMemBaseAddrAlign(this);
    }

    /** Whether its list of extensions has exactly this word. */
    public boolean isExtensionSupported(String extensionName) {
        return Exports.cvOclDeviceIsExtensionSupported(this, extensionName);
    }
}
