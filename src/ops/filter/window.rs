//! Weighted sums over a window, and the launch for a list of taps.

use super::matrix::{Matrix, reach_of};
use super::small::SmallWindow;
use super::sums_on_tensor_cores::suits_dense;
use crate::error::{Error, Result, require};
use crate::exec::Call;
use crate::mat::{Array, GpuMat, Mat};
use crate::plan::Grid;
pub use crate::plan::kernels::filter::fold::Fold;
use crate::plan::kernels::filter::{fold, run, taps};
use crate::types::{BorderType, Depth, Point, Scalar, Size};

/// The longest side of a separable window.
pub const MAX_LINE: i32 = 4095;
/// The longest side of a window that is not separable.
pub const MAX_SQUARE: i32 = 255;
/// From this many taps, tensor cores are faster for a window that is not separable.
const TENSOR_TAPS: usize = 30;
/// Where fewer than one in this many pixels of a window are taps, reading only those is faster.
const SPARSE: usize = 6;
const ISOLATED: i32 = 16;

/// What lies outside the image: past the ends of its rows, and past those of its columns.
#[derive(Clone, Copy)]
pub struct Border {
    pub(super) row: BorderType,
    pub(super) column: BorderType,
    pub(super) value: Scalar,
}

impl Border {
    pub(super) const REPLICATE: Self =
        Self { row: BorderType::Replicate, column: BorderType::Replicate, value: Scalar { values: [0.0; 4] } };

    /// Views are always isolated, so that flag changes nothing.
    fn rule(name: &'static str, code: i32) -> Result<BorderType> {
        BorderType::from_repr(code & !ISOLATED).ok_or_else(|| Error::argument(name, "a value of BorderType", code))
    }

    /// One rule for all sides.
    pub fn new(border_type: i32, value: Scalar) -> Result<Self> {
        Self::rule("border_type", border_type).map(|rule| Self { row: rule, column: rule, value })
    }

    /// A rule for each axis, given as the argument's name and value. A column rule of -1 means the row rule.
    pub fn by_axis(row: (&'static str, i32), column: (&'static str, i32)) -> Result<Self> {
        let row = Self::rule(row.0, row.1)?;
        let column = if column.1 == -1 { row } else { Self::rule(column.0, column.1)? };
        Ok(Self { row, column, value: Scalar::default() })
    }
}

/// A pixel of a window: its place from the anchor, and its weight.
pub type Tap = (Point, f64);

#[derive(Clone)]
pub enum Shape {
    Separable { across: Vec<f64>, down: Vec<f64>, anchor: Point },
    Listed(Vec<Tap>),
}

impl Shape {
    /// A separable window whose anchor is its centre.
    pub fn centred(across: Vec<f64>, down: Vec<f64>) -> Self {
        let anchor = Point { x: across.len() as i32 / 2, y: down.len() as i32 / 2 };
        Self::Separable { across, down, anchor }
    }

    /// A rectangle of ones.
    pub fn rectangle(size: Size, anchor: Point) -> Self {
        Self::Separable { across: vec![1.0; size.width as usize], down: vec![1.0; size.height as usize], anchor }
    }
}

/// Fails unless both sides are from 1 to `most`.
pub fn require_sides(name: &'static str, size: Size, most: i32) -> Result<()> {
    let fits = !size.is_empty() && size.width.max(size.height) <= most;
    require!(fits, name, format_args!("sides from 1 to {most}"), size);
    Ok(())
}

/// Checks an anchor in a window of `size`. A coordinate of -1 becomes the middle.
pub fn anchor_in(size: Size, anchor: Point) -> Result<Point> {
    let place = |given: i32, side: i32| if given == -1 { side / 2 } else { given };
    let Point { x, y } = anchor;
    let found = Point { x: place(x, size.width), y: place(y, size.height) };
    let inside = (0..size.width).contains(&found.x) && (0..size.height).contains(&found.y);
    require!(inside, "anchor", format_args!("a place in the {size} window, or -1"), format_args!("({x}, {y})"));
    Ok(found)
}

/// The size and the elements of a caller's kernel.
pub fn read_kernel(name: &'static str, kernel: &Array, longest: i32) -> Result<(Size, Vec<f64>)> {
    let layout = kernel.layout();
    require_sides(name, layout.size, longest)?;
    layout.require(name, &Depth::ALL, &[1])?;
    let kernel = kernel.to_host(name)?;
    Ok((kernel.size, kernel.to_numbers()?))
}

