//! BMP, through the image crate.

use std::io::Cursor;

use gpucv_codecs::Output;
use image::codecs::bmp::{BmpDecoder, BmpEncoder};
use image::{ExtendedColorType, ImageDecoder};

use super::Decoded;
use crate::error::Result;
use crate::files::raster::{Raster, checked_size};
use crate::files::{damaged, refused};
use crate::types::Depth;

pub fn decode(file: &[u8]) -> Result<Decoded> {
    let decoder = BmpDecoder::new(Cursor::new(file)).map_err(refused)?;
    let ((width, height), channels) = (decoder.dimensions(), decoder.color_type().channel_count().into());
    let is_grey = decoder.get_palette().is_some_and(|palette| palette.iter().all(|&[r, g, b]| r == g && g == b));
    let mut raster = Raster::zeros(checked_size(width, height)?, Depth::U8.channels(channels))?;
    decoder.read_image(raster.elements_mut()).map_err(damaged)?;
    Ok(Decoded { raster, channels: if is_grey { 1 } else { channels }, orientation: 1 })
}

pub fn encode(raster: &Raster, output: &mut Output) -> Result<()> {
    let color = match raster.channels() {
        1 => ExtendedColorType::L8,
        3 => ExtendedColorType::Rgb8,
        _ => ExtendedColorType::Rgba8,
    };
    BmpEncoder::new(output)
        .encode(raster.elements(), raster.cols() as u32, raster.rows() as u32, color)
        .map_err(refused)
}
