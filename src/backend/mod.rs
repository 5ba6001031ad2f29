//! The drivers. A backend allocates, copies, compiles, launches and waits, and knows no operation by name.
//!
//! Each backend implements [`Driver`] on raw handles. The types in `objects` own those handles and check ranges.

pub mod cuda;
pub mod exit;
pub mod faults;
mod objects;
pub mod opencl;
pub mod opengl;
pub mod os;
mod schedule;
mod sequence;
mod variant;

pub use objects::{Arg, Context, Event, Kernel, Memory, Pin, Queue, Rows};
pub use sequence::{Prepared, Sequence};
pub use variant::{Band, Demands, Fence, Smaller, Variant};

use crate::error::Result;

/// Work-items in a group of every built-in kernel. A device that cannot run as many is not used.
pub const GROUP_SIZE: usize = 256;

/// The name of the entry point of every built-in kernel.
const ENTRY: &std::ffi::CStr = c"entry";

/// Which interface drives a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[allow(missing_docs)]
pub enum Api {
    #[strum(to_string = "CUDA")]
    Cuda,
    #[strum(to_string = "OpenCL")]
    OpenCl,
}

/// A driver's handle: a pointer, or an integer as wide.
pub type Raw = usize;

/// A device that a driver lists, and what is known of it before it is opened.
#[derive(Clone, Debug)]
pub struct DeviceDescription {
    /// The interface that lists it.
    pub api: Api,
    /// Its `CUdevice` or `cl_device_id`.
    pub raw: Raw,
    /// The driver's name for it.
    pub name: String,
    /// False for a CPU.
    pub is_gpu: bool,
    /// The same for one card under CUDA and under OpenCL, where the driver gives it.
    pub uuid: Option<[u8; 16]>,
    /// Bytes of memory.
    pub memory: usize,
    /// Multiprocessors, or cores.
    pub compute_units: usize,
    /// Whether kernels can compute with doubles.
    pub doubles: bool,
    /// `PTX_ARCH` in its kernels: 90 for an NVIDIA card of compute capability 9.0, and 0 for other devices.
    pub ptx_architecture: u32,
    /// Where its kernels get a fence across groups.
    pub fence: Fence,
    /// Whether a launch that takes some seconds may lose the device.
    pub has_watchdog: bool,
    /// Whether its memory is the host's, so that kernels work on a pinned Mat in place.
    pub shares_host_memory: bool,
    /// The versions of the driver and the compiler, and the target. It is part of the kernel cache's key.
    pub toolchain: String,
}

impl DeviceDescription {
    /// Whether both describe one device, through one interface.
    pub fn is(&self, other: &Self) -> bool {
        (self.api, self.raw) == (other.api, other.raw)
    }
}

/// Whether a variable of the environment is set, and not empty.
pub(crate) fn is_switched_on(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// The source or the destination of a copy.
#[derive(Clone, Copy)]
enum Place {
    Host(*mut u8),
    Device { memory: Raw, offset: usize },
}

/// A copy of `rows` rows of `row_bytes` bytes. At least one end is on the device.
struct Transfer {
    from: Place,
    from_step: usize,
    to: Place,
    to_step: usize,
    row_bytes: usize,
    rows: usize,
}

/// What a backend does for one opened device.
///
/// The unsafe methods need every handle to be live and to come from this driver, and every range to be valid.
trait Driver: Send + Sync {
    /// The `CUcontext` or `cl_context`.
    fn raw(&self) -> Raw;
    fn allocate(&self, bytes: usize) -> Result<Raw>;
    /// Finds the allocation behind a caller's handle: its own handle, its length, and the caller's offset in it.
    unsafe fn adopt_memory(&self, handle: Raw) -> Result<(Raw, usize, usize)>;
    unsafe fn release_memory(&self, memory: Raw, adopted: bool);
    /// Page-locks host memory if it can, and gives the handle that `unpin` takes.
    unsafe fn pin(&self, host: *mut u8, bytes: usize) -> Option<Raw>;
    /// Like `pin`, and also gives the handle by which kernels reach that memory.
    unsafe fn share(&self, host: *mut u8, bytes: usize) -> Option<(Raw, Raw)>;
    unsafe fn unpin(&self, pin: Raw);

    fn create_queue(&self, timed: bool) -> Result<Raw>;
    unsafe fn adopt_queue(&self, queue: Raw) -> Result<()>;
    unsafe fn release_queue(&self, queue: Raw, adopted: bool);
    unsafe fn flush(&self, queue: Raw) -> Result<()>;
    unsafe fn finish(&self, queue: Raw) -> Result<()>;
    unsafe fn is_idle(&self, queue: Raw) -> Result<bool>;
    /// Waits for all work in the context, whoever queued it. False on OpenCL, which has no such wait.
    fn finish_all(&self) -> Result<bool>;

    unsafe fn record(&self, queue: Raw, timed: bool) -> Result<Raw>;
    unsafe fn enqueue_wait(&self, queue: Raw, event: Raw) -> Result<()>;
    unsafe fn wait(&self, event: Raw) -> Result<()>;
    unsafe fn is_reached(&self, event: Raw) -> Result<bool>;
    unsafe fn milliseconds(&self, start: Raw, end: Raw) -> Result<f64>;
    unsafe fn release_event(&self, event: Raw);

    /// Queues a copy. Host memory must stay valid until it is done.
    unsafe fn copy(&self, queue: Raw, transfer: &Transfer) -> Result<()>;

    /// The text that goes before portable kernel source.
    fn prelude(&self) -> &'static str;
    /// The compiler's options, as text.
    fn options(&self) -> String;
    /// Compiles source into a kernel, and a binary that `load` takes.
    fn compile(&self, source: &str, variant: Variant) -> Result<(Raw, Vec<u8>)>;
    fn load(&self, binary: &[u8], variant: Variant) -> Result<Raw>;
    /// None where the compiler makes every kernel fit, as NVIDIA's do, or the driver does not tell.
    unsafe fn demands(&self, kernel: Raw) -> Option<Demands>;
    unsafe fn launch(&self, queue: Raw, kernel: &Kernel, groups: usize, args: &[Arg<'_>]) -> Result<()>;
    /// Queues a band of a kernel that was compiled for that, and sends it to the device.
    unsafe fn launch_band(&self, queue: Raw, kernel: &Kernel, band: Band, args: &[Arg<'_>]) -> Result<()>;
    /// The launches as one, where the driver has such a thing.
    fn graph(&self, _launches: &[Prepared]) -> Result<Option<Box<dyn Graph>>> {
        Ok(None)
    }
}

/// Launches in a row, which a driver queues at once.
trait Graph: Send {
    fn set(&mut self, index: usize, launch: &Prepared) -> Result<()>;
    /// False if the queue cannot take a graph now.
    unsafe fn launch(&self, queue: Raw) -> Result<bool>;
}
