use gpucv::ffi::arithmetic::*;

use super::{Operation, has_doubles};
use crate::{Args, Depth, Picture, Sampler, Tolerance, Value, args, saturate};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "Add",
        invoke: |call| {
            let (a, b) = (call.input("a"), call.input("b"));
            cudainvoke_add(a, b, call.output("dst"), call.input("mask"), call.int_or("depth", -1), call.stream())
        },
        variants: 10,
        sample: |s| {
            let (args, like) = pair(s);
            let depth = s.one_in(3).then(|| s.pick(&Depth::ALL));
            args.with_some("depth", depth)
                .with_some("mask", s.mask(like.size))
                .with_some("dst", s.data.bool().then_some(like))
        },
        reference: |args| additive(args, |a, b| a + b, i32::wrapping_add),
    },
    Operation {
        name: "Absdiff",
        invoke: |call| cudainvoke_absdiff(call.input("a"), call.input("b"), call.output("dst"), call.stream()),
        variants: 6,
        sample: |s| pair(s).0,
        reference: |args| additive(args, |a, b| (a - b).abs(), |a, b| a.wrapping_sub(b).wrapping_abs()),
    },
    Operation {
        name: "Threshold",
        invoke: |call| unsafe {
            let (src, threshold, max, mut used) = (call.input("src"), call.number("thresh"), call.number("max"), 0.0);
            let status = cudainvoke_threshold(
                src,
                call.output("dst"),
                threshold,
                max,
                call.int("type"),
                call.stream(),
                &mut used,
            );
            call.result("used", used);
            status
        },
        variants: 8,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel());
            args! { src: s.picture(size, pixel), thresh: s.number(-200.0..300.0), max: s.number(-50.0..400.0), r#type: s.pick(&[0, 1, 2, 3, 4]) }
        },
        reference: threshold,
    },
];

/// Operands `a` and `b`, of which one may be a scalar, and a third picture like them.
fn pair(s: &mut Sampler) -> (Args, Picture) {
    let (size, pixel, scalar_side) = (s.size(), s.pixel(), s.pick(&[0, 1, 2, 2]));
    let mut side = |side| -> Value {
        if side == scalar_side { s.scalar(-300.0..300.0).into() } else { s.picture(size, pixel).into() }
    };
    (args! { a: side(0), b: side(1) }, s.picture(size, pixel))
}

fn additive(args: &Args, real: fn(f64, f64) -> f64, whole: fn(i32, i32) -> i32) -> (Args, Tolerance) {
    let images = [args.optional("a"), args.optional("b")];
    let like = images[0].or(images[1]).unwrap();
    let depth = args.depth_or("depth", like.depth());
    let work = match images.contains(&None) {
        true if [like.depth(), depth].contains(&Depth::F64) && has_doubles() => Depth::F64,
        true => Depth::F32,
        false => like.depth().max(Depth::S32),
    };
    let (a, b) = (args.value("a"), args.value("b"));
    let result = Picture::from_fn(like.size, depth.channels(like.channels()), |x, y, c| {
        let (a, b) = (saturate(work, a.element(x, y, c)), saturate(work, b.element(x, y, c)));
        if work.is_float() { saturate(work, real(a, b)) } else { whole(a as i32, b as i32).into() }
    });
    (args! { dst: result.masked(args.optional("mask"), args.optional("dst")) }, Tolerance::EXACT)
}

fn threshold(args: &Args) -> (Args, Tolerance) {
    let (src, asked, max, mode) = (args.picture("src"), args.number("thresh"), args.number("max"), args.int("type"));
    let (used, limit) =
        if src.depth().is_float() { (asked, saturate(src.depth(), asked)) } else { (asked.floor(), asked.floor()) };
    let choose = |v: f64| {
        if v > limit { [max, 0.0, limit, v, 0.0][mode as usize] } else { [0.0, max, v, 0.0, v][mode as usize] }
    };
    (args! { dst: src.map(src.depth(), choose), used: used }, Tolerance::EXACT)
}
