import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import assert_same, noise

import gpucv
from gpucv import GpuMat, cuda


def chain(frame):
    return cuda.cvtColor(cuda.resize(frame, (32, 24)), gpucv.COLOR_BGR2GRAY).convertTo(gpucv.CV_32F, alpha=0.5)


def test_a_block_is_recorded_and_fused(photo):
    frame, launches = GpuMat(noise(150, 200, 3)), gpucv.statistics()["launches"]
    with gpucv.Pipeline(frame) as pipeline:
        pipeline.output(chain(frame))
    assert gpucv.statistics()["launches"] == launches
    assert pipeline.describe().startswith("1 step")
    expected, out = chain(GpuMat(photo)).download(), GpuMat()
    assert_same(pipeline(GpuMat(photo)), expected)
    assert_same(pipeline(photo), expected)
    assert pipeline(GpuMat(photo), out=out, stream=cuda.Stream()) is out
    assert_same(pipeline.runBatch([frame, GpuMat(photo)])[1], expected)


def test_several_inputs_and_outputs():
    a, b = GpuMat(noise(4, 5)), GpuMat(noise(4, 5))
    with gpucv.Pipeline(a, b) as pipeline:
        pipeline.output(cuda.add(a, b), cuda.add(a, (3,)))
    total, more = pipeline(GpuMat(noise(4, 5, seed=1)), b)
    assert_same(total, noise(4, 5, seed=1) + noise(4, 5))
    assert_same(more, noise(4, 5, seed=1) + 3)
    assert_same(pipeline.runBatch([(a, b), (b, a)])[1][1], noise(4, 5) + 3)


def test_a_pipeline_keeps_a_matrix_and_reads_it_at_each_run():
    frame, matrix = GpuMat(noise(4, 9)), np.float64([[1, 0, 0], [0, 1, 0]])
    with gpucv.Pipeline(frame) as pipeline:
        pipeline.output(cuda.warpAffine(frame, matrix[:], (9, 4)))
    matrix[0, 2] = 2
    kept = weakref.ref(matrix)
    del matrix
    gc.collect()
    assert kept() is not None
    assert_same(pipeline(frame).colRange(2, 9), noise(4, 9)[:, :7])


def test_an_error_ends_the_recording():
    frame = GpuMat(noise(4, 5))
    with pytest.raises(gpucv.error, match="needs the host"), gpucv.Pipeline(frame):
        cuda.add(noise(4, 5), 1)
    assert_same(cuda.add(frame, 1), noise(4, 5) + 1)


def test_other_threads_are_not_recorded():
    frame = GpuMat(noise(4, 5))
    with ThreadPoolExecutor() as pool, gpucv.Pipeline(frame) as pipeline:
        assert_same(pool.submit(cuda.add, noise(4, 5), 1).result(), noise(4, 5) + 1)
        pipeline.output(cuda.add(frame, 1))
