use std::ptr::null_mut;

use gpucv::ffi::frames::*;

use super::Operation;
use super::geometry::resize;
use crate::{Args, Depth, Picture, Sampler, Size, Tolerance, args};

const RGB: i32 = 1;
const NV21: i32 = 3;
const P010: i32 = 4;
const I420: i32 = 5;

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "ConvertFrame",
        invoke: |call| unsafe {
            let (planes, dst) = (call.inputs("planes"), call.output("dst"));
            let [format, standard, full, rgb, depth] =
                ["format", "standard", "full_range", "rgb", "depth"].map(|name| call.int(name));
            cudainvoke_convert_frame(
                planes.as_ptr(),
                planes.len(),
                dst,
                format,
                standard,
                full,
                rgb,
                depth,
                call.stream(),
            )
        },
        variants: 12,
        sample: |s| {
            let (format, stacked) = (s.pick(&[2, NV21, P010, I420]), s.one_in(3));
            let depth = s.pick(&[Depth::U8, Depth::U16, Depth::F16, Depth::F32]);
            encoding(s, format).with("planes", planes(s, format, stacked)).with("depth", depth)
        },
        reference: |args| {
            let depth = args.depth_or("depth", Depth::U8);
            let near = if depth == Depth::F16 { 5e-4 } else { 1e-6 };
            let tolerance = Tolerance::within(if depth.is_float() { near } else { 1.0 }, 0.0);
            (args! { dst: colours(args, &args.value("planes").pictures(), depth) }, tolerance)
        },
    },
    Operation {
        name: "Preprocess",
        invoke: |call| unsafe {
            let (frames, dst) = (call.inputs("frames"), call.output("dst"));
            cudainvoke_preprocess(
                frames.as_ptr(),
                frames.len(),
                dst,
                call.size("size"),
                call.int("fit"),
                call.int("layout"),
                call.int("depth"),
                &call.scalar("mean"),
                &call.scalar("deviation"),
                call.int("rgb"),
                call.number("padding"),
                call.int("inter"),
                call.int("format"),
                call.int("each"),
                call.int("standard"),
                call.int("full_range"),
                null_mut(),
                call.stream(),
            )
        },
        variants: 16,
        sample: |s| {
            let (format, stacked) = (s.pick(&[0, 0, 0, RGB, 2, NV21, P010, I420]), s.one_in(3));
            let (pixel, count) =
                (s.pixel_of(&[Depth::U8, Depth::U8, Depth::U16, Depth::F32], &[1, 3, 3, 4]), s.pick(&[1, 3]));
            let mut frame = || {
                let size = s.size();
                match format {
                    ..=RGB => vec![s.picture_within(size, pixel, 0.0..pixel.depth.opaque())],
                    _ => planes(s, format, stacked),
                }
            };
            let frames = Vec::from_iter((0..count).flat_map(|_| frame()));
            encoding(s, format)
                .with("each", frames.len() as i32 / count)
                .with("frames", frames)
                .with("size", Size::new(s.int(1..=40), s.int(1..=40)))
                .with("fit", s.pick(&[0, 1, 1, 2]))
                .with("layout", s.pick(&[0, 0, 1]))
                .with("depth", s.pick(&[Depth::F16, Depth::F32]))
                .with("mean", s.scalar(0.0..1.0))
                .with("deviation", s.scalar(0.5..1.0))
                .with("padding", s.int(0..=255))
                .with("inter", s.pick(&[1, 1, 1, 0, 3, 513]))
        },
        reference: preprocess,
    },
];

fn encoding(s: &mut Sampler, format: i32) -> Args {
    args! { format: format, standard: s.int(0..=2), full_range: s.int(0..=1), rgb: s.one_in(2) }
}

fn planes(s: &mut Sampler, format: i32, stacked: bool) -> Vec<Picture> {
    let (size, depth) = (s.size(), if format == P010 { Depth::U16 } else { Depth::U8 });
    let half = Size::new((size.width + 1) / 2, (size.height + 1) / 2);
    let shapes = match format {
        _ if stacked => vec![(Size::new(2 * half.width, 3 * half.height), 1)],
        I420 => vec![(size, 1), (half, 1), (half, 1)],
        _ if s.data.bool() => vec![(size, 1), (half, 2)],
        _ => vec![(size, 1), (Size::new(2 * half.width, half.height), 1)],
    };
    shapes.into_iter().map(|(size, channels)| s.picture(size, depth.channels(channels))).collect()
}

