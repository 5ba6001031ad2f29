//! The median filter.

use super::window::MAX_SQUARE;
use super::{Filter, Method, Types};
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::Grid;
use crate::plan::kernels::filter::{median, run};

impl Filter {
    /// The median of a square, channel by channel.
    pub fn median(types: Types, window_size: i32) -> Result<Self> {
        let expected = format_args!("an odd number from 1 to {MAX_SQUARE}");
        require!(window_size % 2 == 1 && window_size <= MAX_SQUARE, "window_size", expected, window_size);
        Ok(Self { types, method: Method::Median { radius: window_size / 2 } })
    }
}

pub fn submit(call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, radius: i32) -> Result<()> {
    // A run is only one word, or one larger element, because a small window keeps all its runs in registers.
    let (depth, run) = (src.depth(), (4 / src.depth().bytes()).max(1));
    let kernel = median::Kernel {
        side: if matches!(radius, 1 | 2) { 2 * radius as usize + 1 } else { 0 },
        grid: Grid::items((src.cols() * src.channels()).div_ceil(run), src.rows()),
        src,
        dst,
        channels: src.channels() as i32,
        radius,
        run_macros: run::Macros { s: depth, run },
    };
    call.submit(kernel.launch())
}
