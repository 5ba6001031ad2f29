// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once

#include "algorithm.hpp"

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

/// Adds a folder in which to look for NVRTC, after the usual ones. Call it before the first use of a device.
inline void addNvrtcFolder(const std::string& folder) {
    detail::check(gpucv_add_nvrtc_folder(folder.c_str()));
}

/// The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
inline int deviceOrdinal(int deviceId = -1) {
    int32_t result{};
    detail::check(gpucv_device_ordinal(deviceId, &result));
    return result;
}

namespace cuda {

/// Learns the background of a fixed camera, and marks what is not part of it.
///
/// The model stays on the device. Threads and streams may share it, and their frames are learnt in turn. A pipeline
/// learns at each run, with the parameters that it was recorded with.
class BackgroundSubtractor : public Algorithm,
    public detail::Object<GpucvCudaBackgroundSubtractor, gpucv_cuda_background_subtractor_release> {
public:
    using Object::Object;

    /// Marks the foreground of a frame in `fgmask`, as 8UC1 with 255 on 0, and learns the frame.
    ///
    /// `learning_rate` is the frame's weight in the model: 0 learns nothing, and a negative one is chosen by the model.
    /// For MOG and MOG2, 1 or more restarts the model, and its first frame always has the chosen rate. For GMG it is at
    /// most 1, and becomes the default. A frame of another size or type, or on another device, restarts the model. A
    /// bad argument leaves it as it was.
    ///
    /// Types: At most 2^27 pixels. MOG: 8U with 1, 3 or 4 channels. MOG2: also 16U and 32F, which are not scaled. Both
    /// ignore a fourth channel. GMG: 8U, 16U and 32F with 1 to 4 channels.
    void apply(InputArray image, OutputArray fgmask, double learningRate = -1, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_background_subtractor_apply(
            handle(), image.handle(), fgmask.lend(), learningRate, stream.handle()));
    }

    /// As Apply, but the pixels where `known_foreground_mask` is not 0 are marked as foreground, and are not learnt.
    ///
    /// That mask is 8UC1 of the frame's size, or empty.
    void apply(
        InputArray image, InputArray knownForegroundMask, OutputArray fgmask, double learningRate = -1,
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_background_subtractor_apply_with_mask(
            handle(), image.handle(), knownForegroundMask.handle(), fgmask.lend(), learningRate, stream.handle()));
    }

    /// Writes the background that the model has learnt, with the frames' size and type: the weighted mean of each
    /// pixel's background modes. A fourth channel is opaque. The image is empty before the first frame, and for GMG.
    void getBackgroundImage(OutputArray backgroundImage, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_background_subtractor_get_background_image(
            handle(), backgroundImage.lend(), stream.handle()));
    }
};

/// Finds the train descriptors that are nearest to each query descriptor. Threads and streams may share it.
class DescriptorMatcher : public Algorithm,
    public detail::Object<GpucvDescriptorMatcher, gpucv_descriptor_matcher_release> {
public:
    using Object::Object;

    /// A matcher that compares each query with every train row. Each row of an image is one descriptor.
    ///
    /// Matches come in the order of their distances, and on a tie the earlier image and the lower index win. An
    /// infinite or NaN distance is no match. Without queries or without train rows, a result is empty. Descriptors
    /// whose number is still on the device, as ORB leaves them, are matched without a wait unless there is a mask.
    ///
    /// A mask is 8UC1, with a row for each query and a column for each train row, and 0 forbids a pair. The overloads
    /// without train descriptors match with the collection. They take no masks or one for each image, and an empty one
    /// allows all.
    ///
    /// A call takes memory for a copy of the descriptors, and a few KB for each query at most. For more than two
    /// matches of each query, it also takes 32 MB or 256 bytes for each train row, whichever is more.
    ///
    /// One or two matches without a mask are fastest, on NVIDIA's cards from compute capability 8.0 on: for Hamming of
    /// up to 512 bytes, and for L2 of 25 to 256 elements. L2 slows down where many train rows are almost equally near a
    /// query. Each 512 matches of one query take another pass over its distances.
    ///
    /// Types: Rows of one length and type, of up to 2^24 bytes; up to 2^26 queries and 2^27 train rows. The Hamming
    /// distances take every integer depth. The others take every depth and are summed in 32F, but L1 of 8U in integers.
    ///
    /// Unlike OpenCV CUDA: Takes every depth with every distance, and also L2Sqr and Hamming2.
    static Ptr<DescriptorMatcher> createBFMatcher(int distanceType = NORM_L2) {
        GpucvDescriptorMatcher* result{};
        detail::check(gpucv_cuda_bf_matcher_new(distanceType, &result));
        return std::make_shared<DescriptorMatcher>(result);
    }

    /// Adds images of train descriptors to the collection, which shares their pixels. An empty image has an index too.
    ///
    /// A Mat over your own memory is copied.
    void add(InputArrayOfArrays descriptors) const {
        detail::check(gpucv_descriptor_matcher_add(handle(), descriptors.handles().data(), descriptors.size()));
    }

    /// Empties the collection.
    void clear() const {
        detail::check(gpucv_descriptor_matcher_clear(handle()));
    }

    /// Does nothing: a brute-force matcher has no index to build.
    void train() const {
        detail::check(gpucv_descriptor_matcher_train(handle()));
    }

    /// Whether the collection has no images.
    bool empty() const {
        GpucvBool result{};
        detail::check(gpucv_descriptor_matcher_empty(handle(), &result));
        return result != 0;
    }

    /// Whether the matcher takes masks, which it does.
    bool isMaskSupported() const {
        GpucvBool result{};
        detail::check(gpucv_descriptor_matcher_is_mask_supported(handle(), &result));
        return result != 0;
    }

    /// How many images the collection has.
    int trainImageCount() const {
        int32_t result{};
        detail::check(gpucv_descriptor_matcher_train_image_count(handle(), &result));
        return result;
    }

    /// One of the collection's images, with which it shares its pixels.
    GpuMat getTrainImage(int index) const {
        GpucvArray* result{};
        detail::check(gpucv_descriptor_matcher_get_train_image(handle(), index, &result));
        return GpuMat(Adopt(), result);
    }

    /// Lists each query's nearest train row. A query without one is left out.
    void match(
        InputArray queryDescriptors, InputArray trainDescriptors, std::vector<DMatch>& matches,
        InputArray mask = noArray()) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_match(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matchesList.handle(), mask.handle()));
        detail::unpack(matchesList, matches);
    }

    /// Match with the collection.
    void match(InputArray queryDescriptors, std::vector<DMatch>& matches, InputArrayOfArrays mask = {}) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_match_collection(
            handle(), queryDescriptors.handle(), matchesList.handle(), mask.handles().data(), mask.size()));
        detail::unpack(matchesList, matches);
    }

    /// Match without waiting. `matches` is 32SC1, with a column for each query.
    ///
    /// Its first row has the train indexes, or -1, and its last the distances as 32F bits. With the collection, a row
    /// between them has the images' indexes.
    void matchAsync(
        InputArray queryDescriptors, InputArray trainDescriptors, OutputArray matches, InputArray mask = noArray(),
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_match_async(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matches.lend(), mask.handle(),
            stream.handle()));
    }

    /// MatchAsync with the collection.
    void matchAsync(
        InputArray queryDescriptors, OutputArray matches, InputArrayOfArrays masks = {},
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_match_async_collection(
            handle(), queryDescriptors.handle(), matches.lend(), masks.handles().data(), masks.size(),
            stream.handle()));
    }

    /// Lists the matches of MatchAsync as Match does.
    void matchConvert(InputArray gpuMatches, std::vector<DMatch>& matches) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_match_convert(handle(), gpuMatches.handle(), matchesList.handle()));
        detail::unpack(matchesList, matches);
    }

    /// Lists each query's `k` nearest train rows, or as many as it has. `compact_result` leaves out queries without
    /// any.
    void knnMatch(
        InputArray queryDescriptors, InputArray trainDescriptors, std::vector<std::vector<DMatch>>& matches, int k,
        InputArray mask = noArray(), bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_knn_match(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matchesList.handle(), k, mask.handle(),
            compactResult));
        detail::unpack(matchesList, matches);
    }

    /// KnnMatch with the collection.
    void knnMatch(
        InputArray queryDescriptors, std::vector<std::vector<DMatch>>& matches, int k, InputArrayOfArrays masks = {},
        bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_knn_match_collection(
            handle(), queryDescriptors.handle(), matchesList.handle(), k, masks.handles().data(), masks.size(),
            compactResult));
        detail::unpack(matchesList, matches);
    }

    /// KnnMatch without waiting. A missing match has the train index -1, and distances are 32F bits.
    ///
    /// For a `k` of 2, `matches` is as MatchAsync's but 32SC2. Otherwise it is 32SC1, with a row of `k` train indexes
    /// for each query and then a row of distances for each. With the collection it is then 32SC3, with a row for each
    /// query, whose pixels hold a train index, an image's index and a distance. Past 1024, it has no more columns than
    /// there are train rows.
    void knnMatchAsync(
        InputArray queryDescriptors, InputArray trainDescriptors, OutputArray matches, int k,
        InputArray mask = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_knn_match_async(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matches.lend(), k, mask.handle(),
            stream.handle()));
    }

    /// KnnMatchAsync with the collection.
    ///
    /// Unlike OpenCV CUDA: Takes any `k`.
    void knnMatchAsync(
        InputArray queryDescriptors, OutputArray matches, int k, InputArrayOfArrays masks = {},
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_knn_match_async_collection(
            handle(), queryDescriptors.handle(), matches.lend(), k, masks.handles().data(), masks.size(),
            stream.handle()));
    }

    /// Lists the matches of KnnMatchAsync as KnnMatch does.
    void knnMatchConvert(
        InputArray gpuMatches, std::vector<std::vector<DMatch>>& matches, bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_knn_match_convert(
            handle(), gpuMatches.handle(), matchesList.handle(), compactResult));
        detail::unpack(matchesList, matches);
    }

    /// Lists all train rows nearer than `max_distance` to each query. `compact_result` leaves out queries without any.
    ///
    /// Unlike OpenCV CUDA: No match is lost, up to 2^30 in all.
    ///
    /// Unlike CPU OpenCV: The CPU also lists a row at exactly `max_distance`.
    void radiusMatch(
        InputArray queryDescriptors, InputArray trainDescriptors, std::vector<std::vector<DMatch>>& matches,
        float maxDistance, InputArray mask = noArray(), bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_radius_match(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matchesList.handle(), maxDistance,
            mask.handle(), compactResult));
        detail::unpack(matchesList, matches);
    }

    /// RadiusMatch with the collection.
    void radiusMatch(
        InputArray queryDescriptors, std::vector<std::vector<DMatch>>& matches, float maxDistance,
        InputArrayOfArrays masks = {}, bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_radius_match_collection(
            handle(), queryDescriptors.handle(), matchesList.handle(), maxDistance, masks.handles().data(),
            masks.size(), compactResult));
        detail::unpack(matchesList, matches);
    }

    /// RadiusMatch without waiting, which keeps each query's nearest 1024 matches.
    ///
    /// `matches` is as KnnMatchAsync's for a `k` other than 2, with a column for each train row up to 1024.
    ///
    /// Unlike OpenCV CUDA: The matches are sorted, and there is no row of counts.
    void radiusMatchAsync(
        InputArray queryDescriptors, InputArray trainDescriptors, OutputArray matches, float maxDistance,
        InputArray mask = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_radius_match_async(
            handle(), queryDescriptors.handle(), trainDescriptors.handle(), matches.lend(), maxDistance, mask.handle(),
            stream.handle()));
    }

    /// RadiusMatchAsync with the collection.
    void radiusMatchAsync(
        InputArray queryDescriptors, OutputArray matches, float maxDistance, InputArrayOfArrays masks = {},
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_descriptor_matcher_radius_match_async_collection(
            handle(), queryDescriptors.handle(), matches.lend(), maxDistance, masks.handles().data(), masks.size(),
            stream.handle()));
    }

    /// Lists the matches of RadiusMatchAsync as RadiusMatch does.
    void radiusMatchConvert(
        InputArray gpuMatches, std::vector<std::vector<DMatch>>& matches, bool compactResult = false) const {
        Mat matchesList;
        detail::check(gpucv_descriptor_matcher_radius_match_convert(
            handle(), gpuMatches.handle(), matchesList.handle(), compactResult));
        detail::unpack(matchesList, matches);
    }

    /// The collection's images, which share their pixels with it.
    std::vector<GpuMat> getTrainDescriptors() const {
        std::vector<GpuMat> images;
        for (int index = 0, count = trainImageCount(); index < count; index++) images.push_back(getTrainImage(index));
        return images;
    }
};

/// Finds objects, such as faces, with a boosted cascade of Haar features or of local binary patterns.
class CascadeClassifier : public Algorithm,
    public detail::Object<GpucvCudaCascadeClassifier, gpucv_cuda_cascade_classifier_release> {
public:
    using Object::Object;

    /// Reads a cascade from an XML file, in the form of `opencv_traincascade` or in the older one of
    /// `opencv_haartraining`.
    ///
    /// It may have Haar features, upright or tilted, or local binary patterns, in trees of any depth. The limits are 16
    /// MB, 65536 nodes and a window of 256 by 256. A file that is missing, damaged or over a limit is an error that
    /// says why.
    ///
    /// It starts with a scale factor of 1.2, 4 neighbors and at most 100 objects of any size.
    ///
    /// Unlike OpenCV CUDA: It reads Haar cascades of the newer form too, and not NVIDIA's `.nvbin`.
    ///
    /// Unlike CPU OpenCV: It does not read YAML, JSON, compressed files or cascades of HOG features.
    static Ptr<CascadeClassifier> create(const std::string& fileName) {
        GpucvCudaCascadeClassifier* result{};
        detail::check(gpucv_cuda_cascade_classifier_new(fileName.c_str(), &result));
        return std::make_shared<CascadeClassifier>(result);
    }

    /// The same from the text of such a file, which stands in for OpenCV's FileStorage.
    static Ptr<CascadeClassifier> createFromXml(const std::string& xml) {
        GpucvCudaCascadeClassifier* result{};
        detail::check(gpucv_cuda_cascade_classifier_new_from_xml(xml.c_str(), &result));
        return std::make_shared<CascadeClassifier>(result);
    }

    /// Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
    double getScaleFactor() const {
        double result{};
        detail::check(gpucv_cuda_cascade_classifier_get_scale_factor(handle(), &result));
        return result;
    }

    /// Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
    void setScaleFactor(double scaleFactor) {
        detail::check(gpucv_cuda_cascade_classifier_set_scale_factor(handle(), scaleFactor));
    }

    /// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    int getMinNeighbors() const {
        int32_t result{};
        detail::check(gpucv_cuda_cascade_classifier_get_min_neighbors(handle(), &result));
        return result;
    }

    /// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    void setMinNeighbors(int minNeighbors) {
        detail::check(gpucv_cuda_cascade_classifier_set_min_neighbors(handle(), minNeighbors));
    }

    /// At most this many objects are reported. It is 1 to 2147483647.
    int getMaxNumObjects() const {
        int32_t result{};
        detail::check(gpucv_cuda_cascade_classifier_get_max_num_objects(handle(), &result));
        return result;
    }

    /// At most this many objects are reported. It is 1 to 2147483647.
    void setMaxNumObjects(int maxNumObjects) {
        detail::check(gpucv_cuda_cascade_classifier_set_max_num_objects(handle(), maxNumObjects));
    }

    /// Whether only the largest object is reported.
    bool getFindLargestObject() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_cascade_classifier_get_find_largest_object(handle(), &result));
        return result != 0;
    }

    /// Whether only the largest object is reported.
    void setFindLargestObject(bool findLargestObject) {
        detail::check(gpucv_cuda_cascade_classifier_set_find_largest_object(handle(), findLargestObject));
    }

    /// Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
    Size getMaxObjectSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_cascade_classifier_get_max_object_size(handle(), &result));
        return result;
    }

    /// Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
    void setMaxObjectSize(Size maxObjectSize) {
        detail::check(gpucv_cuda_cascade_classifier_set_max_object_size(handle(), maxObjectSize));
    }

    /// Smaller boxes are not tried. Each side is 0 to 2147483647.
    Size getMinObjectSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_cascade_classifier_get_min_object_size(handle(), &result));
        return result;
    }

    /// Smaller boxes are not tried. Each side is 0 to 2147483647.
    void setMinObjectSize(Size minObjectSize) {
        detail::check(gpucv_cuda_cascade_classifier_set_min_object_size(handle(), minObjectSize));
    }

    /// The size of the window that the cascade was trained on, which is the smallest object that it finds.
    Size getClassifierSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_cascade_classifier_get_classifier_size(handle(), &result));
        return result;
    }

    /// Finds objects of every size, and gives their boxes as one row of 32SC4: x, y, width and height. It is empty if
    /// there are none.
    ///
    /// The boxes are those of CPU OpenCV's detectMultiScale. Those with the most neighbors come first, and are kept if
    /// there are too many; with 0 neighbors the largest do. If no size of box lies within the limits, the one nearest
    /// to the least size is tried, as on the CPU.
    ///
    /// The call does not wait, and can be recorded. It takes about 14 bytes for each pixel at a scale factor of 1.2,
    /// and up to 20 MB for a small image. There is room for 2^18 accepted windows, or for one in 8 pixels if that is
    /// more. Past that, the smallest are left out.
    ///
    /// Types: 8UC1, with sides up to 2^20.
    ///
    /// Unlike OpenCV CUDA: The windows and their grouping are the CPU's, so a box may differ by a few pixels.
    ///
    /// Unlike CPU OpenCV: The last row of windows is always tried. The CPU leaves it out at some sizes.
    void detectMultiScale(InputArray image, OutputArray objects, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_cascade_classifier_detect_multi_scale(
            handle(), image.handle(), objects.lend(), stream.handle()));
    }

    /// Gives the boxes that were found as a list.
    void convert(InputArray objects, std::vector<Rect>& rectangles) const {
        Mat rectanglesList;
        detail::check(gpucv_cuda_cascade_classifier_convert(handle(), objects.handle(), rectanglesList.handle()));
        detail::unpack(rectanglesList, rectangles);
    }

    /// The same from an opened file, or from its text.
    static Ptr<CascadeClassifier> create(const FileStorage& file) {
        return file.isInMemory() ? createFromXml(file.source()) : create(file.source());
    }
};

