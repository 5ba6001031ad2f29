//! Filters that are fused with the maps and the filters around them.

use gpucv::ffi::filter::*;
use gpucv_kit::{Object, PixelType, Point, Scalar, has_gpu};

use super::*;

pub const KINDS: [&str; 8] = ["gaussian", "box", "sobel", "laplacian", "open", "gradient", "max", "median"];

/// A filter of one of [`KINDS`]. Those that can give another depth give `depth`.
pub fn filter(kind: &str, src: PixelType, depth: Depth, side: i32, border: i32) -> Object<GpucvCudaFilter> {
    let (from, to, cn) = (src.depth as i32, depth as i32, src.channels as i32);
    let (size, centre, value) = (Size::new(side, side), Point { x: -1, y: -1 }, &Scalar::from([9.0, 200.0, 77.0, 1.0]));
    let element = Image::host(size, Depth::U8.channels(1), false);
    check(gpucv_get_structuring_element(if border == 4 { 0 } else { 2 }, size, centre, element.0)).unwrap();
    let make = |made| unsafe {
        match kind {
            "gaussian" => gpucv_cuda_gaussian_filter_new(from, cn, to, cn, size, 1.3, 0.9, border, -1, made),
            "box" => gpucv_cuda_box_filter_new(from, cn, to, cn, Size::new(side, 3), centre, border, value, made),
            "sobel" => gpucv_cuda_sobel_filter_new(from, cn, to, cn, 1, 0, side, 0.3, border, (border + 1) % 3, made),
            "laplacian" => gpucv_cuda_laplacian_filter_new(from, cn, to, cn, side - 2, 0.5, border, value, made),
            "open" => gpucv_cuda_morphology_filter_new(2, from, cn, element.0, centre, 1, made),
            "gradient" => gpucv_cuda_morphology_filter_new(4, from, cn, element.0, centre, 1, made),
            "max" => gpucv_cuda_box_max_filter_new(from, cn, Size::new(3, side), centre, border, value, made),
            _ => gpucv_median_filter_new(from, cn, side.min(5), 128, made),
        }
    };
    Object::new(make, gpucv_cuda_filter_release).unwrap()
}

pub fn apply(filter: &Object<GpucvCudaFilter>, src: &Image, dst: &Image, stream: &Stream) {
    check(gpucv_cuda_filter_apply(filter.0, src.0, dst.0, stream.0)).unwrap();
}

/// Checks that the calls are one kernel, and that it gives their bits.
pub fn assert_one_kernel(src: &Image, what: &str, calls: impl Fn(&Image, &Image, &Stream) + Copy) {
    let pipeline = recorded(src, calls);
    assert!(is_on_cpu() || steps(&pipeline).len() == 1, "{what}: {}", pipeline.describe());
    assert_bits_of_calls(src, what, calls);
}

/// Checks a pipeline of the calls on whole images and on views.
fn assert_bits_of_calls(src: &Image, what: &str, calls: impl Fn(&Image, &Image, &Stream) + Copy) {
    let (pipeline, expected, dst) = (recorded(src, calls), separately(src, calls), Image::empty());
    pipeline.run(1, [src], [&dst], None).unwrap();
    assert!(dst.bytes() == expected, "{what}");
    let [src_view, dst_view] = [src, &dst].map(Image::shape).map(|(size, pixel)| Image::shifted(size, pixel));
    pipeline.run(1, [&src_view.holding(&src.bytes())], [&dst_view], None).unwrap();
    assert!(dst_view.bytes() == expected, "{what}, on views");
}

