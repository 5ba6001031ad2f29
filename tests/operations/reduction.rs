//! The reductions at their edges: exactness, special values, large images and refusals.

use std::ptr::null;

use crate::rows::{assert_as_reference, assert_refused, flat, results, row};
use gpucv::ffi::reduction::*;
use gpucv_kit::{Depth, Image, Picture, Sampler, Size, Stream, args, check};

#[test]
fn the_extremes_of_one_negative_row_are_found() {
    let found = results("MinMaxLoc", args! { src: row(Depth::F32, &[-3.0, -1.0, -7.0, -2.0]) });
    assert_eq!((found.number("min"), found.numbers("min_loc")), (-7.0, vec![2.0, 0.0]));
    assert_eq!((found.number("max"), found.numbers("max_loc")), (-1.0, vec![1.0, 0.0]));
}

#[test]
fn extremes_skip_nan_and_may_be_the_depths_own() {
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    for values in [[nan, 2.0, nan, nan, nan, -5.0], [nan; 6], [nan, nan, nan, nan, infinity, infinity], [-infinity; 6]]
    {
        assert_as_reference("MinMaxLoc", args! { src: row(Depth::F32, &values) });
    }
    let masks = [[0.0, 0.0, 0.0, 0.0, 0.0, 1.0], [0.0; 6]];
    for (value, mask) in [infinity, -infinity].into_iter().flat_map(|value| masks.map(|mask| (value, mask))) {
        assert_as_reference("FindMinMaxLoc", args! { src: row(Depth::S32, &[value; 6]), mask: row(Depth::U8, &mask) });
    }
}