/// Describes windows by histograms of oriented gradients, and finds objects, such as people, with a linear detector.
class HOG : public Algorithm,
    public detail::Object<GpucvCudaHog, gpucv_cuda_hog_release> {
public:
    using Object::Object;

    /// The order of the blocks in a HOG descriptor.
    enum DescrFormat {
        DESCR_FORMAT_ROW_BY_ROW = GPUCV_DESCR_FORMAT_ROW_BY_ROW,
        DESCR_FORMAT_COL_BY_COL = GPUCV_DESCR_FORMAT_COL_BY_COL,
    };

    /// A descriptor of windows with this shape. It has no detector yet.
    ///
    /// A block's sides are at most 256 and a multiple of the cell's. The window's are at most 4096, and less a block a
    /// multiple of the block stride. There are 1 to 360 bins, and at most 2^22 values in a descriptor. The default
    /// blocks, cells and bins are the fastest, with any window.
    ///
    /// It starts with gamma correction, 64 levels, a scale factor of 1.05, a hit threshold of 0, a group threshold of 2
    /// and an L2-Hys threshold of 0.2.
    ///
    /// Unlike OpenCV CUDA: Blocks and cells may have any shape, and the windows any stride.
    static Ptr<HOG> create(
        Size winSize = Size(64, 128), Size blockSize = Size(16, 16), Size blockStride = Size(8, 8),
        Size cellSize = Size(8, 8), int nbins = 9) {
        GpucvCudaHog* result{};
        detail::check(gpucv_cuda_hog_new(winSize, blockSize, blockStride, cellSize, nbins, &result));
        return std::make_shared<HOG>(result);
    }

    /// The window that is described. Less a block, it is a multiple of the block stride. Each side is 2 to 4096.
    Size getWinSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_hog_get_win_size(handle(), &result));
        return result;
    }

    /// The cells that are normalised together. It is a multiple of the cell size. Each side is 1 to 256.
    Size getBlockSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_hog_get_block_size(handle(), &result));
        return result;
    }

    /// The pixels from one block of a window to the next. Each side is 1 to 4096.
    Size getBlockStride() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_hog_get_block_stride(handle(), &result));
        return result;
    }

    /// The pixels that have one histogram. Each side is 1 to 256.
    Size getCellSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_hog_get_cell_size(handle(), &result));
        return result;
    }

    /// The bins of a histogram, over half a turn. It is 1 to 360.
    int getNbins() const {
        int32_t result{};
        detail::check(gpucv_cuda_hog_get_nbins(handle(), &result));
        return result;
    }

    /// The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
    /// plus its height, and 0 or less means that too.
    double getWinSigma() const {
        double result{};
        detail::check(gpucv_cuda_hog_get_win_sigma(handle(), &result));
        return result;
    }

    /// The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
    /// plus its height, and 0 or less means that too.
    void setWinSigma(double winSigma) {
        detail::check(gpucv_cuda_hog_set_win_sigma(handle(), winSigma));
    }

    /// A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
    double getL2HysThreshold() const {
        double result{};
        detail::check(gpucv_cuda_hog_get_l2_hys_threshold(handle(), &result));
        return result;
    }

    /// A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
    void setL2HysThreshold(double l2HysThreshold) {
        detail::check(gpucv_cuda_hog_set_l2_hys_threshold(handle(), l2HysThreshold));
    }

    /// Whether the gradients are those of the pixels' square roots.
    bool getGammaCorrection() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_hog_get_gamma_correction(handle(), &result));
        return result != 0;
    }

    /// Whether the gradients are those of the pixels' square roots.
    void setGammaCorrection(bool gammaCorrection) {
        detail::check(gpucv_cuda_hog_set_gamma_correction(handle(), gammaCorrection));
    }

    /// The most scales that are tried. 0 counts as 1. It is 0 to 10000.
    int getNumLevels() const {
        int32_t result{};
        detail::check(gpucv_cuda_hog_get_num_levels(handle(), &result));
        return result;
    }

    /// The most scales that are tried. 0 counts as 1. It is 0 to 10000.
    void setNumLevels(int numLevels) {
        detail::check(gpucv_cuda_hog_set_num_levels(handle(), numLevels));
    }

    /// A window is accepted if its score is at least this.
    double getHitThreshold() const {
        double result{};
        detail::check(gpucv_cuda_hog_get_hit_threshold(handle(), &result));
        return result;
    }

    /// A window is accepted if its score is at least this.
    void setHitThreshold(double hitThreshold) {
        detail::check(gpucv_cuda_hog_set_hit_threshold(handle(), hitThreshold));
    }

    /// The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each
    /// side is 1 to 4096.
    Size getWinStride() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_hog_get_win_stride(handle(), &result));
        return result;
    }

    /// The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each
    /// side is 1 to 4096.
    void setWinStride(Size winStride) {
        detail::check(gpucv_cuda_hog_set_win_stride(handle(), winStride));
    }

    /// Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is
    /// 0 to 1000.
    double getScaleFactor() const {
        double result{};
        detail::check(gpucv_cuda_hog_get_scale_factor(handle(), &result));
        return result;
    }

    /// Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is
    /// 0 to 1000.
    void setScaleFactor(double scaleFactor) {
        detail::check(gpucv_cuda_hog_set_scale_factor(handle(), scaleFactor));
    }

    /// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    int getGroupThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_hog_get_group_threshold(handle(), &result));
        return result;
    }

    /// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    void setGroupThreshold(int groupThreshold) {
        detail::check(gpucv_cuda_hog_set_group_threshold(handle(), groupThreshold));
    }

    /// The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
    DescrFormat getDescriptorFormat() const {
        GpucvDescrFormat result{};
        detail::check(gpucv_cuda_hog_get_descriptor_format(handle(), &result));
        return static_cast<DescrFormat>(result);
    }

    /// The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
    void setDescriptorFormat(int descriptorFormat) {
        detail::check(gpucv_cuda_hog_set_descriptor_format(handle(), descriptorFormat));
    }

    /// How many floats describe a window.
    size_t getDescriptorSize() const {
        size_t result{};
        detail::check(gpucv_cuda_hog_get_descriptor_size(handle(), &result));
        return result;
    }

    /// How many floats describe a block.
    size_t getBlockHistogramSize() const {
        size_t result{};
        detail::check(gpucv_cuda_hog_get_block_histogram_size(handle(), &result));
        return result;
    }

    /// Copies a linear detector: a weight for each value of a descriptor whose blocks go column by column, and
    /// optionally a bias. An empty array removes the detector.
    ///
    /// Types: 32FC1 or 64FC1, in any shape.
    void setSVMDetector(InputArray detector) const {
        detail::check(gpucv_cuda_hog_set_svm_detector(handle(), detector.handle()));
    }

    /// Gives OpenCV's detector of people as one row of 32FC1: the one for a window of 64 by 128, or Daimler's for 48 by
    /// 96. Any other shape is an error.
    Mat getDefaultPeopleDetector() const {
        Mat detector;
        detail::check(gpucv_cuda_hog_get_default_people_detector(handle(), Output(detector).lend()));
        return detector;
    }

    /// Describes every window that lies wholly in the image. Each gets a row of 32FC1, and they go in row order.
    ///
    /// The values are those of CPU OpenCV's HOGDescriptor without padding, within about 0.003. Besides the result it
    /// takes about 4 bytes for each pixel, 3 more for colour, and 8 more for other than the default blocks.
    ///
    /// Types: 8UC1, 8UC3 and 8UC4, with sides up to 2^20. At each pixel the steepest colour counts. Alpha is ignored.
    void compute(InputArray image, OutputArray descriptors, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_hog_compute(handle(), image.handle(), descriptors.lend(), stream.handle()));
    }

    /// Finds the windows whose score reaches the hit threshold, at the image's own scale. It gives their top left
    /// corners in row order, and their scores. Without a detector, or in an image that is smaller than a window, it
    /// finds none.
    ///
    /// Types: As for Compute.
    void detect(InputArray image, std::vector<Point>& locations, std::vector<double>* confidences = nullptr) const {
        Mat locationsList;
        Mat confidencesList;
        detail::check(gpucv_cuda_hog_detect(
            handle(), image.handle(), locationsList.handle(), confidences ? confidencesList.handle() : nullptr));
        detail::unpack(locationsList, locations);
        if (confidences) detail::unpack(confidencesList, *confidences);
    }

    /// Finds objects of every size: the boxes of CPU OpenCV's detectMultiScale without padding, within a pixel. Without
    /// a detector it finds none.
    ///
    /// An object's confidence is the highest score among its windows, and the most confident come first. With a group
    /// threshold of 0 the largest boxes come first.
    ///
    /// It takes about 80 bytes for each window, which is 13 for each pixel by default. The levels take at most 96 MB
    /// more, or what Compute takes if that is larger.
    ///
    /// Types: As for Compute.
    ///
    /// Unlike OpenCV CUDA: Confidences are given with any group threshold.
    void detectMultiScale(
        InputArray image, std::vector<Rect>& objects, std::vector<double>* confidences = nullptr) const {
        Mat objectsList;
        Mat confidencesList;
        detail::check(gpucv_cuda_hog_detect_multi_scale(
            handle(), image.handle(), objectsList.handle(), confidences ? confidencesList.handle() : nullptr));
        detail::unpack(objectsList, objects);
        if (confidences) detail::unpack(confidencesList, *confidences);
    }

    /// The other forms of `detect` and `detectMultiScale`.
    void detect(InputArray image, std::vector<Point>& locations, std::vector<double>& confidences) {
        detect(image, locations, &confidences);
    }
    void detectWithoutConf(InputArray image, std::vector<Point>& locations) { detect(image, locations); }
    void detectMultiScale(InputArray image, std::vector<Rect>& objects, std::vector<double>& confidences) {
        detectMultiScale(image, objects, &confidences);
    }
    void detectMultiScaleWithoutConf(InputArray image, std::vector<Rect>& objects) {
        detectMultiScale(image, objects);
    }
};

/// Measures how much the gradients around each pixel look like a corner. Threads and streams may share it.
class CornernessCriteria : public Algorithm,
    public detail::Object<GpucvCudaCornernessCriteria, gpucv_cuda_cornerness_criteria_release> {
public:
    using Object::Object;

    /// Makes a 32FC1 image of the measure, on the scale of CPU OpenCV's cornerHarris and cornerMinEigenVal.
    ///
    /// Blocks of up to 5 pixels under a mirrored border take one pass. Others need 8 bytes of memory for each pixel.
    void compute(InputArray image, OutputArray dst, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_cornerness_criteria_apply(handle(), image.handle(), dst.lend(), stream.handle()));
    }
};

/// Finds the strongest corners of an image. Threads and streams may share it.
class CornersDetector : public Algorithm,
    public detail::Object<GpucvCudaGoodFeaturesToTrackDetector, gpucv_cuda_good_features_to_track_detector_release> {
public:
    using Object::Object;

    /// The depth of the images: 8U or 32F.
    int getSrcDepth() const {
        GpucvDepthType result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_src_depth(handle(), &result));
        return result;
    }

    /// The number of channels of the images, which must be 1.
    int getSrcChannels() const {
        int32_t result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_src_channels(handle(), &result));
        return result;
    }

    /// The most corners to give; 0 means all. It is 0 to 2147483647.
    int getMaxCorners() const {
        int32_t result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_max_corners(handle(), &result));
        return result;
    }

    /// The most corners to give; 0 means all. It is 0 to 2147483647.
    void setMaxCorners(int maxCorners) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_max_corners(handle(), maxCorners));
    }

    /// A corner must be stronger than this share of the strongest. It is more than 0.
    double getQualityLevel() const {
        double result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_quality_level(handle(), &result));
        return result;
    }

    /// A corner must be stronger than this share of the strongest. It is more than 0.
    void setQualityLevel(double qualityLevel) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_quality_level(handle(), qualityLevel));
    }

    /// The least distance between two corners. It is 0 or more.
    double getMinDistance() const {
        double result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_min_distance(handle(), &result));
        return result;
    }

    /// The least distance between two corners. It is 0 or more.
    void setMinDistance(double minDistance) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_min_distance(handle(), minDistance));
    }

    /// The side of the block whose gradients are measured. It is 1 to 127.
    int getBlockSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_block_size(handle(), &result));
        return result;
    }

    /// The side of the block whose gradients are measured. It is 1 to 127.
    void setBlockSize(int blockSize) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_block_size(handle(), blockSize));
    }

    /// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    bool getUseHarrisDetector() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(handle(), &result));
        return result != 0;
    }

    /// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    void setUseHarrisDetector(bool useHarrisDetector) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(handle(), useHarrisDetector));
    }

    /// Harris's constant.
    double getHarrisK() const {
        double result{};
        detail::check(gpucv_cuda_good_features_to_track_detector_get_harris_k(handle(), &result));
        return result;
    }

    /// Harris's constant.
    void setHarrisK(double harrisK) {
        detail::check(gpucv_cuda_good_features_to_track_detector_set_harris_k(handle(), harrisK));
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
    void detect(
        InputArray image, OutputArray corners, InputArray mask = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_good_features_to_track_detector_detect(
            handle(), image.handle(), corners.lend(), mask.handle(), stream.handle()));
    }
};

