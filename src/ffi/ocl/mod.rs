//! OpenCV's `cv::ocl` layer. `docs/opencl.md` is its manual.

/// The value that a handle to a [`Slot`] is bound to now.
macro_rules! current {
    ($argument:ident) => {
        $crate::ocl::Slot::get(handle!($argument))
    };
}

pub mod device;
pub mod functions;
pub mod platform;

use crate::ocl::{Device, Platform, Slot};

/// An OpenCL device, or an empty one whose values are all zero or empty text.
pub struct GpucvOclDevice(());
handle_type!(GpucvOclDevice, Slot<Device>);

/// An OpenCL platform, or an empty one.
pub struct GpucvOclPlatformInfo(());
handle_type!(GpucvOclPlatformInfo, Platform);
