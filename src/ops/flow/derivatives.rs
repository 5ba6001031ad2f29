//! The first and second derivatives of a level's frames, and the constraints that they put on the flow.

use super::{FLOAT2, FLOAT4, gaussian, pixels, table, tiles};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::kernels::flow::{derive, linearize};

/// For each tap along an axis, its weights in the value and in the first and second derivatives.
pub struct Filters(Vec<[f64; 3]>);

impl Filters {
    /// Central differences over five pixels.
    pub fn differences() -> Self {
        let twelfths = [[0, 1, -1], [0, -8, 16], [12, 0, -30], [0, 8, 16], [0, -1, -1]];
        Self(twelfths.map(|tap| tap.map(|weight| f64::from(weight) / 12.0)).into())
    }

    /// The filters that give the derivatives of the best-fitting quadratic, with Gaussian weights.
    ///
    /// With those weights, 1, x and x² minus its mean are orthogonal, so each coefficient is a projection.
    pub fn quadratic_fit(radius: i32, sigma: f64) -> Self {
        let taps: Vec<_> = (-radius..=radius).map(f64::from).zip(gaussian(radius, sigma)).collect();
        let [second, fourth] = [2, 4].map(|power| taps.iter().map(|(x, weight)| weight * x.powi(power)).sum::<f64>());
        let bend = |x: f64| 2.0 * (x * x - second) / (fourth - second * second);
        Self(taps.iter().map(|&(x, weight)| [weight, weight * x / second, weight * bend(x)]).collect())
    }
}

/// What `kernels/flow/derive.cl` makes of a level: `slopes0`, `bends0`, `slopes1` and `bends1`.
pub struct Derivatives(pub [GpuMat; 4]);

impl Derivatives {
    pub fn of(call: &mut Call<'_>, level: &GpuMat, filters: &Filters) -> Result<Self> {
        let taps = &table(call, filters.0.iter().flat_map(|&[value, slope, bend]| [value, slope, bend, 0.0]))?;
        let new = |pixel| call.temporary(level.size, pixel);
        let images = [new(FLOAT4)?, new(FLOAT2)?, new(FLOAT4)?, new(FLOAT2)?];
        let ([slopes0, bends0, slopes1, bends1], grid) = (&images, tiles(level, derive::WIDTH, derive::HEIGHT));
        call.submit(derive::Kernel { grid, frames: level, taps, slopes0, bends0, slopes1, bends1 }.launch())?;
        Ok(Self(images))
    }

    /// The brightness constancy and gradient constancy constraints of each pixel, linearized around `flow`.
    pub fn linearized(&self, call: &mut Call<'_>, flow: &GpuMat) -> Result<[GpuMat; 2]> {
        let constraints = [call.temporary(flow.size, FLOAT4)?, call.temporary(flow.size, FLOAT4)?];
        let ([slopes0, bends0, slopes1, bends1], [brightness, gradient], grid) = (&self.0, &constraints, pixels(flow));
        call.submit(linearize::Kernel { grid, slopes0, bends0, slopes1, bends1, flow, brightness, gradient }.launch())?;
        Ok(constraints)
    }
}
