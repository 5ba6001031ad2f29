//! A window's weights as a full rectangle.

use super::window::Tap;
use crate::types::{Depth, Point};

/// The weights of a rectangle of pixels, with 0 where it has no tap.
pub struct Matrix {
    pub width: usize,
    pub height: usize,
    pub anchor: Point,
    /// Row by row.
    pub weights: Vec<f64>,
}

/// How far taps reach from the anchor: left, up, right and down.
pub fn reach_of(taps: &[Tap]) -> [i32; 4] {
    taps.iter().fold([0; 4], |[left, top, right, bottom], &(Point { x, y }, _)| {
        [left.max(-x), top.max(-y), right.max(x), bottom.max(y)]
    })
}

impl Matrix {
    /// The rectangle with this reach, which must hold all the taps.
    pub fn new(taps: &[Tap], [left, top, right, bottom]: [i32; 4]) -> Self {
        let (width, height) = ((left + 1 + right) as usize, (top + 1 + bottom) as usize);
        let mut weights = vec![0.0; width * height];
        for &(Point { x, y }, weight) in taps {
            weights[(top + y) as usize * width + (left + x) as usize] = weight;
        }
        Self { width, height, anchor: Point { x: left, y: top }, weights }
    }

    /// Whether a kernel must test for weights of 0, so that a NaN or an infinity under one stays out of the sum.
    pub fn must_skip_zeros(&self, source: Depth) -> bool {
        source.is_float() && self.weights.contains(&0.0)
    }
}
