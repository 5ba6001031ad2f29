# Generated from src/ffi by scripts/generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from .. import _algorithms
from .. import _lists
from .. import _native
from .. import _overloads
from .. import _types
from .._gpu_mat import GpuMat
from .._mat import Mat
from .._overloads import overload
from . import constants

__all__ = [
    "BackgroundSubtractor",
    "DescriptorMatcher",
    "CascadeClassifier",
    "HOG",
    "CornernessCriteria",
    "CornersDetector",
    "Feature2DAsync",
    "CannyEdgeDetector",
    "CLAHE",
    "TemplateMatching",
    "LookUpTable",
    "Filter",
    "DenseOpticalFlow",
    "SparseOpticalFlow",
    "HoughLinesDetector",
    "HoughSegmentDetector",
    "HoughCirclesDetector",
    "GeneralizedHough",
    "GlBuffer",
    "DFT",
    "Convolution",
    "StereoMatcher",
    "DisparityBilateralFilter",
    "BackgroundSubtractorMOG2",
    "BackgroundSubtractorMOG",
    "BackgroundSubtractorGMG",
    "ORB",
    "FastFeatureDetector",
    "SparsePyrLKOpticalFlow",
    "DensePyrLKOpticalFlow",
    "FarnebackOpticalFlow",
    "OpticalFlowDual_TVL1",
    "BroxOpticalFlow",
    "GeneralizedHoughBallard",
    "GeneralizedHoughGuil",
    "StereoBM",
    "StereoSGM",
    "StereoBeliefPropagation",
    "StereoConstantSpaceBP",
    "add",
    "absdiff",
    "subtract",
    "addWeighted",
    "scaleAdd",
    "multiply",
    "divide",
    "abs",
    "sqr",
    "sqrt",
    "exp",
    "log",
    "pow",
    "bitwise_and",
    "bitwise_or",
    "bitwise_xor",
    "bitwise_not",
    "lshift",
    "rshift",
    "compare",
    "min",
    "max",
    "inRange",
    "magnitude",
    "magnitudeSqr",
    "phase",
    "cartToPolar",
    "polarToCart",
    "threshold",
    "convertFp16",
    "createBackgroundSubtractorMOG2",
    "createBackgroundSubtractorMOG",
    "createBackgroundSubtractorGMG",
    "cvtColor",
    "demosaicing",
    "gammaCorrection",
    "alphaComp",
    "blendLinear",
    "drawColorDisp",
    "nonLocalMeans",
    "fastNlMeansDenoising",
    "fastNlMeansDenoisingColored",
    "getCudaEnabledDeviceCount",
    "getDevice",
    "setDevice",
    "getCudaDevicesSummary",
    "resetDevice",
    "printCudaDeviceInfo",
    "printShortCudaDeviceInfo",
    "createHarrisCorner",
    "createMinEigenValCorner",
    "createGoodFeaturesToTrackDetector",
    "createCannyEdgeDetector",
    "createCLAHE",
    "createTemplateMatching",
    "createLookUpTable",
    "createGaussianFilter",
    "createBoxFilter",
    "createRowSumFilter",
    "createColumnSumFilter",
    "createSobelFilter",
    "createScharrFilter",
    "createDerivFilter",
    "createLaplacianFilter",
    "createLinearFilter",
    "createSeparableLinearFilter",
    "createBoxMaxFilter",
    "createBoxMinFilter",
    "createMorphologyFilter",
    "createMedianFilter",
    "convertFrame",
    "resize",
    "remap",
    "warpAffine",
    "warpPerspective",
    "buildWarpAffineMaps",
    "buildWarpPerspectiveMaps",
    "rotate",
    "pyrDown",
    "pyrUp",
    "calcHist",
    "equalizeHist",
    "histEven",
    "evenLevels",
    "histRange",
    "integral",
    "sqrIntegral",
    "createHoughLinesDetector",
    "createHoughSegmentDetector",
    "createHoughCirclesDetector",
    "createGeneralizedHoughBallard",
    "createGeneralizedHoughGuil",
    "copyMakeBorder",
    "transpose",
    "merge",
    "swapChannels",
    "setGlDevice",
    "createGlBuffer",
    "sum",
    "calcSum",
    "absSum",
    "calcAbsSum",
    "sqrSum",
    "calcSqrSum",
    "countNonZero",
    "meanStdDev",
    "rectStdDev",
    "minMaxLoc",
    "findMinMaxLoc",
    "findMinMax",
    "norm",
    "calcNorm",
    "calcNormDiff",
    "normalize",
    "reduce",
    "connectedComponents",
    "connectedComponentsWithAlgorithm",
    "connectedComponentsWithStats",
    "connectedComponentsWithStatsAsync",
    "numMoments",
    "spatialMoments",
    "convertSpatialMoments",
    "moments",
    "distanceTransform",
    "adaptiveThreshold",
    "bilateralFilter",
    "meanShiftFiltering",
    "meanShiftProc",
    "meanShiftSegmentation",
    "gemm",
    "dft",
    "mulSpectrums",
    "mulAndScaleSpectrums",
    "createDFT",
    "createConvolution",
    "createStereoBM",
    "createStereoSGM",
    "createStereoBeliefPropagation",
    "createStereoConstantSpaceBP",
    "createDisparityBilateralFilter",
    "reprojectImageTo3D",
    "COLOR_BayerBG2BGR",
    "COLOR_BayerGB2BGR",
    "COLOR_BayerRG2BGR",
    "COLOR_BayerGR2BGR",
    "COLOR_BayerBG2GRAY",
    "COLOR_BayerGB2GRAY",
    "COLOR_BayerRG2GRAY",
    "COLOR_BayerGR2GRAY",
    "COLOR_BayerBG2BGR_MHT",
    "COLOR_BayerGB2BGR_MHT",
    "COLOR_BayerRG2BGR_MHT",
    "COLOR_BayerGR2BGR_MHT",
    "COLOR_BayerBG2GRAY_MHT",
    "COLOR_BayerGB2GRAY_MHT",
    "COLOR_BayerRG2GRAY_MHT",
    "COLOR_BayerGR2GRAY_MHT",
    "COLOR_BayerRGGB2BGR",
    "COLOR_BayerGRBG2BGR",
    "COLOR_BayerBGGR2BGR",
    "COLOR_BayerGBRG2BGR",
    "COLOR_BayerRGGB2GRAY",
    "COLOR_BayerGRBG2GRAY",
    "COLOR_BayerBGGR2GRAY",
    "COLOR_BayerGBRG2GRAY",
    "COLOR_BayerRGGB2BGR_MHT",
    "COLOR_BayerGRBG2BGR_MHT",
    "COLOR_BayerBGGR2BGR_MHT",
    "COLOR_BayerGBRG2BGR_MHT",
    "COLOR_BayerRGGB2GRAY_MHT",
    "COLOR_BayerGRBG2GRAY_MHT",
    "COLOR_BayerBGGR2GRAY_MHT",
    "COLOR_BayerGBRG2GRAY_MHT",
    "COLOR_BayerBG2RGB_MHT",
    "COLOR_BayerGB2RGB_MHT",
    "COLOR_BayerRG2RGB_MHT",
    "COLOR_BayerGR2RGB_MHT",
    "COLOR_BayerBG2RGB",
    "COLOR_BayerGB2RGB",
    "COLOR_BayerRG2RGB",
    "COLOR_BayerGR2RGB",
    "COLOR_BayerRGGB2RGB",
    "COLOR_BayerGRBG2RGB",
    "COLOR_BayerBGGR2RGB",
    "COLOR_BayerGBRG2RGB",
    "COLOR_BayerRGGB2RGB_MHT",
    "COLOR_BayerGRBG2RGB_MHT",
    "COLOR_BayerBGGR2RGB_MHT",
    "COLOR_BayerGBRG2RGB_MHT",
    "ALPHA_OVER",
    "ALPHA_IN",
    "ALPHA_OUT",
    "ALPHA_ATOP",
    "ALPHA_XOR",
    "ALPHA_PLUS",
    "ALPHA_OVER_PREMUL",
    "ALPHA_IN_PREMUL",
    "ALPHA_OUT_PREMUL",
    "ALPHA_ATOP_PREMUL",
    "ALPHA_XOR_PREMUL",
    "ALPHA_PLUS_PREMUL",
    "ALPHA_PREMUL",
    "CCL_DEFAULT",
    "CCL_BKE",
    "FIRST_ORDER_MOMENTS",
    "SECOND_ORDER_MOMENTS",
    "THIRD_ORDER_MOMENTS",
    "DescriptorMatcher_createBFMatcher",
    "CascadeClassifier_create",
    "CascadeClassifier_createFromXml",
    "HOG_create",
    "ORB_create",
    "FastFeatureDetector_create",
    "SparsePyrLKOpticalFlow_create",
    "DensePyrLKOpticalFlow_create",
    "FarnebackOpticalFlow_create",
    "OpticalFlowDual_TVL1_create",
    "BroxOpticalFlow_create",
    "StereoBeliefPropagation_estimateRecommendedParams",
    "StereoConstantSpaceBP_estimateRecommendedParams",
]


