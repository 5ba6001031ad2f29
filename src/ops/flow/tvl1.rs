//! Zach, Pock and Bischof's TV-L1 flow.

use super::derivatives::{Derivatives, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine, resized, zeros};
use super::{
    COMMON, FLOAT, FLOAT2, FLOAT4, GROUP, MAX_LEVELS, SCALES, SQUARE_SIDE, WEIGHTS, WEIGHTS_OR_ZERO, tiles, within,
};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Launch, Program, kernel_file};
use crate::types::Size;

static TVL1: Program = Program { name: "tvl1", sources: &[GROUP, COMMON, kernel_file!("flow/tvl1.cl")] };

/// The most iterations in one launch.
const HALO: i32 = 5;
const MAX_WARPS: i32 = 100;
/// Over all the warps of a level.
const MAX_ITERATIONS: i32 = 100_000;

/// The parameters of [`crate::ffi::flow::gpucv_cuda_optical_flow_dual_tvl1_new`].
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct DualTvl1 {
    pub tau: f64,
    pub lambda: f64,
    pub theta: f64,
    pub nscales: i32,
    pub warps: i32,
    pub epsilon: f64,
    pub iterations: i32,
    pub scale_step: f64,
    pub gamma: f64,
    pub use_initial_flow: bool,
}

impl DualTvl1 {
    pub(super) fn check(&self) -> Result<()> {
        within("tau", self.tau, WEIGHTS)?;
        within("lambda", self.lambda, WEIGHTS)?;
        within("theta", self.theta, WEIGHTS)?;
        within("nscales", self.nscales, 1..=MAX_LEVELS)?;
        within("warps", self.warps, 1..=MAX_WARPS)?;
        within("epsilon", self.epsilon, WEIGHTS_OR_ZERO)?;
        within("iterations", self.iterations, 1..=MAX_ITERATIONS / self.warps)?;
        within("scale_step", self.scale_step, SCALES)?;
        within("gamma", self.gamma, WEIGHTS_OR_ZERO)
    }

    pub(super) fn solve(&self, call: &mut Call<'_>, frames: &Frames, initial: Option<GpuMat>) -> Result<GpuMat> {
        let levels = frames.pyramid(call, Shape::new(self.nscales - 1, self.scale_step))?;
        let mut light = None;
        coarse_to_fine(call, levels, initial, |call, level, flow| {
            light = match &light {
                Some(coarser) => Some(resized(call, coarser, level.size, [1.0; 2])?),
                None => (self.gamma > 0.0).then(|| zeros(call, level.size)).transpose()?,
            };
            self.improve(call, level, flow, light.as_ref())
        })
    }

    /// Launches go there and back, and are skipped in pairs, so the result is in `flow` whenever it settles.
    fn improve(&self, call: &mut Call<'_>, level: &GpuMat, flow: &GpuMat, light: Option<&GpuMat>) -> Result<()> {
        let derivatives = Derivatives::of(call, level, &Filters::differences())?;
        let new = |pixel| call.temporary(level.size, pixel);
        let with_duals = |field: &GpuMat| Ok([[field.clone(), new(FLOAT4)?], [new(FLOAT2)?, new(FLOAT4)?]]);
        let fields = [flow].into_iter().chain(light).map(with_duals).collect::<Result<Vec<_>>>()?;
        let kept = SQUARE_SIDE - 2 * HALO as usize;
        let common = Launch::over(&TVL1, tiles(level, kept, kept))
            .define("SIDE", SQUARE_SIDE)
            .define("HALO", HALO)
            .define("FIELDS", 1 + fields.len());
        let progress = call.temporary(Size::new(1 + common.groups as i32, 1), FLOAT)?;
        let settled_below = self.epsilon.powi(2) * level.size.area() as f64;
        let weights = [self.lambda * self.theta, self.theta, self.tau / self.theta, self.gamma, settled_below];

        for warp in 0..self.warps {
            let [brightness, _] = derivatives.linearized(call, flow)?;
            for done in (0..self.iterations).step_by(2 * HALO as usize) {
                let both = (self.iterations - done).min(2 * HALO);
                for (from, iterations) in [both / 2, both - both / 2].into_iter().enumerate() {
                    let launch = fields.iter().fold(common.clone().read(&brightness), |launch, field| {
                        field[1 - from].iter().fold(field[from].iter().fold(launch, Launch::read), Launch::write)
                    });
                    let is_fresh = warp == 0 && done == 0 && from == 0;
                    let turn = [iterations, is_fresh.into(), (done > 0).into(), (from == 1).into()];
                    call.submit(launch.write(&progress).zeros().value(weights.map(|it| it as f32)).value(turn))?;
                }
            }
        }
        Ok(())
    }
}
