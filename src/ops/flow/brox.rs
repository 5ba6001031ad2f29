//! Brox, Bruhn, Papenberg and Weickert's variational flow.

use super::derivatives::{Derivatives, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::{COMMON, FLOAT2, FLOAT4, NORMAL, SQUARE_SIDE, pixels, require_work, tiles};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::ops::parameters::parameters;
use crate::plan::{Launch, Program, kernel_file};

static SYSTEM: Program =
    Program { name: "brox_system", sources: &[COMMON, NORMAL, kernel_file!("flow/brox_system.cl")] };
static RELAX: Program = Program { name: "brox_relax", sources: &[COMMON, kernel_file!("flow/brox_relax.cl")] };

const SWEEPS_PER_LAUNCH: i32 = 2;
const HALO: usize = 2 * SWEEPS_PER_LAUNCH as usize;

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
        let kept = SQUARE_SIDE - 2 * HALO;
        let relax = Launch::over(&RELAX, tiles(level, kept, kept)).define("SIDE", SQUARE_SIDE).define("HALO", HALO);
        let relax = relax.read(&squares).read(&rests);
        for _ in 0..self.inner_iterations {
            let system = Launch::over(&SYSTEM, pixels(level)).read(&brightness).read(&gradient).read(flow);
            call.submit(system.write(&squares).write(&rests).value(self.alpha as f32).value(self.gamma as f32))?;
            for done in (0..self.solver_iterations).step_by(SWEEPS_PER_LAUNCH as usize) {
                let sweeps = (self.solver_iterations - done).min(SWEEPS_PER_LAUNCH);
                call.submit(relax.clone().read(flow).write(&next).value(sweeps))?;
                std::mem::swap(flow, &mut next);
            }
        }
        Ok(())
    }
}
