"""Which strided arrays are images."""

from typing import NamedTuple

from ._errors import new_error


class Layout(NamedTuple):
    rows: int
    cols: int
    channels: int
    step: int


def dense_strides(shape: tuple[int, ...], element: int) -> tuple[int, ...]:
    """The strides in bytes of an array without gaps."""
    strides = [element]
    for length in shape[:0:-1]:
        strides.insert(0, strides[0] * length)
    return tuple(strides[: len(shape)])


def require_image(name: str, shape: tuple[int, ...]) -> None:
    if not 1 <= len(shape) <= 3:
        cure = ". Pass one image of the batch at a time" if len(shape) == 4 else ""
        raise new_error(f"{name}: expected the shape (rows, cols) or (rows, cols, channels), got {shape}{cure}")
    if len(shape) == 3 and not 1 <= shape[2] <= 4:
        cure = ". Channels come last: pass one plane at a time, or merge them" if shape[0] <= 4 else ""
        raise new_error(f"{name}: expected 1 to 4 channels, got {shape[2]} in the shape {shape}{cure}")


def obstacle(shape: tuple[int, ...], strides: tuple[int, ...], element: int) -> str | None:
    """Why an image of this shape cannot be viewed, if it cannot. The stride of a dimension of 1 means nothing."""
    rows, cols, channels = (*shape, 1, 1)[:3]
    step, across, between = (*strides, 0, 0)[:3]
    if 0 in shape:
        return None
    if channels > 1 and between != element:
        return f"its channels are {between} bytes apart, not {element}"
    if cols > 1 and across != channels * element:
        return f"its pixels are {across} bytes apart, not {channels * element}"
    if rows > 1 and step < cols * channels * element:
        return f"its rows are {step} bytes apart, but {cols * channels * element} long"
    if rows > 1 and step % element:
        return f"its rows are {step} bytes apart, which is not a multiple of {element}"
    return None


def image_layout(name: str, shape: tuple[int, ...], strides: tuple[int, ...], element: int) -> Layout:
    """As in cv2, an array of one dimension is a column."""
    require_image(name, shape)
    if reason := obstacle(shape, strides, element):
        raise new_error(f"{name}: the array of shape {shape} cannot be viewed, since {reason}. Make it contiguous")
    rows, cols, channels = (*shape, 1, 1)[:3]
    return Layout(rows, cols, channels, strides[0] if rows > 1 and cols else 0)


def stacked(shape: tuple[int, ...], strides: tuple[int, ...], element: int, count: int) -> Layout | None:
    """The image whose rows are the first `count` dimensions of an array, if they are evenly spaced."""
    rows, step = 1, 0
    for length, stride in zip(shape[count - 1 :: -1], strides[count - 1 :: -1], strict=True):
        if rows == 1:
            step = stride
        elif length > 1 and stride != rows * step:
            return None
        rows *= length
    shape, strides = (rows, *shape[count:]), (step, *strides[count:])
    if obstacle(shape, strides, element):
        return None
    return Layout(rows, shape[1], (*shape, 1)[2], step if rows > 1 else 0)
