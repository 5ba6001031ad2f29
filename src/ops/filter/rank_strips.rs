//! The tiles of the kernels that include `rank_strips.cl`.

use crate::mat::GpuMat;
use crate::plan::Grid;
use crate::plan::kernels::filter::rank_strips::Macros;
use crate::types::{PixelType, Size};

const LOCAL_BYTES: usize = 32 << 10;

/// How a group's results are shaped. Higher tiles repeat less work, and smaller ones overlap it better with loading.
#[derive(Clone, Copy)]
pub enum Shape {
    Small,
    High,
    Wide,
}

/// The tile for a small centred window on pixels of one type.
#[derive(Clone, Copy)]
pub struct Strips {
    pixel: PixelType,
    window: Size,
    /// The size of a group's results.
    bytes: usize,
    rows: usize,
}

impl Strips {
    pub fn new(pixel: PixelType, window: Size, shape: Shape) -> Self {
        let (bytes, rows) = match shape {
            Shape::Small => (256, 32),
            Shape::High => (256, 64),
            Shape::Wide => (512, 32),
        };
        Self { pixel, window, bytes, rows }
    }

    /// Whether the tile fits in local memory.
    pub fn fits(&self) -> bool {
        (self.bytes + 2 * self.margin()) * (self.rows + self.window.height as usize - 1) <= LOCAL_BYTES
    }

    /// How far the window reaches to each side, in bytes, rounded up to whole vectors.
    pub fn margin(self) -> usize {
        (self.window.width as usize / 2 * self.pixel.bytes()).next_multiple_of(16)
    }

    pub fn macros(self) -> Macros {
        let (width, height) = (self.window.width as usize, self.window.height as usize);
        Macros { channels: self.pixel.channels, width, height, strips_rows: self.rows, strips_bytes: self.bytes }
    }

    /// The groups for an image. Their tiles overlap if the kernel applies the window `twice`.
    pub fn grid(self, image: &GpuMat, twice: bool) -> Grid {
        let (bytes, rows) = if twice { (2 * self.margin(), self.window.height as usize - 1) } else { (0, 0) };
        Grid::tiles(image.row_bytes().div_ceil(self.bytes - bytes), image.rows().div_ceil(self.rows - rows))
    }
}
