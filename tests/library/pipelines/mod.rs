//! Pipelines.

mod chains;
mod letterbox;
mod reductions;
mod replay;
mod state;
mod tuned;
mod tuned_maps;
mod windows;

use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::*;
use gpucv::ffi::array::*;
use gpucv::ffi::color::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::pipeline::*;
use gpucv_kit::{Depth, Image, Pipeline, Rect, Sampler, Size, Stream, check};

fn noise(seed: u64, width: i32, height: i32, channels: usize) -> Image {
    Image::upload(&Sampler::new(seed, 0).picture(Size::new(width, height), Depth::U8.channels(channels)))
}

/// Filters and reductions are not fused under the schedule for CPUs.
fn is_on_cpu() -> bool {
    gpucv::runtime::current_device().unwrap().description().on_cpu()
}

fn steps(pipeline: &Pipeline) -> Vec<String> {
    pipeline
        .describe()
        .lines()
        .filter_map(|line| Some(line.strip_prefix("step ")?.split_once(": ")?.1.into()))
        .collect()
}

fn resize_then_convert(src: &Image, dst: &Image, stream: &Stream) {
    let small = Image::empty();
    check(cudainvoke_resize(src.0, small.0, Size::new(21, 10), 0.0, 0.0, 257, stream.0)).unwrap();
    check(gpucv_array_convert_to(small.0, dst.0, Depth::F32 as i32, 1.0 / 255.0, 0.0, stream.0)).unwrap();
}

fn recorded(src: &Image, calls: impl FnOnce(&Image, &Image, &Stream)) -> Pipeline {
    let (dst, stream) = (Image::empty(), Stream::new(false));
    stream.begin_recording();
    calls(src, &dst, &stream);
    stream.end_recording([src], [&dst]).unwrap()
}

fn separately(src: &Image, calls: impl FnOnce(&Image, &Image, &Stream)) -> Vec<u8> {
    let dst = Image::empty();
    calls(src, &dst, &Stream::new(false));
    dst.bytes()
}

#[test]
fn resize_then_convert_is_one_kernel() {
    let pipeline = recorded(&noise(1, 50, 31, 3), resize_then_convert);
    assert_eq!(steps(&pipeline), ["resize, convert"]);
    let (src, dst) = (noise(2, 50, 31, 3), Image::empty());
    pipeline.run(1, [&src], [&dst], None).unwrap();
    assert_eq!(dst.bytes(), separately(&src, resize_then_convert));
}

#[test]
fn crops_of_any_size_go_into_one_buffer() {
    let (pipeline, frame) = (recorded(&noise(1, 50, 31, 3), resize_then_convert), noise(2, 200, 100, 3));
    // More crops with allocations of their own than one launch takes.
    let crop = |k: i32| {
        if k % 8 == 0 { frame.region(Rect::new(k, k / 2, 21 + k, 10 + k / 3)) } else { noise(k as u64, 5 + k, 40, 3) }
    };
    let (crops, tensor): (Vec<Image>, _) =
        ((0..80).map(crop).collect(), Image::device(Size::new(21, 800), Depth::F32.channels(3), true));
    let slices: Vec<Image> = (0..80).map(|k| tensor.region(Rect::new(0, 10 * k, 21, 10))).collect();
    pipeline.run(80, &crops, &slices, None).unwrap();
    assert!(tensor.bytes() == crops.iter().flat_map(|crop| separately(crop, resize_then_convert)).collect::<Vec<u8>>());
}

#[test]
fn a_colour_conversion_folds_into_the_next_gather() {
    for (code, channels, name) in [(6, 3, "gray"), (91, 1, "from yuv")] {
        let calls = |src: &Image, dst: &Image, stream: &Stream| {
            let converted = Image::empty();
            check(cudainvoke_cvt_color(src.0, converted.0, code, 0, stream.0)).unwrap();
            resize_then_convert(&converted, dst, stream);
        };
        let (pipeline, src, dst) =
            (recorded(&noise(1, 50, 48, channels), calls), noise(2, 50, 48, channels), Image::empty());
        assert_eq!(steps(&pipeline), [format!("{name}, resize, convert")]);
        pipeline.run(1, [&src], [&dst], None).unwrap();
        assert_eq!(dst.bytes(), separately(&src, calls));
    }
}

