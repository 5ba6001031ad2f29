//! From a file to a Mat.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::formats::Format;
use super::modes::{ImreadModes, Mode};
use super::raster::require_room;
use super::{convert, during, from_io};
use crate::error::Result;
use crate::mat::Mat;

fn to_mat(file: &[u8], mode: Mode) -> Result<Mat> {
    let format = Format::of(file)?;
    require_room(0)?;
    let decoded = format.decode(file, mode)?;
    let mut raster = if mode.keeps_depth() { decoded.raster } else { convert::scaled_to_bytes(decoded.raster)? };
    raster = convert::with_channels(raster, mode.channels(decoded.channels))?;
    // JPEG's decoder reduces by itself.
    if format != Format::Jpeg {
        raster = convert::reduced(raster, mode.reduction())?;
    }
    // As in OpenCV, a TIFF's own orientation is part of its layout, and holds in every mode.
    if mode.follows_exif() || format == Format::Tiff {
        raster = convert::upright(raster, decoded.orientation)?;
    }
    if !mode.has(ImreadModes::ColorRgb) {
        convert::swap_red_and_blue(&mut raster);
    }
    Ok(raster.into_mat())
}

/// Decodes a file that is in memory. `flags` are [`ImreadModes`].
pub fn decode(bytes: &[u8], flags: i32) -> Result<Mat> {
    to_mat(bytes, Mode::new(flags)?).map_err(|error| during("cannot decode the image", error))
}

/// Reads a file. Its content decides the format, not its name.
pub fn read(path: &Path, flags: i32) -> Result<Mat> {
    let mode = Mode::new(flags)?;
    let open = || {
        let (mut file, mut bytes) = (File::open(path).map_err(from_io)?, Vec::new());
        // What is no image is refused before it is read to its end.
        file.by_ref().take(32).read_to_end(&mut bytes).map_err(from_io)?;
        Format::of(&bytes)?;
        file.read_to_end(&mut bytes).map_err(from_io)?;
        to_mat(&bytes, mode)
    };
    open().map_err(|error| during(format_args!("cannot read {}", path.display()), error))
}
