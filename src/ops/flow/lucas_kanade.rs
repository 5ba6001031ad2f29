//! Pyramidal Lucas-Kanade, for every pixel or for chosen points.

use super::derivatives::Filters;
use super::pyramid::{Frames, Shape, coarse_to_fine};
use super::window::{MAX_ITERATIONS, MAX_WINDOW, WindowSolver, tent_weights};
use super::{COMMON, FLOAT, FLOAT2, GROUP, MAX_LEVELS, NORMAL, WARP, initial_estimate, tiles, within};
use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Launch, Program, kernel_file};
use crate::types::{Depth, PixelType, Size};

static DENSE: Program = Program {
    name: "lucas_kanade",
    sources: &[COMMON, NORMAL, WARP, kernel_file!("flow/lucas_kanade.cl"), kernel_file!("flow/window.cl")],
};
static TRACK: Program =
    Program { name: "track_points", sources: &[GROUP, COMMON, NORMAL, kernel_file!("flow/track.cl")] };

const MAX_POINTS: usize = 1 << 24;
const STATUS: PixelType = Depth::U8.channels(1);

/// The parameters of [`crate::ffi::flow::gpucv_cuda_sparse_pyr_lk_optical_flow_new`], and of the dense form.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct LucasKanade {
    pub win_size: Size,
    pub max_level: i32,
    pub iters: i32,
    pub use_initial_flow: bool,
}

/// The kernel's `Level`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Level {
    window: [i32; 2],
    iterations: i32,
    is_finest: i32,
    scale: [f32; 2],
    error_gain: f32,
}

impl LucasKanade {
    /// Fails unless the parameters are within their limits.
    pub fn check(&self) -> Result<()> {
        let fits = [self.win_size.width, self.win_size.height].iter().all(|side| (3..=MAX_WINDOW).contains(side));
        require!(fits, "win_size", format_args!("sides of 3 to {MAX_WINDOW}"), self.win_size);
        within("max_level", self.max_level, 0..=MAX_LEVELS)?;
        within("iters", self.iters, 1..=MAX_ITERATIONS)
    }

    fn shape(&self) -> Shape {
        Shape::new(self.max_level, 0.5)
    }

    pub(super) fn solve(&self, call: &mut Call<'_>, frames: &Frames, initial: Option<GpuMat>) -> Result<GpuMat> {
        let solver = WindowSolver {
            program: &DENSE,
            filters: Filters::differences(),
            across: tent_weights(self.win_size.width),
            down: tent_weights(self.win_size.height),
            iterations: self.iters,
        };
        let levels = frames.pyramid(call, self.shape())?;
        coarse_to_fine(call, levels, initial, |call, level, flow| solver.improve(call, level, flow))
    }

    /// `results` are the points found, their status and their errors.
    fn track(&self, call: &mut Call<'_>, frames: &Frames, points: [&GpuMat; 2], results: &[GpuMat; 3]) -> Result<()> {
        let [points, mut guesses] = points;
        let (size, shape) = (frames.size(), self.shape());
        for (index, level) in frames.pyramid(call, shape)?.iter().enumerate().rev() {
            let launch = Launch::over(&TRACK, tiles(points, 1, 1)).read(level).read(points).read(guesses);
            call.submit(results.iter().fold(launch, Launch::write).value(Level {
                window: [self.win_size.width, self.win_size.height],
                iterations: self.iters,
                is_finest: (index == 0).into(),
                scale: [level.cols() as f32 / size.width as f32, level.rows() as f32 / size.height as f32],
                error_gain: (frames.white() / shape.white) as f32,
            }))?;
            guesses = &results[0];
        }
        Ok(())
    }
}

/// Where each of `prev_pts` in the first image has moved to in the second. The algorithm must have been checked.
pub fn calc_sparse(
    algorithm: &LucasKanade,
    [prev_img, next_img]: [&Array; 2],
    [prev_pts, next_pts]: [&Array; 2],
    status: &Array,
    err: Option<&Array>,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(prev_img), Some(next_img), Some(prev_pts), Some(next_pts), Some(status), err], |call| {
        let frames = Frames::take(call, ("prev_img", prev_img), ("next_img", next_img))?;
        let Some(points) = call.optional("prev_pts", Some(prev_pts))? else {
            let outputs = [(next_pts, FLOAT2), (status, STATUS)].into_iter().chain(err.map(|err| (err, FLOAT)));
            return outputs.into_iter().try_for_each(|(array, pixel)| array.create(Size::default(), pixel, false));
        };
        let size = points.size;
        points.require("prev_pts", &[Depth::F32], &[2])?;
        require!(size.area() <= MAX_POINTS, "prev_pts", format_args!("at most {MAX_POINTS} points"), size.area());
        let guesses =
            algorithm.use_initial_flow.then(|| initial_estimate(call, "next_pts", next_pts, size)).transpose()?;
        let results = [
            call.output("next_pts", next_pts, size, FLOAT2)?,
            call.output("status", status, size, STATUS)?,
            match err {
                Some(err) => call.output("err", err, size, FLOAT)?,
                None => call.temporary(size, FLOAT)?,
            },
        ];
        algorithm.track(call, &frames, [&points, guesses.as_ref().unwrap_or(&points)], &results)
    })
}
