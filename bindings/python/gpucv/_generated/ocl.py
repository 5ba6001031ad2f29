# Generated from src/ffi by scripts/generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence
from typing import Self
from .. import _kernels
from .. import _native
from .. import _types

__all__ = [
    "Context",
    "Device",
    "Image2D",
    "Kernel",
    "PlatformInfo",
    "ProgramSource",
    "Program",
    "haveOpenCL",
    "useOpenCL",
    "setUseOpenCL",
    "setDevice",
    "haveAmdBlas",
    "haveAmdFft",
    "haveSVM",
    "getOpenCLErrorString",
    "setDeviceByName",
    "finish",
    "haveGpuDevice",
    "getPlatformsSummary",
    "typeToStr",
    "memopTypeToStr",
    "vecopTypeToStr",
    "convertTypeStr",
    "buildOptionsAddMatrixDescription",
    "predictOptimalVectorWidth",
    "DEVICE_TYPE_DEFAULT",
    "DEVICE_TYPE_CPU",
    "DEVICE_TYPE_GPU",
    "DEVICE_TYPE_ACCELERATOR",
    "DEVICE_TYPE_DGPU",
    "DEVICE_TYPE_IGPU",
    "DEVICE_TYPE_ALL",
    "DEVICE_FP_DENORM",
    "DEVICE_FP_INF_NAN",
    "DEVICE_FP_ROUND_TO_NEAREST",
    "DEVICE_FP_ROUND_TO_ZERO",
    "DEVICE_FP_ROUND_TO_INF",
    "DEVICE_FP_FMA",
    "DEVICE_FP_SOFT_FLOAT",
    "DEVICE_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT",
    "DEVICE_EXEC_KERNEL",
    "DEVICE_EXEC_NATIVE_KERNEL",
    "DEVICE_NO_CACHE",
    "DEVICE_READ_ONLY_CACHE",
    "DEVICE_READ_WRITE_CACHE",
    "DEVICE_NO_LOCAL_MEM",
    "DEVICE_LOCAL_IS_LOCAL",
    "DEVICE_LOCAL_IS_GLOBAL",
    "DEVICE_UNKNOWN_VENDOR",
    "DEVICE_VENDOR_AMD",
    "DEVICE_VENDOR_INTEL",
    "DEVICE_VENDOR_NVIDIA",
    "KERNEL_ARG_LOCAL",
    "KERNEL_ARG_READ_ONLY",
    "KERNEL_ARG_WRITE_ONLY",
    "KERNEL_ARG_READ_WRITE",
    "KERNEL_ARG_CONSTANT",
    "KERNEL_ARG_PTR_ONLY",
    "KERNEL_ARG_NO_SIZE",
]


class Context(_native.Handle):
    """An OpenCL device's context, or an empty one."""

    def __new__(cls) -> Self:
        """An empty context."""
        return _native.cv_ocl_context_new(cls)

    @staticmethod
    def getDefault() -> Context:
        """The context of the calling thread's default device; an empty one if there is none."""
        return _native.cv_ocl_context_get_default(Context)

    @staticmethod
    def create(selector: str) -> Context:
        """The context of the device that `selector` names, in the form of `OPENCV_OPENCL_DEVICE`.

        A context that is asked for before the default is first used becomes the default, unless that variable is set.
        """
        return _native.cv_ocl_context_create(selector, Context)

    @staticmethod
    def createOfType(deviceType: int) -> Context:
        """The context of the first device of a type, which is one of the `CV_OCL_DEVICE_TYPE_` constants."""
        return _native.cv_ocl_context_create_of_type(deviceType, Context)

    @staticmethod
    def fromDevice(device: Device) -> Context:
        """A device's context. Each device has one, which the built-in operations use too."""
        return _native.cv_ocl_context_from_device(device, Context)

    @staticmethod
    def fromHandle(handle: int) -> Context:
        """The context whose `cl_context` is `handle`. It must be one that gpucv made."""
        return _native.cv_ocl_context_from_handle(handle, Context)

    def empty(self) -> bool:
        """Whether it holds no context."""
        return _native.cv_ocl_context_empty(self)

    def ptr(self) -> int:
        """Its `cl_context`, or null."""
        return _native.cv_ocl_context_ptr(self)

    def ndevices(self) -> int:
        """How many devices it has: 1, or 0 if it is empty."""
        return _native.cv_ocl_context_ndevices(self)

    def device(self, index: int) -> Device:
        """Its device for index 0; an empty device for any other."""
        return _native.cv_ocl_context_device(self, index, Device)

    def bind(self) -> None:
        """Makes its device the calling thread's default."""
        _native.cv_ocl_context_bind(self)

    def getProg(self, source: ProgramSource, options: str) -> Program:
        """The same for a context's device, or the default one if that is empty. The outcome is remembered."""
        return _native.cv_ocl_context_get_prog(self, source, options, Program)


