//! The filters that take weighted sums.

use super::weights::{self, Derivative};
use super::window::{self, Border, Fold, MAX_LINE, MAX_SQUARE, Shape, Window, anchor_in, read_kernel, require_sides};
use super::{Filter, Method, Types};
use crate::error::{Result, require};
use crate::mat::Array;
use crate::types::{Depth, Point, Size};

/// The non-zero taps of a 2D filter kernel.
/// An all-zero kernel gets one tap of weight 0, since the list cannot be empty.
fn listed(weights: &[f64], width: i32, anchor: Point) -> Shape {
    let taps = window::taps_of(weights, width, anchor);
    Shape::Listed(if taps.is_empty() { vec![(Point::default(), 0.0)] } else { taps })
}

fn read_line(name: &'static str, kernel: &Array) -> Result<Vec<f64>> {
    let (size, weights) = read_kernel(name, kernel, MAX_LINE)?;
    require!(size.width == 1 || size.height == 1, name, "one row or one column", size);
    Ok(weights)
}

impl Filter {
    fn sum(types: Types, shape: Shape, scale: f64, border: Border) -> Result<Self> {
        require!(scale.is_finite(), "scale", "a finite number", scale);
        Ok(Self { types, method: Method::Window(Window { fold: Fold::Sum, shape, scale, border }) })
    }

    /// A Gaussian blur. A side of 0 or less is computed from its sigma, and a sigma of 0 or less from its side.
    pub fn gaussian(types: Types, ksize: Size, [sigma1, sigma2]: [f64; 2], border: Border) -> Result<Self> {
        let is_bytes = types.src.depth == Depth::U8;
        let is_fixed = is_bytes && types.dst == types.src;
        let along = |name: &'static str, side: i32, sigma: f64| {
            require!(sigma.is_finite(), name, "a finite number", sigma);
            let chosen = || (sigma * if is_bytes { 6.0 } else { 8.0 } + 1.0).round_ties_even() as i32 | 1;
            let side = if side <= 0 && sigma > 0.0 { chosen() } else { side };
            let expected = format_args!("odd sides from 1 to {MAX_LINE}, or 0 and a sigma that gives such");
            require!(side % 2 == 1 && side <= MAX_LINE, "ksize", expected, format_args!("{ksize} and sigma {sigma}"));
            let bell = weights::gaussian(side, sigma);
            Ok(if is_fixed { weights::in_256ths(&bell) } else { bell })
        };
        let across = along("sigma1", ksize.width, sigma1)?;
        let shape = Shape::centred(across, along("sigma2", ksize.height, if sigma2 <= 0.0 { sigma1 } else { sigma2 })?);
        let fold = if is_fixed { Fold::FixedSum } else { Fold::Sum };
        Ok(Self { types, method: Method::Window(Window { fold, shape, scale: 1.0, border }) })
    }

    /// The sum over a rectangle, or if `normalize` the mean.
    pub fn box_sum(types: Types, ksize: Size, anchor: Point, normalize: bool, border: Border) -> Result<Self> {
        require_sides("ksize", ksize, MAX_LINE)?;
        let scale = if normalize { 1.0 / ksize.area() as f64 } else { 1.0 };
        Self::sum(types, Shape::rectangle(ksize, anchor_in(ksize, anchor)?), scale, border)
    }

    /// A derivative, times `scale`.
    pub fn derivative(types: Types, derivative: Derivative, scale: f64, border: Border) -> Result<Self> {
        let [across, down] = derivative.weights()?;
        Self::sum(types, Shape::centred(across, down), scale, border)
    }

    /// The sum of Sobel's second derivatives, times `scale`.
    pub fn laplacian(types: Types, ksize: i32, scale: f64, border: Border) -> Result<Self> {
        weights::require_aperture(ksize)?;
        let side = ksize.max(3);
        let smooth = if ksize == 1 { vec![0.0, 1.0, 0.0] } else { weights::differences(side, 0) };
        let (curve, length) = (weights::differences(side, 2), side as usize);
        let weight = |i: usize| curve[i % length] * smooth[i / length] + smooth[i % length] * curve[i / length];
        let kernel: Vec<f64> = (0..length * length).map(weight).collect();
        Self::sum(types, listed(&kernel, side, Point { x: side / 2, y: side / 2 }), scale, border)
    }

    /// The correlation with any kernel.
    pub fn linear(types: Types, kernel: &Array, anchor: Point, border: Border) -> Result<Self> {
        let is_line = kernel.layout().rows() == 1 || kernel.layout().cols() == 1;
        let (size, weights) = read_kernel("kernel", kernel, if is_line { MAX_LINE } else { MAX_SQUARE })?;
        Self::sum(types, listed(&weights, size.width, anchor_in(size, anchor)?), 1.0, border)
    }

    /// The correlation with one kernel along the rows, and then with another down the columns.
    pub fn separable(types: Types, [row, column]: [&Array; 2], anchor: Point, border: Border) -> Result<Self> {
        let (across, down) = (read_line("row_kernel", row)?, read_line("column_kernel", column)?);
        let anchor = anchor_in(Size::new(across.len() as i32, down.len() as i32), anchor)?;
        Self::sum(types, Shape::Separable { across, down, anchor }, 1.0, border)
    }
}
