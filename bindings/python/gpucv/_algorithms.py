"""What cv2's algorithm classes have beside the library's exports."""

from collections.abc import Sequence
from typing import Any

from . import _lists, _native
from ._errors import new_error
from ._gpu_mat import GpuMat
from ._lists import KeyPoint, Numbers
from ._mat import Mat
from ._types import Image, StreamLike


class Algorithm(_native.Handle):
    """An object that a `create` function makes. Any thread may use it."""

    def __new__(cls, *arguments: Any, **keywords: Any) -> Any:
        raise TypeError(f"a {cls.__name__} is made by a create function, not by its class")

    def empty(self) -> bool:
        """False: it is ready for use."""
        return False

    def clear(self) -> None:
        """Does nothing."""

    def getDefaultName(self) -> str:
        """The name of its class."""
        return type(self).__name__


class ClaheExtras(Algorithm):
    def collectGarbage(self) -> None:
        """Does nothing: nothing is kept between calls."""

    def getBitShift(self) -> int:
        """0: pixels are not shifted."""
        return 0

    def setBitShift(self, bitShift: int, /) -> None:
        """Takes only 0."""
        if bitShift:
            raise new_error(f"bitShift: expected 0, got {bitShift}")


class Feature2DExtras(Algorithm):
    def compute(
        self, image: Image, keypoints: Sequence[KeyPoint], descriptors: Image | None = None
    ) -> tuple[Sequence[KeyPoint], GpuMat]:
        """The keypoints, and a descriptor for each."""
        return keypoints, _native.gpucv_cuda_feature2d_async_compute(self, image, _lists.packed(keypoints), descriptors)

    def detectAndCompute(
        self,
        image: Image,
        mask: Image | None,
        descriptors: Image | None = None,
        useProvidedKeypoints: bool = False,
        *,
        keypoints: Sequence[KeyPoint] | None = None,
    ) -> tuple[Sequence[KeyPoint], GpuMat]:
        """Keypoints, and a descriptor for each. With `useProvidedKeypoints` they are `keypoints`."""
        found, described = _native.gpucv_cuda_feature2d_async_detect_and_compute(
            self, image, mask, _lists.packed(keypoints), descriptors, useProvidedKeypoints
        )
        return _lists.key_point_of(found), described


class FastExtras(Algorithm):
    TYPE_5_8, TYPE_7_12, TYPE_9_16 = range(3)
    # The rows of the asynchronous calls' keypoints.
    LOCATION_ROW, RESPONSE_ROW, ROWS_COUNT = range(3)
    FEATURE_SIZE = 7


class OrbExtras(Algorithm):
    HARRIS_SCORE, FAST_SCORE = range(2)
    # The rows of the asynchronous calls' keypoints.
    X_ROW, Y_ROW, RESPONSE_ROW, ANGLE_ROW, OCTAVE_ROW, SIZE_ROW, ROWS_COUNT = range(7)


class MatcherExtras(Algorithm):
    def getTrainDescriptors(self) -> tuple[GpuMat, ...]:
        """The collection's images, which share their pixels with it."""
        count = _native.gpucv_descriptor_matcher_train_image_count(self)
        return tuple(_native.gpucv_descriptor_matcher_get_train_image(self, index, GpuMat) for index in range(count))


class HogExtras(Algorithm):
    # These are cv2's numbers. The library has them the other way round.
    DESCR_FORMAT_COL_BY_COL, DESCR_FORMAT_ROW_BY_ROW = range(2)

    def getDescriptorFormat(self) -> int:
        """The order of the blocks in a descriptor."""
        return 1 - _native.gpucv_cuda_hog_get_descriptor_format(self)

    def setDescriptorFormat(self, descr_format: int, /) -> None:
        """Sets the order of the blocks in a descriptor."""
        if descr_format not in (0, 1):
            raise new_error(f"descr_format: expected DESCR_FORMAT_COL_BY_COL or _ROW_BY_ROW, got {descr_format}")
        _native.gpucv_cuda_hog_set_descriptor_format(self, 1 - descr_format)

    def detectWithoutConf(self, img: Image) -> Numbers:
        """`detect` without the confidences."""
        return _lists.point_of(_native.gpucv_cuda_hog_detect(self, img, Mat(), None)[0])

    def detectMultiScaleWithoutConf(self, img: Image) -> Numbers:
        """`detectMultiScale` without the confidences."""
        return _lists.rect_of(_native.gpucv_cuda_hog_detect_multi_scale(self, img, Mat(), None)[0])


class StereoBmExtras(Algorithm):
    PREFILTER_NORMALIZED_RESPONSE, PREFILTER_XSOBEL = range(2)

    def getROI1(self) -> tuple[int, int, int, int]:
        """An empty rectangle: as in OpenCV CUDA, the valid parts of the images are not kept."""
        return 0, 0, 0, 0

    def setROI1(self, roi: Sequence[int], /) -> None:
        """Does nothing, as in OpenCV CUDA."""

    getROI2, setROI2 = getROI1, setROI1


class StereoSgmExtras(Algorithm):
    MODE_SGBM, MODE_HH, MODE_SGBM_3WAY, MODE_HH4 = range(4)

    def compute_with_stream(
        self, left: Image, right: Image, stream: StreamLike, disparity: Image | None = None
    ) -> GpuMat:
        """`compute` on a stream."""
        return _native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)
