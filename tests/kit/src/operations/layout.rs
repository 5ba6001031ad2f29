use gpucv::ffi::layout::*;

use super::Operation;
use crate::{Args, Picture, PixelType, Sampler, Size, Tolerance, args};

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "Flip",
        invoke: |call| cudainvoke_flip(call.input("src"), call.output("dst"), call.int("code"), call.stream()),
        variants: 10,
        sample: |s| source(s).with("code", s.pick(&[-1, 0, 1, 1])),
        reference: |args| {
            let (src, code) = (args.picture("src"), args.int("code"));
            let place = |at: i32, side: i32, mirrored: bool| if mirrored { side - 1 - at } else { at };
            made(src.size, src.pixel, |x, y, c| {
                src.at(place(x, src.size.width, code != 0), place(y, src.size.height, code != 1))[c]
            })
        },
    },
    Operation {
        name: "Transpose",
        invoke: |call| cudainvoke_transpose(call.input("src"), call.output("dst"), call.stream()),
        variants: 6,
        sample: source,
        reference: |args| {
            let src = args.picture("src");
            made(Size::new(src.size.height, src.size.width), src.pixel, |x, y, c| src.at(y, x)[c])
        },
    },
    Operation {
        name: "CopyMakeBorder",
        invoke: |call| unsafe {
            let (src, dst, border, value) =
                (call.input("src"), call.output("dst"), call.int("border"), call.scalar("value"));
            let [top, bottom, left, right] = MARGINS.map(|name| call.int(name));
            cudainvoke_copy_make_border(src, dst, top, bottom, left, right, border, &value, call.stream())
        },
        variants: 10,
        sample: |s| {
            let args = source(s).with("border", s.pick(&[0, 1, 2, 3, 4])).with("value", s.scalar(-300.0..300.0));
            MARGINS.iter().zip([5, 5, 21, 21]).fold(args, |args, (name, most)| args.with(name, s.int(-2..=most).max(0)))
        },
        reference: |args| {
            let (src, border, value) = (args.picture("src"), args.int("border"), args.scalar("value").values);
            let [top, bottom, left, right] = MARGINS.map(|name| args.int(name));
            let size = Size::new(left + src.size.width + right, top + src.size.height + bottom);
            made(size, src.pixel, |x, y, c| {
                src.bordered((x - left).into(), (y - top).into(), border).unwrap_or(&value)[c]
            })
        },
    },
    Operation {
        name: "Split",
        invoke: |call| unsafe {
            let (src, planes) = (call.input("src"), call.outputs("dst", call.picture("src").channels()));
            cudainvoke_split(src, planes.as_ptr(), planes.len(), call.stream())
        },
        variants: 5,
        sample: source,
        reference: |args| {
            let src = args.picture("src");
            let plane = |c| Picture::from_fn(src.size, src.depth().channels(1), |x, y, _| src.at(x, y)[c]);
            (args! { dst: Vec::from_iter((0..src.channels()).map(plane)) }, Tolerance::EXACT)
        },
    },
    Operation {
        name: "Merge",
        invoke: |call| unsafe {
            let parts = call.inputs("src");
            cudainvoke_merge(parts.as_ptr(), parts.len(), call.output("dst"), call.stream())
        },
        variants: 5,
        sample: |s| {
            let (size, depth) = (s.size(), s.pixel().depth);
            let parts = s.pick::<&[usize]>(&[&[1], &[1, 1], &[1, 1, 1], &[1, 1, 1, 1], &[3, 1], &[1, 2]]);
            args! { src: Vec::from_iter(parts.iter().map(|&channels| s.picture(size, depth.channels(channels)))) }
        },
        reference: |args| {
            let parts = args.value("src").pictures();
            let from = Vec::from_iter(parts.iter().flat_map(|part| (0..part.channels()).map(move |c| (part, c))));
            made(parts[0].size, parts[0].depth().channels(from.len()), |x, y, c| from[c].0.at(x, y)[from[c].1])
        },
    },
    Operation {
        name: "SwapChannels",
        invoke: |call| unsafe {
            let order = Vec::from_iter(call.numbers("order").iter().map(|&channel| channel as i32));
            cudainvoke_swap_channels(call.output("image"), order.as_ptr(), order.len(), call.stream())
        },
        variants: 3,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel());
            let order = [(); 4].map(|()| s.pick(&[0, 1, 2, 3][..pixel.channels]));
            args! { image: s.picture(size, pixel), order: order }
        },
        reference: |args| {
            let (image, order) = (args.picture("image"), args.numbers("order"));
            let swapped = Picture::from_fn(image.size, image.pixel, |x, y, c| image.at(x, y)[order[c] as usize]);
            (args! { image: swapped }, Tolerance::EXACT)
        },
    },
];

const MARGINS: [&str; 4] = ["top", "bottom", "left", "right"];

fn source(s: &mut Sampler) -> Args {
    let (size, pixel) = (s.size(), s.pixel());
    args! { src: s.picture(size, pixel) }
}

fn made(size: Size, pixel: PixelType, element: impl FnMut(i32, i32, usize) -> f64) -> (Args, Tolerance) {
    (args! { dst: Picture::from_fn(size, pixel, element) }, Tolerance::EXACT)
}
