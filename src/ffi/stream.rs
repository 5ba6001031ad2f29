//! Streams and events, and the order of work on memory that another library uses too.

use std::ffi::c_void;

use super::boundary::{export, new_handle};
use super::types::{GpucvArray, GpucvBool, GpucvEvent, GpucvStatus, GpucvStream};
use crate::exec::{Event, Loan, Stream, hand_over};

/// A stream on the current device. On OpenCL, the events of a `timed` stream have more exact times.
///
/// @default timed=false
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_new(timed: GpucvBool, result: *mut *mut GpucvStream) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Stream::new(timed != 0)?)) }
}

/// A stream over your own `cudaStream_t` or `cl_command_queue` of the current device, which must outlive it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_wrap(handle: *mut c_void, result: *mut *mut GpucvStream) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Stream::wrap(handle as usize)?)) }
}

/// Gives a stream up. Its pending work still runs.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_stream_release(stream: *mut GpucvStream) -> GpucvStatus {
    release!(stream)
}

/// The stream's `cudaStream_t` or `cl_command_queue`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_handle(stream: *const GpucvStream, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Stream::handle(handle!(stream)) as *mut c_void) }
}

/// Waits for all the stream's work.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_stream_wait_for_completion(stream: *mut GpucvStream) -> GpucvStatus {
    export(|| Stream::wait(handle!(stream)))
}

/// Whether all the stream's work is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_completed(stream: *const GpucvStream, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => Stream::is_done(handle!(stream))?.into()) }
}

/// A new event, which is reached when the stream's work so far is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_stream_record_event(
    stream: *mut GpucvStream,
    result: *mut *mut GpucvEvent,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Stream::record_event(handle!(stream))?)) }
}

/// A new event, which is reached when the work so far of all the current device's streams is done.
///
/// On CUDA it is recorded on the default stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_event_after_all(result: *mut *mut GpucvEvent) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Event::after_all()?)) }
}

/// Holds the stream's later work back until `event` is reached. Calls on shared images are ordered without this.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_stream_wait_event(stream: *mut GpucvStream, event: *const GpucvEvent) -> GpucvStatus {
    export(|| Stream::wait_for(handle!(stream), handle!(event)))
}

/// Gives an event up.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_event_release(event: *mut GpucvEvent) -> GpucvStatus {
    release!(event)
}

/// The event's `cudaEvent_t` or `cl_event`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_event_handle(event: *const GpucvEvent, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Event::handle(handle!(event)) as *mut c_void) }
}

/// Whether the event has been reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_event_completed(event: *const GpucvEvent, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => Event::is_reached(handle!(event))?.into()) }
}

/// Waits until the event is reached.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_event_wait_for_completion(event: *const GpucvEvent) -> GpucvStatus {
    export(|| (handle!(event)).wait())
}

/// Waits for both events, and gives the device's time from `start` to `event`.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_event_milliseconds_since(
    event: *const GpucvEvent,
    start: *const GpucvEvent,
    result: *mut f64,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(event)).milliseconds_since(handle!(start))?) }
}

/// Holds the later work of your own `cudaStream_t` or `cl_command_queue` back until all work on an image is done.
///
/// `stream` carries the order, and is best the one that used the image last. Without one, the host waits instead.
///
/// @default stream=null consumer=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_hand_over(
    array: *const GpucvArray,
    stream: *mut GpucvStream,
    consumer: *mut c_void,
) -> GpucvStatus {
    export(|| unsafe { hand_over(handle!(array), optional!(stream), consumer) })
}

/// Tells when gpucv has finished with device memory that you wrapped, without waiting for it.
pub struct GpucvLoan(());
handle_type!(GpucvLoan, Loan);

/// Starts to watch the memory of an image that you wrapped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_loan_new(array: *const GpucvArray, result: *mut *mut GpucvLoan) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Loan::new(handle!(array))?)) }
}

/// Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
///
/// `stream` is best the one that used the memory last. If it is over your own handle, that must outlive the loan.
///
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_loan_is_over(
    loan: *const GpucvLoan,
    stream: *mut GpucvStream,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => Loan::is_over(handle!(loan), optional!(stream))?.into()) }
}

/// Gives a loan up. If nothing else holds the memory, this waits for the work on it.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_loan_release(loan: *mut GpucvLoan) -> GpucvStatus {
    release!(loan)
}
