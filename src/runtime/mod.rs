//! Devices and what each one owns: queues, pooled buffers and compiled kernels.

mod bands;
mod buffer;
mod comments;
mod demand;
mod device;
mod device_info;
mod device_list;
mod disk_cache;
mod kernels;
mod known_answer;
mod pool;
mod queue;
mod statistics;
mod uses;

pub use bands::{Bands, Load};
pub use buffer::Buffer;
pub use device::Device;
pub use device_info::{DeviceProperties, device_attribute, device_or_current, device_report};
pub use device_list::{current_device, current_index, device_at, device_count, devices_summary, index_of, set_current};
pub use disk_cache::DiskCache;
pub use kernels::KeyBytes;
pub use queue::Queue;
pub use statistics::{COUNTERS, Statistics};
pub use uses::{Access, Uses};

use crate::error::{Error, Result};

/// A number of bytes from the environment, such as `512MiB`.
pub(crate) fn bytes_setting(name: &'static str) -> Result<Option<usize>> {
    let Some(text) = std::env::var(name).ok().filter(|text| !text.is_empty()) else { return Ok(None) };
    let bytes = parse_size::parse_size(&text).map_err(|_| Error::argument(name, "a size such as 512MiB", &text))?;
    Ok(Some(bytes as usize))
}
