//! Keeps PoCL from compiling while the process exits.
//!
//! PoCL finishes compiling a kernel on a thread of its own, when a launch of a new shape reaches the front of its
//! queue. That may be long after the call, and crashes once exit has destroyed LLVM's globals. OpenCL cannot cancel a
//! launch, so such a launch also waits for a user event, its gate, which opens only while compiling is still safe.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use opencl3::command_queue as queue;
use opencl3::device::Device;
use opencl3::error_codes::CL_INVALID_OPERATION;
use opencl3::event::{self, CL_COMPLETE, CL_RUNNING};
use opencl3::platform::Platform;
use opencl3::types::{cl_command_queue, cl_event, cl_int};

use super::driver::{handle, queued};
use super::failure;
use crate::backend::Raw;
use crate::backend::exit::{self, InFlight};
use crate::error::Result;

/// Whether PoCL is the driver of a `cl_device_id`.
pub fn drives(device: Raw) -> bool {
    let name = Device::new(handle(device)).platform().and_then(|platform| Platform::new(platform).name());
    name.is_ok_and(|name| name == "Portable Computing Language")
}

/// Queues a launch behind a gate, and gives its event. `launch` must make it wait for the event that it is given.
pub unsafe fn gated(on: cl_command_queue, launch: impl FnOnce(&cl_event) -> Result<cl_event>) -> Result<cl_event> {
    let context = cl!(queue::get_command_queue_info(on, queue::CL_QUEUE_CONTEXT))?.to_ptr() as Raw;
    let earlier_work = unsafe { cl!(queue::enqueue_marker_with_wait_list(on, 0, null())) }?;
    let launched = cl!(event::create_user_event(handle(context))).and_then(|gate| {
        let launched = launch(&gate).inspect_err(|_| queued(gate))?;
        let watched = event::set_event_callback(launched, CL_RUNNING, compiled, null_mut())
            .and_then(|()| event::set_event_callback(earlier_work, CL_COMPLETE, open, gate));
        if watched.is_err() {
            open(earlier_work, CL_COMPLETE, gate);
        }
        Ok(launched)
    });
    queued(earlier_work);
    launched
}

extern "C" fn open(_earlier_work: cl_event, _status: cl_int, gate: *mut c_void) {
    if exit::begin_deferred_build() {
        event::set_user_event_status(gate, CL_COMPLETE).ok();
        queued(gate);
    } else if InFlight::is_elsewhere() {
        // A thread may be waiting for the launch, and the host's exit handlers for that thread. This fails the launch.
        event::set_user_event_status(gate, CL_INVALID_OPERATION).ok();
    }
}

/// PoCL marks a launch as running once its code is ready.
extern "C" fn compiled(_launch: cl_event, _status: cl_int, _nothing: *mut c_void) {
    exit::end_deferred_build();
}
