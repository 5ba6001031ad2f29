//! Image files.

mod memory;
mod reading;
mod replacing;
mod writing;

use std::ffi::CString;
use std::fs;
use std::path::Path;

use gpucv::error::Status;
use gpucv::ffi::files::*;
use gpucv_kit::{Depth, Failure, Image, Picture, PixelType, Sampler, Size, Tolerance, check};

fn c_path(path: impl AsRef<Path>) -> CString {
    CString::new(path.as_ref().to_str().unwrap()).unwrap()
}

fn empty_mat() -> Image {
    Image::host(Size::default(), PixelType::default(), false)
}

fn read(path: impl AsRef<Path>, mode: i32) -> Result<Picture, Failure> {
    let dst = empty_mat();
    check(unsafe { gpucv_imread(c_path(path).as_ptr(), mode, dst.0) }).map(|()| dst.picture())
}

fn write(path: impl AsRef<Path>, image: &Image) -> Result<(), Failure> {
    check(unsafe { gpucv_imwrite(c_path(path).as_ptr(), image.0, std::ptr::null(), 0) })
}

fn decode(bytes: &[u8]) -> Result<Picture, Failure> {
    let dst = empty_mat();
    check(unsafe { gpucv_imdecode(bytes.as_ptr(), bytes.len(), -1, dst.0) }).map(|()| dst.picture())
}

fn try_encode(extension: &str, picture: &Picture, params: &[i32]) -> Result<Vec<u8>, Failure> {
    let (image, dst) = (Image::on_host(picture), empty_mat());
    check(unsafe { gpucv_imencode(c_path(extension).as_ptr(), image.0, params.as_ptr(), params.len(), dst.0) })
        .map(|()| dst.bytes())
}

fn encode(extension: &str, picture: &Picture, params: &[i32]) -> Vec<u8> {
    try_encode(extension, picture, params).unwrap()
}

fn noise(size: Size, pixel: PixelType) -> Picture {
    Sampler::new(1, 0).picture(size, pixel)
}

/// Runs `body` under a limit of the system's, which holds for the whole process.
fn limited<T>(resource: i32, most: u64, body: impl FnOnce() -> T) -> T {
    let mut old = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    assert_eq!(unsafe { libc::getrlimit(resource as _, &mut old) }, 0);
    assert_eq!(unsafe { libc::setrlimit(resource as _, &libc::rlimit { rlim_cur: most, ..old }) }, 0);
    let result = body();
    assert_eq!(unsafe { libc::setrlimit(resource as _, &old) }, 0);
    result
}

fn photo() -> Picture {
    read("examples/photo.jpg", 1).unwrap()
}
