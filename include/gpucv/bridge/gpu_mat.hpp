// The members of cuda::GpuMat that OpenCV does not define inline, and cuda::BufferPool.
#pragma once

#include <algorithm>

#include "arguments.hpp"
#include "streams.hpp"
#include "values.hpp"

namespace gpucv {
namespace bridge {

/// Copies any array to any other.
inline void copy(cv::InputArray src, cv::OutputArray dst, cv::cuda::Stream& stream) {
    if (src.empty()) return dst.release();
    const cv::Size size = src.size();
    const int type = src.type();
    const Input from(src, AnyType());
    if (dst.isGpuMat()) {
        if (!isKnownType(type) || !isKnownType(dst.type()) || dst.getGpuMatRef().allocator != PoolAllocator::get()) {
            dst.create(size, type);
        }
    } else if (dst.isUMat() || dst.isVector()) {
        cv::Mat staged;
        copy(src, staged, stream);
        return staged.copyTo(dst);
    } else {
        if (dst.isMat()) requireRoom(dst, size, type);
        // The download then goes straight to the program's memory.
        dst.create(size, type);
    }
    Output to(dst, AnyType());
    check(gpucv_array_copy_to(from.handle(), to.handle(), nullptr, handleOf(stream)));
    to.deliver();
}

inline cv::Range inside(const char* name, cv::Range range, int side) {
    if (range == cv::Range::all()) return cv::Range(0, side);
    if (range.start >= 0 && range.start <= range.end && range.end <= side) return range;
    fail(cv::Error::StsOutOfRange, std::string(name) + ": expected a part of 0 to " + std::to_string(side) + ", got " +
                                       std::to_string(range.start) + " to " + std::to_string(range.end));
}

inline cv::Range spanOf(int start, int length) {
    return cv::Range(start, cv::saturate_cast<int>(int64{start} + length));
}

/// Makes a Mat or a GpuMat the top left corner of its allocation if that is large enough, and else allocates.
template <class Image>
void keepIfEnough(Image& image, int rows, int cols, int type) {
    cv::Size whole;
    cv::Point at;
    if (!image.empty() && image.type() == CV_MAT_TYPE(type)) image.locateROI(whole, at);
    if (rows > 0 && cols > 0 && at == cv::Point() && whole.height >= rows && whole.width >= cols) {
        image.adjustROI(0, rows - image.rows, 0, cols - image.cols);
    } else {
        image.create(rows, cols, type);
    }
}

}  // namespace bridge
}  // namespace gpucv

