"""Frames to a model's input."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from . import _native, _protocols, _types
from ._errors import new_error
from ._generated import constants
from ._gpu_mat import GpuMat
from ._layouts import Layout, dense_strides, stacked
from ._lending import Lender
from ._mat import Mat
from ._streams import Stream, stream_of
from ._types import Image, Scalar, StreamLike

_FITS = {"stretch": constants.FIT_STRETCH, "letterbox": constants.FIT_LETTERBOX, "crop": constants.FIT_CENTER_CROP}
_LAYOUTS = {"nchw": constants.TENSOR_NCHW, "nhwc": constants.TENSOR_NHWC}
_STANDARDS = {"bt601": constants.YUV_BT601, "bt709": constants.YUV_BT709, "bt2020": constants.YUV_BT2020}
_FORMATS = {
    "bgr": constants.FRAME_BGR,
    "rgb": constants.FRAME_RGB,
    "nv12": constants.FRAME_NV12,
    "nv21": constants.FRAME_NV21,
    "p010": constants.FRAME_P010,
    "i420": constants.FRAME_I420,
}


class Tensor(Lender):
    """An array of four dimensions on a device, without gaps. Another library takes it with its `from_dlpack`."""

    def __init__(self, image: GpuMat, shape: tuple[int, ...]) -> None:
        self.image = image
        """The same memory, with a row for each row of each plane or frame."""
        self.shape = shape
        self.dtype = image.dtype

    def _lent(self) -> tuple[GpuMat, tuple[int, ...], tuple[int, ...]]:
        return self.image._view(), self.shape, dense_strides(self.shape, self.dtype.itemsize)

    def download(self) -> _types.Array:
        """A copy as a numpy array."""
        return np.asarray(self)

    def __repr__(self) -> str:
        return f"<Tensor {self.shape} {self.dtype}>"


class Preprocessed(NamedTuple):
    """A place in frame i is its place in the tensor times `scales[i]`, plus `offsets[i]`. Both are x and y."""

    tensor: Any
    """A Tensor, or `out` if that was given."""
    scales: _types.Array
    offsets: _types.Array


def _choice(name: str, value: str, choices: dict[str, int]) -> int:
    if value not in choices:
        raise new_error(f"{name}: expected one of {', '.join(map(repr, choices))}, got {value!r}")
    return choices[value]


def _for_each_channel(value: Scalar) -> Any:
    return (value,) * 3 if isinstance(value, int | float | np.number) else value


def _images(frames: Any, stream: Stream | None) -> tuple[list[Any], int]:
    """All the frames' images, and how many make a frame."""
    if isinstance(frames, list | tuple):
        counts = {len(frame) if isinstance(frame, list | tuple) else 1 for frame in frames}
        if len(counts) > 1:
            raise new_error(f"frames: expected as many planes in each, got {sorted(counts)}")
        images = [image for frame in frames for image in (frame if isinstance(frame, list | tuple) else (frame,))]
        return images, max(counts, default=1)
    if len(getattr(frames, "shape", ())) != 4:
        return [frames], 1
    # A batch on the device is borrowed once, if its frames lie one below the other.
    batch = None if _protocols.is_on_host(frames) else _protocols.on_device(frames, "frames", False, stream)
    if batch and batch.shape[3] <= 4 and not isinstance(batch.dtype, str):
        count, height = batch.shape[:2]
        if layout := stacked(batch.shape, batch.strides, batch.dtype.itemsize, 2):
            whole = GpuMat._of_foreign("frames", batch, layout)
            return [whole.rowRange(index * height, (index + 1) * height) for index in range(count)], 1
    return list(frames), 1