/// Finds keypoints, and may describe them. Threads and streams may share it.
class Feature2DAsync : public Algorithm,
    public detail::Object<GpucvCudaFeature2DAsync, gpucv_cuda_feature2d_async_release> {
public:
    using Object::Object;

    /// Finds keypoints, a column each in the detector's layout, without waiting. If there are none, the array is empty.
    ///
    /// Types: 8UC1, with sides of at most 32767. An optional 8UC1 mask of its size.
    void detectAsync(
        InputArray image, OutputArray keypoints, InputArray mask = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_feature2d_async_detect_async(
            handle(), image.handle(), keypoints.lend(), mask.handle(), stream.handle()));
    }

    /// Makes a row of 8UC1 descriptors for each of `keypoints`, which may be in FAST's layout or in ORB's. FAST has
    /// none.
    ///
    /// Each keypoint is described at its own angle, on the level of its octave or the nearest one that the detector
    /// has.
    ///
    /// Types: As for DetectAsync.
    ///
    /// Unlike CPU OpenCV: The keypoints stay as they are: none is removed or moved. Around an edge the image is
    /// mirrored.
    void computeAsync(
        InputArray image, OutputArray keypoints, OutputArray descriptors, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_feature2d_async_compute_async(
            handle(), image.handle(), keypoints.lend(), descriptors.lend(), stream.handle()));
    }

    /// DetectAsync and ComputeAsync in one call, which builds the pyramid once.
    ///
    /// With `use_provided_keypoints` it is ComputeAsync, and without `descriptors` it is DetectAsync.
    void detectAndComputeAsync(
        InputArray image, InputArray mask, OutputArray keyPoints, OutputArray descriptors,
        bool useProvidedKeyPoints = false, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_feature2d_async_detect_and_compute_async(
            handle(), image.handle(), mask.handle(), keyPoints.lend(), descriptors.lend(), useProvidedKeyPoints,
            stream.handle()));
    }

    /// Turns the keypoints of an asynchronous call, on the device or on the host, into a list.
    void convert(InputArray gpuKeypoints, std::vector<KeyPoint>& keypoints) const {
        Mat keypointsList;
        detail::check(gpucv_cuda_feature2d_async_convert(handle(), gpuKeypoints.handle(), keypointsList.handle()));
        detail::unpack(keypointsList, keypoints);
    }

    /// Like DetectAsync, but it waits, and gives a list.
    void detect(InputArray image, std::vector<KeyPoint>& keypoints, InputArray mask = noArray()) const {
        Mat keypointsList;
        detail::check(gpucv_cuda_feature2d_async_detect(
            handle(), image.handle(), keypointsList.handle(), mask.handle()));
        detail::unpack(keypointsList, keypoints);
    }

    /// Like ComputeAsync, but it takes a list, and waits.
    void compute(InputArray image, const std::vector<KeyPoint>& keypoints, OutputArray descriptors) const {
        Mat keypointsList = detail::packed(keypoints);
        detail::check(gpucv_cuda_feature2d_async_compute(
            handle(), image.handle(), keypointsList.handle(), descriptors.lend()));
    }

    /// Like DetectAndComputeAsync, but it waits, and the keypoints are a list.
    void detectAndCompute(
        InputArray image, InputArray mask, std::vector<KeyPoint>& keyPoints, OutputArray descriptors,
        bool useProvidedKeyPoints = false) const {
        Mat keyPointsList = useProvidedKeyPoints ? detail::packed(keyPoints) : Mat();
        detail::check(gpucv_cuda_feature2d_async_detect_and_compute(
            handle(), image.handle(), mask.handle(), keyPointsList.handle(), descriptors.lend(), useProvidedKeyPoints));
        detail::unpack(keyPointsList, keyPoints);
    }

    /// The elements of a descriptor: 32 for ORB, and 0 for FAST.
    int descriptorSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_feature2d_async_descriptor_size(handle(), &result));
        return result;
    }

    /// The depth of a descriptor's elements: 8U for ORB.
    int descriptorType() const {
        GpucvDepthType result{};
        detail::check(gpucv_cuda_feature2d_async_descriptor_type(handle(), &result));
        return result;
    }

    /// OpenCV's code of the distance between descriptors. For ORB it is Hamming (6), or Hamming2 (7) if `wta_k` is
    /// above 2.
    int defaultNorm() const {
        int32_t result{};
        detail::check(gpucv_cuda_feature2d_async_default_norm(handle(), &result));
        return result;
    }
};

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
class CannyEdgeDetector : public Algorithm,
    public detail::Object<GpucvCudaCannyEdgeDetector, gpucv_cuda_canny_edge_detector_release> {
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

    /// Detect from an image's derivatives along x and y, as CPU OpenCV's Canny of `dx` and `dy`. The aperture has no
    /// effect.
    ///
    /// Types: 16S and 32S, 1 to 4 channels, with fewer than 2^32 pixels. Both have one size and type.
    ///
    /// Unlike OpenCV CUDA: Takes more than 32SC1, and never waits for the device.
    void detect(InputArray dx, InputArray dy, OutputArray edges, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_canny_edge_detector_detect_from_derivatives(
            handle(), dx.handle(), dy.handle(), edges.lend(), stream.handle()));
    }
};

/// Contrast-limited adaptive histogram equalization.
class CLAHE : public Algorithm,
    public detail::Object<GpucvCudaClahe, gpucv_cuda_clahe_release> {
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
class TemplateMatching : public Algorithm,
    public detail::Object<GpucvCudaTemplateMatching, gpucv_cuda_template_matching_release> {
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
class LookUpTable : public Algorithm,
    public detail::Object<GpucvCudaLookUpTable, gpucv_cuda_look_up_table_release> {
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
class Filter : public Algorithm,
    public detail::Object<GpucvCudaFilter, gpucv_cuda_filter_release> {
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
class DenseOpticalFlow : public Algorithm,
    public detail::Object<GpucvCudaDenseOpticalFlow, gpucv_cuda_dense_optical_flow_release> {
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
class SparseOpticalFlow : public Algorithm,
    public detail::Object<GpucvCudaSparseOpticalFlow, gpucv_cuda_sparse_optical_flow_release> {
public:
    using Object::Object;

    virtual Size getWinSize() const = 0;
    virtual void setWinSize(Size winSize) = 0;
    virtual int getMaxLevel() const = 0;
    virtual void setMaxLevel(int maxLevel) = 0;
    virtual int getNumIters() const = 0;
    virtual void setNumIters(int iters) = 0;
    virtual bool getUseInitialFlow() const = 0;
    virtual void setUseInitialFlow(bool useInitialFlow) = 0;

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

/// Finds straight lines in a map of edges. Threads and streams may share it.
class HoughLinesDetector : public Algorithm,
    public detail::Object<GpucvCudaHoughLinesDetector, gpucv_cuda_hough_lines_detector_release> {
public:
    using Object::Object;

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    float getRho() const {
        float result{};
        detail::check(gpucv_cuda_hough_lines_detector_get_rho(handle(), &result));
        return result;
    }

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    void setRho(float rho) {
        detail::check(gpucv_cuda_hough_lines_detector_set_rho(handle(), rho));
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    float getTheta() const {
        float result{};
        detail::check(gpucv_cuda_hough_lines_detector_get_theta(handle(), &result));
        return result;
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    void setTheta(float theta) {
        detail::check(gpucv_cuda_hough_lines_detector_set_theta(handle(), theta));
    }

    /// A line needs more votes than this. It is 0 to 2147483647.
    int getThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_lines_detector_get_threshold(handle(), &result));
        return result;
    }

    /// A line needs more votes than this. It is 0 to 2147483647.
    void setThreshold(int threshold) {
        detail::check(gpucv_cuda_hough_lines_detector_set_threshold(handle(), threshold));
    }

    /// It has no effect: the lines are always sorted by their votes.
    bool getDoSort() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_hough_lines_detector_get_do_sort(handle(), &result));
        return result != 0;
    }

    /// It has no effect: the lines are always sorted by their votes.
    void setDoSort(bool doSort) {
        detail::check(gpucv_cuda_hough_lines_detector_set_do_sort(handle(), doSort));
    }

    /// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    int getMaxLines() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_lines_detector_get_max_lines(handle(), &result));
        return result;
    }

    /// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    void setMaxLines(int maxLines) {
        detail::check(gpucv_cuda_hough_lines_detector_set_max_lines(handle(), maxLines));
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
    void detect(InputArray image, OutputArray lines, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_hough_lines_detector_detect(handle(), image.handle(), lines.lend(), stream.handle()));
    }

    /// Splits the detected lines into a row of 32FC2 with rho and theta, and a row of 32SC1 with their votes.
    ///
    /// It may wait for the device even with a stream.
    void downloadResults(
        InputArray dLines, OutputArray hLines, OutputArray hVotes = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_hough_lines_detector_download_results(
            handle(), dLines.handle(), hLines.lend(), hVotes.lend(), stream.handle()));
    }
};

/// Finds line segments in a map of edges. Threads and streams may share it.
class HoughSegmentDetector : public Algorithm,
    public detail::Object<GpucvCudaHoughSegmentDetector, gpucv_cuda_hough_segment_detector_release> {
public:
    using Object::Object;

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    float getRho() const {
        float result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_rho(handle(), &result));
        return result;
    }

    /// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    void setRho(float rho) {
        detail::check(gpucv_cuda_hough_segment_detector_set_rho(handle(), rho));
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    float getTheta() const {
        float result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_theta(handle(), &result));
        return result;
    }

    /// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    void setTheta(float theta) {
        detail::check(gpucv_cuda_hough_segment_detector_set_theta(handle(), theta));
    }

    /// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    int getMinLineLength() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_min_line_length(handle(), &result));
        return result;
    }

    /// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    void setMinLineLength(int minLineLength) {
        detail::check(gpucv_cuda_hough_segment_detector_set_min_line_length(handle(), minLineLength));
    }

    /// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    int getMaxLineGap() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_max_line_gap(handle(), &result));
        return result;
    }

    /// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    void setMaxLineGap(int maxLineGap) {
        detail::check(gpucv_cuda_hough_segment_detector_set_max_line_gap(handle(), maxLineGap));
    }

    /// The most segments. The longest are kept. It is 1 to 2147483647.
    int getMaxLines() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_max_lines(handle(), &result));
        return result;
    }

    /// The most segments. The longest are kept. It is 1 to 2147483647.
    void setMaxLines(int maxLines) {
        detail::check(gpucv_cuda_hough_segment_detector_set_max_lines(handle(), maxLines));
    }

    /// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
    /// 2147483647.
    int getThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_segment_detector_get_threshold(handle(), &result));
        return result;
    }

    /// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
    /// 2147483647.
    void setThreshold(int threshold) {
        detail::check(gpucv_cuda_hough_segment_detector_set_threshold(handle(), threshold));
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
    void detect(InputArray image, OutputArray lines, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_hough_segment_detector_detect(
            handle(), image.handle(), lines.lend(), stream.handle()));
    }
};

/// Finds circles in a grey image. Threads and streams may share it.
class HoughCirclesDetector : public Algorithm,
    public detail::Object<GpucvCudaHoughCirclesDetector, gpucv_cuda_hough_circles_detector_release> {
public:
    using Object::Object;

    /// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3,
    /// the edges may lie further and further from a true circle. It is 0.001 to 1000.
    float getDp() const {
        float result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_dp(handle(), &result));
        return result;
    }

    /// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3,
    /// the edges may lie further and further from a true circle. It is 0.001 to 1000.
    void setDp(float dp) {
        detail::check(gpucv_cuda_hough_circles_detector_set_dp(handle(), dp));
    }

    /// The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    /// 3.4028235e38.
    float getMinDist() const {
        float result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    /// 3.4028235e38.
    void setMinDist(float minDist) {
        detail::check(gpucv_cuda_hough_circles_detector_set_min_dist(handle(), minDist));
    }

    /// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    int getCannyThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_canny_threshold(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    void setCannyThreshold(int cannyThreshold) {
        detail::check(gpucv_cuda_hough_circles_detector_set_canny_threshold(handle(), cannyThreshold));
    }

    /// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    int getVotesThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_votes_threshold(handle(), &result));
        return result;
    }

    /// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    void setVotesThreshold(int votesThreshold) {
        detail::check(gpucv_cuda_hough_circles_detector_set_votes_threshold(handle(), votesThreshold));
    }

    /// The smallest radius. It is 0 to 2147483647.
    int getMinRadius() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_min_radius(handle(), &result));
        return result;
    }

    /// The smallest radius. It is 0 to 2147483647.
    void setMinRadius(int minRadius) {
        detail::check(gpucv_cuda_hough_circles_detector_set_min_radius(handle(), minRadius));
    }

    /// The largest radius. 0 or less stands for the image's longer side.
    int getMaxRadius() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_max_radius(handle(), &result));
        return result;
    }

    /// The largest radius. 0 or less stands for the image's longer side.
    void setMaxRadius(int maxRadius) {
        detail::check(gpucv_cuda_hough_circles_detector_set_max_radius(handle(), maxRadius));
    }

    /// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    int getMaxCircles() const {
        int32_t result{};
        detail::check(gpucv_cuda_hough_circles_detector_get_max_circles(handle(), &result));
        return result;
    }

    /// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    void setMaxCircles(int maxCircles) {
        detail::check(gpucv_cuda_hough_circles_detector_set_max_circles(handle(), maxCircles));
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
    void detect(InputArray image, OutputArray circles, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_hough_circles_detector_detect(
            handle(), image.handle(), circles.lend(), stream.handle()));
    }
};

/// Finds the places where an image has the contour of a template. Threads and streams may share it.
class GeneralizedHough : public Algorithm,
    public detail::Object<GpucvCudaGeneralizedHough, gpucv_cuda_generalized_hough_release> {
public:
    using Object::Object;

    virtual int getCannyLowThresh() const = 0;
    virtual void setCannyLowThresh(int cannyLowThresh) = 0;
    virtual int getCannyHighThresh() const = 0;
    virtual void setCannyHighThresh(int cannyHighThresh) = 0;
    virtual double getMinDist() const = 0;
    virtual void setMinDist(double minDist) = 0;
    virtual double getDp() const = 0;
    virtual void setDp(double dp) = 0;
    virtual int getMaxBufferSize() const = 0;
    virtual void setMaxBufferSize(int maxBufferSize) = 0;
    virtual int getLevels() const = 0;
    virtual void setLevels(int levels) = 0;

    /// Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.
    ///
    /// The results give the place of `templ_center`, where (-1, -1) stands for the template's middle.
    ///
    /// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    void setTemplate(InputArray templ, Point templCenter = Point(-1, -1)) const {
        detail::check(gpucv_cuda_generalized_hough_set_template(handle(), templ.handle(), templCenter));
    }

    /// Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    void setTemplate(InputArray edges, InputArray dx, InputArray dy, Point templCenter = Point(-1, -1)) const {
        detail::check(gpucv_cuda_generalized_hough_set_template_edges(
            handle(), edges.handle(), dx.handle(), dy.handle(), templCenter));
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
    void detect(
        InputArray image, OutputArray positions, OutputArray votes = noArray(), Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_generalized_hough_detect(
            handle(), image.handle(), positions.lend(), votes.lend(), stream.handle()));
    }

    /// Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.
    ///
    /// The results are as for an image.
    ///
    /// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    void detect(
        InputArray edges, InputArray dx, InputArray dy, OutputArray positions, OutputArray votes = noArray(),
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_generalized_hough_detect_edges(
            handle(), edges.handle(), dx.handle(), dy.handle(), positions.lend(), votes.lend(), stream.handle()));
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

/// A Fourier transform of one size and kind.
class DFT : public Algorithm,
    public detail::Object<GpucvCudaDft, gpucv_cuda_dft_release> {
public:
    using Object::Object;

    /// The points across and down; 0 by 0 stands for the size of each image.
    Size getDftSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_dft_get_dft_size(handle(), &result));
        return result;
    }

    /// A sum of flags.
    int getFlags() const {
        GpucvDxtType result{};
        detail::check(gpucv_cuda_dft_get_flags(handle(), &result));
        return result;
    }

    /// Transforms `image` as Dft does.
    ///
    /// Types: 32F and 64F, real (1 channel) or complex (2).
    ///
    /// Unlike OpenCV CUDA: Takes what Dft takes. A complex `image` does not need ComplexInput.
    void compute(InputArray image, OutputArray result, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_dft_compute(handle(), image.handle(), result.lend(), stream.handle()));
    }
};

