//! All that depends on the operating system: signals, exit, fork, and where libraries lie.

use std::cell::Cell;
use std::ffi::{CStr, OsStr};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::error::{Error, Result};

/// NVIDIA's OpenCL driver, for where it is installed but not registered with the loader.
pub const NVIDIA_OPENCL: &str = "libnvidia-opencl.so.1";

/// The libraries that may hold OpenGL, best first.
pub const OPENGL: [&str; 2] = ["libOpenGL.so.0", "libGL.so.1"];

/// The files that may be NVRTC, best first. A bare name is searched for by the system's loader.
pub fn nvrtc_candidates() -> Vec<PathBuf> {
    if let Some(path) = std::env::var_os("GPUCV_NVRTC") {
        return vec![path.into()];
    }
    let added = dirs::data_dir().map(|data| data.join("gpucv/nvrtc/nvidia"));
    let added = added.iter().flat_map(|root| [root.join("cu13/lib"), root.join("cuda_nvrtc/lib")]);
    let folders: Vec<PathBuf> = [PathBuf::new(), "/usr/local/cuda/lib64".into()].into_iter().chain(added).collect();
    ["libnvrtc.so.13", "libnvrtc.so.12"].iter().flat_map(|name| folders.iter().map(move |f| f.join(name))).collect()
}

/// The command that puts NVRTC where [`nvrtc_candidates`] looks. This NVRTC runs on drivers for CUDA 12 and later.
pub const ADD_NVRTC: &str =
    "python3 -m pip install --target \"${XDG_DATA_HOME:-$HOME/.local/share}/gpucv/nvrtc\" nvidia-cuda-nvrtc-cu12";

/// The path that a caller's text names. Here it may be any bytes.
pub fn path_of(text: &CStr) -> &Path {
    Path::new(OsStr::from_bytes(text.to_bytes()))
}

/// Whether a folder's links stand for a process's open files, as those that `/dev/stdout` leads to do.
pub fn lists_open_files(folder: &Path) -> bool {
    folder.starts_with("/proc")
}

/// Gives a file the group and the owner of another, as far as this user may.
pub fn copy_owner(from: &std::fs::Metadata, to: &std::fs::File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(to, None, Some(from.gid())).ok();
    fchown(to, Some(from.uid()), None).ok();
}

/// The size of a page of host memory.
pub fn page_size() -> usize {
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

const RUNNING: u8 = 0;
const EXITING: u8 = 1;
const FORKED: u8 = 2;
static STATE: AtomicU8 = AtomicU8::new(RUNNING);
static CALLS_IN_FLIGHT: AtomicUsize = AtomicUsize::new(0);
static DRAIN: OnceLock<fn()> = OnceLock::new();

thread_local!(static OWN_CALLS: Cell<usize> = const { Cell::new(0) });

/// How long exit waits for other threads' calls. One may be compiling on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

/// Marks a call in flight, which exit waits for.
pub struct InFlight(());

impl InFlight {
    /// Fails, without taking a lock, once exit has begun and in a child forked after a driver was loaded.
    pub fn enter() -> Result<Self> {
        CALLS_IN_FLIGHT.fetch_add(1, Ordering::SeqCst);
        OWN_CALLS.set(OWN_CALLS.get() + 1);
        let call = Self(());
        match STATE.load(Ordering::SeqCst) {
            RUNNING => Ok(call),
            EXITING => Err(Error::Unavailable("the process is exiting")),
            _ => Err(Error::Unavailable(
                "this process was forked after its parent first used a device, and drivers do not survive a fork; \
                 fork before the first use, or start the child with exec",
            )),
        }
    }

    /// Whether the calling thread is inside a call.
    pub fn is_here() -> bool {
        OWN_CALLS.get() > 0
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        OWN_CALLS.set(OWN_CALLS.get() - 1);
        CALLS_IN_FLIGHT.fetch_sub(1, Ordering::SeqCst);
    }
}

/// Names the function that waits for queued work when the process exits.
pub fn drain_at_exit(drain: fn()) {
    DRAIN.get_or_init(|| drain);
}

extern "C" fn at_exit() {
    if STATE.compare_exchange(RUNNING, EXITING, Ordering::SeqCst, Ordering::SeqCst).is_err() {
        return;
    }
    let deadline = Instant::now() + PATIENCE;
    // A signal handler may exit from inside a call, which then never returns.
    while CALLS_IN_FLIGHT.load(Ordering::SeqCst) > OWN_CALLS.get() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(1));
    }
    if let Some(drain) = DRAIN.get() {
        drain();
    }
}

extern "C" fn in_forked_child() {
    STATE.store(FORKED, Ordering::SeqCst);
}

/// Runs a step in which a driver may load more of itself, such as its compiler, and add exit handlers.
///
/// Those run last in, first out, so ours is registered again: calls must end before the driver is taken apart.
pub fn extending_driver<T>(step: impl FnOnce() -> T) -> T {
    let result = step();
    unsafe { libc::atexit(at_exit) };
    result
}

/// The same for a step in which a driver may start up, and it undoes what that does to the process.
///
/// CPU OpenCL drivers replace signal handlers that the JVM, .NET and Ruby rely on, so those are put back.
pub fn starting_driver<T>(step: impl FnOnce() -> T) -> T {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    static WATCH_FORK: Once = Once::new();
    WATCH_FORK.call_once(|| unsafe {
        libc::pthread_atfork(None, None, Some(in_forked_child));
    });
    let _alone = ONE_AT_A_TIME.lock();
    let before: Vec<libc::sigaction> = (1..32).map(handler).collect();
    let mut signal_stack = MaybeUninit::zeroed();
    unsafe { libc::sigaltstack(ptr::null(), signal_stack.as_mut_ptr()) };
    let result = extending_driver(step);
    // LLVM gives the thread a signal stack of its own, which a host that frees its stack at thread exit trips over.
    unsafe { libc::sigaltstack(signal_stack.as_ptr(), ptr::null_mut()) };
    for (signal, saved) in (1..).zip(&before) {
        if handler(signal).sa_sigaction != saved.sa_sigaction {
            unsafe { libc::sigaction(signal, saved, ptr::null_mut()) };
        }
    }
    result
}

fn handler(signal: libc::c_int) -> libc::sigaction {
    let mut action = MaybeUninit::zeroed();
    unsafe {
        libc::sigaction(signal, ptr::null(), action.as_mut_ptr());
        action.assume_init()
    }
}