#[test]
fn each_small_filter_joins_the_maps_before_and_after_it() {
    use Depth::*;
    let filters = [
        ("gaussian", U8, 3, U8, 3, 4),
        ("gaussian", U8, 1, U8, 7, 0),
        ("gaussian", F32, 1, F32, 11, 2),
        ("box", F32, 1, F32, 11, 0),
        ("box", U8, 4, U8, 5, 0),
        ("box", S16, 2, S16, 3, 1),
        ("sobel", U16, 1, F32, 5, 2),
        ("sobel", U8, 3, S16, 3, 0),
        ("laplacian", F32, 1, F32, 3, 0),
        ("laplacian", F16, 1, F16, 5, 4),
        ("open", U8, 1, U8, 5, 1),
        ("gradient", S16, 1, S16, 3, 4),
        ("max", F32, 2, F32, 3, 0),
        ("median", U8, 3, U8, 3, 1),
        ("median", F32, 1, F32, 3, 1),
        ("median", S8, 1, S8, 5, 1),
    ];
    for (kind, from, channels, to, side, border) in filters {
        let filter = filter(kind, from.channels(channels), to, side, border);
        let calls = |src: &Image, dst: &Image, stream: &Stream| {
            let [before, after] = [(); 2].map(|()| Image::empty());
            check(gpucv_array_convert_to(src.0, before.0, from as i32, 1.1, -30.0, stream.0)).unwrap();
            apply(&filter, &before, &after, stream);
            check(cudainvoke_add_weighted(after.0, 0.7, before.0, 0.2, 1.0, dst.0, to as i32, stream.0)).unwrap();
        };
        let what = format!("{kind} {side} of {from}C{channels}");
        assert_one_kernel(&noise(1, 270, 75, channels), &what, calls);
        if has_gpu() {
            assert_bits_of_calls(&noise(1, 1923, 1081, channels), &what, calls);
        }
    }
}

#[test]
fn a_window_of_a_window_keeps_each_border() {
    let gray = Depth::U8.channels(1);
    let filters = [filter("gaussian", gray, Depth::U8, 5, 4), filter("box", gray, Depth::U8, 3, 0)];
    let open = filter("open", gray, Depth::U8, 3, 4);
    let calls = |src: &Image, dst: &Image, stream: &Stream| {
        let [first, second] = [(); 2].map(|()| Image::empty());
        check(cudainvoke_cvt_color(src.0, first.0, 6, 0, stream.0)).unwrap();
        apply(&filters[0], &first, &first, stream);
        apply(&filters[1], &first, &second, stream);
        apply(&open, &second, &second, stream);
        check(cudainvoke_absdiff(second.0, first.0, dst.0, stream.0)).unwrap();
    };
    for (width, height) in [(1, 1), (3, 2), (241, 57)] {
        assert_one_kernel(&noise(1, width, height, 3), &format!("{width}x{height}"), calls);
    }
    // The size decides the shape of the tiles, and how many of the windows are worth joining.
    let (width, height) = if has_gpu() { (3841, 2161) } else { (500, 130) };
    assert_bits_of_calls(&noise(1, width, height, 3), "a large image", calls);
}

#[test]
fn outputs_of_different_depths_share_a_kernel_with_a_filter() {
    // At this size, warps that shared their staging memory would overwrite each other's results.
    let (src, stream) = (noise(1, 640, 480, 3), Stream::new(false));
    let edges = filter("sobel", Depth::U8.channels(3), Depth::F32, 3, 4);
    let calls = |made: &[Image; 3]| {
        apply(&edges, &src, &made[0], &stream);
        for (dst, depth) in [(&made[1], Depth::U16), (&made[2], Depth::U8)] {
            check(gpucv_array_convert_to(made[0].0, dst.0, depth as i32, 0.7, 1.3, stream.0)).unwrap();
        }
    };
    let [expected, recorded, made] = [(); 3].map(|()| [(); 3].map(|()| Image::empty()));
    calls(&expected);
    stream.begin_recording();
    calls(&recorded);
    let pipeline = stream.end_recording([&src], &recorded).unwrap();
    assert!(is_on_cpu() || steps(&pipeline).len() == 1, "{}", pipeline.describe());
    pipeline.run(1, [&src], &made, None).unwrap();
    assert!(made.iter().zip(&expected).all(|(made, expected)| made.bytes() == expected.bytes()));
}

#[test]
fn the_description_says_why_a_filter_is_not_fused() {
    let (gray, src) = (Depth::U8.channels(1), noise(1, 50, 31, 1));
    let blur = filter("gaussian", gray, Depth::U8, 3, 4);
    let pipeline = recorded(&src, |src, dst, stream| {
        check(cudainvoke_resize(src.0, dst.0, Size::new(20, 20), 0.0, 0.0, 1, stream.0)).unwrap();
        apply(&blur, dst, dst, stream);
    });
    let reason =
        if is_on_cpu() { "it is a kernel of its own" } else { "a window does not share a kernel with a gather" };
    assert!(steps(&pipeline)[1].contains(reason), "{}", pipeline.describe());
}
