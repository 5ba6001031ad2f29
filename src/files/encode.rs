//! From a Mat to a file.

use std::path::Path;

use super::formats::Format;
use super::options::Options;
use super::raster::Raster;
use super::replace::replace;
use super::{convert, during, from_io};
use crate::error::{Result, require};
use crate::mat::Mat;
use crate::types::Depth;

fn to_file(format: Format, image: &Mat, params: &[i32]) -> Result<Vec<u8>> {
    let options = Options::new(params, format)?;
    require!(!image.is_empty(), "image", "an image with pixels", "an empty one");
    image.require("image", &Depth::ALL, format.channels())?;
    let mut raster = Raster::copy_of(image)?;
    // As in OpenCV, a depth that the format lacks is saturated, not scaled.
    if !format.holds(image.depth()) {
        raster = convert::saturated_to_bytes(raster)?;
    }
    convert::swap_red_and_blue(&mut raster);
    format.encode(raster, options)
}

/// The bytes of a file with this extension. `params` are pairs of an [`ImwriteFlags`](super::ImwriteFlags) and its
/// value.
pub fn encode(extension: &str, image: &Mat, params: &[i32]) -> Result<Vec<u8>> {
    let format = Format::named("extension", extension)?;
    to_file(format, image, params)
        .map_err(|error| during(format_args!("cannot encode the {} image as {format}", image.layout()), error))
}

/// Writes a file in the format of its extension. A failure leaves an old file as it was.
pub fn write(path: &Path, image: &Mat, params: &[i32]) -> Result<()> {
    let format = Format::named("filename", &path.extension().unwrap_or_default().to_string_lossy())?;
    to_file(format, image, params)
        .and_then(|bytes| replace(path, &bytes).map_err(from_io))
        .map_err(|error| during(format_args!("cannot write {}", path.display()), error))
}
