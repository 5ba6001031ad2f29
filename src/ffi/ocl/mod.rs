//! OpenCV's `cv::ocl` layer. `docs/opencl.md` is its manual.

/// The value that a handle to a [`Slot`] is bound to now.
macro_rules! current {
    ($argument:ident) => {
        $crate::ocl::Slot::get(handle!($argument))
    };
}

/// The text of an argument, in which bytes that are not UTF-8 are replaced. Needs `unsafe`.
macro_rules! utf8 {
    ($argument:ident) => {
        &*text!($argument).to_string_lossy()
    };
}

pub mod context;
pub mod device;
pub mod functions;
pub mod image;
pub mod kernel;
pub mod options;
pub mod platform;
pub mod program;
pub mod records;
pub mod umat;

use crate::ocl::{Context, Device, Image2D, Kernel, Platform, Program, ProgramSource, Slot};

/// An OpenCL device, or an empty one whose values are all zero or empty text.
pub struct GpucvOclDevice(());
handle_type!(GpucvOclDevice, Slot<Device>);

/// An OpenCL platform, or an empty one.
pub struct GpucvOclPlatformInfo(());
handle_type!(GpucvOclPlatformInfo, Platform);

/// An OpenCL device's context, or an empty one.
pub struct GpucvOclContext(());
handle_type!(GpucvOclContext, Context);

/// OpenCL C, or a driver's binary.
pub struct GpucvOclProgramSource(());
handle_type!(GpucvOclProgramSource, ProgramSource);

/// A program built for one device.
pub struct GpucvOclProgram(());
handle_type!(GpucvOclProgram, Program);

/// A kernel, and the values of its parameters.
pub struct GpucvOclKernel(());
handle_type!(GpucvOclKernel, Kernel);

/// An image object, for an `image2d_t` parameter.
pub struct GpucvOclImage2D(());
handle_type!(GpucvOclImage2D, Image2D);

/// Copies as much of `all` as fits to the start of `room`, and gives its whole length.
fn fill<T: Copy>(room: &mut [T], all: &[T]) -> usize {
    room.iter_mut().zip(all).for_each(|(place, value)| *place = *value);
    all.len()
}
