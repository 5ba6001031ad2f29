//! Affine and perspective transforms, as 3x3 matrices on the host.

use std::array::from_fn;
use std::ops::Mul;

use crate::error::{Result, require};
use crate::mat::Mat;
use crate::types::{Depth, Size};

/// A matrix, row by row. The last row of an affine transform is 0, 0, 1.
#[derive(Clone, Copy, Default)]
pub struct Matrix(pub [[f64; 3]; 3]);

impl Matrix {
    pub const fn affine(first: [f64; 3], second: [f64; 3]) -> Self {
        Self([first, second, [0.0, 0.0, 1.0]])
    }

    /// A rotation about the origin, counter-clockwise as displayed, and then a shift.
    /// Multiples of 90 degrees are exact.
    pub fn turn(degrees: f64, scale: f64, shift: [f64; 2]) -> Self {
        let (sin, cos) = (degrees % 360.0).to_radians().sin_cos();
        let [sin, cos] = [sin, cos].map(|value| scale * if degrees % 90.0 == 0.0 { value.round() } else { value });
        Self::affine([cos, sin, shift[0]], [-sin, cos, shift[1]])
    }

    /// The matrix with these 6 or 9 numbers, which came as the argument `name`.
    pub fn of(name: &'static str, numbers: &[f64]) -> Result<Self> {
        require_finite(name, numbers)?;
        let mut matrix = Self::affine([0.0; 3], [0.0; 3]);
        matrix.0.as_flattened_mut()[..numbers.len()].copy_from_slice(numbers);
        Ok(matrix)
    }

    /// Its nine numbers, as kernels take them.
    pub fn to_floats(self) -> [f32; 9] {
        from_fn(|k| self.0[k / 3][k % 3] as f32)
    }

    /// Its first `rows`, as 64F.
    pub fn to_mat(self, rows: i32) -> Result<Mat> {
        Mat::from_bytes(Size::new(3, rows), Depth::F64.channels(1), bytemuck::cast_slice(&self.0[..rows as usize]))
    }

    /// None if it is singular.
    pub fn inverse(self) -> Option<Self> {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |i: usize, j: usize| at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1);
        let determinant: f64 = (0..3).map(|j| at(2, j) * cofactor(2, j)).sum();
        (determinant != 0.0).then(|| Self(from_fn(|i| from_fn(|j| cofactor(j, i) / determinant))))
    }

    /// Transforms a point, and returns it in homogeneous coordinates.
    pub fn apply(self, [x, y]: [f64; 2]) -> [f64; 3] {
        self.0.map(|row| row[0] * x + row[1] * y + row[2])
    }
}

impl Mul for Matrix {
    type Output = Self;

    fn mul(self, right: Self) -> Self {
        Self(self.0.map(|row| from_fn(|j| (0..3).map(|k| row[k] * right.0[k][j]).sum())))
    }
}

pub fn require_finite(name: &'static str, numbers: &[f64]) -> Result<()> {
    for number in numbers {
        require!(number.is_finite(), name, "finite numbers", number);
    }
    Ok(())
}
