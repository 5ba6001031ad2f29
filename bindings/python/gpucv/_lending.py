"""Lends device memory to other libraries, through DLPack and the CUDA array interface."""

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _native, _protocols, _streams, _types
from ._layouts import dense_strides
from ._protocols import CPU, CUDA

if TYPE_CHECKING:
    from ._gpu_mat import GpuMat

_ELEMENT_CODES = {kind: code for code, kind in _protocols.ELEMENT_KINDS.items()}
_NO_ORDER = -1


class Lender:
    """The protocols, for an array whose memory is a GpuMat's."""

    def _lent(self) -> tuple["GpuMat", tuple[int, ...], tuple[int, ...]]:
        """A view that keeps the memory, the array's shape, and its strides in bytes."""
        raise NotImplementedError

    def __dlpack_device__(self) -> tuple[int, int]:
        index = self._lent()[0]._info()["device"]
        return _protocols.dlpack_device(_native.cudainvoke_get_device() if index < 0 else index)

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """The memory, with no copy unless one is asked for. `stream` waits for the work on it; the host does not."""
        device = self.__dlpack_device__()
        if dl_device is not None and tuple(dl_device) != device:
            if tuple(dl_device) != (CPU, 0) or copy is False:
                raise BufferError(f"the image is on DLPack's device {device}, and can only be copied to the host")
            versions: dict[str, Any] = {"max_version": max_version} if max_version else {}
            return np.asarray(self).__dlpack__(**versions)
        image, shape, strides = self._lent()
        dtype = image.dtype
        if copy:
            image, strides = image._continuous_copy(), dense_strides(shape, dtype.itemsize)
        data = offset = 0
        if device[0] == CUDA and not image.empty():
            if stream != _NO_ORDER:
                _native.gpucv_hand_over(image, image._stream, _streams.shared_handle(stream or 0))
            data = _native.gpucv_array_address(image)
        elif not image.empty():
            # DLPack has no streams on OpenCL, so the host waits.
            _wait_for(image)
            data, offset = _native.gpucv_array_data(image), image._info()["offset"]
        element = _ELEMENT_CODES[dtype.kind], dtype.itemsize * 8
        strides = tuple([stride // dtype.itemsize for stride in strides])
        is_versioned = max_version is not None and max_version[0] >= 1
        return _native.to_capsule(image, data, offset, device, element, shape, strides, is_versioned, bool(copy))

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        """The memory, after waiting for the work on it, since PyTorch ignores the stream of this protocol."""
        if self.__dlpack_device__()[0] != CUDA:
            raise AttributeError("the image is on an OpenCL device, so it has no __cuda_array_interface__")
        image, shape, strides = self._lent()
        if not image.empty():
            _wait_for(image)
        address = _native.gpucv_array_address(image)
        # The consumer holds only this object, which may later get other pixels.
        vars(self).setdefault("_on_loan", {})[address] = image
        return {
            "version": 3,
            "shape": shape,
            "strides": None if strides == dense_strides(shape, image.dtype.itemsize) else strides,
            "typestr": image.dtype.str,
            "data": (address, False),
            "stream": None,
        }

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> _types.Array:
        """A copy on the host."""
        if copy is False:
            raise ValueError("the image is on a device, so numpy needs a copy of it")
        image, shape, _ = self._lent()
        return np.asarray(np.empty(shape, image.dtype) if image.empty() else image.download().reshape(shape), dtype)


def _wait_for(image: "GpuMat") -> None:
    _native.gpucv_hand_over(image, None, None)
