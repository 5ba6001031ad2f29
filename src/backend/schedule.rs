//! Which devices get the kernels' schedule for CPUs, in which one work-item loops over a whole tile.

use std::sync::LazyLock;

use super::{DeviceDescription, is_switched_on};

static WANTS_GPU_SCHEDULE: LazyLock<bool> = LazyLock::new(|| is_switched_on("GPUCV_GPU_SCHEDULE"));

impl DeviceDescription {
    /// `ON_CPU` in its kernels. PoCL makes vector code of a kernel's loops. Other CPU drivers make it of neighbouring
    /// work-items, and so are given what a GPU is.
    pub fn on_cpu(&self) -> bool {
        !self.is_gpu && self.toolchain.starts_with("Portable Computing Language") && !*WANTS_GPU_SCHEDULE
    }
}
