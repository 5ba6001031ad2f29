"""What OpenCV has as `cv2.cuda`, with its names, keyword arguments and return values."""

from . import _types
from ._devices import DeviceInfo as DeviceInfo
from ._devices import TargetArchs as TargetArchs
from ._devices import setBufferPoolConfig as setBufferPoolConfig
from ._devices import setBufferPoolUsage as setBufferPoolUsage
from ._generated.cuda import *  # noqa: F403
from ._gpu_mat import GpuMat as GpuMat
from ._gpu_mat import createContinuous as createContinuous
from ._gpu_mat import createGpuMatFromCudaMemory as createGpuMatFromCudaMemory
from ._gpu_mat import ensureSizeIsEnough as ensureSizeIsEnough
from ._mat import HostMem as HostMem
from ._operations import *  # noqa: F403
from ._streams import Event as Event
from ._streams import Stream as Stream
from ._streams import wrapStream as wrapStream


class BufferPool:
    """Gives images from the device's pool, as making a GpuMat does."""

    def __init__(self, stream: Stream) -> None:
        """All streams share the pool."""

    def getBuffer(self, *arguments: int | _types.Size, **keywords: int | _types.Size) -> GpuMat:
        """`getBuffer(rows, cols, type)` or `getBuffer(size, type)`: an uninitialised image."""
        return GpuMat(*arguments, **keywords)


# cv2 has the static members of its classes under flat names too.
Stream_Null = Stream.Null
Event_elapsedTime = Event.elapsedTime
Event_DEFAULT = EVENT_DEFAULT = Event.DEFAULT
Event_BLOCKING_SYNC = EVENT_BLOCKING_SYNC = Event.BLOCKING_SYNC
Event_DISABLE_TIMING = EVENT_DISABLE_TIMING = Event.DISABLE_TIMING
Event_INTERPROCESS = EVENT_INTERPROCESS = Event.INTERPROCESS
HostMem_PAGE_LOCKED = HOST_MEM_PAGE_LOCKED = HostMem.PAGE_LOCKED
HostMem_SHARED = HOST_MEM_SHARED = HostMem.SHARED
HostMem_WRITE_COMBINED = HOST_MEM_WRITE_COMBINED = HostMem.WRITE_COMBINED
DeviceInfo_ComputeModeDefault = DEVICE_INFO_COMPUTE_MODE_DEFAULT = 0
DeviceInfo_ComputeModeExclusive = DEVICE_INFO_COMPUTE_MODE_EXCLUSIVE = 1
DeviceInfo_ComputeModeProhibited = DEVICE_INFO_COMPUTE_MODE_PROHIBITED = 2
DeviceInfo_ComputeModeExclusiveProcess = DEVICE_INFO_COMPUTE_MODE_EXCLUSIVE_PROCESS = 3
TargetArchs_has = TargetArchs_hasPtx = TargetArchs_hasBin = TargetArchs_hasEqualOrLessPtx = TargetArchs.has
TargetArchs_hasEqualOrGreater = TargetArchs_hasEqualOrGreaterPtx = TargetArchs_hasEqualOrGreaterBin = TargetArchs.has

# Compute capabilities, and the features that came with them.
FEATURE_SET_COMPUTE_10 = 10
FEATURE_SET_COMPUTE_11 = GLOBAL_ATOMICS = 11
FEATURE_SET_COMPUTE_12 = SHARED_ATOMICS = 12
FEATURE_SET_COMPUTE_13 = NATIVE_DOUBLE = 13
FEATURE_SET_COMPUTE_20 = 20
FEATURE_SET_COMPUTE_21 = 21
FEATURE_SET_COMPUTE_30 = WARP_SHUFFLE_FUNCTIONS = 30
FEATURE_SET_COMPUTE_32 = 32
FEATURE_SET_COMPUTE_35 = DYNAMIC_PARALLELISM = 35
FEATURE_SET_COMPUTE_50 = 50
