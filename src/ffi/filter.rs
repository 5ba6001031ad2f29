//! Filters. They give CPU OpenCV's results, and not those of its CUDA module, which differ most at the image's edge.

pub mod detectors;

use super::boundary::{export, new_handle};
use super::types::{GpucvArray, GpucvBool, GpucvBorderType, GpucvDepthType, GpucvStatus, GpucvStream};
use crate::ops::filter::{self as ops, Border, Derivative, ElementShape, Filter, MorphOp, Types};
use crate::types::{DepthType, Point, Scalar, Size};

/// Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one.
pub struct GpucvCudaFilter(());
handle_type!(GpucvCudaFilter, Filter);

/// What a morphology filter computes.
pub type GpucvMorphOp = i32;
/// The shape of a structuring element.
pub type GpucvElementShape = i32;

macro_rules! types {
    ($depth:ident, $channels:ident) => {
        Types::same(choice!(DepthType, $depth), $channels)?
    };
    ($depth:ident, $channels:ident, $dst_depth:ident, $dst_channels:ident) => {
        types!($depth, $channels).giving(choice!(DepthType, $dst_depth), $dst_channels)?
    };
}

macro_rules! by_axis {
    ($row:ident, $column:ident) => {
        Border::by_axis((stringify!($row), $row), (stringify!($column), $column))?
    };
}

/// Filters `image`, which must have the type that the filter was made for.
///
/// In every filter, an anchor of -1 is the window's middle, a `dst_depth` of Default is the source's, and a column
/// border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
///
/// @cuda It may be used in place, and the results are CPU OpenCV's.
/// @cpu A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in 64F where a depth
/// is 32S or 64F, so a result may round the other way.
/// @default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_cuda_filter_apply(
    filter: *const GpucvCudaFilter,
    image: *const GpucvArray,
    dst: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| Filter::apply(handle!(filter), handle!(image), handle!(dst), optional!(stream)))
}

/// Gives a filter up. Its pending work still runs.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_cuda_filter_release(filter: *mut GpucvCudaFilter) -> GpucvStatus {
    release!(filter)
}

/// A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
///
/// `ksize` has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its side. `sigma1`
/// is along the rows, and `sigma2`, or if that is 0 `sigma1` again, down the columns.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default sigma2=0 row_border_type=Default column_border_type=NegativeOne
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_gaussian_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    ksize: Size,
    sigma1: f64,
    sigma2: f64,
    row_border_type: GpucvBorderType,
    column_border_type: GpucvBorderType,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = by_axis!(row_border_type, column_border_type);
            new_handle(Filter::gaussian(types, ksize, [sigma1, sigma2], border)?)
        })
    }
}

/// The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default border_type=Default border_value=zero
/// @cpp_default anchor=-1,-1
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_box_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    ksize: Size,
    anchor: Point,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::box_sum(types, ksize, anchor, true, border)?)
        })
    }
}

/// The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default anchor=-1 border_type=Default border_value=zero
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_row_sum_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    ksize: i32,
    anchor: i32,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::box_sum(types, Size::new(ksize, 1), Point { x: anchor, y: 0 }, false, border)?)
        })
    }
}

/// The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default anchor=-1 border_type=Default border_value=zero
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_column_sum_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    ksize: i32,
    anchor: i32,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::box_sum(types, Size::new(1, ksize), Point { x: 0, y: anchor }, false, border)?)
        })
    }
}

/// Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.
///
/// `ksize` is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default ksize=3 scale=1 row_border_type=Default column_border_type=NegativeOne
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_sobel_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    dx: i32,
    dy: i32,
    ksize: i32,
    scale: f64,
    row_border_type: GpucvBorderType,
    column_border_type: GpucvBorderType,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = by_axis!(row_border_type, column_border_type);
            new_handle(Filter::derivative(types, Derivative::sobel(dx, dy, ksize), scale, border)?)
        })
    }
}

/// Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default scale=1 row_border_mode=Default column_border_mode=NegativeOne
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_scharr_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    dx: i32,
    dy: i32,
    scale: f64,
    row_border_mode: GpucvBorderType,
    column_border_mode: GpucvBorderType,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = by_axis!(row_border_mode, column_border_mode);
            new_handle(Filter::derivative(types, Derivative::scharr(dx, dy), scale, border)?)
        })
    }
}

/// CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default normalize=false scale=1 row_border_type=Default column_border_type=NegativeOne
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_deriv_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    dx: i32,
    dy: i32,
    ksize: i32,
    normalize: GpucvBool,
    scale: f64,
    row_border_type: GpucvBorderType,
    column_border_type: GpucvBorderType,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = by_axis!(row_border_type, column_border_type);
            let derivative = Derivative { orders: [dx, dy], ksize, normalize: normalize != 0 };
            new_handle(Filter::derivative(types, derivative, scale, border)?)
        })
    }
}

