// The memory behind GpuMat and HostMem, and how it is found again from a pointer.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>

#include "handles.hpp"

namespace gpucv {
namespace bridge {

/// An image as the C interface describes it.
struct Shape {
    int rows, cols, depth, channels;
    size_t step;

    size_t rowBytes() const { return static_cast<size_t>(cols) * static_cast<size_t>(CV_ELEM_SIZE(type())); }
    /// From the first pixel to the end of the last.
    size_t bytes() const { return rows == 0 ? 0 : static_cast<size_t>(rows - 1) * step + rowBytes(); }
    int type() const { return CV_MAKETYPE(depth, channels); }
    bool operator==(const Shape& other) const {
        return rows == other.rows && cols == other.cols && depth == other.depth && channels == other.channels &&
               step == other.step;
    }
};

inline Shape shapeOf(const GpucvArrayInfo& info) { return {info.rows, info.cols, info.depth, info.channels, info.step}; }

/// Whether the library has this pixel type. Images of the others can be made and copied, as bytes.
inline bool isKnownType(int type) { return CV_MAT_DEPTH(type) <= CV_16F && CV_MAT_CN(type) <= 4; }

inline Shape shapeOf(int rows, int cols, int type, size_t step) {
    if (isKnownType(type)) return {rows, cols, CV_MAT_DEPTH(type), CV_MAT_CN(type), step};
    const int64_t bytes = int64_t{cols} * CV_ELEM_SIZE(type);
    return {rows, bytes > INT_MAX ? -1 : static_cast<int>(bytes), CV_8U, 1, step};
}

/// What a GpuMat's or a HostMem's `refcount` points at. OpenCV's inline copies and views count themselves in it.
struct Block {
    int count = 1;
    GpucvArray* array = nullptr;
    /// The shape of `array`, the address that the program sees for its first pixel, and that pixel's offset.
    Shape shape{};
    uchar* start = nullptr;
    size_t offset = 0;
    /// What `gpucv_array_address` gives for `array`.
    void* address = nullptr;
    /// A second handle over the same image, which calls borrow for an output.
    std::atomic<GpucvArray*> spare{nullptr};
    /// The Mat whose pixels it pins, if it is on the host.
    cv::Mat* host = nullptr;
    bool isListed = false;

    explicit Block(OwnedArray owned);
    Block(const Block&) = delete;
    Block& operator=(const Block&) = delete;
    ~Block();

    static Block* of(int* refcount) { return reinterpret_cast<Block*>(refcount); }

    bool holds(const uchar* data, size_t bytes) const {
        const size_t distance = reinterpret_cast<uintptr_t>(data) - reinterpret_cast<uintptr_t>(start);
        return distance < shape.bytes() && bytes <= shape.bytes() - distance;
    }

    OwnedArray view(const uchar* data, const Shape& as) const {
        const size_t at = offset + static_cast<size_t>(data - start);
        return arrayOf(gpucv_array_view, array, as.rows, as.cols, as.depth, as.channels, as.step, at);
    }
};

static_assert(std::is_standard_layout<Block>::value, "a pointer to the count must be one to the block");

/// What does not change about a device.
struct Device {
    bool isCuda;
    std::string name;
};

/// The blocks by address, so that a header which a program makes over a pointer shares its block's order of work.
class Registry {
public:
    /// It is never destroyed, since static images may outlive it.
    GPUCV_SHARED static Registry& get() {
        static Registry* const registry = new Registry;
        return *registry;
    }

    /// Lists a block. One with no `start`, as on OpenCL, gets a range of addresses that no memory has.
    void add(Block& block) {
        const std::lock_guard<std::mutex> lock(mutex_);
        if (!block.start) block.start = reinterpret_cast<uchar*>(unusedRange(block.shape.bytes()));
        block.isListed = blocks_.emplace(reinterpret_cast<uintptr_t>(block.start), &block).second;
    }

    void remove(const Block& block) {
        const std::lock_guard<std::mutex> lock(mutex_);
        blocks_.erase(reinterpret_cast<uintptr_t>(block.start));
    }

    /// A view of the block that holds this image, or null.
    OwnedArray view(const uchar* data, const Shape& shape, bool onlyOnHost) {
        const std::lock_guard<std::mutex> lock(mutex_);
        auto after = blocks_.upper_bound(reinterpret_cast<uintptr_t>(data));
        const Block* block = after == blocks_.begin() ? nullptr : (--after)->second;
        const bool fits = block && block->holds(data, shape.bytes()) && (block->host || !onlyOnHost);
        return fits ? block->view(data, shape) : nullptr;
    }

    const Device& device(int index) {
        const std::lock_guard<std::mutex> lock(mutex_);
        if (!devices_.count(index)) {
            const bool isCuda = resultOf<GpucvDeviceProperties>(gpucv_device_properties, index).is_cuda != 0;
            devices_[index] = {isCuda, resultOf<const char*>(gpucv_device_name, index)};
        }
        return devices_[index];
    }

private:
    /// With bit 55 set, an address faults on x86-64 and on ARM64, as a CUDA pointer does on the host.
    uintptr_t unusedRange(size_t bytes) {
        const uintptr_t first = uintptr_t{1} << 55, alignment = 512;
        const auto past = [=](uintptr_t start, size_t length) { return (start + length) / alignment * alignment + alignment; };
        for (;;) {
            if (next_ < first || past(next_, bytes) >= 2 * first) next_ = first;
            const uintptr_t start = next_;
            next_ = past(start, bytes);
            const auto taken = blocks_.lower_bound(start);
            if (taken == blocks_.end() || taken->first >= next_) return start;
            next_ = past(taken->first, taken->second->shape.bytes());
        }
    }

    std::mutex mutex_;
    std::map<uintptr_t, Block*> blocks_;
    std::map<int, Device> devices_;
    uintptr_t next_ = 0;
};

inline Block::Block(OwnedArray owned) {
    const auto info = resultOf<GpucvArrayInfo>(gpucv_array_info, owned.get());
    address = resultOf<void*>(gpucv_array_address, owned.get());
    shape = shapeOf(info);
    offset = info.offset;
    if (info.device < 0 || Registry::get().device(info.device).isCuda) start = static_cast<uchar*>(address);
    array = owned.release();
}

inline Block::~Block() {
    if (isListed) Registry::get().remove(*this);
    gpucv_array_release(spare.load());
    // This waits for the transfers that use `host`.
    gpucv_array_release(array);
    delete host;
}

inline bool isOnCuda() { return Registry::get().device(resultOf<int>(cudainvoke_get_device)).isCuda; }

/// A listed block over an array that has pixels.
inline Block* listed(OwnedArray array) {
    std::unique_ptr<Block> block(new Block(std::move(array)));
    Registry::get().add(*block);
    return block.release();
}

/// A listed block that keeps a Mat's pixels alive and page-locked. `shape` lies over them from `data` on.
inline Block* pinned(const cv::Mat& owner, uchar* data, const Shape& shape) {
    std::unique_ptr<Block> block(
        new Block(arrayOf(gpucv_mat_wrap_pinned, shape.rows, shape.cols, shape.depth, shape.channels, data, shape.step)));
    block->host = new cv::Mat(owner);
    Registry::get().add(*block);
    return block.release();
}

}  // namespace bridge
}  // namespace gpucv
