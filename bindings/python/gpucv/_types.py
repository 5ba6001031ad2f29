"""Element types, OpenCV's type codes, and the types of arguments."""

import os
from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import new_error


class SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> tuple[Any, int]: ...


class SupportsCudaArrayInterface(Protocol):
    @property
    def __cuda_array_interface__(self) -> Any: ...


Array: TypeAlias = NDArray[Any]
Image: TypeAlias = SupportsDLPack | SupportsCudaArrayInterface | Sequence[Sequence[float]] | _native.Handle
"""A GpuMat, a numpy array, or another library's array."""
Scalar: TypeAlias = float | Sequence[float] | Array
Operand: TypeAlias = Image | Scalar
Size: TypeAlias = Sequence[int]
Point: TypeAlias = Sequence[int]
Rect: TypeAlias = Sequence[int]
Range: TypeAlias = Sequence[int]
TermCriteria: TypeAlias = tuple[int, int, float]
Path: TypeAlias = str | os.PathLike[str]
StreamLike: TypeAlias = object
"""A Stream, or a stream of PyTorch, CuPy or another library that has `__cuda_stream__`."""

# Both are in the order of the depths' numbers.
DEPTH_NAMES = ("8U", "8S", "16U", "16S", "32S", "32F", "64F", "16F")
DTYPES = tuple(np.dtype(name) for name in ("u1", "i1", "u2", "i2", "i4", "f4", "f8", "f2"))

# A mask of truth values is read as bytes.
_DEPTHS = {dtype: depth for depth, dtype in enumerate(DTYPES)} | {np.dtype(bool): 0}

# A type code holds the channel count above this many bits: 3 in OpenCV 4, and 5 in OpenCV 5.
_depth_bits = 3


def set_depth_bits(bits: int) -> None:
    global _depth_bits
    _depth_bits = bits
    _native.set_depth_mask((1 << bits) - 1)


def CV_MAKETYPE(depth: int, cn: int) -> int:
    """The type code of a depth and a channel count."""
    return depth % (1 << _depth_bits) + ((cn - 1) << _depth_bits)


def channels_of(code: int) -> int:
    if not isinstance(code, int | np.integer):
        raise TypeError(f"type: expected a type code, such as CV_8UC3, got {code!r}")
    channels = (code >> _depth_bits) + 1
    if not 1 <= channels <= 4:
        raise new_error(
            f"type: expected the code of a type with 1 to 4 channels, such as CV_8UC3, got {code}. "
            "OpenCV 4 and 5 have different codes; gpucv.install(cv2) chooses those of your cv2"
        )
    return channels


def type_codes() -> dict[str, int]:
    """The constants from `CV_8U` to `CV_16FC4`."""
    codes = {f"CV_{name}": depth for depth, name in enumerate(DEPTH_NAMES)}
    return codes | {f"{name}C{cn}": CV_MAKETYPE(depth, cn) for name, depth in codes.items() for cn in range(1, 5)}


def has_depth(dtype: np.dtype[Any]) -> bool:
    return dtype in _DEPTHS


def depth_of(name: str, dtype: np.dtype[Any] | str) -> int:
    """The depth of a numpy type. A string describes a type that numpy lacks."""
    if isinstance(dtype, str) or dtype not in _DEPTHS:
        raise new_error(f"{name}: expected elements of {', '.join(map(str, DTYPES))} or bool, got {dtype}")
    return _DEPTHS[dtype]
