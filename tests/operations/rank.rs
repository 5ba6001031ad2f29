//! Morphology and medians: each kernel on images of several tiles, and the sizes at which another kernel takes over.

use gpucv_kit::{Args, Depth, Picture, Placement, Point, Sampler, Size, args, operations};

const ERODE: i32 = 0;
const DILATE: i32 = 1;
const OPEN: i32 = 2;
const BLACKHAT: i32 = 6;
const RECTANGLE: i32 = 0;
const CROSS: i32 = 1;
const ELLIPSE: i32 = 2;

/// Compares with the reference, both on aligned rows and on views that start at column 1.
#[track_caller]
pub fn check(name: &str, args: Args) {
    let operation = operations::named(name).unwrap();
    let (expected, tolerance) = (operation.reference)(&args);
    for placement in [Placement::Pitched, Placement::Shifted { like: &expected }] {
        let results = operation.run(&args, placement, None).unwrap().results();
        tolerance.compare(&results, &expected).unwrap_or_else(|problem| panic!("{name} of {args}: {problem}"));
    }
}

/// Noise on a slope. In plain noise, all large windows would have much the same extreme.
fn slope(width: i32, height: i32, depth: Depth, channels: usize) -> Picture {
    let mut sampler = Sampler::new(1, 0);
    let (low, range) = match depth {
        Depth::U8 => (0.0, 255.0),
        Depth::S8 => (-128.0, 255.0),
        Depth::U16 => (0.0, 65535.0),
        _ => (-32768.0, 65535.0),
    };
    Picture::from_fn(Size::new(width, height), depth.channels(channels), |x, y, c| {
        let wave = |place: i32, period: f64| (f64::from(place) / period + c as f64).fract().mul_add(2.0, -1.0).abs();
        low + range * (0.4 * wave(x, 311.0) + 0.4 * wave(y, 173.0) + sampler.number(0.0..0.2))
    })
}

fn element(shape: i32, width: i32, height: i32) -> Picture {
    let args = args! { shape: shape, size: [width, height] };
    (operations::named("GetStructuringElement").unwrap().reference)(&args).0.picture("dst").clone()
}

fn morphology(op: i32, src: Picture, kernel: Picture) -> Args {
    args! { op: op, src: src, kernel: kernel }
}

fn rectangle(src: Picture, size: [i32; 2], border: i32) -> Args {
    args! { src: src, size: size, border: border, value: [90.0; 4] }
}

#[test]
fn small_symmetric_windows_cross_tiles() {
    check("MorphologyFilter", morphology(DILATE, slope(531, 35, Depth::U8, 1), element(ELLIPSE, 5, 5)));
    check("MorphologyFilter", morphology(ERODE, slope(175, 34, Depth::S8, 3), element(CROSS, 3, 7)));
    check("MorphologyFilter", morphology(ERODE, slope(19, 33, Depth::F64, 4), element(ELLIPSE, 9, 9)));
    for border in 0..=4 {
        check("BoxMaxFilter", rectangle(slope(259, 33, Depth::S16, 1), [3, 3], border));
    }
}

#[test]
fn a_small_window_that_is_not_symmetric_is_not_taken_for_one() {
    for rows in [[0, 1, 0, 1, 1, 1, 1, 1, 1], [1, 1, 1, 0, 0, 0, 1, 1, 1], [1, 0, 1, 1, 1, 1, 1, 0, 1]] {
        let kernel = Picture::new(Size::new(3, 3), Depth::U8.channels(1), rows.map(f64::from));
        check("MorphologyFilter", morphology(DILATE, slope(9, 7, Depth::U8, 1), kernel));
    }
}

#[test]
fn small_openings_and_closings_cross_tiles() {
    check("MorphologyFilter", morphology(OPEN, slope(483, 59, Depth::U8, 1), element(RECTANGLE, 5, 5)));
    check("MorphologyFilter", morphology(OPEN, slope(1, 1, Depth::U8, 1), element(RECTANGLE, 5, 5)));
    check("MorphologyFilter", morphology(BLACKHAT, slope(41, 28, Depth::F32, 3), element(ELLIPSE, 5, 7)));
}

#[test]
fn middling_rectangles_cross_tiles() {
    for (width, depth, channels, size, anchor) in [
        (967, Depth::U8, 1, [15, 15], [7, 7]),
        (1, Depth::U8, 1, [15, 15], [7, 7]),
        (643, Depth::U8, 1, [385, 64], [381, 0]),
        (321, Depth::U8, 3, [15, 15], [1, 14]),
        (227, Depth::S16, 2, [7, 14], [6, 3]),
        (83, Depth::F32, 3, [16, 26], [0, 9]),
    ] {
        for border in [0, 1] {
            check("BoxMaxFilter", rectangle(slope(width, 35, depth, channels), size, border).with("anchor", anchor));
        }
    }
}

