//! Image files. `scripts/record-files.py` made the samples, and recorded what CPU OpenCV reads from them.

use std::ffi::CString;
use std::fs;
use std::path::Path;

use gpucv::ffi::files::*;
use gpucv_kit::{Depth, Failure, Image, Picture, PixelType, Sampler, Size, Tolerance, check};

fn c_path(path: impl AsRef<Path>) -> CString {
    CString::new(path.as_ref().to_str().unwrap()).unwrap()
}

fn empty_mat() -> Image {
    Image::host(Size::default(), PixelType::default(), false)
}

fn read(path: impl AsRef<Path>, mode: i32) -> Result<Picture, Failure> {
    let dst = empty_mat();
    check(unsafe { gpucv_imread(c_path(path).as_ptr(), mode, dst.0) }).map(|()| dst.picture())
}

fn write(path: impl AsRef<Path>, image: &Image) -> Result<(), Failure> {
    check(unsafe { gpucv_imwrite(c_path(path).as_ptr(), image.0, std::ptr::null(), 0) })
}

fn decode(bytes: &[u8]) -> Result<Picture, Failure> {
    let dst = empty_mat();
    check(unsafe { gpucv_imdecode(bytes.as_ptr(), bytes.len(), -1, dst.0) }).map(|()| dst.picture())
}

fn encode(extension: &str, picture: &Picture, params: &[i32]) -> Vec<u8> {
    let (image, dst) = (Image::on_host(picture), empty_mat());
    check(unsafe { gpucv_imencode(c_path(extension).as_ptr(), image.0, params.as_ptr(), params.len(), dst.0) })
        .unwrap();
    dst.bytes()
}

fn photo() -> Picture {
    read("examples/photo.jpg", 1).unwrap()
}

#[test]
fn every_kind_of_file_reads_as_in_opencv() {
    let mut problems = Vec::new();
    for line in fs::read_to_string("tests/data/files/expected.jsonl").unwrap().lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let numbers =
            |key: &str| record[key].as_array().unwrap().iter().map(|n| n.as_f64().unwrap()).collect::<Vec<_>>();
        let (file, mode, shape) =
            (record["file"].as_str().unwrap(), record["mode"].as_i64().unwrap() as i32, numbers("shape"));
        let pixel = (if shape[3] == 1.0 { Depth::U8 } else { Depth::U16 }).channels(shape[2] as usize);
        let expected = Picture::new(Size::new(shape[1] as i32, shape[0] as i32), pixel, numbers("elements"));
        // JPEG decoders differ in their rounding, and so do OpenCV's codecs when they make grey or drop 8 bits.
        let is_derived =
            pixel.channels == 1 && !file.contains("grey") || file.starts_with("deep") && pixel.depth == Depth::U8;
        let levels = if file.ends_with("jpg") { 2.0 } else { u8::from(is_derived).into() };
        let got = read(format!("tests/data/files/{file}"), mode).map_err(|failure| failure.message);
        if let Err(problem) = got.and_then(|got| Tolerance::within(levels, 0.0).compare_pictures(&got, &expected)) {
            problems.push(format!("{file} in mode {mode}: {problem}"));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn reduced_and_rgb_modes() {
    assert_eq!(read("tests/data/files/colour.jpg", 17).unwrap().size, Size::new(5, 3));
    assert_eq!(read("tests/data/files/colour.png", 32).unwrap().size, Size::new(2, 1));
    let [bgr, rgb] = [1, 256].map(|mode| read("tests/data/files/colour.png", mode).unwrap());
    assert_eq!(rgb, Picture::from_fn(bgr.size, bgr.pixel, |x, y, c| bgr.at(x, y)[2 - c]));
}

#[test]
fn lossless_formats_give_back_what_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("png", Depth::U8),
        ("PNG", Depth::U16),
        ("Tif", Depth::U8),
        ("tiff", Depth::U16),
        ("tif", Depth::F32),
        ("BMP", Depth::U8),
    ];
    for (extension, depth) in cases {
        for channels in [1, 3, 4] {
            let picture = Sampler::new(1, 0).picture(Size::new(13, 7), depth.channels(channels));
            let path = folder.path().join(format!("größe 写真.{extension}"));
            write(&path, &Image::upload(&picture)).unwrap();
            assert_eq!(Tolerance::EXACT.compare_pictures(&read(&path, -1).unwrap(), &picture), Ok(()), "{extension}");
        }
    }
}

#[test]
fn a_tiff_keeps_one_channel_of_any_depth() {
    for depth in Depth::ALL {
        let picture = Sampler::new(2, 0).picture(Size::new(40, 30), depth.channels(1));
        let file = encode(".tif", &picture, &[]);
        assert_eq!(decode(&file).unwrap(), picture);
        assert!(decode(&file[..file.len() / 2]).unwrap_err().message.contains("cannot decode the image"));
    }
}

#[test]
fn a_depth_map_from_opencv_is_read_with_its_depth() {
    let path = "tests/data/files/float-map.tif";
    let expected =
        Picture::from_fn(Size::new(9, 5), Depth::F32.channels(1), |x, y, _| f64::from(x + 9 * y) / 4.0 - 3.0);
    assert_eq!([-1, 2, 6].map(|mode| read(path, mode).unwrap()), [(); 3].map(|()| expected.clone()));
    assert!(read(path, 1).unwrap_err().message.contains("read it as Unchanged or AnyDepth"));
}

#[test]
fn jpeg_quality_trades_size_for_error() {
    let photo = photo();
    let [low, high] = [20, 95].map(|quality| encode(".JPG", &photo, &[1, quality]));
    let error = |file: &[u8]| {
        decode(file).unwrap().data.iter().zip(&photo.data).map(|(a, b)| (a - b).abs()).sum::<f64>()
            / photo.data.len() as f64
    };
    assert!(low.len() * 3 < high.len() && error(&high) < 2.0 && error(&low) > 2.0 * error(&high));
}

#[test]
fn a_truncated_file_is_an_error() {
    let photo = photo();
    for extension in [".png", ".jpg", ".tif", ".bmp"] {
        let file = encode(extension, &photo, &[]);
        for length in [0, 5, 40, file.len() / 2, file.len() - 100] {
            let failure = decode(&file[..length]).map(|picture| picture.size).expect_err(extension);
            assert!(failure.message.contains("cannot decode the image"), "{failure}");
        }
    }
}

#[test]
fn a_file_past_the_pixel_limit_is_refused() {
    let mut file = fs::read("tests/data/files/colour.bmp").unwrap();
    file[18..26].copy_from_slice(bytemuck::cast_slice(&[40_000i32; 2]));
    assert!(decode(&file).unwrap_err().message.contains("40000x40000 pixels, and the limit is 1073741824"));
}

#[test]
fn errors_name_the_cause_and_lose_nothing() {
    assert!(
        read("no/such.png", 1).unwrap_err().message.starts_with("gpucv_imread: cannot read no/such.png: No such file")
    );
    assert!(read("tests/data/files/expected.jsonl", 1).unwrap_err().message.contains("not a PNG, JPEG, TIFF or BMP"));
    let folder = tempfile::tempdir().unwrap();
    let (path, two_channels) =
        (folder.path().join("old.png"), Image::host(Size::new(2, 2), Depth::U8.channels(2), false));
    fs::write(&path, "old").unwrap();
    assert!(write(&path, &two_channels).unwrap_err().message.contains("got 8UC2"));
    assert!(write(&path, &empty_mat()).unwrap_err().message.contains("an empty one"));
    assert!(write(path.with_extension("gif"), &two_channels).unwrap_err().message.contains("got \"gif\""));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}
