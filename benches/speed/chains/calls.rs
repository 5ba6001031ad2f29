//! The calls of each chain.

use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::*;
use gpucv::ffi::array::*;
use gpucv::ffi::color::*;
use gpucv::ffi::filter::*;
use gpucv::ffi::frames::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::histogram::*;
use gpucv::ffi::layout::*;
use gpucv::ffi::reduction::*;
use gpucv_kit::{Depth, Image, Object, Point, Rect, Size, Stream, check};

/// Makes the calls from the inputs to the output. The images between are kept from call to call, as a program would.
pub type Calls = fn(inputs: &[Image], between: &[Image; 12], output: &Image, stream: &Stream);

/// To planar float RGB in `tensor`, whose rows are three planes.
pub fn model_input(inputs: &[Image], [small, rgb, floats, ..]: &[Image; 12], tensor: &Image, stream: &Stream) {
    let (size, s) = (Size::new(tensor.shape().0.width, tensor.shape().0.height / 3), stream.0);
    let planes = [0, 1, 2].map(|plane| tensor.region(Rect::new(0, plane * size.height, size.width, size.height)));
    check(cudainvoke_resize(inputs[0].0, small.0, size, 0.0, 0.0, 1, s)).unwrap();
    check(cudainvoke_cvt_color(small.0, rgb.0, 4, 0, s)).unwrap();
    check(gpucv_array_convert_to(rgb.0, floats.0, Depth::F32 as i32, 1.0 / 255.0, 0.0, s)).unwrap();
    check(cudainvoke_subtract(floats.0, Image::scalar([0.45; 4]).0, floats.0, null(), -1, s)).unwrap();
    check(cudainvoke_divide(floats.0, Image::scalar([0.22; 4]).0, floats.0, 1.0, -1, s)).unwrap();
    check(unsafe { cudainvoke_split(floats.0, planes.each_ref().map(|plane| plane.0).as_ptr(), 3, s) }).unwrap();
}

/// Resizes to the output's size with the interpolation `INTER`, and converts to floats.
pub fn shrink_to_floats<const INTER: i32>(
    inputs: &[Image],
    [small, ..]: &[Image; 12],
    floats: &Image,
    stream: &Stream,
) {
    check(cudainvoke_resize(inputs[0].0, small.0, floats.shape().0, 0.0, 0.0, INTER, stream.0)).unwrap();
    check(gpucv_array_convert_to(small.0, floats.0, Depth::F32 as i32, 1.0 / 255.0, 0.0, stream.0)).unwrap();
}

pub fn motion_mask(inputs: &[Image], [difference, gray, ..]: &[Image; 12], mask: &Image, stream: &Stream) {
    check(cudainvoke_absdiff(inputs[0].0, inputs[1].0, difference.0, stream.0)).unwrap();
    check(cudainvoke_cvt_color(difference.0, gray.0, 6, 0, stream.0)).unwrap();
    check(unsafe { cudainvoke_threshold(gray.0, mask.0, 25.0, 255.0, 0, stream.0, &mut 0.0) }).unwrap();
}

