//! From a file to a Mat.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::palette::{IndexedTiff, is_grey_bmp};
use super::signed_tiff::SignedTiff;
use super::{FORMATS, MAX_FILE_PIXELS, Problem, damaged, require_within_limit, swap_red_and_blue};
use crate::error::{Error, Result, require};
use crate::mat::Mat;
use crate::types::{Depth, Size};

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

#[derive(Clone, Copy)]
struct Mode(i32);

impl Mode {
    fn new(flags: i32) -> Result<Self> {
        require!((-1..512).contains(&flags), "flags", "Unchanged, or a sum of other ImreadModes", flags);
        Ok(Self(flags))
    }

    fn is_unchanged(self) -> bool {
        self.0 == ImreadModes::Unchanged as i32
    }

    fn has(self, flag: ImreadModes) -> bool {
        !self.is_unchanged() && self.0 & flag as i32 != 0
    }

    fn keeps_depth(self) -> bool {
        self.is_unchanged() || self.has(ImreadModes::AnyDepth)
    }

    fn reduction(self) -> Option<u32> {
        use ImreadModes::*;
        let factors = [(ReducedGrayscale2, 2), (ReducedGrayscale4, 4), (ReducedGrayscale8, 8)];
        factors.into_iter().find(|&(flag, _)| self.has(flag)).map(|(_, factor)| factor)
    }

    /// The channels that a file with `stored` channels gives.
    fn channels(self, stored: usize) -> usize {
        use ImreadModes::*;
        match stored {
            2 if self.is_unchanged() => 4,
            _ if self.is_unchanged() => stored,
            _ if self.has(Color) || self.has(ColorRgb) || self.has(AnyColor) && stored > 1 => 3,
            _ => 1,
        }
    }
}

fn format_of(bytes: &[u8]) -> std::result::Result<ImageFormat, Problem> {
    let format = image::guess_format(bytes).ok().filter(|format| FORMATS.contains(format));
    Ok(format.ok_or(if bytes.is_empty() { "it is empty" } else { "it is not a PNG, JPEG, TIFF or BMP image" })?)
}

/// Whether the end marker follows the picture's first scan. The decoder would paint a missing part grey, and say nothing.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            [0xff, 0xda, ..] => return rest.windows(2).any(|pair| pair == [0xff, 0xd9]),
            // Segments are stepped over whole, since a thumbnail in one has markers of its own.
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or(&[])
            }
            [_, ref after @ ..] => after,
            [] => return false,
        };
    }
}

fn load(bytes: &[u8], mode: Mode) -> std::result::Result<DynamicImage, Problem> {
    let format = format_of(bytes)?;
    let indexed = IndexedTiff::of(bytes);
    let bytes = indexed.as_ref().map_or(bytes, |tiff| &tiff.relabelled);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(MAX_FILE_PIXELS * 32);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    require_within_limit(width, height)?;
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err("it is truncated".into());
    }
    let orientation = decoder.orientation();
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if let Some(tiff) = &indexed {
        image = tiff.coloured(image);
    } else if is_grey_bmp(bytes) {
        image = image.into_luma8().into();
    }
    if let Some(factor) = mode.reduction() {
        let reduced =
            |side: u32| if format == ImageFormat::Jpeg { side.div_ceil(factor) } else { (side / factor).max(1) };
        image = image.thumbnail_exact(reduced(width), reduced(height));
    }
    if let (Ok(orientation), false) = (orientation, mode.is_unchanged() || mode.has(ImreadModes::IgnoreOrientation)) {
        image.apply_orientation(orientation);
    }
    Ok(image)
}

/// Pixels of `from` channels in the file's order as `to` channels. `round` makes an element of a luma.
fn rearranged<T: Copy>(elements: Vec<T>, from: usize, to: usize, round: fn(f64) -> T) -> Vec<T>
where
    f64: From<T>,
{
    if from == to {
        return elements;
    }
    let mut result = Vec::with_capacity(elements.len() / from * to);
    for pixel in elements.chunks_exact(from) {
        let [red, green, blue] = if from < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
        match to {
            1 if from >= 3 => {
                result.push(round(0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue)))
            }
            _ => result.extend_from_slice(&[red, green, blue, pixel[from - 1]][..to]),
        }
    }
    result
}

fn to_mat(image: DynamicImage, mode: Mode) -> Result<Mat> {
    let size = Size::new(image.width() as i32, image.height() as i32);
    let from = usize::from(image.color().channel_count());
    let (to, is_deep) = (mode.channels(from), mode.keeps_depth());
    macro_rules! mat {
        ($depth:expr, $elements:expr, $round:expr) => {{
            let mut elements = rearranged($elements, from, to, $round);
            if !mode.has(ImreadModes::ColorRgb) {
                swap_red_and_blue(&mut elements, to);
            }
            Mat::from_bytes(size, $depth.channels(to), bytemuck::cast_slice(&elements))
        }};
    }
    let byte = |luma: f64| (luma + 0.5) as u8;
    match (image.as_flat_samples_u16().map(|flat| flat.samples), image.as_flat_samples_f32().map(|flat| flat.samples)) {
        (Some(words), _) if is_deep => mat!(Depth::U16, words.to_vec(), |luma| (luma + 0.5) as u16),
        (Some(words), _) => mat!(Depth::U8, words.iter().map(|word| (word >> 8) as u8).collect(), byte),
        (_, Some(floats)) if is_deep => mat!(Depth::F32, floats.to_vec(), |luma| luma as f32),
        (_, Some(floats)) => {
            mat!(Depth::U8, floats.iter().map(|&float| byte(f64::from(float) * 255.0)).collect(), byte)
        }
        (None, None) => mat!(Depth::U8, image.into_bytes(), byte),
    }
}

fn load_mat(bytes: &[u8], mode: Mode) -> std::result::Result<Mat, Problem> {
    let Some(tiff) = SignedTiff::of(bytes) else { return Ok(to_mat(load(bytes, mode)?, mode)?) };
    if !mode.keeps_depth() || mode.channels(1) != 1 || mode.reduction().is_some() {
        return Err("it is one channel of signed or floating-point numbers; read it as Unchanged or AnyDepth".into());
    }
    tiff.decode()
}

/// A full host is no fault of the file's, and keeps its status.
fn blame(start: impl std::fmt::Display, problem: Problem) -> Error {
    problem.downcast().map_or_else(|problem| Error::File(format!("{start}: {problem}")), |own| *own)
}

/// Decodes a file that is in memory. `flags` are [`ImreadModes`].
pub fn decode(bytes: &[u8], flags: i32) -> Result<Mat> {
    load_mat(bytes, Mode::new(flags)?).map_err(|problem| blame("cannot decode the image", problem))
}

/// Reads a file. Its content decides the format, not its name.
pub fn read(path: &Path, flags: i32) -> Result<Mat> {
    let mode = Mode::new(flags)?;
    let open = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        // What is no image is refused before it is read to its end.
        file.by_ref().take(32).read_to_end(&mut bytes)?;
        format_of(&bytes)?;
        file.read_to_end(&mut bytes)?;
        load_mat(&bytes, mode)
    };
    open().map_err(|problem| blame(format_args!("cannot read {}", path.display()), problem))
}
