use gpucv::ffi::geometry::*;

use super::Operation;
use crate::{Depth, Picture, Size, args};

mod mapped;
mod pyramid;
pub(super) mod resize;

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "Resize",
        invoke: |call| {
            let (fx, fy) = (call.number_or("fx", 0.0), call.number_or("fy", 0.0));
            let flags = call.int("inter") + 256 * call.int_or("half_pixel", 0);
            cudainvoke_resize(call.input("src"), call.output("dst"), call.size("size"), fx, fy, flags, call.stream())
        },
        variants: 16,
        sample: |s| {
            let (from, pixel, inter) = (s.size(), s.pixel(), s.pick(&[0, 1, 1, 2, 3, 3, 3, 4, 5, 6]));
            let [fx, fy] = match s.pick(&[0, 0, 1, 2, 3]) {
                0 => [s.number(0.3..1.7), s.number(0.3..1.7)],
                1 => [s.number(0.1..0.9), s.number(0.1..0.9)],
                side => [1.0 / f64::from(side); 2],
            };
            let scaled = |length: i32, factor: f64| ((f64::from(length) * factor) as i32).max(1);
            let size = Size::new(scaled(from.width, fx), scaled(from.height, fy));
            let src = s.picture_within(from, pixel, -200.0..300.0);
            args! { src: src, size: size, inter: inter, half_pixel: s.one_in(2) }
        },
        reference: resize::reference,
    },
    Operation {
        name: "ResizeAntialiased",
        invoke: |call| {
            let flags = call.int("inter") + 512;
            cudainvoke_resize(call.input("src"), call.output("dst"), call.size("size"), 0.0, 0.0, flags, call.stream())
        },
        variants: 10,
        sample: |s| {
            let (from, depth) = (s.size(), if s.one_in(2) { Depth::U8 } else { s.pick(&crate::DEPTHS) });
            let (pixel, inter) = (s.pixel_of(&[depth], &[1, 2, 3, 4]), s.pick(&[1, 2, 4]));
            let [width, height] = [from.width, from.height].map(|side| f64::from(side) * s.number(0.2..1.2).powi(2));
            let size = Size::new((width as i32).max(1), (height as i32).max(1));
            args! { src: s.picture_within(from, pixel, -200.0..300.0), size: size, inter: inter }
        },
        reference: resize::antialiased,
    },
    Operation {
        name: "GpuMatResize",
        invoke: |call| {
            let (src, dst) = (call.input("src"), call.output("dst"));
            cudainvoke_gpu_mat_resize(src, dst, call.int("inter"), call.stream())
        },
        variants: 2,
        sample: |s| {
            let (from, pixel) = (s.size(), s.pixel_of(&[Depth::U8], &[1, 3]));
            let dst = Picture::from_fn(Size::new(s.int(1..=40), s.int(1..=40)), pixel, |_, _, _| 77.0);
            args! { src: s.picture(from, pixel), dst: dst, inter: s.pick(&[0, 1]) }
        },
        reference: |args| resize::reference(&args.clone().with("size", args.picture("dst").size)),
    },
    Operation {
        name: "Remap",
        invoke: |call| unsafe {
            let (src, xmap, ymap) = (call.input("src"), call.input("xmap"), call.input("ymap"));
            let (inter, border) = (call.int("inter"), call.int_or("border", 0));
            cudainvoke_remap(src, call.output("dst"), xmap, ymap, inter, border, &call.scalar("value"), call.stream())
        },
        variants: 10,
        sample: mapped::sample_remap,
        reference: mapped::remap,
    },
    Operation {
        name: "WarpAffine",
        invoke: |call| unsafe {
            let (src, m, size) = (call.input("src"), call.input("m"), call.size("size"));
            let (flags, border, value) = (call.int("flags"), call.int_or("border", 0), call.scalar("value"));
            cudainvoke_warp_affine(src, call.output("dst"), m, size, flags, border, &value, call.stream())
        },
        variants: 8,
        sample: |s| mapped::sample_warp(s, 2),
        reference: mapped::warp,
    },
    Operation {
        name: "WarpPerspective",
        invoke: |call| unsafe {
            let (src, m, size) = (call.input("src"), call.input("m"), call.size("size"));
            let (flags, border, value) = (call.int("flags"), call.int_or("border", 0), call.scalar("value"));
            cudainvoke_warp_perspective(src, call.output("dst"), m, size, flags, border, &value, call.stream())
        },
        variants: 4,
        sample: |s| mapped::sample_warp(s, 3),
        reference: mapped::warp,
    },
    Operation {
        name: "Rotate",
        invoke: |call| {
            let (src, dst, size) = (call.input("src"), call.output("dst"), call.size("size"));
            let [angle, x, y] = ["angle", "x_shift", "y_shift"].map(|name| call.number_or(name, 0.0));
            cudainvoke_rotate(src, dst, size, angle, x, y, call.int("inter"), call.stream())
        },
        variants: 4,
        sample: mapped::sample_rotate,
        reference: mapped::rotate,
    },
    Operation {
        name: "PyrDown",
        invoke: |call| cudainvoke_pyr_down(call.input("src"), call.output("dst"), call.stream()),
        variants: 3,
        sample: pyramid::sample,
        reference: pyramid::down,
    },
    Operation {
        name: "PyrUp",
        invoke: |call| cudainvoke_pyr_up(call.input("src"), call.output("dst"), call.stream()),
        variants: 3,
        sample: pyramid::sample,
        reference: pyramid::up,
    },
    Operation {
        name: "BuildWarpAffineMaps",
        invoke: |call| {
            let (m, xmap, ymap) = (call.input("m"), call.output("xmap"), call.output("ymap"));
            cudainvoke_build_warp_affine_maps(m, call.int("inverse"), call.size("size"), xmap, ymap, call.stream())
        },
        variants: 2,
        sample: |s| mapped::sample_maps(s, 2),
        reference: mapped::maps,
    },
    Operation {
        name: "BuildWarpPerspectiveMaps",
        invoke: |call| {
            let (m, xmap, ymap) = (call.input("m"), call.output("xmap"), call.output("ymap"));
            cudainvoke_build_warp_perspective_maps(m, call.int("inverse"), call.size("size"), xmap, ymap, call.stream())
        },
        variants: 2,
        sample: |s| mapped::sample_maps(s, 3),
        reference: mapped::maps,
    },
];
