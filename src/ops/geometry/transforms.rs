//! The matrices that the warps take, made on the host.

use std::array::from_fn;

use super::matrix::{Matrix, require_finite};
use crate::error::{Error, Result, require};
use crate::mat::{Array, Content};
use crate::ops::copy::copy_to;

/// Writes the first `rows` of `matrix` to `array`. If that is a Mat, no device is needed.
fn deliver(matrix: Matrix, rows: i32, array: &Array) -> Result<()> {
    let made = matrix.to_mat(rows)?;
    if let Content::Host(_) = array.image("map_matrix")?.content() {
        array.create(made.size, made.pixel, false)?;
        return made.copy_to(&array.to_host("map_matrix")?);
    }
    copy_to(&made.into(), array, None, None)
}

/// The 2x3 matrix that turns by `angle` degrees and scales, both about `center`.
pub fn get_rotation_matrix_2d(center: [f32; 2], angle: f64, scale: f64, map_matrix: &Array) -> Result<()> {
    let [x, y] = center.map(f64::from);
    for (name, number) in [("center_x", x), ("center_y", y), ("angle", angle), ("scale", scale)] {
        require_finite(name, &[number])?;
    }
    deliver(Matrix::turn(angle, scale, [x, y]) * Matrix::turn(0.0, 1.0, [-x, -y]), 2, map_matrix)
}

/// The matrix that takes the three basis vectors to the first three points, and (1, 1, 1) to the fourth, if any.
fn frame(name: &'static str, coordinates: &[f32], count: usize) -> Result<Matrix> {
    let length = coordinates.len();
    require!(length == 2 * count, name, format_args!("x and y of {count} points"), format_args!("{length} numbers"));
    let numbers: Vec<f64> = coordinates.iter().map(|&number| number.into()).collect();
    require_finite(name, &numbers)?;
    let point = |i: usize| [numbers[2 * (i % count)], numbers[2 * (i % count) + 1]];
    // Twice the signed area of the triangle of points i, i + 1 and i + 2. With four points, this covers every triangle.
    let area = |i: usize| {
        let [a, b, c] = from_fn(|k| point(i + k));
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let is_spread = (0..count).all(|i| area(i) != 0.0);
    require!(is_spread, name, "no three points on one line", format_args!("{coordinates:?}"));
    let weights = if count == 4 { [area(1), -area(2), area(3)] } else { [1.0; 3] };
    Ok(Matrix([from_fn(|i| point(i)[0] * weights[i]), from_fn(|i| point(i)[1] * weights[i]), weights]))
}

fn between(src: &[f32], dest: &[f32], count: usize) -> Result<Matrix> {
    let back = frame("src", src, count)?.inverse();
    let back = back.ok_or_else(|| Error::argument("src", "no three points on one line", format_args!("{src:?}")))?;
    Ok(frame("dest", dest, count)? * back)
}

/// The 2x3 matrix that takes three points to three others.
pub fn get_affine_transform(src: &[f32], dest: &[f32], map_matrix: &Array) -> Result<()> {
    deliver(between(src, dest, 3)?, 2, map_matrix)
}

/// The 3x3 matrix that takes four points to four others.
pub fn get_perspective_transform(src: &[f32], dest: &[f32], map_matrix: &Array) -> Result<()> {
    let matrix = between(src, dest, 4)?;
    // The last element is normally scaled to 1, but it is 0 if the transform sends the origin to infinity.
    let divisor = if matrix.0[2][2] != 0.0 { matrix.0[2][2] } else { matrix.apply([src[0].into(), src[1].into()])[2] };
    deliver(Matrix(matrix.0.map(|row| row.map(|number| number / divisor))), 3, map_matrix)
}
