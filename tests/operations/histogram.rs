//! Histograms and integral images at their edges: degenerate content, overflow, large images and refusals.

use crate::rows::{assert_as_reference, assert_refused, flat, results, row};
use gpucv::ffi::histogram::*;
use gpucv_kit::{Depth, Image, Picture, Rect, Sampler, Size, Stream, args, check};

#[test]
fn equalising_drops_the_lowest_value_to_0_and_leaves_a_flat_image() {
    let equalised = |src| results("EqualizeHist", args! { src: src }).numbers("dst");
    assert_eq!(equalised(row(Depth::U8, &[10.0, 10.0, 10.0, 20.0])), [0.0, 0.0, 0.0, 255.0]);
    assert_eq!(equalised(flat(2, 2, Depth::U8, 7.0)), [7.0; 4]);
}

#[test]
fn the_integral_of_ones_is_x_times_y() {
    let expected = Picture::from_fn(Size::new(17, 17), Depth::S32.channels(1), |x, y, _| (x * y).into());
    assert_eq!(results("Integral", args! { src: flat(16, 16, Depth::U8, 1.0) }).picture("dst"), &expected);
}

#[test]
fn a_32s_integral_wraps_and_a_64f_one_is_exact() {
    let white = Image::device(Size::new(2902, 2902), Depth::U8.channels(1), false).holding(&vec![255; 2902 * 2902]);
    let corner = |depth: Depth| {
        let sum = Image::empty();
        check(cudainvoke_integral_as(white.0, sum.0, depth as i32, std::ptr::null_mut())).unwrap();
        sum.region(Rect::new(2902, 2902, 1, 1)).picture().data[0]
    };
    let exact = 255.0 * 2902.0 * 2902.0;
    assert_eq!([corner(Depth::F64), corner(Depth::S32)], [exact, exact - 2f64.powi(32)]);
}

#[test]
fn large_and_thin_images_are_counted_and_integrated() {
    for size in [Size::new(2053, 1201), Size::new(1, 20_001), Size::new(200_001, 1)] {
        let src = Sampler::new(1, 0).picture(size, Depth::U8.channels(1));
        for name in ["CalcHist", "Integral"] {
            assert_as_reference(name, args! { src: src.clone() });
        }
    }
}

#[test]
fn even_bins_span_any_range_and_drop_what_is_outside() {
    let counts = |depth, values: &[f64], bins: i32, lower: i32, upper: i32| {
        results("HistEven", args! { src: row(depth, values), bins: bins, lower: lower, upper: upper }).numbers("dst")
    };
    assert_eq!(counts(Depth::U8, &[0.0, 4.0, 9.0, 10.0], 3, 0, 10), [1.0, 1.0, 1.0]);
    assert_eq!(counts(Depth::U8, &[0.0, 255.0], 2, i32::MIN, i32::MAX), [0.0, 2.0]);
    assert_eq!(counts(Depth::S32, &[-3e9, -2.0, 0.0, 3e9], 2, i32::MIN, i32::MAX), [2.0, 1.0]);
    assert_eq!(counts(Depth::F32, &[-0.1, 0.0, 0.5, 1.0, f64::NAN, f64::INFINITY], 2, 0, 1), [1.0, 1.0]);
}

#[test]
fn a_pipeline_counts_from_0_each_time() {
    let (src, hist, stream) = (Image::upload(&row(Depth::U16, &[0.0, 1.0, 3.0])), Image::empty(), Stream::new(false));
    stream.begin_recording();
    check(cudainvoke_hist_even(src.0, hist.0, 2, 0, 4, stream.0)).unwrap();
    let pipeline = stream.end_recording([&src], [&hist]).unwrap();
    for _ in 0..2 {
        pipeline.run(1, [&src], [&hist], None).unwrap();
        assert_eq!(hist.picture().data, [2.0, 1.0]);
    }
}

#[test]
fn bad_arguments_are_named() {
    let image = |depth| flat(4, 3, depth, 1.0);
    let even = |depth, bins: i32, upper: i32| args! { src: image(depth), bins: bins, lower: 0, upper: upper };
    assert_refused("CalcHist", args! { src: image(Depth::U16) }, "src: expected depth 8U with 1 channel");
    assert_refused("HistEven", even(Depth::U8, 0, 256), "hist_size: expected 1 to");
    assert_refused("HistEven", even(Depth::U8, i32::MAX, 256), "hist_size: expected 1 to");
    assert_refused("HistEven", even(Depth::U8, 4, 0), "upper_level");
    let ranges = |levels| args! { src: image(Depth::U8), levels: levels };
    assert_refused("HistRange", ranges(row(Depth::F32, &[0.0, 1.0])), "levels: expected depth 32S");
    assert_refused("HistRange", ranges(row(Depth::S32, &[0.0])), "levels: expected one row of 2");
    assert_refused("Integral", args! { src: image(Depth::F32), depth: Depth::S32 }, "depth_type");
    assert_refused("SqrIntegral", args! { src: image(Depth::U8), depth: Depth::U16 }, "depth_type");
}

#[test]
fn even_bins_share_the_range_as_on_the_cpu() {
    let counts = |depth, values: i32, bins: i32, upper: i32| {
        let src = row(depth, &Vec::from_iter((0..values).map(f64::from)));
        results("HistEven", args! { src: src, bins: bins, lower: 0, upper: upper }).numbers("dst")
    };
    assert_eq!(counts(Depth::U16, 4096, 256, 4095).iter().sum::<f64>(), 4095.0);
    for depth in [Depth::U8, Depth::S16, Depth::S32, Depth::F32] {
        assert_eq!(counts(depth, 11, 4, 10), [3.0, 2.0, 3.0, 2.0], "{depth}");
        assert_eq!(counts(depth, 3, 5, 2), [1.0, 0.0, 1.0, 0.0, 0.0], "{depth}");
    }
}

#[test]
fn clahe_blends_large_images_from_a_table_of_cells() {
    for (depth, size, grid) in [(Depth::U8, Size::new(203, 71), [3, 2]), (Depth::U16, Size::new(701, 603), [2, 1])] {
        let grain = Sampler::new(1, 0).picture_within(size, depth.channels(1), 0.0..depth.opaque());
        let src = Picture::from_fn(size, grain.pixel, |x, y, _| if y < 9 { 77.0 } else { grain.at(x, y)[0] });
        assert_as_reference("Clahe", args! { src: src, clip_limit: 4, grid: grid });
    }
}
