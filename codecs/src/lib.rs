//! libtiff and libjpeg, built in, behind safe functions that work on memory. None of them aborts if memory runs out.

pub mod jpeg;
mod output;
pub mod tiff;

pub use output::Output;

use std::ffi::CStr;

// Only the C files call these.
use {libz_sys as _, mozjpeg_sys as _};

/// Why a codec failed.
#[derive(Debug)]
pub enum Error {
    OutOfMemory,
    /// The codec's own message.
    Refused(String),
}

/// `Failure` in codecs.h.
#[repr(C)]
struct Failure {
    out_of_memory: bool,
    message: [u8; 1024],
}

impl Failure {
    const NONE: Self = Self { out_of_memory: false, message: [0; 1024] };

    fn unless(&self, done: bool) -> Result<(), Error> {
        if done {
            return Ok(());
        }
        if self.out_of_memory {
            return Err(Error::OutOfMemory);
        }
        let message = CStr::from_bytes_until_nul(&self.message).ok().filter(|message| !message.is_empty());
        Err(Error::Refused(message.unwrap_or(c"the codec gave no reason").to_string_lossy().into_owned()))
    }
}
