//! PNG, through the png crate.

use std::io::{Cursor, Write};

use gpucv_codecs::Output;
use png::{BitDepth, ColorType, Compression, DeflateCompression};

use super::{Decoded, packed_bits};
use crate::error::{Result, require};
use crate::files::options::{ImwriteFlags, Options};
use crate::files::raster::{Raster, checked_size, require_room};
use crate::files::{damaged, refused};
use crate::types::Depth;

/// The most rows that the crate holds at a time, with room for its buffers to double.
const WORKING_ROWS: usize = 16;
/// The most that the chunks beside the pixels may take.
const MAX_METADATA_BYTES: usize = 64 << 20;

pub fn decode(file: &[u8]) -> Result<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (size, stored_color) = (checked_size(header.width, header.height)?, header.color_type);
    let depth = if header.bit_depth == BitDepth::Sixteen { Depth::U16 } else { Depth::U8 };

    let widest_row = size.width as usize * depth.channels(4).bytes();
    decoder.set_limits(png::Limits { bytes: MAX_METADATA_BYTES + widest_row });
    // A chunk is read into a buffer that doubles, and is then copied.
    require_room(3 * file.len().min(MAX_METADATA_BYTES))?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut raster = Raster::zeros(size, depth.channels(reader.output_color_type().0.samples()))?;
    require_room(WORKING_ROWS * raster.row_bytes())?;
    reader.next_frame(raster.elements_mut()).map_err(damaged)?;
    raster.swap_big_endian();

    let channels = match stored_color {
        ColorType::Grayscale => 1,
        ColorType::GrayscaleAlpha => 4,
        _ => raster.channels(),
    };
    Ok(Decoded { channels, ..Decoded::new(raster, reader.info().exif_metadata.as_deref().unwrap_or_default()) })
}

pub fn encode(mut raster: Raster, options: Options, output: &mut Output) -> Result<()> {
    let is_bilevel = options.get(ImwriteFlags::PngBilevel) == Some(1);
    require!(!is_bilevel || raster.pixel == Depth::U8.channels(1), "image", "8UC1 for PngBilevel", raster.pixel);
    let mut encoder = png::Encoder::new(output, raster.cols() as u32, raster.rows() as u32);
    encoder.set_color(match raster.channels() {
        1 => ColorType::Grayscale,
        3 => ColorType::Rgb,
        _ => ColorType::Rgba,
    });
    encoder.set_depth(match raster.depth() {
        Depth::U16 => BitDepth::Sixteen,
        _ if is_bilevel => BitDepth::One,
        _ => BitDepth::Eight,
    });
    match options.get(ImwriteFlags::PngCompression) {
        None => encoder.set_compression(Compression::Fast),
        Some(0) => encoder.set_compression(Compression::NoCompression),
        Some(level) => encoder.set_deflate_compression(DeflateCompression::Level(level as u8)),
    }
    raster.swap_big_endian();

    require_room(WORKING_ROWS * raster.row_bytes())?;
    let write = || {
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(64 << 10)?;
        if is_bilevel {
            let mut groups = raster.elements::<u8>().chunks_exact(raster.cols()).flat_map(|row| row.chunks(8));
            groups.try_for_each(|pixels| stream.write_all(&[packed_bits(pixels)]))?;
        } else {
            stream.write_all(raster.elements())?;
        }
        stream.finish()?;
        writer.finish()
    };
    write().map_err(refused)
}
