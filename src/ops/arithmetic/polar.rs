//! Between Cartesian and polar coordinates.

use std::f64::consts::TAU;

use super::element;
use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Operand, kernel_file};
use crate::types::Depth;

static MAGNITUDE: Function = element("magnitude", &[kernel_file!("arithmetic/magnitude.cl")]);
static PHASE: Function = element("phase", &[kernel_file!("arithmetic/phase.cl")]).with_weight(true);
static CARTESIAN: Function = element("polar_to_cart", &[kernel_file!("arithmetic/cartesian.cl")]).with_weight(true);

fn floats(call: &mut Call<'_>, name: &'static str, array: &Array) -> Result<GpuMat> {
    let image = call.input(name, array)?;
    image.require(name, &[Depth::F32, Depth::F64], &[1, 2, 3, 4]).map(|()| image)
}

/// What an output gets of the vectors (x, y).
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
            Part::Magnitude { squared } => (
                "magnitude",
                array,
                Expr::new(&MAGNITUDE, x.pixel, [(&x).into(), (&y).into()]).define("SQUARED", squared),
            ),
            Part::Angle { in_degrees } => {
                let [units, turn] =
                    [if in_degrees { 360.0 / TAU } else { 1.0 }, TAU].map(|v| Operand::value(x.depth(), v));
                ("angle", array, Expr::new(&PHASE, x.pixel, [(&x).into(), (&y).into(), units, turn]))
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
            Some(image) => image.require_like("magnitude", &angle).map(|()| Operand::Image(image))?,
            None => Operand::value(angle.depth(), 1.0),
        };
        let unit = Operand::value(angle.depth(), if in_degrees { TAU / 360.0 } else { 1.0 });
        let operands = [length, (&angle).into(), unit];
        let along = |function| Expr::new(&CARTESIAN, angle.pixel, operands.clone()).define("FUNCTION", function);
        call.store_all(angle.size, &[("x", x, along("cos")), ("y", y, along("sin"))])
    })
}