#[test]
fn shapes_of_one_patch_and_of_many_cross_tiles() {
    for (shape, width, height) in [(ELLIPSE, 21, 21), (ELLIPSE, 12, 11), (ELLIPSE, 21, 14), (CROSS, 141, 67)] {
        check("MorphologyFilter", morphology(DILATE, slope(261, 66, Depth::U8, 1), element(shape, width, height)));
    }
    check("MorphologyFilter", morphology(DILATE, slope(87, 30, Depth::U8, 3), element(ELLIPSE, 47, 25)));
    check("MorphologyFilter", morphology(ERODE, slope(23, 66, Depth::F32, 3), element(ELLIPSE, 31, 41)));
    check("MorphologyFilter", morphology(ERODE, slope(37, 35, Depth::F32, 1), element(ELLIPSE, 25, 23)));
    check("MorphologyFilter", morphology(ERODE, slope(17, 20, Depth::F64, 2), element(ELLIPSE, 21, 21)));
}

#[test]
fn rectangles_take_every_border_and_anchor() {
    for border in 0..=4 {
        for (size, anchor) in [([15, 15], [7, 7]), ([6, 61], [5, 2]), ([131, 3], [0, 2])] {
            let args = rectangle(slope(45, 37, Depth::U8, 3), size, border).with("anchor", anchor);
            check("BoxMaxFilter", args.with("value", [90.0, 250.0, 7.0, 0.0]));
        }
    }
}

#[test]
fn long_rows_and_columns_cross_tiles() {
    check("BoxMaxFilter", rectangle(slope(2061, 9, Depth::U8, 1), [70, 1], 1));
    check("BoxMinFilter", rectangle(slope(700, 2, Depth::F32, 3), [255, 1], 4));
    for (depth, height) in [
        (Depth::U8, 16),
        (Depth::U8, 50),
        (Depth::U8, 128),
        (Depth::U8, 255),
        (Depth::U16, 77),
        (Depth::S32, 64),
        (Depth::F64, 65),
    ] {
        for border in [0, 1] {
            let args = rectangle(slope(if height == 255 { 131 } else { 7 }, 290, depth, 1), [3, height], border);
            check("BoxMaxFilter", args.with("anchor", Point { x: 0, y: height / 3 }));
        }
    }
    // These are too wide for one tile, and as high as the shortest column that has its own kernel, or just less.
    for height in [15, 16] {
        check("BoxMinFilter", rectangle(slope(15, 40, Depth::F32, 3), [35, height], 1));
    }
    check("BoxMaxFilter", rectangle(slope(5, 290, Depth::U8, 1), [2, 150], 4));
    check("BoxMaxFilter", rectangle(slope(1, 1, Depth::U8, 1), [4095, 300], 3));
}

#[test]
fn extremes_pass_over_nans_and_keep_infinities() {
    let src = Picture::from_fn(Size::new(30, 90), Depth::F32.channels(3), |x, y, c| match (x + y / 9, c) {
        (_, 0) if y < 70 => f64::NAN,
        (_, 1) => f64::INFINITY,
        (place, _) if place % 3 == 0 => f64::NAN,
        (place, _) => place.into(),
    });
    for size in [[3, 3], [4, 11], [5, 51], [15, 17]] {
        check("BoxMinFilter", rectangle(src.clone(), size, 1));
    }
}

#[test]
fn sorted_medians_cross_tiles() {
    for (side, width, depth, channels) in [
        (3, 173, Depth::U8, 3),
        (5, 259, Depth::S8, 1),
        (5, 129, Depth::U16, 1),
        (3, 65, Depth::F32, 2),
        (5, 9, Depth::F64, 4),
    ] {
        check(
            "MedianFilter",
            args! { src: slope(width, if side == 3 { 35 } else { 67 }, depth, channels), ksize: side },
        );
    }
}

#[test]
fn medians_of_every_side_cross_tiles() {
    for side in [1, 9, 11, 13, 15, 17, 21, 23, 25, 27, 31] {
        check("MedianFilter", args! { src: slope(if side < 13 { 67 } else { 35 }, 35, Depth::U8, 1), ksize: side });
    }
    for (side, depth, channels) in
        [(9, Depth::S8, 3), (11, Depth::S16, 2), (9, Depth::F32, 1), (29, Depth::F64, 1), (7, Depth::F64, 1)]
    {
        check("MedianFilter", args! { src: slope(19, 34, depth, channels), ksize: side });
    }
}

#[test]
fn medians_of_seven_cross_tiles() {
    for (width, height, depth, channels) in [(87, 19, Depth::U8, 3), (19, 67, Depth::S16, 1), (3, 5, Depth::F32, 4)] {
        check("MedianFilter", args! { src: slope(width, height, depth, channels), ksize: 7 });
    }
}

#[test]
fn the_widest_medians_cross_tiles() {
    for (side, width, height, depth, channels) in
        [(33, 9, 130, Depth::U8, 1), (35, 37, 2, Depth::S8, 3), (255, 2, 3, Depth::U8, 1), (33, 35, 3, Depth::S16, 2)]
    {
        check("MedianFilter", args! { src: slope(width, height, depth, channels), ksize: side });
    }
}

#[test]
fn windows_may_be_far_larger_than_the_image() {
    let src = slope(3, 2, Depth::U8, 1);
    for side in [5, 9, 33] {
        check("MedianFilter", args! { src: src.clone(), ksize: side });
    }
    for (size, border) in [([15, 15], 0), ([2, 130], 4)] {
        check("BoxMaxFilter", rectangle(src.clone(), size, border));
    }
}
