//! The launch of a separable window from 8U to 8U whose weights are small whole numbers.

use super::window::{Fold, Pass};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::filter::separable_bytes::{self, ACROSS_RUN, DOWN_RUN, MAX_HEIGHT, SPAN, TILE_ROWS};
use crate::types::{Depth, Point, Size};

/// The weights along the rows and down the columns.
pub struct ByteWeights(pub [Vec<u8>; 2]);

impl ByteWeights {
    /// Nothing unless each weight is a byte, in 256ths for a fixed sum, and the sums along one axis fit 16 bits.
    pub fn new(fold: Fold, [across, down]: [&[f64]; 2]) -> Option<Self> {
        let unit = if fold == Fold::FixedSum { 256.0 } else { 1.0 };
        let as_byte = |weight: &f64| Some((weight * unit) as u8).filter(|byte| f64::from(*byte) == weight * unit);
        let as_bytes = |line: &[f64]| {
            let fits = line.len() <= MAX_HEIGHT && line.iter().sum::<f64>() * unit * 255.0 <= u16::MAX.into();
            line.iter().map(as_byte).collect::<Option<Vec<u8>>>().filter(|_| fits)
        };
        Some(Self([as_bytes(across)?, as_bytes(down)?]))
    }

    /// The window's width and height.
    pub fn sides(&self) -> [usize; 2] {
        self.0.each_ref().map(Vec::len)
    }

    /// The kernel's two rows of packed weights.
    fn table(&self) -> Result<Mat> {
        let [across, down] = &self.0;
        let steps = (down.len() + DOWN_RUN - 1).div_ceil(4).max(across.len() / 8 + 1);
        let length = steps * 4 * DOWN_RUN;
        // A sum that starts `late` places further on has its weights there.
        let weight =
            |line: &[u8], at: usize, late| at.checked_sub(late).and_then(|k| line.get(k)).copied().unwrap_or(0);
        let downwards = (0..length).map(|i| weight(down, i / (4 * DOWN_RUN) * 4 + i % 4, i / 4 % DOWN_RUN));
        let along = (0..length).map(|i| weight(across, i / 16 * 8 + i % 8, i / 8 % 2));
        Mat::from_bytes(Size::new(length as i32, 2), Depth::U8.channels(1), &Vec::from_iter(downwards.chain(along)))
    }
}

impl Pass {
    /// Sums over a window that is narrower than half of `SPAN` elements.
    pub(super) fn separable_bytes(
        self,
        call: &mut Call<'_>,
        src: &GpuMat,
        dst: &GpuMat,
        weights: &ByteWeights,
        anchor: Point,
    ) -> Result<()> {
        let [width, height] = weights.sides();
        let early = (-anchor.x & 3) as usize;
        let widest = (SPAN / src.channels() - early - (width - 1)) / ACROSS_RUN * ACROSS_RUN;
        let tiles = src.cols().div_ceil(widest);
        let kernel = separable_bytes::Kernel {
            channels: src.channels(),
            fixed: self.fold == Fold::FixedSum,
            grid: Grid::tiles(tiles, src.rows().div_ceil(TILE_ROWS)),
            src,
            dst,
            weights: &call.table(&("filter bytes", &weights.0), || weights.table())?,
            window: separable_bytes::Window {
                width: width as i32,
                height: height as i32,
                left: anchor.x,
                top: anchor.y,
                row_border: self.border.row as i32,
                column_border: self.border.column as i32,
                tile_width: src.cols().div_ceil(tiles).next_multiple_of(ACROSS_RUN) as i32,
                outside: u32::from_le_bytes(self.border.value.values.map(|value| value as u8)),
            },
            scale: self.scale as f32,
        };
        call.submit_filter(kernel.launch(), dst, || Some((self.of_bytes(src, weights, anchor)?, 1.2)))
    }
}
