//! The least or the greatest value in a window, and the choice of kernels for it.

use super::cover::{self, Tile};
use super::fusable::{self, Source};
use super::rank_strips::{Shape, Strips};
use super::window::Border;
use crate::backend::GROUP_SIZE;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::kernels::filter::extreme_column::{self, COLUMN_RUN};
use crate::plan::kernels::filter::{extreme, extreme_rectangle, extreme_small, extreme_steps, rank_tile, rank_words};
use crate::plan::{Expr, Grid, Launch};
use crate::types::{BorderType, Depth, PixelType, Point, Rect, Size};

/// Up to this side, a symmetric window has a kernel of its own if its tile fits. A larger one compiles too slowly.
const MAX_SMALL_SIDE: i32 = 25;
/// The same for a full rectangle, which has faster ways when it is larger.
const MAX_SMALL_RECTANGLE: i32 = 9;
/// Up to this height, such a window needs little work besides loading its tile.
const MAX_LIGHT_HEIGHT: i32 = 5;
/// An opening or a closing takes one launch if its window is no higher, and reaches no more bytes to each side.
const MAX_PAIRED_HEIGHT: i32 = 7;
const MAX_PAIRED_REACH: usize = 32;
/// A rectangle takes one pass if it is no higher, and no more bytes wide.
const MAX_RECTANGLE_HEIGHT: usize = 64;
const MAX_RECTANGLE_BYTES: usize = 384;
/// A group of the column kernel stacks at most this many runs, so that a warp keeps to one row.
const MAX_COLUMN_RUNS: usize = GROUP_SIZE / 32;

/// A border's rule, and its pixel if that is constant.
type Outside = (BorderType, [f64; 4]);

/// One launch, of `extreme_small.cl`, `extreme_rectangle.cl`, `extreme_steps.cl` or `extreme_column.cl`.
enum Pass {
    Small { size: Size, shape: Shape, reaches: u64 },
    Rectangle { rows: usize, window: extreme_rectangle::Window },
    Steps { tile: Tile, steps: Vec<[i32; 4]> },
    Column { above: i32, height: i32 },
}

impl Pass {
    /// For a window that is symmetric about its anchor's row and column, with one run in each row.
    fn small(parts: &[Rect], pixel: PixelType) -> Option<Self> {
        let Rect { y: top, width, height, .. } = cover::bounds(parts);
        let is_centred = |part: &Rect| part.width == 1 - 2 * part.x;
        let longest = if parts.len() == 1 { MAX_SMALL_RECTANGLE } else { MAX_SMALL_SIDE };
        if width.max(height) > longest || height != 1 - 2 * top || !parts.iter().all(is_centred) {
            return None;
        }
        let reach = |y| parts.iter().find(|part| (part.y..part.y + part.height).contains(&y)).map(|part| -part.x);
        let add_row = |digits: u64, y: i32| Some(16 * digits + reach(y).filter(|_| reach(y) == reach(-y))? as u64);
        let size = Size::new(width, height);
        let shapes: &[_] = if height <= MAX_LIGHT_HEIGHT { &[Shape::Small] } else { &[Shape::High, Shape::Small] };
        let shape = *shapes.iter().find(|shape| Strips::new(pixel, size, **shape).fits())?;
        Some(Self::Small { size, shape, reaches: (top..=0).try_fold(0, add_row)? })
    }

    /// For a rectangle of middling size. The border must be one constant for all channels.
    fn rectangle(Rect { x, y, width, height }: Rect, pixel: PixelType) -> Option<Self> {
        let rows = [16, 8].into_iter().find(|rows| width.min(height) as usize >= rows - 1)?;
        let (element, reach) = (pixel.depth.bytes(), (width as usize - 1) * pixel.bytes());
        if element > 4 || height as usize > MAX_RECTANGLE_HEIGHT || reach > MAX_RECTANGLE_BYTES {
            return None;
        }
        // A group loads a word for each work-item, from up to 3 bytes before the first window.
        let loaded = 4 * GROUP_SIZE - (4 - element) - reach;
        let runs_in_line = GROUP_SIZE * 4 / (rows * element);
        let in_runs = runs_in_line / pixel.channels * (rows - 1) * pixel.bytes();
        let across = (loaded.min(in_runs) / 32 * 32) as i32;
        Some(Self::Rectangle { rows, window: extreme_rectangle::Window { width, height, left: -x, above: -y, across } })
    }

    /// For any window, given as rectangles that are placed from the anchor.
    fn new(parts: &[Rect], pixel: PixelType) -> Result<Self> {
        if let Some(small) = Self::small(parts, pixel) {
            return Ok(small);
        }
        let tile = Tile::new(cover::bounds(parts), pixel.bytes() as i32);
        Ok(Self::Steps { tile, steps: tile.steps(parts)? })
    }
}