/// The map of the structural similarity of two grey images.
pub fn ssim(inputs: &[Image], between: &[Image; 12], similarity: &Image, stream: &Stream) {
    let [x, y, mean_x, mean_y, product, squares, covariance, variances, mean_product, mean_squares, ..] =
        between.each_ref().map(|image| image.0);
    let (s, floats, c1, c2) = (stream.0, Depth::F32 as i32, 6.5025, 58.5225);
    let gaussian = gaussian(Depth::F32, 1, 11, 1.5);
    let window = gaussian.0;
    let statuses = [
        gpucv_array_convert_to(inputs[0].0, x, floats, 1.0, 0.0, s),
        gpucv_array_convert_to(inputs[1].0, y, floats, 1.0, 0.0, s),
        cudainvoke_multiply(x, y, product, 1.0, -1, s),
        cudainvoke_magnitude_sqr(x, y, squares, s),
        gpucv_cuda_filter_apply(window, x, mean_x, s),
        gpucv_cuda_filter_apply(window, y, mean_y, s),
        gpucv_cuda_filter_apply(window, product, covariance, s),
        gpucv_cuda_filter_apply(window, squares, variances, s),
        cudainvoke_multiply(mean_x, mean_y, mean_product, 1.0, -1, s),
        cudainvoke_magnitude_sqr(mean_x, mean_y, mean_squares, s),
        cudainvoke_add_weighted(covariance, 2.0, mean_product, -2.0, c2, covariance, -1, s),
        cudainvoke_add_weighted(variances, 1.0, mean_squares, -1.0, c2, variances, -1, s),
        gpucv_array_convert_to(mean_product, mean_product, floats, 2.0, c1, s),
        gpucv_array_convert_to(mean_squares, mean_squares, floats, 1.0, c1, s),
        cudainvoke_multiply(mean_product, covariance, covariance, 1.0, -1, s),
        cudainvoke_multiply(mean_squares, variances, variances, 1.0, -1, s),
        cudainvoke_divide(covariance, variances, similarity.0, 1.0, -1, s),
    ];
    succeed(statuses);
}

fn succeed(statuses: impl IntoIterator<Item = i32>) {
    statuses.into_iter().for_each(|status| check(status).unwrap());
}

fn filter(make: impl FnOnce(*mut *mut GpucvCudaFilter) -> i32) -> Object<GpucvCudaFilter> {
    Object::new(make, gpucv_cuda_filter_release).unwrap()
}

fn gaussian(depth: Depth, channels: usize, side: i32, sigma: f64) -> Object<GpucvCudaFilter> {
    let (depth, channels, size) = (depth as i32, channels as i32, Size::new(side, side));
    filter(|made| unsafe {
        gpucv_cuda_gaussian_filter_new(depth, channels, depth, channels, size, sigma, 0.0, 4, -1, made)
    })
}

/// The morphological operation `op` over 3x3 pixels of 8UC1.
fn morphology(op: i32) -> Object<GpucvCudaFilter> {
    filter(|made| unsafe { gpucv_cuda_morphology_filter_new(op, 0, 1, null(), Point { x: -1, y: -1 }, 1, made) })
}

fn threshold(src: &Image, dst: &Image, level: f64, stream: &Stream) -> i32 {
    unsafe { cudainvoke_threshold(src.0, dst.0, level, 255.0, 0, stream.0, &mut 0.0) }
}

pub fn inspect(inputs: &[Image], [gray, smooth, bright, ..]: &[Image; 12], mask: &Image, stream: &Stream) {
    succeed([
        cudainvoke_cvt_color(inputs[0].0, gray.0, 6, 0, stream.0),
        gpucv_cuda_filter_apply(gaussian(Depth::U8, 1, 5, 0.0).0, gray.0, smooth.0, stream.0),
        threshold(smooth, bright, 127.0, stream),
        gpucv_cuda_filter_apply(morphology(2).0, bright.0, mask.0, stream.0),
    ]);
}

pub fn gradient(inputs: &[Image], [dx, dy, length, ..]: &[Image; 12], edges: &Image, stream: &Stream) {
    let floats = Depth::F32 as i32;
    let sobel =
        |x, y| filter(|made| unsafe { gpucv_cuda_sobel_filter_new(0, 1, floats, 1, x, y, 3, 1.0, 4, -1, made) });
    succeed([
        gpucv_cuda_filter_apply(sobel(1, 0).0, inputs[0].0, dx.0, stream.0),
        gpucv_cuda_filter_apply(sobel(0, 1).0, inputs[0].0, dy.0, stream.0),
        cudainvoke_magnitude(dx.0, dy.0, length.0, stream.0),
        gpucv_array_convert_to(length.0, edges.0, Depth::U8 as i32, 1.0, 0.0, stream.0),
    ]);
}

