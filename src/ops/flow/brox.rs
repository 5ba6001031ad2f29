//! Brox, Bruhn, Papenberg and Weickert's variational flow.

use super::derivatives::{Derivatives, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::{
    COMMON, FLOAT2, FLOAT4, MAX_LEVELS, NORMAL, SCALES, SQUARE_SIDE, WEIGHTS, WEIGHTS_OR_ZERO, pixels, tiles, within,
};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Launch, Program, kernel_file};

static SYSTEM: Program =
    Program { name: "brox_system", sources: &[COMMON, NORMAL, kernel_file!("flow/brox_system.cl")] };
static RELAX: Program = Program { name: "brox_relax", sources: &[COMMON, kernel_file!("flow/brox_relax.cl")] };

const SWEEPS_PER_LAUNCH: i32 = 2;
const HALO: usize = 2 * SWEEPS_PER_LAUNCH as usize;
const MAX_INNER_ITERATIONS: i32 = 1000;
/// Over all the inner iterations of a level.
const MAX_SWEEPS: i32 = 100_000;

/// The parameters of [`crate::ffi::flow::gpucv_cuda_brox_optical_flow_new`].
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Brox {
    pub alpha: f64,
    pub gamma: f64,
    pub scale_factor: f64,
    pub inner_iterations: i32,
    pub outer_iterations: i32,
    pub solver_iterations: i32,
}

impl Brox {
    pub(super) fn check(&self) -> Result<()> {
        within("alpha", self.alpha, WEIGHTS)?;
        within("gamma", self.gamma, WEIGHTS_OR_ZERO)?;
        within("scale_factor", self.scale_factor, SCALES)?;
        within("inner_iterations", self.inner_iterations, 1..=MAX_INNER_ITERATIONS)?;
        within("outer_iterations", self.outer_iterations, 1..=MAX_LEVELS)?;
        within("solver_iterations", self.solver_iterations, 1..=MAX_SWEEPS / self.inner_iterations)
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
