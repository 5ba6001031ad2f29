"""Streams and events."""

import functools
import threading
from collections.abc import Hashable
from typing import Any, Self

from . import _loans, _native
from ._errors import new_error

# CUDA's handles for its two default streams.
LEGACY_STREAM, PER_THREAD_STREAM = 1, 2


class Stream(_native.Handle):
    """An ordered queue of work on the current device. A call that is given one returns at once."""

    # While it records a pipeline: the numpy arrays that the recorded calls refer to.
    _recorded: list[object] | None = None

    def __new__(cls, cudaFlags: int = 0) -> Self:
        """The flags are ignored: on CUDA every stream is ordered with the default stream."""
        return _native.gpucv_stream_new(False, cls)

    @staticmethod
    def Null() -> "Stream":
        """The same as no stream: a call has finished when it returns."""
        return _NULL

    def waitForCompletion(self) -> None:
        """Waits for all its work. The null stream waits for that of every stream."""
        if self is _NULL:
            _event_after(None).waitForCompletion()
        else:
            _native.gpucv_stream_wait_for_completion(self)
        _loans.return_all()

    def queryIfComplete(self) -> bool:
        """Whether all its work is done."""
        return self is _NULL or _native.gpucv_stream_completed(self)

    def waitEvent(self, event: "Event") -> None:
        """Holds its later work back until the event is reached. Calls on shared GpuMats are ordered without this."""
        if not isinstance(event, Event):
            raise TypeError(f"event: expected an Event, got {type(event).__name__}")
        if self is _NULL:
            event.waitForCompletion()
        elif event._is_recorded:
            _native.gpucv_stream_wait_event(self, event)

    def cudaPtr(self) -> int:
        """Its `cudaStream_t` or `cl_command_queue`."""
        return 0 if self is _NULL else _native.gpucv_stream_handle(self)

    def __cuda_stream__(self) -> tuple[int, int]:
        if _native.gpucv_device_ordinal(-1) < 0:
            raise new_error("the device runs through OpenCL, so this is not a CUDA stream")
        return 0, self.cudaPtr()


_NULL = _native.Handle.__new__(Stream)


class Event(_native.Handle):
    """A point in a stream's work."""

    DEFAULT, BLOCKING_SYNC, DISABLE_TIMING, INTERPROCESS = 0, 1, 2, 4
    _is_recorded = False

    def __init__(self, flags: int = 0) -> None:
        """The flags are ignored: every event has a time."""

    def record(self, stream: object = None) -> None:
        """Moves it to the end of a stream's work so far; without a stream, of all streams' work."""
        _native.swap(self, _event_after(stream_of(stream)))
        self._is_recorded = True

    def queryIfComplete(self) -> bool:
        """Whether it has been reached."""
        return not self._is_recorded or _native.gpucv_event_completed(self)

    def waitForCompletion(self) -> None:
        """Waits until it is reached."""
        if self._is_recorded:
            _native.gpucv_event_wait_for_completion(self)

    @staticmethod
    def elapsedTime(start: "Event", end: "Event") -> float:
        """Waits for both events, and gives the device's milliseconds between them."""
        if not all(getattr(event, "_is_recorded", False) for event in (start, end)):
            raise new_error("elapsedTime: expected two events that have been recorded")
        return _native.gpucv_event_milliseconds_since(end, start)


def _event_after(stream: Stream | None) -> Event:
    event = _native.gpucv_stream_record_event(stream, Event) if stream else _native.gpucv_event_after_all(Event)
    event._is_recorded = True
    return event


def wrapStream(cudaStreamMemoryAddress: int) -> Stream:
    """A stream over your own `cudaStream_t` or `cl_command_queue`, which must outlive its work."""
    return _native.gpucv_stream_wrap(cudaStreamMemoryAddress, Stream)


def shared_handle(handle: int) -> int:
    """CUDA's legacy stream in place of either default stream. It waits for the per-thread one, and is waited for."""
    return LEGACY_STREAM if handle in (0, PER_THREAD_STREAM) else handle


def follow(stream: Stream | None, producer: int) -> None:
    """Holds a stream's later work back until the work so far of a `cudaStream_t` is done."""
    event = _event_after(wrapStream(shared_handle(producer)))
    (stream or _NULL).waitEvent(event)


class _ThreadState(threading.local):
    recording: Stream | None = None


current = _ThreadState()


class _Foreign:
    """Another library's stream, as a key of the cache below."""

    def __init__(self, stream: object, handle: int) -> None:
        self.stream = stream
        self.key: Hashable = (handle, _native.cudainvoke_get_device())
        self.handle = handle

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Foreign) and self.key == other.key


# Releasing a wrapped stream waits for its work, so the recent ones are kept.
@functools.lru_cache(maxsize=64)
def _wrapped(foreign: _Foreign) -> Stream:
    stream = wrapStream(foreign.handle)
    stream._owner = foreign.stream
    return stream


def is_stream_class(kind: type) -> bool:
    return issubclass(kind, Stream) or hasattr(kind, "__cuda_stream__") or hasattr(kind, "wait_event")


def _cuda_handle(stream: Any) -> int:
    if hasattr(stream, "__cuda_stream__"):
        return int(stream.__cuda_stream__()[1])
    # Older releases of PyTorch, and of CuPy.
    if hasattr(stream, "cuda_stream"):
        return int(stream.cuda_stream)
    if hasattr(stream, "ptr") and hasattr(stream, "wait_event"):
        return int(stream.ptr)
    raise TypeError(f"stream: expected a Stream, or one of PyTorch or CuPy, got {type(stream).__name__}")


def stream_of(stream: object) -> Stream | None:
    """The stream that a call runs on, if any."""
    if stream is None or stream is _NULL:
        return current.recording
    if isinstance(stream, Stream):
        return stream
    handle = _cuda_handle(stream)
    if _native.gpucv_device_ordinal(-1) < 0:
        raise new_error("stream: got a CUDA stream, but the current device runs through OpenCL")
    return _wrapped(_Foreign(stream, shared_handle(handle)))
