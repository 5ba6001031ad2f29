//! An owner of a pipeline handle.

use std::ffi::CStr;
use std::ptr::null_mut;

use gpucv::ffi::pipeline::*;

use crate::{Failure, Image, Stream, check, out};

pub struct Pipeline(pub *mut GpucvPipeline);

unsafe impl Send for Pipeline {}
unsafe impl Sync for Pipeline {}

fn handles<'a>(images: impl IntoIterator<Item = &'a Image>) -> Vec<*mut gpucv::ffi::types::GpucvArray> {
    images.into_iter().map(|image| image.0).collect()
}

impl Stream {
    pub fn begin_recording(&self) {
        check(gpucv_stream_begin_recording(self.0)).unwrap();
    }

    pub fn end_recording<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Image>,
        outputs: impl IntoIterator<Item = &'a Image>,
    ) -> Result<Pipeline, Failure> {
        let (inputs, outputs) = (handles(inputs), handles(outputs));
        out(|result| unsafe {
            gpucv_stream_end_recording(
                self.0,
                inputs.as_ptr().cast(),
                inputs.len(),
                outputs.as_ptr().cast(),
                outputs.len(),
                result,
            )
        })
        .map(Pipeline)
    }
}

impl Pipeline {
    pub fn run<'a>(
        &self,
        sets: usize,
        inputs: impl IntoIterator<Item = &'a Image>,
        outputs: impl IntoIterator<Item = &'a Image>,
        stream: Option<&Stream>,
    ) -> Result<(), Failure> {
        let (inputs, outputs, stream) =
            (handles(inputs), handles(outputs), stream.map_or(null_mut(), |stream| stream.0));
        let (first, count) = (inputs.as_ptr().cast(), inputs.len());
        check(match sets {
            1 => unsafe { gpucv_pipeline_run(self.0, first, count, outputs.as_ptr(), outputs.len(), stream) },
            _ => unsafe {
                gpucv_pipeline_run_batch(self.0, sets, first, count, outputs.as_ptr(), outputs.len(), stream)
            },
        })
    }

    pub fn describe(&self) -> String {
        unsafe { CStr::from_ptr(out(|result| gpucv_pipeline_describe(self.0, result)).unwrap()) }
            .to_string_lossy()
            .into_owned()
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        gpucv_pipeline_release(self.0);
    }
}
