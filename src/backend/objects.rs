//! Owners of the drivers' handles.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;

use super::faults::Step;
use super::{
    Api, Band, Demands, DeviceDescription, Driver, GROUP_SIZE, Place, Raw, Transfer, Variant, cuda, exit, opencl,
};
use crate::error::{Error, Result};

/// An opened device. It is never closed.
#[derive(Clone, Copy)]
pub struct Context {
    driver: &'static dyn Driver,
    api: Api,
    /// The first fatal error.
    lost: &'static OnceLock<Error>,
}

impl Context {
    /// Opens a device that a backend listed.
    pub fn open(device: &DeviceDescription) -> Result<Self> {
        let driver: Box<dyn Driver> = match device.api {
            Api::Cuda => Box::new(cuda::Cuda::open(device.raw)?),
            Api::OpenCl => Box::new(opencl::OpenCl::open(device.raw)?),
        };
        Ok(Self { driver: Box::leak(driver), api: device.api, lost: Box::leak(Box::default()) })
    }

    /// Fails once the device has had a fatal error, since no pixel on it can be trusted after that.
    ///
    /// It also fails late in the process's exit.
    pub fn require_alive(self) -> Result<()> {
        exit::require_drivers()?;
        self.lost.get().map_or(Ok(()), |error| Err(error.clone()))
    }

    fn note(self, error: &Error) {
        if matches!(error, Error::DeviceLost(_)) {
            self.lost.get_or_init(|| error.clone());
        }
    }

    /// Queues work or creates an object, unless the device is lost.
    pub(super) fn start<T>(self, step: Step, ask: impl FnOnce(&dyn Driver) -> Result<T>) -> Result<T> {
        self.require_alive()?;
        step.attempt().and_then(|()| ask(self.driver)).inspect_err(|error| self.note(error))
    }

    /// Waits for work, or polls it. This calls even a lost device's driver, whose work may still be using host memory.
    fn observe<T>(self, ask: impl FnOnce(&dyn Driver) -> Result<T>) -> Result<T> {
        let answer = Step::Wait.attempt().and(ask(self.driver)).inspect_err(|error| self.note(error));
        self.require_alive().and(answer)
    }

    /// The `CUcontext` or `cl_context`.
    pub fn raw(self) -> Raw {
        self.driver.raw()
    }

    /// Takes `bytes` bytes, more than 0, from the driver.
    pub fn allocate(self, bytes: usize) -> Result<Memory> {
        let raw = self.start(Step::Allocation, |driver| driver.allocate(bytes))?;
        Ok(Memory { context: self, raw, bytes, adopted: false })
    }

    /// The whole allocation behind a CUDA device pointer or a `cl_mem`, and the handle's offset in it.
    ///
    /// # Safety
    /// The allocation must outlive the result and all work on it.
    pub unsafe fn adopt_memory(self, handle: Raw) -> Result<(Memory, usize)> {
        self.require_alive()?;
        let (raw, bytes, offset) = unsafe { self.driver.adopt_memory(handle) }?;
        Ok((Memory { context: self, raw, bytes, adopted: true }, offset))
    }

    /// CUDA memory that gpucv must not free, at a known address and length.
    pub(super) unsafe fn borrow_memory(self, raw: Raw, bytes: usize) -> Memory {
        Memory { context: self, raw, bytes, adopted: true }
    }

    /// Page-locks host memory, where the backend can.
    ///
    /// # Safety
    /// The range must outlive the result. Its pages should hold nothing else that is pinned.
    pub unsafe fn pin(self, host: *mut u8, bytes: usize) -> Option<Pin> {
        unsafe { self.driver.pin(host, bytes) }.map(|raw| Pin { context: self, raw, shared: None })
    }

    /// Like [`Self::pin`], so that kernels can also work on the memory in place.
    ///
    /// # Safety
    /// The range must be whole pages that outlive the result.
    pub unsafe fn share(self, host: *mut u8, bytes: usize) -> Option<Pin> {
        let (raw, memory) = unsafe { self.driver.share(host, bytes) }?;
        Some(Pin { context: self, raw, shared: Some((memory, bytes)) })
    }

    /// A new in-order queue. OpenCL times events only on a queue that is `timed`.
    pub fn create_queue(self, timed: bool) -> Result<Queue> {
        let raw = self.start(Step::Creation, |driver| driver.create_queue(timed))?;
        Ok(Queue { context: self, raw, adopted: false, timed })
    }

    /// A caller's `CUstream` or `cl_command_queue`.
    ///
    /// # Safety
    /// The handle must be one of those, and stay live while it is used.
    pub unsafe fn adopt_queue(self, raw: Raw) -> Result<Queue> {
        self.start(Step::Creation, |driver| unsafe { driver.adopt_queue(raw) })?;
        Ok(Queue { context: self, raw, adopted: true, timed: false })
    }

    /// Waits for all work on the device, a caller's own included. False where the interface has no such wait.
    pub fn finish_all(self) -> Result<bool> {
        self.observe(|driver| driver.finish_all())
    }

