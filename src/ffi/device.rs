//! The device list.

use std::ffi::c_char;
use std::io::Write;

use super::boundary::{export, lend_text};
use super::types::GpucvStatus;
use crate::error::{Error, Result};
use crate::runtime::{self, DeviceProperties};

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

/// Waits for the current device, and gives back the memory that is kept for reuse on it.
///
/// @cuda Images and streams stay valid, and so does the context, which other libraries share.
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_reset_device() -> GpucvStatus {
    export(|| {
        let device = runtime::current_device()?;
        crate::exec::forget_kept();
        crate::backend::cuda::fft::forget_plans();
        device.finish().and_then(|()| device.trim())
    })
}

fn print(text: &str) -> Result<()> {
    std::io::stdout().write_all(text.as_bytes()).map_err(|error| Error::File(format!("cannot print: {error}")))
}

/// Prints what is known of a device on standard output. A negative index means the current one.
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_print_cuda_device_info(device: i32) -> GpucvStatus {
    export(|| print(&runtime::device_report(device, true).map_err(|error| error.naming("device"))?))
}

/// Prints one line about a device on standard output. A negative index means the current one.
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_print_short_cuda_device_info(device: i32) -> GpucvStatus {
    export(|| print(&runtime::device_report(device, false).map_err(|error| error.naming("device"))?))
}

/// The sizes and abilities of a device. A negative index means the current one.
///
/// @default device_id=-1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_device_properties(device_id: i32, result: *mut DeviceProperties) -> GpucvStatus {
    unsafe { returning!(result => DeviceProperties::of(device_id)?) }
}

/// One of a device's numbers, chosen by a value of CUDA's `cudaDeviceAttr`. A negative index means the current device.
///
/// On OpenCL, an attribute that has no counterpart there is 0.
///
/// @default device_id=-1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_device_attribute(attribute: i32, device_id: i32, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => runtime::device_attribute(device_id, attribute)?) }
}

/// The name of a device. A negative index means the current one.
///
/// @default device_id=-1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_device_name(device_id: i32, result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&runtime::device_or_current(device_id)?.0.description().name)) }
}
