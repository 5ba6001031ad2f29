//! Disparity and depth from two views. The matchers' references follow their definitions, and are exact.

mod beliefs;
mod blocks;
mod filters;
mod semi_global;

use gpucv::ffi::stereo::*;

use super::Operation;
use crate::{Args, Depth, Failure, Invocation, Object, Picture, PixelType, Sampler, Size, args, check};

type Matcher = GpucvCudaStereoMatcher;

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "StereoBM",
        invoke: |call| compute(call, block_matcher),
        variants: 3,
        sample: |s| {
            let (count, side, is_unique) = (s.pick(&[8, 24, 72, 136]), 2 * s.int(1..=5) + 1, s.one_in(2));
            let size = small_size(s, 70, 24);
            let size = if s.is_rectangle() { Size::new(size.width + count + side, size.height + side) } else { size };
            let args = pair(s, size, Depth::U8.channels(1), count).with("block_size", side);
            let args = args.with("pre_filter_type", s.pick(&[-1, 0, 1])).with("pre_filter_size", 2 * s.int(1..=4) + 1);
            let args = args.with("pre_filter_cap", s.int(20..=127)).with("texture_threshold", s.int(0..=90));
            args.with("uniqueness_ratio", if is_unique { s.int(1..=30) } else { 0 })
        },
        reference: blocks::reference,
    },
    Operation {
        name: "StereoSGM",
        invoke: |call| compute(call, semi_global_matcher),
        variants: 3,
        sample: |s| {
            let (count, pixel) = (s.pick(&[16, 48, 80]), s.pixel_of(&[Depth::U8, Depth::U16], &[1]));
            let (mode, p2) = (s.pick(&[1, 3]), s.pick(&[20, 200, 700]) + s.int(0..=24));
            let size = small_size(s, 35, 11);
            let args = pair(s, size, pixel, count).with("mode", mode).with("min_disparity", s.int(-6..=3));
            args.with("p1", s.int(0..=20)).with("p2", p2).with("uniqueness_ratio", s.int(0..=15))
        },
        reference: semi_global::reference,
    },
    Operation {
        name: "StereoBP",
        invoke: |call| compute(call, belief_matcher),
        variants: 2,
        sample: |s| {
            let (pixel, size) = (s.pixel_of(&[Depth::U8], &[1, 3, 4]), small_size(s, 29, 9));
            let count = s.pick(&[7, 70]) + s.int(0..=5);
            let args = pair(s, size, pixel, count).with("iters", s.int(1..=3)).with("levels", s.int(1..=3));
            args.with("max_disc_term", s.pick(&[1.7, 3.5])).with("max_data_term", s.number(8.0..40.0))
        },
        reference: beliefs::of_pair,
    },
    Operation {
        name: "StereoBPFromData",
        invoke: |call| {
            let (data, disparity) = (call.input("data"), call.output("disparity"));
            with(call, belief_matcher, |it| {
                gpucv_cuda_stereo_belief_propagation_compute_from_data(it, data, disparity, call.stream())
            })
        },
        variants: 2,
        sample: |s| {
            let (pixel, size, count) =
                (s.pixel_of(&[Depth::F32, Depth::S16], &[1]), small_size(s, 29, 9), s.int(1..=9));
            let high = if pixel.depth == Depth::F32 { 4.0 } else { 40.0 };
            let data = s.picture_within(Size::new(size.width, size.height * count), pixel, -high..high);
            args! { data: data, count: count, iters: s.int(2..=3), levels: s.int(1..=3) }
        },
        reference: beliefs::of_data,
    },
    Operation {
        name: "StereoCSBP",
        invoke: |call| compute(call, constant_space_matcher),
        variants: 2,
        sample: |s| {
            let (pixel, size, count) = (s.pixel_of(&[Depth::U8], &[1, 3, 4]), small_size(s, 70, 13), s.int(5..=40));
            let args = pair(s, size, pixel, count).with("iters", s.int(1..=3)).with("levels", s.int(1..=3));
            args.with("nr_plane", s.int(1..=5)).with("use_local_init_data_cost", s.int(0..=1))
        },
        reference: beliefs::in_constant_space,
    },
    Operation {
        name: "DisparityBilateralFilter",
        invoke: |call| {
            let (disparity, image, dst) = (call.input("disparity"), call.input("image"), call.output("dst"));
            with(call, disparity_filter, |it| {
                gpucv_cuda_disparity_bilateral_filter_apply(it, disparity, image, dst, call.stream())
            })
        },
        variants: 4,
        sample: |s| {
            let (pixel, channels) = (s.pixel_of(&[Depth::U8, Depth::S16], &[1]), s.pick(&[1, 3, 4]));
            let (radius, size) = (s.pick(&[1, 3, 3, 8, 9]), small_size(s, 70, 27));
            let disparity = Picture::from_fn(size, pixel, |_, _, _| [-16.0, 9.0, 40.0, 40.0, 43.0][s.data.usize(..5)]);
            let image = s.picture_within(size, Depth::U8.channels(channels), 100.0..140.0);
            let args = args! { disparity: disparity, image: image, count: 64, radius: radius, iters: s.int(1..=2) };
            args.with("edge_threshold", s.number(0.1..0.6)).with("sigma_range", s.number(5.0..20.0))
        },
        reference: filters::bilateral,
    },
    Operation {
        name: "ReprojectImageTo3D",
        invoke: |call| {
            let (disp, q, xyzw) = (call.input("disp"), call.input("q"), call.output("xyzw"));
            cudainvoke_reproject_image_to_3d(disp, xyzw, q, call.int("dst_cn"), call.stream())
        },
        variants: 4,
        sample: |s| {
            let (pixel, size) = (s.pixel_of(&crate::DEPTHS, &[1]), s.size());
            let q: [[f64; 4]; 4] = std::array::from_fn(|_| std::array::from_fn(|_| s.number(0.1..3.0)));
            args! { disp: s.picture_within(size, pixel, 0.0..120.0), q: q.to_vec(), dst_cn: s.pick(&[3, 4]) }
        },
        reference: filters::reprojected,
    },
];

