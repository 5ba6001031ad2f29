//! Each usual way to write a letterbox is one kernel.

use gpucv::ffi::layout::*;
use gpucv_kit::Scalar;

use super::*;

const INNER: Rect = Rect { x: 1, y: 7, width: 30, height: 17 };
const GREY: Scalar = Scalar { values: [114.0; 4] };

fn letterbox(way: usize, src: &Image, dst: &Image, stream: &Stream) {
    let (small, s) = (Image::empty(), stream.0);
    let canvas = Image::device(Size::new(32, 32), Depth::U8.channels(3), false);
    let resize = |to: &Image| check(cudainvoke_resize(src.0, to.0, INNER.size(), 0.0, 0.0, 257, s)).unwrap();
    let fill = |s| check(unsafe { gpucv_array_set_to(canvas.0, &GREY, null(), s) }).unwrap();
    match way {
        0 => {
            resize(&small);
            check(unsafe { cudainvoke_copy_make_border(small.0, canvas.0, 7, 8, 1, 1, 0, &GREY, s) }).unwrap();
        }
        // In way 2 the canvas is filled once, and not by the pipeline.
        1 | 2 => {
            fill(if way == 1 { s } else { null_mut() });
            resize(&canvas.region(INNER));
        }
        _ => {
            resize(&small);
            fill(s);
            small.copy_to(&canvas.region(INNER), Some(stream));
        }
    }
    check(gpucv_array_convert_to(canvas.0, dst.0, Depth::F16 as i32, 1.0 / 255.0, 0.0, s)).unwrap();
}

#[test]
fn a_border_or_a_view_after_a_resize_is_in_its_kernel() {
    for way in 0..4 {
        let calls = |src: &Image, dst: &Image, stream: &Stream| letterbox(way, src, dst, stream);
        let pipeline = recorded(&noise(1, 90, 51, 3), calls);
        assert_eq!(steps(&pipeline).len(), 1, "way {way}: {}", pipeline.describe());
        // The source may have any size.
        for src in [noise(2, 90, 51, 3), noise(3, 41, 77, 3)] {
            let dst = Image::empty();
            pipeline.run(1, [&src], [&dst], None).unwrap();
            assert!(dst.bytes() == separately(&src, calls), "way {way}");
        }
    }
}
