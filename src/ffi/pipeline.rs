//! Pipelines.

use std::ffi::c_char;

use super::boundary::{all, export, lend_text, new_handle};
use super::types::{GpucvArray, GpucvStatus, GpucvStream};
use crate::error::Result;
use crate::exec::{Pipeline, Stream};
use crate::mat::Array;

/// Recorded calls, fused into as few kernels as give the same bits.
pub struct GpucvPipeline(());
handle_type!(GpucvPipeline, Pipeline);

unsafe fn writable(outputs: *const *mut GpucvArray, length: usize) -> Result<Vec<Array>> {
    let outputs = outputs.cast::<*const GpucvArray>();
    all("outputs", unsafe { slice!(outputs, length) })
}

/// From now on, calls on the stream check their arguments and size their outputs, but are recorded and do not run.
///
/// A call that needs the host is refused, and the recording goes on without it.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_stream_begin_recording(stream: *mut GpucvStream) -> GpucvStatus {
    export(|| Stream::begin_recording(handle!(stream)))
}

/// Forgets the recorded calls, if there are any. Later calls run again.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_stream_cancel_recording(stream: *mut GpucvStream) -> GpucvStatus {
    export(|| {
        Stream::cancel_recording(handle!(stream));
        Ok(())
    })
}

/// The pipeline that makes `outputs` of `inputs` as the recorded calls would. Recording ends even if this fails.
///
/// Any other image that the calls read stays part of the pipeline. If they also write it, so does each run; and so it
/// does an input that they change in place. Images that the calls write before they read them are not kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_end_recording(
    stream: *mut GpucvStream,
    inputs: *const *const GpucvArray,
    inputs_len: usize,
    outputs: *const *const GpucvArray,
    outputs_len: usize,
    result: *mut *mut GpucvPipeline,
) -> GpucvStatus {
    let end = |stream: &Stream| {
        let named = || unsafe {
            Ok((all("inputs", slice!(inputs, inputs_len))?, all("outputs", slice!(outputs, outputs_len))?))
        };
        let (inputs, outputs) = named().inspect_err(|_| stream.cancel_recording())?;
        stream.end_recording(&inputs, &outputs)
    };
    unsafe { returning!(result => new_handle(end(handle!(stream))?)) }
}

/// Gives a pipeline up. Its pending work still runs.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_pipeline_release(pipeline: *mut GpucvPipeline) -> GpucvStatus {
    release!(pipeline)
}

/// Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
///
/// An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
///
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_pipeline_run(
    pipeline: *const GpucvPipeline,
    inputs: *const *const GpucvArray,
    inputs_len: usize,
    outputs: *const *mut GpucvArray,
    outputs_len: usize,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        Pipeline::run(
            handle!(pipeline),
            &all("inputs", slice!(inputs, inputs_len))?,
            &writable(outputs, outputs_len)?,
            1,
            optional!(stream),
        )
    })
}

/// Runs the pipeline on `sets` sets of images: in one launch, if it is one kernel. Each list holds set after set.
///
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_pipeline_run_batch(
    pipeline: *const GpucvPipeline,
    sets: usize,
    inputs: *const *const GpucvArray,
    inputs_len: usize,
    outputs: *const *mut GpucvArray,
    outputs_len: usize,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        Pipeline::run(
            handle!(pipeline),
            &all("inputs", slice!(inputs, inputs_len))?,
            &writable(outputs, outputs_len)?,
            sets,
            optional!(stream),
        )
    })
}

/// The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_pipeline_describe(
    pipeline: *const GpucvPipeline,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&Pipeline::describe(handle!(pipeline)))) }
}