#[test]
fn a_call_that_needs_a_value_on_the_host_is_refused() {
    let (stream, image) = (Stream::new(false), noise(1, 9, 3, 1));
    stream.begin_recording();
    let refusal =
        check(unsafe { cudainvoke_threshold(image.0, image.0, 0.0, 255.0, 8, stream.0, &mut 0.0) }).unwrap_err();
    assert!(refusal.message.contains("cannot be recorded; "), "{refusal}");
}

#[test]
fn the_description_says_why_a_fusion_stopped() {
    let pipeline = recorded(&noise(1, 50, 31, 1), |src, dst, stream| {
        resize_then_convert(src, dst, stream);
        check(cudainvoke_resize(dst.0, dst.0, Size::new(5, 5), 0.0, 0.0, 1, stream.0)).unwrap();
    });
    assert_eq!(steps(&pipeline)[1], "resize (not joined to the step before: it samples a result of that kernel)");
}

#[test]
fn a_long_chain_is_cut_into_kernels_that_fit() {
    let calls = |src: &Image, dst: &Image, stream: &Stream| {
        src.copy_to(dst, Some(stream));
        (0..60).for_each(|_| check(cudainvoke_absdiff(dst.0, src.0, dst.0, stream.0)).unwrap());
    };
    let (pipeline, src, dst) = (recorded(&noise(1, 9, 3, 1), calls), noise(2, 9, 3, 1), Image::empty());
    assert!(steps(&pipeline)[1].ends_with("the kernel would grow too large)"));
    pipeline.run(1, [&src], [&dst], None).unwrap();
    assert_eq!(dst.bytes(), separately(&src, calls));
}

#[test]
fn an_error_leaves_the_recording_and_the_stream_usable() {
    let (src, dst, stream) = (noise(1, 9, 3, 1), Image::empty(), Stream::new(false));
    let host = Image::on_host(&src.picture());
    stream.begin_recording();
    assert!(check(gpucv_stream_begin_recording(stream.0)).unwrap_err().message.contains("not recording"));
    let refusal = check(gpucv_array_copy_to(src.0, host.0, null(), stream.0)).unwrap_err();
    assert!(refusal.message.ends_with("cannot be recorded; download after the pipeline has run"), "{refusal}");
    assert!(
        check(cudainvoke_add(src.0, host.0, dst.0, null(), -1, stream.0)).unwrap_err().message.contains("upload b")
    );
    check(cudainvoke_add(src.0, src.0, dst.0, null(), -1, stream.0)).unwrap();
    let pipeline = stream.end_recording([&src], [&dst]).unwrap();

    let wrong = pipeline.run(1, [&noise(1, 9, 4, 1)], [&dst], None).unwrap_err();
    assert!(wrong.message.contains("inputs: expected a 9x3 8UC1 image at 0, as recorded, got 9x4 8UC1"), "{wrong}");
    assert!(pipeline.run(2, [&src], [&dst], None).unwrap_err().message.contains("2 set(s) of 1 image(s)"));
    pipeline.run(1, [&host], [&host], Some(&stream)).unwrap();
    assert_eq!(host.picture(), src.picture().map(Depth::U8, |value| 2.0 * value));

    stream.begin_recording();
    assert!(stream.end_recording([], [&dst]).err().unwrap().message.contains("images that the recording writes"));
    check(cudainvoke_absdiff(src.0, src.0, dst.0, stream.0)).unwrap();
    assert_eq!(dst.bytes(), [0; 27]);
    assert!(
        check(unsafe { gpucv_pipeline_run(null(), null(), 0, null(), 0, null_mut()) })
            .unwrap_err()
            .message
            .contains("got null")
    );
}
