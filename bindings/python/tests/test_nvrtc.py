"""The NVRTC that the extra `cuda` installs is found. A driver that runs nothing stands in for the card."""

import importlib.util
import os
import subprocess
import sys

import pytest
from support import ROOT, needs_opencl


@needs_opencl
@pytest.mark.skipif(not importlib.util.find_spec("nvidia"), reason="needs the extra `cuda`")
def test_pips_nvrtc_is_found(tmp_path):
    mock = ROOT / "tests/reliability/mocks/cuda.c"
    subprocess.run(["cc", "-shared", "-fPIC", mock, "-o", tmp_path / "libcuda.so.1"], check=True)
    settings = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    program = "import gpucv; gpucv.cuda.getCudaEnabledDeviceCount(); print(open('/proc/self/maps').read())"
    loaded = subprocess.run([sys.executable, "-c", program], env=settings, check=True, capture_output=True, text=True)
    assert "site-packages/nvidia/cuda_nvrtc/lib/libnvrtc.so" in loaded.stdout
