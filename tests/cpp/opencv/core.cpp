// core/cuda.hpp, and every kind of array as an argument. It runs on OpenCV 4 and 5, whose type codes differ.

#include <opencv2/core/opengl.hpp>
#include <opencv2/cudaarithm.hpp>
#include <opencv2/cudafilters.hpp>
#include <thread>

#include "check.hpp"

using namespace cv;
using cuda::Event;
using cuda::GpuMat;
using cuda::HostMem;
using cuda::Stream;
using std::vector;

static void everyTypeMakesTheRoundTrip() {
    for (int type : {CV_8UC1, CV_16SC3, CV_32FC4, CV_64FC2, CV_32FC(6), CV_16FC1}) {
        Mat bytes = noise(5, 7 * CV_ELEM_SIZE(type), CV_8U), host(5, 7, type, bytes.data);
        const GpuMat image(host);
        CHECK(image.type() == type && image.size() == Size(7, 5) && same(Mat(image), host));
        CHECK(same(image(Rect(1, 2, 3, 2)).clone(), host(Rect(1, 2, 3, 2))));
    }
    GpuMat bits, halves;
    cuda::convertFp16(GpuMat(1, 1, CV_32F, Scalar(1.5)), bits);
    GpuMat(1, 1, CV_8U, Scalar(3)).convertTo(halves, CV_16F, 0.5);
    CHECK(bits.type() == CV_16S && Mat(bits).at<short>(0) == 0x3e00 && Mat(halves).at<short>(0) == 0x3e00);
    GpuMat wide(2, 2, CV_8UC(5), Scalar(0)), result;
    CHECK(countNonZero(Mat(wide).reshape(1)) == 0);
    CHECK_THROWS(cuda::abs(wide, result), StsUnsupportedFormat, "1 to 4 channels");
    Mat host = noise(2, 2, CV_8U);
    GpuMat().download(host);
    CHECK(host.empty());
}

static void copiesSharePixelsButNotShape() {
    const Mat host = noise(6, 9, CV_8UC3);
    GpuMat image(host), copy = image, view = image(Rect(2, 1, 4, 3));
    const uchar* const pixels = image.data;
    cuda::add(image, Scalar(1, 2, 3), image);
    CHECK(image.data == pixels && same(copy, host + Scalar(1, 2, 3)));
    cuda::transpose(image, image);
    CHECK(image.size() == Size(6, 9) && image.data != pixels && copy.size() == Size(9, 6) && copy.data == pixels);
    copy.release();
    CHECK(*view.refcount == 1 && same(view, Mat(host + Scalar(1, 2, 3))(Rect(2, 1, 4, 3))));
}

static void viewsAreWrittenThroughOrRefused() {
    Mat expected = noise(8, 10, CV_8UC1);
    GpuMat image(expected), block(2, 3, CV_8UC1, Scalar(200));
    block.copyTo(image(Rect(1, 1, 3, 2)));
    cuda::add(block, 5, image(Rect(5, 4, 3, 2)));
    image.row(7).setTo(9);
    expected(Rect(1, 1, 3, 2)) = 200;
    expected(Rect(5, 4, 3, 2)) = 205;
    expected.row(7) = 9;
    CHECK(same(image, expected));

    CHECK_THROWS(cuda::abs(block, image(Rect(0, 0, 2, 2))), StsUnmatchedSizes, "expected 3x2 CV_8UC1, got 2x2");
    CHECK_THROWS(block.download(expected(Rect(0, 0, 2, 2))), StsUnmatchedSizes, "expected 3x2 CV_8UC1, got 2x2");
    CHECK_THROWS(cuda::abs(block, expected(Rect(0, 0, 2, 2))), StsUnmatchedSizes, "expected 3x2 CV_8UC1, got 2x2");
    CHECK_THROWS(cuda::add(block, image, image), StsBadArg, "cudainvoke_add: b: expected the size");
    CHECK_THROWS(image(Rect(8, 0, 3, 1)), StsOutOfRange, "columns: expected a part of 0 to 10, got 8 to 11");
    CHECK_THROWS(image(Rect(1, 0, INT_MAX, 1)), StsOutOfRange, "columns");
    CHECK(same(image, expected));
}