/// Convolves or correlates an image with a template of any size.
class Convolution : public Algorithm,
    public detail::Object<GpucvCudaConvolution, gpucv_cuda_convolution_release> {
public:
    using Object::Object;

    /// It has no effect.
    Size getUserBlockSize() const {
        GpucvSize result{};
        detail::check(gpucv_cuda_convolution_get_user_block_size(handle(), &result));
        return result;
    }

    /// Makes a sum of products for each place where `templ` lies wholly in `image`.
    ///
    /// With `ccorr`, result(x, y) is the sum of templ(i, j) * image(x + i, y + j). Without, it is the sum of templ(i,
    /// j) * image(x - i, y - j), with 0 outside the image: the top left part of the full convolution.
    ///
    /// All but small templates go through FFTs of tiles. Rounding errors then grow with a tile's largest values, and a
    /// NaN or an infinity spoils whole tiles. The tiles take up to about 4 times the image's memory, unless it is
    /// narrower or lower than a tile, whose sides are at least 64 and those of the template.
    ///
    /// Types: Every depth, one channel. The work and `result` are 32F, or 64F if `image` is.
    ///
    /// Unlike OpenCV CUDA: Takes more than 32FC1.
    void convolve(
        InputArray image, InputArray templ, OutputArray result, bool ccorr = false,
        Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_convolution_convolve(
            handle(), image.handle(), templ.handle(), result.lend(), ccorr, stream.handle()));
    }
};

/// An algorithm that finds the disparities of a rectified pair of images. Threads and streams may share it.
class StereoMatcher : public Algorithm,
    public detail::Object<GpucvCudaStereoMatcher, gpucv_cuda_stereo_matcher_release> {
public:
    using Object::Object;

    virtual int getNumDisparities() const = 0;
    virtual void setNumDisparities(int numDisparities) = 0;
    virtual int getBlockSize() const = 0;
    virtual void setBlockSize(int blockSize) = 0;
    virtual int getMinDisparity() const = 0;
    virtual void setMinDisparity(int minDisparity) = 0;
    virtual int getSpeckleWindowSize() const = 0;
    virtual void setSpeckleWindowSize(int speckleWindowSize) = 0;
    virtual int getSpeckleRange() const = 0;
    virtual void setSpeckleRange(int speckleRange) = 0;
    virtual int getDisp12MaxDiff() const = 0;
    virtual void setDisp12MaxDiff(int disp12MaxDiff) = 0;

    /// Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the result's
    /// type.
    ///
    /// Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.
    ///
    /// Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for
    /// semi-global matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
    void compute(InputArray left, InputArray right, OutputArray disparity, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_stereo_matcher_compute(
            handle(), left.handle(), right.handle(), disparity.lend(), stream.handle()));
    }

    /// Semi-global matching gives a disparity times DISP_SCALE.
    static constexpr int DISP_SHIFT = 4, DISP_SCALE = 1 << DISP_SHIFT;
};

/// A filter that moves the edges of a disparity map to those of its image. Threads and streams may share it.
class DisparityBilateralFilter : public Algorithm,
    public detail::Object<GpucvCudaDisparityBilateralFilter, gpucv_cuda_disparity_bilateral_filter_release> {
public:
    using Object::Object;

    /// The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
    int getNumDisparities() const {
        int32_t result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_ndisp(handle(), &result));
        return result;
    }

    /// The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
    void setNumDisparities(int ndisp) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_ndisp(handle(), ndisp));
    }

    /// How far the window extends from its middle. It is 1 to 64.
    int getRadius() const {
        int32_t result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_radius(handle(), &result));
        return result;
    }

    /// How far the window extends from its middle. It is 1 to 64.
    void setRadius(int radius) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_radius(handle(), radius));
    }

    /// How often each pixel is filtered. It is 1 to 100.
    int getNumIters() const {
        int32_t result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_iters(handle(), &result));
        return result;
    }

    /// How often each pixel is filtered. It is 1 to 100.
    void setNumIters(int iters) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_iters(handle(), iters));
    }

    /// A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
    double getEdgeThreshold() const {
        double result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(handle(), &result));
        return result;
    }

    /// A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
    void setEdgeThreshold(double edgeThreshold) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(handle(), edgeThreshold));
    }

    /// A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
    double getMaxDiscThreshold() const {
        double result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(handle(), &result));
        return result;
    }

    /// A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
    void setMaxDiscThreshold(double maxDiscThreshold) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(handle(), maxDiscThreshold));
    }

    /// The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
    double getSigmaRange() const {
        double result{};
        detail::check(gpucv_cuda_disparity_bilateral_filter_get_sigma_range(handle(), &result));
        return result;
    }

    /// The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
    void setSigmaRange(double sigmaRange) {
        detail::check(gpucv_cuda_disparity_bilateral_filter_set_sigma_range(handle(), sigmaRange));
    }

    /// Filters `disparity` along the edges of `image`. `dst` gets its size and type, and its outermost pixels
    /// unchanged.
    ///
    /// A call takes memory for one more disparity map.
    ///
    /// Types: `disparity` is 8UC1 or 16SC1. `image` has its size, and is 8UC1, 8UC3 or 8UC4, whose alpha is ignored.
    ///
    /// Unlike OpenCV CUDA: It updates pixels while others read them, so a few of its pixels differ from run to run, and
    /// from these.
    void apply(InputArray disparity, InputArray image, OutputArray dst, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_disparity_bilateral_filter_apply(
            handle(), disparity.handle(), image.handle(), dst.lend(), stream.handle()));
    }
};

/// Tells when gpucv has finished with device memory that you wrapped, without waiting for it.
class Loan : public detail::Object<GpucvLoan, gpucv_loan_release> {
public:
    using Object::Object;

    /// Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
    ///
    /// `stream` is best the one that used the memory last. If it is over your own handle, that must outlive the loan.
    bool isOver(Stream& stream = Stream::Null()) const {
        GpucvBool result{};
        detail::check(gpucv_loan_is_over(handle(), stream.handle(), &result));
        return result != 0;
    }
};

class BackgroundSubtractorMOG2 : public BackgroundSubtractor {
public:
    using BackgroundSubtractor::BackgroundSubtractor;

    /// The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is
    /// 0 to 2147483647.
    int getHistory() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_history(handle(), &result));
        return result;
    }

    /// The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is
    /// 0 to 2147483647.
    void setHistory(int history) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_history(handle(), history));
    }

    /// A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
    /// 1e12.
    double getVarThreshold() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_var_threshold(handle(), &result));
        return result;
    }

    /// A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
    /// 1e12.
    void setVarThreshold(double varThreshold) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_var_threshold(handle(), varThreshold));
    }

    /// Whether shadows get `shadow_value` in the mask, and not 255.
    bool getDetectShadows() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_detect_shadows(handle(), &result));
        return result != 0;
    }

    /// Whether shadows get `shadow_value` in the mask, and not 255.
    void setDetectShadows(bool detectShadows) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_detect_shadows(handle(), detectShadows));
    }

    /// The most modes that a pixel has. A change restarts the model. It is 1 to 16.
    int getNMixtures() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_n_mixtures(handle(), &result));
        return result;
    }

    /// The most modes that a pixel has. A change restarts the model. It is 1 to 16.
    void setNMixtures(int nMixtures) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_n_mixtures(handle(), nMixtures));
    }

    /// The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
    double getBackgroundRatio() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_background_ratio(handle(), &result));
        return result;
    }

    /// The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
    void setBackgroundRatio(double backgroundRatio) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_background_ratio(handle(), backgroundRatio));
    }

    /// A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is
    /// 0 to 1e12.
    double getVarThresholdGen() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(handle(), &result));
        return result;
    }

    /// A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is
    /// 0 to 1e12.
    void setVarThresholdGen(double varThresholdGen) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(handle(), varThresholdGen));
    }

    /// The variance of a new mode. It is 0 to 1e12.
    double getVarInit() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_var_init(handle(), &result));
        return result;
    }

    /// The variance of a new mode. It is 0 to 1e12.
    void setVarInit(double varInit) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_var_init(handle(), varInit));
    }

    /// The least variance of a mode. It is 0 to 1e12.
    double getVarMin() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_var_min(handle(), &result));
        return result;
    }

    /// The least variance of a mode. It is 0 to 1e12.
    void setVarMin(double varMin) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_var_min(handle(), varMin));
    }

    /// The largest variance of a mode. It is 0 to 1e12.
    double getVarMax() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_var_max(handle(), &result));
        return result;
    }

    /// The largest variance of a mode. It is 0 to 1e12.
    void setVarMax(double varMax) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_var_max(handle(), varMax));
    }

    /// Each frame takes this times the learning rate from every weight, and drops the modes with less than that left.
    /// It is 0 to 1.
    double getComplexityReductionThreshold() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(handle(), &result));
        return result;
    }

    /// Each frame takes this times the learning rate from every weight, and drops the modes with less than that left.
    /// It is 0 to 1.
    void setComplexityReductionThreshold(double complexityReductionThreshold) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(
            handle(), complexityReductionThreshold));
    }

    /// The value of a shadow in the mask. It is 0 to 255.
    int getShadowValue() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_shadow_value(handle(), &result));
        return result;
    }

    /// The value of a shadow in the mask. It is 0 to 255.
    void setShadowValue(int shadowValue) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_shadow_value(handle(), shadowValue));
    }

    /// A shadow keeps at least this share of the background's brightness. It is 0 to 1.
    double getShadowThreshold() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(handle(), &result));
        return result;
    }

    /// A shadow keeps at least this share of the background's brightness. It is 0 to 1.
    void setShadowThreshold(double shadowThreshold) {
        detail::check(gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(handle(), shadowThreshold));
    }
};

class BackgroundSubtractorMOG : public BackgroundSubtractor {
public:
    using BackgroundSubtractor::BackgroundSubtractor;

    /// The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
    int getHistory() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_mog_get_history(handle(), &result));
        return result;
    }

    /// The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
    void setHistory(int history) {
        detail::check(gpucv_cuda_background_subtractor_mog_set_history(handle(), history));
    }

    /// The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
    int getNMixtures() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_mog_get_n_mixtures(handle(), &result));
        return result;
    }

    /// The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
    void setNMixtures(int nMixtures) {
        detail::check(gpucv_cuda_background_subtractor_mog_set_n_mixtures(handle(), nMixtures));
    }

    /// The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
    double getBackgroundRatio() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog_get_background_ratio(handle(), &result));
        return result;
    }

    /// The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
    void setBackgroundRatio(double backgroundRatio) {
        detail::check(gpucv_cuda_background_subtractor_mog_set_background_ratio(handle(), backgroundRatio));
    }

    /// The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    double getNoiseSigma() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_mog_get_noise_sigma(handle(), &result));
        return result;
    }

    /// The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    void setNoiseSigma(double noiseSigma) {
        detail::check(gpucv_cuda_background_subtractor_mog_set_noise_sigma(handle(), noiseSigma));
    }
};

class BackgroundSubtractorGMG : public BackgroundSubtractor {
public:
    using BackgroundSubtractor::BackgroundSubtractor;

    /// The first frames, which count equally and have no foreground. It is 1 to 1000000000.
    int getNumFrames() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_initialization_frames(handle(), &result));
        return result;
    }

    /// The first frames, which count equally and have no foreground. It is 1 to 1000000000.
    void setNumFrames(int initializationFrames) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_initialization_frames(handle(), initializationFrames));
    }

    /// A pixel is foreground if its probability of being so is above this. It is 0 to 1.
    double getDecisionThreshold() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_decision_threshold(handle(), &result));
        return result;
    }

    /// A pixel is foreground if its probability of being so is above this. It is 0 to 1.
    void setDecisionThreshold(double decisionThreshold) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_decision_threshold(handle(), decisionThreshold));
    }

    /// The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
    int getMaxFeatures() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_max_features(handle(), &result));
        return result;
    }

    /// The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
    void setMaxFeatures(int maxFeatures) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_max_features(handle(), maxFeatures));
    }

    /// The weight of each frame after the first ones. It is 0 to 1.
    double getDefaultLearningRate() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(handle(), &result));
        return result;
    }

    /// The weight of each frame after the first ones. It is 0 to 1.
    void setDefaultLearningRate(double defaultLearningRate) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(handle(), defaultLearningRate));
    }

    /// The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
    int getQuantizationLevels() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_quantization_levels(handle(), &result));
        return result;
    }

    /// The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
    void setQuantizationLevels(int quantizationLevels) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_quantization_levels(handle(), quantizationLevels));
    }

    /// The probability that a pixel is background, before its colour is seen. It is 0 to 1.
    double getBackgroundPrior() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_background_prior(handle(), &result));
        return result;
    }

    /// The probability that a pixel is background, before its colour is seen. It is 0 to 1.
    void setBackgroundPrior(double backgroundPrior) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_background_prior(handle(), backgroundPrior));
    }

    /// The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is
    /// 0 to 127.
    int getSmoothingRadius() const {
        int32_t result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(handle(), &result));
        return result;
    }

    /// The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is
    /// 0 to 127.
    void setSmoothingRadius(int smoothingRadius) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(handle(), smoothingRadius));
    }

    /// Whether frames are learnt.
    bool getUpdateBackgroundModel() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_update_background_model(handle(), &result));
        return result != 0;
    }

    /// Whether frames are learnt.
    void setUpdateBackgroundModel(bool updateBackgroundModel) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_update_background_model(
            handle(), updateBackgroundModel));
    }

    /// The least value in the frames. It is -1e30 to 1e30.
    double getMinVal() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_min_val(handle(), &result));
        return result;
    }

    /// The least value in the frames. It is -1e30 to 1e30.
    void setMinVal(double minVal) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_min_val(handle(), minVal));
    }

    /// The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It
    /// is -1e30 to 1e30.
    double getMaxVal() const {
        double result{};
        detail::check(gpucv_cuda_background_subtractor_gmg_get_max_val(handle(), &result));
        return result;
    }

    /// The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It
    /// is -1e30 to 1e30.
    void setMaxVal(double maxVal) {
        detail::check(gpucv_cuda_background_subtractor_gmg_set_max_val(handle(), maxVal));
    }
};

class ORB : public Feature2DAsync {
public:
    using Feature2DAsync::Feature2DAsync;

    /// What ORB ranks its corners by.
    enum ScoreType {
        HARRIS_SCORE = GPUCV_ORB_HARRIS_SCORE,
        FAST_SCORE = GPUCV_ORB_FAST_SCORE,
    };

    /// Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.
    ///
    /// Keypoints come level by level, the strongest first. The asynchronous calls give them as 6 rows of 32FC1: x, y,
    /// response, angle in degrees, octave and size. With the default levels it needs 8 bytes of memory for each pixel,
    /// and 13 with the blur. Ranking takes time in the square of a level's keypoints, which shows from about 100,000.
    ///
    /// - `max_features`: The most keypoints to give. Each level has a share of them, in proportion to its width. It is
    /// 0 to 1048576.
    ///
    /// - `scale_factor`: How many times wider each level is than the next. It is 1 to 16.
    ///
    /// - `n_levels`: The number of levels. It is 1 to 64.
    ///
    /// - `edge_threshold`: No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    ///
    /// - `first_level`: The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    ///
    /// - `wta_k`: The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It
    /// is 2 to 4.
    ///
    /// - `score_type`: What corners are ranked by.
    ///
    /// - `patch_size`: The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It
    /// is 2 to 255.
    ///
    /// - `fast_threshold`: FAST's threshold. It is 0 to 255.
    ///
    /// - `blur_for_descriptor`: Whether descriptors are taken from blurred levels, as the CPU's always are.
    ///
    /// Unlike OpenCV CUDA: The same image always gives the same keypoints. Each lies where the mask is not 0, on every
    /// level.
    ///
    /// Unlike CPU OpenCV: Levels are sampled with their top left corners aligned, as in OpenCV CUDA, so the keypoints
    /// of smaller levels differ a little. Ties never add keypoints beyond a level's share.
    static Ptr<ORB> create(
        int numberOfFeatures = 500, float scaleFactor = 1.2f, int nLevels = 8, int edgeThreshold = 31,
        int firstLevel = 0, int WTK_A = 2, int scoreType = ORB_HARRIS_SCORE, int patchSize = 31,
        int fastThreshold = 20, bool blurForDescriptor = false) {
        GpucvCudaFeature2DAsync* result{};
        detail::check(gpucv_cuda_orb_detector_new(
            numberOfFeatures, scaleFactor, nLevels, edgeThreshold, firstLevel, WTK_A, scoreType, patchSize,
            fastThreshold, blurForDescriptor, &result));
        return std::make_shared<ORB>(result);
    }