class Device(_kernels.DeviceExtras):
    """An OpenCL device, or an empty one whose values are all zero or empty text."""

    def doubleFPConfig(self) -> int:
        """The `FP_` bits for doubles, or 0 if it has none."""
        return _native.cv_ocl_device_doublefp_config(self)

    def endianLittle(self) -> bool:
        """Whether it is little-endian."""
        return _native.cv_ocl_device_endian_little(self)

    def halfFPConfig(self) -> int:
        """The `FP_` bits for halves, or 0 if it has none."""
        return _native.cv_ocl_device_halffp_config(self)

    def nativeVectorWidthChar(self) -> int:
        """Its native number of `char` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_char(self)

    def nativeVectorWidthDouble(self) -> int:
        """Its native number of `double` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_double(self)

    def nativeVectorWidthFloat(self) -> int:
        """Its native number of `float` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_float(self)

    def nativeVectorWidthHalf(self) -> int:
        """Its native number of `half` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_half(self)

    def nativeVectorWidthInt(self) -> int:
        """Its native number of `int` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_int(self)

    def nativeVectorWidthLong(self) -> int:
        """Its native number of `long` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_long(self)

    def nativeVectorWidthShort(self) -> int:
        """Its native number of `short` elements in a vector."""
        return _native.cv_ocl_device_native_vector_width_short(self)

    def preferredVectorWidthChar(self) -> int:
        """Its preferred number of `char` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_char(self)

    def preferredVectorWidthDouble(self) -> int:
        """Its preferred number of `double` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_double(self)

    def preferredVectorWidthFloat(self) -> int:
        """Its preferred number of `float` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_float(self)

    def preferredVectorWidthHalf(self) -> int:
        """Its preferred number of `half` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_half(self)

    def preferredVectorWidthInt(self) -> int:
        """Its preferred number of `int` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_int(self)

    def preferredVectorWidthLong(self) -> int:
        """Its preferred number of `long` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_long(self)

    def preferredVectorWidthShort(self) -> int:
        """Its preferred number of `short` elements in a vector."""
        return _native.cv_ocl_device_preferred_vector_width_short(self)

    def singleFPConfig(self) -> int:
        """The `FP_` bits for floats."""
        return _native.cv_ocl_device_singlefp_config(self)

    def hasFP64(self) -> bool:
        """Whether it has `cl_khr_fp64`."""
        return _native.cv_ocl_device_hasfp64(self)

    def hasFP16(self) -> bool:
        """Whether it has `cl_khr_fp16`."""
        return _native.cv_ocl_device_hasfp16(self)

    def compilerAvailable(self) -> bool:
        """Whether it can compile source."""
        return _native.cv_ocl_device_compiler_available(self)

    def executionCapabilities(self) -> int:
        """Its `EXEC_` bits."""
        return _native.cv_ocl_device_execution_capabilities(self)

    def intelSubgroupsSupport(self) -> bool:
        """Whether it has `cl_intel_subgroups`."""
        return _native.cv_ocl_device_intel_subgroups_support(self)

    def linkerAvailable(self) -> bool:
        """Whether it can link programs."""
        return _native.cv_ocl_device_linker_available(self)

    def maxClockFrequency(self) -> int:
        """Its highest clock rate, in MHz."""
        return _native.cv_ocl_device_max_clock_frequency(self)

    def maxComputeUnits(self) -> int:
        """Its multiprocessors, or cores."""
        return _native.cv_ocl_device_max_compute_units(self)

    def maxParameterSize(self) -> int:
        """The most bytes of a kernel's parameters."""
        return _native.cv_ocl_device_max_parameter_size(self)

    def maxWorkGroupSize(self) -> int:
        """The most items of a work-group, capped by `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`."""
        return _native.cv_ocl_device_max_work_group_size(self)

    def maxWorkItemDims(self) -> int:
        """The most dimensions of a launch."""
        return _native.cv_ocl_device_max_work_item_dims(self)

    def printfBufferSize(self) -> int:
        """Bytes kept for a kernel's `printf`."""
        return _native.cv_ocl_device_printf_buffer_size(self)

    def profilingTimerResolution(self) -> int:
        """Nanoseconds in one tick of its timer."""
        return _native.cv_ocl_device_profiling_timer_resolution(self)

    def available(self) -> bool:
        """Whether it can be used."""
        return _native.cv_ocl_device_available(self)

    def deviceVersionMajor(self) -> int:
        """The major number of its OpenCL version."""
        return _native.cv_ocl_device_device_version_major(self)

    def deviceVersionMinor(self) -> int:
        """The minor number of its OpenCL version."""
        return _native.cv_ocl_device_device_version_minor(self)

    def driverVersion(self) -> str:
        """The driver's version."""
        return _native.cv_ocl_device_driver_version(self)

    def extensions(self) -> str:
        """Its extensions, separated by spaces."""
        return _native.cv_ocl_device_extensions(self)

    def isIntel(self) -> bool:
        """Whether its vendor is `VENDOR_INTEL`."""
        return _native.cv_ocl_device_is_intel(self)

    def isAMD(self) -> bool:
        """Whether its vendor is `VENDOR_AMD`."""
        return _native.cv_ocl_device_isamd(self)

    def isNVidia(self) -> bool:
        """Whether its vendor is `VENDOR_NVIDIA`."""
        return _native.cv_ocl_device_isn_vidia(self)

    def name(self) -> str:
        """Its name."""
        return _native.cv_ocl_device_name(self)

    def OpenCL_C_Version(self) -> str:
        """The version of OpenCL C that it compiles."""
        return _native.cv_ocl_device_opencl_c_version(self)

    def OpenCLVersion(self) -> str:
        """The same text as `cv_ocl_device_version`."""
        return _native.cv_ocl_device_opencl_version(self)

    def type(self) -> int:
        """The driver's `TYPE_` bits, which never tell `TYPE_DGPU` from `TYPE_IGPU`."""
        return _native.cv_ocl_device_type(self)

    def vendorName(self) -> str:
        """Its vendor's name."""
        return _native.cv_ocl_device_vendor_name(self)

    def vendorID(self) -> int:
        """One of the `VENDOR_` constants, not a PCI id."""
        return _native.cv_ocl_device_vendorid(self)

    def version(self) -> str:
        """Its OpenCL version, as text."""
        return _native.cv_ocl_device_version(self)

    def empty(self) -> bool:
        """Whether it holds no device."""
        return _native.cv_ocl_device_empty(self)

    def image2DMaxHeight(self) -> int:
        """The most rows of a 2-D image object."""
        return _native.cv_ocl_device_image2d_max_height(self)

    def image2DMaxWidth(self) -> int:
        """The most columns of a 2-D image object."""
        return _native.cv_ocl_device_image2d_max_width(self)

    def image3DMaxDepth(self) -> int:
        """The most slices of a 3-D image object."""
        return _native.cv_ocl_device_image3d_max_depth(self)

    def image3DMaxHeight(self) -> int:
        """The most rows of a 3-D image object."""
        return _native.cv_ocl_device_image3d_max_height(self)

    def image3DMaxWidth(self) -> int:
        """The most columns of a 3-D image object."""
        return _native.cv_ocl_device_image3d_max_width(self)

    def imageFromBufferSupport(self) -> bool:
        """Whether it has `cl_khr_image2d_from_buffer`."""
        return _native.cv_ocl_device_image_from_buffer_support(self)

    def imageMaxArraySize(self) -> int:
        """The most images in an array of them."""
        return _native.cv_ocl_device_image_max_array_size(self)

    def imageMaxBufferSize(self) -> int:
        """The most pixels of a 1-D image over a buffer."""
        return _native.cv_ocl_device_image_max_buffer_size(self)

    def imageSupport(self) -> bool:
        """Whether it has image objects."""
        return _native.cv_ocl_device_image_support(self)

    def maxReadImageArgs(self) -> int:
        """The most images that a kernel reads."""
        return _native.cv_ocl_device_max_read_image_args(self)

    def maxSamplers(self) -> int:
        """The most samplers of a kernel."""
        return _native.cv_ocl_device_max_samplers(self)

    def maxWriteImageArgs(self) -> int:
        """The most images that a kernel writes."""
        return _native.cv_ocl_device_max_write_image_args(self)

    def imagePitchAlignment(self) -> int:
        """The multiple of pixels that the rows of an image over a buffer must be apart."""
        return _native.cv_ocl_device_image_pitch_alignment(self)

    def imageBaseAddressAlignment(self) -> int:
        """The alignment of an image over a buffer, in pixels."""
        return _native.cv_ocl_device_image_base_address_alignment(self)

    def addressBits(self) -> int:
        """Bits in a device address."""
        return _native.cv_ocl_device_address_bits(self)

    def errorCorrectionSupport(self) -> bool:
        """Whether its memory corrects errors."""
        return _native.cv_ocl_device_error_correction_support(self)

    def globalMemCacheLineSize(self) -> int:
        """Bytes in a cache line."""
        return _native.cv_ocl_device_global_mem_cache_line_size(self)

    def globalMemCacheSize(self) -> int:
        """Bytes of cache for global memory."""
        return _native.cv_ocl_device_global_mem_cache_size(self)

    def globalMemCacheType(self) -> int:
        """`NO_CACHE`, `READ_ONLY_CACHE` or `READ_WRITE_CACHE`."""
        return _native.cv_ocl_device_global_mem_cache_type(self)

    def globalMemSize(self) -> int:
        """Bytes of global memory."""
        return _native.cv_ocl_device_global_mem_size(self)

    def hostUnifiedMemory(self) -> bool:
        """Whether it shares the host's memory."""
        return _native.cv_ocl_device_host_unified_memory(self)

    def localMemSize(self) -> int:
        """Bytes of local memory."""
        return _native.cv_ocl_device_local_mem_size(self)

    def localMemType(self) -> int:
        """`NO_LOCAL_MEM`, `LOCAL_IS_LOCAL` or `LOCAL_IS_GLOBAL`."""
        return _native.cv_ocl_device_local_mem_type(self)

    def maxConstantArgs(self) -> int:
        """The most `__constant` parameters of a kernel."""
        return _native.cv_ocl_device_max_constant_args(self)

    def maxConstantBufferSize(self) -> int:
        """The most bytes of a `__constant` buffer."""
        return _native.cv_ocl_device_max_constant_buffer_size(self)

    def maxMemAllocSize(self) -> int:
        """The most bytes of one buffer."""
        return _native.cv_ocl_device_max_mem_alloc_size(self)

    def memBaseAddrAlign(self) -> int:
        """The alignment of buffers, in bits."""
        return _native.cv_ocl_device_mem_base_addr_align(self)

    @staticmethod
    def getDefault() -> Device:
        """The calling thread's default device; an empty one if there is none."""
        return _native.cv_ocl_device_get_default(Device)

    @staticmethod
    def fromHandle(id: int) -> Device:
        """The device whose `cl_device_id` is `id`. A platform must list it, so it cannot be a sub-device."""
        return _native.cv_ocl_device_from_handle(id, Device)

    def copy(self) -> Device:
        """Another handle to the same device. Binding either anew leaves the other as it is."""
        return _native.cv_ocl_device_copy(self, Device)

    def set(self, id: int) -> None:
        """Binds this handle to the device whose `cl_device_id` is `id`."""
        _native.cv_ocl_device_set(self, id)

    def ptr(self) -> int:
        """Its `cl_device_id`, or null."""
        return _native.cv_ocl_device_ptr(self)

    def isExtensionSupported(self, extensionName: str) -> bool:
        """Whether its list of extensions has exactly this word."""
        return _native.cv_ocl_device_is_extension_supported(self, extensionName)

    @staticmethod
    def fromId(id: int) -> Device:
        """The device whose record has this `id`, for `cv_ocl_set_device` and the queries."""
        return _native.cv_ocl_device_from_id(id, Device)


