// What the C++ tests add to the C tests' checks.
#pragma once

#include <gpucv.hpp>

#include "../c/check.h"

template <class Call>
bool throws(Call call, int code, const char* words) {
    try {
        call();
    } catch (const gpucv::Exception& exception) {
        return exception.code == code && strstr(exception.what(), words);
    }
    return false;
}

// The call throws with this code, and a message that holds `words`.
#define CHECK_THROWS(call, code, words) CHECK(throws([&] { call; }, code, words))

using Bytes = std::vector<gpucv::uchar>;

inline gpucv::cuda::GpuMat imageOf(int rows, int cols, int type, const Bytes& bytes) {
    gpucv::cuda::GpuMat image(rows, cols, type);
    image.setBytes(bytes);
    return image;
}
