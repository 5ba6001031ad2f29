// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once

#include "mat.hpp"

namespace gpucv {

/// Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.
///
/// Only a Cross depends on `anchor`, in which -1 is the middle.
inline Mat getStructuringElement(int shape, Size ksize, Point anchor = Point(-1, -1)) {
    Mat element;
    detail::check(gpucv_get_structuring_element(shape, ksize, anchor, Output(element).lend()));
    return element;
}

/// Makes the 2x3 64F matrix that turns by `angle` degrees, counter-clockwise as displayed, and scales, about a
/// centre.
inline Mat getRotationMatrix2D(float centerX, float centerY, double angle, double scale) {
    Mat mapMatrix;
    detail::check(gpucv_get_rotation_matrix_2d(centerX, centerY, angle, scale, Output(mapMatrix).lend()));
    return mapMatrix;
}

/// Makes the 2x3 64F matrix that takes the three points `src` to `dest`. Each list holds x and y in turn.
///
/// Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
inline Mat getAffineTransform(const std::vector<float>& src, const std::vector<float>& dest) {
    Mat mapMatrix;
    detail::check(gpucv_get_affine_transform(
        src.data(), src.size(), dest.data(), dest.size(), Output(mapMatrix).lend()));
    return mapMatrix;
}

/// Makes the 3x3 64F matrix that takes the four points `src` to `dest`. Each list holds x and y in turn.
///
/// Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
inline Mat getPerspectiveTransform(const std::vector<float>& src, const std::vector<float>& dest) {
    Mat mapMatrix;
    detail::check(gpucv_get_perspective_transform(
        src.data(), src.size(), dest.data(), dest.size(), Output(mapMatrix).lend()));
    return mapMatrix;
}

/// The library's version, such as "1.2.3".
inline std::string version() {
    return gpucv_version();
}

/// What the library has done and holds, over all devices and threads.
inline GpucvStatistics statistics() {
    GpucvStatistics result{};
    detail::check(gpucv_statistics(&result));
    return result;
}

/// Gives the device memory that is kept for reuse back to the drivers.
inline void trimMemory() {
    detail::check(gpucv_trim_memory());
}

namespace cuda {

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
class CannyEdgeDetector : public detail::Object<GpucvCudaCannyEdgeDetector, gpucv_cuda_canny_edge_detector_release> {
public:
    using Object::Object;

    /// A ridge with a gradient above this is an edge if it is joined to one.
    double getLowThreshold() const {
        double result{};
        detail::check(gpucv_cuda_canny_edge_detector_get_low_threshold(handle(), &result));
        return result;
    }

    /// A ridge with a gradient above this is an edge if it is joined to one.
    void setLowThreshold(double lowThreshold) {
        detail::check(gpucv_cuda_canny_edge_detector_set_low_threshold(handle(), lowThreshold));
    }

    /// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    double getHighThreshold() const {
        double result{};
        detail::check(gpucv_cuda_canny_edge_detector_get_high_threshold(handle(), &result));
        return result;
    }

    /// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    void setHighThreshold(double highThreshold) {
        detail::check(gpucv_cuda_canny_edge_detector_set_high_threshold(handle(), highThreshold));
    }

    /// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    int getAppertureSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_canny_edge_detector_get_aperture_size(handle(), &result));
        return result;
    }

    /// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    void setAppertureSize(int apertureSize) {
        detail::check(gpucv_cuda_canny_edge_detector_set_aperture_size(handle(), apertureSize));
    }

    /// Whether a gradient's size is its length, and not |dx| + |dy|.
    bool getL2Gradient() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_canny_edge_detector_get_l2_gradient(handle(), &result));
        return result != 0;
    }

    /// Whether a gradient's size is its length, and not |dx| + |dy|.
    void setL2Gradient(bool l2Gradient) {
        detail::check(gpucv_cuda_canny_edge_detector_set_l2_gradient(handle(), l2Gradient));
    }

    /// Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
    ///
    /// Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device.
    void detect(InputArray src, OutputArray edges, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_canny_edge_detector_detect(handle(), src.handle(), edges.lend(), stream.handle()));
    }
};

/// Contrast-limited adaptive histogram equalization.
class CLAHE : public detail::Object<GpucvCudaClahe, gpucv_cuda_clahe_release> {
public:
    using Object::Object;

    /// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    double getClipLimit() const {
        double result{};
        detail::check(gpucv_cuda_clahe_get_clip_limit(handle(), &result));
        return result;
    }

    /// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    void setClipLimit(double clipLimit) {
        detail::check(gpucv_cuda_clahe_set_clip_limit(handle(), clipLimit));
    }

    /// The number of tiles across and down. Each side is 1 to 256.
    Size getTilesGridSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_clahe_get_tile_grid_size(handle(), &result));
        return result;
    }

    /// The number of tiles across and down. Each side is 1 to 256.
    void setTilesGridSize(Size tileGridSize) {
        detail::check(gpucv_cuda_clahe_set_tile_grid_size(handle(), tileGridSize));
    }

    /// Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
    ///
    /// Types: 8UC1 and 16UC1.
    void apply(InputArray source, OutputArray dst, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_clahe_apply(handle(), source.handle(), dst.lend(), stream.handle()));
    }
};

/// Scores a template at each place in an image.
class TemplateMatching : public detail::Object<GpucvCudaTemplateMatching, gpucv_cuda_template_matching_release> {
public:
    using Object::Object;

    /// The depth of the images and templates.
    int getDepthType() const {
        GpucvDepthType result{};
        detail::check(gpucv_cuda_template_matching_get_depth_type(handle(), &result));
        return result;
    }

    /// The depth of the images and templates.
    void setDepthType(int depthType) {
        detail::check(gpucv_cuda_template_matching_set_depth_type(handle(), depthOf(depthType)));
    }

    /// The number of channels of the images and templates. It is 1 to 4.
    int getChannels() const {
        int32_t result{};
        detail::check(gpucv_cuda_template_matching_get_channels(handle(), &result));
        return result;
    }

    /// The number of channels of the images and templates. It is 1 to 4.
    void setChannels(int channels) {
        detail::check(gpucv_cuda_template_matching_set_channels(handle(), channels));
    }

    /// How a template is scored.
    int getMethod() const {
        GpucvTemplateMatchingType result{};
        detail::check(gpucv_cuda_template_matching_get_method(handle(), &result));
        return result;
    }

    /// How a template is scored.
    void setMethod(int method) {
        detail::check(gpucv_cuda_template_matching_set_method(handle(), method));
    }

    /// It has no effect.
    Size getBlockSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_template_matching_get_block_size(handle(), &result));
        return result;
    }

    /// It has no effect.
    void setBlockSize(Size blockSize) {
        detail::check(gpucv_cuda_template_matching_set_block_size(handle(), blockSize));
    }

    /// Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.
    ///
    /// The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the time
    /// hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil is
    /// summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
    ///
    /// Unlike CPU OpenCV: A template larger than the image is an error.
    void match(InputArray image, InputArray templ, OutputArray result, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_template_matching_match(
            handle(), image.handle(), templ.handle(), result.lend(), stream.handle()));
    }
};

/// What each value of a byte becomes.
class LookUpTable : public detail::Object<GpucvCudaLookUpTable, gpucv_cuda_look_up_table_release> {
public:
    using Object::Object;

    /// Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
    ///
    /// Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
    void transform(InputArray image, OutputArray dst, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_look_up_table_transform(handle(), image.handle(), dst.lend(), stream.handle()));
    }
};

/// Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one.
class Filter : public detail::Object<GpucvCudaFilter, gpucv_cuda_filter_release> {
public:
    using Object::Object;

    /// Filters `image`, which must have the type that the filter was made for.
    ///
    /// In every filter, an anchor of -1 is the window's middle, a `dst_depth` of Default is the source's, and a column
    /// border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
    ///
    /// Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.
    ///
    /// Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in
    /// 64F where a depth is 32S or 64F, so a result may round the other way.
    void apply(InputArray image, OutputArray dst, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_filter_apply(handle(), image.handle(), dst.lend(), stream.handle()));
    }
};

/// An algorithm that finds the motion of every pixel. Threads and streams may share it.
class DenseOpticalFlow : public detail::Object<GpucvCudaDenseOpticalFlow, gpucv_cuda_dense_optical_flow_release> {
public:
    using Object::Object;

    /// Writes to `flow`, as 32FC2, how far each pixel of `i0` has moved in `i1`: first to the right, then down.
    ///
    /// An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.
    ///
    /// Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled to
    /// between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
    /// infinities count as the darkest value.
    ///
    /// Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates
    /// of one motion do.
    void calc(InputArray i0, InputArray i1, OutputArray flow, Stream& stream = Stream::Null()) const {
        detail::check(cudainvoke_calc_dense(handle(), i0.handle(), i1.handle(), flow.lend(), stream.handle()));
    }
};

/// An algorithm that follows chosen points. Threads and streams may share it.
class SparseOpticalFlow : public detail::Object<GpucvCudaSparseOpticalFlow, gpucv_cuda_sparse_optical_flow_release> {
public:
    using Object::Object;

    /// Writes to `next_pts` where each of `prev_pts` in `prev_img` lies in `next_img`.
    ///
    /// The outputs get the size of `prev_pts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and
    /// 0 for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the
    /// mean absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm
    /// that uses an initial flow starts from the points in `next_pts`.
    ///
    /// Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
    ///
    /// Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
    void calc(
        InputArray prevImg, InputArray nextImg, InputArray prevPts, OutputArray nextPts, OutputArray status,
        OutputArray err = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(cudainvoke_calc_sparse(
            handle(), prevImg.handle(), nextImg.handle(), prevPts.handle(), nextPts.lend(), status.lend(), err.lend(),
            stream.handle()));
    }
};

/// An OpenGL buffer that can be mapped as a GpuMat.
class GlBuffer : public detail::Object<GpucvGlBuffer, gpucv_gl_buffer_release> {
public:
    using Object::Object;

    /// Makes the GpuMat `image` the buffer's pixels: its very memory on CUDA, and a copy through the host on OpenCL.
    ///
    /// OpenGL must leave the buffer alone until it is unmapped.
    void map(OutputArray image) const {
        detail::check(gpucv_gl_buffer_map(handle(), image.lend()));
    }

    /// Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views
    /// first.
    void unmap() const {
        detail::check(gpucv_gl_buffer_unmap(handle()));
    }
};

/// Recorded calls, fused into as few kernels as give the same bits.
class Pipeline : public detail::Object<GpucvPipeline, gpucv_pipeline_release> {
public:
    using Object::Object;

    /// Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
    ///
    /// An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
    void run(InputArrayOfArrays inputs, OutputArrayOfArrays outputs, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_pipeline_run(
            handle(), inputs.handles().data(), inputs.size(), outputs.lend().data(), outputs.size(), stream.handle()));
    }

    /// Runs the pipeline on `sets` sets of images: in one launch, if it is one kernel. Each list holds set after set.
    void runBatch(
        size_t sets, InputArrayOfArrays inputs, OutputArrayOfArrays outputs, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_pipeline_run_batch(
            handle(), sets, inputs.handles().data(), inputs.size(), outputs.lend().data(), outputs.size(),
            stream.handle()));
    }

    /// The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped.
    std::string describe() const {
        const char* result{};
        detail::check(gpucv_pipeline_describe(handle(), &result));
        return result;
    }
};

class SparsePyrLKOpticalFlow : public SparseOpticalFlow {
public:
    using SparseOpticalFlow::SparseOpticalFlow;

    /// Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
    ///
    /// A point's iterations on a level end at a step below 0.01.
    ///
    /// - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    ///
    /// - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    /// is 0 to 1000.
    ///
    /// - `iters`: The iterations on each level. It is 1 to 1000.
    ///
    /// - `use_initial_flow`: Whether Calc starts from what its output holds.
    static Ptr<SparsePyrLKOpticalFlow> create(
        Size winSize = Size(21, 21), int maxLevel = 3, int iters = 30, bool useInitialFlow = false) {
        GpucvCudaSparseOpticalFlow* result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_new(winSize, maxLevel, iters, useInitialFlow, &result));
        return std::make_shared<SparsePyrLKOpticalFlow>(result);
    }

    /// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    Size getWinSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(handle(), &result));
        return result;
    }

    /// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    void setWinSize(Size winSize) {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(handle(), winSize));
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    int getMaxLevel() const {
        int32_t result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(handle(), &result));
        return result;
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    void setMaxLevel(int maxLevel) {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(handle(), maxLevel));
    }

    /// The iterations on each level. It is 1 to 1000.
    int getNumIters() const {
        int32_t result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level. It is 1 to 1000.
    void setNumIters(int iters) {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(handle(), iters));
    }

    /// Whether Calc starts from what its output holds.
    bool getUseInitialFlow() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(handle(), &result));
        return result != 0;
    }

    /// Whether Calc starts from what its output holds.
    void setUseInitialFlow(bool useInitialFlow) {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(handle(), useInitialFlow));
    }
};

class DensePyrLKOpticalFlow : public DenseOpticalFlow {
public:
    using DenseOpticalFlow::DenseOpticalFlow;

    /// Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
    ///
    /// A window's pixels count for less towards its rim.
    ///
    /// - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    ///
    /// - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    /// is 0 to 1000.
    ///
    /// - `iters`: The iterations on each level. It is 1 to 1000.
    ///
    /// - `use_initial_flow`: Whether Calc starts from what its output holds.
    static Ptr<DensePyrLKOpticalFlow> create(
        Size winSize = Size(13, 13), int maxLevel = 3, int iters = 30, bool useInitialFlow = false) {
        GpucvCudaDenseOpticalFlow* result{};
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_new(winSize, maxLevel, iters, useInitialFlow, &result));
        return std::make_shared<DensePyrLKOpticalFlow>(result);
    }

    /// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    Size getWinSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(handle(), &result));
        return result;
    }

    /// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    void setWinSize(Size winSize) {
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(handle(), winSize));
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    int getMaxLevel() const {
        int32_t result{};
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(handle(), &result));
        return result;
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    void setMaxLevel(int maxLevel) {
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(handle(), maxLevel));
    }

    /// The iterations on each level. It is 1 to 1000.
    int getNumIters() const {
        int32_t result{};
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level. It is 1 to 1000.
    void setNumIters(int iters) {
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(handle(), iters));
    }

    /// Whether Calc starts from what its output holds.
    bool getUseInitialFlow() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(handle(), &result));
        return result != 0;
    }

    /// Whether Calc starts from what its output holds.
    void setUseInitialFlow(bool useInitialFlow) {
        detail::check(gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(handle(), useInitialFlow));
    }
};

class FarnebackOpticalFlow : public DenseOpticalFlow {
public:
    using DenseOpticalFlow::DenseOpticalFlow;

