//! 16F: its conversions, its bits, and the operations that refuse it.

use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::*;
use gpucv::ffi::array::*;
use gpucv::ffi::geometry::*;
use gpucv::ffi::reduction::*;
use gpucv_kit::{Depth, Image, Picture, Sampler, Size, Tolerance, args, check};

use crate::run;

const HALF: Depth = Depth::F16;

fn every_half() -> Image {
    let bytes = Vec::from_iter((0..=u16::MAX).flat_map(u16::to_ne_bytes));
    Image::device(Size::new(256, 256), HALF.channels(1), false).holding(&bytes)
}

#[test]
fn every_half_widens_exactly() {
    let (halves, floats) = (every_half(), Image::empty());
    check(cudainvoke_convert_fp16(halves.0, floats.0, null_mut())).unwrap();
    Tolerance::EXACT.compare_pictures(&floats.picture(), &halves.picture().map(Depth::F32, |v| v)).unwrap();
}

#[test]
fn floats_round_to_the_nearest_half_and_ties_to_even() {
    // Around the middle between each two halves, and between the largest and what would follow it.
    let value = |bits: i32| if bits == 0x7c00 { 65536.0 } else { HALF.decode(&(bits as u16).to_ne_bytes()) };
    let floats = Picture::from_fn(Size::new(0x7c00, 2), Depth::F32.channels(3), |x, y, c| {
        let middle = ((value(x) + value(x + 1)) / 2.0) as f32;
        f64::from([middle.next_down(), middle, middle.next_up()][c]) * f64::from(1 - 2 * y)
    });
    let halves = Image::device(Size::new(1, 1), HALF.channels(1), false);
    check(cudainvoke_convert_fp16(Image::upload(&floats).0, halves.0, null_mut())).unwrap();
    let expected = (0..2).flat_map(|y| (0..0x7c00u16).flat_map(move |x| [x, x + x % 2, x + 1].map(|it| it | y << 15)));
    assert!(halves.bytes() == Vec::from_iter(expected.flat_map(u16::to_ne_bytes)));
}

#[test]
fn copies_and_bitwise_operations_keep_the_bits_of_a_nan() {
    let (halves, copy, inverted) = (every_half(), Image::empty(), Image::empty());
    halves.copy_to(&copy, None);
    assert!(copy.bytes() == halves.bytes());
    check(cudainvoke_bitwise_not(halves.0, inverted.0, null(), null_mut())).unwrap();
    assert!(inverted.bytes() == Vec::from_iter(halves.bytes().iter().map(|byte| !byte)));
}

#[test]
fn reductions_take_halves_as_floats() {
    let halves = Sampler::new(1, 0).picture(Size::new(67, 9), HALF.channels(1));
    for name in ["Sum", "MinMaxLoc", "MeanStdDev"] {
        let of_floats = run(name, &args! { src: halves.map(Depth::F32, |v| v) });
        Tolerance::EXACT.compare(&run(name, &args! { src: halves.clone() }), &of_floats).unwrap();
    }
}

#[test]
fn other_operations_refuse_halves_and_leave_their_outputs() {
    let (bytes, dst) = (Image::device(Size::new(4, 4), Depth::U8.channels(1), false), Image::empty());
    let refusals = [
        check(cudainvoke_pyr_down(every_half().0, dst.0, null_mut())),
        check(cudainvoke_pyr_down(Image::on_host(&every_half().picture()).0, dst.0, null_mut())),
        check(cudainvoke_reduce(bytes.0, dst.0, 0, 0, HALF as i32, null_mut())),
    ];
    for refusal in refusals.map(Result::unwrap_err) {
        assert!(refusal.message.contains("expected a depth other than 16F"), "{refusal}");
    }
    assert!(dst.shape().0.is_empty());
}
