//! The colour operations: known answers, what the recorded cases leave out, and refusals.

use gpucv::error::Status;
use gpucv_kit::operations::named;
use gpucv_kit::{Args, Depth, Picture, Placement, Sampler, Size, args};

fn run(name: &str, args: &Args, placement: Placement<'_>) -> Picture {
    named(name).unwrap().run(args, placement, None).unwrap().results().picture("dst").clone()
}

fn assert_equals_reference(name: &str, args: &Args) {
    let (expected, tolerance) = (named(name).unwrap().reference)(args);
    let outcome = tolerance.compare_pictures(&run(name, args, Placement::Pitched), expected.picture("dst"));
    assert_eq!(outcome, Ok(()), "{args}");
}

fn noise(width: i32, height: i32, depth: Depth, channels: usize) -> Picture {
    Sampler::new(1, 0).picture(Size::new(width, height), depth.channels(channels))
}

fn row<const N: usize>(depth: Depth, pixels: &[[f64; N]]) -> Picture {
    Picture::new(Size::new(pixels.len() as i32, 1), depth.channels(N), pixels.concat())
}

/// The device finds HSV's reciprocals by an approximate instruction, which must never change a result.
#[test]
fn hsv_is_exact_for_every_divisor() {
    let src = Picture::from_pixels(Size::new(256, 1024), Depth::U8.channels(3), |x, y| {
        let mut color = [x, y % 256, (x * 7 + y) % (x + 1), 0].map(f64::from);
        color[..3].rotate_left(y as usize / 256 % 3);
        color
    });
    for code in [40, 66] {
        assert_equals_reference("CvtColor", &args! { src: src.clone(), code: code });
    }
}

#[test]
fn frames_with_an_odd_count_of_chroma_rows_convert_both_ways() {
    for code in [91, 93, 99, 101, 106] {
        assert_equals_reference("CvtColor", &args! { src: noise(22, 15, Depth::U8, 1), code: code });
    }
    for code in [128, 132] {
        assert_equals_reference("CvtColor", &args! { src: noise(22, 10, Depth::U8, 3), code: code });
    }
}

#[test]
fn edge_aware_demosaicing_follows_an_edge() {
    let src = Picture::from_fn(Size::new(8, 8), Depth::U8.channels(1), |x, _, _| if x < 4 { 20.0 } else { 200.0 });
    let dst = run("CvtColor", &args! { src: src.clone(), code: 135 }, Placement::Pitched);
    assert_eq!(Picture::from_fn(src.size, src.pixel, |x, y, _| dst.at(x, y)[1]), src);
    assert_equals_reference("CvtColor", &args! { src: noise(19, 9, Depth::U8, 1), code: 135 });
}

#[test]
fn bilinear_demosaicing_is_the_same_in_views_across_tiles() {
    let demosaicing = named("Demosaicing").unwrap();
    for (seed, width) in (0..).zip((3..10).chain(510..520).chain([1030])) {
        let args = args! { src: noise(width, 19, Depth::U8, 1), code: 46 };
        let (expected, tolerance) = (demosaicing.reference)(&args);
        let call = demosaicing.run(&args, Placement::Views { seed, like: &expected }, None).unwrap();
        assert_eq!(tolerance.compare(&call.results(), &expected), Ok(()), "width {width}");
        assert_eq!(call.check_surroundings(), Ok(()));
    }
}

#[test]
fn bilinear_demosaicing_repeats_its_edges_wherever_a_tile_ends() {
    for (width, height) in (3..36).chain(511..516).zip([3, 4, 17, 18, 19].into_iter().cycle()) {
        assert_equals_reference("Demosaicing", &args! { src: noise(width, height, Depth::U8, 1), code: 46 });
    }
}

#[test]
fn a_conversion_onto_its_own_source_equals_a_separate_one() {
    for (code, channels) in [(4, 3), (6, 3), (40, 3), (46, 1), (91, 1), (128, 3)] {
        let args = args! { src: noise(22, 12, Depth::U8, channels), code: code };
        assert_eq!(run("CvtColor", &args, Placement::InPlace), run("CvtColor", &args, Placement::Pitched));
    }
}

