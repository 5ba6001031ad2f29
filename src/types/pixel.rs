//! What a pixel is made of.

use std::fmt;

use half::f16;
use smallvec::SmallVec;

use crate::error::{Result, require};

/// The type of one channel of one pixel. The values are OpenCV's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::FromRepr)]
#[allow(missing_docs)]
pub enum Depth {
    #[default]
    U8,
    S8,
    U16,
    S16,
    S32,
    F32,
    F64,
    F16,
}

impl Depth {
    /// Every depth, in the order of its code.
    pub const ALL: [Self; 8] = [Self::U8, Self::S8, Self::U16, Self::S16, Self::S32, Self::F32, Self::F64, Self::F16];

    /// Bytes in one element.
    pub const fn bytes(self) -> usize {
        [1, 1, 2, 2, 4, 4, 8, 2][self as usize]
    }

    /// Whether this is 16F, 32F or 64F.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    /// The depth that functions see its elements as: 32F for 16F, and otherwise itself.
    pub const fn computed(self) -> Self {
        if matches!(self, Self::F16) { Self::F32 } else { self }
    }

    /// The depth that kernels compare and add its elements in, as their `WIDE`: 32S for every integer.
    pub const fn widened(self) -> Self {
        if self.is_float() { self.computed() } else { Self::S32 }
    }

    /// The depth of a result that mixes two, as OpenCV chooses it: a float over an integer, then the wider, then the
    /// signed.
    pub fn promoted_with(self, other: Self) -> Self {
        let rank = |depth: Self| (depth.is_float(), depth.bytes(), !matches!(depth, Self::U8 | Self::U16));
        if rank(other) > rank(self) { other } else { self }
    }

    /// The narrower of 32F and 64F that holds every value of all of `depths`.
    pub fn real_for(depths: &[Self]) -> Self {
        if depths.iter().any(|depth| matches!(depth, Self::S32 | Self::F64)) { Self::F64 } else { Self::F32 }
    }

    /// The type's name in kernel source.
    pub const fn kernel_type(self) -> &'static str {
        ["u8", "s8", "u16", "s16", "s32", "f32", "f64", "f16"][self as usize]
    }

    /// The value of an opaque alpha: the type's largest integer, or 1.
    pub const fn opaque(self) -> f64 {
        [255.0, 127.0, 65535.0, 32767.0, 2147483647.0, 1.0, 1.0, 1.0][self as usize]
    }

    /// A pixel of `channels` elements of this depth. For counts that a caller gave, use [`PixelType::new`].
    pub const fn channels(self, channels: usize) -> PixelType {
        PixelType { depth: self, channels }
    }

    /// The bytes of the element nearest to `value`: ties go to even, integers saturate, and NaN is 0 in them.
    pub fn encode(self, value: f64) -> SmallVec<[u8; 8]> {
        let whole = value.round_ties_even();
        match self {
            Self::U8 => SmallVec::from_slice(&(whole as u8).to_ne_bytes()),
            Self::S8 => SmallVec::from_slice(&(whole as i8).to_ne_bytes()),
            Self::U16 => SmallVec::from_slice(&(whole as u16).to_ne_bytes()),
            Self::S16 => SmallVec::from_slice(&(whole as i16).to_ne_bytes()),
            Self::S32 => SmallVec::from_slice(&(whole as i32).to_ne_bytes()),
            Self::F32 => SmallVec::from_slice(&(value as f32).to_ne_bytes()),
            Self::F64 => SmallVec::from_slice(&value.to_ne_bytes()),
            Self::F16 => SmallVec::from_slice(&f16::from_f32(value as f32).to_ne_bytes()),
        }
    }

    /// The value of the element held in `bytes`, which must be exactly one element long.
    pub fn decode(self, bytes: &[u8]) -> f64 {
        use bytemuck::pod_read_unaligned as read;
        match self {
            Self::U8 => read::<u8>(bytes).into(),
            Self::S8 => read::<i8>(bytes).into(),
            Self::U16 => read::<u16>(bytes).into(),
            Self::S16 => read::<i16>(bytes).into(),
            Self::S32 => read::<i32>(bytes).into(),
            Self::F32 => read::<f32>(bytes).into(),
            Self::F64 => read::<f64>(bytes),
            Self::F16 => f16::from_bits(read(bytes)).into(),
        }
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["8U", "8S", "16U", "16S", "32S", "32F", "64F", "16F"][*self as usize])
    }
}

/// A depth and a channel count, such as 8UC3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelType {
    /// The type of each channel.
    pub depth: Depth,
    /// How many channels there are.
    pub channels: usize,
}

impl PixelType {
    /// Checks a channel count that a caller gave.
    pub fn new(depth: Depth, channels: i32) -> Result<Self> {
        require!((1..=4).contains(&channels), "channels", "1 to 4", channels);
        Ok(depth.channels(channels as usize))
    }

    /// Bytes in one pixel.
    pub const fn bytes(self) -> usize {
        self.depth.bytes() * self.channels
    }
}

impl Default for PixelType {
    fn default() -> Self {
        Depth::U8.channels(1)
    }
}

impl fmt::Display for PixelType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}C{}", self.depth, self.channels)
    }
}

/// One number for each of up to four channels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scalar {
    /// The numbers, first channel first.
    pub values: [f64; 4],
}

impl From<[f64; 4]> for Scalar {
    fn from(values: [f64; 4]) -> Self {
        Self { values }
    }
}
