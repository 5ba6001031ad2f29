//! The launches that filter 8U images by products of matrices, on NVIDIA's tensor cores.

use std::sync::LazyLock;

use super::matrix::Matrix;
use super::sums_of_bytes::ByteWeights;
use super::window::{Fold, Pass, Tap, is_moderate};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::filter::separable_tensor::{self, SLAB_ROWS, TILE_BYTES};
use crate::plan::kernels::filter::{column, dense_tensor, tile};
use crate::types::{Depth, Point, Size};

/// The first architecture that multiplies 16 by 32 bytes at once.
const LEAST_ARCHITECTURE: u32 = 80;
/// The halos that a line may have on each side, in bytes, each with the slabs of such lines that local memory holds.
const LEADS: [(usize, usize); 3] = [(16, 7), (48, 5), (80, 4)];
/// The most slabs of results in a tile. More would leave too few groups.
const MOST_SLABS: usize = 4;
/// The size of a 16 by 32 matrix.
const OPERAND_BYTES: usize = 512;

/// `GPUCV_EMULATE_TENSOR_CORES` lets the tests run these kernels on devices that are not NVIDIA's.
pub(in crate::ops) fn has_tensor_cores(call: &Call<'_>) -> bool {
    static EMULATES: LazyLock<bool> = LazyLock::new(|| std::env::var_os("GPUCV_EMULATE_TENSOR_CORES").is_some());
    let device = call.device().description();
    device.ptx_architecture >= LEAST_ARCHITECTURE || device.ptx_architecture == 0 && *EMULATES
}

/// The bytes of a 16 by 32 matrix, lane by lane, as `tensor.cl` describes them. `entry` takes a row and a column.
fn operand(entry: impl Fn(usize, usize) -> u8) -> impl Iterator<Item = u8> {
    (0..OPERAND_BYTES).map(move |at| {
        let (lane, word) = (at / 16, at / 4 % 4);
        entry(word % 2 * 8 + lane / 4, word / 2 * 16 + lane % 4 * 4 + at % 4)
    })
}

/// Which of 32 neighbouring bytes a matrix's column multiplies, when each lane loads 8 of them.
fn byte_under(column: usize) -> usize {
    column % 16 / 4 * 8 + column / 16 * 4 + column % 4
}

fn table_of(bytes: &[u8], row_bytes: usize) -> Result<Mat> {
    Mat::from_bytes(Size::new(row_bytes as i32, (bytes.len() / row_bytes) as i32), Depth::U8.channels(1), bytes)
}

/// How a window lies over the kernel's tiles.
#[derive(Clone, Copy, Hash)]
pub struct Slabs {
    channels: usize,
    /// How many pixels the window extends to the left, and to either side.
    left: usize,
    sideways: usize,
    /// The bytes of a line's halo on each side, and those on the left that are read.
    lead: usize,
    early: usize,
    /// The matrices along a row.
    steps: usize,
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
        let made = (held + 1).checked_sub(covered)?.min(MOST_SLABS);
        let early = (left * channels).next_multiple_of(8);
        let steps = (early + 16 + (width - 1 - left) * channels).div_ceil(32);
        let slabs = Self { channels, left, sideways, lead, early, steps, covered, made };
        (has_tensor_cores(call) && made >= 2).then_some(slabs)
    }

    /// The kernel's matrices, one to a row.
    fn table(self, ByteWeights([across, down]): &ByteWeights) -> Result<Mat> {
        // The weight of element `from` in the sum at `to`, where a line's taps are `apart` elements apart.
        let weight = |line: &[u8], from: usize, to: usize, apart: usize| {
            let distance = from.checked_sub(to).filter(|distance| distance % apart == 0);
            distance.and_then(|distance| line.get(distance / apart)).copied().unwrap_or(0)
        };
        let along = (0..self.steps).flat_map(|step| {
            operand(move |row, column| {
                // This order of the rows leaves each lane with four neighbouring results.
                let to = row % 8 / 2 * 4 + row / 8 * 2 + row % 2 + self.early - self.left * self.channels;
                weight(across, 32 * step + byte_under(column), to, self.channels)
            })
        });
        let downwards = (0..self.covered.div_ceil(2)).flat_map(|pair| {
            // A lane has two rows from the upper half of a slab, and two from the lower.
            let line = |column: usize| column / 16 * SLAB_ROWS + column / 2 % 2 * 8 + column % 16 / 4 * 2 + column % 2;
            operand(move |row, column| weight(down, 2 * pair * SLAB_ROWS + line(column), row, 1))
        });
        table_of(&Vec::from_iter(along.chain(downwards)), OPERAND_BYTES)
    }
}

