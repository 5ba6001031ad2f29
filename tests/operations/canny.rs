//! Canny's detector on images of several tiles.

use gpucv_kit::{Depth, Picture, Sampler, Size, args};

use crate::rank::check;

#[test]
fn ridges_of_noise_are_joined_across_tiles() {
    for (width, height, l2) in [(267, 133, false), (128, 128, true), (1, 9, false), (9, 1, false)] {
        let src = Sampler::new(1, 0).picture_within(Size::new(width, height), Depth::U8.channels(1), 0.0..100.0);
        for (low, high) in [(-1, 330), (150, 260), (-5, -2)] {
            check("Canny", args! { src: src.clone(), low: low, high: high, l2: l2 });
        }
    }
}

#[test]
fn a_long_weak_contour_is_kept_only_if_it_is_strong_somewhere() {
    // Two wavy steps, of which the upper is higher at its right end.
    let src = Picture::from_fn(Size::new(300, 70), Depth::U8.channels(1), |x, y, _| {
        let depth = f64::from(y) + 14.0 * (f64::from(x) / 17.0).sin();
        match depth {
            ..20.0 => 100.0 + 4.0 * f64::from((x - 280).max(0)),
            ..50.0 => 80.0,
            _ => 60.0,
        }
    });
    check("Canny", args! { src: src, low: 50, high: 200 });
}

#[test]
fn a_weak_contour_may_wind_far_inside_one_tile() {
    // A comb with long teeth, which is brighter in one corner.
    let src = Picture::from_fn(Size::new(128, 128), Depth::U8.channels(1), |x, y, _| {
        let is_comb = (4..124).contains(&x) && (4..124).contains(&y) && (y < 12 || x % 16 < 8);
        if is_comb { 20.0 + 4.0 * f64::from((24 - x - y).max(0)) } else { 0.0 }
    });
    check("Canny", args! { src: src, low: 30, high: 200 });
}
