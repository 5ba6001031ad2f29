//! The median filter.

use super::window::{BORDER, MAX_SQUARE, RUN};
use super::{Filter, Method, Types};
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Grid, Launch, Program, kernel_file};
use crate::types::Depth;

static MEDIAN: Program = Program { name: "median", sources: &[BORDER, RUN, kernel_file!("filter/median.cl")] };

impl Filter {
    /// The median of a square, channel by channel.
    pub fn median(types: Types, window_size: i32) -> Result<Self> {
        let expected = format_args!("an odd number from 1 to {MAX_SQUARE}");
        require!(window_size % 2 == 1 && window_size <= MAX_SQUARE, "window_size", expected, window_size);
        Ok(Self { types, method: Method::Median { radius: window_size / 2 } })
    }
}

pub fn submit(call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, radius: i32) -> Result<()> {
    // A run is one word, or one element, since a small window's runs are all held in registers.
    let (depth, run) = (src.depth(), (4 / src.depth().bytes()).max(1));
    let launch = Launch::over(&MEDIAN, Grid::items((src.cols() * src.channels()).div_ceil(run), src.rows()))
        .define("S", depth)
        .define("SIGNED", !matches!(depth, Depth::U8 | Depth::U16))
        .define("RUN", run)
        .define("SIDE", if matches!(radius, 1 | 2) { 2 * radius + 1 } else { 0 });
    call.submit(launch.read(src).write(dst).value(src.channels() as i32).value(radius))
}