#[test]
fn opaque_pixels_stay_opaque() {
    let (a, b) = ([65535.0, 300.0, 0.0, 65535.0], [1.0, 2.0, 3.0, 65535.0]);
    for op in [1, 3] {
        let args = args! { a: row(Depth::U16, &[a]), b: row(Depth::U16, &[b]), op: op };
        assert_eq!(run("AlphaComp", &args, Placement::Pitched).data, a);
    }
}

#[test]
fn equal_pixels_blend_to_themselves_and_no_weight_gives_black() {
    let (image, weights) = (row(Depth::U8, &[[100.0]; 2]), row(Depth::F32, &[[0.5], [0.0]]));
    let args = args! { a: image.clone(), b: image, weights_a: weights.clone(), weights_b: weights };
    assert_eq!(run("BlendLinear", &args, Placement::Pitched).data, [100.0, 0.0]);
}

#[test]
fn disparities_outside_the_range_are_clamped() {
    let src = row(Depth::F32, &[[f64::NAN], [-5.0], [32.0], [65.0], [f64::INFINITY]]);
    let [blue, green, red] = [[255.0, 0.0, 0.0, 255.0], [0.0, 255.0, 0.0, 255.0], [0.0, 0.0, 255.0, 255.0]];
    let dst = run("DrawColorDisp", &args! { src: src, ndisp: 64 }, Placement::Pitched);
    assert_eq!(dst.data, [blue, blue, green, red, red].concat());
}

#[test]
fn bad_arguments_are_named() {
    let bytes = |width, height, channels| noise(width, height, Depth::U8, channels);
    let weights = |width| noise(width, 4, Depth::F32, 1);
    let pair = |channels| args! { a: bytes(4, 4, channels), b: bytes(4, 4, channels) };
    let refusals = [
        ("CvtColor", args! { src: bytes(4, 4, 3), code: 42 }, "code: expected a value of ColorConversion, got 42"),
        ("CvtColor", args! { src: bytes(4, 4, 1), code: 62 }, "code: expected a code that is built"),
        ("CvtColor", args! { src: bytes(4, 4, 3), code: 40, dcn: 2 }, "dcn: expected 3, 4"),
        ("CvtColor", args! { src: bytes(4, 4, 1), code: 40 }, "src: expected depth 8U or 16F or 32F with 3 or 4"),
        ("CvtColor", args! { src: noise(4, 4, Depth::U16, 3), code: 44 }, "got 16UC3"),
        ("CvtColor", args! { src: bytes(4, 4, 1), code: 91 }, "src: expected a height divisible by 3, got 4"),
        ("CvtColor", args! { src: bytes(4, 3, 3), code: 128 }, "src: expected a height divisible by 2, got 3"),
        ("CvtColor", args! { src: bytes(5, 4, 2), code: 108 }, "src: expected an even width"),
        ("CvtColor", args! { src: bytes(0, 0, 3), code: 6 }, "src: expected an image with pixels"),
        ("Demosaicing", args! { src: bytes(2, 9, 1), code: 46 }, "src: expected a size of at least 3x3"),
        ("Demosaicing", args! { src: bytes(4, 4, 1), code: 264 }, "code: expected a value of DemosaicTypes"),
        ("Demosaicing", args! { src: bytes(4, 4, 1), code: 256, dcn: 5 }, "dcn: expected 3, 4"),
        ("GammaCorrection", args! { src: noise(4, 4, Depth::S16, 3), forward: true }, "src: expected depth"),
        ("AlphaComp", pair(3).with("op", 0), "img1: expected"),
        ("AlphaComp", pair(4).with("op", 0).with("b", bytes(5, 4, 4)), "img2: expected"),
        ("AlphaComp", pair(4).with("op", 13), "alpha_op: expected"),
        ("BlendLinear", pair(3).with("weights_a", bytes(4, 4, 1)).with("weights_b", weights(4)), "weights1: expected"),
        ("BlendLinear", pair(3).with("weights_a", weights(4)).with("weights_b", weights(5)), "weights2: expected size"),
        ("DrawColorDisp", args! { src: bytes(4, 4, 1), ndisp: 0 }, "ndisp: expected 1 to 65536, got 0"),
        ("DrawColorDisp", args! { src: bytes(4, 4, 3), ndisp: 64 }, "src_disp: expected"),
    ];
    for (name, args, wanted) in refusals {
        let failure = named(name).unwrap().run(&args, Placement::Pitched, None).err().expect(wanted);
        assert!(failure.status == Status::BadArgument as i32 && failure.message.contains(wanted), "{failure}");
    }
}

