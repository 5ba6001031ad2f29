// OpenCV 2.4's device list, under the name gpucv::ocl. docs/opencl.md is its manual.
//
// Its PlatformInfo and Context are not those of ocl.hpp. A file that includes both says ocl::v24:: or ocl::v4::.
#pragma once

#include <vector>

#include "object.hpp"

namespace gpucv::ocl {
inline namespace v24 {

enum DeviceType {
    CVCL_DEVICE_TYPE_DEFAULT = CV_OCL_DEVICE_TYPE_DEFAULT,
    CVCL_DEVICE_TYPE_CPU = CV_OCL_DEVICE_TYPE_CPU,
    CVCL_DEVICE_TYPE_GPU = CV_OCL_DEVICE_TYPE_GPU,
    CVCL_DEVICE_TYPE_ACCELERATOR = CV_OCL_DEVICE_TYPE_ACCELERATOR,
    CVCL_DEVICE_TYPE_ALL = CV_OCL_DEVICE_TYPE_ALL,
};

enum FEATURE_TYPE { FEATURE_CL_DOUBLE = 1, FEATURE_CL_UNIFIED_MEM, FEATURE_CL_VER_1_2, FEATURE_CL_INTEL_DEVICE };

struct PlatformInfo;

/// GpucvOclDeviceRecord in gpucv.h says what each field means.
struct DeviceInfo {
    int _id = -1;
    DeviceType deviceType{};
    std::string deviceProfile, deviceVersion, deviceName, deviceVendor;
    int deviceVendorId = -1;
    std::string deviceDriverVersion, deviceExtensions;
    size_t maxWorkGroupSize = 0;
    std::vector<size_t> maxWorkItemSizes;
    int maxComputeUnits = 0;
    size_t localMemorySize = 0, maxMemAllocSize = 0;
    int deviceVersionMajor = 0, deviceVersionMinor = 0;
    bool haveDoubleSupport = false, isUnifiedMemory = false, isIntelDevice = false;
    std::string compilationExtraOptions;
    const PlatformInfo* platform = nullptr;
};

struct PlatformInfo {
    int _id = -1;
    /// The last is spelled as in OpenCV.
    std::string platformProfile, platformVersion, platformName, platformVendor, platformExtensons;
    int platformVersionMajor = 0, platformVersionMinor = 0;
    std::vector<const DeviceInfo*> devices;
};

using DevicesInfo = std::vector<const DeviceInfo*>;
using PlatformsInfo = std::vector<const PlatformInfo*>;

}  // namespace v24
}  // namespace gpucv::ocl

namespace gpucv::detail {

template <class Record, class Export, class... Arguments>
std::vector<Record> records(Export function, Arguments... arguments) {
    std::vector<Record> all(resultOf<size_t>(function, arguments..., nullptr, size_t{0}));
    resultOf<size_t>(function, arguments..., all.data(), all.size());
    return all;
}

/// The structs that the functions point to, by their ids. They are never freed.
struct Inventory {
    std::vector<ocl::v24::PlatformInfo> platforms;
    std::vector<ocl::v24::DeviceInfo> devices;

    static const Inventory& get() {
        static const Inventory* const inventory = new Inventory;
        return *inventory;
    }

    Inventory() {
        for (const auto& p : records<GpucvOclPlatformRecord>(cv_ocl_get_opencl_platforms)) {
            platforms.push_back({p.id, p.platform_profile, p.platform_version, p.platform_name, p.platform_vendor,
                                 p.platform_extensions, p.platform_version_major, p.platform_version_minor, {}});
        }
        const auto all = records<GpucvOclDeviceRecord>(cv_ocl_get_opencl_devices, -1, -1);
        devices.reserve(all.size());
        for (const auto& d : all) {
            ocl::v24::PlatformInfo& platform = platforms[static_cast<size_t>(d.platform)];
            const std::vector<size_t> sizes(d.max_work_item_sizes, d.max_work_item_sizes + d.max_work_item_dims);
            const auto type = static_cast<ocl::v24::DeviceType>(d.device_type);
            devices.push_back({d.id, type, d.device_profile, d.device_version, d.device_name, d.device_vendor,
                               d.device_vendor_id, d.device_driver_version, d.device_extensions, d.max_work_group_size,
                               sizes, d.max_compute_units, d.local_memory_size, d.max_mem_alloc_size,
                               d.device_version_major, d.device_version_minor,
                               d.have_double_support != 0, d.is_unified_memory != 0, d.is_intel_device != 0,
                               d.compilation_extra_options, &platform});
            platform.devices.push_back(&devices.back());
        }
    }
};

using DeviceHandle = Object<GpucvOclDevice, cv_ocl_device_release>;

inline DeviceHandle deviceWithId(int id) { return DeviceHandle(resultOf<GpucvOclDevice*>(cv_ocl_device_from_id, id)); }

}  // namespace gpucv::detail

