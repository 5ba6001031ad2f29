//! Erosion, dilation, the operations built from them, and the usual structuring elements.

use super::extreme::Extreme;
use super::window::{self, Border, MAX_LINE, MAX_SQUARE, anchor_in, require_sides};
use super::{Filter, Method, Types};
use crate::error::{Result, require};
use crate::exec::Call;
use crate::mat::{Array, GpuMat, Mat};
use crate::ops::copy::move_to;
use crate::plan::kernels::filter::difference;
use crate::plan::{Input, Stage};
use crate::types::{BorderType, Depth, PixelType, Point, Size, lists};

const MAX_ITERATIONS: i32 = 1000;
/// The limit on set elements times iterations, for a kernel that is not a full rectangle.
const MAX_TAPS: usize = 1 << 18;

/// What a morphology filter computes.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum MorphOp {
    /// The least value under the kernel.
    Erode = 0,
    /// The greatest value under the kernel.
    Dilate = 1,
    /// Erode, then Dilate.
    Open = 2,
    /// Dilate, then Erode.
    Close = 3,
    /// Dilate less Erode.
    Gradient = 4,
    /// The image less Open.
    Tophat = 5,
    /// Close less the image.
    Blackhat = 6,
    /// Where a binary 8U image is set under each 1 of the kernel, and clear under each -1.
    HitMiss = 7,
}

/// The shape of a structuring element.
///
/// @also Custom=100
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum ElementShape {
    /// All of the rectangle.
    Rectangle = 0,
    /// The anchor's row and column.
    Cross = 1,
    /// The ellipse that fills the rectangle.
    Ellipse = 2,
}

/// An erosion or a dilation: a window, and how many times it runs.
struct Repeated(Extreme, i32);

impl Repeated {
    /// An erosion or dilation over the kernel's set elements. None if it has no such element.
    fn new(
        greatest: bool,
        pixel: PixelType,
        kernel: (Size, &[bool]),
        anchor: Point,
        iterations: i32,
    ) -> Result<Option<Self>> {
        let (size, count) = (kernel.0, kernel.1.iter().filter(|is_set| **is_set).count());
        if count == 0 {
            return Ok(None);
        }
        if count == size.area() || iterations == 0 {
            // Iterating a rectangle equals one pass with a larger one. A replicated border cannot change a min or max.
            let size = Size::new((size.width - 1) * iterations + 1, (size.height - 1) * iterations + 1);
            let expected = format_args!("few enough to reach over at most {MAX_LINE} pixels");
            require!(size.width.max(size.height) <= MAX_LINE, "iterations", expected, iterations);
            let anchor = Point { x: anchor.x * iterations, y: anchor.y * iterations };
            let window = Extreme::rectangle(greatest, pixel, size, anchor, (BorderType::Replicate, [0.0; 4]))?;
            return Ok(Some(Self(window, 1)));
        }
        let most = MAX_TAPS / count;
        require!(iterations as usize <= most, "iterations", format_args!("at most {most} of this kernel"), iterations);
        Ok(Some(Self(Extreme::shape(greatest, pixel, kernel, anchor)?, iterations)))
    }
}

pub(super) struct Morphology {
    op: MorphOp,
    /// Only HitMiss can lack the erosion or the dilation.
    erosion: Option<Repeated>,
    dilation: Option<Repeated>,
}

/// Runs `steps` in turn. The last writes `dst`, or without one a temporary. Gives the image that holds the result.
fn chain(call: &mut Call<'_>, steps: &[&Option<Repeated>], src: &GpuMat, dst: Option<&GpuMat>) -> Result<GpuMat> {
    let repeats = steps.iter().copied().flatten();
    let windows: Vec<&Extreme> = repeats.flat_map(|step| std::iter::repeat_n(&step.0, step.1 as usize)).collect();
    if windows.is_empty() {
        return Ok(src.clone());
    }
    let dst = dst.cloned().map_or_else(|| call.temporary(src.size, src.pixel), Ok)?;
    if let ([Some(_), Some(_)], [first, second]) = (steps, &windows[..])
        && let Some(both) = first.followed_by(second, src, &dst)
    {
        let fusable = || Some((second.fusable(first.fusable(src.into())?.into())?, 1.0));
        return call.submit_filter(both, &dst, fusable).map(|()| dst);
    }
    // The passes alternate between two images, so that the last pass writes the first image.
    let mut images = [Some(dst), None];
    windows.iter().enumerate().try_fold(src.clone(), |from, (index, window)| {
        let image = &mut images[(windows.len() - 1 - index) % 2];
        let to = image.take().map_or_else(|| call.temporary(src.size, src.pixel), Ok)?;
        window.submit(call, &from, image.insert(to.clone())).map(|()| to)
    })
}

