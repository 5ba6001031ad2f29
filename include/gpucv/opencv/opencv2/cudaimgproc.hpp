// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once
#pragma GCC system_header

#include "../../bridge/module.hpp"

#include <opencv2/imgproc.hpp>

namespace cv {
namespace cuda {

/// How AlphaComp lays its first image against its second.
enum AlphaCompTypes {
    ALPHA_OVER = GPUCV_ALPHA_OVER,
    ALPHA_IN = GPUCV_ALPHA_IN,
    ALPHA_OUT = GPUCV_ALPHA_OUT,
    ALPHA_ATOP = GPUCV_ALPHA_ATOP,
    ALPHA_XOR = GPUCV_ALPHA_XOR,
    ALPHA_PLUS = GPUCV_ALPHA_PLUS,
    ALPHA_OVER_PREMUL = GPUCV_ALPHA_OVER_PREMUL,
    ALPHA_IN_PREMUL = GPUCV_ALPHA_IN_PREMUL,
    ALPHA_OUT_PREMUL = GPUCV_ALPHA_OUT_PREMUL,
    ALPHA_ATOP_PREMUL = GPUCV_ALPHA_ATOP_PREMUL,
    ALPHA_XOR_PREMUL = GPUCV_ALPHA_XOR_PREMUL,
    ALPHA_PLUS_PREMUL = GPUCV_ALPHA_PLUS_PREMUL,
    ALPHA_PREMUL = GPUCV_ALPHA_PREMUL,
};

/// OpenCV CUDA's methods of labelling. Here both give the same labels by the same method.
enum ConnectedComponentsAlgorithmsTypes {
    CCL_DEFAULT = GPUCV_CCL_DEFAULT,
    CCL_BKE = GPUCV_CCL_BKE,
};

/// A Bayer layout, and what to make of it.
///
/// A code names the first two samples of the first row, or the top left 2x2 samples in row order. The MHT codes use the
/// filters of Malvar, He and Cutler. The others are bilinear.
enum DemosaicTypes {
    COLOR_BayerBG2BGR = GPUCV_COLOR_BAYERBG2BGR,
    COLOR_BayerGB2BGR = GPUCV_COLOR_BAYERGB2BGR,
    COLOR_BayerRG2BGR = GPUCV_COLOR_BAYERRG2BGR,
    COLOR_BayerGR2BGR = GPUCV_COLOR_BAYERGR2BGR,
    COLOR_BayerBG2GRAY = GPUCV_COLOR_BAYERBG2GRAY,
    COLOR_BayerGB2GRAY = GPUCV_COLOR_BAYERGB2GRAY,
    COLOR_BayerRG2GRAY = GPUCV_COLOR_BAYERRG2GRAY,
    COLOR_BayerGR2GRAY = GPUCV_COLOR_BAYERGR2GRAY,
    COLOR_BayerBG2BGR_MHT = GPUCV_COLOR_BAYERBG2BGR_MHT,
    COLOR_BayerGB2BGR_MHT = GPUCV_COLOR_BAYERGB2BGR_MHT,
    COLOR_BayerRG2BGR_MHT = GPUCV_COLOR_BAYERRG2BGR_MHT,
    COLOR_BayerGR2BGR_MHT = GPUCV_COLOR_BAYERGR2BGR_MHT,
    COLOR_BayerBG2GRAY_MHT = GPUCV_COLOR_BAYERBG2GRAY_MHT,
    COLOR_BayerGB2GRAY_MHT = GPUCV_COLOR_BAYERGB2GRAY_MHT,
    COLOR_BayerRG2GRAY_MHT = GPUCV_COLOR_BAYERRG2GRAY_MHT,
    COLOR_BayerGR2GRAY_MHT = GPUCV_COLOR_BAYERGR2GRAY_MHT,
    COLOR_BayerRGGB2BGR = GPUCV_COLOR_BAYERRGGB2BGR,
    COLOR_BayerGRBG2BGR = GPUCV_COLOR_BAYERGRBG2BGR,
    COLOR_BayerBGGR2BGR = GPUCV_COLOR_BAYERBGGR2BGR,
    COLOR_BayerGBRG2BGR = GPUCV_COLOR_BAYERGBRG2BGR,
    COLOR_BayerRGGB2GRAY = GPUCV_COLOR_BAYERRGGB2GRAY,
    COLOR_BayerGRBG2GRAY = GPUCV_COLOR_BAYERGRBG2GRAY,
    COLOR_BayerBGGR2GRAY = GPUCV_COLOR_BAYERBGGR2GRAY,
    COLOR_BayerGBRG2GRAY = GPUCV_COLOR_BAYERGBRG2GRAY,
    COLOR_BayerRGGB2BGR_MHT = GPUCV_COLOR_BAYERRGGB2BGR_MHT,
    COLOR_BayerGRBG2BGR_MHT = GPUCV_COLOR_BAYERGRBG2BGR_MHT,
    COLOR_BayerBGGR2BGR_MHT = GPUCV_COLOR_BAYERBGGR2BGR_MHT,
    COLOR_BayerGBRG2BGR_MHT = GPUCV_COLOR_BAYERGBRG2BGR_MHT,
    COLOR_BayerRGGB2GRAY_MHT = GPUCV_COLOR_BAYERRGGB2GRAY_MHT,
    COLOR_BayerGRBG2GRAY_MHT = GPUCV_COLOR_BAYERGRBG2GRAY_MHT,
    COLOR_BayerBGGR2GRAY_MHT = GPUCV_COLOR_BAYERBGGR2GRAY_MHT,
    COLOR_BayerGBRG2GRAY_MHT = GPUCV_COLOR_BAYERGBRG2GRAY_MHT,
    COLOR_BayerBG2RGB_MHT = GPUCV_COLOR_BAYERBG2RGB_MHT,
    COLOR_BayerGB2RGB_MHT = GPUCV_COLOR_BAYERGB2RGB_MHT,
    COLOR_BayerRG2RGB_MHT = GPUCV_COLOR_BAYERRG2RGB_MHT,
    COLOR_BayerGR2RGB_MHT = GPUCV_COLOR_BAYERGR2RGB_MHT,
    COLOR_BayerBG2RGB = GPUCV_COLOR_BAYERBG2RGB,
    COLOR_BayerGB2RGB = GPUCV_COLOR_BAYERGB2RGB,
    COLOR_BayerRG2RGB = GPUCV_COLOR_BAYERRG2RGB,
    COLOR_BayerGR2RGB = GPUCV_COLOR_BAYERGR2RGB,
    COLOR_BayerRGGB2RGB = GPUCV_COLOR_BAYERRGGB2RGB,
    COLOR_BayerGRBG2RGB = GPUCV_COLOR_BAYERGRBG2RGB,
    COLOR_BayerBGGR2RGB = GPUCV_COLOR_BAYERBGGR2RGB,
    COLOR_BayerGBRG2RGB = GPUCV_COLOR_BAYERGBRG2RGB,
    COLOR_BayerRGGB2RGB_MHT = GPUCV_COLOR_BAYERRGGB2RGB_MHT,
    COLOR_BayerGRBG2RGB_MHT = GPUCV_COLOR_BAYERGRBG2RGB_MHT,
    COLOR_BayerBGGR2RGB_MHT = GPUCV_COLOR_BAYERBGGR2RGB_MHT,
    COLOR_BayerGBRG2RGB_MHT = GPUCV_COLOR_BAYERGBRG2RGB_MHT,
};

/// How a frame is brought to a model's size.
enum FitMode {
    FIT_STRETCH = GPUCV_FIT_STRETCH,
    FIT_LETTERBOX = GPUCV_FIT_LETTERBOX,
    FIT_CENTER_CROP = GPUCV_FIT_CENTER_CROP,
};

/// How a frame holds its colours.
enum FrameFormat {
    FRAME_BGR = GPUCV_FRAME_BGR,
    FRAME_RGB = GPUCV_FRAME_RGB,
    FRAME_NV12 = GPUCV_FRAME_NV12,
    FRAME_NV21 = GPUCV_FRAME_NV21,
    FRAME_P010 = GPUCV_FRAME_P010,
    FRAME_I420 = GPUCV_FRAME_I420,
};

/// The highest order of the moments that are computed.
enum MomentsOrder {
    FIRST_ORDER_MOMENTS = GPUCV_FIRST_ORDER_MOMENTS,
    SECOND_ORDER_MOMENTS = GPUCV_SECOND_ORDER_MOMENTS,
    THIRD_ORDER_MOMENTS = GPUCV_THIRD_ORDER_MOMENTS,
};

/// The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W).
enum TensorLayout {
    TENSOR_NCHW = GPUCV_TENSOR_NCHW,
    TENSOR_NHWC = GPUCV_TENSOR_NHWC,
};

/// The ITU-R recommendation whose weights make luma and chroma of red, green and blue.
enum YuvStandard {
    YUV_BT601 = GPUCV_YUV_BT601,
    YUV_BT709 = GPUCV_YUV_BT709,
    YUV_BT2020 = GPUCV_YUV_BT2020,
};

/// Measures how much the gradients around each pixel look like a corner. Threads and streams may share it.
class CornernessCriteria : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaCornernessCriteria, gpucv_cuda_cornerness_criteria_release> {
public:
    explicit CornernessCriteria(GpucvCudaCornernessCriteria* owned = nullptr) : Object(owned) {}

