//! The colour spaces of three channels.

use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::kernels::color::{
    chroma, cie, from_chroma, from_cie, from_hue, hue, lab_bytes, matrix, to_chroma, to_cie, to_hue, to_lab_bytes,
    to_lab_rows,
};
use crate::plan::{Expr, Grid, Numbers, Operand, Tuned};
use crate::types::Depth;

/// sRGB's primaries under D65.
const RGB_TO_XYZ: [[f64; 3]; 3] =
    [[0.412453, 0.357580, 0.180423], [0.212671, 0.715160, 0.072169], [0.019334, 0.119193, 0.950227]];
const XYZ_TO_RGB: [[f64; 3]; 3] =
    [[3.240479, -1.53715, -0.498535], [-0.969256, 1.875991, 0.041556], [0.055648, -0.204043, 1.057311]];

/// A space that colours are converted to and from.
#[derive(Clone, Copy)]
pub enum Space {
    Xyz,
    YCrCb,
    Yuv,
    /// HSV or HLS. With `full`, an 8U hue spans the whole byte.
    Hue {
        lightness: bool,
        full: bool,
    },
    /// Lab or Luv. With `linear`, the colours have no gamma.
    Cie {
        luv: bool,
        linear: bool,
    },
}

/// Weights for an image of `depth`: for integers, with `bits` bits of fraction.
fn weights<const N: usize>(depth: Depth, bits: u32, values: [f64; N]) -> Numbers {
    match depth {
        Depth::F32 => Numbers::of(Depth::F32, &values),
        _ => Numbers::of(Depth::S32, &values.map(|value| value * f64::from(1 << bits))),
    }
}

/// Converts 8U colours to Lab. `matrix` converts to XYZ, and its rows sum to the X, Y and Z of white.
fn lab_of_bytes(call: &Call<'_>, src: &GpuMat, matrix: [f64; 9], linear: bool, channels: usize) -> Result<Expr> {
    const WHITE: i32 = lab_bytes::LAB_WHITE as i32;
    let table = |last: i32, scale: i32, curve: &dyn Fn(f64) -> f64| {
        let entry = |i: i32| (curve(f64::from(i) / f64::from(last)) * f64::from(scale)).round_ties_even() as u16;
        Mat::row_of(last + 1, Depth::U16.channels(1), entry)
    };
    let light = |v: f64| match v {
        _ if linear => v,
        ..=0.04045 => v / 12.92,
        _ => ((v + 0.055) / 1.055).powf(2.4),
    };
    let root = |v: f64| if v > 216.0 / 24389.0 { v.cbrt() } else { v * 841.0 / 108.0 + 16.0 / 116.0 };
    let lights = call.table(&("lab lights", linear), || table(255, WHITE, &light))?;
    let roots = call.table(&"lab roots", || table(WHITE, 1 << 15, &root))?;
    let share = |k: usize| (4096.0 * matrix[k] / matrix[k / 3 * 3..][..3].iter().sum::<f64>()).round_ties_even() as i32;
    let lab = to_lab_bytes::Function {
        src: src.into(),
        matrix: std::array::from_fn(share).into(),
        lights: &lights,
        roots: &roots,
    };
    Ok(lab.expr(Depth::U8.channels(channels)).with_tuner(lab_in_rows))
}

fn lab_in_rows(operands: &[Operand], dst: &GpuMat) -> Option<Tuned> {
    let operands = to_lab_bytes::Operands::from(operands);
    let src = operands.src.image()?;
    let kernel = to_lab_rows::Kernel {
        channels: src.channels(),
        d_cn: dst.channels(),
        grid: Grid::aligned_chunks(dst, to_lab_rows::PIXELS),
        src,
        dst,
        matrix: to_lab_rows::Matrix { weights: operands.matrix.list()? },
        lights: operands.lights.image()?,
        roots: operands.roots.image()?,
    };
    Some(Tuned { launch: kernel.launch(), speedup: 1.2 })
}

