//! Farneback's flow from polynomial expansion.

use super::derivatives::Filters;
use super::gaussian;
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::window::{MAX_WINDOW, WindowSolver, box_weights};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::ops::parameters::parameters;
use crate::plan::kernels::flow::{derive, farneback};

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

parameters! {
    /// The parameters of Farneback's flow.
    pub struct Farneback {
        /// The most levels of the pyramid above the images. None is below 32 pixels.
        num_levels: i32 = 5 => 0..=1000,
        /// The size of each level, as a share of the last.
        pyr_scale: f64 = 0.5 => 0.01..=0.99,
        /// Whether each level is made from the last, and not from the images.
        fast_pyramids: bool = false,
        /// The side of the window whose motion is found.
        win_size: i32 = 13 => 1..=127,
        /// The iterations on each level.
        num_iters: i32 = 10 => 1..=1000,
        /// The radius within which a quadratic is fitted.
        poly_n: i32 = 5 => 1..=15,
        /// The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`.
        poly_sigma: f64 = 1.1 => 0.0..=1e6,
        /// A sum of values of OpticalflowFarnebackFlag.
        /// @enum OpticalflowFarnebackFlag
        flags: i32 = OpticalflowFarnebackFlag::Default as i32 => [0, 4, 256, 260],
    }
}
const _: () = assert!(MAX_WINDOW >= 127 && derive::MAX_RADIUS >= 15, "the kernels have room for these limits");

impl Farneback {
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
            launch: |window| farneback::Kernel { window }.launch(),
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
