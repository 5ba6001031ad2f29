//! The layer's free functions.

use std::ffi::c_char;

use super::GpucvOclDevice;
use crate::backend::opencl::query::error_name;
use crate::ffi::boundary::{export, lend_text};
use crate::ffi::types::{GpucvBool, GpucvStatus};
use crate::ocl::{self, context, selection};

/// Whether an OpenCL loader is there and has a platform.
///
/// @method HaveOpenCL
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_have_opencl(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => ocl::have_opencl().into()) }
}

/// Whether there is an available default device, and the calling thread has not switched OpenCL off.
///
/// @method UseOpenCL
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_use_opencl(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => selection::use_opencl().into()) }
}

/// Sets what `cv_ocl_use_opencl` tells the calling thread. gpucv has no CPU code to switch to, so nothing else changes.
///
/// @method SetUseOpenCL
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_set_use_opencl(flag: GpucvBool) -> GpucvStatus {
    export(|| {
        selection::set_use_opencl(flag != 0);
        Ok(())
    })
}

/// Makes a device the default for the whole process. UMats, kernels and queues stay on the devices that they have.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_set_device(device: *const GpucvOclDevice) -> GpucvStatus {
    export(|| selection::set_default(current!(device)))
}

/// False: gpucv does not use AMD's BLAS library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_have_amd_blas(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => 0) }
}

/// False: gpucv does not use AMD's FFT library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_have_amd_fft(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => 0) }
}

/// False: gpucv does not use shared virtual memory.
///
/// @method HaveSVM
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_have_svm(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => 0) }
}

/// The name of the constant for an OpenCL error code, such as `CL_INVALID_KERNEL_ARGS`.
///
/// @method GetOpenCLErrorString
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_get_opencl_error_string(error_code: i32, result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(error_name(error_code))) }
}

/// Makes the first device with exactly this name the default for the whole process.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_set_device_by_name(device_name: *const c_char) -> GpucvStatus {
    export(|| unsafe { selection::set_default(selection::named(utf8!(device_name))?) })
}

/// Waits for the work on the default queues. Without one it does nothing.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_finish() -> GpucvStatus {
    export(|| {
        context::finish()?;
        Ok(())
    })
}

/// Whether a platform lists a GPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_have_gpu_device(result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => selection::select(":GPU:").is_ok().into()) }
}

/// The platforms and their devices, a line for each; or why there is none, and the cure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_get_platforms_summary(result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&selection::summary())) }
}
