// Without an OpenCL platform, lists and objects are empty, and what needs a device throws.

#include <gpucv/ocl.hpp>
#include <gpucv/ocl24.hpp>
#include <thread>

#include "check.hpp"

using namespace gpucv;

static void everythingIsEmpty() {
    std::vector<ocl::v4::PlatformInfo> platforms;
    ocl::getPlatfomsInfo(platforms);
    CHECK(platforms.empty() && !ocl::haveOpenCL() && !ocl::useOpenCL());
    CHECK(ocl::Device::getDefault().empty() && ocl::Device::getDefault().name().empty());
    CHECK(ocl::v4::Context::getDefault().empty() && ocl::Queue::getDefault().empty() && !ocl::Queue().create());
    ocl::finish();

    String reason;
    ocl::Kernel kernel("k", ocl::ProgramSource("__kernel void k(void) {}"), "", &reason);
    CHECK(kernel.empty() && reason.find("no driver is registered") != String::npos);
    CHECK(UMat().empty());
    CHECK_THROWS(UMat(1, 1, TYPE_8UC1), STATUS_NO_DEVICE, "no driver is registered");

    ocl::PlatformsInfo oldPlatforms;
    ocl::DevicesInfo devices;
    CHECK(ocl::getOpenCLPlatforms(oldPlatforms) == 0 && ocl::getOpenCLDevices(devices, -1) == 0);
    CHECK_THROWS(ocl::v24::Context::getContext(), STATUS_NO_DEVICE, "no driver is registered");
}

int main() {
    // This folder lists no driver.
    setenv("OCL_ICD_VENDORS", "include", 1);
    unsetenv("OCL_ICD_FILENAMES");
    std::thread(everythingIsEmpty).join();
    return finish();
}
