// ocl::Kernel and what it takes: KernelArg and Image2D.
#pragma once

#include <type_traits>

#include "ocl_program.hpp"
#include "ocl_umat.hpp"

namespace gpucv::ocl {
inline namespace v4 {

/// One argument of a kernel, which sets one parameter or several. `m` and `obj` must live until it is set.
class KernelArg {
public:
    enum {
        LOCAL = CV_OCL_KERNEL_ARG_LOCAL,
        READ_ONLY = CV_OCL_KERNEL_ARG_READ_ONLY,
        WRITE_ONLY = CV_OCL_KERNEL_ARG_WRITE_ONLY,
        READ_WRITE = CV_OCL_KERNEL_ARG_READ_WRITE,
        CONSTANT = CV_OCL_KERNEL_ARG_CONSTANT,
        PTR_ONLY = CV_OCL_KERNEL_ARG_PTR_ONLY,
        NO_SIZE = CV_OCL_KERNEL_ARG_NO_SIZE,
    };

    int flags = 0;
    UMat* m = nullptr;
    const void* obj = nullptr;
    size_t sz = 0;
    int wscale = 1, iwscale = 1;

    KernelArg() = default;
    KernelArg(int kind, UMat* matrix, int times = 1, int over = 1, const void* value = nullptr, size_t bytes = 0)
        : flags(kind), m(matrix), obj(value), sz(bytes), wscale(times), iwscale(over) {
        detail::check(cv_ocl_kernel_arg_check(flags, m ? m->handle() : nullptr));
    }

    /// The buffer, step, offset, rows, and `cols * times / over`.
    static KernelArg ReadOnly(const UMat& matrix, int times = 1, int over = 1) {
        return of(READ_ONLY, matrix, times, over);
    }
    static KernelArg WriteOnly(const UMat& matrix, int times = 1, int over = 1) {
        return of(WRITE_ONLY, matrix, times, over);
    }
    static KernelArg ReadWrite(const UMat& matrix, int times = 1, int over = 1) {
        return of(READ_WRITE, matrix, times, over);
    }

    /// The buffer, step and offset.
    static KernelArg ReadOnlyNoSize(const UMat& matrix, int times = 1, int over = 1) {
        return of(READ_ONLY | NO_SIZE, matrix, times, over);
    }
    static KernelArg WriteOnlyNoSize(const UMat& matrix, int times = 1, int over = 1) {
        return of(WRITE_ONLY | NO_SIZE, matrix, times, over);
    }
    static KernelArg ReadWriteNoSize(const UMat& matrix, int times = 1, int over = 1) {
        return of(READ_WRITE | NO_SIZE, matrix, times, over);
    }

    /// The whole buffer alone: a view's offset is lost.
    static KernelArg PtrReadOnly(const UMat& matrix) { return of(PTR_ONLY | READ_ONLY, matrix, 1, 1); }
    static KernelArg PtrWriteOnly(const UMat& matrix) { return of(PTR_ONLY | WRITE_ONLY, matrix, 1, 1); }
    static KernelArg PtrReadWrite(const UMat& matrix) { return of(PTR_ONLY | READ_WRITE, matrix, 1, 1); }

    static KernelArg Local(size_t bytes) { return {LOCAL, nullptr, 1, 1, nullptr, bytes}; }

    /// Bytes that are passed by value. A `__constant` pointer takes PtrReadOnly instead.
    template <class T>
    static KernelArg Constant(const T* values, size_t bytes) {
        return {CONSTANT, nullptr, 1, 1, values, bytes};
    }
    static KernelArg Constant(const Mat& values) {
        if (!values.isContinuous()) {
            throw Exception(STATUS_BAD_ARGUMENT, "KernelArg::Constant: expected a continuous Mat, got padded rows");
        }
        return {CONSTANT, nullptr, 0, 0, values.data, values.total() * values.elemSize()};
    }

private:
    static KernelArg of(int kind, const UMat& matrix, int times, int over) {
        return {kind, const_cast<UMat*>(&matrix), times, over};
    }
};

/// What a kernel takes as an `image2d_t`: a copy of a matrix, or with `alias` its very pixels.
class Image2D : public detail::Optional<GpucvOclImage2D, cv_ocl_image2d_release> {
public:
    using Optional::Optional;
    Image2D() = default;
    explicit Image2D(const UMat& src, bool norm = false, bool alias = false)
        : Image2D(Adopt(), detail::resultOf<GpucvOclImage2D*>(cv_ocl_image2d_new, src.handle(), norm, alias)) {}

    static bool canCreateAlias(const UMat& src) {
        return detail::resultOf<GpucvBool>(cv_ocl_image2d_can_create_alias, src.handle());
    }
    static bool isFormatSupported(int depth, int channels, bool norm) {
        return detail::resultOf<GpucvBool>(cv_ocl_image2d_is_format_supported, depth, channels, norm);
    }

    void* ptr() const { return ask(cv_ocl_image2d_ptr); }
};

/// Your own kernel. One that could not be made is empty: `set` then gives -1 and `run` false. Other failures throw.
class Kernel : public detail::Optional<GpucvOclKernel, cv_ocl_kernel_release> {
public:
    using Optional::Optional;
    Kernel() = default;
    Kernel(const char* name, const Program& program) { create(name, program); }
    Kernel(const char* name, const ProgramSource& source, const String& options = "", String* errmsg = nullptr) {
        create(name, source, options, errmsg);
    }

    bool create(const char* name, const Program& program) {
        *this = Kernel();
        return !program.empty() && attempt(nullptr, cv_ocl_kernel_new, name, program.handle());
    }
    /// Where it fails, `errmsg` gets the reason, with the build log.
    bool create(const char* name, const ProgramSource& source, const String& options, String* errmsg = nullptr) {
        return attempt(errmsg, cv_ocl_kernel_from_source, name, source.handle(), options.c_str());
    }

    bool empty() const { return !handle(); }
    void* ptr() const { return ask(cv_ocl_kernel_ptr); }

    /// Each sets parameters from index `i` on, and gives the next index.
    int set(int i, const KernelArg& arg) {
        const GpucvArray* m = arg.m ? arg.m->handle() : nullptr;
        void* obj = const_cast<void*>(arg.obj);
        return give(cv_ocl_kernel_set_arg, i, arg.flags, m, arg.wscale, arg.iwscale, obj, arg.sz);
    }
    /// A null `value` reserves local memory.
    int set(int i, const void* value, size_t bytes) { return set(i, KernelArg::Constant(value, bytes)); }
    int set(int i, const Image2D& image) { return give(cv_ocl_kernel_set_image2d, i, image.handle()); }
    /// A matrix is the same as `KernelArg::ReadWrite` of it. Any other value is passed without conversion.
    template <class T>
    int set(int i, const T& value) {
        if constexpr (std::is_base_of_v<Array, T>) {
            return give(cv_ocl_kernel_set_umat, i, value.handle());
        } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, unsigned>) {
            return give(cv_ocl_kernel_set_int, i, static_cast<int32_t>(value));
        } else if constexpr (std::is_same_v<T, float>) {
            return give(cv_ocl_kernel_set_float, i, value);
        } else if constexpr (std::is_same_v<T, double>) {
            return give(cv_ocl_kernel_set_double, i, value);
        } else {
            static_assert(std::is_trivially_copyable_v<T>, "a kernel takes a value's own bytes");
            return set(i, &value, sizeof value);
        }
    }

    /// Sets all parameters, from the first to the last.
    template <class... Values>
    Kernel& args(const Values&... values) {
        int next = 0;
        ((next = set(next, values)), ...);
        if (handle()) detail::check(cv_ocl_kernel_end_args(handle(), next));
        return *this;
    }

    /// Launches it, with each global size rounded up. `local` may be null. With `sync` it waits for the whole queue.
    bool run(int dims, const size_t global[], const size_t local[], bool sync, const Queue& queue = Queue()) {
        return handle() && launch(cv_ocl_kernel_run, dims, global, local, sync, queue.handle());
    }
    /// The same without rounding. It throws if the kernel is empty.
    bool run_(int dims, const size_t global[], const size_t local[], bool sync, const Queue& queue = Queue()) {
        return launch(cv_ocl_kernel_run_exact, dims, global, local, sync, queue.handle());
    }
    bool runTask(bool sync, const Queue& queue = Queue()) {
        if (handle()) detail::check(cv_ocl_kernel_run_task(handle(), sync, queue.handle()));
        return !empty();
    }
    /// Runs it to its end without rounding, and gives the nanoseconds that it took.
    int64_t runProfiling(int dims, const size_t global[], const size_t local[], const Queue& queue = Queue()) {
        uint64_t nanoseconds = 0;
        launch(cv_ocl_kernel_run_profiling, dims, global, local, queue.handle(), &nanoseconds);
        return static_cast<int64_t>(nanoseconds);
    }

    size_t workGroupSize() const { return ask(cv_ocl_kernel_work_group_size); }
    size_t preferedWorkGroupSizeMultiple() const { return ask(cv_ocl_kernel_prefered_work_group_size_multiple); }
    size_t localMemSize() const { return ask(cv_ocl_kernel_local_mem_size); }
    /// Writes the three sizes that its source demands, or zeros.
    bool compileWorkGroupSize(size_t sizes[]) const {
        if (handle()) detail::check(cv_ocl_kernel_compile_work_group_size(handle(), sizes, 3));
        return !empty();
    }

private:
    template <class Export, class... Arguments>
    int give(Export function, Arguments... arguments) {
        return handle() ? detail::resultOf<int32_t>(function, handle(), arguments...) : -1;
    }

    template <class Export, class... Rest>
    bool launch(Export function, int dims, const size_t* global, const size_t* local, Rest... rest) {
        const size_t count = dims < 0 ? 0 : static_cast<size_t>(dims);
        detail::check(function(handle(), global, count, local, local ? count : 0, rest...));
        return true;
    }
};

}  // namespace v4
}  // namespace gpucv::ocl
