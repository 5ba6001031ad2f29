//! Layout operations: views, the kernels that depend on the size of a pixel, and what they refuse.

use std::ptr::null_mut;

use gpucv::error::Status;
use gpucv::ffi::layout::*;
use gpucv::ffi::pipeline::*;
use gpucv::types::Range;
use gpucv_kit::Depth::*;
use gpucv_kit::{
    Args, Failure, Image, Picture, PixelType, Placement, Rect, Sampler, Size, Stream, args, check, operations, out,
};

fn noise(width: i32, height: i32, pixel: PixelType) -> Picture {
    Sampler::new(1, 0).picture(Size::new(width, height), pixel)
}

fn assert_as_reference(name: &str, args: &Args) {
    let operation = operations::named(name).unwrap();
    let (expected, tolerance) = (operation.reference)(args);
    for placement in [Placement::Pitched, Placement::Views { seed: 3, like: &expected }] {
        let call = operation.run(args, placement, None).unwrap();
        let outcome = tolerance.compare(&call.results(), &expected).and_then(|()| call.check_surroundings());
        assert_eq!(outcome, Ok(()), "{name} of {args}");
    }
}

fn bordered(src: Picture, border: i32) -> Args {
    args! { src: src, top: 2, bottom: 1, left: 7, right: 19, border: border, value: [1, 2, 3, 4] }
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Failure>, argument: &str) {
    let failure = outcome.err().expect(argument);
    assert_eq!(failure.status, Status::BadArgument as i32, "{failure}");
    assert!(failure.message.contains(&format!(": {argument}: expected")), "{failure}");
}

#[test]
fn flip_works_in_place() {
    let image = Image::upload(&Picture::new(Size::new(5, 1), U8.channels(1), [1.0, 2.0, 3.0, 4.0, 5.0]));
    check(cudainvoke_flip(image.0, image.0, 1, null_mut())).unwrap();
    assert_eq!(image.bytes(), [5, 4, 3, 2, 1]);
}

#[test]
fn flip_takes_emgus_codes() {
    let (src, dst) =
        (Image::upload(&Picture::new(Size::new(2, 2), U8.channels(1), [1.0, 2.0, 3.0, 4.0])), Image::empty());
    for (code, expected) in [(0, [3, 4, 1, 2]), (2, [3, 4, 1, 2]), (3, [4, 3, 2, 1])] {
        check(cudainvoke_flip(src.0, dst.0, code, null_mut())).unwrap();
        assert_eq!(dst.bytes(), expected);
    }
}

#[test]
fn short_pixels_of_every_size_are_mirrored_and_bordered() {
    for pixel in [U8.channels(1), U8.channels(2), U8.channels(3), U8.channels(4), U16.channels(3), U16.channels(4)] {
        assert_as_reference("Flip", &args! { src: noise(53, 17, pixel), code: -1 });
        assert_as_reference("CopyMakeBorder", &bordered(noise(53, 17, pixel), pixel.bytes() as i32 % 4));
    }
}

#[test]
fn transpose_joins_its_tiles() {
    for pixel in [U8.channels(1), U8.channels(3), U16.channels(1), F32.channels(3), F64.channels(4)] {
        for height in [128, 259] {
            assert_as_reference("Transpose", &args! { src: noise(133, height, pixel) });
        }
    }
}

#[test]
fn recorded_calls_give_what_direct_ones_do() {
    let src = || noise(37, 5, U8.channels(3));
    for (name, args) in [("Flip", args! { src: src(), code: 1 }), ("CopyMakeBorder", bordered(src(), 0))] {
        let (operation, stream) = (operations::named(name).unwrap(), Stream::new(false));
        check(gpucv_stream_begin_recording(stream.0)).unwrap();
        let call = operation.run(&args, Placement::Pitched, Some(&stream)).unwrap();
        let (input, output) = (call.input("src").cast_const(), call.output("dst"));
        let end = |result| unsafe { gpucv_stream_end_recording(stream.0, &input, 1, &output.cast_const(), 1, result) };
        let pipeline = out(end).unwrap();
        check(unsafe { gpucv_pipeline_run(pipeline, &input, 1, &output, 1, null_mut()) }).unwrap();
        gpucv_pipeline_release(pipeline);
        let direct = operation.run(&args, Placement::Pitched, None).unwrap().results();
        assert_eq!(call.results().picture("dst"), direct.picture("dst"));
    }
}

#[test]
fn views_share_their_pixels() {
    let image = Image::device(Size::new(4, 3), U8.channels(1), true).holding(&Vec::from_iter(0..12));
    let region = |rows, cols| out(|result| unsafe { cudainvoke_get_region(image.0, rows, cols, result) }).map(Image);
    let sub_rect = |rect| out(|result| unsafe { cudainvoke_get_sub_rect(image.0, &rect, result) }).map(Image);
    let columns = region(Range::ALL, Range { start: 1, end: 3 }).unwrap();
    let reshaped = Image::empty();
    check(cudainvoke_gpu_mat_reshape(image.0, reshaped.0, 3, 2)).unwrap();
    sub_rect(Rect::new(2, 1, 2, 1)).unwrap().holding(&[60, 70]);

    assert_eq!(columns.bytes(), [1, 2, 5, 60, 9, 10]);
    assert_eq!((reshaped.shape(), reshaped.bytes()), ((Size::new(2, 2), U8.channels(3)), image.bytes()));
    assert!(region(Range { start: 3, end: 3 }, Range::ALL).unwrap().shape().0.is_empty());
    assert_refused(region(Range { start: 2, end: 1 }, Range::ALL), "row_range");
    assert_refused(region(Range::ALL, Range { start: i32::MIN, end: 4 }), "col_range");
    assert_refused(sub_rect(Rect::new(3, 0, 2, 1)), "rect");
    assert_refused(check(cudainvoke_gpu_mat_reshape(image.0, reshaped.0, 5, 0)), "cn");
    assert_refused(check(cudainvoke_gpu_mat_reshape(columns.0, reshaped.0, 0, 2)), "rows");
    assert_refused(check(cudainvoke_gpu_mat_reshape(image.0, Image::scalar([0.0; 4]).0, 0, 0)), "dst");
}

#[test]
fn a_refusal_names_the_argument() {
    let (grey, colour) = (|| noise(2, 2, U8.channels(1)), || noise(2, 2, U8.channels(3)));
    let refused = [
        ("Flip", args! { src: grey(), code: 4 }, "flip_type"),
        ("Transpose", args! { src: noise(0, 0, U8.channels(1)) }, "src"),
        ("CopyMakeBorder", bordered(grey(), 5), "border_type"),
        ("CopyMakeBorder", bordered(grey(), 0).with("top", -1), "top"),
        ("CopyMakeBorder", bordered(grey(), 0).with("right", i32::MAX), "right"),
        ("Merge", args! { src: Vec::<Picture>::new() }, "src_arr"),
        ("Merge", args! { src: [colour(), colour()] }, "src_arr"),
        ("Merge", args! { src: [grey(), noise(2, 2, U16.channels(1))] }, "src_arr"),
        ("SwapChannels", args! { image: colour(), order: [0, 1] }, "dst_order"),
        ("SwapChannels", args! { image: colour(), order: [0, 1, 3] }, "dst_order"),
    ];
    for (name, args, argument) in refused {
        assert_refused(operations::named(name).unwrap().run(&args, Placement::Pitched, None), argument);
    }
    let (src, plane) = (Image::upload(&colour()), Image::empty());
    assert_refused(check(unsafe { cudainvoke_split(src.0, &plane.0, 1, null_mut()) }), "dst_array");
}
