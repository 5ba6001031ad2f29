//! A queue that numbers its work, so that "is this done?" costs no event.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{Access, Device, Uses};
use crate::backend;
use crate::error::Result;

/// A backend's queue. Each piece of work gets a ticket once it is queued; tickets rise.
pub struct Queue {
    device: &'static Device,
    raw: backend::Queue,
    submitted: AtomicU64,
    completed: AtomicU64,
    /// A caller has its handle, and may queue work that gets no ticket.
    exposed: AtomicBool,
    /// An event after the work up to a ticket, left by the last [`Self::is_done`].
    probe: Mutex<Option<(u64, backend::Event)>>,
}

impl Queue {
    pub(super) fn new(device: &'static Device, raw: backend::Queue) -> Self {
        let (submitted, completed, exposed, probe) = Default::default();
        Self { device, raw, submitted, completed, exposed, probe }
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
        // Work that fails may have been queued in part.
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
    pub(super) fn is_settled(&self) -> bool {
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
        if self.is_settled() { Ok(()) } else { self.finish() }
    }

    /// Notes that a caller has the queue's handle.
    pub fn expose(&self) {
        self.exposed.store(true, Ordering::SeqCst);
    }

    /// Whether everything in the queue is done.
    ///
    /// OpenCL can only be asked through a new marker, which is seldom reached at once even on an idle queue. So tickets
    /// answer where they can, and a question that they cannot answer yet leaves an event for the next.
    pub fn is_done(&self) -> Result<bool> {
        self.raw.context().require_alive()?;
        if self.exposed.load(Ordering::SeqCst) {
            return self.poll();
        }
        let mut probe = self.probe.lock();
        if let Some((ticket, event)) = &*probe
            && event.is_reached()?
        {
            self.completed.fetch_max(*ticket, Ordering::SeqCst);
            *probe = None;
        }
        let done = self.is_settled() || self.poll()?;
        if !done && probe.is_none() {
            *probe = Some((self.submitted.load(Ordering::SeqCst), self.raw.record(false)?));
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
