//! Connected components, moments, distances and local thresholds.

mod adaptive;
mod distance;
mod labels;
mod moments;

use gpucv::ffi::regions::*;
use gpucv::ops::regions::Moments;

use super::Operation;
use crate::{Args, Depth, Invocation, Picture, Sampler, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "ConnectedComponents",
        invoke: |call| {
            let (src, dst, (connectivity, depth)) = (call.input("src"), call.output("labels"), labelling(call));
            match call.get("method") {
                Some(_) => {
                    cudainvoke_connected_components_by(src, dst, connectivity, depth, call.int("method"), call.stream())
                }
                None => cudainvoke_connected_components(src, dst, connectivity, depth, call.stream()),
            }
        },
        variants: 4,
        sample: |s| components(s).with_some("method", s.one_in(2).then_some(0)),
        reference: |args| (args! { labels: labels::labelled(args).0 }, Tolerance::EXACT),
    },
    Operation {
        name: "ConnectedComponentsWithStats",
        invoke: |call| {
            let (src, (connectivity, depth), mut count) = (call.input("src"), labelling(call), 0);
            let [labels, stats, centroids] = ["labels", "stats", "centroids"].map(|name| call.output(name));
            let status = unsafe {
                cudainvoke_connected_components_with_stats(
                    src,
                    labels,
                    stats,
                    centroids,
                    connectivity,
                    depth,
                    &mut count,
                )
            };
            call.result("count", count);
            status
        },
        variants: 2,
        sample: components,
        reference: |args| {
            let results = labels::measured(args);
            let count = results.picture("stats").size.height;
            (results.with("count", count), Tolerance::EXACT)
        },
    },
    Operation {
        name: "ConnectedComponentsWithStatsAsync",
        invoke: |call| {
            let (src, labels, (connectivity, depth)) = (call.input("src"), call.output("labels"), labelling(call));
            let (stats, centroids, stream) = (call.list("stats"), call.list("centroids"), call.stream());
            cudainvoke_connected_components_with_stats_async(src, labels, stats, centroids, connectivity, depth, stream)
        },
        variants: 2,
        sample: components,
        reference: |args| (labels::measured(args), Tolerance::EXACT),
    },
    Operation {
        name: "SpatialMoments",
        invoke: |call| {
            let (src, dst, [binary, order, depth]) = (call.input("src"), call.output("dst"), moment_choices(call));
            cudainvoke_spatial_moments(src, dst, binary, order, depth, call.stream())
        },
        variants: 6,
        sample: |s| {
            let (size, depth) = (s.size(), s.pick(&crate::DEPTHS));
            let src = s.picture(size, depth.channels(1));
            let src = if depth.is_float() { src.map(depth, f64::abs) } else { src };
            args! { src: src, binary: s.one_in(3), order: s.int(1..=3), depth: s.pick(&[Depth::F32, Depth::F64]) }
        },
        reference: moments::spatial,
    },
    Operation {
        name: "Moments",
        invoke: |call| {
            let (src, [binary, order, depth], mut all) = (call.input("src"), moment_choices(call), Moments::default());
            let status = unsafe { cudainvoke_moments(src, binary, order, depth, &mut all) };
            call.result("moments", unsafe { std::mem::transmute::<Moments, [f64; 24]>(all) });
            status
        },
        variants: 1,
        sample: |s| {
            // The central moments of a larger image are small differences of large numbers.
            let size = crate::Size::new(s.int(1..=20), s.int(1..=20));
            args! { src: s.picture(size, Depth::U8.channels(1)), order: s.int(1..=3) }
        },
        reference: |args| (args! { moments: moments::all(args) }, Tolerance::within(1e-6, 1e-12)),
    },
    Operation {
        name: "DistanceTransform",
        invoke: |call| {
            let (src, dst, depth) = (call.input("src"), call.output("dst"), call.int_or("depth", Depth::F32 as i32));
            cudainvoke_distance_transform(src, dst, call.int("type"), call.int_or("mask_size", 0), depth, call.stream())
        },
        variants: 6,
        sample: |s| {
            let (kind, mask_size) = s.pick(&[(2, 0), (2, 0), (2, 3), (2, 5), (1, 3), (3, 0)]);
            let (depth, zeros) = (if kind == 1 { Depth::U8 } else { Depth::F32 }, 10f64.powf(s.number(-3.5..0.0)));
            args! { src: speckles(s, zeros), r#type: kind, mask_size: mask_size, depth: depth }
        },
        reference: |args| (args! { dst: distance::transform(args) }, Tolerance::EXACT),
    },
    Operation {
        name: "AdaptiveThreshold",
        invoke: |call| {
            let (src, dst, max, offset) = (call.input("src"), call.output("dst"), call.number("max"), call.number("c"));
            let [method, kind, side] = ["method", "type", "block"].map(|name| call.int(name));
            cudainvoke_adaptive_threshold(src, dst, max, method, kind, side, offset, call.stream())
        },
        variants: 4,
        sample: |s| {
            let (size, (method, block)) = (s.size(), s.pick(&[(0, 15), (0, 3), (1, 0), (1, 0)]));
            let (low, block) = (s.number(0.0..240.0), if block > 0 { block } else { 2 * s.int(1..=20) + 1 });
            let src = s.picture_within(size, Depth::U8.channels(1), low..low + 16.0);
            let (max, c) = (s.number(1.0..300.0), s.number(-3.0..3.0));
            args! { src: src, max: max, method: method, r#type: s.int(0..=1), block: block, c: c }
        },
        reference: |args| (args! { dst: adaptive::threshold(args) }, Tolerance::EXACT),
    },
];

fn labelling(call: &Invocation<'_>) -> (i32, i32) {
    (call.int("connectivity"), call.int_or("depth", Depth::S32 as i32))
}

fn moment_choices(call: &Invocation<'_>) -> [i32; 3] {
    [call.int_or("binary", 0), call.int_or("order", 3), call.int_or("depth", Depth::F64 as i32)]
}

/// Bytes of which about this share is 0.
fn speckles(s: &mut Sampler, zeros: f64) -> Picture {
    let size = s.size();
    Picture::from_fn(size, Depth::U8.channels(1), |_, _, _| match s.data.f64() < zeros {
        true => 0.0,
        false => [1.0, 2.0, 128.0, 255.0][s.data.usize(..4)],
    })
}

fn components(s: &mut Sampler) -> Args {
    let (zeros, depth) = (s.number(0.1..0.8), s.pick(&[Depth::S32, Depth::U16]));
    args! { src: speckles(s, zeros), connectivity: 4 * s.int(1..=2), depth: depth }
}
