// Calls as a program for cv::cuda writes them: one for each way in which C++ passes an argument on.

#include <cmath>
#include <gpucv/as_cv.hpp>

#include "check.hpp"

using cv::cuda::GpuMat;

static_assert(CV_8UC3 == 16 && CV_32FC2 == 13 && CV_MAT_CN(CV_64FC4) == 4 && CV_MAKETYPE(CV_16S, 1) == 3);
static_assert(cv::COLOR_BGR2Lab == 44 && cv::COLOR_BayerBG2BGR == 46 && cv::COLOR_YUV2BGR_NV12 == 91);
static_assert(cv::BORDER_REFLECT_101 == 4 && cv::THRESH_TOZERO_INV == 4 && cv::NORM_INF == 1 && cv::CMP_GE == 2);

static void scalarsMasksAndTypes() {
    const GpuMat image = imageOf(1, 3, CV_8UC1, {10, 20, 250}), mask = imageOf(1, 3, CV_8UC1, {0, 1, 1});
    GpuMat out;
    cv::cuda::add(image, cv::Scalar(10), out, mask);
    CHECK(out.bytes() == Bytes{0, 30, 255});

    cv::Mat wide;
    cv::cuda::add(image, 10, wide, cv::noArray(), CV_16UC1);
    CHECK(wide.type() == CV_16UC1 && wide.at<uint16_t>(0, 2) == 260);

    cv::cuda::bitwise_not(image, out);
    cv::cuda::rshift(out, cv::Scalar(1), out);
    CHECK(out.bytes() == Bytes{122, 117, 2});
    CHECK_THROWS(cv::cuda::absdiff(image, image.colRange(0, 2), out), cv::STATUS_BAD_ARGUMENT, "absdiff: b: ");
    CHECK(out.bytes() == Bytes{122, 117, 2});
}

static void aNumberIsForAllChannelsAndAScalarForEach() {
    GpuMat grey = imageOf(1, 1, CV_8UC3, {100, 100, 100}), out;
    cv::cuda::multiply(grey, 2.0, out);
    CHECK(out.bytes() == Bytes{200, 200, 200});
    cv::cuda::subtract(130, grey, out);
    CHECK(out.bytes() == Bytes{30, 30, 30});
    cv::cuda::multiply(grey, cv::Scalar(2), out);
    CHECK(out.bytes() == Bytes{200, 0, 0});
    cv::cuda::max(grey, 255, out);
    CHECK(out.bytes() == Bytes{255, 255, 255});
    cv::cuda::max(grey, cv::Scalar(255, 0, 0), out);
    CHECK(out.bytes() == Bytes{255, 100, 100});

    cv::cuda::lshift(grey, 1, out);
    CHECK(out.bytes() == Bytes{200, 200, 200});
    cv::cuda::rshift(grey, 2, out);
    CHECK(out.bytes() == Bytes{25, 25, 25});
    cv::cuda::inRange(grey, 90, 110, out);
    CHECK(out.bytes() == Bytes{255});
    CHECK(grey.setTo(7).bytes() == Bytes{7, 7, 7} && grey.setTo(8, out).bytes() == Bytes{8, 8, 8});
    CHECK(grey.setTo(cv::Scalar(7)).bytes() == Bytes{7, 0, 0} && grey.setTo({1, 2}).bytes() == Bytes{1, 2, 0});
}

static void results() {
    const GpuMat image = imageOf(2, 2, CV_8UC1, {0, 6, 2, 0});
    GpuMat out;
    CHECK(cv::cuda::threshold(image, out, 2.5, 9, cv::THRESH_BINARY) == 2 && out.bytes() == Bytes{0, 9, 0, 0});
    CHECK(cv::cuda::countNonZero(image) == 2 && cv::cuda::sum(image) == cv::Scalar(8));
    CHECK(cv::cuda::norm(image, cv::NORM_L1) == 8 && cv::cuda::norm(image, out, cv::NORM_INF) == 3);

    cv::Scalar mean, deviation;
    cv::cuda::meanStdDev(image.row(0), mean, deviation);
    CHECK(mean[0] == 3 && deviation.val[0] == 3);

    double least = -1, most = -1;
    cv::Point place;
    cv::cuda::minMaxLoc(image, nullptr, &most, nullptr, &place);
    cv::cuda::minMax(image, &least, nullptr);
    CHECK(least == 0 && most == 6 && place == cv::Point(1, 0));
}

