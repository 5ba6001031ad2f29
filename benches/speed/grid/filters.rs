//! Filters over windows, CLAHE and template matching.

use gpucv_kit::{Args, Depth, Picture, PixelType, Rect, Size, args, operations};

use super::{on_source, picture, pixel_type, types};
use crate::checks::{Check, cropped};
use crate::workloads::{Workload, scaled};

/// A filter whose result at a pixel depends on a window of at most `side` around it.
fn windowed(name: String, operation: &'static str, t: PixelType, side: i32, others: Args) -> Workload {
    on_source(format!("{name} {t}"), operation, t, others).checked(Check::Patches { reach: side / 2 })
}

/// Each type of the list with each of the values.
fn each<T: Copy, const N: usize>(names: &str, values: [T; N]) -> impl Iterator<Item = (PixelType, T)> {
    types(names).flat_map(move |t| values.map(|value| (t, value)))
}

/// Random weights that add up to 1.
fn weights(side: i32) -> Picture {
    let mut random = fastrand::Rng::with_seed(side as u64);
    let weights = Picture::from_fn(Size::new(side, side), Depth::F64.channels(1), |_, _, _| random.f64());
    let sum: f64 = weights.data.iter().sum();
    weights.map(Depth::F32, |weight| weight / sum)
}

fn linear() -> Vec<Workload> {
    let mut all = Vec::from_iter(each("8UC1 8UC3 16UC1 32FC1", [3, 5, 15, 31]).map(|(t, n)| {
        windowed(format!("gaussian {n}"), "GaussianFilter", t, n, args! { size: [n, n], sigma: f64::from(n) / 5.0 })
    }));
    for (t, n) in each("8UC1 8UC4 32FC1", [3, 15, 51]) {
        all.push(windowed(format!("box {n}"), "BoxFilter", t, n, args! { size: [n, n] }));
    }
    for (from, to) in [("8UC1", "16SC1"), ("8UC1", "32FC1"), ("32FC1", "32FC1")] {
        let others = args! { dx: 1, dy: 0, ksize: 3, depth: pixel_type(to).depth };
        all.push(windowed(format!("sobel 3 to {to}"), "SobelFilter", pixel_type(from), 3, others));
    }
    all.extend(
        types("8UC1 32FC1").map(|t| windowed("laplacian 3".into(), "LaplacianFilter", t, 3, args! { ksize: 3 })),
    );
    for (t, n) in each("8UC1 8UC4 32FC1", [3, 5, 15]) {
        all.push(windowed(format!("linear {n}"), "LinearFilter", t, n, args! { kernel: weights(n) }));
    }
    all
}

fn morphology() -> Vec<Workload> {
    let forms = [
        ("erode rect", 0, 0, 3),
        ("erode rect", 0, 0, 15),
        ("dilate ellipse", 1, 2, 5),
        ("dilate ellipse", 1, 2, 21),
        ("open rect", 2, 0, 5),
    ];
    let element = operations::named("GetStructuringElement").unwrap().reference;
    Vec::from_iter(each("8UC1 8UC4 32FC1", forms).map(|(t, (name, op, shape, n))| {
        let kernel = element(&args! { shape: shape, size: [n, n] }).0.value("dst").clone();
        // An opening applies the window twice.
        windowed(format!("{name} {n}"), "MorphologyFilter", t, 2 * n, args! { op: op, kernel: kernel })
    }))
}

fn others() -> Vec<Workload> {
    let medians = each("8UC1", [3, 5, 9, 21]).chain(each("8UC3", [3, 7])).chain(each("16UC1", [5, 11]));
    let medians = medians.chain(each("32FC1", [5]));
    let mut all =
        Vec::from_iter(medians.map(|(t, n)| windowed(format!("median {n}"), "MedianFilter", t, n, args! { ksize: n })));
    for (t, n) in each("8UC1 8UC4 32FC1", [5, 15]) {
        let others = args! { size: n, sigma_color: 30, sigma_space: 5 };
        all.push(windowed(format!("bilateral_filter {n}"), "BilateralFilter", t, n, others));
    }
    all.push(Workload::new(
        "canny 50 150 scene",
        "Canny",
        |s| args! { src: super::flow::scene(s, 0, 0), low: 50, high: 150 },
    ));
    for t in types("8UC1 16UC1") {
        all.push(on_source(format!("clahe 4 {t}"), "Clahe", t, args! { clip_limit: 4, grid: [8, 8] }));
    }
    all
}

fn matching() -> Vec<Workload> {
    let forms = [
        ("ccoeff_normed", 5, 16, "8UC1"),
        ("ccoeff_normed", 5, 64, "8UC1"),
        ("ccoeff_normed", 5, 200, "8UC1"),
        ("ccoeff_normed", 5, 48, "8UC3"),
        ("sqdiff", 0, 32, "8UC1"),
        ("ccorr", 2, 64, "32FC1"),
    ];
    Vec::from(forms.map(|(name, method, n, t)| {
        let args = move |frame| {
            let src = picture(scaled(frame, 1, 2), pixel_type(t), 0);
            let side = n.min(src.size.height / 2);
            args! { templ: cropped(&src, Rect::new(9, 7, side, side)), src: src, method: method }
        };
        let name = format!("match_template {name} {n} half frame {t}");
        Workload::new(name, "TemplateMatching", args).checked(Check::Patches { reach: 0 })
    }))
}

pub fn workloads() -> Vec<Workload> {
    [linear(), morphology(), others(), matching()].into_iter().flatten().collect()
}
