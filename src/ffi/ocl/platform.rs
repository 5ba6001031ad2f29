//! `cv::ocl::PlatformInfo`, and the list of platforms.

use std::ffi::{c_char, c_void};

use super::{GpucvOclDevice, GpucvOclPlatformInfo};
use crate::backend::opencl::query::names::*;
use crate::ffi::boundary::{lend_text, new_handle};
use crate::ffi::types::{GpucvBool, GpucvStatus};
use crate::ocl::Platform;

/// How many platforms there are; 0 without a loader or a driver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_count(result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => Platform::all().count() as i32) }
}

/// The platform with this index, in the loader's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_at(index: i32, result: *mut *mut GpucvOclPlatformInfo) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Platform::at(index)?)) }
}

/// An empty platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_new(result: *mut *mut GpucvOclPlatformInfo) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Platform::default())) }
}

/// The platform whose `cl_platform_id` is `id`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_from_handle(
    id: *mut c_void,
    result: *mut *mut GpucvOclPlatformInfo,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Platform::from_handle(id as usize)?)) }
}

/// Another handle to the same platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_copy(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *mut GpucvOclPlatformInfo,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(*handle!(platform))) }
}

/// Gives a platform handle up.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_platform_info_release(platform: *mut GpucvOclPlatformInfo) -> GpucvStatus {
    release!(platform)
}

/// Whether it holds no platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_empty(
    platform: *const GpucvOclPlatformInfo,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(platform)).is_empty().into()) }
}

/// Its `cl_platform_id`, or null.
///
/// @property NativePlatformInfoPointer
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_ptr(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *mut c_void,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(platform)).raw() as *mut c_void) }
}

/// Its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_name(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&(handle!(platform)).text(CL_PLATFORM_NAME))) }
}

/// Its vendor's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_vendor(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&(handle!(platform)).text(CL_PLATFORM_VENDOR))) }
}

/// Its OpenCL version, as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_version(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&(handle!(platform)).text(CL_PLATFORM_VERSION))) }
}

/// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_profile(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&(handle!(platform)).text(CL_PLATFORM_PROFILE))) }
}

/// Its extensions, separated by spaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_extensions(
    platform: *const GpucvOclPlatformInfo,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&(handle!(platform)).text(CL_PLATFORM_EXTENSIONS))) }
}

/// The major number of its OpenCL version. An empty platform is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_version_major(
    platform: *const GpucvOclPlatformInfo,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(platform)).version()?.0) }
}

/// The minor number of its OpenCL version. An empty platform is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_version_minor(
    platform: *const GpucvOclPlatformInfo,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(platform)).version()?.1) }
}

/// How many devices it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_device_number(
    platform: *const GpucvOclPlatformInfo,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(platform)).devices().count() as i32) }
}

/// Its device with index `d`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_platform_info_get_device(
    platform: *const GpucvOclPlatformInfo,
    d: i32,
    result: *mut *mut GpucvOclDevice,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle((handle!(platform)).device(d)?)) }
}
