import copy
import pickle

import cv2
import numpy as np
import pytest
from support import assert_same, noise

import gpucv
from gpucv import GpuMat, cuda


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "i4", "f4", "f8", "f2"])
@pytest.mark.parametrize("shape", [(5, 7), (5, 7, 2), (1, 1, 4)])
def test_upload_and_download(dtype, shape):
    pixels, image = noise(*shape, dtype=dtype), GpuMat()
    image.upload(pixels)
    assert (image.shape, image.dtype, image.size()) == (shape, dtype, shape[1::-1])
    assert image.elemSize() == pixels[0, 0].nbytes
    assert_same(image, pixels)


@pytest.mark.parametrize("nothing", [None, np.empty((0, 3), "u1"), np.array([])])
def test_uploading_nothing_empties_it(nothing):
    image = GpuMat(noise(5, 7))
    image.upload(nothing)
    assert image.empty()


def test_constructors():
    filled = np.tile(np.uint8([1, 2, 3]), (2, 5, 1))
    assert_same(GpuMat(2, 5, gpucv.CV_8UC3, (1, 2, 3)), filled)
    assert_same(GpuMat((5, 2), gpucv.CV_8UC3, (1, 2, 3)), filled)
    assert GpuMat(size=(5, 2), type=gpucv.CV_32FC2).type() == GpuMat(rows=2, cols=5, type=gpucv.CV_32FC2).type()
    pixels = noise(9, 7)
    assert_same(GpuMat(GpuMat(pixels), (1, 2, 3, 4)), pixels[2:6, 1:4])
    assert_same(GpuMat(GpuMat(pixels), (2, 6), (1, 4)), pixels[2:6, 1:4])
    assert GpuMat().empty()
    assert GpuMat().download() is None


def test_views_share_pixels_and_outlive_the_image():
    image = GpuMat(np.zeros((4, 6), "u1"))
    whole, row = GpuMat(image), image.row(1)
    image.colRange((2, 4)).setTo(7)
    image.release()
    assert image.empty()
    assert_same(row, np.uint8([[0, 0, 7, 7, 0, 0]]))
    assert whole.download().sum() == 56


def test_the_forms_of_download():
    pixels, stream = noise(9, 7), cuda.Stream()
    image, dst = GpuMat(pixels), np.zeros_like(pixels)
    assert_same(image.download(stream), pixels)
    assert image.download(stream, dst) is image.download(dst) is image.download(dst=dst, stream=stream) is dst
    assert_same(dst, pixels)


def test_the_forms_of_convert_to():
    pixels, stream, dst = noise(9, 7), cuda.Stream(), GpuMat()
    image, floats = GpuMat(pixels), pixels.astype("f4")
    assert_same(image.convertTo(gpucv.CV_32F), floats)
    assert_same(image.convertTo(gpucv.CV_32F, stream), floats)
    assert_same(image.convertTo(gpucv.CV_32F, None, 2), floats * 2)
    assert_same(image.convertTo(gpucv.CV_32F, alpha=0, beta=3), floats * 0 + 3)
    for given in [(dst, 2, 1), (2, 1, stream, dst), (2, 1, None, dst), (dst, 2, 1, None), (2, dst, 1), (2, dst)]:
        dst.release()
        assert image.convertTo(gpucv.CV_32FC1, *given) is dst
        assert_same(dst, floats * 2 + (len(given) > 2))


def test_the_forms_of_copy_to():
    pixels, stream = noise(9, 7), cuda.Stream()
    image, mask, masked = GpuMat(pixels), GpuMat(pixels > 50), np.where(pixels > 50, pixels, 0)
    for given in [(), (stream,), (GpuMat(),), (stream, GpuMat()), (None, GpuMat())]:
        assert_same(image.copyTo(*given), pixels)
    for given in [(mask, stream), (mask, GpuMat()), (mask, stream, GpuMat()), (mask, None, GpuMat())]:
        assert_same(image.copyTo(*given), masked)
    assert_same(image.copyTo(mask=mask), masked)
    assert_same(image.copyTo(mask, dst=GpuMat()), masked)


def test_copies():
    image = GpuMat(noise(9, 7))
    shallow, others = copy.copy(image), [image.clone(), copy.deepcopy(image), pickle.loads(pickle.dumps(image))]
    image.setTo(0)
    assert not shallow.download().any()
    for other in others:
        assert_same(other, noise(9, 7))


def test_continuous_images():
    assert not GpuMat(9, 7, gpucv.CV_8U).isContinuous()
    assert cuda.createContinuous(9, 7, gpucv.CV_8UC3).step == 21
    image = GpuMat(noise(9, 7))
    assert_same(cuda.ensureSizeIsEnough(2, 3, gpucv.CV_8U, image), noise(9, 7)[:2, :3])


def test_an_image_over_a_pointer():
    image = GpuMat(noise(9, 7))
    assert_same(cuda.createGpuMatFromCudaMemory(image.size(), image.type(), image.cudaPtr(), image.step), noise(9, 7))


def test_page_locked_memory():
    pixels, stream, host = noise(9, 7, 3), cuda.Stream(), cuda.HostMem(9, 7, gpucv.CV_8UC3)
    header = host.createMatHeader()
    cuda.registerPageLocked(pixels)
    assert GpuMat(pixels).download(stream, host) is host
    cuda.unregisterPageLocked(pixels)
    stream.waitForCompletion()
    del host
    assert_same(header, pixels)


def test_a_notebook_gets_a_picture(photo):
    def shown(pixels):
        return cv2.imdecode(np.frombuffer(GpuMat(pixels)._repr_png_(), "u1"), cv2.IMREAD_UNCHANGED)

    assert_same(shown(photo), photo)
    assert_same(shown(np.float32([[-1, 0.5, 4]])), np.uint8([[0, 76, 255]]))
    assert GpuMat()._repr_png_() is None
    assert repr(GpuMat(photo)) == "<GpuMat 200x150 8UC3>"
