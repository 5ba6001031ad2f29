//! A queue that numbers its work, so that "is this done?" costs no event.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{Access, Device, Uses};
use crate::backend;
use crate::error::Result;

/// A backend's queue. Each launch or copy gets a ticket, which is its sequence number in this queue.
pub struct Queue {
    device: &'static Device,
    raw: backend::Queue,
    /// The last ticket given out.
    submitted: AtomicU64,
    /// The work up to this ticket is known to be done.
    completed: AtomicU64,
    /// A caller has its handle, and may queue work that gets no ticket.
    exposed: AtomicBool,
    /// A ticket, and an event recorded after its work by an earlier [`Self::is_done`].
    checkpoint: Mutex<Option<(u64, backend::Event)>>,
}

impl Queue {
    pub(super) fn new(device: &'static Device, raw: backend::Queue) -> Self {
        let (submitted, completed, exposed, checkpoint) = Default::default();
        Self { device, raw, submitted, completed, exposed, checkpoint }
    }

    /// The device that it feeds.
    pub fn device(&self) -> &'static Device {
        self.device
    }

    /// The backend's queue. Work on buffers goes through [`Self::submit`].
    pub fn raw(&self) -> &backend::Queue {
        &self.raw
    }

    /// Queues `work` after whatever other queues have pending on the memory that it touches, and notes its uses.
    pub fn submit<'a>(
        self: &Arc<Self>,
        touched: impl Iterator<Item = (&'a Uses, Access)> + Clone,
        work: impl FnOnce(&backend::Queue) -> Result<()>,
    ) -> Result<()> {
        self.raw.context().require_alive()?;
        touched.clone().try_for_each(|(uses, access)| uses.order(self, access))?;
        // Failed work gets a ticket too, since part of it may have been queued.
        let result = work(&self.raw);
        let ticket = self.ticket();
        touched.for_each(|(uses, access)| uses.note(self, ticket, access));
        result
    }

    pub(super) fn ticket(&self) -> u64 {
        self.submitted.fetch_add(1, Ordering::SeqCst) + 1
    }

    /// Whether the work with this ticket is known to be done, without asking the driver.
    pub(super) fn has_completed(&self, ticket: u64) -> bool {
        self.completed.load(Ordering::SeqCst) >= ticket
    }

    /// Whether all work that came through [`Self::submit`] is known to be done.
    pub(super) fn is_known_done(&self) -> bool {
        self.has_completed(self.submitted.load(Ordering::SeqCst))
    }

    /// Waits for everything in the queue, a caller's own work included.
    pub fn finish(&self) -> Result<()> {
        let last = self.submitted.load(Ordering::SeqCst);
        self.raw.finish()?;
        self.completed.fetch_max(last, Ordering::SeqCst);
        Ok(())
    }

    /// Waits, unless all work that came through [`Self::submit`] is known to be done.
    pub fn finish_submitted(&self) -> Result<()> {
        if self.is_known_done() { Ok(()) } else { self.finish() }
    }

    /// Notes that a caller has the queue's handle.
    pub fn expose(&self) {
        self.exposed.store(true, Ordering::SeqCst);
    }

    /// Whether everything in the queue is done.
    ///
    /// OpenCL has no `cuStreamQuery`, and a new marker is seldom complete at once, even on an idle queue. So when the
    /// answer is no, this records an event, which the next call checks.
    pub fn is_done(&self) -> Result<bool> {
        self.raw.context().require_alive()?;
        if self.exposed.load(Ordering::SeqCst) {
            return self.poll();
        }
        let mut checkpoint = self.checkpoint.lock();
        if let Some((ticket, event)) = &*checkpoint
            && event.is_reached()?
        {
            self.completed.fetch_max(*ticket, Ordering::SeqCst);
            *checkpoint = None;
        }
        let done = self.is_known_done() || self.poll()?;
        if !done && checkpoint.is_none() {
            *checkpoint = Some((self.submitted.load(Ordering::SeqCst), self.raw.record(false)?));
        }
        Ok(done)
    }

    /// Asks the driver whether everything in the queue is done.
    pub fn poll(&self) -> Result<bool> {
        let last = self.submitted.load(Ordering::SeqCst);
        let idle = self.raw.is_idle()?;
        if idle {
            self.completed.fetch_max(last, Ordering::SeqCst);
        }
        Ok(idle)
    }
}
