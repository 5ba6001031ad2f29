//! TIFF, through libtiff. As in OpenCV, 8-bit results are libtiff's rendering, and deeper ones are the stored samples.

use gpucv_codecs::Output;
use gpucv_codecs::tiff::{self, Decoder, Header};

use super::{Decoded, not_decoded, not_encoded};
use crate::error::Result;
use crate::files::modes::Mode;
use crate::files::options::{ImwriteFlags, Options};
use crate::files::raster::{Raster, checked_size};
use crate::files::{MAX_FILE_PIXELS, refused};
use crate::types::lists::zeros;
use crate::types::{Depth, Size};

// Values of the tag PhotometricInterpretation. The one that is missing, 0, is grey with white at 0.
const GREY: u16 = 1;
const RGB: u16 = 2;
const PALETTE: u16 = 3;
const LOG_LUV: u16 = 32845;
// Values of the tag SampleFormat.
const UNSIGNED: u16 = 1;
const SIGNED: u16 = 2;
const FLOAT: u16 = 3;

const LZW: i32 = 5;
/// To linear sRGB.
const XYZ_TO_RGB: [[f32; 3]; 3] =
    [[3.240479, -1.53715, -0.498535], [-0.969256, 1.875991, 0.041556], [0.055648, -0.204043, 1.057311]];
/// About how much is rendered at a time.
const BAND_PIXELS: usize = 1 << 18;
/// About how large a strip is before it is compressed.
const STRIP_BYTES: usize = 64 << 10;

/// The depth of the stored samples, or None if the file is to be rendered.
fn stored_depth(header: &Header, mode: Mode) -> Result<Option<Depth>> {
    let is_plain = header.photometric <= RGB && matches!(header.samples, 1 | 3 | 4);
    Ok(Some(match (header.bits, header.sample_format) {
        (32, FLOAT) if header.samples <= 4 => Depth::F32,
        (64, FLOAT) if header.samples <= 4 => Depth::F64,
        (32, UNSIGNED | SIGNED) if header.samples <= 4 => Depth::S32,
        (16, UNSIGNED | SIGNED) if !is_plain || !mode.keeps_depth() => return Ok(None),
        (10 | 12 | 14 | 16, UNSIGNED) if is_plain => Depth::U16,
        (10 | 12 | 14 | 16, SIGNED) if is_plain => Depth::S16,
        (1 | 2 | 4 | 8, format) if format != FLOAT => return Ok(None),
        (bits, format) => {
            let kind = if format == FLOAT { "floats" } else { "samples" };
            return Err(refused(format_args!("no type holds its {bits}-bit {kind}, {} to a pixel", header.samples)));
        }
    }))
}

fn copy_channels<const COUNT: usize>(rgba: &[u32], row: &mut [u8]) {
    let pixels = row.as_chunks_mut::<COUNT>().0.iter_mut().zip(rgba);
    pixels.for_each(|(pixel, rgba)| pixel.copy_from_slice(&rgba.to_le_bytes()[..COUNT]));
}

/// As 8-bit grey, RGB or RGBA, whatever its palette, colour space and layout.
fn render(decoder: &mut Decoder, size: Size, depth: Depth) -> Result<Raster> {
    let header = decoder.header();
    let channels = match header.photometric {
        ..=GREY => 1,
        _ => usize::from(header.samples.clamp(3, 4)),
    };
    let mut raster = Raster::zeros(size, depth.channels(channels))?;
    let (cols, step) = (decoder.padded_width() as usize, raster.row_bytes());
    // Whole strips or tiles, so that none is decoded twice.
    let rows = (BAND_PIXELS / cols).max(1).next_multiple_of(header.chunk_height as usize).min(raster.rows());
    let mut rendered = zeros::<u32>(rows * cols)?;
    for (index, band) in raster.elements_mut::<u8>().chunks_mut(rows * step).enumerate() {
        decoder.read_rgba((index * rows) as u32, &mut rendered[..band.len() / step * cols]).map_err(not_decoded)?;
        for (row, rgba) in band.chunks_exact_mut(step).zip(rendered.chunks_exact(cols)) {
            match channels {
                1 => copy_channels::<1>(rgba, row),
                3 => copy_channels::<3>(rgba, row),
                _ => copy_channels::<4>(rgba, row),
            }
        }
    }
    Ok(raster)
}

/// The `index`th sample of a row of 10 to 14-bit ones, in the high bits of a word.
fn unpacked(row: &[u8], index: usize, bits: usize) -> u16 {
    let byte = |offset: usize| row.get(index * bits / 8 + offset).copied().unwrap_or(0);
    let window = u32::from_be_bytes([byte(0), byte(1), byte(2), 0]) << (index * bits % 8);
    (window >> 16) as u16 & (u16::MAX << (16 - bits))
}

