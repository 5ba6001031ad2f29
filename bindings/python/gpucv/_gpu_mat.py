"""GpuMat, and the functions that make one."""

import builtins
from typing import Any, Self

import numpy as np

from . import _native, _orders, _protocols, _types
from ._generated import constants
from ._layouts import Layout, image_layout
from ._lending import Lender
from ._loans import Loan
from ._mat import Mat, Matrix, dimensions, shape_of, strides_of
from ._streams import is_stream_class, stream_of
from ._types import DTYPES, Image, Scalar, StreamLike


def _is_size(value: object) -> bool:
    return isinstance(value, tuple | list) and bool(value) and np.ndim(value[0]) == 0


class GpuMat(Matrix, Lender):
    """An image on a device: a matrix of pixels with 1 to 4 channels.

    GpuMat()                              An empty one.
    GpuMat(rows, cols, type[, s])         One that is uninitialised, or filled with `s`.
    GpuMat(size, type[, s])               The same, of a width and a height.
    GpuMat(arr)                           A copy of a numpy array, or a view of any array that is on a device.
    GpuMat(m, roi)                        A view of x, y, width and height.
    GpuMat(m, rowRange, colRange)         A view of two ranges.
    """

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        if not arguments and not keywords:
            return _native.gpucv_gpu_mat_new(0, 0, 0, 1, False, cls)
        first = arguments[0] if arguments else None
        if "size" in keywords or _is_size(first):
            return cls._of_size(*arguments, **keywords)
        if "rows" in keywords or isinstance(first, int | np.integer):
            fill = arguments[3] if len(arguments) == 4 else keywords.pop("s", None)
            return cls._of_rows(*dimensions(*arguments[:3], *arguments[4:], **keywords), fill)
        if len(arguments) > 1 or "m" in keywords or keywords.keys() & {"roi", "rowRange"}:
            return cls._of_part(*arguments, **keywords)
        return cls._of_array(*arguments, **keywords)

    @classmethod
    def _of_rows(cls, rows: int, cols: int, type: int, s: Scalar | None = None) -> Self:
        self = _native.gpucv_gpu_mat_new(rows, cols, type, _types.channels_of(type), False, cls)
        return self if s is None or self.empty() else self.setTo(s)

    @classmethod
    def _of_size(cls, size: _types.Size, type: int, s: Scalar | None = None) -> Self:
        return cls._of_rows(*dimensions(size, type), s)

    @classmethod
    def _of_part(cls, m: Image, roi: Any = None, colRange: Any = None, *, rowRange: Any = None) -> Self:
        whole = cls._of_array(m)
        if colRange is not None:
            return whole.rowRange(roi if rowRange is None else rowRange).colRange(colRange)
        return whole if roi is None else whole._region(roi)

    @classmethod
    def _of_array(cls, arr: Image, stream: StreamLike = None) -> Self:
        if isinstance(arr, GpuMat):
            return arr._adopt(_native.gpucv_array_reshape(arr, 0, 0, cls))  # type: ignore[return-value]
        foreign = None if _protocols.is_on_host(arr) else _protocols.on_device(arr, "arr", False, stream_of(stream))
        if foreign:
            return cls._of_foreign("arr", foreign)
        self = cls()
        self.upload(arr, stream)
        return self

    @classmethod
    def _of_foreign(cls, name: str, array: _protocols.Foreign, layout: Layout | None = None) -> Self:
        """A view that keeps the array alive for as long as the device needs it."""
        depth = _types.depth_of(name, array.dtype)
        rows, cols, channels, step = layout or image_layout(name, array.shape, array.strides, DTYPES[depth].itemsize)
        current = _native.cudainvoke_get_device()
        _native.cudainvoke_set_device(array.device)
        try:
            self = _native.gpucv_gpu_mat_wrap(rows, cols, depth, channels, array.data, step, array.offset, cls)
        finally:
            _native.cudainvoke_set_device(current)
        if rows and cols:
            self._owner = _native.gpucv_loan_new(self, Loan)
            self._owner._owner = array.keeper
        return self

    def upload(self, arr: Image | None, stream: StreamLike = None) -> None:
        """Makes it a copy of an image. A numpy array has been read when this returns, even with a stream.

        None, which cv2 reads at the end of a video, empties it.
        """
        if arr is None:
            self.release()
        else:
            _native.gpucv_array_copy_to(arr, self, None, stream)

    def download(self, *given: Any, dst: Image | None = None, stream: StreamLike = None) -> _types.Array | Any:
        """`download([stream][, dst])`: a copy as a numpy array, or None if it is empty.

        A `dst` of the right shape and type is written and returned. Only a HostMem may be written after the call.
        """
        if given:
            given += (dst, stream)
            dst, stream = _orders.of_download(*map(type, given))(given)
        info = self._info()
        if not info["rows"]:
            return None
        if dst is None:
            dst = np.empty(shape_of(info), DTYPES[info["depth"]])
        return _native.gpucv_array_copy_to(self, dst, None, stream)

    def clone(self, stream: StreamLike = None) -> Self:
        """A copy."""
        return _native.gpucv_array_clone(self, stream, builtins.type(self))

    def copyTo(
        self, *given: Any, mask: Image | None = None, dst: Image | None = None, stream: StreamLike = None
    ) -> "GpuMat":
        """`copyTo([mask][, stream][, dst])`: copies it, or the pixels that an 8U mask selects.

        One image alone is `dst`; before a stream it is the mask, as in cv2.
        """
        if given:
            given += (mask, dst, stream)
            mask, dst, stream = _orders.of_copy(*map(type, given))(given)
        return _native.gpucv_array_copy_to(self, dst, mask, stream)

    def setTo(self, s: Scalar, mask: Image | StreamLike = None, stream: StreamLike = None) -> Self:
        """`setTo(s[, mask][, stream])`: sets every pixel, or those that an 8UC1 mask selects. Gives itself."""
        if mask is not None and stream is None and is_stream_class(type(mask)):
            mask, stream = None, mask
        _native.gpucv_array_set_to(self, s, mask, stream)
        return self

    def convertTo(
        self,
        rtype: int,
        *given: Any,
        dst: Image | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        stream: StreamLike = None,
    ) -> "GpuMat":
        """`alpha * self + beta`, rounded and saturated to the depth of `rtype`.

        cv2's releases have had `dst`, `alpha`, `beta` and `stream` in many orders, so they are told by their types.
        """
        if given:
            given += (dst, alpha, beta, stream)
            dst, alpha, beta, stream = _orders.of_conversion(*map(type, given))(given)
        scale, shift = 1 if alpha is None else alpha, 0 if beta is None else beta
        return _native.gpucv_array_convert_to(self, dst, rtype, scale, shift, stream)

    def assignTo(self, m: "GpuMat", type: int = -1) -> None:
        """Makes `m` share its pixels; or with a type, a converted copy."""
        if type < 0:
            m.swap(self._view())
        else:
            self.convertTo(type, dst=m)

    def release(self) -> None:
        """Empties it. Its pixels live on for its views and for pending work."""
        _native.swap(self, builtins.type(self)())

    def _region(self, rect: _types.Rect) -> Self:
        return self._adopt(_native.gpucv_array_region(self, rect, builtins.type(self)))

    def row(self, y: int) -> Self:
        """A view of one row."""
        return self.rowRange(y, y + 1)

    def col(self, x: int) -> Self:
        """A view of one column."""
        return self.colRange(x, x + 1)

    def rowRange(self, startrow: int | _types.Range = 0, endrow: int | None = None, *, r: Any = None) -> Self:
        """A view of the rows from a start to before an end, which may come as a pair."""
        cols, rows = self.size()
        start, end = _bounds(startrow if r is None else r, endrow, rows)
        return self._region((0, start, cols, end - start))

    def colRange(self, startcol: int | _types.Range = 0, endcol: int | None = None, *, r: Any = None) -> Self:
        """A view of the columns from a start to before an end, which may come as a pair."""
        cols, rows = self.size()
        start, end = _bounds(startcol if r is None else r, endcol, cols)
        return self._region((start, 0, end - start, rows))

    def cudaPtr(self) -> int:
        """The first pixel's CUDA address, or on OpenCL the `cl_mem`. It does not wait for work on the image."""
        is_cuda = self.__dlpack_device__()[0] == _protocols.CUDA
        return _native.gpucv_array_address(self) if is_cuda else _native.gpucv_array_data(self)

    def updateContinuityFlag(self) -> None:
        """Does nothing: `isContinuous` is always current."""

    def _continuous_copy(self) -> "GpuMat":
        cols, rows = self.size()
        return self.copyTo(dst=createContinuous(rows, cols, self.type())) if rows else GpuMat()

    def _lent(self) -> tuple["GpuMat", tuple[int, ...], tuple[int, ...]]:
        info = self._info()
        return self._view(), shape_of(info), strides_of(info)

    def __copy__(self) -> Self:
        return self._view()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return builtins.type(self), () if self.empty() else (self.download(),)

    def _repr_png_(self) -> bytes | None:
        """The picture that a notebook shows. Depths other than 8U are stretched from their least to their greatest."""
        if self.empty() or self.channels() == 2:
            return None
        shown = self
        if self.depth() != 0:
            elements = self.convertTo(DTYPES.index(np.dtype("f4")))._continuous_copy().reshape(1)
            stretched = _native.cudainvoke_normalize(elements, None, 0, 255, constants.NORM_MINMAX, 0, None, None)
            shown = stretched.reshape(self.channels())
        return bytes(_native.gpucv_imencode(".png", shown, None, Mat()).pixels())


