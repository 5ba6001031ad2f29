//! The values that a device's queries give.

/// The platform's default device.
pub const CV_OCL_DEVICE_TYPE_DEFAULT: i32 = 1;
/// A CPU.
pub const CV_OCL_DEVICE_TYPE_CPU: i32 = 2;
/// A GPU.
pub const CV_OCL_DEVICE_TYPE_GPU: i32 = 4;
/// An accelerator.
pub const CV_OCL_DEVICE_TYPE_ACCELERATOR: i32 = 8;
/// A GPU with its own memory.
pub const CV_OCL_DEVICE_TYPE_DGPU: i32 = 65540;
/// A GPU that shares the host's memory.
pub const CV_OCL_DEVICE_TYPE_IGPU: i32 = 131076;
/// Any device.
pub const CV_OCL_DEVICE_TYPE_ALL: u32 = 0xFFFF_FFFF;
/// It keeps denormal numbers.
pub const CV_OCL_DEVICE_FP_DENORM: i32 = 1;
/// It has infinities and NaNs.
pub const CV_OCL_DEVICE_FP_INF_NAN: i32 = 2;
/// It can round to nearest.
pub const CV_OCL_DEVICE_FP_ROUND_TO_NEAREST: i32 = 4;
/// It can round towards zero.
pub const CV_OCL_DEVICE_FP_ROUND_TO_ZERO: i32 = 8;
/// It can round towards either infinity.
pub const CV_OCL_DEVICE_FP_ROUND_TO_INF: i32 = 16;
/// It has a fused multiply and add.
pub const CV_OCL_DEVICE_FP_FMA: i32 = 32;
/// It computes in software.
pub const CV_OCL_DEVICE_FP_SOFT_FLOAT: i32 = 64;
/// It can round division and square roots correctly.
pub const CV_OCL_DEVICE_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: i32 = 128;
/// It runs OpenCL kernels.
pub const CV_OCL_DEVICE_EXEC_KERNEL: i32 = 1;
/// It runs host functions.
pub const CV_OCL_DEVICE_EXEC_NATIVE_KERNEL: i32 = 2;
/// Global memory has no cache.
pub const CV_OCL_DEVICE_NO_CACHE: i32 = 0;
/// Reads are cached.
pub const CV_OCL_DEVICE_READ_ONLY_CACHE: i32 = 1;
/// Reads and writes are cached.
pub const CV_OCL_DEVICE_READ_WRITE_CACHE: i32 = 2;
/// There is no local memory.
pub const CV_OCL_DEVICE_NO_LOCAL_MEM: i32 = 0;
/// Local memory is hardware of its own.
pub const CV_OCL_DEVICE_LOCAL_IS_LOCAL: i32 = 1;
/// Local memory is a part of global memory.
pub const CV_OCL_DEVICE_LOCAL_IS_GLOBAL: i32 = 2;
/// Another vendor.
pub const CV_OCL_DEVICE_UNKNOWN_VENDOR: i32 = 0;
/// AMD.
pub const CV_OCL_DEVICE_VENDOR_AMD: i32 = 1;
/// Intel.
pub const CV_OCL_DEVICE_VENDOR_INTEL: i32 = 2;
/// NVIDIA.
pub const CV_OCL_DEVICE_VENDOR_NVIDIA: i32 = 3;
