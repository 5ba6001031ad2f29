//! The ways to read a file.

use crate::error::{Result, require};

/// How a file is read. All but `Unchanged` are flags that can be added up.
///
/// @also ColorBgr=1
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum ImreadModes {
    /// With its own depth and its alpha, and not turned by its EXIF orientation.
    Unchanged = -1,
    /// As one channel.
    Grayscale = 0,
    /// As BGR.
    Color = 1,
    /// With its own depth, not as 8U.
    AnyDepth = 2,
    /// As BGR if it has colour, else as one channel.
    AnyColor = 4,
    /// Ignored.
    LoadGdal = 8,
    /// As one channel, at half the size.
    ReducedGrayscale2 = 16,
    /// As BGR, at half the size.
    ReducedColor2 = 17,
    /// As one channel, at a quarter of the size.
    ReducedGrayscale4 = 32,
    /// As BGR, at a quarter of the size.
    ReducedColor4 = 33,
    /// As one channel, at an eighth of the size.
    ReducedGrayscale8 = 64,
    /// As BGR, at an eighth of the size.
    ReducedColor8 = 65,
    /// Not turned by its EXIF orientation.
    IgnoreOrientation = 128,
    /// As RGB.
    ColorRgb = 256,
}

/// A sum of [`ImreadModes`].
#[derive(Clone, Copy)]
pub(super) struct Mode(i32);

impl Mode {
    pub fn new(flags: i32) -> Result<Self> {
        require!((-1..512).contains(&flags), "flags", "Unchanged, or a sum of other ImreadModes", flags);
        Ok(Self(flags))
    }

    fn is_unchanged(self) -> bool {
        self.0 == ImreadModes::Unchanged as i32
    }

    pub fn has(self, flag: ImreadModes) -> bool {
        !self.is_unchanged() && self.0 & flag as i32 != 0
    }

    pub fn keeps_depth(self) -> bool {
        self.is_unchanged() || self.has(ImreadModes::AnyDepth)
    }

    pub fn follows_exif(self) -> bool {
        !self.is_unchanged() && !self.has(ImreadModes::IgnoreOrientation)
    }

    /// What each side is divided by.
    pub fn reduction(self) -> u32 {
        use ImreadModes::*;
        let factors = [(ReducedGrayscale2, 2), (ReducedGrayscale4, 4), (ReducedGrayscale8, 8)];
        factors.into_iter().find(|&(flag, _)| self.has(flag)).map_or(1, |(_, factor)| factor)
    }

    /// The channels that a file with `stored` channels gives.
    pub fn channels(self, stored: usize) -> usize {
        use ImreadModes::*;
        match stored {
            _ if self.is_unchanged() => stored,
            _ if self.has(Color) || self.has(ColorRgb) || self.has(AnyColor) && stored > 1 => 3,
            _ => 1,
        }
    }
}
