// OpenCV's declarations of GpuMat, Stream and the rest, and gpucv's definitions of them.
#pragma once
#pragma GCC system_header

#include <opencv2/core.hpp>

// This one cannot be tagged beforehand, since its parameter is an enum of the header.
#define deviceSupports deviceSupportsWithoutCuda
// OpenCV 5 does not have this one, so gpucv declares it for all versions.
#define convertFp16 convertFp16WithoutCuda
#include_next <opencv2/core/cuda.hpp>
#undef deviceSupports
#undef convertFp16

#include "../../../bridge/devices.hpp"
#include "../../../bridge/gpu_mat.hpp"
#include "../../../bridge/host_mem.hpp"
#include "../../../bridge/proxies.hpp"
