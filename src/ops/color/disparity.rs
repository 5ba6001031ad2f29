//! DrawColorDisp.

use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::kernels::color::disparity;
use crate::types::Depth;

/// Up to this count, 32F arithmetic gives the exact hue of every whole disparity.
const MAX_DISPARITIES: i32 = 65536;

/// Paints disparities from blue at 0 to red at `ndisp`.
pub fn draw_color_disp(src_disp: &Array, dst_disp: &Array, ndisp: i32, stream: Option<&Stream>) -> Result<()> {
    require!((1..=MAX_DISPARITIES).contains(&ndisp), "ndisp", format_args!("1 to {MAX_DISPARITIES}"), ndisp);
    exec::call(stream, &[Some(src_disp), Some(dst_disp)], |call| {
        let src = call.input("src_disp", src_disp)?;
        src.require("src_disp", &Depth::ALL, &[1])?;
        let colors = disparity::Function { src: (&src).into(), count: ndisp as f32 };
        call.store("dst_disp", dst_disp, src.size, colors.expr(Depth::U8.channels(4)))
    })
}