namespace gpucv::ocl {
inline namespace v24 {

/// Fills the list anew, and gives its length. The pointers stay valid for the life of the process.
inline int getOpenCLPlatforms(PlatformsInfo& platforms) {
    platforms.clear();
    for (const PlatformInfo& platform : detail::Inventory::get().platforms) platforms.push_back(&platform);
    return static_cast<int>(platforms.size());
}

/// The same for the devices of one type, on one platform or on all.
inline int getOpenCLDevices(DevicesInfo& devices, int64_t deviceType = CVCL_DEVICE_TYPE_GPU,
                            const PlatformInfo* platform = nullptr) {
    devices.clear();
    const int type = static_cast<int>(deviceType), on = platform ? platform->_id : -1;
    for (const auto& record : detail::records<GpucvOclDeviceRecord>(cv_ocl_get_opencl_devices, type, on)) {
        devices.push_back(&detail::Inventory::get().devices[static_cast<size_t>(record.id)]);
    }
    return static_cast<int>(devices.size());
}

/// Makes a device the default for the whole process.
inline void setDevice(const DeviceInfo* device) {
    detail::check(cv_ocl_set_device(detail::deviceWithId(device ? device->_id : -1).handle()));
}

/// The default device, its context and its queue.
class Context {
public:
    /// It throws if there is no device. The pointer is the calling thread's own.
    static Context* getContext() {
        thread_local Context context;
        using detail::resultOf;
        const detail::Object<GpucvStream, gpucv_stream_release> queue(resultOf<GpucvStream*>(cv_ocl_queue_get_default));
        const detail::Object<GpucvOclContext, cv_ocl_context_release> opened(
            resultOf<GpucvOclContext*>(cv_ocl_context_get_default));
        const detail::DeviceHandle device(resultOf<GpucvOclDevice*>(cv_ocl_device_get_default));
        context.queue_ = resultOf<void*>(gpucv_stream_handle, queue.handle());
        context.context_ = resultOf<void*>(cv_ocl_context_ptr, opened.handle());
        context.device_ = resultOf<void*>(cv_ocl_device_ptr, device.handle());
        for (const DeviceInfo& info : detail::Inventory::get().devices) {
            const void* id = resultOf<void*>(cv_ocl_device_ptr, detail::deviceWithId(info._id).handle());
            if (id == context.device_) context.info_ = &info;
        }
        return &context;
    }

    const DeviceInfo& getDeviceInfo() const { return *info_; }

    bool supportsFeature(FEATURE_TYPE feature) const {
        switch (feature) {
            case FEATURE_CL_DOUBLE: return info_->haveDoubleSupport;
            case FEATURE_CL_UNIFIED_MEM: return info_->isUnifiedMemory;
            case FEATURE_CL_VER_1_2: return info_->deviceVersionMajor > 1 || info_->deviceVersionMinor >= 2;
            case FEATURE_CL_INTEL_DEVICE: return info_->isIntelDevice;
        }
        const std::string got = std::to_string(feature);
        throw Exception(GPUCV_STATUS_BAD_ARGUMENT, "supportsFeature: feature: expected a FEATURE_TYPE, got " + got);
    }

    /// Each gives the address of the handle.
    const void* getOpenCLContextPtr() const { return &context_; }
    const void* getOpenCLCommandQueuePtr() const { return &queue_; }
    const void* getOpenCLDeviceIDPtr() const { return &device_; }

private:
    Context() = default;

    const DeviceInfo* info_ = nullptr;
    void *context_ = nullptr, *queue_ = nullptr, *device_ = nullptr;
};

inline bool supportsFeature(FEATURE_TYPE feature) { return Context::getContext()->supportsFeature(feature); }

}  // namespace v24
}  // namespace gpucv::ocl