    /// The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
    int getMaxFeatures() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_max_features(handle(), &result));
        return result;
    }

    /// The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
    void setMaxFeatures(int maxFeatures) {
        detail::check(gpucv_cuda_orb_detector_set_max_features(handle(), maxFeatures));
    }

    /// How many times wider each level is than the next. It is 1 to 16.
    float getScaleFactor() const {
        float result{};
        detail::check(gpucv_cuda_orb_detector_get_scale_factor(handle(), &result));
        return result;
    }

    /// How many times wider each level is than the next. It is 1 to 16.
    void setScaleFactor(float scaleFactor) {
        detail::check(gpucv_cuda_orb_detector_set_scale_factor(handle(), scaleFactor));
    }

    /// The number of levels. It is 1 to 64.
    int getNLevels() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_n_levels(handle(), &result));
        return result;
    }

    /// The number of levels. It is 1 to 64.
    void setNLevels(int nLevels) {
        detail::check(gpucv_cuda_orb_detector_set_n_levels(handle(), nLevels));
    }

    /// No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    int getEdgeThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_edge_threshold(handle(), &result));
        return result;
    }

    /// No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    void setEdgeThreshold(int edgeThreshold) {
        detail::check(gpucv_cuda_orb_detector_set_edge_threshold(handle(), edgeThreshold));
    }

    /// The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    int getFirstLevel() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_first_level(handle(), &result));
        return result;
    }

    /// The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    void setFirstLevel(int firstLevel) {
        detail::check(gpucv_cuda_orb_detector_set_first_level(handle(), firstLevel));
    }

    /// The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
    int getWTA_K() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_wta_k(handle(), &result));
        return result;
    }

    /// The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
    void setWTA_K(int wtaK) {
        detail::check(gpucv_cuda_orb_detector_set_wta_k(handle(), wtaK));
    }

    /// What corners are ranked by.
    ScoreType getScoreType() const {
        GpucvScoreType result{};
        detail::check(gpucv_cuda_orb_detector_get_score_type(handle(), &result));
        return static_cast<ScoreType>(result);
    }

    /// What corners are ranked by.
    void setScoreType(int scoreType) {
        detail::check(gpucv_cuda_orb_detector_set_score_type(handle(), scoreType));
    }

    /// The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
    int getPatchSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_patch_size(handle(), &result));
        return result;
    }

    /// The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
    void setPatchSize(int patchSize) {
        detail::check(gpucv_cuda_orb_detector_set_patch_size(handle(), patchSize));
    }

    /// FAST's threshold. It is 0 to 255.
    int getFastThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_orb_detector_get_fast_threshold(handle(), &result));
        return result;
    }

    /// FAST's threshold. It is 0 to 255.
    void setFastThreshold(int fastThreshold) {
        detail::check(gpucv_cuda_orb_detector_set_fast_threshold(handle(), fastThreshold));
    }

    /// Whether descriptors are taken from blurred levels, as the CPU's always are.
    bool getBlurForDescriptor() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_orb_detector_get_blur_for_descriptor(handle(), &result));
        return result != 0;
    }

    /// Whether descriptors are taken from blurred levels, as the CPU's always are.
    void setBlurForDescriptor(bool blurForDescriptor) {
        detail::check(gpucv_cuda_orb_detector_set_blur_for_descriptor(handle(), blurForDescriptor));
    }

    /// The rows of the asynchronous calls' keypoints.
    static constexpr int X_ROW = 0, Y_ROW = 1, RESPONSE_ROW = 2, ANGLE_ROW = 3, OCTAVE_ROW = 4, SIZE_ROW = 5;
    static constexpr int ROWS_COUNT = 6;
};

class FastFeatureDetector : public Feature2DAsync {
public:
    using Feature2DAsync::Feature2DAsync;

    /// How many neighbouring pixels of a ring make a FAST corner, and how many the ring has.
    ///
    /// As on the CPU, one of each two ring pixels that are 8 steps apart must differ from the centre too. So a ring of 8
    /// finds only spots.
    enum DetectorType {
        TYPE_5_8 = GPUCV_FAST_TYPE_5_8,
        TYPE_7_12 = GPUCV_FAST_TYPE_7_12,
        TYPE_9_16 = GPUCV_FAST_TYPE_9_16,
    };

    /// Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.
    ///
    /// The asynchronous calls give them as 2 rows of 32FC1: x and y as two 16S, and the response. That is the highest
    /// threshold at which the pixel is a corner, or 0 without suppression. It needs a byte of memory for each pixel.
    ///
    /// - `threshold`: An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to
    /// 255.
    ///
    /// - `nonmax_suppression`: Whether a corner must be stronger than its eight neighbours.
    ///
    /// - `detector_type`: The ring and the arc.
    ///
    /// - `max_num_points`: The most keypoints to give. It is 0 to 2147483647.
    ///
    /// Unlike OpenCV CUDA: If there are too many corners, the strongest are kept, and of equal ones the first. All
    /// three types are supported. As on the CPU, the mask applies after the suppression.
    static Ptr<FastFeatureDetector> create(
        int threshold = 10, bool nonmaxSupression = true, int type = FAST_TYPE_9_16, int maxNKeypoints = 5000) {
        GpucvCudaFeature2DAsync* result{};
        detail::check(gpucv_cuda_fast_feature_detector_new(threshold, nonmaxSupression, type, maxNKeypoints, &result));
        return std::make_shared<FastFeatureDetector>(result);
    }

    /// An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
    int getThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_fast_feature_detector_get_threshold(handle(), &result));
        return result;
    }

    /// An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
    void setThreshold(int threshold) {
        detail::check(gpucv_cuda_fast_feature_detector_set_threshold(handle(), threshold));
    }

    /// Whether a corner must be stronger than its eight neighbours.
    bool getNonmaxSuppression() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_fast_feature_detector_get_nonmax_suppression(handle(), &result));
        return result != 0;
    }

    /// Whether a corner must be stronger than its eight neighbours.
    void setNonmaxSuppression(bool nonmaxSuppression) {
        detail::check(gpucv_cuda_fast_feature_detector_set_nonmax_suppression(handle(), nonmaxSuppression));
    }

    /// The ring and the arc.
    DetectorType getType() const {
        GpucvDetectorType result{};
        detail::check(gpucv_cuda_fast_feature_detector_get_detector_type(handle(), &result));
        return static_cast<DetectorType>(result);
    }

    /// The ring and the arc.
    void setType(int detectorType) {
        detail::check(gpucv_cuda_fast_feature_detector_set_detector_type(handle(), detectorType));
    }

    /// The most keypoints to give. It is 0 to 2147483647.
    int getMaxNumPoints() const {
        int32_t result{};
        detail::check(gpucv_cuda_fast_feature_detector_get_max_num_points(handle(), &result));
        return result;
    }

    /// The most keypoints to give. It is 0 to 2147483647.
    void setMaxNumPoints(int maxNumPoints) {
        detail::check(gpucv_cuda_fast_feature_detector_set_max_num_points(handle(), maxNumPoints));
    }

    /// The rows of the asynchronous calls' keypoints.
    static constexpr int LOCATION_ROW = 0, RESPONSE_ROW = 1, ROWS_COUNT = 2;
    /// The size of every keypoint.
    static constexpr int FEATURE_SIZE = 7;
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
    Size getWinSize() const override {
        GpucvSize result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(handle(), &result));
        return result;
    }

    /// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    void setWinSize(Size winSize) override {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(handle(), winSize));
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    int getMaxLevel() const override {
        int32_t result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(handle(), &result));
        return result;
    }

    /// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    void setMaxLevel(int maxLevel) override {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(handle(), maxLevel));
    }

    /// The iterations on each level. It is 1 to 1000.
    int getNumIters() const override {
        int32_t result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level. It is 1 to 1000.
    void setNumIters(int iters) override {
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(handle(), iters));
    }

    /// Whether Calc starts from what its output holds.
    bool getUseInitialFlow() const override {
        GpucvBool result{};
        detail::check(gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(handle(), &result));
        return result != 0;
    }

    /// Whether Calc starts from what its output holds.
    void setUseInitialFlow(bool useInitialFlow) override {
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

class GeneralizedHoughBallard : public GeneralizedHough {
public:
    using GeneralizedHough::GeneralizedHough;

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    int getCannyLowThresh() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(handle(), &result));
        return result;
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    void setCannyLowThresh(int cannyLowThresh) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(handle(), cannyLowThresh));
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    int getCannyHighThresh() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    void setCannyHighThresh(int cannyHighThresh) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(handle(), cannyHighThresh));
    }

    /// The least distance between two results. 1 or less means any.
    double getMinDist() const override {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between two results. 1 or less means any.
    void setMinDist(double minDist) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_min_dist(handle(), minDist));
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    double getDp() const override {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_dp(handle(), &result));
        return result;
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    void setDp(double dp) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_dp(handle(), dp));
    }

    /// The most results. Those with the most votes are kept. It is 1 to 2147483647.
    int getMaxBufferSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(handle(), &result));
        return result;
    }

    /// The most results. Those with the most votes are kept. It is 1 to 2147483647.
    void setMaxBufferSize(int maxBufferSize) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(handle(), maxBufferSize));
    }

    /// The number of gradient directions that are told apart. It is 1 to 7200.
    int getLevels() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_levels(handle(), &result));
        return result;
    }

    /// The number of gradient directions that are told apart. It is 1 to 7200.
    void setLevels(int levels) override {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_levels(handle(), levels));
    }

    /// A position needs more votes than this. It is 0 to 2147483647.
    int getVotesThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_ballard_get_votes_threshold(handle(), &result));
        return result;
    }

    /// A position needs more votes than this. It is 0 to 2147483647.
    void setVotesThreshold(int votesThreshold) {
        detail::check(gpucv_cuda_generalized_hough_ballard_set_votes_threshold(handle(), votesThreshold));
    }
};

class GeneralizedHoughGuil : public GeneralizedHough {
public:
    using GeneralizedHough::GeneralizedHough;

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    int getCannyLowThresh() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(handle(), &result));
        return result;
    }

    /// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
    /// 2147483647.
    void setCannyLowThresh(int cannyLowThresh) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(handle(), cannyLowThresh));
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    int getCannyHighThresh() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(handle(), &result));
        return result;
    }

    /// The higher threshold of Canny's detector. It is 0 to 2147483647.
    void setCannyHighThresh(int cannyHighThresh) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(handle(), cannyHighThresh));
    }

    /// The least distance between two results. 1 or less means any.
    double getMinDist() const override {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_min_dist(handle(), &result));
        return result;
    }

    /// The least distance between two results. 1 or less means any.
    void setMinDist(double minDist) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_min_dist(handle(), minDist));
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    double getDp() const override {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_dp(handle(), &result));
        return result;
    }

    /// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    void setDp(double dp) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_dp(handle(), dp));
    }

    /// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    int getMaxBufferSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_max_buffer_size(handle(), &result));
        return result;
    }

    /// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    void setMaxBufferSize(int maxBufferSize) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_max_buffer_size(handle(), maxBufferSize));
    }

    /// The angle between the gradients of the two points of a pair. It is -360 to 360.
    double getXi() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_xi(handle(), &result));
        return result;
    }

    /// The angle between the gradients of the two points of a pair. It is -360 to 360.
    void setXi(double xi) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_xi(handle(), xi));
    }

    /// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is
    /// 1 to 7200.
    int getLevels() const override {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_levels(handle(), &result));
        return result;
    }

    /// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is
    /// 1 to 7200.
    void setLevels(int levels) override {
        detail::check(gpucv_cuda_generalized_hough_guil_set_levels(handle(), levels));
    }

    /// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    double getAngleEpsilon() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_angle_epsilon(handle(), &result));
        return result;
    }

    /// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    void setAngleEpsilon(double angleEpsilon) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_angle_epsilon(handle(), angleEpsilon));
    }

    /// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
    /// -360 to 360.
    double getMinAngle() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_min_angle(handle(), &result));
        return result;
    }

    /// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
    /// -360 to 360.
    void setMinAngle(double minAngle) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_min_angle(handle(), minAngle));
    }

    /// The last angle that is tried. It is -360 to 360.
    double getMaxAngle() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_max_angle(handle(), &result));
        return result;
    }

    /// The last angle that is tried. It is -360 to 360.
    void setMaxAngle(double maxAngle) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_max_angle(handle(), maxAngle));
    }

    /// The step between the angles. It is 0.01 to 360.
    double getAngleStep() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_angle_step(handle(), &result));
        return result;
    }

    /// The step between the angles. It is 0.01 to 360.
    void setAngleStep(double angleStep) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_angle_step(handle(), angleStep));
    }

    /// The votes that an angle needs. It is 0 to 2147483647.
    int getAngleThresh() const {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_angle_thresh(handle(), &result));
        return result;
    }

    /// The votes that an angle needs. It is 0 to 2147483647.
    void setAngleThresh(int angleThresh) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_angle_thresh(handle(), angleThresh));
    }

    /// The first scale that is tried. It is 0.001 to 1000.
    double getMinScale() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_min_scale(handle(), &result));
        return result;
    }

    /// The first scale that is tried. It is 0.001 to 1000.
    void setMinScale(double minScale) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_min_scale(handle(), minScale));
    }

    /// The last scale that is tried. It is 0.001 to 1000.
    double getMaxScale() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_max_scale(handle(), &result));
        return result;
    }

    /// The last scale that is tried. It is 0.001 to 1000.
    void setMaxScale(double maxScale) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_max_scale(handle(), maxScale));
    }

    /// The step between the scales. It is 0.0001 to 1000.
    double getScaleStep() const {
        double result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_scale_step(handle(), &result));
        return result;
    }

    /// The step between the scales. It is 0.0001 to 1000.
    void setScaleStep(double scaleStep) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_scale_step(handle(), scaleStep));
    }

    /// The votes that a scale needs, at one angle. It is 0 to 2147483647.
    int getScaleThresh() const {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_scale_thresh(handle(), &result));
        return result;
    }

    /// The votes that a scale needs, at one angle. It is 0 to 2147483647.
    void setScaleThresh(int scaleThresh) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_scale_thresh(handle(), scaleThresh));
    }

    /// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    int getPosThresh() const {
        int32_t result{};
        detail::check(gpucv_cuda_generalized_hough_guil_get_pos_thresh(handle(), &result));
        return result;
    }

    /// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    void setPosThresh(int posThresh) {
        detail::check(gpucv_cuda_generalized_hough_guil_set_pos_thresh(handle(), posThresh));
    }
};

class StereoBM : public StereoMatcher {
public:
    using StereoMatcher::StereoMatcher;

