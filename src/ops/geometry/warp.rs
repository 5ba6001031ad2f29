//! WarpAffine, WarpPerspective and Rotate.

use std::sync::Arc;

use super::linear_bytes;
use super::mapped::{Convention, Gather, MAPPED, Mapping, Outside};
use super::matrix::{Matrix, require_finite};
use super::sampler::SAMPLER;
use crate::error::Result;
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, Content, GpuMat};
use crate::plan::{Launch, Numbers, Operand, Program, REALS, kernel_file};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar, Size};

static WARP: Gather =
    Gather::new("warp", &[SAMPLER, MAPPED, kernel_file!("geometry/projection.cl"), kernel_file!("geometry/warp.cl")]);
static MATRIX: Program =
    Program { name: "warp matrix", sources: &[REALS[0], REALS[1], kernel_file!("geometry/matrix.cl")] };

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
    pub outside: Outside,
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

/// `matrix` maps the output to the source.
fn store(
    call: &mut Call<'_>,
    src: &GpuMat,
    (dst, d_size): (&Array, Size),
    (transform, matrix): (Transform, Operand),
    mapping: &Mapping,
) -> Result<()> {
    let size = if d_size.checked("d_size")?.is_empty() { src.size } else { d_size };
    let is_perspective = transform == Transform::Perspective;
    if let (Operand::Values(matrix), true) = (&matrix, linear_bytes::suits(call, mapping, src, size)) {
        let dst = call.output("dst", dst, size, src.pixel)?;
        return call.submit(linear_bytes::warp(mapping, src, &dst, is_perspective, matrix.clone()));
    }
    let is_in_memory = matches!(matrix, Operand::Table(_));
    let warped = mapping.expr(call, &WARP, src, (dst, size), [matrix])?;
    call.store("dst", dst, size, warped.define("PERSPECTIVE", is_perspective).define("IN_MEMORY", is_in_memory))
}

/// The nine numbers that map the output to the source, from the 6 or 9 of `m`.
fn to_source(m: &[f64], inverts: bool) -> Result<Numbers> {
    let given = Matrix::of("m", m)?;
    Ok(Numbers::of(Depth::F32, if inverts { given.inverse().unwrap_or_default() } else { given }.numbers(3)))
}

/// The same as an operand. A recording must not fix them, since `m` may hold others at each run.
fn matrix_operand(call: &mut Call<'_>, m: &Array, transform: Transform, inverts: bool) -> Result<Operand> {
    let now = Array::from(m.content());
    now.layout().require_size("m", Size::new(3, transform as i32))?;
    now.layout().require("m", &[Depth::F32, Depth::F64], &[1])?;
    match now.content() {
        Content::Device(_) if call.is_recording() => {
            let (given, made) = (call.input("m", m)?, call.temporary(Size::new(9, 1), Depth::F32.channels(1))?);
            given.require_like("m", &now.layout())?;
            let launch = Launch::new(&MATRIX, 1).define("M", given.depth()).define("INVERTS", inverts);
            call.submit(launch.read(&given).write(&made)).map(|()| Operand::Table(made))
        }
        Content::Host(mat) if call.is_recording() => {
            let watched = call.watch(&mat)?;
            let refresh = move || to_source(&watched.numbers()?, inverts);
            Ok(Operand::Current(refresh()?, Arc::new(refresh)))
        }
        _ => to_source(&now.to_host("m")?.to_numbers()?, inverts).map(Operand::Values),
    }
}

/// Warps by an affine or a perspective matrix.
pub fn warp(src: &Array, dst: &Array, warp: Warp<'_>, stream: Option<&Stream>) -> Result<()> {
    let flags = if warp.flags < 0 { warp.flags } else { warp.flags & !(FILL_OUTLIERS | INVERSE_MAP) };
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let matrix = matrix_operand(call, warp.m, warp.transform, warp.flags & INVERSE_MAP == 0)?;
        let src = call.input("src", src)?;
        let mut mapping = Mapping::new("flags", flags, src.pixel, warp.outside)?;
        if matches!(warp.outside, Outside::Border(BorderType::Constant, _)) && goes_to_npp(src.pixel, flags) {
            mapping.convention = Convention::NppWarp;
        }
        store(call, &src, (dst, warp.d_size), (warp.transform, matrix), &mapping)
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
    let outside = Outside::Border(BorderType::Constant, Scalar::default());
    let mapping = Mapping { convention: Convention::NppRotate, inter, outside };
    exec::call(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        store(
            call,
            &src,
            (dst, d_size),
            (Transform::Affine, Operand::values(Depth::F32, to_source.numbers(3))),
            &mapping,
        )
    })
}