/// An erosion or a dilation, planned for one window and one type of pixel.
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

        let is_uniform = outside.0 == BorderType::Constant
            && outside.1[..pixel.channels].iter().all(|value| value.to_bits() == outside.1[0].to_bits());
        let (row, column) = (Rect { y: 0, height: 1, ..window }, Rect { x: 0, width: 1, ..window });
        let single = Pass::rectangle(window, pixel).filter(|_| is_uniform).or_else(|| Pass::small(&[window], pixel));
        let (rows, last) = if let Some(pass) = single {
            (None, pass)
        } else if (is_uniform || outside.0 != BorderType::Constant) && size.height as usize >= COLUMN_RUN {
            let rows = (size.width > 1).then(|| Pass::new(&[row], pixel)).transpose()?;
            (rows, Pass::Column { above: anchor.y, height: size.height })
        } else if size.width == 1 || size.height == 1 || Tile::new(window, pixel.bytes() as i32).holds(window) {
            (None, Pass::new(&[window], pixel)?)
        } else {
            (Some(Pass::new(&[row], pixel)?), Pass::new(&[column], pixel)?)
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

    /// One launch for this and then `opposite`, if the window is small. That has the same window and a constant border.
    pub fn followed_by(&self, opposite: &Self, src: &GpuMat, dst: &GpuMat) -> Option<Launch> {
        let (None, &Pass::Small { size, reaches, .. }) = (&self.rows, &self.last) else { return None };
        let strips = Strips::new(src.pixel, size, Shape::Wide);
        let undone = opposite.surround(src.pixel).first;
        let pays = size.height <= MAX_PAIRED_HEIGHT && strips.margin() <= MAX_PAIRED_REACH;
        pays.then(|| self.in_strips(strips, reaches, Some(undone), src, dst))
    }

    /// This as an expression that a pipeline can fuse, if its window is small.
    pub fn fusable(&self, src: Source) -> Option<Expr> {
        let (None, &Pass::Small { size, reaches, .. }) = (&self.rows, &self.last) else { return None };
        let (rule, value) = self.outside;
        fusable::extreme(src, self.greatest, size, reaches, Border { row: rule, column: rule, value: value.into() })
    }

    /// The border, with each of its elements repeated to fill 64 bits.
    fn surround(&self, pixel: PixelType) -> rank_tile::Surround {
        let (border, values) = self.outside;
        let [first, second, third, fourth] = std::array::from_fn(|channel| {
            let element = pixel.depth.encode(values[channel % pixel.channels]);
            u64::from_le_bytes(std::array::from_fn(|index| element[index % element.len()]))
        });
        rank_tile::Surround { channels: pixel.channels as i32, border: border as i32, first, second, third, fourth }
    }

    fn in_strips(&self, strips: Strips, reaches: u64, undone: Option<u64>, src: &GpuMat, dst: &GpuMat) -> Launch {
        let kernel = extreme_small::Kernel {
            reaches: reaches as u32 as usize,
            far_reaches: (reaches >> 32) as usize,
            grid: strips.grid(src, undone.is_some()),
            undone,
            src,
            dst,
            surround: self.surround(src.pixel),
            extreme_macros: extreme::Macros { greatest: self.greatest },
            rank_words_macros: rank_words::Macros { s: src.depth() },
            rank_strips_macros: strips.macros(),
        };
        kernel.launch()
    }

    fn submit_pass(&self, call: &mut Call<'_>, pass: &Pass, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        let surround = self.surround(src.pixel);
        let extreme_macros = extreme::Macros { greatest: self.greatest };
        let rank_words_macros = rank_words::Macros { s: src.depth() };
        let tiles = |bytes, rows| Grid::tiles(src.row_bytes().div_ceil(bytes), src.rows().div_ceil(rows));
        let launch = match *pass {
            Pass::Small { size, shape, reaches } => {
                self.in_strips(Strips::new(src.pixel, size, shape), reaches, None, src, dst)
            }
            Pass::Rectangle { rows, window } => {
                let (grid, channels, outside) = (tiles(window.across as usize, rows), src.channels(), surround.first);
                extreme_rectangle::Kernel {
                    rows,
                    channels,
                    grid,
                    src,
                    dst,
                    window,
                    outside,
                    extreme_macros,
                    rank_words_macros,
                }
                .launch()
            }
            Pass::Steps { tile, ref steps } => {
                let size = Size::new(steps.len() as i32, 1);
                let list = || Mat::from_bytes(size, Depth::S32.channels(4), bytemuck::cast_slice(steps));
                let steps = &call.table(&("extreme steps", steps), list)?;
                let (across, pitch) = (tile.across as usize, tile.pitch);
                let grid = tiles(across, tile.result_rows() as usize);
                extreme_steps::Kernel {
                    across,
                    grid,
                    src,
                    dst,
                    steps,
                    surround,
                    pitch,
                    extreme_macros,
                    rank_words_macros,
                }
                .launch()
                .taking(steps.cols(), dst)
            }
            Pass::Column { above, height } => {
                let runs_log2 = (height as usize / COLUMN_RUN).min(MAX_COLUMN_RUNS).ilog2() as i32;
                let grid = tiles((GROUP_SIZE >> runs_log2) * src.depth().bytes().max(4), COLUMN_RUN << runs_log2);
                let (channels, outside) = (surround.channels, surround.first);
                extreme_column::Kernel {
                    border: self.outside.0,
                    grid,
                    src,
                    dst,
                    channels,
                    above,
                    height,
                    runs_log2,
                    outside,
                    extreme_macros,
                    rank_words_macros,
                }
                .launch()
                .taking(height as usize / COLUMN_RUN, dst)
            }
        };
        call.submit_filter(launch, dst, || Some((self.fusable(src.into())?, 1.0)))
    }
}
