from typing import Any

from ._generated.exports import *  # noqa: F403

class Handle:
    _owner: Any
    _stream: Any

def swap(a: Handle, b: Handle, /) -> None: ...
def size_and_type(array: Handle, /) -> tuple[int, int, int, int]: ...
def connect_helpers(helpers: object, /) -> None: ...
def set_depth_mask(mask: int, /) -> None: ...
def count_recordings(change: int, /) -> None: ...
def to_capsule(
    owner: object,
    data: int,
    offset: int,
    device: tuple[int, int],
    element: tuple[int, int],
    shape: tuple[int, ...],
    strides: tuple[int, ...],
    is_versioned: bool,
    is_copied: bool,
    /,
) -> object: ...
def from_capsule(
    capsule: object, /
) -> tuple[object, int, int, tuple[int, int, int], tuple[int, ...], tuple[int, ...] | None, bool | None]: ...
