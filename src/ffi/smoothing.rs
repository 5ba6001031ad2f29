//! Edge-preserving smoothing: the bilateral filter and mean shift.

use super::boundary::export;
use super::types::{GpucvArray, GpucvBorderType, GpucvStatus, GpucvStream};
use crate::ops::smoothing::{self as ops, MeanShift};
use crate::types::{BorderType, TermCriteria};

/// Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
///
/// The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A sigma
/// of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border is 0.
/// A pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.
///
/// @types Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
/// @cuda It may be used in place.
/// @default border_type=Default stream=null
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_bilateral_filter(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    kernel_size: i32,
    sigma_color: f32,
    sigma_spatial: f32,
    border_type: GpucvBorderType,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let (src, dst, border) = (handle!(src), handle!(dst), choice!(BorderType, border_type));
        ops::bilateral_filter(src, dst, kernel_size, sigma_color, sigma_spatial, border, optional!(stream))
    })
}

/// Gives each pixel the colour at which its mean shift ends.
///
/// A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr` in
/// colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.
///
/// @types 8U, 1 to 4 channels. A fourth is copied.
/// @cpu PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
/// @default stream=null
/// @cpp_default criteria=3,5,1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_mean_shift_filtering(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    sp: i32,
    sr: i32,
    criteria: *const TermCriteria,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let shift = MeanShift::new(sp, sr, unsafe { pointee!(criteria) })?;
        ops::mean_shift_filtering(handle!(src), handle!(dst), shift, optional!(stream))
    })
}

/// As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
///
/// @types 8U, 1 to 4 channels, with sides of at most 32768.
/// @default stream=null
/// @cpp_default criteria=3,5,1
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_mean_shift_proc(
    src: *const GpucvArray,
    dstr: *mut GpucvArray,
    dstsp: *mut GpucvArray,
    sp: i32,
    sr: i32,
    criteria: *const TermCriteria,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let shift = MeanShift::new(sp, sr, unsafe { pointee!(criteria) })?;
        ops::mean_shift_proc(handle!(src), handle!(dstr), handle!(dstsp), shift, optional!(stream))
    })
}

/// Paints each region that mean shift finds with the mean of its colours.
///
/// Neighbours join if the squared distances between their ends are below `sp` in place and `sr` in colour. Regions of
/// fewer than `min_size` pixels then join their nearest neighbours. The joining runs on the host, so this call cannot
/// be recorded in a pipeline.
///
/// @types 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.
/// @cuda Links that are equally near are taken in row order, where it leaves their order open.
/// @waits
/// @cpp_default criteria=3,5,1 stream=null
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cudainvoke_mean_shift_segmentation(
    src: *const GpucvArray,
    dst: *mut GpucvArray,
    sp: i32,
    sr: i32,
    min_size: i32,
    criteria: *const TermCriteria,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let shift = MeanShift::new(sp, sr, unsafe { pointee!(criteria) })?;
        ops::mean_shift_segmentation(handle!(src), handle!(dst), shift, min_size, optional!(stream))
    })
}
