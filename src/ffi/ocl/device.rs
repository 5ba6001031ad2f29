//! `cv::ocl::Device`. Every value is the driver's; one that the driver refuses is 0 or empty text.

pub mod arithmetic;
pub mod compute;
pub mod constants;
pub mod identity;
pub mod images;
pub mod memory;

use std::ffi::{c_char, c_void};

use super::GpucvOclDevice;
use crate::ffi::boundary::{export, new_handle, slice_mut};
use crate::ffi::types::{GpucvBool, GpucvStatus};
use crate::ocl::{Device, Slot, selection};

/// An empty device, not the default one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_device(result: *mut *mut GpucvOclDevice) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Device::default())) }
}

/// The calling thread's default device; an empty one if there is none.
///
/// @property Default
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_get_default(result: *mut *mut GpucvOclDevice) -> GpucvStatus {
    unsafe { returning!(result => new_handle(selection::default_device().unwrap_or_default())) }
}

/// The device whose `cl_device_id` is `id`. A platform must list it, so it cannot be a sub-device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_from_handle(id: *mut c_void, result: *mut *mut GpucvOclDevice) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Device::from_handle(id as usize)?)) }
}

/// Another handle to the same device. Binding either anew leaves the other as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_copy(
    device: *const GpucvOclDevice,
    result: *mut *mut GpucvOclDevice,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(current!(device))) }
}

/// Gives a device handle up.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_device_release(device: *mut GpucvOclDevice) -> GpucvStatus {
    release!(device)
}

/// Binds this handle to the device whose `cl_device_id` is `id`.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_device_set(device: *mut GpucvOclDevice, id: *mut c_void) -> GpucvStatus {
    export(|| {
        Slot::set(handle!(device), Device::from_handle(id as usize)?);
        Ok(())
    })
}

/// Its `cl_device_id`, or null.
///
/// @property NativeDevicePointer
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_ptr(device: *const GpucvOclDevice, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => current!(device).raw() as *mut c_void) }
}

/// Whether its list of extensions has exactly this word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_is_extension_supported(
    device: *const GpucvOclDevice,
    extension_name: *const c_char,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).has_extension(utf8!(extension_name)).into()) }
}

/// Writes the largest work-group along each of its `max_work_item_dims` dimensions to the start of `sizes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_work_item_sizes(
    device: *const GpucvOclDevice,
    sizes: *mut usize,
    sizes_len: usize,
) -> GpucvStatus {
    export(|| current!(device).write_max_work_item_sizes(unsafe { slice_mut("sizes", sizes, sizes_len) }?))
}
