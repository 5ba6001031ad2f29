//! AlphaComp and BlendLinear.

use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::Input;
use crate::plan::kernels::color::alpha_comp::{self, Share};
use crate::plan::kernels::color::blend_linear;
use crate::types::Depth;

/// How AlphaComp lays its first image against its second.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum AlphaCompTypes {
    /// The first in front of the second.
    Over = 0,
    /// The first, where the second is.
    In = 1,
    /// The first, where the second is not.
    Out = 2,
    /// The first in front of the second, only where the second is.
    Atop = 3,
    /// Each, where the other is not.
    Xor = 4,
    /// The sum of both.
    Plus = 5,
    /// Over, for colours that are already multiplied by their alpha.
    OverPremul = 6,
    /// In, for such colours.
    InPremul = 7,
    /// Out, for such colours.
    OutPremul = 8,
    /// Atop, for such colours.
    AtopPremul = 9,
    /// Xor, for such colours.
    XorPremul = 10,
    /// Plus, for such colours.
    PlusPremul = 11,
    /// The first, with its colour multiplied by its alpha.
    Premul = 12,
}

/// Composites two images with alpha.
pub fn alpha_comp(img1: &Array, img2: &Array, dst: &Array, op: AlphaCompTypes, stream: Option<&Stream>) -> Result<()> {
    use AlphaCompTypes::*;
    let (keep_a, keep_b) = match op {
        Over | OverPremul => (Share::All, Share::Uncovered),
        In | InPremul => (Share::Covered, Share::None),
        Out | OutPremul => (Share::Uncovered, Share::None),
        Atop | AtopPremul => (Share::Covered, Share::Uncovered),
        Xor | XorPremul => (Share::Uncovered, Share::Uncovered),
        Plus | PlusPremul => (Share::All, Share::All),
        Premul => (Share::All, Share::None),
    };
    let premultiplied = matches!(op, OverPremul | InPremul | OutPremul | AtopPremul | XorPremul | PlusPremul);
    exec::call_with_halves(stream, &[Some(img1), Some(img2), Some(dst)], |call| {
        let (a, b) = (call.input("img1", img1)?, call.input("img2", img2)?);
        a.require("img1", &Depth::ALL, &[4])?;
        b.require_like("img2", &a)?;
        let composite = alpha_comp::Function { keep_a, keep_b, premultiplied, a: (&a).into(), b: b.into() };
        call.store("dst", dst, a.size, composite.expr(a.pixel))
    })
}

/// The mean of two images, with a weight for each pixel of each.
pub fn blend_linear(
    img1: &Array,
    img2: &Array,
    weights1: &Array,
    weights2: &Array,
    result: &Array,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[img1, img2, weights1, weights2, result].map(Some), |call| {
        let (a, b) = (call.input("img1", img1)?, call.input("img2", img2)?);
        b.require_like("img2", &a)?;
        let mut weights = |name, array| -> Result<Input> {
            let weights = call.input(name, array)?;
            weights.require(name, &[Depth::F32], &[1])?;
            weights.require_size(name, a.size).map(|()| weights.into())
        };
        let (weight_a, weight_b) = (weights("weights1", weights1)?, weights("weights2", weights2)?);
        let blend = blend_linear::Function { a: (&a).into(), b: b.into(), weight_a, weight_b };
        call.store("result", result, a.size, blend.expr(a.pixel))
    })
}