/// Whether [`Pass::dense_on_tensor_cores`] can run. Its rounded weights suit only results that are rounded too.
pub fn suits_dense(call: &Call<'_>, src: &GpuMat, dst: &GpuMat, taps: &[Tap]) -> bool {
    let is_moderate = || is_moderate(&Vec::from_iter(taps.iter().map(|tap| tap.1)));
    has_tensor_cores(call) && src.depth() == Depth::U8 && dst.depth().bytes() <= 2 && is_moderate()
}

impl Pass {
    /// Sums over a window with any weights, which are rounded to 23 bits of the largest.
    pub(super) fn dense_on_tensor_cores(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        matrix: &Matrix,
    ) -> Result<()> {
        use dense_tensor::{DIGITS, SIDE, TAPS};
        // The unit is a power of two, which keeps whole weights exact. Three signed digits reach 127 << 16.
        let largest = matrix.weights.iter().fold(0.0, |most, weight| weight.abs().max(most));
        let unit = (largest / f64::from(127 << 16)).log2().ceil().exp2();
        let digit =
            |weight: f64, place: usize| (((weight / unit).round() as i32 + 0x80_8080) >> (8 * place)) as u8 ^ 0x80;
        let table = || {
            let parts = matrix.weights.chunks_exact(matrix.width).flat_map(|row| row.chunks(TAPS));
            let bands = parts.flat_map(|part| (0..DIGITS).map(move |place| (part, place))).flat_map(|(part, place)| {
                let weight = move |row, column| byte_under(column).checked_sub(row).and_then(|k| part.get(k));
                operand(move |row, column| weight(row, column).map_or(0, |weight| digit(*weight, place)))
            });
            table_of(&Vec::from_iter(bands), matrix.width.div_ceil(TAPS) * DIGITS * OPERAND_BYTES)
        };
        let key = ("filter bands", matrix.width, bytemuck::cast_slice::<f64, u8>(&matrix.weights));
        let kernel = dense_tensor::Kernel {
            grid: Grid::tiles(src.cols().div_ceil(SIDE) * src.channels(), src.rows().div_ceil(SIDE)),
            src,
            dst,
            weights: &call.table(&key, table)?,
            window: self.window(matrix.width, matrix.height, matrix.anchor),
            cycle: self.cycle(src),
            outside: self.outside(),
            scale: self.scale * unit,
            column_macros: column::Macros { s: src.pixel },
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch().taking(matrix.width * matrix.height / 8, dst))
    }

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
        let (edges, outside) = self.tile_border();
        let across = (src.cols() * src.channels()).div_ceil(TILE_BYTES);
        let kernel = separable_tensor::Kernel {
            lead: slabs.lead,
            steps: slabs.steps,
            slabs: slabs.covered,
            tile_slabs: slabs.made,
            fixed: self.fold == Fold::FixedSum,
            grid: Grid::tiles(across, src.rows().div_ceil(slabs.made * SLAB_ROWS)),
            src,
            dst,
            weights: &call.table(&("filter matrices", &weights.0, slabs), || slabs.table(weights))?,
            reach: separable_tensor::Reach {
                sideways: slabs.sideways as i32,
                up: anchor.y,
                down,
                early: slabs.early as i32,
            },
            edges,
            outside,
            scale: self.scale as f32,
            tile_macros: tile::Macros { s: src.pixel },
        };
        // Tensor cores take about as long for any small window.
        let speedup = weights.sides().iter().sum::<usize>() as f32 / 9.0;
        call.submit_filter(kernel.launch(), dst, || Some((self.of_bytes(src, weights, anchor)?, speedup.max(1.0))))
    }
}
