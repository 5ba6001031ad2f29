//! Arithmetic, colour and layout.

use gpucv_kit::{Args, Depth, Picture, PixelType, Size, args};

use super::{on_source, picture, pixel_type, source, types};
use crate::workloads::Workload;

/// A workload on two pictures, which the operation calls `names`.
fn on_pair(
    name: String,
    operation: &'static str,
    pixel: PixelType,
    names: [&'static str; 2],
    others: Args,
) -> Workload {
    Workload::new(name, operation, move |frame| {
        others.clone().with(names[0], picture(frame, pixel, 0)).with(names[1], picture(frame, pixel, 1))
    })
}

fn arithmetic() -> Vec<Workload> {
    let (mut all, [bytes, colours, floats]) = (Vec::new(), ["8UC1", "8UC3", "32FC1"].map(pixel_type));
    for t in types("8UC1 16UC1 32FC3") {
        let pair = |name: &str, operation, others| on_pair(format!("{name} {t}"), operation, t, ["a", "b"], others);
        all.extend([
            pair("absdiff", "Absdiff", args! {}),
            pair("multiply scale 0.004", "Multiply", args! { scale: 0.004 }),
            pair("divide", "Divide", args! {}),
            pair("compare gt", "Compare", args! { cmp: 1 }),
            Workload::new(format!("add scalar {t}"), "Add", move |s| args! { a: picture(s, t, 0), b: [7; 4] }),
        ]);
    }
    for t in types("8UC1 8UC3 32FC1") {
        let mask = move |s| picture(s, bytes, 9).map(Depth::U8, |value| if value > 128.0 { 255.0 } else { 0.0 });
        all.extend([
            Workload::new(format!("copy_to mask {t}"), "CopyTo", move |s| source(s, t).with("mask", mask(s))),
            on_source(format!("in_range {t}"), "InRange", t, args! { lower: [50; 4], upper: [200; 4] }),
        ]);
    }
    all.extend([
        on_source("sqrt 32FC1".into(), "Sqrt", floats, args! {}),
        on_source("log 32FC1".into(), "Log", floats, args! {}),
        on_source("pow 2.2 32FC1".into(), "Pow", floats, args! { power: 2.2 }),
        on_pair("cart_to_polar 32FC1".into(), "CartToPolar", floats, ["x", "y"], args! { degrees: 0 }),
        on_pair("polar_to_cart 32FC1".into(), "PolarToCart", floats, ["magnitude", "angle"], args! { degrees: 1 }),
    ]);
    for (from, to, alpha) in [("16UC1", "8UC1", 1.0 / 257.0), ("32FC3", "8UC3", 0.9), ("8UC1", "32FC1", 1.0 / 255.0)] {
        let others = args! { depth: pixel_type(to).depth, alpha: alpha };
        all.push(on_source(format!("convert_to {from}>{to}"), "ConvertTo", pixel_type(from), others));
    }
    let table = args! { table: Picture::from_fn(Size::new(256, 1), bytes, |x, _, _| f64::from(255 - x)) };
    all.extend([bytes, colours].map(|t| on_source(format!("look_up_table {t}"), "LookUpTable", t, table.clone())));
    all.extend([
        on_source("gamma_correction 8UC3".into(), "GammaCorrection", colours, args! { forward: true }),
        Workload::new("blend_linear 8UC3", "BlendLinear", move |s| {
            let weights = args! { weights_a: picture(s, floats, 0), weights_b: picture(s, floats, 1) };
            weights.with("a", picture(s, colours, 0)).with("b", picture(s, colours, 1))
        }),
        on_source("threshold otsu 8UC1".into(), "Threshold", bytes, args! { thresh: 0, max: 255, r#type: 8 }),
    ]);
    all
}

fn colour() -> Vec<Workload> {
    let conversions = [
        ("bgr2rgb", "8UC3", 4),
        ("bgr2bgra", "8UC3", 0),
        ("bgra2bgr", "8UC4", 1),
        ("gray2bgr", "8UC1", 8),
        ("bgra2gray", "8UC4", 10),
        ("bgr2gray", "32FC3", 6),
        ("bgr2yuv", "8UC3", 82),
        ("bgr2lab", "8UC3", 44),
        ("lab2bgr", "8UC3", 56),
        ("hsv2bgr", "8UC3", 54),
        ("bgr2hls", "8UC3", 52),
        ("bgr2luv", "8UC3", 50),
        ("bgr2hsv", "32FC3", 40),
    ];
    let mut all = Vec::from(conversions.map(|(name, t, code)| {
        on_source(format!("cvt_color {name} {t}"), "CvtColor", pixel_type(t), args! { code: code })
    }));
    let even = |frame: Size, halves: i32| Size::new(frame.width / 2 * 2, frame.height / 2 * halves);
    let [bytes, colours] = ["8UC1", "8UC3"].map(pixel_type);
    all.extend([
        Workload::new("cvt_color nv12>bgr", "CvtColor", move |s| source(even(s, 3), bytes).with("code", 91)),
        Workload::new("cvt_color bgr>i420", "CvtColor", move |s| source(even(s, 2), colours).with("code", 128)),
        on_source("demosaicing mht 8UC1".into(), "Demosaicing", bytes, args! { code: 256 }),
        on_source("demosaicing bilinear 16UC1".into(), "Demosaicing", pixel_type("16UC1"), args! { code: 46 }),
    ]);
    all
}

fn layout() -> Vec<Workload> {
    let mut all = Vec::new();
    for t in types("8UC1 8UC4 32FC3") {
        let margins = args! { top: 16, bottom: 16, left: 16, right: 16, border: 0 };
        all.push(on_source(format!("flip both {t}"), "Flip", t, args! { code: -1 }));
        all.push(on_source(format!("copy_make_border constant 16 {t}"), "CopyMakeBorder", t, margins));
    }
    all.extend(types("8UC3 16UC1 32FC1").map(|t| on_source(format!("transpose {t}"), "Transpose", t, args! {})));
    for t in types("8UC3 32FC3") {
        let planes = move |s| args! { src: [0, 1, 2].map(|seed| picture(s, t.depth.channels(1), seed)) };
        all.push(Workload::new(format!("merge {t}"), "Merge", planes));
    }
    all
}

pub fn workloads() -> Vec<Workload> {
    [arithmetic(), colour(), layout()].into_iter().flatten().collect()
}
