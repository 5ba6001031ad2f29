//! All that depends on the operating system: signals, exit, fork, and the paths of libraries.

use std::ffi::{CStr, OsStr};
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::Once;

use parking_lot::Mutex;

use super::exit;
use crate::error::Result;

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

/// A caller's C string as a path. On Linux it need not be UTF-8.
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

/// Has `handler` run when the process exits, before the handlers that are registered so far.
pub(super) fn call_at_exit(handler: extern "C" fn()) {
    unsafe { libc::atexit(handler) };
}

/// Runs a step in which a driver may start up, and undoes what that does to the process.
///
/// CPU OpenCL drivers replace signal handlers that the JVM, .NET and Ruby rely on, so those are put back.
pub fn starting_driver<T>(step: impl FnOnce() -> Result<T>) -> Result<T> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    static WATCH_FORK: Once = Once::new();
    WATCH_FORK.call_once(|| unsafe {
        libc::pthread_atfork(None, None, Some(exit::in_forked_child));
    });
    let _alone = ONE_AT_A_TIME.lock();
    let before: Vec<libc::sigaction> = (1..32).map(handler).collect();
    let mut signal_stack = MaybeUninit::zeroed();
    unsafe { libc::sigaltstack(ptr::null(), signal_stack.as_mut_ptr()) };
    let result = exit::building(step);
    // LLVM replaces the thread's signal stack, which crashes a host that frees its own when the thread ends.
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
