import cv2
import numpy as np
import pytest
from opencl import Producer
from support import assert_same, needs_opencl, noise

import gpucv
from gpucv import GpuMat

MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def test_frames_of_the_models_size_are_reordered_and_normalised():
    frames = noise(2, 6, 8, 3)
    expected = (frames[..., ::-1] / 255 - MEAN) / DEVIATION
    tensor, _, _ = gpucv.preprocess([GpuMat(frames[0]), frames[1]], (8, 6), mean=MEAN, deviation=DEVIATION)
    assert (tensor.shape, tensor.dtype) == ((2, 3, 6, 8), np.float32)
    np.testing.assert_allclose(tensor.download(), expected.transpose(0, 3, 1, 2), atol=1e-5)
    halves = gpucv.preprocess(frames, (8, 6), layout="nhwc", dtype="float16", mean=0.5, rgb=False).tensor
    np.testing.assert_allclose(np.from_dlpack(halves, device="cpu"), frames / 255 - 0.5, atol=1e-3)


def test_scales_and_offsets_lead_back_to_the_frame():
    _, scales, offsets = gpucv.preprocess([noise(20, 40, 3), noise(80, 40, 3)], (10, 10), fit="letterbox")
    assert_same(scales, np.float64([[4, 4], [8, 8]]))
    assert_same(offsets, np.float64([[0, -8], [-16, 0]]))


def test_a_frame_in_planes(photo):
    packed = cv2.cvtColor(photo, cv2.COLOR_BGR2YUV_I420)
    planes = packed[:150], *packed[150:].reshape(2, 75, 100)
    tensor = gpucv.preprocess([planes], (200, 150), format="i420", layout="nhwc").tensor
    np.testing.assert_allclose(tensor.download()[0] * 255, cv2.cvtColor(packed, cv2.COLOR_YUV2RGB_I420), atol=1.01)


def test_a_tensor_is_written_again():
    tensor = gpucv.preprocess(noise(2, 6, 8, 3), (8, 6)).tensor
    assert gpucv.preprocess(np.zeros((2, 6, 8, 3), "u1"), (8, 6), out=tensor).tensor is tensor
    assert not tensor.download().any()


@needs_opencl
def test_another_librarys_arrays_are_read_and_written_in_place():
    frames = noise(2, 6, 8, 3)
    expected, empty = gpucv.preprocess(frames, (8, 6)).tensor.download(), np.zeros((2, 3, 6, 8), "f4")
    batch, planar, interleaved = Producer(frames), Producer(empty), Producer(empty.reshape(2, 6, 8, 3))
    channels_last = Producer(empty.reshape(2, 6, 8, 3), (2, 3, 6, 8), (144, 1, 24, 3))
    assert gpucv.preprocess(batch, (8, 6), out=planar).tensor is planar
    gpucv.preprocess(batch, (8, 6), out=interleaved, layout="nhwc")
    gpucv.preprocess(batch, (8, 6), out=channels_last)
    assert_same(planar.download(), expected)
    assert_same(interleaved.download(), expected.transpose(0, 2, 3, 1))
    assert_same(channels_last.download(), expected.transpose(0, 2, 3, 1))
    assert batch.loans == planar.loans == 0


@needs_opencl
@pytest.mark.parametrize(
    ("shape", "strides", "words"),
    [
        ((1, 3, 8, 6), None, r"expected the shape \(2, 3, 6, 8\) of float32, got \(1, 3, 8, 6\)"),
        ((3, 2, 6, 8), None, r"expected the shape \(2, 3, 6, 8\)"),
        ((6, 6, 8), None, "expected 4 dimensions"),
        ((2, 3, 6, 8), (48, 96, 8, 1), "cannot be viewed"),
    ],
)
def test_a_tensor_that_does_not_fit(shape, strides, words):
    with pytest.raises(gpucv.error, match=f"^out: .*{words}"):
        gpucv.preprocess(noise(2, 6, 8, 3), (8, 6), out=Producer(np.zeros(288, "f4"), shape, strides))


def test_bad_settings():
    with pytest.raises(gpucv.error, match="fit: expected one of 'stretch'"):
        gpucv.preprocess(noise(6, 8, 3), (8, 6), fit="pad")
    with pytest.raises(gpucv.error, match="frames: expected at least one"):
        gpucv.preprocess([], (8, 6))
    with pytest.raises(TypeError, match="out: expected an array that is on a device"):
        gpucv.preprocess(noise(6, 8, 3), (8, 6), out=np.zeros((1, 3, 6, 8), "f4"))
