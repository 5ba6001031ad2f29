//! Tuned kernels give the bits of the general ones, and pipelines use them too.

use gpucv::plan::without_tuned_kernels;
use gpucv::types::Scalar;
use gpucv_kit::Picture;

use super::*;

pub fn assert_same_bits(src: &Image, what: &str, calls: impl Fn(&Image, &Image, &Stream) + Copy) {
    let (general, dst) = (without_tuned_kernels(|| separately(src, calls)), Image::empty());
    assert!(separately(src, calls) == general, "{what}");
    recorded(src, calls).run(1, [src], [&dst], None).unwrap();
    assert!(dst.bytes() == general, "{what}, recorded");
}

fn assert_resizes_alike(depth: Depth, channels: usize, flags: i32, from: (i32, i32), to: (i32, i32)) {
    let src = Image::upload(&Sampler::new(1, 0).picture(Size::new(from.0, from.1), depth.channels(channels)));
    assert_same_bits(&src, &format!("{depth}C{channels}, flags {flags}, {from:?} to {to:?}"), |src, dst, stream| {
        check(cudainvoke_resize(src.0, dst.0, Size::new(to.0, to.1), 0.0, 0.0, flags, stream.0)).unwrap();
    });
}

#[test]
fn the_tuned_resize_gives_the_bits_of_the_gather() {
    let types = [(Depth::U8, 3, 1), (Depth::U8, 3, 2), (Depth::U8, 1, 258), (Depth::S16, 4, 257), (Depth::F32, 3, 2)];
    // Enough rows for tiles as tall as local memory allows.
    let tall = if gpucv_kit::has_gpu() { 4000 } else { 400 };
    for (depth, channels, flags) in types {
        for (from, to) in [
            ((131, 67), (70, 35)),
            ((3, 2), (40, 31)),
            ((1, 1), (5, 3)),
            ((700, tall / 2), (1203, tall)),
            ((2405, 2 * tall - 1), (1203, tall)),
        ] {
            assert_resizes_alike(depth, channels, flags, from, to);
        }
    }
}

#[test]
fn the_tuned_resizes_of_halves_and_the_antialiased_one_give_the_bits_of_the_gather() {
    let of_halves = [(Depth::F16, 3, 0), (Depth::F16, 1, 1), (Depth::F16, 4, 258), (Depth::F16, 3, 3)];
    for (depth, channels, flags) in of_halves.into_iter().chain([(Depth::U8, 3, 513), (Depth::F16, 1, 514)]) {
        for (from, to) in [((301, 70), (47, 33)), ((131, 67), (99, 50))] {
            assert_resizes_alike(depth, channels, flags, from, to);
        }
    }
}

#[test]
fn the_direct_resize_gives_the_bits_of_the_gather() {
    let nearest = [(Depth::U8, 1, 0), (Depth::U8, 2, 0), (Depth::U16, 1, 0)];
    let linear = [(Depth::U8, 3, 257), (Depth::U8, 4, 1), (Depth::S16, 3, 257), (Depth::F32, 4, 1)];
    for (depth, channels, flags) in nearest.into_iter().chain(linear) {
        for (from, to) in [((301, 70), (134, 37)), ((1, 90), (40, 7)), ((40, 90), (131, 7))] {
            assert_resizes_alike(depth, channels, flags, from, to);
        }
    }
    // Area by 3/2 and by 4/3 has no box of more than 2 by 2 pixels.
    for (depth, channels) in [(Depth::U8, 1), (Depth::U8, 3), (Depth::F32, 1)] {
        for (from, to) in [((201, 102), (134, 68)), ((200, 9), (150, 6))] {
            assert_resizes_alike(depth, channels, 3, from, to);
        }
    }
}

