//! The options for writing a file.

use std::ops::RangeInclusive;

use super::formats::Format;
use crate::error::{Error, Result, require};

/// An option for writing a file. An option of another format, or a value that is not listed, is an error.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum ImwriteFlags {
    /// 0 to 100; 95 if absent.
    JpegQuality = 1,
    /// 1 for a progressive file; 0 if absent.
    JpegProgressive = 2,
    /// 1 to fit the Huffman tables to the image; 0 if absent.
    JpegOptimize = 3,
    /// Blocks from one restart marker to the next, up to 65535; 0, for no markers, if absent.
    JpegRstInterval = 4,
    /// 0 to 100; `JpegQuality` if absent.
    JpegLumaQuality = 5,
    /// 0 to 100; the luma's if absent.
    JpegChromaQuality = 6,
    /// 0 to 9; a fast setting if absent.
    PngCompression = 16,
    /// Only 0, the default strategy.
    PngStrategy = 17,
    /// 1 to store one channel of 8U as black where it is 0 and white elsewhere; 0 if absent.
    PngBilevel = 18,
    /// 0 to store a PNM file as text; 1 if absent.
    PxmBinary = 32,
    /// 1 to 100; lossless if it is above that or absent.
    WebpQuality = 64,
    /// 1 for none, 5 for LZW, 8 or 32946 for Deflate, 32773 for PackBits; 5 if absent.
    TiffCompression = 259,
}

impl ImwriteFlags {
    fn belongs_to(self, format: Format) -> bool {
        match self {
            Self::PngCompression | Self::PngStrategy | Self::PngBilevel => format == Format::Png,
            Self::PxmBinary => matches!(format, Format::Pbm | Format::Pgm | Format::Ppm | Format::Pnm),
            Self::WebpQuality => format == Format::WebP,
            Self::TiffCompression => format == Format::Tiff,
            Self::JpegQuality
            | Self::JpegProgressive
            | Self::JpegOptimize
            | Self::JpegRstInterval
            | Self::JpegLumaQuality
            | Self::JpegChromaQuality => format == Format::Jpeg,
        }
    }

    /// Whether it takes this value, and which ones it takes.
    fn takes(self, value: i32) -> (bool, &'static str) {
        let within = |values: RangeInclusive<i32>| values.contains(&value);
        match self {
            Self::JpegQuality | Self::JpegLumaQuality | Self::JpegChromaQuality => (within(0..=100), "0 to 100"),
            Self::JpegProgressive | Self::JpegOptimize | Self::PngBilevel | Self::PxmBinary => {
                (within(0..=1), "0 or 1")
            }
            Self::JpegRstInterval => (within(0..=65535), "0 to 65535"),
            Self::PngCompression => (within(0..=9), "0 to 9"),
            Self::PngStrategy => (value == 0, "0, the default strategy,"),
            Self::WebpQuality => (value >= 1, "1 or more"),
            Self::TiffCompression => ([1, 5, 8, 32946, 32773].contains(&value), "1, 5, 8, 32946 or 32773"),
        }
    }
}

/// Pairs of a flag and its value, all of which the format honours.
#[derive(Clone, Copy)]
pub(super) struct Options<'a>(&'a [[i32; 2]]);

impl<'a> Options<'a> {
    pub fn new(params: &'a [i32], format: Format) -> Result<Self> {
        let (pairs, rest) = params.as_chunks();
        let expected = "pairs of an ImwriteFlags and its value";
        require!(rest.is_empty(), "params", expected, format_args!("{} numbers", params.len()));
        for &[number, value] in pairs {
            let flag = ImwriteFlags::from_repr(number)
                .ok_or_else(|| Error::argument("params", expected, format_args!("the unknown flag {number}")))?;
            require!(flag.belongs_to(format), "params", format_args!("options for {format}"), format_args!("{flag:?}"));
            let (is_taken, values) = flag.takes(value);
            require!(is_taken, "params", format_args!("{values} for {flag:?}"), value);
        }
        Ok(Self(pairs))
    }

    /// The flag's last value.
    pub fn get(self, flag: ImwriteFlags) -> Option<i32> {
        self.0.iter().rfind(|pair| pair[0] == flag as i32).map(|pair| pair[1])
    }
}
