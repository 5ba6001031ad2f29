//! Per-element operations at the edges of their types, and what they refuse.

use std::ptr::{null, null_mut};

use gpucv::error::Status;
use gpucv::ffi::arithmetic::*;
use gpucv::ffi::pipeline::gpucv_stream_begin_recording;
use gpucv_kit::Depth::{self, *};
use gpucv_kit::{Args, Image, Picture, Placement, Rect, Sampler, Size, Stream, args, check, operations};

const LOWEST: f64 = i32::MIN as f64;
const HIGHEST: f64 = i32::MAX as f64;

fn row<const N: usize>(depth: Depth, values: [impl Into<f64>; N]) -> Picture {
    Picture::new(Size::new(N as i32, 1), depth.channels(1), values.map(Into::into))
}

fn results(name: &str, args: Args) -> Args {
    operations::named(name).unwrap().run(&args, Placement::Pitched, None).unwrap().results()
}

fn dst(name: &str, args: Args) -> Vec<f64> {
    results(name, args).numbers("dst")
}

#[test]
fn an_integer_is_compared_with_a_constant_exactly() {
    let compare = |a: &Picture, b: f64, cmp: i32| dst("Compare", args! { a: a.clone(), b: b, cmp: cmp });
    let (small, large) = (row(U16, [10, 11, 65535]), row(S32, [LOWEST, 16_777_217.0, HIGHEST]));
    assert_eq!(compare(&small, 10.6, 1), [0.0, 255.0, 255.0]);
    assert_eq!(compare(&small, 10.6, 0), [0.0; 3]);
    assert_eq!(compare(&small, 70_000.0, 0), [0.0; 3]);
    assert_eq!(compare(&large, 16_777_216.5, 1), [0.0, 255.0, 255.0]);
    assert_eq!(compare(&large, -1e30, 1), [255.0; 3]);
    assert_eq!(compare(&large, f64::NAN, 1), [0.0; 3]);
}

#[test]
fn integer_results_saturate() {
    assert_eq!(dst("Sqr", args! { src: row(U16, [65535, 46341, 255]) }), [65535.0, 65535.0, 65025.0]);
    assert_eq!(dst("Abs", args! { src: row(S32, [LOWEST, -5.0]) }), [HIGHEST, 5.0]);
    let factors = args! { a: row(S32, [LOWEST, 65536.0, 46339.0]), b: row(S32, [-1, -65536, 46339]) };
    assert_eq!(dst("Multiply", factors), [HIGHEST, LOWEST, 2_147_302_921.0]);
}

#[test]
fn integer_quotients_round_to_even_and_a_divisor_of_zero_gives_zero() {
    for depth in [S16, S32] {
        let sides = args! { a: row(depth, [7, 5, -7, 3, 21, 9]), b: row(depth, [2, 2, 2, -4, 14, 0]) };
        assert_eq!(dst("Divide", sides), [4.0, 2.0, -4.0, -1.0, 2.0, 0.0]);
    }
    let extremes = args! { a: row(S32, [LOWEST, HIGHEST, HIGHEST]), b: row(S32, [-1.0, LOWEST, 3.0]) };
    assert_eq!(dst("Divide", extremes), [HIGHEST, -1.0, 715_827_882.0]);
    assert_eq!(dst("Divide", args! { a: row(F32, [1, 0]), b: row(F32, [0, 0]) }), [0.0; 2]);
}