    /// Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
    ///
    /// - `num_levels`: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    ///
    /// - `pyr_scale`: The size of each level, as a share of the last. It is 0.01 to 0.99.
    ///
    /// - `fast_pyramids`: Whether each level is made from the last, and not from the images.
    ///
    /// - `win_size`: The side of the window whose motion is found. It is 1 to 127.
    ///
    /// - `num_iters`: The iterations on each level. It is 1 to 1000.
    ///
    /// - `poly_n`: The radius within which a quadratic is fitted. It is 1 to 15.
    ///
    /// - `poly_sigma`: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    ///
    /// - `flags`: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    ///
    /// Unlike OpenCV CUDA: `poly_n` need not be 5 or 7, and `fast_pyramids` takes any scale.
    static Ptr<FarnebackOpticalFlow> create(
        int numLevels = 5, double pyrScale = 0.5, bool fastPyramids = false, int winSize = 13, int numIters = 10,
        int polyN = 5, double polySigma = 1.1, int flags = OPTFLOW_DEFAULT) {
        GpucvCudaDenseOpticalFlow* result{};
        detail::check(gpucv_cuda_farneback_optical_flow_new(
            numLevels, pyrScale, fastPyramids, winSize, numIters, polyN, polySigma, flags, &result));
        return std::make_shared<FarnebackOpticalFlow>(result);
    }

    /// The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    int getNumLevels() const {
        int32_t result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_num_levels(handle(), &result));
        return result;
    }

    /// The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    void setNumLevels(int numLevels) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_num_levels(handle(), numLevels));
    }

    /// The size of each level, as a share of the last. It is 0.01 to 0.99.
    double getPyrScale() const {
        double result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_pyr_scale(handle(), &result));
        return result;
    }

    /// The size of each level, as a share of the last. It is 0.01 to 0.99.
    void setPyrScale(double pyrScale) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_pyr_scale(handle(), pyrScale));
    }

    /// Whether each level is made from the last, and not from the images.
    bool getFastPyramids() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_fast_pyramids(handle(), &result));
        return result != 0;
    }

    /// Whether each level is made from the last, and not from the images.
    void setFastPyramids(bool fastPyramids) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_fast_pyramids(handle(), fastPyramids));
    }

    /// The side of the window whose motion is found. It is 1 to 127.
    int getWinSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_win_size(handle(), &result));
        return result;
    }

    /// The side of the window whose motion is found. It is 1 to 127.
    void setWinSize(int winSize) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_win_size(handle(), winSize));
    }

    /// The iterations on each level. It is 1 to 1000.
    int getNumIters() const {
        int32_t result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_num_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level. It is 1 to 1000.
    void setNumIters(int numIters) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_num_iters(handle(), numIters));
    }

    /// The radius within which a quadratic is fitted. It is 1 to 15.
    int getPolyN() const {
        int32_t result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_poly_n(handle(), &result));
        return result;
    }

    /// The radius within which a quadratic is fitted. It is 1 to 15.
    void setPolyN(int polyN) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_poly_n(handle(), polyN));
    }

    /// The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    double getPolySigma() const {
        double result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_poly_sigma(handle(), &result));
        return result;
    }

    /// The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    void setPolySigma(double polySigma) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_poly_sigma(handle(), polySigma));
    }

    /// A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    int getFlags() const {
        GpucvOpticalflowFarnebackFlag result{};
        detail::check(gpucv_cuda_farneback_optical_flow_get_flags(handle(), &result));
        return result;
    }

    /// A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    void setFlags(int flags) {
        detail::check(gpucv_cuda_farneback_optical_flow_set_flags(handle(), flags));
    }
};

class OpticalFlowDual_TVL1 : public DenseOpticalFlow {
public:
    using DenseOpticalFlow::DenseOpticalFlow;

    /// Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
    ///
    /// - `tau`: The time step, best at most 0.25. It is 1e-6 to 1e6.
    ///
    /// - `lambda`: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    ///
    /// - `theta`: The slack between brightness and smoothness. It is 1e-6 to 1e6.
    ///
    /// - `nscales`: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    ///
    /// - `warps`: How often each level is warped. It is 1 to 100.
    ///
    /// - `epsilon`: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    ///
    /// - `iterations`: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    ///
    /// - `scale_step`: The size of each level, as a share of the last. It is 0.01 to 0.99.
    ///
    /// - `gamma`: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    ///
    /// - `use_initial_flow`: Whether Calc starts from what `flow` holds.
    static Ptr<OpticalFlowDual_TVL1> create(
        double tau = 0.25, double lambda = 0.15, double theta = 0.3, int nscales = 5, int warps = 5,
        double epsilon = 0.01, int iterations = 300, double scaleStep = 0.8, double gamma = 0,
        bool useInitialFlow = false) {
        GpucvCudaDenseOpticalFlow* result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_new(
            tau, lambda, theta, nscales, warps, epsilon, iterations, scaleStep, gamma, useInitialFlow, &result));
        return std::make_shared<OpticalFlowDual_TVL1>(result);
    }

    /// The time step, best at most 0.25. It is 1e-6 to 1e6.
    double getTau() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_tau(handle(), &result));
        return result;
    }

    /// The time step, best at most 0.25. It is 1e-6 to 1e6.
    void setTau(double tau) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_tau(handle(), tau));
    }

    /// The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    double getLambda() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_lambda(handle(), &result));
        return result;
    }

    /// The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    void setLambda(double lambda) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_lambda(handle(), lambda));
    }

    /// The slack between brightness and smoothness. It is 1e-6 to 1e6.
    double getTheta() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_theta(handle(), &result));
        return result;
    }

    /// The slack between brightness and smoothness. It is 1e-6 to 1e6.
    void setTheta(double theta) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_theta(handle(), theta));
    }

    /// The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    int getNumScales() const {
        int32_t result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_nscales(handle(), &result));
        return result;
    }

    /// The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    void setNumScales(int nscales) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_nscales(handle(), nscales));
    }

    /// How often each level is warped. It is 1 to 100.
    int getNumWarps() const {
        int32_t result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_warps(handle(), &result));
        return result;
    }

    /// How often each level is warped. It is 1 to 100.
    void setNumWarps(int warps) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_warps(handle(), warps));
    }

    /// A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    double getEpsilon() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(handle(), &result));
        return result;
    }

    /// A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    void setEpsilon(double epsilon) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(handle(), epsilon));
    }

    /// The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    int getNumIterations() const {
        int32_t result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_iterations(handle(), &result));
        return result;
    }

    /// The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    void setNumIterations(int iterations) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_iterations(handle(), iterations));
    }

    /// The size of each level, as a share of the last. It is 0.01 to 0.99.
    double getScaleStep() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(handle(), &result));
        return result;
    }

    /// The size of each level, as a share of the last. It is 0.01 to 0.99.
    void setScaleStep(double scaleStep) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(handle(), scaleStep));
    }

    /// Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    double getGamma() const {
        double result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_gamma(handle(), &result));
        return result;
    }

    /// Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    void setGamma(double gamma) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_gamma(handle(), gamma));
    }

    /// Whether Calc starts from what `flow` holds.
    bool getUseInitialFlow() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(handle(), &result));
        return result != 0;
    }

    /// Whether Calc starts from what `flow` holds.
    void setUseInitialFlow(bool useInitialFlow) {
        detail::check(gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(handle(), useInitialFlow));
    }
};

class BroxOpticalFlow : public DenseOpticalFlow {
public:
    using DenseOpticalFlow::DenseOpticalFlow;