class Image2D(_native.Handle):
    """An image object, for an `image2d_t` parameter."""

    def __new__(cls, src: _types.Image, norm: bool = False, alias: bool = False) -> Self:
        """An image object with a copy of a UMat of 1, 2 or 4 channels, or with `alias` its very pixels.

        With `norm`, kernels see its 8- or 16-bit integers as fractions.
        """
        return _native.cv_ocl_image2d_new(src, norm, alias, cls)

    def ptr(self) -> int:
        """Its `cl_mem`."""
        return _native.cv_ocl_image2d_ptr(self)

    @staticmethod
    def isFormatSupported(depth: int, channels: int, norm: bool) -> bool:
        """Whether the default device has image objects of this type."""
        return _native.cv_ocl_image2d_is_format_supported(depth, channels, norm)

    @staticmethod
    def canCreateAlias(src: _types.Image) -> bool:
        """Whether an image object can share a UMat's pixels."""
        return _native.cv_ocl_image2d_can_create_alias(src)


class Kernel(_kernels.KernelExtras):
    """A kernel, and the values of its parameters."""

    @staticmethod
    def argCheck(flags: int, M: _types.Image | None) -> None:
        """The check of KernelArg's constructor: `M` may be null only if the flags are exactly LOCAL or CONSTANT."""
        _native.cv_ocl_kernel_arg_check(flags, M)

    def setArg(
        self,
        i: int,
        flags: int,
        M: _types.Image | None,
        wscale: int = 1,
        iwscale: int = 1,
        obj: int | None = None,
        sz: int = 0,
    ) -> int:
        """Sets the parameters that a KernelArg with these fields expands to, and gives the next index.

        A matrix gives its whole buffer; then, unless PTR_ONLY, its step and offset in bytes; then, unless NO_SIZE, its
        rows and `cols * wscale / iwscale`. One of three dimensions has its slice step before the step, and its slices
        before the rows. Without a matrix, the `sz` bytes at `obj` are one value; a null `obj` reserves as much local
        memory.
        """
        return _native.cv_ocl_kernel_set_arg(self, i, flags, M, wscale, iwscale, obj, sz)

    def setUmat(self, i: int, M: _types.Image) -> int:
        """Sets the parameters of a matrix that is READ_WRITE, five or seven, and gives the next index."""
        return _native.cv_ocl_kernel_set_umat(self, i, M)

    def setInt(self, i: int, value: int) -> int:
        """Sets an `int` or a `uint` parameter, and gives the next index."""
        return _native.cv_ocl_kernel_set_int(self, i, value)

    def setFloat(self, i: int, value: float) -> int:
        """Sets a `float` parameter, and gives the next index."""
        return _native.cv_ocl_kernel_set_float(self, i, value)

    def setDouble(self, i: int, value: float) -> int:
        """Sets a `double` parameter, and gives the next index."""
        return _native.cv_ocl_kernel_set_double(self, i, value)

    def setBytes(self, i: int, value: bytes) -> int:
        """Sets a scalar, vector or struct parameter of exactly this many bytes, and gives the next index."""
        return _native.cv_ocl_kernel_set_bytes(self, i, value)

    def setImage2d(self, i: int, image: Image2D) -> int:
        """Sets an `image2d_t` parameter, and gives the next index."""
        return _native.cv_ocl_kernel_set_image2d(self, i, image)

    def endArgs(self, count: int) -> None:
        """Ends a list of arguments: fails, naming the first parameter left out, unless the kernel has `count`
        parameters.
        """
        _native.cv_ocl_kernel_end_args(self, count)

    def __new__(cls, name: str, program: Program) -> Self:
        """The kernel of this name in a program, with no parameter set."""
        return _native.cv_ocl_kernel_new(name, program, cls)

    @staticmethod
    def fromSource(name: str, source: ProgramSource, options: str) -> Kernel:
        """The same from source, which is built once for the default device.

        A failed build has the status Compile, and its log in the error's message.
        """
        return _native.cv_ocl_kernel_from_source(name, source, options, Kernel)

    def ptr(self) -> int:
        """Its `cl_kernel`."""
        return _native.cv_ocl_kernel_ptr(self)

    def run(
        self,
        global_: Sequence[int],
        local: Sequence[int],
        sync: bool,
        queue: _types.StreamLike | None = None,
    ) -> None:
        """Launches it on a queue, or on its device's default queue. With `sync` it waits for that whole queue.

        There are 1 to 3 global sizes, and as many local ones or none. Each global size is rounded up to a multiple of
        the local one. Without local sizes the multiples are 64; 256 and 8; or 8, 4 and 4; and a size of 1 stays 1. A
        queue that is recording records the launch for its pipeline, with the parameters as they are, and does not wait.
        A kernel that leaves its arguments can crash the process on a CPU device.
        """
        _native.cv_ocl_kernel_run(self, global_, local, sync, queue)

    def runExact(
        self,
        global_: Sequence[int],
        local: Sequence[int],
        sync: bool,
        queue: _types.StreamLike | None = None,
    ) -> None:
        """The same without rounding: OpenCV's `run_`."""
        _native.cv_ocl_kernel_run_exact(self, global_, local, sync, queue)

    def runTask(self, sync: bool, queue: _types.StreamLike | None = None) -> None:
        """Launches one work-item."""
        _native.cv_ocl_kernel_run_task(self, sync, queue)

    def runProfiling(
        self,
        global_: Sequence[int],
        local: Sequence[int],
        queue: _types.StreamLike | None = None,
    ) -> int:
        """Waits for the queue, runs the kernel to its end without rounding, and gives the nanoseconds that it took."""
        return _native.cv_ocl_kernel_run_profiling(self, global_, local, queue)

    def workGroupSize(self) -> int:
        """The most items that a work-group of it can have."""
        return _native.cv_ocl_kernel_work_group_size(self)

    def preferedWorkGroupSizeMultiple(self) -> int:
        """The number that its work-group size had best be a multiple of."""
        return _native.cv_ocl_kernel_prefered_work_group_size_multiple(self)

    def localMemSize(self) -> int:
        """Bytes of local memory that it uses, with the arguments set so far."""
        return _native.cv_ocl_kernel_local_mem_size(self)

    @staticmethod
    def toStr(kernel: _types.Image, ddepth: int, name: str) -> str:
        """An option that defines `name` as `DIG(x)` for each element of a matrix, converted to `ddepth` unless that is
        -1.
        """
        return _native.cv_ocl_kernel_to_str(kernel, ddepth, name)


