"""A user's program for mypy, which is not run. It fails on an `ignore` that is not needed, so each one is a check."""

from typing import assert_type

import numpy as np

import gpucv
from gpucv import cuda

image = cuda.GpuMat(np.zeros((4, 4), np.uint8))
assert_type(cuda.resize(image, (2, 2), interpolation=gpucv.INTER_AREA, stream=cuda.Stream()), cuda.GpuMat)
assert_type(cuda.threshold(image, 1, 2, gpucv.THRESH_BINARY), tuple[float, cuda.GpuMat])
assert_type(cuda.add(np.zeros((4, 4)), (1, 2, 3), image.row(0)), cuda.GpuMat)
assert_type(cuda.norm(image, gpucv.NORM_L2), float)
assert_type(cuda.createGaussianFilter(gpucv.CV_8UC1, -1, (3, 3), 0).apply(image), cuda.GpuMat)
assert_type(cuda.ORB_create(nfeatures=9).getMaxFeatures(), int)

cuda.resize(image, (2.5, 2.5))  # type: ignore[arg-type]
cuda.resize(image, size=(2, 2))  # type: ignore[call-arg]
cuda.cvtColor(3, image)  # type: ignore[arg-type]
gpucv.preprocess(image, (2, 2), fit="pad")  # type: ignore[arg-type]