/// A frame's colours, from the recommendations' formulas.
fn colours(args: &Args, planes: &[&Picture], depth: Depth) -> Picture {
    let (format, first) = (args.int("format"), planes[0]);
    let size =
        Size::new(first.size.width, if planes.len() == 1 { first.size.height / 3 * 2 } else { first.size.height });
    let samples = Vec::from_iter(planes.iter().flat_map(|plane| plane.data.iter().copied()));
    let (chromas, across) = (&samples[size.area()..], (size.width + 1) / 2);
    let (kr, kb) = [(0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)][args.int("standard") as usize];
    let (unit, top, neutral) = if format == P010 { (64.0, 1023.0, 512.0) } else { (1.0, 255.0, 128.0) };
    let studio = [16.0, 219.0, 224.0].map(|level| level * neutral / 128.0);
    let [black, luma_range, chroma_range] = if args.int("full_range") == 1 { [0.0, top, top] } else { studio };
    Picture::from_pixels(size, depth.channels(3), |x, y| {
        let at = (y / 2 * across + x / 2) as usize;
        let places = match format {
            I420 => [at, chromas.len() / 2 + at],
            NV21 => [2 * at + 1, 2 * at],
            _ => [2 * at, 2 * at + 1],
        };
        let [u, v] = places.map(|place| (chromas[place] / unit - neutral) / chroma_range);
        let luma = (first.at(x, y)[0] / unit - black) / luma_range;
        let (red, blue) = (luma + 2.0 * (1.0 - kr) * v, luma + 2.0 * (1.0 - kb) * u);
        let green = (luma - kr * red - kb * blue) / (1.0 - kr - kb);
        let ordered = if args.int("rgb") == 1 { [red, green, blue, 0.0] } else { [blue, green, red, 0.0] };
        ordered.map(|colour| colour.clamp(0.0, 1.0) * depth.opaque())
    })
}

/// One frame's part of the tensor, as an image of its channels.
fn model_input(args: &Args, planes: &[&Picture]) -> Picture {
    let (format, size, inter) = (args.int("format"), args.size("size"), args.int("inter"));
    let frame = if format > RGB { colours(args, planes, planes[0].depth()) } else { planes[0].clone() };
    let (swaps, white) = (format <= RGB && format != args.int("rgb"), frame.depth().opaque());
    let factors = [size.width as f64 / frame.size.width as f64, size.height as f64 / frame.size.height as f64];
    let [fx, fy] =
        [factors, [factors[0].min(factors[1]); 2], [factors[0].max(factors[1]); 2]][args.int("fit") as usize];
    let scaled = |side: i32, factor: f64| ((f64::from(side) * factor).round_ties_even() as i32).max(1);
    let inner = Size::new(scaled(frame.size.width, fx), scaled(frame.size.height, fy));
    let (channels, resizing) =
        (frame.channels().min(3), args! { src: frame, size: inner, inter: inter % 512, half_pixel: 1 });
    let resized = if inter >= 512 { resize::antialiased(&resizing) } else { resize::reference(&resizing) }.0;
    let (left, top) = ((size.width - inner.width) / 2, (size.height - inner.height) / 2);
    let (mean, deviation) = (args.scalar("mean").values, args.scalar("deviation").values);
    Picture::from_fn(size, args.depth_or("depth", Depth::F32).channels(channels), |x, y, c| {
        let found = resized.picture("dst").bordered((x - left).into(), (y - top).into(), 0);
        let from = if swaps && channels == 3 { 2 - c } else { c };
        (found.map_or(args.number("padding") / 255.0, |pixel| pixel[from] / white) - mean[c]) / deviation[c]
    })
}

fn preprocess(args: &Args) -> (Args, Tolerance) {
    let (frames, size) = (args.value("frames").pictures(), args.size("size"));
    let parts = Vec::from_iter(frames.chunks(args.int("each") as usize).map(|planes| model_input(args, planes)));
    let (pixel, rows) = (parts[0].pixel, size.height * parts.len() as i32);
    let tensor = if args.int("layout") == 1 {
        Picture::new(Size::new(size.width, rows), pixel, parts.iter().flat_map(|part| part.data.clone()))
    } else {
        let plane = |part: &Picture, c| Vec::from_iter(part.data.iter().copied().skip(c).step_by(pixel.channels));
        let planes = parts.iter().flat_map(|part| (0..pixel.channels).flat_map(move |c| plane(part, c)));
        Picture::new(Size::new(size.width, rows * pixel.channels as i32), pixel.depth.channels(1), planes)
    };
    // One 8-bit level at the least deviation, and the rounding of a half below 2.
    (args! { dst: tensor }, Tolerance::within(1.0 / 255.0 / 0.5 + 1e-3, 0.0))
}
