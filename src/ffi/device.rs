//! The device list.

use std::ffi::c_char;

use super::boundary::{export, lend_text};
use super::types::GpucvStatus;
use crate::runtime;

/// How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_get_cuda_enabled_device_count(result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => runtime::device_count()? as i32) }
}

/// The index of the calling thread's device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_get_device(result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => runtime::current_index()? as i32) }
}

/// Chooses the device on which the calling thread makes new images and streams.
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_set_device(device_id: i32) -> GpucvStatus {
    export(|| runtime::set_current(device_id))
}

/// The devices that were found, how each is driven, what is missing, and the cure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_get_cuda_devices_summary(result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&runtime::devices_summary())) }
}