class PlatformInfo(_native.Handle):
    """An OpenCL platform, or an empty one."""

    @staticmethod
    def count() -> int:
        """How many platforms there are; 0 without a loader or a driver."""
        return _native.cv_ocl_platform_info_count()

    @staticmethod
    def at(index: int) -> PlatformInfo:
        """The platform with this index, in the loader's order."""
        return _native.cv_ocl_platform_info_at(index, PlatformInfo)

    def __new__(cls) -> Self:
        """An empty platform."""
        return _native.cv_ocl_platform_info_new(cls)

    @staticmethod
    def fromHandle(id: int) -> PlatformInfo:
        """The platform whose `cl_platform_id` is `id`."""
        return _native.cv_ocl_platform_info_from_handle(id, PlatformInfo)

    def copy(self) -> PlatformInfo:
        """Another handle to the same platform."""
        return _native.cv_ocl_platform_info_copy(self, PlatformInfo)

    def empty(self) -> bool:
        """Whether it holds no platform."""
        return _native.cv_ocl_platform_info_empty(self)

    def ptr(self) -> int:
        """Its `cl_platform_id`, or null."""
        return _native.cv_ocl_platform_info_ptr(self)

    def name(self) -> str:
        """Its name."""
        return _native.cv_ocl_platform_info_name(self)

    def vendor(self) -> str:
        """Its vendor's name."""
        return _native.cv_ocl_platform_info_vendor(self)

    def version(self) -> str:
        """Its OpenCL version, as text."""
        return _native.cv_ocl_platform_info_version(self)

    def profile(self) -> str:
        """`FULL_PROFILE` or `EMBEDDED_PROFILE`."""
        return _native.cv_ocl_platform_info_profile(self)

    def extensions(self) -> str:
        """Its extensions, separated by spaces."""
        return _native.cv_ocl_platform_info_extensions(self)

    def versionMajor(self) -> int:
        """The major number of its OpenCL version. An empty platform is an error."""
        return _native.cv_ocl_platform_info_version_major(self)

    def versionMinor(self) -> int:
        """The minor number of its OpenCL version. An empty platform is an error."""
        return _native.cv_ocl_platform_info_version_minor(self)

    def deviceNumber(self) -> int:
        """How many devices it has."""
        return _native.cv_ocl_platform_info_device_number(self)

    def getDevice(self, d: int) -> Device:
        """Its device with index `d`."""
        return _native.cv_ocl_platform_info_get_device(self, d, Device)