static void viewsKnowTheirPlace() {
    const Mat host = noise(8, 10, CV_16UC3);
    GpuMat image(host), view = image(Rect(3, 2, 4, 5));
    Size whole;
    Point at;
    view.locateROI(whole, at);
    CHECK(whole == Size(10, 8) && at == Point(3, 2) && !view.isContinuous() && view.row(1).isContinuous());
    CHECK(same(view.adjustROI(1, 99, -1, 2), host(Rect(4, 1, 5, 7))));
    CHECK(same(image.reshape(1), host.reshape(1)));
    CHECK_THROWS(image.reshape(0, 4), BadStep, "continuous");

    GpuMat dense = cuda::createContinuous(8, 10, CV_16UC3);
    dense.upload(host);
    CHECK(dense.isContinuous() && same(dense.reshape(1, 3), host.reshape(1, 3)));

    const uchar* const pixels = image.data;
    cuda::ensureSizeIsEnough(2, 3, CV_16UC3, image);
    CHECK(image.data == pixels && image.size() == Size(3, 2));
    cuda::ensureSizeIsEnough(8, 10, CV_16UC3, image);
    CHECK(image.data == pixels && same(image, host));
    cuda::ensureSizeIsEnough(9, 10, CV_16UC3, image);
    CHECK(image.size() == Size(10, 9));
}

static void headersOverAnImagesPointer() {
    const Mat host = noise(4, 5, CV_32FC3);
    GpuMat tensor(1, 3 * 20, CV_32F);
    vector<GpuMat> planes;
    for (int plane = 0; plane < 3; plane++) planes.emplace_back(4, 5, CV_32F, tensor.ptr<float>() + 20 * plane);
    cuda::split(GpuMat(host), planes);
    CHECK(same(tensor, Mat(host.reshape(1, 20).t()).reshape(1, 1)));

    GpuMat byHand(4, 5, CV_32F);
    byHand.data = planes[2].data;
    byHand.step = planes[2].step;
    CHECK(same(byHand, planes[2]));
    if (cuda::DeviceInfo().majorVersion() == 0) {
        CHECK_THROWS(Mat(GpuMat(4, 5, CV_32FC3, host.data)), StsBadArg, "as the device runs OpenCL");
        CHECK_THROWS(Mat(GpuMat(40, 5, CV_32F, tensor.data)), StsBadArg, "within a GpuMat");
    }
}

static void anyArrayIsAnArgument() {
    const Mat host = noise(4, 6, CV_8UC3);
    GpuMat image(host), result;
    Mat onHost(1, 1, CV_32F);
    UMat unified = host.getUMat(ACCESS_READ).clone();
    cuda::add(unified, host * 1, onHost);
    CHECK(same(onHost, host * 2));
    cuda::add(image, unified, unified);
    CHECK(same(unified, host * 2));
    cuda::transpose(unified, unified);
    CHECK(same(unified, Mat(host * 2).t()));

    cuda::multiply(image, 2, result);
    CHECK(same(result, host * 2));
    cuda::subtract(Vec3b(200, 150, 100), image, result);
    CHECK(same(result, Scalar(200, 150, 100) - host));
    cuda::createLinearFilter(CV_8UC3, CV_8UC3, Matx<float, 1, 1>(2))->apply(image, result);
    CHECK(same(result, host * 2));

    const vector<Point2f> points = {{1, 2}, {3, 4}, {5, 6}};
    vector<Point2f> back(9);
    GpuMat(points).download(back);
    CHECK(back == points);
    cuda::add(points, Scalar(1, 1), back);
    CHECK(back == vector<Point2f>({{2, 3}, {4, 5}, {6, 7}}));
    const int sides[] = {2, 2, 2};
    CHECK_THROWS(cuda::abs(Mat(3, sides, CV_8U), result), StsBadArg, "expected 2 dimensions, got 3");
}

/// A function as programs write them around their own kernels.
static void doubled(InputArray src, OutputArray dst) {
    const GpuMat from = src.getGpuMat();
    dst.create(from.size(), from.type());
    GpuMat to = dst.getGpuMat();
    cuda::add(from, from, to);
}

static void openCvsProxiesTakeOurImages() {
    const Mat host = noise(4, 6, CV_8UC3);
    GpuMat image, result;
    host.copyTo(image);
    doubled(image, result);
    CHECK(same(result, host * 2));
    OutputArray proxy = result;
    proxy.release();
    CHECK(result.empty());
    Mat plain;
    _OutputArray(plain).create(2, 3, CV_32F);
    CHECK(plain.size() == Size(3, 2));
}

static void pinnedMemoryFollowsItsStream() {
    const Mat host = noise(300, 400, CV_8UC1);
    HostMem from(host), to, shared(300, 400, CV_8UC1, HostMem::SHARED);
    Mat allocated, registered(300, 400, CV_8UC1), header = shared.createMatHeader();
    allocated.allocator = HostMem::getAllocator();
    cuda::registerPageLocked(registered);
    Stream stream;
    GpuMat image = cuda::BufferPool(stream).getBuffer(host.size(), CV_8UC1), mapped = shared.createGpuMatHeader();
    image.upload(from, stream);
    image.download(to, stream);
    image.download(allocated, stream);
    image.download(registered, stream);
    cuda::add(image, image, mapped, noArray(), -1, stream);
    stream.waitForCompletion();
    CHECK(same(to.createMatHeader(), host) && same(allocated, host) && same(registered, host));
    CHECK(same(header, host * 2) && same(to.clone().reshape(1, 2), host.reshape(1, 2)));
    cuda::unregisterPageLocked(registered);
    CHECK_THROWS(cuda::unregisterPageLocked(registered), StsBadArg, "registered");
}

