//! What the recorded cases and the property test leave out of geometry: exact answers, wild numbers and errors.

use std::ptr::{null, null_mut};
use std::thread;

use gpucv::error::Status;
use gpucv::ffi::geometry::*;
use gpucv_kit::{Args, Depth, Image, Picture, Placement, Sampler, Size, Stream, Tolerance, args, check, operations};

const IDENTITY: [[f64; 3]; 2] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];

fn run_on(name: &str, args: &Args, stream: Option<&Stream>) -> Picture {
    let call = operations::named(name).unwrap().run(args, Placement::Pitched, stream).unwrap();
    call.results().picture("dst").clone()
}

fn run(name: &str, args: Args) -> Picture {
    run_on(name, &args, None)
}

fn noise(width: i32, height: i32, channels: usize) -> Picture {
    Sampler::new(1, 0).picture(Size::new(width, height), Depth::U8.channels(channels))
}

fn row(depth: Depth, values: &[f64]) -> Picture {
    Picture::new(Size::new(values.len() as i32, 1), depth.channels(1), values.iter().copied())
}

#[track_caller]
fn assert_blames(status: i32, argument: &str) {
    let failure = check(status).unwrap_err();
    assert_eq!(failure.status, Status::BadArgument as i32, "{failure}");
    assert!(failure.message.contains(&format!(": {argument}: expected")), "{failure}");
}

#[track_caller]
fn assert_refused(name: &str, args: Args, argument: &str) {
    let call = gpucv_kit::Invocation::new(&args, Placement::Pitched, None);
    assert_blames((operations::named(name).unwrap().invoke)(&call), argument);
}

#[track_caller]
fn assert_near(got: &[f64], expected: &[f64]) {
    let is_near = got.len() == expected.len() && got.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_near, "got {got:?}, expected {expected:?}");
}

fn matrix(make: impl FnOnce(&Image) -> i32) -> Picture {
    let matrix = Image::host(Size::default(), Default::default(), false);
    check(make(&matrix)).unwrap();
    matrix.picture()
}

#[test]
fn half_pixel_makes_remap_round_as_the_cpu_does() {
    let (xmap, ymap) = (row(Depth::F32, &[0.6, 1.5, 2.5, -0.6]), row(Depth::F32, &[0.0; 4]));
    let args = args! { src: row(Depth::U8, &[10.0, 20.0, 30.0]), xmap: xmap, ymap: ymap };
    assert_eq!(run("Remap", args.clone().with("inter", 0)).data, [10.0, 20.0, 30.0, 10.0]);
    assert_eq!(run("Remap", args.with("inter", 256)).data, [20.0, 30.0, 30.0, 0.0]);
}

#[test]
fn wild_places_give_the_border() {
    let wild = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 3e38, -3e38, 2147483648.0, -2147483904.0];
    let args = args! { src: row(Depth::U8, &[7.0; 3]), xmap: row(Depth::F32, &wild), ymap: row(Depth::F32, &wild) };
    for border in 0..5 {
        let dst = run("Remap", args.clone().with("inter", 2).with("border", border).with("value", [9.0]));
        assert_eq!(dst.data, [if border == 0 { 9.0 } else { 7.0 }; 7], "border {border}");
    }
}

#[test]
fn singular_and_huge_matrices_stay_inside_the_image() {
    let src = noise(9, 7, 3);
    let args = args! { src: src.clone(), flags: 1, value: [1.0, 2.0, 3.0] };
    let is_all = |dst: Picture, pixel: &[f64]| dst.size == src.size && dst.data.chunks(3).all(|each| each == pixel);
    assert!(is_all(run("WarpAffine", args.clone().with("m", [[1.0, 2.0, 3.0], [2.0, 4.0, 5.0]])), src.at(0, 0)));
    assert!(is_all(run("WarpPerspective", args.clone().with("m", [[1.0; 3]; 3])), &[1.0, 2.0, 3.0]));
    assert!(is_all(run("WarpAffine", args.with("m", [[1e300; 3]; 2]).with("flags", 17)), &[1.0, 2.0, 3.0]));
}

