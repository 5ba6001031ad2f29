//! The tiles of the kernels that include `rank_strips.cl`.

use crate::knob;
use crate::mat::GpuMat;
use crate::plan::Grid;
use crate::plan::kernels::filter::rank_strips::Macros;
use crate::types::{PixelType, Size};

/// The size of a group's results.
const BYTES: usize = 512;
const ROWS: usize = 32;

/// A small centred window on pixels of one type.
#[derive(Clone, Copy)]
pub struct Strips {
    pixel: PixelType,
    window: Size,
}

impl Strips {
    pub fn new(pixel: PixelType, window: Size) -> Self {
        Self { pixel, window }
    }

    /// How far the window reaches to each side, in bytes, rounded up to whole vectors.
    pub fn margin(self) -> usize {
        (self.window.width as usize / 2 * self.pixel.bytes()).next_multiple_of(16)
    }

    pub fn macros(self) -> Macros {
        let (width, height) = (self.window.width as usize, self.window.height as usize);
        Macros {
            channels: self.pixel.channels,
            width,
            height,
            strips_rows: knob("SROWS", ROWS),
            strips_bytes: knob("SBYTES", BYTES),
        }
    }

    /// The groups for an image. Their tiles overlap if the kernel applies the window `twice`.
    pub fn grid(self, image: &GpuMat, twice: bool) -> Grid {
        let (bytes, rows) = if twice { (2 * self.margin(), self.window.height as usize - 1) } else { (0, 0) };
        Grid::tiles(
            image.row_bytes().div_ceil(knob("SBYTES", BYTES) - bytes),
            image.rows().div_ceil(knob("SROWS", ROWS) - rows),
        )
    }
}
