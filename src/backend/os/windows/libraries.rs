//! The names and places of DLLs, and the cures for missing ones.
//!
//! Windows searches the current folder for a DLL by default, and anyone may have put one there. Nothing here does.

use std::env;
use std::ffi::{CStr, OsString, c_char, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use libloading::Library;
use libloading::os::windows::{self, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR};
use windows_sys::Win32::System::LibraryLoader::GetModuleFileNameW;

use super::process::own_module;

/// CUDA's driver.
pub const CUDA_DRIVER: Option<&str> = Some("nvcuda.dll");

/// NVIDIA's OpenCL driver, for where it is installed but not registered with the loader. Here it always is.
pub const NVIDIA_OPENCL: Option<&str> = None;

/// What to say when CUDA's driver is missing.
pub const NO_CUDA_DRIVER: &str = "no NVIDIA driver (nvcuda.dll) was found. For an NVIDIA card, install its driver, \
    version 528 or later.";

/// What to say when OpenCL's loader is missing.
pub const NO_OPENCL_LOADER: &str = "no loader (OpenCL.dll) was found. It comes with the graphics driver from NVIDIA, \
    AMD or Intel, and with Intel's CPU Runtime for OpenCL, which runs on the CPU.";

/// What to say when the loader has no driver.
pub const NO_OPENCL_DRIVER: &str = "no driver is registered. Install the graphics driver from NVIDIA, AMD or Intel, \
    or Intel's CPU Runtime for OpenCL to run on the CPU.";

/// What to say when the drivers that are there give no device.
pub const OTHER_OPENCL_DRIVERS: &str = "for a device, update the graphics driver, or install Intel's CPU Runtime for \
    OpenCL to run on the CPU.";

/// The libraries that may hold OpenGL, best first.
pub const OPENGL: [&str; 1] = ["opengl32.dll"];

/// The command that puts NVRTC 11, 12 or 13 where [`nvrtc_candidates`] looks.
pub fn add_nvrtc(major: i32) -> String {
    let version = ["11.8.89", "12.9.86", "13.0.88"][major as usize - 11];
    format!(
        "$ProgressPreference = 'SilentlyContinue'; $zip = \"$env:TEMP\\nvrtc.zip\"; \
         Invoke-WebRequest -OutFile $zip https://developer.download.nvidia.com/compute/cuda/redist/cuda_nvrtc/\
         windows-x86_64/cuda_nvrtc-windows-x86_64-{version}-archive.zip; \
         Expand-Archive -Force $zip \"$env:LOCALAPPDATA\\gpucv\\nvidia\"; Remove-Item $zip # in PowerShell"
    )
}

/// The entries of a folder; none if it cannot be read.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn own_file() -> PathBuf {
    // No path is longer.
    let mut name = vec![0; 1 << 15];
    let length = unsafe { GetModuleFileNameW(own_module(), name.as_mut_ptr(), name.len() as u32) };
    OsString::from_wide(&name[..length as usize]).into()
}

/// Where NVIDIA's libraries may be: beside gpucv, beside the program, in NVIDIA's archives, in its toolkit, on `PATH`.
fn nvidia_folders() -> Vec<PathBuf> {
    let beside = [own_file(), env::current_exe().unwrap_or_default()].map(|file| file.with_file_name(""));
    let archives = dirs::data_local_dir().into_iter().flat_map(|local| entries(&local.join(r"gpucv\nvidia")));
    let roots = archives.chain(env::var_os("CUDA_PATH").map(PathBuf::from));
    let installed = roots.flat_map(|root| [root.join(r"bin\x64"), root.join("bin")]);
    let path = env::var_os("PATH").unwrap_or_default();
    let usual = beside.into_iter().chain(installed).chain(env::split_paths(&path));
    usual.chain(crate::backend::os::NVRTC_FOLDERS.lock().clone()).filter(|folder| folder.is_absolute()).collect()
}

/// The files with any of these names in NVIDIA's folders, in the order of the names.
fn nvidia_files(names: &[&str]) -> Vec<PathBuf> {
    let folders = nvidia_folders();
    let files = names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    files.filter(|file| file.is_file()).collect()
}

/// The files that may be NVRTC, best first.
pub fn nvrtc_candidates() -> Vec<PathBuf> {
    match env::var_os("GPUCV_NVRTC") {
        Some(path) => vec![path.into()],
        None => nvidia_files(&["nvrtc64_130_0.dll", "nvrtc64_120_0.dll", "nvrtc64_112_0.dll"]),
    }
}

/// The files that may be a major version of a library of NVIDIA's toolkit, such as `cublas`, best first.
pub fn nvidia_library(name: &str, version: u32) -> Vec<PathBuf> {
    nvidia_files(&[&format!("{name}64_{version}.dll")])
}

/// Loads a library: by its path, with the DLLs beside it; or by its name, from the program's folder or the system's.
///
/// # Safety
/// It runs the library's start-up code.
pub unsafe fn load(library: impl AsRef<Path>) -> Result<Library, libloading::Error> {
    let library = library.as_ref();
    let is_path = library.components().count() > 1;
    // The loader takes only a whole path, with backslashes.
    let (file, beside) = match std::path::absolute(library) {
        Ok(file) if is_path => (file, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR),
        _ => (library.into(), 0),
    };
    unsafe { windows::Library::load_with_flags(&file, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | beside) }.map(Library::from)
}

/// Loads what the NVRTC at `path` will ask for by name when it compiles, which Windows would not find beside it.
///
/// # Safety
/// As for [`load`].
pub unsafe fn load_nvrtc_builtins(path: &Path) {
    let is_builtins = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("nvrtc-builtins64_") && name.ends_with(".dll")
    };
    for file in entries(&path.with_file_name("")).filter(is_builtins) {
        std::mem::forget(unsafe { load(file) });
    }
}

/// Whether OpenCL's loader may be asked for. It is loaded here first, so that its name later finds this one.
pub fn may_load_opencl() -> bool {
    unsafe { load("OpenCL.dll") }.map(std::mem::forget).is_ok()
        || env::var_os("OPENCL_DYLIB_PATH").is_some_and(|path| unsafe { load(path) }.map(std::mem::forget).is_ok())
}

/// A function of OpenGL. Those after version 1.1 belong to the current context, and are missing if there is none.
///
/// # Safety
/// `opengl` is one of [`OPENGL`], and `F` the function's type.
pub unsafe fn opengl_function<F: Copy>(opengl: &Library, name: &CStr) -> Option<F> {
    type GetAddress = unsafe extern "system" fn(*const c_char) -> *const c_void;
    unsafe {
        if let Ok(function) = opengl.get(name) {
            return Some(*function);
        }
        let address = opengl.get::<GetAddress>(c"wglGetProcAddress").ok()?(name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
