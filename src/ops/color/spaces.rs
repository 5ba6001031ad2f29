//! The colour spaces of three channels.

use super::function;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Mat};
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::Depth;

const CIE: &str = kernel_file!("color/cie.cl");

static MATRIX: Function = function("color matrix", Kind::Pixel, &[kernel_file!("color/matrix.cl")]);
static TO_CHROMA: Function = function("to chroma", Kind::Pixel, &[kernel_file!("color/to_chroma.cl")]);
static FROM_CHROMA: Function = function("from chroma", Kind::Pixel, &[kernel_file!("color/from_chroma.cl")]);
static TO_HUE: Function = function("to hue", Kind::Pixel, &[kernel_file!("color/to_hue.cl")]);
static FROM_HUE: Function = function("from hue", Kind::Pixel, &[kernel_file!("color/from_hue.cl")]);
static TO_CIE: Function = function("to cie", Kind::Pixel, &[CIE, kernel_file!("color/to_cie.cl")]).with_weight(true);
static TO_LAB_BYTES: Function = function("to lab", Kind::Pixel, &[kernel_file!("color/to_lab_bytes.cl")]);
static FROM_CIE: Function =
    function("from cie", Kind::Pixel, &[CIE, kernel_file!("color/from_cie.cl")]).with_weight(true);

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
fn weights<const N: usize>(depth: Depth, bits: u32, values: [f64; N]) -> Operand {
    match depth {
        Depth::F32 => Operand::values(Depth::F32, &values),
        _ => Operand::values(Depth::S32, &values.map(|value| value * f64::from(1 << bits))),
    }
}

/// 8U colours as Lab. `matrix` leads to XYZ, and each of its rows adds up to white's.
fn lab_of_bytes(call: &Call<'_>, src: &GpuMat, matrix: [f64; 9], linear: bool, channels: usize) -> Result<Expr> {
    const WHITE: i32 = 8 * 255;
    src.require("src", &[Depth::U8], &[3, 4])?;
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
    let shares: [f64; 9] = std::array::from_fn(|k| matrix[k] / matrix[k / 3 * 3..][..3].iter().sum::<f64>());
    let operands = [src.into(), weights(Depth::U8, 12, shares), Operand::Table(lights), Operand::Table(roots)];
    Ok(Expr::new(&TO_LAB_BYTES, Depth::U8.channels(channels), operands))
}

impl Space {
    /// From colours whose blue is channel `blue`.
    pub fn encode(self, call: &Call<'_>, src: &GpuMat, blue: usize, channels: usize) -> Result<Expr> {
        let depth = src.depth();
        let matrix: [f64; 9] = std::array::from_fn(|k| RGB_TO_XYZ[k / 3][(k % 3).abs_diff(2 - blue)]);
        let (function, numbers) = match self {
            Self::Xyz => (&MATRIX, Some(weights(depth, 12, matrix))),
            Self::YCrCb => (&TO_CHROMA, Some(weights(depth, 14, [0.114, 0.587, 0.299, 0.564, 0.713]))),
            Self::Yuv => (&TO_CHROMA, Some(weights(depth, 14, [0.114, 0.587, 0.299, 0.492, 0.877]))),
            Self::Hue { .. } => (&TO_HUE, None),
            Self::Cie { luv: false, linear } if depth == Depth::U8 => {
                return lab_of_bytes(call, src, matrix, linear, channels);
            }
            Self::Cie { .. } => (&TO_CIE, Some(Operand::values(Depth::F32, &matrix))),
        };
        self.apply(function, src, numbers, blue, channels, 256)
    }

    /// To colours whose blue is channel `blue`.
    pub fn decode(self, src: &GpuMat, blue: usize, channels: usize) -> Result<Expr> {
        let depth = src.depth();
        let matrix: [f64; 9] = std::array::from_fn(|k| XYZ_TO_RGB[(k / 3).abs_diff(2 - blue)][k % 3]);
        let (function, numbers) = match self {
            Self::Xyz => (&MATRIX, Some(weights(depth, 12, matrix))),
            Self::YCrCb => (&FROM_CHROMA, Some(weights(depth, 14, [1.773, -0.344, -0.714, 1.403]))),
            Self::Yuv => (&FROM_CHROMA, Some(weights(depth, 14, [2.032, -0.395, -0.581, 1.140]))),
            Self::Hue { .. } => (&FROM_HUE, None),
            Self::Cie { .. } => (&FROM_CIE, Some(Operand::values(Depth::F32, &matrix))),
        };
        self.apply(function, src, numbers, blue, channels, 255)
    }

    /// `full_turn` is the circle of hue in the Full codes, which OpenCV makes different each way.
    fn apply(
        self,
        function: &'static Function,
        src: &GpuMat,
        numbers: Option<Operand>,
        blue: usize,
        channels: usize,
        full_turn: i32,
    ) -> Result<Expr> {
        let depths: &[Depth] = match self {
            Self::Hue { .. } | Self::Cie { .. } => &[Depth::U8, Depth::F32],
            _ => &[Depth::U8, Depth::U16, Depth::F32],
        };
        src.require("src", depths, &[3, 4])?;
        let expr = Expr::new(function, src.depth().channels(channels), [src.into()].into_iter().chain(numbers));
        Ok(match self {
            Self::Xyz => expr,
            Self::YCrCb => expr.define("BLUE", blue).define("CB", 2),
            Self::Yuv => expr.define("BLUE", blue).define("CB", 1),
            Self::Hue { lightness, full } => {
                let turn = match (src.depth(), full) {
                    (Depth::F32, _) => 360,
                    (_, true) => full_turn,
                    (_, false) => 180,
                };
                expr.define("BLUE", blue).define("LIGHTNESS", lightness).define("TURN", turn)
            }
            Self::Cie { luv, linear } => expr.define("LUV", luv).define("LINEAR", linear),
        })
    }
}
