// The names that kernels use for what OpenCL and CUDA spell differently.

#pragma OPENCL FP_CONTRACT OFF
// Kernels use constant macros in conditions. Clang warns of that, and some drivers print a warning count despite -w.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wconstant-logical-operand"
#endif

// The host defines this for NVIDIA's driver, whose compiler takes inline PTX.
#ifndef PTX_ARCH
#define PTX_ARCH 0
#endif

#define KERNEL __kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
#define KERNEL_FITTING(groups) KERNEL
#define FN static inline __attribute__((always_inline))
#define GLOBAL __global
#define LOCAL __local
#define SHARED __local
#define TABLE __constant

typedef ulong u64;
typedef long s64;

#define begin_kernel()
#define local_id() ((int)get_local_id(0))
#define group_id() ((uint)get_group_id(0))
#define group_count() ((uint)get_num_groups(0))
#define sync_group() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#if PTX_ARCH
#define fence_device() asm volatile("membar.gl;" ::: "memory")
#else
#define fence_device() mem_fence(CLK_GLOBAL_MEM_FENCE)
#endif

#define f32_bits(v) as_uint((float)(v))
#define bits_f32(v) as_float((uint)(v))
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define f64_bits(v) as_ulong((double)(v))
#define bits_f64(v) as_double((ulong)(v))
#endif
