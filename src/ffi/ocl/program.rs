//! `cv::ocl::ProgramSource` and `Program`.

use std::ffi::{c_char, c_void};

use super::{GpucvOclContext, GpucvOclProgram, GpucvOclProgramSource, fill};
use crate::ffi::boundary::{export, lend_text, new_handle, slice_mut};
use crate::ffi::types::GpucvStatus;
use crate::ocl::context::default_opened;
use crate::ocl::{Context, Program, ProgramSource};

/// A copy of OpenCL C source, which must not be empty. It needs no device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_source_new(
    code: *const c_char,
    result: *mut *mut GpucvOclProgramSource,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(ProgramSource::new(utf8!(code))?)) }
}

/// A copy of a driver's binary, with options for its build. Drivers trust binaries: a damaged one can crash them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_source_from_binary(
    binary: *const u8,
    binary_len: usize,
    options: *const c_char,
    result: *mut *mut GpucvOclProgramSource,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(ProgramSource::from_binary(slice!(binary, binary_len), utf8!(options))?)) }
}

/// Gives a source up.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_program_source_release(source: *mut GpucvOclProgramSource) -> GpucvStatus {
    release!(source)
}

/// Its text; empty for a binary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_source_source(
    source: *const GpucvOclProgramSource,
    result: *mut *const c_char,
) -> GpucvStatus {
    unsafe { returning!(result => lend_text(ProgramSource::text(handle!(source)))) }
}

/// Builds a program for the default device, or loads it from the disk cache.
///
/// A failed build has the status Compile, and its log in the error's message.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_new(
    source: *const GpucvOclProgramSource,
    options: *const c_char,
    result: *mut *mut GpucvOclProgram,
) -> GpucvStatus {
    unsafe { returning!(result => new_handle(Program::build(default_opened()?, handle!(source), utf8!(options))?)) }
}

/// The same for a context's device, or the default one if that is empty. The outcome is remembered.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_context_get_prog(
    context: *const GpucvOclContext,
    source: *const GpucvOclProgramSource,
    options: *const c_char,
    result: *mut *mut GpucvOclProgram,
) -> GpucvStatus {
    let get =
        |context: &Context, source: &ProgramSource, options: &str| Program::get(context.or_default()?, source, options);
    unsafe { returning!(result => new_handle(get(handle!(context), handle!(source), utf8!(options))?)) }
}

/// Makes its context forget a program. Its handles and kernels stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_program_unload(program: *const GpucvOclProgram) -> GpucvStatus {
    export(|| {
        Program::unload(handle!(program));
        Ok(())
    })
}

/// Gives a program up. Its kernels stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn cv_ocl_program_release(program: *mut GpucvOclProgram) -> GpucvStatus {
    release!(program)
}

/// Its `cl_program`.
///
/// @property NativeProgramPointer
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_ptr(program: *const GpucvOclProgram, result: *mut *mut c_void) -> GpucvStatus {
    unsafe { returning!(result => Program::raw(handle!(program)) as *mut c_void) }
}

/// The length of the driver's binary. As much of it as fits is written to `bytes`, so call first with no room.
///
/// @waits
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cv_ocl_program_get_binary(
    program: *const GpucvOclProgram,
    bytes: *mut u8,
    bytes_len: usize,
    result: *mut usize,
) -> GpucvStatus {
    let room = || unsafe { slice_mut("bytes", bytes, bytes_len) };
    unsafe { returning!(result => fill(room()?, &Program::binary(handle!(program))?)) }
}
