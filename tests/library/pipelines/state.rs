//! A run does what its separate calls would have done, or recording refuses with the reason.

use gpucv::error::Status;
use gpucv::ffi::layout::cudainvoke_flip;
use gpucv::ffi::reduction::*;
use gpucv::types::Scalar;
use gpucv_kit::{Failure, Picture, out};

use super::*;

const SIZE: Size = Size::new(40, 9);

fn flat(value: f64) -> Image {
    Image::upload(&Picture::from_fn(SIZE, Depth::U8.channels(1), |_, _, _| value))
}

fn add(a: &Image, b: &Image, sum: &Image, stream: &Stream) {
    check(cudainvoke_add(a.0, b.0, sum.0, null(), -1, stream.0)).unwrap();
}

fn matrix(depth: Depth, rows: i32, shift: f64) -> Picture {
    let numbers = [0.9, 0.13, shift, -0.07, 1.1, -shift / 3.0, 1e-3, 2e-3, 1.0];
    Picture::new(Size::new(3, rows), depth.channels(1), numbers.into_iter().take(3 * rows as usize))
}

fn try_warp(src: &Image, dst: &Image, m: &Image, flags: i32, stream: &Stream) -> Result<(), Failure> {
    let export = if m.shape().0.height == 2 { cudainvoke_warp_affine } else { cudainvoke_warp_perspective };
    check(unsafe { export(src.0, dst.0, m.0, SIZE, flags, 0, &Scalar::default(), stream.0) })
}

fn warped(src: &Image, m: &Picture, flags: i32) -> Vec<u8> {
    separately(src, |src, dst, stream| try_warp(src, dst, &Image::on_host(m), flags, stream).unwrap())
}

#[test]
fn a_warp_reads_its_matrix_at_each_run() {
    let src = Image::upload(&Sampler::new(1, 0).picture(SIZE, Depth::F32.channels(1)));
    for place in [Image::upload, Image::on_host] {
        for (depth, rows, flags) in [(Depth::F64, 2, 1), (Depth::F32, 3, 1), (Depth::F64, 3, 17)] {
            let (m, dst) = (place(&matrix(depth, rows, 0.0)), Image::empty());
            let pipeline = recorded(&src, |src, dst, stream| try_warp(src, dst, &m, flags, stream).unwrap());
            for next in [matrix(depth, rows, 3.3), matrix(depth, rows, 0.0).map(depth, |_| 0.0)] {
                Image::on_host(&next).copy_to(&m, None);
                pipeline.run(1, [&src], [&dst], None).unwrap();
                assert!(dst.bytes() == warped(&src, &next, flags), "{rows} rows of {depth}, flags {flags}");
            }
        }
    }
}

#[test]
fn a_matrix_may_be_an_input_or_be_made_by_the_recording() {
    let (src, stream) = (noise(1, SIZE.width, SIZE.height, 3), Stream::new(false));
    let (given, made, outputs) =
        (Image::upload(&matrix(Depth::F32, 2, 0.0)), Image::empty(), [(); 2].map(|()| Image::empty()));
    stream.begin_recording();
    try_warp(&src, &outputs[0], &given, 1, &stream).unwrap();
    add(&given, &given, &made, &stream);
    try_warp(&src, &outputs[1], &made, 1, &stream).unwrap();
    let pipeline = stream.end_recording([&src, &given], &outputs).unwrap();

    let next = matrix(Depth::F32, 2, 2.5);
    pipeline.run(1, [&src, &Image::upload(&next)], &outputs, None).unwrap();
    assert!(outputs[0].bytes() == warped(&src, &next, 1));
    assert!(outputs[1].bytes() == warped(&src, &next.map(Depth::F32, |number| 2.0 * number), 1));
}