    /// Makes a 32FC1 image of the measure, on the scale of CPU OpenCV's cornerHarris and cornerMinEigenVal.
    ///
    /// Blocks of up to 5 pixels under a mirrored border take one pass. Others need 8 bytes of memory for each pixel.
    virtual void compute(InputArray image, OutputArray dst, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output dstOut(dst);
        gpucv::bridge::check(gpucv_cuda_cornerness_criteria_apply(
            handle(), gpucv::bridge::Input(image).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
        dstOut.deliver();
    }
};

/// Finds the strongest corners of an image. Threads and streams may share it.
class CornersDetector : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaGoodFeaturesToTrackDetector, gpucv_cuda_good_features_to_track_detector_release> {
public:
    explicit CornersDetector(GpucvCudaGoodFeaturesToTrackDetector* owned = nullptr) : Object(owned) {}

    /// The depth of the images: 8U or 32F.
    virtual int getSrcDepth() const {
        GpucvDepthType result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_src_depth(handle(), &result));
        return result;
    }

    /// The number of channels of the images, which must be 1.
    virtual int getSrcChannels() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_src_channels(handle(), &result));
        return result;
    }

    /// The most corners to give; 0 means all. It is 0 to 2147483647.
    virtual int getMaxCorners() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_max_corners(handle(), &result));
        return result;
    }

    /// The most corners to give; 0 means all. It is 0 to 2147483647.
    virtual void setMaxCorners(int maxCorners) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_max_corners(handle(), maxCorners));
    }

    /// A corner must be stronger than this share of the strongest. It is more than 0.
    virtual double getQualityLevel() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_quality_level(handle(), &result));
        return result;
    }

    /// A corner must be stronger than this share of the strongest. It is more than 0.
    virtual void setQualityLevel(double qualityLevel) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_quality_level(handle(), qualityLevel));
    }

    /// The least distance between two corners. It is 0 or more.
    virtual double getMinDistance() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_min_distance(handle(), &result));
        return result;
    }

    /// The least distance between two corners. It is 0 or more.
    virtual void setMinDistance(double minDistance) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_min_distance(handle(), minDistance));
    }

    /// The side of the block whose gradients are measured. It is 1 to 127.
    virtual int getBlockSize() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_block_size(handle(), &result));
        return result;
    }

    /// The side of the block whose gradients are measured. It is 1 to 127.
    virtual void setBlockSize(int blockSize) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_block_size(handle(), blockSize));
    }

    /// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    virtual bool getUseHarrisDetector() const {
        GpucvBool result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(handle(), &result));
        return result != 0;
    }

    /// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    virtual void setUseHarrisDetector(bool useHarrisDetector) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(
            handle(), useHarrisDetector));
    }

    /// Harris's constant.
    virtual double getHarrisK() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_get_harris_k(handle(), &result));
        return result;
    }

    /// Harris's constant.
    virtual void setHarrisK(double harrisK) {
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_set_harris_k(handle(), harrisK));
    }

    /// Makes one row of 32FC2 with the corners, the strongest first, or an empty array if there are none.
    ///
    /// A corner is kept unless a stronger one that was kept is nearer than `min_distance`. Of two equally strong
    /// corners, the later in row order comes first. These are the points of CPU OpenCV's goodFeaturesToTrack, in its
    /// order, except where rounding decides between two corners. It needs up to 40 bytes of memory for each pixel.
    ///
    /// Types: An image of the detector's type, with sides of at most 32767. An optional 8UC1 mask of its size.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device, and no corner is lost to a full buffer. As on the CPU, the
    /// quality level refers to the strongest corner inside the mask.
    virtual void detect(
        InputArray image, OutputArray corners, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
        gpucv::bridge::Output cornersOut(corners);
        gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_detect(
            handle(), gpucv::bridge::Input(image).handle(), cornersOut.handle(), gpucv::bridge::Input(mask).handle(),
            gpucv::bridge::handleOf(stream)));
        cornersOut.deliver();
    }
};

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
class CannyEdgeDetector : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaCannyEdgeDetector, gpucv_cuda_canny_edge_detector_release> {
public:
    explicit CannyEdgeDetector(GpucvCudaCannyEdgeDetector* owned = nullptr) : Object(owned) {}

    /// A ridge with a gradient above this is an edge if it is joined to one.
    virtual double getLowThreshold() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_get_low_threshold(handle(), &result));
        return result;
    }

    /// A ridge with a gradient above this is an edge if it is joined to one.
    virtual void setLowThreshold(double lowThreshold) {
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_set_low_threshold(handle(), lowThreshold));
    }

    /// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    virtual double getHighThreshold() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_get_high_threshold(handle(), &result));
        return result;
    }

    /// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    virtual void setHighThreshold(double highThreshold) {
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_set_high_threshold(handle(), highThreshold));
    }

    /// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    virtual int getAppertureSize() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_get_aperture_size(handle(), &result));
        return result;
    }

    /// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    virtual void setAppertureSize(int apertureSize) {
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_set_aperture_size(handle(), apertureSize));
    }

    /// Whether a gradient's size is its length, and not |dx| + |dy|.
    virtual bool getL2Gradient() const {
        GpucvBool result{};
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_get_l2_gradient(handle(), &result));
        return result != 0;
    }

    /// Whether a gradient's size is its length, and not |dx| + |dy|.
    virtual void setL2Gradient(bool l2Gradient) {
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_set_l2_gradient(handle(), l2Gradient));
    }

    /// Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
    ///
    /// Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device.
    virtual void detect(InputArray src, OutputArray edges, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output edgesOut(edges);
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_detect(
            handle(), gpucv::bridge::Input(src).handle(), edgesOut.handle(), gpucv::bridge::handleOf(stream)));
        edgesOut.deliver();
    }

    /// Detect from an image's derivatives along x and y, as CPU OpenCV's Canny of `dx` and `dy`. The aperture has no
    /// effect.
    ///
    /// Types: 16S and 32S, 1 to 4 channels, with fewer than 2^32 pixels. Both have one size and type.
    ///
    /// Unlike OpenCV CUDA: Takes more than 32SC1, and never waits for the device.
    virtual void detect(InputArray dx, InputArray dy, OutputArray edges, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output edgesOut(edges);
        gpucv::bridge::check(gpucv_cuda_canny_edge_detector_detect_from_derivatives(
            handle(), gpucv::bridge::Input(dx).handle(), gpucv::bridge::Input(dy).handle(), edgesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        edgesOut.deliver();
    }
};

/// Contrast-limited adaptive histogram equalization.
class CLAHE : public cv::CLAHE,
    public gpucv::bridge::Object<GpucvCudaClahe, gpucv_cuda_clahe_release> {
public:
    explicit CLAHE(GpucvCudaClahe* owned = nullptr) : Object(owned) {}

    /// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    virtual double getClipLimit() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_clahe_get_clip_limit(handle(), &result));
        return result;
    }

    /// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    virtual void setClipLimit(double clipLimit) {
        gpucv::bridge::check(gpucv_cuda_clahe_set_clip_limit(handle(), clipLimit));
    }

    /// The number of tiles across and down. Each side is 1 to 256.
    virtual Size getTilesGridSize() const {
        GpucvSize result{};
        gpucv::bridge::check(gpucv_cuda_clahe_get_tile_grid_size(handle(), &result));
        return gpucv::bridge::ofC(result);
    }

    /// The number of tiles across and down. Each side is 1 to 256.
    virtual void setTilesGridSize(Size tileGridSize) {
        gpucv::bridge::check(gpucv_cuda_clahe_set_tile_grid_size(handle(), gpucv::bridge::toC(tileGridSize)));
    }

    /// Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
    ///
    /// Types: 8UC1 and 16UC1.
    virtual void apply(InputArray source, OutputArray dst, Stream& stream) {
        gpucv::bridge::Output dstOut(dst);
        gpucv::bridge::check(gpucv_cuda_clahe_apply(
            handle(), gpucv::bridge::Input(source).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
        dstOut.deliver();
    }
    virtual void apply(InputArray source, OutputArray dst) {
        return apply(source, dst, Stream::Null());
    }

    /// Nothing is kept between calls.
    virtual void collectGarbage() {}
    /// Pixels are not shifted.
    virtual int getBitShift() const { return 0; }
    virtual void setBitShift(int bitShift) {
        if (bitShift != 0) CV_Error(Error::StsNotImplemented, "bitShift: expected 0, got " + std::to_string(bitShift));
    }
};

/// Scores a template at each place in an image.
class TemplateMatching : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaTemplateMatching, gpucv_cuda_template_matching_release> {
public:
    explicit TemplateMatching(GpucvCudaTemplateMatching* owned = nullptr) : Object(owned) {}

    /// The depth of the images and templates.
    virtual int getDepthType() const {
        GpucvDepthType result{};
        gpucv::bridge::check(gpucv_cuda_template_matching_get_depth_type(handle(), &result));
        return result;
    }

    /// The depth of the images and templates.
    virtual void setDepthType(int depthType) {
        gpucv::bridge::check(gpucv_cuda_template_matching_set_depth_type(handle(), gpucv::bridge::depthOf(depthType)));
    }

    /// The number of channels of the images and templates. It is 1 to 4.
    virtual int getChannels() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_template_matching_get_channels(handle(), &result));
        return result;
    }

    /// The number of channels of the images and templates. It is 1 to 4.
    virtual void setChannels(int channels) {
        gpucv::bridge::check(gpucv_cuda_template_matching_set_channels(handle(), channels));
    }

    /// How a template is scored.
    virtual int getMethod() const {
        GpucvTemplateMatchingType result{};
        gpucv::bridge::check(gpucv_cuda_template_matching_get_method(handle(), &result));
        return result;
    }

    /// How a template is scored.
    virtual void setMethod(int method) {
        gpucv::bridge::check(gpucv_cuda_template_matching_set_method(handle(), method));
    }

    /// It has no effect.
    virtual Size getBlockSize() const {
        GpucvSize result{};
        gpucv::bridge::check(gpucv_cuda_template_matching_get_block_size(handle(), &result));
        return gpucv::bridge::ofC(result);
    }

    /// It has no effect.
    virtual void setBlockSize(Size blockSize) {
        gpucv::bridge::check(gpucv_cuda_template_matching_set_block_size(handle(), gpucv::bridge::toC(blockSize)));
    }

    /// Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.
    ///
    /// The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the time
    /// hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil is
    /// summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
    ///
    /// Unlike CPU OpenCV: A template larger than the image is an error.
    virtual void match(InputArray image, InputArray templ, OutputArray result, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output resultOut(result);
        gpucv::bridge::check(gpucv_cuda_template_matching_match(
            handle(), gpucv::bridge::Input(image).handle(), gpucv::bridge::Input(templ).handle(), resultOut.handle(),
            gpucv::bridge::handleOf(stream)));
        resultOut.deliver();
    }
};

