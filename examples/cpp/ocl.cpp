// ocl INPUT OUTPUT: lists the OpenCL devices, then runs a kernel of its own between two built-in operations.

#include <gpucv/as_cv.hpp>
#include <gpucv/ocl.hpp>
#include <iostream>

static const char* const SOURCE = R"(
__kernel void negative(__global uchar* data, int step, int offset, int rows, int cols) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < cols && y < rows) data[offset + y * step + x] = 255 - data[offset + y * step + x];
})";

static void listDevices() {
    std::vector<cv::ocl::PlatformInfo> platforms;
    cv::ocl::getPlatfomsInfo(platforms);
    for (const cv::ocl::PlatformInfo& platform : platforms) {
        std::cout << "Platform: " << platform.name() << '\n';
        for (int index = 0; index < platform.deviceNumber(); index++) {
            cv::ocl::Device device;
            platform.getDevice(device, index);
            std::cout << "  Device: " << device.name() << ", " << device.maxComputeUnits() << " units\n";
        }
    }
}

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: ocl INPUT OUTPUT");
    listDevices();
    cv::String log;
    cv::ocl::Kernel negative("negative", cv::ocl::ProgramSource(SOURCE), "", &log);
    if (negative.empty()) throw std::runtime_error(log);

    cv::UMat photo, grey, binary;
    cv::imread(argv[1]).copyTo(photo);
    const auto copiesBefore = cv::statistics().copies;

    cv::cuda::cvtColor(photo, grey, cv::COLOR_BGR2GRAY);
    const cv::UMat middle = grey(cv::Rect(grey.cols / 4, grey.rows / 4, grey.cols / 2, grey.rows / 2));
    size_t global[] = {static_cast<size_t>(middle.cols), static_cast<size_t>(middle.rows)};
    negative.args(cv::ocl::KernelArg::ReadWrite(middle)).run(2, global, nullptr, false);
    cv::cuda::threshold(grey, binary, 110, 255, cv::THRESH_BINARY);

    std::cout << "Ran on " << cv::ocl::Device::getDefault().name() << '\n';
    std::cout << "Copies on the way: " << cv::statistics().copies - copiesBefore << '\n';
    cv::imwrite(argv[2], binary);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