class BackgroundSubtractor(_algorithms.Algorithm):
    """Learns the background of a fixed camera, and marks what is not part of it.

    The model stays on the device. Threads and streams may share it, and their frames are learnt in turn. A pipeline
    learns at each run, with the parameters that it was recorded with.
    """

    @overload
    def apply(
        self,
        image: _types.Image,
        learningRate: float,
        stream: _types.StreamLike | None,
        fgmask: _types.Image | None = None,
    ) -> GpuMat:
        """Marks the foreground of a frame in `fgmask`, as 8UC1 with 255 on 0, and learns the frame.

        `learningRate` is the frame's weight in the model: 0 learns nothing, and a negative one is chosen by the model.
        For MOG and MOG2, 1 or more restarts the model, and its first frame always has the chosen rate. For GMG it is at
        most 1, and becomes the default. A frame of another size or type, or on another device, restarts the model. A
        bad argument leaves it as it was.

        Types: At most 2^27 pixels. MOG: 8U with 1, 3 or 4 channels. MOG2: also 16U and 32F, which are not scaled. Both
        ignore a fourth channel. GMG: 8U, 16U and 32F with 1 to 4 channels.
        """
        return _native.gpucv_cuda_background_subtractor_apply(self, image, fgmask, learningRate, stream)

    @overload
    def apply(
        self,
        image: _types.Image,
        knownForegroundMask: _types.Image,
        learningRate: float,
        stream: _types.StreamLike | None,
        fgmask: _types.Image | None = None,
    ) -> GpuMat:
        """As Apply, but the pixels where `knownForegroundMask` is not 0 are marked as foreground, and are not learnt.

        That mask is 8UC1 of the frame's size, or empty.
        """
        return _native.gpucv_cuda_background_subtractor_apply_with_mask(
            self,
            image,
            knownForegroundMask,
            fgmask,
            learningRate,
            stream,
        )

    @overload
    def apply(
        self,
        image: _types.Image,
        fgmask: _types.Image | None = None,
        learningRate: float = -1,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Marks the foreground of a frame in `fgmask`, as 8UC1 with 255 on 0, and learns the frame.

        `learningRate` is the frame's weight in the model: 0 learns nothing, and a negative one is chosen by the model.
        For MOG and MOG2, 1 or more restarts the model, and its first frame always has the chosen rate. For GMG it is at
        most 1, and becomes the default. A frame of another size or type, or on another device, restarts the model. A
        bad argument leaves it as it was.

        Types: At most 2^27 pixels. MOG: 8U with 1, 3 or 4 channels. MOG2: also 16U and 32F, which are not scaled. Both
        ignore a fourth channel. GMG: 8U, 16U and 32F with 1 to 4 channels.
        """
        return _native.gpucv_cuda_background_subtractor_apply(self, image, fgmask, learningRate, stream)

    @overload
    def apply(
        self,
        image: _types.Image,
        knownForegroundMask: _types.Image,
        fgmask: _types.Image | None = None,
        learningRate: float = -1,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """As Apply, but the pixels where `knownForegroundMask` is not 0 are marked as foreground, and are not learnt.

        That mask is 8UC1 of the frame's size, or empty.
        """
        return _native.gpucv_cuda_background_subtractor_apply_with_mask(
            self,
            image,
            knownForegroundMask,
            fgmask,
            learningRate,
            stream,
        )

    @overload
    def getBackgroundImage(
        self,
        stream: _types.StreamLike | None,
        backgroundImage: _types.Image | None = None,
    ) -> GpuMat:
        """Writes the background that the model has learnt, with the frames' size and type: the weighted mean of each
        pixel's background modes. A fourth channel is opaque. The image is empty before the first frame, and for GMG.
        """
        return _native.gpucv_cuda_background_subtractor_get_background_image(self, backgroundImage, stream)

    @overload
    def getBackgroundImage(
        self,
        backgroundImage: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes the background that the model has learnt, with the frames' size and type: the weighted mean of each
        pixel's background modes. A fourth channel is opaque. The image is empty before the first frame, and for GMG.
        """
        return _native.gpucv_cuda_background_subtractor_get_background_image(self, backgroundImage, stream)


class DescriptorMatcher(_algorithms.MatcherExtras):
    """Finds the train descriptors that are nearest to each query descriptor. Threads and streams may share it."""

    @staticmethod
    def createBFMatcher(normType: int = constants.NORM_L2) -> DescriptorMatcher:
        """A matcher that compares each query with every train row. Each row of an image is one descriptor.

        Matches come in the order of their distances, and on a tie the earlier image and the lower index win. An
        infinite or NaN distance is no match. Without queries or without train rows, a result is empty. Descriptors
        whose number is still on the device, as ORB leaves them, are matched without a wait unless there is a mask.

        A mask is 8UC1, with a row for each query and a column for each train row, and 0 forbids a pair. The overloads
        without train descriptors match with the collection. They take no masks or one for each image, and an empty one
        allows all.

        A call takes memory for a copy of the descriptors, and a few KB for each query at most. For more than two
        matches of each query, it also takes 32 MB or 256 bytes for each train row, whichever is more.

        One or two matches without a mask are fastest, on NVIDIA's cards from compute capability 8.0 on: for Hamming of
        up to 512 bytes, and for L2 of 25 to 256 elements. L2 slows down where many train rows are almost equally near a
        query. Each 512 matches of one query take another pass over its distances.

        Types: Rows of one length and type, of up to 2^24 bytes; up to 2^26 queries and 2^27 train rows. The Hamming
        distances take every integer depth. The others take every depth and are summed in 32F, but L1 of 8U in integers.

        Unlike OpenCV CUDA: Takes every depth with every distance, and also L2Sqr and Hamming2.
        """
        return _native.gpucv_cuda_bf_matcher_new(normType, DescriptorMatcher)

    def add(self, descriptors: Sequence[_types.Image]) -> None:
        """Adds images of train descriptors to the collection, which shares their pixels. An empty image has an index
        too.

        A Mat over your own memory is copied.
        """
        _native.gpucv_descriptor_matcher_add(self, descriptors)

    def clear(self) -> None:
        """Empties the collection."""
        _native.gpucv_descriptor_matcher_clear(self)

    def train(self) -> None:
        """Does nothing: a brute-force matcher has no index to build."""
        _native.gpucv_descriptor_matcher_train(self)

    def empty(self) -> bool:
        """Whether the collection has no images."""
        return _native.gpucv_descriptor_matcher_empty(self)

    def isMaskSupported(self) -> bool:
        """Whether the matcher takes masks, which it does."""
        return _native.gpucv_descriptor_matcher_is_mask_supported(self)

    def trainImageCount(self) -> int:
        """How many images the collection has."""
        return _native.gpucv_descriptor_matcher_train_image_count(self)

    def getTrainImage(self, index: int) -> GpuMat:
        """One of the collection's images, with which it shares its pixels."""
        return _native.gpucv_descriptor_matcher_get_train_image(self, index, GpuMat)

    @overload
    def match(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        mask: _types.Image | None = None,
    ) -> Sequence[_lists.DMatch]:
        """Lists each query's nearest train row. A query without one is left out."""
        matches = _native.gpucv_descriptor_matcher_match(self, queryDescriptors, trainDescriptors, Mat(), mask)
        return _lists.d_match_of(matches)

    @overload
    def match(
        self,
        queryDescriptors: _types.Image,
        masks: Sequence[_types.Image] | None = None,
    ) -> Sequence[_lists.DMatch]:
        """Match with the collection."""
        matches = _native.gpucv_descriptor_matcher_match_collection(self, queryDescriptors, Mat(), masks)
        return _lists.d_match_of(matches)

    @overload
    def matchAsync(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        matches: _types.Image | None = None,
        mask: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Match without waiting. `matches` is 32SC1, with a column for each query.

        Its first row has the train indexes, or -1, and its last the distances as 32F bits. With the collection, a row
        between them has the images' indexes.
        """
        return _native.gpucv_descriptor_matcher_match_async(
            self,
            queryDescriptors,
            trainDescriptors,
            matches,
            mask,
            stream,
        )

    @overload
    def matchAsync(
        self,
        queryDescriptors: _types.Image,
        matches: _types.Image | None = None,
        masks: Sequence[_types.Image] | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """MatchAsync with the collection."""
        return _native.gpucv_descriptor_matcher_match_async_collection(self, queryDescriptors, matches, masks, stream)

    def matchConvert(self, gpu_matches: _types.Image) -> Sequence[_lists.DMatch]:
        """Lists the matches of MatchAsync as Match does."""
        matches = _native.gpucv_descriptor_matcher_match_convert(self, gpu_matches, Mat())
        return _lists.d_match_of(matches)

    @overload
    def knnMatch(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        k: int,
        mask: _types.Image | None = None,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """Lists each query's `k` nearest train rows, or as many as it has. `compactResult` leaves out queries without
        any.
        """
        matches = _native.gpucv_descriptor_matcher_knn_match(
            self,
            queryDescriptors,
            trainDescriptors,
            Mat(),
            k,
            mask,
            compactResult,
        )
        return _lists.d_match_lists_of(matches)

    @overload
    def knnMatch(
        self,
        queryDescriptors: _types.Image,
        k: int,
        masks: Sequence[_types.Image] | None = None,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """KnnMatch with the collection."""
        matches = _native.gpucv_descriptor_matcher_knn_match_collection(
            self,
            queryDescriptors,
            Mat(),
            k,
            masks,
            compactResult,
        )
        return _lists.d_match_lists_of(matches)

    @overload
    def knnMatchAsync(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        k: int,
        matches: _types.Image | None = None,
        mask: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """KnnMatch without waiting. A missing match has the train index -1, and distances are 32F bits.

        For a `k` of 2, `matches` is as MatchAsync's but 32SC2. Otherwise it is 32SC1, with a row of `k` train indexes
        for each query and then a row of distances for each. With the collection it is then 32SC3, with a row for each
        query, whose pixels hold a train index, an image's index and a distance. Past 1024, it has no more columns than
        there are train rows.
        """
        return _native.gpucv_descriptor_matcher_knn_match_async(
            self,
            queryDescriptors,
            trainDescriptors,
            matches,
            k,
            mask,
            stream,
        )

    @overload
    def knnMatchAsync(
        self,
        queryDescriptors: _types.Image,
        k: int,
        matches: _types.Image | None = None,
        masks: Sequence[_types.Image] | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """KnnMatchAsync with the collection.

        Unlike OpenCV CUDA: Takes any `k`.
        """
        return _native.gpucv_descriptor_matcher_knn_match_async_collection(
            self,
            queryDescriptors,
            matches,
            k,
            masks,
            stream,
        )

    def knnMatchConvert(
        self,
        gpu_matches: _types.Image,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """Lists the matches of KnnMatchAsync as KnnMatch does."""
        matches = _native.gpucv_descriptor_matcher_knn_match_convert(self, gpu_matches, Mat(), compactResult)
        return _lists.d_match_lists_of(matches)

    @overload
    def radiusMatch(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        maxDistance: float,
        mask: _types.Image | None = None,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """Lists all train rows nearer than `maxDistance` to each query. `compactResult` leaves out queries without any.

        Unlike OpenCV CUDA: No match is lost, up to 2^30 in all.

        Unlike CPU OpenCV: The CPU also lists a row at exactly `maxDistance`.
        """
        matches = _native.gpucv_descriptor_matcher_radius_match(
            self,
            queryDescriptors,
            trainDescriptors,
            Mat(),
            maxDistance,
            mask,
            compactResult,
        )
        return _lists.d_match_lists_of(matches)

    @overload
    def radiusMatch(
        self,
        queryDescriptors: _types.Image,
        maxDistance: float,
        masks: Sequence[_types.Image] | None = None,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """RadiusMatch with the collection."""
        matches = _native.gpucv_descriptor_matcher_radius_match_collection(
            self,
            queryDescriptors,
            Mat(),
            maxDistance,
            masks,
            compactResult,
        )
        return _lists.d_match_lists_of(matches)

    @overload
    def radiusMatchAsync(
        self,
        queryDescriptors: _types.Image,
        trainDescriptors: _types.Image,
        maxDistance: float,
        matches: _types.Image | None = None,
        mask: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """RadiusMatch without waiting, which keeps each query's nearest 1024 matches.

        `matches` is as KnnMatchAsync's for a `k` other than 2, with a column for each train row up to 1024.

        Unlike OpenCV CUDA: The matches are sorted, and there is no row of counts.
        """
        return _native.gpucv_descriptor_matcher_radius_match_async(
            self,
            queryDescriptors,
            trainDescriptors,
            matches,
            maxDistance,
            mask,
            stream,
        )

    @overload
    def radiusMatchAsync(
        self,
        queryDescriptors: _types.Image,
        maxDistance: float,
        matches: _types.Image | None = None,
        masks: Sequence[_types.Image] | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """RadiusMatchAsync with the collection."""
        return _native.gpucv_descriptor_matcher_radius_match_async_collection(
            self,
            queryDescriptors,
            matches,
            maxDistance,
            masks,
            stream,
        )

    def radiusMatchConvert(
        self,
        gpu_matches: _types.Image,
        compactResult: bool = False,
    ) -> Sequence[Sequence[_lists.DMatch]]:
        """Lists the matches of RadiusMatchAsync as RadiusMatch does."""
        matches = _native.gpucv_descriptor_matcher_radius_match_convert(self, gpu_matches, Mat(), compactResult)
        return _lists.d_match_lists_of(matches)


class CascadeClassifier(_algorithms.Algorithm):
    """Finds objects, such as faces, with a boosted cascade of Haar features or of local binary patterns."""

    @staticmethod
    def create(filename: _types.Path) -> CascadeClassifier:
        """Reads a cascade from an XML file, in the form of `opencv_traincascade` or in the older one of
        `opencv_haartraining`.

        It may have Haar features, upright or tilted, or local binary patterns, in trees of any depth. The limits are 16
        MB, 65536 nodes and a window of 256 by 256. A file that is missing, damaged or over a limit is an error that
        says why.

        It starts with a scale factor of 1.2, 4 neighbors and at most 100 objects of any size.

        Unlike OpenCV CUDA: It reads Haar cascades of the newer form too, and not NVIDIA's `.nvbin`.

        Unlike CPU OpenCV: It does not read YAML, JSON, compressed files or cascades of HOG features.
        """
        return _native.gpucv_cuda_cascade_classifier_new(filename, CascadeClassifier)

    @staticmethod
    def createFromXml(xml: str) -> CascadeClassifier:
        """The same from the text of such a file, which stands in for OpenCV's FileStorage."""
        return _native.gpucv_cuda_cascade_classifier_new_from_xml(xml, CascadeClassifier)

    def getScaleFactor(self) -> float:
        """Each size of box that is tried is this many times the one before. It is 1.001 to 1000."""
        return _native.gpucv_cuda_cascade_classifier_get_scale_factor(self)

    def setScaleFactor(self, scaleFactor: float, /) -> None:
        """Each size of box that is tried is this many times the one before. It is 1.001 to 1000."""
        _native.gpucv_cuda_cascade_classifier_set_scale_factor(self, scaleFactor)

    def getMinNeighbors(self) -> int:
        """An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647."""
        return _native.gpucv_cuda_cascade_classifier_get_min_neighbors(self)

    def setMinNeighbors(self, minNeighbors: int, /) -> None:
        """An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647."""
        _native.gpucv_cuda_cascade_classifier_set_min_neighbors(self, minNeighbors)

    def getMaxNumObjects(self) -> int:
        """At most this many objects are reported. It is 1 to 2147483647."""
        return _native.gpucv_cuda_cascade_classifier_get_max_num_objects(self)

    def setMaxNumObjects(self, maxNumObjects: int, /) -> None:
        """At most this many objects are reported. It is 1 to 2147483647."""
        _native.gpucv_cuda_cascade_classifier_set_max_num_objects(self, maxNumObjects)

    def getFindLargestObject(self) -> bool:
        """Whether only the largest object is reported."""
        return _native.gpucv_cuda_cascade_classifier_get_find_largest_object(self)

    def setFindLargestObject(self, findLargestObject: bool, /) -> None:
        """Whether only the largest object is reported."""
        _native.gpucv_cuda_cascade_classifier_set_find_largest_object(self, findLargestObject)

    def getMaxObjectSize(self) -> tuple[int, ...]:
        """Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647."""
        return _native.gpucv_cuda_cascade_classifier_get_max_object_size(self)

    def setMaxObjectSize(self, maxObjectSize: _types.Size | None, /) -> None:
        """Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647."""
        _native.gpucv_cuda_cascade_classifier_set_max_object_size(self, maxObjectSize)

    def getMinObjectSize(self) -> tuple[int, ...]:
        """Smaller boxes are not tried. Each side is 0 to 2147483647."""
        return _native.gpucv_cuda_cascade_classifier_get_min_object_size(self)

    def setMinObjectSize(self, minObjectSize: _types.Size | None, /) -> None:
        """Smaller boxes are not tried. Each side is 0 to 2147483647."""
        _native.gpucv_cuda_cascade_classifier_set_min_object_size(self, minObjectSize)

    def getClassifierSize(self) -> tuple[int, ...]:
        """The size of the window that the cascade was trained on, which is the smallest object that it finds."""
        return _native.gpucv_cuda_cascade_classifier_get_classifier_size(self)

    def detectMultiScale(
        self,
        image: _types.Image,
        objects: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Finds objects of every size, and gives their boxes as one row of 32SC4: x, y, width and height. It is empty
        if there are none.

        The boxes are those of CPU OpenCV's detectMultiScale. Those with the most neighbors come first, and are kept if
        there are too many; with 0 neighbors the largest do. If no size of box lies within the limits, the one nearest
        to the least size is tried, as on the CPU.

        The call does not wait, and can be recorded. It takes about 14 bytes for each pixel at a scale factor of 1.2,
        and up to 20 MB for a small image. There is room for 2^18 accepted windows, or for one in 8 pixels if that is
        more. Past that, the smallest are left out.

        Types: 8UC1, with sides up to 2^20.

        Unlike OpenCV CUDA: The windows and their grouping are the CPU's, so a box may differ by a few pixels.

        Unlike CPU OpenCV: The last row of windows is always tried. The CPU leaves it out at some sizes.
        """
        return _native.gpucv_cuda_cascade_classifier_detect_multi_scale(self, image, objects, stream)

    def convert(self, gpu_objects: _types.Image) -> _lists.Numbers:
        """Gives the boxes that were found as a list."""
        rectangles = _native.gpucv_cuda_cascade_classifier_convert(self, gpu_objects, Mat())
        return _lists.rect_of(rectangles)


class HOG(_algorithms.HogExtras):
    """Describes windows by histograms of oriented gradients, and finds objects, such as people, with a linear
    detector.
    """

    @staticmethod
    def create(
        win_size: _types.Size = (64, 128),
        block_size: _types.Size = (16, 16),
        block_stride: _types.Size = (8, 8),
        cell_size: _types.Size = (8, 8),
        nbins: int = 9,
    ) -> HOG:
        """A descriptor of windows with this shape. It has no detector yet.

        A block's sides are at most 256 and a multiple of the cell's. The window's are at most 4096, and less a block a
        multiple of the block stride. There are 1 to 360 bins, and at most 2^22 values in a descriptor. The default
        blocks, cells and bins are the fastest, with any window.

        It starts with gamma correction, 64 levels, a scale factor of 1.05, a hit threshold of 0, a group threshold of 2
        and an L2-Hys threshold of 0.2.

        Unlike OpenCV CUDA: Blocks and cells may have any shape, and the windows any stride.
        """
        return _native.gpucv_cuda_hog_new(win_size, block_size, block_stride, cell_size, nbins, HOG)

    def getWinSize(self) -> tuple[int, ...]:
        """The window that is described. Less a block, it is a multiple of the block stride. Each side is 2 to 4096."""
        return _native.gpucv_cuda_hog_get_win_size(self)

    def getBlockSize(self) -> tuple[int, ...]:
        """The cells that are normalised together. It is a multiple of the cell size. Each side is 1 to 256."""
        return _native.gpucv_cuda_hog_get_block_size(self)

    def getBlockStride(self) -> tuple[int, ...]:
        """The pixels from one block of a window to the next. Each side is 1 to 4096."""
        return _native.gpucv_cuda_hog_get_block_stride(self)

    def getCellSize(self) -> tuple[int, ...]:
        """The pixels that have one histogram. Each side is 1 to 256."""
        return _native.gpucv_cuda_hog_get_cell_size(self)

    def getNbins(self) -> int:
        """The bins of a histogram, over half a turn. It is 1 to 360."""
        return _native.gpucv_cuda_hog_get_nbins(self)

    def getWinSigma(self) -> float:
        """The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's
        width plus its height, and 0 or less means that too.
        """
        return _native.gpucv_cuda_hog_get_win_sigma(self)

    def setWinSigma(self, winSigma: float, /) -> None:
        """The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's
        width plus its height, and 0 or less means that too.
        """
        _native.gpucv_cuda_hog_set_win_sigma(self, winSigma)

    def getL2HysThreshold(self) -> float:
        """A block's values are clipped at this between its two normalisations. It is 0 to 1000000."""
        return _native.gpucv_cuda_hog_get_l2_hys_threshold(self)

    def setL2HysThreshold(self, l2HysThreshold: float, /) -> None:
        """A block's values are clipped at this between its two normalisations. It is 0 to 1000000."""
        _native.gpucv_cuda_hog_set_l2_hys_threshold(self, l2HysThreshold)

    def getGammaCorrection(self) -> bool:
        """Whether the gradients are those of the pixels' square roots."""
        return _native.gpucv_cuda_hog_get_gamma_correction(self)

    def setGammaCorrection(self, gammaCorrection: bool, /) -> None:
        """Whether the gradients are those of the pixels' square roots."""
        _native.gpucv_cuda_hog_set_gamma_correction(self, gammaCorrection)

    def getNumLevels(self) -> int:
        """The most scales that are tried. 0 counts as 1. It is 0 to 10000."""
        return _native.gpucv_cuda_hog_get_num_levels(self)

    def setNumLevels(self, numLevels: int, /) -> None:
        """The most scales that are tried. 0 counts as 1. It is 0 to 10000."""
        _native.gpucv_cuda_hog_set_num_levels(self, numLevels)

    def getHitThreshold(self) -> float:
        """A window is accepted if its score is at least this."""
        return _native.gpucv_cuda_hog_get_hit_threshold(self)

    def setHitThreshold(self, hitThreshold: float, /) -> None:
        """A window is accepted if its score is at least this."""
        _native.gpucv_cuda_hog_set_hit_threshold(self, hitThreshold)

    def getWinStride(self) -> tuple[int, ...]:
        """The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest.
        Each side is 1 to 4096.
        """
        return _native.gpucv_cuda_hog_get_win_stride(self)

    def setWinStride(self, winStride: _types.Size | None, /) -> None:
        """The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest.
        Each side is 1 to 4096.
        """
        _native.gpucv_cuda_hog_set_win_stride(self, winStride)

    def getScaleFactor(self) -> float:
        """Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It
        is 0 to 1000.
        """
        return _native.gpucv_cuda_hog_get_scale_factor(self)

    def setScaleFactor(self, scaleFactor: float, /) -> None:
        """Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It
        is 0 to 1000.
        """
        _native.gpucv_cuda_hog_set_scale_factor(self, scaleFactor)

    def getGroupThreshold(self) -> int:
        """An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hog_get_group_threshold(self)

    def setGroupThreshold(self, groupThreshold: int, /) -> None:
        """An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647."""
        _native.gpucv_cuda_hog_set_group_threshold(self, groupThreshold)

    def getDescriptorSize(self) -> int:
        """How many floats describe a window."""
        return _native.gpucv_cuda_hog_get_descriptor_size(self)

    def getBlockHistogramSize(self) -> int:
        """How many floats describe a block."""
        return _native.gpucv_cuda_hog_get_block_histogram_size(self)

    def setSVMDetector(self, detector: _types.Image) -> None:
        """Copies a linear detector: a weight for each value of a descriptor whose blocks go column by column, and
        optionally a bias. An empty array removes the detector.

        Types: 32FC1 or 64FC1, in any shape.
        """
        _native.gpucv_cuda_hog_set_svm_detector(self, detector)

    def getDefaultPeopleDetector(self) -> _types.Array:
        """Gives OpenCV's detector of people as one row of 32FC1: the one for a window of 64 by 128, or Daimler's for 48
        by 96. Any other shape is an error.
        """
        detector = _native.gpucv_cuda_hog_get_default_people_detector(self, Mat())
        return detector.pixels()

    def compute(
        self,
        img: _types.Image,
        descriptors: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Describes every window that lies wholly in the image. Each gets a row of 32FC1, and they go in row order.

        The values are those of CPU OpenCV's HOGDescriptor without padding, within about 0.003. Besides the result it
        takes about 4 bytes for each pixel, 3 more for colour, and 8 more for other than the default blocks.

        Types: 8UC1, 8UC3 and 8UC4, with sides up to 2^20. At each pixel the steepest colour counts. Alpha is ignored.
        """
        return _native.gpucv_cuda_hog_compute(self, img, descriptors, stream)

    def detect(self, img: _types.Image) -> tuple[_lists.Numbers, _lists.Numbers]:
        """Finds the windows whose score reaches the hit threshold, at the image's own scale. It gives their top left
        corners in row order, and their scores. Without a detector, or in an image that is smaller than a window, it
        finds none.

        Types: As for Compute.
        """
        locations, confidences = _native.gpucv_cuda_hog_detect(self, img, Mat(), Mat())
        return _lists.point_of(locations), _lists.double_of(confidences)

    def detectMultiScale(self, img: _types.Image) -> tuple[_lists.Numbers, _lists.Numbers]:
        """Finds objects of every size: the boxes of CPU OpenCV's detectMultiScale without padding, within a pixel.
        Without a detector it finds none.

        An object's confidence is the highest score among its windows, and the most confident come first. With a group
        threshold of 0 the largest boxes come first.

        It takes about 80 bytes for each window, which is 13 for each pixel by default. The levels take at most 96 MB
        more, or what Compute takes if that is larger.

        Types: As for Compute.

        Unlike OpenCV CUDA: Confidences are given with any group threshold.
        """
        objects, confidences = _native.gpucv_cuda_hog_detect_multi_scale(self, img, Mat(), Mat())
        return _lists.rect_of(objects), _lists.double_of(confidences)


class CornernessCriteria(_algorithms.Algorithm):
    """Measures how much the gradients around each pixel look like a corner. Threads and streams may share it."""

    def compute(
        self,
        src: _types.Image,
        dst: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Makes a 32FC1 image of the measure, on the scale of CPU OpenCV's cornerHarris and cornerMinEigenVal.

        Blocks of up to 5 pixels under a mirrored border take one pass. Others need 8 bytes of memory for each pixel.
        """
        return _native.gpucv_cuda_cornerness_criteria_apply(self, src, dst, stream)


class CornersDetector(_algorithms.Algorithm):
    """Finds the strongest corners of an image. Threads and streams may share it."""

    def getSrcDepth(self) -> int:
        """The depth of the images: 8U or 32F."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_src_depth(self)

    def getSrcChannels(self) -> int:
        """The number of channels of the images, which must be 1."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_src_channels(self)

    def getMaxCorners(self) -> int:
        """The most corners to give; 0 means all. It is 0 to 2147483647."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_max_corners(self)

    def setMaxCorners(self, maxCorners: int, /) -> None:
        """The most corners to give; 0 means all. It is 0 to 2147483647."""
        _native.gpucv_cuda_good_features_to_track_detector_set_max_corners(self, maxCorners)

    def getQualityLevel(self) -> float:
        """A corner must be stronger than this share of the strongest. It is more than 0."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_quality_level(self)

    def setQualityLevel(self, qualityLevel: float, /) -> None:
        """A corner must be stronger than this share of the strongest. It is more than 0."""
        _native.gpucv_cuda_good_features_to_track_detector_set_quality_level(self, qualityLevel)

    def getMinDistance(self) -> float:
        """The least distance between two corners. It is 0 or more."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_min_distance(self)

    def setMinDistance(self, minDistance: float, /) -> None:
        """The least distance between two corners. It is 0 or more."""
        _native.gpucv_cuda_good_features_to_track_detector_set_min_distance(self, minDistance)

    def getBlockSize(self) -> int:
        """The side of the block whose gradients are measured. It is 1 to 127."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_block_size(self)

    def setBlockSize(self, blockSize: int, /) -> None:
        """The side of the block whose gradients are measured. It is 1 to 127."""
        _native.gpucv_cuda_good_features_to_track_detector_set_block_size(self, blockSize)

    def getUseHarrisDetector(self) -> bool:
        """Whether a corner's strength is Harris's measure, and not the smaller eigenvalue."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(self)

    def setUseHarrisDetector(self, useHarrisDetector: bool, /) -> None:
        """Whether a corner's strength is Harris's measure, and not the smaller eigenvalue."""
        _native.gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(self, useHarrisDetector)

    def getHarrisK(self) -> float:
        """Harris's constant."""
        return _native.gpucv_cuda_good_features_to_track_detector_get_harris_k(self)

    def setHarrisK(self, harrisK: float, /) -> None:
        """Harris's constant."""
        _native.gpucv_cuda_good_features_to_track_detector_set_harris_k(self, harrisK)

    def detect(
        self,
        image: _types.Image,
        corners: _types.Image | None = None,
        mask: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Makes one row of 32FC2 with the corners, the strongest first, or an empty array if there are none.

        A corner is kept unless a stronger one that was kept is nearer than `min_distance`. Of two equally strong
        corners, the later in row order comes first. These are the points of CPU OpenCV's goodFeaturesToTrack, in its
        order, except where rounding decides between two corners. It needs up to 40 bytes of memory for each pixel.

        Types: An image of the detector's type, with sides of at most 32767. An optional 8UC1 mask of its size.

        Unlike OpenCV CUDA: It never waits for the device, and no corner is lost to a full buffer. As on the CPU, the
        quality level refers to the strongest corner inside the mask.
        """
        return _native.gpucv_cuda_good_features_to_track_detector_detect(self, image, corners, mask, stream)


class Feature2DAsync(_algorithms.Feature2DExtras):
    """Finds keypoints, and may describe them. Threads and streams may share it."""

    def detectAsync(
        self,
        image: _types.Image,
        keypoints: _types.Image | None = None,
        mask: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Finds keypoints, a column each in the detector's layout, without waiting. If there are none, the array is
        empty.

        Types: 8UC1, with sides of at most 32767. An optional 8UC1 mask of its size.
        """
        return _native.gpucv_cuda_feature2d_async_detect_async(self, image, keypoints, mask, stream)

    def computeAsync(
        self,
        image: _types.Image,
        keypoints: _types.Image | None = None,
        descriptors: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat]:
        """Makes a row of 8UC1 descriptors for each of `keypoints`, which may be in FAST's layout or in ORB's. FAST has
        none.

        Each keypoint is described at its own angle, on the level of its octave or the nearest one that the detector
        has.

        Types: As for DetectAsync.

        Unlike CPU OpenCV: The keypoints stay as they are: none is removed or moved. Around an edge the image is
        mirrored.
        """
        return _native.gpucv_cuda_feature2d_async_compute_async(self, image, keypoints, descriptors, stream)

    def detectAndComputeAsync(
        self,
        image: _types.Image,
        mask: _types.Image | None,
        keypoints: _types.Image | None = None,
        descriptors: _types.Image | None = None,
        useProvidedKeypoints: bool = False,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat]:
        """DetectAsync and ComputeAsync in one call, which builds the pyramid once.

        With `useProvidedKeypoints` it is ComputeAsync, and without `descriptors` it is DetectAsync.
        """
        return _native.gpucv_cuda_feature2d_async_detect_and_compute_async(
            self,
            image,
            mask,
            keypoints,
            descriptors,
            useProvidedKeypoints,
            stream,
        )

    def convert(self, gpu_keypoints: _types.Image) -> Sequence[_lists.KeyPoint]:
        """Turns the keypoints of an asynchronous call, on the device or on the host, into a list."""
        keypoints = _native.gpucv_cuda_feature2d_async_convert(self, gpu_keypoints, Mat())
        return _lists.key_point_of(keypoints)

    def detect(self, image: _types.Image, mask: _types.Image | None = None) -> Sequence[_lists.KeyPoint]:
        """Like DetectAsync, but it waits, and gives a list."""
        keypoints = _native.gpucv_cuda_feature2d_async_detect(self, image, Mat(), mask)
        return _lists.key_point_of(keypoints)

    def descriptorSize(self) -> int:
        """The elements of a descriptor: 32 for ORB, and 0 for FAST."""
        return _native.gpucv_cuda_feature2d_async_descriptor_size(self)

    def descriptorType(self) -> int:
        """The depth of a descriptor's elements: 8U for ORB."""
        return _native.gpucv_cuda_feature2d_async_descriptor_type(self)

    def defaultNorm(self) -> int:
        """OpenCV's code of the distance between descriptors. For ORB it is Hamming (6), or Hamming2 (7) if `wta_k` is
        above 2.
        """
        return _native.gpucv_cuda_feature2d_async_default_norm(self)


class CannyEdgeDetector(_algorithms.Algorithm):
    """Finds thin edges: ridges of the gradient that are strong, or joined to one that is."""

    def getLowThreshold(self) -> float:
        """A ridge with a gradient above this is an edge if it is joined to one."""
        return _native.gpucv_cuda_canny_edge_detector_get_low_threshold(self)

    def setLowThreshold(self, lowThreshold: float, /) -> None:
        """A ridge with a gradient above this is an edge if it is joined to one."""
        _native.gpucv_cuda_canny_edge_detector_set_low_threshold(self, lowThreshold)

    def getHighThreshold(self) -> float:
        """A ridge with a gradient above this is an edge. The two thresholds may come in either order."""
        return _native.gpucv_cuda_canny_edge_detector_get_high_threshold(self)

    def setHighThreshold(self, highThreshold: float, /) -> None:
        """A ridge with a gradient above this is an edge. The two thresholds may come in either order."""
        _native.gpucv_cuda_canny_edge_detector_set_high_threshold(self, highThreshold)

    def getAppertureSize(self) -> int:
        """The side of Sobel's window, which gives the gradient. It is 3, 5 or 7."""
        return _native.gpucv_cuda_canny_edge_detector_get_aperture_size(self)

    def setAppertureSize(self, apertureSize: int, /) -> None:
        """The side of Sobel's window, which gives the gradient. It is 3, 5 or 7."""
        _native.gpucv_cuda_canny_edge_detector_set_aperture_size(self, apertureSize)

    def getL2Gradient(self) -> bool:
        """Whether a gradient's size is its length, and not |dx| + |dy|."""
        return _native.gpucv_cuda_canny_edge_detector_get_l2_gradient(self)

    def setL2Gradient(self, l2Gradient: bool, /) -> None:
        """Whether a gradient's size is its length, and not |dx| + |dy|."""
        _native.gpucv_cuda_canny_edge_detector_set_l2_gradient(self, l2Gradient)

    @overload
    @_overloads.when(_overloads.second_is_derivative)
    def detect(
        self,
        dx: _types.Image,
        dy: _types.Image,
        edges: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Detect from an image's derivatives along x and y, as CPU OpenCV's Canny of `dx` and `dy`. The aperture has no
        effect.

        Types: 16S and 32S, 1 to 4 channels, with fewer than 2^32 pixels. Both have one size and type.

        Unlike OpenCV CUDA: Takes more than 32SC1, and never waits for the device.
        """
        return _native.gpucv_cuda_canny_edge_detector_detect_from_derivatives(self, dx, dy, edges, stream)

    @overload
    def detect(
        self,
        image: _types.Image,
        edges: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.

        Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.

        Unlike OpenCV CUDA: It never waits for the device.
        """
        return _native.gpucv_cuda_canny_edge_detector_detect(self, image, edges, stream)


class CLAHE(_algorithms.ClaheExtras):
    """Contrast-limited adaptive histogram equalization."""

    def getClipLimit(self) -> float:
        """A tile's histogram is clipped at this many times its mean; 0 or less means not at all."""
        return _native.gpucv_cuda_clahe_get_clip_limit(self)

    def setClipLimit(self, clipLimit: float, /) -> None:
        """A tile's histogram is clipped at this many times its mean; 0 or less means not at all."""
        _native.gpucv_cuda_clahe_set_clip_limit(self, clipLimit)

    def getTilesGridSize(self) -> tuple[int, ...]:
        """The number of tiles across and down. Each side is 1 to 256."""
        return _native.gpucv_cuda_clahe_get_tile_grid_size(self)

    def setTilesGridSize(self, tileGridSize: _types.Size | None, /) -> None:
        """The number of tiles across and down. Each side is 1 to 256."""
        _native.gpucv_cuda_clahe_set_tile_grid_size(self, tileGridSize)

    @overload
    def apply(self, src: _types.Image, stream: _types.StreamLike | None, dst: _types.Image | None = None) -> GpuMat:
        """Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.

        Types: 8UC1 and 16UC1.
        """
        return _native.gpucv_cuda_clahe_apply(self, src, dst, stream)

    @overload
    def apply(
        self,
        src: _types.Image,
        dst: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.

        Types: 8UC1 and 16UC1.
        """
        return _native.gpucv_cuda_clahe_apply(self, src, dst, stream)


class TemplateMatching(_algorithms.Algorithm):
    """Scores a template at each place in an image."""

    def getDepthType(self) -> int:
        """The depth of the images and templates."""
        return _native.gpucv_cuda_template_matching_get_depth_type(self)

    def setDepthType(self, dtype: int, /) -> None:
        """The depth of the images and templates."""
        _native.gpucv_cuda_template_matching_set_depth_type(self, dtype)

    def getChannels(self) -> int:
        """The number of channels of the images and templates. It is 1 to 4."""
        return _native.gpucv_cuda_template_matching_get_channels(self)

    def setChannels(self, channels: int, /) -> None:
        """The number of channels of the images and templates. It is 1 to 4."""
        _native.gpucv_cuda_template_matching_set_channels(self, channels)

    def getMethod(self) -> int:
        """How a template is scored."""
        return _native.gpucv_cuda_template_matching_get_method(self)

    def setMethod(self, method: int, /) -> None:
        """How a template is scored."""
        _native.gpucv_cuda_template_matching_set_method(self, method)

    def getBlockSize(self) -> tuple[int, ...]:
        """It has no effect."""
        return _native.gpucv_cuda_template_matching_get_block_size(self)

    def setBlockSize(self, blockSize: _types.Size | None, /) -> None:
        """It has no effect."""
        _native.gpucv_cuda_template_matching_set_block_size(self, blockSize)

    def match(
        self,
        image: _types.Image,
        templ: _types.Image,
        result: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.

        The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the time
        hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil is
        summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.

        Unlike CPU OpenCV: A template larger than the image is an error.
        """
        return _native.gpucv_cuda_template_matching_match(self, image, templ, result, stream)


class LookUpTable(_algorithms.Algorithm):
    """What each value of a byte becomes."""

    def transform(
        self,
        src: _types.Image,
        dst: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.

        Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
        """
        return _native.gpucv_cuda_look_up_table_transform(self, src, dst, stream)


class Filter(_algorithms.Algorithm):
    """Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share
    one.
    """

    def apply(
        self,
        src: _types.Image,
        dst: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Filters `src`, which must have the type that the filter was made for.

        In every filter, an anchor of -1 is the window's middle, a `dst_depth` of Default is the source's, and a column
        border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.

        Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.

        Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in
        64F where a depth is 32S or 64F, so a result may round the other way.
        """
        return _native.gpucv_cuda_filter_apply(self, src, dst, stream)


class DenseOpticalFlow(_algorithms.Algorithm):
    """An algorithm that finds the motion of every pixel. Threads and streams may share it."""

    def calc(
        self,
        I0: _types.Image,
        I1: _types.Image,
        flow: _types.Image | None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes to `flow`, as 32FC2, how far each pixel of `I0` has moved in `I1`: first to the right, then down.

        An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.

        Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled to
        between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
        infinities count as the darkest value.

        Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates
        of one motion do.
        """
        return _native.cudainvoke_calc_dense(self, I0, I1, flow, stream)


class SparseOpticalFlow(_algorithms.Algorithm):
    """An algorithm that follows chosen points. Threads and streams may share it."""

    def calc(
        self,
        prevImg: _types.Image,
        nextImg: _types.Image,
        prevPts: _types.Image,
        nextPts: _types.Image | None,
        status: _types.Image | None = None,
        err: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat, GpuMat]:
        """Writes to `nextPts` where each of `prevPts` in `prevImg` lies in `nextImg`.

        The outputs get the size of `prevPts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and
        0 for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the
        mean absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm
        that uses an initial flow starts from the points in `nextPts`.

        Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.

        Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
        """
        return _native.cudainvoke_calc_sparse(self, prevImg, nextImg, prevPts, nextPts, status, err, stream)


class HoughLinesDetector(_algorithms.Algorithm):
    """Finds straight lines in a map of edges. Threads and streams may share it."""

    def getRho(self) -> float:
        """The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000."""
        return _native.gpucv_cuda_hough_lines_detector_get_rho(self)

    def setRho(self, rho: float, /) -> None:
        """The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000."""
        _native.gpucv_cuda_hough_lines_detector_set_rho(self, rho)

    def getTheta(self) -> float:
        """The step between the lines' angles, in radians. It is 0.0001 to 6.3."""
        return _native.gpucv_cuda_hough_lines_detector_get_theta(self)

    def setTheta(self, theta: float, /) -> None:
        """The step between the lines' angles, in radians. It is 0.0001 to 6.3."""
        _native.gpucv_cuda_hough_lines_detector_set_theta(self, theta)

    def getThreshold(self) -> int:
        """A line needs more votes than this. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hough_lines_detector_get_threshold(self)

    def setThreshold(self, threshold: int, /) -> None:
        """A line needs more votes than this. It is 0 to 2147483647."""
        _native.gpucv_cuda_hough_lines_detector_set_threshold(self, threshold)

    def getDoSort(self) -> bool:
        """It has no effect: the lines are always sorted by their votes."""
        return _native.gpucv_cuda_hough_lines_detector_get_do_sort(self)

    def setDoSort(self, doSort: bool, /) -> None:
        """It has no effect: the lines are always sorted by their votes."""
        _native.gpucv_cuda_hough_lines_detector_set_do_sort(self, doSort)

    def getMaxLines(self) -> int:
        """The most lines. Those with the most votes are kept. It is 1 to 2147483647."""
        return _native.gpucv_cuda_hough_lines_detector_get_max_lines(self)

    def setMaxLines(self, maxLines: int, /) -> None:
        """The most lines. Those with the most votes are kept. It is 1 to 2147483647."""
        _native.gpucv_cuda_hough_lines_detector_set_max_lines(self, maxLines)

    def detect(
        self,
        src: _types.Image,
        lines: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Finds the lines of CPU OpenCV's HoughLines, with its votes and in its order: the most votes first.

        `lines` gets 2 rows of 32FC2, with a column for each line. The first row has rho and theta. The second starts
        with the lines' votes, as 32S. It needs 2 bytes for each pixel, and about 10 for each bin: there is one for each
        angle and each step along the image's diagonal, and at most 2^28.

        Types: 8UC1, where a pixel that is not 0 is an edge. At most 2^28 pixels, and sides of at most 32767.

        Unlike OpenCV CUDA: It never waits for the device. The lines are always sorted, and the best are kept if there
        are too many.
        """
        return _native.gpucv_cuda_hough_lines_detector_detect(self, src, lines, stream)

    def downloadResults(
        self,
        d_lines: _types.Image,
        h_lines: _types.Image | None = None,
        h_votes: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat]:
        """Splits the detected lines into a row of 32FC2 with rho and theta, and a row of 32SC1 with their votes."""
        return _native.gpucv_cuda_hough_lines_detector_download_results(self, d_lines, h_lines, h_votes, stream)


class HoughSegmentDetector(_algorithms.Algorithm):
    """Finds line segments in a map of edges. Threads and streams may share it."""

    def getRho(self) -> float:
        """The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000."""
        return _native.gpucv_cuda_hough_segment_detector_get_rho(self)

    def setRho(self, rho: float, /) -> None:
        """The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000."""
        _native.gpucv_cuda_hough_segment_detector_set_rho(self, rho)

    def getTheta(self) -> float:
        """The step between the lines' angles, in radians. It is 0.0001 to 6.3."""
        return _native.gpucv_cuda_hough_segment_detector_get_theta(self)

    def setTheta(self, theta: float, /) -> None:
        """The step between the lines' angles, in radians. It is 0.0001 to 6.3."""
        _native.gpucv_cuda_hough_segment_detector_set_theta(self, theta)

    def getMinLineLength(self) -> int:
        """A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hough_segment_detector_get_min_line_length(self)

    def setMinLineLength(self, minLineLength: int, /) -> None:
        """A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647."""
        _native.gpucv_cuda_hough_segment_detector_set_min_line_length(self, minLineLength)

    def getMaxLineGap(self) -> int:
        """The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hough_segment_detector_get_max_line_gap(self)

    def setMaxLineGap(self, maxLineGap: int, /) -> None:
        """The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647."""
        _native.gpucv_cuda_hough_segment_detector_set_max_line_gap(self, maxLineGap)

    def getMaxLines(self) -> int:
        """The most segments. The longest are kept. It is 1 to 2147483647."""
        return _native.gpucv_cuda_hough_segment_detector_get_max_lines(self)

    def setMaxLines(self, maxLines: int, /) -> None:
        """The most segments. The longest are kept. It is 1 to 2147483647."""
        _native.gpucv_cuda_hough_segment_detector_set_max_lines(self, maxLines)

    def getThreshold(self) -> int:
        """The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
        2147483647.
        """
        return _native.gpucv_cuda_hough_segment_detector_get_threshold(self)

    def setThreshold(self, threshold: int, /) -> None:
        """The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
        2147483647.
        """
        _native.gpucv_cuda_hough_segment_detector_set_threshold(self, threshold)

    def detect(
        self,
        src: _types.Image,
        lines: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes a row of 32SC4 to `lines`: x and y of each segment's two ends, which are edge pixels. The longest come
        first.

        It needs the memory of the lines detector, and room for the most segments that there could be: at most 40 bytes
        for each pixel, or else 8 for each segment that fits on `max_lines` lines.

        Types: As for the lines detector.

        Unlike OpenCV CUDA: It never waits for the device, and keeps the longest if there are too many. It follows every
        line of pixels in a bin, and not only the middle one, so it finds more.

        Unlike CPU OpenCV: HoughLinesP uses each pixel once. Here, as in OpenCV's CUDA module, segments may overlap.
        """
        return _native.gpucv_cuda_hough_segment_detector_detect(self, src, lines, stream)


class HoughCirclesDetector(_algorithms.Algorithm):
    """Finds circles in a grey image. Threads and streams may share it."""

    def getDp(self) -> float:
        """How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to
        3, the edges may lie further and further from a true circle. It is 0.001 to 1000.
        """
        return _native.gpucv_cuda_hough_circles_detector_get_dp(self)

    def setDp(self, dp: float, /) -> None:
        """How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to
        3, the edges may lie further and further from a true circle. It is 0.001 to 1000.
        """
        _native.gpucv_cuda_hough_circles_detector_set_dp(self, dp)

    def getMinDist(self) -> float:
        """The least distance between the centres of two circles, unless they have the same centre. It is 0 to
        3.4028235e38.
        """
        return _native.gpucv_cuda_hough_circles_detector_get_min_dist(self)

    def setMinDist(self, minDist: float, /) -> None:
        """The least distance between the centres of two circles, unless they have the same centre. It is 0 to
        3.4028235e38.
        """
        _native.gpucv_cuda_hough_circles_detector_set_min_dist(self, minDist)

    def getCannyThreshold(self) -> int:
        """The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647."""
        return _native.gpucv_cuda_hough_circles_detector_get_canny_threshold(self)

    def setCannyThreshold(self, cannyThreshold: int, /) -> None:
        """The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647."""
        _native.gpucv_cuda_hough_circles_detector_set_canny_threshold(self, cannyThreshold)

    def getVotesThreshold(self) -> int:
        """A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hough_circles_detector_get_votes_threshold(self)

    def setVotesThreshold(self, votesThreshold: int, /) -> None:
        """A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647."""
        _native.gpucv_cuda_hough_circles_detector_set_votes_threshold(self, votesThreshold)

    def getMinRadius(self) -> int:
        """The smallest radius. It is 0 to 2147483647."""
        return _native.gpucv_cuda_hough_circles_detector_get_min_radius(self)

    def setMinRadius(self, minRadius: int, /) -> None:
        """The smallest radius. It is 0 to 2147483647."""
        _native.gpucv_cuda_hough_circles_detector_set_min_radius(self, minRadius)

    def getMaxRadius(self) -> int:
        """The largest radius. 0 or less stands for the image's longer side."""
        return _native.gpucv_cuda_hough_circles_detector_get_max_radius(self)

    def setMaxRadius(self, maxRadius: int, /) -> None:
        """The largest radius. 0 or less stands for the image's longer side."""
        _native.gpucv_cuda_hough_circles_detector_set_max_radius(self, maxRadius)

    def getMaxCircles(self) -> int:
        """The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647."""
        return _native.gpucv_cuda_hough_circles_detector_get_max_circles(self)

    def setMaxCircles(self, maxCircles: int, /) -> None:
        """The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647."""
        _native.gpucv_cuda_hough_circles_detector_set_max_circles(self, maxCircles)

    def detect(
        self,
        src: _types.Image,
        circles: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes a row of 32FC3 to `circles`: x and y of each centre, and the radius. Those with the most edge pixels
        come first.

        A circle is found if its centre is in the image, and edges follow at least a third of it. Circles around one
        centre are each found if their radii differ by 6 pixels and by 6%. The two sides of a thinner drawn line give
        one circle. It needs about 45 bytes for each pixel.

        Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.

        Unlike OpenCV CUDA: It never waits for the device, and keeps the best if there are too many. Centres and radii
        have fractions of a pixel at any `dp`, and a pixel's middle has whole coordinates. `votes_threshold` counts all
        of a circle's edge pixels, not only those that hit one cell, so a value finds more true circles. `max_radius`
        may be 0, or of any size.

        Unlike CPU OpenCV: HoughCircles gives one circle for each centre.
        """
        return _native.gpucv_cuda_hough_circles_detector_detect(self, src, circles, stream)


class GeneralizedHough(_algorithms.Algorithm):
    """Finds the places where an image has the contour of a template. Threads and streams may share it."""

    @overload
    def setTemplate(self, templ: _types.Image, templCenter: _types.Point = (-1, -1)) -> None:
        """Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.

        The results give the place of `templCenter`, where (-1, -1) stands for the template's middle.

        Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
        """
        _native.gpucv_cuda_generalized_hough_set_template(self, templ, templCenter)

    @overload
    def setTemplate(
        self,
        edges: _types.Image,
        dx: _types.Image,
        dy: _types.Image,
        templCenter: _types.Point = (-1, -1),
    ) -> None:
        """Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.

        Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
        """
        _native.gpucv_cuda_generalized_hough_set_template_edges(self, edges, dx, dy, templCenter)

    @overload
    @_overloads.when(_overloads.second_is_derivative)
    def detect(
        self,
        edges: _types.Image,
        dx: _types.Image,
        dy: _types.Image,
        positions: _types.Image | None = None,
        votes: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat]:
        """Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.

        The results are as for an image.

        Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
        """
        return _native.gpucv_cuda_generalized_hough_detect_edges(self, edges, dx, dy, positions, votes, stream)

    @overload
    def detect(
        self,
        image: _types.Image,
        positions: _types.Image | None = None,
        votes: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> tuple[GpuMat, GpuMat]:
        """Finds the template among Canny's edges of `image`. The results with the most votes come first.

        `positions` gets a row of 32FC4: x, y, the scale, and the angle in degrees. `votes` gets a row of 32SC3: those
        for the position, the scale and the angle. Ballard's transform gives a scale of 1, an angle of 0, and no votes
        for them.

        Types: 8UC1, with at most 2^28 pixels and cells, and sides of at most 32767.

        Unlike OpenCV CUDA: It takes a stream, never waits for the device, and keeps the best if there are too many. A
        pipeline keeps the template that it was recorded with.
        """
        return _native.gpucv_cuda_generalized_hough_detect(self, image, positions, votes, stream)


class GlBuffer(_algorithms.Algorithm):
    """An OpenGL buffer that can be mapped as a GpuMat."""

    def map(self, image: _types.Image | None = None) -> GpuMat:
        """Makes the GpuMat `image` the buffer's pixels: its very memory on CUDA, and a copy through the host on OpenCL.

        OpenGL must leave the buffer alone until it is unmapped.
        """
        return _native.gpucv_gl_buffer_map(self, image)

    def unmap(self) -> None:
        """Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views
        first.
        """
        _native.gpucv_gl_buffer_unmap(self)


class DFT(_algorithms.Algorithm):
    """A Fourier transform of one size and kind."""

    def getDftSize(self) -> tuple[int, ...]:
        """The points across and down; 0 by 0 stands for the size of each image."""
        return _native.gpucv_cuda_dft_get_dft_size(self)

    def getFlags(self) -> int:
        """A sum of flags."""
        return _native.gpucv_cuda_dft_get_flags(self)

    def compute(
        self,
        image: _types.Image,
        result: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Transforms `image` as Dft does.

        Types: 32F and 64F, real (1 channel) or complex (2).

        Unlike OpenCV CUDA: Takes what Dft takes. A complex `image` does not need ComplexInput.
        """
        return _native.gpucv_cuda_dft_compute(self, image, result, stream)


class Convolution(_algorithms.Algorithm):
    """Convolves or correlates an image with a template of any size."""

    def getUserBlockSize(self) -> tuple[int, ...]:
        """It has no effect."""
        return _native.gpucv_cuda_convolution_get_user_block_size(self)

    def convolve(
        self,
        image: _types.Image,
        templ: _types.Image,
        result: _types.Image | None = None,
        ccorr: bool = False,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Makes a sum of products for each place where `templ` lies wholly in `image`.

        With `ccorr`, result(x, y) is the sum of templ(i, j) * image(x + i, y + j). Without, it is the sum of templ(i,
        j) * image(x - i, y - j), with 0 outside the image: the top left part of the full convolution.

        All but small templates go through FFTs of tiles. Rounding errors then grow with a tile's largest values, and a
        NaN or an infinity spoils whole tiles. The tiles take up to about 4 times the image's memory, unless it is
        narrower or lower than a tile, whose sides are at least 64 and those of the template.

        Types: Every depth, one channel. The work and `result` are 32F, or 64F if `image` is.

        Unlike OpenCV CUDA: Takes more than 32FC1.
        """
        return _native.gpucv_cuda_convolution_convolve(self, image, templ, result, ccorr, stream)


class StereoMatcher(_algorithms.Algorithm):
    """An algorithm that finds the disparities of a rectified pair of images. Threads and streams may share it."""

    @overload
    def compute(
        self,
        left: _types.Image,
        right: _types.Image,
        stream: _types.StreamLike | None,
        disparity: _types.Image | None = None,
    ) -> GpuMat:
        """Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the
        result's type.

        Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.

        Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for
        semi-global matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
        """
        return _native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)

    @overload
    def compute(
        self,
        left: _types.Image,
        right: _types.Image,
        disparity: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the
        result's type.

        Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.

        Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for
        semi-global matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
        """
        return _native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)


class DisparityBilateralFilter(_algorithms.Algorithm):
    """A filter that moves the edges of a disparity map to those of its image. Threads and streams may share it."""

    def getNumDisparities(self) -> int:
        """The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_ndisp(self)

    def setNumDisparities(self, ndisp: int, /) -> None:
        """The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_ndisp(self, ndisp)

    def getRadius(self) -> int:
        """How far the window extends from its middle. It is 1 to 64."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_radius(self)

    def setRadius(self, radius: int, /) -> None:
        """How far the window extends from its middle. It is 1 to 64."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_radius(self, radius)

    def getNumIters(self) -> int:
        """How often each pixel is filtered. It is 1 to 100."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_iters(self)

    def setNumIters(self, iters: int, /) -> None:
        """How often each pixel is filtered. It is 1 to 100."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_iters(self, iters)

    def getEdgeThreshold(self) -> float:
        """A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(self)

    def setEdgeThreshold(self, edgeThreshold: float, /) -> None:
        """A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(self, edgeThreshold)

    def getMaxDiscThreshold(self) -> float:
        """A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(self)

    def setMaxDiscThreshold(self, maxDiscThreshold: float, /) -> None:
        """A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(self, maxDiscThreshold)

    def getSigmaRange(self) -> float:
        """The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6."""
        return _native.gpucv_cuda_disparity_bilateral_filter_get_sigma_range(self)

    def setSigmaRange(self, sigmaRange: float, /) -> None:
        """The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6."""
        _native.gpucv_cuda_disparity_bilateral_filter_set_sigma_range(self, sigmaRange)

    def apply(
        self,
        disparity: _types.Image,
        image: _types.Image,
        dst: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Filters `disparity` along the edges of `image`. `dst` gets its size and type, and its outermost pixels
        unchanged.

        A call takes memory for one more disparity map.

        Types: `disparity` is 8UC1 or 16SC1. `image` has its size, and is 8UC1, 8UC3 or 8UC4, whose alpha is ignored.

        Unlike OpenCV CUDA: It updates pixels while others read them, so a few of its pixels differ from run to run, and
        from these.
        """
        return _native.gpucv_cuda_disparity_bilateral_filter_apply(self, disparity, image, dst, stream)


class BackgroundSubtractorMOG2(BackgroundSubtractor):
    """Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows
    apart.

    The model takes 1 byte a pixel, and for each of `n_mixtures` 16 more for 8U colours, 20 for other colours, or 12
    for grey: 168 MB for 1920x1080 BGR.

    - `history`: The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0
    means 500. It is 0 to 2147483647.

    - `var_threshold`: A pixel is background within this squared distance of a background mode, in variances. 0
    means 16. It is 0 to 1e12.

    - `detect_shadows`: Whether shadows get `shadow_value` in the mask, and not 255.

    - `n_mixtures`, 5 until it is set: The most modes that a pixel has. A change restarts the model. It is 1 to 16.

    - `background_ratio`, 0.9 until it is set: The background is the heaviest modes, until their weights add up to
    this. It is 0 to 1.

    - `var_threshold_gen`, 9 until it is set: A pixel updates a mode within this squared distance, in variances. If
    there is none, it starts a new one. It is 0 to 1e12.

    - `var_init`, 15 until it is set: The variance of a new mode. It is 0 to 1e12.

    - `var_min`, 4 until it is set: The least variance of a mode. It is 0 to 1e12.

    - `var_max`, 75 until it is set: The largest variance of a mode. It is 0 to 1e12.

    - `complexity_reduction_threshold`, 0.05 until it is set: Each frame takes this times the learning rate from
    every weight, and drops the modes with less than that left. It is 0 to 1.

    - `shadow_value`, 127 until it is set: The value of a shadow in the mask. It is 0 to 255.

    - `shadow_threshold`, 0.5 until it is set: A shadow keeps at least this share of the background's brightness. It
    is 0 to 1.
    """

    def getHistory(self) -> int:
        """The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It
        is 0 to 2147483647.
        """
        return _native.gpucv_cuda_background_subtractor_mog2_get_history(self)

    def setHistory(self, history: int, /) -> None:
        """The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It
        is 0 to 2147483647.
        """
        _native.gpucv_cuda_background_subtractor_mog2_set_history(self, history)

    def getVarThreshold(self) -> float:
        """A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
        1e12.
        """
        return _native.gpucv_cuda_background_subtractor_mog2_get_var_threshold(self)

    def setVarThreshold(self, varThreshold: float, /) -> None:
        """A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
        1e12.
        """
        _native.gpucv_cuda_background_subtractor_mog2_set_var_threshold(self, varThreshold)

    def getDetectShadows(self) -> bool:
        """Whether shadows get `shadow_value` in the mask, and not 255."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_detect_shadows(self)

    def setDetectShadows(self, detectShadows: bool, /) -> None:
        """Whether shadows get `shadow_value` in the mask, and not 255."""
        _native.gpucv_cuda_background_subtractor_mog2_set_detect_shadows(self, detectShadows)

    def getNMixtures(self) -> int:
        """The most modes that a pixel has. A change restarts the model. It is 1 to 16."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_n_mixtures(self)

    def setNMixtures(self, nMixtures: int, /) -> None:
        """The most modes that a pixel has. A change restarts the model. It is 1 to 16."""
        _native.gpucv_cuda_background_subtractor_mog2_set_n_mixtures(self, nMixtures)

    def getBackgroundRatio(self) -> float:
        """The background is the heaviest modes, until their weights add up to this. It is 0 to 1."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_background_ratio(self)

    def setBackgroundRatio(self, backgroundRatio: float, /) -> None:
        """The background is the heaviest modes, until their weights add up to this. It is 0 to 1."""
        _native.gpucv_cuda_background_subtractor_mog2_set_background_ratio(self, backgroundRatio)

    def getVarThresholdGen(self) -> float:
        """A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It
        is 0 to 1e12.
        """
        return _native.gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(self)

    def setVarThresholdGen(self, varThresholdGen: float, /) -> None:
        """A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It
        is 0 to 1e12.
        """
        _native.gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(self, varThresholdGen)

    def getVarInit(self) -> float:
        """The variance of a new mode. It is 0 to 1e12."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_var_init(self)

    def setVarInit(self, varInit: float, /) -> None:
        """The variance of a new mode. It is 0 to 1e12."""
        _native.gpucv_cuda_background_subtractor_mog2_set_var_init(self, varInit)

    def getVarMin(self) -> float:
        """The least variance of a mode. It is 0 to 1e12."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_var_min(self)

    def setVarMin(self, varMin: float, /) -> None:
        """The least variance of a mode. It is 0 to 1e12."""
        _native.gpucv_cuda_background_subtractor_mog2_set_var_min(self, varMin)

    def getVarMax(self) -> float:
        """The largest variance of a mode. It is 0 to 1e12."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_var_max(self)

    def setVarMax(self, varMax: float, /) -> None:
        """The largest variance of a mode. It is 0 to 1e12."""
        _native.gpucv_cuda_background_subtractor_mog2_set_var_max(self, varMax)

    def getComplexityReductionThreshold(self) -> float:
        """Each frame takes this times the learning rate from every weight, and drops the modes with less than that
        left. It is 0 to 1.
        """
        return _native.gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(self)

    def setComplexityReductionThreshold(self, complexityReductionThreshold: float, /) -> None:
        """Each frame takes this times the learning rate from every weight, and drops the modes with less than that
        left. It is 0 to 1.
        """
        _native.gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(
            self,
            complexityReductionThreshold,
        )

    def getShadowValue(self) -> int:
        """The value of a shadow in the mask. It is 0 to 255."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_shadow_value(self)

    def setShadowValue(self, shadowValue: int, /) -> None:
        """The value of a shadow in the mask. It is 0 to 255."""
        _native.gpucv_cuda_background_subtractor_mog2_set_shadow_value(self, shadowValue)

    def getShadowThreshold(self) -> float:
        """A shadow keeps at least this share of the background's brightness. It is 0 to 1."""
        return _native.gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(self)

    def setShadowThreshold(self, shadowThreshold: float, /) -> None:
        """A shadow keeps at least this share of the background's brightness. It is 0 to 1."""
        _native.gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(self, shadowThreshold)


class BackgroundSubtractorMOG(BackgroundSubtractor):
    """KaewTraKulPong and Bowden's mixture of Gaussians.

    The model takes 1 byte a pixel, and for each of `n_mixtures` 28 more for colours, or 16 for grey: 292 MB for
    1920x1080 BGR.

    - `history`: The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
    2147483647.

    - `n_mixtures`: The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.

    - `background_ratio`: The background is the first modes, until their weights add up to more than this. 0 means
    0.95. It is 0 to 1.

    - `noise_sigma`: The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    """

    def getHistory(self) -> int:
        """The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
        2147483647.
        """
        return _native.gpucv_cuda_background_subtractor_mog_get_history(self)

    def setHistory(self, history: int, /) -> None:
        """The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
        2147483647.
        """
        _native.gpucv_cuda_background_subtractor_mog_set_history(self, history)

    def getNMixtures(self) -> int:
        """The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16."""
        return _native.gpucv_cuda_background_subtractor_mog_get_n_mixtures(self)

    def setNMixtures(self, nMixtures: int, /) -> None:
        """The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16."""
        _native.gpucv_cuda_background_subtractor_mog_set_n_mixtures(self, nMixtures)

    def getBackgroundRatio(self) -> float:
        """The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
        """
        return _native.gpucv_cuda_background_subtractor_mog_get_background_ratio(self)

    def setBackgroundRatio(self, backgroundRatio: float, /) -> None:
        """The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
        """
        _native.gpucv_cuda_background_subtractor_mog_set_background_ratio(self, backgroundRatio)

    def getNoiseSigma(self) -> float:
        """The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6."""
        return _native.gpucv_cuda_background_subtractor_mog_get_noise_sigma(self)

    def setNoiseSigma(self, noiseSigma: float, /) -> None:
        """The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6."""
        _native.gpucv_cuda_background_subtractor_mog_set_noise_sigma(self, noiseSigma)


class BackgroundSubtractorGMG(BackgroundSubtractor):
    """Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.

    The model takes 1 byte a pixel, and 8 more for each of `max_features`: 1064 MB for 1920x1080.

    - `initialization_frames`: The first frames, which count equally and have no foreground. It is 1 to 1000000000.

    - `decision_threshold`: A pixel is foreground if its probability of being so is above this. It is 0 to 1.

    - `max_features`, 64 until it is set: The most colours in a pixel's histogram. A change restarts the model. It
    is 1 to 255.

    - `default_learning_rate`, 0.025 until it is set: The weight of each frame after the first ones. It is 0 to 1.

    - `quantization_levels`, 16 until it is set: The steps from `min_val` to `max_val` in which each channel is
    counted. It is 1 to 255.

    - `background_prior`, 0.8 until it is set: The probability that a pixel is background, before its colour is
    seen. It is 0 to 1.

    - `smoothing_radius`, 7 until it is set: The side of the median filter that smooths the mask. An even one means
    the next odd one, so 0 means none. It is 0 to 127.

    - `update_background_model`, true until it is set: Whether frames are learnt.

    - `min_val`, 0 until it is set: The least value in the frames. It is -1e30 to 1e30.

    - `max_val`, 0 until it is set: The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U,
    65535 for 16U and 1 for 32F. It is -1e30 to 1e30.
    """

    def getNumFrames(self) -> int:
        """The first frames, which count equally and have no foreground. It is 1 to 1000000000."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_initialization_frames(self)

    def setNumFrames(self, initializationFrames: int, /) -> None:
        """The first frames, which count equally and have no foreground. It is 1 to 1000000000."""
        _native.gpucv_cuda_background_subtractor_gmg_set_initialization_frames(self, initializationFrames)

    def getDecisionThreshold(self) -> float:
        """A pixel is foreground if its probability of being so is above this. It is 0 to 1."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_decision_threshold(self)

    def setDecisionThreshold(self, decisionThreshold: float, /) -> None:
        """A pixel is foreground if its probability of being so is above this. It is 0 to 1."""
        _native.gpucv_cuda_background_subtractor_gmg_set_decision_threshold(self, decisionThreshold)

    def getMaxFeatures(self) -> int:
        """The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_max_features(self)

    def setMaxFeatures(self, maxFeatures: int, /) -> None:
        """The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255."""
        _native.gpucv_cuda_background_subtractor_gmg_set_max_features(self, maxFeatures)

    def getDefaultLearningRate(self) -> float:
        """The weight of each frame after the first ones. It is 0 to 1."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(self)

    def setDefaultLearningRate(self, defaultLearningRate: float, /) -> None:
        """The weight of each frame after the first ones. It is 0 to 1."""
        _native.gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(self, defaultLearningRate)

    def getQuantizationLevels(self) -> int:
        """The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_quantization_levels(self)

    def setQuantizationLevels(self, quantizationLevels: int, /) -> None:
        """The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255."""
        _native.gpucv_cuda_background_subtractor_gmg_set_quantization_levels(self, quantizationLevels)

    def getBackgroundPrior(self) -> float:
        """The probability that a pixel is background, before its colour is seen. It is 0 to 1."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_background_prior(self)

    def setBackgroundPrior(self, backgroundPrior: float, /) -> None:
        """The probability that a pixel is background, before its colour is seen. It is 0 to 1."""
        _native.gpucv_cuda_background_subtractor_gmg_set_background_prior(self, backgroundPrior)

    def getSmoothingRadius(self) -> int:
        """The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It
        is 0 to 127.
        """
        return _native.gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(self)

    def setSmoothingRadius(self, smoothingRadius: int, /) -> None:
        """The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It
        is 0 to 127.
        """
        _native.gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(self, smoothingRadius)

    def getUpdateBackgroundModel(self) -> bool:
        """Whether frames are learnt."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_update_background_model(self)

    def setUpdateBackgroundModel(self, updateBackgroundModel: bool, /) -> None:
        """Whether frames are learnt."""
        _native.gpucv_cuda_background_subtractor_gmg_set_update_background_model(self, updateBackgroundModel)

    def getMinVal(self) -> float:
        """The least value in the frames. It is -1e30 to 1e30."""
        return _native.gpucv_cuda_background_subtractor_gmg_get_min_val(self)

    def setMinVal(self, minVal: float, /) -> None:
        """The least value in the frames. It is -1e30 to 1e30."""
        _native.gpucv_cuda_background_subtractor_gmg_set_min_val(self, minVal)

    def getMaxVal(self) -> float:
        """The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F.
        It is -1e30 to 1e30.
        """
        return _native.gpucv_cuda_background_subtractor_gmg_get_max_val(self)

    def setMaxVal(self, maxVal: float, /) -> None:
        """The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F.
        It is -1e30 to 1e30.
        """
        _native.gpucv_cuda_background_subtractor_gmg_set_max_val(self, maxVal)


class ORB(_algorithms.OrbExtras, Feature2DAsync):
    """Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.

    Keypoints come level by level, the strongest first. The asynchronous calls give them as 6 rows of 32FC1: x, y,
    response, angle in degrees, octave and size. With the default levels it needs 8 bytes of memory for each pixel,
    and 13 with the blur. Ranking takes time in the square of a level's keypoints, which shows from about 100,000.

    - `max_features`: The most keypoints to give. Each level has a share of them, in proportion to its width. It is
    0 to 1048576.

    - `scale_factor`: How many times wider each level is than the next. It is 1 to 16.

    - `n_levels`: The number of levels. It is 1 to 64.

    - `edge_threshold`: No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.

    - `first_level`: The level that the image itself is. Those before it are enlarged. It is 0 to 63.

    - `wta_k`: The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It
    is 2 to 4.

    - `score_type`: What corners are ranked by.

    - `patch_size`: The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It
    is 2 to 255.

    - `fast_threshold`: FAST's threshold. It is 0 to 255.

    - `blur_for_descriptor`: Whether descriptors are taken from blurred levels, as the CPU's always are.
    """

    @staticmethod
    def create(
        nfeatures: int = 500,
        scaleFactor: float = 1.2,
        nlevels: int = 8,
        edgeThreshold: int = 31,
        firstLevel: int = 0,
        WTA_K: int = 2,
        scoreType: int = constants.ORB_HARRIS_SCORE,
        patchSize: int = 31,
        fastThreshold: int = 20,
        blurForDescriptor: bool = False,
    ) -> ORB:
        """Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.

        Keypoints come level by level, the strongest first. The asynchronous calls give them as 6 rows of 32FC1: x, y,
        response, angle in degrees, octave and size. With the default levels it needs 8 bytes of memory for each pixel,
        and 13 with the blur. Ranking takes time in the square of a level's keypoints, which shows from about 100,000.

        - `nfeatures`: The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0
        to 1048576.

        - `scaleFactor`: How many times wider each level is than the next. It is 1 to 16.

        - `nlevels`: The number of levels. It is 1 to 64.

        - `edgeThreshold`: No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.

        - `firstLevel`: The level that the image itself is. Those before it are enlarged. It is 0 to 63.

        - `WTA_K`: The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It
        is 2 to 4.

        - `scoreType`: What corners are ranked by.

        - `patchSize`: The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It
        is 2 to 255.

        - `fastThreshold`: FAST's threshold. It is 0 to 255.

        - `blurForDescriptor`: Whether descriptors are taken from blurred levels, as the CPU's always are.

        Unlike OpenCV CUDA: The same image always gives the same keypoints. Each lies where the mask is not 0, on every
        level.

        Unlike CPU OpenCV: Levels are sampled with their top left corners aligned, as in OpenCV CUDA, so the keypoints
        of smaller levels differ a little. Ties never add keypoints beyond a level's share.
        """
        return _native.gpucv_cuda_orb_detector_new(
            nfeatures,
            scaleFactor,
            nlevels,
            edgeThreshold,
            firstLevel,
            WTA_K,
            scoreType,
            patchSize,
            fastThreshold,
            blurForDescriptor,
            ORB,
        )

    def getMaxFeatures(self) -> int:
        """The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
        """
        return _native.gpucv_cuda_orb_detector_get_max_features(self)

    def setMaxFeatures(self, maxFeatures: int, /) -> None:
        """The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
        """
        _native.gpucv_cuda_orb_detector_set_max_features(self, maxFeatures)

    def getScaleFactor(self) -> float:
        """How many times wider each level is than the next. It is 1 to 16."""
        return _native.gpucv_cuda_orb_detector_get_scale_factor(self)

    def setScaleFactor(self, scaleFactor: float, /) -> None:
        """How many times wider each level is than the next. It is 1 to 16."""
        _native.gpucv_cuda_orb_detector_set_scale_factor(self, scaleFactor)

    def getNLevels(self) -> int:
        """The number of levels. It is 1 to 64."""
        return _native.gpucv_cuda_orb_detector_get_n_levels(self)

    def setNLevels(self, nLevels: int, /) -> None:
        """The number of levels. It is 1 to 64."""
        _native.gpucv_cuda_orb_detector_set_n_levels(self, nLevels)

    def getEdgeThreshold(self) -> int:
        """No keypoint is found within this many pixels of its level's edge. It is 0 to 32767."""
        return _native.gpucv_cuda_orb_detector_get_edge_threshold(self)

    def setEdgeThreshold(self, edgeThreshold: int, /) -> None:
        """No keypoint is found within this many pixels of its level's edge. It is 0 to 32767."""
        _native.gpucv_cuda_orb_detector_set_edge_threshold(self, edgeThreshold)

    def getFirstLevel(self) -> int:
        """The level that the image itself is. Those before it are enlarged. It is 0 to 63."""
        return _native.gpucv_cuda_orb_detector_get_first_level(self)

    def setFirstLevel(self, firstLevel: int, /) -> None:
        """The level that the image itself is. Those before it are enlarged. It is 0 to 63."""
        _native.gpucv_cuda_orb_detector_set_first_level(self, firstLevel)

    def getWTA_K(self) -> int:
        """The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to
        4.
        """
        return _native.gpucv_cuda_orb_detector_get_wta_k(self)

    def setWTA_K(self, wtaK: int, /) -> None:
        """The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to
        4.
        """
        _native.gpucv_cuda_orb_detector_set_wta_k(self, wtaK)

    def getScoreType(self) -> int:
        """What corners are ranked by."""
        return _native.gpucv_cuda_orb_detector_get_score_type(self)

    def setScoreType(self, scoreType: int, /) -> None:
        """What corners are ranked by."""
        _native.gpucv_cuda_orb_detector_set_score_type(self, scoreType)

    def getPatchSize(self) -> int:
        """The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
        """
        return _native.gpucv_cuda_orb_detector_get_patch_size(self)

    def setPatchSize(self, patchSize: int, /) -> None:
        """The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
        """
        _native.gpucv_cuda_orb_detector_set_patch_size(self, patchSize)

    def getFastThreshold(self) -> int:
        """FAST's threshold. It is 0 to 255."""
        return _native.gpucv_cuda_orb_detector_get_fast_threshold(self)

    def setFastThreshold(self, fastThreshold: int, /) -> None:
        """FAST's threshold. It is 0 to 255."""
        _native.gpucv_cuda_orb_detector_set_fast_threshold(self, fastThreshold)

    def getBlurForDescriptor(self) -> bool:
        """Whether descriptors are taken from blurred levels, as the CPU's always are."""
        return _native.gpucv_cuda_orb_detector_get_blur_for_descriptor(self)

    def setBlurForDescriptor(self, blurForDescriptor: bool, /) -> None:
        """Whether descriptors are taken from blurred levels, as the CPU's always are."""
        _native.gpucv_cuda_orb_detector_set_blur_for_descriptor(self, blurForDescriptor)


class FastFeatureDetector(_algorithms.FastExtras, Feature2DAsync):
    """Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.

    The asynchronous calls give them as 2 rows of 32FC1: x and y as two 16S, and the response. That is the highest
    threshold at which the pixel is a corner, or 0 without suppression. It needs a byte of memory for each pixel.

    - `threshold`: An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to
    255.

    - `nonmax_suppression`: Whether a corner must be stronger than its eight neighbours.

    - `detector_type`: The ring and the arc.

    - `max_num_points`: The most keypoints to give. It is 0 to 2147483647.
    """

    @staticmethod
    def create(
        threshold: int = 10,
        nonmaxSuppression: bool = True,
        type: int = constants.FAST_TYPE_9_16,
        max_npoints: int = 5000,
    ) -> FastFeatureDetector:
        """Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.

        The asynchronous calls give them as 2 rows of 32FC1: x and y as two 16S, and the response. That is the highest
        threshold at which the pixel is a corner, or 0 without suppression. It needs a byte of memory for each pixel.

        - `threshold`: An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to
        255.

        - `nonmaxSuppression`: Whether a corner must be stronger than its eight neighbours.

        - `type`: The ring and the arc.

        - `max_npoints`: The most keypoints to give. It is 0 to 2147483647.

        Unlike OpenCV CUDA: If there are too many corners, the strongest are kept, and of equal ones the first. All
        three types are supported. As on the CPU, the mask applies after the suppression.
        """
        return _native.gpucv_cuda_fast_feature_detector_new(
            threshold,
            nonmaxSuppression,
            type,
            max_npoints,
            FastFeatureDetector,
        )

    def getThreshold(self) -> int:
        """An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255."""
        return _native.gpucv_cuda_fast_feature_detector_get_threshold(self)

    def setThreshold(self, threshold: int, /) -> None:
        """An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255."""
        _native.gpucv_cuda_fast_feature_detector_set_threshold(self, threshold)

    def getNonmaxSuppression(self) -> bool:
        """Whether a corner must be stronger than its eight neighbours."""
        return _native.gpucv_cuda_fast_feature_detector_get_nonmax_suppression(self)

    def setNonmaxSuppression(self, nonmaxSuppression: bool, /) -> None:
        """Whether a corner must be stronger than its eight neighbours."""
        _native.gpucv_cuda_fast_feature_detector_set_nonmax_suppression(self, nonmaxSuppression)

    def getType(self) -> int:
        """The ring and the arc."""
        return _native.gpucv_cuda_fast_feature_detector_get_detector_type(self)

    def setType(self, detectorType: int, /) -> None:
        """The ring and the arc."""
        _native.gpucv_cuda_fast_feature_detector_set_detector_type(self, detectorType)

    def getMaxNumPoints(self) -> int:
        """The most keypoints to give. It is 0 to 2147483647."""
        return _native.gpucv_cuda_fast_feature_detector_get_max_num_points(self)

    def setMaxNumPoints(self, maxNumPoints: int, /) -> None:
        """The most keypoints to give. It is 0 to 2147483647."""
        _native.gpucv_cuda_fast_feature_detector_set_max_num_points(self, maxNumPoints)


class SparsePyrLKOpticalFlow(SparseOpticalFlow):
    """Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.

    A point's iterations on a level end at a step below 0.01.

    - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.

    - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    is 0 to 1000.

    - `iters`: The iterations on each level. It is 1 to 1000.

    - `use_initial_flow`: Whether Calc starts from what its output holds.
    """

    @staticmethod
    def create(
        winSize: _types.Size = (21, 21),
        maxLevel: int = 3,
        iters: int = 30,
        useInitialFlow: bool = False,
    ) -> SparsePyrLKOpticalFlow:
        """Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.

        A point's iterations on a level end at a step below 0.01.

        - `winSize`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.

        - `maxLevel`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
        is 0 to 1000.

        - `iters`: The iterations on each level. It is 1 to 1000.

        - `useInitialFlow`: Whether Calc starts from what its output holds.
        """
        return _native.gpucv_cuda_sparse_pyr_lk_optical_flow_new(
            winSize,
            maxLevel,
            iters,
            useInitialFlow,
            SparsePyrLKOpticalFlow,
        )

    def getWinSize(self) -> tuple[int, ...]:
        """The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127."""
        return _native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(self)

    def setWinSize(self, winSize: _types.Size | None, /) -> None:
        """The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127."""
        _native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(self, winSize)

    def getMaxLevel(self) -> int:
        """The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to
        1000.
        """
        return _native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(self)

    def setMaxLevel(self, maxLevel: int, /) -> None:
        """The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to
        1000.
        """
        _native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(self, maxLevel)

    def getNumIters(self) -> int:
        """The iterations on each level. It is 1 to 1000."""
        return _native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(self)

    def setNumIters(self, iters: int, /) -> None:
        """The iterations on each level. It is 1 to 1000."""
        _native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(self, iters)

    def getUseInitialFlow(self) -> bool:
        """Whether Calc starts from what its output holds."""
        return _native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(self)

    def setUseInitialFlow(self, useInitialFlow: bool, /) -> None:
        """Whether Calc starts from what its output holds."""
        _native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(self, useInitialFlow)


class DensePyrLKOpticalFlow(DenseOpticalFlow):
    """Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.

    A window's pixels count for less towards its rim.

    - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.

    - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    is 0 to 1000.

    - `iters`: The iterations on each level. It is 1 to 1000.

    - `use_initial_flow`: Whether Calc starts from what its output holds.
    """

    @staticmethod
    def create(
        winSize: _types.Size = (13, 13),
        maxLevel: int = 3,
        iters: int = 30,
        useInitialFlow: bool = False,
    ) -> DensePyrLKOpticalFlow:
        """Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.

        A window's pixels count for less towards its rim.

        - `winSize`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.

        - `maxLevel`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
        is 0 to 1000.

        - `iters`: The iterations on each level. It is 1 to 1000.

        - `useInitialFlow`: Whether Calc starts from what its output holds.
        """
        return _native.gpucv_cuda_dense_pyr_lk_optical_flow_new(
            winSize,
            maxLevel,
            iters,
            useInitialFlow,
            DensePyrLKOpticalFlow,
        )

    def getWinSize(self) -> tuple[int, ...]:
        """The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127."""
        return _native.gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(self)

    def setWinSize(self, winSize: _types.Size | None, /) -> None:
        """The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127."""
        _native.gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(self, winSize)

    def getMaxLevel(self) -> int:
        """The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to
        1000.
        """
        return _native.gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(self)

    def setMaxLevel(self, maxLevel: int, /) -> None:
        """The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to
        1000.
        """
        _native.gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(self, maxLevel)

    def getNumIters(self) -> int:
        """The iterations on each level. It is 1 to 1000."""
        return _native.gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(self)

    def setNumIters(self, iters: int, /) -> None:
        """The iterations on each level. It is 1 to 1000."""
        _native.gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(self, iters)

    def getUseInitialFlow(self) -> bool:
        """Whether Calc starts from what its output holds."""
        return _native.gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(self)

    def setUseInitialFlow(self, useInitialFlow: bool, /) -> None:
        """Whether Calc starts from what its output holds."""
        _native.gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(self, useInitialFlow)


class FarnebackOpticalFlow(DenseOpticalFlow):
    """Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.

    - `num_levels`: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.

    - `pyr_scale`: The size of each level, as a share of the last. It is 0.01 to 0.99.

    - `fast_pyramids`: Whether each level is made from the last, and not from the images.

    - `win_size`: The side of the window whose motion is found. It is 1 to 127.

    - `num_iters`: The iterations on each level. It is 1 to 1000.

    - `poly_n`: The radius within which a quadratic is fitted. It is 1 to 15.

    - `poly_sigma`: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.

    - `flags`: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    """

    @staticmethod
    def create(
        numLevels: int = 5,
        pyrScale: float = 0.5,
        fastPyramids: bool = False,
        winSize: int = 13,
        numIters: int = 10,
        polyN: int = 5,
        polySigma: float = 1.1,
        flags: int = constants.OPTFLOW_DEFAULT,
    ) -> FarnebackOpticalFlow:
        """Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.

        - `numLevels`: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.

        - `pyrScale`: The size of each level, as a share of the last. It is 0.01 to 0.99.

        - `fastPyramids`: Whether each level is made from the last, and not from the images.

        - `winSize`: The side of the window whose motion is found. It is 1 to 127.

        - `numIters`: The iterations on each level. It is 1 to 1000.

        - `polyN`: The radius within which a quadratic is fitted. It is 1 to 15.

        - `polySigma`: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `polyN`. It is 0 to 1e6.

        - `flags`: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.

        Unlike OpenCV CUDA: `polyN` need not be 5 or 7, and `fastPyramids` takes any scale.
        """
        return _native.gpucv_cuda_farneback_optical_flow_new(
            numLevels,
            pyrScale,
            fastPyramids,
            winSize,
            numIters,
            polyN,
            polySigma,
            flags,
            FarnebackOpticalFlow,
        )

    def getNumLevels(self) -> int:
        """The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000."""
        return _native.gpucv_cuda_farneback_optical_flow_get_num_levels(self)

    def setNumLevels(self, numLevels: int, /) -> None:
        """The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000."""
        _native.gpucv_cuda_farneback_optical_flow_set_num_levels(self, numLevels)

    def getPyrScale(self) -> float:
        """The size of each level, as a share of the last. It is 0.01 to 0.99."""
        return _native.gpucv_cuda_farneback_optical_flow_get_pyr_scale(self)

    def setPyrScale(self, pyrScale: float, /) -> None:
        """The size of each level, as a share of the last. It is 0.01 to 0.99."""
        _native.gpucv_cuda_farneback_optical_flow_set_pyr_scale(self, pyrScale)

    def getFastPyramids(self) -> bool:
        """Whether each level is made from the last, and not from the images."""
        return _native.gpucv_cuda_farneback_optical_flow_get_fast_pyramids(self)

    def setFastPyramids(self, fastPyramids: bool, /) -> None:
        """Whether each level is made from the last, and not from the images."""
        _native.gpucv_cuda_farneback_optical_flow_set_fast_pyramids(self, fastPyramids)

    def getWinSize(self) -> int:
        """The side of the window whose motion is found. It is 1 to 127."""
        return _native.gpucv_cuda_farneback_optical_flow_get_win_size(self)

    def setWinSize(self, winSize: int, /) -> None:
        """The side of the window whose motion is found. It is 1 to 127."""
        _native.gpucv_cuda_farneback_optical_flow_set_win_size(self, winSize)

    def getNumIters(self) -> int:
        """The iterations on each level. It is 1 to 1000."""
        return _native.gpucv_cuda_farneback_optical_flow_get_num_iters(self)

    def setNumIters(self, numIters: int, /) -> None:
        """The iterations on each level. It is 1 to 1000."""
        _native.gpucv_cuda_farneback_optical_flow_set_num_iters(self, numIters)

    def getPolyN(self) -> int:
        """The radius within which a quadratic is fitted. It is 1 to 15."""
        return _native.gpucv_cuda_farneback_optical_flow_get_poly_n(self)

    def setPolyN(self, polyN: int, /) -> None:
        """The radius within which a quadratic is fitted. It is 1 to 15."""
        _native.gpucv_cuda_farneback_optical_flow_set_poly_n(self, polyN)

    def getPolySigma(self) -> float:
        """The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6."""
        return _native.gpucv_cuda_farneback_optical_flow_get_poly_sigma(self)

    def setPolySigma(self, polySigma: float, /) -> None:
        """The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6."""
        _native.gpucv_cuda_farneback_optical_flow_set_poly_sigma(self, polySigma)

    def getFlags(self) -> int:
        """A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260."""
        return _native.gpucv_cuda_farneback_optical_flow_get_flags(self)

    def setFlags(self, flags: int, /) -> None:
        """A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260."""
        _native.gpucv_cuda_farneback_optical_flow_set_flags(self, flags)


class OpticalFlowDual_TVL1(DenseOpticalFlow):
    """Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.

    - `tau`: The time step, best at most 0.25. It is 1e-6 to 1e6.

    - `lambda`: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.

    - `theta`: The slack between brightness and smoothness. It is 1e-6 to 1e6.

    - `nscales`: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.

    - `warps`: How often each level is warped. It is 1 to 100.

    - `epsilon`: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.

    - `iterations`: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.

    - `scale_step`: The size of each level, as a share of the last. It is 0.01 to 0.99.

    - `gamma`: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.

    - `use_initial_flow`: Whether Calc starts from what `flow` holds.
    """

    @staticmethod
    def create(
        tau: float = 0.25,
        lambda_: float = 0.15,
        theta: float = 0.3,
        nscales: int = 5,
        warps: int = 5,
        epsilon: float = 0.01,
        iterations: int = 300,
        scaleStep: float = 0.8,
        gamma: float = 0,
        useInitialFlow: bool = False,
    ) -> OpticalFlowDual_TVL1:
        """Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.

        - `tau`: The time step, best at most 0.25. It is 1e-6 to 1e6.

        - `lambda_`: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.

        - `theta`: The slack between brightness and smoothness. It is 1e-6 to 1e6.

        - `nscales`: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.

        - `warps`: How often each level is warped. It is 1 to 100.

        - `epsilon`: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.

        - `iterations`: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.

        - `scaleStep`: The size of each level, as a share of the last. It is 0.01 to 0.99.

        - `gamma`: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.

        - `useInitialFlow`: Whether Calc starts from what `flow` holds.
        """
        return _native.gpucv_cuda_optical_flow_dual_tvl1_new(
            tau,
            lambda_,
            theta,
            nscales,
            warps,
            epsilon,
            iterations,
            scaleStep,
            gamma,
            useInitialFlow,
            OpticalFlowDual_TVL1,
        )

    def getTau(self) -> float:
        """The time step, best at most 0.25. It is 1e-6 to 1e6."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_tau(self)

    def setTau(self, tau: float, /) -> None:
        """The time step, best at most 0.25. It is 1e-6 to 1e6."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_tau(self, tau)

    def getLambda(self) -> float:
        """The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_lambda(self)

    def setLambda(self, lambda_: float, /) -> None:
        """The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_lambda(self, lambda_)

    def getTheta(self) -> float:
        """The slack between brightness and smoothness. It is 1e-6 to 1e6."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_theta(self)

    def setTheta(self, theta: float, /) -> None:
        """The slack between brightness and smoothness. It is 1e-6 to 1e6."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_theta(self, theta)

    def getNumScales(self) -> int:
        """The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_nscales(self)

    def setNumScales(self, nscales: int, /) -> None:
        """The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_nscales(self, nscales)

    def getNumWarps(self) -> int:
        """How often each level is warped. It is 1 to 100."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_warps(self)

    def setNumWarps(self, warps: int, /) -> None:
        """How often each level is warped. It is 1 to 100."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_warps(self, warps)

    def getEpsilon(self) -> float:
        """A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(self)

    def setEpsilon(self, epsilon: float, /) -> None:
        """A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(self, epsilon)

    def getNumIterations(self) -> int:
        """The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_iterations(self)

    def setNumIterations(self, iterations: int, /) -> None:
        """The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_iterations(self, iterations)

    def getScaleStep(self) -> float:
        """The size of each level, as a share of the last. It is 0.01 to 0.99."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(self)

    def setScaleStep(self, scaleStep: float, /) -> None:
        """The size of each level, as a share of the last. It is 0.01 to 0.99."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(self, scaleStep)

    def getGamma(self) -> float:
        """Above 0, it lets the lighting change smoothly. It is 0 to 1e6."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_gamma(self)

    def setGamma(self, gamma: float, /) -> None:
        """Above 0, it lets the lighting change smoothly. It is 0 to 1e6."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_gamma(self, gamma)

    def getUseInitialFlow(self) -> bool:
        """Whether Calc starts from what `flow` holds."""
        return _native.gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(self)

    def setUseInitialFlow(self, useInitialFlow: bool, /) -> None:
        """Whether Calc starts from what `flow` holds."""
        _native.gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(self, useInitialFlow)


class BroxOpticalFlow(DenseOpticalFlow):
    """Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.

    - `alpha`: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.

    - `gamma`: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.

    - `scale_factor`: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.

    - `inner_iterations`: How often a level's robust weights are renewed. It is 1 to 1000.

    - `outer_iterations`: The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.

    - `solver_iterations`: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It
    is 1 to 100000.
    """

    @staticmethod
    def create(
        alpha: float = 0.197,
        gamma: float = 50,
        scale_factor: float = 0.8,
        inner_iterations: int = 5,
        outer_iterations: int = 150,
        solver_iterations: int = 10,
    ) -> BroxOpticalFlow:
        """Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.

        - `alpha`: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.

        - `gamma`: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.

        - `scale_factor`: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.

        - `inner_iterations`: How often a level's robust weights are renewed. It is 1 to 1000.

        - `outer_iterations`: The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.

        - `solver_iterations`: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It
        is 1 to 100000.
        """
        return _native.gpucv_cuda_brox_optical_flow_new(
            alpha,
            gamma,
            scale_factor,
            inner_iterations,
            outer_iterations,
            solver_iterations,
            BroxOpticalFlow,
        )

    def getFlowSmoothness(self) -> float:
        """The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6."""
        return _native.gpucv_cuda_brox_optical_flow_get_alpha(self)

    def setFlowSmoothness(self, alpha: float, /) -> None:
        """The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6."""
        _native.gpucv_cuda_brox_optical_flow_set_alpha(self, alpha)

    def getGradientConstancyImportance(self) -> float:
        """The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6."""
        return _native.gpucv_cuda_brox_optical_flow_get_gamma(self)

    def setGradientConstancyImportance(self, gamma: float, /) -> None:
        """The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6."""
        _native.gpucv_cuda_brox_optical_flow_set_gamma(self, gamma)

    def getPyramidScaleFactor(self) -> float:
        """The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99."""
        return _native.gpucv_cuda_brox_optical_flow_get_scale_factor(self)

    def setPyramidScaleFactor(self, scaleFactor: float, /) -> None:
        """The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99."""
        _native.gpucv_cuda_brox_optical_flow_set_scale_factor(self, scaleFactor)

    def getInnerIterations(self) -> int:
        """How often a level's robust weights are renewed. It is 1 to 1000."""
        return _native.gpucv_cuda_brox_optical_flow_get_inner_iterations(self)

    def setInnerIterations(self, innerIterations: int, /) -> None:
        """How often a level's robust weights are renewed. It is 1 to 1000."""
        _native.gpucv_cuda_brox_optical_flow_set_inner_iterations(self, innerIterations)

    def getOuterIterations(self) -> int:
        """The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000."""
        return _native.gpucv_cuda_brox_optical_flow_get_outer_iterations(self)

    def setOuterIterations(self, outerIterations: int, /) -> None:
        """The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000."""
        _native.gpucv_cuda_brox_optical_flow_set_outer_iterations(self, outerIterations)

    def getSolverIterations(self) -> int:
        """The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000."""
        return _native.gpucv_cuda_brox_optical_flow_get_solver_iterations(self)

    def setSolverIterations(self, solverIterations: int, /) -> None:
        """The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000."""
        _native.gpucv_cuda_brox_optical_flow_set_solver_iterations(self, solverIterations)


class GeneralizedHoughBallard(GeneralizedHough):
    """Ballard's transform, which finds a template that is neither turned nor scaled.

    A detection needs about 15 bytes for each pixel, and 16 for each cell of the votes.

    - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
    that is given in grey. It is 0 to 2147483647.

    - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.

    - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.

    - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
    1000.

    - `max_buffer_size`, 10000 until it is set: The most results. Those with the most votes are kept. It is 1 to
    2147483647.

    - `levels`, 360 until it is set: The number of gradient directions that are told apart. It is 1 to 7200.

    - `votes_threshold`, 100 until it is set: A position needs more votes than this. It is 0 to 2147483647.
    """

    def getCannyLowThresh(self) -> int:
        """The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
        2147483647.
        """
        return _native.gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(self)

    def setCannyLowThresh(self, cannyLowThresh: int, /) -> None:
        """The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
        2147483647.
        """
        _native.gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(self, cannyLowThresh)

    def getCannyHighThresh(self) -> int:
        """The higher threshold of Canny's detector. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(self)

    def setCannyHighThresh(self, cannyHighThresh: int, /) -> None:
        """The higher threshold of Canny's detector. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(self, cannyHighThresh)

    def getMinDist(self) -> float:
        """The least distance between two results. 1 or less means any."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_min_dist(self)

    def setMinDist(self, minDist: float, /) -> None:
        """The least distance between two results. 1 or less means any."""
        _native.gpucv_cuda_generalized_hough_ballard_set_min_dist(self, minDist)

    def getDp(self) -> float:
        """The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_dp(self)

    def setDp(self, dp: float, /) -> None:
        """The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000."""
        _native.gpucv_cuda_generalized_hough_ballard_set_dp(self, dp)

    def getMaxBufferSize(self) -> int:
        """The most results. Those with the most votes are kept. It is 1 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(self)

    def setMaxBufferSize(self, maxBufferSize: int, /) -> None:
        """The most results. Those with the most votes are kept. It is 1 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(self, maxBufferSize)

    def getLevels(self) -> int:
        """The number of gradient directions that are told apart. It is 1 to 7200."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_levels(self)

    def setLevels(self, levels: int, /) -> None:
        """The number of gradient directions that are told apart. It is 1 to 7200."""
        _native.gpucv_cuda_generalized_hough_ballard_set_levels(self, levels)

    def getVotesThreshold(self) -> int:
        """A position needs more votes than this. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_ballard_get_votes_threshold(self)

    def setVotesThreshold(self, votesThreshold: int, /) -> None:
        """A position needs more votes than this. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_ballard_set_votes_threshold(self, votesThreshold)


class GeneralizedHoughGuil(GeneralizedHough):
    """Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.

    Pairs of contour points vote for an angle, then for a scale, and then for a position. A detection needs about 25
    bytes for each pixel, 32 for each cell of the votes, and 48 for each of `levels` times `max_buffer_size` pairs.
    That product is at most 2^26. It also needs up to 512 KiB for each multiprocessor. There are at most 4096
    scales, and 2^22 with all the angles. The time grows with the square of the number of edge pixels.

    - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
    that is given in grey. It is 0 to 2147483647.

    - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.

    - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.

    - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
    1000.

    - `max_buffer_size`, 1000 until it is set: The most pairs on each level, of which an even sample is kept. It is
    also the most results. It is 1 to 1048576.

    - `xi`, 90 until it is set: The angle between the gradients of the two points of a pair. It is -360 to 360.

    - `levels`, 360 until it is set: The number of angles that are told apart, between a pair's first gradient and
    the line through its points. It is 1 to 7200.

    - `angle_epsilon`, 1 until it is set: How far an angle may exceed another and still count as equal to it. It is
    0 to 360.

    - `min_angle`, 0 until it is set: The first angle that is tried. A positive angle turns from x towards y, which
    is clockwise on a screen. It is -360 to 360.

    - `max_angle`, 360 until it is set: The last angle that is tried. It is -360 to 360.

    - `angle_step`, 1 until it is set: The step between the angles. It is 0.01 to 360.

    - `angle_thresh`, 15000 until it is set: The votes that an angle needs. It is 0 to 2147483647.

    - `min_scale`, 0.5 until it is set: The first scale that is tried. It is 0.001 to 1000.

    - `max_scale`, 2 until it is set: The last scale that is tried. It is 0.001 to 1000.

    - `scale_step`, 0.05 until it is set: The step between the scales. It is 0.0001 to 1000.

    - `scale_thresh`, 1000 until it is set: The votes that a scale needs, at one angle. It is 0 to 2147483647.

    - `pos_thresh`, 100 until it is set: A position needs more votes than this, at one angle and scale. It is 0 to
    2147483647.
    """

    def getCannyLowThresh(self) -> int:
        """The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
        2147483647.
        """
        return _native.gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(self)

    def setCannyLowThresh(self, cannyLowThresh: int, /) -> None:
        """The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to
        2147483647.
        """
        _native.gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(self, cannyLowThresh)

    def getCannyHighThresh(self) -> int:
        """The higher threshold of Canny's detector. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(self)

    def setCannyHighThresh(self, cannyHighThresh: int, /) -> None:
        """The higher threshold of Canny's detector. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(self, cannyHighThresh)

    def getMinDist(self) -> float:
        """The least distance between two results. 1 or less means any."""
        return _native.gpucv_cuda_generalized_hough_guil_get_min_dist(self)

    def setMinDist(self, minDist: float, /) -> None:
        """The least distance between two results. 1 or less means any."""
        _native.gpucv_cuda_generalized_hough_guil_set_min_dist(self, minDist)

    def getDp(self) -> float:
        """The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000."""
        return _native.gpucv_cuda_generalized_hough_guil_get_dp(self)

    def setDp(self, dp: float, /) -> None:
        """The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000."""
        _native.gpucv_cuda_generalized_hough_guil_set_dp(self, dp)

    def getMaxBufferSize(self) -> int:
        """The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to
        1048576.
        """
        return _native.gpucv_cuda_generalized_hough_guil_get_max_buffer_size(self)

    def setMaxBufferSize(self, maxBufferSize: int, /) -> None:
        """The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to
        1048576.
        """
        _native.gpucv_cuda_generalized_hough_guil_set_max_buffer_size(self, maxBufferSize)

    def getXi(self) -> float:
        """The angle between the gradients of the two points of a pair. It is -360 to 360."""
        return _native.gpucv_cuda_generalized_hough_guil_get_xi(self)

    def setXi(self, xi: float, /) -> None:
        """The angle between the gradients of the two points of a pair. It is -360 to 360."""
        _native.gpucv_cuda_generalized_hough_guil_set_xi(self, xi)

    def getLevels(self) -> int:
        """The number of angles that are told apart, between a pair's first gradient and the line through its points. It
        is 1 to 7200.
        """
        return _native.gpucv_cuda_generalized_hough_guil_get_levels(self)

    def setLevels(self, levels: int, /) -> None:
        """The number of angles that are told apart, between a pair's first gradient and the line through its points. It
        is 1 to 7200.
        """
        _native.gpucv_cuda_generalized_hough_guil_set_levels(self, levels)

    def getAngleEpsilon(self) -> float:
        """How far an angle may exceed another and still count as equal to it. It is 0 to 360."""
        return _native.gpucv_cuda_generalized_hough_guil_get_angle_epsilon(self)

    def setAngleEpsilon(self, angleEpsilon: float, /) -> None:
        """How far an angle may exceed another and still count as equal to it. It is 0 to 360."""
        _native.gpucv_cuda_generalized_hough_guil_set_angle_epsilon(self, angleEpsilon)

    def getMinAngle(self) -> float:
        """The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
        -360 to 360.
        """
        return _native.gpucv_cuda_generalized_hough_guil_get_min_angle(self)

    def setMinAngle(self, minAngle: float, /) -> None:
        """The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is
        -360 to 360.
        """
        _native.gpucv_cuda_generalized_hough_guil_set_min_angle(self, minAngle)

    def getMaxAngle(self) -> float:
        """The last angle that is tried. It is -360 to 360."""
        return _native.gpucv_cuda_generalized_hough_guil_get_max_angle(self)

    def setMaxAngle(self, maxAngle: float, /) -> None:
        """The last angle that is tried. It is -360 to 360."""
        _native.gpucv_cuda_generalized_hough_guil_set_max_angle(self, maxAngle)

    def getAngleStep(self) -> float:
        """The step between the angles. It is 0.01 to 360."""
        return _native.gpucv_cuda_generalized_hough_guil_get_angle_step(self)

    def setAngleStep(self, angleStep: float, /) -> None:
        """The step between the angles. It is 0.01 to 360."""
        _native.gpucv_cuda_generalized_hough_guil_set_angle_step(self, angleStep)

    def getAngleThresh(self) -> int:
        """The votes that an angle needs. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_guil_get_angle_thresh(self)

    def setAngleThresh(self, angleThresh: int, /) -> None:
        """The votes that an angle needs. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_guil_set_angle_thresh(self, angleThresh)

    def getMinScale(self) -> float:
        """The first scale that is tried. It is 0.001 to 1000."""
        return _native.gpucv_cuda_generalized_hough_guil_get_min_scale(self)

    def setMinScale(self, minScale: float, /) -> None:
        """The first scale that is tried. It is 0.001 to 1000."""
        _native.gpucv_cuda_generalized_hough_guil_set_min_scale(self, minScale)

    def getMaxScale(self) -> float:
        """The last scale that is tried. It is 0.001 to 1000."""
        return _native.gpucv_cuda_generalized_hough_guil_get_max_scale(self)

    def setMaxScale(self, maxScale: float, /) -> None:
        """The last scale that is tried. It is 0.001 to 1000."""
        _native.gpucv_cuda_generalized_hough_guil_set_max_scale(self, maxScale)

    def getScaleStep(self) -> float:
        """The step between the scales. It is 0.0001 to 1000."""
        return _native.gpucv_cuda_generalized_hough_guil_get_scale_step(self)

    def setScaleStep(self, scaleStep: float, /) -> None:
        """The step between the scales. It is 0.0001 to 1000."""
        _native.gpucv_cuda_generalized_hough_guil_set_scale_step(self, scaleStep)

    def getScaleThresh(self) -> int:
        """The votes that a scale needs, at one angle. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_guil_get_scale_thresh(self)

    def setScaleThresh(self, scaleThresh: int, /) -> None:
        """The votes that a scale needs, at one angle. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_guil_set_scale_thresh(self, scaleThresh)

    def getPosThresh(self) -> int:
        """A position needs more votes than this, at one angle and scale. It is 0 to 2147483647."""
        return _native.gpucv_cuda_generalized_hough_guil_get_pos_thresh(self)

    def setPosThresh(self, posThresh: int, /) -> None:
        """A position needs more votes than this, at one angle and scale. It is 0 to 2147483647."""
        _native.gpucv_cuda_generalized_hough_guil_set_pos_thresh(self, posThresh)


class StereoBM(_algorithms.StereoBmExtras, StereoMatcher):
    """Block matching: a pixel gets the disparity at which the block around it has the least sum of squared
    differences.

    The result is 8UC1, in whole pixels. It is 0 where the match is unsure, within half a block of the border, and
    in a further `num_disparities` columns on the left. A call takes about 20 bytes for each pixel.

    - `num_disparities`: How many disparities are tried: a multiple of 8. It is 8 to 256.

    - `block_size`: The side of the blocks, which is odd. It is 3 to 51.

    - `pre_filter_type`, -1 until it is set: What is compared: -1 for the images, 0 for their differences from the
    local mean, 1 for their x-Sobel. It is -1, 0 or 1.

    - `pre_filter_size`, 9 until it is set: The side of the window of the local mean, which is odd. It is 3 to 255.

    - `pre_filter_cap`, 31 until it is set: Prefiltered values are cut off at plus and minus this. It is 1 to 127.

    - `texture_threshold`, 3 until it is set: A pixel is unsure if the mean absolute x-Sobel of its block, after the
    prefilter, is below this. It is 0 to 1000000.

    - `uniqueness_ratio`, 0 until it is set: Above 0, a pixel is unsure if a disparity that is not next to the best
    costs at most this percentage more. It is 0 to 1000.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `smaller_block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    """

    def getNumDisparities(self) -> int:
        """How many disparities are tried: a multiple of 8. It is 8 to 256."""
        return _native.gpucv_cuda_stereo_bm_get_num_disparities(self)

    def setNumDisparities(self, numDisparities: int, /) -> None:
        """How many disparities are tried: a multiple of 8. It is 8 to 256."""
        _native.gpucv_cuda_stereo_bm_set_num_disparities(self, numDisparities)

    def getBlockSize(self) -> int:
        """The side of the blocks, which is odd. It is 3 to 51."""
        return _native.gpucv_cuda_stereo_bm_get_block_size(self)

    def setBlockSize(self, blockSize: int, /) -> None:
        """The side of the blocks, which is odd. It is 3 to 51."""
        _native.gpucv_cuda_stereo_bm_set_block_size(self, blockSize)

    def getPreFilterType(self) -> int:
        """What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is
        -1, 0 or 1.
        """
        return _native.gpucv_cuda_stereo_bm_get_pre_filter_type(self)

    def setPreFilterType(self, preFilterType: int, /) -> None:
        """What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is
        -1, 0 or 1.
        """
        _native.gpucv_cuda_stereo_bm_set_pre_filter_type(self, preFilterType)

    def getPreFilterSize(self) -> int:
        """The side of the window of the local mean, which is odd. It is 3 to 255."""
        return _native.gpucv_cuda_stereo_bm_get_pre_filter_size(self)

    def setPreFilterSize(self, preFilterSize: int, /) -> None:
        """The side of the window of the local mean, which is odd. It is 3 to 255."""
        _native.gpucv_cuda_stereo_bm_set_pre_filter_size(self, preFilterSize)

    def getPreFilterCap(self) -> int:
        """Prefiltered values are cut off at plus and minus this. It is 1 to 127."""
        return _native.gpucv_cuda_stereo_bm_get_pre_filter_cap(self)

    def setPreFilterCap(self, preFilterCap: int, /) -> None:
        """Prefiltered values are cut off at plus and minus this. It is 1 to 127."""
        _native.gpucv_cuda_stereo_bm_set_pre_filter_cap(self, preFilterCap)

    def getTextureThreshold(self) -> int:
        """A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
        1000000.
        """
        return _native.gpucv_cuda_stereo_bm_get_texture_threshold(self)

    def setTextureThreshold(self, textureThreshold: int, /) -> None:
        """A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
        1000000.
        """
        _native.gpucv_cuda_stereo_bm_set_texture_threshold(self, textureThreshold)

    def getUniquenessRatio(self) -> int:
        """Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It
        is 0 to 1000.
        """
        return _native.gpucv_cuda_stereo_bm_get_uniqueness_ratio(self)

    def setUniquenessRatio(self, uniquenessRatio: int, /) -> None:
        """Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It
        is 0 to 1000.
        """
        _native.gpucv_cuda_stereo_bm_set_uniqueness_ratio(self, uniquenessRatio)

    def getMinDisparity(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_bm_get_min_disparity(self)

    def setMinDisparity(self, minDisparity: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_bm_set_min_disparity(self, minDisparity)

    def getSpeckleWindowSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_bm_get_speckle_window_size(self)

    def setSpeckleWindowSize(self, speckleWindowSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_bm_set_speckle_window_size(self, speckleWindowSize)

    def getSpeckleRange(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_bm_get_speckle_range(self)

    def setSpeckleRange(self, speckleRange: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_bm_set_speckle_range(self, speckleRange)

    def getDisp12MaxDiff(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_bm_get_disp12_max_diff(self)

    def setDisp12MaxDiff(self, disp12MaxDiff: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_bm_set_disp12_max_diff(self, disp12MaxDiff)

    def getSmallerBlockSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_bm_get_smaller_block_size(self)

    def setSmallerBlockSize(self, smallerBlockSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_bm_set_smaller_block_size(self, smallerBlockSize)


class StereoSGM(_algorithms.StereoSgmExtras, StereoMatcher):
    """Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.

    The result is 16SC1, in sixteenths of a pixel, after a 3x3 median. It is 16 times (`min_disparity` - 1) where
    the match is not unique, where the right view's own disparity differs by more than 1, and where `left` is 0.

    A call takes a byte for each pixel, disparity and path while that is under 4 GiB and a fifth of the device's
    memory. Beyond that, or with `p2` above 224, it gives the same result more slowly with 2 bytes for each pixel
    and disparity: 4.3 GB at 3840x2160 with 256 disparities. It takes up to 35 bytes for each pixel besides.

    - `min_disparity`: The lowest disparity that is tried. It is -2047 to 1535.

    - `num_disparities`: How many disparities are tried: a multiple of 16. It is 16 to 512.

    - `p1`: The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to
    8000.

    - `p2`: The penalty for a larger step. It is 0 to 8000.

    - `uniqueness_ratio`: The best cost must be this percentage below that of every disparity that is not next to
    it. It is 0 to 100.

    - `mode`: The paths.

    - `block_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 1 until it is set: It has no effect, as in OpenCV CUDA.

    - `pre_filter_cap`, -1 until it is set: It has no effect, as in OpenCV CUDA.
    """

    def getMinDisparity(self) -> int:
        """The lowest disparity that is tried. It is -2047 to 1535."""
        return _native.gpucv_cuda_stereo_sgm_get_min_disparity(self)

    def setMinDisparity(self, minDisparity: int, /) -> None:
        """The lowest disparity that is tried. It is -2047 to 1535."""
        _native.gpucv_cuda_stereo_sgm_set_min_disparity(self, minDisparity)

    def getNumDisparities(self) -> int:
        """How many disparities are tried: a multiple of 16. It is 16 to 512."""
        return _native.gpucv_cuda_stereo_sgm_get_num_disparities(self)

    def setNumDisparities(self, numDisparities: int, /) -> None:
        """How many disparities are tried: a multiple of 16. It is 16 to 512."""
        _native.gpucv_cuda_stereo_sgm_set_num_disparities(self, numDisparities)

    def getP1(self) -> int:
        """The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
        """
        return _native.gpucv_cuda_stereo_sgm_get_p1(self)

    def setP1(self, p1: int, /) -> None:
        """The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
        """
        _native.gpucv_cuda_stereo_sgm_set_p1(self, p1)

    def getP2(self) -> int:
        """The penalty for a larger step. It is 0 to 8000."""
        return _native.gpucv_cuda_stereo_sgm_get_p2(self)

    def setP2(self, p2: int, /) -> None:
        """The penalty for a larger step. It is 0 to 8000."""
        _native.gpucv_cuda_stereo_sgm_set_p2(self, p2)

    def getUniquenessRatio(self) -> int:
        """The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
        """
        return _native.gpucv_cuda_stereo_sgm_get_uniqueness_ratio(self)

    def setUniquenessRatio(self, uniquenessRatio: int, /) -> None:
        """The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
        """
        _native.gpucv_cuda_stereo_sgm_set_uniqueness_ratio(self, uniquenessRatio)

    def getMode(self) -> int:
        """The paths."""
        return _native.gpucv_cuda_stereo_sgm_get_mode(self)

    def setMode(self, mode: int, /) -> None:
        """The paths."""
        _native.gpucv_cuda_stereo_sgm_set_mode(self, mode)

    def getBlockSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_sgm_get_block_size(self)

    def setBlockSize(self, blockSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_sgm_set_block_size(self, blockSize)

    def getSpeckleWindowSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_sgm_get_speckle_window_size(self)

    def setSpeckleWindowSize(self, speckleWindowSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_sgm_set_speckle_window_size(self, speckleWindowSize)

    def getSpeckleRange(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_sgm_get_speckle_range(self)

    def setSpeckleRange(self, speckleRange: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_sgm_set_speckle_range(self, speckleRange)

    def getDisp12MaxDiff(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_sgm_get_disp12_max_diff(self)

    def setDisp12MaxDiff(self, disp12MaxDiff: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_sgm_set_disp12_max_diff(self, disp12MaxDiff)

    def getPreFilterCap(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_sgm_get_pre_filter_cap(self)

    def setPreFilterCap(self, preFilterCap: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_sgm_set_pre_filter_cap(self, preFilterCap)


class StereoBeliefPropagation(StereoMatcher):
    """Felzenszwalb and Huttenlocher's belief propagation on a pyramid.

    The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. For each pixel
    and disparity a call takes 6.4 bytes, or 11.4 where `data_weight` or `disc_single_jump` is under a 32nd of
    `max_disc_term`.

    - `ndisp`: How many disparities are tried. It is 1 to 1024.

    - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
    to 1000.

    - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 32.

    - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.

    - `max_data_term`, 10 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.

    - `data_weight`, 0.07 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.

    - `max_disc_term`, 1.7 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    1e9.

    - `disc_single_jump`, 1 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    """

    @overload
    def compute(
        self,
        left: _types.Image,
        right: _types.Image,
        stream: _types.StreamLike | None,
        disparity: _types.Image | None = None,
    ) -> GpuMat:
        """Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the
        result's type.

        Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.

        Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for
        semi-global matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
        """
        return _native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)

    @overload
    def compute(
        self,
        left: _types.Image,
        right: _types.Image,
        disparity: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the
        result's type.

        Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.

        Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for
        semi-global matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
        """
        return _native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)

    @overload
    def compute(
        self,
        data: _types.Image,
        disparity: _types.Image | None = None,
        stream: _types.StreamLike | None = None,
    ) -> GpuMat:
        """Finds the disparities from the caller's own costs, which `data_weight` and `max_data_term` do not change.

        `data` is one image below another, for each disparity in turn. Costs of 16S count in tenths, as in OpenCV, and
        NaN counts as 0. A call takes 11.4 bytes for each element. The constant-space form refuses this call.

        Types: 32FC1 or 16SC1, whose rows are a multiple of the number of disparities.
        """
        return _native.gpucv_cuda_stereo_belief_propagation_compute_from_data(self, data, disparity, stream)

    def getNumDisparities(self) -> int:
        """How many disparities are tried. It is 1 to 1024."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_ndisp(self)

    def setNumDisparities(self, ndisp: int, /) -> None:
        """How many disparities are tried. It is 1 to 1024."""
        _native.gpucv_cuda_stereo_belief_propagation_set_ndisp(self, ndisp)

    def getNumIters(self) -> int:
        """The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
        """
        return _native.gpucv_cuda_stereo_belief_propagation_get_iters(self)

    def setNumIters(self, iters: int, /) -> None:
        """The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
        """
        _native.gpucv_cuda_stereo_belief_propagation_set_iters(self, iters)

    def getNumLevels(self) -> int:
        """The levels of the pyramid, with the images themselves. It is 1 to 32."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_levels(self)

    def setNumLevels(self, levels: int, /) -> None:
        """The levels of the pyramid, with the images themselves. It is 1 to 32."""
        _native.gpucv_cuda_stereo_belief_propagation_set_levels(self, levels)

    def getMsgType(self) -> int:
        """The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_msg_type(self)

    def setMsgType(self, msg_type: int, /) -> None:
        """The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5."""
        _native.gpucv_cuda_stereo_belief_propagation_set_msg_type(self, msg_type)

    def getMaxDataTerm(self) -> float:
        """A difference of brightness counts for at most this. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_max_data_term(self)

    def setMaxDataTerm(self, maxDataTerm: float, /) -> None:
        """A difference of brightness counts for at most this. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_belief_propagation_set_max_data_term(self, maxDataTerm)

    def getDataWeight(self) -> float:
        """The cost of each level of a difference of brightness. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_data_weight(self)

    def setDataWeight(self, dataWeight: float, /) -> None:
        """The cost of each level of a difference of brightness. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_belief_propagation_set_data_weight(self, dataWeight)

    def getMaxDiscTerm(self) -> float:
        """The highest cost of a step in disparity between neighbours. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_max_disc_term(self)

    def setMaxDiscTerm(self, maxDiscTerm: float, /) -> None:
        """The highest cost of a step in disparity between neighbours. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_belief_propagation_set_max_disc_term(self, maxDiscTerm)

    def getDiscSingleJump(self) -> float:
        """The cost of each disparity of such a step. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(self)

    def setDiscSingleJump(self, discSingleJump: float, /) -> None:
        """The cost of each disparity of such a step. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(self, discSingleJump)

    def getMinDisparity(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_min_disparity(self)

    def setMinDisparity(self, minDisparity: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_belief_propagation_set_min_disparity(self, minDisparity)

    def getBlockSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_block_size(self)

    def setBlockSize(self, blockSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_belief_propagation_set_block_size(self, blockSize)

    def getSpeckleWindowSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(self)

    def setSpeckleWindowSize(self, speckleWindowSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(self, speckleWindowSize)

    def getSpeckleRange(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_speckle_range(self)

    def setSpeckleRange(self, speckleRange: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_belief_propagation_set_speckle_range(self, speckleRange)

    def getDisp12MaxDiff(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(self)

    def setDisp12MaxDiff(self, disp12MaxDiff: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(self, disp12MaxDiff)

    @staticmethod
    def estimateRecommendedParams(width: int, height: int) -> tuple[int, int, int]:
        """Parameters of belief propagation that suit images of a size, whose sides are 1 to 65536.

        Unlike OpenCV CUDA: The results are kept within the constructor's limits.
        """
        return _native.gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(width, height)


class StereoConstantSpaceBP(StereoBeliefPropagation):
    """Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer
    level.

    The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. A call takes 18
    bytes for each pixel and plane.

    - `ndisp`: How many disparities are tried. It is 1 to 4096.

    - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
    to 1000.

    - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 8.

    - `nr_plane`: The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up
    to 256. It is 1 to 256.

    - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.

    - `use_local_init_data_cost`, true until it is set: Whether the coarsest level keeps the local minima of its
    costs before other low costs.

    - `max_data_term`, 30 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.

    - `data_weight`, 1 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.

    - `max_disc_term`, 160 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    1e9.

    - `disc_single_jump`, 10 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    """

    def getNumDisparities(self) -> int:
        """How many disparities are tried. It is 1 to 4096."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_ndisp(self)

    def setNumDisparities(self, ndisp: int, /) -> None:
        """How many disparities are tried. It is 1 to 4096."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_ndisp(self, ndisp)

    def getNumIters(self) -> int:
        """The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
        """
        return _native.gpucv_cuda_stereo_constant_space_bp_get_iters(self)

    def setNumIters(self, iters: int, /) -> None:
        """The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
        """
        _native.gpucv_cuda_stereo_constant_space_bp_set_iters(self, iters)

    def getNumLevels(self) -> int:
        """The levels of the pyramid, with the images themselves. It is 1 to 8."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_levels(self)

    def setNumLevels(self, levels: int, /) -> None:
        """The levels of the pyramid, with the images themselves. It is 1 to 8."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_levels(self, levels)

    def getNrPlane(self) -> int:
        """The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It
        is 1 to 256.
        """
        return _native.gpucv_cuda_stereo_constant_space_bp_get_nr_plane(self)

    def setNrPlane(self, nr_plane: int, /) -> None:
        """The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It
        is 1 to 256.
        """
        _native.gpucv_cuda_stereo_constant_space_bp_set_nr_plane(self, nr_plane)

    def getMsgType(self) -> int:
        """The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_msg_type(self)

    def setMsgType(self, msg_type: int, /) -> None:
        """The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_msg_type(self, msg_type)

    def getUseLocalInitDataCost(self) -> bool:
        """Whether the coarsest level keeps the local minima of its costs before other low costs."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(self)

    def setUseLocalInitDataCost(self, useLocalInitDataCost: bool, /) -> None:
        """Whether the coarsest level keeps the local minima of its costs before other low costs."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(self, useLocalInitDataCost)

    def getMaxDataTerm(self) -> float:
        """A difference of brightness counts for at most this. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_max_data_term(self)

    def setMaxDataTerm(self, maxDataTerm: float, /) -> None:
        """A difference of brightness counts for at most this. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_max_data_term(self, maxDataTerm)

    def getDataWeight(self) -> float:
        """The cost of each level of a difference of brightness. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_data_weight(self)

    def setDataWeight(self, dataWeight: float, /) -> None:
        """The cost of each level of a difference of brightness. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_data_weight(self, dataWeight)

    def getMaxDiscTerm(self) -> float:
        """The highest cost of a step in disparity between neighbours. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(self)

    def setMaxDiscTerm(self, maxDiscTerm: float, /) -> None:
        """The highest cost of a step in disparity between neighbours. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(self, maxDiscTerm)

    def getDiscSingleJump(self) -> float:
        """The cost of each disparity of such a step. It is 0 to 1e9."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(self)

    def setDiscSingleJump(self, discSingleJump: float, /) -> None:
        """The cost of each disparity of such a step. It is 0 to 1e9."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(self, discSingleJump)

    def getMinDisparity(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_min_disparity(self)

    def setMinDisparity(self, minDisparity: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_min_disparity(self, minDisparity)

    def getBlockSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_block_size(self)

    def setBlockSize(self, blockSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_block_size(self, blockSize)

    def getSpeckleWindowSize(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(self)

    def setSpeckleWindowSize(self, speckleWindowSize: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(self, speckleWindowSize)

    def getSpeckleRange(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_speckle_range(self)

    def setSpeckleRange(self, speckleRange: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_speckle_range(self, speckleRange)

    def getDisp12MaxDiff(self) -> int:
        """It has no effect, as in OpenCV CUDA."""
        return _native.gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(self)

    def setDisp12MaxDiff(self, disp12MaxDiff: int, /) -> None:
        """It has no effect, as in OpenCV CUDA."""
        _native.gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(self, disp12MaxDiff)

    @staticmethod
    def estimateRecommendedParams(width: int, height: int) -> tuple[int, int, int, int]:
        """Parameters of constant-space belief propagation that suit images of a size, whose sides are 1 to 65536.

        Unlike OpenCV CUDA: The results are kept within the constructor's limits.
        """
        return _native.gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(width, height)


def add(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`c = a + b`, saturated. Either may be a scalar.

    Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `dst` is 32S or 64F.

    Types: Every depth, 1 to 4 channels. Images of two depths need a `dtype`.

    Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `dst` is 0 outside the
    mask.

    Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
    """
    return _native.cudainvoke_add(src1, src2, dst, mask, dtype, stream)


def absdiff(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`c = |a - b|`, saturated. Either may be a scalar.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_absdiff(src1, src2, dst, stream)


def subtract(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`c = a - b`, saturated. Either may be a scalar.

    Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `dst` is 32S or 64F.

    Types: Every depth, 1 to 4 channels. Images of two depths need a `dtype`.

    Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `dst` is 0 outside the
    mask.

    Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
    """
    return _native.cudainvoke_subtract(src1, src2, dst, mask, dtype, stream)


def addWeighted(
    src1: _types.Operand,
    alpha: float,
    src2: _types.Operand,
    beta: float,
    gamma: float,
    dst: _types.Image | None = None,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.

    Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
    """
    return _native.cudainvoke_add_weighted(src1, alpha, src2, beta, gamma, dst, dtype, stream)


def scaleAdd(
    src1: _types.Operand,
    alpha: float,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_scale_add(src1, alpha, src2, dst, stream)


def multiply(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    scale: float = 1,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`c = scale * a * b`, saturated. Either may be a scalar.

    Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4 `src1`
    also takes a 32FC1 `src2`, for all four channels; `scale` and `dtype` are then ignored.

    Types: Every depth, 1 to 4 channels. Images of two depths need a `dtype`.

    Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
    """
    return _native.cudainvoke_multiply(src1, src2, dst, scale, dtype, stream)


def divide(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    scale: float = 1,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`c = scale * a / b`, saturated, and 0 where `src2` is 0. Either may be a scalar.

    Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4
    `src1` also takes a 32FC1 `src2`, for all four channels; `scale` and `dtype` are then ignored.

    Types: Every depth, 1 to 4 channels. Images of two depths need a `dtype`.

    Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.

    Unlike CPU OpenCV: A float divided by 0 is 0 too.
    """
    return _native.cudainvoke_divide(src1, src2, dst, scale, dtype, stream)


def abs(src: _types.Operand, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """`dst = |src|`, saturated.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
    """
    return _native.cudainvoke_abs(src, dst, stream)


def sqr(src: _types.Operand, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """`dst = src * src`, saturated.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
    """
    return _native.cudainvoke_sqr(src, dst, stream)


def sqrt(src: _types.Operand, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """The square root of each element. Integers are rounded. A negative one gives NaN, or 0.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Integer results are never truncated.
    """
    return _native.cudainvoke_sqrt(src, dst, stream)


def exp(src: _types.Operand, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """e to the power of each element, saturated. Integers are rounded.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_exp(src, dst, stream)


def log(src: _types.Operand, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """The natural logarithm of each element, saturated. Integers are rounded.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Integer results are never truncated.
    """
    return _native.cudainvoke_log(src, dst, stream)


def pow(
    src: _types.Operand,
    power: float,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.

    It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as
    Sqr.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.

    Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
    """
    return _native.cudainvoke_pow(src, power, dst, stream)


def bitwise_and(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 & src2`, on the bits of each element. Either may be a scalar.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.

    Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    """
    return _native.cudainvoke_bitwise_and(src1, src2, dst, mask, stream)


def bitwise_or(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 | src2`, on the bits of each element. Either may be a scalar.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.

    Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    """
    return _native.cudainvoke_bitwise_or(src1, src2, dst, mask, stream)


def bitwise_xor(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.

    Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
    values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
    """
    return _native.cudainvoke_bitwise_xor(src1, src2, dst, mask, stream)


def bitwise_not(
    src: _types.Operand,
    dst: _types.Image | None = None,
    mask: _types.Operand | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Inverts every bit.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
    """
    return _native.cudainvoke_bitwise_not(src, dst, mask, stream)


def lshift(
    src: _types.Operand,
    val: _types.Scalar,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Shifts each channel left, and loses the high bits. `val` has a count from 0 to 31 for each channel.

    Types: Every integer depth, 1 to 4 channels.
    """
    return _native.cudainvoke_l_shift(src, val, dst, stream)


def rshift(
    src: _types.Operand,
    val: _types.Scalar,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Shifts each channel right, and keeps the sign. `val` has a count from 0 to 31 for each channel.

    Types: Every integer depth, 1 to 4 channels.
    """
    return _native.cudainvoke_r_shift(src, val, dst, stream)


def compare(
    src1: _types.Operand,
    src2: _types.Operand,
    cmpop: int,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst` is 255 where `src1` relates to `src2` as `cmpop` says, and else 0: 8U, with their channels. Either may
    be a scalar.

    For a 32F image a scalar is rounded to 32F.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
    """
    return _native.cudainvoke_compare(src1, src2, dst, cmpop, stream)


def min(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The smaller of each two elements; a NaN loses. Either source may be a scalar.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: A scalar works with several channels too.
    """
    return _native.cudainvoke_min(src1, src2, dst, stream)


def max(
    src1: _types.Operand,
    src2: _types.Operand,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The larger of each two elements; a NaN loses. Either source may be a scalar.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: A scalar works with several channels too.
    """
    return _native.cudainvoke_max(src1, src2, dst, stream)


def inRange(
    src: _types.Operand,
    lowerb: _types.Scalar,
    upperb: _types.Scalar,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.

    Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_in_range(src, lowerb, upperb, dst, stream)


@overload
@_overloads.when(_overloads.first_is_pairs)
def magnitude(
    xy: _types.Operand,
    magnitude: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Magnitude of vectors whose x and y are the channels of one image.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_magnitude_interleaved(xy, magnitude, stream)


@overload
def magnitude(
    x: _types.Operand,
    y: _types.Operand,
    magnitude: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The length of each vector (x, y).

    Types: 16F, 32F and 64F, 1 to 4 channels.
    """
    return _native.cudainvoke_magnitude(x, y, magnitude, stream)


@overload
@_overloads.when(_overloads.first_is_pairs)
def magnitudeSqr(
    xy: _types.Operand,
    magnitude: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """MagnitudeSqr of vectors whose x and y are the channels of one image.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_magnitude_sqr_interleaved(xy, magnitude, stream)


@overload
def magnitudeSqr(
    x: _types.Operand,
    y: _types.Operand,
    magnitude: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`magnitude = x * x + y * y`.

    Types: 16F, 32F and 64F, 1 to 4 channels.
    """
    return _native.cudainvoke_magnitude_sqr(x, y, magnitude, stream)


@overload
@_overloads.when(_overloads.first_is_pairs)
def phase(
    xy: _types.Operand,
    angle: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Phase of vectors whose x and y are the channels of one image.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_phase_interleaved(xy, angle, angleInDegrees, stream)


@overload
def phase(
    x: _types.Operand,
    y: _types.Operand,
    angle: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.

    Types: 16F, 32F and 64F, 1 to 4 channels.

    Unlike CPU OpenCV: The angle has the full accuracy of its floats.
    """
    return _native.cudainvoke_phase(x, y, angle, angleInDegrees, stream)


@overload
@_overloads.when(_overloads.first_is_pairs)
def cartToPolar(
    xy: _types.Operand,
    magnitude: _types.Image | None = None,
    angle: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """CartToPolar of vectors whose x and y are the channels of one image.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_cart_to_polar_from_interleaved(xy, magnitude, angle, angleInDegrees, stream)


@overload
def cartToPolar(
    x: _types.Operand,
    y: _types.Operand,
    magnitude: _types.Image | None = None,
    angle: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """What Magnitude and Phase give, in one pass.

    Types: 16F, 32F and 64F, 1 to 4 channels.

    Unlike CPU OpenCV: The angle has the full accuracy of its floats.
    """
    return _native.cudainvoke_cart_to_polar(x, y, magnitude, angle, angleInDegrees, stream)


@overload
def cartToPolar(
    xy: _types.Operand,
    magnitudeAngle: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_cart_to_polar_interleaved(xy, magnitudeAngle, angleInDegrees, stream)


@overload
@_overloads.when(_overloads.first_is_pairs)
def polarToCart(
    magnitudeAngle: _types.Operand,
    xy: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.

    Types: 16FC2, 32FC2 and 64FC2.
    """
    return _native.cudainvoke_polar_to_cart_interleaved(magnitudeAngle, xy, angleInDegrees, stream)


@overload
def polarToCart(
    magnitude: _types.Operand | None,
    angle: _types.Operand,
    x: _types.Image | None = None,
    y: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """`x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.

    Types: 16F, 32F and 64F, 1 to 4 channels.
    """
    return _native.cudainvoke_polar_to_cart(magnitude, angle, x, y, angleInDegrees, stream)


@overload
def polarToCart(
    magnitude: _types.Operand | None,
    angle: _types.Operand,
    xy: _types.Image | None = None,
    angleInDegrees: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.

    Types: 16FC1, 32FC1 and 64FC1.
    """
    return _native.cudainvoke_polar_to_cart_to_interleaved(magnitude, angle, xy, angleInDegrees, stream)


def threshold(
    src: _types.Operand,
    thresh: float,
    maxval: float,
    type: int,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> tuple[float, GpuMat]:
    """Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.

    With `Otsu` or `Triangle` added to the type, the threshold is chosen from the histogram, on the device. Only
    then does the call wait, to give it, and so it cannot be recorded.

    Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.

    Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
    """
    return _native.cudainvoke_threshold(src, dst, thresh, maxval, type, stream)


def convertFp16(
    src: _types.Image,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Converts 32F to half floats, or half floats to 32F.

    As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
    converts between 16F and any depth.

    Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.

    Unlike OpenCV CUDA: Also takes and gives 16F.
    """
    return _native.cudainvoke_convert_fp16(src, dst, stream)


def createBackgroundSubtractorMOG2(
    history: int = 500,
    varThreshold: float = 16,
    detectShadows: bool = True,
) -> BackgroundSubtractorMOG2:
    """Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows
    apart.

    The model takes 1 byte a pixel, and for each of `n_mixtures` 16 more for 8U colours, 20 for other colours, or 12
    for grey: 168 MB for 1920x1080 BGR.

    - `history`: The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0
    means 500. It is 0 to 2147483647.

    - `varThreshold`: A pixel is background within this squared distance of a background mode, in variances. 0 means
    16. It is 0 to 1e12.

    - `detectShadows`: Whether shadows get `shadow_value` in the mask, and not 255.

    - `n_mixtures`, 5 until it is set: The most modes that a pixel has. A change restarts the model. It is 1 to 16.

    - `background_ratio`, 0.9 until it is set: The background is the heaviest modes, until their weights add up to
    this. It is 0 to 1.

    - `var_threshold_gen`, 9 until it is set: A pixel updates a mode within this squared distance, in variances. If
    there is none, it starts a new one. It is 0 to 1e12.

    - `var_init`, 15 until it is set: The variance of a new mode. It is 0 to 1e12.

    - `var_min`, 4 until it is set: The least variance of a mode. It is 0 to 1e12.

    - `var_max`, 75 until it is set: The largest variance of a mode. It is 0 to 1e12.

    - `complexity_reduction_threshold`, 0.05 until it is set: Each frame takes this times the learning rate from
    every weight, and drops the modes with less than that left. It is 0 to 1.

    - `shadow_value`, 127 until it is set: The value of a shadow in the mask. It is 0 to 255.

    - `shadow_threshold`, 0.5 until it is set: A shadow keeps at least this share of the background's brightness. It
    is 0 to 1.

    Unlike CPU OpenCV: Its masks are the same, but for rare pixels that rounding decides. It also uses a fourth
    channel.
    """
    return _native.gpucv_cuda_background_subtractor_mog2_new(
        history,
        varThreshold,
        detectShadows,
        BackgroundSubtractorMOG2,
    )


def createBackgroundSubtractorMOG(
    history: int = 200,
    nmixtures: int = 5,
    backgroundRatio: float = 0.7,
    noiseSigma: float = 0,
) -> BackgroundSubtractorMOG:
    """KaewTraKulPong and Bowden's mixture of Gaussians.

    The model takes 1 byte a pixel, and for each of `nmixtures` 28 more for colours, or 16 for grey: 292 MB for
    1920x1080 BGR.

    - `history`: The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
    2147483647.

    - `nmixtures`: The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.

    - `backgroundRatio`: The background is the first modes, until their weights add up to more than this. 0 means
    0.95. It is 0 to 1.

    - `noiseSigma`: The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.

    Unlike OpenCV CUDA: `nmixtures` may be more than 8.
    """
    return _native.gpucv_cuda_background_subtractor_mog_new(
        history,
        nmixtures,
        backgroundRatio,
        noiseSigma,
        BackgroundSubtractorMOG,
    )


def createBackgroundSubtractorGMG(
    initializationFrames: int = 120,
    decisionThreshold: float = 0.8,
) -> BackgroundSubtractorGMG:
    """Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.

    The model takes 1 byte a pixel, and 8 more for each of `max_features`: 1064 MB for 1920x1080.

    - `initializationFrames`: The first frames, which count equally and have no foreground. It is 1 to 1000000000.

    - `decisionThreshold`: A pixel is foreground if its probability of being so is above this. It is 0 to 1.

    - `max_features`, 64 until it is set: The most colours in a pixel's histogram. A change restarts the model. It
    is 1 to 255.

    - `default_learning_rate`, 0.025 until it is set: The weight of each frame after the first ones. It is 0 to 1.

    - `quantization_levels`, 16 until it is set: The steps from `min_val` to `max_val` in which each channel is
    counted. It is 1 to 255.

    - `background_prior`, 0.8 until it is set: The probability that a pixel is background, before its colour is
    seen. It is 0 to 1.

    - `smoothing_radius`, 7 until it is set: The side of the median filter that smooths the mask. An even one means
    the next odd one, so 0 means none. It is 0 to 127.

    - `update_background_model`, true until it is set: Whether frames are learnt.

    - `min_val`, 0 until it is set: The least value in the frames. It is -1e30 to 1e30.

    - `max_val`, 0 until it is set: The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U,
    65535 for 16U and 1 for 32F. It is -1e30 to 1e30.

    Unlike CPU OpenCV: It forgets the first frames when they end, so that its next mask is all foreground. This
    keeps them.
    """
    return _native.gpucv_cuda_background_subtractor_gmg_new(
        initializationFrames,
        decisionThreshold,
        BackgroundSubtractorGMG,
    )


def cvtColor(
    src: _types.Image,
    code: int,
    dst: _types.Image | None = None,
    dcn: int = 0,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Converts between colour spaces or channel orders.

    Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
    channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format
    or a Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.

    A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame
    is two channels of even width. A Bayer code of two letters names the second and third samples of the second row.

    Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
    4:2:0 and 4:2:2: 8U.

    Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
    becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.

    Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and 32F
    colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
    """
    return _native.cudainvoke_cvt_color(src, dst, code, dcn, stream)


def demosaicing(
    src: _types.Image,
    code: int,
    dst: _types.Image | None = None,
    dcn: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if `dcn` is 4.

    The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.

    Types: 8U and 16U, 1 channel, at least 3x3.

    Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.

    Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of
    four letters means the same everywhere. The CPU has no MHT.
    """
    return _native.cudainvoke_demosaicing(src, dst, code, dcn, stream)


def gammaCorrection(
    src: _types.Image,
    dst: _types.Image | None = None,
    forward: bool = True,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.

    Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.

    Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
    """
    return _native.cudainvoke_gamma_correction(src, dst, forward, stream)


def alphaComp(
    img1: _types.Image,
    img2: _types.Image,
    alpha_op: int,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.

    Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.

    Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not
    wrap to 0.
    """
    return _native.cudainvoke_alpha_comp(img1, img2, dst, alpha_op, stream)


def blendLinear(
    img1: _types.Image,
    img2: _types.Image,
    weights1: _types.Image,
    weights2: _types.Image,
    result: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.

    Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.

    Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
    """
    return _native.cudainvoke_blend_linear(img1, img2, weights1, weights2, result, stream)


def drawColorDisp(
    src_disp: _types.Image,
    ndisp: int,
    dst_disp: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.

    Types: Every depth, 1 channel.

    Unlike OpenCV CUDA: Disparities are clamped to 0 to `ndisp`, and NaN is 0.
    """
    return _native.cudainvoke_draw_color_disp(src_disp, dst_disp, ndisp, stream)


def nonLocalMeans(
    src: _types.Image,
    h: float,
    dst: _types.Image | None = None,
    search_window: int = 21,
    block_size: int = 7,
    borderMode: int = constants.BORDER_DEFAULT,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the
    two pixels are, and a little by their nearness.

    A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks'
    elements and r is the distance. So `h` is in the image's units: about the noise's deviation removes most of it,
    and 0 changes nothing. `search_window` is 1 to 127 and `block_size` 1 to 63; an even one means the next odd one.
    A Constant border is 0. The call needs memory for one copy of the image with its border, at 16 bits if the block
    is large.

    Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.

    Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
    """
    return _native.cudainvoke_non_local_means(src, dst, h, search_window, block_size, borderMode, stream)


def fastNlMeansDenoising(
    src: _types.Image,
    h: float,
    dst: _types.Image | None = None,
    search_window: int = 21,
    block_size: int = 7,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally
    fast.

    Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.

    Unlike OpenCV CUDA: It takes 4 channels.

    Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some
    levels.
    """
    return _native.cudainvoke_fast_nl_means_denoising(src, dst, h, search_window, block_size, stream)


def fastNlMeansDenoisingColored(
    src: _types.Image,
    h_luminance: float,
    photo_render: float,
    dst: _types.Image | None = None,
    search_window: int = 21,
    block_size: int = 7,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """FastNlMeansDenoising in Lab: of the lightness with `h_luminance`, and of the two other channels with
    `photo_render`.

    16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for
    three more images, and for 16U a fourth of 32F.

    Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.

    Unlike OpenCV CUDA: It takes 16U and BGRA.

    Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module does.
    """
    return _native.cudainvoke_fast_nl_means_denoising_colored(
        src,
        dst,
        h_luminance,
        photo_render,
        search_window,
        block_size,
        stream,
    )


def getCudaEnabledDeviceCount() -> int:
    """How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU."""
    return _native.cudainvoke_get_cuda_enabled_device_count()


def getDevice() -> int:
    """The index of the calling thread's device."""
    return _native.cudainvoke_get_device()


def setDevice(deviceId: int) -> None:
    """Chooses the device on which the calling thread makes new images and streams."""
    _native.cudainvoke_set_device(deviceId)


def getCudaDevicesSummary() -> str:
    """The devices that were found, how each is driven, what is missing, and the cure."""
    return _native.cudainvoke_get_cuda_devices_summary()


def resetDevice() -> None:
    """Waits for the current device, and gives back the memory that is kept for reuse on it.

    Unlike OpenCV CUDA: Images and streams stay valid, and so does the context, which other libraries share.
    """
    _native.cudainvoke_reset_device()


def printCudaDeviceInfo(device: int) -> None:
    """Prints what is known of a device on standard output. A negative index means the current one."""
    _native.cudainvoke_print_cuda_device_info(device)


def printShortCudaDeviceInfo(device: int) -> None:
    """Prints one line about a device on standard output. A negative index means the current one."""
    _native.cudainvoke_print_short_cuda_device_info(device)


def createHarrisCorner(
    srcType: int,
    blockSize: int,
    ksize: int,
    k: float,
    borderType: int = constants.BORDER_REFLECT_101,
) -> CornernessCriteria:
    """Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.

    The block's side is 1 to 127. `ksize` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.

    Types: 8UC1 and 32FC1.

    Unlike OpenCV CUDA: Every border is supported.
    """
    return _native.gpucv_cuda_harris_corner_new(
        srcType,
        _types.channels_of(srcType),
        blockSize,
        ksize,
        k,
        borderType,
        CornernessCriteria,
    )


def createMinEigenValCorner(
    srcType: int,
    blockSize: int,
    ksize: int,
    borderType: int = constants.BORDER_REFLECT_101,
) -> CornernessCriteria:
    """Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a
    block.

    The block's side is 1 to 127. `ksize` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.

    Types: 8UC1 and 32FC1.

    Unlike OpenCV CUDA: Every border is supported.
    """
    return _native.gpucv_cuda_min_eigen_val_corner_new(
        srcType,
        _types.channels_of(srcType),
        blockSize,
        ksize,
        borderType,
        CornernessCriteria,
    )


def createGoodFeaturesToTrackDetector(
    srcType: int,
    maxCorners: int = 1000,
    qualityLevel: float = 0.01,
    minDistance: float = 0,
    blockSize: int = 3,
    useHarrisDetector: bool = False,
    harrisK: float = 0.04,
) -> CornersDetector:
    """Shi and Tomasi's good features to track: local maxima of a measure of corners, kept some distance apart.

    - `srcDepth`: The depth of the images: 8U or 32F.

    - `srcChannels`: The number of channels of the images, which must be 1.

    - `maxCorners`: The most corners to give; 0 means all. It is 0 to 2147483647.

    - `qualityLevel`: A corner must be stronger than this share of the strongest. It is more than 0.

    - `minDistance`: The least distance between two corners. It is 0 or more.

    - `blockSize`: The side of the block whose gradients are measured. It is 1 to 127.

    - `useHarrisDetector`: Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.

    - `harrisK`: Harris's constant.
    """
    return _native.gpucv_cuda_good_features_to_track_detector_new(
        srcType,
        _types.channels_of(srcType),
        maxCorners,
        qualityLevel,
        minDistance,
        blockSize,
        useHarrisDetector,
        harrisK,
        CornersDetector,
    )


def createCannyEdgeDetector(
    low_thresh: float,
    high_thresh: float,
    apperture_size: int = 3,
    L2gradient: bool = False,
) -> CannyEdgeDetector:
    """A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a
    one.

    - `low_thresh`: A ridge with a gradient above this is an edge if it is joined to one.

    - `high_thresh`: A ridge with a gradient above this is an edge. The two thresholds may come in either order.

    - `apperture_size`: The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.

    - `L2gradient`: Whether a gradient's size is its length, and not |dx| + |dy|.
    """
    return _native.gpucv_cuda_canny_edge_detector_new(
        low_thresh,
        high_thresh,
        apperture_size,
        L2gradient,
        CannyEdgeDetector,
    )


def createCLAHE(clipLimit: float = 40, tileGridSize: _types.Size = (8, 8)) -> CLAHE:
    """An equalizer over a grid of tiles.

    - `clipLimit`: A tile's histogram is clipped at this many times its mean; 0 or less means not at all.

    - `tileGridSize`: The number of tiles across and down. Each side is 1 to 256.
    """
    return _native.gpucv_cuda_clahe_new(clipLimit, tileGridSize, CLAHE)


def createTemplateMatching(
    srcType: int,
    method: int,
    user_block_size: _types.Size | None = None,
) -> TemplateMatching:
    """A matcher for images and templates of one type.

    - `dtype`: The depth of the images and templates.

    - `channels`: The number of channels of the images and templates. It is 1 to 4.

    - `method`: How a template is scored.

    - `user_block_size`: It has no effect.

    Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
    """
    return _native.gpucv_cuda_template_matching_new(
        srcType,
        _types.channels_of(srcType),
        method,
        user_block_size,
        TemplateMatching,
    )


def createLookUpTable(lut: _types.Image) -> LookUpTable:
    """A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each."""
    return _native.gpucv_cuda_look_up_table_new(lut, LookUpTable)


def createGaussianFilter(
    srcType: int,
    dstType: int,
    ksize: _types.Size | None,
    sigma1: float,
    sigma2: float = 0,
    rowBorderMode: int = constants.BORDER_DEFAULT,
    columnBorderMode: int = constants.BORDER_NEGATIVE_ONE,
) -> Filter:
    """A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.

    `ksize` has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its side.
    `sigma1` is along the rows, and `sigma2`, or if that is 0 `sigma1` again, down the columns.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_gaussian_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        ksize,
        sigma1,
        sigma2,
        rowBorderMode,
        columnBorderMode,
        Filter,
    )


def createBoxFilter(
    srcType: int,
    dstType: int,
    ksize: _types.Size | None,
    anchor: _types.Point = (-1, -1),
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_box_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        ksize,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createRowSumFilter(
    srcType: int,
    dstType: int,
    ksize: int,
    anchor: int = -1,
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_row_sum_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        ksize,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createColumnSumFilter(
    srcType: int,
    dstType: int,
    ksize: int,
    anchor: int = -1,
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without
    normalizing.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_column_sum_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        ksize,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createSobelFilter(
    srcType: int,
    dstType: int,
    dx: int,
    dy: int,
    ksize: int = 3,
    scale: float = 1,
    rowBorderMode: int = constants.BORDER_DEFAULT,
    columnBorderMode: int = constants.BORDER_NEGATIVE_ONE,
) -> Filter:
    """Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.

    `ksize` is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_sobel_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        dx,
        dy,
        ksize,
        scale,
        rowBorderMode,
        columnBorderMode,
        Filter,
    )


def createScharrFilter(
    srcType: int,
    dstType: int,
    dx: int,
    dy: int,
    scale: float = 1,
    rowBorderMode: int = constants.BORDER_DEFAULT,
    columnBorderMode: int = constants.BORDER_NEGATIVE_ONE,
) -> Filter:
    """Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_scharr_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        dx,
        dy,
        scale,
        rowBorderMode,
        columnBorderMode,
        Filter,
    )


def createDerivFilter(
    srcType: int,
    dstType: int,
    dx: int,
    dy: int,
    ksize: int,
    normalize: bool = False,
    scale: float = 1,
    rowBorderMode: int = constants.BORDER_DEFAULT,
    columnBorderMode: int = constants.BORDER_NEGATIVE_ONE,
) -> Filter:
    """CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_deriv_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        dx,
        dy,
        ksize,
        normalize,
        scale,
        rowBorderMode,
        columnBorderMode,
        Filter,
    )


def createLaplacianFilter(
    srcType: int,
    dstType: int,
    ksize: int = 1,
    scale: float = 1,
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.

    `ksize` is odd and at most 31. 1 means the four nearest pixels.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_laplacian_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        ksize,
        scale,
        borderMode,
        borderVal,
        Filter,
    )


def createLinearFilter(
    srcType: int,
    dstType: int,
    kernel: _types.Image,
    anchor: _types.Point = (-1, -1),
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.

    `kernel` is copied. It has one channel of any depth, and sides of at most 255, or is one line of at most 4095.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_cuda_linear_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        kernel,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createSeparableLinearFilter(
    srcType: int,
    dstType: int,
    rowKernel: _types.Image,
    columnKernel: _types.Image,
    anchor: _types.Point = (-1, -1),
    rowBorderMode: int = constants.BORDER_DEFAULT,
    columnBorderMode: int = constants.BORDER_NEGATIVE_ONE,
) -> Filter:
    """The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives
    it.

    The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.

    Types: Every depth to every depth, 1 to 4 channels.
    """
    return _native.gpucv_separable_linear_filter_new(
        srcType,
        _types.channels_of(srcType),
        srcType if dstType < 0 else dstType,
        _types.channels_of(srcType),
        rowKernel,
        columnKernel,
        anchor,
        rowBorderMode,
        columnBorderMode,
        Filter,
    )


def createBoxMaxFilter(
    srcType: int,
    ksize: _types.Size | None,
    anchor: _types.Point = (-1, -1),
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.

    Types: Every depth, 1 to 4 channels. NaNs are passed over.
    """
    return _native.gpucv_cuda_box_max_filter_new(
        srcType,
        _types.channels_of(srcType),
        ksize,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createBoxMinFilter(
    srcType: int,
    ksize: _types.Size | None,
    anchor: _types.Point = (-1, -1),
    borderMode: int = constants.BORDER_DEFAULT,
    borderVal: _types.Scalar | None = None,
) -> Filter:
    """The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.

    Types: Every depth, 1 to 4 channels. NaNs are passed over.
    """
    return _native.gpucv_cuda_box_min_filter_new(
        srcType,
        _types.channels_of(srcType),
        ksize,
        anchor,
        borderMode,
        borderVal,
        Filter,
    )


def createMorphologyFilter(
    op: int,
    srcType: int,
    kernel: _types.Image | None,
    anchor: _types.Point = (-1, -1),
    iterations: int = 1,
) -> Filter:
    """A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not
    count.

    The elements of `kernel` that are not 0 make the window; an empty or null one means 3x3. It is copied. Each
    erosion and dilation runs `iterations` times, 0 to 1000. A full rectangle may so reach over 4095 pixels. Any
    other kernel has sides of at most 255, and its set elements times `iterations` are at most 262,144.

    Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.

    Unlike CPU OpenCV: A kernel with no element set is an error.
    """
    return _native.gpucv_cuda_morphology_filter_new(
        op,
        srcType,
        _types.channels_of(srcType),
        kernel,
        anchor,
        iterations,
        Filter,
    )


def createMedianFilter(srcType: int, windowSize: int, partition: int = 128) -> Filter:
    """The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the
    image.

    `windowSize` is odd and at most 255. `partition` has no effect.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.gpucv_median_filter_new(srcType, _types.channels_of(srcType), windowSize, partition, Filter)


def convertFrame(
    planes: Sequence[_types.Image],
    format: int,
    dst: _types.Image | None = None,
    standard: int = constants.YUV_BT601,
    fullRange: bool = False,
    rgb: bool = False,
    depth: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Converts a decoder's frame to BGR, or if `rgb` to RGB.

    `planes` is the luma and then the chroma planes, each with its own step, or one image that has the chroma below
    the luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the width. Each
    chroma sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is not
    tone-mapped.

    Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's depth.

    Unlike OpenCV CUDA: It has no such function.
    """
    return _native.cudainvoke_convert_frame(planes, dst, format, standard, fullRange, rgb, depth, stream)


def resize(
    src: _types.Image,
    dsize: _types.Size | None,
    dst: _types.Image | None = None,
    fx: float = 0,
    fy: float = 0,
    interpolation: int = constants.INTER_LINEAR,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.

    Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation`
    for CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.

    Add `Antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
    PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.

    Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the
    CPU.

    Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no
    side shrinks.
    """
    return _native.cudainvoke_resize(src, dst, dsize, fx, fy, interpolation, stream)


def remap(
    src: _types.Image,
    xmap: _types.Image,
    ymap: _types.Image | None,
    interpolation: int,
    dst: _types.Image | None = None,
    borderMode: int = constants.BORDER_CONSTANT,
    borderValue: _types.Scalar | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).

    A place that is NaN counts as far outside. Add `HalfPixel` to `interpolation` to sample as CPU OpenCV does. With
    the Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.

    Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
    empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.

    Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent,
    modes past Cubic.

    Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
    -0.5.
    """
    return _native.cudainvoke_remap(src, dst, xmap, ymap, interpolation, borderMode, borderValue, stream)


def warpAffine(
    src: _types.Image,
    M: _types.Image,
    dsize: _types.Size | None,
    dst: _types.Image | None = None,
    flags: int = constants.INTER_LINEAR,
    borderMode: int = constants.BORDER_CONSTANT,
    borderValue: _types.Scalar | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Warps by the 2x3 matrix `M`, which maps the source to the output, or the other way if 16 is added to `flags`.

    An empty `dsize` means the source's size. `M` is read during the call, so one in a GpuMat is waited for; a
    pipeline reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add
    `HalfPixel` to `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.

    Types: Every depth, 1 to 4 channels. `M` is 32FC1 or 64FC1, and finite.

    Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and
    modes past Cubic.

    Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a =
    -0.5. Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and
    Cubic on 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
    """
    return _native.cudainvoke_warp_affine(src, dst, M, dsize, flags, borderMode, borderValue, stream)


def warpPerspective(
    src: _types.Image,
    M: _types.Image,
    dsize: _types.Size | None,
    dst: _types.Image | None = None,
    flags: int = constants.INTER_LINEAR,
    borderMode: int = constants.BORDER_CONSTANT,
    borderValue: _types.Scalar | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Warps by the 3x3 matrix `M`, with the conventions of WarpAffine.

    A pixel that has no place in the source's plane counts as far outside it. So do all, if `M` is singular.

    Types: Every depth, 1 to 4 channels. `M` is 32FC1 or 64FC1, and finite.

    Unlike OpenCV CUDA: As for WarpAffine.

    Unlike CPU OpenCV: As for WarpAffine.
    """
    return _native.cudainvoke_warp_perspective(src, dst, M, dsize, flags, borderMode, borderValue, stream)


def buildWarpAffineMaps(
    M: _types.Image,
    inverse: bool,
    dsize: _types.Size | None,
    xmap: _types.Image | None = None,
    ymap: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.

    The 2x3 matrix `M` maps the source to the output, or with `inverse` the output to the source. It is read as in
    WarpAffine.

    Types: `M` is 32FC1 or 64FC1, and finite.
    """
    return _native.cudainvoke_build_warp_affine_maps(M, inverse, dsize, xmap, ymap, stream)


def buildWarpPerspectiveMaps(
    M: _types.Image,
    inverse: bool,
    dsize: _types.Size | None,
    xmap: _types.Image | None = None,
    ymap: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.

    The 3x3 matrix `M` maps the source to the output, or with `inverse` the output to the source. It is read as in
    WarpAffine.

    Types: `M` is 32FC1 or 64FC1, and finite.
    """
    return _native.cudainvoke_build_warp_perspective_maps(M, inverse, dsize, xmap, ymap, stream)


def rotate(
    src: _types.Image,
    dsize: _types.Size | None,
    angle: float,
    dst: _types.Image | None = None,
    xShift: float = 0,
    yShift: float = 0,
    interpolation: int = constants.INTER_LINEAR,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.

    Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is
    Lagrange's. Quarter turns with whole shifts are exact. An empty `dsize` means the source's size.

    Types: Every depth, 1 to 4 channels.

    Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
    """
    return _native.cudainvoke_rotate(src, dst, dsize, angle, xShift, yShift, interpolation, stream)


def pyrDown(src: _types.Image, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.

    The border is Reflect101.

    Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.

    Unlike CPU OpenCV: Ties round to even, not upward.
    """
    return _native.cudainvoke_pyr_down(src, dst, stream)


def pyrUp(src: _types.Image, dst: _types.Image | None = None, stream: _types.StreamLike | None = None) -> GpuMat:
    """Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.

    The border is Reflect101 before the image and Replicate after it.

    Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.

    Unlike CPU OpenCV: Ties round to even, not upward.
    """
    return _native.cudainvoke_pyr_up(src, dst, stream)


@overload
@_overloads.when(_overloads.second_is_mask)
def calcHist(
    src: _types.Image,
    mask: _types.Image | None,
    hist: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """CalcHist of the pixels that `mask` selects. A null or empty one selects all.

    Types: 8UC1, of fewer than 2^32 pixels.
    """
    return _native.cudainvoke_calc_hist_masked(src, mask, hist, stream)


@overload
def calcHist(
    src: _types.Image,
    hist: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Counts each of the 256 values: `hist` becomes one row of 32S, saturated.

    Types: 8UC1, of fewer than 2^32 pixels.

    Unlike CPU OpenCV: The CPU gives one column of 32F.
    """
    return _native.cudainvoke_calc_hist(src, hist, stream)


def equalizeHist(
    src: _types.Image,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.

    Types: 8UC1, of fewer than 2^32 pixels.

    Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
    """
    return _native.cudainvoke_equalize_hist(src, dst, stream)


@overload
def histEven(
    src: _types.Image,
    histSize: int,
    lowerLevel: int,
    upperLevel: int,
    hist: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Counts in up to 2^20 bins of one width, from `lowerLevel` on: `hist` becomes one row of 32S, saturated.

    A value v from `lowerLevel` up to, but not including, `upperLevel` is in bin floor((v - `lowerLevel`) *
    `histSize` / (`upperLevel` - `lowerLevel`)). Other values are not counted.

    Types: Every depth, one channel, fewer than 2^32 pixels.

    Unlike OpenCV CUDA: Takes every depth, and a negative `lowerLevel`. The bins are the CPU's, so their width need
    not be whole.
    """
    return _native.cudainvoke_hist_even(src, hist, histSize, lowerLevel, upperLevel, stream)


@overload
def histEven(
    src: _types.Image,
    hist: Sequence[_types.Image | None],
    histSize: Sequence[int],
    lowerLevel: Sequence[int],
    upperLevel: Sequence[int],
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, ...]:
    """HistEven of each channel. Every list has an entry for each channel.

    Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.

    Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
    """
    return _native.cudainvoke_hist_even_channels(src, hist, histSize, lowerLevel, upperLevel, stream)


def evenLevels(
    nLevels: int,
    lowerLevel: int,
    upperLevel: int,
    levels: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Makes one row of 32S with the edges of the `nLevels` - 1 bins that HistEven has from `lowerLevel` to
    `upperLevel`.

    Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with them.
    `nLevels` is 2 to 2^20 + 1.

    Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
    """
    return _native.cudainvoke_even_levels(levels, nLevels, lowerLevel, upperLevel, stream)


@overload
def histRange(
    src: _types.Image,
    levels: _types.Image,
    hist: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.

    The levels must not fall; if they do, the counts have no meaning.

    Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same
    depth.

    Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
    """
    return _native.cudainvoke_hist_range(src, hist, levels, stream)


@overload
def histRange(
    src: _types.Image,
    hist: Sequence[_types.Image | None],
    levels: Sequence[_types.Image],
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, ...]:
    """HistRange of each channel. Both lists have an entry for each channel.

    Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.

    Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
    """
    return _native.cudainvoke_hist_range_channels(src, hist, levels, stream)


@overload
def integral(
    src: _types.Image,
    sum: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.

    It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth
    need not.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1.
    """
    return _native.cudainvoke_integral(src, sum, stream)


@overload
def integral(
    src: _types.Image,
    dtype: int,
    sum: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.

    Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
    """
    return _native.cudainvoke_integral_as(src, sum, dtype, stream)


@overload
def sqrIntegral(
    src: _types.Image,
    sqsum: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The Integral of the squares, in 64F.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1.
    """
    return _native.cudainvoke_sqr_integral(src, sqsum, stream)


@overload
def sqrIntegral(
    src: _types.Image,
    dtype: int,
    sqsum: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.

    Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
    """
    return _native.cudainvoke_sqr_integral_as(src, sqsum, dtype, stream)


def createHoughLinesDetector(
    rho: float,
    theta: float,
    threshold: int,
    doSort: bool = False,
    maxLines: int = 4096,
) -> HoughLinesDetector:
    """A detector of the lines `x cos(theta) + y sin(theta) = rho` that pass through many edge pixels.

    - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.

    - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.

    - `threshold`: A line needs more votes than this. It is 0 to 2147483647.

    - `doSort`: It has no effect: the lines are always sorted by their votes.

    - `maxLines`: The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    """
    return _native.gpucv_cuda_hough_lines_detector_new(rho, theta, threshold, doSort, maxLines, HoughLinesDetector)


def createHoughSegmentDetector(
    rho: float,
    theta: float,
    minLineLength: int,
    maxLineGap: int,
    maxLines: int = 4096,
    threshold: int = -1,
) -> HoughSegmentDetector:
    """A detector that follows each line at a peak of the Hough votes, and takes its stretches that lie on edges.

    - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.

    - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.

    - `minLineLength`: A segment's ends are at least this many columns apart, or this many rows. It is 0 to
    2147483647.

    - `maxLineGap`: The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.

    - `maxLines`: The most segments. The longest are kept. It is 1 to 2147483647.

    - `threshold`: The votes that a line needs, to be searched for segments. -1 stands for the least length. It is
    -1 to 2147483647.
    """
    return _native.gpucv_cuda_hough_segment_detector_new(
        rho,
        theta,
        minLineLength,
        maxLineGap,
        maxLines,
        threshold,
        HoughSegmentDetector,
    )


def createHoughCirclesDetector(
    dp: float,
    minDist: float,
    cannyThreshold: int,
    votesThreshold: int,
    minRadius: int,
    maxRadius: int,
    maxCircles: int = 4096,
) -> HoughCirclesDetector:
    """A detector that finds where the gradients of Canny's edges meet, and fits circles to the edges around there.

    - `dp`: How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1
    to 3, the edges may lie further and further from a true circle. It is 0.001 to 1000.

    - `minDist`: The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    3.4028235e38.

    - `cannyThreshold`: The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.

    - `votesThreshold`: A circle needs more edge pixels than this, with gradients that point at its centre. It is 0
    to 2147483647.

    - `minRadius`: The smallest radius. It is 0 to 2147483647.

    - `maxRadius`: The largest radius. 0 or less stands for the image's longer side.

    - `maxCircles`: The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    """
    return _native.gpucv_cuda_hough_circles_detector_new(
        dp,
        minDist,
        cannyThreshold,
        votesThreshold,
        minRadius,
        maxRadius,
        maxCircles,
        HoughCirclesDetector,
    )


def createGeneralizedHoughBallard() -> GeneralizedHoughBallard:
    """Ballard's transform, which finds a template that is neither turned nor scaled.

    A detection needs about 15 bytes for each pixel, and 16 for each cell of the votes.

    - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
    that is given in grey. It is 0 to 2147483647.

    - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.

    - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.

    - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
    1000.

    - `max_buffer_size`, 10000 until it is set: The most results. Those with the most votes are kept. It is 1 to
    2147483647.

    - `levels`, 360 until it is set: The number of gradient directions that are told apart. It is 1 to 7200.

    - `votes_threshold`, 100 until it is set: A position needs more votes than this. It is 0 to 2147483647.
    """
    return _native.gpucv_cuda_generalized_hough_ballard_new(GeneralizedHoughBallard)


def createGeneralizedHoughGuil() -> GeneralizedHoughGuil:
    """Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.

    Pairs of contour points vote for an angle, then for a scale, and then for a position. A detection needs about 25
    bytes for each pixel, 32 for each cell of the votes, and 48 for each of `levels` times `max_buffer_size` pairs.
    That product is at most 2^26. It also needs up to 512 KiB for each multiprocessor. There are at most 4096
    scales, and 2^22 with all the angles. The time grows with the square of the number of edge pixels.

    - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image
    that is given in grey. It is 0 to 2147483647.

    - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.

    - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.

    - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to
    1000.

    - `max_buffer_size`, 1000 until it is set: The most pairs on each level, of which an even sample is kept. It is
    also the most results. It is 1 to 1048576.

    - `xi`, 90 until it is set: The angle between the gradients of the two points of a pair. It is -360 to 360.

    - `levels`, 360 until it is set: The number of angles that are told apart, between a pair's first gradient and
    the line through its points. It is 1 to 7200.

    - `angle_epsilon`, 1 until it is set: How far an angle may exceed another and still count as equal to it. It is
    0 to 360.

    - `min_angle`, 0 until it is set: The first angle that is tried. A positive angle turns from x towards y, which
    is clockwise on a screen. It is -360 to 360.

    - `max_angle`, 360 until it is set: The last angle that is tried. It is -360 to 360.

    - `angle_step`, 1 until it is set: The step between the angles. It is 0.01 to 360.

    - `angle_thresh`, 15000 until it is set: The votes that an angle needs. It is 0 to 2147483647.

    - `min_scale`, 0.5 until it is set: The first scale that is tried. It is 0.001 to 1000.

    - `max_scale`, 2 until it is set: The last scale that is tried. It is 0.001 to 1000.

    - `scale_step`, 0.05 until it is set: The step between the scales. It is 0.0001 to 1000.

    - `scale_thresh`, 1000 until it is set: The votes that a scale needs, at one angle. It is 0 to 2147483647.

    - `pos_thresh`, 100 until it is set: A position needs more votes than this, at one angle and scale. It is 0 to
    2147483647.

    Unlike OpenCV CUDA: A position is listed once, with its best angle and scale. The last angle and scale are tried
    too, and angles may be negative. A level with too many pairs keeps a sample from the whole image, not the first.
    """
    return _native.gpucv_cuda_generalized_hough_guil_new(GeneralizedHoughGuil)


def copyMakeBorder(
    src: _types.Image,
    top: int,
    bottom: int,
    left: int,
    right: int,
    borderType: int,
    dst: _types.Image | None = None,
    value: _types.Scalar | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.

    Types: Every depth, 1 to 4 channels.

    Unlike CPU OpenCV: The border of a view never comes from the image around it.
    """
    return _native.cudainvoke_copy_make_border(src, dst, top, bottom, left, right, borderType, value, stream)


def transpose(
    src1: _types.Image,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Exchanges rows and columns.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_transpose(src1, dst, stream)


def merge(
    src: Sequence[_types.Image],
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Joins the channels of images of one size and depth, in order.

    Types: Every depth, with at most 4 channels in all.
    """
    return _native.cudainvoke_merge(src, dst, stream)


def swapChannels(
    image: _types.Image | None,
    dstOrder: Sequence[int],
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_swap_channels(image, dstOrder, stream)


def setGlDevice(device: int = 0) -> None:
    """Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it."""
    _native.cudainvoke_set_gl_device(device)


def createGlBuffer(buffer: int, rows: int, cols: int, type: int) -> GlBuffer:
    """Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.

    On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
    """
    return _native.gpucv_gl_buffer_new(buffer, rows, cols, type, _types.channels_of(type), GlBuffer)


def sum(src: _types.Image, mask: _types.Image | None = None) -> tuple[float, ...]:
    """The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_sum(src, mask)


def calcSum(
    src: _types.Image,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_calc_sum(src, dst, mask, stream)


def absSum(src: _types.Image, mask: _types.Image | None = None) -> tuple[float, ...]:
    """The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double
    precision.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_abs_sum(src, mask)


def calcAbsSum(
    src: _types.Image,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_calc_abs_sum(src, dst, mask, stream)


def sqrSum(src: _types.Image, mask: _types.Image | None = None) -> tuple[float, ...]:
    """The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_sqr_sum(src, mask)


def calcSqrSum(
    src: _types.Image,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_calc_sqr_sum(src, dst, mask, stream)


@overload
def countNonZero(src: _types.Image) -> int:
    """How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes several channels, and counts in all.
    """
    return _native.cudainvoke_count_non_zero(src)


@overload
def countNonZero(
    src: _types.Image,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """CountNonZero without waiting: `dst` becomes one 32S pixel.

    Types: Every depth, 1 to 4 channels.
    """
    return _native.cudainvoke_count_non_zero_into(src, dst, stream)


@overload
@_overloads.when(_overloads.second_is_mask)
def meanStdDev(
    src: _types.Image,
    mask: _types.Image | None,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the
    deviation.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    """
    return _native.cudainvoke_mean_std_dev_masked_into(src, dst, mask, stream)


@overload
def meanStdDev(
    mtx: _types.Image,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    """
    return _native.cudainvoke_mean_std_dev_into(mtx, dst, stream)


@overload
def meanStdDev(mtx: _types.Image) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Each channel's mean, and its standard deviation with the pixel count as divisor.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    """
    return _native.cudainvoke_mean_std_dev(mtx)


@overload
def meanStdDev(src: _types.Image, mask: _types.Image | None) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
    """
    return _native.cudainvoke_mean_std_dev_masked(src, mask)


def rectStdDev(
    src: _types.Image,
    sqr: _types.Image,
    rect: _types.Rect,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.

    `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to
    the image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits
    32S.

    Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.

    Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room
    for `rect`.
    """
    return _native.cudainvoke_rect_std_dev(src, sqr, dst, rect, stream)


def minMaxLoc(
    src: _types.Image,
    mask: _types.Image | None = None,
) -> tuple[float, float, tuple[int, ...], tuple[int, ...]]:
    """The smallest and the largest element of any channel, and the first pixel in row order that holds each.

    NaN is skipped. If nothing is left, `minVal` is the largest value of 32S or of the float depth, `maxVal` is its
    negative, and both places are (-1, 0).

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.

    Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
    """
    return _native.cudainvoke_min_max_loc(src, mask)


def findMinMaxLoc(
    src: _types.Image,
    minMaxVals: _types.Image | None = None,
    loc: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.

    `minMaxVals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.

    Types: Every depth, 1 to 4 channels. At most 2^31 pixels.

    Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
    """
    return _native.cudainvoke_find_min_max_loc(src, minMaxVals, loc, mask, stream)


def findMinMax(
    src: _types.Image,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the
    maximum.

    `dst` is 32S for an integer image, else of its depth.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes several channels.
    """
    return _native.cudainvoke_find_min_max(src, dst, mask, stream)


@overload
def norm(src1: _types.Image, normType: int, mask: _types.Image | None = None) -> float:
    """The C, L1 or L2 norm of all channels together. C skips NaN.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
    """
    return _native.cudainvoke_norm(src1, normType, mask)


@overload
def norm(src1: _types.Image, src2: _types.Image | None, normType: int = constants.NORM_L2) -> float:
    """The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `Relative` divides it by that of `src2`.

    Types: Every depth, 1 to 4 channels. Both have one size and type.

    Unlike OpenCV CUDA: Takes more than 8UC1, and `Relative`. L1 does not overflow.
    """
    return _native.cudainvoke_norm_diff(src1, src2, normType)


def calcNorm(
    src: _types.Image,
    normType: int,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's
    depth.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
    """
    return _native.cudainvoke_calc_norm(src, dst, normType, mask, stream)


def calcNormDiff(
    src1: _types.Image,
    src2: _types.Image,
    dst: _types.Image | None = None,
    normType: int = constants.NORM_L2,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits
    that.

    Types: Every depth, 1 to 4 channels. Both have one size and type.

    Unlike OpenCV CUDA: Takes more than 8UC1.
    """
    return _native.cudainvoke_calc_norm_diff(src1, src2, dst, normType, stream)


def normalize(
    src: _types.Image,
    alpha: float,
    beta: float,
    norm_type: int,
    dtype: int,
    dst: _types.Image | None = None,
    mask: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.

    All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0.
    The scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if
    it is new.

    Types: Every depth, 1 to 4 channels.

    Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
    """
    return _native.cudainvoke_normalize(src, dst, alpha, beta, norm_type, dtype, mask, stream)


def reduce(
    mtx: _types.Image,
    dim: int,
    reduceOp: int,
    vec: _types.Image | None = None,
    dtype: int = -1,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Makes one row or one column of an image, channel by channel, saturated to `dtype`. The extremes skip NaN.

    Types: Every depth, 1 to 4 channels. Any `dtype`. Default is the source's, which a sum of 8 or 16 bits refuses.

    Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `dtype` is.
    """
    return _native.cudainvoke_reduce(mtx, vec, dim, reduceOp, dtype, stream)


def connectedComponents(
    image: _types.Image,
    labels: _types.Image | None = None,
    connectivity: int = 8,
    ltype: int = 4,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Numbers the connected components of the pixels that are not 0. The background is 0, and the components count
    from 1, in the row order of their first pixels.

    A `connectivity` of 4 connects pixels that share a side, and 8 also those that share a corner. 16U labels hold
    65535 components. With more, a call without a stream fails; a call with a stream gives the rest the label 65535.
    It needs about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few pixels wide.

    Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.

    Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.

    Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
    blocks of 2x2 pixels, if `connectivity` is 8.
    """
    return _native.cudainvoke_connected_components(image, labels, connectivity, ltype, stream)


def connectedComponentsWithAlgorithm(
    image: _types.Image,
    connectivity: int,
    ltype: int,
    ccltype: int,
    labels: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """ConnectedComponents with the name of a method, which changes nothing.

    Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
    """
    return _native.cudainvoke_connected_components_by(image, labels, connectivity, ltype, ccltype, stream)


def connectedComponentsWithStats(
    image: _types.Image,
    labels: _types.Image | None = None,
    stats: _types.Image | None = None,
    centroids: _types.Image | None = None,
    connectivity: int = 8,
    ltype: int = 4,
) -> tuple[int, GpuMat, GpuMat, GpuMat]:
    """ConnectedComponents that also measures each label, and gives the number of labels, the background's included.

    Row k of `stats` has five 32S for label k: the left, top, width and height of its box, and its area. Row k of
    `centroids` has two 64F: its mean x and y. Row 0 is the background. If that has no pixels, its row is -1, 2^31 -
    1, 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the components.

    Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.

    Unlike OpenCV CUDA: OpenCV CUDA lacks it.

    Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
    blocks of 2x2 pixels, if `connectivity` is 8.
    """
    return _native.cudainvoke_connected_components_with_stats(image, labels, stats, centroids, connectivity, ltype)


def connectedComponentsWithStatsAsync(
    image: _types.Image,
    labels: _types.Image | None = None,
    stats: _types.Image | None = None,
    centroids: _types.Image | None = None,
    connectivity: int = 8,
    ltype: int = 4,
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat, GpuMat]:
    """ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of
    rows of `stats` and of `centroids`; asking for their size waits for it.

    With a stream, these two get room for the most components that the image could have: together 12 bytes a pixel,
    or 24 with a `connectivity` of 4, or in an image of one row or column. 16U labels then stop at 65535, but every
    component has its rows.

    Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.

    Unlike OpenCV CUDA: OpenCV CUDA lacks it.
    """
    return _native.cudainvoke_connected_components_with_stats_async(
        image,
        labels,
        stats,
        centroids,
        connectivity,
        ltype,
        stream,
    )


def numMoments(order: int) -> int:
    """How many spatial moments there are up to an order: 3, 6 or 10."""
    return _native.cudainvoke_num_moments(order)


def spatialMoments(
    src: _types.Image,
    moments: _types.Image | None = None,
    binaryImage: bool = False,
    order: int = constants.THIRD_ORDER_MOMENTS,
    momentsType: int = 6,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.

    With `binaryImage`, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded once, at any
    size and on any device; floats in double precision.

    Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.

    Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
    """
    return _native.cudainvoke_spatial_moments(src, moments, binaryImage, order, momentsType, stream)


def convertSpatialMoments(spatialMoments: _types.Image, order: int, momentsType: int) -> dict[str, Any]:
    """The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.

    Types: Up to 10 elements of `momentsType`, and at least as many as `order` has.

    Unlike OpenCV CUDA: Also takes `spatialMoments` on the device.
    """
    return _native.cudainvoke_convert_spatial_moments(spatialMoments, order, momentsType)


def moments(
    src: _types.Image,
    binaryImage: bool = False,
    order: int = constants.THIRD_ORDER_MOMENTS,
    momentsType: int = 6,
) -> dict[str, Any]:
    """SpatialMoments and then ConvertSpatialMoments.

    Types: Every depth, one channel, at most 2^34 pixels.

    Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
    """
    return _native.cudainvoke_moments(src, binaryImage, order, momentsType)


def distanceTransform(
    src: _types.Image,
    distanceType: int,
    dst: _types.Image | None = None,
    maskSize: int = 0,
    dstType: int = 5,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Each pixel's distance to the nearest pixel that is 0.

    L1 and C are exact with any `maskSize`, and L2 is exact with 0. With 3 or 5, L2 is the CPU's chamfer distance,
    which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and 2.1969 for a
    knight's move. An image without a 0 gives the largest float, or for the exact L2 its square root. It needs about
    4.5 bytes of device memory a pixel; about 10 in an image wider than 8192, and more in a very thin one.

    Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.

    Unlike OpenCV CUDA: OpenCV CUDA lacks it.

    Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP round
    chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
    """
    return _native.cudainvoke_distance_transform(src, dst, distanceType, maskSize, dstType, stream)


def adaptiveThreshold(
    src: _types.Image,
    maxValue: float,
    adaptiveMethod: int,
    thresholdType: int,
    blockSize: int,
    C: float,
    dst: _types.Image | None = None,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Compares each pixel with the rounded mean of the block around it, less `C`. The image's edge pixels repeat.

    Binary gives `maxValue` where the pixel is greater, and else 0; BinaryInv gives the opposite. `C` is rounded up
    for Binary and down for BinaryInv. `blockSize` is odd, from 3 to 2047. It needs 1 byte of device memory a pixel,
    or 4 for a Gaussian or a block over 255.

    Types: 8UC1.

    Unlike OpenCV CUDA: OpenCV CUDA lacks it.

    Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the CPU
    may round a mean that lies within 0.00002 of a half the other way in its last few columns.
    """
    return _native.cudainvoke_adaptive_threshold(
        src,
        dst,
        maxValue,
        adaptiveMethod,
        thresholdType,
        blockSize,
        C,
        stream,
    )


def bilateralFilter(
    src: _types.Image,
    kernel_size: int,
    sigma_color: float,
    sigma_spatial: float,
    dst: _types.Image | None = None,
    borderMode: int = constants.BORDER_DEFAULT,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.

    The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A
    sigma of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border
    is 0. A pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.

    Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.

    Unlike OpenCV CUDA: It may be used in place.
    """
    return _native.cudainvoke_bilateral_filter(
        src,
        dst,
        kernel_size,
        sigma_color,
        sigma_spatial,
        borderMode,
        stream,
    )


def meanShiftFiltering(
    src: _types.Image,
    sp: int,
    sr: int,
    dst: _types.Image | None = None,
    criteria: _types.TermCriteria = (3, 5, 1),
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Gives each pixel the colour at which its mean shift ends.

    A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr`
    in colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.

    Types: 8U, 1 to 4 channels. A fourth is copied.

    Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
    """
    return _native.cudainvoke_mean_shift_filtering(src, dst, sp, sr, criteria, stream)


def meanShiftProc(
    src: _types.Image,
    sp: int,
    sr: int,
    dstr: _types.Image | None = None,
    dstsp: _types.Image | None = None,
    criteria: _types.TermCriteria = (3, 5, 1),
    stream: _types.StreamLike | None = None,
) -> tuple[GpuMat, GpuMat]:
    """As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.

    Types: 8U, 1 to 4 channels, with sides of at most 32768.
    """
    return _native.cudainvoke_mean_shift_proc(src, dstr, dstsp, sp, sr, criteria, stream)


def meanShiftSegmentation(
    src: _types.Image,
    sp: int,
    sr: int,
    minsize: int,
    dst: _types.Image | None = None,
    criteria: _types.TermCriteria = (3, 5, 1),
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Paints each region that mean shift finds with the mean of its colours.

    Neighbours join if the squared distances between their ends are below `sp` in place and `sr` in colour. Regions
    of fewer than `minsize` pixels then join their nearest neighbours. The joining runs on the host, so this call
    cannot be recorded in a pipeline.

    Types: 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.

    Unlike OpenCV CUDA: Links that are equally near are taken in row order, where it leaves their order open.
    """
    return _native.cudainvoke_mean_shift_segmentation(src, dst, sp, sr, minsize, criteria, stream)


def gemm(
    src1: _types.Image,
    src2: _types.Image,
    alpha: float,
    src3: _types.Image | None,
    beta: float,
    dst: _types.Image | None = None,
    flags: int = constants.GEMM_DEFAULT,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The matrix `dst = alpha * src1 * src2 + beta * src3`, with each source transposed as `flags` says.

    `src3` may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate. cuBLAS does
    the work where it is installed, in full precision, except for a small result with a long inner side.

    Types: 32F and 64F, real (1 channel) or complex (2), the same for all.

    Unlike OpenCV CUDA: Takes a null `src3`, and transposes 64FC2.

    Unlike CPU OpenCV: 32F is summed in 32F.
    """
    return _native.cudainvoke_gemm(src1, src2, alpha, src3, beta, dst, flags, stream)


def dft(
    src: _types.Image,
    dft_size: _types.Size | None,
    dst: _types.Image | None = None,
    flags: int = constants.DFT_FORWARD,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The discrete Fourier transform of w by h points, which `dft_size` gives; 0 by 0 stands for the size of `src`.

    A complex `src` gives a complex `dst`. A real `src` is transformed forward, and gives columns 0 to w/2 of its
    spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput. RealOutput, or a `dst` that
    already holds one channel, transforms such a half spectrum back to real data; with Inverse the whole spectrum
    will do too. With RealOutput and a real `src`, the spectrum on either side is packed into one channel, as CCS.

    Any length takes n log n time. cuFFT does the work where it is installed.

    Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.

    Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size`
    is checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.

    Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
    """
    return _native.cudainvoke_dft(src, dst, dft_size, flags, stream)


def mulSpectrums(
    src1: _types.Image,
    src2: _types.Image,
    flags: int,
    dst: _types.Image | None = None,
    conjB: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """`dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.

    Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.

    Types: 32F and 64F, complex (2 channels) or packed as CCS (1).

    Unlike OpenCV CUDA: Takes 64F and CCS.
    """
    return _native.cudainvoke_mul_spectrums(src1, src2, dst, flags, conjB, stream)


def mulAndScaleSpectrums(
    src1: _types.Image,
    src2: _types.Image,
    flags: int,
    scale: float,
    dst: _types.Image | None = None,
    conjB: bool = False,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """The same as MulSpectrums, times `scale`.

    Types: 32F and 64F, complex (2 channels) or packed as CCS (1).

    Unlike OpenCV CUDA: Takes 64F and CCS.
    """
    return _native.cudainvoke_mul_and_scale_spectrums(src1, src2, dst, flags, scale, conjB, stream)


def createDFT(dft_size: _types.Size | None, flags: int) -> DFT:
    """An object that calls Dft with these arguments.

    - `dft_size`: The points across and down; 0 by 0 stands for the size of each image.

    - `flags`: A sum of flags.
    """
    return _native.gpucv_cuda_dft_new(dft_size, flags, DFT)


def createConvolution(user_block_size: _types.Size | None = None) -> Convolution:
    """An object that convolves. It chooses its own blocks.

    - `user_block_size`: It has no effect.
    """
    return _native.gpucv_cuda_convolution_new(user_block_size, Convolution)


def createStereoBM(numDisparities: int = 64, blockSize: int = 19) -> StereoBM:
    """Block matching: a pixel gets the disparity at which the block around it has the least sum of squared
    differences.

    The result is 8UC1, in whole pixels. It is 0 where the match is unsure, within half a block of the border, and
    in a further `numDisparities` columns on the left. A call takes about 20 bytes for each pixel.

    - `numDisparities`: How many disparities are tried: a multiple of 8. It is 8 to 256.

    - `blockSize`: The side of the blocks, which is odd. It is 3 to 51.

    - `pre_filter_type`, -1 until it is set: What is compared: -1 for the images, 0 for their differences from the
    local mean, 1 for their x-Sobel. It is -1, 0 or 1.

    - `pre_filter_size`, 9 until it is set: The side of the window of the local mean, which is odd. It is 3 to 255.

    - `pre_filter_cap`, 31 until it is set: Prefiltered values are cut off at plus and minus this. It is 1 to 127.

    - `texture_threshold`, 3 until it is set: A pixel is unsure if the mean absolute x-Sobel of its block, after the
    prefilter, is below this. It is 0 to 1000000.

    - `uniqueness_ratio`, 0 until it is set: Above 0, a pixel is unsure if a disparity that is not next to the best
    costs at most this percentage more. It is 0 to 1000.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `smaller_block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    Unlike OpenCV CUDA: The x-Sobel prefilter keeps the gradient's sign, and the texture threshold keeps slightly
    more pixels.

    Unlike CPU OpenCV: The CPU sums absolute differences, always prefilters, and gives sixteenths of a pixel as 16S.
    """
    return _native.gpucv_cuda_stereo_bm_new(numDisparities, blockSize, StereoBM)


def createStereoSGM(
    minDisparity: int = 0,
    numDisparities: int = 128,
    P1: int = 10,
    P2: int = 120,
    uniquenessRatio: int = 5,
    mode: int = constants.SGM_MODE_HH4,
) -> StereoSGM:
    """Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.

    The result is 16SC1, in sixteenths of a pixel, after a 3x3 median. It is 16 times (`minDisparity` - 1) where the
    match is not unique, where the right view's own disparity differs by more than 1, and where `left` is 0.

    A call takes a byte for each pixel, disparity and path while that is under 4 GiB and a fifth of the device's
    memory. Beyond that, or with `P2` above 224, it gives the same result more slowly with 2 bytes for each pixel
    and disparity: 4.3 GB at 3840x2160 with 256 disparities. It takes up to 35 bytes for each pixel besides.

    - `minDisparity`: The lowest disparity that is tried. It is -2047 to 1535.

    - `numDisparities`: How many disparities are tried: a multiple of 16. It is 16 to 512.

    - `P1`: The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to
    8000.

    - `P2`: The penalty for a larger step. It is 0 to 8000.

    - `uniquenessRatio`: The best cost must be this percentage below that of every disparity that is not next to it.
    It is 0 to 100.

    - `mode`: The paths.

    - `block_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 1 until it is set: It has no effect, as in OpenCV CUDA.

    - `pre_filter_cap`, -1 until it is set: It has no effect, as in OpenCV CUDA.

    Unlike OpenCV CUDA: Takes more counts than 64, 128 and 256, and penalties that do not fit a byte. The border is
    matched too.

    Unlike CPU OpenCV: StereoSGBM compares blocks of pixels, so its penalties are on another scale.
    """
    return _native.gpucv_cuda_stereo_sgm_new(
        minDisparity,
        numDisparities,
        P1,
        P2,
        uniquenessRatio,
        mode,
        StereoSGM,
    )


def createStereoBeliefPropagation(
    ndisp: int = 64,
    iters: int = 5,
    levels: int = 5,
    msg_type: int = 5,
) -> StereoBeliefPropagation:
    """Felzenszwalb and Huttenlocher's belief propagation on a pyramid.

    The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. For each pixel
    and disparity a call takes 6.4 bytes, or 11.4 where `data_weight` or `disc_single_jump` is under a 32nd of
    `max_disc_term`.

    - `ndisp`: How many disparities are tried. It is 1 to 1024.

    - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
    to 1000.

    - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 32.

    - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.

    - `max_data_term`, 10 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.

    - `data_weight`, 0.07 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.

    - `max_disc_term`, 1.7 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    1e9.

    - `disc_single_jump`, 1 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too, and no image
    is too small.
    """
    return _native.gpucv_cuda_stereo_belief_propagation_new(
        ndisp,
        iters,
        levels,
        msg_type,
        StereoBeliefPropagation,
    )


def createStereoConstantSpaceBP(
    ndisp: int = 128,
    iters: int = 8,
    levels: int = 4,
    nr_plane: int = 4,
    msg_type: int = 5,
) -> StereoConstantSpaceBP:
    """Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer
    level.

    The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. A call takes 18
    bytes for each pixel and plane.

    - `ndisp`: How many disparities are tried. It is 1 to 4096.

    - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1
    to 1000.

    - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 8.

    - `nr_plane`: The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up
    to 256. It is 1 to 256.

    - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.

    - `use_local_init_data_cost`, true until it is set: Whether the coarsest level keeps the local minima of its
    costs before other low costs.

    - `max_data_term`, 30 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.

    - `data_weight`, 1 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.

    - `max_disc_term`, 160 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    1e9.

    - `disc_single_jump`, 10 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.

    - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.

    Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too.
    """
    return _native.gpucv_cuda_stereo_constant_space_bp_new(
        ndisp,
        iters,
        levels,
        nr_plane,
        msg_type,
        StereoConstantSpaceBP,
    )


def createDisparityBilateralFilter(ndisp: int = 64, radius: int = 3, iters: int = 1) -> DisparityBilateralFilter:
    """Yang, Wang and Ahuja's joint bilateral filter of disparities.

    A pixel at a step in disparity takes its own or one of its four neighbours' disparities: the one nearest to
    those of the pixels around it that have a similar colour.

    - `ndisp`: The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.

    - `radius`: How far the window extends from its middle. It is 1 to 64.

    - `iters`: How often each pixel is filtered. It is 1 to 100.

    - `edge_threshold`, 0.1 until it is set: A pixel is filtered if a neighbour's disparity differs by this share of
    all disparities. It is 0 to 1e6.

    - `max_disc_threshold`, 0.2 until it is set: A difference of disparities counts for at most this share of all
    disparities. It is 0 to 1e6.

    - `sigma_range`, 10 until it is set: The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to
    1e6.
    """
    return _native.gpucv_cuda_disparity_bilateral_filter_new(ndisp, radius, iters, DisparityBilateralFilter)


def reprojectImageTo3D(
    disp: _types.Image,
    Q: _types.Image,
    xyzw: _types.Image | None = None,
    dst_cn: int = 4,
    stream: _types.StreamLike | None = None,
) -> GpuMat:
    """Turns disparities into points in space: `Q` times (x, y, disparity, 1), divided by its last element.

    `xyzw` is 32F with `dst_cn` channels, 3 or 4; a fourth is 1. Disparities are taken as they are, so divide those
    of semi-global matching by 16 first. A pipeline reads `Q` again at each run, and needs it to be a Mat.

    Types: `disp` has any depth and 1 channel. `Q` is 4x4, and 32FC1 or 64FC1.

    Unlike OpenCV CUDA: Takes more depths, and a `Q` of 64F.

    Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
    """
    return _native.cudainvoke_reproject_image_to_3d(disp, xyzw, Q, dst_cn, stream)


COLOR_BayerBG2BGR = constants.COLOR_BayerBG2BGR
COLOR_BayerGB2BGR = constants.COLOR_BayerGB2BGR
COLOR_BayerRG2BGR = constants.COLOR_BayerRG2BGR
COLOR_BayerGR2BGR = constants.COLOR_BayerGR2BGR
COLOR_BayerBG2GRAY = constants.COLOR_BayerBG2GRAY
COLOR_BayerGB2GRAY = constants.COLOR_BayerGB2GRAY
COLOR_BayerRG2GRAY = constants.COLOR_BayerRG2GRAY
COLOR_BayerGR2GRAY = constants.COLOR_BayerGR2GRAY
COLOR_BayerBG2BGR_MHT = constants.COLOR_BayerBG2BGR_MHT
COLOR_BayerGB2BGR_MHT = constants.COLOR_BayerGB2BGR_MHT
COLOR_BayerRG2BGR_MHT = constants.COLOR_BayerRG2BGR_MHT
COLOR_BayerGR2BGR_MHT = constants.COLOR_BayerGR2BGR_MHT
COLOR_BayerBG2GRAY_MHT = constants.COLOR_BayerBG2GRAY_MHT
COLOR_BayerGB2GRAY_MHT = constants.COLOR_BayerGB2GRAY_MHT
COLOR_BayerRG2GRAY_MHT = constants.COLOR_BayerRG2GRAY_MHT
COLOR_BayerGR2GRAY_MHT = constants.COLOR_BayerGR2GRAY_MHT
COLOR_BayerRGGB2BGR = constants.COLOR_BayerRGGB2BGR
COLOR_BayerGRBG2BGR = constants.COLOR_BayerGRBG2BGR
COLOR_BayerBGGR2BGR = constants.COLOR_BayerBGGR2BGR
COLOR_BayerGBRG2BGR = constants.COLOR_BayerGBRG2BGR
COLOR_BayerRGGB2GRAY = constants.COLOR_BayerRGGB2GRAY
COLOR_BayerGRBG2GRAY = constants.COLOR_BayerGRBG2GRAY
COLOR_BayerBGGR2GRAY = constants.COLOR_BayerBGGR2GRAY
COLOR_BayerGBRG2GRAY = constants.COLOR_BayerGBRG2GRAY
COLOR_BayerRGGB2BGR_MHT = constants.COLOR_BayerRGGB2BGR_MHT
COLOR_BayerGRBG2BGR_MHT = constants.COLOR_BayerGRBG2BGR_MHT
COLOR_BayerBGGR2BGR_MHT = constants.COLOR_BayerBGGR2BGR_MHT
COLOR_BayerGBRG2BGR_MHT = constants.COLOR_BayerGBRG2BGR_MHT
COLOR_BayerRGGB2GRAY_MHT = constants.COLOR_BayerRGGB2GRAY_MHT
COLOR_BayerGRBG2GRAY_MHT = constants.COLOR_BayerGRBG2GRAY_MHT
COLOR_BayerBGGR2GRAY_MHT = constants.COLOR_BayerBGGR2GRAY_MHT
COLOR_BayerGBRG2GRAY_MHT = constants.COLOR_BayerGBRG2GRAY_MHT
COLOR_BayerBG2RGB_MHT = constants.COLOR_BayerBG2RGB_MHT
COLOR_BayerGB2RGB_MHT = constants.COLOR_BayerGB2RGB_MHT
COLOR_BayerRG2RGB_MHT = constants.COLOR_BayerRG2RGB_MHT
COLOR_BayerGR2RGB_MHT = constants.COLOR_BayerGR2RGB_MHT
COLOR_BayerBG2RGB = constants.COLOR_BayerBG2RGB
COLOR_BayerGB2RGB = constants.COLOR_BayerGB2RGB
COLOR_BayerRG2RGB = constants.COLOR_BayerRG2RGB
COLOR_BayerGR2RGB = constants.COLOR_BayerGR2RGB
COLOR_BayerRGGB2RGB = constants.COLOR_BayerRGGB2RGB
COLOR_BayerGRBG2RGB = constants.COLOR_BayerGRBG2RGB
COLOR_BayerBGGR2RGB = constants.COLOR_BayerBGGR2RGB
COLOR_BayerGBRG2RGB = constants.COLOR_BayerGBRG2RGB
COLOR_BayerRGGB2RGB_MHT = constants.COLOR_BayerRGGB2RGB_MHT
COLOR_BayerGRBG2RGB_MHT = constants.COLOR_BayerGRBG2RGB_MHT
COLOR_BayerBGGR2RGB_MHT = constants.COLOR_BayerBGGR2RGB_MHT
COLOR_BayerGBRG2RGB_MHT = constants.COLOR_BayerGBRG2RGB_MHT
ALPHA_OVER = constants.ALPHA_OVER
ALPHA_IN = constants.ALPHA_IN
ALPHA_OUT = constants.ALPHA_OUT
ALPHA_ATOP = constants.ALPHA_ATOP
ALPHA_XOR = constants.ALPHA_XOR
ALPHA_PLUS = constants.ALPHA_PLUS
ALPHA_OVER_PREMUL = constants.ALPHA_OVER_PREMUL
ALPHA_IN_PREMUL = constants.ALPHA_IN_PREMUL
ALPHA_OUT_PREMUL = constants.ALPHA_OUT_PREMUL
ALPHA_ATOP_PREMUL = constants.ALPHA_ATOP_PREMUL
ALPHA_XOR_PREMUL = constants.ALPHA_XOR_PREMUL
ALPHA_PLUS_PREMUL = constants.ALPHA_PLUS_PREMUL
ALPHA_PREMUL = constants.ALPHA_PREMUL
CCL_DEFAULT = constants.CCL_DEFAULT
CCL_BKE = constants.CCL_BKE
FIRST_ORDER_MOMENTS = constants.FIRST_ORDER_MOMENTS
SECOND_ORDER_MOMENTS = constants.SECOND_ORDER_MOMENTS
THIRD_ORDER_MOMENTS = constants.THIRD_ORDER_MOMENTS
DescriptorMatcher_createBFMatcher = DescriptorMatcher.createBFMatcher
CascadeClassifier_create = CascadeClassifier.create
CascadeClassifier_createFromXml = CascadeClassifier.createFromXml
HOG_create = HOG.create
ORB_create = ORB.create
FastFeatureDetector_create = FastFeatureDetector.create
SparsePyrLKOpticalFlow_create = SparsePyrLKOpticalFlow.create
DensePyrLKOpticalFlow_create = DensePyrLKOpticalFlow.create
FarnebackOpticalFlow_create = FarnebackOpticalFlow.create
OpticalFlowDual_TVL1_create = OpticalFlowDual_TVL1.create
BroxOpticalFlow_create = BroxOpticalFlow.create
StereoBeliefPropagation_estimateRecommendedParams = StereoBeliefPropagation.estimateRecommendedParams
StereoConstantSpaceBP_estimateRecommendedParams = StereoConstantSpaceBP.estimateRecommendedParams
