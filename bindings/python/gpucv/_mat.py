"""What all images share, and images in host memory."""

import builtins
from typing import Any, Self

import numpy as np

from . import _native, _types
from ._types import DTYPES


class Matrix(_native.Handle):
    """An image's size and type. Asking a list for them waits for its length."""

    def _info(self) -> dict[str, Any]:
        return _native.gpucv_array_info(self)

    def size(self) -> tuple[int, int]:
        """Its width and its height."""
        return _native.size_and_type(self)[:2]

    def type(self) -> int:
        """Its type code, such as `CV_8UC3`."""
        return _types.CV_MAKETYPE(*_native.size_and_type(self)[2:])

    def depth(self) -> int:
        """The type of one element, such as `CV_8U`."""
        return _native.size_and_type(self)[2]

    def channels(self) -> int:
        """The elements in a pixel."""
        return _native.size_and_type(self)[3]

    def empty(self) -> bool:
        """Whether it has no pixels."""
        return not _native.size_and_type(self)[1]

    def elemSize(self) -> int:
        """The bytes in a pixel."""
        return self.elemSize1() * self.channels()

    def elemSize1(self) -> int:
        """The bytes in an element."""
        return self.dtype.itemsize

    @property
    def step(self) -> int:
        """The bytes from one row to the next."""
        return int(self._info()["step"])

    def step1(self) -> int:
        """The elements from one row to the next."""
        return self.step // self.elemSize1()

    def isContinuous(self) -> bool:
        """Whether its rows have no padding between them."""
        cols, rows = self.size()
        return rows == 1 or self.step == cols * self.elemSize()

    @property
    def shape(self) -> tuple[int, ...]:
        """Its rows, its columns and, if it has several, its channels."""
        return shape_of(self._info())

    @property
    def dtype(self) -> np.dtype[Any]:
        """The numpy type of an element."""
        return DTYPES[self.depth()]

    def create(self, *arguments: Any, **keywords: Any) -> None:
        """`create(rows, cols, type)` or `create(size, type)`: gives it new pixels, unless it has that size and type."""
        rows, cols, code = dimensions(*arguments, **keywords)
        _native.gpucv_array_create(self, rows, cols, code, _types.channels_of(code), False)

    def reshape(self, cn: int, rows: int = 0) -> Self:
        """A view of the same elements with another channel or row count; 0 keeps either."""
        return self._adopt(_native.gpucv_array_reshape(self, cn, rows, builtins.type(self)))

    def swap(self, mat: Self) -> None:
        """Exchanges the two objects' images."""
        if builtins.type(mat) is not builtins.type(self):
            raise TypeError(f"mat: expected {builtins.type(self).__name__}, got {builtins.type(mat).__name__}")
        _native.swap(self, mat)

    def _adopt(self, view: Self) -> Self:
        view._owner, view._stream = self._owner, self._stream
        return view

    def _view(self) -> Self:
        """Another object over the same pixels, which keeps them whatever becomes of this one."""
        return self.reshape(0)

    def __repr__(self) -> str:
        cols, rows = self.size()
        described = f"{cols}x{rows} {_types.DEPTH_NAMES[self.depth()]}C{self.channels()}" if rows else "empty"
        return f"<{builtins.type(self).__name__} {described}>"


def shape_of(info: dict[str, Any]) -> tuple[int, ...]:
    return (info["rows"], info["cols"], info["channels"])[: 2 if info["channels"] == 1 else 3]


def strides_of(info: dict[str, Any]) -> tuple[int, ...]:
    """In bytes."""
    element = DTYPES[info["depth"]].itemsize
    return (info["step"], element * info["channels"], element)[: 2 if info["channels"] == 1 else 3]


def dimensions(*arguments: Any, **keywords: Any) -> tuple[int, int, int]:
    """The rows, the columns and the type, from `rows, cols, type` or from `size, type`."""
    names = ("size", "type") if len(arguments) + len(keywords) == 2 else ("rows", "cols", "type")
    given = dict(zip(names, arguments, strict=False)) | keywords
    if given.keys() != set(names) or len(arguments) > len(names) or np.shape(given.get("size", (0, 0))) != (2,):
        raise TypeError(f"expected rows, cols and type, or (width, height) and type, got {(*arguments, *keywords)}")
    cols, rows = given["size"] if "size" in given else (given["cols"], given["rows"])
    return rows, cols, given["type"]


class _Pixels:
    """What numpy makes an array of, and keeps as that array's base."""

    def __init__(self, mat: Matrix) -> None:
        self.mat, info = mat._view(), mat._info()
        self.__array_interface__ = {
            "version": 3,
            "shape": shape_of(info),
            "strides": strides_of(info),
            "typestr": DTYPES[info["depth"]].str,
            "data": (_native.gpucv_array_data(mat), False),
        }


class Mat(Matrix):
    """An image in host memory. Users see numpy arrays in its place."""

    def __new__(cls) -> Self:
        return _native.gpucv_mat_new(0, 0, 0, 1, False, cls)

    def pixels(self) -> _types.Array | Any:
        """Its memory as a numpy array; as in cv2, None if it is empty."""
        return None if self.empty() else np.asarray(_Pixels(self))


class HostMem(Mat):
    """An image in page-locked host memory. Its transfers on a stream may still run when their calls return."""

    PAGE_LOCKED, SHARED, WRITE_COMBINED = 1, 2, 4

    def __new__(cls, *arguments: Any, alloc_type: int = PAGE_LOCKED, **keywords: Any) -> Self:
        """Takes nothing, an image to copy, `rows, cols, type` or `size, type`. Every `alloc_type` is page-locked."""
        self = _native.gpucv_mat_new(0, 0, 0, 1, True, cls)
        first = arguments[0] if arguments else keywords.get("arr")
        if isinstance(first, np.ndarray | Matrix):
            _native.gpucv_array_copy_to(first, self, None, None)
        elif keywords or len(arguments) > 1:
            self.create(*arguments[: 2 if isinstance(first, tuple | list) else 3], **keywords)
        return self

    def clone(self) -> Self:
        """A copy."""
        return type(self)(self)

    def createMatHeader(self) -> _types.Array | Any:
        """Its memory as a numpy array, after waiting for its transfers."""
        return self.pixels()
