//! OpenCV's `cv::ocl` layer: what the OpenCL devices are, and users' own kernels on them.

mod argument;
pub mod context;
mod device;
mod image;
mod kernel;
pub mod options;
mod platform;
mod program;
mod recorded;
pub mod records;
pub mod selection;
pub mod umat;

pub use argument::{KernelArg, Value};
pub use context::Context;
pub use device::{Device, Vendor};
pub use image::Image2D;
pub use kernel::{Grid, Kernel};
pub use platform::{Platform, have_opencl};
pub use program::{Program, ProgramSource};

use parking_lot::Mutex;

/// A value behind a handle that can be bound to another value, as OpenCV's objects can.
#[derive(Default)]
pub struct Slot<T>(Mutex<T>);

impl<T: Clone> Slot<T> {
    /// What it holds now.
    pub fn get(&self) -> T {
        self.0.lock().clone()
    }

    /// Binds it to another value.
    pub fn set(&self, value: T) {
        *self.0.lock() = value;
    }
}

impl<T> From<T> for Slot<T> {
    fn from(value: T) -> Self {
        Self(Mutex::new(value))
    }
}
