//! For each family, one operation of each kind of kernel.

use std::f64::consts::TAU;
use std::ptr::{null, null_mut};

use gpucv::ffi::{arithmetic::*, array::*, color::*, flow::*, geometry::*, histogram::*, layout::*};
use gpucv::ffi::{filter::detectors::*, filter::*, reduction::*, smoothing::*, spectra::*};
use gpucv::types::{ColorConversion, Inter, TermCriteria};
use gpucv_kit::{Depth, Image, Picture, PixelType, Point, Rect, Scalar, Size, Tolerance, check, out};

use super::Shape;
use super::tiled::Tiled;
use crate::support::BYTE;

const COLOR: PixelType = Depth::U8.channels(3);

fn tiled(shape: Shape, pixel: PixelType) -> Tiled {
    Tiled::new(shape.size(pixel), pixel)
}

fn pixel(image: &Image, x: i32, y: i32) -> Vec<f64> {
    image.region(Rect::new(x, y, 1, 1)).picture().data
}

fn fill(image: &Image, value: f64) {
    check(unsafe { gpucv_array_set_to(image.0, &[value; 4].into(), null(), null_mut()) }).unwrap();
}

pub fn transfers(shape: Shape) {
    let (src, host) = (tiled(shape, COLOR), Image::host(Size::default(), COLOR, false));
    src.image.copy_to(&host, None);
    src.assert_holds(&host);
    fill(&src.image, 0.0);
    host.copy_to(&src.image, None);
    src.assert_holds(&src.image);
}

pub fn arithmetic(shape: Shape) {
    let (src, term) = (tiled(shape, COLOR), Image::scalar([1.0, -20.0, 90.0, 0.0]));
    src.compare("Add", 0, |src, dst| cudainvoke_add(src.0, term.0, dst.0, null(), -1, null_mut()));
    // Without padding, the whole image is one run of elements.
    let packed = Image::device(src.size, COLOR, true);
    src.image.copy_to(&packed, None);
    let src = Tiled { image: packed, ..{ src } };
    src.compare("BitwiseNot", 0, |src, dst| cudainvoke_bitwise_not(src.0, dst.0, null(), null_mut()));
}

pub fn color(shape: Shape) {
    let hsv = ColorConversion::Bgr2Hsv as i32;
    tiled(shape, COLOR).compare("CvtColor", 0, |src, dst| cudainvoke_cvt_color(src.0, dst.0, hsv, 0, null_mut()));
}

pub fn layout(shape: Shape) {
    let src = tiled(shape, COLOR);
    let opposite = |at: Rect| Point { x: src.size.width - at.x - at.width, y: src.size.height - at.y - at.height };
    src.compare_moved("Flip", 0, opposite, |src, dst| cudainvoke_flip(src.0, dst.0, -1, null_mut()));
    let turned = |at: Rect| Point { x: at.y, y: at.x };
    src.compare_moved("Transpose", 0, turned, |src, dst| cudainvoke_transpose(src.0, dst.0, null_mut()));
}

/// Places in the source are 32F, so the samples are taken at multiples of 8, which it holds exactly.
pub fn geometry(shape: Shape) {
    const INVERSE_MAP: i32 = 16;
    let (src, zero) = (tiled(shape, COLOR), Scalar::default());
    let shrunk = |by: i32| move |at: Rect| Point { x: at.x / by, y: at.y / by };
    let eighth = |src: &Image| Size::new((src.shape().0.width / 8).max(1), (src.shape().0.height / 8).max(1));
    let m = Image::on_host(&Picture::new(Size::new(3, 2), Depth::F64.channels(1), [8.0, 0.0, 0.0, 0.0, 8.0, 0.0]));
    for inter in [Inter::Nearest, Inter::Linear] {
        src.compare_moved(&format!("Resize {inter:?}"), 0, shrunk(8), |src, dst| {
            cudainvoke_resize(src.0, dst.0, eighth(src), 0.0, 0.0, inter as i32, null_mut())
        });
        src.compare_moved(&format!("WarpAffine {inter:?}"), 0, shrunk(8), |src, dst| unsafe {
            cudainvoke_warp_affine(src.0, dst.0, m.0, eighth(src), inter as i32 + INVERSE_MAP, 0, &zero, null_mut())
        });
    }
    src.compare_moved("PyrDown", 1, shrunk(2), |src, dst| cudainvoke_pyr_down(src.0, dst.0, null_mut()));
}

pub fn flat_resize(side: i32) {
    let (src, dst) = (Image::device(Size::new(side, side), COLOR, false), Image::empty());
    fill(&src, 7.0);
    for inter in [Inter::Linear, Inter::Area] {
        check(cudainvoke_resize(src.0, dst.0, Size::new(100, 100), 0.0, 0.0, inter as i32, null_mut())).unwrap();
        assert!(dst.bytes() == [7; 30_000], "{inter:?}");
        fill(&dst, 0.0);
    }
}

