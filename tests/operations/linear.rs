//! The linear filters: the edges of their tiles, the sizes at which they change kernels, and odd elements.

use gpucv_kit::{Args, Depth, Picture, Placement, Point, Sampler, Size, Tolerance, args, operations, process};

/// Checks a call against its reference, and that it gives the same bits in views at odd places.
#[track_caller]
fn check(name: &str, args: &Args) {
    let operation = operations::named(name).unwrap();
    let plain = match operation.run(args, Placement::Pitched, None) {
        Err(failure) if failure.lacks_doubles() => return,
        outcome => outcome.unwrap().results(),
    };
    let (expected, tolerance) = (operation.reference)(args);
    assert_eq!(tolerance.compare(&plain, &expected), Ok(()), "{args}");
    let views = operation.run(args, Placement::Views { seed: 5, like: &plain }, None).unwrap();
    assert_eq!(Tolerance::EXACT.compare(&views.results(), &plain), Ok(()), "{args}");
    assert_eq!(views.check_surroundings(), Ok(()), "{args}");
}

fn noise([width, height]: [i32; 2], depth: Depth, channels: usize) -> Picture {
    Sampler::new(1, 0).picture_within(Size::new(width, height), depth.channels(channels), 0.0..255.0)
}

/// The arguments for an image of noise, under each border rule in turn.
fn bordered(turn: usize, size: [i32; 2], depth: Depth, channels: usize) -> Args {
    args! { src: noise(size, depth, channels), border: turn as i32 % 5, value: [200.0, 7.0, 90.0, 255.0] }
}

fn weights([width, height]: [i32; 2]) -> Picture {
    let most = 3.0 / f64::from(width * height);
    Sampler::new(2, 0).picture_within(Size::new(width, height), Depth::F32.channels(1), -most / 3.0..most)
}

fn off_centre([width, height]: [i32; 2]) -> Point {
    Point { x: width / 3, y: height - 1 }
}

#[test]
fn a_gaussian_of_bytes_is_exact_across_tiles() {
    let cases = [(1, 15, 500), (1, 33, 230), (1, 35, 930), (1, 201, 310), (1, 203, 40), (3, 11, 170), (3, 31, 300)];
    for (turn, (channels, side, width)) in cases.into_iter().enumerate() {
        let args = args! { src: noise([width, 35], Depth::U8, channels), border: turn as i32 % 5 };
        check("GaussianFilter", &args.with("size", [side, 17]).with("sigma", f64::from(side) / 5.0));
    }
}

#[test]
fn boxes_of_bytes_may_start_anywhere_in_a_word() {
    for (turn, window) in [[7, 2], [8, 13], [10, 14], [17, 11], [24, 12]].into_iter().enumerate() {
        for channels in [1, 2, 3, 4] {
            let args = bordered(turn, [[270, 21], [1, 1], [5, 40]][turn % 3], Depth::U8, channels);
            check("BoxFilter", &args.with("size", window).with("anchor", off_centre(window)));
        }
    }
}

#[test]
fn windows_of_bytes_may_have_any_halo() {
    // With tensor cores, these have halos of 16, 48 and 80 bytes, and cover two to four slabs of 16 rows.
    for (channels, window) in [(1, [17, 17]), (1, [33, 49]), (3, [25, 33]), (4, [31, 18])] {
        for (turn, size) in [[530 / channels as i32, 150], [1, 1], [7, 90], [256, 3], [90, 70]].into_iter().enumerate()
        {
            let args = bordered(turn, size, Depth::U8, channels).with("size", window);
            check("BoxFilter", &args.with("anchor", Point { x: window[0] / 2, y: window[1] / 3 }));
        }
    }
}

#[test]
fn the_kernels_for_tensor_cores_also_run_on_emulated_ones() {
    process::alone(&[&[("GPUCV_EMULATE_TENSOR_CORES", "1")]], |_| {
        let args = bordered(0, [87, 50], Depth::U8, 3);
        check("GaussianFilter", &args.clone().with("border", 4).with("size", [13, 19]).with("sigma", 3.0));
        let args = args.with("src", noise([23, 41], Depth::U8, 3)).with("anchor", off_centre([19, 34]));
        check("LinearFilter", &args.with("kernel", weights([19, 34])));
    });
}

