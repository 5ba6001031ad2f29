// Recording a pipeline. The class itself is in operations.hpp.
#pragma once

#include "operations.hpp"

namespace gpucv::cuda {

/// The pipeline that makes `outputs` of `inputs` as `calls` would. It is called once, with the stream for its calls.
///
///     Pipeline greyer = record({frame}, {grey}, [&](Stream& s) { cvtColor(frame, grey, COLOR_BGR2GRAY, 0, s); });
///     greyer.run({nextFrame}, {grey});
template <class Calls>
Pipeline record(InputArrayOfArrays inputs, InputArrayOfArrays outputs, Calls&& calls) {
    Stream stream;
    detail::check(gpucv_stream_begin_recording(stream.handle()));
    try {
        calls(stream);
    } catch (...) {
        // The calls may have kept a copy of the stream.
        gpucv_stream_cancel_recording(stream.handle());
        throw;
    }
    return Pipeline(detail::resultOf<GpucvPipeline*>(
        gpucv_stream_end_recording, stream.handle(), inputs.handles().data(), inputs.size(), outputs.handles().data(),
        outputs.size()));
}

}  // namespace gpucv::cuda
