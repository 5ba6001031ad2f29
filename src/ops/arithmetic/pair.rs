//! The two operands of a binary operation, of which one may be a scalar.

use crate::error::{Error, Result, require};
use crate::exec::Call;
use crate::mat::{Array, GpuMat, Layout};
use crate::plan::{Input, Numbers};
use crate::types::{Depth, Scalar};

pub enum Side {
    Image(GpuMat),
    Scalar(Scalar),
}

pub struct Pair {
    pub sides: [Side; 2],
    /// The layout of the first operand that is an image.
    pub image: Layout,
}

impl Pair {
    /// Takes both operands. Two images must agree in size and channels, but not in depth.
    pub fn take(call: &mut Call<'_>, names: [&'static str; 2], arrays: [&Array; 2]) -> Result<Self> {
        let mut side = |index: usize| match arrays[index].scalar() {
            Some(value) => Ok(Side::Scalar(value)),
            None => call.input(names[index], arrays[index]).map(Side::Image),
        };
        Self::of(names[1], [side(0)?, side(1)?])
    }

    /// Like `take`, for operands that must have the same depth.
    pub fn take_alike(call: &mut Call<'_>, names: [&'static str; 2], arrays: [&Array; 2]) -> Result<Self> {
        let pair = Self::take(call, names, arrays)?;
        let [first, second] = pair.depths();
        require!(first == second, names[1], format_args!("depth {first}"), second);
        Ok(pair)
    }

    fn of(name: &'static str, sides: [Side; 2]) -> Result<Self> {
        let image = match &sides {
            [Side::Image(first), Side::Image(second)] => {
                let alike = first.size == second.size && first.channels() == second.channels();
                require!(alike, name, format_args!("the size and channels of {}", first.layout()), second.layout());
                first.layout()
            }
            [Side::Image(image), _] | [_, Side::Image(image)] => image.layout(),
            _ => return Err(Error::argument(name, "an image, beside a scalar", "another scalar")),
        };
        Ok(Self { sides, image })
    }

    /// The depth of each side; a scalar has the image's.
    pub fn depths(&self) -> [Depth; 2] {
        self.sides.each_ref().map(|side| match side {
            Side::Image(image) => image.depth(),
            Side::Scalar(_) => self.image.depth(),
        })
    }

    pub fn has_scalar(&self) -> bool {
        self.sides.iter().any(|side| matches!(side, Side::Scalar(_)))
    }

    /// The result's depth: `asked`, or else the operands' depth. Operands of different depths require `asked`.
    pub fn result_depth(&self, name: &'static str, asked: Option<Depth>) -> Result<Depth> {
        let [first, second] = self.depths();
        require!(asked.is_some() || first == second, name, format_args!("depth {first}, or a result depth"), second);
        Ok(asked.unwrap_or(first))
    }

    /// Both operands, with a scalar as a constant of `depth`.
    pub fn into_inputs(self, depth: Depth) -> [Input; 2] {
        self.sides.map(|side| match side {
            Side::Image(image) => image.into(),
            Side::Scalar(value) => Input::constant(Numbers::of(depth, &value.values[..self.image.channels()])),
        })
    }

    /// Both operands. A scalar is converted by `constant`, which gets the operand's index, 0 or 1, and its value.
    pub fn inputs_with(&self, constant: impl Fn(usize, Scalar) -> Numbers) -> [Input; 2] {
        std::array::from_fn(|index| match &self.sides[index] {
            Side::Image(image) => image.into(),
            Side::Scalar(value) => Input::constant(constant(index, *value)),
        })
    }
}
