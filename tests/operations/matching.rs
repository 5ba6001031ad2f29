//! Template matching with templates large enough for packed products and for FFTs.

use gpucv_kit::{Args, Depth, Picture, Placement, Sampler, Size, args, operations};

const SQDIFF: i32 = 0;
const SQDIFF_NORMED: i32 = 1;
const CCORR: i32 = 2;
const CCORR_NORMED: i32 = 3;
const CCOEFF: i32 = 4;
const CCOEFF_NORMED: i32 = 5;

fn run(args: &Args) -> Picture {
    let call = operations::named("TemplateMatching").unwrap().run(args, Placement::Pitched, None).unwrap();
    call.results().picture("dst").clone()
}

fn cut(src: &Picture, x: i32, y: i32, size: Size) -> Picture {
    Picture::from_fn(size, src.pixel, |i, j, c| src.at(x + i, y + j)[c])
}

/// Compares a lattice of places, the last row and column among them. The reference sees each window alone, so nothing
/// outside a window widens its tolerance.
#[track_caller]
fn assert_as_reference(src: &Picture, templ: &Picture, method: i32) -> Picture {
    let scores = run(&args! { src: src.clone(), templ: templ.clone(), method: method });
    let some = |count: i32| (0..count).step_by(count as usize / 11 + 1).chain([count - 1]);
    for (x, y) in some(scores.size.height).flat_map(|y| some(scores.size.width).map(move |x| (x, y))) {
        let window = cut(src, x, y, templ.size);
        if window.data.iter().any(|v| !v.is_finite()) {
            continue;
        }
        let alone = args! { src: window, templ: templ.clone(), method: method };
        let (expected, tolerance) = (operations::named("TemplateMatching").unwrap().reference)(&alone);
        let got = args! { dst: cut(&scores, x, y, Size::new(1, 1)) };
        assert_eq!(tolerance.compare(&got, &expected), Ok(()), "method {method}, {} at {x}, {y}", templ.size);
    }
    scores
}

fn noise(width: i32, height: i32, depth: Depth, channels: usize) -> Picture {
    Sampler::new(1, 0).picture_within(Size::new(width, height), depth.channels(channels), 0.0..255.0)
}

#[test]
fn packed_products_are_exact_across_tiles_and_pieces() {
    for (channels, method, size, templ) in
        [(1, CCOEFF_NORMED, (1100, 45), (17, 9)), (1, SQDIFF, (170, 70), (31, 19)), (3, CCOEFF, (150, 60), (14, 17))]
    {
        let src = noise(size.0, size.1, Depth::U8, channels);
        assert_as_reference(&src, &cut(&src, 3, 2, Size::new(templ.0, templ.1)), method);
    }
}

#[test]
fn transformed_bytes_are_exact() {
    for (channels, method, size, templ) in [(1, SQDIFF, (230, 120), (100, 60)), (3, CCOEFF, (110, 120), (50, 60))] {
        let src = noise(size.0, size.1, Depth::U8, channels).map(Depth::U8, |v| 255.0 - v / 8.0);
        let scores = assert_as_reference(&src, &cut(&src, 3, 2, Size::new(templ.0, templ.1)), method);
        assert!(method != SQDIFF || scores.at(3, 2)[0] == 0.0);
    }
}

#[test]
fn long_images_are_scored_in_blocks() {
    for (depth, method, size, templ) in
        [(Depth::U8, SQDIFF, (8300, 40), (32, 12)), (Depth::F32, CCORR, (64, 8300), (30, 30))]
    {
        let src = noise(size.0, size.1, depth, 1);
        assert_as_reference(&src, &cut(&src, 3, 2, Size::new(templ.0, templ.1)), method);
    }
}

#[test]
fn a_blank_area_scores_0_right_up_to_a_faint_pixel() {
    let grain = noise(200, 70, Depth::F32, 1);
    // The faint pixel is the last that the windows of one group of 32 by 8 places hold.
    let faint = |x, y| if (x, y) == (127 + 19, 15 + 19) { 1e-12 } else { 0.0 };
    let src = Picture::from_fn(grain.size, grain.pixel, |x, y, _| if x < 40 { grain.at(x, y)[0] } else { faint(x, y) });
    for method in [CCORR, CCOEFF_NORMED] {
        let scores = assert_as_reference(&src, &cut(&src, 3, 2, Size::new(20, 20)), method);
        assert_eq!(cut(&scores, 40, 0, Size::new(141, 51)).data.iter().filter(|&&score| score != 0.0).count(), 20 * 20);
    }
}

#[test]
fn tiles_of_every_length_are_transformed() {
    for long in [40, 100, 200, 400, 800, 1600] {
        for (size, templ) in [((long * 5 / 4, 50), (long, 30)), ((50, long * 5 / 4), (30, long))] {
            let src = noise(size.0, size.1, Depth::F32, 1);
            let scores =
                run(&args! { src: src.clone(), templ: cut(&src, 3, 2, Size::new(templ.0, templ.1)), method: CCORR });
            for (x, y) in [(0, 0), (3, 2), (scores.size.width - 1, scores.size.height - 1)] {
                let places = (0..templ.1).flat_map(|j| (0..templ.0).map(move |i| (i, j)));
                let sum: f64 = places.map(|(i, j)| src.at(x + i, y + j)[0] * src.at(3 + i, 2 + j)[0]).sum();
                assert!((scores.at(x, y)[0] / sum - 1.0).abs() < 1e-5, "{templ:?} at {x}, {y}");
            }
        }
    }
}

#[test]
fn transformed_scores_are_right_for_other_depths() {
    for (depth, channels, method) in [(Depth::U16, 2, SQDIFF_NORMED), (Depth::S32, 1, CCOEFF)] {
        let src = noise(170, 110, depth, channels);
        assert_as_reference(&src, &cut(&src, 3, 2, Size::new(21, 19)), method);
    }
}

#[test]
fn bright_and_flat_windows_keep_their_accuracy() {
    // From the left: dark noise, a bright area whose noise is in the last bits, and a bright area without any.
    let grain = noise(200, 60, Depth::F32, 1);
    let level = |x, v: f64| [v, 1e6 + (v / 64.0).floor() / 16.0, 1e6 + 0.3, 1e6 + 0.3][x as usize / 60];
    let src = Picture::from_fn(grain.size, grain.pixel, |x, y, _| level(x, grain.at(x, y)[0]));
    for left in [3, 70] {
        let scores = assert_as_reference(&src, &cut(&src, left, 2, Size::new(20, 20)), CCOEFF_NORMED);
        assert!(scores.at(left, 2)[0] > 0.99999);
        assert!(cut(&scores, 120, 0, Size::new(61, 41)).data.iter().all(|&score| score == 0.0));
    }
}

#[test]
fn a_wild_pixel_spoils_only_the_windows_that_hold_it() {
    let plain = noise(150, 70, Depth::F32, 1);
    let templ = cut(&plain, 3, 2, Size::new(20, 20));
    for method in [SQDIFF, CCORR, CCORR_NORMED, CCOEFF_NORMED] {
        for wild in [f64::NAN, f64::INFINITY, 1e17] {
            let element = |x, y, _| if (x, y) == (40, 30) { wild } else { plain.at(x, y)[0] };
            let scores = assert_as_reference(&Picture::from_fn(plain.size, plain.pixel, element), &templ, method);
            assert!(method != SQDIFF || scores.at(3, 2)[0] == 0.0);
            if wild.is_nan() {
                assert_eq!(scores.data.iter().filter(|score| score.is_nan()).count(), 20 * 20);
            }
        }
    }
}
