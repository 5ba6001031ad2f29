//! Optical flow. The solvers share the pyramid, the derivatives and the warp, and never wait for the device.

mod brox;
mod derivatives;
mod farneback;
mod lucas_kanade;
mod pyramid;
mod tvl1;
mod window;

use std::fmt::Debug;
use std::ops::RangeInclusive;

pub use brox::Brox;
pub use farneback::{Farneback, OpticalflowFarnebackFlag};
pub use lucas_kanade::{LucasKanade, calc_sparse};
pub use tvl1::DualTvl1;

use self::pyramid::Frames;
use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat, Mat};
use crate::plan::{Grid, kernel_file};
use crate::types::{Depth, PixelType, Size};

const COMMON: &str = kernel_file!("flow/common.cl");
const NORMAL: &str = kernel_file!("flow/normal.cl");
const WARP: &str = kernel_file!("flow/warp.cl");
const GROUP: &str = kernel_file!("prelude/group.cl");

const FLOAT: PixelType = Depth::F32.channels(1);
const FLOAT2: PixelType = Depth::F32.channels(2);
const FLOAT4: PixelType = Depth::F32.channels(4);

const MAX_LEVELS: i32 = 1000;
const SCALES: RangeInclusive<f64> = 0.01..=0.99;
const WEIGHTS: RangeInclusive<f64> = 1e-6..=1e6;
const WEIGHTS_OR_ZERO: RangeInclusive<f64> = 0.0..=1e6;
/// The side of the square on which a group iterates without going back to memory.
const SQUARE_SIDE: usize = 32;

/// An algorithm that finds the flow of every pixel.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum DenseFlow {
    LucasKanade(LucasKanade),
    Farneback(Farneback),
    DualTvl1(DualTvl1),
    Brox(Brox),
}

impl DenseFlow {
    fn checked_initial_flow(&self, call: &mut Call<'_>, flow: &Array, size: Size) -> Result<Option<GpuMat>> {
        let is_used = match self {
            Self::LucasKanade(solver) => solver.use_initial_flow,
            Self::Farneback(solver) => solver.use_initial_flow(),
            Self::DualTvl1(solver) => solver.use_initial_flow,
            Self::Brox(_) => false,
        };
        is_used.then(|| initial_estimate(call, "flow", flow, size)).transpose()
    }

    /// This, if its parameters are within their limits.
    pub fn checked(self) -> Result<Self> {
        match &self {
            Self::LucasKanade(solver) => solver.check(),
            Self::Farneback(solver) => solver.check(),
            Self::DualTvl1(solver) => solver.check(),
            Self::Brox(solver) => solver.check(),
        }
        .map(|()| self)
    }
}

/// Where each pixel of `i0` has moved to in `i1`. The algorithm must have been checked.
pub fn calc_dense(algorithm: &DenseFlow, i0: &Array, i1: &Array, flow: &Array, stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[Some(i0), Some(i1), Some(flow)], |call| {
        let frames = Frames::take(call, ("i0", i0), ("i1", i1))?;
        let initial = algorithm.checked_initial_flow(call, flow, frames.size())?;
        let found = match algorithm {
            DenseFlow::LucasKanade(solver) => solver.solve(call, &frames, initial),
            DenseFlow::Farneback(solver) => solver.solve(call, &frames, initial),
            DenseFlow::DualTvl1(solver) => solver.solve(call, &frames, initial),
            DenseFlow::Brox(solver) => solver.solve(call, &frames),
        }?;
        call.store_copy("flow", flow, &found)
    })
}

fn initial_estimate(call: &mut Call<'_>, name: &'static str, array: &Array, size: Size) -> Result<GpuMat> {
    let layout = array.layout();
    require!(layout.has_shape(size, FLOAT2), name, format_args!("a {size} {FLOAT2} initial estimate"), layout);
    call.input(name, array)
}

fn within<T: PartialOrd + Debug>(name: &'static str, value: T, range: RangeInclusive<T>) -> Result<()> {
    let (low, high) = (range.start(), range.end());
    require!(range.contains(&value), name, format_args!("{low:?} to {high:?}"), format_args!("{value:?}"));
    Ok(())
}

/// One group for each tile of `width` by `height` pixels.
fn tiles(image: &GpuMat, width: usize, height: usize) -> Grid {
    Grid::tiles(image.cols().div_ceil(width), image.rows().div_ceil(height))
}

fn pixels(image: &GpuMat) -> Grid {
    Grid::items(image.cols(), image.rows())
}

/// A row of floats on the device.
fn table(call: &Call<'_>, numbers: impl IntoIterator<Item = f64>) -> Result<GpuMat> {
    let numbers: Vec<f32> = numbers.into_iter().map(|number| number as f32).collect();
    let bytes: &[u8] = bytemuck::cast_slice(&numbers);
    call.table(&("flow", bytes), || Mat::from_bytes(Size::new(numbers.len() as i32, 1), FLOAT, bytes))
}

fn normalized(weights: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let weights = Vec::from_iter(weights);
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

/// The weights of the taps from `-radius` to `radius`.
fn gaussian(radius: i32, sigma: f64) -> Vec<f64> {
    // A narrower bell has the same floats, but would underflow.
    normalized((-radius..=radius).map(|x| (-0.5 * (f64::from(x) / sigma.max(0.1)).powi(2)).exp()))
}
