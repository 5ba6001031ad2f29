//! Image files: PNG, JPEG, TIFF, WebP, BMP and PNM.

mod convert;
mod decode;
mod encode;
mod formats;
mod modes;
mod options;
mod raster;
mod replace;

pub use decode::{decode, read};
pub use encode::{encode, write};
pub use modes::ImreadModes;
pub use options::ImwriteFlags;

use std::fmt::Display;
use std::io;

use crate::error::Error;

/// The most pixels that a file may have.
pub const MAX_FILE_PIXELS: u64 = 1 << 30;

fn refused(reason: impl Display) -> Error {
    Error::File(reason.to_string())
}

fn damaged(detail: impl Display) -> Error {
    refused(format_args!("it is truncated or damaged ({detail})"))
}

fn no_room() -> Error {
    Error::OutOfMemory("the host has no room for the work".into())
}

fn from_io(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::OutOfMemory { no_room() } else { refused(error) }
}

/// Puts what was being done before the reason why it failed.
fn during(work: impl Display, error: Error) -> Error {
    match error {
        Error::File(reason) => Error::File(format!("{work}: {reason}")),
        Error::OutOfMemory(reason) => Error::OutOfMemory(format!("{work}: {reason}")),
        other => other,
    }
}
