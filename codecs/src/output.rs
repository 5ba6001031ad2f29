//! A file in memory that is being written.

use std::io;

use crate::Error;

/// Writing to it never fails, since some encoders panic at that or overlook it. [`Output::finish`] tells if memory ran
/// out, where a plain `Vec` would have ended the process.
#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    out_of_memory: bool,
}

impl Output {
    /// Adds bytes at the end.
    pub fn push(&mut self, bytes: &[u8]) {
        if self.reserve(bytes.len()) {
            self.bytes.extend_from_slice(bytes);
        }
    }

    fn put(&mut self, offset: usize, bytes: &[u8]) {
        let length = self.bytes.len().max(offset + bytes.len());
        if self.reserve(length - self.bytes.len()) {
            self.bytes.resize(length, 0);
            self.bytes[offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }

    fn reserve(&mut self, count: usize) -> bool {
        if !self.out_of_memory && self.bytes.try_reserve(count).is_err() {
            *self = Self { bytes: Vec::new(), out_of_memory: true };
        }
        !self.out_of_memory
    }

    /// The whole file.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        if self.out_of_memory { Err(Error::OutOfMemory) } else { Ok(self.bytes) }
    }
}

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An [`Output`] as the C files see it: `Sink` in codecs.h.
#[repr(C)]
pub(crate) struct Sink<'a> {
    output: &'a mut Output,
    put: unsafe extern "C" fn(&mut Output, usize, *const u8, usize),
}

impl<'a> Sink<'a> {
    pub(crate) fn new(output: &'a mut Output) -> Self {
        unsafe extern "C" fn put(output: &mut Output, offset: usize, bytes: *const u8, count: usize) {
            if count > 0 {
                output.put(offset, unsafe { std::slice::from_raw_parts(bytes, count) });
            }
        }
        Self { output, put }
    }
}
