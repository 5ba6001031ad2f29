//! Transpose.

use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::Grid;
use crate::plan::kernels::cpu;
use crate::plan::kernels::layout::transpose;
use crate::types::Size;

/// The most bytes of pixels in a tile. Its padding and halo must fit in local memory too.
const TILE_BYTES: usize = 16 << 10;

/// Exchanges rows and columns.
pub fn transpose(src: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let dst = call.output("dst", dst, Size::new(src.size.height, src.size.width), src.pixel)?;
        submit_transpose(call, &src, &dst)
    })
}

/// Transposes `src` into `dst`, which must not overlap it.
pub fn submit_transpose(call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
    let (bytes, element) = (src.pixel.bytes(), src.depth().bytes());
    if dst.is_on_cpu() {
        let grid = Grid::over(dst, cpu::transpose::TILE_SIDE, cpu::transpose::TILE_SIDE);
        return call.submit(cpu::transpose::Kernel { pixel: bytes, grid, src, dst }.launch());
    }
    let side = 1usize << (TILE_BYTES / bytes).isqrt().ilog2();
    let halo = 15usize.div_ceil(bytes);
    let grid = Grid::tiles(src.cols().div_ceil(side), (src.rows() + halo).div_ceil(side));
    call.submit(transpose::Kernel { side, pixel: bytes, element, unaligned_halo: halo, grid, src, dst }.launch())
}