pub fn smoothing(shape: Shape) {
    let (src, once) = (tiled(shape, COLOR), TermCriteria { kind: 1, max_iter: 1, epsilon: 0.0 });
    src.compare("BilateralFilter", 1, |src, dst| {
        cudainvoke_bilateral_filter(src.0, dst.0, 3, 50.0, 2.0, 4, null_mut())
    });
    src.compare("MeanShiftFiltering", 1, |src, dst| unsafe {
        cudainvoke_mean_shift_filtering(src.0, dst.0, 1, 50, &once, null_mut())
    });
}

pub fn reduction(shape: Shape) {
    let src = tiled(shape, BYTE);
    let (Size { width, height }, image, line) = (src.size, &src.image, Image::empty());
    let total = |width, height| src.total(Size::new(width, height), 0, |value| value);
    let sum = out(|result| unsafe { cudainvoke_sum(image.0, null(), result) }).unwrap();
    assert_eq!(sum.values[0], total(width, height));
    for (dim, x, y, rest) in [(0, width - 1, 0, total(width - 1, height)), (1, 0, height - 1, total(width, height - 1))]
    {
        check(cudainvoke_reduce(image.0, line.0, dim, 0, Depth::F64 as i32, null_mut())).unwrap();
        assert_eq!(pixel(&line, x, y), [total(width, height) - rest], "Reduce along {dim}");
    }

    let places = [Point { x: width / 2, y: height / 2 }, Point { x: width - 1, y: height - 1 }];
    places.iter().zip([0.0, 255.0]).for_each(|(at, value)| fill(&image.region(Rect::new(at.x, at.y, 1, 1)), value));
    let (mut min, mut max, mut min_at, mut max_at) = Default::default();
    check(unsafe { cudainvoke_min_max_loc(image.0, &mut min, &mut max, &mut min_at, &mut max_at, null()) }).unwrap();
    assert_eq!(([min, max], [min_at, max_at]), ([0.0, 255.0], places));
}

pub fn histogram(shape: Shape) {
    let (src, dst) = (tiled(shape, BYTE), Image::empty());
    // Counting takes fewer than 2^32 pixels. The left half has, and its rows still span the whole image.
    let half = Size::new((src.size.width + 1) / 2, src.size.height);
    check(cudainvoke_calc_hist(src.image.region(Rect::new(0, 0, half.width, half.height)).0, dst.0, null_mut()))
        .unwrap();
    let counts = (0..256).map(|bin| src.total(half, 0, |value| f64::from(value == f64::from(bin))));
    assert_eq!(dst.picture().data, Vec::from_iter(counts));

    let size = shape.size(Depth::S32.channels(1));
    check(cudainvoke_integral(src.image.region(Rect::new(0, 0, size.width, size.height)).0, dst.0, null_mut()))
        .unwrap();
    for end in [size, Size::new((size.width + 1) / 2, (size.height + 1) / 2)] {
        let wrapped = src.total(end, 0, |value| value) as i64 as i32;
        assert_eq!(pixel(&dst, end.width, end.height), [f64::from(wrapped)], "Integral at {end}");
    }
}

/// Two views of an image, between which everything moves one pixel down and right, where there is room.
fn frames(image: &Image) -> [Image; 2] {
    let Size { width, height } = image.shape().0;
    let (x, y) = (i32::from(width > 1), i32::from(height > 1));
    [(x, y), (0, 0)].map(|(left, top)| image.region(Rect::new(left, top, width - x, height - y)))
}

/// A dense solver holds ten times its result, so on the square only points are followed.
pub fn flow(shape: Shape) {
    let size = shape.size(Depth::F32.channels(2));
    if !matches!(shape, Shape::Square(_)) {
        // The solver scales the frames by their range, so each window must have the range of the whole.
        let src = Tiled::clipped(size, BYTE, 80.0, 175.0);
        let solver =
            out(|new| unsafe { gpucv_cuda_dense_pyr_lk_optical_flow_new(Size::new(5, 5), 0, 1, 0, new) }).unwrap();
        src.compare("CalcDense", 16, |src, dst| {
            let [before, after] = frames(src);
            cudainvoke_calc_dense(solver, before.0, after.0, dst.0, null_mut())
        });
        return check(gpucv_cuda_dense_optical_flow_release(solver)).unwrap();
    }
    let src = Tiled::new(size, BYTE);
    let solver =
        out(|new| unsafe { gpucv_cuda_sparse_pyr_lk_optical_flow_new(Size::new(15, 15), 0, 30, 0, new) }).unwrap();
    let middles = src.windows().into_iter().flat_map(|at| [at.x + 64, at.y + 64].map(f64::from));
    let points = Picture::new(Size::new(3, 1), Depth::F32.channels(2), middles);
    let ([before, after], from, to, status) =
        (frames(&src.image), Image::upload(&points), Image::empty(), Image::empty());
    check(cudainvoke_calc_sparse(solver, before.0, after.0, from.0, to.0, status.0, null_mut(), null_mut())).unwrap();
    let moved = points.map(Depth::F32, |place| place + 1.0);
    assert_eq!(Tolerance::within(0.05, 0.0).compare_pictures(&to.picture(), &moved), Ok(()));
    check(gpucv_cuda_sparse_optical_flow_release(solver)).unwrap();
}

