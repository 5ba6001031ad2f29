//! Flip and CopyMakeBorder: an image mirrored, or placed inside a larger one.

use strum::FromRepr;

use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::kernels::cpu;
use crate::plan::kernels::layout::{place, place_rows, placement};
use crate::plan::kernels::prelude::image::Place;
use crate::plan::{Grid, Input, Numbers, Operand, Tuned};
use crate::types::{BorderType, MAX_SIDE, Scalar, Size};

/// The BorderType flag that forbids reading pixels outside a view. gpucv never reads them, so it ignores the flag.
const ISOLATED: i32 = 16;

/// How Flip mirrors. `Horizontal` plus `Vertical` is the same as `Both`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum FlipType {
    /// Left to right and top to bottom.
    Both = -1,
    /// Top to bottom, as in Emgu CV and as OpenCV's flip code 0.
    None = 0,
    /// Left to right.
    Horizontal = 1,
    /// Top to bottom.
    Vertical = 2,
}

/// Where an output's pixels come from.
#[derive(Clone, Copy)]
struct Placement {
    size: Size,
    /// The place in the source of the output's first pixel.
    origin: [i32; 2],
    /// Whether the source is read backwards, across and down.
    mirrored: [bool; 2],
    border: BorderType,
    outside: Scalar,
}

impl Placement {
    fn macros(&self) -> placement::Macros {
        placement::Macros { mirror_x: self.mirrored[0], mirror_y: self.mirrored[1], border: self.border }
    }

    /// The bytes of the constant border's pixel, and zeros after them.
    fn outside_bytes<const N: usize>(&self, src: &GpuMat) -> [u8; N] {
        let mut bytes = self.outside.values[..src.channels()].iter().flat_map(|&value| src.depth().encode(value));
        std::array::from_fn(|_| bytes.next().unwrap_or(0))
    }

    fn on_cpu(&self, operands: &[Operand], dst: &GpuMat) -> Option<Tuned> {
        let src = place::Operands::from(operands).src.image()?;
        let kernel = cpu::place::Kernel {
            t: src.pixel,
            grid: Grid::over(dst, cpu::place::TILE_COLS, cpu::place::TILE_ROWS),
            src,
            dst,
            origin: Place { x: self.origin[0], y: self.origin[1] },
            outside: cpu::place::Pixel { words: bytemuck::cast(self.outside_bytes::<32>(src)) },
            placement_macros: self.macros(),
        };
        Some(Tuned { launch: kernel.launch(), speedup: 3.0 })
    }

    /// The kernel that moves 16 bytes at a time, for elements shorter than a word.
    fn by_rows(&self, operands: &[Operand], dst: &GpuMat) -> Option<Tuned> {
        let src = place::Operands::from(operands).src.image()?;
        let kernel = place_rows::Kernel {
            pixel: src.pixel.bytes(),
            grid: Grid::row_items((dst.row_bytes() + 15).div_ceil(16), dst.rows()),
            src,
            dst,
            origin: Place { x: self.origin[0], y: self.origin[1] },
            outside: place_rows::Pixel { words: bytemuck::cast(self.outside_bytes::<8>(src)) },
            placement_macros: self.macros(),
        };
        Some(Tuned { launch: kernel.launch(), speedup: 1.5 })
    }

    fn store(self, call: &mut Call<'_>, name: &'static str, src: &GpuMat, dst: &Array) -> Result<()> {
        let outside = Input::constant(Numbers::of(src.depth(), &self.outside.values[..src.channels()]));
        let gather = place::Function { src, origin: self.origin.into(), outside, placement_macros: self.macros() };
        let mut gather = gather.expr(src.pixel).named(name);
        if src.is_on_cpu() {
            gather = gather.with_any_tuner(move |operands, dst| self.on_cpu(operands, dst));
        } else if src.depth().bytes() < 4 && self.size.width as usize * src.pixel.bytes() <= MAX_SIDE as usize {
            gather = gather.with_tuner(move |operands, dst| self.by_rows(operands, dst));
        }
        call.store("dst", dst, self.size, gather)
    }
}

/// Mirrors an image. `code` is a [`FlipType`], or the sum of `Horizontal` and `Vertical`.
pub fn flip(src: &Array, dst: &Array, code: i32, stream: Option<&Stream>) -> Result<()> {
    let is_sum = code == FlipType::Horizontal as i32 + FlipType::Vertical as i32;
    let mirrored = match FlipType::from_repr(code).or(is_sum.then_some(FlipType::Both)) {
        Some(FlipType::Both) => [true, true],
        Some(FlipType::Horizontal) => [true, false],
        Some(FlipType::None | FlipType::Vertical) => [false, true],
        None => return Err(Error::argument("flip_type", "a value of FlipType", code)),
    };
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let size = src.size;
        let origin = [i32::from(mirrored[0]) * (size.width - 1), i32::from(mirrored[1]) * (size.height - 1)];
        let placement = Placement { size, origin, mirrored, border: BorderType::Replicate, outside: Scalar::default() };
        placement.store(call, "flip", &src, dst)
    })
}

/// `length` with a margin on each side.
fn widened(length: i32, margins: [(&'static str, i32); 2]) -> Result<i32> {
    margins.into_iter().try_fold(length, |length, (name, margin)| {
        let room = MAX_SIDE - length;
        require!((0..=room).contains(&margin), name, format_args!("0 to {room} pixels"), margin);
        Ok(length + margin)
    })
}

/// Surrounds an image with a border. `code` is a [`BorderType`], with or without `Isolated`.
pub fn copy_make_border(
    src: &Array,
    dst: &Array,
    [top, bottom, left, right]: [i32; 4],
    code: i32,
    outside: Scalar,
    stream: Option<&Stream>,
) -> Result<()> {
    let border = BorderType::from_repr(code & !ISOLATED);
    let expected = "Constant, Replicate, Reflect, Wrap or Reflect101";
    let border = border.ok_or_else(|| Error::argument("border_type", expected, code))?;
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let width = widened(src.size.width, [("left", left), ("right", right)])?;
        let size = Size::new(width, widened(src.size.height, [("top", top), ("bottom", bottom)])?);
        let placement = Placement { size, origin: [-left, -top], mirrored: [false; 2], border, outside };
        placement.store(call, "copy_make_border", &src, dst)
    })
}
