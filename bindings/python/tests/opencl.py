"""Another library on the same OpenCL device: a DLPack producer, and a gate that holds a stream's work back."""

import ctypes
from ctypes import POINTER, Structure, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p

from gpucv import cuda


class Tensor(Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device", c_int32 * 2),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


Deleter = ctypes.CFUNCTYPE(None, c_void_p)


class Unversioned(Structure):
    _fields_ = (("tensor", Tensor), ("context", c_void_p), ("deleter", Deleter))


class Versioned(Structure):
    _fields_ = (
        ("version", c_uint32 * 2),
        ("context", c_void_p),
        ("deleter", Deleter),
        ("flags", c_uint64),
        ("tensor", Tensor),
    )


new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, ctypes.c_char_p, c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)
capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)

# Each tensor that has not been deleted, by its address, with its producer.
_lent = {}


@Deleter
def _delete(address):
    _lent.pop(address)[0].loans -= 1


class Producer:
    """The elements of a numpy array on the device, viewed with any shape and strides. It counts its open loans."""

    def __init__(self, pixels, shape=None, strides=None, offset=0, *, versioned=True, flags=0, code=None):
        self.memory = cuda.GpuMat(pixels.reshape(1, -1))
        self.pixels, self.shape, self.strides, self.offset = pixels, shape or pixels.shape, strides, offset
        self.versioned, self.flags, self.loans = versioned, flags, 0
        self.code = "iuf".index(pixels.dtype.kind) if code is None else code

    def download(self):
        return self.memory.download().reshape(self.pixels.shape)

    def __dlpack_device__(self):
        return 4, 0

    def __dlpack__(self, *, stream=None, **later):
        if later and not self.versioned:
            raise TypeError("max_version came with DLPack 1.0")
        assert stream is None
        numbers = c_int64 * len(self.shape)
        tensor = Tensor(self.memory.cudaPtr(), (4, 0), len(self.shape), self.code, self.pixels.itemsize * 8, 1)
        tensor.shape, tensor.byte_offset = numbers(*self.shape), self.offset
        tensor.strides = self.strides and numbers(*self.strides)
        managed = Versioned((1, 1), None, _delete, self.flags, tensor) if later else Unversioned(tensor, None, _delete)
        _lent[ctypes.addressof(managed)] = self, managed, tensor
        self.loans += 1
        return new_capsule(ctypes.addressof(managed), b"dltensor_versioned" if later else b"dltensor", None)


class Gate:
    """Holds the stream's later work back until it is opened, or its `with` block ends."""

    def __init__(self, stream):
        self.cl, queue, context = ctypes.CDLL("libOpenCL.so.1"), c_void_p(stream.cudaPtr()), c_void_p()
        queue_context = 0x1090
        assert not self.cl.clGetCommandQueueInfo(queue, queue_context, ctypes.c_size_t(8), ctypes.byref(context), None)
        self.cl.clCreateUserEvent.restype = c_void_p
        self.event = c_void_p(self.cl.clCreateUserEvent(context, None))
        assert not self.cl.clEnqueueBarrierWithWaitList(queue, 1, ctypes.byref(self.event), None)

    def open(self):
        self.cl.clSetUserEventStatus(self.event, 0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.open()
