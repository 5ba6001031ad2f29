//! Canny's edge detector.

use super::weights::Derivative;
use super::window::{Border, Fold, Shape, Window};
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Grid, Launch, Program, kernel_file};
use crate::types::Depth;

const CANNY: &str = kernel_file!("filter/canny.cl");
static RIDGES: Program = Program { name: "canny ridges", sources: &[CANNY, kernel_file!("filter/canny_ridges.cl")] };
static LINK: Program = Program {
    name: "canny hysteresis",
    sources: &[kernel_file!("prelude/group.cl"), CANNY, kernel_file!("filter/canny_link.cl")],
};

/// The pixels of a work-item.
const PIXELS: usize = 4;

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
pub struct Canny {
    derivatives: [Window; 2],
    /// In the units of the kernel's magnitudes.
    thresholds: [i32; 2],
    l2_gradient: bool,
}

impl Canny {
    /// The thresholds may come in either order.
    pub fn new(low: f64, high: f64, aperture_size: i32, l2_gradient: bool) -> Result<Self> {
        require!(!low.is_nan(), "low_threshold", "a number", low);
        require!(!high.is_nan(), "high_threshold", "a number", high);
        require!(matches!(aperture_size, 3 | 5 | 7), "aperture_size", "3, 5 or 7", aperture_size);
        // The widest aperture's derivatives would not fit 16 bits.
        let scale = if aperture_size == 7 { 1.0 / 16.0 } else { 1.0 };
        let derivative = |dx, dy| {
            let weights = Derivative::sobel(dx, dy, aperture_size).weights();
            let shape = weights.map(|[across, down]| Shape::centred(across, down));
            shape.map(|shape| Window { fold: Fold::Sum, shape, scale, border: Border::REPLICATE })
        };
        let thresholds = [low.min(high) * scale, low.max(high) * scale]
            .map(|level| (if l2_gradient && level > 0.0 { level * level } else { level }).floor() as i32);
        Ok(Self { derivatives: [derivative(1, 0)?, derivative(0, 1)?], thresholds, l2_gradient })
    }

    /// Makes an 8UC1 map with 255 on the edges.
    pub fn detect(&self, src: &Array, edges: &Array, stream: Option<&Stream>) -> Result<()> {
        exec::call(stream, &[Some(src), Some(edges)], |call| {
            let src = call.input("src", src)?;
            src.require("src", &[Depth::U8], &[1, 2, 3, 4])?;
            require!(src.size.area() <= u32::MAX as usize, "src", "fewer than 2^32 pixels", src.size);
            let edges = call.output("edges", edges, src.size, Depth::U8.channels(1))?;
            let mut derive = |window: &Window| {
                let slopes = call.temporary(src.size, Depth::S16.channels(src.channels()))?;
                window.submit(call, &src, &slopes).map(|()| slopes)
            };
            let (dx, dy) = (derive(&self.derivatives[0])?, derive(&self.derivatives[1])?);
            let parents = call.continuous_temporary(src.size, Depth::S32.channels(1))?;
            let (grid, [low, high]) = (Grid::items(src.cols().div_ceil(PIXELS), src.rows()), self.thresholds);
            let ridges = Launch::over(&RIDGES, grid).define("CHANNELS", src.channels()).define("L2", self.l2_gradient);
            call.submit(ridges.read(&dx).read(&dy).write(&edges).write(&parents).value(low).value(high))?;
            call.submit(Launch::over(&LINK, grid).define("RESOLVES", false).read(&edges).write(&parents))?;
            call.submit(Launch::over(&LINK, grid).define("RESOLVES", true).write(&edges).write(&parents))
        })
    }
}
