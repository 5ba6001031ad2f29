//! The image pyramid of two frames, and the loop from its coarsest level to its finest.
//!
//! A level is one 32FC2 image, with a frame in each channel.

use std::f64::consts::LOG2_E;

use super::FLOAT2;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::ops::filter::median;
use crate::ops::reduction::scale_range;
use crate::plan::kernels::flow::{contrast, frames, resample};
use crate::plan::{Expr, Grid, Input, Numbers};
use crate::types::{Depth, Rect, Size};

/// The sigma of the blur that each level should have, in that level's pixels.
const SHARPNESS: f64 = 0.6;

/// Which levels a solver wants.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The brightness of white.
    pub white: f64,
    /// The most levels above the frames themselves.
    pub coarser: i32,
    /// A level's size over that of the one below.
    pub scale: f64,
    /// The pyramid ends before a level would have a side shorter than this.
    pub least_side: i32,
    /// Whether a level is made from the one below, and not from the frames.
    pub stepwise: bool,
}

impl Shape {
    /// A pyramid in which each level is made from the one below, and white is 255.
    pub fn new(coarser: i32, scale: f64) -> Self {
        Self { white: 255.0, coarser, scale, least_side: 16, stepwise: true }
    }
}

/// Two images of one size and type.
pub struct Frames([GpuMat; 2]);

impl Frames {
    pub fn take(call: &mut Call<'_>, first: (&'static str, &Array), second: (&'static str, &Array)) -> Result<Self> {
        let images = [call.input(first.0, first.1)?, call.input(second.0, second.1)?];
        images[1].require_like(second.0, &images[0])?;
        call.require_arithmetic(images[0].depth()).map(|()| Self(images))
    }

    pub fn size(&self) -> Size {
        self.0[0].size
    }

    /// The finest level, with `white` as the brightness of white, and how it was scaled.
    pub fn scaled(&self, call: &mut Call<'_>, white: f64) -> Result<(GpuMat, Contrast)> {
        let (depth, size) = (self.0[0].depth(), self.size());
        let (real, [first, second]) = (call.real_depth(&[depth]), self.0.each_ref().map(Into::into));
        let both = frames::Function { first, second }.expr(real.channels(2));
        // A median keeps a sensor's dead and hot pixels out of the range.
        let (both, cleaned) = if self.0[0].channels() == 1 && depth.bytes() < 4 && size.height <= i32::MAX / 2 {
            // Such frames are their own brightness, in fewer bytes.
            let cleaned = call.temporary(Size::new(size.width, 2 * size.height), self.0[0].pixel)?;
            for (frame, top) in self.0.iter().zip([0, size.height]) {
                median::submit(call, frame, &cleaned.region(Rect::new(0, top, size.width, size.height))?, 1)?;
            }
            (both.into(), cleaned)
        } else {
            let both = call.evaluate(size, both)?;
            let cleaned = call.temporary(size, both.pixel)?;
            median::submit(call, &both, &cleaned, 1)?;
            ((&both).into(), cleaned)
        };
        let measured = call.continuous_temporary(Size::new(1, 2), real.channels(1))?;
        scale_range(call, cleaned.into(), &measured, white)?;
        let contrast = Contrast { measured, usual: white / depth.opaque() };
        Ok((call.evaluate(size, contrast.applied(both, 2, false))?, contrast))
    }

    /// The levels, finest first.
    pub fn pyramid(&self, call: &mut Call<'_>, shape: Shape) -> Result<Vec<GpuMat>> {
        let (finest, _) = self.scaled(call, shape.white)?;
        shape.levels(call, finest)
    }
}

/// The scaling from the two frames' values, whatever their range, to the brightness that the solvers work on.
pub struct Contrast {
    measured: GpuMat,
    usual: f64,
}

impl Contrast {
    fn applied(&self, v: Input, channels: usize, undo: bool) -> Expr {
        let (measured, usual) = (&self.measured, Numbers::one(self.measured.depth(), self.usual));
        contrast::Function { undo, v, measured, usual }.expr(Depth::F32.channels(channels))
    }

    /// Scales differences of brightness back to the units of the frames.
    pub fn undone(&self, differences: &GpuMat) -> Expr {
        self.applied(differences.into(), differences.channels(), true)
    }
}

impl Shape {
    /// The levels from `finest` on.
    pub fn levels(self, call: &mut Call<'_>, finest: GpuMat) -> Result<Vec<GpuMat>> {
        let full = finest.size;
        let mut levels = vec![finest];
        for level in 1..=self.coarser {
            let scaled = |side: i32| (f64::from(side) * self.scale.powi(level)).round() as i32;
            let size = Size::new(scaled(full.width), scaled(full.height));
            if size.width.min(size.height) < self.least_side {
                break;
            }
            let source = &levels[if self.stepwise { levels.len() - 1 } else { 0 }];
            levels.push(resized(call, source, size, [1.0; 2])?);
        }
        Ok(levels)
    }
}

fn resampled(call: &mut Call<'_>, src: &GpuMat, size: Size, is_down: bool, gains: [f32; 2]) -> Result<GpuMat> {
    let (from, to) = if is_down { (src.size.height, size.height) } else { (src.size.width, size.width) };
    let sigma = SHARPNESS * ((f64::from(from) / f64::from(to)).powi(2) - 1.0).max(0.0).sqrt();
    let axis = resample::Axis {
        step: (i64::from(from) << 32) / i64::from(to),
        radius: (3.0 * sigma).round() as i32,
        falloff: (-0.5 * LOG2_E / sigma.max(0.1).powi(2)) as f32,
        gain_x: gains[0],
        gain_y: gains[1],
    };
    let dst = call.temporary(size, FLOAT2)?;
    let (across, down) = if is_down { (resample::LINES, 1) } else { (1, resample::LINES) };
    let grid = Grid::items(dst.cols().div_ceil(across), dst.rows().div_ceil(down));
    call.submit(resample::Kernel { is_down, grid, src, dst: &dst, axis }.launch()).map(|()| dst)
}

/// A new 32FC2 image of `size`, blurred in proportion to how much it shrinks, with each channel times its gain.
pub fn resized(call: &mut Call<'_>, src: &GpuMat, size: Size, gains: [f32; 2]) -> Result<GpuMat> {
    let rows = resampled(call, src, Size::new(src.size.width, size.height), true, [1.0; 2])?;
    resampled(call, &rows, size, false, gains)
}

pub fn zeros(call: &mut Call<'_>, size: Size) -> Result<GpuMat> {
    call.evaluate(size, Expr::zeros(FLOAT2))
}

/// Calls `improve` on each level and its flow, coarsest first, and returns the finest flow.
pub fn coarse_to_fine(
    call: &mut Call<'_>,
    levels: Vec<GpuMat>,
    initial: Option<GpuMat>,
    mut improve: impl FnMut(&mut Call<'_>, &GpuMat, &mut GpuMat) -> Result<()>,
) -> Result<GpuMat> {
    let mut flow = initial.unwrap_or_default();
    for level in levels.into_iter().rev() {
        let gains = [level.cols() as f32 / flow.cols() as f32, level.rows() as f32 / flow.rows() as f32];
        flow = if flow.is_empty() { zeros(call, level.size) } else { resized(call, &flow, level.size, gains) }?;
        improve(call, &level, &mut flow)?;
    }
    Ok(flow)
}
