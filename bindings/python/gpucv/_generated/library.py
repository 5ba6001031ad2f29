# Generated from src/ffi by scripts/generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from .. import _native
from .. import _types
from .._mat import Mat

__all__ = [
    "getStructuringElement",
    "getRotationMatrix2D",
    "getAffineTransform",
    "getPerspectiveTransform",
    "version",
    "statistics",
]


def getStructuringElement(shape: int, ksize: _types.Size | None, anchor: _types.Point = (-1, -1)) -> _types.Array:
    """Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.

    Only a Cross depends on `anchor`, in which -1 is the middle.
    """
    element = _native.gpucv_get_structuring_element(shape, ksize, anchor, Mat())
    return element.pixels()


def getRotationMatrix2D(centerX: float, centerY: float, angle: float, scale: float) -> _types.Array:
    """Makes the 2x3 64F matrix that turns by `angle` degrees, counter-clockwise as displayed, and scales, about a
    centre.
    """
    map_matrix = _native.gpucv_get_rotation_matrix_2d(centerX, centerY, angle, scale, Mat())
    return map_matrix.pixels()


def getAffineTransform(src: Sequence[float], dest: Sequence[float]) -> _types.Array:
    """Makes the 2x3 64F matrix that takes the three points `src` to `dest`. Each list holds x and y in turn.

    Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
    """
    map_matrix = _native.gpucv_get_affine_transform(src, dest, Mat())
    return map_matrix.pixels()


def getPerspectiveTransform(src: Sequence[float], dest: Sequence[float]) -> _types.Array:
    """Makes the 3x3 64F matrix that takes the four points `src` to `dest`. Each list holds x and y in turn.

    Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
    """
    map_matrix = _native.gpucv_get_perspective_transform(src, dest, Mat())
    return map_matrix.pixels()


def version() -> str:
    """The library's version, such as "1.2.3"."""
    return _native.gpucv_version()


def statistics() -> dict[str, Any]:
    """What the library has done and holds, over all devices and threads."""
    return _native.gpucv_statistics()