pub fn unsharp<const SIDE: i32>(inputs: &[Image], [smooth, ..]: &[Image; 12], sharp: &Image, stream: &Stream) {
    let pixel = inputs[0].shape().1;
    succeed([
        gpucv_cuda_filter_apply(gaussian(pixel.depth, pixel.channels, SIDE, 0.0).0, inputs[0].0, smooth.0, stream.0),
        cudainvoke_add_weighted(inputs[0].0, 1.5, smooth.0, -0.5, 0.0, sharp.0, -1, stream.0),
    ]);
}

pub fn count(inputs: &[Image], between: &[Image; 12], count: &Image, stream: &Stream) {
    motion_mask(inputs, between, &between[2], stream);
    check(cudainvoke_count_non_zero_into(between[2].0, count.0, stream.0)).unwrap();
}

pub fn gray_histogram(inputs: &[Image], [gray, ..]: &[Image; 12], counts: &Image, stream: &Stream) {
    succeed([
        cudainvoke_cvt_color(inputs[0].0, gray.0, 6, 0, stream.0),
        cudainvoke_calc_hist(gray.0, counts.0, stream.0),
    ]);
}

/// A median, a threshold, and the outline of what is left.
pub fn outline<const SIDE: i32>(inputs: &[Image], [clean, mask, ..]: &[Image; 12], outline: &Image, stream: &Stream) {
    let median = filter(|made| unsafe { gpucv_median_filter_new(0, 1, SIDE, 128, made) });
    succeed([
        gpucv_cuda_filter_apply(median.0, inputs[0].0, clean.0, stream.0),
        threshold(clean, mask, 127.0, stream),
        gpucv_cuda_filter_apply(morphology(4).0, mask.0, outline.0, stream.0),
    ]);
}

/// The difference of two Gaussians of the source as floats.
pub fn band_pass(inputs: &[Image], [floats, fine, coarse, ..]: &[Image; 12], band: &Image, stream: &Stream) {
    let blur = |side| gaussian(Depth::F32, inputs[0].shape().1.channels, side, 0.0);
    succeed([
        gpucv_array_convert_to(inputs[0].0, floats.0, Depth::F32 as i32, 1.0, 0.0, stream.0),
        gpucv_cuda_filter_apply(blur(5).0, floats.0, fine.0, stream.0),
        gpucv_cuda_filter_apply(blur(9).0, floats.0, coarse.0, stream.0),
        cudainvoke_subtract(fine.0, coarse.0, band.0, null(), -1, stream.0),
    ]);
}

/// Transposes, which do not fuse. An even count gives the source again.
pub fn transposes<const COUNT: usize>(inputs: &[Image], between: &[Image; 12], output: &Image, stream: &Stream) {
    let image =
        |step: usize| [&inputs[0], &between[step % 2], output][usize::from(step > 0) + usize::from(step == COUNT)].0;
    succeed((0..COUNT).map(|step| cudainvoke_transpose(image(step), image(step + 1), stream.0)));
}

/// To planar, normalised 16F RGB: a letterbox of 640 pixels a side, or 224 pixels a side with antialiasing.
pub fn preprocess(frames: &[Image], is_nv12: bool, antialias: bool, tensor: &Image, stream: &Stream) {
    let frames = Vec::from_iter(frames.iter().map(|frame| frame.0.cast_const()));
    let (side, fit, inter) = if antialias { (224, 0, 513) } else { (640, 1, 1) };
    let (first, count, size, halves) = (frames.as_ptr(), frames.len(), Size::new(side, side), Depth::F16 as i32);
    let (mean, deviation, format) = (&[0.45; 4].into(), &[0.22; 4].into(), if is_nv12 { 2 } else { 0 });
    let (dst, s) = (tensor.0, stream.0);
    succeed([unsafe {
        cudainvoke_preprocess(
            first,
            count,
            dst,
            size,
            fit,
            0,
            halves,
            mean,
            deviation,
            1,
            114.0,
            inter,
            format,
            1,
            1,
            0,
            null_mut(),
            s,
        )
    }]);
}
