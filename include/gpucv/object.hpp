// Errors and ownership: what every class of the C++ layer stands on.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "../gpucv.h"

namespace gpucv {

/// A failed call. `what()` names the function, the argument, what was expected and what came.
class Exception : public std::runtime_error {
public:
    Exception(int status, const std::string& message) : std::runtime_error(message), code(status) {}

    /// One of the STATUS_ constants.
    int code;
};

template <class T>
using Ptr = std::shared_ptr<T>;

/// Marks the constructors that take over a handle of the C interface.
struct Adopt {};

namespace detail {

inline void check(GpucvStatus status) {
    if (status != GPUCV_STATUS_OK) throw Exception(status, gpucv_last_error());
}

/// Calls an export whose last parameter is its result, and returns that.
template <class Result, class Export, class... Arguments>
Result resultOf(Export function, Arguments... arguments) {
    Result result{};
    check(function(arguments..., &result));
    return result;
}

/// The address of a value, or of its conversion, which lives until the end of the calling expression.
template <class T>
const T* address(const T& value) {
    return &value;
}

/// Owns a handle. Copies share it, and the last one releases it.
template <class Handle, GpucvStatus (*release)(Handle*)>
class Object {
public:
    /// Takes over a handle of the C interface.
    explicit Object(Handle* owned) : handle_(owned, release) {}

    /// The handle, for calls to the C interface. It stays this object's.
    Handle* handle() const { return handle_.get(); }

private:
    std::shared_ptr<Handle> handle_;
};

}  // namespace detail
}  // namespace gpucv
