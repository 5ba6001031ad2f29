// The getters and setters of the algorithm classes, under OpenCV's names.

#include <atomic>
#include <cmath>
#include <gpucv/as_cv.hpp>
#include <thread>

#include "check.hpp"

using namespace cv::cuda;

// A parameter has OpenCV's default, and keeps the value that it is given.
#define CHECK_PARAMETER(object, Name, initial, other) \
    CHECK(object->get##Name() == initial);            \
    object->set##Name(other);                         \
    CHECK(object->get##Name() == other)

static GpuMat photo(int left = 180, int top = 80) {
    return GpuMat(cv::imread("examples/photo.jpg", cv::IMREAD_GRAYSCALE)(cv::Rect(left, top, 64, 64)));
}

static Bytes equalized(const cv::Ptr<CLAHE>& clahe, const GpuMat& image) {
    GpuMat out;
    clahe->apply(image, out);
    return out.bytes();
}

static void detectors() {
    const auto clahe = createCLAHE();
    CHECK_PARAMETER(clahe, ClipLimit, 40, 2.5);
    CHECK_PARAMETER(clahe, TilesGridSize, cv::Size(8, 8), cv::Size(2, 3));
    CHECK(equalized(clahe, photo()) == equalized(createCLAHE(2.5, {2, 3}), photo()));
    CHECK(equalized(clahe, photo()) != equalized(createCLAHE(), photo()));

    const auto edges = [](const cv::Ptr<CannyEdgeDetector>& detector) {
        GpuMat out;
        detector->detect(photo(), out);
        return out.bytes();
    };
    const auto canny = createCannyEdgeDetector(10, 20);
    CHECK_PARAMETER(canny, LowThreshold, 10, 400);
    CHECK_PARAMETER(canny, HighThreshold, 20, 900);
    CHECK_PARAMETER(canny, AppertureSize, 3, 5);
    CHECK_PARAMETER(canny, L2Gradient, false, true);
    CHECK(edges(canny) == edges(createCannyEdgeDetector(400, 900, 5, true)));
    CHECK(edges(canny) != edges(createCannyEdgeDetector(10, 20)));

    const auto matcher = createTemplateMatching(CV_8UC1, cv::TM_SQDIFF);
    CHECK_PARAMETER(matcher, Method, cv::TM_SQDIFF, cv::TM_CCORR);
    cv::Mat score;
    matcher->match(imageOf(1, 1, CV_8UC1, {3}), imageOf(1, 1, CV_8UC1, {5}), score);
    CHECK(score.at<float>(0, 0) == 15);
}

template <class Flow>
static void lucasKanade(const cv::Ptr<Flow>& flow, int side) {
    CHECK_PARAMETER(flow, WinSize, cv::Size(side, side), cv::Size(5, 7));
    CHECK_PARAMETER(flow, MaxLevel, 3, 1);
    CHECK_PARAMETER(flow, NumIters, 30, 4);
    CHECK_PARAMETER(flow, UseInitialFlow, false, true);
}

static void flows() {
    lucasKanade(SparsePyrLKOpticalFlow::create(), 21);
    lucasKanade(DensePyrLKOpticalFlow::create(), 13);

    const auto brox = BroxOpticalFlow::create();
    CHECK_PARAMETER(brox, FlowSmoothness, 0.197, 0.3);
    CHECK_PARAMETER(brox, GradientConstancyImportance, 50, 20);
    CHECK_PARAMETER(brox, PyramidScaleFactor, 0.8, 0.6);
    CHECK_PARAMETER(brox, InnerIterations, 5, 2);
    CHECK_PARAMETER(brox, OuterIterations, 150, 3);
    CHECK_PARAMETER(brox, SolverIterations, 10, 4);

    const auto tvl1 = OpticalFlowDual_TVL1::create();
    CHECK_PARAMETER(tvl1, Tau, 0.25, 0.2);
    CHECK_PARAMETER(tvl1, Lambda, 0.15, 0.1);
    CHECK_PARAMETER(tvl1, Theta, 0.3, 0.4);
    CHECK_PARAMETER(tvl1, NumScales, 5, 2);
    CHECK_PARAMETER(tvl1, NumWarps, 5, 3);
    CHECK_PARAMETER(tvl1, Epsilon, 0.01, 0.02);
    CHECK_PARAMETER(tvl1, NumIterations, 300, 20);
    CHECK_PARAMETER(tvl1, ScaleStep, 0.8, 0.5);
    CHECK_PARAMETER(tvl1, Gamma, 0, 1);
    CHECK_PARAMETER(tvl1, UseInitialFlow, false, true);

    const auto farneback = FarnebackOpticalFlow::create();
    CHECK_PARAMETER(farneback, NumLevels, 5, 1);
    CHECK_PARAMETER(farneback, PyrScale, 0.5, 0.6);
    CHECK_PARAMETER(farneback, FastPyramids, false, true);
    CHECK_PARAMETER(farneback, WinSize, 13, 9);
    CHECK_PARAMETER(farneback, NumIters, 10, 2);
    CHECK_PARAMETER(farneback, PolyN, 5, 7);
    CHECK_PARAMETER(farneback, PolySigma, 1.1, 1.5);
    CHECK_PARAMETER(farneback, Flags, 0, cv::OPTFLOW_FARNEBACK_GAUSSIAN);
    const auto motion = [](const cv::Ptr<DenseOpticalFlow>& solver) {
        GpuMat flow;
        solver->calc(photo(182, 81), photo(), flow);
        return flow.bytes();
    };
    CHECK(motion(farneback) == motion(FarnebackOpticalFlow::create(1, 0.6, true, 9, 2, 7, 1.5, 256)));
    CHECK(motion(farneback) != motion(FarnebackOpticalFlow::create()));
}

static void aRefusedValueChangesNothing() {
    const int bad = cv::STATUS_BAD_ARGUMENT;
    const auto clahe = createCLAHE();
    CHECK_THROWS(clahe->setTilesGridSize({8, 257}), bad, "tile_grid_size: expected sides of 1 to 256, got 8x257");
    CHECK_THROWS(clahe->setClipLimit(NAN), bad, "clip_limit: expected a number");
    CHECK(clahe->getTilesGridSize() == cv::Size(8, 8) && clahe->getClipLimit() == 40);
    CHECK_THROWS(createCannyEdgeDetector(1, 2)->setAppertureSize(4), bad, "aperture_size: expected one of [3, 5, 7]");

    const auto tvl1 = OpticalFlowDual_TVL1::create();
    tvl1->setNumIterations(20000);
    CHECK_THROWS(tvl1->setNumWarps(6), bad, "warps: expected iterations times warps of at most 100000");
    CHECK(tvl1->getNumWarps() == 5);

    // In C, the dense flows share one handle type.
    CHECK(gpucv_cuda_brox_optical_flow_set_gamma(tvl1->handle(), 1) == bad && tvl1->getGamma() == 0);
}

static void aPipelineKeepsTheValuesThatItWasRecordedWith() {
    const auto clahe = createCLAHE();
    GpuMat image = photo(), out;
    const Pipeline pipeline = record({image}, {out}, [&](Stream& stream) { clahe->apply(image, out, stream); });
    clahe->setTilesGridSize({2, 3});
    pipeline.run({image}, {out});
    CHECK(out.bytes() == equalized(createCLAHE(), image));
}

static void threadsMayChangeAnObjectThatIsInUse() {
    const GpuMat image = photo();
    const auto clahe = createCLAHE();
    const Bytes fine = equalized(clahe, image), coarse = equalized(createCLAHE(40, {2, 3}), image);
    std::atomic<bool> done{false};
    std::thread changer([&] {
        for (unsigned turn = 0; !done; turn++) clahe->setTilesGridSize(turn % 2 ? cv::Size(8, 8) : cv::Size(2, 3));
    });
    int mixed = 0;
    for (int turn = 0; turn < 100; turn++) {
        const Bytes result = equalized(clahe, image);
        mixed += result != fine && result != coarse;
    }
    CHECK(mixed == 0);

    // A setter must not write back an old value of another parameter, nor have its own overwritten.
    int lost = 0;
    for (int limit = 0; limit < 20000; limit++) {
        clahe->setClipLimit(limit);
        lost += clahe->getClipLimit() != limit;
    }
    done = true;
    changer.join();
    CHECK(lost == 0);
}

int main() {
    detectors();
    flows();
    aRefusedValueChangesNothing();
    aPipelineKeepsTheValuesThatItWasRecordedWith();
    threadsMayChangeAnObjectThatIsInUse();
    return finish();
}
