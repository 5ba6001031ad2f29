"""What the extension turns to for the less usual arguments, results and failures of a call."""

import gc
from typing import Any

import numpy as np
from numpy import ndarray

from . import _layouts, _loans, _native, _protocols, _types
from ._errors import failure, new_error
from ._gpu_mat import GpuMat
from ._mat import Mat, Matrix
from ._streams import Stream, stream_of

__all__ = ["GpuMat", "Mat", "borrow", "deliver", "failure", "ndarray", "reclaim", "stream_of"]

# What a parameter is. native/call.h has the same numbers.
OPERAND, OUTPUT = 2, 8


def _is_numbers(value: object) -> bool:
    """Whether it is a list of numbers, or of such lists."""
    if isinstance(value, list | tuple):
        return bool(value) and _is_numbers(value[0])
    return isinstance(value, int | float | np.number) or (isinstance(value, ndarray) and value.ndim == 1)


def _readable(name: str, array: _types.Array) -> _types.Array:
    """The array, or a copy that can be viewed. As in cv2, 64-bit integers are read as 32-bit ones."""
    _layouts.require_image(name, array.shape)
    dtype = array.dtype.newbyteorder("=")
    if dtype.kind in "iu" and not _types.has_depth(dtype):
        dtype = np.dtype(np.int32)
        if array.size and not np.iinfo(np.int32).min <= array.min() <= array.max() <= np.iinfo(np.int32).max:
            raise new_error(f"{name}: expected integers that fit in 32 bits, got {array.min()} to {array.max()}")
    if dtype != array.dtype or not array.flags.aligned or _layouts.obstacle(array.shape, array.strides, dtype.itemsize):
        return np.array(array, dtype, order="C")
    return array


def host_image(name: str, array: _types.Array, is_output: bool) -> Mat:
    if not is_output:
        array = _readable(name, array)
    elif not array.flags.writeable:
        raise new_error(f"{name}: expected an array that may be written, got a read-only one")
    depth = _types.depth_of(name, array.dtype)
    rows, cols, channels, step = _layouts.image_layout(name, array.shape, array.strides, array.itemsize)
    image = _native.gpucv_mat_wrap(rows, cols, depth, channels, array.ctypes.data, step, Mat)
    image._owner = array
    return image


def _as_numpy(value: Any, is_output: bool) -> _types.Array | None:
    if isinstance(value, ndarray):
        return value
    if _protocols.is_on_host(value):
        return np.from_dlpack(value)
    if is_output:
        return None
    if isinstance(value, list | tuple):
        return np.array(value, np.float64) if _is_numbers(value) else None
    # cv2's UMat, and such as Pillow's images.
    if type(value).__name__ == "UMat":
        return np.asarray(value.get())
    return np.asarray(value) if hasattr(value, "__array_interface__") and not np.isscalar(value) else None


def borrow(value: Any, name: str, flags: int, stream: Stream | None) -> _native.Handle:
    """An array of the library's for an argument that is not one."""
    is_output = bool(flags & OUTPUT)
    if flags & OPERAND and isinstance(value, int | float | np.number):
        return _native.gpucv_number_array_new(value, _native.Handle)
    if flags & OPERAND and _is_numbers(value) and np.ndim(value) == 1 and len(value) <= 4:
        return _native.gpucv_scalar_array_new(value, _native.Handle)
    image: Matrix
    if (array := _as_numpy(value, is_output)) is not None:
        image = host_image(name, array, is_output)
        if stream and stream._recorded is not None:
            stream._recorded.append(image)
    elif not isinstance(value, _native.Handle) and (foreign := _protocols.on_device(value, name, is_output, stream)):
        image = GpuMat._of_foreign(name, foreign)
    else:
        raise TypeError(f"{name}: expected an image, got {'None' if value is None else type(value).__name__}")
    if is_output:
        vars(image)["given"] = image._info()
    return image


def deliver(image: Matrix, given: Any, name: str) -> Any:
    """What the caller gets for an output that is not its own GpuMat."""
    info, before = image._info(), vars(image).get("given")
    if info == before and info["rows"]:
        return given
    if isinstance(image, Mat) and (given is None or isinstance(given, ndarray)):
        return image.pixels()
    if info == before:
        return given
    raise new_error(
        f"{name}: the result has the shape {image.shape} and the type {image.dtype}, "
        "and another library's array cannot be changed to fit; pass one that does"
    )


def reclaim() -> None:
    """Frees what it can of the device's memory, which Python's collector does not see."""
    gc.collect()
    _loans.return_all()