/// Finds straight lines in a map of edges. Threads and streams may share it.
class HoughLinesDetector : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaHoughLinesDetector, gpucv_cuda_hough_lines_detector_release> {
public:
    explicit HoughLinesDetector(GpucvCudaHoughLinesDetector* owned = nullptr) : Object(owned) {}

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    virtual float getRho() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_get_rho(handle(), &result));
        return result;
    }

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    virtual void setRho(float rho) {
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_set_rho(handle(), rho));
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    virtual float getTheta() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_get_theta(handle(), &result));
        return result;
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    virtual void setTheta(float theta) {
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_set_theta(handle(), theta));
    }

    /// A line needs more votes than this. It is 0 to 2147483647.
    virtual int getThreshold() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_get_threshold(handle(), &result));
        return result;
    }

    /// A line needs more votes than this. It is 0 to 2147483647.
    virtual void setThreshold(int threshold) {
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_set_threshold(handle(), threshold));
    }

    /// It has no effect: the lines are always sorted by their votes.
    virtual bool getDoSort() const {
        GpucvBool result{};
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_get_do_sort(handle(), &result));
        return result != 0;
    }

    /// It has no effect: the lines are always sorted by their votes.
    virtual void setDoSort(bool doSort) {
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_set_do_sort(handle(), doSort));
    }

    /// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    virtual int getMaxLines() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_get_max_lines(handle(), &result));
        return result;
    }

    /// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    virtual void setMaxLines(int maxLines) {
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_set_max_lines(handle(), maxLines));
    }

    /// Finds the lines of CPU OpenCV's HoughLines, with its votes and in its order: the most votes first.
    ///
    /// `lines` gets 2 rows of 32FC2, with a column for each line. The first row has rho and theta. The second starts
    /// with the lines' votes, as 32S. It needs 2 bytes for each pixel, and about 10 for each bin: there is one for each
    /// angle and each step along the image's diagonal, and at most 2^28.
    ///
    /// Types: 8UC1, where a pixel that is not 0 is an edge. At most 2^28 pixels, and sides of at most 32767.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device. The lines are always sorted, and the best are kept if there
    /// are too many.
    virtual void detect(InputArray image, OutputArray lines, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output linesOut(lines);
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_detect(
            handle(), gpucv::bridge::Input(image).handle(), linesOut.handle(), gpucv::bridge::handleOf(stream)));
        linesOut.deliver();
    }

    /// Splits the detected lines into a row of 32FC2 with rho and theta, and a row of 32SC1 with their votes.
    ///
    /// It may wait for the device even with a stream.
    virtual void downloadResults(
        InputArray dLines, OutputArray hLines, OutputArray hVotes = noArray(),
        Stream& stream = Stream::Null()) {
        gpucv::bridge::Output hLinesOut(hLines);
        gpucv::bridge::Output hVotesOut(hVotes);
        gpucv::bridge::check(gpucv_cuda_hough_lines_detector_download_results(
            handle(), gpucv::bridge::Input(dLines).handle(), hLinesOut.handle(), hVotesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        hLinesOut.deliver();
        hVotesOut.deliver();
    }
};

/// Finds line segments in a map of edges. Threads and streams may share it.
class HoughSegmentDetector : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaHoughSegmentDetector, gpucv_cuda_hough_segment_detector_release> {
public:
    explicit HoughSegmentDetector(GpucvCudaHoughSegmentDetector* owned = nullptr) : Object(owned) {}

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    virtual float getRho() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_rho(handle(), &result));
        return result;
    }

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    virtual void setRho(float rho) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_rho(handle(), rho));
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    virtual float getTheta() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_theta(handle(), &result));
        return result;
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    virtual void setTheta(float theta) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_theta(handle(), theta));
    }

    /// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    virtual int getMinLineLength() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_min_line_length(handle(), &result));
        return result;
    }

    /// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    virtual void setMinLineLength(int minLineLength) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_min_line_length(handle(), minLineLength));
    }

    /// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    virtual int getMaxLineGap() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_max_line_gap(handle(), &result));
        return result;
    }

    /// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    virtual void setMaxLineGap(int maxLineGap) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_max_line_gap(handle(), maxLineGap));
    }

    /// The most segments. The longest are kept. It is 1 to 2147483647.
    virtual int getMaxLines() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_max_lines(handle(), &result));
        return result;
    }

    /// The most segments. The longest are kept. It is 1 to 2147483647.
    virtual void setMaxLines(int maxLines) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_max_lines(handle(), maxLines));
    }

    /// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
    /// 2147483647.
    virtual int getThreshold() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_get_threshold(handle(), &result));
        return result;
    }

    /// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
    /// 2147483647.
    virtual void setThreshold(int threshold) {
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_set_threshold(handle(), threshold));
    }

    /// Writes a row of 32SC4 to `lines`: x and y of each segment's two ends, which are edge pixels. The longest come
    /// first.
    ///
    /// It needs the memory of the lines detector, and room for the most segments that there could be: at most 40 bytes
    /// for each pixel, or else 8 for each segment that fits on `max_lines` lines.
    ///
    /// Types: As for the lines detector.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device, and keeps the longest if there are too many. It follows every
    /// line of pixels in a bin, and not only the middle one, so it finds more.
    ///
    /// Unlike CPU OpenCV: HoughLinesP uses each pixel once. Here, as in OpenCV's CUDA module, segments may overlap.
    virtual void detect(InputArray image, OutputArray lines, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output linesOut(lines);
        gpucv::bridge::check(gpucv_cuda_hough_segment_detector_detect(
            handle(), gpucv::bridge::Input(image).handle(), linesOut.handle(), gpucv::bridge::handleOf(stream)));
        linesOut.deliver();
    }
};

