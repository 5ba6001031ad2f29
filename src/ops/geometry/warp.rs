//! WarpAffine, WarpPerspective and Rotate.

use super::linear_bytes;
use super::mapped::{Convention, Gather, MAPPED, Mapping};
use super::matrix::{Matrix, require_finite};
use super::sampler::SAMPLER;
use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::plan::{Operand, kernel_file};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar, Size};

static WARP: Gather =
    Gather::new("warp", &[SAMPLER, MAPPED, kernel_file!("geometry/projection.cl"), kernel_file!("geometry/warp.cl")]);

/// A flag that changes nothing: every pixel is always written.
const FILL_OUTLIERS: i32 = 8;
/// The flag for a matrix that maps the output to the source.
const INVERSE_MAP: i32 = 16;

/// The kind of a warp. Its value is the number of rows in its matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    /// WarpAffine.
    Affine = 2,
    /// WarpPerspective.
    Perspective = 3,
}

/// The arguments of a warp, but for its images.
pub struct Warp<'a> {
    /// Which warp it is.
    pub transform: Transform,
    /// The matrix.
    pub m: &'a Array,
    /// The output's size; the source's if empty.
    pub d_size: Size,
    /// An [`Inter`] and its flags.
    pub flags: i32,
    /// What lies outside the source.
    pub border: BorderType,
    /// The pixel of a Constant border.
    pub outside: Scalar,
}

/// Whether OpenCV CUDA hands such a warp to NPP, if its border is Constant.
fn goes_to_npp(pixel: PixelType, flags: i32) -> bool {
    match (pixel.depth, pixel.channels) {
        (Depth::U8, 1) | (Depth::S32, 4) => flags == Inter::Cubic as i32,
        (Depth::U8, 3) | (Depth::U16 | Depth::S32, 1 | 3) => {
            flags == Inter::Cubic as i32 || flags == Inter::Linear as i32
        }
        _ => false,
    }
}

/// `matrix` is the 6 or 9 numbers that map the output to the source.
fn store(
    call: &mut Call<'_>,
    src: &GpuMat,
    dst: &Array,
    d_size: Size,
    matrix: &[f64],
    mapping: &Mapping,
) -> Result<()> {
    let size = if d_size.checked("d_size")?.is_empty() { src.size } else { d_size };
    if linear_bytes::suits(call, mapping, src, size) {
        let dst = call.output("dst", dst, size, src.pixel)?;
        return call.submit(linear_bytes::warp(mapping, src, &dst, matrix));
    }
    let warped = mapping.expr(&WARP, src, [Operand::values(Depth::F32, matrix)]);
    call.store("dst", dst, size, warped.define("PERSPECTIVE", matrix.len() == 9))
}

/// Warps by an affine or a perspective matrix.
pub fn warp(src: &Array, dst: &Array, warp: Warp<'_>, stream: Option<&Stream>) -> Result<()> {
    let given = Matrix::read("m", warp.m, warp.transform as i32)?;
    let to_source = if warp.flags & INVERSE_MAP != 0 { given } else { given.inverse().unwrap_or_default() };
    let flags = if warp.flags < 0 { warp.flags } else { warp.flags & !(FILL_OUTLIERS | INVERSE_MAP) };
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let mut mapping = Mapping::new("flags", flags, src.pixel, warp.border, warp.outside)?;
        if warp.border == BorderType::Constant && goes_to_npp(src.pixel, flags) {
            mapping.convention = Convention::NppWarp;
        }
        store(call, &src, dst, warp.d_size, to_source.numbers(warp.transform as i32), &mapping)
    })
}

/// Turns by `angle` degrees about pixel (0, 0), and then shifts.
pub fn rotate(
    src: &Array,
    dst: &Array,
    d_size: Size,
    angle: f64,
    [x, y]: [f64; 2],
    inter: Inter,
    stream: Option<&Stream>,
) -> Result<()> {
    for (name, number) in [("angle", angle), ("x_shift", x), ("y_shift", y)] {
        require_finite(name, &[number])?;
    }
    let to_source = Matrix::turn(-angle, 1.0, [0.0; 2]) * Matrix::turn(0.0, 1.0, [-x, -y]);
    let mapping =
        Mapping { convention: Convention::NppRotate, inter, border: BorderType::Constant, outside: Scalar::default() };
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        store(call, &src, dst, d_size, to_source.numbers(2), &mapping)
    })
}
