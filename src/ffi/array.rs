//! GpuMat, Mat and scalar arrays.

use std::ffi::c_void;

use super::boundary::{export, new_handle, slice_mut};
use super::types::{GpucvArray, GpucvBool, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::error::{Result, require};
use crate::mat::{Array, ArrayInfo, GpuMat, Layout, Mat};
use crate::types::{DepthType, MAX_SIDE, PixelType, Rect, Scalar, Size};
use crate::{ops, runtime};

/// The pixel type that two arguments named `depth` and `channels` give.
pub(super) fn pixel_type(depth: GpucvDepthType, channels: i32) -> Result<PixelType> {
    PixelType::new(choice!(DepthType, depth).required("depth")?, channels)
}

/// The size that two arguments named `rows` and `cols` give.
pub(super) fn image_size(rows: i32, cols: i32) -> Result<Size> {
    for (name, side) in [("rows", rows), ("cols", cols)] {
        require!((0..=MAX_SIDE).contains(&side), name, format_args!("0 to {MAX_SIDE}"), side);
    }
    Ok(Size::new(cols, rows))
}

/// A new, uninitialised image on the current device. With 0 rows or columns it is empty, and needs no device.
///
/// Rows are padded for speed unless it is `continuous`.
///
/// @default rows=0 cols=0 depth=Cv8U channels=1 continuous=false
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_gpu_mat_new(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    continuous: GpucvBool,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let create = |array: Array| {
        array.create(image_size(rows, cols)?, pixel_type(depth, channels)?, continuous != 0).map(|()| array)
    };
    unsafe { returning!(result => new_handle(create(GpuMat::default().into())?)) }
}

/// An image over your own CUDA device pointer or `cl_mem` of the current device, which must outlive it and its views.
///
/// It starts `offset` bytes in, and its rows are `step` bytes apart; 0 means no padding.
///
/// @default step=0 offset=0
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_gpu_mat_wrap(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    data: *mut c_void,
    step: usize,
    offset: usize,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let layout = || {
        Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, step)
            .map(|layout| Layout { offset, ..layout })
    };
    unsafe { returning!(result => new_handle(GpuMat::wrap(runtime::current_device()?, data as usize, layout()?)?)) }
}

/// A new image of zeros in host memory. With 0 rows or columns it is empty.
///
/// A transfer of a `pinned` image on a stream may still run when its call returns; any other has finished.
///
/// @default rows=0 cols=0 depth=Cv8U channels=1 pinned=false
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_mat_new(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    pinned: GpucvBool,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let allocate = || Mat::allocate(image_size(rows, cols)?, pixel_type(depth, channels)?, pinned != 0);
    unsafe { returning!(result => new_handle(allocate()?)) }
}

/// An image over your own host memory, which must outlive it and its views. A `step` of 0 means no padding.
///
/// @default step=0
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_mat_wrap(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    data: *mut c_void,
    step: usize,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let layout = || Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, step);
    unsafe { returning!(result => new_handle(Mat::borrow(data.cast(), layout()?)?)) }
}

/// The same over memory that it page-locks on the current device, for as long as it or a view lives.
///
/// Its transfers on a stream may still run when their calls return.
///
/// @default step=0
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_mat_wrap_pinned(
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    data: *mut c_void,
    step: usize,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let layout = || Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, step);
    unsafe { returning!(result => new_handle(Mat::borrow_pinned(data.cast(), layout()?)?)) }
}

/// A constant with a value for each channel, for the operations that take one in place of an image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_scalar_array_new(value: *const Scalar, result: *mut *mut GpucvArray) -> GpucvStatus {
    unsafe { returning!(result => new_handle(pointee!(value))) }
}

/// A constant with one value for all channels, for the operations that take one in place of an image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_number_array_new(value: f64, result: *mut *mut GpucvArray) -> GpucvStatus {
    unsafe { returning!(result => new_handle(value)) }
}

/// Gives an array up. Its pixels live on for its views and for pending work.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_array_release(array: *mut GpucvArray) -> GpucvStatus {
    release!(array)
}

/// Gives an image this size and type, with new pixels unless it has them already.
///
/// @default continuous=false
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_array_create(
    array: *mut GpucvArray,
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    continuous: GpucvBool,
) -> GpucvStatus {
    export(|| Array::create(handle!(array), image_size(rows, cols)?, pixel_type(depth, channels)?, continuous != 0))
}