fn small_size(s: &mut Sampler, width: i32, height: i32) -> Size {
    let size = s.size();
    Size::new(size.width.min(width), size.height.min(height))
}

/// Noise in patches of different contrast, and a noisy view of it with two disparities.
fn pair(s: &mut Sampler, size: Size, pixel: PixelType, count: i32) -> Args {
    let (white, shifts) = (pixel.depth.opaque(), [s.int(0..=count - 1), s.int(0..=4)]);
    let contrast = |x: i32, y: i32| [0.6, 0.1, 0.0, 0.3][(x / 9 + y / 7) as usize % 4];
    let left = Picture::from_fn(size, pixel, |x, y, _| white * (0.5 + contrast(x, y) * s.number(-1.0..1.0)));
    let right = Picture::from_fn(size, pixel, |x, y, c| {
        left.at((x + shifts[(y / 8 % 2) as usize]) % size.width, y)[c] + white * s.number(-0.01..0.01)
    });
    args! { left: left, right: right, count: count }
}

/// The places of an image, in row order.
fn places(size: Size) -> impl DoubleEndedIterator<Item = (i32, i32)> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

/// A place's index in row order, if it is inside.
fn index(size: Size, x: i32, y: i32) -> Option<usize> {
    ((0..size.width).contains(&x) && (0..size.height).contains(&y)).then(|| (y * size.width + x) as usize)
}

/// The first channel, where the border repeats.
fn near(picture: &Picture, x: i32, y: i32) -> i32 {
    picture.at(x.clamp(0, picture.size.width - 1), y.clamp(0, picture.size.height - 1))[0] as i32
}

/// The index of the first of the least costs.
fn best_of(costs: &[i32]) -> usize {
    (0..costs.len()).min_by_key(|&index| costs[index]).unwrap()
}

/// The least cost that is not next to `best`.
fn rival_of(costs: &[i32], best: usize) -> i64 {
    (0..costs.len()).filter(|index| index.abs_diff(best) > 1).map(|index| costs[index].into()).min().unwrap()
}

type Made<T> = Result<Object<T>, Failure>;

fn with<T: 'static>(call: &Invocation<'_>, make: fn(&Args) -> Made<T>, run: impl FnOnce(*mut T) -> i32) -> i32 {
    call.kept(|| make(call)).as_ref().map_or_else(|failure| failure.status, |object| run(object.0))
}

