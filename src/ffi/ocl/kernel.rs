//! `cv::ocl::Kernel`.

pub mod arguments;

use std::ffi::{c_char, c_void};

use super::{GpucvOclKernel, GpucvOclProgram, GpucvOclProgramSource, fill};
use crate::backend::opencl::user::limits::*;
use crate::ffi::boundary::{export, new_handle, slice_mut};
use crate::ffi::types::{GpucvBool, GpucvStatus, GpucvStream};
use crate::ocl::context::default_opened;
use crate::ocl::{Grid, Kernel, Program};

/// The kernel of this name in a program, with no parameter set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_new(
    name: *const c_char,
    program: *const GpucvOclProgram,
    result: *mut *mut GpucvOclKernel,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Kernel::new(handle!(program), utf8!(name))?)) }
}

/// The same from source, which is built once for the default device.
///
/// A failed build has the status Compile, and its log in the error's message.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_from_source(
    name: *const c_char,
    source: *const GpucvOclProgramSource,
    options: *const c_char,
    result: *mut *mut GpucvOclKernel,
) -> GpucvStatus {
    let program = || unsafe { Program::get(default_opened()?, handle!(source), utf8!(options)) };
    unsafe { returning!(result => new_handle(Kernel::new(&program()?, utf8!(name))?)) }
}

/// Gives a kernel up, and with it the matrices that it holds. Its pending launches still run.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_kernel_release(kernel: *mut GpucvOclKernel) -> GpucvStatus {
    release!(kernel)
}

/// Its `cl_kernel`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_ptr(kernel: *const GpucvOclKernel, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Kernel::raw(handle!(kernel)) as *mut c_void) }
}

/// Launches it on a queue, or on its device's default queue. With `sync` it waits for that whole queue.
///
/// There are 1 to 3 global sizes, and as many local ones or none. Each global size is rounded up to a multiple of the
/// local one. Without local sizes the multiples are 64; 256 and 8; or 8, 4 and 4; and a size of 1 stays 1.
/// A queue that is recording records the launch for its pipeline, with the parameters as they are, and does not wait.
/// A kernel that leaves its arguments can crash the process on a CPU device.
///
/// @default queue=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_run(
    kernel: *mut GpucvOclKernel,
    global: *const usize,
    global_len: usize,
    local: *const usize,
    local_len: usize,
    sync: GpucvBool,
    queue: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        let grid = Grid::rounded(slice!(global, global_len), slice!(local, local_len))?;
        Kernel::run(handle!(kernel), &grid, sync != 0, optional!(queue))
    })
}

/// The same without rounding: OpenCV's `run_`.
///
/// @default queue=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_run_exact(
    kernel: *mut GpucvOclKernel,
    global: *const usize,
    global_len: usize,
    local: *const usize,
    local_len: usize,
    sync: GpucvBool,
    queue: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe {
        let grid = Grid::exact(slice!(global, global_len), slice!(local, local_len))?;
        Kernel::run(handle!(kernel), &grid, sync != 0, optional!(queue))
    })
}

/// Launches one work-item.
///
/// @default queue=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_run_task(
    kernel: *mut GpucvOclKernel,
    sync: GpucvBool,
    queue: *mut GpucvStream,
) -> GpucvStatus {
    export(|| unsafe { Kernel::run(handle!(kernel), &Grid::exact(&[1], &[1])?, sync != 0, optional!(queue)) })
}

/// Waits for the queue, runs the kernel to its end without rounding, and gives the nanoseconds that it took.
///
/// @default queue=null
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_run_profiling(
    kernel: *mut GpucvOclKernel,
    global: *const usize,
    global_len: usize,
    local: *const usize,
    local_len: usize,
    queue: *mut GpucvStream,
    result: *mut u64,
) -> GpucvStatus {
    let grid = || unsafe { Grid::exact(slice!(global, global_len), slice!(local, local_len)) };
    unsafe { returning!(result => Kernel::run_profiling(handle!(kernel), &grid()?, optional!(queue))?) }
}

/// The most items that a work-group of it can have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_work_group_size(
    kernel: *const GpucvOclKernel,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(kernel)).limit(CL_KERNEL_WORK_GROUP_SIZE)?.number() as usize) }
}

/// The number that its work-group size had best be a multiple of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_prefered_work_group_size_multiple(
    kernel: *const GpucvOclKernel,
    result: *mut usize,
) -> GpucvStatus {
    unsafe {
        returning!(result => (handle!(kernel)).limit(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)?.number() as usize)
    }
}

/// Bytes of local memory that it uses, with the arguments set so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_local_mem_size(
    kernel: *const GpucvOclKernel,
    result: *mut usize,
) -> GpucvStatus {
    unsafe { returning!(result => (handle!(kernel)).limit(CL_KERNEL_LOCAL_MEM_SIZE)?.number() as usize) }
}

/// Writes the work-group size that its source demands to `sizes`, as far as they fit: three zeros if it demands none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_kernel_compile_work_group_size(
    kernel: *const GpucvOclKernel,
    sizes: *mut usize,
    sizes_len: usize,
) -> GpucvStatus {
    export(|| {
        let demanded = (handle!(kernel)).limit(CL_KERNEL_COMPILE_WORK_GROUP_SIZE)?.sizes();
        fill(unsafe { slice_mut("sizes", sizes, sizes_len) }?, &demanded);
        Ok(())
    })
}
