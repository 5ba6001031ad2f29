"""A numpy array in the place of any image."""

import numpy as np
import pytest
from support import assert_same, noise

import gpucv
from gpucv import GpuMat, cuda


def test_results_are_on_the_host_only_if_all_inputs_are():
    a = noise(9, 7, 3)
    on_host = cuda.add(a, a)
    assert type(on_host) is np.ndarray
    assert_same(on_host, 2 * a)
    assert type(cuda.add(a, GpuMat(a))) is GpuMat
    assert_same(cuda.split(a)[1], a[..., 1])


@pytest.mark.parametrize(
    "change",
    [
        lambda a: a[2:, 1:5],
        lambda a: a[::2],
        lambda a: a[::-1],
        lambda a: a[..., ::-1],
        lambda a: a[..., 0],
        lambda a: a.transpose(1, 0, 2),
        lambda a: np.broadcast_to(a[:1], a.shape),
        lambda a: a.astype(">u2"),
        lambda a: np.frombuffer(b"x" + a.tobytes(), a.dtype, offset=1).reshape(a.shape),
    ],
)
def test_an_input_may_have_any_strides(change):
    view = change(noise(9, 7, 3, dtype="u2"))
    assert_same(GpuMat(view), view.astype("u2"))


def test_other_inputs_are_read_as_cv2_reads_them():
    assert_same(GpuMat(np.arange(3)), np.int32([[0], [1], [2]]))
    assert_same(GpuMat(np.eye(2, dtype=bool)), np.eye(2, dtype="u1"))
    assert_same(np.asarray(GpuMat(noise(2, 3, 1))), noise(2, 3))


def test_an_output_that_fits_is_written_through():
    a, whole = noise(4, 5), np.zeros((9, 9), "u1")
    part = whole[1:5, 2:7]
    assert cuda.add(GpuMat(a), 1, part, stream=cuda.Stream()) is part
    assert_same(part, a + 1)
    assert whole.sum() == (a + 1).sum()


def test_an_output_that_does_not_fit_is_replaced():
    a, small = noise(4, 5), np.zeros((2, 2), "u1")
    assert_same(cuda.add(GpuMat(a), 1, small), a + 1)
    assert not small.any()


@pytest.mark.parametrize(
    ("array", "words"),
    [
        (np.zeros((2, 3, 4, 3), "u1"), r"got \(2, 3, 4, 3\). Pass one image"),
        (np.zeros((3, 8, 9), "u1"), "Channels come last"),
        (np.zeros((3, 3), "c8"), "got complex64"),
        (np.full((3, 3), 2**40), "fit in 32 bits"),
    ],
)
def test_an_input_that_is_no_image(array, words):
    with pytest.raises(gpucv.error, match=f"^src: .*{words}"):
        cuda.abs(array)


@pytest.mark.parametrize(
    ("array", "words"),
    [
        (np.zeros((4, 5, 3), "u1")[..., 0], "pixels are 3 bytes apart, not 1"),
        (np.zeros((4, 5), "u1")[::-1], "rows are -5 bytes apart"),
        (np.broadcast_to(np.uint8(0), (4, 5)), "read-only"),
    ],
)
def test_an_output_that_cannot_be_written(array, words):
    with pytest.raises(gpucv.error, match=f"^dst: .*{words}"):
        cuda.abs(GpuMat(noise(4, 5)), array)
