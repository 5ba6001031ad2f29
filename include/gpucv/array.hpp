// What all images have in common, and the types through which functions take them.
#pragma once

#include <exception>
#include <initializer_list>
#include <utility>
#include <vector>

#include "vectors.hpp"

namespace gpucv {

/// An image, wherever its pixels are. A copy has its own size and type, and shares the pixels.
class Array {
public:
    /// Takes over a handle of the C interface.
    Array(Adopt, GpucvArray* owned) : handle_(owned) { Array::refresh(); }
    Array(const Array& other) : Array(Adopt(), other.reshaped(0, 0)) {}
    Array& operator=(const Array& other) {
        handle_.reset(other.reshaped(0, 0));
        refresh();
        return *this;
    }
    virtual ~Array() = default;

    /// These three are for reading. Every call that changes the image updates them.
    int rows = 0, cols = 0;
    /// Bytes from one row to the next.
    size_t step = 0;

    Size size() const { return {cols, rows}; }
    int type() const { return type_; }
    int depth() const { return depthOf(type_); }
    int channels() const { return channelsOf(type_); }
    bool empty() const { return rows == 0; }
    size_t total() const { return static_cast<size_t>(rows) * static_cast<size_t>(cols); }
    /// Bytes in one channel of a pixel.
    size_t elemSize1() const { return depth() == DEPTH_16F ? 2 : size_t{1} << depth() / 2; }
    /// Bytes in a pixel.
    size_t elemSize() const { return elemSize1() * static_cast<size_t>(channels()); }
    /// The bytes that its rows span, with their padding.
    size_t extent() const { return detail::resultOf<size_t>(gpucv_array_extent, handle()); }
    bool isContinuous() const { return rows <= 1 || step == elemSize() * static_cast<size_t>(cols); }

    /// Gives it this size and type, with new pixels unless it has them already.
    void create(int newRows, int newCols, int newType, bool continuous = false) {
        detail::check(
            gpucv_array_create(handle(), newRows, newCols, depthOf(newType), channelsOf(newType), continuous));
        refresh();
    }
    void create(Size newSize, int newType) { create(newSize.height, newSize.width, newType); }
    /// Makes it empty. The pixels live on for its copies, its views and pending work.
    void release() { create(0, 0, type_); }

    /// The handle, for calls to the C interface. It stays this object's.
    GpucvArray* handle() const { return handle_.get(); }

    /// Reads the size and type again, after a call to the C interface that may have changed them.
    virtual void refresh() {
        const auto info = detail::resultOf<GpucvArrayInfo>(gpucv_array_info, handle());
        rows = info.rows;
        cols = info.cols;
        step = info.step;
        type_ = makeType(info.depth, info.channels);
    }

protected:
    GpucvArray* reshaped(int newChannels, int newRows) const {
        return detail::resultOf<GpucvArray*>(gpucv_array_reshape, handle(), newChannels, newRows);
    }

private:
    struct Release {
        void operator()(GpucvArray* array) const { gpucv_array_release(array); }
    };

    std::unique_ptr<GpucvArray, Release> handle_;
    int type_ = 0;
};

/// What `noArray()` gives.
struct NoArray {};

/// Stands for a mask, or another array, that is left out.
constexpr NoArray noArray() { return {}; }

class Output;

/// An argument that is read: any image, or a Scalar or a number where the operation takes one.
class Input {
public:
    Input(NoArray) {}
    Input(const Array& image) : image_(&image) {}
    /// A bare number applies to every channel.
    Input(double value) : owned_(detail::resultOf<GpucvArray*>(gpucv_number_array_new, value), gpucv_array_release) {}
    /// A Scalar has one value for each channel.
    Input(const Scalar& value)
        : owned_(detail::resultOf<GpucvArray*>(gpucv_scalar_array_new, detail::address<GpucvScalar>(value)),
                 gpucv_array_release) {}
    /// A vector of numbers, points or Vecs is an image of one row.
    template <class T, class = detail::IfPixel<T>>
    Input(const std::vector<T>& items) : owned_(detail::rowOf(items)) {}
    /// A function may read the OutputArray that it was given.
    Input(const Output& output);