impl Morphology {
    pub fn submit(&self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        let (erode, dilate) = (&self.erosion, &self.dilation);
        let (first, second): (&[_], &[_]) = match self.op {
            MorphOp::Erode => return chain(call, &[erode], src, Some(dst)).map(drop),
            MorphOp::Dilate => return chain(call, &[dilate], src, Some(dst)).map(drop),
            MorphOp::Open => return chain(call, &[erode, dilate], src, Some(dst)).map(drop),
            MorphOp::Close => return chain(call, &[dilate, erode], src, Some(dst)).map(drop),
            MorphOp::Gradient => (&[dilate], &[erode]),
            MorphOp::Tophat => (&[], &[erode, dilate]),
            MorphOp::Blackhat => (&[dilate, erode], &[]),
            MorphOp::HitMiss => (&[erode], &[dilate]),
        };
        let mut operand = |steps: &[&Option<Repeated>], absent: f64| match steps {
            [None] => Ok(Input::all(src.depth(), absent)),
            _ => chain(call, steps, src, None).map(Input::from),
        };
        let (a, b) = (operand(first, 255.0)?, operand(second, 0.0)?);
        call.submit(Stage::map(
            difference::Function { bitwise: self.op == MorphOp::HitMiss, a, b }.expr(src.pixel),
            dst,
        ))
    }
}

impl Filter {
    /// The greatest value in a rectangle, or the least.
    pub fn box_extreme(types: Types, greatest: bool, ksize: Size, anchor: Point, border: Border) -> Result<Self> {
        require_sides("ksize", ksize, MAX_LINE)?;
        let (anchor, border) = (anchor_in(ksize, anchor)?, (border.row, border.value.values));
        Ok(Self { types, method: Method::Extreme(Extreme::rectangle(greatest, types.src, ksize, anchor, border)?) })
    }

    /// A morphological operation. Without a kernel, or with an empty one, it is over 3x3 pixels.
    pub fn morphology(
        op: MorphOp,
        types: Types,
        kernel: Option<&Array>,
        anchor: Point,
        iterations: i32,
    ) -> Result<Self> {
        let expected = format_args!("0 to {MAX_ITERATIONS}");
        require!((0..=MAX_ITERATIONS).contains(&iterations), "iterations", expected, iterations);
        let (depth, is_hit_miss) = (types.src.depth, op == MorphOp::HitMiss);
        require!(!is_hit_miss || depth == Depth::U8, "src_depth", "8U for HitMiss", depth);
        let (size, elements) = match kernel.filter(|kernel| !kernel.layout().is_empty()) {
            Some(kernel) => window::read_kernel("kernel", kernel, MAX_LINE)?,
            None => (Size::new(3, 3), vec![1.0; 9]),
        };
        if elements.contains(&0.0) {
            require_sides("kernel", size, MAX_SQUARE)?;
        }
        let anchor = anchor_in(size, anchor)?;
        let step = |greatest: bool, marked: f64| {
            let counts = |element: &f64| if is_hit_miss { *element == marked } else { *element != 0.0 };
            let chosen = lists::collect(elements.iter().map(counts))?;
            Repeated::new(greatest, types.src, (size, &chosen), anchor, iterations)
        };
        let (erosion, dilation) = (step(false, 1.0)?, step(true, -1.0)?);
        require!(erosion.is_some() || dilation.is_some(), "kernel", "at least one element that is set", "none");
        Ok(Self { types, method: Method::Morphology(Morphology { op, erosion, dilation }) })
    }
}

/// An 8UC1 kernel for morphology: 1 inside the shape, and 0 outside.
pub fn get_structuring_element(shape: ElementShape, ksize: Size, anchor: Point, element: &Array) -> Result<()> {
    require_sides("ksize", ksize, MAX_LINE)?;
    let anchor = anchor_in(ksize, anchor)?;
    let (a, b) = (ksize.width / 2, ksize.height / 2);
    let columns = |y: i32| match shape {
        ElementShape::Cross if y != anchor.y => anchor.x..=anchor.x,
        ElementShape::Ellipse => {
            let share = f64::from(b * b - (y - b).pow(2)) / f64::from(b * b).max(1.0);
            let half = (f64::from(a) * share.sqrt()).round_ties_even() as i32;
            a - half..=a + half
        }
        _ => 0..=ksize.width,
    };
    let rows = (0..ksize.height).map(columns);
    let bytes = lists::collect(rows.flat_map(|set| (0..ksize.width).map(move |x| u8::from(set.contains(&x)))))?;
    move_to(Mat::from_bytes(ksize, Depth::U8.channels(1), &bytes)?, element.image("element")?)
}
