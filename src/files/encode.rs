//! From a Mat to a file.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ColorType, ImageEncoder, ImageFormat};

use super::{FORMATS, signed_tiff, swap_red_and_blue};
use crate::error::{Error, Result, require};
use crate::mat::Mat;
use crate::types::Depth;

/// An option for writing a file. Only `JpegQuality` and `PngCompression` have an effect.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[allow(missing_docs)]
pub enum ImwriteFlags {
    /// 0 to 100; 95 if absent.
    JpegQuality = 1,
    JpegProgressive = 2,
    JpegOptimize = 3,
    JpegRstInterval = 4,
    JpegLumaQuality = 5,
    JpegChromaQuality = 6,
    /// 0 to 9; a fast setting if absent.
    PngCompression = 16,
    PngStrategy = 17,
    PngBilevel = 18,
    PxmBinary = 32,
    WebpQuality = 64,
    TiffCompression = 259,
}

fn format_named(name: &'static str, extension: &str) -> Result<ImageFormat> {
    let format =
        ImageFormat::from_extension(extension.trim_start_matches('.')).filter(|format| FORMATS.contains(format));
    format.ok_or_else(|| {
        Error::argument(name, "the extension png, jpg, jpeg, tif, tiff or bmp", format_args!("{extension:?}"))
    })
}

/// The pixels as the format can hold them. As in OpenCV, a depth that it lacks is saturated to 8U, not scaled.
fn storable(image: &Mat, format: ImageFormat) -> Result<(Vec<u8>, ColorType)> {
    let (mut bytes, channels) = (image.to_bytes()?, image.channels());
    let color = match (image.depth(), format) {
        (Depth::U16, ImageFormat::Png | ImageFormat::Tiff) => {
            swap_red_and_blue(bytes.as_chunks_mut::<2>().0, channels);
            [ColorType::L16, ColorType::La16, ColorType::Rgb16, ColorType::Rgba16][channels - 1]
        }
        (Depth::F32, ImageFormat::Tiff) => {
            swap_red_and_blue(bytes.as_chunks_mut::<4>().0, channels);
            [ColorType::Rgb32F, ColorType::Rgba32F][channels - 3]
        }
        (depth, _) => {
            // OpenCV keeps these in a TIFF, so saturating them would lose data unawares.
            require!(
                depth == Depth::U8 || format != ImageFormat::Tiff,
                "image",
                "one channel, 8U, 16U or 32F for a TIFF",
                image.pixel
            );
            if depth != Depth::U8 {
                bytes = bytes
                    .chunks_exact(depth.bytes())
                    .flat_map(|element| Depth::U8.encode(depth.decode(element)))
                    .collect();
            }
            swap_red_and_blue(&mut bytes, channels);
            match channels {
                1 => ColorType::L8,
                4 if format != ImageFormat::Jpeg => ColorType::Rgba8,
                _ => {
                    bytes = bytes.chunks_exact(channels).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
                    ColorType::Rgb8
                }
            }
        }
    };
    Ok((bytes, color))
}

fn encode_as(format: ImageFormat, image: &Mat, params: &[i32]) -> Result<Vec<u8>> {
    require!(
        params.len().is_multiple_of(2),
        "params",
        "pairs of an ImwriteFlags and its value",
        format_args!("{} numbers", params.len())
    );
    require!(!image.is_empty(), "image", "an image with pixels", "an empty one");
    image.require("image", &Depth::ALL, &[1, 3, 4])?;
    if format == ImageFormat::Tiff && signed_tiff::holds(image.pixel) {
        return signed_tiff::encode(image);
    }
    let option = |flag: ImwriteFlags| params.chunks_exact(2).rfind(|pair| pair[0] == flag as i32).map(|pair| pair[1]);
    let ((pixels, color), mut file) = (storable(image, format)?, Cursor::new(Vec::new()));
    let (width, height) = (image.cols() as u32, image.rows() as u32);
    match format {
        ImageFormat::Jpeg => {
            let quality = option(ImwriteFlags::JpegQuality).map_or(95, |quality| quality.clamp(1, 100) as u8);
            JpegEncoder::new_with_quality(&mut file, quality).write_image(&pixels, width, height, color.into())
        }
        ImageFormat::Png => {
            let compression = match option(ImwriteFlags::PngCompression) {
                None => CompressionType::Fast,
                Some(..=0) => CompressionType::Uncompressed,
                Some(level) => CompressionType::Level(level.min(9) as u8),
            };
            PngEncoder::new_with_quality(&mut file, compression, FilterType::Adaptive).write_image(
                &pixels,
                width,
                height,
                color.into(),
            )
        }
        _ => image::write_buffer_with_format(&mut file, &pixels, width, height, color, format),
    }
    .map_err(|error| Error::File(format!("cannot encode the {} image as {format:?}: {error}", image.layout())))?;
    Ok(file.into_inner())
}

/// The bytes of a file with this extension. `params` are pairs of an [`ImwriteFlags`] and its value.
pub fn encode(extension: &str, image: &Mat, params: &[i32]) -> Result<Vec<u8>> {
    encode_as(format_named("extension", extension)?, image, params)
}

/// Writes a file in the format of its extension. An image that cannot be encoded leaves an old file as it was.
pub fn write(path: &Path, image: &Mat, params: &[i32]) -> Result<()> {
    let format = format_named("filename", &path.extension().unwrap_or_default().to_string_lossy())?;
    std::fs::write(path, encode_as(format, image, params)?)
        .map_err(|error| Error::File(format!("cannot write {}: {error}", path.display())))
}
