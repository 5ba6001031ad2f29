//! Antialiasing against Pillow and PyTorch, a decoder's colours, and what Preprocess returns and launches.

use std::ptr::null_mut;

use gpucv::ffi::frames::*;
use gpucv_kit::recorded::Arrays;
use gpucv_kit::{Depth, Failure, Image, Picture, Sampler, Scalar, Size, Tolerance, args, check, process, statistics};

use crate::run;

fn assert_like_peer(peer: &str, src: &Picture, codes: &[i32], sizes: &[(i32, i32)], tolerance: Tolerance) {
    let mut recorded = Arrays::open("tests/data/antialias/peers.npz");
    for (inter, (width, height)) in codes.iter().flat_map(|&code| sizes.iter().map(move |&size| (code, size))) {
        let name = format!("{peer}_{inter}_{width}_{height}");
        let got = run("ResizeAntialiased", &args! { src: src.clone(), size: Size::new(width, height), inter: inter });
        tolerance
            .compare_pictures(got.picture("dst"), &recorded.picture(&name))
            .unwrap_or_else(|why| panic!("{name}: {why}"));
    }
}

#[test]
fn antialiased_bytes_are_pillows() {
    let levels = Arrays::open("tests/data/antialias/peers.npz").picture("levels");
    assert_like_peer("pillow", &levels, &[1, 2, 4], &[(11, 7), (48, 20), (64, 13), (101, 47)], Tolerance::EXACT);
}

#[test]
fn antialiased_floats_are_pytorchs() {
    let floats = |name| Arrays::open("tests/data/antialias/peers.npz").picture(name).map(Depth::F32, |v| v / 255.0);
    let near = Tolerance::within(1e-4, 0.0);
    assert_like_peer("torch", &floats("levels"), &[1, 2], &[(11, 7), (48, 20), (64, 13)], near);
    assert_like_peer("torch", &floats("long"), &[1, 2], &[(1000, 2), (3001, 1)], near);
}

#[test]
fn each_standards_red_bar_is_red() {
    // The published luma and chromas of full red: in 8 bits for Bt601 and Bt709, and in 10 for Bt2020.
    for (standard, format, [y, u, v]) in [(0, 2, [81, 90, 240]), (1, 2, [63, 102, 240]), (2, 4, [294, 387, 960])] {
        let (depth, unit) = if format == 4 { (Depth::U16, 64) } else { (Depth::U8, 1) };
        let frame = Picture::new(Size::new(2, 3), depth.channels(1), [y, y, y, y, u, v].map(|it| f64::from(it * unit)));
        let args =
            args! { planes: [frame], format: format, standard: standard, full_range: 0, rgb: 1, depth: Depth::U8 };
        let red = Picture::from_pixels(Size::new(2, 2), Depth::U8.channels(3), |_, _| [255.0, 0.0, 0.0, 0.0]);
        Tolerance::within(1.0, 0.0).compare_pictures(run("ConvertFrame", &args).picture("dst"), &red).unwrap();
    }
}

/// Fits frames into 40x30, and gives the tensor and the mappings.
fn preprocess(frames: &[Image], fit: i32, format: i32, planes: i32) -> Result<(Image, Picture), Failure> {
    let (tensor, mappings) = (Image::empty(), Image::host(Size::default(), Depth::U8.channels(1), false));
    let (frames, size) = (Vec::from_iter(frames.iter().map(|frame| frame.0.cast_const())), Size::new(40, 30));
    let (mean, deviation, floats) = (&Scalar::default(), &[1.0; 4].into(), Depth::F32 as i32);
    let (first, count, dst, rows) = (frames.as_ptr(), frames.len(), tensor.0, mappings.0);
    let status = unsafe {
        cudainvoke_preprocess(
            first,
            count,
            dst,
            size,
            fit,
            0,
            floats,
            mean,
            deviation,
            1,
            0.0,
            1,
            format,
            planes,
            0,
            0,
            rows,
            null_mut(),
        )
    };
    check(status).map(|()| (tensor, mappings.picture()))
}

fn noise(width: i32, height: i32, channels: usize) -> Image {
    Image::upload(&Sampler::new(1, 0).picture(Size::new(width, height), Depth::U8.channels(channels)))
}

#[test]
fn the_mappings_take_the_tensors_places_to_the_frames() {
    let frames = [noise(160, 40, 3), noise(20, 60, 3)];
    let stretched = [4.0, 4.0 / 3.0, 0.0, 0.0, 0.5, 2.0, 0.0, 0.0];
    let letterboxed = [4.0, 4.0, 0.0, -40.0, 2.0, 2.0, -30.0, 0.0];
    let cropped = [4.0 / 3.0, 4.0 / 3.0, 160.0 / 3.0, 0.0, 0.5, 0.5, 0.0, 22.5];
    for (fit, rows) in (0..).zip([stretched, letterboxed, cropped]) {
        let expected = Picture::new(Size::new(4, 2), Depth::F64.channels(1), rows);
        Tolerance::within(1e-12, 0.0).compare_pictures(&preprocess(&frames, fit, 0, 1).unwrap().1, &expected).unwrap();
    }
}

#[test]
fn frames_of_mixed_sizes_take_one_launch() {
    process::alone(&[&[]], |_| {
        let bgr = Vec::from_iter((1..9).map(|k| noise(50 + 7 * k, 100 - k, 3)));
        let nv12 = Vec::from_iter((1..9).flat_map(|k| [noise(50 + 2 * k, 64, 1), noise(25 + k, 32, 2)]));
        for (frames, format, planes) in [(bgr, 0, 1), (nv12, 2, 2)] {
            let before = statistics().launches;
            let (tensor, _) = preprocess(&frames, 1, format, planes).unwrap();
            assert_eq!((statistics().launches - before, tensor.shape().0), (1, Size::new(40, 8 * 3 * 30)));
        }
    });
}

#[test]
fn frames_that_do_not_fit_their_format_are_refused_with_the_cause() {
    let refusal = |frames: &[Image], format, planes| preprocess(frames, 0, format, planes).err().unwrap().message;
    assert!(refusal(&[noise(8, 8, 3), noise(8, 8, 1)], 0, 1).contains("all in colour or all grey"));
    assert!(refusal(&[noise(8, 8, 1), noise(4, 3, 2)], 2, 2).contains("a 4x4 8UC2 chroma plane for 8x8 luma"));
    assert!(refusal(&[noise(8, 8, 1)], 2, 1).contains("a height divisible by 3"));
    assert!(refusal(&[noise(8, 8, 1)], 5, 2).contains("1 or 3 planes for I420"));
    assert!(refusal(&[noise(8, 9, 1)], 4, 1).contains("depth 16U"));
}
