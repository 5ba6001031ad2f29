//! CvtColor.

use crate::error::{Error, Result};
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::{ColorConversion, Depth};

static REORDER: Function = Function::new("reorder", Kind::Pixel, &[kernel_file!("color/reorder.cl")]).moving_only();
static GRAY: Function = Function::new("gray", Kind::Pixel, &[kernel_file!("color/gray.cl")]);

const DEPTHS: [Depth; 3] = [Depth::U8, Depth::U16, Depth::F32];

fn reorder(src: &GpuMat, from: &[usize], to: usize, swap: bool) -> Result<Expr> {
    src.require("src", &DEPTHS, from)?;
    let operands = [src.into(), Operand::value(src.depth(), src.depth().opaque())];
    Ok(Expr::new(&REORDER, src.depth().channels(to), operands).define("SWAP", swap))
}

fn gray(src: &GpuMat, blue: i32) -> Result<Expr> {
    src.require("src", &DEPTHS, &[3, 4])?;
    Ok(Expr::new(&GRAY, src.depth().channels(1), [src.into()]).define("BLUE", blue))
}

/// Converts between colour spaces or channel orders.
pub fn cvt_color(src: &Array, dst: &Array, code: ColorConversion, _dcn: i32, stream: Option<&Stream>) -> Result<()> {
    use ColorConversion::*;
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let converted = match code {
            Bgr2Bgra | Bgr2Rgba | Bgra2Rgba => reorder(&src, &[3, 4], 4, code != Bgr2Bgra),
            Bgra2Bgr | Rgba2Bgr | Bgr2Rgb => reorder(&src, &[3, 4], 3, code != Bgra2Bgr),
            Gray2Bgr => reorder(&src, &[1], 3, false),
            Gray2Bgra => reorder(&src, &[1], 4, false),
            Bgr2Gray | Bgra2Gray => gray(&src, 0),
            Rgb2Gray | Rgba2Gray => gray(&src, 2),
            _ => {
                Err(Error::argument("code", "a change of channel order, or to or from grey", format_args!("{code:?}")))
            }
        }?;
        call.store("dst", dst, src.size, converted)
    })
}
