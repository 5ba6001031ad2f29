//! The tuned kernels of colour conversions and copies give the bits of the general ones.

use super::tuned::assert_same_bits;
use super::*;

/// One pixel across, whole tiles, and rows that end just before, at and after the end of a chunk and of a tile.
const WIDTHS: [i32; 8] = [3, 16, 17, 18, 256, 513, 514, 1100];

fn assert_converts_alike(depth: Depth, channels: usize, code: i32, sizes: impl IntoIterator<Item = (i32, i32)>) {
    for (width, height) in sizes {
        let src = Image::upload(&Sampler::new(1, 0).picture(Size::new(width, height), depth.channels(channels)));
        assert_same_bits(&src, &format!("code {code} of {depth}, {width}x{height}"), |src, dst, stream| {
            let convert = if channels == 1 && code >= 256 { cudainvoke_demosaicing } else { cudainvoke_cvt_color };
            check(convert(src.0, dst.0, code, 0, stream.0)).unwrap();
        });
    }
}

#[test]
fn tuned_demosaicing_gives_the_bits_of_the_gather() {
    let (bilinear, edge_aware, malvar, malvar_grey) = (46, 136, 259, 260);
    for (depth, code) in
        [(Depth::U8, bilinear), (Depth::U16, edge_aware), (Depth::U8, malvar), (Depth::U16, malvar_grey)]
    {
        assert_converts_alike(depth, 1, code, WIDTHS.into_iter().zip([19, 3, 4, 18].into_iter().cycle()));
    }
}

#[test]
fn tuned_lab_gives_the_bits_of_the_function() {
    assert_converts_alike(Depth::U8, 3, 44, WIDTHS.map(|width| (width, 9)));
    assert_converts_alike(Depth::U8, 4, 75, [(1100, 9)]);
}

#[test]
fn tuned_planes_give_the_bits_of_the_gather() {
    let (bgr_to_i420, rgba_to_yv12) = (128, 133);
    assert_converts_alike(Depth::U8, 3, bgr_to_i420, [(2, 2), (18, 6), (32, 8), (1100, 18)]);
    assert_converts_alike(Depth::U8, 4, rgba_to_yv12, [(70, 10)]);
    let (nv12_to_bgr, yv12_to_rgba) = (91, 102);
    for code in [nv12_to_bgr, yv12_to_rgba] {
        assert_converts_alike(Depth::U8, 1, code, [(2, 3), (18, 9), (514, 27), (1100, 12)]);
    }
}

#[test]
fn a_masked_copy_keeps_the_pixels_of_chunks_that_are_selected_in_part_or_not_at_all() {
    let size = Size::new(1300, 7);
    // Stretches of 0, of mixed values, and of values that are never 0.
    let flag = |x: i32, y: i32| [0, x * y % 5 * 64 % 256, 1 << (x % 8)][((x + 70 * y) / 600 % 3) as usize];
    let mask = gpucv_kit::Picture::from_fn(size, Depth::U8.channels(1), |x, y, _| flag(x, y).into());
    for pixel in [Depth::U8.channels(1), Depth::U8.channels(3), Depth::U16.channels(3), Depth::S32.channels(1)] {
        let [new, old] = [1, 2].map(|seed| Sampler::new(seed, 0).picture(size, pixel));
        let (src, dst, mask) = (Image::upload(&new), Image::upload(&old), Image::upload(&mask));
        check(gpucv_array_copy_to(src.0, dst.0, mask.0, std::ptr::null_mut())).unwrap();
        let chosen = |x, y, c: usize| if flag(x, y) != 0 { &new } else { &old }.at(x, y)[c];
        assert!(dst.bytes() == Image::upload(&gpucv_kit::Picture::from_fn(size, pixel, chosen)).bytes(), "{pixel}");
    }
}
