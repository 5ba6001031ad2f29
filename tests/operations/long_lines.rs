//! Reduce, Integral and Gemm where one side is so long that several groups share it.

use crate::rows::{assert_as_reference, flat, results};
use gpucv_kit::{Depth, Picture, Placement, Sampler, Size, args, operations};

fn noise(width: i32, height: i32, depth: Depth, channels: usize) -> Picture {
    Sampler::new(1, 0).picture_within(Size::new(width, height), depth.channels(channels), 0.0..255.0)
}

#[test]
fn long_lines_are_reduced_in_parts() {
    for (depth, channels, op) in [(Depth::U8, 3, 0), (Depth::U16, 1, 4), (Depth::F32, 2, 1)] {
        for (width, height, dim) in [(1, 9001, 0), (37, 1203, 0), (70_003, 2, 1)] {
            let src = noise(width, height, depth, channels);
            assert_as_reference("Reduce", args! { src: src, dim: dim, op: op, depth: Depth::F32 });
        }
    }
}

#[test]
fn the_sum_of_a_long_white_line_passes_32_bits() {
    for (width, height, dim) in [(1, 300_000, 0), (300_000, 1, 1)] {
        let call = args! { src: flat(width, height, Depth::U16, 65535.0), dim: dim, op: 0, depth: Depth::F64 };
        assert_eq!(results("Reduce", call).numbers("dst"), [65535.0 * 300_000.0]);
    }
}

#[test]
fn thin_images_are_integrated() {
    for (name, depth, channels) in [("Integral", Depth::F32, 1), ("SqrIntegral", Depth::U8, 3)] {
        for (width, height) in [(2047, 1), (2048, 1), (6301, 3), (2, 5003)] {
            assert_as_reference(name, args! { src: noise(width, height, depth, channels) });
        }
    }
    for (width, height) in [(1_100_003, 1), (32, 65_536)] {
        assert_as_reference("Integral", args! { src: noise(width, height, Depth::U8, 1) });
    }
}

#[test]
fn wide_integrals_are_stored_through_local_memory() {
    for (depth, channels, to) in [(Depth::F32, 1, Depth::F64), (Depth::U8, 3, Depth::S32)] {
        assert_as_reference("Integral", args! { src: noise(1030, 11, depth, channels), depth: to });
    }
}

#[test]
fn wide_and_tall_gray_images_are_integrated_at_any_alignment() {
    for name in ["Integral", "SqrIntegral"] {
        for (width, height) in [(2049, 11), (1024, 9), (35, 1411)] {
            let (operation, args) =
                (operations::named(name).unwrap(), args! { src: noise(width, height, Depth::U8, 1) });
            let (expected, tolerance) = (operation.reference)(&args);
            for placement in [Placement::Pitched, Placement::Shifted { like: &expected }] {
                let results = operation.run(&args, placement, None).unwrap().results();
                assert_eq!(tolerance.compare(&results, &expected), Ok(()), "{name} of {width}x{height}");
            }
        }
    }
}

#[test]
fn a_long_inner_side_is_multiplied_in_parts() {
    for (rows, cols, terms, channels) in
        [(1, 1, 5001, 1), (6, 3, 2500, 2), (16, 16, 512, 1), (17, 70, 700, 1), (33, 20, 4100, 1)]
    {
        for flags in [0, 7] {
            let side = |width, height| {
                let (width, height) = if flags == 0 { (width, height) } else { (height, width) };
                noise(width, height, Depth::F32, channels)
            };
            let (a, b, c) = (side(terms, rows), side(cols, terms), side(cols, rows));
            assert_as_reference("Gemm", args! { a: a, b: b, c: c, alpha: 0.5, beta: 3000, flags: flags });
        }
    }
}
