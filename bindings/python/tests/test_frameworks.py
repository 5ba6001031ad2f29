"""Arrays and streams of PyTorch, CuPy and JAX, on a CUDA device.

A test of order first holds a stream back with a kernel that spins. A missing wait then reads stale memory.
"""

import gc
import runpy
import sys
import weakref

import numpy as np
import pytest
from support import ON_CUDA, ROOT, assert_same, needs_cuda, noise

import gpucv
from gpucv import GpuMat, cuda

pytestmark = needs_cuda

# About 0.2 s.
CYCLES = 400_000_000
SHAPE = (480, 640, 3)


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture(scope="module")
def spin(cupy):
    """Holds back a stream of any library."""
    source = 'extern "C" __global__ void spin(long long n) { for (n += clock64(); clock64() < n;) {} }'
    kernel = cupy.RawKernel(source, "spin")

    def hold(handle):
        with cupy.cuda.ExternalStream(handle):
            kernel((1,), (1,), (np.int64(CYCLES),))

    return hold


@pytest.fixture(scope="module", autouse=True)
def loaded_kernels(request):
    """Loading a kernel waits for the device, which would hide a missing order."""
    if ON_CUDA:
        torch, cupy = request.getfixturevalue("torch"), request.getfixturevalue("cupy")
        cuda.add(GpuMat(noise(*SHAPE)), 1)
        (torch.zeros(SHAPE, dtype=torch.uint8, device="cuda").fill_(7) + 1).cpu()
        cupy.zeros(SHAPE, "u1").__iadd__(7).copy().get()


def filled(value):
    return np.full(SHAPE, value, "u1")


class InterfaceOnly:
    def __init__(self, array):
        self.array = array

    @property
    def __cuda_array_interface__(self):
        return self.array.__cuda_array_interface__


@pytest.mark.parametrize("dtype", ["uint8", "int16", "int32", "float16", "float32", "float64"])
def test_torch_both_ways_with_no_copy(torch, dtype):
    tensor = torch.from_numpy(noise(37, 53, 3, dtype=dtype)).cuda()[3:, 2:50]
    image = GpuMat(tensor)
    back = torch.from_dlpack(image)
    assert (back.data_ptr(), back.stride(), back.dtype) == (tensor.data_ptr(), tensor.stride(), tensor.dtype)
    result = cuda.flip(tensor, 1)
    assert torch.from_dlpack(result).data_ptr() == torch.as_tensor(result, device="cuda").data_ptr() == result.cudaPtr()
    assert torch.equal(torch.from_dlpack(result), tensor.flip(1))


def test_cupy_both_ways_with_no_copy(cupy):
    array = cupy.asarray(noise(37, 53, dtype="f4"))
    assert GpuMat(array).cudaPtr() == GpuMat(InterfaceOnly(array)).cudaPtr() == array.data.ptr
    result = cuda.transpose(array)
    for view in (cupy.from_dlpack(result), cupy.asarray(result)):
        assert view.data.ptr == result.cudaPtr()
        assert_same(view.get(), array.get().T)
    assert cuda.add(array, array, InterfaceOnly(array)).array is array
    assert_same(array.get(), 2 * noise(37, 53, dtype="f4"))


def test_jax_both_ways_with_no_copy():
    jax = pytest.importorskip("jax")
    array = jax.numpy.asarray(noise(37, 53, 3))
    assert GpuMat(array).cudaPtr() == array.unsafe_buffer_pointer()
    result = cuda.add(array, 1, cuda.createContinuous(37, 53, gpucv.CV_8UC3))
    back = jax.dlpack.from_dlpack(result)
    assert back.unsafe_buffer_pointer() == result.cudaPtr()
    assert_same(np.asarray(back), noise(37, 53, 3) + 1)
    with pytest.raises(gpucv.error, match="read-only"):
        cuda.add(array, 1, array)


@pytest.mark.parametrize("own_stream", ["none", "gpucv", "torch"])
def test_a_call_follows_torchs_side_stream(torch, spin, own_stream):
    stream = {"none": None, "gpucv": cuda.Stream(), "torch": torch.cuda.Stream()}[own_stream]
    tensor, result = torch.zeros(SHAPE, dtype=torch.uint8, device="cuda"), GpuMat(filled(0))
    torch.cuda.synchronize()
    with torch.cuda.stream(side := torch.cuda.Stream()):
        spin(side.cuda_stream)
        tensor.fill_(7)
        cuda.add(tensor, 1, result, stream=stream)
    assert_same(result, filled(8))


@pytest.mark.parametrize("protocol", [lambda array: array, InterfaceOnly])
@pytest.mark.parametrize("has_stream", [False, True])
def test_a_call_follows_cupys_side_stream(cupy, spin, protocol, has_stream):
    array, result, stream = cupy.zeros(SHAPE, "u1"), GpuMat(filled(0)), cuda.Stream() if has_stream else None
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as side:
        spin(side.ptr)
        array += 7
        cuda.add(protocol(array), 1, result, stream=stream)
        assert_same(result, filled(8))


@pytest.mark.parametrize("take", ["from_dlpack", "as_tensor"])
def test_torchs_side_stream_follows_a_call(torch, spin, take):
    image, stream = GpuMat(filled(0)), cuda.Stream()
    with torch.cuda.stream(torch.cuda.Stream()):
        spin(stream.cudaPtr())
        cuda.add(image, 7, image, stream=stream)
        copy = getattr(torch, take)(image).clone()
        assert_same(copy.cpu().numpy(), filled(7))


