"""Keypoints, matches and boxes: the library's arrays as what cv2 gives."""

import dataclasses
import itertools
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._mat import Mat
from ._types import Array

Numbers: TypeAlias = Array | tuple[()]
"""A row for each item. As in cv2, an empty tuple stands for none."""


class KeyPoint:
    """A feature's place and shape. After `install`, results are `cv2.KeyPoint`s instead."""

    __slots__ = ("angle", "class_id", "octave", "pt", "response", "size")

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        size: float = 0,
        angle: float = -1,
        response: float = 0,
        octave: int = 0,
        class_id: int = -1,
    ) -> None:
        self.pt, self.size, self.angle = (x, y), size, angle
        self.response, self.octave, self.class_id = response, octave, class_id

    def __repr__(self) -> str:
        return f"<KeyPoint at {self.pt}>"


@dataclasses.dataclass(slots=True)
class DMatch:
    """Two descriptors that match. After `install`, results are `cv2.DMatch`es instead."""

    queryIdx: int
    trainIdx: int
    imgIdx: int
    distance: float


key_point_class: Any = KeyPoint
match_class: Any = DMatch

_KEY_POINT = np.dtype("f4,f4,f4,f4,f4,i4,i4")
_MATCH = np.dtype("i4,i4,i4,f4")


def _records(mat: Mat, record: np.dtype[Any]) -> list[Any]:
    return [] if mat.empty() else list(np.frombuffer(mat.pixels().tobytes(), record).tolist())


def packed(keypoints: Sequence[KeyPoint] | None) -> Mat:
    """Keypoints of gpucv's or of cv2's as the library reads them."""
    mat = Mat()
    try:
        rows = [(*it.pt, it.size, it.angle, it.response, it.octave, it.class_id) for it in keypoints or ()]
    except AttributeError as error:
        raise TypeError(f"keypoints: expected a list of KeyPoint, but {error}") from None
    if rows:
        _native.gpucv_array_copy_to(np.array(rows, _KEY_POINT).view("f4").reshape(-1, 7), mat, None, None)
    return mat


def key_point_of(mat: Mat) -> Sequence[KeyPoint]:
    return tuple([key_point_class(*fields) for fields in _records(mat, _KEY_POINT)])


def d_match_of(mat: Mat) -> Sequence[DMatch]:
    return tuple([match_class(*fields) for fields in _records(mat, _MATCH)])


def d_match_lists_of(mat: Mat) -> Sequence[Sequence[DMatch]]:
    # A match with no train index stands for a query without any.
    queries = itertools.groupby(d_match_of(mat), lambda match: match.queryIdx)
    return tuple([tuple([match for match in matches if match.trainIdx >= 0]) for _, matches in queries])


def _items(mat: Mat) -> Numbers:
    """The one row's pixels."""
    return () if mat.empty() else np.array(mat.pixels()[0])


rect_of = point_of = double_of = float_of = _items
