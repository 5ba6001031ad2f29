//! Files with a palette, where the image crate alone would not give what OpenCV gives.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;
use image::{DynamicImage, Rgb, RgbImage};
use tiff::tags::Tag;

/// Whether a BMP has a palette of greys, and so one channel.
pub fn is_grey_bmp(bytes: &[u8]) -> bool {
    let is_grey = |colour: &[u8; 3]| colour[0] == colour[1] && colour[1] == colour[2];
    BmpDecoder::new(Cursor::new(bytes))
        .is_ok_and(|decoder| decoder.get_palette().is_some_and(|all| all.iter().all(is_grey)))
}

/// A TIFF with 256 colours, which the decoder refuses, relabelled as a grey picture of their indexes.
pub struct IndexedTiff {
    pub relabelled: Vec<u8>,
    /// All reds, then all greens, then all blues.
    colours: Vec<u16>,
}

impl IndexedTiff {
    /// None for any other file.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let mut decoder = tiff::decoder::Decoder::new(Cursor::new(bytes)).ok()?;
        let colours = decoder.get_tag_u16_vec(Tag::ColorMap).ok().filter(|colours| colours.len() == 3 * 256)?;
        // The directory's entry "PhotometricInterpretation, one SHORT, palette", and where its value's low byte is.
        let (entry, value) = if bytes.starts_with(b"II") {
            ([6, 1, 3, 0, 1, 0, 0, 0, 3, 0], 8)
        } else {
            ([1, 6, 0, 3, 0, 0, 0, 1, 0, 3], 9)
        };
        let directory = decoder.ifd_pointer()?.0 as usize;
        let found = directory + bytes.get(directory..)?.windows(entry.len()).position(|window| window == entry)?;
        let mut relabelled = bytes.to_vec();
        relabelled[found + value] = 1;
        Some(Self { relabelled, colours })
    }

    /// The picture that the decoded indexes stand for.
    pub fn coloured(&self, indexes: DynamicImage) -> DynamicImage {
        let indexes = indexes.into_luma8();
        let colour =
            |x, y| Rgb([0, 256, 512].map(|plane| (self.colours[plane + usize::from(indexes[(x, y)][0])] >> 8) as u8));
        RgbImage::from_fn(indexes.width(), indexes.height(), colour).into()
    }
}
