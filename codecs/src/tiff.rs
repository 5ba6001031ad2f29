//! TIFF, through c/tiff.c.

use std::cell::UnsafeCell;
use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::ptr::{from_mut, null};
use std::rc::Rc;

use crate::output::Sink;
use crate::{Error, Failure, Output};

/// A picture's tags, with the numbers that the TIFF standard gives them. A chunk is a tile or a strip.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Header {
    pub width: u32,
    pub height: u32,
    pub chunk_width: u32,
    pub chunk_height: u32,
    pub samples: u16,
    pub bits: u16,
    pub sample_format: u16,
    pub photometric: u16,
    pub compression: u16,
    pub orientation: u16,
    /// Each sample of a pixel is in chunks of its own.
    pub is_planar: bool,
}

#[repr(C)]
struct Stream {
    bytes: *const u8,
    sink: *const c_void,
    length: u64,
    offset: u64,
    failure: Failure,
}

impl Stream {
    const EMPTY: Self = Self { bytes: null(), sink: null(), length: 0, offset: 0, failure: Failure::NONE };
}

unsafe extern "C" {
    fn codecs_tiff_open(stream: *mut Stream, deep: bool, header: &mut Header) -> *mut c_void;
    fn codecs_tiff_read_chunk(tiff: *mut c_void, x: u32, y: u32, plane: u16, to: *mut u8, length: usize) -> bool;
    fn codecs_tiff_read_rgba(tiff: *mut c_void, y: u32, cols: u32, rows: u32, to: *mut u32) -> bool;
    fn codecs_tiff_encode(stream: &mut Stream, header: &Header, pixels: *mut u8, length: usize) -> bool;
    fn TIFFClose(tiff: *mut c_void);
    safe fn TIFFIsCODECConfigured(compression: u16) -> c_int;
}

/// Whether libtiff was built with this compression.
pub fn has_compression(compression: u16) -> bool {
    TIFFIsCODECConfigured(compression) != 0
}

/// The first picture of a file.
pub struct Decoder<'a> {
    tiff: *mut c_void,
    /// libtiff keeps its address, and writes to it.
    stream: Rc<UnsafeCell<Stream>>,
    header: Header,
    file: PhantomData<&'a [u8]>,
}

impl<'a> Decoder<'a> {
    /// With `deep`, the samples of a LogLuv file are the floats X, Y and Z; otherwise they are bytes of RGB.
    pub fn new(file: &'a [u8], deep: bool) -> Result<Self, Error> {
        let stream =
            Rc::new(UnsafeCell::new(Stream { bytes: file.as_ptr(), length: file.len() as u64, ..Stream::EMPTY }));
        let mut header = Header::default();
        let tiff = unsafe { codecs_tiff_open(stream.get(), deep, &mut header) };
        unsafe { &*stream.get() }.failure.unless(!tiff.is_null())?;
        Ok(Self { tiff, stream, header, file: PhantomData })
    }

    pub fn header(&self) -> Header {
        self.header
    }

    /// Fills `bytes` with the first rows of the chunk that starts at (x, y). Each row is padded to a whole byte.
    pub fn read_chunk(&mut self, x: u32, y: u32, plane: u16, bytes: &mut [u8]) -> Result<(), Error> {
        self.check(unsafe { codecs_tiff_read_chunk(self.tiff, x, y, plane, bytes.as_mut_ptr(), bytes.len()) })
    }

    /// The width, rounded up to whole chunks.
    pub fn padded_width(&self) -> u32 {
        self.header.width.next_multiple_of(self.header.chunk_width)
    }

    /// Fills `pixels` with rows of the padded width from `y` on, converted to the bytes R, G, B and A.
    pub fn read_rgba(&mut self, y: u32, pixels: &mut [u32]) -> Result<(), Error> {
        let cols = self.padded_width();
        let rows = (pixels.len() / cols as usize) as u32;
        self.check(unsafe { codecs_tiff_read_rgba(self.tiff, y, cols, rows, pixels.as_mut_ptr()) })
    }

    fn check(&self, done: bool) -> Result<(), Error> {
        unsafe { &*self.stream.get() }.failure.unless(done)
    }
}

impl Drop for Decoder<'_> {
    fn drop(&mut self) {
        unsafe { TIFFClose(self.tiff) }
    }
}

/// Encodes rows that have no padding, in strips of `chunk_height` rows. It may change `pixels`.
pub fn encode(header: &Header, pixels: &mut [u8], output: &mut Output) -> Result<(), Error> {
    let row_bytes = header.width as usize * usize::from(header.samples) * usize::from(header.bits / 8);
    assert!(!pixels.is_empty() && pixels.len() == row_bytes * header.height as usize && header.chunk_height > 0);
    let mut sink = Sink::new(output);
    let mut stream = Stream { sink: from_mut(&mut sink).cast(), ..Stream::EMPTY };
    let done = unsafe { codecs_tiff_encode(&mut stream, header, pixels.as_mut_ptr(), pixels.len()) };
    stream.failure.unless(done)
}
