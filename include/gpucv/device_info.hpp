// cuda::DeviceInfo.
#pragma once

#include "object.hpp"

namespace gpucv::cuda {

/// A device of the list that `getCudaEnabledDeviceCount` counts.
class DeviceInfo {
public:
    /// A negative index means the calling thread's device.
    explicit DeviceInfo(int deviceId = -1)
        : properties_(query(deviceId)), name_(detail::resultOf<const char*>(gpucv_device_name, properties_.id)) {}

    int deviceID() const { return properties_.id; }
    const char* name() const { return name_.c_str(); }
    int multiProcessorCount() const { return properties_.multi_processor_count; }
    /// The CUDA compute capability; 0.0 on OpenCL.
    int majorVersion() const { return properties_.compute_major; }
    int minorVersion() const { return properties_.compute_minor; }
    size_t totalMemory() const { return properties_.total_memory; }
    size_t totalGlobalMem() const { return totalMemory(); }
    /// Asks anew. OpenCL does not tell, so there it is the total less what gpucv holds.
    size_t freeMemory() const { return query(deviceID()).free_memory; }
    /// True: kernels are compiled for whatever device is listed.
    bool isCompatible() const { return true; }
    /// Whether it runs through CUDA, and not OpenCL.
    bool isCuda() const { return properties_.is_cuda != 0; }
    bool hasDoubles() const { return properties_.has_doubles != 0; }

private:
    static GpucvDeviceProperties query(int deviceId) {
        return detail::resultOf<GpucvDeviceProperties>(gpucv_device_properties, deviceId);
    }

    GpucvDeviceProperties properties_;
    std::string name_;
};

}  // namespace gpucv::cuda
