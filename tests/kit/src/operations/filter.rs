use std::ptr::{null, null_mut};

use gpucv::ffi::filter::detectors::*;
use gpucv::ffi::filter::*;

use super::Operation;
use crate::{Args, Depth, Image, Invocation, Picture, Point, Size, args};

mod detectors;
mod sample;
mod windows;

fn anchor(args: &Args) -> Point {
    let given = args.get("anchor").map_or(vec![-1.0; 2], |anchor| anchor.numbers());
    Point { x: given[0] as i32, y: given[1] as i32 }
}

/// The border of the rows, and that of the columns as the exports take it.
fn borders(args: &Args) -> (i32, i32) {
    (args.int_or("border", 4), args.int_or("column_border", -1))
}

/// Makes an object, uses it once and releases it.
pub(super) fn once<T>(
    new: impl FnOnce(*mut *mut T) -> i32,
    apply: impl FnOnce(*mut T) -> i32,
    release: extern "C" fn(*mut T) -> i32,
) -> i32 {
    let mut object = null_mut();
    match new(&mut object) {
        0 => {
            let status = apply(object);
            assert_eq!(release(object), 0);
            status
        }
        failure => failure,
    }
}

/// `new` gets the source's depth, the channels, the result's depth and the place for the handle.
fn filter(call: &Invocation<'_>, new: impl FnOnce(i32, i32, i32, *mut *mut GpucvCudaFilter) -> i32) -> i32 {
    let pixel = call.picture("src").pixel;
    once(
        |made| new(pixel.depth as i32, pixel.channels as i32, call.int_or("depth", -1), made),
        |filter| gpucv_cuda_filter_apply(filter, call.input("src"), call.output("dst"), call.stream()),
        gpucv_cuda_filter_release,
    )
}

fn on_host(args: &Args, name: &str) -> Image {
    Image::on_host(args.picture(name))
}