    /// How many disparities are tried: a multiple of 8. It is 8 to 256.
    int getNumDisparities() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_num_disparities(handle(), &result));
        return result;
    }

    /// How many disparities are tried: a multiple of 8. It is 8 to 256.
    void setNumDisparities(int numDisparities) override {
        detail::check(gpucv_cuda_stereo_bm_set_num_disparities(handle(), numDisparities));
    }

    /// The side of the blocks, which is odd. It is 3 to 51.
    int getBlockSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_block_size(handle(), &result));
        return result;
    }

    /// The side of the blocks, which is odd. It is 3 to 51.
    void setBlockSize(int blockSize) override {
        detail::check(gpucv_cuda_stereo_bm_set_block_size(handle(), blockSize));
    }

    /// What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1,
    /// 0 or 1.
    int getPreFilterType() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_pre_filter_type(handle(), &result));
        return result;
    }

    /// What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1,
    /// 0 or 1.
    void setPreFilterType(int preFilterType) {
        detail::check(gpucv_cuda_stereo_bm_set_pre_filter_type(handle(), preFilterType));
    }

    /// The side of the window of the local mean, which is odd. It is 3 to 255.
    int getPreFilterSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_pre_filter_size(handle(), &result));
        return result;
    }

    /// The side of the window of the local mean, which is odd. It is 3 to 255.
    void setPreFilterSize(int preFilterSize) {
        detail::check(gpucv_cuda_stereo_bm_set_pre_filter_size(handle(), preFilterSize));
    }

    /// Prefiltered values are cut off at plus and minus this. It is 1 to 127.
    int getPreFilterCap() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_pre_filter_cap(handle(), &result));
        return result;
    }

    /// Prefiltered values are cut off at plus and minus this. It is 1 to 127.
    void setPreFilterCap(int preFilterCap) {
        detail::check(gpucv_cuda_stereo_bm_set_pre_filter_cap(handle(), preFilterCap));
    }

    /// A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
    /// 1000000.
    int getTextureThreshold() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_texture_threshold(handle(), &result));
        return result;
    }

    /// A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
    /// 1000000.
    void setTextureThreshold(int textureThreshold) {
        detail::check(gpucv_cuda_stereo_bm_set_texture_threshold(handle(), textureThreshold));
    }

    /// Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is
    /// 0 to 1000.
    int getUniquenessRatio() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_uniqueness_ratio(handle(), &result));
        return result;
    }

    /// Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is
    /// 0 to 1000.
    void setUniquenessRatio(int uniquenessRatio) {
        detail::check(gpucv_cuda_stereo_bm_set_uniqueness_ratio(handle(), uniquenessRatio));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getMinDisparity() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_min_disparity(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setMinDisparity(int minDisparity) override {
        detail::check(gpucv_cuda_stereo_bm_set_min_disparity(handle(), minDisparity));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleWindowSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_speckle_window_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleWindowSize(int speckleWindowSize) override {
        detail::check(gpucv_cuda_stereo_bm_set_speckle_window_size(handle(), speckleWindowSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleRange() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_speckle_range(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleRange(int speckleRange) override {
        detail::check(gpucv_cuda_stereo_bm_set_speckle_range(handle(), speckleRange));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getDisp12MaxDiff() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_disp12_max_diff(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setDisp12MaxDiff(int disp12MaxDiff) override {
        detail::check(gpucv_cuda_stereo_bm_set_disp12_max_diff(handle(), disp12MaxDiff));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSmallerBlockSize() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_bm_get_smaller_block_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSmallerBlockSize(int smallerBlockSize) {
        detail::check(gpucv_cuda_stereo_bm_set_smaller_block_size(handle(), smallerBlockSize));
    }

    /// The prefilters.
    static constexpr int PREFILTER_NORMALIZED_RESPONSE = 0, PREFILTER_XSOBEL = 1;

    /// The valid parts of the two images. As in OpenCV CUDA, they are not kept.
    Rect getROI1() const { return {}; }
    Rect getROI2() const { return {}; }
    void setROI1(Rect) {}
    void setROI2(Rect) {}
};

class StereoSGM : public StereoMatcher {
public:
    using StereoMatcher::StereoMatcher;

    /// The paths of semi-global matching.
    enum StereoSgmMode {
        MODE_HH = GPUCV_SGM_MODE_HH,
        MODE_HH4 = GPUCV_SGM_MODE_HH4,
    };

    /// The lowest disparity that is tried. It is -2047 to 1535.
    int getMinDisparity() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_min_disparity(handle(), &result));
        return result;
    }

    /// The lowest disparity that is tried. It is -2047 to 1535.
    void setMinDisparity(int minDisparity) override {
        detail::check(gpucv_cuda_stereo_sgm_set_min_disparity(handle(), minDisparity));
    }

    /// How many disparities are tried: a multiple of 16. It is 16 to 512.
    int getNumDisparities() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_num_disparities(handle(), &result));
        return result;
    }

    /// How many disparities are tried: a multiple of 16. It is 16 to 512.
    void setNumDisparities(int numDisparities) override {
        detail::check(gpucv_cuda_stereo_sgm_set_num_disparities(handle(), numDisparities));
    }

    /// The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
    int getP1() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_p1(handle(), &result));
        return result;
    }

    /// The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
    void setP1(int p1) {
        detail::check(gpucv_cuda_stereo_sgm_set_p1(handle(), p1));
    }

    /// The penalty for a larger step. It is 0 to 8000.
    int getP2() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_p2(handle(), &result));
        return result;
    }

    /// The penalty for a larger step. It is 0 to 8000.
    void setP2(int p2) {
        detail::check(gpucv_cuda_stereo_sgm_set_p2(handle(), p2));
    }

    /// The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
    int getUniquenessRatio() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_uniqueness_ratio(handle(), &result));
        return result;
    }

    /// The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
    void setUniquenessRatio(int uniquenessRatio) {
        detail::check(gpucv_cuda_stereo_sgm_set_uniqueness_ratio(handle(), uniquenessRatio));
    }

    /// The paths.
    StereoSgmMode getMode() const {
        GpucvStereoSgmMode result{};
        detail::check(gpucv_cuda_stereo_sgm_get_mode(handle(), &result));
        return static_cast<StereoSgmMode>(result);
    }

    /// The paths.
    void setMode(int mode) {
        detail::check(gpucv_cuda_stereo_sgm_set_mode(handle(), mode));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getBlockSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_block_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setBlockSize(int blockSize) override {
        detail::check(gpucv_cuda_stereo_sgm_set_block_size(handle(), blockSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleWindowSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_speckle_window_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleWindowSize(int speckleWindowSize) override {
        detail::check(gpucv_cuda_stereo_sgm_set_speckle_window_size(handle(), speckleWindowSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleRange() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_speckle_range(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleRange(int speckleRange) override {
        detail::check(gpucv_cuda_stereo_sgm_set_speckle_range(handle(), speckleRange));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getDisp12MaxDiff() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_disp12_max_diff(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setDisp12MaxDiff(int disp12MaxDiff) override {
        detail::check(gpucv_cuda_stereo_sgm_set_disp12_max_diff(handle(), disp12MaxDiff));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getPreFilterCap() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_sgm_get_pre_filter_cap(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setPreFilterCap(int preFilterCap) {
        detail::check(gpucv_cuda_stereo_sgm_set_pre_filter_cap(handle(), preFilterCap));
    }

    /// The CPU's other modes, which are refused.
    static constexpr int MODE_SGBM = 0, MODE_SGBM_3WAY = 2;
};

class StereoBeliefPropagation : public StereoMatcher {
public:
    using StereoMatcher::StereoMatcher;
    using StereoMatcher::compute;

    /// How many disparities are tried. It is 1 to 1024.
    int getNumDisparities() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_ndisp(handle(), &result));
        return result;
    }

    /// How many disparities are tried. It is 1 to 1024.
    void setNumDisparities(int ndisp) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_ndisp(handle(), ndisp));
    }

    /// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    virtual int getNumIters() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    virtual void setNumIters(int iters) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_iters(handle(), iters));
    }

    /// The levels of the pyramid, with the images themselves. It is 1 to 32.
    virtual int getNumLevels() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_levels(handle(), &result));
        return result;
    }

    /// The levels of the pyramid, with the images themselves. It is 1 to 32.
    virtual void setNumLevels(int levels) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_levels(handle(), levels));
    }

    /// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    virtual int getMsgType() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_msg_type(handle(), &result));
        return result;
    }

    /// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    virtual void setMsgType(int msgType) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_msg_type(handle(), msgType));
    }

    /// A difference of brightness counts for at most this. It is 0 to 1e9.
    virtual double getMaxDataTerm() const {
        double result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_max_data_term(handle(), &result));
        return result;
    }

    /// A difference of brightness counts for at most this. It is 0 to 1e9.
    virtual void setMaxDataTerm(double maxDataTerm) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_max_data_term(handle(), maxDataTerm));
    }

    /// The cost of each level of a difference of brightness. It is 0 to 1e9.
    virtual double getDataWeight() const {
        double result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_data_weight(handle(), &result));
        return result;
    }

    /// The cost of each level of a difference of brightness. It is 0 to 1e9.
    virtual void setDataWeight(double dataWeight) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_data_weight(handle(), dataWeight));
    }

    /// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    virtual double getMaxDiscTerm() const {
        double result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_max_disc_term(handle(), &result));
        return result;
    }

    /// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    virtual void setMaxDiscTerm(double maxDiscTerm) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_max_disc_term(handle(), maxDiscTerm));
    }

    /// The cost of each disparity of such a step. It is 0 to 1e9.
    virtual double getDiscSingleJump() const {
        double result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(handle(), &result));
        return result;
    }

    /// The cost of each disparity of such a step. It is 0 to 1e9.
    virtual void setDiscSingleJump(double discSingleJump) {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(handle(), discSingleJump));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getMinDisparity() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_min_disparity(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setMinDisparity(int minDisparity) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_min_disparity(handle(), minDisparity));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getBlockSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_block_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setBlockSize(int blockSize) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_block_size(handle(), blockSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleWindowSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleWindowSize(int speckleWindowSize) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(handle(), speckleWindowSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleRange() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_speckle_range(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleRange(int speckleRange) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_speckle_range(handle(), speckleRange));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getDisp12MaxDiff() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setDisp12MaxDiff(int disp12MaxDiff) override {
        detail::check(gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(handle(), disp12MaxDiff));
    }

    /// Finds the disparities from the caller's own costs, which `data_weight` and `max_data_term` do not change.
    ///
    /// `data` is one image below another, for each disparity in turn. Costs of 16S count in tenths, as in OpenCV, and
    /// NaN counts as 0. A call takes 11.4 bytes for each element. The constant-space form refuses this call.
    ///
    /// Types: 32FC1 or 16SC1, whose rows are a multiple of the number of disparities.
    void compute(InputArray data, OutputArray disparity, Stream& stream = Stream::Null()) const {
        detail::check(gpucv_cuda_stereo_belief_propagation_compute_from_data(
            handle(), data.handle(), disparity.lend(), stream.handle()));
    }

    /// Parameters of belief propagation that suit images of a size, whose sides are 1 to 65536.
    ///
    /// Unlike OpenCV CUDA: The results are kept within the constructor's limits.
    static void estimateRecommendedParams(int width, int height, int& ndisp, int& iters, int& levels) {
        int32_t ndispOut{};
        int32_t itersOut{};
        int32_t levelsOut{};
        detail::check(gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(
            width, height, &ndispOut, &itersOut, &levelsOut));
        ndisp = ndispOut;
        iters = itersOut;
        levels = levelsOut;
    }
};

class StereoConstantSpaceBP : public StereoBeliefPropagation {
public:
    using StereoBeliefPropagation::StereoBeliefPropagation;

    /// How many disparities are tried. It is 1 to 4096.
    int getNumDisparities() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_ndisp(handle(), &result));
        return result;
    }

    /// How many disparities are tried. It is 1 to 4096.
    void setNumDisparities(int ndisp) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_ndisp(handle(), ndisp));
    }

    /// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    int getNumIters() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_iters(handle(), &result));
        return result;
    }

    /// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    void setNumIters(int iters) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_iters(handle(), iters));
    }

    /// The levels of the pyramid, with the images themselves. It is 1 to 8.
    int getNumLevels() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_levels(handle(), &result));
        return result;
    }

    /// The levels of the pyramid, with the images themselves. It is 1 to 8.
    void setNumLevels(int levels) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_levels(handle(), levels));
    }

    /// The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1
    /// to 256.
    int getNrPlane() const {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_nr_plane(handle(), &result));
        return result;
    }

    /// The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1
    /// to 256.
    void setNrPlane(int nrPlane) {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_nr_plane(handle(), nrPlane));
    }

    /// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    int getMsgType() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_msg_type(handle(), &result));
        return result;
    }

    /// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    void setMsgType(int msgType) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_msg_type(handle(), msgType));
    }

    /// Whether the coarsest level keeps the local minima of its costs before other low costs.
    bool getUseLocalInitDataCost() const {
        GpucvBool result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(handle(), &result));
        return result != 0;
    }

    /// Whether the coarsest level keeps the local minima of its costs before other low costs.
    void setUseLocalInitDataCost(bool useLocalInitDataCost) {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(handle(), useLocalInitDataCost));
    }

    /// A difference of brightness counts for at most this. It is 0 to 1e9.
    double getMaxDataTerm() const override {
        double result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_max_data_term(handle(), &result));
        return result;
    }

    /// A difference of brightness counts for at most this. It is 0 to 1e9.
    void setMaxDataTerm(double maxDataTerm) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_max_data_term(handle(), maxDataTerm));
    }

    /// The cost of each level of a difference of brightness. It is 0 to 1e9.
    double getDataWeight() const override {
        double result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_data_weight(handle(), &result));
        return result;
    }

    /// The cost of each level of a difference of brightness. It is 0 to 1e9.
    void setDataWeight(double dataWeight) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_data_weight(handle(), dataWeight));
    }

    /// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    double getMaxDiscTerm() const override {
        double result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(handle(), &result));
        return result;
    }

    /// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    void setMaxDiscTerm(double maxDiscTerm) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(handle(), maxDiscTerm));
    }

    /// The cost of each disparity of such a step. It is 0 to 1e9.
    double getDiscSingleJump() const override {
        double result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(handle(), &result));
        return result;
    }

    /// The cost of each disparity of such a step. It is 0 to 1e9.
    void setDiscSingleJump(double discSingleJump) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(handle(), discSingleJump));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getMinDisparity() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_min_disparity(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setMinDisparity(int minDisparity) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_min_disparity(handle(), minDisparity));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getBlockSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_block_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setBlockSize(int blockSize) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_block_size(handle(), blockSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleWindowSize() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleWindowSize(int speckleWindowSize) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(handle(), speckleWindowSize));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getSpeckleRange() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_speckle_range(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setSpeckleRange(int speckleRange) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_speckle_range(handle(), speckleRange));
    }

    /// It has no effect, as in OpenCV CUDA.
    int getDisp12MaxDiff() const override {
        int32_t result{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(handle(), &result));
        return result;
    }

    /// It has no effect, as in OpenCV CUDA.
    void setDisp12MaxDiff(int disp12MaxDiff) override {
        detail::check(gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(handle(), disp12MaxDiff));
    }

    /// Parameters of constant-space belief propagation that suit images of a size, whose sides are 1 to 65536.
    ///
    /// Unlike OpenCV CUDA: The results are kept within the constructor's limits.
    static void estimateRecommendedParams(int width, int height, int& ndisp, int& iters, int& levels, int& nrPlane) {
        int32_t ndispOut{};
        int32_t itersOut{};
        int32_t levelsOut{};
        int32_t nrPlaneOut{};
        detail::check(gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(
            width, height, &ndispOut, &itersOut, &levelsOut, &nrPlaneOut));
        ndisp = ndispOut;
        iters = itersOut;
        levels = levelsOut;
        nrPlane = nrPlaneOut;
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

/// `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
///
/// Types: Every depth, 1 to 4 channels.
inline void scaleAdd(
    InputArray src1, double alpha, InputArray src2, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_scale_add(src1.handle(), alpha, src2.handle(), dst.lend(), stream.handle()));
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
/// Types: 16F, 32F and 64F, 1 to 4 channels.
inline void magnitude(InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude(x.handle(), y.handle(), magnitude.lend(), stream.handle()));
}

/// Magnitude of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void magnitude(InputArray xy, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude_interleaved(xy.handle(), magnitude.lend(), stream.handle()));
}

/// `magnitude = x * x + y * y`.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
inline void magnitudeSqr(InputArray x, InputArray y, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude_sqr(x.handle(), y.handle(), magnitude.lend(), stream.handle()));
}

/// MagnitudeSqr of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void magnitudeSqr(InputArray xy, OutputArray magnitude, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_magnitude_sqr_interleaved(xy.handle(), magnitude.lend(), stream.handle()));
}

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
inline void phase(
    InputArray x, InputArray y, OutputArray angle, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_phase(x.handle(), y.handle(), angle.lend(), angleInDegrees, stream.handle()));
}

/// Phase of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void phase(InputArray xy, OutputArray angle, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_phase_interleaved(xy.handle(), angle.lend(), angleInDegrees, stream.handle()));
}

/// What Magnitude and Phase give, in one pass.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
inline void cartToPolar(
    InputArray x, InputArray y, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_cart_to_polar(
        x.handle(), y.handle(), magnitude.lend(), angle.lend(), angleInDegrees, stream.handle()));
}

