//! The library as a whole.

use std::ffi::c_char;

use super::boundary::{export, last_error};
use super::types::GpucvStatus;
use crate::runtime::{Device, Statistics};

/// The message of the calling thread's last failure, valid until its next. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_last_error() -> *const c_char {
    last_error()
}

/// The library's version, such as "1.2.3".
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// What the library has done and holds, over all devices and threads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_statistics(result: *mut Statistics) -> GpucvStatus {
    unsafe { returning!(result => Statistics::now()) }
}

/// Gives the device memory that is kept for reuse back to the drivers.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_trim_memory() -> GpucvStatus {
    export(|| {
        crate::exec::forget_kept();
        crate::backend::cuda::fft::forget_plans();
        Device::opened().into_iter().try_for_each(Device::trim)
    })
}