#[test]
fn the_identity_keeps_the_last_row_and_column() {
    let src = noise(37, 11, 3);
    for flags in [0, 1, 2, 1 + 8] {
        assert_eq!(run("WarpAffine", args! { src: src.clone(), m: IDENTITY, flags: flags }), src, "flags {flags}");
    }
}

#[test]
fn a_matrix_may_be_32f_and_on_the_device() {
    let m = Picture::new(Size::new(3, 2), Depth::F32.channels(1), [1.0, 0.0, 1.0, 0.0, 1.0, 0.0]);
    assert_eq!(
        run("WarpAffine", args! { src: row(Depth::U8, &[1.0, 2.0, 3.0]), m: m, flags: 0 }).data,
        [0.0, 1.0, 2.0]
    );
}

#[test]
fn quarter_turns_are_exact_at_any_multiple() {
    let src = noise(5, 3, 1);
    let turned = Picture::from_fn(Size::new(3, 5), src.pixel, |x, y, _| src.at(y, 2 - x)[0]);
    for angle in [-90.0, 270.0, 3_600_270.0] {
        assert_eq!(
            run("Rotate", args! { src: src.clone(), size: turned.size, angle: angle, x_shift: 2, inter: 2 }),
            turned
        );
    }
}

#[test]
fn threads_with_their_own_matrices_do_not_mix() {
    let src = noise(32, 8, 3);
    thread::scope(|scope| {
        for shift in [1.25, -3.5] {
            let args = args! { src: src.clone(), m: [[1.0, 0.1, shift], [-0.1, 1.0, 0.0]], flags: 1 };
            let alone = run("WarpAffine", args.clone());
            scope.spawn(move || {
                let stream = Stream::new(false);
                (0..1000).for_each(|_| assert_eq!(run_on("WarpAffine", &args, Some(&stream)), alone));
            });
        }
    });
}

#[test]
fn the_tuned_warp_gives_the_same_bits_in_any_view() {
    let (size, mut sampler) = (Size::new(301, 19), Sampler::new(2, 0));
    let mut map = |range| sampler.picture_within(size, Depth::F32.channels(1), range);
    let calls = [
        ("WarpAffine", 3, args! { m: [[1.1, 0.03, -4.2], [-0.03, 1.1, 3.7]], flags: 1, value: [9, 8, 7] }),
        ("WarpPerspective", 1, args! { m: [[0.9, 0.02, 3.0], [0.01, 1.0, -2.0], [1e-4, 2e-3, 1.0]], flags: 1 }),
        ("Rotate", 2, args! { angle: 1.5, y_shift: 3.25, inter: 1 }),
        ("Remap", 4, args! { xmap: map(-3.0..302.0), ymap: map(-2.0..20.0), inter: 1, border: 4 }),
    ];
    for (name, channels, args) in calls {
        let args = args.with("size", size).with("src", noise(301, 19, channels));
        let tuned = operations::named(name).unwrap().run(&args, Placement::Pitched, None).unwrap().results();
        for seed in 0..16 {
            let placement = Placement::Views { seed, like: &tuned };
            let call = operations::named(name).unwrap().run(&args, placement, None).unwrap();
            assert_eq!(Tolerance::EXACT.compare(&call.results(), &tuned), Ok(()), "{name}, seed {seed}");
            assert_eq!(call.check_surroundings(), Ok(()));
        }
        let (expected, tolerance) = (operations::named(name).unwrap().reference)(&args);
        assert_eq!(tolerance.compare(&tuned, &expected), Ok(()), "{name}");
    }
}

