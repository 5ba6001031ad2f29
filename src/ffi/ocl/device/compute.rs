//! What limits a device's kernels and launches.

use crate::backend::opencl::query::names::*;
use crate::ffi::ocl::GpucvOclDevice;
use crate::ffi::types::{GpucvBool, GpucvStatus};

/// Whether it can compile source.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_compiler_available(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_COMPILER_AVAILABLE).into()) }
}

/// Its `EXEC_` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_execution_capabilities(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_EXECUTION_CAPABILITIES)) }
}

/// Whether it has `cl_intel_subgroups`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_intel_subgroups_support(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).has_extension("cl_intel_subgroups").into()) }
}

/// Whether it can link programs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_linker_available(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_LINKER_AVAILABLE).into()) }
}

/// Its highest clock rate, in MHz.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_clock_frequency(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_CLOCK_FREQUENCY)) }
}

/// Its multiprocessors, or cores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_compute_units(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_COMPUTE_UNITS)) }
}

/// The most bytes of a kernel's parameters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_parameter_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_MAX_PARAMETER_SIZE)) }
}

/// The most items of a work-group, capped by `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_work_group_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).max_work_group_size()) }
}

/// The most dimensions of a launch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_work_item_dims(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS)) }
}

/// Bytes kept for a kernel's `printf`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_printf_buffer_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_PRINTF_BUFFER_SIZE)) }
}

/// Nanoseconds in one tick of its timer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_profiling_timer_resolution(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_PROFILING_TIMER_RESOLUTION)) }
}
