//! A device's memory.

use crate::backend::opencl::query::names::*;
use crate::ffi::ocl::GpucvOclDevice;
use crate::ffi::types::{GpucvBool, GpucvStatus};

/// Bits in a device address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_address_bits(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_ADDRESS_BITS)) }
}

/// Whether its memory corrects errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_error_correction_support(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_ERROR_CORRECTION_SUPPORT).into()) }
}

/// Bytes in a cache line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_global_mem_cache_line_size(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE)) }
}

/// Bytes of cache for global memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_global_mem_cache_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE)) }
}

/// `NO_CACHE`, `READ_ONLY_CACHE` or `READ_WRITE_CACHE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_global_mem_cache_type(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE)) }
}

/// Bytes of global memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_global_mem_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_GLOBAL_MEM_SIZE)) }
}

/// Whether it shares the host's memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_host_unified_memory(
    device: *const GpucvOclDevice,
    result: *mut GpucvBool,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).flag(CL_DEVICE_HOST_UNIFIED_MEMORY).into()) }
}

/// Bytes of local memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_local_mem_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_LOCAL_MEM_SIZE)) }
}

/// `NO_LOCAL_MEM`, `LOCAL_IS_LOCAL` or `LOCAL_IS_GLOBAL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_local_mem_type(device: *const GpucvOclDevice, result: *mut i32) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_LOCAL_MEM_TYPE)) }
}

/// The most `__constant` parameters of a kernel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_constant_args(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MAX_CONSTANT_ARGS)) }
}

/// The most bytes of a `__constant` buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_constant_buffer_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE)) }
}

/// The most bytes of one buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_max_mem_alloc_size(
    device: *const GpucvOclDevice,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).size(CL_DEVICE_MAX_MEM_ALLOC_SIZE)) }
}

/// The alignment of buffers, in bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_device_mem_base_addr_align(
    device: *const GpucvOclDevice,
    result: *mut i32,
) -> GpucvStatus {
    unsafe { returning!(result => current!(device).int(CL_DEVICE_MEM_BASE_ADDR_ALIGN)) }
}
