"""Pipelines."""

from collections.abc import Sequence
from types import TracebackType
from typing import Any, Self

from . import _native, _streams
from ._errors import new_error
from ._streams import Stream
from ._types import Image, StreamLike


class Pipeline(_native.Handle):
    """Calls that are recorded once, and fused into as few kernels as give the same bits.

    In its `with` block, this thread's calls without a stream are recorded and do not run:

        with gpucv.Pipeline(frame) as pipeline:
            small = cuda.resize(frame, (640, 480))
            pipeline.output(cuda.cvtColor(small, gpucv.COLOR_BGR2GRAY))
        grey = pipeline(next_frame)
    """

    def __init__(self, *inputs: Image) -> None:
        """`inputs` are the images on the device that each run gets others in place of."""
        self._inputs: list[Image] = list(inputs)
        self._outputs: list[Image] = []
        self._output_count = 0

    def __enter__(self) -> Self:
        if _streams.current.recording is not None or self._output_count:
            raise new_error("a pipeline is recorded once, and not inside another")
        stream = Stream()
        _native.gpucv_stream_begin_recording(stream)
        stream._recorded = []
        _streams.current.recording = stream
        _native.count_recordings(1)
        return self

    def output(self, *images: Image) -> None:
        """Names images that the recorded calls write as results. Any other that they write first is scratch."""
        self._outputs += images

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        stream, inputs, outputs = _streams.current.recording, self._inputs, self._outputs
        assert stream is not None
        recorded, stream._recorded = stream._recorded, None
        _streams.current.recording = None
        _native.count_recordings(-1)
        self._inputs, self._outputs = [], []
        try:
            if kind is None:
                _native.swap(self, _native.gpucv_stream_end_recording(stream, inputs, outputs, Pipeline))
                self._owner, self._output_count = recorded, len(outputs)
        finally:
            _native.gpucv_stream_cancel_recording(stream)

    def __call__(self, *inputs: Image, out: Image | Sequence[Image] | None = None, stream: StreamLike = None) -> Any:
        """Runs it, and gives its output, or a tuple of them. `out` is where they go."""
        if out is None:
            outputs: Sequence[Any] = (None,) * self._output_count
        else:
            outputs = out if isinstance(out, list | tuple) else (out,)
        results = _native.gpucv_pipeline_run(self, inputs, outputs, stream)
        return results[0] if len(results) == 1 else results

    def runBatch(self, inputs: Sequence[Any], out: Sequence[Any] | None = None, stream: StreamLike = None) -> list[Any]:
        """Runs it for each item of `inputs`: in one launch, if it is one kernel. An item is an image or a tuple."""
        count = self._output_count
        outputs = [None] * (count * len(inputs)) if out is None else _flattened(out)
        results = _native.gpucv_pipeline_run_batch(self, len(inputs), _flattened(inputs), outputs, stream)
        return list(results) if count <= 1 else [results[at : at + count] for at in range(0, len(results), count)]

    def describe(self) -> str:
        """Its inputs and outputs, each kernel with what went into it, and why a fusion stopped."""
        return _native.gpucv_pipeline_describe(self)


def _flattened(sets: Sequence[Any]) -> list[Any]:
    return [image for item in sets for image in (item if isinstance(item, list | tuple) else (item,))]
