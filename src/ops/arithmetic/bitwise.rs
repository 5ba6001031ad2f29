//! Operations on the bits of each element.

use super::pair::Pair;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::kernels::arithmetic::bitwise::{self, Logic};
use crate::plan::kernels::arithmetic::{bitwise_not, shift};
use crate::plan::{Input, Numbers};
use crate::types::{Depth, PixelType, Scalar};

/// A scalar as integers of an element's width.
/// For types that OpenCV CUDA refuses, it is converted as an ordinary pixel.
///
/// A signed element accepts both negative values and unsigned ones such as 0xff00.
fn bit_pattern(pixel: PixelType, value: Scalar) -> Numbers {
    let (depth, lowest, count) = match (pixel.depth, pixel.channels) {
        (Depth::U8 | Depth::U16 | Depth::F16 | Depth::F64, _) | (_, 2) => {
            return Numbers::of(pixel.depth, &value.values[..pixel.channels]);
        }
        (Depth::S8, _) => (Depth::S8, -128.0, 256.0),
        (Depth::S16, _) => (Depth::S16, -32768.0, 65536.0),
        (Depth::S32 | Depth::F32, _) => (Depth::S32, -2147483648.0, 4294967296.0),
    };
    let signed = |v: f64| (v.round_ties_even().clamp(lowest, count - 1.0) - lowest) % count + lowest;
    Numbers::of(depth, &value.values.map(signed)[..pixel.channels])
}

fn combine(
    name: &'static str,
    logic: Logic,
    [src1, src2, dst]: [&Array; 3],
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src1), Some(src2), Some(dst), mask], |call| {
        let pair = Pair::take_alike(call, ["src1", "src2"], [src1, src2])?;
        let (size, pixel) = (pair.image.size, pair.image.pixel);
        let mask = call.mask(mask, size)?;
        let [a, b] = pair.inputs_with(|_, value| bit_pattern(pixel, value));
        call.store_masked("dst", dst, size, bitwise::Function { logic, a, b }.expr(pixel).named(name), mask.as_ref())
    })
}

/// `src1 & src2`.
pub fn bitwise_and(
    src1: &Array,
    src2: &Array,
    dst: &Array,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    combine("bitwise_and", Logic::And, [src1, src2, dst], mask, stream)
}

/// `src1 | src2`.
pub fn bitwise_or(
    src1: &Array,
    src2: &Array,
    dst: &Array,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    combine("bitwise_or", Logic::Or, [src1, src2, dst], mask, stream)
}

/// `src1 ^ src2`.
pub fn bitwise_xor(
    src1: &Array,
    src2: &Array,
    dst: &Array,
    mask: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    combine("bitwise_xor", Logic::Xor, [src1, src2, dst], mask, stream)
}

/// Inverts every bit.
pub fn bitwise_not(src: &Array, dst: &Array, mask: Option<&Array>, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst), mask], |call| {
        let src = call.input("src", src)?;
        let mask = call.mask(mask, src.size)?;
        let inverted = bitwise_not::Function { v: (&src).into() }.expr(src.pixel);
        call.store_masked("dst", dst, src.size, inverted, mask.as_ref())
    })
}

fn shift(left: bool, a: &Array, scalar: Scalar, c: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(a), Some(c)], |call| {
        let a = call.input("a", a)?;
        require!(!a.depth().is_float(), "a", "an integer depth", a.pixel);
        let counts = &scalar.values[..a.channels()];
        let fit = counts.iter().all(|count| (0.0..=31.0).contains(&count.round_ties_even()));
        require!(fit, "scalar", "counts from 0 to 31", format_args!("{counts:?}"));
        let shifted = shift::Function { left, v: (&a).into(), count: Input::constant(Numbers::of(Depth::S32, counts)) };
        call.store("c", c, a.size, shifted.expr(a.pixel))
    })
}

/// `a << scalar`, with a count for each channel.
pub fn l_shift(a: &Array, scalar: Scalar, c: &Array, stream: Option<&Stream>) -> Result<()> {
    shift(true, a, scalar, c, stream)
}

/// `a >> scalar`, with a count for each channel.
pub fn r_shift(a: &Array, scalar: Scalar, c: &Array, stream: Option<&Stream>) -> Result<()> {
    shift(false, a, scalar, c, stream)
}