    /// Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
    ///
    /// - `alpha`: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    ///
    /// - `gamma`: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    ///
    /// - `scale_factor`: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    ///
    /// - `inner_iterations`: How often a level's robust weights are renewed. It is 1 to 1000.
    ///
    /// - `outer_iterations`: The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    ///
    /// - `solver_iterations`: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It
    /// is 1 to 100000.
    static Ptr<BroxOpticalFlow> create(
        double alpha = 0.197, double gamma = 50, double scaleFactor = 0.8, int innerIterations = 5,
        int outerIterations = 150, int solverIterations = 10) {
        GpucvCudaDenseOpticalFlow* result{};
        detail::check(gpucv_cuda_brox_optical_flow_new(
            alpha, gamma, scaleFactor, innerIterations, outerIterations, solverIterations, &result));
        return std::make_shared<BroxOpticalFlow>(result);
    }

    /// The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    double getFlowSmoothness() const {
        double result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_alpha(handle(), &result));
        return result;
    }

    /// The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    void setFlowSmoothness(double alpha) {
        detail::check(gpucv_cuda_brox_optical_flow_set_alpha(handle(), alpha));
    }

    /// The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    double getGradientConstancyImportance() const {
        double result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_gamma(handle(), &result));
        return result;
    }

    /// The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    void setGradientConstancyImportance(double gamma) {
        detail::check(gpucv_cuda_brox_optical_flow_set_gamma(handle(), gamma));
    }

    /// The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    double getPyramidScaleFactor() const {
        double result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_scale_factor(handle(), &result));
        return result;
    }

    /// The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    void setPyramidScaleFactor(double scaleFactor) {
        detail::check(gpucv_cuda_brox_optical_flow_set_scale_factor(handle(), scaleFactor));
    }

    /// How often a level's robust weights are renewed. It is 1 to 1000.
    int getInnerIterations() const {
        int32_t result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_inner_iterations(handle(), &result));
        return result;
    }

    /// How often a level's robust weights are renewed. It is 1 to 1000.
    void setInnerIterations(int innerIterations) {
        detail::check(gpucv_cuda_brox_optical_flow_set_inner_iterations(handle(), innerIterations));
    }

    /// The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    int getOuterIterations() const {
        int32_t result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_outer_iterations(handle(), &result));
        return result;
    }

    /// The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    void setOuterIterations(int outerIterations) {
        detail::check(gpucv_cuda_brox_optical_flow_set_outer_iterations(handle(), outerIterations));
    }

    /// The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
    int getSolverIterations() const {
        int32_t result{};
        detail::check(gpucv_cuda_brox_optical_flow_get_solver_iterations(handle(), &result));
        return result;
    }

    /// The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
    void setSolverIterations(int solverIterations) {
        detail::check(gpucv_cuda_brox_optical_flow_set_solver_iterations(handle(), solverIterations));
    }
};

/// `c = a + b`, saturated. Either may be a scalar.
///
/// Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the
/// mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
inline void add(
    InputArray a, InputArray b, OutputArray c, InputArray mask = noArray(), int depthType = DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_add(
        a.handle(), b.handle(), c.lend(), mask.handle(), depthOf(depthType), stream.handle()));
}

/// `c = |a - b|`, saturated. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
inline void absdiff(InputArray a, InputArray b, OutputArray c, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_absdiff(a.handle(), b.handle(), c.lend(), stream.handle()));
}

/// `c = a - b`, saturated. Either may be a scalar.
///
/// Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the
/// mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
inline void subtract(
    InputArray a, InputArray b, OutputArray c, InputArray mask = noArray(), int depthType = DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_subtract(
        a.handle(), b.handle(), c.lend(), mask.handle(), depthOf(depthType), stream.handle()));
}

/// `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
inline void addWeighted(
    InputArray src1, double alpha, InputArray src2, double beta, double gamma, OutputArray dst,
    int depthType = DEPTH_DEFAULT, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_add_weighted(
        src1.handle(), alpha, src2.handle(), beta, gamma, dst.lend(), depthOf(depthType), stream.handle()));
}

/// `c = scale * a * b`, saturated. Either may be a scalar.
///
/// Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a` also
/// takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
inline void multiply(
    InputArray a, InputArray b, OutputArray c, double scale = 1, int depthType = DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_multiply(
        a.handle(), b.handle(), c.lend(), scale, depthOf(depthType), stream.handle()));
}

/// `c = scale * a / b`, saturated, and 0 where `b` is 0. Either may be a scalar.
///
/// Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
/// `a` also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
///
/// Unlike CPU OpenCV: A float divided by 0 is 0 too.
inline void divide(
    InputArray a, InputArray b, OutputArray c, double scale = 1, int depthType = DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_divide(a.handle(), b.handle(), c.lend(), scale, depthOf(depthType), stream.handle()));
}

/// `dst = |src|`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
inline void abs(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_abs(src.handle(), dst.lend(), stream.handle()));
}

/// `dst = src * src`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
inline void sqr(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_sqr(src.handle(), dst.lend(), stream.handle()));
}

/// The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
inline void sqrt(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_sqrt(src.handle(), dst.lend(), stream.handle()));
}

/// e to the power of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
inline void exp(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_exp(src.handle(), dst.lend(), stream.handle()));
}

/// The natural logarithm of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
inline void log(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_log(src.handle(), dst.lend(), stream.handle()));
}

/// `|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.
///
/// It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as
/// Sqr.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
///
/// Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
inline void pow(InputArray src, double power, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_pow(src.handle(), power, dst.lend(), stream.handle()));
}

/// `dst = src1 & src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
inline void bitwise_and(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_bitwise_and(src1.handle(), src2.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// `dst = src1 | src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
inline void bitwise_or(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_bitwise_or(src1.handle(), src2.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// `dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
inline void bitwise_xor(
    InputArray src1, InputArray src2, OutputArray dst, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_bitwise_xor(src1.handle(), src2.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// Inverts every bit.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
inline void bitwise_not(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_bitwise_not(src.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
inline void lshift(InputArray a, const Scalar& scalar, OutputArray c, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_l_shift(a.handle(), detail::address<GpucvScalar>(scalar), c.lend(), stream.handle()));
}

/// Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
inline void rshift(InputArray a, const Scalar& scalar, OutputArray c, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_r_shift(a.handle(), detail::address<GpucvScalar>(scalar), c.lend(), stream.handle()));
}

/// `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a
/// scalar.
///
/// For a 32F image a scalar is rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
inline void compare(InputArray a, InputArray b, OutputArray c, int cmpop, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_compare(a.handle(), b.handle(), c.lend(), cmpop, stream.handle()));
}

/// The smaller of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
inline void min(InputArray src1, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_min(src1.handle(), src2.handle(), dst.lend(), stream.handle()));
}

/// The larger of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
inline void max(InputArray src1, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_max(src1.handle(), src2.handle(), dst.lend(), stream.handle()));
}

/// `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
///
/// Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
inline void inRange(
    InputArray src, const Scalar& lowerb, const Scalar& upperb, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_in_range(
        src.handle(), detail::address<GpucvScalar>(lowerb), detail::address<GpucvScalar>(upperb), dst.lend(),
        stream.handle()));
}

/// The length of each vector (x, y).
///
/// Types: 32F and 64F, 1 to 4 channels.
inline void magnitude(InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude(x.handle(), y.handle(), magnitude.lend(), stream.handle()));
}

/// `magnitude = x * x + y * y`.
///
/// Types: 32F and 64F, 1 to 4 channels.
inline void magnitudeSqr(InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude_sqr(x.handle(), y.handle(), magnitude.lend(), stream.handle()));
}

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// Types: 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
inline void phase(
    InputArray x, InputArray y, OutputArray angle, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_phase(x.handle(), y.handle(), angle.lend(), angleInDegrees, stream.handle()));
}

