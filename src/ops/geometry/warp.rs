//! WarpAffine, WarpPerspective and Rotate.

use super::mapped::{Convention, Mapping, Outside};
use super::mapped_tuned::{self, Places};
use super::matrix::{Matrix, require_finite};
use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, Content, GpuMat, Mat};
use crate::plan::List;
use crate::plan::kernels::geometry::{matrix, projection, warp, warp_by_image, warp_map};
use crate::types::{BorderType, Depth, Inter, PixelType, Scalar, Size};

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

/// The arguments of a warp, other than its images.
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

/// The nine numbers that map the output to the source.
enum ToSource {
    Numbers(List<f32, 9>),
    /// A device image that a kernel will write the numbers to.
    Image(GpuMat),
}

fn store(
    call: &mut Call<'_>,
    src: &GpuMat,
    (dst, d_size): (&Array, Size),
    (transform, to_source): (Transform, ToSource),
    mapping: Mapping,
) -> Result<()> {
    let size = if d_size.checked("d_size")?.is_empty() { src.size } else { d_size };
    let (perspective, outside) = (transform == Transform::Perspective, mapping.outside(call, src, dst, size)?);
    let ((mapped_macros, sampler_macros), projection_macros) = (mapping.macros(), projection::Macros { perspective });
    let gather = match to_source {
        ToSource::Numbers(m) => {
            let gather = warp::Function { src, outside, m, mapped_macros, sampler_macros, projection_macros };
            gather.expr(src.pixel).with_tuner(move |operands, dst| {
                let warp::Operands { src, m, .. } = operands.into();
                mapped_tuned::tiles(&mapping, src.image()?, dst, Places::Matrix(m.list()?), perspective)
            })
        }
        ToSource::Image(ref matrix) => {
            let gather =
                warp_by_image::Function { src, outside, matrix, mapped_macros, sampler_macros, projection_macros };
            gather.expr(src.pixel).with_tuner(move |operands, dst| {
                let warp_by_image::Operands { src, matrix, .. } = operands.into();
                mapped_tuned::tiles(&mapping, src.image()?, dst, Places::MatrixImage(matrix.image()?), perspective)
            })
        }
    };
    call.store("dst", dst, size, mapping.finished(gather))
}

/// The numbers of [`ToSource`], from the 6 or 9 of `m`.
fn to_source(m: &[f64], inverts: bool) -> Result<[f32; 9]> {
    let given = Matrix::of("m", m)?;
    Ok(if inverts { given.inverse().unwrap_or_default() } else { given }.to_floats())
}

/// Reads the matrix `m`. A recording must not capture its values, since `m` may hold others at each run.
fn read_matrix(call: &mut Call<'_>, m: &Array, transform: Transform, inverts: bool) -> Result<ToSource> {
    let now = Array::from(m.content());
    now.layout().require_size("m", Size::new(3, transform as i32))?;
    now.layout().require("m", &[Depth::F32, Depth::F64], &[1])?;
    match now.content() {
        Content::Device(_) if call.is_recording() => {
            let (given, made) = (call.input("m", m)?, call.temporary(Size::new(9, 1), Depth::F32.channels(1))?);
            given.require_like("m", &now.layout())?;
            call.submit(matrix::Kernel { m: given.depth(), inverts, groups: 1, given: &given, made: &made }.launch())?;
            Ok(ToSource::Image(made))
        }
        Content::Host(mat) if call.is_recording() => {
            let watched = call.watch(&mat)?;
            List::current(move || to_source(&watched.numbers()?, inverts)).map(ToSource::Numbers)
        }
        _ => to_source(&now.to_host("m")?.to_numbers()?, inverts).map(|numbers| ToSource::Numbers(numbers.into())),
    }
}

/// Warps by an affine or a perspective matrix.
pub fn warp(src: &Array, dst: &Array, warp: Warp<'_>, stream: Option<&Stream>) -> Result<()> {
    let flags = if warp.flags < 0 { warp.flags } else { warp.flags & !(FILL_OUTLIERS | INVERSE_MAP) };
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let matrix = read_matrix(call, warp.m, warp.transform, warp.flags & INVERSE_MAP == 0)?;
        let src = call.input("src", src)?;
        let mut mapping = Mapping::new("flags", flags, src.pixel, warp.outside)?;
        if matches!(warp.outside, Outside::Border(BorderType::Constant, _)) && goes_to_npp(src.pixel, flags) {
            mapping.convention = Convention::NppWarp;
        }
        store(call, &src, (dst, warp.d_size), (warp.transform, matrix), mapping)
    })
}

/// The maps of a warp's places. `is_inverse` says that `m` maps the output to the source.
pub fn build_warp_maps(
    transform: Transform,
    m: &Array,
    is_inverse: bool,
    dsize: Size,
    [xmap, ymap]: [&Array; 2],
    stream: Option<&Stream>,
) -> Result<()> {
    require!(!dsize.checked("dsize")?.is_empty(), "dsize", "a size with pixels", dsize);
    exec::call_with_halves(stream, &[Some(xmap), Some(ymap)], |call| {
        let pixel = Depth::F32.channels(1);
        let (in_image, matrix, numbers) = match read_matrix(call, m, transform, !is_inverse)? {
            ToSource::Image(matrix) => (true, matrix, [0.0; 9].into()),
            ToSource::Numbers(numbers) => {
                (false, call.table(&"no matrix", || Mat::allocate(Size::new(9, 1), pixel, false))?, numbers)
            }
        };
        let projection_macros = projection::Macros { perspective: transform == Transform::Perspective };
        let map = |is_y, numbers| {
            warp_map::Function { is_y, in_image, matrix: &matrix, numbers, projection_macros }.expr(pixel)
        };
        call.store_all(dsize, &[("xmap", xmap, map(false, numbers.clone())), ("ymap", ymap, map(true, numbers))])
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
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let mapping = Mapping { convention: Convention::NppRotate, depth: src.depth(), inter, outside };
        store(call, &src, (dst, d_size), (Transform::Affine, ToSource::Numbers(to_source.to_floats().into())), mapping)
    })
}
