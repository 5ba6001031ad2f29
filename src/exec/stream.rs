//! Streams, which are ordered queues of work on one device, and their events.

use std::sync::Arc;

use parking_lot::Mutex;

use super::recording::Recording;
use crate::backend::{self, Raw};
use crate::error::{Error, Result, require};
use crate::runtime::{self, Device, Queue};

/// Calls that are given a stream return at once, and run in order.
pub struct Stream {
    pub(super) queue: Arc<Queue>,
    /// The stages of the calls since recording began.
    pub(super) recording: Mutex<Option<Recording>>,
    borrowed: bool,
    /// If its own queue has no times: a timed queue that waits for each of its events, and records one in turn.
    clock: Mutex<Option<Arc<Queue>>>,
}

impl Stream {
    /// A stream on the current device. On OpenCL, the events of a `timed` stream have more exact times.
    pub fn new(timed: bool) -> Result<Self> {
        Ok(runtime::current_device()?.create_queue(timed)?.into())
    }

    /// A stream over a caller's `CUstream` or `cl_command_queue` of the current device.
    ///
    /// # Safety
    /// The handle must be one of those, and stay live until this is dropped.
    pub unsafe fn wrap(handle: Raw) -> Result<Self> {
        let device = runtime::current_device()?;
        let queue = device.track(unsafe { device.context().adopt_queue(handle) }?);
        queue.expose();
        Ok(Self { queue, recording: Mutex::default(), borrowed: true, clock: Mutex::default() })
    }

    /// The device that runs the stream's work.
    pub fn device(&self) -> &'static Device {
        self.queue.device()
    }

    /// The stream's queue, for work that is not a stage and so cannot be recorded. Fails while the stream is recording.
    pub fn running_queue(&self) -> Result<&Arc<Queue>> {
        let refusal =
            || Error::Unsupported("this call cannot be recorded; make it before or after the pipeline".into());
        if self.is_recording() { Err(refusal()) } else { Ok(&self.queue) }
    }

    /// Whether calls on it are recorded now.
    pub fn is_recording(&self) -> bool {
        self.recording.lock().is_some()
    }

    /// From now on, calls on the stream check their arguments and size their outputs, but do not run.
    pub fn begin_recording(&self) -> Result<()> {
        let mut recording = self.recording.lock();
        require!(recording.is_none(), "stream", "one that is not recording", "one that is");
        *recording = Some(Recording::default());
        Ok(())
    }

    /// Forgets the recorded calls, if there are any.
    pub fn cancel_recording(&self) {
        let _dropped_after_the_lock = self.recording.lock().take();
    }

    /// The `CUstream` or `cl_command_queue`.
    pub fn handle(&self) -> Raw {
        self.queue.expose();
        self.queue.raw().raw()
    }

    /// Waits for all its work.
    pub fn wait(&self) -> Result<()> {
        self.queue.finish()
    }

    /// Whether all its work is done.
    pub fn is_done(&self) -> Result<bool> {
        self.queue.is_done()
    }

    fn require_running(&self) -> Result<()> {
        let refusal = || Error::Unsupported("a stream that is recording has no events".into());
        if self.is_recording() { Err(refusal()) } else { Ok(()) }
    }

    /// An event that is reached when its work so far is done.
    pub fn record_event(&self) -> Result<Event> {
        self.require_running()?;
        let (device, raw) = (self.device(), self.queue.raw().record(true)?);
        if self.queue.raw().has_times() {
            return Ok(Event { device, raw });
        }
        let mut clock = self.clock.lock();
        let clock = match &mut *clock {
            Some(clock) => clock,
            none => none.insert(device.create_queue(true)?),
        };
        clock.submit(std::iter::empty(), |queue| queue.wait_for(&raw))?;
        Ok(Event { device, raw: clock.raw().record(true)? })
    }

    /// Makes later work on this stream wait until `event` is reached.
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        self.require_running()?;
        if event.device == self.device() {
            self.queue.submit(std::iter::empty(), |queue| queue.wait_for(&event.raw))
        } else {
            event.wait()
        }
    }
}

impl From<Arc<Queue>> for Stream {
    fn from(queue: Arc<Queue>) -> Self {
        Self { queue, recording: Mutex::default(), borrowed: false, clock: Mutex::default() }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // The owner may destroy the handle next, after which its work could not be waited for.
        if self.borrowed {
            self.queue.finish_submitted().ok();
        }
    }
}

/// A point in a stream's work.
pub struct Event {
    device: &'static Device,
    raw: backend::Event,
}

impl Event {
    /// An event that is reached when the work so far of all the current device's streams is done.
    pub fn after_all() -> Result<Self> {
        let device = runtime::current_device()?;
        Ok(Self { device, raw: device.record()? })
    }

    /// The `CUevent` or `cl_event`.
    pub fn handle(&self) -> Raw {
        self.raw.raw()
    }

    /// Whether it has been reached.
    pub fn is_reached(&self) -> Result<bool> {
        self.raw.is_reached()
    }

    /// Waits until it is reached.
    pub fn wait(&self) -> Result<()> {
        self.raw.wait()
    }

    /// Waits for both events, and gives the device's time from `start` to this one.
    pub fn milliseconds_since(&self, start: &Self) -> Result<f64> {
        require!(start.device == self.device, "start", format_args!("an event of {}", self.device), start.device);
        start.wait().and_then(|()| self.wait())?;
        self.raw.milliseconds_since(&start.raw)
    }
}