/// What Magnitude and Phase give, in one pass.
///
/// Types: 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
inline void cartToPolar(
    InputArray x, InputArray y, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_cart_to_polar(
        x.handle(), y.handle(), magnitude.lend(), angle.lend(), angleInDegrees, stream.handle()));
}

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// Types: 32F and 64F, 1 to 4 channels.
inline void polarToCart(
    InputArray magnitude, InputArray angle, OutputArray x, OutputArray y, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_polar_to_cart(
        magnitude.handle(), angle.handle(), x.lend(), y.lend(), angleInDegrees, stream.handle()));
}

/// Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
///
/// With `Otsu` or `Triangle` added to the type, the threshold is chosen from the histogram, on the device. Only
/// then does the call wait, to give it, and so it cannot be recorded.
///
/// Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
///
/// Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
///
/// It may wait for the device even with a stream.
inline double threshold(
    InputArray src, OutputArray dst, double threshold, double maxValue, int thresholdType,
    Stream& stream = Stream::Null()) {
    double result{};
    detail::check(cudainvoke_threshold(
        src.handle(), dst.lend(), threshold, maxValue, thresholdType, stream.handle(), &result));
    return result;
}

/// Converts between colour spaces or channel orders.
///
/// Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
/// channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format
/// or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
///
/// A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
/// is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
///
/// Types: 8U, 16U and 32F. HSV, HLS, Lab and Luv: 8U and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555, 4:2:0 and
/// 4:2:2: 8U.
///
/// Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
/// becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
///
/// Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and 32F
/// colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
inline void cvtColor(InputArray src, OutputArray dst, int code, int dcn = 0, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_cvt_color(src.handle(), dst.lend(), code, dcn, stream.handle()));
}

/// Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if `dcn` is 4.
///
/// The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
///
/// Types: 8U and 16U, 1 channel, at least 3x3.
///
/// Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
///
/// Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
/// four letters means the same everywhere. The CPU has no MHT.
inline void demosaicing(InputArray src, OutputArray dst, int code, int dcn = -1, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_demosaicing(src.handle(), dst.lend(), code, dcn, stream.handle()));
}

/// Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
///
/// Types: 8U, 16U and 32F, 1 to 4 channels. A fourth channel is copied.
///
/// Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
inline void gammaCorrection(InputArray src, OutputArray dst, bool forward = true, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_gamma_correction(src.handle(), dst.lend(), forward, stream.handle()));
}

/// Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
///
/// Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not
/// wrap to 0.
inline void alphaComp(
    InputArray img1, InputArray img2, OutputArray dst, int alphaOp, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_alpha_comp(img1.handle(), img2.handle(), dst.lend(), alphaOp, stream.handle()));
}

/// `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
///
/// Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
inline void blendLinear(
    InputArray img1, InputArray img2, InputArray weights1, InputArray weights2, OutputArray result,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_blend_linear(
        img1.handle(), img2.handle(), weights1.handle(), weights2.handle(), result.lend(), stream.handle()));
}

/// Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.
///
/// Types: Every depth, 1 channel.
///
/// Unlike OpenCV CUDA: Disparities are clamped to 0 to `ndisp`, and NaN is 0.
inline void drawColorDisp(InputArray srcDisp, OutputArray dstDisp, int ndisp, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_draw_color_disp(srcDisp.handle(), dstDisp.lend(), ndisp, stream.handle()));
}

/// How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU.
inline int getCudaEnabledDeviceCount() {
    int32_t result{};
    detail::check(cudainvoke_get_cuda_enabled_device_count(&result));
    return result;
}

/// The index of the calling thread's device.
inline int getDevice() {
    int32_t result{};
    detail::check(cudainvoke_get_device(&result));
    return result;
}

/// Chooses the device on which the calling thread makes new images and streams.
inline void setDevice(int deviceId) {
    detail::check(cudainvoke_set_device(deviceId));
}

/// The devices that were found, how each is driven, what is missing, and the cure.
inline std::string getCudaDevicesSummary() {
    const char* result{};
    detail::check(cudainvoke_get_cuda_devices_summary(&result));
    return result;
}

/// Waits for the current device, and gives back the memory that is kept for reuse on it.
///
/// Unlike OpenCV CUDA: Images and streams stay valid, and so does the context, which other libraries share.
inline void resetDevice() {
    detail::check(cudainvoke_reset_device());
}

/// Prints what is known of a device on standard output. A negative index means the current one.
inline void printCudaDeviceInfo(int device) {
    detail::check(cudainvoke_print_cuda_device_info(device));
}

/// Prints one line about a device on standard output. A negative index means the current one.
inline void printShortCudaDeviceInfo(int device) {
    detail::check(cudainvoke_print_short_cuda_device_info(device));
}

/// A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a one.
///
/// - `low_threshold`: A ridge with a gradient above this is an edge if it is joined to one.
///
/// - `high_threshold`: A ridge with a gradient above this is an edge. The two thresholds may come in either order.
///
/// - `aperture_size`: The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
///
/// - `l2_gradient`: Whether a gradient's size is its length, and not |dx| + |dy|.
inline Ptr<CannyEdgeDetector> createCannyEdgeDetector(
    double lowThreshold, double highThreshold, int apertureSize = 3, bool L2gradient = false) {
    GpucvCudaCannyEdgeDetector* result{};
    detail::check(gpucv_cuda_canny_edge_detector_new(
        lowThreshold, highThreshold, apertureSize, L2gradient, &result));
    return std::make_shared<CannyEdgeDetector>(result);
}

/// An equalizer over a grid of tiles.
///
/// - `clip_limit`: A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
///
/// - `tile_grid_size`: The number of tiles across and down. Each side is 1 to 256.
inline Ptr<CLAHE> createCLAHE(double clipLimit = 40, Size tileGridSize = Size(8, 8)) {
    GpucvCudaClahe* result{};
    detail::check(gpucv_cuda_clahe_new(clipLimit, tileGridSize, &result));
    return std::make_shared<CLAHE>(result);
}

/// A matcher for images and templates of one type.
///
/// - `depth_type`: The depth of the images and templates.
///
/// - `channels`: The number of channels of the images and templates. It is 1 to 4.
///
/// - `method`: How a template is scored.
///
/// - `block_size`: It has no effect.
///
/// Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
inline Ptr<TemplateMatching> createTemplateMatching(int type, int method, Size blockSize = {}) {
    GpucvCudaTemplateMatching* result{};
    detail::check(gpucv_cuda_template_matching_new(depthOf(type), channelsOf(type), method, blockSize, &result));
    return std::make_shared<TemplateMatching>(result);
}

/// A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each.
inline Ptr<LookUpTable> createLookUpTable(InputArray lookUpTable) {
    GpucvCudaLookUpTable* result{};
    detail::check(gpucv_cuda_look_up_table_new(lookUpTable.handle(), &result));
    return std::make_shared<LookUpTable>(result);
}

