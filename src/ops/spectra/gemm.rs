//! The general matrix product.

use super::product::Terms;
use super::{floats, vendor};
use crate::backend::cuda::blas::{Blas, Product};
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::types::Size;

/// Which matrices Gemm transposes. The flags are added together.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GemmType {
    /// None.
    Default = 0,
    /// The left factor.
    Src1Transpose = 1,
    /// The right factor.
    Src2Transpose = 2,
    /// The matrix that is added.
    Src3Transpose = 4,
}

fn turned(size: Size, transposed: bool) -> Size {
    if transposed { Size::new(size.height, size.width) } else { size }
}

/// `alpha * src1 * src2 + beta * src3`, each transposed as `flags` say. A term whose weight is 0 is not read.
pub fn gemm(
    src1: &Array,
    src2: &Array,
    alpha: f64,
    src3: Option<&Array>,
    beta: f64,
    dst: &Array,
    flags: i32,
    stream: Option<&Stream>,
) -> Result<()> {
    use GemmType::*;
    require!((0..8).contains(&flags), "t_abc", "a sum of GemmType flags", flags);
    let [turn_a, turn_b, turn_c] = [Src1Transpose, Src2Transpose, Src3Transpose].map(|flag| flags & flag as i32 != 0);
    exec::call(stream, &[Some(src1), Some(src2), src3, Some(dst)], |call| {
        let (a, b, c) = (floats(call, "src1", src1)?, call.input("src2", src2)?, call.optional("src3", src3)?);
        require!(b.pixel == a.pixel, "src2", format_args!("the type of src1, {}", a.pixel), b.pixel);
        let (left, right) = (turned(a.size, turn_a), turned(b.size, turn_b));
        let (terms, lines) = (left.width, if turn_b { "columns" } else { "rows" });
        require!(right.height == terms, "src2", format_args!("{terms} {lines}, to match src1"), right.height);
        let size = Size::new(right.width, left.height);
        if let Some(c) = &c {
            require!(c.pixel == a.pixel, "src3", format_args!("the type of src1, {}", a.pixel), c.pixel);
            c.require_size("src3", turned(size, turn_c))?;
        }
        let (c, dst) = (c.filter(|_| beta != 0.0), call.continuous_output("dst", dst, size, a.pixel)?);

        let own =
            Terms { a: &a, b: &b, c: c.as_ref(), transposed: [turn_a, turn_b, turn_c], count: terms, alpha, beta };
        let Some(blas) = vendor::context(call).filter(|_| alpha != 0.0 && !own.is_slender(&dst)).and_then(Blas::of)
        else {
            return own.submit(call, &dst);
        };
        if c.is_some() {
            Terms { alpha: 0.0, ..own }.submit(call, &dst)?;
        }
        let product = Product {
            doubles: a.depth().bytes() == 8,
            complex: a.channels() == 2,
            sides: [size.height, size.width, terms],
            transposed: [turn_a, turn_b],
            alpha,
            accumulates: c.is_some(),
        };
        call.submit(vendor::gemm(blas, product, [&a, &b], &dst))
    })
}