fn compute(call: &Invocation<'_>, make: fn(&Args) -> Made<Matcher>) -> i32 {
    let (left, right, disparity) = (call.input("left"), call.input("right"), call.output("disparity"));
    with(call, make, |it| gpucv_cuda_stereo_matcher_compute(it, left, right, disparity, call.stream()))
}

/// Calls the setter of each argument that is given.
macro_rules! set {
    ($object:expr, $args:expr, $($name:literal: $setter:ident),+ $(,)?) => {{
        let object = $object?;
        $(if $args.get($name).is_some() {
            check($setter(object.0, $args.number($name) as _))?;
        })+
        Ok(object)
    }};
}

fn matcher(new: impl FnOnce(*mut *mut Matcher) -> i32) -> Made<Matcher> {
    Object::new(new, gpucv_cuda_stereo_matcher_release)
}

fn block_matcher(args: &Args) -> Made<Matcher> {
    set! {
        matcher(|new| unsafe { gpucv_cuda_stereo_bm_new(args.int("count"), args.int_or("block_size", 19), new) }), args,
        "pre_filter_type": gpucv_cuda_stereo_bm_set_pre_filter_type,
        "pre_filter_size": gpucv_cuda_stereo_bm_set_pre_filter_size,
        "pre_filter_cap": gpucv_cuda_stereo_bm_set_pre_filter_cap,
        "texture_threshold": gpucv_cuda_stereo_bm_set_texture_threshold,
        "uniqueness_ratio": gpucv_cuda_stereo_bm_set_uniqueness_ratio,
    }
}

fn semi_global_matcher(args: &Args) -> Made<Matcher> {
    let semi_global::Settings { lowest, count, p1, p2, ratio, mode } = args.into();
    matcher(|new| unsafe { gpucv_cuda_stereo_sgm_new(lowest, count, p1, p2, ratio, mode, new) })
}

fn belief_matcher(args: &Args) -> Made<Matcher> {
    let (count, iters, levels) = (args.int("count"), args.int_or("iters", 5), args.int_or("levels", 5));
    set! {
        matcher(|new| unsafe { gpucv_cuda_stereo_belief_propagation_new(count, iters, levels, 5, new) }), args,
        "max_data_term": gpucv_cuda_stereo_belief_propagation_set_max_data_term,
        "data_weight": gpucv_cuda_stereo_belief_propagation_set_data_weight,
        "max_disc_term": gpucv_cuda_stereo_belief_propagation_set_max_disc_term,
        "disc_single_jump": gpucv_cuda_stereo_belief_propagation_set_disc_single_jump,
    }
}

fn constant_space_matcher(args: &Args) -> Made<Matcher> {
    let (count, iters, levels) = (args.int("count"), args.int_or("iters", 8), args.int_or("levels", 4));
    let planes = args.int_or("nr_plane", 4);
    set! {
        matcher(|new| unsafe { gpucv_cuda_stereo_constant_space_bp_new(count, iters, levels, planes, 5, new) }), args,
        "use_local_init_data_cost": gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost,
        "max_data_term": gpucv_cuda_stereo_constant_space_bp_set_max_data_term,
        "data_weight": gpucv_cuda_stereo_constant_space_bp_set_data_weight,
        "max_disc_term": gpucv_cuda_stereo_constant_space_bp_set_max_disc_term,
        "disc_single_jump": gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump,
    }
}

fn disparity_filter(args: &Args) -> Made<GpucvCudaDisparityBilateralFilter> {
    let (count, radius, iters) = (args.int("count"), args.int_or("radius", 3), args.int_or("iters", 1));
    let new = |new| unsafe { gpucv_cuda_disparity_bilateral_filter_new(count, radius, iters, new) };
    set! {
        Object::new(new, gpucv_cuda_disparity_bilateral_filter_release), args,
        "edge_threshold": gpucv_cuda_disparity_bilateral_filter_set_edge_threshold,
        "max_disc_threshold": gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold,
        "sigma_range": gpucv_cuda_disparity_bilateral_filter_set_sigma_range,
    }
}