#[test]
fn the_tuned_box_gives_the_bits_of_the_gather() {
    for (channels, side, flags) in [(1, 2, 3), (2, 2, 3), (3, 3, 3), (3, 4, 3), (4, 2, 259), (1, 4, 259)] {
        assert_resizes_alike(Depth::U8, channels, flags, (77 * side, 23 * side), (77, 23));
    }
}

#[test]
fn the_tuned_area_gives_the_bits_of_the_gather() {
    let small = [((211, 157), (140, 149)), ((279, 131), (70, 33)), ((222, 66), (37, 11))];
    // Boxes that take several loads, and the widest that are not cut into parts.
    let large = [((401, 93), (27, 19)), ((401, 300), (27, 7)), ((1601, 40), (34, 2))];
    for (from, to) in small.into_iter().chain(large) {
        assert_resizes_alike(Depth::U8, 3, 3, from, to);
        assert_resizes_alike(Depth::F32, 1, 3, from, to);
    }
    assert_resizes_alike(Depth::S16, 2, 259, small[1].0, small[1].1);
    large.into_iter().for_each(|(from, to)| assert_resizes_alike(Depth::F32, 3, 259, from, to));
}

/// `numbers` maps the output to the source. Two rows make an affine warp.
fn assert_warps_alike(src: &Image, size: Size, numbers: &[[f64; 3]], flags: i32, border: i32) {
    let m = Picture::from_fn(Size::new(3, numbers.len() as i32), Depth::F64.channels(1), |x, y, _| {
        numbers[y as usize][x as usize]
    });
    let (m, outside) = (Image::on_host(&m), Scalar { values: [7.3, 200.0, 31.0, 90.0] });
    let warp = if numbers.len() == 2 { cudainvoke_warp_affine } else { cudainvoke_warp_perspective };
    let what = format!("{:?} by {numbers:?}, flags {flags}, border {border}", src.shape());
    assert_same_bits(src, &what, |src, dst, stream| {
        check(unsafe { warp(src.0, dst.0, m.0, size, flags | 16, border, &outside, stream.0) }).unwrap();
    });
}

#[test]
fn the_tuned_warp_gives_the_bits_of_the_gather() {
    // The second has tiles that see nothing of the source. In the third, some tiles' sources are too large to hold.
    let matrices = [
        [[0.9, 0.02, 3.0], [0.01, 1.0, -2.0], [1e-4, 2e-3, 1.0]],
        [[0.7, -0.6, -20.3], [0.6, 0.7, -60.1], [0.0, 0.0, 1.0]],
        [[1.0, 0.0, -100.0], [0.0, 1.0, 0.0], [6e-3, 0.0, -0.1]],
    ];
    // Enough rows for the largest tiles.
    let rows = if gpucv_kit::has_gpu() { 12000 } else { 150 };
    for (depth, channels, width, matrix_rows, flags, border) in [
        (Depth::U8, 1, 301, 2, 1, 0),
        (Depth::U8, 2, 301, 3, 1, 4),
        (Depth::U8, 3, 301, 2, 1, 0),
        (Depth::U8, 3, 304, 3, 2, 0),
        (Depth::U8, 3, 304, 2, 0, 3),
        (Depth::U8, 4, 301, 2, 2, 1),
        (Depth::U16, 1, 304, 2, 2, 0),
        (Depth::S16, 3, 301, 2, 1, 0),
        (Depth::F32, 1, 301, 3, 1, 0),
        (Depth::F32, 2, 301, 2, 0, 0),
    ] {
        for src_rows in [rows, 1] {
            let src = Image::upload(&Sampler::new(1, 0).picture(Size::new(width, src_rows), depth.channels(channels)));
            for numbers in &matrices {
                assert_warps_alike(&src, Size::new(width, rows), &numbers[..matrix_rows], flags, border);
            }
        }
    }
}

