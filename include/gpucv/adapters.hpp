// The functions whose arguments have another form in OpenCV than in the C interface.
#pragma once

#include "operations.hpp"

namespace gpucv {

/// Encodes an image into `bytes`, in the format of an extension such as ".png". A failure throws.
inline bool imencode(
    const std::string& extension, InputArray image, std::vector<uchar>& bytes, const std::vector<int>& params = {}) {
    Mat row;
    detail::check(gpucv_imencode(extension.c_str(), image.handle(), params.data(), params.size(), Output(row).lend()));
    bytes = row.bytes();
    return true;
}

}  // namespace gpucv
