//! Chains of calls, as pipelines and as separate calls.

use std::cell::{LazyCell, RefCell};
use std::ptr::null;

use gpucv::ffi::arithmetic::*;
use gpucv::ffi::array::*;
use gpucv::ffi::color::*;
use gpucv::ffi::filter::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::layout::*;
use gpucv_kit::{Depth, Image, Rect, Size, Stream, check, out};

use crate::report::Row;
use crate::timing::{self, SETS};
use crate::workloads::{content, scaled};

/// Makes the calls from the inputs to the output. The images between are kept from call to call, as a program would.
type Calls = fn(inputs: &[Image], between: &[Image; 12], output: &Image, stream: &Stream);

/// To planar float RGB in `tensor`, whose rows are three planes.
fn model_input(inputs: &[Image], [small, rgb, floats, ..]: &[Image; 12], tensor: &Image, stream: &Stream) {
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
fn shrink_to_floats<const INTER: i32>(inputs: &[Image], [small, ..]: &[Image; 12], floats: &Image, stream: &Stream) {
    check(cudainvoke_resize(inputs[0].0, small.0, floats.shape().0, 0.0, 0.0, INTER, stream.0)).unwrap();
    check(gpucv_array_convert_to(small.0, floats.0, Depth::F32 as i32, 1.0 / 255.0, 0.0, stream.0)).unwrap();
}

fn motion_mask(inputs: &[Image], [difference, gray, ..]: &[Image; 12], mask: &Image, stream: &Stream) {
    check(cudainvoke_absdiff(inputs[0].0, inputs[1].0, difference.0, stream.0)).unwrap();
    check(cudainvoke_cvt_color(difference.0, gray.0, 6, 0, stream.0)).unwrap();
    check(unsafe { cudainvoke_threshold(gray.0, mask.0, 25.0, 255.0, 0, stream.0, &mut 0.0) }).unwrap();
}

/// The map of the structural similarity of two grey images.
fn ssim(inputs: &[Image], between: &[Image; 12], similarity: &Image, stream: &Stream) {
    let [x, y, mean_x, mean_y, product, squares, covariance, variances, mean_product, mean_squares, ..] =
        between.each_ref().map(|image| image.0);
    let (s, floats, c1, c2) = (stream.0, Depth::F32 as i32, 6.5025, 58.5225);
    let size = Size::new(11, 11);
    let window =
        out(|made| unsafe { gpucv_cuda_gaussian_filter_new(floats, 1, floats, 1, size, 1.5, 0.0, 4, -1, made) })
            .unwrap();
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
        gpucv_cuda_filter_release(window),
    ];
    statuses.into_iter().for_each(|status| check(status).unwrap());
}

/// One batch: its inputs, and the output of each of its sets.
struct Batch {
    inputs: Vec<Image>,
    outputs: Vec<Image>,
}

fn time(name: &str, calls: Calls, batch: impl Fn() -> Batch) -> Vec<Row> {
    let (stream, batches): (_, Vec<Batch>) = (Stream::new(true), (0..SETS).map(|_| batch()).collect());
    let between: Vec<[Image; 12]> = (0..SETS).map(|_| std::array::from_fn(|_| Image::empty())).collect();
    let (sets, each) = (batches[0].outputs.len(), batches[0].inputs.len() / batches[0].outputs.len());
    let separately = |index: usize| {
        let Batch { inputs, outputs } = &batches[index];
        inputs.chunks(each).zip(outputs).for_each(|(inputs, output)| calls(inputs, &between[index], output, &stream));
    };
    stream.begin_recording();
    calls(&batches[0].inputs[..each], &between[0], &batches[0].outputs[0], &stream);
    let pipeline = stream.end_recording(&batches[0].inputs[..each], &batches[0].outputs[..1]).unwrap();
    if std::env::var_os("DESCRIBE").is_some() {
        println!("# {}", pipeline.describe().trim_end().replace('\n', "\n# "));
    }
    let fused =
        |index: usize| pipeline.run(sets, &batches[index].inputs, &batches[index].outputs, Some(&stream)).unwrap();

    separately(0);
    fused(1);
    let bytes = |batch: &Batch| batch.outputs.iter().map(Image::bytes).collect::<Vec<_>>();
    assert!(bytes(&batches[0]) == bytes(&batches[1]), "{name}: the pipeline differs from its calls");
    vec![
        Row::new(name, timing::on_device(&stream, fused)),
        Row::new(format!("{name} unfused"), timing::on_device(&stream, separately)),
    ]
}

fn floats(width: i32, height: i32) -> Image {
    Image::device(Size::new(width, height), Depth::F32.channels(1), true)
}

fn crops(frame: &Image) -> Batch {
    let (Size { width, height }, tensor) = (frame.shape().0, floats(64, 50 * 3 * 128));
    let random = RefCell::new(fastrand::Rng::with_seed(1));
    let within = |range| random.borrow_mut().i32(range);
    let crop = |_| {
        let (across, down) = (within(112..145).min(width), within(224..289).min(height));
        frame.region(Rect::new(within(0..width - across + 1), within(0..height - down + 1), across, down))
    };
    Batch {
        inputs: (0..50).map(crop).collect(),
        outputs: (0..50).map(|k| tensor.region(Rect::new(0, k * 384, 64, 384))).collect(),
    }
}

pub fn run(frame: Size, is_wanted: impl Fn(&str) -> bool) -> Vec<Row> {
    let half = scaled(frame, 1, 2);
    // Each picture is made once, and uploaded for each set.
    let picture = |size, channels, seed| {
        let on_host = LazyCell::new(move || Image::on_host(&content(size, Depth::U8, channels, seed)));
        move || {
            let image = Image::empty();
            on_host.copy_to(&image, None);
            image
        }
    };
    let (photo, frames, grays) =
        (picture(half, 3, 1), [1, 2].map(|seed| picture(frame, 3, seed)), [1, 2].map(|seed| picture(half, 1, seed)));
    let shrunk =
        |size| Batch { inputs: vec![frames[0]()], outputs: vec![Image::device(size, Depth::F32.channels(3), true)] };
    let chains: [(&str, Calls, &dyn Fn() -> Batch); 7] = [
        ("chain model_input 1920x1080>640x640", model_input, &|| Batch {
            inputs: vec![photo()],
            outputs: vec![floats(640, 1920)],
        }),
        ("chain motion_mask 8UC3", motion_mask, &|| Batch {
            inputs: vec![frames[0](), frames[1]()],
            outputs: vec![Image::empty()],
        }),
        ("chain linear 2/3 >32F", shrink_to_floats::<1>, &|| shrunk(scaled(frame, 2, 3))),
        ("chain cubic 2/3 >32F", shrink_to_floats::<2>, &|| shrunk(scaled(frame, 2, 3))),
        ("chain area 224x224 >32F", shrink_to_floats::<3>, &|| shrunk(Size::new(224, 224))),
        ("chain 50 crops >64x128", model_input, &|| crops(&photo())),
        ("chain ssim 8UC1 1920x1080", ssim, &|| Batch {
            inputs: vec![grays[0](), grays[1]()],
            outputs: vec![Image::empty()],
        }),
    ];
    chains
        .into_iter()
        .filter(|(name, ..)| is_wanted(name))
        .flat_map(|(name, calls, batch)| time(name, calls, batch))
        .collect()
}
