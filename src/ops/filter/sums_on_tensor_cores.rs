//! The launch of a separable window from 8U to 8U as products of matrices, on NVIDIA's tensor cores.

use super::sums_of_bytes::ByteWeights;
use super::window::{Fold, Pass};
use crate::error::Result;
use crate::exec::Call;
use crate::knob;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::filter::separable_tensor::{self, SLAB_ROWS, TILE_BYTES};
use crate::plan::kernels::filter::tile;
use crate::types::{Depth, Point, Size};

/// The first architecture that multiplies 16 by 32 bytes at once.
const LEAST_ARCHITECTURE: u32 = 80;
/// The halos that a line may have on each side, in bytes, each with the slabs of such lines that local memory holds.
const LEADS: [(usize, usize); 3] = [(16, 7), (48, 5), (80, 4)];

/// How a window lies over the kernel's tiles.
#[derive(Clone, Copy, Hash)]
pub struct Slabs {
    channels: usize,
    /// How many pixels the window extends to the left, and to either side.
    left: usize,
    sideways: usize,
    lead: usize,
    /// The slabs that the windows of one slab cover.
    covered: usize,
    /// The slabs of results in a tile.
    made: usize,
}

impl Slabs {
    /// Nothing if the device has no such tensor cores, or the halo would fill most of a tile.
    pub fn new(call: &Call<'_>, channels: usize, weights: &ByteWeights, anchor: Point) -> Option<Self> {
        let ([width, height], left) = (weights.sides(), anchor.x as usize);
        let sideways = left.max(width - 1 - left);
        let (lead, held) = LEADS.into_iter().find(|(lead, _)| sideways * channels <= *lead)?;
        let covered = (height - 1).div_ceil(SLAB_ROWS).max(1) + 1;
        let made = (held + 1).checked_sub(covered)?.min(knob("MADE", 4));
        let is_able = call.device().description().ptx_architecture >= LEAST_ARCHITECTURE || knob("EMULATE", 0) == 1;
        (is_able && made >= 2 && knob("TENSOR", 1) == 1).then_some(Self {
            channels,
            left,
            sideways,
            lead,
            covered,
            made,
        })
    }

    /// The kernel's matrices, one to a row.
    fn table(self, ByteWeights([across, down]): &ByteWeights) -> Result<Mat> {
        // The weight of element `from` in the sum at `to`, where a line's taps are `apart` elements apart.
        let weight = |line: &[u8], from: usize, to: usize, apart: usize| {
            let distance = from.checked_sub(to).filter(|distance| distance % apart == 0);
            distance.and_then(|distance| line.get(distance / apart)).copied().unwrap_or(0)
        };
        let (along, downwards) = (2 * (1 + self.lead / 16), self.covered.div_ceil(2));
        let entry = |at: usize| {
            let (matrix, lane, word, byte) = (at / 512, at / 16 % 32, at / 4 % 4, at % 4);
            // A lane has two rows of a matrix, and of each a quarter of the first 16 columns and of the second.
            let (row, is_lower, quarter, half) = (lane / 4, word % 2, lane % 4, word / 2);
            if matrix < along {
                // A lane reads 8 neighbouring bytes, and ends with 8 neighbouring results.
                let from = matrix / 2 * 32 + 8 * quarter + 4 * half + byte;
                let to = row / 2 * 8 + matrix % 2 * 4 + is_lower * 2 + row % 2;
                weight(across, from, to + self.lead - self.left * self.channels, self.channels)
            } else {
                // A lane has two rows from the upper half of a slab, and two from the lower.
                let from = (2 * (matrix - along) + half) * SLAB_ROWS + byte / 2 * 8 + 2 * quarter + byte % 2;
                weight(down, from, row + 8 * is_lower, 1)
            }
        };
        let bytes = Vec::from_iter((0..512 * (along + downwards)).map(entry));
        Mat::from_bytes(Size::new(512, (along + downwards) as i32), Depth::U8.channels(1), &bytes)
    }
}

impl Pass {
    /// Sums over a window that `slabs` was made for.
    pub(super) fn on_tensor_cores(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        (weights, slabs): (&ByteWeights, Slabs),
        anchor: Point,
    ) -> Result<()> {
        let down = weights.sides()[1] as i32 - 1 - anchor.y;
        let [first, second, third, fourth] = self.border.value.values;
        let across = (src.cols() * src.channels()).div_ceil(TILE_BYTES);
        let kernel = separable_tensor::Kernel {
            lead: slabs.lead,
            slabs: slabs.covered,
            tile_slabs: slabs.made,
            fixed: self.fold == Fold::FixedSum,
            fit: knob("FIT", if slabs.lead == 16 { 3 } else { 2 }),
            grid: Grid::tiles(across, src.rows().div_ceil(slabs.made * SLAB_ROWS)),
            src,
            dst,
            weights: &call.table(&("filter matrices", &weights.0, slabs), || slabs.table(weights))?,
            reach: separable_tensor::Reach { sideways: slabs.sideways as i32, up: anchor.y, down },
            edges: tile::Edges { row_border: self.border.row as i32, column_border: self.border.column as i32 },
            outside: tile::Outside { first, second, third, fourth },
            scale: self.scale as f32,
            tile_macros: tile::Macros { s: src.pixel },
        };
        call.submit(kernel.launch())
    }
}
