"""Image files, for programs without cv2."""

from collections.abc import Sequence

from . import _native
from ._generated.constants import IMREAD_COLOR
from ._gpu_mat import GpuMat
from ._mat import Mat
from ._types import Image, Path


def imread(filename: Path, flags: int = IMREAD_COLOR) -> GpuMat:
    """Reads a PNG, JPEG, TIFF, WebP, BMP or PNM file to the device, in BGR order. A bad file is an error."""
    image = GpuMat()
    _native.gpucv_imread(filename, flags, image)
    return image


def imdecode(buf: bytes, flags: int = IMREAD_COLOR) -> GpuMat:
    """The same for a file that is in memory."""
    image = GpuMat()
    _native.gpucv_imdecode(buf, flags, image)
    return image


def imwrite(filename: Path, img: Image, params: Sequence[int] = ()) -> None:
    """Writes an image in the format of the file's extension. `params` are pairs of an `IMWRITE_` flag and its value."""
    _native.gpucv_imwrite(filename, img, params)


def imencode(ext: str, img: Image, params: Sequence[int] = ()) -> bytes:
    """The same into memory. `ext` is such as ".png"."""
    return bytes(_native.gpucv_imencode(ext, img, params, Mat()).pixels())
