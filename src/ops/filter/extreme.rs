//! The least or the greatest value in a window, and the choice of kernels for it.

use super::cover::{self, Tile};
use crate::error::Result;
use crate::exec::Call;
use crate::knob;
use crate::mat::{GpuMat, Mat};
use crate::plan::Grid;
use crate::plan::kernels::filter::rank_strips::{self, STRIPS_BYTES, STRIPS_ROWS};
use crate::plan::kernels::filter::{extreme, extreme_column, extreme_small, extreme_steps, rank_tile, rank_words};
use crate::types::{BorderType, Depth, PixelType, Point, Rect, Size};

/// Up to this side, a symmetric window has a kernel of its own.
const MAX_SMALL_SIDE: i32 = 9;
/// The rows that a work-item of the column kernel makes. It takes no shorter column.
const COLUMN_ROWS: usize = 16;

/// A border's rule, and its pixel if that is constant.
type Outside = (BorderType, [f64; 4]);

/// One launch. Each has a kernel of that name.
enum Pass {
    Small { size: Size, reaches: usize },
    Steps { tile: Tile, steps: Vec<[i32; 4]> },
    Column { above: i32, height: i32 },
}

impl Pass {
    /// For a window that is symmetric about its anchor's row and column, with one run in each row.
    fn small(parts: &[Rect]) -> Option<Self> {
        let Rect { y: top, width, height, .. } = cover::bounds(parts);
        let is_centred = |part: &Rect| part.width == 1 - 2 * part.x;
        if width.max(height) > knob("SMALL", MAX_SMALL_SIDE as usize) as i32 || height != 1 - 2 * top || !parts.iter().all(is_centred) {
            return None;
        }
        let reach = |y| parts.iter().find(|part| (part.y..part.y + part.height).contains(&y)).map(|part| -part.x);
        let add_row = |digits: usize, y: i32| Some(16 * digits + reach(y).filter(|_| reach(y) == reach(-y))? as usize);
        Some(Self::Small { size: Size::new(width, height), reaches: (top..=0).try_fold(0, add_row)? })
    }

    fn new(parts: &[Rect], pixel: PixelType) -> Result<Self> {
        if let Some(small) = Self::small(parts) {
            return Ok(small);
        }
        let tile = Tile::new(cover::bounds(parts), pixel.bytes() as i32);
        Ok(Self::Steps { tile, steps: tile.steps(parts)? })
    }
}

pub struct Extreme {
    greatest: bool,
    outside: Outside,
    /// The pass that comes first, if the window takes two.
    rows: Option<Pass>,
    last: Pass,
}

impl Extreme {
    /// Over the set elements of a kernel. A window that is wholly outside the image gives the type's far limit.
    pub fn shape(greatest: bool, pixel: PixelType, kernel: (Size, &[bool]), anchor: Point) -> Result<Self> {
        let largest = if pixel.depth == Depth::F32 { f32::MAX.into() } else { f64::MAX };
        let outside = (BorderType::Constant, [if greatest { -largest } else { largest }; 4]);
        Ok(Self { greatest, outside, rows: None, last: Pass::new(&cover::rectangles(kernel, anchor)?, pixel)? })
    }

    /// Over a rectangle.
    pub fn rectangle(greatest: bool, pixel: PixelType, size: Size, anchor: Point, outside: Outside) -> Result<Self> {
        let window = Rect { x: -anchor.x, y: -anchor.y, width: size.width, height: size.height };
        // Where the border only repeats pixels that the window holds anyway, a constant that never wins does as well.
        let is_centred = size == Size::new(2 * anchor.x + 1, 2 * anchor.y + 1);
        let is_mirror = matches!(outside.0, BorderType::Reflect | BorderType::Reflect101);
        let outside = if outside.0 == BorderType::Replicate || is_mirror && is_centred {
            let beyond = if greatest { f64::NEG_INFINITY } else { f64::INFINITY };
            (BorderType::Constant, [if pixel.depth.is_float() { f64::NAN } else { beyond }; 4])
        } else {
            outside
        };

        let fits = Pass::small(&[window]).is_some() || Tile::new(window, pixel.bytes() as i32).holds(window);
        if size.height == 1 || fits && size.height as usize <= knob("FUSED", 99) {
            return Ok(Self { greatest, outside, rows: None, last: Pass::new(&[window], pixel)? });
        }
        let rows = (size.width > 1).then(|| Pass::new(&[Rect { y: 0, height: 1, ..window }], pixel)).transpose()?;
        let is_uniform = outside.1[..pixel.channels].iter().all(|value| value.to_bits() == outside.1[0].to_bits());
        let last = if outside.0 == BorderType::Constant && is_uniform && size.height as usize >= knob("COLUMN", COLUMN_ROWS) {
            Pass::Column { above: anchor.y, height: size.height }
        } else {
            Pass::new(&[Rect { x: 0, width: 1, ..window }], pixel)?
        };
        Ok(Self { greatest, outside, rows, last })
    }

    /// Filters `src` into `dst`, which must not overlap it.
    pub fn submit(&self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        let Some(rows) = &self.rows else { return self.submit_pass(call, &self.last, src, dst) };
        let between = call.temporary(src.size, src.pixel)?;
        self.submit_pass(call, rows, src, &between)?;
        self.submit_pass(call, &self.last, &between, dst)
    }

    fn submit_pass(&self, call: &mut Call<'_>, pass: &Pass, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        let (border, values) = self.outside;
        let [first, second, third, fourth] = values.map(|value| {
            let element = src.depth().encode(value);
            u64::from_le_bytes(std::array::from_fn(|index| element[index % element.len()]))
        });
        let channels = src.channels() as i32;
        let surround = rank_tile::Surround { channels, border: border as i32, first, second, third, fourth };
        let extreme_macros = extreme::Macros { greatest: self.greatest };
        let rank_words_macros = rank_words::Macros { s: src.depth() };
        let launch = match *pass {
            Pass::Small { size, reaches } => {
                let (width, height) = (size.width as usize, size.height as usize);
                let rank_strips_macros = rank_strips::Macros { channels: src.channels(), width, height };
                let grid = strips_grid(src);
                extreme_small::Kernel { reaches, grid, src, dst, surround, extreme_macros, rank_words_macros, rank_strips_macros }.launch()
            }
            Pass::Steps { tile, ref steps } => {
                let size = Size::new(steps.len() as i32, 1);
                let list = || Mat::from_bytes(size, Depth::S32.channels(4), bytemuck::cast_slice(steps));
                let steps = &call.table(&("extreme steps", steps), list)?;
                let (across, pitch) = (tile.across as usize, tile.pitch);
                let grid = Grid::tiles(src.row_bytes().div_ceil(across), src.rows().div_ceil(tile.result_rows() as usize));
                extreme_steps::Kernel { across, grid, src, dst, steps, surround, pitch, extreme_macros, rank_words_macros }.launch()
            }
            Pass::Column { above, height } => {
                let (outside, strip_rows) = (first, knob("COLUMN", COLUMN_ROWS));
                let grid = Grid::items(src.row_bytes().div_ceil(src.depth().bytes().max(4)), src.rows().div_ceil(strip_rows));
                extreme_column::Kernel { strip_rows, grid, src, dst, channels, above, height, outside, extreme_macros, rank_words_macros }.launch()
            }
        };
        call.submit(launch)
    }
}

/// The groups of a kernel that includes `rank_strips.cl`.
pub fn strips_grid(image: &GpuMat) -> Grid {
    Grid::tiles(image.row_bytes().div_ceil(STRIPS_BYTES), image.rows().div_ceil(STRIPS_ROWS))
}
