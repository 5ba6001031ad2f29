//! The colour spaces of three channels.

use super::function;
use crate::error::Result;
use crate::mat::GpuMat;
use crate::plan::{Expr, Function, Kind, Operand, kernel_file};
use crate::types::Depth;

const CIE: &str = kernel_file!("color/cie.cl");

static MATRIX: Function = function("color matrix", Kind::Pixel, &[kernel_file!("color/matrix.cl")]);
static TO_CHROMA: Function = function("to chroma", Kind::Pixel, &[kernel_file!("color/to_chroma.cl")]);
static FROM_CHROMA: Function = function("from chroma", Kind::Pixel, &[kernel_file!("color/from_chroma.cl")]);
static TO_HUE: Function = function("to hue", Kind::Pixel, &[kernel_file!("color/to_hue.cl")]);
static FROM_HUE: Function = function("from hue", Kind::Pixel, &[kernel_file!("color/from_hue.cl")]);
static TO_CIE: Function = function("to cie", Kind::Pixel, &[CIE, kernel_file!("color/to_cie.cl")]).with_weight(true);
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

impl Space {
    /// From colours whose blue is channel `blue`.
    pub fn encode(self, src: &GpuMat, blue: usize, channels: usize) -> Result<Expr> {
        let depth = src.depth();
        let matrix: [f64; 9] = std::array::from_fn(|k| RGB_TO_XYZ[k / 3][(k % 3).abs_diff(2 - blue)]);
        let (function, numbers) = match self {
            Self::Xyz => (&MATRIX, Some(weights(depth, 12, matrix))),
            Self::YCrCb => (&TO_CHROMA, Some(weights(depth, 14, [0.114, 0.587, 0.299, 0.564, 0.713]))),
            Self::Yuv => (&TO_CHROMA, Some(weights(depth, 14, [0.114, 0.587, 0.299, 0.492, 0.877]))),
            Self::Hue { .. } => (&TO_HUE, None),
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