    /// The definitions that go before a kernel's portable source on this backend.
    pub fn prelude(self) -> &'static str {
        self.driver.prelude()
    }

    /// The options with which [`Self::compile`] compiles, as text.
    pub fn options(self) -> String {
        self.driver.options()
    }

    /// Compiles a kernel named `entry`, and gives the binary that [`Self::load`] takes.
    pub fn compile(self, source: &str, variant: Variant) -> Result<(Kernel, Vec<u8>)> {
        let (raw, binary) =
            self.start(Step::Compilation, |driver| exit::building(|| driver.compile(source, variant)))?;
        Ok((Kernel::new(raw), binary))
    }

    /// Loads what [`Self::compile`] gave on the same device and toolchain.
    pub fn load(self, binary: &[u8], variant: Variant) -> Result<Kernel> {
        exit::building(|| self.driver.load(binary, variant)).map(Kernel::new)
    }

    /// What the driver says of one of this device's kernels, if that kernel may be too large for it.
    pub fn demands(self, kernel: &Kernel) -> Option<Demands> {
        unsafe { self.driver.demands(kernel.raw) }
    }
}

/// One allocation of device memory.
pub struct Memory {
    context: Context,
    raw: Raw,
    bytes: usize,
    adopted: bool,
}

impl Memory {
    /// The CUDA device pointer, or the `cl_mem`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// Its length.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The handle that a caller gets for the byte at `offset`: its address on CUDA, the whole buffer on OpenCL.
    pub fn handle_at(&self, offset: usize) -> Raw {
        self.raw + if self.context.api == Api::Cuda { offset } else { 0 }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        unsafe { self.context.driver.release_memory(self.raw, self.adopted) }
    }
}

/// Keeps host memory page-locked.
pub struct Pin {
    context: Context,
    raw: Raw,
    /// The handle by which kernels reach the memory, and its length.
    shared: Option<(Raw, usize)>,
}

impl Pin {
    /// The memory as the kernels of `context` see it, if they do.
    ///
    /// # Safety
    /// The pin must outlive the result and all work on it.
    pub unsafe fn memory(&self, context: Context) -> Result<Option<Memory>> {
        let Some((raw, bytes)) = self.shared.filter(|_| context.raw() == self.context.raw()) else { return Ok(None) };
        Ok(Some(match context.api {
            Api::Cuda => unsafe { context.borrow_memory(raw, bytes) },
            Api::OpenCl => unsafe { context.adopt_memory(raw) }?.0,
        }))
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        unsafe { self.context.driver.unpin(self.raw) }
    }
}

/// A compiled kernel. It stays loaded.
pub struct Kernel {
    pub(super) raw: Raw,
    /// The size of the driver's groups.
    pub(super) group_size: usize,
    /// OpenCL keeps arguments in the kernel object, so setting them and launching is one step.
    pub(super) launching: Mutex<()>,
    /// On PoCL, bit n is set once it has been launched with 2^n to 2^(n+1) - 1 items.
    pub(super) launched_sizes: AtomicU64,
    /// A driver may put off part of a kernel's build until its first launch.
    has_run: AtomicBool,
}

impl Kernel {
    fn new(raw: Raw) -> Self {
        let (launching, launched_sizes, has_run) = Default::default();
        Self { raw, group_size: GROUP_SIZE, launching, launched_sizes, has_run }
    }

    /// Has the driver run it in groups of at most `items`. It must have been compiled with `SMALL_GROUPS`.
    pub fn in_groups_up_to(self, items: usize) -> Self {
        Self { group_size: 1 << items.clamp(1, GROUP_SIZE).ilog2(), ..self }
    }
}

/// One parameter of a kernel.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    /// A pointer to the start of an allocation.
    Memory(&'a Memory),
    /// A number or a struct, by value.
    Value(&'a [u8]),
}

impl Arg<'_> {
    /// The bytes that the driver takes for it.
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Memory(memory) => bytemuck::bytes_of(&memory.raw),
            Self::Value(bytes) => bytes,
        }
    }
}

/// Rows of bytes in device memory.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// The allocation.
    pub memory: &'a Memory,
    /// Where the first row starts in it.
    pub offset: usize,
    /// Bytes from one row to the next.
    pub step: usize,
    /// Bytes in a row.
    pub row_bytes: usize,
    /// How many rows there are.
    pub count: usize,
}

impl Rows<'_> {
    fn place(&self) -> Result<Place> {
        if self.count == 0 || self.offset + (self.count - 1) * self.step + self.row_bytes > self.memory.bytes {
            return Err(Error::Internal("a copy leaves its allocation".into()));
        }
        Ok(Place::Device { memory: self.memory.raw, offset: self.offset })
    }
}

/// An in-order queue: a CUDA stream or an OpenCL command queue.
pub struct Queue {
    context: Context,
    raw: Raw,
    adopted: bool,
    timed: bool,
}

impl Queue {
    /// Whether its events are known to have times.
    pub fn has_times(&self) -> bool {
        self.timed || self.context.api == Api::Cuda
    }

    /// The `CUstream` or `cl_command_queue`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// The device's context.
    pub fn context(&self) -> Context {
        self.context
    }

