use gpucv::ffi::array::*;

use super::Operation;
use crate::{Args, Depth, Picture, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "CopyTo",
        invoke: |call| gpucv_array_copy_to(call.input("src"), call.output("dst"), call.input("mask"), call.stream()),
        variants: 8,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel());
            let mask_pixel = Depth::U8.channels(s.pick(&[1, pixel.channels]));
            let mask = s.one_in(2).then(|| s.picture_within(size, mask_pixel, 0.0..1.0));
            args! { src: s.picture(size, pixel) }
                .with_some("mask", mask)
                .with_some("dst", s.data.bool().then(|| s.picture(size, pixel)))
        },
        reference: |args| {
            (
                args! { dst: args.picture("src").clone().masked(args.optional("mask"), args.optional("dst")) },
                Tolerance::EXACT,
            )
        },
    },
    Operation {
        name: "SetTo",
        invoke: |call| unsafe {
            gpucv_array_set_to(call.output("dst"), &call.scalar("value"), call.input("mask"), call.stream())
        },
        variants: 6,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel());
            args! { dst: s.picture(size, pixel), value: s.scalar(-100.0..300.0) }.with_some("mask", s.mask(size))
        },
        reference: |args| {
            let (dst, value) = (args.picture("dst"), args.scalar("value").values);
            let filled = Picture::from_pixels(dst.size, dst.pixel, |_, _| value);
            (args! { dst: filled.masked(args.optional("mask"), Some(dst)) }, Tolerance::EXACT)
        },
    },
    Operation {
        name: "ConvertTo",
        invoke: |call| {
            let (scale, shift) = (call.number_or("alpha", 1.0), call.number_or("beta", 0.0));
            gpucv_array_convert_to(
                call.input("src"),
                call.output("dst"),
                call.int("depth"),
                scale,
                shift,
                call.stream(),
            )
        },
        variants: 12,
        sample: |s| {
            let (size, pixel, depth) = (s.size(), s.pixel(), s.pick(&crate::DEPTHS));
            let (alpha, beta) = if s.one_in(3) { (1.0, 0.0) } else { (s.number(-2.0..2.0), s.number(-50.0..50.0)) };
            args! { src: s.picture(size, pixel), depth: depth, alpha: alpha, beta: beta }
        },
        reference: convert_to,
    },
    Operation {
        name: "ConvertFp16",
        invoke: |call| cudainvoke_convert_fp16(call.input("src"), call.output("dst"), call.stream()),
        variants: 3,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel_of(&[Depth::F32, Depth::S16, Depth::F16], &[1, 2, 3, 4]));
            args! { src: s.picture(size, pixel) }
        },
        reference: |args| {
            let (src, [halves, bits]) = (args.picture("src"), [Depth::F16, Depth::S16]);
            let dst = match src.depth() {
                Depth::F32 => src.map(bits, |v| bits.decode(&halves.encode(v))),
                Depth::S16 => src.map(Depth::F32, |v| halves.decode(&bits.encode(v))),
                _ => src.map(Depth::F32, |v| v),
            };
            (args! { dst: dst }, Tolerance::EXACT)
        },
    },
];

fn convert_to(args: &Args) -> (Args, Tolerance) {
    let (src, scale, shift) = (args.picture("src"), args.number_or("alpha", 1.0), args.number_or("beta", 0.0));
    let depth = args.depth_or("depth", src.depth());
    let is_plain = (scale, shift) == (1.0, 0.0);
    let fma = super::times_plus(Depth::real_for(&[src.depth(), depth]));
    let convert = |v: f64| if is_plain { v } else { fma(v, scale, shift) };
    (args! { dst: src.map(depth, convert) }, Tolerance::EXACT)
}