/// The hue value of a full circle.
/// `full_turn` is for the Full codes, where OpenCV uses 256 to encode and 255 to decode.
fn turn(depth: Depth, full: bool, full_turn: usize) -> usize {
    match (depth, full) {
        (Depth::F32, _) => 360,
        (_, true) => full_turn,
        (_, false) => 180,
    }
}

impl Space {
    fn require_source(self, src: &GpuMat) -> Result<()> {
        let depths: &[Depth] = match self {
            Self::Hue { .. } | Self::Cie { .. } => &[Depth::U8, Depth::F16, Depth::F32],
            _ => &[Depth::U8, Depth::U16, Depth::F16, Depth::F32],
        };
        src.require("src", depths, &[3, 4])
    }

    /// From colours whose blue is channel `blue`.
    pub fn encode(self, call: &Call<'_>, image: &GpuMat, blue: usize, channels: usize) -> Result<Expr> {
        self.require_source(image)?;
        let (src, depth) = (image.into(), image.depth().computed());
        let pixel = image.depth().channels(channels);
        let matrix: [f64; 9] = std::array::from_fn(|k| RGB_TO_XYZ[k / 3][(k % 3).abs_diff(2 - blue)]);
        Ok(match self {
            Self::Xyz => matrix::Function { src, matrix: weights(depth, 12, matrix) }.expr(pixel),
            Self::YCrCb | Self::Yuv => {
                let (cb, of_blue, of_red) =
                    if matches!(self, Self::Yuv) { (1, 0.492, 0.877) } else { (2, 0.564, 0.713) };
                let weights = weights(depth, 14, [0.114, 0.587, 0.299, of_blue, of_red]);
                to_chroma::Function { src, weights, chroma_macros: chroma::Macros { blue, cb } }.expr(pixel)
            }
            Self::Hue { lightness, full } => {
                let hue_macros = hue::Macros { blue, lightness, turn: turn(depth, full, 256) };
                to_hue::Function { src, hue_macros }.expr(pixel)
            }
            Self::Cie { luv: false, linear } if depth == Depth::U8 => {
                lab_of_bytes(call, image, matrix, linear, channels)?
            }
            Self::Cie { luv, linear } => {
                let matrix = matrix.map(|weight| weight as f32).into();
                to_cie::Function { src, matrix, cie_macros: cie::Macros { luv, linear } }.expr(pixel)
            }
        })
    }

    /// To colours whose blue is channel `blue`.
    pub fn decode(self, image: &GpuMat, blue: usize, channels: usize) -> Result<Expr> {
        self.require_source(image)?;
        let (src, depth) = (image.into(), image.depth().computed());
        let pixel = image.depth().channels(channels);
        let matrix: [f64; 9] = std::array::from_fn(|k| XYZ_TO_RGB[(k / 3).abs_diff(2 - blue)][k % 3]);
        Ok(match self {
            Self::Xyz => matrix::Function { src, matrix: weights(depth, 12, matrix) }.expr(pixel),
            Self::YCrCb | Self::Yuv => {
                let (cb, shares) = match self {
                    Self::Yuv => (1, [2.032, -0.395, -0.581, 1.140]),
                    _ => (2, [1.773, -0.344, -0.714, 1.403]),
                };
                let weights = weights(depth, 14, shares);
                from_chroma::Function { src, weights, chroma_macros: chroma::Macros { blue, cb } }.expr(pixel)
            }
            Self::Hue { lightness, full } => {
                let hue_macros = hue::Macros { blue, lightness, turn: turn(depth, full, 255) };
                from_hue::Function { src, hue_macros }.expr(pixel)
            }
            Self::Cie { luv, linear } => {
                let matrix = matrix.map(|weight| weight as f32).into();
                from_cie::Function { src, matrix, cie_macros: cie::Macros { luv, linear } }.expr(pixel)
            }
        })
    }
}