#[test]
fn the_tuned_warp_takes_its_matrix_from_the_device() {
    let numbers = [[0.9, 0.02, 3.0], [0.01, 1.0, -2.0], [1e-4, 2e-3, 1.0]];
    let m = Image::upload(&Picture::from_fn(Size::new(3, 3), Depth::F64.channels(1), |x, y, _| {
        numbers[y as usize][x as usize]
    }));
    assert_same_bits(&noise(1, 301, 50, 3), "a perspective", |src, dst, stream| {
        let (size, outside) = (Size::new(301, 50), Scalar::default());
        check(unsafe { cudainvoke_warp_perspective(src.0, dst.0, m.0, size, 1, 0, &outside, stream.0) }).unwrap();
    });
}

#[test]
fn the_tuned_remap_gives_the_bits_of_the_gather() {
    // Waves that leave the source on every side, with a few places that are far away or NaN.
    let map = |place: fn(f64, f64) -> f64| {
        let wild = |x: i32, y: i32| [f64::NAN, 1e30, -3e6, 5000.0][(x + y) as usize % 4];
        let value = |x: i32, y: i32, _| if x % 101 == 7 && y == 40 { wild(x, y) } else { place(x.into(), y.into()) };
        Image::upload(&Picture::from_fn(Size::new(333, 90), Depth::F32.channels(1), value))
    };
    let (xmap, ymap) = (map(|x, y| x - 20.0 + 9.0 * (y / 9.0).sin()), map(|x, y| y - 5.0 + 9.0 * (x / 30.0).sin()));
    for (channels, flags, border) in [(3, 1, 0), (1, 256, 2)] {
        assert_same_bits(&noise(1, 301, 77, channels), &format!("flags {flags}"), |src, dst, stream| {
            let outside = Scalar { values: [9.0; 4] };
            check(unsafe { cudainvoke_remap(src.0, dst.0, xmap.0, ymap.0, flags, border, &outside, stream.0) })
                .unwrap();
        });
    }
}

fn resize_to(size: Size, inter: i32) -> impl Fn(&Image, &Image, &Stream) + Copy {
    move |src, dst, stream| check(cudainvoke_resize(src.0, dst.0, size, 0.0, 0.0, inter, stream.0)).unwrap()
}

#[test]
fn a_recorded_call_gets_its_tuned_kernel_for_each_source() {
    let calls = resize_to(Size::new(70, 35), 1);
    let pipeline = recorded(&noise(1, 131, 67, 3), calls);
    assert_eq!(steps(&pipeline), ["resize, tuned"]);
    assert_eq!(without_tuned_kernels(|| steps(&recorded(&noise(1, 131, 67, 3), calls))), ["resize"]);
    for src in [noise(2, 40, 90, 3), noise(3, 2000, 9, 3)] {
        let dst = Image::empty();
        pipeline.run(1, [&src], [&dst], None).unwrap();
        assert!(dst.bytes() == without_tuned_kernels(|| separately(&src, calls)));
    }
}

#[test]
fn a_tuned_kernel_stays_apart_only_where_it_saves_more_than_fusion() {
    gpucv_kit::process::alone(&[&[("GPUCV_GPU_SCHEDULE", "1")]], |_| {
        let calls = |src: &Image, dst: &Image, stream: &Stream| {
            let small = Image::empty();
            resize_to(Size::new(27, 19), 3)(src, &small, stream);
            check(gpucv_array_convert_to(small.0, dst.0, Depth::F32 as i32, 1.0 / 255.0, 0.0, stream.0)).unwrap();
        };
        assert_eq!(steps(&recorded(&noise(1, 50, 31, 3), calls)), ["resize, convert"]);
        let (large, dst) = (noise(1, 1000, 700, 3), Image::empty());
        let pipeline = recorded(&large, calls);
        assert_eq!(
            steps(&pipeline),
            ["resize, tuned", "convert (not joined to the step before: a tuned kernel is faster)"]
        );
        pipeline.run(1, [&large], [&dst], None).unwrap();
        assert!(dst.bytes() == separately(&large, calls));
    });
}
