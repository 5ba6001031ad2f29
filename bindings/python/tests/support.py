"""What the tests share."""

from pathlib import Path

import numpy as np
import pytest

from gpucv import cuda

ROOT = Path(__file__).parents[3]
ON_CUDA = cuda.DeviceInfo().isCuda()
needs_cuda = pytest.mark.skipif(not ON_CUDA, reason="needs a CUDA device")
needs_opencl = pytest.mark.skipif(ON_CUDA, reason="needs an OpenCL device")


def noise(*shape, dtype="u1", seed=0):
    return np.random.default_rng(seed).integers(0, 100, shape).astype(dtype)


def assert_same(image, expected):
    pixels = image.download() if isinstance(image, cuda.GpuMat) else image
    np.testing.assert_array_equal(pixels, expected, strict=True)
