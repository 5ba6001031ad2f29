//! The weights of Gaussians and derivatives along one axis, as CPU OpenCV has them.

use crate::error::{Result, require};

/// The `ksize` that asks for Scharr's weights.
const SCHARR: i32 = -1;
const MAX_KSIZE: i32 = 31;

/// A Gaussian of `side` weights that sum to 1. `side` must be odd. A `sigma` of 0 or less is computed from `side`.
pub fn gaussian(side: i32, sigma: f64) -> Vec<f64> {
    let bell: Vec<f64> = match (side, sigma > 0.0) {
        (3 | 5, false) => differences(side, 0),
        (7, false) => vec![2.0, 7.0, 14.0, 18.0, 14.0, 7.0, 2.0],
        (9, false) => vec![4.0, 13.0, 30.0, 51.0, 60.0, 51.0, 30.0, 13.0, 4.0],
        (_, is_given) => {
            let sigma = if is_given { sigma } else { 0.15 * f64::from(side) + 0.35 };
            (-side / 2..=side / 2).map(|i| (-0.5 * (f64::from(i) / sigma).powi(2)).exp()).collect()
        }
    };
    let total: f64 = bell.iter().sum();
    bell.iter().map(|weight| weight / total).collect()
}

/// Symmetric weights as multiples of 1/256: their running sum from each end is rounded, and the middle takes the rest.
pub fn in_256ths(weights: &[f64]) -> Vec<f64> {
    let (mut exact, mut rounded) = (0.0, 0.0);
    let step = |weight: &f64| {
        exact += weight * 256.0;
        let whole = (exact - rounded).round_ties_even();
        rounded += whole;
        whole / 256.0
    };
    let side: Vec<f64> = weights[..weights.len() / 2].iter().map(step).collect();
    side.iter().copied().chain([1.0 - rounded / 128.0]).chain(side.iter().rev().copied()).collect()
}

/// Sobel's `side` weights: `order` convolutions with `[-1, 1]`, and the remaining ones with `[1, 1]`.
pub fn differences(side: i32, order: i32) -> Vec<f64> {
    (1..side).fold(vec![1.0], |weights, step| {
        let sign = if step <= order { -1.0 } else { 1.0 };
        let (own, before) = (weights.iter().chain(&[0.0]), [0.0].iter().chain(&weights));
        own.zip(before).map(|(own, before)| sign * own + before).collect()
    })
}

/// Fails unless `ksize` is a side of Sobel's weights.
pub fn require_aperture(ksize: i32) -> Result<()> {
    require!(ksize % 2 == 1 && ksize <= MAX_KSIZE, "ksize", format_args!("an odd number from 1 to {MAX_KSIZE}"), ksize);
    Ok(())
}

/// A smoothed derivative.
#[derive(Clone, Copy)]
pub struct Derivative {
    /// Its order along x and along y.
    pub orders: [i32; 2],
    /// The window's side. 1 means no smoothing, and -1 Scharr's weights.
    pub ksize: i32,
    /// Whether the weights are divided by their gain.
    pub normalize: bool,
}

impl Derivative {
    /// Sobel's, as whole numbers.
    pub fn sobel(dx: i32, dy: i32, ksize: i32) -> Self {
        Self { orders: [dx, dy], ksize, normalize: false }
    }

    /// Scharr's, as whole numbers.
    pub fn scharr(dx: i32, dy: i32) -> Self {
        Self::sobel(dx, dy, SCHARR)
    }

    /// The weights along x and along y.
    pub(super) fn weights(self) -> Result<[Vec<f64>; 2]> {
        let Self { orders: [dx, dy], ksize, normalize } = self;
        let divided = |weights: Vec<f64>, gain: f64| -> Vec<f64> {
            weights.iter().map(|weight| if normalize { weight / gain } else { *weight }).collect()
        };
        if ksize == SCHARR {
            let got = format_args!("{dx}, with dy {dy}");
            require!(matches!((dx, dy), (1, 0) | (0, 1)), "dx", "1 with dy 0, or 0 with dy 1", got);
            let along = |order| if order == 1 { differences(3, 1) } else { divided(vec![3.0, 10.0, 3.0], 32.0) };
            return Ok([dx, dy].map(along));
        }
        require_aperture(ksize)?;
        let most = ksize.max(3) - 1;
        for (name, order) in [("dx", dx), ("dy", dy)] {
            require!((0..=most).contains(&order), name, format_args!("an order from 0 to {most}"), order);
        }
        require!(dx + dy > 0, "dx", "an order above 0 where dy is 0", dx);
        Ok([dx, dy].map(|order| {
            let side = if order > 0 { most + 1 } else { ksize };
            divided(differences(side, order), 2f64.powi(side - order - 1))
        }))
    }
}
