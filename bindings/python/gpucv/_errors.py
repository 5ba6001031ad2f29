"""The exception, and how the library's failures become one."""

import re
from typing import Any

from ._generated import constants


class error(Exception):
    """A call failed. After `install`, each one is a `cv2.error` too."""

    status: int
    """One of the `STATUS_` constants."""
    code: int
    """The nearest of OpenCV's error codes."""
    msg: str
    err: str


# OpenCV's StsBadArg, StsNotImplemented, GpuNotSupported, StsNoMem and GpuApiCallError. Any other is its StsError.
_OPENCV_CODES = {
    constants.STATUS_BAD_ARGUMENT: -5,
    constants.STATUS_UNSUPPORTED: -213,
    constants.STATUS_NO_DEVICE: -216,
    constants.STATUS_OUT_OF_MEMORY: -4,
    constants.STATUS_DRIVER: -217,
}

raised_class: Any = error


def new_error(message: str, status: int = constants.STATUS_BAD_ARGUMENT) -> error:
    made = raised_class(message)
    made.status, made.code = status, _OPENCV_CODES.get(status, -2)
    made.msg = made.err = message
    return made


def failure(status: int, message: str, label: str, renames: str) -> error:
    """The library's message, with Python's names in place of C's."""
    text = message.partition(": ")[2]
    names = dict(pair.split("=") for pair in renames.split())
    text = re.sub(r"^\w+(?=: )", lambda name: names.get(name[0], name[0]), text)
    return new_error(f"{label}: {text}" if label else text, status)
