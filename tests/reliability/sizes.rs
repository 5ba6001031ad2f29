//! Each family of operations on an image over 4 GiB, and on 1 x 100,000,000 and its transpose.
//!
//! The images repeat a small tile, so the host knows every pixel and every total without holding them.

mod families;
mod tiled;

use std::sync::Mutex;

use gpucv::ffi::library::gpucv_trim_memory;
use gpucv_kit::{PixelType, Size, check};

#[derive(Clone, Copy)]
pub enum Shape {
    /// A square of about this many bytes.
    Square(usize),
    Row(i32),
    Column(i32),
}

impl Shape {
    fn size(self, pixel: PixelType) -> Size {
        match self {
            Self::Square(bytes) => {
                let side = (bytes / pixel.bytes()).isqrt().next_multiple_of(8) as i32;
                Size::new(side, side)
            }
            Self::Row(length) => Size::new(length, 1),
            Self::Column(length) => Size::new(1, length),
        }
    }
}

/// One at a time, and each gives its memory back, since each takes 10 to 20 GB.
fn in_turn(test: impl FnOnce()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
    test();
    check(gpucv_trim_memory()).unwrap();
}

macro_rules! at_each_size {
    ($($family:ident)*) => {$(
        mod $family {
            use super::{Shape, families::$family, in_turn};

            #[test]
            fn small() {
                let shapes = [Shape::Square(500_000), Shape::Row(2000), Shape::Column(2000)];
                in_turn(|| shapes.into_iter().for_each($family));
            }

            #[test]
            #[ignore = "needs a GPU"]
            fn over_4_gib() {
                in_turn(|| $family(Shape::Square(5_000_000_000)));
            }

            #[test]
            #[ignore = "needs a GPU"]
            fn one_row() {
                in_turn(|| $family(Shape::Row(100_000_000)));
            }

            #[test]
            #[ignore = "needs a GPU"]
            fn one_column() {
                in_turn(|| $family(Shape::Column(100_000_000)));
            }
        }
    )*};
}
at_each_size!(transfers arithmetic color layout geometry smoothing reduction histogram flow filter spectra);

#[test]
#[ignore = "needs a GPU"]
fn more_than_2_to_the_31_flat_pixels_are_resized() {
    in_turn(|| families::flat_resize(46341));
}

#[test]
fn a_few_flat_pixels_are_resized() {
    in_turn(|| families::flat_resize(463));
}
