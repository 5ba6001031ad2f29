"""Reads other libraries' device arrays, through DLPack or the CUDA array interface."""

import functools
from typing import Any, NamedTuple

import numpy as np

from . import _native, _streams
from ._errors import new_error
from ._generated.constants import STATUS_UNSUPPORTED
from ._layouts import dense_strides
from ._streams import LEGACY_STREAM, Stream

# DLPack's kinds of device.
CPU, CUDA, CUDA_HOST, OPENCL, CUDA_MANAGED = 1, 2, 3, 4, 13

# numpy's letter for each of DLPack's kinds of element.
ELEMENT_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_BFLOAT = 4


class Foreign(NamedTuple):
    """An array on a device. Work on the stream that it was read for follows its owner's work."""

    keeper: object
    data: int
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype[Any] | str
    device: int


@functools.cache
def dlpack_device(index: int) -> tuple[int, int]:
    """DLPack's name for one of gpucv's devices."""
    ordinal = _native.gpucv_device_ordinal(index)
    return (OPENCL, index) if ordinal < 0 else (CUDA, ordinal)


def _device_index(name: str, kind: int, number: int) -> int:
    current = _native.cudainvoke_get_device()
    if dlpack_device(current) == (kind, number) or (kind == CUDA_MANAGED and dlpack_device(current)[0] == CUDA):
        return current
    for index in range(_native.cudainvoke_get_cuda_enabled_device_count()):
        if dlpack_device(index) == (kind, number):
            return index
    place = f"CUDA device {number}" if kind in (CUDA, CUDA_MANAGED) else f"device {number} of DLPack's kind {kind}"
    summary = _native.cudainvoke_get_cuda_devices_summary()
    raise new_error(
        f"{name}: the array is on {place}, which gpucv does not use that way.\n{summary}", STATUS_UNSUPPORTED
    )


def _dtype(code: int, bits: int, lanes: int) -> np.dtype[Any] | str:
    if code in ELEMENT_KINDS and lanes == 1 and bits in (8, 16, 32, 64):
        return np.dtype(f"{ELEMENT_KINDS[code]}{bits // 8}")
    return f"bfloat{bits}" if code == _BFLOAT else f"DLPack's type {code} of {lanes} x {bits} bits"


def _read_only(name: str) -> Exception:
    return new_error(f"{name}: expected an array that may be written, got a read-only one")


def _from_dlpack(array: Any, name: str, is_output: bool, stream: Stream | None) -> Foreign:
    kind, number = array.__dlpack_device__()
    device, consumer = _device_index(name, kind, number), None
    if kind != OPENCL:
        # The streams that gpucv makes, and so its calls without one, follow CUDA's legacy stream.
        consumer = _streams.shared_handle(stream.cudaPtr()) if stream and stream._recorded is None else LEGACY_STREAM
    try:
        capsule = array.__dlpack__(stream=consumer, max_version=(1, 0))
    except TypeError:
        capsule = array.__dlpack__(stream=consumer)
    keeper, data, offset, element, shape, strides, is_read_only = _native.from_capsule(capsule)
    if is_output and is_read_only is None:
        # DLPack had no such flag before 1.0.
        is_read_only = getattr(array, "__cuda_array_interface__", {"data": (0, False)})["data"][1]
    if is_output and is_read_only:
        raise _read_only(name)
    size = element[1] // 8
    strides = dense_strides(shape, size) if strides is None else tuple([stride * size for stride in strides])
    return Foreign(keeper, data, offset, shape, strides, _dtype(*element), device)


def _from_interface(array: Any, interface: Any, name: str, is_output: bool, stream: Stream | None) -> Foreign:
    # The interface does not say which card it is. The library refuses memory of another than the current one.
    device = _native.cudainvoke_get_device()
    if dlpack_device(device)[0] != CUDA:
        device = _device_index(name, CUDA, 0)
    data, is_read_only = interface["data"]
    if is_output and is_read_only:
        raise _read_only(name)
    if interface.get("mask") is not None:
        raise new_error(f"{name}: expected an array without a mask, got a masked one")
    if interface.get("stream") is not None:
        _streams.follow(stream if stream and stream._recorded is None else None, interface["stream"])
    shape, dtype = tuple(interface["shape"]), np.dtype(interface["typestr"])
    strides = tuple(interface.get("strides") or dense_strides(shape, dtype.itemsize))
    return Foreign(array, data, 0, shape, strides, dtype, device)


def is_on_host(array: Any) -> bool:
    return hasattr(array, "__dlpack_device__") and array.__dlpack_device__()[0] in (CPU, CUDA_HOST)


def on_device(array: Any, name: str, is_output: bool, stream: Stream | None) -> Foreign | None:
    """The array, if it has either protocol. DLPack is preferred: it names the device, and PyTorch orders only it."""
    if hasattr(array, "__dlpack_device__"):
        return _from_dlpack(array, name, is_output, stream)
    interface = getattr(array, "__cuda_array_interface__", None)
    return None if interface is None else _from_interface(array, interface, name, is_output, stream)
