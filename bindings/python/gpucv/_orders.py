"""Sorts the arguments of GpuMat's methods by their types, since cv2's overloads have them in many orders.

Each function takes the types of the positional arguments and then of the keyword ones, in which None means absent. It
gives a function that picks the keywords' values from those arguments.
"""

import functools
import operator
from collections.abc import Callable
from types import NoneType
from typing import Any

import numpy as np

from ._streams import is_stream_class

Picker = Callable[[tuple[Any, ...]], tuple[Any, ...]]


def _picker(types: tuple[type, ...], names: tuple[str, ...], images: list[str], numbers: list[str]) -> Picker:
    """`images` and `numbers` are the names that positional arguments of those kinds get, in turn."""
    count, streams = len(types) - len(names), ["stream"]
    places = {name: count + index for index, name in enumerate(names)}
    for place, kind in enumerate(types[:count]):
        if kind is NoneType:
            continue
        free = streams if is_stream_class(kind) else numbers if issubclass(kind, int | float | np.number) else images
        if not free or types[places[free[0]]] is not NoneType:
            raise TypeError(f"expected each of {', '.join(names)} at most once, got a further {kind.__name__}")
        places[free.pop(0)] = place
    return operator.itemgetter(*places.values())


@functools.cache
def of_download(*types: type) -> Picker:
    return _picker(types, ("dst", "stream"), ["dst"], [])


@functools.cache
def of_conversion(*types: type) -> Picker:
    return _picker(types, ("dst", "alpha", "beta", "stream"), ["dst"], ["alpha", "beta"])


@functools.cache
def of_copy(*types: type) -> Picker:
    first, *others, mask, dst, _ = types
    is_image = first is not NoneType and not is_stream_class(first)
    has_mask = is_image and mask is NoneType and (bool(others) or dst is not NoneType)
    return _picker(types, ("mask", "dst", "stream"), ["mask", "dst"] if has_mask else ["dst"], [])
