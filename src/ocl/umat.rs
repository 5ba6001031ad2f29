//! Making UMats, and seeing the pixels of one kind of array as another.

use super::Device;
use super::context::default_opened;
use crate::backend::Raw;
use crate::error::{Error, Result, require};
use crate::mat::{Array, Content, GpuMat, Layout, Mat, not_an_image};
use crate::ops::copy::copy_to;
use crate::runtime;

/// A UMat without pixels. It needs no device.
pub fn empty() -> Array {
    Array::umat(GpuMat::default(), default_opened)
}

/// A UMat over a caller's `cl_mem` of the default context, which it retains.
///
/// # Safety
/// `buffer` must be null or a live `cl_mem`.
pub unsafe fn from_buffer(buffer: Raw, layout: Layout) -> Result<Array> {
    Ok(Array::umat(unsafe { GpuMat::wrap(default_opened()?, buffer, layout) }?, default_opened))
}

/// Copies a stand-in's pixels to their origin when dropped.
struct WriteBack {
    copy: Array,
    origin: Array,
}

impl Drop for WriteBack {
    fn drop(&mut self) {
        // A release has no way to fail, and a device that cannot copy fails the next call too.
        copy_to(&self.copy, &self.origin, None, None).ok();
    }
}

/// Fills the empty array `copy` from `origin`. With `write_back`, the pixels return when it and its views are gone.
fn stand_in(origin: &Array, copy: Array, write_back: bool) -> Result<Array> {
    copy_to(origin, &copy, None, None)?;
    if write_back {
        copy.attach(WriteBack { copy: copy.shared(), origin: origin.shared() });
    }
    Ok(copy)
}

/// An image as a UMat: the same pixels if they are on OpenCL, else a copy on the default device.
pub fn get_umat(array: &Array, write_back: bool) -> Result<Array> {
    match array.content() {
        Content::Scalar(_) => Err(not_an_image("array")),
        _ if array.is_umat() => Ok(array.shared()),
        Content::Device(image) if image.device().is_some_and(|device| !Device::from(device).is_empty()) => {
            Ok(Array::umat(image, default_opened))
        }
        _ => stand_in(array, empty(), write_back),
    }
}

fn require_umat(array: &Array) -> Result<()> {
    require!(array.is_umat(), "array", "a UMat", format_args!("a {:?}", array.kind()));
    Ok(())
}

/// A copy of a UMat on the host.
pub fn get_mat(array: &Array, write_back: bool) -> Result<Array> {
    require_umat(array).and_then(|()| stand_in(array, Mat::default().into(), write_back))
}

/// A UMat as a GpuMat: the same pixels if they are on the current device, else a copy there.
pub fn get_gpu_mat(array: &Array, write_back: bool) -> Result<Array> {
    require_umat(array)?;
    match array.content() {
        Content::Device(image) if image.device() == Some(runtime::current_device()?) => Ok(image.into()),
        _ => stand_in(array, GpuMat::default().into(), write_back),
    }
}

/// The first plane of an image on OpenCL, which may be empty. `name` is the argument that it came as.
pub(super) fn on_opencl(name: &'static str, array: &Array) -> Result<GpuMat> {
    let expected = "a UMat, or a GpuMat on an OpenCL device";
    let image = match (array.volume(), array.content()) {
        (Some(volume), _) => volume.first_plane().clone(),
        (None, Content::Device(image)) => image,
        _ => return Err(Error::argument(name, expected, format_args!("a {:?}", array.kind()))),
    };
    if let Some(device) = image.device() {
        require!(!Device::from(device).is_empty(), name, expected, format_args!("an image on {device}"));
    }
    Ok(image)
}
