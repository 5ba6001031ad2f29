use gpucv::ffi::color::*;

use super::Operation;
use crate::{Args, Depth, Picture, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[Operation {
    name: "CvtColor",
    invoke: |call| {
        cudainvoke_cvt_color(
            call.input("src"),
            call.output("dst"),
            call.int("code"),
            call.int_or("dcn", 0),
            call.stream(),
        )
    },
    variants: 10,
    sample: |s| {
        let (code, channels) =
            s.pick(&[(0, 3), (1, 4), (2, 3), (3, 4), (4, 3), (5, 4), (6, 3), (7, 3), (8, 1), (9, 1), (10, 4), (11, 4)]);
        let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::U16, Depth::F32], &[channels]));
        args! { src: s.picture(size, pixel), code: code }
    },
    reference: cvt_color,
}];

fn cvt_color(args: &Args) -> (Args, Tolerance) {
    let (src, code) = (args.picture("src"), args.int("code") as usize);
    let channels = [4, 3, 4, 3, 3, 4, 1, 1, 3, 4, 1, 1][code];
    let dst = Picture::from_pixels(src.size, src.depth().channels(channels), |x, y| {
        let pixel = src.at(x, y);
        let [mut b, g, mut r] = [0, 1, 2].map(|c| pixel[c % pixel.len()]);
        if [2, 3, 4, 5, 7, 11].contains(&code) {
            (b, r) = (r, b);
        }
        match channels {
            1 if src.depth().is_float() => [0.114 * b + 0.587 * g + 0.299 * r; 4],
            1 => [((3735.0 * b + 19235.0 * g + 9798.0 * r) / 32768.0 + 0.5).floor(); 4],
            _ => [b, g, r, pixel.get(3).copied().unwrap_or(src.depth().opaque())],
        }
    });
    (
        args! { dst: dst },
        if channels == 1 && src.depth().is_float() { Tolerance::within(2e-4, 0.0) } else { Tolerance::EXACT },
    )
}