/// It is small enough for Oclgrind.
#[test]
fn tuned_kernels_stay_inside_small_views() {
    let size = Size::new(36, 9);
    let map = |range| Sampler::new(2, 0).picture_within(size, Depth::F32.channels(1), range);
    for (name, args) in [
        ("Resize", args! { src: noise(75, 19, 3), inter: 1 }),
        ("Resize", args! { src: noise(47, 12, 1), inter: 0 }),
        ("Resize", args! { src: noise(15, 4, 4), inter: 2 }),
        ("Resize", args! { src: noise(54, 12, 3), inter: 3 }),
        ("WarpAffine", args! { src: noise(31, 11, 3), m: [[1.1, 0.3, -1.2], [-0.3, 1.1, 3.7]], flags: 1 }),
        ("Remap", args! { src: noise(31, 11, 1), xmap: map(-3.0..33.0), ymap: map(-2.0..12.0), inter: 2, border: 4 }),
    ] {
        let (args, operation) = (args.with("size", size), operations::named(name).unwrap());
        let (expected, tolerance) = (operation.reference)(&args);
        let call = operation.run(&args, Placement::Views { seed: 1, like: &expected }, None).unwrap();
        assert_eq!(tolerance.compare(&call.results(), &expected), Ok(()), "{name}");
        assert_eq!(call.check_surroundings(), Ok(()));
    }
}

#[test]
fn pyramids_are_exact_at_every_width_around_a_block_and_a_tile() {
    for name in ["PyrDown", "PyrUp"] {
        for width in (1..=26).chain(127..=138).chain(255..=274) {
            let args = args! { src: noise(width, 1 + width % 9, 3) };
            let (expected, _) = (operations::named(name).unwrap().reference)(&args);
            for placement in [Placement::Pitched, Placement::Views { seed: width as u64, like: &expected }] {
                let call = operations::named(name).unwrap().run(&args, placement, None).unwrap();
                assert_eq!(Tolerance::EXACT.compare(&call.results(), &expected), Ok(()), "{name} at width {width}");
                assert_eq!(call.check_surroundings(), Ok(()));
            }
        }
    }
}

#[test]
fn area_is_right_for_boxes_of_every_small_width() {
    let wide = Sampler::new(1, 0).picture_within(Size::new(101, 23), Depth::F32.channels(3), -200.0..300.0);
    for src in [noise(101, 23, 3), wide] {
        for width in [100, 51, 50, 34, 26, 25, 21, 17, 15, 14, 13] {
            let args = args! { src: src.clone(), size: [width, 5], inter: 3 };
            let (expected, tolerance) = (operations::named("Resize").unwrap().reference)(&args);
            let compared = tolerance.compare_pictures(&run("Resize", args), expected.picture("dst"));
            assert_eq!(compared, Ok(()), "{} to width {width}", src.pixel);
        }
    }
}

/// Compares with the reference, in views of several alignments.
fn assert_resizes_in_views(args: &Args) {
    let resize = operations::named("Resize").unwrap();
    let (expected, tolerance) = (resize.reference)(args);
    for seed in 0..4 {
        let call = resize.run(args, Placement::Views { seed, like: &expected }, None).unwrap();
        assert_eq!(tolerance.compare(&call.results(), &expected), Ok(()), "to {}, seed {seed}", args.size("size"));
        assert_eq!(call.check_surroundings(), Ok(()));
    }
}

#[test]
fn area_is_right_for_boxes_up_to_the_whole_image() {
    let slope = |x: i32, y: i32, c: usize| f64::from(x / 5 + y / 7 + (x * y) % 13) + c as f64;
    let src = Picture::from_fn(Size::new(613, 701), Depth::U8.channels(3), slope);
    for size in [[40, 33], [9, 8], [2, 600], [600, 1], [1, 1]] {
        assert_resizes_in_views(&args! { src: src.clone(), size: size, inter: 3 });
    }
}

#[test]
fn area_sums_very_large_boxes_of_every_depth() {
    for depth in [Depth::S16, Depth::S32, Depth::F32] {
        let src = Sampler::new(1, 0).picture_within(Size::new(333, 150), depth.channels(1), -200.0..300.0);
        for size in [[1, 1], [5, 2], [200, 3]] {
            assert_resizes_in_views(&args! { src: src.clone(), size: size, inter: 3 });
        }
    }
}

#[test]
fn wide_pixels_are_sampled_at_every_alignment() {
    for (channels, inter, width) in [(3, 1, 17), (3, 2, 13), (3, 3, 17), (4, 2, 13), (3, 3, 4)] {
        let src = Sampler::new(3, 0).picture_within(Size::new(61, 23), Depth::F32.channels(channels), -200.0..300.0);
        assert_resizes_in_views(&args! { src: src, size: [width, 7], inter: inter });
    }
}