class ProgramSource(_native.Handle):
    """OpenCL C, or a driver's binary."""

    def __new__(cls, code: str) -> Self:
        """A copy of OpenCL C source, which must not be empty. It needs no device."""
        return _native.cv_ocl_program_source_new(code, cls)

    @staticmethod
    def fromBinary(binary: bytes, options: str) -> ProgramSource:
        """A copy of a driver's binary, with options for its build. Drivers trust binaries: a damaged one can crash
        them.
        """
        return _native.cv_ocl_program_source_from_binary(binary, options, ProgramSource)

    def source(self) -> str:
        """Its text; empty for a binary."""
        return _native.cv_ocl_program_source_source(self)


class Program(_kernels.ProgramExtras):
    """A program built for one device."""

    def __new__(cls, source: ProgramSource, options: str) -> Self:
        """Builds a program for the default device, or loads it from the disk cache.

        A failed build has the status Compile, and its log in the error's message.
        """
        return _native.cv_ocl_program_new(source, options, cls)

    def unload(self) -> None:
        """Makes its context forget a program. Its handles and kernels stay valid."""
        _native.cv_ocl_program_unload(self)

    def ptr(self) -> int:
        """Its `cl_program`."""
        return _native.cv_ocl_program_ptr(self)


def haveOpenCL() -> bool:
    """Whether an OpenCL loader is there and has a platform."""
    return _native.cv_ocl_have_opencl()