/// A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
///
/// `ksize` has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its side.
/// `sigma1` is along the rows, and `sigma2`, or if that is 0 `sigma1` again, down the columns.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createGaussianFilter(
    int srcType, int dstType, Size ksize, double sigma1, double sigma2 = 0, int rowBorderType = BORDER_DEFAULT,
    int columnBorderType = BORDER_NEGATIVE_ONE) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_gaussian_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), ksize,
        sigma1, sigma2, rowBorderType, columnBorderType, &result));
    return std::make_shared<Filter>(result);
}

/// The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createBoxFilter(
    int srcType, int dstType, Size ksize, Point anchor = Point(-1, -1), int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_box_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), ksize,
        anchor, borderType, detail::address<GpucvScalar>(borderValue), &result));
    return std::make_shared<Filter>(result);
}

/// The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createRowSumFilter(
    int srcType, int dstType, int ksize, int anchor = -1, int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_row_sum_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), ksize,
        anchor, borderType, detail::address<GpucvScalar>(borderValue), &result));
    return std::make_shared<Filter>(result);
}

/// The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createColumnSumFilter(
    int srcType, int dstType, int ksize, int anchor = -1, int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_column_sum_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), ksize,
        anchor, borderType, detail::address<GpucvScalar>(borderValue), &result));
    return std::make_shared<Filter>(result);
}

/// Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.
///
/// `ksize` is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createSobelFilter(
    int srcType, int dstType, int dx, int dy, int ksize = 3, double scale = 1, int rowBorderType = BORDER_DEFAULT,
    int columnBorderType = BORDER_NEGATIVE_ONE) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_sobel_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), dx,
        dy, ksize, scale, rowBorderType, columnBorderType, &result));
    return std::make_shared<Filter>(result);
}

/// Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createScharrFilter(
    int srcType, int dstType, int dx, int dy, double scale = 1, int rowBorderMode = BORDER_DEFAULT,
    int columnBorderMode = BORDER_NEGATIVE_ONE) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_scharr_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), dx,
        dy, scale, rowBorderMode, columnBorderMode, &result));
    return std::make_shared<Filter>(result);
}

/// CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createDerivFilter(
    int srcType, int dstType, int dx, int dy, int ksize, bool normalize = false, double scale = 1,
    int rowBorderType = BORDER_DEFAULT, int columnBorderType = BORDER_NEGATIVE_ONE) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_deriv_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), dx,
        dy, ksize, normalize, scale, rowBorderType, columnBorderType, &result));
    return std::make_shared<Filter>(result);
}

/// The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.
///
/// `ksize` is odd and at most 31. 1 means the four nearest pixels.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createLaplacianFilter(
    int srcType, int dstType, int ksize = 1, double scale = 1, int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_laplacian_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType), ksize,
        scale, borderType, detail::address<GpucvScalar>(borderValue), &result));
    return std::make_shared<Filter>(result);
}

/// The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.
///
/// `kernel` is copied. It has one channel of any depth, and sides of at most 255, or is one line of at most 4095.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createLinearFilter(
    int srcType, int dstType, InputArray kernel, Point anchor = Point(-1, -1), int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_linear_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType),
        kernel.handle(), anchor, borderType, detail::address<GpucvScalar>(borderValue), &result));
    return std::make_shared<Filter>(result);
}

/// The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
///
/// The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
///
/// Types: Every depth to every depth, 1 to 4 channels.
inline Ptr<Filter> createSeparableLinearFilter(
    int srcType, int dstType, InputArray rowKernel, InputArray columnKernel, Point anchor = Point(-1, -1),
    int rowBorderType = BORDER_DEFAULT, int columnBorderType = BORDER_NEGATIVE_ONE) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_separable_linear_filter_new(
        depthOf(srcType), channelsOf(srcType), depthOf(dstType < 0 ? srcType : dstType), channelsOf(srcType),
        rowKernel.handle(), columnKernel.handle(), anchor, rowBorderType, columnBorderType, &result));
    return std::make_shared<Filter>(result);
}

/// The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over.
inline Ptr<Filter> createBoxMaxFilter(
    int srcType, Size ksize, Point anchor = Point(-1, -1), int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_box_max_filter_new(
        depthOf(srcType), channelsOf(srcType), ksize, anchor, borderType, detail::address<GpucvScalar>(borderValue),
        &result));
    return std::make_shared<Filter>(result);
}

/// The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over.
inline Ptr<Filter> createBoxMinFilter(
    int srcType, Size ksize, Point anchor = Point(-1, -1), int borderType = BORDER_DEFAULT,
    const Scalar& borderValue = {}) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_box_min_filter_new(
        depthOf(srcType), channelsOf(srcType), ksize, anchor, borderType, detail::address<GpucvScalar>(borderValue),
        &result));
    return std::make_shared<Filter>(result);
}

/// A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
///
/// The elements of `kernel` that are not 0 make the window; an empty or null one means 3x3. It is copied. Each
/// erosion and dilation runs `iterations` times, 0 to 1000. A full rectangle may so reach over 4095 pixels. Any
/// other kernel has sides of at most 255, and its set elements times `iterations` are at most 262,144.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
///
/// Unlike CPU OpenCV: A kernel with no element set is an error.
inline Ptr<Filter> createMorphologyFilter(
    int op, int srcType, InputArray kernel, Point anchor = Point(-1, -1), int iterations = 1) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_cuda_morphology_filter_new(
        op, depthOf(srcType), channelsOf(srcType), kernel.handle(), anchor, iterations, &result));
    return std::make_shared<Filter>(result);
}

/// The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
///
/// `window_size` is odd and at most 255. `partition` has no effect.
///
/// Types: Every depth, 1 to 4 channels.
inline Ptr<Filter> createMedianFilter(int srcType, int windowSize, int partition = 128) {
    GpucvCudaFilter* result{};
    detail::check(gpucv_median_filter_new(depthOf(srcType), channelsOf(srcType), windowSize, partition, &result));
    return std::make_shared<Filter>(result);
}

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation`
/// for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
/// CPU.
///
/// Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no
/// side shrinks.
inline void resize(
    InputArray src, OutputArray dst, Size dsize, double fx = 0, double fy = 0, int interpolation = INTER_LINEAR,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_resize(src.handle(), dst.lend(), dsize, fx, fy, interpolation, stream.handle()));
}

/// Resizes to the size that `dst` already has, as Resize does.
///
/// Types: Every depth, 1 to 4 channels. `dst` gets the source's type.
///
/// Unlike OpenCV CUDA: Emgu CV declares this call but has no implementation of it.
inline void gpuMatResize(InputArray src, OutputArray dst, int interpolation, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_gpu_mat_resize(src.handle(), dst.lend(), interpolation, stream.handle()));
}

/// Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).
///
/// A place that is NaN counts as far outside. Add `HalfPixel` to `interpolation` to sample as CPU OpenCV does. With
/// the Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.
///
/// Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
/// empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent,
/// modes past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
/// -0.5.
inline void remap(
    InputArray src, OutputArray dst, InputArray xmap, InputArray ymap, int interpolation,
    int borderMode = BORDER_CONSTANT, const Scalar& borderValue = {}, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_remap(
        src.handle(), dst.lend(), xmap.handle(), ymap.handle(), interpolation, borderMode,
        detail::address<GpucvScalar>(borderValue), stream.handle()));
}

/// Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
///
/// An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a
/// pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add
/// `HalfPixel` to `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
/// modes past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
/// -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
/// Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
inline void warpAffine(
    InputArray src, OutputArray dst, InputArray M, Size dSize, int flags = INTER_LINEAR,
    int borderMode = BORDER_CONSTANT, const Scalar& borderValue = {}, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_warp_affine(
        src.handle(), dst.lend(), M.handle(), dSize, flags, borderMode, detail::address<GpucvScalar>(borderValue),
        stream.handle()));
}