#[test]
fn a_mat_that_is_set_anew_for_each_recorded_call_keeps_each_of_its_values() {
    let (src, stream) = (noise(1, SIZE.width, SIZE.height, 1), Stream::new(false));
    let (matrices, outputs) = ([1.0, 4.0].map(|shift| matrix(Depth::F64, 2, shift)), [(); 2].map(|()| Image::empty()));
    let m = Image::on_host(&matrices[0]);
    stream.begin_recording();
    for (numbers, dst) in matrices.iter().zip(&outputs) {
        Image::on_host(numbers).copy_to(&m, None);
        try_warp(&src, dst, &m, 1, &stream).unwrap();
    }
    let pipeline = stream.end_recording([&src], &outputs).unwrap();
    Image::on_host(&matrix(Depth::F64, 2, 9.0)).copy_to(&m, None);
    pipeline.run(1, [&src], &outputs, None).unwrap();
    assert!(matrices.iter().zip(&outputs).all(|(numbers, dst)| dst.bytes() == warped(&src, numbers, 1)));
}

#[test]
fn a_borrowed_matrix_is_read_only_until_it_is_released() {
    let (src, dst) = (noise(1, SIZE.width, SIZE.height, 1), Image::empty());
    let numbers = std::cell::Cell::new([1.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    let m = Image(out(|result| unsafe { gpucv_mat_wrap(2, 3, 6, 1, numbers.as_ptr().cast(), 0, result) }).unwrap());
    let pipeline = recorded(&src, |src, dst, stream| try_warp(src, dst, &m, 1, stream).unwrap());
    numbers.set([1.0, 0.0, 2.0, 0.0, 1.0, 0.0]);
    let expected = warped(&src, &m.picture(), 1);
    pipeline.run(1, [&src], [&dst], None).unwrap();
    assert!(dst.bytes() == expected);

    numbers.set([f64::NAN; 6]);
    assert!(pipeline.run(1, [&src], [&dst], None).unwrap_err().message.contains("m: expected finite numbers"));
    numbers.set([1.0, 0.0, 2.0, 0.0, 1.0, 0.0]);
    pipeline.run(1, [&src], [&dst], None).unwrap();
    drop(m);
    numbers.set([f64::NAN; 6]);
    pipeline.run(1, [&src], [&dst], None).unwrap();
    assert!(dst.bytes() == expected);
}

#[test]
fn an_image_that_is_read_and_then_written_is_updated_by_each_run() {
    let (frame, stream) = (flat(5.0), Stream::new(false));
    for (is_input, has_output) in [(false, false), (false, true), (true, false), (true, true)] {
        let (total, doubled) = (flat(0.0), Image::empty());
        stream.begin_recording();
        add(&total, &frame, &total, &stream);
        add(&total, &total, &doubled, &stream);
        let inputs = || [&frame, &total].into_iter().take(1 + usize::from(is_input));
        let outputs = || has_output.then_some(&doubled).into_iter();
        let pipeline = stream.end_recording(inputs(), outputs()).unwrap();
        assert_eq!(total.bytes(), flat(0.0).bytes());
        pipeline.run(1, inputs(), outputs(), None).unwrap();
        pipeline.run(2, inputs().chain(inputs()), outputs().chain(outputs()), Some(&stream)).unwrap();
        assert_eq!(total.bytes(), flat(15.0).bytes(), "{}", pipeline.describe());
        assert!(!has_output || doubled.bytes() == flat(30.0).bytes());
    }
}

#[test]
fn runs_from_many_threads_update_state_one_after_another() {
    let (one, total, stream) = (flat(1.0), flat(0.0), Stream::new(false));
    stream.begin_recording();
    // Two kernels, between which another run must not come.
    let (sum, flipped) = (Image::empty(), Image::empty());
    add(&total, &one, &sum, &stream);
    check(cudainvoke_flip(sum.0, flipped.0, 1, stream.0)).unwrap();
    flipped.copy_to(&total, Some(&stream));
    let pipeline = stream.end_recording([&one], []).unwrap();
    let runs = || {
        let own = Stream::new(false);
        (0..50).for_each(|_| pipeline.run(1, [&one], [], Some(&own)).unwrap());
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(runs))));
    assert_eq!(total.bytes(), flat(200.0).bytes());
    assert!(pipeline.run(1, [&total], [], None).unwrap_err().message.contains("updates by itself"));
}

