//! The enums that several families of operations share. Names are Emgu CV's and values are OpenCV's.
//!
//! `@also` adds names to an enum in the bindings: aliases, and flags that are added to a value.

use strum::FromRepr;

use super::Depth;
use crate::error::{Error, Result};

/// The type of one channel of one pixel.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum DepthType {
    /// The source's depth.
    Default = -1,
    /// 8-bit unsigned.
    Cv8U = 0,
    /// 8-bit signed.
    Cv8S = 1,
    /// 16-bit unsigned.
    Cv16U = 2,
    /// 16-bit signed.
    Cv16S = 3,
    /// 32-bit signed.
    Cv32S = 4,
    /// 32-bit floating point.
    Cv32F = 5,
    /// 64-bit floating point.
    Cv64F = 6,
    /// 16-bit floating point.
    Cv16F = 7,
}

impl DepthType {
    /// The depth that this names; none for `Default`.
    pub fn depth(self) -> Option<Depth> {
        Depth::from_repr(self as usize)
    }

    /// The depth that this names, where the argument `name` has no default to fall back on.
    pub fn required(self, name: &'static str) -> Result<Depth> {
        self.depth().ok_or_else(|| Error::argument(name, "a depth", "Default"))
    }
}

/// How an image is sampled between its pixels. Add `HalfPixel` to make Resize sample as CPU OpenCV does, or `Antialias`
/// to make it filter as Pillow and PyTorch do.
///
/// @also HalfPixel=256 Antialias=512
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Inter {
    /// One pixel.
    Nearest = 0,
    /// Bilinear, over 2x2 pixels.
    Linear = 1,
    /// Bicubic, over 4x4 pixels.
    Cubic = 2,
    /// The mean of the area that a pixel covers.
    Area = 3,
    /// Lanczos, over 8x8 pixels.
    Lanczos4 = 4,
    /// Bilinear with 8-bit weights, as CPU OpenCV's bit-exact mode.
    LinearExact = 5,
    /// The pixel nearest to the centre, as CPU OpenCV's bit-exact mode.
    NearestExact = 6,
}

impl Inter {
    /// The flag that makes Resize sample as CPU OpenCV does.
    pub const HALF_PIXEL: i32 = 256;
    /// The flag that makes Resize widen its filter by as much as the image shrinks.
    pub const ANTIALIAS: i32 = 512;
}

/// What lies outside an image.
///
/// @also NegativeOne=-1 Default=4 Transparent=5 Isolated=16
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr)]
pub enum BorderType {
    /// A given value.
    Constant = 0,
    /// The nearest edge pixel: aaa|abc.
    Replicate = 1,
    /// The image mirrored, edge included: cba|abc.
    Reflect = 2,
    /// The image repeated: abc|abc.
    Wrap = 3,
    /// The image mirrored about its edge pixel: cb|abc.
    Reflect101 = 4,
}

/// What Threshold makes of a value x, given the threshold t and the maximum m. Add `Otsu` to have t chosen.
///
/// @also Mask=7 Otsu=8 Triangle=16
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum ThresholdType {
    /// m where x is above t, else 0.
    Binary = 0,
    /// 0 where x is above t, else m.
    BinaryInv = 1,
    /// t where x is above t, else x.
    Trunc = 2,
    /// x where x is above t, else 0.
    ToZero = 3,
    /// 0 where x is above t, else x.
    ToZeroInv = 4,
}

/// How Compare relates a to b.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum CmpType {
    /// a is b.
    Equal = 0,
    /// a is above b.
    GreaterThan = 1,
    /// a is b or above it.
    GreaterEqual = 2,
    /// a is below b.
    LessThan = 3,
    /// a is b or below it.
    LessEqual = 4,
    /// a is not b.
    NotEqual = 5,
}

/// How a template is scored against the window under it. A normed score is divided by the lengths of both.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum TemplateMatchingType {
    /// The sum of squared differences. The least is the best.
    Sqdiff = 0,
    /// Sqdiff, normed, and at most 1.
    SqdiffNormed = 1,
    /// The sum of products.
    Ccorr = 2,
    /// Ccorr, normed.
    CcorrNormed = 3,
    /// The sum of products, with each channel's mean taken off both.
    Ccoeff = 4,
    /// Ccoeff, normed: from -1 to 1.
    CcoeffNormed = 5,
}

/// What an array handle holds.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum ArrayKind {
    /// An image in host memory.
    Mat = 0,
    /// An image on a device.
    GpuMat = 1,
    /// A constant, with a value for each channel.
    Scalar = 2,
    /// An image on an OpenCL device, which users' kernels take.
    UMat = 3,
    /// A constant, with one value for all channels.
    Number = 4,
}
