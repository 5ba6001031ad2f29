//! Texts and numbers for build options.

use std::ffi::c_char;

use crate::ffi::boundary::{all, lend_long_text, lend_text};
use crate::ffi::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvStatus};
use crate::ocl::{options, selection};
use crate::types::DepthType;

/// A pixel's type in OpenCL C, such as `float4`. Depths are 0 to 7, and channels 1, 2, 3, 4, 8 or 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_type_to_str(depth: i32, channels: i32, result: *mut *const c_char) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&options::type_name(depth, channels)?)) }
}

/// An integer type with elements of the same size, for moving such a pixel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_memop_type_to_str(
    depth: i32,
    channels: i32,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&options::memop_type_name(depth, channels)?)) }
}

/// The same, with small elements joined into larger ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_vecop_type_to_str(
    depth: i32,
    channels: i32,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&options::vecop_type_name(depth, channels)?)) }
}

/// The function that rounds and saturates a pixel to another depth; `noconvert` for equal depths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_convert_type_str(
    sdepth: i32,
    ddepth: i32,
    channels: i32,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(&options::conversion_name(sdepth, ddepth, channels)?)) }
}

/// An option that defines `name` as `DIG(x)` for each element of a matrix, converted to `ddepth` unless that is -1.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_to_str(
    kernel: *const GpucvArray,
    ddepth: GpucvDepthType,
    name: *const c_char,
    result: *mut *const c_char,
) -> GpucvStatus {
    let text = || unsafe { options::coefficients(handle!(kernel), choice!(DepthType, ddepth).depth(), utf8!(name)) };
    unsafe { returning!(result => lend_long_text(&text()?)?) }
}

/// `build_options`, then macros for a matrix's type: `name` followed by _T, _T1, _CN, _TSIZE, _T1SIZE and _DEPTH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_build_options_add_matrix_description(
    build_options: *const c_char,
    name: *const c_char,
    m: *const GpucvArray,
    result: *mut *const c_char,
) -> GpucvStatus {
    let text = || unsafe { options::with_description(utf8!(build_options), utf8!(name), handle!(m)) };
    unsafe { returning!(result => lend_text(&text()?)) }
}

/// How many elements a kernel on the default device should load at once from each of the matrices.
///
/// It is 1 if their types differ, unless `mixed_types` allows that.
///
/// @default mixed_types=false
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_predict_optimal_vector_width(
    matrices: *const *const GpucvArray,
    matrices_len: usize,
    mixed_types: GpucvBool,
    result: *mut i32,
) -> GpucvStatus {
    let arrays = || all("matrices", unsafe { slice!(matrices, matrices_len) });
    unsafe { returning!(result => options::vector_width(selection::default_device()?, &arrays()?, mixed_types != 0)) }
}