def useOpenCL() -> bool:
    """Whether there is an available default device, and the calling thread has not switched OpenCL off."""
    return _native.cv_ocl_use_opencl()


def setUseOpenCL(flag: bool) -> None:
    """Sets what `cv_ocl_use_opencl` tells the calling thread. gpucv has no CPU code to switch to, so nothing else
    changes.
    """
    _native.cv_ocl_set_use_opencl(flag)


def setDevice(device: Device) -> None:
    """Makes a device the default for the whole process. UMats, kernels and queues stay on the devices that they
    have.
    """
    _native.cv_ocl_set_device(device)


def haveAmdBlas() -> bool:
    """False: gpucv does not use AMD's BLAS library."""
    return _native.cv_ocl_have_amd_blas()


def haveAmdFft() -> bool:
    """False: gpucv does not use AMD's FFT library."""
    return _native.cv_ocl_have_amd_fft()


def haveSVM() -> bool:
    """False: gpucv does not use shared virtual memory."""
    return _native.cv_ocl_have_svm()


def getOpenCLErrorString(errorCode: int) -> str:
    """The name of the constant for an OpenCL error code, such as `CL_INVALID_KERNEL_ARGS`."""
    return _native.cv_ocl_get_opencl_error_string(errorCode)


def setDeviceByName(deviceName: str) -> None:
    """Makes the first device with exactly this name the default for the whole process."""
    _native.cv_ocl_set_device_by_name(deviceName)


