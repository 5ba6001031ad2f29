//! An opened device.

use std::hash::Hash;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::bands::Banding;
use super::kernels::Kernels;
use super::pool::Pool;
use super::{Bands, DiskCache, Load, Queue, known_answer};
use crate::backend::{self, Api, Context, DeviceDescription, Event, Kernel, Variant, exit, is_switched_on};
use crate::error::{Error, Result};

/// A device in use. There is one for each device of each backend, and it is never dropped.
pub struct Device {
    description: DeviceDescription,
    context: Context,
    pub(super) pool: Pool,
    kernels: Kernels,
    banding: Banding,
    /// A call without a stream takes one of these for its duration.
    spare_queues: Mutex<Vec<Arc<Queue>>>,
    /// Or one of these, if `uses_default_stream`. On CUDA all are its default stream; on OpenCL they are timed.
    default_queues: Mutex<Vec<Arc<Queue>>>,
    uses_default_stream: AtomicBool,
    /// Every queue of the device, so that all can be waited for.
    queues: Mutex<Vec<Weak<Queue>>>,
}

static OPENED: Mutex<Vec<&'static Device>> = Mutex::new(Vec::new());
/// The devices that failed their check, each with the reason.
static REFUSED: Mutex<Vec<(DeviceDescription, Error)>> = Mutex::new(Vec::new());

/// The verdict on a device, if it is known without opening it.
fn known_verdict(description: &DeviceDescription) -> Option<Result<()>> {
    let refusal = REFUSED.lock().iter().find(|(known, _)| known.is(description)).map(|(_, why)| Err(why.clone()));
    refusal.or_else(|| known_answer::remembered(description).map(|verdict| note_verdict(description, verdict)))
}

fn note_verdict<T>(description: &DeviceDescription, verdict: Result<T>) -> Result<T> {
    if let Err(why @ Error::NoDevice(_)) = &verdict {
        REFUSED.lock().push((description.clone(), why.clone()));
    }
    verdict
}

/// Opens a device, and runs its check unless it has passed before.
fn checked_context(description: &DeviceDescription) -> Result<Context> {
    if let Some(verdict) = known_verdict(description) {
        return verdict.and_then(|()| Context::open(description));
    }
    note_verdict(description, known_answer::open_and_check(description))
}

impl Device {
    /// False for a device that fails its check. It is opened for that, unless the cache has the verdict.
    pub fn is_sound(description: &DeviceDescription) -> bool {
        let verdict = known_verdict(description).unwrap_or_else(|| Self::open(description).map(drop));
        !matches!(verdict, Err(Error::NoDevice(_)))
    }

    /// Why devices have failed their check.
    pub(super) fn refusals() -> Vec<String> {
        REFUSED.lock().iter().map(|(device, why)| format!("{}: {why}", device.api)).collect()
    }