pub fn filter(shape: Shape) {
    let src = tiled(shape, COLOR);
    let filters = [
        (
            "Gaussian",
            out(|new| unsafe { gpucv_cuda_gaussian_filter_new(0, 3, 0, 3, Size::new(5, 5), 0.0, 0.0, 4, 4, new) }),
        ),
        (
            "Laplacian",
            out(|new| unsafe { gpucv_cuda_laplacian_filter_new(0, 3, 0, 3, 3, 1.0, 4, &Scalar::default(), new) }),
        ),
        ("Median", out(|new| unsafe { gpucv_median_filter_new(0, 3, 3, 128, new) })),
    ];
    for (name, filter) in filters {
        let filter = filter.unwrap();
        src.compare(name, 2, |src, dst| gpucv_cuda_filter_apply(filter, src.0, dst.0, null_mut()));
        check(gpucv_cuda_filter_release(filter)).unwrap();
    }
    drop(src);

    // With equal thresholds no edge depends on a distant one. It is the 32-bit labels that pass 4 GiB.
    let canny = out(|new| unsafe { gpucv_cuda_canny_edge_detector_new(100.0, 100.0, 3, 0, new) }).unwrap();
    let src = Tiled::new(shape.size(Depth::S32.channels(1)), BYTE);
    src.compare("Canny", 3, |src, dst| gpucv_cuda_canny_edge_detector_detect(canny, src.0, dst.0, null_mut()));
    check(gpucv_cuda_canny_edge_detector_release(canny)).unwrap();
}

/// A product with ones sums the last row, or of a single row the last column.
fn gemm(shape: Shape) {
    let (src, dst) = (tiled(shape, Depth::F32.channels(1)), Image::empty());
    let (Size { width, height }, is_row) = (src.size, src.size.height == 1);
    let ones = Image::device(Size::new(1, if is_row { 1 } else { width }), src.tile.pixel, true);
    fill(&ones, 1.0);
    let [a, b] = if is_row { [&ones, &src.image] } else { [&src.image, &ones] };
    check(cudainvoke_gemm(a.0, b.0, 1.0, null(), 0.0, dst.0, 0, null_mut())).unwrap();
    let (last, rest) = (dst.shape().0, if is_row { Size::new(width - 1, 1) } else { Size::new(width, height - 1) });
    let [whole, rest] = [src.size, rest].map(|end| src.total(end, 0, |value| value));
    assert_eq!(pixel(&dst, last.width - 1, last.height - 1), [whole - rest]);
}

/// The spectrum of a few impulses is a sum of as many waves.
fn dft(shape: Shape) {
    let complex = Depth::F32.channels(2);
    let (size, dst) = (shape.size(complex), Image::empty());
    let (Size { width, height }, src) = (size, Image::device(size, complex, true));
    let places = [(width / 7, height / 7), (width / 2 + width / 5, height / 2), (width - 1, height - 1)];
    let one = Image::upload(&Picture::new(Size::new(1, 1), complex, [1.0, 0.0]));
    fill(&src, 0.0);
    places.iter().for_each(|&(x, y)| one.copy_to(&src.region(Rect::new(x, y, 1, 1)), None));
    check(cudainvoke_dft(src.0, dst.0, size, 0, null_mut())).unwrap();
    let turns = |k: i32, at: i32, side: i32| (i64::from(k) * i64::from(at) % i64::from(side)) as f64 / f64::from(side);
    for (u, v) in places {
        let angles = places.map(|(x, y)| -TAU * (turns(u, x, width) + turns(v, y, height)));
        let expected =
            Picture::new(Size::new(1, 1), complex, [f64::cos, f64::sin].map(|part| angles.map(part).iter().sum()));
        let got = dst.region(Rect::new(u, v, 1, 1)).picture();
        assert_eq!(Tolerance::within(1e-4, 0.0).compare_pictures(&got, &expected), Ok(()), "({u}, {v}) of {size}");
    }
}

pub fn spectra(shape: Shape) {
    gemm(shape);
    dft(shape);
}
