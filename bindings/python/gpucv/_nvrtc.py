"""Tells the library where pip puts NVRTC, the compiler that CUDA needs."""

import importlib.util
from pathlib import Path

from . import _native

# Within the package `nvidia`: CUDA 13 and then CUDA 12, on Linux and on Windows.
_FOLDERS = ("cu13/lib", "cu13/bin/x86_64", "cuda_nvrtc/lib", "cuda_nvrtc/bin")


def add_folders() -> None:
    package = importlib.util.find_spec("nvidia")
    for root in (package and package.submodule_search_locations) or ():
        for folder in _FOLDERS:
            _native.gpucv_add_nvrtc_folder(Path(root, folder).absolute())
