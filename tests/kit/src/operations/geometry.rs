use gpucv::ffi::geometry::*;

use super::Operation;
use crate::{Size, args};

mod resize;

pub const OPERATIONS: &[Operation] = &[Operation {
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
        args! { src: s.picture_within(from, pixel, -200.0..300.0), size: size, inter: inter, half_pixel: s.one_in(2) }
    },
    reference: resize::reference,
}];
