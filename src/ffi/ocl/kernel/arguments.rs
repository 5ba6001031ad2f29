//! Setting a kernel's parameters. Each function sets them from index `i` on, and gives the next index.

use std::ffi::c_void;

use crate::ffi::boundary::{export, slice};
use crate::ffi::ocl::{GpucvOclImage2D, GpucvOclKernel};
use crate::ffi::types::{GpucvArray, GpucvStatus};
use crate::ocl::{Image2D, Kernel, KernelArg, Value};

/// Local memory of `sz` bytes.
pub const CV_OCL_KERNEL_ARG_LOCAL: i32 = 1;
/// A matrix that the kernel reads.
pub const CV_OCL_KERNEL_ARG_READ_ONLY: i32 = 2;
/// A matrix that the kernel writes.
pub const CV_OCL_KERNEL_ARG_WRITE_ONLY: i32 = 4;
/// A matrix that the kernel reads and writes.
pub const CV_OCL_KERNEL_ARG_READ_WRITE: i32 = 6;
/// The `sz` bytes at `obj`, by value.
pub const CV_OCL_KERNEL_ARG_CONSTANT: i32 = 8;
/// Only the matrix's buffer is passed.
pub const CV_OCL_KERNEL_ARG_PTR_ONLY: i32 = 16;
/// The matrix's sizes are not passed.
pub const CV_OCL_KERNEL_ARG_NO_SIZE: i32 = 256;

/// The check of KernelArg's constructor: `m` may be null only if the flags are exactly LOCAL or CONSTANT.
///
/// @nullable m
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_kernel_arg_check(flags: i32, m: *const GpucvArray) -> GpucvStatus {
    export(|| KernelArg::check(flags, optional!(m).is_some()))
}

/// Sets the parameters that a KernelArg with these fields expands to, and gives the next index.
///
/// A matrix gives its whole buffer; then, unless PTR_ONLY, its step and offset in bytes; then, unless NO_SIZE, its rows
/// and `cols * wscale / iwscale`. One of three dimensions has its slice step before the step, and its slices before the
/// rows. Without a matrix, the `sz` bytes at `obj` are one value; a null `obj` reserves as much local memory.
///
/// @default wscale=1 iwscale=1 obj=null sz=0
/// @nullable m
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_arg(
    kernel: *mut GpucvOclKernel,
    i: i32,
    flags: i32,
    m: *const GpucvArray,
    wscale: i32,
    iwscale: i32,
    obj: *mut c_void,
    sz: usize,
    result: *mut i32,
) -> GpucvStatus {
    let bytes = obj.cast::<u8>().cast_const();
    let expand = || {
        let obj = if bytes.is_null() { None } else { Some(unsafe { slice("obj", bytes, sz) }?) };
        KernelArg { flags, m: optional!(m), wscale, iwscale, obj, sz }.expand()
    };
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, expand()?)?) }
}

/// Sets the parameters of a matrix that is READ_WRITE, five or seven, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_umat(
    kernel: *mut GpucvOclKernel,
    i: i32,
    m: *const GpucvArray,
    result: *mut i32,
) -> GpucvStatus {
    let flags = CV_OCL_KERNEL_ARG_READ_WRITE;
    let expand = || KernelArg { flags, m: Some(handle!(m)), wscale: 1, iwscale: 1, obj: None, sz: 0 }.expand();
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, expand()?)?) }
}

/// Sets an `int` or a `uint` parameter, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_int(
    kernel: *mut GpucvOclKernel,
    i: i32,
    value: i32,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, vec![Value::Int(value, "an int")])?) }
}

/// Sets a `float` parameter, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_float(
    kernel: *mut GpucvOclKernel,
    i: i32,
    value: f32,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, vec![Value::Float(value)])?) }
}

/// Sets a `double` parameter, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_double(
    kernel: *mut GpucvOclKernel,
    i: i32,
    value: f64,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, vec![Value::Double(value)])?) }
}

/// Sets a scalar, vector or struct parameter of exactly this many bytes, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_bytes(
    kernel: *mut GpucvOclKernel,
    i: i32,
    value: *const u8,
    value_len: usize,
    result: *mut i32,
) -> GpucvStatus {
    let bytes = || unsafe { slice("value", value, value_len) }.map(Vec::from);
    unsafe { returning!(result => Kernel::set(handle!(kernel), i, vec![Value::Bytes(bytes()?)])?) }
}

/// Sets an `image2d_t` parameter, and gives the next index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_set_image2d(
    kernel: *mut GpucvOclKernel,
    i: i32,
    image: *const GpucvOclImage2D,
    result: *mut i32,
) -> GpucvStatus {
    unsafe {
        returning!(result => Kernel::set(handle!(kernel), i, vec![Value::Image(Image2D::clone(handle!(image)))])?)
    }
}

/// Ends a list of arguments: fails, naming the first parameter left out, unless the kernel has `count` parameters.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_kernel_end_args(kernel: *const GpucvOclKernel, count: i32) -> GpucvStatus {
    export(|| Kernel::require_count(handle!(kernel), count))
}
