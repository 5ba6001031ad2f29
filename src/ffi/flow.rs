//! Optical flow.

use super::boundary::export;
use super::types::{GpucvArray, GpucvBool, GpucvStatus, GpucvStream};
use crate::ops::flow::{self as ops, Brox, DenseFlow, DualTvl1, Farneback, LucasKanade};
use crate::ops::parameters::Adjustable;
use crate::types::Size;

/// An algorithm that finds the motion of every pixel. Threads and streams may share it.
///
/// @csharp_interface ICudaDenseOpticalFlow DenseOpticalFlowPtr
pub struct GpucvCudaDenseOpticalFlow(());
handle_type!(GpucvCudaDenseOpticalFlow, DenseFlow);

/// An algorithm that follows chosen points. Threads and streams may share it.
///
/// @csharp_interface ICudaSparseOpticalFlow SparseOpticalFlowPtr
pub struct GpucvCudaSparseOpticalFlow(());
handle_type!(GpucvCudaSparseOpticalFlow, Adjustable<LucasKanade>);

/// Options of Farneback's optical flow.
pub type GpucvOpticalflowFarnebackFlag = i32;

/// Writes to `flow`, as 32FC2, how far each pixel of `i0` has moved in `i1`: first to the right, then down.
///
/// An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.
///
/// @types Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled to
/// between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
/// infinities count as the darkest value.
/// @cuda The solvers are gpucv's own, so their results agree with its results only as two estimates of one motion do.
/// @method Calc
/// @default stream=null
/// @in_out flow
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_dense(
    dense_flow: *const GpucvCudaDenseOpticalFlow,
    i0: *const GpucvArray,
    i1: *const GpucvArray,
    flow: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| ops::calc_dense(handle!(dense_flow), handle!(i0), handle!(i1), handle!(flow), optional!(stream)))
}

/// Writes to `next_pts` where each of `prev_pts` in `prev_img` lies in `next_img`.
///
/// The outputs get the size of `prev_pts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and 0
/// for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the mean
/// absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm that uses
/// an initial flow starts from the points in `next_pts`.
///
/// @types Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
/// @cuda A colour image is followed by its grey, not by each channel.
/// @method Calc
/// @default err=null stream=null
/// @in_out next_pts
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_calc_sparse(
    sparse_flow: *const GpucvCudaSparseOpticalFlow,
    prev_img: *const GpucvArray,
    next_img: *const GpucvArray,
    prev_pts: *const GpucvArray,
    next_pts: *mut GpucvArray,
    status: *mut GpucvArray,
    err: *mut GpucvArray,
    stream: *mut GpucvStream,
) -> GpucvStatus {
    export(|| {
        let (images, points) = ([handle!(prev_img), handle!(next_img)], [handle!(prev_pts), handle!(next_pts)]);
        ops::calc_sparse(handle!(sparse_flow), images, points, handle!(status), optional!(err), optional!(stream))
    })
}

class_exports! {
    /// Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
    ///
    /// A point's iterations on a level end at a step below 0.01.
    ///
    /// @method CudaSparsePyrLKOpticalFlow
    /// @cpp SparsePyrLKOpticalFlow::create
    /// @ruby_positional win_size
    gpucv_cuda_sparse_pyr_lk_optical_flow(LucasKanade) -> GpucvCudaSparseOpticalFlow
}

class_exports! {
    /// Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
    ///
    /// A window's pixels count for less towards its rim.
    ///
    /// @method CudaDensePyrLKOpticalFlow
    /// @cpp DensePyrLKOpticalFlow::create
    /// @default win_size=13,13
    /// @ruby_positional win_size
    gpucv_cuda_dense_pyr_lk_optical_flow(LucasKanade) -> GpucvCudaDenseOpticalFlow
}

class_exports! {
    /// Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
    ///
    /// @cuda `poly_n` need not be 5 or 7, and `fast_pyramids` takes any scale.
    /// @cpp FarnebackOpticalFlow::create
    gpucv_cuda_farneback_optical_flow(Farneback) -> GpucvCudaDenseOpticalFlow
}

class_exports! {
    /// Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
    ///
    /// @cpp OpticalFlowDual_TVL1::create
    gpucv_cuda_optical_flow_dual_tvl1(DualTvl1) -> GpucvCudaDenseOpticalFlow
}

class_exports! {
    /// Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
    ///
    /// @cpp BroxOpticalFlow::create
    gpucv_cuda_brox_optical_flow(Brox) -> GpucvCudaDenseOpticalFlow
}

/// Gives a dense algorithm up. Its pending work still runs.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_cuda_dense_optical_flow_release(dense_flow: *mut GpucvCudaDenseOpticalFlow) -> GpucvStatus {
    release!(dense_flow)
}

/// Gives a sparse algorithm up. Its pending work still runs.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_cuda_sparse_optical_flow_release(sparse_flow: *mut GpucvCudaSparseOpticalFlow) -> GpucvStatus {
    release!(sparse_flow)
}
