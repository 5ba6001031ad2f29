// OpenCV 2.4's structs, against the 4.x classes, whose values tests/library/ocl compares with clinfo.

#include <gpucv/ocl.hpp>
#include <gpucv/ocl24.hpp>
#include <thread>

#include "check.hpp"

using namespace gpucv;

static void compare(const ocl::DeviceInfo& info, const ocl::Device& device) {
    CHECK(static_cast<int>(info.deviceType) == device.type() && info.deviceProfile.find("_PROFILE") != String::npos);
    CHECK(info.deviceVersion == device.version() && info.deviceName == device.name());
    CHECK(info.deviceVendor == device.vendorName() && info.deviceVendorId != -1);
    CHECK(info.deviceDriverVersion == device.driverVersion() && info.deviceExtensions == device.extensions());
    CHECK(info.maxWorkGroupSize == device.maxWorkGroupSize() && info.maxComputeUnits == device.maxComputeUnits());
    CHECK(info.localMemorySize == device.localMemSize() && info.maxMemAllocSize == device.maxMemAllocSize());
    CHECK(info.deviceVersionMajor == device.deviceVersionMajor());
    CHECK(info.deviceVersionMinor == device.deviceVersionMinor());
    CHECK(info.haveDoubleSupport == device.hasFP64() && info.isUnifiedMemory == device.hostUnifiedMemory());
    CHECK(info.isIntelDevice == (info.platform->platformVendor.find("Intel") != String::npos));
    CHECK((info.compilationExtraOptions.rfind("-D DOUBLE_SUPPORT", 0) == 0) == device.hasFP64());
    std::vector<size_t> sizes(static_cast<size_t>(device.maxWorkItemDims()));
    device.maxWorkItemSizes(sizes.data());
    CHECK(info.maxWorkItemSizes == sizes);
}

static void listsAndChoosesDevices() {
    ocl::PlatformsInfo platforms(3);
    std::vector<ocl::v4::PlatformInfo> modern;
    ocl::getPlatfomsInfo(modern);
    CHECK(!modern.empty() && ocl::getOpenCLPlatforms(platforms) == static_cast<int>(modern.size()));
    for (const ocl::v24::PlatformInfo* platform : platforms) {
        const ocl::v4::PlatformInfo& same = modern.at(static_cast<size_t>(platform->_id));
        CHECK(platform->platformName == same.name() && platform->platformVendor == same.vendor());
        CHECK(platform->platformVersion == same.version() && platform->platformExtensons.find("icd") != String::npos);
        CHECK(platform->platformVersionMajor == same.versionMajor());
        CHECK(platform->platformVersionMinor == same.versionMinor());
        ocl::DevicesInfo devices;
        CHECK(ocl::getOpenCLDevices(devices, ocl::CVCL_DEVICE_TYPE_ALL, platform) == same.deviceNumber());
        CHECK(devices == platform->devices);
        for (int index = 0; index < same.deviceNumber(); index++) {
            const ocl::DeviceInfo* info = devices[static_cast<size_t>(index)];
            ocl::Device device;
            same.getDevice(device, index);
            CHECK(info->platform == platform);
            compare(*info, device);

            ocl::setDevice(info);
            const ocl::v24::Context* context = ocl::v24::Context::getContext();
            CHECK(&context->getDeviceInfo() == info && ocl::Device::getDefault().ptr() == device.ptr());
            CHECK(*static_cast<void* const*>(context->getOpenCLContextPtr()) == ocl::v4::Context::getDefault().ptr());
            CHECK(*static_cast<void* const*>(context->getOpenCLCommandQueuePtr()) == ocl::Queue::getDefault().ptr());
            CHECK(ocl::supportsFeature(ocl::FEATURE_CL_DOUBLE) == device.hasFP64());
        }
    }
    const ocl::DeviceInfo blank;
    CHECK_THROWS(ocl::setDevice(&blank), STATUS_BAD_ARGUMENT, "id");
    CHECK_THROWS(ocl::supportsFeature(ocl::FEATURE_TYPE{}), STATUS_BAD_ARGUMENT, "feature");
}

int main() {
    // A thread keeps handles to its defaults until it ends.
    std::thread(listsAndChoosesDevices).join();
    return finish();
}
