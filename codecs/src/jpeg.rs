//! JPEG, through c/jpeg.c.

use std::ffi::c_void;
use std::ptr::{from_mut, null_mut};

use crate::output::Sink;
use crate::{Error, Failure, Output};

/// What a file holds.
#[repr(C)]
pub struct Header {
    pub stored_width: u32,
    pub stored_height: u32,
    /// After the reduction.
    pub width: u32,
    pub height: u32,
    /// 1 is grey, 3 is RGB, and 4 is CMYK in which 255 means no ink.
    pub channels: u32,
    exif_length: u32,
    exif: [u8; 65536],
}

impl Header {
    /// Empty if the file has none.
    pub fn exif(&self) -> &[u8] {
        &self.exif[..self.exif_length as usize]
    }
}

/// How a file is written.
#[repr(C)]
pub struct Settings {
    pub width: u32,
    pub height: u32,
    /// 1 is grey, and 3 is RGB.
    pub channels: u32,
    pub luma_quality: i32,
    pub chroma_quality: i32,
    pub restart_interval: i32,
    pub progressive: bool,
    pub optimize: bool,
}

unsafe extern "C" {
    fn codecs_jpeg_decode(
        file: *const u8,
        length: usize,
        grey: bool,
        reduction: u32,
        header: *mut Header,
        pixels: *mut u8,
        failure: &mut Failure,
    ) -> bool;
    fn codecs_jpeg_encode(settings: &Settings, pixels: *const u8, sink: *const c_void, failure: &mut Failure) -> bool;
}

/// A file whose header has been read.
pub struct Decoder<'a> {
    file: &'a [u8],
    grey: bool,
    reduction: u32,
    header: Box<Header>,
}

impl<'a> Decoder<'a> {
    /// `grey` asks for the luma in place of RGB. Each side is divided by `reduction`: 1, 2, 4 or 8.
    pub fn new(file: &'a [u8], grey: bool, reduction: u32) -> Result<Self, Error> {
        let mut decoder = Self { file, grey, reduction, header: Box::new(unsafe { std::mem::zeroed() }) };
        let header = &raw mut *decoder.header;
        unsafe { decoder.decode(header, null_mut()) }.map(|()| decoder)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Decodes all rows, without padding.
    pub fn read(&self, pixels: &mut [u8]) -> Result<(), Error> {
        let header = self.header();
        assert_eq!(pixels.len(), header.width as usize * header.height as usize * header.channels as usize);
        unsafe { self.decode(null_mut(), pixels.as_mut_ptr()) }
    }

    unsafe fn decode(&self, header: *mut Header, pixels: *mut u8) -> Result<(), Error> {
        let (&Self { file, grey, reduction, .. }, mut failure) = (self, Failure::NONE);
        let done =
            unsafe { codecs_jpeg_decode(file.as_ptr(), file.len(), grey, reduction, header, pixels, &mut failure) };
        failure.unless(done)
    }
}

/// Encodes rows that have no padding.
pub fn encode(settings: &Settings, pixels: &[u8], output: &mut Output) -> Result<(), Error> {
    assert_eq!(pixels.len(), settings.width as usize * settings.height as usize * settings.channels as usize);
    let (mut sink, mut failure) = (Sink::new(output), Failure::NONE);
    let done = unsafe { codecs_jpeg_encode(settings, pixels.as_ptr(), from_mut(&mut sink).cast(), &mut failure) };
    failure.unless(done)
}
