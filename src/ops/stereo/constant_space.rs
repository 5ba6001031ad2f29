//! Yang, Wang and Ahuja's constant-space belief propagation.

use super::energy::{Energy, FINE_MESSAGES};
use super::{Pair, halved, longer_side, store_whole_pixels};
use crate::backend::GROUP_SIZE;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::ops::parameters::parameters;
use crate::plan::Grid;
use crate::plan::kernels::stereo::planes::{FIELDS, Planes};
use crate::plan::kernels::stereo::{plane_choice, plane_costs, plane_messages, plane_refine, plane_winners};
use crate::types::{Depth, Size};

const MAX_DISPARITIES: i32 = 4096;

parameters! {
    /// The parameters of constant-space belief propagation.
    pub struct ConstantSpace {
        /// How many disparities are tried.
        /// @cpp NumDisparities
        ndisp: i32 = 128 => 1..=4096,
        /// The iterations on each level, each of which updates every other pixel. At least two are run.
        /// @cpp NumIters
        iters: i32 = 8 => 1..=1000,
        /// The levels of the pyramid, with the images themselves.
        /// @cpp NumLevels
        levels: i32 = 4 => 1..=8,
        /// The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256.
        nr_plane: i32 = 4 => 1..=256,
        /// The code of 16S or 32F. It has no effect: messages are in fixed point.
        msg_type: i32 = 5 => [3, 5],
        /// Whether the coarsest level keeps the local minima of its costs before other low costs.
        /// @later
        use_local_init_data_cost: bool = true,
        /// A difference of brightness counts for at most this.
        /// @later
        max_data_term: f64 = 30.0 => 0.0..=1e9,
        /// The cost of each level of a difference of brightness.
        /// @later
        data_weight: f64 = 1.0 => 0.0..=1e9,
        /// The highest cost of a step in disparity between neighbours.
        /// @later
        max_disc_term: f64 = 160.0 => 0.0..=1e9,
        /// The cost of each disparity of such a step.
        /// @later
        disc_single_jump: f64 = 10.0 => 0.0..=1e9,
        /// It has no effect, as in OpenCV CUDA.
        /// @later
        min_disparity: i32 = 0 => ..,
        /// It has no effect, as in OpenCV CUDA.
        /// @later
        block_size: i32 = 0 => ..,
        /// It has no effect, as in OpenCV CUDA.
        /// @later
        speckle_window_size: i32 = 0 => ..,
        /// It has no effect, as in OpenCV CUDA.
        /// @later
        speckle_range: i32 = 0 => ..,
        /// It has no effect, as in OpenCV CUDA.
        /// @later
        disp12_max_diff: i32 = 0 => ..,
    }
}

impl ConstantSpace {
    /// The disparities, iterations, levels and planes that suit a size.
    pub fn recommended(width: i32, height: i32) -> Result<(i32, i32, i32, i32)> {
        let side = longer_side(width, height)?;
        let count = ((width * 100 / 314 + 1) & !1).clamp(2, MAX_DISPARITIES);
        let levels = (f64::from(side).ln() as i32 * 2 / 3).max(1);
        Ok((count, side / 100 + if side > 1200 { -4 } else { 4 }, levels, (count >> (levels + 1)).max(1)))
    }

    pub(super) fn compute(&self, call: &mut Call<'_>, pair: &Pair, dst: &Array) -> Result<()> {
        store_whole_pixels(call, dst, pair.left.size, |call, dst| self.solve(call, pair, dst))
    }

    fn solve(&self, call: &mut Call<'_>, pair: &Pair, dst: &GpuMat) -> Result<()> {
        let Self { ndisp: count, max_data_term, data_weight, max_disc_term, disc_single_jump, .. } = *self;
        let energy = Energy { ndisp: count, max_data_term, data_weight, max_disc_term, disc_single_jump };
        let units = energy.in_units(FINE_MESSAGES);
        let (jump, most) = (units.jump as f32, units.most);
        let mut coarser: Option<(GpuMat, Planes)> = None;
        for level in (0..self.levels).rev() {
            let (size, kept) =
                (halved(dst.size, level as usize), (self.nr_plane << level).min(count).min(GROUP_SIZE as i32));
            let planes = Planes { cols: size.width, rows: size.height, count: kept };
            let (half, rows) = ((size.width + 1) / 2, size.height as usize);
            let nodes =
                call.temporary(Size::new(2 * half * kept * FIELDS as i32, size.height), Depth::U16.channels(1))?;
            let (Pair { left, right }, term) = (pair, units.term);
            let plane_costs_macros = plane_costs::Macros { channels: left.channels() };
            let choice = if let Some((parents, above)) = &coarser {
                let across = (above.cols as usize).div_ceil(GROUP_SIZE / above.count as usize);
                let (grid, above, finest) = (Grid::tiles(across, above.rows as usize), *above, level == 0);
                let nodes = &nodes;
                plane_refine::Kernel {
                    plane_costs_macros,
                    finest,
                    grid,
                    left,
                    right,
                    parents,
                    nodes,
                    above,
                    planes,
                    term,
                    level,
                }
                .launch()
            } else {
                let pixels = (plane_choice::SHARE as i32 / count).clamp(1, GROUP_SIZE as i32);
                let grid = Grid::tiles((size.width as usize).div_ceil(pixels as usize), rows);
                let (nodes, minima_first) = (&nodes, self.use_local_init_data_cost.into());
                plane_choice::Kernel {
                    plane_costs_macros,
                    grid,
                    left,
                    right,
                    nodes,
                    planes,
                    term,
                    count,
                    level,
                    pixels,
                    minima_first,
                }
                .launch()
            };
            call.submit(choice)?;

            let grid = Grid::tiles((half as usize).div_ceil(GROUP_SIZE / kept as usize), rows);
            let turn = |parity| plane_messages::Kernel { grid, nodes: &nodes, planes, parity, jump, most }.launch();
            call.submit_loop((0..self.iters.max(2)).map(|index| turn(index % 2)).collect())?;
            if level == 0 {
                let grid = Grid::row_items(dst.cols(), rows);
                call.submit(plane_winners::Kernel { grid, nodes: &nodes, dst, planes }.launch())?;
            }
            coarser = Some((nodes, planes));
        }
        Ok(())
    }
}