#[test]
fn area_keeps_an_infinity_out_of_the_boxes_beside_it() {
    // Small boxes, large ones, and boxes that are summed in parts.
    for (width, channels) in [(10, 1), (50, 1), (10, 3), (250, 1)] {
        let value = |x, _, _| if x == width * 3 / 10 { f64::INFINITY } else { 1.0 };
        let src = Picture::from_fn(Size::new(width, 2), Depth::F32.channels(channels), value);
        let args = args! { src: src, size: [4, 1], inter: 3 };
        let expected = [1.0, f64::INFINITY, 1.0, 1.0].map(|mean| vec![mean; channels]).concat();
        assert_eq!(run("Resize", args).data, expected);
    }
}

#[test]
fn bad_arguments_are_named() {
    let warp = args! { src: noise(4, 4, 1), m: IDENTITY, flags: 1 };
    assert_refused("WarpPerspective", warp.clone(), "m");
    assert_refused("WarpAffine", warp.clone().with("m", noise(3, 2, 1)), "m");
    assert_refused("WarpAffine", warp.clone().with("m", [[f64::NAN; 3]; 2]), "m");
    assert_refused("WarpAffine", warp.clone().with("size", [-1, 4]), "d_size");
    assert_refused("WarpAffine", warp.clone().with("flags", 7), "flags");
    assert_refused("WarpAffine", warp.clone().with("flags", -1), "flags");
    assert_refused("WarpAffine", warp.with("border", 6), "border_mode");

    let rotate = args! { src: noise(4, 4, 1), inter: 1 };
    assert_refused("Rotate", rotate.clone().with("angle", f64::INFINITY), "angle");
    assert_refused("Rotate", rotate.clone().with("y_shift", f64::NAN), "y_shift");
    assert_refused("GpuMatResize", rotate, "dst");

    let remap = args! { src: noise(4, 4, 1), xmap: row(Depth::F32, &[0.0; 3]), inter: 1 };
    assert_refused("Remap", remap.clone(), "ymap");
    assert_refused("Remap", remap.clone().with("ymap", row(Depth::F32, &[0.0; 2])), "ymap");
    assert_refused("Remap", remap.with("xmap", noise(3, 1, 1)), "xmap");

    let (empty, dst) = (Image::empty(), Image::empty());
    assert_blames(cudainvoke_pyr_down(empty.0, dst.0, null_mut()), "src");
}

#[test]
fn the_rotation_matrix_keeps_its_centre() {
    let made = matrix(|m| gpucv_get_rotation_matrix_2d(10.0, 20.0, 30.0, 2.0, m.0));
    let root = 3f64.sqrt();
    assert_eq!((made.size, made.pixel), (Size::new(3, 2), Depth::F64.channels(1)));
    assert_near(&made.data, &[root, 1.0, -10.0 - 10.0 * root, -1.0, root, 30.0 - 20.0 * root]);

    let on_device = Image::empty();
    check(gpucv_get_rotation_matrix_2d(10.0, 20.0, 30.0, 2.0, on_device.0)).unwrap();
    assert_eq!(on_device.picture(), made);
    assert_blames(gpucv_get_rotation_matrix_2d(0.0, 0.0, 0.0, f64::NAN, on_device.0), "scale");
}

