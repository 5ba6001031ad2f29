//! `cv::UMat`: an array whose pixels are on an OpenCL device. The array functions and the built-in operations take it.

use std::ffi::c_void;

use crate::error::Error;
use crate::ffi::array::{image_size, pixel_type};
use crate::ffi::boundary::{export, new_handle};
use crate::ffi::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvStatus};
use crate::mat::{Array, Layout};
use crate::ocl::umat;
use crate::types::Range;

/// A new, uninitialised UMat on the default OpenCL device, without padding. It is released as an array.
///
/// With 0 rows or columns it is empty, and needs no device until it gets pixels.
///
/// @default rows=0 cols=0 depth=Cv8U channels=1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_new(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let create =
        |array: Array| array.create(image_size(rows, cols)?, pixel_type(depth, channels)?, true).map(|()| array);
    unsafe { returning!(result => new_handle(create(umat::empty())?)) }
}

/// Gives a UMat 1 to 32 dimensions and a type, with new pixels unless it has them already. One size is one column.
///
/// Calls that know only rows and columns see its planes stacked, one below the other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_create(
    array: *mut GpucvArray,
    sizes: *const i32,
    sizes_len: usize,
    depth: GpucvDepthType,
    channels: i32,
) -> GpucvStatus {
    export(|| {
        Array::create_with_sizes(handle!(array), unsafe { slice!(sizes, sizes_len) }, pixel_type(depth, channels)?)
    })
}

/// A UMat over your own `cl_mem` of the default context, which it retains. A `step` of 0 means no padding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_from_buffer(
    buffer: *mut c_void,
    step: usize,
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let layout = || Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, step);
    unsafe { returning!(result => new_handle(umat::from_buffer(buffer as usize, layout()?)?)) }
}

/// Another handle to the same pixels and dimensions. Giving either new pixels leaves the other as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_share(array: *const GpucvArray, result: *mut *mut GpucvArray) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Array::shared(handle!(array)))) }
}

/// A view of one range of each dimension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_ranges(
    array: *const GpucvArray,
    ranges: *const Range,
    ranges_len: usize,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Array::ranges(handle!(array), slice!(ranges, ranges_len))?)) }
}

/// How many dimensions it has: 2 or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_dims(array: *const GpucvArray, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => Array::axes(handle!(array)).len() as i32) }
}

/// The size of dimension `i`, and the bytes from one of its indices to the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_axis(
    array: *const GpucvArray,
    i: i32,
    size: *mut i32,
    step: *mut usize,
) -> GpucvStatus {
    let axis = |array: &Array| {
        let axes = array.axes();
        let found = axes.get(i as usize).map(|axis| (axis.size as i32, axis.step));
        found.ok_or_else(|| Error::argument("i", format_args!("0 to {}", axes.len() - 1), i))
    };
    unsafe { returning!(size, step => axis(handle!(array))?) }
}

/// Any image as a UMat: the same pixels if they are on an OpenCL device, else a copy on the default one.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
///
/// @default write_back=false
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_from_array(
    array: *const GpucvArray,
    write_back: GpucvBool,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(umat::get_umat(handle!(array), write_back != 0)?)) }
}

/// A copy of a UMat as a Mat.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
///
/// @default write_back=false
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_get_mat(
    array: *const GpucvArray,
    write_back: GpucvBool,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(umat::get_mat(handle!(array), write_back != 0)?)) }
}

/// A UMat as a GpuMat: the same pixels if they are on the current device, else a copy made through the host.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
///
/// @default write_back=false
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_umat_get_gpu_mat(
    array: *const GpucvArray,
    write_back: GpucvBool,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(umat::get_gpu_mat(handle!(array), write_back != 0)?)) }
}
