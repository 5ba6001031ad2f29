//! An opened OpenCL device and its default queue. The built-in operations use the same `cl_context`.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Device, selection};
use crate::backend::{Api, Raw, opencl};
use crate::error::{Error, Result, require};
use crate::runtime::{self, Queue};

/// The one context of a device, or none.
#[derive(Clone, Copy, Default)]
pub struct Context(Option<&'static runtime::Device>);

static DEFAULT_QUEUES: Mutex<Vec<Arc<Queue>>> = Mutex::new(Vec::new());

impl From<&'static runtime::Device> for Device {
    fn from(opened: &'static runtime::Device) -> Self {
        Self(Some(opened.description()).filter(|device| device.api == Api::OpenCl).map(|device| device.raw))
    }
}

fn open(device: Device) -> Result<&'static runtime::Device> {
    require!(!device.is_empty(), "device", "a device", "an empty one");
    let opened = runtime::Device::opened().into_iter().find(|&opened| Device::from(opened) == device);
    opened.map_or_else(|| runtime::Device::open(&opencl::describe(device.raw())?), Ok)
}

/// The calling thread's default device, opened.
pub fn default_opened() -> Result<&'static runtime::Device> {
    open(selection::default_device()?)
}

/// The queue that all threads share on a device when they name none.
pub fn default_queue(device: &'static runtime::Device) -> Result<Arc<Queue>> {
    let mut queues = DEFAULT_QUEUES.lock();
    if let Some(queue) = queues.iter().find(|queue| queue.device() == device) {
        return Ok(queue.clone());
    }
    device.create_queue(false).inspect(|queue| queues.push(queue.clone()))
}

/// Waits for the default queues.
pub fn finish() -> Result<()> {
    let queues = DEFAULT_QUEUES.lock().clone();
    queues.iter().try_for_each(|queue| queue.finish())
}

impl Context {
    /// The context of the calling thread's default device; an empty one if there is none.
    pub fn current() -> Result<Self> {
        selection::default_device().ok().map(open).transpose().map(Self)
    }

    /// A device's context. It becomes the default if none has been used yet and the environment names none.
    pub fn of(device: Device) -> Result<Self> {
        let opened = open(device)?;
        selection::propose(device);
        Ok(Self(Some(opened)))
    }

    /// The context of the first device of a type, given by one of `Device`'s constants.
    pub fn of_type(device_type: i32) -> Result<Self> {
        Self::of(match device_type {
            1 | -1 => selection::from_environment()?,
            2 => selection::select(":CPU:")?,
            4 => selection::select(":GPU:")?,
            8 => selection::select(":ACCELERATOR:")?,
            65540 => selection::select(":DGPU:")?,
            131076 => selection::select(":IGPU:")?,
            _ => return Err(Error::argument("device_type", "one of the TYPE_ constants", device_type)),
        })
    }

    /// The context whose `cl_context` this is. It must be one of ours.
    pub fn from_handle(handle: Raw) -> Result<Self> {
        let is_it =
            |&opened: &&'static runtime::Device| !Device::from(opened).is_empty() && opened.context().raw() == handle;
        let found = runtime::Device::opened().into_iter().find(is_it);
        require!(found.is_some(), "handle", "a cl_context that gpucv made", format_args!("{handle:#x}"));
        Ok(Self(found))
    }

    /// Its device; an empty one if it is empty.
    pub fn device(self) -> Device {
        self.0.map(Device::from).unwrap_or_default()
    }

    /// Its `cl_context`, or 0.
    pub fn raw(self) -> Raw {
        self.0.map_or(0, |opened| opened.context().raw())
    }

    /// Its device, or the default one if it is empty.
    pub fn or_default(self) -> Result<&'static runtime::Device> {
        self.0.map_or_else(default_opened, Ok)
    }

    /// Makes its device the calling thread's default.
    pub fn bind(self) -> Result<()> {
        require!(self.0.is_some(), "context", "a context", "an empty one");
        selection::bind(self.device());
        Ok(())
    }
}
