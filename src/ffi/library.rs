//! The library as a whole.

use std::ffi::c_char;

use super::boundary::{export, last_error};
use super::types::GpucvStatus;
use crate::backend::{Api, os};
use crate::runtime::{self, Device, Statistics};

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

/// Adds a folder in which to look for NVRTC, after the usual ones. Call it before the first use of a device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_add_nvrtc_folder(folder: *const c_char) -> GpucvStatus {
    export(|| {
        os::add_nvrtc_folder(os::path_of(unsafe { text!(folder) }).into_owned());
        Ok(())
    })
}

/// The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
///
/// @default device_id=-1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_device_ordinal(device_id: i32, result: *mut i32) -> GpucvStatus {
    let ordinal = |device: &Device| match device.description() {
        description if description.api == Api::Cuda => description.raw as i32,
        _ => -1,
    };
    unsafe { returning!(result => ordinal(runtime::device_or_current(device_id)?.0)) }
}
