//! What a device is called, who made it, and which OpenCL it has.

use std::ffi::c_char;

use crate::backend::opencl::query::names::*;
use crate::ffi::boundary::lend_text;
use crate::ffi::ocl::GpucvOclDevice;
use crate::ffi::types::{GpucvBool, GpucvStatus};
use crate::ocl::Vendor;

/// Whether it can be used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_available(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_AVAILABLE).into()) }
}

/// The major number of its OpenCL version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_device_version_major(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).version().0) }
}

/// The minor number of its OpenCL version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_device_version_minor(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).version().1) }
}

/// The driver's version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_driver_version(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DRIVER_VERSION))) }
}

/// Its extensions, separated by spaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_extensions(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_EXTENSIONS))) }
}

/// Whether its vendor is `VENDOR_INTEL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_is_intel(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => (current!(device).vendor() == Vendor::Intel).into()) }
}

/// Whether its vendor is `VENDOR_AMD`.
///
/// @method IsAMD
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_isamd(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => (current!(device).vendor() == Vendor::Amd).into()) }
}

/// Whether its vendor is `VENDOR_NVIDIA`.
///
/// @method IsNVidia
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_isn_vidia(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => (current!(device).vendor() == Vendor::Nvidia).into()) }
}

/// Its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_name(device: *const GpucvOclDevice, result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_NAME))) }
}

/// The version of OpenCL C that it compiles.
///
/// @method OpenCL_C_Version
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_opencl_c_version(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_OPENCL_C_VERSION))) }
}

/// The same text as `cv_ocl_device_version`.
///
/// @method OpenCLVersion
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_opencl_version(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_VERSION))) }
}

/// The driver's `TYPE_` bits, which never tell `TYPE_DGPU` from `TYPE_IGPU`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_type(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_TYPE)) }
}

/// Its vendor's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_vendor_name(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_VENDOR))) }
}

/// One of the `VENDOR_` constants, not a PCI id.
///
/// @method VendorID
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_vendorid(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).vendor() as i32) }
}

/// Its OpenCL version, as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_version(
    device: *const GpucvOclDevice,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&current!(device).text(CL_DEVICE_VERSION))) }
}

/// Whether it holds no device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_empty(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => current!(device).is_empty().into()) }
}