/// Finds circles in a grey image. Threads and streams may share it.
class HoughCirclesDetector : public cv::Algorithm,
    public gpucv::bridge::Object<GpucvCudaHoughCirclesDetector, gpucv_cuda_hough_circles_detector_release> {
public:
    explicit HoughCirclesDetector(GpucvCudaHoughCirclesDetector* owned = nullptr) : Object(owned) {}

    /// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3,
    /// the edges may lie further and further from a true circle. It is 0.001 to 1000.
    virtual float getDp() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_dp(handle(), &result));
        return result;
    }

    /// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3,
    /// the edges may lie further and further from a true circle. It is 0.001 to 1000.
    virtual void setDp(float dp) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_dp(handle(), dp));
    }

    /// The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    /// 3.4028235e38.
    virtual float getMinDist() const {
        float result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    /// 3.4028235e38.
    virtual void setMinDist(float minDist) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_min_dist(handle(), minDist));
    }

    /// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    virtual int getCannyThreshold() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_canny_threshold(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    virtual void setCannyThreshold(int cannyThreshold) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_canny_threshold(handle(), cannyThreshold));
    }

    /// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    virtual int getVotesThreshold() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_votes_threshold(handle(), &result));
        return result;
    }

    /// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    virtual void setVotesThreshold(int votesThreshold) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_votes_threshold(handle(), votesThreshold));
    }

    /// The smallest radius. It is 0 to 2147483647.
    virtual int getMinRadius() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_min_radius(handle(), &result));
        return result;
    }

    /// The smallest radius. It is 0 to 2147483647.
    virtual void setMinRadius(int minRadius) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_min_radius(handle(), minRadius));
    }

    /// The largest radius. 0 or less stands for the image's longer side.
    virtual int getMaxRadius() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_max_radius(handle(), &result));
        return result;
    }

    /// The largest radius. 0 or less stands for the image's longer side.
    virtual void setMaxRadius(int maxRadius) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_max_radius(handle(), maxRadius));
    }

    /// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    virtual int getMaxCircles() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_get_max_circles(handle(), &result));
        return result;
    }

    /// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    virtual void setMaxCircles(int maxCircles) {
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_set_max_circles(handle(), maxCircles));
    }

    /// Writes a row of 32FC3 to `circles`: x and y of each centre, and the radius. Those with the most edge pixels come
    /// first.
    ///
    /// A circle is found if its centre is in the image, and edges follow at least a third of it. Circles around one
    /// centre are each found if their radii differ by 6 pixels and by 6%. The two sides of a thinner drawn line give
    /// one circle. It needs about 45 bytes for each pixel.
    ///
    /// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    ///
    /// Unlike OpenCV CUDA: It never waits for the device, and keeps the best if there are too many. Centres and radii
    /// have fractions of a pixel at any `dp`, and a pixel's middle has whole coordinates. `votes_threshold` counts all
    /// of a circle's edge pixels, not only those that hit one cell, so a value finds more true circles. `max_radius`
    /// may be 0, or of any size.
    ///
    /// Unlike CPU OpenCV: HoughCircles gives one circle for each centre.
    virtual void detect(InputArray image, OutputArray circles, Stream& stream = Stream::Null()) {
        gpucv::bridge::Output circlesOut(circles);
        gpucv::bridge::check(gpucv_cuda_hough_circles_detector_detect(
            handle(), gpucv::bridge::Input(image).handle(), circlesOut.handle(), gpucv::bridge::handleOf(stream)));
        circlesOut.deliver();
    }
};

class GeneralizedHoughBallardOnDevice : public cv::GeneralizedHoughBallard,
    public gpucv::bridge::Object<GpucvCudaGeneralizedHough, gpucv_cuda_generalized_hough_release> {
public:
    explicit GeneralizedHoughBallardOnDevice(GpucvCudaGeneralizedHough* owned = nullptr) : Object(owned) {}

    /// Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.
    ///
    /// The results give the place of `templ_center`, where (-1, -1) stands for the template's middle.
    ///
    /// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    virtual void setTemplate(InputArray templ, Point templCenter = Point(-1, -1)) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_set_template(
            handle(), gpucv::bridge::Input(templ).handle(), gpucv::bridge::toC(templCenter)));
    }

    /// Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    virtual void setTemplate(InputArray edges, InputArray dx, InputArray dy, Point templCenter = Point(-1, -1)) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_set_template_edges(
            handle(), gpucv::bridge::Input(edges).handle(), gpucv::bridge::Input(dx).handle(),
            gpucv::bridge::Input(dy).handle(), gpucv::bridge::toC(templCenter)));
    }

    /// Finds the template among Canny's edges of `image`. The results with the most votes come first.
    ///
    /// `positions` gets a row of 32FC4: x, y, the scale, and the angle in degrees. `votes` gets a row of 32SC3: those
    /// for the position, the scale and the angle. Ballard's transform gives a scale of 1, an angle of 0, and no votes
    /// for them.
    ///
    /// Types: 8UC1, with at most 2^28 pixels and cells, and sides of at most 32767.
    ///
    /// Unlike OpenCV CUDA: It takes a stream, never waits for the device, and keeps the best if there are too many. A
    /// pipeline keeps the template that it was recorded with.
    virtual void detect(InputArray image, OutputArray positions, OutputArray votes, Stream& stream) {
        gpucv::bridge::Output positionsOut(positions);
        gpucv::bridge::Output votesOut(votes);
        gpucv::bridge::check(gpucv_cuda_generalized_hough_detect(
            handle(), gpucv::bridge::Input(image).handle(), positionsOut.handle(), votesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        positionsOut.deliver();
        votesOut.deliver();
    }
    virtual void detect(InputArray image, OutputArray positions, OutputArray votes = noArray()) {
        return detect(image, positions, votes, Stream::Null());
    }

    /// Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.
    ///
    /// The results are as for an image.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    virtual void detect(
        InputArray edges, InputArray dx, InputArray dy, OutputArray positions, OutputArray votes,
        Stream& stream) {
        gpucv::bridge::Output positionsOut(positions);
        gpucv::bridge::Output votesOut(votes);
        gpucv::bridge::check(gpucv_cuda_generalized_hough_detect_edges(
            handle(), gpucv::bridge::Input(edges).handle(), gpucv::bridge::Input(dx).handle(),
            gpucv::bridge::Input(dy).handle(), positionsOut.handle(), votesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        positionsOut.deliver();
        votesOut.deliver();
    }
    virtual void detect(
        InputArray edges, InputArray dx, InputArray dy, OutputArray positions, OutputArray votes = noArray()) {
        return detect(edges, dx, dy, positions, votes, Stream::Null());
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    virtual int getCannyLowThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(handle(), &result));
        return result;
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    virtual void setCannyLowThresh(int cannyLowThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(handle(), cannyLowThresh));
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    virtual int getCannyHighThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    virtual void setCannyHighThresh(int cannyHighThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(handle(), cannyHighThresh));
    }

    /// The least distance between two results. 1 or less means any.
    virtual double getMinDist() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between two results. 1 or less means any.
    virtual void setMinDist(double minDist) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_min_dist(handle(), minDist));
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    virtual double getDp() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_dp(handle(), &result));
        return result;
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    virtual void setDp(double dp) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_dp(handle(), dp));
    }

    /// The most results. Those with the most votes are kept. It is 1 to 2147483647.
    virtual int getMaxBufferSize() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(handle(), &result));
        return result;
    }

    /// The most results. Those with the most votes are kept. It is 1 to 2147483647.
    virtual void setMaxBufferSize(int maxBufferSize) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(handle(), maxBufferSize));
    }

    /// The number of gradient directions that are told apart. It is 1 to 7200.
    virtual int getLevels() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_levels(handle(), &result));
        return result;
    }

    /// The number of gradient directions that are told apart. It is 1 to 7200.
    virtual void setLevels(int levels) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_levels(handle(), levels));
    }

    /// A position needs more votes than this. It is 0 to 2147483647.
    virtual int getVotesThreshold() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_get_votes_threshold(handle(), &result));
        return result;
    }

    /// A position needs more votes than this. It is 0 to 2147483647.
    virtual void setVotesThreshold(int votesThreshold) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_set_votes_threshold(handle(), votesThreshold));
    }
};