def finish() -> None:
    """Waits for the work on the default queues. Without one it does nothing."""
    _native.cv_ocl_finish()


def haveGpuDevice() -> bool:
    """Whether a platform lists a GPU."""
    return _native.cv_ocl_have_gpu_device()


def getPlatformsSummary() -> str:
    """The platforms and their devices, a line for each; or why there is none, and the cure."""
    return _native.cv_ocl_get_platforms_summary()


def typeToStr(depth: int, channels: int) -> str:
    """A pixel's type in OpenCL C, such as `float4`. Depths are 0 to 7, and channels 1, 2, 3, 4, 8 or 16."""
    return _native.cv_ocl_type_to_str(depth, channels)


def memopTypeToStr(depth: int, channels: int) -> str:
    """An integer type with elements of the same size, for moving such a pixel."""
    return _native.cv_ocl_memop_type_to_str(depth, channels)


def vecopTypeToStr(depth: int, channels: int) -> str:
    """The same, with small elements joined into larger ones."""
    return _native.cv_ocl_vecop_type_to_str(depth, channels)


def convertTypeStr(sdepth: int, ddepth: int, channels: int) -> str:
    """The function that rounds and saturates a pixel to another depth; `noconvert` for equal depths."""
    return _native.cv_ocl_convert_type_str(sdepth, ddepth, channels)