#[test]
fn whole_weights_give_exact_sums_of_bytes() {
    let kernel = weights([9, 9]).map(Depth::S32, |weight| 2e3 * weight - 20.0);
    let args = args! { src: noise([40, 30], Depth::U8, 3), kernel: kernel, depth: Depth::S16 };
    let operation = operations::named("LinearFilter").unwrap();
    let results = operation.run(&args, Placement::Pitched, None).unwrap().results();
    assert_eq!(Tolerance::EXACT.compare(&results, &(operation.reference)(&args).0), Ok(()));
}

#[test]
fn a_gaussian_of_bytes_may_be_tall_or_have_one_weight() {
    for (size, sigma) in [([3, 223], 40.0), ([3, 225], 40.0), ([11, 11], 0.1), ([15, 1], 3.0)] {
        check("GaussianFilter", &args! { src: noise([20, 250], Depth::U8, 1), size: size, sigma: sigma });
    }
}

#[test]
fn separable_windows_may_end_anywhere_in_a_run() {
    let windows = [[16, 1], [1, 16], [17, 18], [2, 33], [32, 15], [51, 2], [52, 49], [130, 3]];
    for (depth, channels) in [(Depth::S16, 4), (Depth::F64, 2)] {
        for (turn, window @ [width, height]) in windows.into_iter().enumerate() {
            let args = args! {
                src: noise([[150, 70], [1, 1], [9, 140]][turn % 3], depth, channels),
                border: turn as i32 % 5,
                column_border: turn as i32 * 2 % 5,
                anchor: off_centre(window),
            };
            let args = args.with("row_kernel", weights([width, 1])).with("column_kernel", weights([1, height]));
            check("SeparableLinearFilter", &args);
        }
    }
}

#[test]
fn medium_windows_may_be_shorter_than_their_kernel() {
    // Tiles are 112 to 224 pixels wide, and 14 to 31 rows high. A kernel takes four lengths on each axis.
    let forms =
        [(Depth::F32, 1, [31, 15]), (Depth::U16, 1, [15, 3]), (Depth::U8, 3, [31, 7]), (Depth::F32, 4, [31, 11])];
    for (depth, channels, [most_across, most_down]) in forms {
        for (turn, size) in [[460, 80], [1, 1], [225, 32], [9, 70], [113, 2]].into_iter().enumerate() {
            let less = turn as i32 % 4;
            let window @ [width, height] = [most_across - less, (most_down - 3 + less).max(1)];
            let args = args! { src: noise(size, depth, channels), border: turn as i32, anchor: off_centre(window) };
            let args = args.with("row_kernel", weights([width, 1])).with("column_kernel", weights([1, height]));
            check("SeparableLinearFilter", &args);
        }
    }
}

#[test]
fn any_weights_may_fill_a_window_of_any_size() {
    let windows = [[15, 15], [14, 34], [29, 3], [44, 10], [15, 67], [2, 17], [40, 1], [1, 40]];
    for (depth, channels) in [(Depth::U8, 3), (Depth::F32, 1), (Depth::S32, 1)] {
        for (turn, window) in windows.into_iter().enumerate() {
            let args = bordered(turn, [[45, 67], [70, 19], [1, 1]][turn % 3], depth, channels);
            check("LinearFilter", &args.with("kernel", weights(window)).with("anchor", off_centre(window)));
        }
    }
}

#[test]
fn small_windows_may_cross_tiles() {
    // Tiles are 128 or 256 elements wide, and 32 or 64 rows high.
    let sizes = [[257, 65], [86, 33], [1, 1], [129, 2], [3, 70]];
    for (depth, channels, window) in [(Depth::U8, 1, [5, 5]), (Depth::U16, 4, [3, 3]), (Depth::F32, 3, [7, 6])] {
        for turn in 0..10 {
            let args = bordered(turn, sizes[(turn + turn / 5 * 2) % 5], depth, channels);
            check("LinearFilter", &args.with("kernel", weights(window)));
        }
    }
    for (turn, size) in sizes.into_iter().enumerate() {
        let args = args! { src: noise(size, Depth::U8, 3), border: turn as i32, column_border: 4 - turn as i32 };
        check("GaussianFilter", &args.clone().with("size", [7, 5]).with("sigma", 1.5));
        check("SobelFilter", &args.with("dx", 1).with("dy", 0).with("ksize", 3).with("depth", Depth::S16));
    }
}

