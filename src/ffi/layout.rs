//! Operations that move pixels without changing them.

use super::boundary::{all, export, new_handle};
use super::types::{GpucvArray, GpucvBorderType, GpucvStatus, GpucvStream};
use crate::mat::Array;
use crate::ops::layout as ops;
use crate::types::{Range, Rect, Scalar};

/// How Flip mirrors.
pub type GpucvFlipType = i32;

/// Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
///
/// @types Every depth, 1 to 4 channels.
/// @cpu The border of a view never comes from the image around it.
/// @default value=zero stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_copy_make_border(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    top: i32,
    bottom: i32,
    left: i32,
    right: i32,
    border_type: GpucvBorderType,
    value: *const Scalar,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        let margins = [top, bottom, left, right];
        ops::copy_make_border(handle!(src), handle!(dst), margins, border_type, pointee!(value), optional!(stream))
    })
}

/// Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
///
/// @types Every depth, 1 to 4 channels.
/// @cuda Works in place at any size.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_flip(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    flip_type: GpucvFlipType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::flip(handle!(src), handle!(dst), flip_type, optional!(stream)))
}

/// Exchanges rows and columns.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_transpose(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::transpose(handle!(src), handle!(dst), optional!(stream)))
}

/// Copies each channel to an image of its own. `dst_array` has one for each channel.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_split(
    src: *const GpucvArray,
    dst_array: *const *mut GpucvArray,
    dst_array_len: usize,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    let dst_array = dst_array.cast::<*const GpucvArray>();
    export(|| unsafe {
        ops::split(handle!(src), &all("dst_array", slice!(dst_array, dst_array_len))?, optional!(stream))
    })
}

/// Joins the channels of images of one size and depth, in order.
///
/// @types Every depth, with at most 4 channels in all.
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_merge(
    src_arr: *const *const GpucvArray,
    src_arr_len: usize,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::merge(&all("src_arr", slice!(src_arr, src_arr_len))?, handle!(dst), optional!(stream)) })
}

/// Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.
///
/// @types Every depth, 1 to 4 channels.
/// @default stream=null
/// @in_out src
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_swap_channels(
    src: *mut GpucvArray,
    dst_order: *const i32,
    dst_order_len: usize,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::swap_channels(handle!(src), slice!(dst_order, dst_order_len), optional!(stream)) })
}

/// A view of some rows and columns, which shares the image's pixels. With none of either it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_get_region(
    gpu_mat: *const GpucvArray,
    row_range: Range,
    col_range: Range,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(ops::get_region(handle!(gpu_mat), row_range, col_range)?)) }
}

/// A view of a rectangle, which shares the image's pixels. With no area it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_get_sub_rect(
    mat: *const GpucvArray,
    rect: *const Rect,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Array::image(handle!(mat), "mat")?.region(pointee!(rect))?)) }
}

/// Makes `dst` a view of the elements of `src` with `cn` channels and `rows` rows; 0 keeps either.
///
/// The counts must divide exactly, and only a continuous image can change its rows.
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_gpu_mat_reshape(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    cn: i32,
    rows: i32,
) -> GpucvStatus {
    export(|| ops::reshape_into(handle!(src), handle!(dst), cn, rows))
}