namespace cv {
namespace cuda {

/// Converts 32F to half floats, given as 16S unless `dst` is 16F, or those to 32F.
inline void convertFp16(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    const gpucv::bridge::Input from(src);
    gpucv::bridge::Output to(dst);
    gpucv::bridge::check(cudainvoke_convert_fp16(from.handle(), to.handle(), gpucv::bridge::handleOf(stream)));
    to.deliver();
}

inline GpuMat::Allocator* GpuMat::defaultAllocator() { return gpucv::bridge::PoolAllocator::chosen(); }

inline void GpuMat::setDefaultAllocator(Allocator* chosen) {
    CV_Assert(chosen != nullptr);
    gpucv::bridge::PoolAllocator::chosen() = chosen;
}

#if GPUCV_OPENCV_SINCE(4, 11, 0)
inline GpuMat::Allocator* GpuMat::getStdAllocator() { return gpucv::bridge::PoolAllocator::get(); }
#endif

inline GpuMat::GpuMat(int height, int width, int pixelType, void* pixels, size_t pitch) : GpuMat() {
    flags = CV_MAT_TYPE(pixelType);
    const size_t rowBytes = static_cast<size_t>(width) * elemSize();
    CV_Assert(height >= 0 && width >= 0 && (pitch == Mat::AUTO_STEP || height == 1 || pitch >= rowBytes));
    if (height == 0 || width == 0) return;
    rows = height;
    cols = width;
    step = pitch == Mat::AUTO_STEP || height == 1 ? rowBytes : pitch;
    data = static_cast<uchar*>(pixels);
    gpucv::bridge::markAsWhole(*this);
    // A handle that outlives each call spares the call a wait. Memory that is not yet usable is refused by the call.
    const gpucv::bridge::Shape shape = gpucv::bridge::shapeOf(*this);
    gpucv::bridge::OwnedArray array = gpucv::bridge::Registry::get().view(data, shape, false);
    if (!array && data && getCudaEnabledDeviceCount() > 0 && gpucv::bridge::isOnCuda()) {
        GpucvArray* wrapped = nullptr;
        gpucv_gpu_mat_wrap(shape.rows, shape.cols, shape.depth, shape.channels, data, shape.step, 0, &wrapped);
        array.reset(wrapped);
    }
    if (!array) return;
    auto* block = new gpucv::bridge::Block(std::move(array));
    block->start = data;
    refcount = &block->count;
    allocator = gpucv::bridge::PoolAllocator::get();
}

inline GpuMat::GpuMat(Size sides, int pixelType, void* pixels, size_t pitch)
    : GpuMat(sides.height, sides.width, pixelType, pixels, pitch) {}

inline GpuMat::GpuMat(const GpuMat& whole, Range ys, Range xs) : GpuMat(whole) {
    ys = gpucv::bridge::inside("rows", ys, rows);
    xs = gpucv::bridge::inside("columns", xs, cols);
    if (ys.empty() || xs.empty()) {
        release();
        return;
    }
    data += static_cast<size_t>(ys.start) * step + static_cast<size_t>(xs.start) * elemSize();
    rows = ys.size();
    cols = xs.size();
    updateContinuityFlag();
}

inline GpuMat::GpuMat(const GpuMat& whole, Rect roi)
    : GpuMat(whole, gpucv::bridge::spanOf(roi.y, roi.height), gpucv::bridge::spanOf(roi.x, roi.width)) {}

inline void GpuMat::updateContinuityFlag() {
    const bool hasNoGaps = rows <= 1 || step == static_cast<size_t>(cols) * elemSize();
    flags = (flags & ~Mat::CONTINUOUS_FLAG) | (hasNoGaps ? Mat::CONTINUOUS_FLAG : 0);
}

inline void GpuMat::create(int height, int width, int pixelType) {
    CV_Assert(height >= 0 && width >= 0);
    if (data && rows == height && cols == width && type() == CV_MAT_TYPE(pixelType)) return;
    release();
    flags = Mat::MAGIC_VAL | CV_MAT_TYPE(pixelType);
    if (height == 0 || width == 0) return;
    if (!allocator || !allocator->allocate(this, height, width, elemSize())) {
        allocator = gpucv::bridge::PoolAllocator::get();
        allocator->allocate(this, height, width, elemSize());
    }
    rows = height;
    cols = width;
    if (refcount) *refcount = 1;
    gpucv::bridge::markAsWhole(*this);
}

inline void GpuMat::release() {
    if (refcount && CV_XADD(refcount, -1) == 1) allocator->free(this);
    dataend = data = datastart = nullptr;
    refcount = nullptr;
    rows = cols = 0;
    step = 0;
}

#if GPUCV_OPENCV_SINCE(5, 0, 0)
inline void GpuMat::fit(int height, int width, int pixelType) { ensureSizeIsEnough(height, width, pixelType, *this); }
inline void GpuMat::fit(Size sides, int pixelType) { fit(sides.height, sides.width, pixelType); }
#endif

inline void GpuMat::upload(InputArray arr) { upload(arr, Stream::Null()); }
inline void GpuMat::upload(InputArray arr, Stream& stream) { gpucv::bridge::copy(arr, *this, stream); }
inline void GpuMat::download(OutputArray dst) const { download(dst, Stream::Null()); }
inline void GpuMat::download(OutputArray dst, Stream& stream) const { gpucv::bridge::copy(*this, dst, stream); }
inline void GpuMat::copyTo(OutputArray dst) const { download(dst); }
inline void GpuMat::copyTo(OutputArray dst, Stream& stream) const { download(dst, stream); }

inline void GpuMat::copyTo(OutputArray dst, InputArray mask, Stream& stream) const {
    gpucv::bridge::Output to(dst);
    gpucv::bridge::check(gpucv_array_copy_to(gpucv::bridge::Input(*this).handle(), to.handle(),
                                             gpucv::bridge::Input(mask).handle(), gpucv::bridge::handleOf(stream)));
    to.deliver();
}

inline GpuMat& GpuMat::setTo(Scalar value, Stream& stream) { return setTo(value, noArray(), stream); }

inline GpuMat& GpuMat::setTo(Scalar value, InputArray mask, Stream& stream) {
    if (empty()) return *this;
    // Zero is the same bytes in every type.
    if (value != Scalar() || !mask.empty()) gpucv::bridge::requireKnownType(type());
    const GpucvScalar scalar = gpucv::bridge::toC(value);
    gpucv::bridge::Output self(*this, gpucv::bridge::AnyType());
    gpucv::bridge::check(
        gpucv_array_set_to(self.handle(), &scalar, gpucv::bridge::Input(mask).handle(), gpucv::bridge::handleOf(stream)));
    self.deliver();
    return *this;
}

inline void GpuMat::convertTo(OutputArray dst, int rtype, Stream& stream) const { convertTo(dst, rtype, 1, 0, stream); }

inline void GpuMat::convertTo(OutputArray dst, int rtype, double alpha, double beta, Stream& stream) const {
    gpucv::bridge::Output to(dst);
    gpucv::bridge::check(gpucv_array_convert_to(gpucv::bridge::Input(*this).handle(), to.handle(),
                                                gpucv::bridge::depthOf(rtype < 0 ? type() : rtype), alpha, beta,
                                                gpucv::bridge::handleOf(stream)));
    to.deliver();
}

inline GpuMat GpuMat::reshape(int cn, int height) const { return gpucv::bridge::reshaped(*this, cn, height); }

inline void GpuMat::locateROI(Size& wholeSize, Point& ofs) const {
    wholeSize = Size();
    ofs = Point();
    if (empty()) return;
    const size_t before = static_cast<size_t>(data - datastart), last = static_cast<size_t>(dataend - datastart) - 1;
    ofs = Point(static_cast<int>(before % step / elemSize()), static_cast<int>(before / step));
    wholeSize = Size(std::max(static_cast<int>(last % step / elemSize()) + 1, ofs.x + cols),
                     std::max(static_cast<int>(last / step) + 1, ofs.y + rows));
}

inline GpuMat& GpuMat::adjustROI(int dtop, int dbottom, int dleft, int dright) {
    Size whole;
    Point at;
    locateROI(whole, at);
    const auto within = [](int64 place, int side) { return static_cast<int>(std::min<int64>(std::max<int64>(place, 0), side)); };
    const int top = within(int64{at.y} - dtop, whole.height), bottom = within(int64{at.y} + rows + dbottom, whole.height);
    const int left = within(int64{at.x} - dleft, whole.width), right = within(int64{at.x} + cols + dright, whole.width);
    data = datastart + static_cast<size_t>(top) * step + static_cast<size_t>(left) * elemSize();
    rows = std::max(bottom - top, 0);
    cols = std::max(right - left, 0);
    updateContinuityFlag();
    return *this;
}

inline void createContinuous(int rows, int cols, int type, OutputArray arr) {
    CV_Assert(rows >= 0 && cols >= 0);
    if (!arr.isGpuMat()) {
        if (arr.isMat() && !arr.isContinuous()) arr.release();
        return arr.create(rows, cols, type);
    }
    GpuMat& mat = arr.getGpuMatRef();
    const int64 area = int64{rows} * cols;
    CV_Assert(area <= INT_MAX);
    if (mat.type() != CV_MAT_TYPE(type) || !mat.isContinuous() || int64{mat.rows} * mat.cols != area) {
        mat.create(1, static_cast<int>(area), type);
    }
    if (area > 0) mat = mat.reshape(0, rows);
}

inline void ensureSizeIsEnough(int rows, int cols, int type, OutputArray arr) {
    if (arr.isGpuMat()) return gpucv::bridge::keepIfEnough(arr.getGpuMatRef(), rows, cols, type);
    if (arr.isMat() && arr.dims() == 2) return gpucv::bridge::keepIfEnough(arr.getMatRef(), rows, cols, type);
    arr.create(rows, cols, type);
}

// The library pools all memory, so there is nothing to set up.

inline BufferPool::BufferPool(Stream&) : allocator_(gpucv::bridge::PoolAllocator::get(), [](GpuMat::Allocator*) {}) {}
inline GpuMat BufferPool::getBuffer(int rows, int cols, int type) { return GpuMat(rows, cols, type, allocator_.get()); }
inline void setBufferPoolUsage(bool) {}
inline void setBufferPoolConfig(int, size_t, int) {}

}  // namespace cuda
}  // namespace cv
