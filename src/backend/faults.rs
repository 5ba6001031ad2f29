//! Makes the driver seem to fail, for tests of what callers do then. It costs one load while no fault is set.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use crate::error::{Error, Result};

/// What a driver is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Allocate device memory.
    Allocation,
    /// Compile a built-in kernel.
    Compilation,
    /// Create a queue or an event.
    Creation,
    /// Queue a copy.
    Copy,
    /// Queue a built-in kernel.
    Launch,
    /// Wait for work, or ask whether it is done. When this fails, the device is lost.
    Wait,
}

/// A failure to inject, on any thread and device.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// The kind of step that fails.
    pub step: Step,
    /// How many of that kind succeed first.
    pub after: usize,
    /// Whether all later ones fail too.
    pub lasting: bool,
}

static IS_SET: AtomicBool = AtomicBool::new(false);
/// The fault, and how many steps of its kind there have been.
static PENDING: Mutex<Option<(Fault, usize)>> = Mutex::new(None);

impl Fault {
    /// Runs `work` with this fault set, and says whether the fault was triggered.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> (T, bool) {
        *PENDING.lock() = Some((self, 0));
        IS_SET.store(true, Ordering::SeqCst);
        let result = work();
        IS_SET.store(false, Ordering::SeqCst);
        (result, PENDING.lock().take().is_some_and(|(_, steps)| steps > self.after))
    }
}

impl Step {
    /// Fails if this step is the one that a fault names.
    #[inline]
    pub(super) fn attempt(self) -> Result<()> {
        if IS_SET.load(Ordering::Relaxed) { self.count() } else { Ok(()) }
    }

    #[cold]
    fn count(self) -> Result<()> {
        let mut pending = PENDING.lock();
        let Some((fault, steps)) = pending.as_mut().filter(|(fault, _)| fault.step == self) else { return Ok(()) };
        let earlier = std::mem::replace(steps, *steps + 1);
        if earlier < fault.after || earlier > fault.after && !fault.lasting {
            return Ok(());
        }
        let text = format!("an injected fault ({self:?})");
        Err(match self {
            Self::Allocation => Error::OutOfMemory(text),
            Self::Compilation => Error::Compile(text),
            Self::Creation | Self::Copy | Self::Launch => Error::Driver(text),
            Self::Wait => Error::DeviceLost(text),
        })
    }
}
