//! Small filters as expressions with windows, which a pipeline can fuse. Each gives its filter's bits.

use super::sums_of_bytes::ByteWeights;
use super::window::{Border, Fold, Pass};
use crate::mat::GpuMat;
use crate::plan::kernels::window::{extreme, median, sum, sum_of_bytes};
use crate::plan::{Expr, Input, Numbers, Window};
use crate::types::{BorderType, Depth, PixelType, Point, Size};

/// The longest side of a window that is offered. The halos of longer ones cost more than fusion saves.
const MAX_SIDE: usize = 11;

/// An image or an expression that a window reads.
pub struct Source(Input, PixelType);

impl From<&GpuMat> for Source {
    fn from(image: &GpuMat) -> Self {
        Self(image.into(), image.pixel)
    }
}

impl From<Expr> for Source {
    fn from(expr: Expr) -> Self {
        let pixel = expr.pixel();
        Self(expr.into(), pixel)
    }
}

impl Source {
    /// Itself under a centred window, unless that is too large or its border lies at the far side of the image.
    fn under(self, sides: [usize; 2], border: Border, steps: [usize; 2], past_bytes: usize) -> Option<Input> {
        let (Self(input, pixel), borders) = (self, [border.row, border.column]);
        let suits = sides.iter().all(|&side| side <= MAX_SIDE) && !borders.contains(&BorderType::Wrap);
        let (reach, steps) = (sides.map(|side| (side / 2) as u8), steps.map(|steps| steps as u8));
        let window = Window { reach, borders, steps, past_bytes: past_bytes as u16 };
        let outside = Numbers::of(pixel.depth, &border.value.values[..pixel.channels]);
        (suits && pixel.depth.bytes() <= 4).then(|| input.under(window, outside))
    }
}

fn is_centred([width, height]: [usize; 2], anchor: Point) -> bool {
    (width, height) == (2 * anchor.x as usize + 1, 2 * anchor.y as usize + 1)
}

/// The weights of `kernels/window/sum.cl`.
pub struct Sum<'a> {
    pub width: usize,
    pub is_separable: bool,
    pub skips_zeros: bool,
    pub subnormal: bool,
    pub across: &'a [f64],
    pub down: &'a [f64],
    pub scale: f64,
}

impl Sum<'_> {
    pub fn of(&self, src: Source, border: Border, dst: PixelType) -> Option<Expr> {
        let (&Self { width, is_separable, skips_zeros, subnormal, .. }, height) = (self, self.down.len());
        let steps = if is_separable { [2 + width, 2 + height] } else { [2, 2 + width * height] };
        let function = sum::Function {
            is_separable,
            skips_zeros,
            subnormal,
            src: src.under([width, height], border, steps, 4 * height)?,
            across: Numbers::of(Depth::F32, self.across),
            down: Numbers::of(Depth::F32, if is_separable { self.down } else { &[1.0] }),
            scale: self.scale as f32,
        };
        (dst.depth.bytes() <= 4).then(|| function.expr(dst))
    }
}

impl Pass {
    /// The sum of `separable_medium.cl`, which goes down the columns first.
    pub(super) fn down_then_across(
        self,
        src: &GpuMat,
        dst: &GpuMat,
        [across, down]: [&[f64]; 2],
        anchor: Point,
    ) -> Option<Expr> {
        if self.fold != Fold::Sum || !is_centred([across.len(), down.len()], anchor) {
            return None;
        }
        let first =
            Sum { width: 1, is_separable: false, skips_zeros: false, subnormal: false, across: down, down, scale: 1.0 };
        let columns = first.of(src.into(), self.border, Depth::F32.channels(src.channels()))?;
        // Beside the image, a constant border is summed down its columns too.
        let summed = |v: f64| f64::from(down.iter().fold(0.0, |sum, &weight| (v as f32).mul_add(weight as f32, sum)));
        let border = Border { value: self.border.value.values.map(summed).into(), ..self.border };
        Sum { width: across.len(), across, down: &[1.0], scale: self.scale, ..first }.of(
            columns.into(),
            border,
            dst.pixel,
        )
    }

    /// The exact sum of a window whose weights are bytes.
    pub(super) fn of_bytes(self, src: &GpuMat, weights: &ByteWeights, anchor: Point) -> Option<Expr> {
        let (sides @ [width, height], ByteWeights([across, down])) = (weights.sides(), weights);
        let words = (width + 3).div_ceil(4);
        let mut shifted = vec![0; 4 * words];
        for (late, row) in shifted.chunks_exact_mut(words).enumerate() {
            bytemuck::cast_slice_mut::<i32, u8>(row)[late..][..width].copy_from_slice(across);
        }
        let function = sum_of_bytes::Function {
            in_256ths: self.fold == Fold::FixedSum,
            src: Source::from(src).under(sides, self.border, [1 + 2 * words, 2 + height], 4 * height)?,
            across: Numbers::exact(&shifted),
            down: Numbers::exact(&Vec::from_iter(down.iter().map(|&weight| i32::from(weight)))),
            scale: self.scale as f32,
        };
        is_centred(sides, anchor).then(|| function.expr(src.pixel))
    }
}

/// How many bytes of a register one element takes in a Pack.
fn packed_bytes(pixel: PixelType) -> usize {
    pixel.depth.bytes().max(2)
}

/// The extreme over the window of `extreme_small.cl`.
pub fn extreme(src: Source, greatest: bool, size: Size, reaches: u64, border: Border) -> Option<Expr> {
    let (sides @ [width, height], pixel) = ([size.width as usize, size.height as usize], src.1);
    let steps = [width + 1, height - 1].map(|steps| (steps * packed_bytes(pixel)).div_ceil(4));
    let src = src.under(sides, border, steps, height * packed_bytes(pixel))?;
    Some(extreme::Function { greatest, reaches: reaches as usize, src }.expr(pixel))
}

/// The median of a square of side 3 or 5.
pub fn median(src: &GpuMat, side: usize) -> Option<Expr> {
    let (steps, packs) = if side == 3 { ([18, 22], 9) } else { ([40, 70], 40) };
    let bytes = packed_bytes(src.pixel);
    let window =
        Source::from(src).under([side; 2], Border::REPLICATE, steps.map(|it| it * bytes / 4), packs * bytes)?;
    Some(median::Function { src: window }.expr(src.pixel))
}