/// An array's kind, size, type and place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_info(array: *const GpucvArray, result: *mut ArrayInfo) -> GpucvStatus {
    let info = |array: &Array| array.settle().map(|()| array.info());
    unsafe { returning!(result => info(handle!(array))?) }
}

/// The bytes that the image's rows span. Unlike its shape, this never waits for a list's length: such a list counts
/// whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_extent(array: *const GpucvArray, result: *mut usize) -> GpucvStatus {
    unsafe { returning!(result => Array::extent(handle!(array))) }
}

/// The first pixel's host or CUDA address; on OpenCL the `cl_mem`, in which the image starts at its `offset`.
///
/// It is null for an empty image. Order your own work on it with a stream's handle.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_data(array: *const GpucvArray, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Array::data(handle!(array))? as *mut c_void) }
}

/// The first pixel's address without waiting for work on the image, for programs that order their work as CUDA's do.
///
/// From then on, the device's calls without a stream run on CUDA's default stream. On OpenCL it is the `cl_mem`, but
/// only to tell allocations apart: do not use that memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_address(array: *const GpucvArray, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Array::address(handle!(array))? as *mut c_void) }
}

/// A view of any shape and type, which starts `offset` bytes into the image's allocation. A `step` of 0 is no padding.
///
/// On the host it must end no later than the image does.
///
/// @default step=0 offset=0
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_view(
    array: *const GpucvArray,
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    step: usize,
    offset: usize,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    let layout = || {
        Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, step)
            .map(|layout| Layout { offset, ..layout })
    };
    unsafe { returning!(result => new_handle(Array::relaid(handle!(array), layout()?)?)) }
}

/// A view of a rectangle, which shares the image's pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_region(
    array: *const GpucvArray,
    rect: *const Rect,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Array::region(handle!(array), pointee!(rect))?)) }
}

/// A view of the same elements with another channel or row count; 0 keeps either.
///
/// @default rows=0
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_reshape(
    array: *const GpucvArray,
    channels: i32,
    rows: i32,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Array::reshape(handle!(array), channels, rows)?)) }
}

/// A new array of the same kind, with a copy of the pixels.
///
/// @default stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_clone(
    array: *const GpucvArray,
    stream: *mut GpucvStream,
    result: *mut *mut GpucvArray,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(ops::copy::clone(handle!(array), optional!(stream))?)) }
}

/// Copies an image. From a Mat to a GpuMat that is an upload, and the other way a download.
///
/// The mask is 8U, with one channel or the image's. Where it is 0, `dst` keeps its pixels, or is 0 if it is new.
/// Between two devices the pixels pass through the host.
///
/// @default mask=null stream=null
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_array_copy_to(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::copy::copy_to(handle!(src), handle!(dst), optional!(mask), optional!(stream)))
}

/// Sets every pixel that the 8UC1 mask selects, saturating each channel.
///
/// @default mask=null stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_set_to(
    array: *mut GpucvArray,
    value: *const Scalar,
    mask: *const GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { ops::copy::set_to(handle!(array), pointee!(value), optional!(mask), optional!(stream)) })
}

/// `dst = scale * src + shift`, rounded and saturated to `depth`. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// @types Every depth, 1 to 4 channels.
/// @default scale=1 shift=0 stream=null
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_array_convert_to(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    depth: GpucvDepthType,
    scale: f64,
    shift: f64,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        ops::copy::convert_to(handle!(src), handle!(dst), choice!(DepthType, depth), scale, shift, optional!(stream))
    })
}

/// Converts 32F to half floats, or half floats to 32F.
///
/// As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
/// converts between 16F and any depth.
///
/// @types 32F, 16F, and 16S that holds halves; 1 to 4 channels.
/// @cuda Also takes and gives 16F.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_convert_fp16(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::copy::convert_fp16(handle!(src), handle!(dst), optional!(stream)))
}

/// Copies an image's rows, without padding, into exactly as many bytes.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_read(array: *const GpucvArray, bytes: *mut u8, bytes_len: usize) -> GpucvStatus {
    export(|| Array::to_host(handle!(array), "array")?.read(unsafe { slice_mut("bytes", bytes, bytes_len) }?))
}

/// Fills an image from exactly its bytes, in rows without padding.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_array_write(array: *mut GpucvArray, bytes: *const u8, bytes_len: usize) -> GpucvStatus {
    export(|| ops::copy::write(handle!(array), unsafe { slice!(bytes, bytes_len) }))
}
