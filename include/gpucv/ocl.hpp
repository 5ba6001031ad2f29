// OpenCV 4's cv::ocl, under the name gpucv::ocl. docs/opencl.md is its manual.
#pragma once

#include <cstdio>
#include <mutex>
#include <set>

#include "../gpucv.hpp"
#include "ocl_kernel.hpp"

namespace gpucv {
namespace detail {

/// One of a few names, kept for the life of the process as OpenCV's are.
template <class Export, class... Arguments>
const char* lastingText(Export function, Arguments... arguments) {
    static auto& kept = *new std::set<String>;
    static std::mutex keeping;
    const std::lock_guard<std::mutex> alone(keeping);
    return kept.insert(resultOf<const char*>(function, arguments...)).first->c_str();
}

inline int vectorWidth(const Inputs& matrices, bool mixedTypes) {
    std::vector<const GpucvArray*> given;
    for (const GpucvArray* matrix : matrices.handles()) {
        if (matrix) given.push_back(matrix);
    }
    return resultOf<int32_t>(cv_ocl_predict_optimal_vector_width, given.data(), given.size(), mixedTypes);
}

}  // namespace detail

namespace ocl {
inline namespace v4 {

inline bool haveOpenCL() { return detail::resultOf<GpucvBool>(cv_ocl_have_opencl); }
inline bool useOpenCL() { return detail::resultOf<GpucvBool>(cv_ocl_use_opencl); }
inline void setUseOpenCL(bool flag) { detail::check(cv_ocl_set_use_opencl(flag)); }
inline bool haveAmdBlas() { return detail::resultOf<GpucvBool>(cv_ocl_have_amd_blas); }
inline bool haveAmdFft() { return detail::resultOf<GpucvBool>(cv_ocl_have_amd_fft); }
inline bool haveSVM() { return detail::resultOf<GpucvBool>(cv_ocl_have_svm); }

/// Waits for the default queue.
inline void finish() { detail::check(cv_ocl_finish()); }

/// The platforms and their devices; or why there is none, and the cure.
inline String getPlatformsSummary() { return detail::resultOf<const char*>(cv_ocl_get_platforms_summary); }

inline const char* getOpenCLErrorString(int code) { return detail::lastingText(cv_ocl_get_opencl_error_string, code); }

inline const char* typeToStr(int type) {
    return detail::lastingText(cv_ocl_type_to_str, depthOf(type), channelsOf(type));
}
inline const char* memopTypeToStr(int type) {
    return detail::lastingText(cv_ocl_memop_type_to_str, depthOf(type), channelsOf(type));
}
inline const char* vecopTypeToStr(int type) {
    return detail::lastingText(cv_ocl_vecop_type_to_str, depthOf(type), channelsOf(type));
}

/// The function that converts a pixel to another depth. The name is written to `buffer` too, unless it is `noconvert`.
inline const char* convertTypeStr(int sdepth, int ddepth, int channels, char* buffer, size_t size = 25) {
    const char* name = detail::lastingText(cv_ocl_convert_type_str, sdepth, ddepth, channels);
    if (sdepth != ddepth) std::snprintf(buffer, size, "%s", name);
    return name;
}

inline String kernelToStr(InputArray kernel, int ddepth = -1, const char* name = nullptr) {
    return detail::resultOf<const char*>(cv_ocl_kernel_to_str, kernel.handle(), depthOf(ddepth), name ? name : "COEFF");
}

inline void buildOptionsAddMatrixDescription(String& options, const String& name, InputArray matrix) {
    const auto add = cv_ocl_build_options_add_matrix_description;
    options = detail::resultOf<const char*>(add, options.c_str(), name.c_str(), matrix.handle());
}

template <class... Matrices>
int predictOptimalVectorWidth(const Matrices&... matrices) {
    return detail::vectorWidth({Input(matrices)...}, false);
}
/// The same, but the matrices may differ in type.
template <class... Matrices>
int predictOptimalVectorWidthMax(const Matrices&... matrices) {
    return detail::vectorWidth({Input(matrices)...}, true);
}

/// Makes `dst` a matrix over your own `cl_mem` of the default context, which it retains.
inline void convertFromBuffer(void* buffer, size_t step, int rows, int cols, int type, UMat& dst) {
    const auto wrap = cv_ocl_umat_from_buffer;
    dst = UMat(Adopt(), detail::resultOf<GpucvArray*>(wrap, buffer, step, rows, cols, depthOf(type), channelsOf(type)));
}

}  // namespace v4
}  // namespace ocl
}  // namespace gpucv
