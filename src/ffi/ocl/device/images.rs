//! A device's image objects.

use crate::backend::opencl::query::names::*;
use crate::ffi::ocl::GpucvOclDevice;
use crate::ffi::types::{GpucvBool, GpucvStatus};

/// The most rows of a 2-D image object.
///
/// @method Image2DMaxHeight
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image2d_max_height(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE2D_MAX_HEIGHT)) }
}

/// The most columns of a 2-D image object.
///
/// @method Image2DMaxWidth
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image2d_max_width(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE2D_MAX_WIDTH)) }
}

/// The most slices of a 3-D image object.
///
/// @method Image3DMaxDepth
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image3d_max_depth(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE3D_MAX_DEPTH)) }
}

/// The most rows of a 3-D image object.
///
/// @method Image3DMaxHeight
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image3d_max_height(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE3D_MAX_HEIGHT)) }
}

/// The most columns of a 3-D image object.
///
/// @method Image3DMaxWidth
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image3d_max_width(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE3D_MAX_WIDTH)) }
}

/// Whether it has `cl_khr_image2d_from_buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_from_buffer_support(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).has_extension("cl_khr_image2d_from_buffer").into()) }
}

/// The most images in an array of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_max_array_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE)) }
}

/// The most pixels of a 1-D image over a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_max_buffer_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE)) }
}

/// Whether it has image objects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_support(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_IMAGE_SUPPORT).into()) }
}

/// The most images that a kernel reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_read_image_args(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_READ_IMAGE_ARGS)) }
}

/// The most samplers of a kernel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_samplers(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_SAMPLERS)) }
}

/// The most images that a kernel writes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_write_image_args(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_WRITE_IMAGE_ARGS)) }
}

/// The multiple of pixels that the rows of an image over a buffer must be apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_pitch_alignment(
    device: *const GpucvOclDevice,
    result: *mut u32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_IMAGE_PITCH_ALIGNMENT) as u32) }
}

/// The alignment of an image over a buffer, in pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_image_base_address_alignment(
    device: *const GpucvOclDevice,
    result: *mut u32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT) as u32) }
}