@pytest.mark.parametrize("take", ["from_dlpack", "asarray"])
def test_cupys_side_stream_follows_a_call(cupy, spin, take):
    image, other = GpuMat(filled(0)), cupy.cuda.Stream(non_blocking=True)
    with cupy.cuda.Stream(non_blocking=True):
        spin(other.ptr)
        cuda.add(image, 7, image, stream=other)
        assert_same(getattr(cupy, take)(image).copy().get(), filled(7))


def test_the_host_does_not_wait(torch, spin):
    tensor, result, stream = torch.zeros(SHAPE, dtype=torch.uint8, device="cuda"), GpuMat(filled(0)), cuda.Stream()
    with torch.cuda.stream(side := torch.cuda.Stream()):
        spin(side.cuda_stream)
        torch.from_dlpack(cuda.add(tensor, 1, result, stream=stream))
        assert not stream.queryIfComplete()


def test_a_dropped_tensor_is_not_reused_before_the_device_has_read_it(torch, spin):
    result, stream = GpuMat(filled(0)), cuda.Stream()
    with torch.cuda.stream(torch.cuda.Stream()):
        tensor = torch.zeros(SHAPE, dtype=torch.uint8, device="cuda").fill_(7)
        address, allocated = tensor.data_ptr(), torch.cuda.memory_allocated()
        spin(stream.cudaPtr())
        cuda.add(tensor, 1, result, stream=stream)
        del tensor
        other = torch.zeros(SHAPE, dtype=torch.uint8, device="cuda")
        assert other.data_ptr() != address
        del other
    stream.waitForCompletion()
    assert torch.cuda.memory_allocated() < allocated
    assert_same(result, filled(8))


def test_an_array_with_only_the_interface_is_kept_by_a_view(cupy):
    array = InterfaceOnly(cupy.zeros(SHAPE, "u1"))
    alive, view = weakref.ref(array), GpuMat(array).row(0)
    del array
    assert alive() is not None
    del view
    assert alive() is None


@pytest.mark.parametrize("take", ["from_dlpack", "as_tensor"])
def test_a_tensor_keeps_the_pixels_of_an_image_that_changes(torch, take):
    image = GpuMat(filled(7))
    tensor = getattr(torch, take)(image)
    image.release()
    del image
    gc.collect()
    others = [GpuMat(filled(1)) for _ in range(4)]
    assert tensor.data_ptr() not in [other.cudaPtr() for other in others]
    assert_same(tensor.cpu().numpy(), filled(7))


def test_a_layout_that_cannot_be_viewed(torch):
    planar = torch.zeros(3, 8, 9, device="cuda")
    with pytest.raises(gpucv.error, match="channels are 288 bytes apart, not 4"):
        cuda.abs(planar.permute(1, 2, 0))
    with pytest.raises(gpucv.error, match="got bfloat16"):
        cuda.abs(planar[0].bfloat16())


def test_host_tensors(torch):
    for tensor in (torch.ones(4, 5), torch.ones(4, 5).pin_memory()):
        assert cuda.add(tensor, 1, tensor) is tensor
        assert tensor.sum() == 40


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("memory", ["contiguous_format", "channels_last"])
def test_preprocess_writes_a_tensor(torch, dtype, memory):
    with torch.cuda.stream(side := torch.cuda.Stream()):
        frames = torch.from_numpy(noise(4, 24, 32, 3)).cuda()
        kind = {"dtype": getattr(torch, dtype), "memory_format": getattr(torch, memory)}
        out = torch.empty(4, 3, 24, 32, device="cuda", **kind)
        gpucv.preprocess(frames, (32, 24), format="rgb", out=out, stream=side)
        made = gpucv.preprocess(list(frames), (32, 24), format="rgb", layout="nhwc", dtype=dtype, stream=side).tensor
        torch.testing.assert_close(out, (frames.permute(0, 3, 1, 2) / 255).to(out.dtype))
        assert torch.equal(torch.from_dlpack(made), out.permute(0, 2, 3, 1))


def test_a_pipeline_over_tensors(torch):
    frame, result = (torch.zeros(SHAPE, dtype=torch.uint8, device="cuda") for _ in range(2))
    with gpucv.Pipeline(frame) as pipeline:
        pipeline.output(cuda.add(cuda.flip(frame, 0), 1, result))
    other = torch.from_numpy(noise(*SHAPE)).cuda()
    assert pipeline(other, out=result, stream=torch.cuda.current_stream()) is result
    assert torch.equal(result, other.flip(0) + 1)


def test_the_example_feeds_a_model_with_no_copy(monkeypatch, capsys):
    pytest.importorskip("torchvision")
    monkeypatch.setattr(sys, "argv", ["", str(ROOT / "examples/photo.jpg")])
    example = runpy.run_path(str(ROOT / "examples/python/torch_model.py"))
    assert "Copies by gpucv after the first frame: 0" in capsys.readouterr().out
    # The first crop is square, so it fills its part of the batch.
    green = example["batch"][0, 1].float().mean().item() * 0.224 + 0.456
    assert green == pytest.approx(example["frame"].download()[..., 1].mean() / 255, abs=0.01)
