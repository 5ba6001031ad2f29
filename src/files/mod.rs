//! Image files: PNG, JPEG, TIFF and BMP.

mod decode;
mod encode;
mod palette;
mod signed_tiff;

pub use decode::{ImreadModes, decode, read};
pub use encode::{ImwriteFlags, encode, write};

use image::ImageFormat;

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Tiff, ImageFormat::Bmp];

/// The most pixels that a file may have.
pub const MAX_FILE_PIXELS: u64 = 1 << 30;

/// Why a file cannot be read.
type Problem = Box<dyn std::error::Error>;

fn require_within_limit(width: u32, height: u32) -> Result<(), Problem> {
    if u64::from(width) * u64::from(height) > MAX_FILE_PIXELS {
        return Err(format!("it has {width}x{height} pixels, and the limit is {MAX_FILE_PIXELS}").into());
    }
    Ok(())
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    format!("it is truncated or damaged ({error})").into()
}

/// Exchanges the first and the third channel of every pixel that has them.
fn swap_red_and_blue<T>(elements: &mut [T], channels: usize) {
    if channels >= 3 {
        elements.chunks_exact_mut(channels).for_each(|pixel| pixel.swap(0, 2));
    }
}
