// ocl::Context, Queue, ProgramSource and Program.
#pragma once

#include <chrono>
#include <cstdint>

#include "ocl_device.hpp"
#include "stream.hpp"

namespace gpucv::ocl {
inline namespace v4 {

/// OpenCL C, or a driver's binary. It keeps a copy, and tells sources apart by their content alone.
class ProgramSource : public detail::Optional<GpucvOclProgramSource, cv_ocl_program_source_release> {
public:
    using Optional::Optional;
    ProgramSource() = default;
    explicit ProgramSource(const String& code)
        : ProgramSource(Adopt(), detail::resultOf<GpucvOclProgramSource*>(cv_ocl_program_source_new, code.c_str())) {}
    ProgramSource(const String& /* module */, const String& /* name */, const String& code, const String& /* hash */)
        : ProgramSource(code) {}

    static ProgramSource fromBinary(const String& /* module */, const String& /* name */, const unsigned char* binary,
                                    size_t size, const String& options = "") {
        const auto make = cv_ocl_program_source_from_binary;
        return {Adopt(), detail::resultOf<GpucvOclProgramSource*>(make, binary, size, options.c_str())};
    }
    static ProgramSource fromSPIR(const String& module, const String& name, const unsigned char* binary, size_t size,
                                  const String& options = "") {
        return fromBinary(module, name, binary, size, options);
    }

    bool empty() const { return !handle(); }
    String source() const { return text(cv_ocl_program_source_source); }
};

/// A program built for one device. One that could not be built is empty, and `errmsg` then says why.
class Program : public detail::Optional<GpucvOclProgram, cv_ocl_program_release> {
public:
    using Optional::Optional;
    Program() = default;
    Program(const ProgramSource& source, const String& options, String& errmsg) { create(source, options, errmsg); }

    bool create(const ProgramSource& source, const String& options, String& errmsg) {
        return attempt(&errmsg, cv_ocl_program_new, source.handle(), options.c_str());
    }

    bool empty() const { return !handle(); }
    void* ptr() const { return ask(cv_ocl_program_ptr); }

    void getBinary(std::vector<char>& binary) const {
        binary.resize(detail::resultOf<size_t>(cv_ocl_program_get_binary, handle(), nullptr, size_t{0}));
        auto* bytes = reinterpret_cast<uint8_t*>(binary.data());
        detail::resultOf<size_t>(cv_ocl_program_get_binary, handle(), bytes, binary.size());
    }

private:
    friend class Context;
};

/// The one context of a device. One that could not be made is empty.
class Context : public detail::Optional<GpucvOclContext, cv_ocl_context_release> {
public:
    using Optional::Optional;
    Context() = default;
    explicit Context(int64_t deviceType) { create(deviceType); }

    bool create(int64_t deviceType = Device::TYPE_DEFAULT) {
        return attempt(nullptr, cv_ocl_context_create_of_type, static_cast<int32_t>(deviceType));
    }

    /// The context of the device that `selector` names, in the form of OPENCV_OPENCL_DEVICE.
    static Context create(const String& selector) { return from(cv_ocl_context_create, selector.c_str()); }
    static Context fromDevice(const Device& device) {
        return device.empty() ? Context() : from(cv_ocl_context_from_device, device.handle());
    }
    /// It throws for a `cl_context` that gpucv did not make.
    static Context fromHandle(void* context) {
        return {Adopt(), detail::resultOf<GpucvOclContext*>(cv_ocl_context_from_handle, context)};
    }
    static Context& getDefault(bool /* initialize */ = true) {
        thread_local Context context;
        return context = from(cv_ocl_context_get_default);
    }

    void release() { *this = Context(); }
    void* ptr() const { return ask(cv_ocl_context_ptr); }
    bool empty() const { return !ptr(); }
    size_t ndevices() const { return ask(cv_ocl_context_ndevices); }
    Device device(size_t index) const {
        if (!handle()) return {};
        return {Adopt(), detail::resultOf<GpucvOclDevice*>(cv_ocl_context_device, handle(), index)};
    }

    /// A program that is built only the first time.
    Program getProg(const ProgramSource& source, const String& options, String& errmsg) const {
        Program program;
        const GpucvOclContext* context = (handle() ? *this : getDefault()).handle();
        program.attempt(&errmsg, cv_ocl_context_get_prog, context, source.handle(), options.c_str());
        return program;
    }
    void unloadProg(Program& program) const {
        if (program.handle()) detail::check(cv_ocl_program_unload(program.handle()));
    }

private:
    template <class Export, class... Arguments>
    static Context from(Export function, Arguments... arguments) {
        Context context;
        context.attempt(nullptr, function, arguments...);
        return context;
    }
};

/// An in-order queue. It is a Stream too, so the built-in operations run on it.
class Queue : public cuda::Stream {
public:
    Queue() : Stream(nullptr) {}
    explicit Queue(const Context& context, const Device& device = Device()) : Queue() { create(context, device); }

    /// A new queue of the device if one is given, else of the context, else of the default one.
    bool create(const Context& context = Context(), const Device& device = Device()) {
        *this = Queue(!device.empty() ? Context::fromDevice(device) : context.empty() ? Context::getDefault() : context,
                      false);
        return !empty();
    }

    /// The queue that kernels run on when they are given none; an empty one if there is no device.
    static Queue& getDefault() {
        thread_local Queue queue;
        queue.context_ = Context::getDefault();
        auto* shared = queue.context_.empty() ? nullptr : detail::resultOf<GpucvStream*>(cv_ocl_queue_get_default);
        queue.Stream::operator=(Stream(shared));
        return queue;
    }

    /// A new queue of the same device, whose events have times.
    Queue getProfilingQueue() const { return {context_, true}; }

    void finish() const { waitForCompletion(); }
    void* ptr() const { return cudaPtr(); }
    bool empty() const { return !handle(); }

private:
    Queue(const Context& context, bool times)
        : Stream(context.empty() ? nullptr : detail::resultOf<GpucvStream*>(cv_ocl_queue_new, context.handle(), times)),
          context_(context) {}

    Context context_;
};

/// Measures the work on a queue by the host's clock. `start` and `stop` wait for the queue.
class Timer {
public:
    explicit Timer(const Queue& queue) : queue_(queue) {}

    void start() { started_ = settled(); }
    void stop() { total_ += settled() - started_; }
    uint64_t durationNS() const { return static_cast<uint64_t>(total_.count()); }

private:
    std::chrono::steady_clock::time_point settled() const {
        (queue_.empty() ? Queue::getDefault() : queue_).finish();
        return std::chrono::steady_clock::now();
    }

    Queue queue_;
    std::chrono::steady_clock::time_point started_;
    std::chrono::nanoseconds total_{0};
};

/// A context that can be made the calling thread's default.
class OpenCLExecutionContext {
public:
    static OpenCLExecutionContext create(const Context& context, const Device& device) {
        OpenCLExecutionContext made;
        made.context_ = device.empty() ? context : Context::fromDevice(device);
        return made;
    }
    static OpenCLExecutionContext getCurrent() { return create(Context::getDefault(), Device()); }

    void bind() const { detail::check(cv_ocl_context_bind(context_.handle())); }
    bool empty() const { return context_.empty(); }
    const Context& getContext() const { return context_; }
    Device getDevice() const { return context_.device(0); }

private:
    Context context_;
};

}  // namespace v4
}  // namespace gpucv::ocl