def _bounds(start: Any, end: int | None, length: int) -> tuple[int, int]:
    """cv2 has an empty tuple for a whole range."""
    if end is not None:
        return start, end
    if not isinstance(start, tuple | list) or len(start) not in (0, 2):
        raise TypeError(f"expected a start and an end, got {start!r}")
    return (start[0], start[1]) if start else (0, length)


def createContinuous(rows: int, cols: int, type: int, arr: GpuMat | None = None) -> GpuMat:
    """An image whose rows have no padding: `arr`, with new pixels unless it is such an image already."""
    return _native.gpucv_array_create(arr, rows, cols, type, _types.channels_of(type), True)


def ensureSizeIsEnough(rows: int, cols: int, type: int, arr: GpuMat | None = None) -> GpuMat:
    """Gives `arr` this size and type, within the pixels that it has if they are enough."""
    arr = GpuMat() if arr is None else arr
    width, height = arr.size()
    if arr.type() == type and 0 < rows <= height and 0 < cols <= width:
        arr.swap(arr._region((0, 0, cols, rows)))
    else:
        arr.create(rows, cols, type)
    return arr


def _wrap_rows(rows: int, cols: int, type: int, cudaMemoryAddress: int, step: int = 0) -> GpuMat:
    return _native.gpucv_gpu_mat_wrap(rows, cols, type, _types.channels_of(type), cudaMemoryAddress, step, 0, GpuMat)


def _wrap_size(size: _types.Size, type: int, cudaMemoryAddress: int, step: int = 0) -> GpuMat:
    return _wrap_rows(*dimensions(size, type), cudaMemoryAddress, step)


def createGpuMatFromCudaMemory(*arguments: Any, **keywords: Any) -> GpuMat:
    """An image over a CUDA address or a `cl_mem`, which must outlive it. `GpuMat(array)` sees to that itself.

    createGpuMatFromCudaMemory(rows, cols, type, cudaMemoryAddress[, step])
    createGpuMatFromCudaMemory(size, type, cudaMemoryAddress[, step])
    """
    has_size = "size" in keywords or (arguments and _is_size(arguments[0]))
    return _wrap_size(*arguments, **keywords) if has_size else _wrap_rows(*arguments, **keywords)