#[test]
fn lab_of_bytes_is_the_cpus() {
    let lab = run("CvtColor", &args! { src: row(Depth::U8, &[[10.0, 20.0, 33.0]]), code: 44 }, Placement::Pitched);
    assert_eq!(lab.data, [19.0, 134.0, 136.0]);
    [45, 74].iter().for_each(|&code| {
        assert_equals_reference("CvtColor", &args! { src: noise(300, 99, Depth::U8, 3), code: code })
    });
}

#[test]
fn lab_outside_the_gamut_is_clipped() {
    let rgb = run("CvtColor", &args! { src: row(Depth::F32, &[[95.0, -90.0, 20.0]]), code: 57 }, Placement::Pitched);
    assert!(rgb.data.iter().zip([0.0, 1.0, 0.78]).all(|(got, expected)| (got - expected).abs() < 0.005), "{rgb:?}");
}

#[test]
fn a_code_that_names_the_sensor_means_the_same_in_both_operations() {
    use gpucv::ops::color::DemosaicTypes as D;
    use gpucv::types::ColorConversion as C;
    let sensors = [
        (
            "RGGB",
            [C::BayerRggb2Bgr, C::BayerRggb2BgrEa, C::BayerRggb2Gray],
            [D::BayerRGGB2BGR, D::BayerRGGB2BGR_MHT, D::BayerRGGB2GRAY, D::BayerRGGB2GRAY_MHT],
        ),
        (
            "GRBG",
            [C::BayerGrbg2Bgr, C::BayerGrbg2BgrEa, C::BayerGrbg2Gray],
            [D::BayerGRBG2BGR, D::BayerGRBG2BGR_MHT, D::BayerGRBG2GRAY, D::BayerGRBG2GRAY_MHT],
        ),
        (
            "BGGR",
            [C::BayerBggr2Bgr, C::BayerBggr2BgrEa, C::BayerBggr2Gray],
            [D::BayerBGGR2BGR, D::BayerBGGR2BGR_MHT, D::BayerBGGR2GRAY, D::BayerBGGR2GRAY_MHT],
        ),
        (
            "GBRG",
            [C::BayerGbrg2Bgr, C::BayerGbrg2BgrEa, C::BayerGbrg2Gray],
            [D::BayerGBRG2BGR, D::BayerGBRG2BGR_MHT, D::BayerGBRG2GRAY, D::BayerGBRG2GRAY_MHT],
        ),
    ];
    for (cell, conversions, demosaicings) in sensors {
        let level = |x: i32, y: i32, _| match cell.as_bytes()[(y % 2 * 2 + x % 2) as usize] {
            b'B' => 10.0,
            b'G' => 100.0,
            _ => 200.0,
        };
        let src = Picture::from_fn(Size::new(8, 8), Depth::U8.channels(1), level);
        let codes = conversions.map(|code| ("CvtColor", code as i32)).into_iter();
        for (name, code) in codes.chain(demosaicings.map(|code| ("Demosaicing", code as i32))) {
            let made = run(name, &args! { src: src.clone(), code: code }, Placement::Pitched);
            let expected: &[f64] = if made.channels() == 1 { &[120.0] } else { &[10.0, 100.0, 200.0] };
            assert_eq!(made.at(3, 4), expected, "{name} of {cell} by {code}");
        }
    }
}
