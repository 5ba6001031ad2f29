"""OpenCV's `cv::ocl` layer: OpenCL devices, and your own kernels on images."""

from typing import Any, Self

from . import _gpu_mat, _native, _streams, _types
from ._generated.ocl import *  # noqa: F403
from ._generated.ocl import Context


class Queue(_streams.Stream):
    """A command queue of an OpenCL context. The operations take it as their stream."""

    def __new__(cls, context: Context | None = None, timed: bool = False) -> Self:
        return _native.cv_ocl_queue_new(context or Context.getDefault(), timed, cls)

    @classmethod
    def getDefault(cls) -> Self:
        """The queue that kernels run on if they are given none."""
        return _native.cv_ocl_queue_get_default(cls)

    def finish(self) -> None:
        """Waits for all its work."""
        self.waitForCompletion()


class UMat(_gpu_mat.GpuMat):
    """An image on the default OpenCL device, without padding. It is made as a GpuMat is, and every operation takes it.

    `UMat(image)` shares the pixels of an image that is on an OpenCL device, and copies any other.
    """

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        if arguments or keywords:
            return super().__new__(cls, *arguments, **keywords)
        return _native.cv_ocl_umat_new(0, 0, 0, 1, cls)

    @classmethod
    def _of_rows(cls, rows: int, cols: int, type: int, s: _types.Scalar | None = None) -> Self:
        self = _native.cv_ocl_umat_new(rows, cols, type, _types.channels_of(type), cls)
        return self if s is None or self.empty() else self.setTo(s)

    @classmethod
    def _of_array(cls, arr: _types.Image, stream: _types.StreamLike = None) -> Self:
        return _native.cv_ocl_umat_from_array(arr, False, cls)

    def get(self) -> _types.Array | Any:
        """A copy as a numpy array."""
        return self.download()

    def getGpuMat(self) -> _gpu_mat.GpuMat:
        """The same pixels if they are on the current device, else a copy made through the host."""
        return _native.cv_ocl_umat_get_gpu_mat(self, False, _gpu_mat.GpuMat)


def getOpenCLPlatforms() -> tuple[dict[str, Any], ...]:
    """A description of each platform."""
    count, _ = _native.cv_ocl_get_opencl_platforms(0)
    return tuple(_native.cv_ocl_get_opencl_platforms(count)[1])


def getOpenCLDevices(deviceType: int = -1, platform: int = -1) -> tuple[dict[str, Any], ...]:
    """A description of each device of a type, on one platform or on any."""
    count, _ = _native.cv_ocl_get_opencl_devices(deviceType, platform, 0)
    return tuple(_native.cv_ocl_get_opencl_devices(deviceType, platform, count)[1])
