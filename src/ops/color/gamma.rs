//! GammaCorrection.

use crate::error::Result;
use crate::exec::{self, Stream};
use crate::mat::{Array, Mat};
use crate::plan::kernels::color::{gamma, gamma_listed};
use crate::types::{Depth, Size};

/// The curve of `kernels/color/gamma.cl`, rounded down, for each level of an unsigned depth.
fn curve(depth: Depth, forward: bool) -> Result<Mat> {
    let white = depth.opaque();
    let corrected = |level: i32| match f64::from(level) / white {
        v if forward && v < 0.018 => 4.5 * v * white,
        v if forward => (1.099 * v.powf(0.45) - 0.099) * white,
        // NPP's quotients for these two levels fall just short of a whole number. Ported code must get the same pixels.
        _ if depth == Depth::U8 && matches!(level, 9 | 18) => f64::from(level) / 4.5 - 1.0,
        v if v < 0.081 => v / 4.5 * white,
        v => ((v + 0.099) / 1.099).powf(2.22) * white,
    };
    // The 1e-9 keeps rounding error from flooring a whole result to the number below it.
    let bytes: Vec<u8> = (0..=white as i32).flat_map(|level| depth.encode((corrected(level) + 1e-9).floor())).collect();
    Mat::from_bytes(Size::new(white as i32 + 1, 1), depth.channels(1), &bytes)
}

/// Applies the Rec. 709 curve, or undoes it.
pub fn gamma_correction(src: &Array, dst: &Array, forward: bool, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        src.require("src", &[Depth::U8, Depth::U16, Depth::F16, Depth::F32], &[1, 2, 3, 4])?;
        let expr = match src.depth() {
            Depth::F16 | Depth::F32 => gamma::Function { forward, src: (&src).into() }.expr(src.pixel),
            depth => {
                let table = call.table(&("gamma", depth, forward), || curve(depth, forward))?;
                gamma_listed::Function { src: (&src).into(), curve: &table }.expr(src.pixel)
            }
        };
        call.store("dst", dst, src.size, expr)
    })
}
