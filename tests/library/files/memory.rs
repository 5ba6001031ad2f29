//! A host that runs out of memory gives `OutOfMemory`, wherever in a codec that happens.

use std::io::Write;

use gpucv::ffi::array::gpucv_array_write;
use gpucv_kit::process::alone;

use super::*;

/// These make malloc return what is freed and keep no reserve, so that a limit on mapped bytes is exact.
const EXACT_MALLOC: &[(&str, &str)] = &[("MALLOC_ARENA_MAX", "1"), ("MALLOC_MMAP_THRESHOLD_", "16384")];

fn with_room_for<T>(bytes: u64, body: impl FnOnce() -> T) -> T {
    let pages: u64 = fs::read_to_string("/proc/self/statm").unwrap().split(' ').next().unwrap().parse().unwrap();
    limited(libc::RLIMIT_AS as _, pages * gpucv::backend::os::page_size() as u64 + bytes, body)
}

/// Gives a call more and more room until it succeeds. Until then it must fail cleanly.
fn squeeze(what: &str, call: impl Fn() -> Result<(), Failure>) {
    for (refusals, room) in (256 << 10..200 << 20).step_by(384 << 10).enumerate() {
        let Err(failure) = with_room_for(room, &call) else { return assert!(refusals >= 4, "{what} needs no room") };
        assert_eq!(failure.status, Status::OutOfMemory as i32, "{what} in {room} bytes: {failure}");
    }
    panic!("{what} never succeeds");
}

#[test]
fn each_format_is_refused_cleanly_at_every_limit() {
    let (square, wide) = (Size::new(800, 600), Size::new(200_000, 2));
    let cases: [(_, _, _, &[i32]); 12] = [
        ("png", square, Depth::U8.channels(3), &[]),
        ("png", square, Depth::U16.channels(1), &[16, 1]),
        ("png", wide, Depth::U8.channels(3), &[]),
        ("jpg", Size::new(1200, 900), Depth::U8.channels(3), &[]),
        ("jpg", square, Depth::U8.channels(4), &[2, 1]),
        ("tif", square, Depth::U8.channels(3), &[]),
        ("tif", wide, Depth::U8.channels(3), &[259, 8]),
        ("tif", wide, Depth::F32.channels(1), &[]),
        ("webp", Size::new(640, 480), Depth::U8.channels(4), &[]),
        ("webp", Size::new(640, 480), Depth::U8.channels(4), &[64, 50]),
        ("bmp", square, Depth::U8.channels(3), &[]),
        ("ppm", square, Depth::U8.channels(3), &[]),
    ];
    alone(&cases.map(|_| EXACT_MALLOC), |index| {
        let (extension, size, pixel, params) = cases[index];
        let what = |call| format!("{call} of {size} {pixel} as {extension} with {params:?}");
        let (folder, image) = (tempfile::tempdir().unwrap(), Image::host(size, pixel, false));
        let mut bytes = vec![0; size.width as usize * size.height as usize * pixel.bytes()];
        fastrand::Rng::with_seed(1).fill(&mut bytes);
        check(unsafe { gpucv_array_write(image.0, bytes.as_ptr(), bytes.len()) }).unwrap();

        let path = folder.path().join("image").with_extension(extension);
        let (name, extension, (params, count)) = (c_path(&path), c_path(extension), (params.as_ptr(), params.len()));
        squeeze(&what("Imwrite"), || check(unsafe { gpucv_imwrite(name.as_ptr(), image.0, params, count) }));
        let file = fs::read(&path).unwrap();
        squeeze(&what("Imencode"), || {
            let dst = empty_mat();
            check(unsafe { gpucv_imencode(extension.as_ptr(), image.0, params, count, dst.0) })?;
            // A codec must not pass off part of a file as all of it.
            assert_eq!(dst.info().cols as usize, file.len());
            Ok(())
        });
        squeeze(&what("Imread"), || check(unsafe { gpucv_imread(name.as_ptr(), -1, empty_mat().0) }));
        // As ReducedColor2 and AnyDepth, which convert.
        squeeze(&what("Imdecode"), || check(unsafe { gpucv_imdecode(file.as_ptr(), file.len(), 19, empty_mat().0) }));
    });
}

#[test]
fn a_small_png_of_a_huge_image_is_refused() {
    alone(&[EXACT_MALLOC], |_| {
        const SIDE: u32 = 30_000;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIDE, SIDE);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_compression(png::Compression::Fastest);
        encoder.set_filter(png::Filter::NoFilter);
        let mut rows = encoder.write_header().unwrap();
        let mut stream = rows.stream_writer().unwrap();
        (0..SIDE).for_each(|_| stream.write_all(&[0; SIDE as usize / 8]).unwrap());
        stream.finish().unwrap();
        rows.finish().unwrap();
        let failure = with_room_for(500 << 20, || decode(&file)).unwrap_err();
        assert_eq!(failure.status, Status::OutOfMemory as i32, "{failure}");
    });
}