class GeneralizedHoughGuilOnDevice : public cv::GeneralizedHoughGuil,
    public gpucv::bridge::Object<GpucvCudaGeneralizedHough, gpucv_cuda_generalized_hough_release> {
public:
    explicit GeneralizedHoughGuilOnDevice(GpucvCudaGeneralizedHough* owned = nullptr) : Object(owned) {}

    /// Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.
    ///
    /// The results give the place of `templ_center`, where (-1, -1) stands for the template's middle.
    ///
    /// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    virtual void setTemplate(InputArray templ, Point templCenter = Point(-1, -1)) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_set_template(
            handle(), gpucv::bridge::Input(templ).handle(), gpucv::bridge::toC(templCenter)));
    }

    /// Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    virtual void setTemplate(InputArray edges, InputArray dx, InputArray dy, Point templCenter = Point(-1, -1)) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_set_template_edges(
            handle(), gpucv::bridge::Input(edges).handle(), gpucv::bridge::Input(dx).handle(),
            gpucv::bridge::Input(dy).handle(), gpucv::bridge::toC(templCenter)));
    }

    /// Finds the template among Canny's edges of `image`. The results with the most votes come first.
    ///
    /// `positions` gets a row of 32FC4: x, y, the scale, and the angle in degrees. `votes` gets a row of 32SC3: those
    /// for the position, the scale and the angle. Ballard's transform gives a scale of 1, an angle of 0, and no votes
    /// for them.
    ///
    /// Types: 8UC1, with at most 2^28 pixels and cells, and sides of at most 32767.
    ///
    /// Unlike OpenCV CUDA: It takes a stream, never waits for the device, and keeps the best if there are too many. A
    /// pipeline keeps the template that it was recorded with.
    virtual void detect(InputArray image, OutputArray positions, OutputArray votes, Stream& stream) {
        gpucv::bridge::Output positionsOut(positions);
        gpucv::bridge::Output votesOut(votes);
        gpucv::bridge::check(gpucv_cuda_generalized_hough_detect(
            handle(), gpucv::bridge::Input(image).handle(), positionsOut.handle(), votesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        positionsOut.deliver();
        votesOut.deliver();
    }
    virtual void detect(InputArray image, OutputArray positions, OutputArray votes = noArray()) {
        return detect(image, positions, votes, Stream::Null());
    }

    /// Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.
    ///
    /// The results are as for an image.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    virtual void detect(
        InputArray edges, InputArray dx, InputArray dy, OutputArray positions, OutputArray votes,
        Stream& stream) {
        gpucv::bridge::Output positionsOut(positions);
        gpucv::bridge::Output votesOut(votes);
        gpucv::bridge::check(gpucv_cuda_generalized_hough_detect_edges(
            handle(), gpucv::bridge::Input(edges).handle(), gpucv::bridge::Input(dx).handle(),
            gpucv::bridge::Input(dy).handle(), positionsOut.handle(), votesOut.handle(),
            gpucv::bridge::handleOf(stream)));
        positionsOut.deliver();
        votesOut.deliver();
    }
    virtual void detect(
        InputArray edges, InputArray dx, InputArray dy, OutputArray positions, OutputArray votes = noArray()) {
        return detect(edges, dx, dy, positions, votes, Stream::Null());
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    virtual int getCannyLowThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(handle(), &result));
        return result;
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    virtual void setCannyLowThresh(int cannyLowThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(handle(), cannyLowThresh));
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    virtual int getCannyHighThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    virtual void setCannyHighThresh(int cannyHighThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(handle(), cannyHighThresh));
    }

    /// The least distance between two results. 1 or less means any.
    virtual double getMinDist() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between two results. 1 or less means any.
    virtual void setMinDist(double minDist) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_min_dist(handle(), minDist));
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    virtual double getDp() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_dp(handle(), &result));
        return result;
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    virtual void setDp(double dp) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_dp(handle(), dp));
    }

    /// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    virtual int getMaxBufferSize() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_max_buffer_size(handle(), &result));
        return result;
    }

    /// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    virtual void setMaxBufferSize(int maxBufferSize) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_max_buffer_size(handle(), maxBufferSize));
    }

    /// The angle between the gradients of the two points of a pair. It is -360 to 360.
    virtual double getXi() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_xi(handle(), &result));
        return result;
    }

    /// The angle between the gradients of the two points of a pair. It is -360 to 360.
    virtual void setXi(double xi) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_xi(handle(), xi));
    }

    /// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is
    /// 1 to 7200.
    virtual int getLevels() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_levels(handle(), &result));
        return result;
    }

    /// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is
    /// 1 to 7200.
    virtual void setLevels(int levels) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_levels(handle(), levels));
    }

    /// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    virtual double getAngleEpsilon() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_angle_epsilon(handle(), &result));
        return result;
    }

    /// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    virtual void setAngleEpsilon(double angleEpsilon) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_angle_epsilon(handle(), angleEpsilon));
    }

    /// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
    /// -360 to 360.
    virtual double getMinAngle() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_min_angle(handle(), &result));
        return result;
    }

    /// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
    /// -360 to 360.
    virtual void setMinAngle(double minAngle) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_min_angle(handle(), minAngle));
    }

    /// The last angle that is tried. It is -360 to 360.
    virtual double getMaxAngle() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_max_angle(handle(), &result));
        return result;
    }

    /// The last angle that is tried. It is -360 to 360.
    virtual void setMaxAngle(double maxAngle) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_max_angle(handle(), maxAngle));
    }

    /// The step between the angles. It is 0.01 to 360.
    virtual double getAngleStep() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_angle_step(handle(), &result));
        return result;
    }

    /// The step between the angles. It is 0.01 to 360.
    virtual void setAngleStep(double angleStep) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_angle_step(handle(), angleStep));
    }

    /// The votes that an angle needs. It is 0 to 2147483647.
    virtual int getAngleThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_angle_thresh(handle(), &result));
        return result;
    }

    /// The votes that an angle needs. It is 0 to 2147483647.
    virtual void setAngleThresh(int angleThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_angle_thresh(handle(), angleThresh));
    }

    /// The first scale that is tried. It is 0.001 to 1000.
    virtual double getMinScale() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_min_scale(handle(), &result));
        return result;
    }

    /// The first scale that is tried. It is 0.001 to 1000.
    virtual void setMinScale(double minScale) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_min_scale(handle(), minScale));
    }

    /// The last scale that is tried. It is 0.001 to 1000.
    virtual double getMaxScale() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_max_scale(handle(), &result));
        return result;
    }

    /// The last scale that is tried. It is 0.001 to 1000.
    virtual void setMaxScale(double maxScale) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_max_scale(handle(), maxScale));
    }

    /// The step between the scales. It is 0.0001 to 1000.
    virtual double getScaleStep() const {
        double result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_scale_step(handle(), &result));
        return result;
    }

    /// The step between the scales. It is 0.0001 to 1000.
    virtual void setScaleStep(double scaleStep) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_scale_step(handle(), scaleStep));
    }

    /// The votes that a scale needs, at one angle. It is 0 to 2147483647.
    virtual int getScaleThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_scale_thresh(handle(), &result));
        return result;
    }

    /// The votes that a scale needs, at one angle. It is 0 to 2147483647.
    virtual void setScaleThresh(int scaleThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_scale_thresh(handle(), scaleThresh));
    }

    /// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    virtual int getPosThresh() const {
        int32_t result{};
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_get_pos_thresh(handle(), &result));
        return result;
    }

    /// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    virtual void setPosThresh(int posThresh) {
        gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_set_pos_thresh(handle(), posThresh));
    }
};

