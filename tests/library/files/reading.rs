//! Reading. `scripts/record-files.py` made the samples, and recorded what CPU OpenCV reads from them.

use super::*;

#[test]
fn every_kind_of_file_reads_as_in_opencv() {
    let mut problems = Vec::new();
    for line in fs::read_to_string("tests/data/files/expected.jsonl").unwrap().lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let numbers =
            |key: &str| record[key].as_array().unwrap().iter().map(|n| n.as_f64().unwrap()).collect::<Vec<_>>();
        let (file, mode, shape) =
            (record["file"].as_str().unwrap(), record["mode"].as_i64().unwrap() as i32, numbers("shape"));
        let pixel = Depth::ALL[shape[3] as usize].channels(shape[2] as usize);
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
    let ramp = Picture::from_fn(Size::new(4, 4), Depth::U8.channels(1), |x, y, _| (2 * x + 8 * y).into());
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("ramp.png"), &Image::on_host(&ramp)).unwrap();
    assert_eq!(read(folder.path().join("ramp.png"), 16).unwrap().data, [5.0, 9.0, 21.0, 25.0]);
    let [bgr, rgb] = [1, 256].map(|mode| read("tests/data/files/colour.png", mode).unwrap());
    assert_eq!(rgb, Picture::from_fn(bgr.size, bgr.pixel, |x, y, c| bgr.at(x, y)[2 - c]));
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
fn a_truncated_file_is_an_error() {
    let photo = photo();
    for extension in [".png", ".jpg", ".tif", ".bmp", ".webp", ".ppm"] {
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
    assert!(decode(b"P5 40000 40000 255 ").unwrap_err().message.contains("40000x40000 pixels, and the limit"));
}

#[test]
fn a_jpeg_that_lacks_more_than_its_end_marker_is_an_error() {
    let picture = noise(Size::new(40, 24), Depth::U8.channels(3));
    // Plain, progressive, and with restart markers.
    for params in [[1, 50], [2, 1], [4, 1]] {
        let file = encode(".jpg", &picture, &params);
        assert_eq!(decode(&file[..file.len() - 2]).unwrap(), decode(&file).unwrap());
        for length in 3..file.len() - 2 {
            assert!(decode(&file[..length]).is_err(), "{length} of {} bytes, with {params:?}", file.len());
        }
    }
}

#[test]
fn a_jpeg_with_endless_scans_is_refused() {
    let file = encode(".jpg", &noise(Size::new(8, 8), Depth::U8.channels(1)), &[2, 1]);
    let (last_scan, end) = (file.windows(2).rposition(|marker| marker == [0xff, 0xda]).unwrap(), file.len() - 2);
    let endless = [&file[..end], &file[last_scan..end].repeat(500), &file[end..]].concat();
    assert!(decode(&endless).unwrap_err().message.contains("the limit of 500 scans"));
}

#[test]
fn a_tiff_with_damaged_pixels_or_an_unknown_compression_is_an_error() {
    for depth in [Depth::U8, Depth::U16] {
        let mut file = encode(".tif", &noise(Size::new(40, 30), depth.channels(3)), &[259, 8]);
        file[8..100].fill(0xff);
        assert!(decode(&file).unwrap_err().message.contains("truncated or damaged"));
        // The entry "Compression, one SHORT, Deflate" becomes Zstandard.
        let entry = file.windows(10).rposition(|entry| entry == [3, 1, 3, 0, 1, 0, 0, 0, 8, 0]).unwrap();
        file[entry + 8..entry + 10].copy_from_slice(&50_000u16.to_le_bytes());
        assert!(decode(&file).unwrap_err().message.contains("compression, number 50000, is not supported"));
    }
}