/// Warps by the 3x3 matrix `m`, with the conventions of WarpAffine.
///
/// A pixel that has no place in the source's plane counts as far outside it. So do all, if `m` is singular.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: As for WarpAffine.
///
/// Unlike CPU OpenCV: As for WarpAffine.
inline void warpPerspective(
    InputArray src, OutputArray dst, InputArray M, Size dSize, int flags = INTER_LINEAR,
    int borderMode = BORDER_CONSTANT, const Scalar& borderValue = {}, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_warp_perspective(
        src.handle(), dst.lend(), M.handle(), dSize, flags, borderMode, detail::address<GpucvScalar>(borderValue),
        stream.handle()));
}

/// Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.
///
/// Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
/// Lagrange's. Quarter turns with whole shifts are exact. An empty `d_size` means the source's size.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
inline void rotate(
    InputArray src, OutputArray dst, Size dSize, double angle, double xShift = 0, double yShift = 0,
    int interpolation = INTER_LINEAR, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_rotate(
        src.handle(), dst.lend(), dSize, angle, xShift, yShift, interpolation, stream.handle()));
}

/// Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
///
/// The border is Reflect101.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
inline void pyrDown(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_pyr_down(src.handle(), dst.lend(), stream.handle()));
}

/// Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
///
/// The border is Reflect101 before the image and Replicate after it.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
inline void pyrUp(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_pyr_up(src.handle(), dst.lend(), stream.handle()));
}

/// Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike CPU OpenCV: The CPU gives one column of 32F.
inline void calcHist(InputArray src, OutputArray hist, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_hist(src.handle(), hist.lend(), stream.handle()));
}

/// Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
inline void equalizeHist(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_equalize_hist(src.handle(), dst.lend(), stream.handle()));
}

/// Counts in up to 2^20 bins of one width, from `lower_level` on: `hist` becomes one row of 32S, saturated.
///
/// A value v from `lower_level` up to, but not including, `upper_level` is in bin floor((v - `lower_level`) *
/// `hist_size` / (`upper_level` - `lower_level`)). Other values are not counted.
///
/// Types: Every depth, one channel, fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: Takes every depth, and a negative `lower_level`. The bins are the CPU's, so their width need
/// not be whole.
inline void histEven(
    InputArray src, OutputArray hist, int histSize, int lowerLevel, int upperLevel,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_hist_even(
        src.handle(), hist.lend(), histSize, lowerLevel, upperLevel, stream.handle()));
}

/// Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
///
/// The levels must not fall; if they do, the counts have no meaning.
///
/// Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same
/// depth.
///
/// Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
inline void histRange(InputArray src, OutputArray hist, InputArray levels, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_hist_range(src.handle(), hist.lend(), levels.handle(), stream.handle()));
}

/// Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
///
/// It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth
/// need not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
inline void integral(InputArray src, OutputArray sum, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_integral(src.handle(), sum.lend(), stream.handle()));
}

/// Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
inline void integral(InputArray src, OutputArray sum, int depthType, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_integral_as(src.handle(), sum.lend(), depthOf(depthType), stream.handle()));
}

/// The Integral of the squares, in 64F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
inline void sqrIntegral(InputArray src, OutputArray sqsum, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_sqr_integral(src.handle(), sqsum.lend(), stream.handle()));
}

/// SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
inline void sqrIntegral(InputArray src, OutputArray sqsum, int depthType, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_sqr_integral_as(src.handle(), sqsum.lend(), depthOf(depthType), stream.handle()));
}

/// Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The border of a view never comes from the image around it.
inline void copyMakeBorder(
    InputArray src, OutputArray dst, int top, int bottom, int left, int right, int borderType,
    const Scalar& value = {}, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_copy_make_border(
        src.handle(), dst.lend(), top, bottom, left, right, borderType, detail::address<GpucvScalar>(value),
        stream.handle()));
}

/// Exchanges rows and columns.
///
/// Types: Every depth, 1 to 4 channels.
inline void transpose(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_transpose(src.handle(), dst.lend(), stream.handle()));
}

/// Joins the channels of images of one size and depth, in order.
///
/// Types: Every depth, with at most 4 channels in all.
inline void merge(InputArrayOfArrays srcArr, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_merge(srcArr.handles().data(), srcArr.size(), dst.lend(), stream.handle()));
}

/// Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.
///
/// Types: Every depth, 1 to 4 channels.
inline void swapChannels(OutputArray src, const std::vector<int>& dstOrder, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_swap_channels(src.lend(), dstOrder.data(), dstOrder.size(), stream.handle()));
}

/// A view of some rows and columns, which shares the image's pixels. With none of either it is empty.
inline GpuMat getRegion(InputArray gpuMat, Range rowRange, Range colRange) {
    GpucvArray* result{};
    detail::check(cudainvoke_get_region(gpuMat.handle(), rowRange, colRange, &result));
    return GpuMat(Adopt(), result);
}

/// A view of a rectangle, which shares the image's pixels. With no area it is empty.
inline GpuMat getSubRect(InputArray mat, const Rect& rect) {
    GpucvArray* result{};
    detail::check(cudainvoke_get_sub_rect(mat.handle(), detail::address<GpucvRect>(rect), &result));
    return GpuMat(Adopt(), result);
}

/// Makes `dst` a view of the elements of `src` with `cn` channels and `rows` rows; 0 keeps either.
///
/// The counts must divide exactly, and only a continuous image can change its rows.
inline void gpuMatReshape(InputArray src, OutputArray dst, int cn, int rows) {
    detail::check(cudainvoke_gpu_mat_reshape(src.handle(), dst.lend(), cn, rows));
}

/// Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it.
inline void setGlDevice(int device = 0) {
    detail::check(cudainvoke_set_gl_device(device));
}

/// Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.
///
/// On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
inline Ptr<GlBuffer> createGlBuffer(uint32_t buffer, int rows, int cols, int type) {
    GpucvGlBuffer* result{};
    detail::check(gpucv_gl_buffer_new(buffer, rows, cols, depthOf(type), channelsOf(type), &result));
    return std::make_shared<GlBuffer>(result);
}

/// The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
inline Scalar sum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    detail::check(cudainvoke_sum(src.handle(), mask.handle(), &result));
    return result;
}

/// Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
inline void calcSum(InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_sum(src.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
/// precision.
///
/// Types: Every depth, 1 to 4 channels.
inline Scalar absSum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    detail::check(cudainvoke_abs_sum(src.handle(), mask.handle(), &result));
    return result;
}

/// AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
inline void calcAbsSum(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_abs_sum(src.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
inline Scalar sqrSum(InputArray src, InputArray mask = noArray()) {
    GpucvScalar result{};
    detail::check(cudainvoke_sqr_sum(src.handle(), mask.handle(), &result));
    return result;
}

/// SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
inline void calcSqrSum(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_sqr_sum(src.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and counts in all.
inline int countNonZero(InputArray src) {
    int32_t result{};
    detail::check(cudainvoke_count_non_zero(src.handle(), &result));
    return result;
}

/// CountNonZero without waiting: `dst` becomes one 32S pixel.
///
/// Types: Every depth, 1 to 4 channels.
inline void countNonZero(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_count_non_zero_into(src.handle(), dst.lend(), stream.handle()));
}

/// Each channel's mean, and its standard deviation with the pixel count as divisor.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
inline void meanStdDev(InputArray mtx, Scalar& mean, Scalar& stddev) {
    GpucvScalar meanOut{};
    GpucvScalar stddevOut{};
    detail::check(cudainvoke_mean_std_dev(mtx.handle(), &meanOut, &stddevOut));
    mean = meanOut;
    stddev = stddevOut;
}

/// The smallest and the largest element of any channel, and the first pixel in row order that holds each.
///
/// NaN is skipped. If nothing is left, `min_val` is the largest value of 32S or of the float depth, `max_val` is
/// its negative, and both places are (-1, 0).
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
///
/// Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
inline void minMaxLoc(
    InputArray gpuMat, double& minVal, double& maxVal, Point& minLoc, Point& maxLoc, InputArray mask = noArray()) {
    double minValOut{};
    double maxValOut{};
    GpucvPoint minLocOut{};
    GpucvPoint maxLocOut{};
    detail::check(cudainvoke_min_max_loc(
        gpuMat.handle(), &minValOut, &maxValOut, &minLocOut, &maxLocOut, mask.handle()));
    minVal = minValOut;
    maxVal = maxValOut;
    minLoc = minLocOut;
    maxLoc = maxLocOut;
}

/// MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
///
/// `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
///
/// Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
inline void findMinMaxLoc(
    InputArray src, OutputArray minMaxVals, OutputArray loc, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_find_min_max_loc(
        src.handle(), minMaxVals.lend(), loc.lend(), mask.handle(), stream.handle()));
}

/// The C, L1 or L2 norm of all channels together. C skips NaN.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
inline double norm(InputArray src, int normType, InputArray mask = noArray()) {
    double result{};
    detail::check(cudainvoke_norm(src.handle(), normType, mask.handle(), &result));
    return result;
}

/// The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `Relative` divides it by that of `src2`.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1, and `Relative`. L1 does not overflow.
inline double norm(InputArray src1, InputArray src2, int normType = NORM_L2) {
    double result{};
    detail::check(cudainvoke_norm_diff(src1.handle(), src2.handle(), normType, &result));
    return result;
}

/// Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
inline void calcNorm(
    InputArray src, OutputArray dst, int normType = NORM_L2, InputArray mask = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_norm(src.handle(), dst.lend(), normType, mask.handle(), stream.handle()));
}

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, saturated.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
inline void calcNormDiff(
    InputArray src1, InputArray src2, OutputArray dst, int normType = NORM_L2, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_norm_diff(src1.handle(), src2.handle(), dst.lend(), normType, stream.handle()));
}

/// Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.
///
/// All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0.
/// The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if
/// it is new.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
inline void normalize(
    InputArray src, OutputArray dst, double alpha, double beta, int normType, int depthType,
    InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_normalize(
        src.handle(), dst.lend(), alpha, beta, normType, depthOf(depthType), mask.handle(), stream.handle()));
}

/// Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
///
/// Types: Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
///
/// Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `d_type` is.
inline void reduce(
    InputArray mtx, OutputArray vec, int dim, int reduceOp, int dType = DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_reduce(mtx.handle(), vec.lend(), dim, reduceOp, depthOf(dType), stream.handle()));
}

/// Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
///
/// The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A
/// sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border
/// is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike OpenCV CUDA: It may be used in place.
inline void bilateralFilter(
    InputArray src, OutputArray dst, int kernelSize, float sigmaColor, float sigmaSpatial,
    int borderType = BORDER_DEFAULT, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_bilateral_filter(
        src.handle(), dst.lend(), kernelSize, sigmaColor, sigmaSpatial, borderType, stream.handle()));
}

/// Gives each pixel the colour at which its mean shift ends.
///
/// A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr`
/// in colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.
///
/// Types: 8U, 1 to 4 channels. A fourth is copied.
///
/// Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
inline void meanShiftFiltering(
    InputArray src, OutputArray dst, int sp, int sr, const TermCriteria& criteria = TermCriteria(3, 5, 1),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mean_shift_filtering(
        src.handle(), dst.lend(), sp, sr, detail::address<GpucvTermCriteria>(criteria), stream.handle()));
}

/// As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
///
/// Types: 8U, 1 to 4 channels, with sides of at most 32768.
inline void meanShiftProc(
    InputArray src, OutputArray dstr, OutputArray dstsp, int sp, int sr,
    const TermCriteria& criteria = TermCriteria(3, 5, 1), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mean_shift_proc(
        src.handle(), dstr.lend(), dstsp.lend(), sp, sr, detail::address<GpucvTermCriteria>(criteria),
        stream.handle()));
}

/// Paints each region that mean shift finds with the mean of its colours.
///
/// Neighbours join if the squared distances between their ends are below `sp` in place and `sr` in colour. Regions
/// of fewer than `min_size` pixels then join their nearest neighbours. The joining runs on the host, so this call
/// cannot be recorded in a pipeline.
///
/// Types: 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.
///
/// Unlike OpenCV CUDA: Links that are equally near are taken in row order, where it leaves their order open.
///
/// It may wait for the device even with a stream.
inline void meanShiftSegmentation(
    InputArray src, OutputArray dst, int sp, int sr, int minSize,
    const TermCriteria& criteria = TermCriteria(3, 5, 1), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mean_shift_segmentation(
        src.handle(), dst.lend(), sp, sr, minSize, detail::address<GpucvTermCriteria>(criteria), stream.handle()));
}

/// The matrix `dst = alpha * src1 * src2 + beta * src3`, with each source transposed as `t_abc` says.
///
/// `src3` may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate. cuBLAS does
/// the work where it is installed, in full precision, except for a small result with a long inner side.
///
/// Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
///
/// Unlike OpenCV CUDA: Takes a null `src3`, and transposes 64FC2.
///
/// Unlike CPU OpenCV: 32F is summed in 32F.
inline void gemm(
    InputArray src1, InputArray src2, double alpha, InputArray src3, double beta, OutputArray dst,
    int tABC = GEMM_DEFAULT, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_gemm(
        src1.handle(), src2.handle(), alpha, src3.handle(), beta, dst.lend(), tABC, stream.handle()));
}

/// The discrete Fourier transform of w by h points, which `dft_size` gives; 0 by 0 stands for the size of `src`.
///
/// A complex `src` gives a complex `dst`. A real `src` is transformed forward, and gives columns 0 to w/2 of its
/// spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput. RealOutput, or a `dst` that
/// already holds one channel, transforms such a half spectrum back to real data; with Inverse the whole spectrum
/// will do too. With RealOutput and a real `src`, the spectrum on either side is packed into one channel, as CCS.
///
/// Any length takes n log n time. cuFFT does the work where it is installed.
///
/// Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
///
/// Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size`
/// is checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.
///
/// Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
inline void dft(
    InputArray src, OutputArray dst, Size dftSize, int flags = DFT_FORWARD, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_dft(src.handle(), dst.lend(), dftSize, flags, stream.handle()));
}

/// `dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.
///
/// Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
inline void mulSpectrums(
    InputArray src1, InputArray src2, OutputArray dst, int flags, bool conjB = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mul_spectrums(
        src1.handle(), src2.handle(), dst.lend(), flags, conjB, stream.handle()));
}

/// The same as MulSpectrums, times `scale`.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
inline void mulAndScaleSpectrums(
    InputArray src1, InputArray src2, OutputArray dst, int flags, float scale, bool conjB = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mul_and_scale_spectrums(
        src1.handle(), src2.handle(), dst.lend(), flags, scale, conjB, stream.handle()));
}

}  // namespace cuda

}  // namespace gpucv
