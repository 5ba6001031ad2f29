//! Owners of the layer's handles.

use std::ffi::{CStr, CString, c_char};
use std::fmt::Debug;
use std::ptr::null_mut;

pub use gpucv::error::Status;
pub use gpucv::ffi::array::*;
pub use gpucv::ffi::ocl::device::{identity::*, *};
pub use gpucv::ffi::ocl::kernel::{arguments::*, *};
pub use gpucv::ffi::ocl::{context::*, functions::*, program::*, umat::*, *};
pub use gpucv::types::Range;
pub use gpucv_kit::process::{ONLY_POCL, alone};
pub use gpucv_kit::{Depth, Failure, Image, PixelType, Rect, Size, Stream, check, statistics};

pub const READ_ONLY: i32 = CV_OCL_KERNEL_ARG_READ_ONLY;
pub const WRITE_ONLY: i32 = CV_OCL_KERNEL_ARG_WRITE_ONLY;
pub const READ_WRITE: i32 = CV_OCL_KERNEL_ARG_READ_WRITE;
pub const PTR_ONLY: i32 = CV_OCL_KERNEL_ARG_PTR_ONLY;
pub const NO_SIZE: i32 = CV_OCL_KERNEL_ARG_NO_SIZE;

pub const BYTE: PixelType = Depth::U8.channels(1);
pub const INT: PixelType = Depth::S32.channels(1);

/// Adds `amount` to each byte of a view.
pub const BRIGHTEN: &str = "
__kernel void k(__global uchar* data, int step, int offset, int rows, int cols, int amount) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < cols && y < rows) data[offset + y * step + x] += amount;
}";

pub fn c(text: &str) -> CString {
    CString::new(text).unwrap()
}

pub fn text(lent: Result<*const c_char, Failure>) -> String {
    unsafe { CStr::from_ptr(lent.unwrap()) }.to_string_lossy().into_owned()
}

#[track_caller]
pub fn assert_fails<T: Debug>(result: Result<T, Failure>, status: Status, parts: &[&str]) {
    let failure = result.unwrap_err();
    assert!(failure.status == status as i32 && parts.iter().all(|part| failure.message.contains(part)), "{failure}");
}

pub fn umat(sizes: &[i32], pixel: PixelType) -> Image {
    let made = Image(get!(cv_ocl_umat_new(0, 0, 0, 1)).unwrap());
    let (depth, channels) = (pixel.depth as i32, pixel.channels as i32);
    check(unsafe { cv_ocl_umat_create(made.0, sizes.as_ptr(), sizes.len(), depth, channels) }).unwrap();
    made
}

pub fn empty_umat() -> Image {
    umat(&[0, 0], BYTE)
}

pub fn ranges(of: &Image, bounds: &[(i32, i32)]) -> Image {
    let list: Vec<Range> = bounds.iter().map(|&(start, end)| Range { start, end }).collect();
    Image(get!(cv_ocl_umat_ranges(of.0, list.as_ptr(), list.len())).unwrap())
}

pub fn ints(image: &Image) -> Vec<i32> {
    bytemuck::pod_collect_to_vec(&image.bytes())
}

pub fn default_device_name() -> String {
    text(get!(cv_ocl_device_name(get!(cv_ocl_device_get_default()).unwrap())))
}

#[derive(Debug)]
pub struct Kernel(pub *mut GpucvOclKernel);

impl Kernel {
    /// The kernel named `k`.
    pub fn build(code: &str, options: &str) -> Result<Self, Failure> {
        let source = get!(cv_ocl_program_source_new(c(code).as_ptr()))?;
        let kernel = get!(cv_ocl_kernel_from_source(c"k".as_ptr(), source, c(options).as_ptr()));
        kernel.map(Self).inspect(|_| drop(check(cv_ocl_program_source_release(source))))
    }

    pub fn new(code: &str) -> Self {
        Self::build(code, "").unwrap()
    }

    pub fn scaled(&self, i: i32, flags: i32, m: &Image, wscale: i32, iwscale: i32) -> Result<i32, Failure> {
        get!(cv_ocl_kernel_set_arg(self.0, i, flags, m.0, wscale, iwscale, null_mut(), 0))
    }

    pub fn matrix(&self, i: i32, flags: i32, m: &Image) -> Result<i32, Failure> {
        self.scaled(i, flags, m, 1, 1)
    }

    pub fn int(&self, i: i32, value: i32) -> Result<i32, Failure> {
        get!(cv_ocl_kernel_set_int(self.0, i, value))
    }

    pub fn run_on(&self, global: &[usize], local: &[usize], sync: bool, queue: Option<&Stream>) -> Result<(), Failure> {
        let (queue, sync) = (queue.map_or(null_mut(), |queue| queue.0), sync.into());
        check(unsafe {
            cv_ocl_kernel_run(self.0, global.as_ptr(), global.len(), local.as_ptr(), local.len(), sync, queue)
        })
    }

    pub fn run(&self, global: &[usize], local: &[usize]) -> Result<(), Failure> {
        self.run_on(global, local, false, None)
    }

    pub fn task(&self) -> Result<(), Failure> {
        check(unsafe { cv_ocl_kernel_run_task(self.0, 1, null_mut()) })
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        cv_ocl_kernel_release(self.0);
    }
}

/// Variables that leave two CPU devices, of which the layer's default is not the built-in operations' default.
pub const TWO_DEVICES: &[(&str, &str)] =
    &[ONLY_POCL, ("POCL_DEVICES", "pthread pthread"), ("GPUCV_DEVICE", "opencl:0"), ("OPENCV_OPENCL_DEVICE", "::1")];
