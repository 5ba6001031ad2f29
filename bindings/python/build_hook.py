"""Puts the library and the extension into the wheel.

Alone, it builds both for this machine, with cargo and `cc`. scripts/package-python gives it these variables instead:

    GPUCV_LIBRARY       A library that is already built
    GPUCV_WHEEL_TAG     The wheel's platform, such as win_amd64
    GPUCV_PYTHON        The folder of a Python 3.11 for that platform
    CC                  A C compiler for that platform
"""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class System(NamedTuple):
    built_name: str
    # The name that the extension asks the loader for.
    loaded_name: str
    extension_name: str
    # How the extension finds the library beside it, and Python's functions.
    flags: list[str]


SYSTEMS = {
    "linux": System("libgpucv.so", "libgpucv.so.0", "_native.abi3.so", ["-Wl,-rpath,$ORIGIN"]),
    "macosx": System(
        "libgpucv.dylib",
        "libgpucv.0.dylib",
        "_native.abi3.so",
        ["-Wl,-rpath,@loader_path", "-Wl,-undefined,dynamic_lookup"],
    ),
    "win": System("gpucv.dll", "gpucv.dll", "_native.pyd", ["-DMS_WIN64"]),
}


class NativeParts(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("gpucv has no editable form, since its extension lies among its Python files; omit -e")
        tag = os.environ.get("GPUCV_WHEEL_TAG") or sysconfig.get_platform().replace("-", "_").replace(".", "_")
        system = next(system for name, system in SYSTEMS.items() if name in tag)
        library = Path(os.environ.get("GPUCV_LIBRARY") or self.build_library(system))
        self.scratch = tempfile.TemporaryDirectory()
        extension = Path(self.scratch.name, system.extension_name)
        self.build_extension(system, library, extension)
        build_data["pure_python"] = False
        build_data["tag"] = f"cp311-abi3-{tag}"
        build_data["force_include"] = {
            str(library): f"gpucv/{system.loaded_name}",
            str(extension): f"gpucv/{extension.name}",
        }

    def build_library(self, system: System) -> Path:
        target = Path(self.root, "target")
        subprocess.run(["cargo", "build", "--release", "--locked", "--lib", "--target-dir", target], check=True)
        return target / "release" / system.built_name

    def build_extension(self, system: System, library: Path, extension: Path) -> None:
        python = Path(os.environ.get("GPUCV_PYTHON") or sys.base_prefix)
        if system is SYSTEMS["win"]:
            headers, libraries = python / "include", [library, python / "python3.dll"]
        elif "GPUCV_PYTHON" in os.environ:
            headers, libraries = python / "include/python3.11", [library]
        else:
            headers, libraries = Path(sysconfig.get_path("include")), [library]
        compiler = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-O1", "-shared", "-s"]
        flags = ["-fPIC", "-fvisibility=hidden", f"-I{self.root}/include", f"-I{headers}", *system.flags]
        sources = sorted(Path(self.root, "bindings/python/native").glob("*.c"))
        subprocess.run([*compiler, *flags, *sources, *libraries, "-o", extension], check=True)
