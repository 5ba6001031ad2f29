//! Flip and CopyMakeBorder: an image mirrored, or placed inside a larger one.

use strum::FromRepr;

use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Expr, Function, Grid, Kind, Launch, Operand, Program, kernel_file};
use crate::types::{BorderType, Depth, MAX_SIDE, Scalar, Size};

const BORDERS: &str = kernel_file!("geometry/border.cl");

/// One job's kernels: a gather, which pipelines can fuse, and a faster one for short elements.
struct Kernels {
    gather: Function,
    rows: Program,
}

const fn kernels(name: &'static str) -> Kernels {
    Kernels {
        gather: Function::new(name, Kind::Gather, &[kernel_file!("layout/place.cl")])
            .with_libraries(&[BORDERS])
            .moving_only(),
        rows: Program { name, sources: &[BORDERS, kernel_file!("layout/place_rows.cl")] },
    }
}
static FLIP: Kernels = kernels("flip");
static COPY_MAKE_BORDER: Kernels = kernels("copy_make_border");

/// The flag of a BorderType that keeps it from reading around a view, which gpucv never does.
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
    fn store(&self, call: &mut Call<'_>, kernels: &'static Kernels, src: &GpuMat, dst: &Array) -> Result<()> {
        let (depth, outside) = (src.depth(), &self.outside.values[..src.channels()]);
        let [mirror_x, mirror_y] = self.mirrored.map(i32::from);
        let modes = [("MIRROR_X", mirror_x), ("MIRROR_Y", mirror_y), ("BORDER", self.border as i32)];
        let row_bytes = self.size.width as usize * src.pixel.bytes();
        if call.is_recording() || depth.bytes() >= 4 || row_bytes > MAX_SIDE as usize {
            let origin = Operand::values(Depth::S32, &self.origin.map(f64::from));
            let gather =
                Expr::new(&kernels.gather, src.pixel, [Operand::sampled(src), origin, Operand::values(depth, outside)]);
            let gather = modes.into_iter().fold(gather, |gather, (name, mode)| gather.define(name, mode));
            return call.store("dst", dst, self.size, gather);
        }
        let dst = call.output("dst", dst, self.size, src.pixel)?;
        let mut outside = outside.iter().flat_map(|&value| depth.encode(value));
        let outside: [u8; 8] = std::array::from_fn(|_| outside.next().unwrap_or(0));
        let launch = Launch::over(&kernels.rows, Grid::row_items((row_bytes + 15).div_ceil(16), dst.rows()));
        let launch = modes.into_iter().fold(launch, |launch, (name, mode)| launch.define(name, mode));
        call.submit(launch.define("PIXEL", src.pixel.bytes()).read(src).write(&dst).value(self.origin).value(outside))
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
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let size = src.size;
        let origin = [i32::from(mirrored[0]) * (size.width - 1), i32::from(mirrored[1]) * (size.height - 1)];
        let placement = Placement { size, origin, mirrored, border: BorderType::Replicate, outside: Scalar::default() };
        placement.store(call, &FLIP, &src, dst)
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
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let width = widened(src.size.width, [("left", left), ("right", right)])?;
        let size = Size::new(width, widened(src.size.height, [("top", top), ("bottom", bottom)])?);
        let placement = Placement { size, origin: [-left, -top], mirrored: [false; 2], border, outside };
        placement.store(call, &COPY_MAKE_BORDER, &src, dst)
    })
}
