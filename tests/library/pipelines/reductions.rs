//! Maps that are fused into the reduction or the histogram after them.

use gpucv::ffi::histogram::*;
use gpucv::ffi::reduction::*;

use super::windows::assert_one_kernel;
use super::*;

type Reduction = fn(&Image, &Image, &Stream) -> i32;

#[test]
fn maps_join_the_reduction_after_them() {
    let reductions: [(&str, Depth, usize, Reduction); 6] = [
        ("count", Depth::U8, 3, |src, dst, s| cudainvoke_count_non_zero_into(src.0, dst.0, s.0)),
        ("sum of floats", Depth::F32, 3, |src, dst, s| cudainvoke_calc_sum(src.0, dst.0, null(), s.0)),
        ("sum of halves", Depth::F16, 1, |src, dst, s| cudainvoke_calc_sum(src.0, dst.0, null(), s.0)),
        ("norm", Depth::S16, 2, |src, dst, s| cudainvoke_calc_norm(src.0, dst.0, 4, null(), s.0)),
        ("places", Depth::F32, 1, |src, dst, s| {
            cudainvoke_find_min_max_loc(src.0, Image::empty().0, dst.0, null(), s.0)
        }),
        ("histogram", Depth::U8, 1, |src, dst, s| cudainvoke_calc_hist(src.0, dst.0, s.0)),
    ];
    for (name, depth, channels, reduce) in reductions {
        let calls = |src: &Image, dst: &Image, stream: &Stream| {
            let mapped = Image::empty();
            check(gpucv_array_convert_to(src.0, mapped.0, depth as i32, 1.37, -99.0, stream.0)).unwrap();
            check(cudainvoke_abs(mapped.0, mapped.0, stream.0)).unwrap();
            check(reduce(&mapped, dst, stream)).unwrap();
        };
        assert_one_kernel(&noise(1, 1031, 67, channels), name, calls);
    }
}

#[test]
fn a_mask_is_computed_there_too() {
    assert_one_kernel(&noise(1, 301, 67, 3), "a masked sum", |src, dst, stream| {
        let mask = Image::empty();
        check(cudainvoke_cvt_color(src.0, mask.0, 6, 0, stream.0)).unwrap();
        check(unsafe { cudainvoke_threshold(mask.0, mask.0, 100.0, 1.0, 0, stream.0, &mut 0.0) }).unwrap();
        check(cudainvoke_calc_sum(src.0, dst.0, mask.0, stream.0)).unwrap();
    });
}

#[test]
fn a_result_that_is_needed_later_is_stored_on_the_way() {
    let calls = |src: &Image, dst: &Image, stream: &Stream| {
        let [gray, counts] = [(); 2].map(|()| Image::empty());
        check(cudainvoke_cvt_color(src.0, gray.0, 6, 0, stream.0)).unwrap();
        check(cudainvoke_equalize_hist(gray.0, gray.0, stream.0)).unwrap();
        check(gpucv_array_convert_to(gray.0, gray.0, Depth::U16 as i32, 3.0, 0.0, stream.0)).unwrap();
        check(cudainvoke_hist_even(gray.0, counts.0, 50, 0, 700, stream.0)).unwrap();
        counts.copy_to(dst, Some(stream));
    };
    let (pipeline, src, dst) = (recorded(&noise(1, 301, 67, 3), calls), noise(2, 301, 67, 3), Image::empty());
    let fused = steps(&pipeline).into_iter().filter(|step| step.contains(", histogram"));
    assert!(is_on_cpu() || fused.count() == 2, "{}", pipeline.describe());
    pipeline.run(1, [&src], [&dst], None).unwrap();
    assert!(dst.bytes() == separately(&src, calls));
}
