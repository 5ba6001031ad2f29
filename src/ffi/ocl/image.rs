//! `cv::ocl::Image2D`.

use std::ffi::c_void;

use super::GpucvOclImage2D;
use crate::ffi::array::pixel_type;
use crate::ffi::boundary::new_handle;
use crate::ffi::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvStatus};
use crate::ocl::Image2D;
use crate::ocl::context::default_opened;

/// An image object with a copy of a UMat of 1, 2 or 4 channels, or with `alias` its very pixels.
///
/// With `norm`, kernels see its 8- or 16-bit integers as fractions.
///
/// @default norm=false alias=false
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_image2d_new(
    src: *const GpucvArray,
    norm: GpucvBool,
    alias: GpucvBool,
    result: *mut *mut GpucvOclImage2D,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Image2D::new(handle!(src), norm != 0, alias != 0)?)) }
}

/// Gives an image object up. It lives on for the kernels that hold it.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_image2d_release(image: *mut GpucvOclImage2D) -> GpucvStatus {
    release!(image)
}

/// Its `cl_mem`.
///
/// @property NativeImage2DPointer
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_image2d_ptr(image: *const GpucvOclImage2D, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Image2D::raw(handle!(image)) as *mut c_void) }
}

/// Whether the default device has image objects of this type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_image2d_is_format_supported(
    depth: GpucvDepthType,
    channels: i32,
    norm: GpucvBool,
    result: *mut GpucvBool,
) -> GpucvStatus {
    let supports =
        |device| pixel_type(depth, channels).is_ok_and(|pixel| Image2D::is_format_supported(device, pixel, norm != 0));
    unsafe { returning!(result => supports(default_opened()?).into()) }
}

/// Whether an image object can share a UMat's pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_image2d_can_create_alias(
    src: *const GpucvArray,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => Image2D::can_create_alias(handle!(src))?.into()) }
}