/// The samples as they are stored, gathered from strips or tiles, and from planes.
fn read_samples(decoder: &mut Decoder, size: Size, depth: Depth) -> Result<Raster> {
    let header = decoder.header();
    let (samples, bits, bytes) = (usize::from(header.samples), usize::from(header.bits), depth.bytes());
    let (chunk_cols, chunk_rows) = (header.chunk_width as usize, header.chunk_height as usize);
    let planes = if header.is_planar { samples } else { 1 };
    let chunk_step = (chunk_cols * samples / planes * bits).div_ceil(8);
    let (mut raster, mut chunk) = (Raster::zeros(size, depth.channels(samples))?, zeros(chunk_step * chunk_rows)?);
    let (cols, step) = (raster.cols(), raster.row_bytes());

    for (index, band) in raster.elements_mut::<u8>().chunks_mut(step * chunk_rows).enumerate() {
        let chunk = &mut chunk[..band.len() / step * chunk_step];
        for (x, plane) in (0..cols).step_by(chunk_cols).flat_map(|x| (0..planes).map(move |plane| (x, plane))) {
            decoder.read_chunk(x as u32, (index * chunk_rows) as u32, plane as u16, chunk).map_err(not_decoded)?;
            for (row, stored) in band.chunks_exact_mut(step).zip(chunk.chunks_exact(chunk_step)) {
                let part = &mut row[x * samples * bytes..cols.min(x + chunk_cols) * samples * bytes];
                for (index, element) in part.chunks_exact_mut(bytes).skip(plane).step_by(planes).enumerate() {
                    match bits {
                        ..16 => element.copy_from_slice(&unpacked(stored, index, bits).to_ne_bytes()),
                        _ => element.copy_from_slice(&stored[index * bytes..][..bytes]),
                    }
                }
            }
        }
    }
    Ok(raster)
}

pub fn decode(file: &[u8], mode: Mode) -> Result<Decoded> {
    let mut decoder = Decoder::new(file, mode.keeps_depth()).map_err(not_decoded)?;
    let header = decoder.header();
    let size = checked_size(header.width, header.height)?;
    let Header { chunk_width, chunk_height, compression, .. } = header;
    checked_size(chunk_width, chunk_height).map_err(|_| {
        refused(format_args!("its tiles have {chunk_width}x{chunk_height} pixels, and the limit is {MAX_FILE_PIXELS}"))
    })?;
    if !tiff::has_compression(compression) {
        return Err(refused(format_args!("its TIFF compression, number {compression}, is not supported")));
    }
    let is_signed = header.sample_format == SIGNED && mode.keeps_depth();
    let mut raster = match stored_depth(&header, mode)? {
        Some(depth) => read_samples(&mut decoder, size, depth)?,
        None => render(&mut decoder, size, if is_signed { Depth::S8 } else { Depth::U8 })?,
    };
    if header.photometric == LOG_LUV && raster.pixel == Depth::F32.channels(3) {
        for xyz in raster.elements_mut::<[f32; 3]>() {
            *xyz = XYZ_TO_RGB.map(|[x, y, z]| x * xyz[0] + y * xyz[1] + z * xyz[2]);
        }
    }
    let is_grey = header.photometric <= GREY && header.bits <= 16 || header.photometric == PALETTE && header.bits == 1;
    Ok(Decoded { channels: if is_grey { 1 } else { raster.channels() }, raster, orientation: header.orientation })
}

pub fn encode(mut raster: Raster, options: Options, output: &mut Output) -> Result<()> {
    let header = Header {
        width: raster.cols() as u32,
        height: raster.rows() as u32,
        chunk_height: (STRIP_BYTES / raster.row_bytes()).clamp(1, raster.rows()) as u32,
        samples: raster.channels() as u16,
        bits: 8 * raster.depth().bytes() as u16,
        sample_format: match raster.depth() {
            Depth::U8 | Depth::U16 => UNSIGNED,
            Depth::S8 | Depth::S16 | Depth::S32 => SIGNED,
            Depth::F16 | Depth::F32 | Depth::F64 => FLOAT,
        },
        photometric: if raster.channels() == 1 { GREY } else { RGB },
        compression: options.get(ImwriteFlags::TiffCompression).unwrap_or(LZW) as u16,
        ..Header::default()
    };
    tiff::encode(&header, raster.elements_mut(), output).map_err(not_encoded)
}
