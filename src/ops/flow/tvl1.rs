//! Zach, Pock and Bischof's TV-L1 flow.

use super::derivatives::{Derivatives, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine, resized, zeros};
use super::{FLOAT, FLOAT2, FLOAT4, require_work, tiles};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::ops::parameters::parameters;
use crate::plan::kernels::flow::tvl1::{self, HALO, SIDE};
use crate::types::Size;

parameters! {
    /// The parameters of the TV-L1 flow.
    pub struct DualTvl1 {
        /// The time step, best at most 0.25.
        tau: f64 = 0.25 => 1e-6..=1e6,
        /// The weight of brightness, from 0 to 255, against smoothness.
        lambda: f64 = 0.15 => 1e-6..=1e6,
        /// The slack between brightness and smoothness.
        theta: f64 = 0.3 => 1e-6..=1e6,
        /// The most levels of the pyramid. None is below 16 pixels.
        /// @cpp NumScales
        nscales: i32 = 5 => 1..=1000,
        /// How often each level is warped.
        /// @cpp NumWarps
        warps: i32 = 5 => 1..=100,
        /// A warp ends at any tenth iteration whose root mean square change is below this.
        epsilon: f64 = 0.01 => 0.0..=1e6,
        /// The most iterations of a warp. A level gets at most 100,000 in all.
        /// @cpp NumIterations
        iterations: i32 = 300 => 1..=100_000,
        /// The size of each level, as a share of the last.
        scale_step: f64 = 0.8 => 0.01..=0.99,
        /// Above 0, it lets the lighting change smoothly.
        gamma: f64 = 0.0 => 0.0..=1e6,
        /// Whether Calc starts from what `flow` holds.
        use_initial_flow: bool = false,
    }
    check: Self::check_work
}

impl DualTvl1 {
    fn check_work(&self) -> Result<()> {
        require_work(("iterations", self.iterations), ("warps", self.warps))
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

    /// Launches come in pairs: the first writes a spare image, and the second writes `flow` again. Once the flow has
    /// settled both of a pair do nothing, so the result is in `flow` whenever that happens.
    fn improve(&self, call: &mut Call<'_>, level: &GpuMat, flow: &GpuMat, light: Option<&GpuMat>) -> Result<()> {
        let derivatives = Derivatives::of(call, level, &Filters::differences())?;
        let new = |pixel| call.temporary(level.size, pixel);
        let with_duals = |field: &GpuMat| Ok([[field.clone(), new(FLOAT4)?], [new(FLOAT2)?, new(FLOAT4)?]]);
        let fields = [flow].into_iter().chain(light).map(with_duals).collect::<Result<Vec<_>>>()?;
        let grid = tiles(level, SIDE - 2 * HALO, SIDE - 2 * HALO);
        let progress = &call.temporary(Size::new(1 + grid.groups() as i32, 1), FLOAT)?;
        let weights = tvl1::Weights {
            reach: (self.lambda * self.theta) as f32,
            theta: self.theta as f32,
            dual_step: (self.tau / self.theta) as f32,
            gamma: self.gamma as f32,
            settled_below: (self.epsilon.powi(2) * level.size.area() as f64) as f32,
        };

        for warp in 0..self.warps {
            let [brightness, _] = &derivatives.linearized(call, flow)?;
            let mut launches = Vec::new();
            for done in (0..self.iterations).step_by(2 * HALO) {
                let both = (self.iterations - done).min(2 * HALO as i32);
                for (from, iterations) in [both / 2, both - both / 2].into_iter().enumerate() {
                    let is_fresh = (warp == 0 && done == 0 && from == 0).into();
                    let turn =
                        tvl1::Turn { iterations, is_fresh, may_skip: (done > 0).into(), tests: (from == 1).into() };
                    let ([flow, duals], [next_flow, next_duals]) = (&fields[0][from], &fields[0][1 - from]);
                    let light = fields.get(1).map(|field| {
                        let ([light, light_duals], [next_light, next_light_duals]) = (&field[from], &field[1 - from]);
                        tvl1::Light { light, light_duals, next_light, next_light_duals }
                    });
                    let kernel = tvl1::Kernel {
                        grid,
                        brightness,
                        flow,
                        duals,
                        next_flow,
                        next_duals,
                        light,
                        progress,
                        weights,
                        turn,
                    };
                    launches.push(kernel.launch());
                }
            }
            call.submit_loop(launches)?;
        }
        Ok(())
    }
}
