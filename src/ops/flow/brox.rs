//! Brox, Bruhn, Papenberg and Weickert's variational flow.

use super::derivatives::{Derivatives, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::{FLOAT2, FLOAT4, pixels, require_work, tiles};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::ops::parameters::parameters;
use crate::plan::kernels::flow::brox_relax::{self, HALO, SIDE, SWEEPS};
use crate::plan::kernels::flow::brox_system;

parameters! {
    /// The parameters of Brox's flow.
    pub struct Brox {
        /// The weight of smoothness, against brightness from 0 to 1.
        /// @cpp FlowSmoothness
        alpha: f64 = 0.197 => 1e-6..=1e6,
        /// The weight of keeping the gradient, against brightness from 0 to 1.
        /// @cpp GradientConstancyImportance
        gamma: f64 = 50.0 => 0.0..=1e6,
        /// The size of each level of the pyramid, as a share of the last.
        /// @cpp PyramidScaleFactor
        scale_factor: f64 = 0.8 => 0.01..=0.99,
        /// How often a level's robust weights are renewed.
        inner_iterations: i32 = 5 => 1..=1000,
        /// The most levels. None is below 16 pixels, and each is warped once.
        outer_iterations: i32 = 150 => 1..=1000,
        /// The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all.
        solver_iterations: i32 = 10 => 1..=100_000,
    }
    check: Self::check_work
}

impl Brox {
    fn check_work(&self) -> Result<()> {
        require_work(("solver_iterations", self.solver_iterations), ("inner_iterations", self.inner_iterations))
    }

    pub(super) fn solve(&self, call: &mut Call<'_>, frames: &Frames) -> Result<GpuMat> {
        let shape = Shape { white: 1.0, ..Shape::new(self.outer_iterations - 1, self.scale_factor) };
        let levels = frames.pyramid(call, shape)?;
        coarse_to_fine(call, levels, None, |call, level, flow| self.improve(call, level, flow))
    }

    fn improve(&self, call: &mut Call<'_>, level: &GpuMat, flow: &mut GpuMat) -> Result<()> {
        // Plain second differences would follow a photograph's noise and aliasing.
        let filters = Filters::quadratic_fit(3, 0.8);
        let [brightness, gradient] = Derivatives::of(call, level, &filters)?.linearized(call, flow)?;
        let new = |pixel| call.temporary(level.size, pixel);
        let (squares, rests, mut next) = (new(FLOAT4)?, new(FLOAT2)?, new(FLOAT2)?);
        let (brightness, gradient, squares, rests) = (&brightness, &gradient, &squares, &rests);
        let (alpha, gamma, grid) =
            (self.alpha as f32, self.gamma as f32, tiles(level, SIDE - 2 * HALO, SIDE - 2 * HALO));
        let mut launches = Vec::new();
        for _ in 0..self.inner_iterations {
            let system =
                brox_system::Kernel { grid: pixels(level), brightness, gradient, flow, squares, rests, alpha, gamma };
            launches.push(system.launch());
            for done in (0..self.solver_iterations).step_by(SWEEPS) {
                let sweeps = (self.solver_iterations - done).min(SWEEPS as i32);
                launches.push(brox_relax::Kernel { grid, squares, rests, flow, next_flow: &next, sweeps }.launch());
                std::mem::swap(flow, &mut next);
            }
        }
        call.submit_loop(launches)
    }
}