def buildOptionsAddMatrixDescription(buildOptions: str, name: str, M: _types.Image) -> str:
    """`buildOptions`, then macros for a matrix's type: `name` followed by _T, _T1, _CN, _TSIZE, _T1SIZE and _DEPTH.
    """
    return _native.cv_ocl_build_options_add_matrix_description(buildOptions, name, M)


def predictOptimalVectorWidth(matrices: Sequence[_types.Image], mixedTypes: bool = False) -> int:
    """How many elements a kernel on the default device should load at once from each of the matrices.

    It is 1 if their types differ, unless `mixedTypes` allows that.
    """
    return _native.cv_ocl_predict_optimal_vector_width(matrices, mixedTypes)


DEVICE_TYPE_DEFAULT = 1
DEVICE_TYPE_CPU = 2
DEVICE_TYPE_GPU = 4
DEVICE_TYPE_ACCELERATOR = 8
DEVICE_TYPE_DGPU = 65540
DEVICE_TYPE_IGPU = 131076
DEVICE_TYPE_ALL = -1
DEVICE_FP_DENORM = 1
DEVICE_FP_INF_NAN = 2
DEVICE_FP_ROUND_TO_NEAREST = 4
DEVICE_FP_ROUND_TO_ZERO = 8
DEVICE_FP_ROUND_TO_INF = 16
DEVICE_FP_FMA = 32
DEVICE_FP_SOFT_FLOAT = 64
DEVICE_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 128
DEVICE_EXEC_KERNEL = 1
DEVICE_EXEC_NATIVE_KERNEL = 2
DEVICE_NO_CACHE = 0
DEVICE_READ_ONLY_CACHE = 1
DEVICE_READ_WRITE_CACHE = 2
DEVICE_NO_LOCAL_MEM = 0
DEVICE_LOCAL_IS_LOCAL = 1
DEVICE_LOCAL_IS_GLOBAL = 2
DEVICE_UNKNOWN_VENDOR = 0
DEVICE_VENDOR_AMD = 1
DEVICE_VENDOR_INTEL = 2
DEVICE_VENDOR_NVIDIA = 3
KERNEL_ARG_LOCAL = 1
KERNEL_ARG_READ_ONLY = 2
KERNEL_ARG_WRITE_ONLY = 4
KERNEL_ARG_READ_WRITE = 6
KERNEL_ARG_CONSTANT = 8
KERNEL_ARG_PTR_ONLY = 16
KERNEL_ARG_NO_SIZE = 256
