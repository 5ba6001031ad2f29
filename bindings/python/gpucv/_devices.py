"""DeviceInfo, and cv2.cuda's other questions and settings for devices."""

from collections.abc import Callable
from typing import Any

from . import _native


def _number(attribute: int) -> Callable[["DeviceInfo"], int]:
    return lambda info: _native.gpucv_device_attribute(attribute, info.deviceID())


def _numbers(*attributes: int) -> Callable[["DeviceInfo"], tuple[int, ...]]:
    return lambda info: tuple(_number(attribute)(info) for attribute in attributes)


def _truth(attribute: int) -> Callable[["DeviceInfo"], bool]:
    return lambda info: bool(_number(attribute)(info))


class DeviceInfo:
    """A device of the list that `getCudaEnabledDeviceCount` counts. On OpenCL, what has no counterpart there is 0."""

    def __init__(self, device_id: int = -1) -> None:
        """A negative index means the calling thread's device."""
        self._properties: dict[str, Any] = _native.gpucv_device_properties(device_id)

    def deviceID(self) -> int:
        """Its index in the list."""
        return int(self._properties["id"])

    def name(self) -> str:
        """Its driver's name for it."""
        return _native.gpucv_device_name(self.deviceID())

    def totalMemory(self) -> int:
        """Its memory, in bytes."""
        return int(self._properties["total_memory"])

    totalGlobalMem = totalMemory

    def freeMemory(self) -> int:
        """The bytes that are free now. OpenCL does not tell, so there it is the total less what gpucv holds."""
        return int(_native.gpucv_device_properties(self.deviceID())["free_memory"])

    def isCompatible(self) -> bool:
        """True: kernels are compiled for whatever device is listed."""
        return True

    def isCuda(self) -> bool:
        """Whether it runs through CUDA, and not OpenCL."""
        return bool(self._properties["is_cuda"])

    def hasDoubles(self) -> bool:
        """Whether it computes with 64F images."""
        return bool(self._properties["has_doubles"])

    # The numbers are values of CUDA's cudaDeviceAttr.
    sharedMemPerBlock = _number(8)
    regsPerBlock = _number(12)
    warpSize = _number(10)
    memPitch = _number(11)
    maxThreadsPerBlock = _number(1)
    maxThreadsDim = _numbers(2, 3, 4)
    maxGridSize = _numbers(5, 6, 7)
    clockRate = _number(13)
    totalConstMem = _number(9)
    majorVersion = _number(75)
    minorVersion = _number(76)
    textureAlignment = _number(14)
    texturePitchAlignment = _number(51)
    multiProcessorCount = _number(16)
    kernelExecTimeoutEnabled = _truth(17)
    integrated = _truth(18)
    canMapHostMemory = _truth(19)
    computeMode = _number(20)
    maxTexture1D = _number(21)
    maxTexture1DMipmap = _number(77)
    maxTexture1DLinear = _number(69)
    maxTexture2D = _numbers(22, 23)
    maxTexture2DMipmap = _numbers(73, 74)
    maxTexture2DLinear = _numbers(70, 71, 72)
    maxTexture2DGather = _numbers(45, 46)
    maxTexture3D = _numbers(24, 25, 26)
    maxTextureCubemap = _number(52)
    maxTexture1DLayered = _numbers(42, 43)
    maxTexture2DLayered = _numbers(27, 28, 29)
    maxTextureCubemapLayered = _numbers(53, 54)
    maxSurface1D = _number(55)
    maxSurface2D = _numbers(56, 57)
    maxSurface3D = _numbers(58, 59, 60)
    maxSurface1DLayered = _numbers(61, 62)
    maxSurface2DLayered = _numbers(63, 64, 65)
    maxSurfaceCubemap = _number(66)
    maxSurfaceCubemapLayered = _numbers(67, 68)
    surfaceAlignment = _number(30)
    concurrentKernels = _truth(31)
    ECCEnabled = _truth(32)
    pciBusID = _number(33)
    pciDeviceID = _number(34)
    pciDomainID = _number(50)
    tccDriver = _truth(35)
    asyncEngineCount = _number(40)
    unifiedAddressing = _truth(41)
    memoryClockRate = _number(36)
    memoryBusWidth = _number(37)
    l2CacheSize = _number(38)
    maxThreadsPerMultiProcessor = _number(39)


class TargetArchs:
    """What kernels are built for: whatever device there is, so every answer is True."""

    @staticmethod
    def has(major: int, minor: int) -> bool:
        return True

    hasPtx = hasBin = hasEqualOrLessPtx = hasEqualOrGreater = hasEqualOrGreaterPtx = hasEqualOrGreaterBin = has


def setBufferPoolUsage(on: bool) -> None:
    """Does nothing: device memory always comes from a pool."""


def setBufferPoolConfig(deviceId: int, stackSize: int, stackCount: int) -> None:
    """Does nothing: the pool sizes itself."""