/// CartToPolar of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void cartToPolar(
    InputArray xy, OutputArray magnitude, OutputArray angle, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_cart_to_polar_from_interleaved(
        xy.handle(), magnitude.lend(), angle.lend(), angleInDegrees, stream.handle()));
}

/// CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void cartToPolar(
    InputArray xy, OutputArray magnitudeAngle, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_cart_to_polar_interleaved(
        xy.handle(), magnitudeAngle.lend(), angleInDegrees, stream.handle()));
}

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
inline void polarToCart(
    InputArray magnitude, InputArray angle, OutputArray x, OutputArray y, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_polar_to_cart(
        magnitude.handle(), angle.handle(), x.lend(), y.lend(), angleInDegrees, stream.handle()));
}

/// PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
///
/// Types: 16FC1, 32FC1 and 64FC1.
inline void polarToCart(
    InputArray magnitude, InputArray angle, OutputArray xy, bool angleInDegrees = false,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_polar_to_cart_to_interleaved(
        magnitude.handle(), angle.handle(), xy.lend(), angleInDegrees, stream.handle()));
}

/// PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
inline void polarToCart(
    InputArray magnitudeAngle, OutputArray xy, bool angleInDegrees = false, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_polar_to_cart_interleaved(
        magnitudeAngle.handle(), xy.lend(), angleInDegrees, stream.handle()));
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

/// Converts 32F to half floats, or half floats to 32F.
///
/// As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
/// converts between 16F and any depth.
///
/// Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Also takes and gives 16F.
inline void convertFp16(InputArray src, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_convert_fp16(src.handle(), dst.lend(), stream.handle()));
}

/// Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows
/// apart.
///
/// The model takes 1 byte a pixel, and for each of `n_mixtures` 16 more for 8U colours, 20 for other colours, or 12
/// for grey: 168 MB for 1920x1080 BGR.
///
/// - `history`: The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0
/// means 500. It is 0 to 2147483647.
///
/// - `var_threshold`: A pixel is background within this squared distance of a background mode, in variances. 0
/// means 16. It is 0 to 1e12.
///
/// - `detect_shadows`: Whether shadows get `shadow_value` in the mask, and not 255.
///
/// - `n_mixtures`, 5 until it is set: The most modes that a pixel has. A change restarts the model. It is 1 to 16.
///
/// - `background_ratio`, 0.9 until it is set: The background is the heaviest modes, until their weights add up to
/// this. It is 0 to 1.
///
/// - `var_threshold_gen`, 9 until it is set: A pixel updates a mode within this squared distance, in variances. If
/// there is none, it starts a new one. It is 0 to 1e12.
///
/// - `var_init`, 15 until it is set: The variance of a new mode. It is 0 to 1e12.
///
/// - `var_min`, 4 until it is set: The least variance of a mode. It is 0 to 1e12.
///
/// - `var_max`, 75 until it is set: The largest variance of a mode. It is 0 to 1e12.
///
/// - `complexity_reduction_threshold`, 0.05 until it is set: Each frame takes this times the learning rate from
/// every weight, and drops the modes with less than that left. It is 0 to 1.
///
/// - `shadow_value`, 127 until it is set: The value of a shadow in the mask. It is 0 to 255.
///
/// - `shadow_threshold`, 0.5 until it is set: A shadow keeps at least this share of the background's brightness. It
/// is 0 to 1.
///
/// Unlike CPU OpenCV: Its masks are the same, but for rare pixels that rounding decides. It also uses a fourth
/// channel.
inline Ptr<BackgroundSubtractorMOG2> createBackgroundSubtractorMOG2(
    int history = 500, double varThreshold = 16, bool detectShadows = true) {
    GpucvCudaBackgroundSubtractor* result{};
    detail::check(gpucv_cuda_background_subtractor_mog2_new(history, varThreshold, detectShadows, &result));
    return std::make_shared<BackgroundSubtractorMOG2>(result);
}

/// KaewTraKulPong and Bowden's mixture of Gaussians.
///
/// The model takes 1 byte a pixel, and for each of `n_mixtures` 28 more for colours, or 16 for grey: 292 MB for
/// 1920x1080 BGR.
///
/// - `history`: The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
/// 2147483647.
///
/// - `n_mixtures`: The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
///
/// - `background_ratio`: The background is the first modes, until their weights add up to more than this. 0 means
/// 0.95. It is 0 to 1.
///
/// - `noise_sigma`: The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
///
/// Unlike OpenCV CUDA: `n_mixtures` may be more than 8.
inline Ptr<BackgroundSubtractorMOG> createBackgroundSubtractorMOG(
    int history = 200, int nMixtures = 5, double backgroundRatio = 0.7, double noiseSigma = 0) {
    GpucvCudaBackgroundSubtractor* result{};
    detail::check(gpucv_cuda_background_subtractor_mog_new(
        history, nMixtures, backgroundRatio, noiseSigma, &result));
    return std::make_shared<BackgroundSubtractorMOG>(result);
}

/// Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.
///
/// The model takes 1 byte a pixel, and 8 more for each of `max_features`: 1064 MB for 1920x1080.
///
/// - `initialization_frames`: The first frames, which count equally and have no foreground. It is 1 to 1000000000.
///
/// - `decision_threshold`: A pixel is foreground if its probability of being so is above this. It is 0 to 1.
///
/// - `max_features`, 64 until it is set: The most colours in a pixel's histogram. A change restarts the model. It
/// is 1 to 255.
///
/// - `default_learning_rate`, 0.025 until it is set: The weight of each frame after the first ones. It is 0 to 1.
///
/// - `quantization_levels`, 16 until it is set: The steps from `min_val` to `max_val` in which each channel is
/// counted. It is 1 to 255.
///
/// - `background_prior`, 0.8 until it is set: The probability that a pixel is background, before its colour is
/// seen. It is 0 to 1.
///
/// - `smoothing_radius`, 7 until it is set: The side of the median filter that smooths the mask. An even one means
/// the next odd one, so 0 means none. It is 0 to 127.
///
/// - `update_background_model`, true until it is set: Whether frames are learnt.
///
/// - `min_val`, 0 until it is set: The least value in the frames. It is -1e30 to 1e30.
///
/// - `max_val`, 0 until it is set: The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U,
/// 65535 for 16U and 1 for 32F. It is -1e30 to 1e30.
///
/// Unlike CPU OpenCV: It forgets the first frames when they end, so that its next mask is all foreground. This
/// keeps them.
inline Ptr<BackgroundSubtractorGMG> createBackgroundSubtractorGMG(
    int initializationFrames = 120, double decisionThreshold = 0.8) {
    GpucvCudaBackgroundSubtractor* result{};
    detail::check(gpucv_cuda_background_subtractor_gmg_new(initializationFrames, decisionThreshold, &result));
    return std::make_shared<BackgroundSubtractorGMG>(result);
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
/// Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
/// 4:2:0 and 4:2:2: 8U.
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
/// Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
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

/// Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the
/// two pixels are, and a little by their nearness.
///
/// A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
/// elements and r is the distance. So `h` is in the image's units: about the noise's deviation removes most of it,
/// and 0 changes nothing. `search_window` is 1 to 127 and `block_size` 1 to 63; an even one means the next odd one.
/// A Constant border is 0. The call needs memory for one copy of the image with its border, at 16 bits if the block
/// is large.
///
/// Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
///
/// Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
inline void nonLocalMeans(
    InputArray src, OutputArray dst, float h, int searchWindow = 21, int blockSize = 7,
    int borderMode = BORDER_DEFAULT, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_non_local_means(
        src.handle(), dst.lend(), h, searchWindow, blockSize, borderMode, stream.handle()));
}

/// As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
///
/// Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
///
/// Unlike OpenCV CUDA: It takes 4 channels.
///
/// Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
/// levels.
inline void fastNlMeansDenoising(
    InputArray src, OutputArray dst, float h, int searchWindow = 21, int blockSize = 7,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_fast_nl_means_denoising(
        src.handle(), dst.lend(), h, searchWindow, blockSize, stream.handle()));
}

/// FastNlMeansDenoising in Lab: of the lightness with `h_luminance`, and of the two other channels with
/// `photo_render`.
///
/// 16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
/// three more images, and for 16U a fourth of 32F.
///
/// Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
///
/// Unlike OpenCV CUDA: It takes 16U and BGRA.
///
/// Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module does.
inline void fastNlMeansDenoisingColored(
    InputArray src, OutputArray dst, float hLuminance, float photoRender, int searchWindow = 21,
    int blockSize = 7, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_fast_nl_means_denoising_colored(
        src.handle(), dst.lend(), hLuminance, photoRender, searchWindow, blockSize, stream.handle()));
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

/// Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
inline Ptr<CornernessCriteria> createHarrisCorner(
    int srcType, int blockSize, int kSize, double k, int borderType = BORDER_REFLECT_101) {
    GpucvCudaCornernessCriteria* result{};
    detail::check(gpucv_cuda_harris_corner_new(
        depthOf(srcType), channelsOf(srcType), blockSize, kSize, k, borderType, &result));
    return std::make_shared<CornernessCriteria>(result);
}

/// Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
inline Ptr<CornernessCriteria> createMinEigenValCorner(
    int srcType, int blockSize, int kSize, int borderType = BORDER_REFLECT_101) {
    GpucvCudaCornernessCriteria* result{};
    detail::check(gpucv_cuda_min_eigen_val_corner_new(
        depthOf(srcType), channelsOf(srcType), blockSize, kSize, borderType, &result));
    return std::make_shared<CornernessCriteria>(result);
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
inline Ptr<CornersDetector> createGoodFeaturesToTrackDetector(
    int srcType, int maxCorners = 1000, double qualityLevel = 0.01, double minDistance = 0, int blockSize = 3,
    bool useHarrisDetector = false, double harrisK = 0.04) {
    GpucvCudaGoodFeaturesToTrackDetector* result{};
    detail::check(gpucv_cuda_good_features_to_track_detector_new(
        depthOf(srcType), channelsOf(srcType), maxCorners, qualityLevel, minDistance, blockSize, useHarrisDetector,
        harrisK, &result));
    return std::make_shared<CornersDetector>(result);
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
inline void convertFrame(
    InputArrayOfArrays planes, OutputArray dst, int format, int standard = YUV_BT601, bool fullRange = false,
    bool rgb = false, int depth = DEPTH_DEFAULT, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_convert_frame(
        planes.handles().data(), planes.size(), dst.lend(), format, standard, fullRange, rgb, depthOf(depth),
        stream.handle()));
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
inline void preprocess(
    InputArrayOfArrays frames, OutputArray dst, Size size, int fit = FIT_STRETCH, int layout = TENSOR_NCHW,
    int depth = DEPTH_32F, const Scalar& mean = {}, const Scalar& deviation = Scalar(1, 1, 1, 1), bool rgb = true,
    double padding = 114, int interpolation = INTER_LINEAR, int format = FRAME_BGR, int planes = 1,
    int standard = YUV_BT601, bool fullRange = false, OutputArray mappings = noArray(),
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_preprocess(
        frames.handles().data(), frames.size(), dst.lend(), size, fit, layout, depthOf(depth),
        detail::address<GpucvScalar>(mean), detail::address<GpucvScalar>(deviation), rgb, padding, interpolation,
        format, planes, standard, fullRange, mappings.lend(), stream.handle()));
}

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation`
/// for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// Add `Antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
/// PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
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

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
///
/// The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
inline void buildWarpAffineMaps(
    InputArray M, bool inverse, Size dsize, OutputArray xmap, OutputArray ymap, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_build_warp_affine_maps(
        M.handle(), inverse, dsize, xmap.lend(), ymap.lend(), stream.handle()));
}

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
///
/// The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
inline void buildWarpPerspectiveMaps(
    InputArray M, bool inverse, Size dsize, OutputArray xmap, OutputArray ymap, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_build_warp_perspective_maps(
        M.handle(), inverse, dsize, xmap.lend(), ymap.lend(), stream.handle()));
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

/// CalcHist of the pixels that `mask` selects. A null or empty one selects all.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
inline void calcHist(InputArray src, InputArray mask, OutputArray hist, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_calc_hist_masked(src.handle(), mask.handle(), hist.lend(), stream.handle()));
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

/// HistEven of each channel. Every list has an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
inline void histEven(
    InputArray src, OutputArrayOfArrays hist, const std::vector<int>& histSize,
    const std::vector<int>& lowerLevel, const std::vector<int>& upperLevel, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_hist_even_channels(
        src.handle(), hist.lend().data(), hist.size(), histSize.data(), histSize.size(), lowerLevel.data(),
        lowerLevel.size(), upperLevel.data(), upperLevel.size(), stream.handle()));
}

/// Makes one row of 32S with the edges of the `n_levels` - 1 bins that HistEven has from `lower_level` to
/// `upper_level`.
///
/// Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with them.
/// `n_levels` is 2 to 2^20 + 1.
///
/// Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
inline void evenLevels(
    OutputArray levels, int nLevels, int lowerLevel, int upperLevel, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_even_levels(levels.lend(), nLevels, lowerLevel, upperLevel, stream.handle()));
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