#[test]
fn weights_may_be_huge_or_tiny() {
    for gain in [1e-30, 1e-5, 1e6, 1e30] {
        let kernel = weights([3, 3]).map(Depth::F32, |weight| weight * gain);
        check("LinearFilter", &args! { src: noise([20, 9], Depth::U8, 1), kernel: kernel, depth: Depth::F32 });
    }
}

#[test]
fn boxes_may_end_anywhere_in_a_block() {
    let windows = [[51, 47], [16, 80], [95, 15], [31, 64], [255, 257], [33, 258], [1, 129], [200, 1]];
    for (depth, channels) in [(Depth::U8, 1), (Depth::U8, 3), (Depth::F32, 2), (Depth::F64, 1)] {
        for (turn, window) in windows.into_iter().enumerate() {
            let args = bordered(turn, [[35, 140], [135, 12], [3, 2]][turn % 3], depth, channels);
            check("BoxFilter", &args.with("size", window).with("anchor", off_centre(window)));
        }
    }
}

#[test]
fn large_boxes_of_bytes_may_cross_tiles() {
    // Sums down the columns have tiles of 256 elements by 128 rows, and those along the rows at most 3072 elements.
    let forms = [
        ([51, 65], [131, 150]),
        ([255, 257], [140, 3]),
        ([350, 1], [3001, 2]),
        ([2, 100], [1030, 17]),
        ([130, 18], [256, 1]),
    ];
    for channels in [1, 3, 4] {
        for (turn, (window, size)) in forms.into_iter().enumerate() {
            let args = bordered(turn + channels, size, Depth::U8, channels).with("size", window);
            check(
                "BoxFilter",
                &args
                    .with("anchor", off_centre(window))
                    .with("depth", if channels == 1 { Depth::F32 } else { Depth::U8 }),
            );
        }
    }
}

#[test]
fn the_tallest_boxes_of_white_sum_exactly() {
    let white = noise([2, 130], Depth::U8, 1).map(Depth::U8, |_| 255.0);
    // 16 bits hold 257 rows, and local memory the blocks of 3727.
    for height in [257, 258, 3727, 3728, 4095] {
        let args = args! { src: white.clone(), size: [1, height], depth: Depth::F32 };
        let sums = operations::named("ColumnSumFilter").unwrap().run(&args, Placement::Pitched, None).unwrap();
        assert_eq!(sums.results().picture("dst"), &white.map(Depth::F32, |white| white * f64::from(height)));
    }
}

/// Filters an image of ones with one odd element, and checks that only the windows that hold it differ from the rest.
#[track_caller]
fn assert_contained(name: &str, args: &Args, holds: impl Fn(i32, i32) -> bool) {
    let (size, pixel, spot) = (Size::new(150, 140), Depth::F32.channels(1), (70, 61));
    for odd in [f64::NAN, f64::INFINITY, 1e30] {
        let src = Picture::from_fn(size, pixel, |x, y, _| if (x, y) == spot { odd } else { 1.0 });
        let args = args.clone().with("src", src);
        let results = operations::named(name).unwrap().run(&args, Placement::Pitched, None).unwrap().results();
        let dst = results.picture("dst");
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            assert_eq!(dst.at(x, y)[0] != dst.at(0, 0)[0], holds(spot.0 - x, spot.1 - y), "{odd} at ({x}, {y})");
        }
    }
}

#[test]
fn an_odd_element_stays_in_its_boxes() {
    for side in [13, 19, 51, 97] {
        assert_contained("BoxFilter", &args! { size: [side, side] }, |x, y| x.abs().max(y.abs()) <= side / 2);
    }
}

#[test]
fn an_odd_element_under_a_weight_of_0_is_left_out() {
    // The last kernel has so few taps that they are read from a list.
    for (width, height, period) in [(3, 3, 2), (13, 19, 2), (25, 3, 1), (21, 1, 2), (21, 21, 10)] {
        let is_tap = |x: i32, y: i32| (x + y) % period == 0;
        let weight = |x, y, _| is_tap(x - width / 2, y - height / 2).into();
        let kernel = Picture::from_fn(Size::new(width, height), Depth::F32.channels(1), weight);
        let holds = |x: i32, y: i32| x.abs() <= width / 2 && y.abs() <= height / 2 && is_tap(x, y);
        assert_contained("LinearFilter", &args! { kernel: kernel }, holds);
    }
}
