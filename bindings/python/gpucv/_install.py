"""Puts gpucv in the place of cv2.cuda."""

import sys
from types import ModuleType

from . import _errors, _lists, _type_codes, _types, cuda


def install(cv2: ModuleType) -> None:
    """Makes `cv2.cuda` be `gpucv.cuda`, under the flat names too, such as `cv2.cuda_GpuMat`.

    From then on gpucv uses that cv2's type codes, gives its KeyPoint and DMatch, and raises its error.
    """
    if not hasattr(cv2, "CV_8UC2"):
        raise TypeError(f"cv2: expected the module cv2, got {cv2!r}")
    # The code of two channels of depth 0 is the lowest bit above the depth.
    _types.set_depth_bits(cv2.CV_8UC2.bit_length() - 1)
    for module in (_type_codes, sys.modules["gpucv"]):
        vars(module).update(_types.type_codes())
    _lists.key_point_class, _lists.match_class = cv2.KeyPoint, cv2.DMatch
    _errors.raised_class = type("error", (_errors.error, cv2.error), {"__module__": "gpucv"})

    vars(cv2)["cuda"] = sys.modules[f"{cv2.__name__}.cuda"] = cuda
    classes = {name: value for name, value in vars(cuda).items() if isinstance(value, type)}
    vars(cv2).update({f"cuda_{name}": value for name, value in classes.items()})
