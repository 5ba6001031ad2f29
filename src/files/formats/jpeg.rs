//! JPEG, through libjpeg.

use gpucv_codecs::{Output, jpeg};

use super::{Decoded, not_decoded, not_encoded};
use crate::error::Result;
use crate::files::convert::with_channels;
use crate::files::modes::Mode;
use crate::files::options::{ImwriteFlags, Options};
use crate::files::raster::{Raster, checked_size};
use crate::types::Depth;

pub fn decode(file: &[u8], mode: Mode) -> Result<Decoded> {
    let decoder = jpeg::Decoder::new(file, mode.channels(3) == 1, mode.reduction()).map_err(not_decoded)?;
    let header = decoder.header();
    checked_size(header.stored_width, header.stored_height)?;
    let pixel = Depth::U8.channels(header.channels as usize);
    let mut raster = Raster::zeros(checked_size(header.width, header.height)?, pixel)?;
    decoder.read(raster.elements_mut()).map_err(not_decoded)?;
    if pixel.channels == 4 {
        // CMYK. Each value is the light that its ink lets through, so a colour is the product of two.
        for [inks @ .., black] in raster.elements_mut::<[u8; 4]>() {
            *inks = inks.map(|ink| (u16::from(ink) * u16::from(*black)).div_ceil(255) as u8);
        }
    }
    Ok(Decoded { channels: pixel.channels.min(3), ..Decoded::new(raster, header.exif()) })
}

pub fn encode(raster: Raster, options: Options, output: &mut Output) -> Result<()> {
    use ImwriteFlags::*;
    let channels = raster.channels().min(3);
    let raster = with_channels(raster, channels)?;
    let luma_quality = options.get(JpegLumaQuality).or(options.get(JpegQuality)).unwrap_or(95);
    let settings = jpeg::Settings {
        width: raster.cols() as u32,
        height: raster.rows() as u32,
        channels: channels as u32,
        luma_quality,
        chroma_quality: options.get(JpegChromaQuality).unwrap_or(luma_quality),
        restart_interval: options.get(JpegRstInterval).unwrap_or(0),
        progressive: options.get(JpegProgressive) == Some(1),
        optimize: options.get(JpegOptimize) == Some(1),
    };
    jpeg::encode(&settings, raster.elements(), output).map_err(not_encoded)
}
