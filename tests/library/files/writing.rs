//! What is written, and the options for it.

use gpucv::files::ImwriteFlags::{self, *};

use super::*;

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
fn a_tiff_keeps_any_depth() {
    for pixel in gpucv_kit::DEPTHS.into_iter().flat_map(|depth| [1, 3, 4].map(|channels| depth.channels(channels))) {
        let picture = Sampler::new(2, 0).picture(Size::new(40, 30), pixel);
        let file = encode(".tif", &picture, &[]);
        assert_eq!(decode(&file).unwrap(), picture);
        assert!(decode(&file[..file.len() / 2]).unwrap_err().message.contains("cannot decode the image"));
    }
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
fn errors_name_the_cause_and_lose_nothing() {
    assert!(
        read("no/such.png", 1).unwrap_err().message.starts_with("gpucv_imread: cannot read no/such.png: No such file")
    );
    assert!(read("tests/data/files/expected.jsonl", 1).unwrap_err().message.contains("not a PNG, JPEG, TIFF, WebP"));
    let folder = tempfile::tempdir().unwrap();
    let (path, two_channels) =
        (folder.path().join("old.png"), Image::host(Size::new(2, 2), Depth::U8.channels(2), false));
    fs::write(&path, "old").unwrap();
    assert!(write(&path, &two_channels).unwrap_err().message.contains("got 8UC2"));
    assert!(write(&path, &empty_mat()).unwrap_err().message.contains("an empty one"));
    assert!(write(path.with_extension("gif"), &two_channels).unwrap_err().message.contains("got \"gif\""));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[test]
fn webp_and_pnm_give_back_what_was_written() {
    let (bytes, words) = (|channels| Depth::U8.channels(channels), |channels| Depth::U16.channels(channels));
    let cases = [("webp", bytes(3)), ("webp", bytes(4)), ("pgm", bytes(1)), ("pgm", words(1))];
    for (extension, pixel) in cases.into_iter().chain([("ppm", bytes(3)), ("pnm", bytes(1)), ("pnm", words(3))]) {
        let picture = noise(Size::new(13, 7), pixel);
        assert_eq!(decode(&encode(extension, &picture, &[])).unwrap(), picture, "{extension}");
        if extension != "webp" {
            let text = encode(extension, &picture, &[PxmBinary as i32, 0]);
            assert!(text.is_ascii() && decode(&text).unwrap() == picture, "{extension}");
        }
    }
}

#[test]
fn a_depth_that_a_format_lacks_is_saturated() {
    let row = |depth: Depth, values: [f64; 4]| Picture::new(Size::new(4, 1), depth.channels(1), values.to_vec());
    let file = encode(".png", &row(Depth::F32, [-3.0, 2.5, 99.75, 300.0]), &[]);
    assert_eq!(decode(&file).unwrap(), row(Depth::U8, [0.0, 2.0, 100.0, 255.0]));
}

#[test]
fn bilevel_files_are_white_where_the_image_is_not_0() {
    let pattern = |on: f64| {
        Picture::from_fn(Size::new(13, 7), Depth::U8.channels(1), |x, y, _| if (x + y) % 3 == 0 { on } else { 0.0 })
    };
    for (extension, params) in [(".png", [PngBilevel as i32, 1]), (".pbm", [32, 1]), (".pbm", [32, 0])] {
        assert_eq!(decode(&encode(extension, &pattern(7.0), &params)).unwrap(), pattern(255.0));
    }
}

#[test]
fn a_tiff_is_compressed_as_asked_and_by_default() {
    // Many strips, and more than is rendered at a time.
    let picture = Picture::from_fn(Size::new(600, 500), Depth::U8.channels(1), |x, y, _| ((x / 50 + y) % 256).into());
    assert_eq!(encode(".tif", &picture, &[]), encode(".tif", &picture, &[TiffCompression as i32, 5]));
    for compression in [1u16, 5, 8, 32946, 32773] {
        let file = encode(".tif", &picture, &[TiffCompression as i32, compression.into()]);
        let entry = [&[3, 1, 3, 0, 1, 0, 0, 0], &compression.to_le_bytes()[..]].concat();
        assert!(file.windows(10).any(|bytes| bytes == entry), "{compression}");
        assert_eq!(file.len() < picture.data.len() / 4, compression != 1, "{compression}");
        assert!(decode(&file).unwrap() == picture, "{compression}");
    }
}

#[test]
fn each_option_has_its_effect() {
    let photo = read("examples/photo.jpg", 33).unwrap();
    let with = |extension, flag: ImwriteFlags, value| encode(extension, &photo, &[flag as i32, value]);
    let has_marker = |file: &[u8], marker| file.windows(2).any(|pair| pair == [0xff, marker]);
    let plain = encode(".jpg", &photo, &[]);
    for (flag, marker) in [(JpegProgressive, 0xc2), (JpegRstInterval, 0xd0)] {
        let file = with(".jpg", flag, 1);
        assert!(has_marker(&file, marker) && !has_marker(&plain, marker), "{flag:?}");
        assert!(decode(&file).unwrap() == decode(&plain).unwrap(), "{flag:?}");
    }
    assert!(with(".jpg", JpegOptimize, 1).len() < plain.len());
    assert_eq!(with(".jpg", JpegLumaQuality, 20), with(".jpg", JpegQuality, 20));
    let coarse_colour = with(".jpg", JpegChromaQuality, 20).len();
    assert!(with(".jpg", JpegQuality, 20).len() < coarse_colour && coarse_colour < plain.len());
    assert!(with(".png", PngCompression, 9).len() < photo.data.len());
    assert!(with(".png", PngCompression, 0).len() > photo.data.len());
    assert!([10, 90, 101].map(|quality| with(".webp", WebpQuality, quality).len()).is_sorted_by(|a, b| a < b));
}

#[test]
fn an_option_that_cannot_be_honoured_is_refused() {
    let cases: [(_, &[i32], _); 9] = [
        (".png", &[JpegQuality as i32, 90], "options for PNG, got JpegQuality"),
        (".jpg", &[JpegQuality as i32, 101], "0 to 100 for JpegQuality, got 101"),
        (".jpg", &[JpegQuality as i32], "got 1 numbers"),
        (".png", &[PngCompression as i32, -1], "0 to 9 for PngCompression"),
        (".png", &[PngStrategy as i32, 3], "for PngStrategy, got 3"),
        (".png", &[PngBilevel as i32, 1], "8UC1 for PngBilevel, got 8UC3"),
        (".tif", &[TiffCompression as i32, 7], "for TiffCompression, got 7"),
        (".tif", &[257, 300], "the unknown flag 257"),
        (".pgm", &[], "got 8UC3"),
    ];
    for (extension, params, message) in cases {
        let failure = try_encode(extension, &noise(Size::new(4, 4), Depth::U8.channels(3)), params).unwrap_err();
        assert!(failure.status == Status::BadArgument as i32 && failure.message.contains(message), "{failure}");
    }
}
