// OpenCV's InputArray and OutputArray as handles, for the length of one call.
#pragma once

#include <vector>

#include "storage.hpp"

namespace gpucv {
namespace bridge {

/// Marks the arguments of a plain copy, which may have any type.
struct AnyType {};

inline void requireKnownType(int type) {
    if (isKnownType(type)) return;
    fail(cv::Error::StsUnsupportedFormat,
         "expected an image of 8U to 16F with 1 to 4 channels, got " + cv::typeToString(type));
}

inline std::string describe(cv::Size size, int type) {
    return std::to_string(size.width) + "x" + std::to_string(size.height) + " " + cv::typeToString(type);
}

/// Fails if an output is a temporary or const view, or a Matx, and has another size or type than its result.
inline void requireRoom(cv::OutputArray dst, cv::Size size, int type) {
    if ((!dst.fixedSize() || dst.size() == size) && (!dst.fixedType() || dst.type() == type)) return;
    fail(cv::Error::StsUnmatchedSizes, "dst: it cannot be reallocated, so expected " + describe(size, type) + ", got " +
                                           describe(dst.size(), dst.type()));
}

/// An image that is read. `noArray()` is the null handle.
class Input {
public:
    explicit Input(cv::InputArray array) { take(array, false); }
    Input(cv::InputArray array, AnyType) { take(array, true); }

    const GpucvArray* handle() const { return handle_; }

protected:
    Input() = default;

    void own(OwnedArray array) {
        owned_ = std::move(array);
        handle_ = owned_.get();
    }

    void take(cv::InputArray array, bool isAnyType) {
        const auto kind = array.kind();
        if (kind == cv::_InputArray::CUDA_GPU_MAT) {
            const auto& mat = *static_cast<const cv::cuda::GpuMat*>(array.getObj());
            if (!isAnyType && !mat.empty()) requireKnownType(mat.type());
            const Block* block = blockOf(mat);
            if (isWhole(block, mat)) handle_ = block->array;
            else own(viewOf(mat));
        } else if (kind != cv::_InputArray::NONE) {
            host_.reset(new cv::Mat(array.getMat()));
            if (!isAnyType && !host_->empty()) requireKnownType(host_->type());
            own(viewOf(*host_));
        }
    }

private:
    std::unique_ptr<cv::Mat> host_;
    OwnedArray owned_;
    const GpucvArray* handle_ = nullptr;
};

/// An operand of arithmetic: an image, a Scalar or a Vec with a value for each channel, or a number for all channels.
class Operand : public Input {
public:
    explicit Operand(cv::InputArray array) {
        const size_t count = array.isMatx() ? array.total() * static_cast<size_t>(array.channels()) : 0;
        if (count == 0 || count > 4) {
            take(array, false);
            return;
        }
        GpucvScalar scalar{};
        cv::Mat values(1, static_cast<int>(count), CV_64F, scalar.values);
        cv::Mat(1, values.cols, array.depth(), array.getObj()).convertTo(values, CV_64F);
        own(count == 1 ? arrayOf(gpucv_number_array_new, scalar.values[0]) : arrayOf(gpucv_scalar_array_new, &scalar));
    }
};

/// An image that is written. The call writes through the handle if the image fits, and else gives the handle new
/// pixels, which `deliver` passes on. So a call that fails leaves the image as it was.
class Output {
public:
    explicit Output(cv::OutputArray array) : array_(array) { take(false); }
    Output(cv::OutputArray array, AnyType) : array_(array) { take(true); }

    GpucvArray* handle() const { return handle_.get(); }

    void deliver() {
        if (!handle_) return;
        const bool isInPlace = address_ && resultOf<void*>(gpucv_array_address, handle()) == address_;
        if (!array_.isGpuMat()) {
            if (!isInPlace || array_.isUMat()) deliverToHost();
        } else if (!isInPlace) {
            deliverToDevice();
        } else if (whole_ && whole_ == blockOf(gpuMat())) {
            handle_.reset(whole_->spare.exchange(handle_.release()));
        }
    }

private:
    cv::cuda::GpuMat& gpuMat() const { return *static_cast<cv::cuda::GpuMat*>(array_.getObj()); }

