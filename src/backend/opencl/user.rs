//! Users' own programs and kernels.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use opencl3::error_codes as codes;
use opencl3::{command_queue, event, kernel, program};

use super::driver::{handle, queued};
use super::query::Answer;
use super::{failure, pocl};
use crate::backend::{Context, Queue, Raw, exit};
use crate::error::{Error, Result};

/// The names of the queries that [`UserKernel::limit`] answers.
pub mod limits {
    pub use opencl3::kernel::{
        CL_KERNEL_COMPILE_WORK_GROUP_SIZE, CL_KERNEL_LOCAL_MEM_SIZE, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
        CL_KERNEL_WORK_GROUP_SIZE,
    };
}

/// Whether this names one of OpenCL C's image types.
pub fn is_image_type(name: &str) -> bool {
    ["image1d_", "image2d_", "image3d_"].iter().any(|kind| name.starts_with(kind)) && name.ends_with("_t")
}

/// A program built for one device.
pub struct UserProgram {
    raw: Raw,
    device: Raw,
}

impl UserProgram {
    /// Compiles source, which is not empty.
    pub fn compile(context: Context, device: Raw, source: &str, options: &CStr) -> Result<Self> {
        let raw = cl!(program::create_program_with_source(handle(context.raw()), &[source]))? as Raw;
        Self { raw, device }.build(options)
    }

    /// Loads a driver's binary, which is not empty.
    pub fn load(context: Context, device: Raw, binary: &[u8], options: &CStr) -> Result<Self> {
        let created =
            unsafe { program::create_program_with_binary(handle(context.raw()), &[handle(device)], &[binary]) };
        let refused = |code| Error::Compile(failure("clCreateProgramWithBinary", code).to_string());
        Self { raw: created.map_err(refused)? as Raw, device }.build(options)
    }

    fn build(self, options: &CStr) -> Result<Self> {
        let (raw, device) = (handle(self.raw), handle(self.device));
        match exit::building(|| Ok(program::build_program(raw, &[device], options, None, null_mut())))? {
            Ok(()) => Ok(self),
            Err(
                code @ (codes::CL_BUILD_PROGRAM_FAILURE | codes::CL_INVALID_BUILD_OPTIONS | codes::CL_INVALID_BINARY),
            ) => {
                let log = program::get_program_build_info(raw, device, program::CL_PROGRAM_BUILD_LOG);
                let log = log.map(String::from).unwrap_or_default();
                Err(Error::Compile(format!("{}\n{}", failure("clBuildProgram", code), log.trim_end())))
            }
            Err(code) => Err(failure("clBuildProgram", code)),
        }
    }

    /// The `cl_program`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// The driver's binary, for [`Self::load`].
    pub fn binary(&self) -> Result<Vec<u8>> {
        let binaries = cl!(program::get_program_info(handle(self.raw), program::CL_PROGRAM_BINARIES))?;
        Ok(binaries.to_vec_vec_uchar().pop().unwrap_or_default())
    }

    /// The names of its kernels.
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let names = Answer(cl!(program::get_program_data(handle(self.raw), program::CL_PROGRAM_KERNEL_NAMES))?).text();
        Ok(names.split(';').filter(|name| !name.is_empty()).map(String::from).collect())
    }

    /// A new object for one of its kernels, with no parameter set.
    pub fn kernel(&self, name: &str) -> Result<UserKernel> {
        let name = CString::new(name).unwrap_or_default();
        let raw = cl!(kernel::create_kernel(handle(self.raw), &name))? as Raw;
        Ok(UserKernel { raw, device: self.device, is_on_pocl: pocl::drives(self.device), last_shape: Vec::new() })
    }
}

impl Drop for UserProgram {
    fn drop(&mut self) {
        unsafe { program::release_program(handle(self.raw)) }.ok();
    }
}

/// A kernel and the values of its parameters.
pub struct UserKernel {
    raw: Raw,
    device: Raw,
    is_on_pocl: bool,
    /// On PoCL, the global and local sizes of the last launch.
    last_shape: Vec<usize>,
}