    /// The device of this description, opened at the first call. It need not be in the device list.
    pub fn open(description: &DeviceDescription) -> Result<&'static Self> {
        let mut opened = OPENED.lock();
        if let Some(device) = opened.iter().find(|device| device.is(description)) {
            return Ok(device);
        }
        DiskCache::limit()?;
        let mut description = description.clone();
        description.doubles &= !is_switched_on("GPUCV_NO_DOUBLES");
        description.shares_host_memory |= is_switched_on("GPUCV_SHARE_HOST_MEMORY");
        let banding = Banding::of(&description)?;
        let (pool, context) = (Pool::new(description.memory)?, checked_context(&description)?);
        let (kernels, spare_queues, default_queues, uses_default_stream, queues) = Default::default();
        let device = Self {
            description,
            context,
            pool,
            kernels,
            banding,
            spare_queues,
            default_queues,
            uses_default_stream,
            queues,
        };
        let device = Box::leak(Box::new(device));
        opened.push(device);
        exit::watch_queued_work(queued_work);
        Ok(device)
    }

    /// The devices in use.
    pub fn opened() -> Vec<&'static Self> {
        OPENED.lock().clone()
    }

    /// Whether this is the device that `description` describes.
    pub fn is(&self, description: &DeviceDescription) -> bool {
        self.description.is(description)
    }

    /// Its name, sizes and abilities.
    pub fn description(&self) -> &DeviceDescription {
        &self.description
    }

    /// The backend's context.
    pub fn context(&self) -> Context {
        self.context
    }

    /// A new queue. OpenCL times events only on a queue that is `timed`.
    pub fn create_queue(&'static self, timed: bool) -> Result<Arc<Queue>> {
        Ok(self.track(self.context.create_queue(timed)?))
    }

    /// Wraps a backend's queue of this device, so that its work is ordered with that of the others.
    pub fn track(&'static self, raw: backend::Queue) -> Arc<Queue> {
        let queue = Arc::new(Queue::new(self, raw));
        let mut queues = self.queues.lock();
        queues.retain(|known| known.strong_count() > 0);
        queues.push(Arc::downgrade(&queue));
        queue
    }

    /// Runs `work` on a queue that no other thread is using, and waits for that queue even if `work` fails.
    pub fn synchronously<T>(&'static self, work: impl FnOnce(&Arc<Queue>) -> Result<T>) -> Result<T> {
        self.with_spare_queue(self.uses_default_stream.load(Ordering::Relaxed), |queue| {
            let result = work(queue);
            let finished = queue.finish_submitted();
            result.and_then(|value| finished.map(|()| value))
        })
    }

    fn with_spare_queue<T>(&'static self, default: bool, work: impl FnOnce(&Arc<Queue>) -> Result<T>) -> Result<T> {
        let spares = if default { &self.default_queues } else { &self.spare_queues };
        let spare = spares.lock().pop();
        let queue = match spare {
            Some(queue) => queue,
            // The default stream's handle is 0, and is always live.
            None if default && self.description.api == Api::Cuda => self.track(unsafe { self.context.adopt_queue(0) }?),
            None => self.create_queue(default)?,
        };
        let result = work(&queue);
        spares.lock().push(queue);
        result
    }

    /// From now on, calls without a stream run on CUDA's default stream, and so after the work of a caller's streams.
    pub(super) fn use_default_stream(&self) {
        self.uses_default_stream.store(true, Ordering::Relaxed);
    }

    /// A timed event after the work so far of all its queues, and on CUDA of a caller's blocking streams too.
    pub fn record(&'static self) -> Result<Event> {
        self.with_spare_queue(true, |own| {
            for other in self.live_queues().iter().filter(|queue| !queue.is_known_done()) {
                own.submit(std::iter::empty(), |raw| raw.wait_for(&other.raw().record(false)?))?;
            }
            own.raw().record(true)
        })
    }

    /// The kernel that `key` identifies. `source` is called only if this process has not built it yet.
    pub fn kernel(
        &self,
        key: &impl Hash,
        variant: Variant,
        source: impl FnOnce() -> String,
    ) -> Result<&'static Kernel> {
        self.kernels.get(self, key, variant, source)
    }

    /// Whether a built-in kernel may be too large for it. NVIDIA's compilers make each fit, and a CPU has room for all.
    pub fn may_refuse_kernels(&self) -> bool {
        self.description.is_gpu && self.description.ptx_architecture == 0
    }

    /// The launches that one launch becomes here.
    #[inline]
    pub fn bands(&self, load: Load) -> Bands {
        self.banding.split(load)
    }

    /// Waits for the work that gpucv has queued on it, on every queue.
    pub fn finish(&self) -> Result<()> {
        self.live_queues().iter().map(|queue| queue.finish_submitted()).fold(self.context.require_alive(), Result::and)
    }

    fn live_queues(&self) -> Vec<Arc<Queue>> {
        self.queues.lock().iter().filter_map(Weak::upgrade).collect()
    }

    /// Gives the pool's idle buffers back to the driver.
    pub fn trim(&self) -> Result<()> {
        self.pool.trim(0)
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Display for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match super::index_of(self) {
            Some(index) => write!(f, "device {index} ({})", self.description.name),
            None => write!(f, "{} on {}", self.description.name, self.description.api),
        }
    }
}

/// An event after the pending work of each OpenCL queue. Those drivers expect their queues to be empty at exit.
fn queued_work() -> Vec<Event> {
    let opened = OPENED.try_lock().map(|opened| opened.clone()).unwrap_or_default();
    let devices = opened.iter().filter(|device| device.description.api == Api::OpenCl);
    let pending = devices.flat_map(|device| device.live_queues()).filter(|queue| !queue.is_known_done());
    pending.filter_map(|queue| queue.raw().record(false).ok()).collect()
}
