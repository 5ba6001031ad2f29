//! Between Cartesian and polar coordinates.

use std::f64::consts::TAU;

use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::arithmetic::{cartesian, magnitude, phase};
use crate::plan::kernels::layout::{append, channel};
use crate::plan::{Expr, Input, Numbers};
use crate::types::{Depth, PixelType, Size};

fn floats(call: &mut Call<'_>, name: &'static str, array: &Array, channels: &[usize]) -> Result<GpuMat> {
    let image = call.input(name, array)?;
    image.require(name, &[Depth::F16, Depth::F32, Depth::F64], channels).map(|()| image)
}

/// Where the x and y of some vectors are.
#[derive(Clone, Copy)]
pub enum Vectors<'a> {
    /// In an image each.
    Planar(&'a Array, &'a Array),
    /// In the two channels of one image.
    Interleaved(&'a Array),
}

/// Which polar coordinate of the vectors (x, y) an output gets.
#[derive(Clone, Copy)]
enum Part {
    Magnitude { squared: bool },
    Angle { in_degrees: bool },
}

/// The two coordinates of each vector: x and y, or its length and its angle.
struct Coordinates {
    both: [Input; 2],
    size: Size,
    /// The type of each coordinate.
    pixel: PixelType,
}

impl Coordinates {
    fn interleaved(call: &mut Call<'_>, name: &'static str, array: &Array) -> Result<Self> {
        let image = floats(call, name, array, &[2])?;
        let pixel = image.depth().channels(1);
        let both = [0, 1].map(|order| channel::Function { order, src: (&image).into() }.expr(pixel).into());
        Ok(Self { both, size: image.size, pixel })
    }

    fn cartesian(call: &mut Call<'_>, x: &Array, y: &Array) -> Result<Self> {
        let (x, y) = (floats(call, "x", x, &[1, 2, 3, 4])?, call.input("y", y)?);
        y.require_like("y", &x)?;
        Ok(Self { size: x.size, pixel: x.pixel, both: [x.into(), y.into()] })
    }

    fn polar(call: &mut Call<'_>, magnitude: Option<&Array>, angle: &Array, channels: &[usize]) -> Result<Self> {
        let angle = floats(call, "angle", angle, channels)?;
        let length = match call.optional("magnitude", magnitude)? {
            Some(image) => image.require_like("magnitude", &angle).map(|()| Input::from(image))?,
            None => Input::all(angle.depth(), 1.0),
        };
        Ok(Self { size: angle.size, pixel: angle.pixel, both: [length, angle.into()] })
    }

    fn to_polar(&self, part: Part) -> Expr {
        let [x, y] = self.both.clone();
        match part {
            Part::Magnitude { squared } => magnitude::Function { squared, x, y }.expr(self.pixel),
            Part::Angle { in_degrees } => {
                let [units, turn] = [if in_degrees { 360.0 / TAU } else { 1.0 }, TAU]
                    .map(|v| Numbers::one(self.pixel.depth.computed(), v));
                phase::Function { x, y, units, turn }.expr(self.pixel)
            }
        }
    }

    fn to_cartesian(&self, in_degrees: bool) -> [Expr; 2] {
        [false, true].map(|is_y| {
            let ([magnitude, angle], degree) =
                (self.both.clone(), Numbers::one(self.pixel.depth.computed(), TAU / 360.0));
            cartesian::Function { is_y, in_degrees, magnitude, angle, degree }.expr(self.pixel)
        })
    }
}

fn interleave([first, second]: [Expr; 2]) -> Expr {
    let pixel = first.pixel().depth.channels(2);
    append::Function { first: first.into(), second: second.into() }.expr(pixel)
}

fn to_polar<const N: usize>(vectors: Vectors<'_>, outputs: [(&Array, Part); N], stream: Option<&Stream>) -> Result<()> {
    let (Vectors::Planar(first, second) | Vectors::Interleaved(first @ second)) = vectors;
    exec::call_with_halves(stream, &[first, second, outputs[0].0, outputs[N - 1].0].map(Some), |call| {
        let vectors = match vectors {
            Vectors::Planar(x, y) => Coordinates::cartesian(call, x, y),
            Vectors::Interleaved(xy) => Coordinates::interleaved(call, "xy", xy),
        }?;
        let name = |part| if matches!(part, Part::Angle { .. }) { "angle" } else { "magnitude" };
        call.store_all(vectors.size, &outputs.map(|(array, part)| (name(part), array, vectors.to_polar(part))))
    })
}

/// The length of each vector (x, y).
pub fn magnitude(vectors: Vectors<'_>, magnitude: &Array, stream: Option<&Stream>) -> Result<()> {
    to_polar(vectors, [(magnitude, Part::Magnitude { squared: false })], stream)
}

/// `x * x + y * y`.
pub fn magnitude_sqr(vectors: Vectors<'_>, magnitude: &Array, stream: Option<&Stream>) -> Result<()> {
    to_polar(vectors, [(magnitude, Part::Magnitude { squared: true })], stream)
}

/// The angle of each vector (x, y), from 0 to a full turn.
pub fn phase(vectors: Vectors<'_>, angle: &Array, in_degrees: bool, stream: Option<&Stream>) -> Result<()> {
    to_polar(vectors, [(angle, Part::Angle { in_degrees })], stream)
}

/// The length and the angle of each vector (x, y).
pub fn cart_to_polar(
    vectors: Vectors<'_>,
    magnitude: &Array,
    angle: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    to_polar(vectors, [(magnitude, Part::Magnitude { squared: false }), (angle, Part::Angle { in_degrees })], stream)
}

/// Like `cart_to_polar`, between images of two channels.
pub fn cart_to_polar_interleaved(
    xy: &Array,
    magnitude_angle: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(xy), Some(magnitude_angle)], |call| {
        let vectors = Coordinates::interleaved(call, "xy", xy)?;
        let parts = [Part::Magnitude { squared: false }, Part::Angle { in_degrees }].map(|part| vectors.to_polar(part));
        call.store("magnitude_angle", magnitude_angle, vectors.size, interleave(parts))
    })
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
    exec::call_with_halves(stream, &[magnitude, Some(angle), Some(x), Some(y)], |call| {
        let vectors = Coordinates::polar(call, magnitude, angle, &[1, 2, 3, 4])?;
        let [across, down] = vectors.to_cartesian(in_degrees);
        call.store_all(vectors.size, &[("x", x, across), ("y", y, down)])
    })
}

/// Like `polar_to_cart`, into an image of two channels.
pub fn polar_to_interleaved(
    magnitude: Option<&Array>,
    angle: &Array,
    xy: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[magnitude, Some(angle), Some(xy)], |call| {
        let vectors = Coordinates::polar(call, magnitude, angle, &[1])?;
        call.store("xy", xy, vectors.size, interleave(vectors.to_cartesian(in_degrees)))
    })
}

/// Like `polar_to_cart`, between images of two channels.
pub fn polar_to_cart_interleaved(
    magnitude_angle: &Array,
    xy: &Array,
    in_degrees: bool,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(magnitude_angle), Some(xy)], |call| {
        let vectors = Coordinates::interleaved(call, "magnitude_angle", magnitude_angle)?;
        call.store("xy", xy, vectors.size, interleave(vectors.to_cartesian(in_degrees)))
    })
}