static void flipCodesAreOpenCVs() {
    const auto flipped = [](int code) {
        GpuMat out;
        cv::cuda::flip(imageOf(2, 2, CV_8UC1, {1, 2, 3, 4}), out, code);
        return out.bytes();
    };
    CHECK(flipped(0) == Bytes{3, 4, 1, 2} && flipped(1) == Bytes{2, 1, 4, 3} && flipped(-1) == Bytes{4, 3, 2, 1});
    CHECK(flipped(2) == flipped(1) && flipped(-2) == flipped(-1));
}

static void lists() {
    std::vector<GpuMat> planes{imageOf(1, 1, CV_8UC4, {1, 2, 3, 4})};
    cv::cuda::split(planes[0], planes);
    CHECK(planes.size() == 4 && planes[3].cols == 1 && planes[0].bytes() == Bytes{1} && planes[3].bytes() == Bytes{4});

    GpuMat merged, left, right;
    cv::cuda::merge(planes, merged);
    const int order[] = {3, 2, 1, 0};
    cv::cuda::swapChannels(merged, order);
    CHECK(merged.bytes() == Bytes{4, 3, 2, 1});

    cv::cuda::merge({planes[2], planes[0]}, merged);
    cv::cuda::split(merged, {left, right});
    CHECK(left.bytes() == Bytes{3} && right.bytes() == Bytes{1});
}

static void geometry() {
    const GpuMat image = imageOf(2, 2, CV_8UC1, {1, 2, 3, 4});
    const cv::Point2f from[] = {{0, 0}, {1, 0}, {0, 1}}, to[] = {{1, 0}, {2, 0}, {1, 1}};
    GpuMat out;
    cv::cuda::warpAffine(image, out, cv::getAffineTransform(from, to), cv::Size(3, 2), cv::INTER_NEAREST,
                         cv::BORDER_CONSTANT, cv::Scalar::all(9));
    CHECK(out.bytes() == Bytes{9, 1, 2, 9, 3, 4});
    CHECK(cv::getRotationMatrix2D(cv::Point2f(3, 4), 0, 2).at<double>(1, 2) == -4);
}

static void filters() {
    const GpuMat dot = imageOf(1, 5, CV_8UC2, {0, 0, 0, 0, 90, 30, 0, 0, 0, 0});
    GpuMat out;
    cv::cuda::createBoxFilter(dot.type(), -1, cv::Size(3, 1))->apply(dot, out);
    CHECK(out.bytes() == Bytes{0, 0, 30, 10, 30, 10, 30, 10, 0, 0});

    cv::Mat wide;
    cv::cuda::createRowSumFilter(dot.type(), CV_32F, 3)->apply(dot, wide);
    CHECK(wide.type() == CV_32FC2 && wide.at<float>(0, 2) == 90);

    const cv::Mat element = cv::getStructuringElement(cv::MORPH_RECT, cv::Size(3, 1));
    const cv::Ptr<cv::cuda::Filter> dilation = cv::cuda::createMorphologyFilter(cv::MORPH_DILATE, dot.type(), element);
    dilation->apply(dot, out);
    CHECK(out.bytes() == Bytes{0, 0, 90, 30, 90, 30, 90, 30, 0, 0});
}

static void theColumnBorderFollowsTheRows() {
    const GpuMat pixel = imageOf(1, 1, CV_8UC1, {10}), ones = imageOf(1, 3, CV_8UC1, {1, 1, 1});
    const auto filtered = [&](const cv::Ptr<cv::cuda::Filter>& filter) {
        GpuMat out;
        filter->apply(pixel, out);
        return out.bytes()[0];
    };
    const int type = CV_8UC1, zeros = cv::BORDER_CONSTANT;
    CHECK(filtered(cv::cuda::createSeparableLinearFilter(type, type, ones, ones, {-1, -1}, zeros)) == 10);
    CHECK(filtered(cv::cuda::createGaussianFilter(type, type, {3, 3}, 0, 0, zeros)) == 3);
    CHECK(filtered(cv::cuda::createSobelFilter(type, type, 2, 0, 3, -1, zeros)) == 40);
    CHECK(filtered(cv::cuda::createDerivFilter(type, type, 2, 0, 3, false, -1, zeros)) == 40);

    GpuMat slope;
    cv::cuda::createScharrFilter(type, type, 1, 0, 1, zeros)->apply(imageOf(1, 2, type, {0, 10}), slope);
    CHECK(slope.bytes() == Bytes{100, 0});
}