/// The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.
///
/// `ksize` is odd and at most 31. 1 means the four nearest pixels.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default ksize=1 scale=1 border_type=Default border_value=zero
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_laplacian_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    ksize: i32,
    scale: f64,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::laplacian(types, ksize, scale, border)?)
        })
    }
}

/// The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.
///
/// `kernel` is copied. It has one channel of any depth, and sides of at most 255, or is one line of at most 4095.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default border_type=Default border_value=zero
/// @cpp_default anchor=-1,-1
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_linear_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    kernel: *const GpucvArray,
    anchor: Point,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::linear(types, handle!(kernel), anchor, border)?)
        })
    }
}

/// The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
///
/// The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
///
/// @types Every depth to every depth, 1 to 4 channels.
/// @default row_border_type=Default column_border_type=NegativeOne
/// @csharp_default column_border_type=Default
/// @cpp_default anchor=-1,-1
/// @cpp_types srcType=src_depth,src_channels dstType=dst_depth,dst_channels,srcType
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_separable_linear_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    dst_depth: GpucvDepthType,
    dst_channels: i32,
    row_kernel: *const GpucvArray,
    column_kernel: *const GpucvArray,
    anchor: Point,
    row_border_type: GpucvBorderType,
    column_border_type: GpucvBorderType,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels, dst_depth, dst_channels);
            let border = by_axis!(row_border_type, column_border_type);
            new_handle(Filter::separable(types, [handle!(row_kernel), handle!(column_kernel)], anchor, border)?)
        })
    }
}

/// The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
///
/// @types Every depth, 1 to 4 channels. NaNs are passed over.
/// @default border_type=Default border_value=zero
/// @cpp_default anchor=-1,-1
/// @cpp_types srcType=src_depth,src_channels
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_box_max_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    ksize: Size,
    anchor: Point,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::box_extreme(types, true, ksize, anchor, border)?)
        })
    }
}

/// The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.
///
/// @types Every depth, 1 to 4 channels. NaNs are passed over.
/// @default border_type=Default border_value=zero
/// @cpp_default anchor=-1,-1
/// @cpp_types srcType=src_depth,src_channels
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_box_min_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    ksize: Size,
    anchor: Point,
    border_type: GpucvBorderType,
    border_value: *const Scalar,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels);
            let border = Border::new(border_type, pointee!(border_value))?;
            new_handle(Filter::box_extreme(types, false, ksize, anchor, border)?)
        })
    }
}

/// A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
///
/// The elements of `kernel` that are not 0 make the window; an empty or null one means 3x3. It is copied. Each erosion
/// and dilation runs `iterations` times, 0 to 1000. A full rectangle may so reach over 4095 pixels. Any other kernel
/// has sides of at most 255, and its set elements times `iterations` are at most 262,144.
///
/// @types Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
/// @cpu A kernel with no element set is an error.
/// @cpp_default anchor=-1,-1 iterations=1
/// @cpp_types srcType=src_depth,src_channels
/// @nullable kernel
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_morphology_filter_new(
    op: GpucvMorphOp,
    src_depth: GpucvDepthType,
    src_channels: i32,
    kernel: *const GpucvArray,
    anchor: Point,
    iterations: i32,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels);
            new_handle(Filter::morphology(choice!(MorphOp, op), types, optional!(kernel), anchor, iterations)?)
        })
    }
}

/// The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
///
/// `window_size` is odd and at most 255. `partition` has no effect.
///
/// @types Every depth, 1 to 4 channels.
/// @default partition=128
/// @cpp_types srcType=src_depth,src_channels
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_median_filter_new(
    src_depth: GpucvDepthType,
    src_channels: i32,
    window_size: i32,
    partition: i32,
    result: *mut *mut GpucvCudaFilter,
) -> GpucvStatus {
    let _ = partition;
    unsafe {
        returning!(result => {
            let types = types!(src_depth, src_channels);
            new_handle(Filter::median(types, window_size)?)
        })
    }
}

/// Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.
///
/// Only a Cross depends on `anchor`, in which -1 is the middle.
///
/// @cpp_default anchor=-1,-1
/// @cpp_returns element
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_get_structuring_element(
    shape: GpucvElementShape,
    ksize: Size,
    anchor: Point,
    element: *mut GpucvArray,
) -> GpucvStatus {
    export(|| ops::get_structuring_element(choice!(ElementShape, shape), ksize, anchor, handle!(element)))
}