#[test]
fn a_scratch_image_and_a_canvas_that_is_never_overwritten_are_no_state() {
    let (canvas, scratch) = (flat(7.0), flat(9.0));
    let pipeline = recorded(&noise(1, 8, 4, 1), |src, dst, stream| {
        src.copy_to(&canvas.region(Rect::new(2, 2, 8, 4)), Some(stream));
        add(&canvas, &canvas, &scratch, stream);
        add(&scratch, &scratch, &scratch, stream);
        scratch.copy_to(dst, Some(stream));
    });
    assert!(!pipeline.describe().contains("updates"), "{}", pipeline.describe());
}

#[test]
fn state_whose_array_gets_a_new_image_is_refused() {
    let (frame, total, stream) = (flat(5.0), flat(0.0), Stream::new(false));
    stream.begin_recording();
    check(cudainvoke_add(total.0, frame.0, total.0, null(), Depth::F32 as i32, stream.0)).unwrap();
    let refusal = stream.end_recording([&frame], [&total]).err().unwrap();
    assert!(refusal.message.contains("reads and later replaces") && refusal.message.contains("`a`"), "{refusal}");
}

#[test]
fn other_calls_cannot_use_what_a_recording_has_written() {
    let (src, whole, stream, other) = (flat(5.0), flat(1.0), Stream::new(false), Stream::new(false));
    let [left, right] = [0, 20].map(|x| Rect::new(x, 0, 20, 9));
    let written = whole.region(left);
    stream.begin_recording();
    src.region(left).copy_to(&written, Some(&stream));
    let (dst, mut bytes) = (Image::empty(), [0; 360]);
    let uses = [
        check(cudainvoke_abs(written.0, dst.0, null_mut())),
        check(cudainvoke_abs(whole.0, dst.0, other.0)),
        check(cudainvoke_abs(src.0, whole.0, null_mut())),
        check(unsafe { cudainvoke_count_non_zero(written.0, &mut 0) }),
        check(unsafe { gpucv_array_read(whole.0, bytes.as_mut_ptr(), bytes.len()) }),
        check(unsafe { gpucv_array_write(whole.0, bytes.as_ptr(), bytes.len()) }),
    ];
    for refusal in uses.map(Result::unwrap_err) {
        assert!(refusal.status == Status::Unsupported as i32 && refusal.message.contains("recording"), "{refusal}");
    }
    assert_eq!(whole.region(right).bytes(), [1; 180]);
    check(gpucv_stream_cancel_recording(stream.0)).unwrap();
    assert_eq!(whole.bytes(), [1; 360]);
}

#[test]
fn an_image_that_changes_between_two_recorded_reads_is_refused() {
    let (src, dst, stream) = (noise(1, SIZE.width, SIZE.height, 1), Image::empty(), Stream::new(false));
    let m = Image::upload(&matrix(Depth::F64, 2, 1.0));
    stream.begin_recording();
    try_warp(&src, &dst, &m, 1, &stream).unwrap();
    Image::on_host(&matrix(Depth::F64, 2, 2.0)).copy_to(&m, None);
    let refusal = try_warp(&src, &dst, &m, 1, &stream).unwrap_err();
    assert!(refusal.message.contains("changed outside the recording"), "{refusal}");
}

#[test]
fn work_on_mats_alone_is_not_recorded_silently() {
    let (mat, other, stream) =
        (Image::on_host(&flat(1.0).picture()), Image::on_host(&flat(2.0).picture()), Stream::new(false));
    stream.begin_recording();
    let copied = check(gpucv_array_copy_to(other.0, mat.0, null(), stream.0));
    let set = check(unsafe { gpucv_array_set_to(mat.0, &Scalar::default(), null(), stream.0) });
    assert!([copied, set].iter().all(|call| call.as_ref().unwrap_err().message.contains("cannot be recorded")));
    assert_eq!(mat.bytes(), [1; 360]);
}
