//! Canny's edge detector.

use super::weights::Derivative;
use super::window::{Border, Fold, Shape, Window};
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::ops::parameters::{Adjustable, parameters};
use crate::plan::Grid;
use crate::plan::kernels::filter::canny_link::{self, LINK_COLS, LINK_ROWS};
use crate::plan::kernels::filter::{canny_gradient, canny_ridges, canny_sobel};
use crate::types::Depth;

parameters! {
    /// The parameters of [`Canny`].
    pub struct CannyParameters {
        /// A ridge with a gradient above this is an edge if it is joined to one.
        low_threshold: f64 => ..,
        /// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
        high_threshold: f64 => ..,
        /// The side of Sobel's window, which gives the gradient.
        /// @cpp AppertureSize
        aperture_size: i32 = 3 => [3, 5, 7],
        /// Whether a gradient's size is its length, and not |dx| + |dy|.
        l2_gradient: bool = false,
    }
}

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
pub type Canny = Adjustable<CannyParameters>;

impl Canny {
    /// Makes an 8UC1 map with 255 on the edges.
    pub fn detect(&self, src: &Array, edges: &Array, stream: Option<&Stream>) -> Result<()> {
        let CannyParameters { low_threshold: low, high_threshold: high, aperture_size, l2_gradient } = self.get();
        // With an aperture of 7, unscaled derivatives would not fit 16 bits.
        let scale = if aperture_size == 7 { 1.0 / 16.0 } else { 1.0 };
        let derivative = |dx, dy| {
            let weights = Derivative::sobel(dx, dy, aperture_size).weights();
            let shape = weights.map(|[across, down]| Shape::centred(across, down));
            shape.map(|shape| Window { fold: Fold::Sum, shape, scale, border: Border::REPLICATE })
        };
        // The thresholds are converted to the units of the kernel's gradient magnitudes.
        let thresholds = [low.min(high) * scale, low.max(high) * scale]
            .map(|level| (if l2_gradient && level > 0.0 { level * level } else { level }).floor() as i32);
        let derivatives = [derivative(1, 0)?, derivative(0, 1)?];
        exec::call(stream, &[Some(src), Some(edges)], |call| {
            let src = call.input("src", src)?;
            src.require("src", &[Depth::U8], &[1, 2, 3, 4])?;
            require!(src.size.area() <= u32::MAX as usize, "src", "fewer than 2^32 pixels", src.size);
            let edges = call.output("edges", edges, src.size, Depth::U8.channels(1))?;
            let parents = call.continuous_temporary(src.size, Depth::S32.channels(1))?;
            let (src, edges, parents, channels, [low, high]) = (&src, &edges, &parents, src.channels(), thresholds);
            let canny_gradient_macros = canny_gradient::Macros { l2: l2_gradient };
            let tiles = |cols, rows| Grid::tiles(src.cols().div_ceil(cols), src.rows().div_ceil(rows));
            let ridges = if aperture_size == 3 && channels == 1 {
                let grid = tiles(canny_sobel::TILE_SIDE, canny_sobel::TILE_SIDE);
                canny_sobel::Kernel { grid, src, edges, parents, low, high, canny_gradient_macros }.launch()
            } else {
                let mut derive = |window: &Window| {
                    let slopes = call.temporary(src.size, Depth::S16.channels(channels))?;
                    window.submit(call, src, &slopes).map(|()| slopes)
                };
                let (dx, dy) = (&derive(&derivatives[0])?, &derive(&derivatives[1])?);
                let grid = Grid::items(src.cols().div_ceil(canny_ridges::PIXELS), src.rows());
                canny_ridges::Kernel { channels, grid, dx, dy, edges, parents, low, high, canny_gradient_macros }
                    .launch()
            };
            call.submit(ridges)?;
            let grid = tiles(LINK_COLS, LINK_ROWS);
            call.submit(canny_link::Kernel { resolves: false, grid, edges, parents }.launch())?;
            call.submit(canny_link::Kernel { resolves: true, grid, edges, parents }.launch())
        })
    }
}
