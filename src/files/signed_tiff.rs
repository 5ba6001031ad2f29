//! TIFFs with one channel of signed or floating-point numbers, such as depth maps, which the image crate does not take.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::{SampleFormat, Tag};
use tiff::{ColorType, TiffResult};

use super::Problem;
use crate::error::{Error, Result};
use crate::mat::Mat;
use crate::types::{Depth, PixelType, Size};

/// Whether an image of this type is stored as such a file.
pub fn holds(pixel: PixelType) -> bool {
    pixel.channels == 1 && !matches!(pixel.depth, Depth::U8 | Depth::U16)
}

pub struct SignedTiff<'a>(Decoder<Cursor<&'a [u8]>>);

impl<'a> SignedTiff<'a> {
    /// None for any other file.
    pub fn of(bytes: &'a [u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(bytes)).ok()?;
        let format = SampleFormat::from_u16(decoder.get_tag_unsigned(Tag::SampleFormat).ok()?)?;
        let is_grey = matches!(decoder.colortype().ok()?, ColorType::Gray(_));
        (is_grey && matches!(format, SampleFormat::Int | SampleFormat::IEEEFP)).then_some(Self(decoder))
    }

    pub fn decode(mut self) -> std::result::Result<Mat, Problem> {
        let (width, height) = self.0.dimensions()?;
        super::require_within_limit(width, height)?;
        let pixels = self.0.with_limits(Limits::unlimited()).read_image().map_err(super::damaged)?;
        let (depth, bytes): (_, &[u8]) = match &pixels {
            DecodingResult::I8(elements) => (Depth::S8, bytemuck::cast_slice(elements)),
            DecodingResult::I16(elements) => (Depth::S16, bytemuck::cast_slice(elements)),
            DecodingResult::I32(elements) => (Depth::S32, bytemuck::cast_slice(elements)),
            DecodingResult::F32(elements) => (Depth::F32, bytemuck::cast_slice(elements)),
            DecodingResult::F64(elements) => (Depth::F64, bytemuck::cast_slice(elements)),
            _ => return Err("no depth holds its 16-bit floats or 64-bit integers".into()),
        };
        Ok(Mat::from_bytes(Size::new(width as i32, height as i32), depth.channels(1), bytes)?)
    }
}

/// The file of an image whose type it [`holds`].
pub fn encode(image: &Mat) -> Result<Vec<u8>> {
    let (bytes, mut file) = (image.to_bytes()?, Cursor::new(Vec::new()));
    let mut write = || -> TiffResult<()> {
        let mut encoder = TiffEncoder::new(&mut file)?;
        macro_rules! write_as {
            ($kind:ident) => {{
                let (width, height) = (image.cols() as u32, image.rows() as u32);
                encoder.write_image::<colortype::$kind>(width, height, &bytemuck::pod_collect_to_vec(&bytes))
            }};
        }
        match image.depth() {
            Depth::S8 => write_as!(GrayI8),
            Depth::S16 => write_as!(GrayI16),
            Depth::S32 => write_as!(GrayI32),
            Depth::F32 => write_as!(Gray32Float),
            _ => write_as!(Gray64Float),
        }
    };
    write().map_err(|error| Error::File(format!("cannot encode the {} image as Tiff: {error}", image.layout())))?;
    Ok(file.into_inner())
}