pub const OPERATIONS: &[Operation] = &[
    Operation {
        name: "GaussianFilter",
        invoke: |call| {
            let (size, (row, column)) = (call.size("size"), borders(call));
            let (sigma, sigma2) = (call.number("sigma"), call.number_or("sigma2", 0.0));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_gaussian_filter_new(from, cn, to, cn, size, sigma, sigma2, row, column, made)
            })
        },
        variants: 3,
        sample: sample::gaussian,
        reference: windows::gaussian,
    },
    Operation {
        name: "BoxFilter",
        invoke: |call| {
            let (size, border, value) = (call.size("size"), borders(call).0, call.scalar("value"));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_box_filter_new(from, cn, to, cn, size, anchor(call), border, &value, made)
            })
        },
        variants: 3,
        sample: |s| sample::rectangle(s).with("depth", s.pick(&[-1, -1, 5])),
        reference: |args| windows::box_sum(args, true),
    },
    Operation {
        name: "RowSumFilter",
        invoke: |call| {
            let (length, border, value) = (call.size("size").width, borders(call).0, call.scalar("value"));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_row_sum_filter_new(from, cn, to, cn, length, anchor(call).x, border, &value, made)
            })
        },
        variants: 1,
        sample: |s| sample::line(s, true),
        reference: |args| windows::box_sum(args, false),
    },
    Operation {
        name: "ColumnSumFilter",
        invoke: |call| {
            let (length, border, value) = (call.size("size").height, borders(call).0, call.scalar("value"));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_column_sum_filter_new(from, cn, to, cn, length, anchor(call).y, border, &value, made)
            })
        },
        variants: 1,
        sample: |s| sample::line(s, false),
        reference: |args| windows::box_sum(args, false),
    },
    Operation {
        name: "SobelFilter",
        invoke: |call| {
            let ([dx, dy, ksize], (row, column)) = (["dx", "dy", "ksize"].map(|name| call.int(name)), borders(call));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_sobel_filter_new(from, cn, to, cn, dx, dy, ksize, windows::scale(call), row, column, made)
            })
        },
        variants: 3,
        sample: |s| sample::derivative(s, &[1, 3, 5, 11]),
        reference: windows::derivative,
    },
    Operation {
        name: "ScharrFilter",
        invoke: |call| {
            let (dx, dy, (row, column)) = (call.int("dx"), call.int("dy"), borders(call));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_scharr_filter_new(from, cn, to, cn, dx, dy, windows::scale(call), row, column, made)
            })
        },
        variants: 1,
        sample: |s| sample::derivative(s, &[-1]),
        reference: windows::derivative,
    },
    Operation {
        name: "DerivFilter",
        invoke: |call| {
            let ([dx, dy, ksize], (row, column)) = (["dx", "dy", "ksize"].map(|name| call.int(name)), borders(call));
            let (normalize, scale) = (call.int_or("normalize", 0), windows::scale(call));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_deriv_filter_new(from, cn, to, cn, dx, dy, ksize, normalize, scale, row, column, made)
            })
        },
        variants: 2,
        sample: |s| sample::derivative(s, &[-1, 7, 13]).with("normalize", s.data.bool()),
        reference: windows::derivative,
    },
    Operation {
        name: "LaplacianFilter",
        invoke: |call| {
            let (ksize, border, value) = (call.int("ksize"), borders(call).0, call.scalar("value"));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_laplacian_filter_new(from, cn, to, cn, ksize, windows::scale(call), border, &value, made)
            })
        },
        variants: 2,
        sample: |s| sample::bordered(s).with("ksize", 2 * s.int(0..=3) + 1).with("scale", s.number(-0.1..0.1)),
        reference: windows::laplacian,
    },
    Operation {
        name: "LinearFilter",
        invoke: |call| {
            let (kernel, border, value) = (on_host(call, "kernel"), borders(call).0, call.scalar("value"));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_cuda_linear_filter_new(from, cn, to, cn, kernel.0, anchor(call), border, &value, made)
            })
        },
        variants: 3,
        sample: sample::linear,
        reference: windows::linear,
    },
    Operation {
        name: "SeparableLinearFilter",
        invoke: |call| {
            let (across, down) = (on_host(call, "row_kernel"), on_host(call, "column_kernel"));
            let (anchor, (row, column)) = (anchor(call), borders(call));
            filter(call, |from, cn, to, made| unsafe {
                gpucv_separable_linear_filter_new(from, cn, to, cn, across.0, down.0, anchor, row, column, made)
            })
        },
        variants: 3,
        sample: sample::separable,
        reference: windows::separable,
    },
    Operation {
        name: "BoxMaxFilter",
        invoke: |call| {
            let (size, border, value) = (call.size("size"), borders(call).0, call.scalar("value"));
            filter(call, |from, cn, _, made| unsafe {
                gpucv_cuda_box_max_filter_new(from, cn, size, anchor(call), border, &value, made)
            })
        },
        variants: 2,
        sample: sample::rectangle,
        reference: |args| windows::box_extreme(args, f64::max),
    },
    Operation {
        name: "BoxMinFilter",
        invoke: |call| {
            let (size, border, value) = (call.size("size"), borders(call).0, call.scalar("value"));
            filter(call, |from, cn, _, made| unsafe {
                gpucv_cuda_box_min_filter_new(from, cn, size, anchor(call), border, &value, made)
            })
        },
        variants: 2,
        sample: sample::rectangle,
        reference: |args| windows::box_extreme(args, f64::min),
    },
    Operation {
        name: "MorphologyFilter",
        invoke: |call| {
            let held = call.optional("kernel").map(Image::on_host);
            let (kernel, iterations) = (held.as_ref().map_or(null(), |kernel| kernel.0), call.int_or("iterations", 1));
            filter(call, |from, cn, _, made| unsafe {
                gpucv_cuda_morphology_filter_new(call.int("op"), from, cn, kernel, anchor(call), iterations, made)
            })
        },
        variants: 3,
        sample: sample::morphology,
        reference: windows::morphology,
    },
    Operation {
        name: "MedianFilter",
        invoke: |call| {
            filter(call, |from, cn, _, made| unsafe { gpucv_median_filter_new(from, cn, call.int("ksize"), 128, made) })
        },
        variants: 3,
        sample: |s| sample::source(s).with("ksize", s.pick(&[3, 5, 7])),
        reference: windows::median,
    },
    Operation {
        name: "GetStructuringElement",
        invoke: |call| {
            gpucv_get_structuring_element(call.int("shape"), call.size("size"), anchor(call), call.output("dst"))
        },
        variants: 1,
        sample: |s| {
            let size = Size::new(s.int(1..=20), s.int(1..=20));
            args! { shape: s.int(0..=2), size: size, anchor: sample::anchor(s, size) }
        },
        reference: windows::structuring_element,
    },
    Operation {
        name: "LookUpTable",
        invoke: |call| {
            once(
                |made| unsafe { gpucv_cuda_look_up_table_new(on_host(call, "table").0, made) },
                |table| gpucv_cuda_look_up_table_transform(table, call.input("src"), call.output("dst"), call.stream()),
                gpucv_cuda_look_up_table_release,
            )
        },
        variants: 3,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::S8], &[1, 2, 3, 4]));
            let entry = s.pixel_of(&crate::DEPTHS, &[1, pixel.channels]);
            args! { src: s.picture(size, pixel), table: s.picture(Size::new(256, 1), entry) }
        },
        reference: |args| {
            let (src, table) = (args.picture("src"), args.picture("table"));
            let entry = |x, y, c: usize| table.at(src.at(x, y)[c] as i32 & 255, 0)[c % table.channels()];
            windows::exactly(Picture::from_fn(src.size, table.depth().channels(src.channels()), entry))
        },
    },
    Operation {
        name: "Canny",
        invoke: |call| {
            let (low, high) = (call.number("low"), call.number("high"));
            let (aperture, l2) = (call.int_or("aperture", 3), call.int_or("l2", 0));
            once(
                |made| unsafe { gpucv_cuda_canny_edge_detector_new(low, high, aperture, l2, made) },
                |it| gpucv_cuda_canny_edge_detector_detect(it, call.input("src"), call.output("dst"), call.stream()),
                gpucv_cuda_canny_edge_detector_release,
            )
        },
        variants: 2,
        sample: sample::canny,
        reference: detectors::canny,
    },
    Operation {
        name: "Clahe",
        invoke: |call| {
            once(
                |made| unsafe { gpucv_cuda_clahe_new(call.number("clip_limit"), call.size("grid"), made) },
                |clahe| gpucv_cuda_clahe_apply(clahe, call.input("src"), call.output("dst"), call.stream()),
                gpucv_cuda_clahe_release,
            )
        },
        variants: 2,
        sample: |s| {
            let (size, pixel) = (s.size(), s.pixel_of(&[Depth::U8, Depth::U16], &[1]));
            let most = if pixel.depth == Depth::U8 { 9 } else { 3 };
            let grid = [s.int(1..=most), s.int(1..=most)];
            args! { src: s.picture_within(size, pixel, 90.0..140.0), clip_limit: s.number(-2.0..10.0), grid: grid }
        },
        reference: detectors::clahe,
    },
    Operation {
        name: "TemplateMatching",
        invoke: |call| {
            let (pixel, method) = (call.picture("src").pixel, call.int("method"));
            let (depth, channels) = (pixel.depth as i32, pixel.channels as i32);
            let (src, templ, dst) = (call.input("src"), call.input("templ"), call.output("dst"));
            once(
                |made| unsafe { gpucv_cuda_template_matching_new(depth, channels, method, Size::default(), made) },
                |matcher| gpucv_cuda_template_matching_match(matcher, src, templ, dst, call.stream()),
                gpucv_cuda_template_matching_release,
            )
        },
        variants: 3,
        sample: |s| {
            let (size, pixel) = (s.size(), sample::pixel(s));
            let templ = Size::new(s.int(1..=size.width.min(14)), s.int(1..=size.height.min(6)));
            args! { src: s.picture(size, pixel), templ: s.picture(templ, pixel), method: s.pick(&[0, 1, 2, 3, 4, 5]) }
        },
        reference: detectors::template_matching,
    },
    Operation {
        name: "CannyFromDerivatives",
        invoke: |call| {
            let (dx, dy) = (call.input("dx"), call.input("dy"));
            once(
                |made| unsafe {
                    gpucv_cuda_canny_edge_detector_new(call.number("low"), call.number("high"), 7, call.int("l2"), made)
                },
                |it| {
                    gpucv_cuda_canny_edge_detector_detect_from_derivatives(
                        it,
                        dx,
                        dy,
                        call.output("dst"),
                        call.stream(),
                    )
                },
                gpucv_cuda_canny_edge_detector_release,
            )
        },
        variants: 3,
        sample: sample::derivatives,
        reference: |args| detectors::edges(args, args.picture("dx"), args.picture("dy"), 1.0),
    },
];
