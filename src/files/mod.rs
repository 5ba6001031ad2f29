//! Image files: PNG, JPEG, TIFF and BMP.

mod decode;
mod encode;
mod palette;

pub use decode::{ImreadModes, MAX_FILE_PIXELS, decode, read};
pub use encode::{ImwriteFlags, encode, write};

use image::ImageFormat;

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Tiff, ImageFormat::Bmp];

/// Exchanges the first and the third channel of every pixel that has them.
fn swap_red_and_blue<T>(elements: &mut [T], channels: usize) {
    if channels >= 3 {
        elements.chunks_exact_mut(channels).for_each(|pixel| pixel.swap(0, 2));
    }
}
