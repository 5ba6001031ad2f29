// ocl::Device and ocl::PlatformInfo. gpucv.h says what each query means.
#pragma once

#include <vector>

#include "object.hpp"

namespace gpucv {

using String = std::string;

namespace detail {

/// An object that may be empty, as a default-constructed or a moved-from one is. Its queries then give 0 or "".
template <class Handle, GpucvStatus (*release)(Handle*)>
class Optional : public Object<Handle, release> {
public:
    Optional() : Object<Handle, release>(nullptr) {}
    /// Takes over a handle of the C interface.
    Optional(Adopt, Handle* owned) : Object<Handle, release>(owned) {}

protected:
    template <class Result>
    Result ask(GpucvStatus (*query)(const Handle*, Result*)) const {
        return this->handle() ? resultOf<Result>(query, this->handle()) : Result{};
    }

    String text(GpucvStatus (*query)(const Handle*, const char**)) const { return this->handle() ? ask(query) : ""; }

    /// Takes the result of an export. If that says it cannot be had, this becomes empty and `reason` gets the message.
    template <class Export, class... Arguments>
    bool attempt(String* reason, Export function, Arguments... arguments) {
        Handle* made = nullptr;
        const GpucvStatus status = function(arguments..., &made);
        *this = Optional(Adopt(), made);
        const bool isRefusal =
            status == GPUCV_STATUS_COMPILE || status == GPUCV_STATUS_NO_DEVICE || status == GPUCV_STATUS_BAD_ARGUMENT;
        if (!isRefusal) check(status);
        if (isRefusal && reason) *reason = gpucv_last_error();
        return made != nullptr;
    }
};

}  // namespace detail

namespace ocl {
inline namespace v4 {

/// An OpenCL device.
class Device : public detail::Optional<GpucvOclDevice, cv_ocl_device_release> {
public:
    enum {
        TYPE_DEFAULT = CV_OCL_DEVICE_TYPE_DEFAULT,
        TYPE_CPU = CV_OCL_DEVICE_TYPE_CPU,
        TYPE_GPU = CV_OCL_DEVICE_TYPE_GPU,
        TYPE_ACCELERATOR = CV_OCL_DEVICE_TYPE_ACCELERATOR,
        TYPE_DGPU = CV_OCL_DEVICE_TYPE_DGPU,
        TYPE_IGPU = CV_OCL_DEVICE_TYPE_IGPU,
        TYPE_ALL = CV_OCL_DEVICE_TYPE_ALL,
    };
    enum {
        FP_DENORM = CV_OCL_DEVICE_FP_DENORM,
        FP_INF_NAN = CV_OCL_DEVICE_FP_INF_NAN,
        FP_ROUND_TO_NEAREST = CV_OCL_DEVICE_FP_ROUND_TO_NEAREST,
        FP_ROUND_TO_ZERO = CV_OCL_DEVICE_FP_ROUND_TO_ZERO,
        FP_ROUND_TO_INF = CV_OCL_DEVICE_FP_ROUND_TO_INF,
        FP_FMA = CV_OCL_DEVICE_FP_FMA,
        FP_SOFT_FLOAT = CV_OCL_DEVICE_FP_SOFT_FLOAT,
        FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = CV_OCL_DEVICE_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT,
    };
    enum {
        EXEC_KERNEL = CV_OCL_DEVICE_EXEC_KERNEL,
        EXEC_NATIVE_KERNEL = CV_OCL_DEVICE_EXEC_NATIVE_KERNEL,
    };
    enum {
        NO_CACHE = CV_OCL_DEVICE_NO_CACHE,
        READ_ONLY_CACHE = CV_OCL_DEVICE_READ_ONLY_CACHE,
        READ_WRITE_CACHE = CV_OCL_DEVICE_READ_WRITE_CACHE,
    };
    enum {
        NO_LOCAL_MEM = CV_OCL_DEVICE_NO_LOCAL_MEM,
        LOCAL_IS_LOCAL = CV_OCL_DEVICE_LOCAL_IS_LOCAL,
        LOCAL_IS_GLOBAL = CV_OCL_DEVICE_LOCAL_IS_GLOBAL,
    };
    enum {
        UNKNOWN_VENDOR = CV_OCL_DEVICE_UNKNOWN_VENDOR,
        VENDOR_AMD = CV_OCL_DEVICE_VENDOR_AMD,
        VENDOR_INTEL = CV_OCL_DEVICE_VENDOR_INTEL,
        VENDOR_NVIDIA = CV_OCL_DEVICE_VENDOR_NVIDIA,
    };

    using Optional::Optional;
    /// An empty device, not the default one.
    Device() = default;
    /// The device with this `cl_device_id`.
    explicit Device(void* id) : Device(Adopt(), detail::resultOf<GpucvOclDevice*>(cv_ocl_device_from_handle, id)) {}

    static Device fromHandle(void* id) { return Device(id); }
    void set(void* id) { *this = Device(id); }
    void* ptr() const { return ask(cv_ocl_device_ptr); }
    bool empty() const { return !ptr(); }

    /// The calling thread's default device; an empty one if there is none.
    static const Device& getDefault() {
        thread_local Device device;
        return device = Device(Adopt(), detail::resultOf<GpucvOclDevice*>(cv_ocl_device_get_default));
    }

    String driverVersion() const { return text(cv_ocl_device_driver_version); }
    String extensions() const { return text(cv_ocl_device_extensions); }
    String name() const { return text(cv_ocl_device_name); }
    String OpenCL_C_Version() const { return text(cv_ocl_device_opencl_c_version); }
    String OpenCLVersion() const { return text(cv_ocl_device_opencl_version); }
    String vendorName() const { return text(cv_ocl_device_vendor_name); }
    String version() const { return text(cv_ocl_device_version); }

    bool available() const { return ask(cv_ocl_device_available); }
    bool compilerAvailable() const { return ask(cv_ocl_device_compiler_available); }
    bool endianLittle() const { return ask(cv_ocl_device_endian_little); }
    bool errorCorrectionSupport() const { return ask(cv_ocl_device_error_correction_support); }
    bool hostUnifiedMemory() const { return ask(cv_ocl_device_host_unified_memory); }
    bool imageFromBufferSupport() const { return ask(cv_ocl_device_image_from_buffer_support); }
    bool imageSupport() const { return ask(cv_ocl_device_image_support); }
    bool intelSubgroupsSupport() const { return ask(cv_ocl_device_intel_subgroups_support); }
    bool isIntel() const { return ask(cv_ocl_device_is_intel); }
    bool isAMD() const { return ask(cv_ocl_device_isamd); }
    bool isNVidia() const { return ask(cv_ocl_device_isn_vidia); }
    bool linkerAvailable() const { return ask(cv_ocl_device_linker_available); }
    bool hasFP64() const { return ask(cv_ocl_device_hasfp64); }
    bool hasFP16() const { return ask(cv_ocl_device_hasfp16); }

    int addressBits() const { return ask(cv_ocl_device_address_bits); }
    int deviceVersionMajor() const { return ask(cv_ocl_device_device_version_major); }
    int deviceVersionMinor() const { return ask(cv_ocl_device_device_version_minor); }
    int doubleFPConfig() const { return ask(cv_ocl_device_doublefp_config); }
    int executionCapabilities() const { return ask(cv_ocl_device_execution_capabilities); }
    int globalMemCacheLineSize() const { return ask(cv_ocl_device_global_mem_cache_line_size); }
    int globalMemCacheType() const { return ask(cv_ocl_device_global_mem_cache_type); }
    int halfFPConfig() const { return ask(cv_ocl_device_halffp_config); }
    int localMemType() const { return ask(cv_ocl_device_local_mem_type); }
    int maxClockFrequency() const { return ask(cv_ocl_device_max_clock_frequency); }
    int maxComputeUnits() const { return ask(cv_ocl_device_max_compute_units); }
    int maxConstantArgs() const { return ask(cv_ocl_device_max_constant_args); }
    int maxReadImageArgs() const { return ask(cv_ocl_device_max_read_image_args); }
    int maxSamplers() const { return ask(cv_ocl_device_max_samplers); }
    int maxWorkItemDims() const { return ask(cv_ocl_device_max_work_item_dims); }
    int maxWriteImageArgs() const { return ask(cv_ocl_device_max_write_image_args); }
    int memBaseAddrAlign() const { return ask(cv_ocl_device_mem_base_addr_align); }
    int nativeVectorWidthChar() const { return ask(cv_ocl_device_native_vector_width_char); }
    int nativeVectorWidthDouble() const { return ask(cv_ocl_device_native_vector_width_double); }
    int nativeVectorWidthFloat() const { return ask(cv_ocl_device_native_vector_width_float); }
    int nativeVectorWidthHalf() const { return ask(cv_ocl_device_native_vector_width_half); }
    int nativeVectorWidthInt() const { return ask(cv_ocl_device_native_vector_width_int); }
    int nativeVectorWidthLong() const { return ask(cv_ocl_device_native_vector_width_long); }
    int nativeVectorWidthShort() const { return ask(cv_ocl_device_native_vector_width_short); }
    int preferredVectorWidthChar() const { return ask(cv_ocl_device_preferred_vector_width_char); }
    int preferredVectorWidthDouble() const { return ask(cv_ocl_device_preferred_vector_width_double); }
    int preferredVectorWidthFloat() const { return ask(cv_ocl_device_preferred_vector_width_float); }
    int preferredVectorWidthHalf() const { return ask(cv_ocl_device_preferred_vector_width_half); }
    int preferredVectorWidthInt() const { return ask(cv_ocl_device_preferred_vector_width_int); }
    int preferredVectorWidthLong() const { return ask(cv_ocl_device_preferred_vector_width_long); }
    int preferredVectorWidthShort() const { return ask(cv_ocl_device_preferred_vector_width_short); }
    int singleFPConfig() const { return ask(cv_ocl_device_singlefp_config); }
    int type() const { return ask(cv_ocl_device_type); }
    int vendorID() const { return ask(cv_ocl_device_vendorid); }
    unsigned imagePitchAlignment() const { return ask(cv_ocl_device_image_pitch_alignment); }
    unsigned imageBaseAddressAlignment() const { return ask(cv_ocl_device_image_base_address_alignment); }

    size_t globalMemCacheSize() const { return ask(cv_ocl_device_global_mem_cache_size); }
    size_t globalMemSize() const { return ask(cv_ocl_device_global_mem_size); }
    size_t image2DMaxHeight() const { return ask(cv_ocl_device_image2d_max_height); }
    size_t image2DMaxWidth() const { return ask(cv_ocl_device_image2d_max_width); }
    size_t image3DMaxDepth() const { return ask(cv_ocl_device_image3d_max_depth); }
    size_t image3DMaxHeight() const { return ask(cv_ocl_device_image3d_max_height); }
    size_t image3DMaxWidth() const { return ask(cv_ocl_device_image3d_max_width); }
    size_t imageMaxArraySize() const { return ask(cv_ocl_device_image_max_array_size); }
    size_t imageMaxBufferSize() const { return ask(cv_ocl_device_image_max_buffer_size); }
    size_t localMemSize() const { return ask(cv_ocl_device_local_mem_size); }
    size_t maxConstantBufferSize() const { return ask(cv_ocl_device_max_constant_buffer_size); }
    size_t maxMemAllocSize() const { return ask(cv_ocl_device_max_mem_alloc_size); }
    size_t maxParameterSize() const { return ask(cv_ocl_device_max_parameter_size); }
    size_t maxWorkGroupSize() const { return ask(cv_ocl_device_max_work_group_size); }
    size_t printfBufferSize() const { return ask(cv_ocl_device_printf_buffer_size); }
    size_t profilingTimerResolution() const { return ask(cv_ocl_device_profiling_timer_resolution); }

    bool isExtensionSupported(const String& word) const {
        return handle() && detail::resultOf<GpucvBool>(cv_ocl_device_is_extension_supported, handle(), word.c_str());
    }

    /// Writes `maxWorkItemDims()` sizes.
    void maxWorkItemSizes(size_t* sizes) const {
        const auto count = static_cast<size_t>(maxWorkItemDims());
        if (handle()) detail::check(cv_ocl_device_max_work_item_sizes(handle(), sizes, count));
    }
};

/// An OpenCL platform: one vendor's driver.
class PlatformInfo : public detail::Optional<GpucvOclPlatformInfo, cv_ocl_platform_info_release> {
public:
    using Optional::Optional;
    PlatformInfo() = default;
    /// `id` is the address of a `cl_platform_id`.
    explicit PlatformInfo(void* id)
        : PlatformInfo(Adopt(), detail::resultOf<GpucvOclPlatformInfo*>(cv_ocl_platform_info_from_handle,
                                                                        id ? *static_cast<void**>(id) : nullptr)) {}

    bool empty() const { return !ask(cv_ocl_platform_info_ptr); }
    String name() const { return text(cv_ocl_platform_info_name); }
    String vendor() const { return text(cv_ocl_platform_info_vendor); }
    String version() const { return text(cv_ocl_platform_info_version); }
    /// How many devices it has.
    int deviceNumber() const { return ask(cv_ocl_platform_info_device_number); }

    /// These three throw if it is empty.
    int versionMajor() const { return detail::resultOf<int32_t>(cv_ocl_platform_info_version_major, handle()); }
    int versionMinor() const { return detail::resultOf<int32_t>(cv_ocl_platform_info_version_minor, handle()); }
    void getDevice(Device& device, int d) const {
        device = Device(Adopt(), detail::resultOf<GpucvOclDevice*>(cv_ocl_platform_info_get_device, handle(), d));
    }
};

/// Appends the platforms; none if there is no OpenCL. The spelling is OpenCV's.
inline void getPlatfomsInfo(std::vector<PlatformInfo>& platforms) {
    for (int index = 0; index < detail::resultOf<int32_t>(cv_ocl_platform_info_count); index++) {
        platforms.emplace_back(Adopt(), detail::resultOf<GpucvOclPlatformInfo*>(cv_ocl_platform_info_at, index));
    }
}

}  // namespace v4
}  // namespace ocl
}  // namespace gpucv
