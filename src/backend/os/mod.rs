//! All that depends on the operating system. Each system gives the same names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

use parking_lot::Mutex;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(target_os = "macos")]
pub use macos::*;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// The folders that the program has named for NVRTC.
static NVRTC_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Adds a folder to those of [`nvrtc_candidates`].
pub fn add_nvrtc_folder(folder: PathBuf) {
    NVRTC_FOLDERS.lock().push(folder);
}
