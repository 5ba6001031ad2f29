//! The order of work on memory that another library uses too.

use std::ffi::c_void;
use std::iter::once;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Stream;
use crate::error::{Error, Result};
use crate::mat::{Array, Content, GpuMat};
use crate::runtime::{Access, Queue};

fn device_image(array: &Array) -> Result<GpuMat> {
    array.settle()?;
    match array.content() {
        Content::Device(image) if !image.is_empty() => Ok(image),
        _ => Err(Error::argument("array", "an image with pixels on a device", "another array")),
    }
}

/// The queue of a stream that is on the image's device and is not recording.
fn queue_for<'a>(image: &GpuMat, stream: Option<&'a Stream>) -> Option<&'a Arc<Queue>> {
    stream.filter(|stream| image.device() == Some(stream.device()))?.running_queue().ok()
}

/// Makes `queue` wait for all pending work on the image, so that it alone stands for that work.
fn gather(image: &GpuMat, queue: &Arc<Queue>) -> Result<()> {
    queue.submit(once((image.buffer().uses(), Access::Write)), |_| Ok(()))
}

/// Makes the driver's queue `consumer` wait for all work on an image. Without a usable `stream`, the host waits.
///
/// # Safety
/// `consumer` must be a live queue of the image's device.
pub unsafe fn hand_over(array: &Array, stream: Option<&Stream>, consumer: *mut c_void) -> Result<()> {
    let image = device_image(array)?;
    let uses = image.buffer().uses();
    let Some(queue) = queue_for(&image, stream).filter(|_| uses.is_busy_elsewhere(None)) else {
        return uses.wait(Access::Write);
    };
    let consumer = unsafe { queue.device().context().adopt_queue(consumer as usize) };
    let consumer = consumer.map_err(|error| error.naming("consumer"))?;
    gather(&image, queue)?;
    consumer.wait_for(&queue.raw().record(false)?)
}

/// Holds the last image over a caller's memory, since dropping that image waits for its work.
pub struct Loan {
    image: GpuMat,
    /// A queue that stands for the image's last work, and the queue whose driver's handle it shares.
    watch: Mutex<Option<(Arc<Queue>, Arc<Queue>)>>,
}

impl Loan {
    /// Starts to watch the memory of a device image.
    pub fn new(array: &Array) -> Result<Self> {
        Ok(Self { image: device_image(array)?, watch: Mutex::default() })
    }

    /// Whether nothing else holds the memory, and all work on it is done. It does not wait.
    pub fn is_over(&self, stream: Option<&Stream>) -> Result<bool> {
        let buffer = self.image.buffer();
        if self.image.view_count() > 1 {
            return Ok(false);
        }
        if !buffer.uses().is_busy_elsewhere(None) {
            return Ok(true);
        }
        let mut watch = self.watch.lock();
        if let Some((marker, _)) = &*watch {
            return marker.is_done();
        }
        // A second queue over the stream's handle counts only this work, so it is done while the stream goes on.
        let device = buffer.device();
        let own = queue_for(&self.image, stream).map_or_else(|| device.create_queue(false), |own| Ok(own.clone()))?;
        let marker = device.track(unsafe { device.context().adopt_queue(own.raw().raw()) }?);
        gather(&self.image, &marker)?;
        watch.insert((marker, own)).0.is_done()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // The marker's handle may be destroyed next, after which its work could not be waited for.
        if let Some((marker, _)) = self.watch.get_mut() {
            marker.finish_submitted().ok();
        }
    }
}