#[test]
fn sums_of_32s_are_exact_past_64_bits() {
    let src = flat(64, 64, Depth::S32, i32::MIN.into());
    assert_eq!(results("SqrSum", args! { src: src.clone() }).number("result"), 2f64.powi(74));
    assert_eq!(results("Sum", args! { src: src.clone() }).number("result"), -(2f64.powi(43)));
    let apart = args! { a: src, b: flat(64, 64, Depth::S32, i32::MAX.into()), r#type: 1 };
    assert_eq!(results("Norm", apart).number("result"), f64::from(u32::MAX));
}

#[test]
fn float_sums_have_the_range_and_precision_of_doubles() {
    let sum = |name, values: &[f64]| results(name, args! { src: row(Depth::F32, values) }).number("result");
    assert_eq!(sum("Sum", &[2f64.powi(40), 1.0, -(2f64.powi(40))]), 1.0);
    assert_eq!(sum("SqrSum", &[2f64.powi(120); 4]), 2f64.powi(242));
    assert_eq!(sum("SqrSum", &[2f64.powi(-120); 4]), 2f64.powi(-238));
    assert_eq!(sum("Sum", &[1.0, f64::NEG_INFINITY]), f64::NEG_INFINITY);
    assert!(sum("Sum", &[f64::INFINITY, f64::NEG_INFINITY]).is_nan());
    assert_eq!(sum("CountNonZero", &[f64::NAN, -0.0, 0.0, 3.0]), 2.0);
    assert_eq!(results("Norm", args! { src: row(Depth::F32, &[3.0, -4.0]), r#type: 4 }).number("result"), 5.0);
}

#[test]
fn a_flat_image_is_normalised_to_the_lower_end() {
    let flat = |value| flat(5, 3, Depth::F32, value);
    let args = args! { src: flat(7.0), alpha: 20, beta: 10, r#type: 32 };
    assert_eq!(results("Normalize", args).picture("dst"), &flat(10.0));
    let args = args! { src: flat(0.0), alpha: 20, beta: 0, r#type: 4 };
    assert_eq!(results("Normalize", args).picture("dst"), &flat(0.0));
}

#[test]
fn images_that_take_each_item_several_rounds_are_reduced() {
    for size in [Size::new(2053, 1201), Size::new(1, 700_001), Size::new(700_001, 1)] {
        let src = Sampler::new(1, 0).picture(size, Depth::F32.channels(1));
        for name in ["Sum", "MinMaxLoc"] {
            assert_as_reference(name, args! { src: src.clone() });
        }
        for dim in [0, 1] {
            assert_as_reference("Reduce", args! { src: src.clone(), dim: dim, op: 2 });
        }
    }
}

#[test]
fn a_pipeline_measures_each_image_anew() {
    let (src, dst, stream) = (Image::upload(&row(Depth::F32, &[0.0, 1.0, 2.0])), Image::empty(), Stream::new(false));
    stream.begin_recording();
    check(cudainvoke_normalize(src.0, dst.0, 0.0, 8.0, 32, -1, null(), stream.0)).unwrap();
    let pipeline = stream.end_recording([&src], [&dst]).unwrap();
    pipeline.run(1, [&Image::upload(&row(Depth::F32, &[9.0, 5.0, 6.0]))], [&dst], None).unwrap();
    assert_eq!(dst.picture().data, [8.0, 0.0, 2.0]);
}

#[test]
fn bad_arguments_are_named() {
    let (src, other) = (|| flat(4, 3, Depth::U8, 1.0), flat(3, 4, Depth::U8, 1.0));
    let empty = Picture::new(Size::default(), Depth::U8.channels(1), []);
    assert_refused("CalcSum", args! { src: empty }, "src: expected an image with pixels");
    assert_refused("AbsSum", args! { src: src(), mask: other.clone() }, "mask: expected size 4x3");
    assert_refused("Norm", args! { a: src(), b: other, r#type: 4 }, "src2: expected 4x3 8UC1");
    assert_refused("Norm", args! { a: src(), r#type: 12 }, "src2: expected an image");
    assert_refused("CalcNorm", args! { src: src(), r#type: 32 }, "norm_type: expected C, L1 or L2");
    assert_refused("CalcNormDiff", args! { a: src(), b: src(), r#type: 12 }, "norm_type");
    assert_refused("Normalize", args! { src: src(), alpha: f64::NAN, beta: 0, r#type: 4 }, "alpha");
    assert_refused("Normalize", args! { src: src(), alpha: 0, beta: f64::INFINITY, r#type: 32 }, "beta");
    assert_refused("Reduce", args! { src: src(), dim: -1, op: 0 }, "dim: expected SingleRow or SingleCol");
    assert_refused("Reduce", args! { src: src(), dim: 0, op: 5 }, "reduce_op");
}

#[test]
fn normalize_keeps_what_lies_outside_its_mask() {
    let (src, mask) = (row(Depth::U8, &[10.0, 20.0, 77.0]), row(Depth::U8, &[1.0, 1.0, 0.0]));
    let args = args! { src: src, mask: mask, alpha: 0.0, beta: 200.0, r#type: 32 };
    let in_place = gpucv_kit::operations::named("Normalize").unwrap().run(&args, gpucv_kit::Placement::InPlace, None);
    assert_eq!(in_place.unwrap().results().numbers("dst"), [0.0, 200.0, 77.0]);
}

#[test]
fn a_sum_of_narrow_integers_needs_a_depth() {
    for (depth, op) in [(Depth::U8, 0), (Depth::S16, 0), (Depth::U16, 4)] {
        assert_refused("Reduce", args! { src: flat(4, 1, depth, 100.0), dim: 1, op: op }, "d_type: expected a depth");
    }
    let sum = args! { src: flat(4, 1, Depth::U8, 200.0), dim: 1, op: 0, depth: Depth::S32 };
    assert_eq!(results("Reduce", sum).numbers("dst"), [800.0]);
}

#[test]
fn a_mask_that_selects_nothing_gives_a_mean_and_a_deviation_of_0() {
    let args = args! { src: flat(5, 3, Depth::F32, 7.0), mask: flat(5, 3, Depth::U8, 0.0) };
    assert_eq!(results("MeanStdDevInto", args.clone()).numbers("dst"), [0.0; 2]);
    assert_eq!(results("MeanStdDev", args).numbers("stddev"), [0.0; 4]);
}

#[test]
fn a_windows_deviation_survives_a_wrapped_integral() {
    // The pixels are 10 and 30.
    let (size, most) = (Size::new(3, 2), f64::from(i32::MAX));
    let sums = Picture::new(size, Depth::S32.channels(1), [0.0, 0.0, 0.0, most - 4.0, 4.0 - most, 34.0 - most]);
    let squares = Picture::new(size, Depth::F64.channels(1), [0.0, 0.0, 0.0, 0.0, 100.0, 1000.0]);
    let args = args! { sums: sums, squares: squares, x: 0, y: 0, width: i32::MAX, height: 1 };
    assert_eq!(results("RectStdDev", args.clone()).numbers("dst"), [10.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_refused("RectStdDev", args.with("height", 0), "rect: ");
}

#[test]
fn the_l1_norm_of_a_difference_is_never_cut_to_32_bits() {
    use gpucv::ffi::reduction::cudainvoke_calc_norm_diff;
    use gpucv_kit::{Image, check};
    for (width, depth) in [(65793, Depth::S32), (65794, Depth::F64)] {
        let (size, norm) = (Size::new(width, 128), Image::empty());
        let [black, white] =
            [0, 255].map(|level| Image::device(size, Depth::U8.channels(1), true).holding(&vec![level; size.area()]));
        check(cudainvoke_calc_norm_diff(black.0, white.0, norm.0, 2, std::ptr::null_mut())).unwrap();
        assert_eq!((norm.picture().depth(), norm.picture().data[0]), (depth, 255.0 * size.area() as f64));
    }
}
