//! Linux: the names and places of libraries, and the cures for missing ones.

use std::path::{Path, PathBuf};

/// CUDA's driver.
pub const CUDA_DRIVER: Option<&str> = Some("libcuda.so.1");

/// NVIDIA's OpenCL driver, for where it is installed but not registered with the loader.
pub const NVIDIA_OPENCL: Option<&str> = Some("libnvidia-opencl.so.1");

/// What to say when CUDA's driver is missing.
pub const NO_CUDA_DRIVER: &str = "no NVIDIA driver (libcuda) was found. For an NVIDIA card, install its driver, \
    version 525 or later; in a container, pass the card in (docker run --gpus all).";

/// What to say when OpenCL's loader is missing.
pub const NO_OPENCL_LOADER: &str = "no loader (libOpenCL) was found. Install ocl-icd-libopencl1, and your GPU vendor's \
    OpenCL driver (on Debian and Ubuntu: intel-opencl-icd, mesa-opencl-icd), or pocl-opencl-icd to run on the CPU.";

/// What to say when the loader has no driver.
pub const NO_OPENCL_DRIVER: &str = "no driver is registered. Install your GPU vendor's OpenCL driver (on Debian and \
    Ubuntu: intel-opencl-icd, mesa-opencl-icd), or pocl-opencl-icd to run on the CPU.";

/// What to say when the drivers that are there give no device.
pub const OTHER_OPENCL_DRIVERS: &str = "for a device, install your GPU vendor's OpenCL driver (on Debian and Ubuntu: \
    intel-opencl-icd), or pocl-opencl-icd to run on the CPU.";

/// The libraries that may hold OpenGL, best first.
pub const OPENGL: [&str; 2] = ["libOpenGL.so.0", "libGL.so.1"];

/// The files that may be NVRTC, best first. A bare name is searched for by the system's loader.
pub fn nvrtc_candidates() -> Vec<PathBuf> {
    if let Some(path) = std::env::var_os("GPUCV_NVRTC") {
        return vec![path.into()];
    }
    let added = dirs::data_dir().map(|data| data.join("gpucv/nvrtc/nvidia"));
    let added = added.iter().flat_map(|root| [root.join("cu13/lib"), root.join("cuda_nvrtc/lib")]);
    let added = added.chain(super::NVRTC_FOLDERS.lock().clone());
    let folders: Vec<PathBuf> = [PathBuf::new(), "/usr/local/cuda/lib64".into()].into_iter().chain(added).collect();
    let names = ["libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2"];
    names.iter().flat_map(|name| folders.iter().map(move |f| f.join(name))).collect()
}

/// The files that may be a major version of a library of NVIDIA's toolkit, such as `cublas`, best first.
pub fn nvidia_library(name: &str, version: u32) -> Vec<PathBuf> {
    vec![format!("lib{name}.so.{version}").into()]
}

/// The command that puts NVRTC 11, 12 or 13 where [`nvrtc_candidates`] looks.
pub fn add_nvrtc(major: i32) -> String {
    let package = if major < 13 { format!("nvidia-cuda-nvrtc-cu{major}") } else { "nvidia-cuda-nvrtc==13.*".into() };
    let folder = "${XDG_DATA_HOME:-$HOME/.local/share}/gpucv/nvrtc";
    format!("python3 -m pip install --upgrade --target \"{folder}\" '{package}'")
}

/// Whether a folder's links stand for a process's open files, as those that `/dev/stdout` leads to do.
pub fn lists_open_files(folder: &Path) -> bool {
    folder.starts_with("/proc")
}
