"""The host's microseconds for one add of 64x64 on a stream, by the method of docs/performance.md.

It compiles the same loop in C against the package's own library, and the two take turns. So it needs `cc`.
"""

import ctypes
import importlib.util
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

import gpucv
from gpucv import cuda

TURNS = 24
LOOP = f"""
int gpucv_gpu_mat_new(int, int, int, int, int, void **), gpucv_stream_new(int, void **);
int gpucv_stream_wait_for_completion(void *), cudainvoke_add(void *, void *, void *, void *, int, void *);
static void *a, *b, *c, *stream;
int start(void) {{
    return gpucv_gpu_mat_new(64, 64, 0, 1, 0, &a) || gpucv_gpu_mat_new(64, 64, 0, 1, 0, &b) ||
           gpucv_gpu_mat_new(64, 64, 0, 1, 0, &c) || gpucv_stream_new(0, &stream);
}}
int settle(void) {{ return gpucv_stream_wait_for_completion(stream); }}
int loop(void) {{
    int status = 0;
    for (int turn = 0; turn < {TURNS}; turn++) status |= cudainvoke_add(a, b, c, 0, -1, stream);
    return status;
}}
"""

with tempfile.TemporaryDirectory() as folder:
    library, compiled = Path(gpucv.__file__).with_name("libgpucv.so.0"), Path(folder, "loop.so")
    command = ["cc", "-O2", "-shared", "-fPIC", "-o", compiled, "-xc", "-", "-xnone", library]
    subprocess.run(command, input=LOOP, text=True, check=True)
    in_c = ctypes.CDLL(str(compiled))
assert not in_c.start()
assert not in_c.loop()

stream = cuda.Stream()
a, b, c = (cuda.GpuMat(np.zeros((64, 64), "u1")) for _ in range(3))


def adding(first, dst):
    def loop():
        for _ in range(TURNS):
            cuda.add(first, b, dst, stream=stream)

    return loop


loops = {"C": in_c.loop, "Python": adding(a, c), "Python, into a new image": adding(a, None)}
if cuda.DeviceInfo().isCuda() and importlib.util.find_spec("torch"):
    import torch

    tensor = torch.zeros(64, 64, dtype=torch.uint8, device="cuda")
    loops |= {"Python, of a view of a tensor": adding(cuda.GpuMat(tensor), c), "Python, of a tensor": adding(tensor, c)}

times = {name: [] for name in loops}
for _ in range(1400):
    for name, loop in loops.items():
        in_c.settle()
        stream.waitForCompletion()
        begun = time.perf_counter()
        loop()
        times[name].append((time.perf_counter() - begun) / TURNS * 1e6)
for name, measured in times.items():
    print(f"host cost from {name}\t{statistics.median(measured[700:]):.2f}")
