//! A device's number formats and vectors.

use crate::backend::opencl::query::names::*;
use crate::ffi::ocl::GpucvOclDevice;
use crate::ffi::types::{GpucvBool, GpucvStatus};

/// The `FP_` bits for doubles, or 0 if it has none.
///
/// @method DoubleFPConfig
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_doublefp_config(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_DOUBLE_FP_CONFIG)) }
}

/// Whether it is little-endian.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_endian_little(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_ENDIAN_LITTLE).into()) }
}

/// The `FP_` bits for halves, or 0 if it has none.
///
/// @method HalfFPConfig
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_halffp_config(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_HALF_FP_CONFIG)) }
}

/// Its native number of `char` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_char(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR)) }
}

/// Its native number of `double` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_double(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE)) }
}

/// Its native number of `float` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_float(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)) }
}

/// Its native number of `half` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_half(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF)) }
}

/// Its native number of `int` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_int(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT)) }
}

/// Its native number of `long` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_long(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG)) }
}

/// Its native number of `short` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_native_vector_width_short(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT)) }
}

/// Its preferred number of `char` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_char(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR)) }
}

/// Its preferred number of `double` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_double(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE)) }
}

/// Its preferred number of `float` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_float(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT)) }
}

/// Its preferred number of `half` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_half(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF)) }
}

/// Its preferred number of `int` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_int(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT)) }
}

/// Its preferred number of `long` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_long(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG)) }
}

/// Its preferred number of `short` elements in a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_preferred_vector_width_short(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT)) }
}

/// The `FP_` bits for floats.
///
/// @method SingleFPConfig
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_singlefp_config(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_SINGLE_FP_CONFIG)) }
}

/// Whether it has `cl_khr_fp64`.
///
/// @method HasFP64
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_hasfp64(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => current!(device).has_extension("cl_khr_fp64").into()) }
}

/// Whether it has `cl_khr_fp16`.
///
/// @method HasFP16
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_hasfp16(device: *const GpucvOclDevice, result: *mut GpucvBool) -> GpucvStatus {
    unsafe { returning!(result => current!(device).has_extension("cl_khr_fp16").into()) }
}