/// Converts between colour spaces or channel orders.
///
/// Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
/// channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format
/// or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
///
/// A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
/// is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
///
/// Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
/// 4:2:0 and 4:2:2: 8U.
///
/// Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
/// becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
///
/// Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and 32F
/// colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
template <class = void>
void cvtColor(
    InputArray src, OutputArray dst, int code, int dcn = 0, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_cvt_color(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), code, dcn, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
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
template <class = void>
void demosaicing(
    InputArray src, OutputArray dst, int code, int dcn = -1, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_demosaicing(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), code, dcn, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
///
/// Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
///
/// Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
template <class = void>
void gammaCorrection(
    InputArray src, OutputArray dst, bool forward = true, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_gamma_correction(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), forward, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
///
/// Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not
/// wrap to 0.
template <class = void>
void alphaComp(
    InputArray img1, InputArray img2, OutputArray dst, int alphaOp, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_alpha_comp(
        gpucv::bridge::Input(img1).handle(), gpucv::bridge::Input(img2).handle(), dstOut.handle(), alphaOp,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
///
/// Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
template <class = void>
void blendLinear(
    InputArray img1, InputArray img2, InputArray weights1, InputArray weights2, OutputArray result,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output resultOut(result);
    gpucv::bridge::check(cudainvoke_blend_linear(
        gpucv::bridge::Input(img1).handle(), gpucv::bridge::Input(img2).handle(),
        gpucv::bridge::Input(weights1).handle(), gpucv::bridge::Input(weights2).handle(), resultOut.handle(),
        gpucv::bridge::handleOf(stream)));
    resultOut.deliver();
}

/// Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
template <class = void>
Ptr<CornernessCriteria> createHarrisCorner(
    int srcType, int blockSize, int kSize, double k, int borderType = GPUCV_BORDER_REFLECT_101) {
    GpucvCudaCornernessCriteria* result{};
    gpucv::bridge::check(gpucv_cuda_harris_corner_new(
        gpucv::bridge::depthOf(srcType), gpucv::bridge::channelsOf(srcType), blockSize, kSize, k, borderType,
        &result));
    return makePtr<CornernessCriteria>(result);
}

/// Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
template <class = void>
Ptr<CornernessCriteria> createMinEigenValCorner(
    int srcType, int blockSize, int kSize, int borderType = GPUCV_BORDER_REFLECT_101) {
    GpucvCudaCornernessCriteria* result{};
    gpucv::bridge::check(gpucv_cuda_min_eigen_val_corner_new(
        gpucv::bridge::depthOf(srcType), gpucv::bridge::channelsOf(srcType), blockSize, kSize, borderType,
        &result));
    return makePtr<CornernessCriteria>(result);
}

/// Shi and Tomasi's good features to track: local maxima of a measure of corners, kept some distance apart.
///
/// - `src_depth`: The depth of the images: 8U or 32F.
///
/// - `src_channels`: The number of channels of the images, which must be 1.
///
/// - `max_corners`: The most corners to give; 0 means all. It is 0 to 2147483647.
///
/// - `quality_level`: A corner must be stronger than this share of the strongest. It is more than 0.
///
/// - `min_distance`: The least distance between two corners. It is 0 or more.
///
/// - `block_size`: The side of the block whose gradients are measured. It is 1 to 127.
///
/// - `use_harris_detector`: Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
///
/// - `harris_k`: Harris's constant.
template <class = void>
Ptr<CornersDetector> createGoodFeaturesToTrackDetector(
    int srcType, int maxCorners = 1000, double qualityLevel = 0.01, double minDistance = 0,
    int blockSize = 3, bool useHarrisDetector = false, double harrisK = 0.04) {
    GpucvCudaGoodFeaturesToTrackDetector* result{};
    gpucv::bridge::check(gpucv_cuda_good_features_to_track_detector_new(
        gpucv::bridge::depthOf(srcType), gpucv::bridge::channelsOf(srcType), maxCorners, qualityLevel, minDistance,
        blockSize, useHarrisDetector, harrisK, &result));
    return makePtr<CornersDetector>(result);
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
template <class = void>
Ptr<CannyEdgeDetector> createCannyEdgeDetector(
    double lowThreshold, double highThreshold, int apertureSize = 3, bool L2gradient = false) {
    GpucvCudaCannyEdgeDetector* result{};
    gpucv::bridge::check(gpucv_cuda_canny_edge_detector_new(
        lowThreshold, highThreshold, apertureSize, L2gradient, &result));
    return makePtr<CannyEdgeDetector>(result);
}

/// An equalizer over a grid of tiles.
///
/// - `clip_limit`: A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
///
/// - `tile_grid_size`: The number of tiles across and down. Each side is 1 to 256.
template <class = void>
Ptr<CLAHE> createCLAHE(double clipLimit = 40, Size tileGridSize = Size(8, 8)) {
    GpucvCudaClahe* result{};
    gpucv::bridge::check(gpucv_cuda_clahe_new(clipLimit, gpucv::bridge::toC(tileGridSize), &result));
    return makePtr<CLAHE>(result);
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
template <class = void>
Ptr<TemplateMatching> createTemplateMatching(
    int type, int method, Size blockSize = {}) {
    GpucvCudaTemplateMatching* result{};
    gpucv::bridge::check(gpucv_cuda_template_matching_new(
        gpucv::bridge::depthOf(type), gpucv::bridge::channelsOf(type), method, gpucv::bridge::toC(blockSize),
        &result));
    return makePtr<TemplateMatching>(result);
}

/// Converts a decoder's frame to BGR, or if `rgb` to RGB.
///
/// `planes` is the luma and then the chroma planes, each with its own step, or one image that has the chroma below
/// the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the width. Each
/// chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is not
/// tone-mapped.
///
/// Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's depth.
///
/// Unlike OpenCV CUDA: It has no such function.
template <class = void>
void convertFrame(
    const std::vector<GpuMat>& planes, OutputArray dst, int format, int standard = GPUCV_YUV_BT601,
    bool fullRange = false, bool rgb = false, int depth = GPUCV_DEPTH_DEFAULT,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_convert_frame(
        gpucv::bridge::Inputs(planes).data(), planes.size(), dstOut.handle(), format, standard, fullRange, rgb,
        gpucv::bridge::depthOf(depth), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one
/// kernel.
///
/// `dst` is the tensor of N frames of `size`, with C = 3 channels, or 1 for grey: N x C x H rows of one channel for
/// Nchw, and N x H rows of C channels for Nhwc. Each value is `(v - mean) / deviation`, where v is from 0 to 1.
/// Those two are in the tensor's order of channels, which is RGB, or BGR unless `rgb`. `padding` is the grey of a
/// letterbox's bars, from 0 to 255. It samples as CPU OpenCV's resize does, or with `Antialias` as Pillow does.
///
/// Each frame is `planes` images in turn, as ConvertFrame takes them. `mappings` gets a 64F row for each frame: the
/// scale in x and y, and then the offset in x and y. A place in the tensor times the scale, plus the offset, is the
/// place in the frame. A Mat has them when the call returns.
///
/// Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result is
/// 32F or 16F.
///
/// Unlike OpenCV CUDA: It has no such function.
template <class = void>
void preprocess(
    const std::vector<GpuMat>& frames, OutputArray dst, Size size, int fit = GPUCV_FIT_STRETCH,
    int layout = GPUCV_TENSOR_NCHW, int depth = GPUCV_DEPTH_32F, const Scalar& mean = {},
    const Scalar& deviation = Scalar(1, 1, 1, 1), bool rgb = true, double padding = 114,
    int interpolation = GPUCV_INTER_LINEAR, int format = GPUCV_FRAME_BGR, int planes = 1,
    int standard = GPUCV_YUV_BT601, bool fullRange = false, OutputArray mappings = noArray(),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::Output mappingsOut(mappings);
    gpucv::bridge::check(cudainvoke_preprocess(
        gpucv::bridge::Inputs(frames).data(), frames.size(), dstOut.handle(), gpucv::bridge::toC(size), fit, layout,
        gpucv::bridge::depthOf(depth), gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(mean)),
        gpucv::bridge::address<GpucvScalar>(gpucv::bridge::toC(deviation)), rgb, padding, interpolation, format,
        planes, standard, fullRange, mappingsOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
    mappingsOut.deliver();
}

/// Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike CPU OpenCV: The CPU gives one column of 32F.
template <class = void>
void calcHist(InputArray src, OutputArray hist, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output histOut(hist);
    gpucv::bridge::check(cudainvoke_calc_hist(
        gpucv::bridge::Input(src).handle(), histOut.handle(), gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// CalcHist of the pixels that `mask` selects. A null or empty one selects all.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
template <class = void>
void calcHist(
    InputArray src, InputArray mask, OutputArray hist, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output histOut(hist);
    gpucv::bridge::check(cudainvoke_calc_hist_masked(
        gpucv::bridge::Input(src).handle(), gpucv::bridge::Input(mask).handle(), histOut.handle(),
        gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
template <class = void>
void equalizeHist(
    InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_equalize_hist(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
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
template <class = void>
void histEven(
    InputArray src, OutputArray hist, int histSize, int lowerLevel, int upperLevel,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output histOut(hist);
    gpucv::bridge::check(cudainvoke_hist_even(
        gpucv::bridge::Input(src).handle(), histOut.handle(), histSize, lowerLevel, upperLevel,
        gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// HistEven of each channel. Every list has an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
template <class = void>
void histEven(
    InputArray src, std::vector<GpuMat>& hist, const std::vector<int>& histSize,
    const std::vector<int>& lowerLevel, const std::vector<int>& upperLevel,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Outputs histOut(hist);
    gpucv::bridge::check(cudainvoke_hist_even_channels(
        gpucv::bridge::Input(src).handle(), histOut.data(), hist.size(), histSize.data(), histSize.size(),
        lowerLevel.data(), lowerLevel.size(), upperLevel.data(), upperLevel.size(),
        gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// Makes one row of 32S with the edges of the `n_levels` - 1 bins that HistEven has from `lower_level` to
/// `upper_level`.
///
/// Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with them.
/// `n_levels` is 2 to 2^20 + 1.
///
/// Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
template <class = void>
void evenLevels(
    OutputArray levels, int nLevels, int lowerLevel, int upperLevel, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output levelsOut(levels);
    gpucv::bridge::check(cudainvoke_even_levels(
        levelsOut.handle(), nLevels, lowerLevel, upperLevel, gpucv::bridge::handleOf(stream)));
    levelsOut.deliver();
}

/// Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
///
/// The levels must not fall; if they do, the counts have no meaning.
///
/// Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same
/// depth.
///
/// Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
template <class = void>
void histRange(
    InputArray src, OutputArray hist, InputArray levels, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output histOut(hist);
    gpucv::bridge::check(cudainvoke_hist_range(
        gpucv::bridge::Input(src).handle(), histOut.handle(), gpucv::bridge::Input(levels).handle(),
        gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// HistRange of each channel. Both lists have an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
template <class = void>
void histRange(
    InputArray src, std::vector<GpuMat>& hist, const std::vector<GpuMat>& levels,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Outputs histOut(hist);
    gpucv::bridge::check(cudainvoke_hist_range_channels(
        gpucv::bridge::Input(src).handle(), histOut.data(), hist.size(), gpucv::bridge::Inputs(levels).data(),
        levels.size(), gpucv::bridge::handleOf(stream)));
    histOut.deliver();
}

/// A detector of the lines `x cos(theta) + y sin(theta) = rho` that pass through many edge pixels.
///
/// - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
///
/// - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
///
/// - `threshold`: A line needs more votes than this. It is 0 to 2147483647.
///
/// - `do_sort`: It has no effect: the lines are always sorted by their votes.
///
/// - `max_lines`: The most lines. Those with the most votes are kept. It is 1 to 2147483647.
template <class = void>
Ptr<HoughLinesDetector> createHoughLinesDetector(
    float rho, float theta, int threshold, bool doSort = false, int maxLines = 4096) {
    GpucvCudaHoughLinesDetector* result{};
    gpucv::bridge::check(gpucv_cuda_hough_lines_detector_new(rho, theta, threshold, doSort, maxLines, &result));
    return makePtr<HoughLinesDetector>(result);
}

/// A detector that follows each line at a peak of the Hough votes, and takes its stretches that lie on edges.
///
/// - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
///
/// - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
///
/// - `min_line_length`: A segment's ends are at least this many columns apart, or this many rows. It is 0 to
/// 2147483647.
///
/// - `max_line_gap`: The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
///
/// - `max_lines`: The most segments. The longest are kept. It is 1 to 2147483647.
///
/// - `threshold`: The votes that a line needs, to be searched for segments. -1 stands for the least length. It is
/// -1 to 2147483647.
template <class = void>
Ptr<HoughSegmentDetector> createHoughSegmentDetector(
    float rho, float theta, int minLineLength, int maxLineGap, int maxLines = 4096, int threshold = -1) {
    GpucvCudaHoughSegmentDetector* result{};
    gpucv::bridge::check(gpucv_cuda_hough_segment_detector_new(
        rho, theta, minLineLength, maxLineGap, maxLines, threshold, &result));
    return makePtr<HoughSegmentDetector>(result);
}

/// A detector that finds where the gradients of Canny's edges meet, and fits circles to the edges around there.
///
/// - `dp`: How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1
/// to 3, the edges may lie further and further from a true circle. It is 0.001 to 1000.
///
/// - `min_dist`: The least distance between the centres of two circles, unless they have the same centre. It is 0
/// to 3.4028235e38.
///
/// - `canny_threshold`: The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
///
/// - `votes_threshold`: A circle needs more edge pixels than this, with gradients that point at its centre. It is 0
/// to 2147483647.
///
/// - `min_radius`: The smallest radius. It is 0 to 2147483647.
///
/// - `max_radius`: The largest radius. 0 or less stands for the image's longer side.
///
/// - `max_circles`: The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
template <class = void>
Ptr<HoughCirclesDetector> createHoughCirclesDetector(
    float dp, float minDist, int cannyThreshold, int votesThreshold, int minRadius, int maxRadius,
    int maxCircles = 4096) {
    GpucvCudaHoughCirclesDetector* result{};
    gpucv::bridge::check(gpucv_cuda_hough_circles_detector_new(
        dp, minDist, cannyThreshold, votesThreshold, minRadius, maxRadius, maxCircles, &result));
    return makePtr<HoughCirclesDetector>(result);
}

/// Ballard's transform, which finds a template that is neither turned nor scaled.
///
/// A detection needs about 15 bytes for each pixel, and 16 for each cell of the votes.
///
/// - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
/// that is given in grey. It is 0 to 2147483647.
///
/// - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
///
/// - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
///
/// - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
/// 1000.
///
/// - `max_buffer_size`, 10000 until it is set: The most results. Those with the most votes are kept. It is 1 to
/// 2147483647.
///
/// - `levels`, 360 until it is set: The number of gradient directions that are told apart. It is 1 to 7200.
///
/// - `votes_threshold`, 100 until it is set: A position needs more votes than this. It is 0 to 2147483647.
template <class = void>
Ptr<GeneralizedHoughBallard> createGeneralizedHoughBallard() {
    GpucvCudaGeneralizedHough* result{};
    gpucv::bridge::check(gpucv_cuda_generalized_hough_ballard_new(&result));
    return makePtr<GeneralizedHoughBallardOnDevice>(result);
}

/// Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.
///
/// Pairs of contour points vote for an angle, then for a scale, and then for a position. A detection needs about 25
/// bytes for each pixel, 32 for each cell of the votes, and 48 for each of `levels` times `max_buffer_size` pairs.
/// That product is at most 2^26. It also needs up to 512 KiB for each multiprocessor. There are at most 4096
/// scales, and 2^22 with all the angles. The time grows with the square of the number of edge pixels.
///
/// - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
/// that is given in grey. It is 0 to 2147483647.
///
/// - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
///
/// - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
///
/// - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
/// 1000.
///
/// - `max_buffer_size`, 1000 until it is set: The most pairs on each level, of which an even sample is kept. It is
/// also the most results. It is 1 to 1048576.
///
/// - `xi`, 90 until it is set: The angle between the gradients of the two points of a pair. It is -360 to 360.
///
/// - `levels`, 360 until it is set: The number of angles that are told apart, between a pair's first gradient and
/// the line through its points. It is 1 to 7200.
///
/// - `angle_epsilon`, 1 until it is set: How far an angle may exceed another and still count as equal to it. It is
/// 0 to 360.
///
/// - `min_angle`, 0 until it is set: The first angle that is tried. A positive angle turns from x towards y, which
/// is clockwise on a screen. It is -360 to 360.
///
/// - `max_angle`, 360 until it is set: The last angle that is tried. It is -360 to 360.
///
/// - `angle_step`, 1 until it is set: The step between the angles. It is 0.01 to 360.
///
/// - `angle_thresh`, 15000 until it is set: The votes that an angle needs. It is 0 to 2147483647.
///
/// - `min_scale`, 0.5 until it is set: The first scale that is tried. It is 0.001 to 1000.
///
/// - `max_scale`, 2 until it is set: The last scale that is tried. It is 0.001 to 1000.
///
/// - `scale_step`, 0.05 until it is set: The step between the scales. It is 0.0001 to 1000.
///
/// - `scale_thresh`, 1000 until it is set: The votes that a scale needs, at one angle. It is 0 to 2147483647.
///
/// - `pos_thresh`, 100 until it is set: A position needs more votes than this, at one angle and scale. It is 0 to
/// 2147483647.
///
/// Unlike OpenCV CUDA: A position is listed once, with its best angle and scale. The last angle and scale are tried
/// too, and angles may be negative. A level with too many pairs keeps a sample from the whole image, not the first.
template <class = void>
Ptr<GeneralizedHoughGuil> createGeneralizedHoughGuil() {
    GpucvCudaGeneralizedHough* result{};
    gpucv::bridge::check(gpucv_cuda_generalized_hough_guil_new(&result));
    return makePtr<GeneralizedHoughGuilOnDevice>(result);
}

/// Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.
///
/// Types: Every depth, 1 to 4 channels.
template <class = void>
void swapChannels(
    OutputArray src, const std::vector<int>& dstOrder, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output srcOut(src);
    gpucv::bridge::check(cudainvoke_swap_channels(
        srcOut.handle(), dstOrder.data(), dstOrder.size(), gpucv::bridge::handleOf(stream)));
    srcOut.deliver();
}

/// Numbers the connected components of the pixels that are not 0. The background is 0, and the components count
/// from 1, in the row order of their first pixels.
///
/// A `connectivity` of 4 connects pixels that share a side, and 8 also those that share a corner. 16U labels hold
/// 65535 components. With more, a call without a stream fails; a call with a stream gives the rest the label 65535.
/// It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few pixels wide.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
///
/// Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
/// blocks of 2x2 pixels, if `connectivity` is 8.
template <class = void>
void connectedComponents(
    InputArray image, OutputArray labels, int connectivity = 8, int labelType = GPUCV_DEPTH_32S,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output labelsOut(labels);
    gpucv::bridge::check(cudainvoke_connected_components(
        gpucv::bridge::Input(image).handle(), labelsOut.handle(), connectivity, gpucv::bridge::depthOf(labelType),
        gpucv::bridge::handleOf(stream)));
    labelsOut.deliver();
}

/// ConnectedComponents with the name of a method, which changes nothing.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
template <class = void>
void connectedComponents(
    InputArray image, OutputArray labels, int connectivity, int labelType, int cclType,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output labelsOut(labels);
    gpucv::bridge::check(cudainvoke_connected_components_by(
        gpucv::bridge::Input(image).handle(), labelsOut.handle(), connectivity, gpucv::bridge::depthOf(labelType),
        cclType, gpucv::bridge::handleOf(stream)));
    labelsOut.deliver();
}

/// ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
///
/// Row k of `stats` has five 32S for label k: the left, top, width and height of its box, and its area. Row k of
/// `centroids` has two 64F: its mean x and y. Row 0 is the background. If that has no pixels, its row is -1, 2^31 -
/// 1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the components.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
/// blocks of 2x2 pixels, if `connectivity` is 8.
template <class = void>
int connectedComponentsWithStats(
    InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity = 8,
    int labelType = GPUCV_DEPTH_32S) {
    gpucv::bridge::Output labelsOut(labels);
    gpucv::bridge::Output statsOut(stats);
    gpucv::bridge::Output centroidsOut(centroids);
    int32_t result{};
    gpucv::bridge::check(cudainvoke_connected_components_with_stats(
        gpucv::bridge::Input(image).handle(), labelsOut.handle(), statsOut.handle(), centroidsOut.handle(),
        connectivity, gpucv::bridge::depthOf(labelType), &result));
    labelsOut.deliver();
    statsOut.deliver();
    centroidsOut.deliver();
    return result;
}

/// ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows
/// of `stats` and of `centroids`; asking for their size waits for it.
///
/// With a stream, these two get room for the most components that the image could have: together 12 bytes a pixel,
/// or 24 with a `connectivity` of 4, or in an image of one row or column. 16U labels then stop at 65535, but every
/// component has its rows.
///
/// Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
template <class = void>
void connectedComponentsWithStatsAsync(
    InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity = 8,
    int labelType = GPUCV_DEPTH_32S, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output labelsOut(labels);
    gpucv::bridge::Output statsOut(stats);
    gpucv::bridge::Output centroidsOut(centroids);
    gpucv::bridge::check(cudainvoke_connected_components_with_stats_async(
        gpucv::bridge::Input(image).handle(), labelsOut.handle(), statsOut.handle(), centroidsOut.handle(),
        connectivity, gpucv::bridge::depthOf(labelType), gpucv::bridge::handleOf(stream)));
    labelsOut.deliver();
    statsOut.deliver();
    centroidsOut.deliver();
}

/// How many spatial moments there are up to an order: 3, 6 or 10.
template <class = void>
int numMoments(int order) {
    int32_t result{};
    gpucv::bridge::check(cudainvoke_num_moments(order, &result));
    return result;
}

/// The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
///
/// With `binary_image`, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded once, at any
/// size and on any device; floats in double precision.
///
/// Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
///
/// Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
template <class = void>
void spatialMoments(
    InputArray src, OutputArray moments, bool binaryImage = false, int order = GPUCV_THIRD_ORDER_MOMENTS,
    int momentsType = GPUCV_DEPTH_64F, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output momentsOut(moments);
    gpucv::bridge::check(cudainvoke_spatial_moments(
        gpucv::bridge::Input(src).handle(), momentsOut.handle(), binaryImage, order,
        gpucv::bridge::depthOf(momentsType), gpucv::bridge::handleOf(stream)));
    momentsOut.deliver();
}

/// The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.
///
/// Types: Up to 10 elements of `moments_type`, and at least as many as `order` has.
///
/// Unlike OpenCV CUDA: Also takes `spatial_moments` on the device.
template <class = void>
Moments convertSpatialMoments(
    InputArray spatialMoments, int order, int momentsType) {
    GpucvMoments result{};
    gpucv::bridge::check(cudainvoke_convert_spatial_moments(
        gpucv::bridge::Input(spatialMoments).handle(), order, gpucv::bridge::depthOf(momentsType), &result));
    return gpucv::bridge::ofC(result);
}

/// SpatialMoments and then ConvertSpatialMoments.
///
/// Types: Every depth, one channel, at most 2^34 pixels.
///
/// Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
template <class = void>
Moments moments(
    InputArray src, bool binaryImage = false, int order = GPUCV_THIRD_ORDER_MOMENTS,
    int momentsType = GPUCV_DEPTH_64F) {
    GpucvMoments result{};
    gpucv::bridge::check(cudainvoke_moments(
        gpucv::bridge::Input(src).handle(), binaryImage, order, gpucv::bridge::depthOf(momentsType), &result));
    return gpucv::bridge::ofC(result);
}

/// Each pixel's distance to the nearest pixel that is 0.
///
/// L1 and C are exact with any `mask_size`, and L2 is exact with 0. With 3 or 5, L2 is the CPU's chamfer distance,
/// which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and 2.1969 for a
/// knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It needs about
/// 4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin one.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP round
/// chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
template <class = void>
void distanceTransform(
    InputArray src, OutputArray dst, int distanceType, int maskSize = 0, int dstType = GPUCV_DEPTH_32F,
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_distance_transform(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), distanceType, maskSize,
        gpucv::bridge::depthOf(dstType), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Compares each pixel with the rounded mean of the block around it, less `param1`. The image's edge pixels repeat.
///
/// Binary gives `max_value` where the pixel is greater, and else 0; BinaryInv gives the opposite. `param1` is
/// rounded up for Binary and down for BinaryInv. `block_size` is odd, from 3 to 2047. It needs 1 byte of device
/// memory a pixel, or 4 for a Gaussian or a block over 255.
///
/// Types: 8UC1.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the CPU
/// may round a mean that lies within 0.00002 of a half the other way in its last few columns.
template <class = void>
void adaptiveThreshold(
    InputArray src, OutputArray dst, double maxValue, int adaptiveType, int thresholdType, int blockSize,
    double param1, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_adaptive_threshold(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), maxValue, adaptiveType, thresholdType, blockSize,
        param1, gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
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
template <class = void>
void bilateralFilter(
    InputArray src, OutputArray dst, int kernelSize, float sigmaColor, float sigmaSpatial,
    int borderType = GPUCV_BORDER_DEFAULT, Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_bilateral_filter(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), kernelSize, sigmaColor, sigmaSpatial, borderType,
        gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// Gives each pixel the colour at which its mean shift ends.
///
/// A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr`
/// in colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.
///
/// Types: 8U, 1 to 4 channels. A fourth is copied.
///
/// Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
template <class = void>
void meanShiftFiltering(
    InputArray src, OutputArray dst, int sp, int sr, const TermCriteria& criteria = TermCriteria(3, 5, 1),
    Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mean_shift_filtering(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), sp, sr,
        gpucv::bridge::address<GpucvTermCriteria>(gpucv::bridge::toC(criteria)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
///
/// Types: 8U, 1 to 4 channels, with sides of at most 32768.
template <class = void>
void meanShiftProc(
    InputArray src, OutputArray dstr, OutputArray dstsp, int sp, int sr,
    const TermCriteria& criteria = TermCriteria(3, 5, 1), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstrOut(dstr);
    gpucv::bridge::Output dstspOut(dstsp);
    gpucv::bridge::check(cudainvoke_mean_shift_proc(
        gpucv::bridge::Input(src).handle(), dstrOut.handle(), dstspOut.handle(), sp, sr,
        gpucv::bridge::address<GpucvTermCriteria>(gpucv::bridge::toC(criteria)), gpucv::bridge::handleOf(stream)));
    dstrOut.deliver();
    dstspOut.deliver();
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
template <class = void>
void meanShiftSegmentation(
    InputArray src, OutputArray dst, int sp, int sr, int minSize,
    const TermCriteria& criteria = TermCriteria(3, 5, 1), Stream& stream = Stream::Null()) {
    gpucv::bridge::Output dstOut(dst);
    gpucv::bridge::check(cudainvoke_mean_shift_segmentation(
        gpucv::bridge::Input(src).handle(), dstOut.handle(), sp, sr, minSize,
        gpucv::bridge::address<GpucvTermCriteria>(gpucv::bridge::toC(criteria)), gpucv::bridge::handleOf(stream)));
    dstOut.deliver();
}

/// A histogram of even bins for each of four channels.
template <class = void>
void histEven(
    InputArray src, GpuMat hist[4], const int histSize[4], const int lowerLevel[4], const int upperLevel[4],
    Stream& stream = Stream::Null()) {
    const auto four = [](const int* numbers) { return std::vector<int>(numbers, numbers + 4); };
    std::vector<GpuMat> results(hist, hist + 4);
    histEven(src, results, four(histSize), four(lowerLevel), four(upperLevel), stream);
    std::copy(results.begin(), results.end(), hist);
}

/// A histogram for each of four channels, whose bins lie between that channel's levels.
template <class = void>
void histRange(InputArray src, GpuMat hist[4], const GpuMat levels[4], Stream& stream = Stream::Null()) {
    std::vector<GpuMat> results(hist, hist + 4);
    histRange(src, results, std::vector<GpuMat>(levels, levels + 4), stream);
    std::copy(results.begin(), results.end(), hist);
}

/// Reorders the four channels in place: channel k becomes the old channel `dstOrder[k]`.
template <class = void>
void swapChannels(InputOutputArray image, const int dstOrder[4], Stream& stream = Stream::Null()) {
    swapChannels(image, std::vector<int>(dstOrder, dstOrder + 4), stream);
}

}  // namespace cuda
}  // namespace cv