    const GpucvArray* handle() const { return image_ ? image_->handle() : owned_.get(); }

private:
    const Array* image_ = nullptr;
    std::shared_ptr<GpucvArray> owned_;
};

/// An argument that is written: any image, which is created or resized as needed.
class Output {
public:
    Output(NoArray) {}
    Output(Array& image) : image_(&image) {}
    Output(Array&& view) : image_(&view) {}
    /// A vector of numbers, points or Vecs gets the result's elements, row by row. The call then waits for them.
    template <class T, class = detail::IfPixel<T>>
    Output(std::vector<T>& items)
        : row_(detail::rowOf(items)),
          items_(&items),
          read_([](const GpucvArray* row, void* to) { detail::readItems(row, *static_cast<std::vector<T>*>(to)); }) {}

    /// The handle for one call to the C interface. At the end of that expression the image's fields are updated.
    class Loan {
    public:
        explicit Loan(const Output& output) : output_(output) {}
        Loan(const Loan&) = delete;
        ~Loan() noexcept(false) { output_.refresh(std::uncaught_exceptions() > exceptions_); }
        operator GpucvArray*() const { return output_.handle(); }

    private:
        const Output& output_;
        const int exceptions_ = std::uncaught_exceptions();
    };

    Loan lend() const { return Loan(*this); }

private:
    friend class Input;
    friend class Outputs;

    GpucvArray* handle() const { return image_ ? image_->handle() : row_.get(); }
    void refresh(bool hasFailed) const {
        // A call that fails leaves its outputs' shapes alone, and a second exception would end the program.
        if (hasFailed) return;
        if (image_) image_->refresh();
        if (items_) read_(row_.get(), items_);
    }

    Array* image_ = nullptr;
    /// The image that stands for a vector, that vector, and the function that fills it.
    std::shared_ptr<GpucvArray> row_;
    void* items_ = nullptr;
    void (*read_)(const GpucvArray*, void*) = nullptr;
};

inline Input::Input(const Output& output) : image_(output.image_), owned_(output.row_) {}

/// A list of images that are read: `{a, b}`, or a vector.
class Inputs {
public:
    Inputs(std::initializer_list<Input> images) : images_(images) {}
    template <class Image, class = std::enable_if_t<std::is_convertible_v<const Image&, Input>>>
    Inputs(const std::vector<Image>& images) : images_(images.begin(), images.end()) {}
    template <class Image>
    explicit Inputs(const Image* images, size_t count) : images_(images, images + count) {}

    size_t size() const { return images_.size(); }
    std::vector<const GpucvArray*> handles() const {
        std::vector<const GpucvArray*> list;
        for (const Input& image : images_) list.push_back(image.handle());
        return list;
    }

private:
    std::vector<Input> images_;
};

/// A list of images that are written: `{a, b}`, or a vector.
class Outputs {
public:
    Outputs(std::initializer_list<Output> images) : images_(images) {}
    template <class Image>
    Outputs(std::vector<Image>& images) : images_(images.begin(), images.end()) {}
    template <class Image>
    explicit Outputs(Image* images, size_t count) : images_(images, images + count) {}

    /// The handles for one call to the C interface, as `Output::Loan`.
    class Loan {
    public:
        explicit Loan(const Outputs& list) : list_(list) {
            for (const Output& output : list.images_) handles_.push_back(output.handle());
        }
        Loan(const Loan&) = delete;
        ~Loan() noexcept(false) {
            for (const Output& output : list_.images_) output.refresh(std::uncaught_exceptions() > exceptions_);
        }
        GpucvArray* const* data() const { return handles_.data(); }

    private:
        const Outputs& list_;
        std::vector<GpucvArray*> handles_;
        const int exceptions_ = std::uncaught_exceptions();
    };

    size_t size() const { return images_.size(); }
    Loan lend() const { return Loan(*this); }

private:
    std::vector<Output> images_;
};

using InputArray = const Input&;
using OutputArray = const Output&;
using InputOutputArray = const Output&;
using InputArrayOfArrays = const Inputs&;
using OutputArrayOfArrays = const Outputs&;

}  // namespace gpucv