static void eventsHaveTimesOnEveryStream() {
    GpuMat image(500, 500, CV_8UC1, Scalar(0));
    Stream own, other;
    CHECK(own && !Stream::Null() && cuda::wrapStream(size_t(own.cudaPtr())).cudaPtr() == own.cudaPtr());
    for (Stream stream : {own, Stream::Null()}) {
        Event start, end(Event::BLOCKING_SYNC);
        CHECK(start.queryIfComplete());
        CHECK_THROWS(Event::elapsedTime(start, end), StsBadArg, "recorded");
        start.record(stream);
        cuda::add(image, 5, image, noArray(), -1, stream);
        end.record(stream);
        other.waitEvent(end);
        other.waitForCompletion();
        CHECK(end.queryIfComplete() && Event::elapsedTime(start, end) > 0);
    }
}

static void callbacksRunBetweenTheirNeighbours() {
    struct Seen {
        HostMem pixels{600, 600, CV_8UC1};
        int last = 0;
    } seen;
    Stream stream;
    GpuMat image(600, 600, CV_8UC1);
    image.setTo(5, stream).download(seen.pixels, stream);
    const auto look = [](int status, void* data) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        Seen& it = *static_cast<Seen*>(data);
        it.last = status + it.pixels.dataend[-1];
    };
    stream.enqueueHostCallback(look, &seen);
    image.setTo(6, stream).download(seen.pixels, stream);
    stream.waitForCompletion();
    CHECK(seen.last == 5 && stream.queryIfComplete());
}

static void aProgramsAllocatorIsCalled() {
    struct Counting : GpuMat::Allocator {
        Allocator* pool = GpuMat::defaultAllocator();
        int live = 0;
        bool allocate(GpuMat* mat, int rows, int cols, size_t elemSize) override {
            live++;
            return pool->allocate(mat, rows, cols, elemSize);
        }
        void free(GpuMat* mat) override {
            live--;
            pool->free(mat);
        }
    } counting;
    const Mat host = noise(3, 5, CV_8UC3);
    GpuMat image(host, &counting);
    cuda::add(image, image, image);
    CHECK(counting.live == 1 && same(image, host * 2));
    image.release();
    CHECK(counting.live == 0);
}

static void threadsWriteOneImagesViews() {
    GpuMat image(4, 50, CV_32SC1, Scalar(0));
    vector<std::thread> threads;
    for (int row = 0; row < 4; row++) {
        threads.emplace_back([&, row] {
            GpuMat mine = image.row(row);
            for (int round = 0; round < 50; round++) cuda::add(mine.clone(), 1, mine);
        });
    }
    for (std::thread& thread : threads) thread.join();
    CHECK(same(image, Mat(4, 50, CV_32SC1, Scalar(50))));
}

static void devicesAreDescribed() {
    const cuda::DeviceInfo device;
    CHECK(cuda::getCudaEnabledDeviceCount() > 0 && device.deviceID() == cuda::getDevice() && *device.name());
    CHECK(device.freeMemory() <= device.totalGlobalMem() && device.multiProcessorCount() > 0);
    CHECK(device.maxThreadsPerBlock() >= 256 && device.maxThreadsDim()[1] >= 256 && device.sharedMemPerBlock() > 0);
    CHECK(device.isCompatible() && cuda::deviceSupports(cuda::GLOBAL_ATOMICS));
    CHECK_THROWS(cuda::setDevice(99), StsBadArg, "99");
    CHECK_THROWS(cuda::setGlDevice(99), StsBadArg, "99");
}

int main() {
    everyTypeMakesTheRoundTrip();
    copiesSharePixelsButNotShape();
    viewsAreWrittenThroughOrRefused();
    viewsKnowTheirPlace();
    headersOverAnImagesPointer();
    anyArrayIsAnArgument();
    openCvsProxiesTakeOurImages();
    pinnedMemoryFollowsItsStream();
    eventsHaveTimesOnEveryStream();
    callbacksRunBetweenTheirNeighbours();
    aProgramsAllocatorIsCalled();
    threadsWriteOneImagesViews();
    devicesAreDescribed();
    return finish();
}
