//! Image objects.

use gpucv::ffi::ocl::image::*;

use super::support::*;

const SAMPLE: &str = "
__constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
__kernel void k(__read_only image2d_t image, __global int* out) {
    for (int i = 0; i < 4; i++) out[i] = READ(image, nearest, (int2)(i % 2, i / 2)).y;
}";

fn sample(image: *mut GpucvOclImage2D, options: &str) -> Vec<i32> {
    let (kernel, out) = (Kernel::build(SAMPLE, options).unwrap(), umat(&[4], INT));
    assert_fails(kernel.matrix(0, READ_ONLY | PTR_ONLY, &out), Status::BadArgument, &["`image2d_t image`"]);
    assert_fails(get!(cv_ocl_kernel_set_image2d(kernel.0, 1, image)), Status::BadArgument, &["out`", "an Image2D"]);
    kernel.matrix(get!(cv_ocl_kernel_set_image2d(kernel.0, 0, image)).unwrap(), WRITE_ONLY | PTR_ONLY, &out).unwrap();
    check(cv_ocl_image2d_release(image)).unwrap();
    kernel.task().unwrap();
    ints(&out)
}

#[test]
fn an_image_holds_a_copy_of_a_view() {
    let source = umat(&[3, 3], Depth::U8.channels(4)).holding(&Vec::from_iter(0..36));
    let view = source.region(Rect::new(1, 1, 2, 2));
    let [plain, normalised] = [0, 1].map(|norm| get!(cv_ocl_image2d_new(view.0, norm, 0)).unwrap());
    source.holding(&[0; 36]);
    assert_eq!(sample(plain, "-DREAD=read_imageui"), [17, 21, 29, 33]);
    assert_eq!(sample(normalised, "-DREAD=0.5f+255*read_imagef"), [17, 21, 29, 33]);
}

#[test]
fn an_alias_shares_pixels_or_is_refused() {
    let source = umat(&[2, 256], Depth::U8.channels(4));
    let alias = get!(cv_ocl_image2d_new(source.0, 0, 1));
    if get!(cv_ocl_image2d_can_create_alias(source.0)).unwrap() == 0 {
        return assert_fails(alias, Status::Unsupported, &["over this matrix's buffer"]);
    }
    source.holding(&[7; 2048]);
    assert_eq!(sample(alias.unwrap(), "-DREAD=read_imageui"), [7; 4]);
}

#[test]
fn types_without_an_image_format_are_refused() {
    for (pixel, norm) in [(Depth::U8.channels(3), 0), (Depth::F64.channels(1), 0), (Depth::F32.channels(4), 1)] {
        assert_fails(
            get!(cv_ocl_image2d_new(umat(&[2, 2], pixel).0, norm, 0)),
            Status::Unsupported,
            &["image objects"],
        );
        assert_eq!(
            get!(cv_ocl_image2d_is_format_supported(pixel.depth as i32, pixel.channels as i32, norm)).unwrap(),
            0
        );
    }
    assert_eq!(get!(cv_ocl_image2d_is_format_supported(0, 4, 1)).unwrap(), 1);
    assert_fails(get!(cv_ocl_image2d_new(empty_umat().0, 0, 0)), Status::BadArgument, &["src", "empty"]);
}