impl UserKernel {
    /// The `cl_kernel`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// Each parameter as `space type name`, such as `__global uchar* src`; empty where the driver does not say.
    pub fn declarations(&self) -> Result<Vec<String>> {
        let raw = handle(self.raw);
        let declaration = |index| {
            let ask = |name| kernel::get_kernel_arg_data(raw, index, name).ok().map(Answer);
            let type_name = ask(kernel::CL_KERNEL_ARG_TYPE_NAME)?.text();
            // Some compilers put an image's access before its type.
            let type_name = type_name.rsplit(' ').next().filter(|last| is_image_type(last)).unwrap_or(&type_name);
            let space = match ask(kernel::CL_KERNEL_ARG_ADDRESS_QUALIFIER)?.number() as u32 {
                _ if is_image_type(type_name) => "",
                kernel::CL_KERNEL_ARG_ADDRESS_GLOBAL => "__global ",
                kernel::CL_KERNEL_ARG_ADDRESS_CONSTANT => "__constant ",
                kernel::CL_KERNEL_ARG_ADDRESS_LOCAL => "__local ",
                _ => "",
            };
            Some(format!("{space}{type_name} {}", ask(kernel::CL_KERNEL_ARG_NAME)?.text()))
        };
        let count = cl!(kernel::get_kernel_info(raw, kernel::CL_KERNEL_NUM_ARGS))?.to_uint();
        Ok((0..count).map(|index| declaration(index).unwrap_or_default()).collect())
    }

    /// `clGetKernelWorkGroupInfo`.
    pub fn limit(&self, name: u32) -> Result<Answer> {
        cl!(kernel::get_kernel_work_group_data(handle(self.raw), handle(self.device), name)).map(Answer)
    }

    /// Sets a parameter to a value.
    ///
    /// # Safety
    /// If the parameter is a pointer or an image, the bytes must be null or a `cl_mem` that lives while it is set.
    pub unsafe fn set(&mut self, index: usize, bytes: &[u8]) -> Result<()> {
        unsafe { cl!(kernel::set_kernel_arg(handle(self.raw), index as u32, bytes.len(), bytes.as_ptr().cast())) }
    }

    /// Reserves local memory for a parameter.
    pub fn set_local(&mut self, index: usize, bytes: usize) -> Result<()> {
        unsafe { cl!(kernel::set_kernel_arg(handle(self.raw), index as u32, bytes, null())) }
    }

    /// Queues a launch. If `timed`, it waits, and gives the nanoseconds that the kernel took on that timed queue.
    ///
    /// # Safety
    /// The kernel must stay inside its arguments, and `local` must be empty or as long as `global`.
    pub unsafe fn launch(&mut self, queue: &Queue, global: &[usize], local: &[usize], timed: bool) -> Result<u64> {
        let (on, raw, dims) = (handle(queue.raw()), handle(self.raw), global.len() as u32);
        let launch = |waits, events| unsafe {
            let (global, local) = (global.as_ptr(), if local.is_empty() { null() } else { local.as_ptr() });
            cl!(command_queue::enqueue_nd_range_kernel(on, raw, dims, null(), global, local, waits, events))
        };
        let done = if self.is_on_pocl && !global.iter().chain(local).eq(&self.last_shape) {
            unsafe { pocl::gated(on, |gate| launch(1, gate)) }
                .inspect(|_| self.last_shape = [global, local].concat())?
        } else {
            launch(0, null())?
        };
        let time = |name| cl!(event::get_event_profiling_info(done, name)).map(|time| time.to_ulong());
        let took =
            || Ok(time(event::CL_PROFILING_COMMAND_END)?.saturating_sub(time(event::CL_PROFILING_COMMAND_START)?));
        let nanoseconds = if timed { queue.finish().and_then(|()| took()) } else { Ok(0) };
        queued(done);
        nanoseconds
    }
}

impl Drop for UserKernel {
    fn drop(&mut self) {
        unsafe { kernel::release_kernel(handle(self.raw)) }.ok();
    }
}