static void opticalFlow() {
    GpuMat photo(cv::imread("examples/photo.jpg", cv::IMREAD_GRAYSCALE)), status;
    const GpuMat before = photo(cv::Rect(182, 81, 96, 96)), after = photo(cv::Rect(180, 80, 96, 96));
    const auto isTheShift = [](float x, float y) { return std::abs(x - 2) < 0.3f && std::abs(y - 1) < 0.3f; };

    const cv::Ptr<cv::cuda::DenseOpticalFlow> dense = cv::cuda::FarnebackOpticalFlow::create();
    cv::Mat flow;
    dense->calc(before, after, flow);
    CHECK(flow.type() == CV_32FC2 && isTheShift(flow.ptr<float>(48)[96], flow.ptr<float>(48)[97]));

    float point[] = {48, 48};
    cv::Mat moved;
    cv::cuda::SparsePyrLKOpticalFlow::create()->calc(before, after, cv::Mat(1, 1, CV_32FC2, point), moved, status);
    CHECK(status.bytes() == Bytes{1} && isTheShift(moved.at<float>(0, 0) - 48, moved.at<float>(0, 1) - 48));
    CHECK_THROWS(cv::cuda::OpticalFlowDual_TVL1::create(-1), cv::STATUS_BAD_ARGUMENT, "tau");
}

static void pipelines() {
    GpuMat frame(1, 2, CV_8UC3), grey, bright, second;
    const cv::cuda::Pipeline pipeline = cv::cuda::record({frame}, {bright}, [&](cv::cuda::Stream& stream) {
        cv::cuda::cvtColor(frame, grey, cv::COLOR_BGR2GRAY, 0, stream);
        cv::cuda::threshold(grey, bright, 100, 255, cv::THRESH_BINARY, stream);
    });
    const GpuMat left = imageOf(1, 2, CV_8UC3, {200, 200, 200, 9, 9, 9});
    const GpuMat right = imageOf(1, 2, CV_8UC3, {9, 9, 9, 200, 200, 200});
    const uint64_t launches = cv::statistics().launches;
    pipeline.run({right}, {bright});
    CHECK(cv::statistics().launches == launches + 1 && bright.bytes() == Bytes{0, 255});

    pipeline.runBatch(2, {left, right}, {bright, second});
    CHECK(bright.bytes() == Bytes{255, 0} && second.cols == 2 && second.bytes() == Bytes{0, 255});
    CHECK(pipeline.describe().find("threshold") != std::string::npos);

    const auto bad = [&](cv::cuda::Stream& stream) { cv::cuda::cvtColor(frame, grey, -1, 0, stream); };
    CHECK_THROWS(cv::cuda::record({frame}, {grey}, bad), cv::STATUS_BAD_ARGUMENT, "code");
}

static void devices() {
    const cv::cuda::DeviceInfo info;
    CHECK(cv::cuda::getCudaEnabledDeviceCount() > 0 && cv::version() == GPUCV_VERSION);
    CHECK(info.deviceID() == cv::cuda::getDevice() && info.multiProcessorCount() > 0);
    CHECK(info.freeMemory() > 0 && info.freeMemory() <= info.totalMemory());
    CHECK(*info.name() && cv::cuda::getCudaDevicesSummary().find(info.name()) != std::string::npos);
    CHECK_THROWS(cv::cuda::DeviceInfo(1000), cv::STATUS_BAD_ARGUMENT, "device_id");
}

int main() {
    devices();
    scalarsMasksAndTypes();
    aNumberIsForAllChannelsAndAScalarForEach();
    results();
    flipCodesAreOpenCVs();
    lists();
    geometry();
    filters();
    theColumnBorderFollowsTheRows();
    opticalFlow();
    pipelines();
    return finish();
}