/// HistRange of each channel. Both lists have an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
inline void histRange(
    InputArray src, OutputArrayOfArrays hist, InputArrayOfArrays levels, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_hist_range_channels(
        src.handle(), hist.lend().data(), hist.size(), levels.handles().data(), levels.size(), stream.handle()));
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
inline Ptr<HoughLinesDetector> createHoughLinesDetector(
    float rho, float theta, int threshold, bool doSort = false, int maxLines = 4096) {
    GpucvCudaHoughLinesDetector* result{};
    detail::check(gpucv_cuda_hough_lines_detector_new(rho, theta, threshold, doSort, maxLines, &result));
    return std::make_shared<HoughLinesDetector>(result);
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
inline Ptr<HoughSegmentDetector> createHoughSegmentDetector(
    float rho, float theta, int minLineLength, int maxLineGap, int maxLines = 4096, int threshold = -1) {
    GpucvCudaHoughSegmentDetector* result{};
    detail::check(gpucv_cuda_hough_segment_detector_new(
        rho, theta, minLineLength, maxLineGap, maxLines, threshold, &result));
    return std::make_shared<HoughSegmentDetector>(result);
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
inline Ptr<HoughCirclesDetector> createHoughCirclesDetector(
    float dp, float minDist, int cannyThreshold, int votesThreshold, int minRadius, int maxRadius,
    int maxCircles = 4096) {
    GpucvCudaHoughCirclesDetector* result{};
    detail::check(gpucv_cuda_hough_circles_detector_new(
        dp, minDist, cannyThreshold, votesThreshold, minRadius, maxRadius, maxCircles, &result));
    return std::make_shared<HoughCirclesDetector>(result);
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
inline Ptr<GeneralizedHoughBallard> createGeneralizedHoughBallard() {
    GpucvCudaGeneralizedHough* result{};
    detail::check(gpucv_cuda_generalized_hough_ballard_new(&result));
    return std::make_shared<GeneralizedHoughBallard>(result);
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
inline Ptr<GeneralizedHoughGuil> createGeneralizedHoughGuil() {
    GpucvCudaGeneralizedHough* result{};
    detail::check(gpucv_cuda_generalized_hough_guil_new(&result));
    return std::make_shared<GeneralizedHoughGuil>(result);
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

/// MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
inline void meanStdDev(InputArray src, Scalar& mean, Scalar& stddev, InputArray mask) {
    GpucvScalar meanOut{};
    GpucvScalar stddevOut{};
    detail::check(cudainvoke_mean_std_dev_masked(src.handle(), &meanOut, &stddevOut, mask.handle()));
    mean = meanOut;
    stddev = stddevOut;
}

/// MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
inline void meanStdDev(InputArray mtx, OutputArray dst, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mean_std_dev_into(mtx.handle(), dst.lend(), stream.handle()));
}

/// The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
inline void meanStdDev(InputArray src, OutputArray dst, InputArray mask, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_mean_std_dev_masked_into(src.handle(), dst.lend(), mask.handle(), stream.handle()));
}

/// The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
///
/// `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to
/// the image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits
/// 32S.
///
/// Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
///
/// Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room
/// for `rect`.
inline void rectStdDev(
    InputArray src, InputArray sqr, OutputArray dst, const Rect& rect, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_rect_std_dev(
        src.handle(), sqr.handle(), dst.lend(), detail::address<GpucvRect>(rect), stream.handle()));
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

/// The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
///
/// `dst` is 32S for an integer image, else of its depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels.
inline void findMinMax(
    InputArray src, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_find_min_max(src.handle(), dst.lend(), mask.handle(), stream.handle()));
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

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits
/// that.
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
inline void connectedComponents(
    InputArray image, OutputArray labels, int connectivity = 8, int labelType = DEPTH_32S,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_connected_components(
        image.handle(), labels.lend(), connectivity, depthOf(labelType), stream.handle()));
}

/// ConnectedComponents with the name of a method, which changes nothing.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
inline void connectedComponents(
    InputArray image, OutputArray labels, int connectivity, int labelType, int cclType,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_connected_components_by(
        image.handle(), labels.lend(), connectivity, depthOf(labelType), cclType, stream.handle()));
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
inline int connectedComponentsWithStats(
    InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity = 8,
    int labelType = DEPTH_32S) {
    int32_t result{};
    detail::check(cudainvoke_connected_components_with_stats(
        image.handle(), labels.lend(), stats.lend(), centroids.lend(), connectivity, depthOf(labelType), &result));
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
inline void connectedComponentsWithStatsAsync(
    InputArray image, OutputArray labels, OutputArray stats, OutputArray centroids, int connectivity = 8,
    int labelType = DEPTH_32S, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_connected_components_with_stats_async(
        image.handle(), labels.lend(), stats.lend(), centroids.lend(), connectivity, depthOf(labelType),
        stream.handle()));
}

/// How many spatial moments there are up to an order: 3, 6 or 10.
inline int numMoments(int order) {
    int32_t result{};
    detail::check(cudainvoke_num_moments(order, &result));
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
inline void spatialMoments(
    InputArray src, OutputArray moments, bool binaryImage = false, int order = THIRD_ORDER_MOMENTS,
    int momentsType = DEPTH_64F, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_spatial_moments(
        src.handle(), moments.lend(), binaryImage, order, depthOf(momentsType), stream.handle()));
}

/// The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.
///
/// Types: Up to 10 elements of `moments_type`, and at least as many as `order` has.
///
/// Unlike OpenCV CUDA: Also takes `spatial_moments` on the device.
inline Moments convertSpatialMoments(InputArray spatialMoments, int order, int momentsType) {
    GpucvMoments result{};
    detail::check(cudainvoke_convert_spatial_moments(
        spatialMoments.handle(), order, depthOf(momentsType), &result));
    return result;
}

/// SpatialMoments and then ConvertSpatialMoments.
///
/// Types: Every depth, one channel, at most 2^34 pixels.
///
/// Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
inline Moments moments(
    InputArray src, bool binaryImage = false, int order = THIRD_ORDER_MOMENTS, int momentsType = DEPTH_64F) {
    GpucvMoments result{};
    detail::check(cudainvoke_moments(src.handle(), binaryImage, order, depthOf(momentsType), &result));
    return result;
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
inline void distanceTransform(
    InputArray src, OutputArray dst, int distanceType, int maskSize = 0, int dstType = DEPTH_32F,
    Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_distance_transform(
        src.handle(), dst.lend(), distanceType, maskSize, depthOf(dstType), stream.handle()));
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
inline void adaptiveThreshold(
    InputArray src, OutputArray dst, double maxValue, int adaptiveType, int thresholdType, int blockSize,
    double param1, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_adaptive_threshold(
        src.handle(), dst.lend(), maxValue, adaptiveType, thresholdType, blockSize, param1, stream.handle()));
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

/// An object that calls Dft with these arguments.
///
/// - `dft_size`: The points across and down; 0 by 0 stands for the size of each image.
///
/// - `flags`: A sum of flags.
inline Ptr<DFT> createDFT(Size dftSize, int flags) {
    GpucvCudaDft* result{};
    detail::check(gpucv_cuda_dft_new(dftSize, flags, &result));
    return std::make_shared<DFT>(result);
}

/// An object that convolves. It chooses its own blocks.
///
/// - `user_block_size`: It has no effect.
inline Ptr<Convolution> createConvolution(Size userBlockSize = {}) {
    GpucvCudaConvolution* result{};
    detail::check(gpucv_cuda_convolution_new(userBlockSize, &result));
    return std::make_shared<Convolution>(result);
}

/// Block matching: a pixel gets the disparity at which the block around it has the least sum of squared
/// differences.
///
/// The result is 8UC1, in whole pixels. It is 0 where the match is unsure, within half a block of the border, and
/// in a further `num_disparities` columns on the left. A call takes about 20 bytes for each pixel.
///
/// - `num_disparities`: How many disparities are tried: a multiple of 8. It is 8 to 256.
///
/// - `block_size`: The side of the blocks, which is odd. It is 3 to 51.
///
/// - `pre_filter_type`, -1 until it is set: What is compared: -1 for the images, 0 for their differences from the
/// local mean, 1 for their x-Sobel. It is -1, 0 or 1.
///
/// - `pre_filter_size`, 9 until it is set: The side of the window of the local mean, which is odd. It is 3 to 255.
///
/// - `pre_filter_cap`, 31 until it is set: Prefiltered values are cut off at plus and minus this. It is 1 to 127.
///
/// - `texture_threshold`, 3 until it is set: A pixel is unsure if the mean absolute x-Sobel of its block, after the
/// prefilter, is below this. It is 0 to 1000000.
///
/// - `uniqueness_ratio`, 0 until it is set: Above 0, a pixel is unsure if a disparity that is not next to the best
/// costs at most this percentage more. It is 0 to 1000.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `smaller_block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: The x-Sobel prefilter keeps the gradient's sign, and the texture threshold keeps slightly
/// more pixels.
///
/// Unlike CPU OpenCV: The CPU sums absolute differences, always prefilters, and gives sixteenths of a pixel as 16S.
inline Ptr<StereoBM> createStereoBM(int numberOfDisparities = 64, int blockSize = 19) {
    GpucvCudaStereoMatcher* result{};
    detail::check(gpucv_cuda_stereo_bm_new(numberOfDisparities, blockSize, &result));
    return std::make_shared<StereoBM>(result);
}

/// Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.
///
/// The result is 16SC1, in sixteenths of a pixel, after a 3x3 median. It is 16 times (`min_disparity` - 1) where
/// the match is not unique, where the right view's own disparity differs by more than 1, and where `left` is 0.
///
/// A call takes a byte for each pixel, disparity and path while that is under 4 GiB and a fifth of the device's
/// memory. Beyond that, or with `p2` above 224, it gives the same result more slowly with 2 bytes for each pixel
/// and disparity: 4.3 GB at 3840x2160 with 256 disparities. It takes up to 35 bytes for each pixel besides.
///
/// - `min_disparity`: The lowest disparity that is tried. It is -2047 to 1535.
///
/// - `num_disparities`: How many disparities are tried: a multiple of 16. It is 16 to 512.
///
/// - `p1`: The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to
/// 8000.
///
/// - `p2`: The penalty for a larger step. It is 0 to 8000.
///
/// - `uniqueness_ratio`: The best cost must be this percentage below that of every disparity that is not next to
/// it. It is 0 to 100.
///
/// - `mode`: The paths.
///
/// - `block_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `pre_filter_cap`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Takes more counts than 64, 128 and 256, and penalties that do not fit a byte. The border is
/// matched too.
///
/// Unlike CPU OpenCV: StereoSGBM compares blocks of pixels, so its penalties are on another scale.
inline Ptr<StereoSGM> createStereoSGM(
    int minDisparity = 0, int numDisparities = 128, int p1 = 10, int p2 = 120, int uniquenessRatio = 5,
    int mode = SGM_MODE_HH4) {
    GpucvCudaStereoMatcher* result{};
    detail::check(gpucv_cuda_stereo_sgm_new(minDisparity, numDisparities, p1, p2, uniquenessRatio, mode, &result));
    return std::make_shared<StereoSGM>(result);
}

/// Felzenszwalb and Huttenlocher's belief propagation on a pyramid.
///
/// The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. For each pixel
/// and disparity a call takes 6.4 bytes, or 11.4 where `data_weight` or `disc_single_jump` is under a 32nd of
/// `max_disc_term`.
///
/// - `ndisp`: How many disparities are tried. It is 1 to 1024.
///
/// - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
/// to 1000.
///
/// - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 32.
///
/// - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
///
/// - `max_data_term`, 10 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
///
/// - `data_weight`, 0.07 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
///
/// - `max_disc_term`, 1.7 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
/// 1e9.
///
/// - `disc_single_jump`, 1 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too, and no image
/// is too small.
inline Ptr<StereoBeliefPropagation> createStereoBeliefPropagation(
    int ndisp = 64, int iters = 5, int levels = 5, int msgType = 5) {
    GpucvCudaStereoMatcher* result{};
    detail::check(gpucv_cuda_stereo_belief_propagation_new(ndisp, iters, levels, msgType, &result));
    return std::make_shared<StereoBeliefPropagation>(result);
}

/// Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer level.
///
/// The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. A call takes 18
/// bytes for each pixel and plane.
///
/// - `ndisp`: How many disparities are tried. It is 1 to 4096.
///
/// - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
/// to 1000.
///
/// - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 8.
///
/// - `nr_plane`: The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up
/// to 256. It is 1 to 256.
///
/// - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
///
/// - `use_local_init_data_cost`, true until it is set: Whether the coarsest level keeps the local minima of its
/// costs before other low costs.
///
/// - `max_data_term`, 30 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
///
/// - `data_weight`, 1 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
///
/// - `max_disc_term`, 160 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
/// 1e9.
///
/// - `disc_single_jump`, 10 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too.
inline Ptr<StereoConstantSpaceBP> createStereoConstantSpaceBP(
    int ndisp = 128, int iters = 8, int levels = 4, int nrPlane = 4, int msgType = 5) {
    GpucvCudaStereoMatcher* result{};
    detail::check(gpucv_cuda_stereo_constant_space_bp_new(ndisp, iters, levels, nrPlane, msgType, &result));
    return std::make_shared<StereoConstantSpaceBP>(result);
}

/// Yang, Wang and Ahuja's joint bilateral filter of disparities.
///
/// A pixel at a step in disparity takes its own or one of its four neighbours' disparities: the one nearest to
/// those of the pixels around it that have a similar colour.
///
/// - `ndisp`: The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
///
/// - `radius`: How far the window extends from its middle. It is 1 to 64.
///
/// - `iters`: How often each pixel is filtered. It is 1 to 100.
///
/// - `edge_threshold`, 0.1 until it is set: A pixel is filtered if a neighbour's disparity differs by this share of
/// all disparities. It is 0 to 1e6.
///
/// - `max_disc_threshold`, 0.2 until it is set: A difference of disparities counts for at most this share of all
/// disparities. It is 0 to 1e6.
///
/// - `sigma_range`, 10 until it is set: The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to
/// 1e6.
inline Ptr<DisparityBilateralFilter> createDisparityBilateralFilter(int ndisp = 64, int radius = 3, int iters = 1) {
    GpucvCudaDisparityBilateralFilter* result{};
    detail::check(gpucv_cuda_disparity_bilateral_filter_new(ndisp, radius, iters, &result));
    return std::make_shared<DisparityBilateralFilter>(result);
}

/// Turns disparities into points in space: `q` times (x, y, disparity, 1), divided by its last element.
///
/// `xyzw` is 32F with `dst_cn` channels, 3 or 4; a fourth is 1. Disparities are taken as they are, so divide those
/// of semi-global matching by 16 first. A pipeline reads `q` again at each run, and needs it to be a Mat.
///
/// Types: `disp` has any depth and 1 channel. `q` is 4x4, and 32FC1 or 64FC1.
///
/// Unlike OpenCV CUDA: Takes more depths, and a `q` of 64F.
///
/// Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
inline void reprojectImageTo3D(
    InputArray disp, OutputArray xyzw, InputArray q, int dstCn = 4, Stream& stream = Stream::Null()) {
    detail::check(cudainvoke_reproject_image_to_3d(disp.handle(), xyzw.lend(), q.handle(), dstCn, stream.handle()));
}

/// Holds the later work of your own `cudaStream_t` or `cl_command_queue` back until all work on an image is done.
///
/// `stream` carries the order, and is best the one that used the image last. Without one, the host waits instead.
///
/// It may wait for the device even with a stream.
inline void handOver(InputArray array, Stream& stream = Stream::Null(), void* consumer = {}) {
    detail::check(gpucv_hand_over(array.handle(), stream.handle(), consumer));
}

/// Starts to watch the memory of an image that you wrapped.
inline Ptr<Loan> createLoan(InputArray array) {
    GpucvLoan* result{};
    detail::check(gpucv_loan_new(array.handle(), &result));
    return std::make_shared<Loan>(result);
}

// OpenCV's names for arithmetic with a Scalar. Each is the plain operation, which takes a Scalar too.

inline void addWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1,
    Stream& stream = Stream::Null()) {
    cuda::add(src1, src2, dst, mask, dtype, stream);
}

inline void subtractWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), int dtype = -1,
    Stream& stream = Stream::Null()) {
    cuda::subtract(src1, src2, dst, mask, dtype, stream);
}

inline void multiplyWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, double scale = 1, int dtype = -1, Stream& stream = Stream::Null()) {
    cuda::multiply(src1, src2, dst, scale, dtype, stream);
}

inline void divideWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, double scale = 1, int dtype = -1, Stream& stream = Stream::Null()) {
    cuda::divide(src1, src2, dst, scale, dtype, stream);
}

inline void absdiffWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::absdiff(src1, src2, dst, stream);
}

inline void compareWithScalar(
    InputArray src1, Scalar src2, OutputArray dst, int cmpop, Stream& stream = Stream::Null()) {
    cuda::compare(src1, src2, dst, cmpop, stream);
}

inline void minWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::min(src1, src2, dst, stream);
}

inline void maxWithScalar(InputArray src1, Scalar src2, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::max(src1, src2, dst, stream);
}

inline void bitwise_and_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_and(src1, src2, dst, mask, stream);
}

inline void bitwise_or_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_or(src1, src2, dst, mask, stream);
}

inline void bitwise_xor_with_scalar(
    InputArray src1, Scalar src2, OutputArray dst, InputArray mask = noArray(), Stream& stream = Stream::Null()) {
    cuda::bitwise_xor(src1, src2, dst, mask, stream);
}

/// Shifts every channel left by the same count.
inline void lshift(InputArray src, double count, OutputArray dst, Stream& stream = Stream::Null()) {
    lshift(src, Scalar::all(count), dst, stream);
}

/// Shifts every channel right by the same count.
inline void rshift(InputArray src, double count, OutputArray dst, Stream& stream = Stream::Null()) {
    rshift(src, Scalar::all(count), dst, stream);
}

/// Marks the pixels whose channels all lie within the same two bounds.
inline void inRange(InputArray src, double lowerb, double upperb, OutputArray dst, Stream& stream = Stream::Null()) {
    cuda::inRange(src, Scalar::all(lowerb), Scalar::all(upperb), dst, stream);
}

/// The smallest and the largest element, and the first pixel that holds each. Any of the pointers may be null.
inline void minMaxLoc(
    InputArray src, double* minVal, double* maxVal, Point* minLoc, Point* maxLoc, InputArray mask = noArray()) {
    double unwantedValue;
    Point unwantedPlace;
    cuda::minMaxLoc(src, minVal ? *minVal : unwantedValue, maxVal ? *maxVal : unwantedValue,
                    minLoc ? *minLoc : unwantedPlace, maxLoc ? *maxLoc : unwantedPlace, mask);
}

/// The smallest and the largest element. Either pointer may be null.
inline void minMax(InputArray src, double* minVal, double* maxVal, InputArray mask = noArray()) {
    cuda::minMaxLoc(src, minVal, maxVal, nullptr, nullptr, mask);
}

/// Reorders the four channels in place: channel k becomes the old channel `dstOrder[k]`.
inline void swapChannels(InputOutputArray image, const int dstOrder[4], Stream& stream = Stream::Null()) {
    swapChannels(image, std::vector<int>(dstOrder, dstOrder + 4), stream);
}

}  // namespace cuda

}  // namespace gpucv
