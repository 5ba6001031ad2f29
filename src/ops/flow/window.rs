//! Iterated least squares over a window around each pixel, for Farneback's equations or Lucas and Kanade's.

use super::derivatives::{Derivatives, Filters};
use super::{FLOAT, FLOAT4, normalized, table, tiles};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Launch, Program};

pub const MAX_WINDOW: i32 = 127;
/// The kernel's `RUN`, less 1.
const PADDING: [f64; 3] = [0.0; 3];

/// Equal weights over `width` pixels. An even width ends on half pixels.
pub fn box_weights(width: i32) -> Vec<f64> {
    normalized((-width / 2..=width / 2).map(|x| if 2 * x.abs() == width { 0.5 } else { 1.0 }))
}

/// Weights that fall evenly from the centre, so that a strong edge at the rim cannot lend it its own motion.
pub fn tent_weights(width: i32) -> Vec<f64> {
    normalized((-width / 2..=width / 2).map(|x| f64::from(width + 1 - 2 * x.abs())))
}

pub struct WindowSolver {
    /// A kernel that ends with `window.cl`.
    pub program: &'static Program,
    pub filters: Filters,
    pub across: Vec<f64>,
    pub down: Vec<f64>,
    pub iterations: i32,
}

impl WindowSolver {
    pub fn improve(&self, call: &mut Call<'_>, level: &GpuMat, flow: &GpuMat) -> Result<()> {
        let derivatives = Derivatives::of(call, level, &self.filters)?;
        let across = table(call, self.across.iter().copied())?;
        let down = table(call, PADDING.iter().chain(&self.down).chain(&PADDING).copied())?;
        let new = |pixel| call.temporary(level.size, pixel);
        let mut equations = [[new(FLOAT4)?, new(FLOAT)?], [new(FLOAT4)?, new(FLOAT)?]];
        let common = Launch::over(self.program, tiles(level, 64, 8)).define("MAX_RADIUS", MAX_WINDOW / 2);
        let common = derivatives.added_to(common).read(&across).read(&down);
        for turn in 0..=self.iterations {
            let launch = equations[0].iter().fold(common.clone(), Launch::read);
            let launch = equations[1].iter().fold(launch, Launch::write).write(flow);
            call.submit(launch.value(i32::from(turn == 0)).value(i32::from(turn == self.iterations)))?;
            equations.reverse();
        }
        Ok(())
    }
}
