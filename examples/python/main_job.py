"""Reads a photograph, resizes it, makes it grey and thresholds it. Arguments: the input and the output."""

import sys

import gpucv
from gpucv import cuda

source, result = sys.argv[1:]
grey = cuda.cvtColor(cuda.resize(gpucv.imread(source), (640, 480)), gpucv.COLOR_BGR2GRAY)
_, mask = cuda.threshold(grey, 127, 255, gpucv.THRESH_BINARY)
gpucv.imwrite(result, mask)
print(f"Wrote {mask} to {result}")