#[test]
fn four_channels_take_one_weight_for_each_pixel() {
    let a = Picture::new(Size::new(2, 1), U8.channels(4), [2, 4, 6, 200, 1, 2, 3, 4].map(f64::from));
    let sides = args! { a: a, b: row(F32, [2, 0]), scale: 9.0 };
    assert_eq!(dst("Multiply", sides.clone()), [4.0, 8.0, 12.0, 255.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(dst("Divide", sides), [1.0, 2.0, 3.0, 100.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn an_unaligned_view_is_inverted_alone() {
    let size = Size::new(20, 8);
    let image = Image::upload(&Picture::from_fn(size, U8.channels(1), |_, _, _| 15.0));
    let view = image.region(Rect::new(1, 0, 16, 8));
    for inside in [240.0, 15.0] {
        check(cudainvoke_bitwise_not(view.0, view.0, null(), null_mut())).unwrap();
        let expected = |x, _, _| if (1..=16).contains(&x) { inside } else { 15.0 };
        assert_eq!(image.picture(), Picture::from_fn(size, U8.channels(1), expected));
    }
}

#[test]
fn a_chosen_threshold_is_returned_but_not_recorded() {
    let otsu = |src| args! { src: src, thresh: f64::NAN, max: 9.0, r#type: 8 };
    let split = results("Threshold", otsu(row(U8, [10, 200, 12, 220])));
    assert_eq!((split.number("used"), split.numbers("dst")), (12.0, vec![0.0, 9.0, 0.0, 9.0]));
    assert_eq!(results("Threshold", otsu(row(U8, [7, 7]))).number("used"), 0.0);

    let (stream, args) = (Stream::new(false), otsu(row(U8, [1, 2])));
    check(gpucv_stream_begin_recording(stream.0)).unwrap();
    let refusal = operations::named("Threshold").unwrap().run(&args, Placement::Pitched, Some(&stream)).err().unwrap();
    assert_eq!(refusal.status, Status::Unsupported as i32, "{refusal}");
}

#[test]
fn otsu_and_triangle_follow_their_references_on_histograms_of_many_shapes() {
    let (threshold, mut sampler) = (operations::named("Threshold").unwrap(), Sampler::new(1, 0));
    for method in [8, 16].repeat(30) {
        let (size, from, to) = (sampler.size(), sampler.number(-20.0..275.0), sampler.number(-20.0..275.0));
        let value = |_, _, _| from + (to - from) * sampler.number(0.0..1.0).powi(2);
        let args =
            args! { src: Picture::from_fn(size, U8.channels(1), value), thresh: 0.0, max: 255.0, r#type: method };
        let (expected, tolerance) = (threshold.reference)(&args);
        assert_eq!(tolerance.compare(&results("Threshold", args), &expected), Ok(()), "type {method}, {from} to {to}");
    }
}

#[test]
fn a_refusal_names_the_argument() {
    let (bytes, floats) = (|| row(U8, [1, 2]), || row(F32, [1, 2]));
    let threshold = |src, code: i32| args! { src: src, thresh: 1.0, max: 1.0, r#type: code };
    let refused = [
        ("Subtract", args! { a: 1.0, b: 2.0 }, "b"),
        ("Subtract", args! { a: bytes(), b: bytes(), mask: floats() }, "mask"),
        ("Multiply", args! { a: bytes(), b: floats() }, "b"),
        ("Divide", args! { a: bytes(), b: row(U8, [1]) }, "b"),
        ("Divide", args! { a: bytes(), b: bytes(), depth: 8 }, "depth_type"),
        ("Min", args! { a: bytes(), b: floats() }, "src2"),
        ("BitwiseOr", args! { a: bytes(), b: floats() }, "src2"),
        ("Compare", args! { a: bytes(), b: bytes(), cmp: 6 }, "cmpop"),
        ("Sqrt", args! { src: row(U8, [0; 0]) }, "src"),
        ("LShift", args! { src: floats(), shift: 1.0 }, "a"),
        ("LShift", args! { src: bytes(), shift: -1.0 }, "scalar"),
        ("RShift", args! { src: bytes(), shift: f64::NAN }, "scalar"),
        ("Magnitude", args! { x: bytes(), y: bytes() }, "x"),
        ("Magnitude", args! { x: floats(), y: bytes() }, "y"),
        ("PolarToCart", args! { magnitude: row(F32, [1]), angle: floats(), degrees: false }, "magnitude"),
        ("Threshold", threshold(bytes(), 5), "threshold_type"),
        ("Threshold", threshold(bytes(), 24), "threshold_type"),
        ("Threshold", threshold(floats(), 8), "src"),
    ];
    for (name, args, argument) in refused {
        let failure = operations::named(name).unwrap().run(&args, Placement::Pitched, None).err().expect(name);
        assert_eq!(failure.status, Status::BadArgument as i32, "{failure}");
        assert!(failure.message.contains(&format!(": {argument}: expected")), "{failure}");
    }
}

#[test]
fn arithmetic_keeps_every_bit_of_32s() {
    let a = || row(S32, [100_000_001]);
    let cases = [
        ("Add", args! { a: a(), b: 1.0 }, 100_000_002.0),
        ("Add", args! { a: row(U8, [1]), b: 100_000_001.0, depth: S32 }, 100_000_002.0),
        ("Add", args! { a: a(), b: row(F32, [2]), depth: S32 }, 100_000_003.0),
        ("Subtract", args! { a: a(), b: 2.0 }, 99_999_999.0),
        ("Absdiff", args! { a: 2.0, b: a() }, 99_999_999.0),
        ("Multiply", args! { a: a(), b: 3.0 }, 300_000_003.0),
        ("Multiply", args! { a: a(), b: row(S32, [-2]), scale: 1.5 }, -300_000_003.0),
        ("Divide", args! { a: a(), b: -0.5 }, -200_000_002.0),
        ("AddWeighted", args! { a: a(), b: a(), alpha: 1.0, beta: 2.0, gamma: 4.0 }, 300_000_007.0),
        ("ConvertTo", args! { src: a(), depth: S32, alpha: 1.0, beta: 1.0 }, 100_000_002.0),
        ("ConvertTo", args! { src: a(), depth: U8, alpha: 1.0, beta: -1e8 }, 1.0),
        ("Pow", args! { src: row(S32, [-1001]), power: 3.0 }, -1_003_003_001.0),
        ("Multiply", args! { a: a(), b: f64::NEG_INFINITY }, LOWEST),
        ("Multiply", args! { a: a(), b: 1e305 }, HIGHEST),
        ("Add", args! { a: a(), b: f64::NAN }, 0.0),
    ];
    for (name, args, expected) in cases {
        assert_eq!(dst(name, args.clone()), [expected], "{name} of {args}");
    }
    let range = args! { src: row(S32, [100_000_001, 100_000_002, 100_000_005]), alpha: 0.0, beta: 4.0, r#type: 32 };
    assert_eq!(dst("Normalize", range), [0.0, 1.0, 4.0]);
}

#[test]
fn sums_of_32s_do_not_wrap() {
    let sides = args! { a: row(S32, [2e9, -2e9]), b: row(S32, [2e9, 2e9]) };
    assert_eq!(dst("Add", sides.clone()), [HIGHEST, 0.0]);
    assert_eq!(dst("Add", sides.clone().with("depth", F64)), [4e9, 0.0]);
    assert_eq!(dst("Subtract", sides.clone()), [0.0, LOWEST]);
    assert_eq!(dst("Absdiff", sides), [0.0, HIGHEST]);
}

#[test]
fn a_scalar_applies_by_channel_and_a_number_to_every_channel() {
    let grey = Picture::new(Size::new(1, 1), U8.channels(3), [100.0; 3]);
    assert_eq!(dst("Max", args! { a: grey.clone(), b: [255, 0, 0] }), [255.0, 100.0, 100.0]);
    assert_eq!(dst("Min", args! { a: grey.clone(), b: [50, 0, 0] }), [50.0, 0.0, 0.0]);
    assert_eq!(dst("Compare", args! { a: grey.clone(), b: [150, 0, 0], cmp: 1 }), [0.0, 255.0, 255.0]);
    let (grey, result) = (Image::upload(&grey), Image::empty());
    check(cudainvoke_multiply(grey.0, Image::number(2.0).0, result.0, 1.0, -1, null_mut())).unwrap();
    assert_eq!(result.bytes(), [200; 3]);
    check(cudainvoke_max(Image::number(150.0).0, grey.0, result.0, null_mut())).unwrap();
    assert_eq!(result.bytes(), [150; 3]);
}

#[test]
fn a_signed_image_takes_negative_and_unsigned_bit_patterns() {
    for (depth, value, bits, expected) in
        [(S16, 1234, -2, 1234), (S16, -3, 0xfffe, -4), (S8, 77, -2, 76), (S32, 7, -2, 6)]
    {
        assert_eq!(dst("BitwiseAnd", args! { a: row(depth, [value]), b: bits }), [f64::from(expected)], "{depth}");
    }
    assert_eq!(dst("BitwiseXor", args! { a: row(S16, [5]), b: -1 }), [-6.0]);
}

#[test]
fn otsu_takes_16u() {
    let split =
        results("Threshold", args! { src: row(U16, [900, 60000, 1000, 61000]), thresh: 0.0, max: 9.0, r#type: 8 });
    assert_eq!((split.number("used"), split.numbers("dst")), (1000.0, vec![0.0, 9.0, 0.0, 9.0]));
}

#[test]
fn a_float_power_is_right_to_its_last_bits_over_the_whole_range() {
    let mut random = fastrand::Rng::with_seed(1);
    for power in [2.2, -0.37, 0.5, 3.0, 7.0, 9.0, -1.0, 40.5, 1e-3] {
        // Bases whose powers reach past both ends of 32F.
        let reach = (150.0 / f64::abs(power)).min(148.0);
        let base = |_, _, _| (reach * (2.0 * random.f64() - 1.0)).exp2().min(1e38);
        let src = Picture::from_fn(Size::new(4000, 1), F32.channels(1), base);
        let powers = dst("Pow", args! { src: src.clone(), power: power });
        for (x, made) in (0..).zip(powers) {
            let right = f64::from(src.at(x, 0)[0].powf(f64::from(power as f32)) as f32);
            let allowed = (4e-7 * right).max(1e-44);
            assert!(
                made == right || (made - right).abs() <= allowed,
                "{}^{power}: {made}, not {right}",
                src.at(x, 0)[0]
            );
        }
    }
}

#[test]
fn float_powers_of_special_values_follow_c() {
    let pow = |power: f64| dst("Pow", args! { src: row(F32, [0.0, 1.0, -4.0, f64::INFINITY]), power: power });
    assert_eq!(pow(0.0), [1.0; 4]);
    assert_eq!(pow(2.5), [0.0, 1.0, 32.0, f64::INFINITY]);
    assert_eq!(pow(-1.0), [f64::INFINITY, 1.0, -0.25, 0.0]);
    assert_eq!(pow(f64::INFINITY), [0.0, 1.0, f64::INFINITY, f64::INFINITY]);
    assert_eq!(dst("Pow", args! { src: row(F32, [3, -7, 10]), power: 5 }), [243.0, -16807.0, 1e5]);
    assert!(dst("Pow", args! { src: row(F32, [f64::NAN]), power: 2.2 })[0].is_nan());
}

#[test]
fn right_angles_in_degrees_give_exact_coordinates() {
    let (magnitude, angle) = (row(F32, [200; 6]), row(F32, [0, 90, 180, 270, -90, 360_090]));
    let made = results("PolarToCart", args! { magnitude: magnitude, angle: angle, degrees: 1 });
    assert_eq!(made.numbers("x"), [200.0, 0.0, -200.0, 0.0, 0.0, 0.0]);
    assert_eq!(made.numbers("y"), [0.0, 200.0, 0.0, -200.0, -200.0, 200.0]);
}
