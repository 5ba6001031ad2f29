//! Felzenszwalb and Huttenlocher's belief propagation.

use super::energy::{Energy, FINE_MESSAGES, Units};
use super::{BYTE, Pair, WORD, halved, longer_side, require_sides, store_whole_pixels, team};
use crate::backend::GROUP_SIZE;
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::ops::parameters::parameters;
use crate::plan::Grid;
use crate::plan::kernels::stereo::belief_costs::{self, Costs};
use crate::plan::kernels::stereo::{belief_level, belief_messages, lanes, quads};
use crate::types::{Depth, Size};

const MAX_DISPARITIES: i32 = 1024;

parameters! {
    /// The parameters of belief propagation.
    pub struct BeliefPropagation {
        /// How many disparities are tried.
        /// @cpp NumDisparities
        ndisp: i32 = 64 => 1..=1024,
        /// The iterations on each level, each of which updates every other pixel. At least two are run.
        /// @cpp NumIters
        iters: i32 = 5 => 1..=1000,
        /// The levels of the pyramid, with the images themselves.
        /// @cpp NumLevels
        levels: i32 = 5 => 1..=32,
        /// The code of 16S or 32F. It has no effect: messages are in fixed point.
        msg_type: i32 = 5 => [3, 5],
        /// A difference of brightness counts for at most this.
        /// @later
        max_data_term: f64 = 10.0 => 0.0..=1e9,
        /// The cost of each level of a difference of brightness.
        /// @later
        data_weight: f64 = 0.07 => 0.0..=1e9,
        /// The highest cost of a step in disparity between neighbours.
        /// @later
        max_disc_term: f64 = 1.7 => 0.0..=1e9,
        /// The cost of each disparity of such a step.
        /// @later
        disc_single_jump: f64 = 1.0 => 0.0..=1e9,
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

/// Where the costs of a level come from.
#[derive(Clone)]
struct Source {
    costs: Costs,
    first: GpuMat,
    second: GpuMat,
}

impl Source {
    fn single(costs: Costs, image: &GpuMat) -> Self {
        Self { costs, first: image.clone(), second: image.clone() }
    }

    fn macros(&self) -> belief_costs::Macros {
        belief_costs::Macros { costs: self.costs, channels: self.first.channels() }
    }
}

impl BeliefPropagation {
    /// The disparities, iterations and levels that suit a size.
    pub fn recommended(width: i32, height: i32) -> Result<(i32, i32, i32)> {
        let side = longer_side(width, height)?;
        let levels = (f64::from(side).ln() as i32 + 1) * 4 / 5;
        Ok((((width / 4 + 1) & !1).clamp(2, MAX_DISPARITIES), side / 100 + 2, levels.max(1)))
    }

    fn energy(&self) -> Energy {
        let Self { ndisp, max_data_term, data_weight, max_disc_term, disc_single_jump, .. } = *self;
        Energy { ndisp, max_data_term, data_weight, max_disc_term, disc_single_jump }
    }

    pub(super) fn compute(&self, call: &mut Call<'_>, pair: &Pair, dst: &Array) -> Result<()> {
        let is_fine = 32.0 * self.data_weight.min(self.disc_single_jump) < self.energy().highest_step();
        let units = self.energy().in_units(if is_fine { FINE_MESSAGES } else { 255.0 });
        let source = Source { costs: Costs::Pair, first: pair.left.clone(), second: pair.right.clone() };
        let solver = Solver { parameters: self, count: self.ndisp, is_fine, units };
        store_whole_pixels(call, dst, pair.left.size, |call, dst| solver.solve(call, source, dst))
    }

    pub(super) fn compute_from_data(&self, call: &mut Call<'_>, data: &GpuMat, dst: &Array) -> Result<()> {
        let count = self.ndisp;
        data.require("data", &[Depth::F32, Depth::S16], &[1])?;
        require!(data.size.height % count == 0, "data", format_args!("a multiple of {count} rows"), data.size);
        let size = Size::new(data.size.width, data.size.height / count);
        require_sides("data", size)?;
        let (costs, unit) = if data.depth() == Depth::F32 { (Costs::Floats, 1.0) } else { (Costs::Shorts, 0.1) };
        let units = self.energy().of_given_costs(unit);
        let solver = Solver { parameters: self, count, is_fine: true, units };
        store_whole_pixels(call, dst, size, |call, dst| solver.solve(call, Source::single(costs, data), dst))
    }
}

struct Solver<'a> {
    parameters: &'a BeliefPropagation,
    count: i32,
    /// Messages have 16 bits, and not 8.
    is_fine: bool,
    units: Units,
}

impl Solver<'_> {
    fn team(&self) -> (usize, usize) {
        team(self.count as usize, 2)
    }

    /// The disparities that are stored for each pixel: those of whole work-items.
    fn stored(&self) -> i32 {
        (self.count as usize).next_multiple_of(4 * self.team().1) as i32
    }

    /// The costs of each level, the finest first.
    fn pyramid(&self, call: &mut Call<'_>, finest: Source, size: Size) -> Result<Vec<Source>> {
        let (mut levels, stored) = (vec![finest], self.stored());
        while levels.len() < self.parameters.levels as usize && halved(size, levels.len() - 1).area() > 1 {
            let (finer, fine) = (&levels[levels.len() - 1], halved(size, levels.len() - 1));
            let coarse = halved(fine, 1);
            let dst = &call.temporary(Size::new(coarse.width * stored, coarse.height), WORD)?;
            let kernel = belief_level::Kernel {
                belief_costs_macros: finer.macros(),
                grid: Grid::row_items(dst.cols() / 4, dst.rows()),
                first: &finer.first,
                second: &finer.second,
                dst,
                level: belief_costs::Level { cols: fine.width, rows: fine.height, count: self.count, stored },
                term: self.units.term,
            };
            call.submit(kernel.launch())?;
            levels.push(Source::single(Costs::Level, dst));
        }
        Ok(levels)
    }

    fn solve(&self, call: &mut Call<'_>, finest: Source, dst: &GpuMat) -> Result<()> {
        let (mut levels, mut coarser) = (self.pyramid(call, finest, dst.size)?, None);
        while let Some(source) = levels.pop() {
            coarser = Some(self.propagate(call, &source, levels.len(), coarser, dst)?);
        }
        Ok(())
    }

    /// Gives the messages that a level's pixels have sent in each direction. Level 0 also writes `dst`.
    fn propagate(
        &self,
        call: &mut Call<'_>,
        source: &Source,
        level: usize,
        coarser: Option<[GpuMat; 4]>,
        dst: &GpuMat,
    ) -> Result<[GpuMat; 4]> {
        let (size, stored, (lanes, quads)) = (halved(dst.size, level), self.stored(), self.team());
        let new = || call.temporary(Size::new((size.width * stored) << u8::from(self.is_fine), size.height), BYTE);
        let sent = [new()?, new()?, new()?, new()?];
        let (iters, Units { jump, most, .. }) = (self.parameters.iters.max(2), self.units);
        let mut launches = Vec::new();
        for turn in 0..iters + i32::from(level == 0) {
            let heard = coarser.as_ref().filter(|_| turn == 0).unwrap_or(&sent);
            let kernel = belief_messages::Kernel {
                lanes_macros: lanes::Macros { lanes },
                quads_macros: quads::Macros { quads, sixteen_bits: self.is_fine },
                belief_costs_macros: source.macros(),
                grid: Grid::tiles((size.width as usize).div_ceil(2 * GROUP_SIZE / lanes), size.height as usize),
                first: &source.first,
                second: &source.second,
                went_left: &heard[0],
                went_right: &heard[1],
                went_up: &heard[2],
                went_down: &heard[3],
                to_left: &sent[0],
                to_right: &sent[1],
                to_up: &sent[2],
                to_down: &sent[3],
                dst,
                level: belief_costs::Level { cols: size.width, rows: size.height, count: self.count, stored },
                term: self.units.term,
                turn: belief_messages::Turn {
                    parity: turn % 2,
                    hears: (turn > 0 || coarser.is_some()).into(),
                    shift: (turn == 0).into(),
                    sends: (turn < iters).into(),
                    decides: (level == 0 && turn >= iters - 1).into(),
                    jump,
                    most,
                    reach: (most - 1) / jump.max(1),
                },
            };
            launches.push(kernel.launch());
        }
        call.submit_loop(launches).map(|()| sent)
    }
}
