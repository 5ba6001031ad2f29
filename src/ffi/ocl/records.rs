//! OpenCV 2.4's `DeviceInfo` and `PlatformInfo`.

use super::{GpucvOclDevice, fill};
use crate::ffi::boundary::{new_handle, slice_mut};
use crate::ffi::types::GpucvStatus;
use crate::ocl::records::{self, OclDeviceRecord, OclPlatformRecord};

/// How many platforms there are. As many as fit are written to `platforms`, so call first with no room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_get_opencl_platforms(
    platforms: *mut OclPlatformRecord,
    platforms_len: usize,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => fill(slice_mut("platforms", platforms, platforms_len)?, records::platforms())) }
}

/// How many devices have a type, on the platform with the id `platform` or, for -1, on any.
///
/// The type is DEFAULT, CPU, GPU, ACCELERATOR or ALL; any other finds none. As many as fit are written to `devices`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_get_opencl_devices(
    device_type: i32,
    platform: i32,
    devices: *mut OclDeviceRecord,
    devices_len: usize,
    result: *mut usize,
) -> GpucvStatus {
    let room = || unsafe { slice_mut("devices", devices, devices_len) };
    unsafe { returning!(result => fill(room()?, &records::devices(device_type, platform))) }
}

/// The device whose record has this `id`, for `cv_ocl_set_device` and the queries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_from_id(id: i32, result: *mut *mut GpucvOclDevice) -> GpucvStatus {
    unsafe { returning!(result => new_handle(records::device(id)?)) }
}