def _destination(out: Any, layout: int, stream: Stream | None) -> tuple[GpuMat, tuple[int, ...], int]:
    """The caller's tensor as an image, with its shape and the layout of its memory."""
    if isinstance(out, Tensor):
        tensor = _protocols.Foreign(None, 0, 0, out.shape, out._lent()[2], out.dtype, 0)
    elif _protocols.is_on_host(out) or not (found := _protocols.on_device(out, "out", True, stream)):
        raise TypeError(f"out: expected an array that is on a device, got {type(out).__name__}")
    else:
        tensor = found
    shape, strides = tensor.shape, tensor.strides
    element = _types.DTYPES[_types.depth_of("out", tensor.dtype)].itemsize
    if len(shape) != 4:
        raise new_error(f"out: expected 4 dimensions, got the shape {shape}")
    rows: Layout | None = stacked(shape, strides, element, 3 if layout == constants.TENSOR_NCHW else 2)
    if not rows and layout == constants.TENSOR_NCHW:
        # PyTorch's channels_last has the shape of NCHW and the memory of NHWC.
        last = [(it[0], it[2], it[3], it[1]) for it in (shape, strides)]
        rows, layout = stacked(last[0], last[1], element, 2), constants.TENSOR_NHWC
    if not rows or rows.channels > 4:
        raise new_error(
            f"out: the array of shape {shape} and strides {strides} cannot be viewed in that layout, "
            "since its frames do not follow each other evenly or have more than 4 channels"
        )
    if isinstance(out, Tensor):
        return out.image.reshape(rows.channels, rows.rows), shape, layout
    return GpuMat._of_foreign("out", tensor, rows), shape, layout


def preprocess(
    frames: Image | Sequence[Image] | Sequence[Sequence[Image]],
    size: _types.Size,
    *,
    fit: Literal["stretch", "letterbox", "crop"] = "stretch",
    layout: Literal["nchw", "nhwc"] = "nchw",
    dtype: DTypeLike | None = None,
    mean: Scalar = 0,
    deviation: Scalar = 1,
    rgb: bool = True,
    padding: float = 114,
    interpolation: int = constants.INTER_LINEAR,
    format: Literal["bgr", "rgb", "nv12", "nv21", "p010", "i420"] = "bgr",
    standard: Literal["bt601", "bt709", "bt2020"] = "bt601",
    full_range: bool = False,
    out: Any = None,
    stream: StreamLike = None,
) -> Preprocessed:
    """Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises in one kernel.

    Args:
        frames: An image, a list of them, or an array of shape (N, H, W, C). A frame with separate planes is a tuple
            of them, in a list.
        size: The model's width and height.
        fit: "letterbox" keeps the whole frame between two bars, and "crop" keeps its middle.
        dtype: float32 or float16. By default it is that of `out`, or else float32.
        mean, deviation: Each value is `(v - mean) / deviation`, where v is from 0 to 1. They are one number, or one
            for each channel of the tensor.
        rgb: Whether the tensor's channels are RGB, and not BGR.
        padding: The grey of the bars, from 0 to 255.
        interpolation: It samples as CPU OpenCV does, or with `INTER_ANTIALIAS` added as Pillow does.
        format, standard, full_range: How the frames hold their colours.
        out: An array on the device to write, such as a PyTorch tensor, contiguous or `channels_last`.
    """
    running, order = stream_of(stream), _choice("layout", layout, _LAYOUTS)
    images, planes = _images(frames, running)
    dst, shape, written_order = (GpuMat(), None, order) if out is None else _destination(out, order, running)
    if dtype is None:
        depth = dst.depth() if shape else _types.depth_of("dtype", np.dtype(np.float32))
    else:
        depth = _types.depth_of("dtype", np.dtype(dtype))
    before = dst._info()
    _, mappings = _native.cudainvoke_preprocess(
        images,
        dst,
        size,
        _choice("fit", fit, _FITS),
        written_order,
        depth,
        _for_each_channel(mean),
        _for_each_channel(deviation),
        rgb,
        padding,
        interpolation,
        _choice("format", format, _FORMATS),
        planes,
        _choice("standard", standard, _STANDARDS),
        full_range,
        Mat(),
        running,
    )
    after, count, (width, height) = dst._info(), len(images) // planes, map(int, size)
    channels = after["rows"] * after["channels"] // (count * height)
    made = (count, channels, height, width) if order == constants.TENSOR_NCHW else (count, height, width, channels)
    if shape and (shape != made or after != before):
        raise new_error(
            f"out: expected the shape {made} of {dst.dtype}, got {shape} of {_types.DTYPES[before['depth']]}"
        )
    table = mappings.pixels()
    return Preprocessed(Tensor(dst, made) if out is None else out, table[:, :2], table[:, 2:])