    /// Sends the queued work to the device, without waiting for it.
    pub fn flush(&self) -> Result<()> {
        unsafe { self.context.driver.flush(self.raw) }
    }

    /// Waits for what was queued.
    pub fn finish(&self) -> Result<()> {
        self.context.observe(|driver| unsafe { driver.finish(self.raw) })
    }

    /// Whether all that was queued is done.
    pub fn is_idle(&self) -> Result<bool> {
        self.context.observe(|driver| unsafe { driver.is_idle(self.raw) })
    }

    /// An event that is reached when all that was queued so far is done.
    pub fn record(&self, timed: bool) -> Result<Event> {
        let raw = self.context.start(Step::Creation, |driver| unsafe { driver.record(self.raw, timed) })?;
        Ok(Event { context: self.context, raw })
    }

    /// Holds later work back until an event of the same device is reached.
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        self.context.require_alive()?;
        unsafe { self.context.driver.enqueue_wait(self.raw, event.raw) }
    }

    /// Queues `groups` groups of a built-in kernel, whose `args` the build has matched to its parameters.
    pub fn launch(&self, kernel: &Kernel, groups: usize, args: &[Arg<'_>]) -> Result<()> {
        self.start_kernel(kernel, groups, |driver| unsafe { driver.launch(self.raw, kernel, groups, args) })
    }

    /// Like [`Self::launch`], for a kernel that was compiled to run in bands.
    pub fn launch_band(&self, kernel: &Kernel, band: Band, args: &[Arg<'_>]) -> Result<()> {
        self.start_kernel(kernel, band.all, |driver| unsafe { driver.launch_band(self.raw, kernel, band, args) })
    }

    fn start_kernel(&self, kernel: &Kernel, groups: usize, ask: impl FnOnce(&dyn Driver) -> Result<()>) -> Result<()> {
        if groups > i32::MAX as usize {
            return Err(Error::Unsupported(format!("the image needs {groups} work-groups, too many for one launch")));
        }
        let launch = || self.context.start(Step::Launch, ask);
        if kernel.has_run.load(Ordering::Relaxed) {
            return launch();
        }
        exit::building(launch).inspect(|()| kernel.has_run.store(true, Ordering::Relaxed))
    }

    /// Queues a copy between rows of one shape that do not overlap.
    pub fn copy(&self, from: Rows<'_>, to: Rows<'_>) -> Result<()> {
        let to = Rows { row_bytes: from.row_bytes, count: from.count, ..to };
        unsafe { self.transfer((from.place()?, from.step), (to.place()?, to.step), &from) }
    }

    /// Queues a copy from the host.
    ///
    /// # Safety
    /// `host` must hold rows of `to`'s shape, `step` bytes apart, until the copy is done.
    pub unsafe fn upload(&self, host: *const u8, step: usize, to: Rows<'_>) -> Result<()> {
        unsafe { self.transfer((Place::Host(host.cast_mut()), step), (to.place()?, to.step), &to) }
    }

    /// Queues a copy of static bytes to one row of the same length.
    pub fn upload_static(&self, bytes: &'static [u8], to: Rows<'_>) -> Result<()> {
        unsafe { self.upload(bytes.as_ptr(), bytes.len(), Rows { row_bytes: bytes.len(), count: 1, ..to }) }
    }

    /// Queues a copy to the host.
    ///
    /// # Safety
    /// `host` must have room for rows of `from`'s shape, `step` bytes apart, until the copy is done.
    pub unsafe fn download(&self, from: Rows<'_>, host: *mut u8, step: usize) -> Result<()> {
        unsafe { self.transfer((from.place()?, from.step), (Place::Host(host), step), &from) }
    }

    unsafe fn transfer(&self, from: (Place, usize), to: (Place, usize), shape: &Rows<'_>) -> Result<()> {
        let (mut row_bytes, mut rows) = (shape.row_bytes, shape.count);
        if from.1 == row_bytes && to.1 == row_bytes {
            (row_bytes, rows) = (row_bytes * rows, 1);
        }
        let transfer = Transfer { from: from.0, from_step: from.1, to: to.0, to_step: to.1, row_bytes, rows };
        self.context.start(Step::Copy, |driver| unsafe { driver.copy(self.raw, &transfer) })
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        unsafe { self.context.driver.release_queue(self.raw, self.adopted) }
    }
}

/// A point in a queue's work.
pub struct Event {
    context: Context,
    raw: Raw,
}

impl Event {
    /// The `CUevent` or `cl_event`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// Waits until it is reached.
    pub fn wait(&self) -> Result<()> {
        self.context.observe(|driver| unsafe { driver.wait(self.raw) })
    }

    /// Whether it has been reached.
    pub fn is_reached(&self) -> Result<bool> {
        self.context.observe(|driver| unsafe { driver.is_reached(self.raw) })
    }

    /// Device time from `start` to this event. Both must be timed, reached and of one device.
    pub fn milliseconds_since(&self, start: &Self) -> Result<f64> {
        unsafe { self.context.driver.milliseconds(start.raw, self.raw) }
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        unsafe { self.context.driver.release_event(self.raw) }
    }
}