/// The taps of a kernel whose rows are `width` long, without those of weight 0.
pub fn taps_of(weights: &[f64], width: i32, anchor: Point) -> Vec<Tap> {
    let place = |i: i32| Point { x: i % width - anchor.x, y: i / width - anchor.y };
    (0..).zip(weights).filter(|(_, weight)| **weight != 0.0).map(|(i, &weight)| (place(i), weight)).collect()
}

/// How many neighbouring elements of a row one work-item makes.
fn run_length(depth: Depth) -> usize {
    if depth.bytes() == 1 { 8 } else { 4 }
}

#[derive(Clone)]
pub struct Window {
    pub fold: Fold,
    pub shape: Shape,
    /// What a sum is multiplied by.
    pub scale: f64,
    pub border: Border,
}

/// One launch's arithmetic.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub fold: Fold,
    pub work: Depth,
    pub scale: f64,
    pub border: Border,
}

impl Window {
    /// Filters `src` into `dst`, which must not overlap it.
    pub fn submit(&self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        let depth = src.depth();
        let value = self.border.value.values.map(|value| depth.decode(&depth.encode(value)));
        let border = Border { value: value.into(), ..self.border };
        let pass = Pass { fold: self.fold, work: call.real_depth(&[depth, dst.depth()]), scale: self.scale, border };
        match &self.shape {
            Shape::Listed(taps) => pass.sum_taps(call, src, dst, taps),
            Shape::Separable { across, down, anchor } => pass.separable(call, src, dst, [across, down], *anchor),
        }
    }
}

impl Pass {
    pub fn macros(self, dst: &GpuMat) -> fold::Macros {
        fold::Macros { fold: self.fold, w: self.work, d: dst.depth() }
    }

    /// Sums a list of taps with the kernel that suits their number and their places.
    fn sum_taps(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, taps: &[Tap]) -> Result<()> {
        let reach @ [left, top, right, bottom] = reach_of(taps);
        let on_tensor_cores = taps.len() >= crate::knob("TENSOR_TAPS", TENSOR_TAPS) && suits_dense(call, src, dst, taps);
        if !on_tensor_cores && let Some(window) = SmallWindow::of_taps(self, taps, src.depth()) {
            return self.small(call, src, dst, &window);
        }
        if ((left + 1 + right) * (top + 1 + bottom)) as usize > SPARSE * taps.len() {
            return self.listed(call, src, dst, taps);
        }
        let matrix = Matrix::new(taps, reach);
        if matrix.width.min(matrix.height) == 1 && !matrix.must_skip_zeros(src.depth()) {
            let lines = if matrix.height == 1 { [&matrix.weights[..], &[1.0]] } else { [&[1.0], &matrix.weights[..]] };
            return self.separable(call, src, dst, lines, matrix.anchor);
        }
        if on_tensor_cores { self.dense_on_tensor_cores(call, src, dst, &matrix) } else { self.dense(call, src, dst, &matrix) }
    }

    fn listed(self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat, taps: &[Tap]) -> Result<()> {
        let mut bytes = vec![0; 16 * taps.len()];
        for (&(Point { x, y }, weight), entry) in taps.iter().zip(bytes.chunks_exact_mut(16)) {
            entry[..8].copy_from_slice(bytemuck::bytes_of(&[x, y]));
            entry[8..][..self.work.bytes()].copy_from_slice(&self.work.encode(weight));
        }
        let list = || Mat::from_bytes(Size::new(taps.len() as i32, 1), Depth::S32.channels(4), &bytes);
        let table = call.table(&("filter taps", &bytes), list)?;
        let grid = Grid::items((src.cols() * src.channels()).div_ceil(run_length(src.depth())), src.rows());
        let Border { row, column, value } = self.border;
        let ([left, top, right, bottom], [first, second, third, fourth]) = (reach_of(taps), value.values);
        let kernel = taps::Kernel {
            grid,
            src,
            dst,
            taps: &table,
            reach: run::Reach { left, top, right, bottom },
            edges: run::Edges { channels: src.channels() as i32, row_border: row as i32, column_border: column as i32 },
            outside: run::Outside { first, second, third, fourth },
            scale: self.scale,
            run_macros: run::Macros { s: src.depth(), run: run_length(src.depth()) },
            fold_macros: self.macros(dst),
        };
        call.submit(kernel.launch())
    }
}
