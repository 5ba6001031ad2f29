//! The formats: how each is recognised, what it holds, and its codec.

mod bmp;
mod jpeg;
mod png;
mod pnm;
mod tiff;
mod webp;

use gpucv_codecs::Output;
use image::metadata::Orientation;

use super::modes::Mode;
use super::options::Options;
use super::raster::Raster;
use super::{damaged, no_room, refused};
use crate::error::{Error, Result};
use crate::types::Depth;

/// A file's picture, as it is stored.
pub struct Decoded {
    /// Grey, grey and alpha, RGB or RGBA.
    pub raster: Raster,
    /// How many channels it has when it is read as `Unchanged`.
    pub channels: usize,
    /// As EXIF numbers it.
    pub orientation: u16,
}

impl Decoded {
    fn new(raster: Raster, exif: &[u8]) -> Self {
        let orientation = Orientation::from_exif_chunk(exif).map_or(1, |orientation| orientation.to_exif().into());
        Self { channels: raster.channels(), raster, orientation }
    }
}

/// `Pnm` is whichever of PBM, PGM and PPM suits.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Format {
    Png,
    Jpeg,
    Tiff,
    #[strum(to_string = "WebP")]
    WebP,
    Bmp,
    Pbm,
    Pgm,
    Ppm,
    Pnm,
}

impl Format {
    /// The format of a file that starts so.
    pub fn of(start: &[u8]) -> Result<Self> {
        Ok(match start {
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::Tiff,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [b'B', b'M', ..] => Self::Bmp,
            [b'P', b'1'..=b'6', space, ..] if space.is_ascii_whitespace() => Self::Pnm,
            [] => return Err(refused("it is empty")),
            _ => return Err(refused("it is not a PNG, JPEG, TIFF, WebP, BMP or PNM image")),
        })
    }

    /// The format of an extension, which came in the argument `name`.
    pub fn named(name: &'static str, extension: &str) -> Result<Self> {
        Ok(match extension.trim_start_matches('.').to_ascii_lowercase().as_str() {
            "png" | "apng" => Self::Png,
            "jpg" | "jpeg" | "jfif" => Self::Jpeg,
            "tif" | "tiff" => Self::Tiff,
            "webp" => Self::WebP,
            "bmp" => Self::Bmp,
            "pbm" => Self::Pbm,
            "pgm" => Self::Pgm,
            "ppm" => Self::Ppm,
            "pnm" => Self::Pnm,
            _ => {
                let expected = "the extension png, jpg, jpeg, tif, tiff, webp, bmp, pbm, pgm, ppm or pnm";
                return Err(Error::argument(name, expected, format_args!("{extension:?}")));
            }
        })
    }

    /// The channels of the images that can be written.
    pub fn channels(self) -> &'static [usize] {
        match self {
            Self::Pbm | Self::Pgm => &[1],
            Self::Ppm => &[3],
            Self::Pnm => &[1, 3],
            _ => &[1, 3, 4],
        }
    }

    pub fn holds(self, depth: Depth) -> bool {
        match self {
            Self::Tiff => true,
            Self::Png | Self::Pgm | Self::Ppm | Self::Pnm => matches!(depth, Depth::U8 | Depth::U16),
            _ => depth == Depth::U8,
        }
    }

    pub fn decode(self, file: &[u8], mode: Mode) -> Result<Decoded> {
        match self {
            Self::Png => png::decode(file),
            Self::Jpeg => jpeg::decode(file, mode),
            Self::Tiff => tiff::decode(file, mode),
            Self::WebP => webp::decode(file),
            Self::Bmp => bmp::decode(file),
            Self::Pbm | Self::Pgm | Self::Ppm | Self::Pnm => pnm::decode(file),
        }
    }

    /// The file of a grey, RGB or RGBA raster whose depth and channels the format takes.
    pub fn encode(self, raster: Raster, options: Options) -> Result<Vec<u8>> {
        let mut output = Output::default();
        match self {
            Self::Png => png::encode(raster, options, &mut output)?,
            Self::Jpeg => jpeg::encode(raster, options, &mut output)?,
            Self::Tiff => tiff::encode(raster, options, &mut output)?,
            Self::WebP => webp::encode(raster, options, &mut output)?,
            Self::Bmp => bmp::encode(&raster, &mut output)?,
            Self::Pbm | Self::Pgm | Self::Ppm | Self::Pnm => {
                pnm::encode(raster, self == Self::Pbm, options, &mut output)
            }
        }
        output.finish().map_err(not_encoded)
    }
}

fn not_decoded(error: gpucv_codecs::Error) -> Error {
    match error {
        gpucv_codecs::Error::OutOfMemory => no_room(),
        gpucv_codecs::Error::Refused(message) => damaged(message),
    }
}

fn not_encoded(error: gpucv_codecs::Error) -> Error {
    match error {
        gpucv_codecs::Error::OutOfMemory => no_room(),
        gpucv_codecs::Error::Refused(message) => refused(message),
    }
}

/// Up to eight pixels as the bits of a byte, from the highest down: 1 where a pixel is not 0.
fn packed_bits(pixels: &[u8]) -> u8 {
    pixels.iter().enumerate().map(|(place, &pixel)| u8::from(pixel != 0) << (7 - place)).sum()
}