#[test]
fn transforms_take_their_points_where_they_belong() {
    let src = [12.0, 7.5, 3800.0, 40.0, 3700.0, 2100.0, 90.0, 2000.0f32];
    let dest = [0.0, 0.0, 640.0, 0.0, 640.0, 480.0, 0.0, 480.0f32];
    let affine = matrix(|m| unsafe { gpucv_get_affine_transform(src.as_ptr(), 6, dest.as_ptr(), 6, m.0) });
    let perspective = matrix(|m| unsafe { gpucv_get_perspective_transform(src.as_ptr(), 8, dest.as_ptr(), 8, m.0) });
    assert_eq!((affine.size.height, perspective.data[8]), (2, 1.0));
    for (m, points) in [([&affine.data[..], &[0.0, 0.0, 1.0]].concat(), 3), (perspective.data, 4)] {
        for (from, to) in src.chunks(2).zip(dest.chunks(2)).take(points) {
            let [x, y, w] = [0, 3, 6].map(|i| m[i] * f64::from(from[0]) + m[i + 1] * f64::from(from[1]) + m[i + 2]);
            assert_near(&[x / w, y / w], &[to[0].into(), to[1].into()]);
        }
    }

    let (line, m) = ([5.0, 0.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0f32], Image::empty());
    unsafe {
        assert_blames(gpucv_get_perspective_transform(line.as_ptr(), 8, dest.as_ptr(), 8, m.0), "src");
        assert_blames(gpucv_get_affine_transform(src.as_ptr(), 8, dest.as_ptr(), 6, m.0), "src");
        assert_blames(gpucv_get_affine_transform(src.as_ptr(), 6, null(), 6, m.0), "dest");
    }
}

#[test]
fn area_averages_when_only_one_side_shrinks() {
    let stripes = Picture::from_fn(Size::new(8, 4), Depth::U8.channels(1), |x, _, _| f64::from(x % 2 * 200));
    for height in [4, 6] {
        let resized = run("Resize", args! { src: stripes.clone(), size: Size::new(4, height), inter: 3 });
        assert_eq!(resized.data, vec![100.0; 4 * height as usize]);
    }
}

#[test]
fn an_area_box_that_hangs_over_the_edge_is_the_mean_of_what_is_inside() {
    let flat = Picture::from_fn(Size::new(7, 7), Depth::U8.channels(1), |_, _, _| 200.0);
    assert_eq!(run("Resize", args! { src: flat, size: [0, 0], fx: 0.5, fy: 0.5, inter: 3 }).data, [200.0; 16]);
}

/// The expected rows are CPU OpenCV's.
#[test]
fn a_transparent_border_keeps_the_output() {
    let src = Picture::from_fn(Size::new(8, 8), Depth::U8.channels(1), |x, _, _| f64::from(10 * x + 10));
    let xmap = row(Depth::F32, &[-0.75, -0.25, 0.0, 6.5, 7.25, 7.75, 8.0]);
    let maps = args! { src: src, ymap: xmap.map(Depth::F32, |_| 3.0), xmap: xmap.clone(), border: 5 };
    for (inter, expected) in [
        (0, [200, 10, 10, 70, 80, 200, 200]),
        (1, [200, 200, 10, 75, 80, 80, 200]),
        (2, [200, 200, 10, 77, 79, 74, 200]),
    ] {
        let args = maps.clone().with("inter", inter).with("dst", xmap.map(Depth::U8, |_| 200.0));
        assert_eq!(run("Remap", args).data, expected.map(f64::from), "interpolation {inter}");
    }
    let shift =
        args! { src: row(Depth::U8, &[1.0, 2.0, 3.0]), m: [[1, 0, 1], [0, 1, 0]], size: [3, 1], flags: 1, border: 5 };
    assert_eq!(run("WarpAffine", shift.clone()).data, [0.0, 1.0, 2.0]);
    assert_eq!(run("WarpAffine", shift.with("dst", row(Depth::U8, &[9.0; 3]))).data, [9.0, 1.0, 2.0]);
}

#[test]
fn interpolation_keeps_every_bit_of_32s_where_the_device_has_doubles() {
    let has_doubles = gpucv::runtime::current_device().unwrap().description().doubles;
    let expected = if has_doubles { 100_000_001.0 } else { 100_000_000.0 };
    let src = Picture::from_fn(Size::new(8, 8), Depth::S32.channels(1), |_, _, _| 100_000_001.0);
    let args = args! { src: src, size: [4, 4], m: IDENTITY, flags: 1 };
    for (name, inter) in [("Resize", 1), ("Resize", 3), ("WarpAffine", 1), ("PyrDown", 0)] {
        assert_eq!(run(name, args.clone().with("inter", inter)).data, [expected; 16], "{name}");
    }
}
