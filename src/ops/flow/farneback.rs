//! Farneback's flow from polynomial expansion.

use super::derivatives::{self, Filters};
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::window::{MAX_ITERATIONS, MAX_WINDOW, WindowSolver, box_weights};
use super::{COMMON, MAX_LEVELS, NORMAL, SCALES, WARP, WEIGHTS_OR_ZERO, gaussian, within};
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Program, kernel_file};

static FARNEBACK: Program = Program {
    name: "farneback",
    sources: &[COMMON, NORMAL, WARP, kernel_file!("flow/farneback.cl"), kernel_file!("flow/window.cl")],
};

/// A Gaussian's sigma over its radius, where none is given.
const SIGMA_PER_RADIUS: f64 = 0.3;

/// Options of Farneback's optical flow, which may be added.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpticalflowFarnebackFlag {
    /// Starts from no motion, and weighs a window's pixels equally.
    Default = 0,
    /// Starts from what `flow` holds.
    UseInitialFlow = 4,
    /// Weighs a window's pixels by a Gaussian.
    FarnebackGaussian = 256,
}

/// The parameters of [`crate::ffi::flow::gpucv_cuda_farneback_optical_flow_new`].
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Farneback {
    pub num_levels: i32,
    pub pyr_scale: f64,
    pub fast_pyramids: bool,
    pub win_size: i32,
    pub num_iters: i32,
    pub poly_n: i32,
    pub poly_sigma: f64,
    pub flags: i32,
}

impl Farneback {
    pub(super) fn check(&self) -> Result<()> {
        within("num_levels", self.num_levels, 0..=MAX_LEVELS)?;
        within("pyr_scale", self.pyr_scale, SCALES)?;
        within("win_size", self.win_size, 1..=MAX_WINDOW)?;
        within("num_iters", self.num_iters, 1..=MAX_ITERATIONS)?;
        within("poly_n", self.poly_n, 1..=derivatives::MAX_RADIUS)?;
        within("poly_sigma", self.poly_sigma, WEIGHTS_OR_ZERO)?;
        let known =
            OpticalflowFarnebackFlag::UseInitialFlow as i32 | OpticalflowFarnebackFlag::FarnebackGaussian as i32;
        require!(self.flags & !known == 0, "flags", "a sum of values of OpticalflowFarnebackFlag", self.flags);
        Ok(())
    }

    fn has(&self, flag: OpticalflowFarnebackFlag) -> bool {
        self.flags & flag as i32 != 0
    }

    pub(super) fn use_initial_flow(&self) -> bool {
        self.has(OpticalflowFarnebackFlag::UseInitialFlow)
    }

    pub(super) fn solve(&self, call: &mut Call<'_>, frames: &Frames, initial: Option<GpuMat>) -> Result<GpuMat> {
        let sigma_for = |radius: i32| SIGMA_PER_RADIUS * f64::from(radius);
        let weights = if self.has(OpticalflowFarnebackFlag::FarnebackGaussian) {
            gaussian(self.win_size / 2, sigma_for(self.win_size / 2))
        } else {
            box_weights(self.win_size)
        };
        let sigma = if self.poly_sigma > 0.0 { self.poly_sigma } else { sigma_for(self.poly_n) };
        let solver = WindowSolver {
            program: &FARNEBACK,
            filters: Filters::quadratic_fit(self.poly_n, sigma),
            across: weights.clone(),
            down: weights,
            iterations: self.num_iters,
        };
        let shape =
            Shape { least_side: 32, stepwise: self.fast_pyramids, ..Shape::new(self.num_levels, self.pyr_scale) };
        let levels = frames.pyramid(call, shape)?;
        coarse_to_fine(call, levels, initial, |call, level, flow| solver.improve(call, level, flow))
    }
}
