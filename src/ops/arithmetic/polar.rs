//! Between Cartesian and polar coordinates.

use std::f64::consts::TAU;

use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::arithmetic::{cartesian, magnitude, phase};
use crate::plan::{Input, Numbers};
use crate::types::Depth;

fn floats(call: &mut Call<'_>, name: &'static str, array: &Array) -> Result<GpuMat> {
    let image = call.input(name, array)?;
    image.require(name, &[Depth::F32, Depth::F64], &[1, 2, 3, 4]).map(|()| image)
}

/// Which polar coordinate of the vectors (x, y) an output gets.
#[derive(Clone, Copy)]
enum Part {
    Magnitude { squared: bool },
    Angle { in_degrees: bool },
}

fn to_polar<const N: usize>(x: &Array, y: &Array, outputs: [(&Array, Part); N], stream: Option<&Stream>) -> Result<()> {
    exec::call(stream, &[x, y, outputs[0].0, outputs[N - 1].0].map(Some), |call| {
        let (x, y) = (floats(call, "x", x)?, call.input("y", y)?);
        y.require_like("y", &x)?;
        let outputs = outputs.map(|(array, part)| match part {
            Part::Magnitude { squared } => {
                ("magnitude", array, magnitude::Function { squared, x: (&x).into(), y: (&y).into() }.expr(x.pixel))
            }
            Part::Angle { in_degrees } => {
                let [units, turn] =
                    [if in_degrees { 360.0 / TAU } else { 1.0 }, TAU].map(|v| Numbers::one(x.depth(), v));
                ("angle", array, phase::Function { x: (&x).into(), y: (&y).into(), units, turn }.expr(x.pixel))
            }
        });
        call.store_all(x.size, &outputs)
    })
}

/// The length of each vector (x, y).
pub fn magnitude(x: &Array, y: &Array, magnitude: &Array, stream: Option<&Stream>) -> Result<()> {
    to_polar(x, y, [(magnitude, Part::Magnitude { squared: false })], stream)
}

/// `x * x + y * y`.
pub fn magnitude_sqr(x: &Array, y: &Array, magnitude: &Array, stream: Option<&Stream>) -> Result<()> {
    to_polar(x, y, [(magnitude, Part::Magnitude { squared: true })], stream)
}

/// The angle of each vector (x, y), from 0 to a full turn.
pub fn phase(x: &Array, y: &Array, angle: &Array, in_degrees: bool, stream: Option<&Stream>) -> Result<()> {
    to_polar(x, y, [(angle, Part::Angle { in_degrees })], stream)
}

/// The length and the angle of each vector (x, y).
pub fn cart_to_polar(
    x: &Array,
    y: &Array,
    magnitude: &Array,
    angle: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    to_polar(x, y, [(magnitude, Part::Magnitude { squared: false }), (angle, Part::Angle { in_degrees })], stream)
}

/// The vectors of these lengths, or of length 1, and these angles.
pub fn polar_to_cart(
    magnitude: Option<&Array>,
    angle: &Array,
    x: &Array,
    y: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[magnitude, Some(angle), Some(x), Some(y)], |call| {
        let angle = floats(call, "angle", angle)?;
        let length = match call.optional("magnitude", magnitude)? {
            Some(image) => image.require_like("magnitude", &angle).map(|()| Input::from(image))?,
            None => Input::all(angle.depth(), 1.0),
        };
        let degree = Numbers::one(angle.depth(), TAU / 360.0);
        let along = |is_y| {
            cartesian::Function {
                is_y,
                in_degrees,
                magnitude: length.clone(),
                angle: (&angle).into(),
                degree: degree.clone(),
            }
            .expr(angle.pixel)
        };
        call.store_all(angle.size, &[("x", x, along(false)), ("y", y, along(true))])
    })
}