    void take(bool isAnyType) {
        const auto kind = array_.kind();
        if (kind == cv::_InputArray::NONE) return;
        if (kind == cv::_InputArray::CUDA_GPU_MAT) {
            const cv::cuda::GpuMat& mat = gpuMat();
            const bool mayFit = isAnyType || isKnownType(mat.type());
            Block* block = blockOf(mat);
            if (mayFit && isWhole(block, mat)) {
                whole_ = block;
                address_ = block->address;
                handle_.reset(block->spare.exchange(nullptr));
                if (!handle_) handle_ = viewOf(mat);
                return;
            }
            handle_ = mayFit ? viewOf(mat) : viewOf(cv::cuda::GpuMat());
        } else {
            // A UMat cannot be reallocated while a Mat shows its pixels.
            host_.reset(new cv::Mat);
            if (array_.isUMat()) array_.getUMatRef().copyTo(*host_);
            else *host_ = array_.getMat();
            if (host_->dims > 2 || !(isAnyType || isKnownType(host_->type()))) host_->release();
            handle_ = viewOf(*host_);
        }
        address_ = resultOf<void*>(gpucv_array_address, handle());
    }

    void deliverToDevice() {
        cv::cuda::GpuMat result = adopt(handle_.release());
        if (result.empty() && gpuMat().empty()) return;
        requireRoom(array_, result.size(), result.type());
        // A list always gets new memory.
        if (array_.fixedSize()) result.copyTo(gpuMat());
        else gpuMat().swap(result);
    }

    void deliverToHost() {
        const auto info = resultOf<GpucvArrayInfo>(gpucv_array_info, handle());
        void* const data = resultOf<void*>(gpucv_array_data, handle());
        const cv::Mat result = data ? cv::Mat(info.rows, info.cols, shapeOf(info).type(), data, info.step) : cv::Mat();
        if (!data && array_.empty()) return;
        if (array_.isMat() && array_.fixedSize()) requireRoom(array_, result.size(), result.type());
        result.copyTo(array_);
    }

    const cv::_OutputArray array_;
    std::unique_ptr<cv::Mat> host_;
    OwnedArray handle_;
    /// The handle's address before the call.
    void* address_ = nullptr;
    /// The block, if the image is all of it.
    Block* whole_ = nullptr;
};

/// A list of images that are read.
class Inputs {
public:
    explicit Inputs(const std::vector<cv::cuda::GpuMat>& images) {
        inputs_.reserve(images.size());
        handles_.reserve(images.size());
        for (const cv::cuda::GpuMat& image : images) {
            inputs_.emplace_back(image);
            handles_.push_back(inputs_.back().handle());
        }
    }

    const GpucvArray* const* data() const { return handles_.data(); }

private:
    std::vector<Input> inputs_;
    std::vector<const GpucvArray*> handles_;
};

/// A list of images that are written.
class Outputs {
public:
    explicit Outputs(std::vector<cv::cuda::GpuMat>& images) : Outputs(images.data(), images.size()) {}
    Outputs(cv::cuda::GpuMat* images, size_t count) {
        outputs_.reserve(count);
        handles_.reserve(count);
        for (size_t at = 0; at < count; at++) {
            outputs_.emplace_back(images[at]);
            handles_.push_back(outputs_.back().handle());
        }
    }

    GpucvArray* const* data() const { return handles_.data(); }
    size_t size() const { return handles_.size(); }
    void deliver() {
        for (Output& output : outputs_) output.deliver();
    }

private:
    std::vector<Output> outputs_;
    std::vector<GpucvArray*> handles_;
};

/// A type code's depth, or the default depth for a negative one. OpenCV 4 and 5 pack the codes differently.
inline int depthOf(int type) { return type < 0 ? static_cast<int>(GPUCV_DEPTH_DEFAULT) : CV_MAT_DEPTH(type); }
inline int channelsOf(int type) { return type < 0 ? 0 : CV_MAT_CN(type); }

}  // namespace bridge
}  // namespace gpucv
