// model_input INPUT OUTPUT: turns a photograph into a network's input, three planes of 224x224 floats, in one kernel.
// OUTPUT shows the planes, one above the other.

#include <gpucv/as_cv.hpp>
#include <iostream>

using cv::cuda::GpuMat;

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "usage: " << argv[0] << " INPUT OUTPUT\n";
        return 1;
    }
    constexpr int side = 224;
    const GpuMat photo(cv::imread(argv[1]));

    // The planes are views of one block, whose cudaPtr() an inference engine can take.
    GpuMat tensor = cv::cuda::createContinuous(3 * side, side, CV_32FC1);
    std::vector<GpuMat> planes;
    for (int plane = 0; plane < 3; plane++) planes.push_back(tensor.rowRange(plane * side, (plane + 1) * side));

    const cv::cuda::Pipeline prepare = cv::cuda::record({photo}, planes, [&](cv::cuda::Stream& stream) {
        GpuMat small, rgb, scaled;
        cv::cuda::resize(photo, small, cv::Size(side, side), 0, 0, cv::INTER_LINEAR, stream);
        cv::cuda::cvtColor(small, rgb, cv::COLOR_BGR2RGB, 0, stream);
        rgb.convertTo(scaled, CV_32F, 1.0 / 255, stream);
        cv::cuda::split(scaled, planes, stream);
    });
    prepare.run({photo}, planes);
    std::cout << prepare.describe();

    cv::Mat picture;
    tensor.convertTo(picture, CV_8U, 255);
    cv::imwrite(argv[2], picture);
} catch (const cv::Exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
