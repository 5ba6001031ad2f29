//! Optical flow.

use super::boundary::{export, new_handle};
use super::types::{GpucvArray, GpucvBool, GpucvStatus, GpucvStream};
use crate::ops::flow::{self as ops, Brox, DenseFlow, DualTvl1, Farneback, LucasKanade};
use crate::types::Size;

/// An algorithm that finds the motion of every pixel. It keeps no state, so threads and streams may share it.
pub struct GpucvCudaDenseOpticalFlow(());
handle_type!(GpucvCudaDenseOpticalFlow, DenseFlow);

/// An algorithm that follows chosen points. It keeps no state, so threads and streams may share it.
pub struct GpucvCudaSparseOpticalFlow(());
handle_type!(GpucvCudaSparseOpticalFlow, LucasKanade);

/// Options of Farneback's optical flow.
pub type GpucvOpticalflowFarnebackFlag = i32;

/// Writes to `flow`, as 32FC2, how far each pixel of `i0` has moved in `i1`: first to the right, then down.
///
/// An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.
///
/// @types Two images of one size and type: every depth, 1 to 4 channels. White is 1 in a float image, and the depth's
/// largest value in any other. BGR and BGRA are followed by their grey, and two channels by the first. NaN counts as 0.
/// @cuda The solvers are gpucv's own, so their results agree with its results only as two estimates of one motion do.
/// @method Calc
/// @default stream=null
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

/// Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
///
/// The sides of `win_size` are 3 to 127. Up to `max_level` levels, each half the size of the last and none below 16
/// pixels, lie above the images. On each, a point takes up to `iters` steps, at most 1000, until one is below 0.01.
///
/// @method CudaSparsePyrLKOpticalFlow
/// @default max_level=3 iters=30 use_initial_flow=false
/// @cpp_default win_size=21,21
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_sparse_pyr_lk_optical_flow_new(
    win_size: Size,
    max_level: i32,
    iters: i32,
    use_initial_flow: GpucvBool,
    result: *mut *mut GpucvCudaSparseOpticalFlow,
) -> GpucvStatus {
    let solver = LucasKanade { win_size, max_level, iters, use_initial_flow: use_initial_flow != 0 };
    unsafe { returning!(result => new_handle(solver.check().map(|()| solver)?)) }
}

/// Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
///
/// The sides of `win_size` are 3 to 127, and a window's pixels count for less towards its rim. Up to `max_level`
/// levels, each half the size of the last and none below 16 pixels, lie above the images. Each gets `iters` iterations,
/// at most 1000.
///
/// @method CudaDensePyrLKOpticalFlow
/// @default max_level=3 iters=30 use_initial_flow=false
/// @cpp_default win_size=13,13
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_dense_pyr_lk_optical_flow_new(
    win_size: Size,
    max_level: i32,
    iters: i32,
    use_initial_flow: GpucvBool,
    result: *mut *mut GpucvCudaDenseOpticalFlow,
) -> GpucvStatus {
    let solver = LucasKanade { win_size, max_level, iters, use_initial_flow: use_initial_flow != 0 };
    unsafe { returning!(result => new_handle(DenseFlow::LucasKanade(solver).checked()?)) }
}

/// Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
///
/// Up to `num_levels` levels, each `pyr_scale` (0.01 to 0.99) times the size of the last and none below 32 pixels, lie
/// above the images. With `fast_pyramids` each is made from the last, and otherwise from the images. Each gets
/// `num_iters` iterations, at most 1000, with a window `win_size` wide, at most 127. A quadratic is fitted to the
/// pixels within `poly_n`, 1 to 15, under a Gaussian of `poly_sigma`; 0 means 0.3 times `poly_n`.
///
/// @cuda `poly_n` need not be 5 or 7, and `fast_pyramids` takes any scale.
/// @default num_levels=5 pyr_scale=0.5 fast_pyramids=false win_size=13 num_iters=10 poly_n=5 poly_sigma=1.1
/// flags=Default
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_farneback_optical_flow_new(
    num_levels: i32,
    pyr_scale: f64,
    fast_pyramids: GpucvBool,
    win_size: i32,
    num_iters: i32,
    poly_n: i32,
    poly_sigma: f64,
    flags: GpucvOpticalflowFarnebackFlag,
    result: *mut *mut GpucvCudaDenseOpticalFlow,
) -> GpucvStatus {
    let fast_pyramids = fast_pyramids != 0;
    let solver = Farneback { num_levels, pyr_scale, fast_pyramids, win_size, num_iters, poly_n, poly_sigma, flags };
    unsafe { returning!(result => new_handle(DenseFlow::Farneback(solver).checked()?)) }
}

/// Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
///
/// `lambda` weighs brightness, from 0 to 255, against smoothness, `theta` is the slack between the two, and `tau`, best
/// at most 0.25, is the time step. A `gamma` above 0 lets the lighting change smoothly. There are up to `nscales`
/// levels, each `scale_step` (0.01 to 0.99) times the size of the last and none below 16 pixels. Each is warped `warps`
/// times, at most 100. A warp gets `iterations`, at most 100,000 over a level, but ends at any tenth one whose root
/// mean square change is below `epsilon`.
///
/// @default tau=0.25 lambda=0.15 theta=0.3 nscales=5 warps=5 epsilon=0.01 iterations=300 scale_step=0.8 gamma=0
/// use_initial_flow=false
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_optical_flow_dual_tvl1_new(
    tau: f64,
    lambda: f64,
    theta: f64,
    nscales: i32,
    warps: i32,
    epsilon: f64,
    iterations: i32,
    scale_step: f64,
    gamma: f64,
    use_initial_flow: GpucvBool,
    result: *mut *mut GpucvCudaDenseOpticalFlow,
) -> GpucvStatus {
    let use_initial_flow = use_initial_flow != 0;
    let solver =
        DualTvl1 { tau, lambda, theta, nscales, warps, epsilon, iterations, scale_step, gamma, use_initial_flow };
    unsafe { returning!(result => new_handle(DenseFlow::DualTvl1(solver).checked()?)) }
}

/// Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
///
/// `alpha` weighs smoothness and `gamma` the gradient, against brightness from 0 to 1. There are up to
/// `outer_iterations` levels, at most 1000, each `scale_factor` (0.01 to 0.99) times the size of the last and none
/// below 16 pixels. Each is warped once, and its robust weights are renewed `inner_iterations` times, at most 1000.
/// Each renewal gets `solver_iterations` sweeps of over-relaxation, at most 100,000 over a level.
///
/// @default alpha=0.197 gamma=50 scale_factor=0.8 inner_iterations=5 outer_iterations=150 solver_iterations=10
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_cuda_brox_optical_flow_new(
    alpha: f64,
    gamma: f64,
    scale_factor: f64,
    inner_iterations: i32,
    outer_iterations: i32,
    solver_iterations: i32,
    result: *mut *mut GpucvCudaDenseOpticalFlow,
) -> GpucvStatus {
    let solver = Brox { alpha, gamma, scale_factor, inner_iterations, outer_iterations, solver_iterations };
    unsafe { returning!(result => new_handle(DenseFlow::Brox(solver).checked()?)) }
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
