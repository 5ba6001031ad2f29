"""DLPack on OpenCL, with numpy and with a producer of our own. test_frameworks.py has CUDA."""

import threading
import time

import numpy as np
import pytest
from opencl import Gate, Producer, Unversioned, Versioned, capsule_pointer
from support import assert_same, needs_opencl, noise

import gpucv
from gpucv import GpuMat, cuda

pytestmark = needs_opencl


@pytest.mark.parametrize("versioned", [True, False])
def test_inputs_and_outputs_are_not_copied(versioned):
    a = noise(8, 16, 3)
    src, dst = Producer(a, versioned=versioned), Producer(0 * a, versioned=versioned)
    copies = gpucv.statistics()["copies"]
    assert cuda.add(src, 1, dst) is dst
    assert gpucv.statistics()["copies"] == copies
    assert (src.loans, dst.loans) == (0, 0)
    assert_same(dst.download(), a + 1)


def test_strides_and_an_offset():
    a = noise(8, 16, 2, dtype="f4")
    assert_same(GpuMat(Producer(a, (3, 5, 2), (64, 2, 1), offset=136)), a[1:7:2, 1:6])


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ({"shape": (4, 4, 3), "strides": (4, 1, 16)}, "channels are 16 bytes apart, not 1"),
        ({"shape": (4, 4), "strides": (1, 4)}, "pixels are 4 bytes apart, not 1"),
        ({"shape": (4, 4), "strides": (0, 1)}, "rows are 0 bytes apart, but 4 long"),
        ({"shape": (1, 3, 4, 4)}, "Pass one image of the batch"),
        ({"code": 4}, "got bfloat"),
    ],
)
def test_a_layout_that_cannot_be_viewed(layout, words):
    array = Producer(noise(4, 4, 3), **layout)
    with pytest.raises(gpucv.error, match=f"^src: .*{words}"):
        cuda.abs(array)
    assert array.loans == 0


def test_an_output_must_fit_and_be_writable():
    with pytest.raises(gpucv.error, match=r"dst: the result has the shape \(4, 4\) and the type uint8"):
        cuda.abs(GpuMat(noise(4, 4)), Producer(noise(4, 5)))
    with pytest.raises(gpucv.error, match=r"dst: .*read-only"):
        cuda.abs(GpuMat(noise(4, 4)), Producer(noise(4, 4), flags=1))


def test_a_cuda_array_is_refused_with_the_reason():
    class OnCuda:
        __cuda_array_interface__ = {"shape": (2, 2), "typestr": "|u1", "data": (64, False), "version": 3}  # noqa: RUF012

    with pytest.raises(gpucv.error, match=r"(?s)src: the array is on CUDA device 0.*OpenCL"):
        cuda.abs(OnCuda())
    assert not hasattr(GpuMat(noise(2, 2)), "__cuda_array_interface__")


def test_a_host_tensor_is_read_and_written():
    class OnHost:
        def __init__(self, array):
            self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    a, result = noise(4, 5), np.zeros((4, 5), "u1")
    cuda.add(OnHost(a), 1, OnHost(result))
    assert_same(result, a + 1)


def test_views_keep_the_array():
    array = Producer(noise(8, 16))
    row = GpuMat(array).row(2)
    assert array.loans == 1
    del row
    assert array.loans == 0


def test_a_pipeline_keeps_the_array():
    array, frame = Producer(noise(8, 16)), GpuMat(noise(8, 16, seed=1))
    with gpucv.Pipeline(frame) as pipeline:
        pipeline.output(cuda.add(frame, array))
    gpucv.trimMemory()
    assert array.loans == 1
    assert_same(pipeline(frame), noise(8, 16) + noise(8, 16, seed=1))
    del pipeline
    gpucv.trimMemory()
    assert array.loans == 0


def test_an_array_is_kept_until_the_device_is_done_and_the_host_does_not_wait():
    array, stream = Producer(noise(8, 16)), cuda.Stream()
    result = cuda.add(array, 1)
    with Gate(stream):
        cuda.add(array, 2, result, stream=stream)
        assert array.loans == 1
    stream.waitForCompletion()
    assert array.loans == 0
    assert_same(result, noise(8, 16) + 2)


def test_an_array_is_given_back_while_its_stream_is_still_busy():
    first, later, stream, done = Producer(noise(8, 16)), Producer(noise(8, 16)), cuda.Stream(), cuda.Event()
    result = cuda.add(first, 1)
    with Gate(stream) as gate:
        cuda.add(first, 1, result, stream=stream)
        done.record(stream)
        with Gate(stream):
            gate.open()
            done.waitForCompletion()
            cuda.add(later, 1, result, stream=stream)
            assert (first.loans, later.loans) == (0, 1)
    stream.waitForCompletion()


def test_a_capsule_describes_the_image_and_keeps_its_pixels():
    image = GpuMat(noise(8, 16, 3, dtype="i2"))
    view, address, step = image.rowRange(2, 7), image.cudaPtr(), image.step
    in_use = gpucv.statistics()["bytes_in_use"]
    capsules = view.__dlpack__(max_version=(1, 0)), view.__dlpack__()
    del image, view
    assert gpucv.statistics()["bytes_in_use"] == in_use
    new = Versioned.from_address(capsule_pointer(capsules[0], b"dltensor_versioned"))
    old = Unversioned.from_address(capsule_pointer(capsules[1], b"dltensor"))
    assert (new.version[0], new.flags) == (1, 0)
    for it in (new.tensor, old.tensor):
        assert (it.data, it.byte_offset, it.device[:]) == (address, 2 * step, [4, 0])
        assert (it.code, it.bits, it.lanes, it.ndim) == (0, 16, 1, 3)
        assert (it.shape[:3], it.strides[:3]) == ([5, 16, 3], [step // 2, 3, 1])
    del capsules
    assert gpucv.statistics()["bytes_in_use"] < in_use


def test_copies_on_request():
    image = GpuMat(noise(3, 5))
    assert_same(np.from_dlpack(image, device="cpu"), noise(3, 5))
    with pytest.raises(BufferError):
        np.from_dlpack(image, device="cpu", copy=False)
    capsule = image.__dlpack__(max_version=(1, 0), copy=True)
    copied = Versioned.from_address(capsule_pointer(capsule, b"dltensor_versioned"))
    assert (copied.flags, copied.tensor.strides[:2]) == (2, [5, 1])
    assert copied.tensor.data != image.cudaPtr()


@pytest.mark.parametrize(
    "wait", [lambda image, stream: stream.waitForCompletion(), lambda image, _: image.__dlpack__()]
)
def test_a_call_that_waits_lets_other_threads_run(wait):
    stream, image = cuda.Stream(), cuda.add(GpuMat(noise(8, 16)), 1)
    image.cudaPtr()
    with Gate(stream) as gate:
        cuda.add(image, 1, image, stream=stream)
        opener, start = threading.Timer(0.2, gate.open), time.monotonic()
        opener.start()
        wait(image, stream)
        assert time.monotonic() - start >= 0.2
        opener.join()


def test_handing_over_holds_the_consumers_queue_back_and_not_the_host():
    stream, consumer, image = cuda.Stream(), cuda.Stream(), cuda.add(GpuMat(noise(8, 16)), 1)
    with Gate(stream):
        cuda.add(image, 1, image, stream=stream)
        gpucv._native.gpucv_hand_over(image, stream, consumer.cudaPtr())
        waiter = threading.Thread(target=consumer.waitForCompletion)
        waiter.start()
        waiter.join(0.2)
        assert waiter.is_alive()
    waiter.join()
