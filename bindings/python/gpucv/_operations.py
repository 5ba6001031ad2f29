"""cv2.cuda's functions that are not one export each."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from . import _calls, _native
from ._generated import constants
from ._generated import cuda as generated
from ._gpu_mat import GpuMat
from ._mat import Mat, Matrix
from ._streams import stream_of
from ._types import Array, Image, Scalar, StreamLike

__all__ = [
    "absdiffWithScalar",
    "addWithScalar",
    "bitwise_and_with_scalar",
    "bitwise_or_with_scalar",
    "bitwise_xor_with_scalar",
    "compareWithScalar",
    "divideWithScalar",
    "flip",
    "maxWithScalar",
    "minMax",
    "minWithScalar",
    "multiplyWithScalar",
    "registerPageLocked",
    "split",
    "subtractWithScalar",
    "unregisterPageLocked",
]


def flip(src: Image, flipCode: int, dst: Image | None = None, stream: StreamLike = None) -> GpuMat:
    """Mirrors an image: top to bottom if `flipCode` is 0, left to right if it is positive, both if it is negative."""
    if not isinstance(flipCode, int | np.integer):
        raise TypeError(f"flipCode: expected an integer, got {flipCode!r}")
    kind = constants.FLIP_BOTH if flipCode < 0 else constants.FLIP_HORIZONTAL if flipCode else constants.FLIP_VERTICAL
    return _native.cudainvoke_flip(src, dst, kind, stream)


def split(src: Image, dst: Sequence[Image | None] | None = None, stream: StreamLike = None) -> tuple[GpuMat, ...]:
    """Each channel as an image. Those of `dst` that fit are written through."""
    image: Any = src if isinstance(src, Matrix) else _calls.borrow(src, "src", 0, stream_of(stream))
    channels = image.channels()
    planes = [*(() if dst is None else dst), *[None] * channels][:channels]
    return _native.cudainvoke_split(image, planes, stream)


def minMax(src: Image, mask: Image | None = None) -> tuple[float, float]:
    """The smallest and the largest element."""
    return generated.minMaxLoc(src, mask)[:2]


def _scalar(value: Scalar) -> _native.Handle:
    """As in cv2, one number is the first channel's value, and the others' are 0."""
    return _native.gpucv_scalar_array_new(value, _native.Handle)


def addWithScalar(
    src1: Image,
    src2: Scalar,
    dst: Image | None = None,
    mask: Image | None = None,
    dtype: int = -1,
    stream: StreamLike = None,
) -> GpuMat:
    """`add` with a value for each channel."""
    return generated.add(src1, _scalar(src2), dst, mask, dtype, stream)


def subtractWithScalar(
    src1: Image,
    src2: Scalar,
    dst: Image | None = None,
    mask: Image | None = None,
    dtype: int = -1,
    stream: StreamLike = None,
) -> GpuMat:
    """`subtract` with a value for each channel."""
    return generated.subtract(src1, _scalar(src2), dst, mask, dtype, stream)


def multiplyWithScalar(
    src1: Image, src2: Scalar, dst: Image | None = None, scale: float = 1, dtype: int = -1, stream: StreamLike = None
) -> GpuMat:
    """`multiply` with a value for each channel."""
    return generated.multiply(src1, _scalar(src2), dst, scale, dtype, stream)


def divideWithScalar(
    src1: Image, src2: Scalar, dst: Image | None = None, scale: float = 1, dtype: int = -1, stream: StreamLike = None
) -> GpuMat:
    """`divide` with a value for each channel."""
    return generated.divide(src1, _scalar(src2), dst, scale, dtype, stream)


def absdiffWithScalar(src1: Image, src2: Scalar, dst: Image | None = None, stream: StreamLike = None) -> GpuMat:
    """`absdiff` with a value for each channel."""
    return generated.absdiff(src1, _scalar(src2), dst, stream)


def compareWithScalar(
    src1: Image, src2: Scalar, cmpop: int, dst: Image | None = None, stream: StreamLike = None
) -> GpuMat:
    """`compare` with a value for each channel."""
    return generated.compare(src1, _scalar(src2), cmpop, dst, stream)


def minWithScalar(src1: Image, src2: Scalar, dst: Image | None = None, stream: StreamLike = None) -> GpuMat:
    """`min` with a value for each channel."""
    return generated.min(src1, _scalar(src2), dst, stream)


def maxWithScalar(src1: Image, src2: Scalar, dst: Image | None = None, stream: StreamLike = None) -> GpuMat:
    """`max` with a value for each channel."""
    return generated.max(src1, _scalar(src2), dst, stream)


def bitwise_and_with_scalar(
    src1: Image, src2: Scalar, dst: Image | None = None, mask: Image | None = None, stream: StreamLike = None
) -> GpuMat:
    """`bitwise_and` with a value for each channel."""
    return generated.bitwise_and(src1, _scalar(src2), dst, mask, stream)


def bitwise_or_with_scalar(
    src1: Image, src2: Scalar, dst: Image | None = None, mask: Image | None = None, stream: StreamLike = None
) -> GpuMat:
    """`bitwise_or` with a value for each channel."""
    return generated.bitwise_or(src1, _scalar(src2), dst, mask, stream)


def bitwise_xor_with_scalar(
    src1: Image, src2: Scalar, dst: Image | None = None, mask: Image | None = None, stream: StreamLike = None
) -> GpuMat:
    """`bitwise_xor` with a value for each channel."""
    return generated.bitwise_xor(src1, _scalar(src2), dst, mask, stream)


# The page-locked arrays, by their addresses.
_page_locked: dict[int, Mat] = {}


def _address_of(m: Array) -> int:
    if not isinstance(m, np.ndarray):
        raise TypeError(f"m: expected a numpy array, got {type(m).__name__}")
    return m.ctypes.data


def registerPageLocked(m: Array) -> None:
    """Page-locks a numpy array, which makes its transfers faster, and keeps it until it is unregistered."""
    address = _address_of(m)
    image = _calls.host_image("m", m, True)
    if address not in _page_locked:
        cols, rows = image.size()
        locked = _native.gpucv_mat_wrap_pinned(rows, cols, image.depth(), image.channels(), address, image.step, Mat)
        locked._owner = m
        _page_locked[address] = locked


def unregisterPageLocked(m: Array) -> None:
    """Undoes `registerPageLocked`."""
    _page_locked.pop(_address_of(m), None)
