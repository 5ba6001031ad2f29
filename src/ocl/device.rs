//! An OpenCL device, and the values that OpenCV derives from its driver's.

use super::Platform;
use super::platform::version_numbers;
use crate::backend::Raw;
use crate::backend::opencl::query::{Answer, names};
use crate::error::{Error, Result, require};

/// A device that a platform listed, or none, whose every value is zero or empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Device(pub(super) Option<Raw>);

/// OpenCV's numbers for makers of devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Vendor {
    Unknown = 0,
    Amd = 1,
    Intel = 2,
    Nvidia = 3,
}

impl Device {
    /// The devices of all platforms, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Platform::all().flat_map(Platform::devices)
    }

    /// The one with this `cl_device_id`. Any other value is refused without being given to a driver.
    pub fn from_handle(id: Raw) -> Result<Self> {
        let found = Self::all().find(|device| device.raw() == id);
        found.ok_or_else(|| Error::argument("id", "a cl_device_id that a platform lists", format_args!("{id:#x}")))
    }

    /// Its `cl_device_id`, or 0.
    pub fn raw(self) -> Raw {
        self.0.unwrap_or(0)
    }

    /// Whether it is none.
    pub fn is_empty(self) -> bool {
        self.0.is_none()
    }

    /// The platform that lists it.
    pub fn platform(self) -> Platform {
        Platform::all().find(|platform| platform.devices().any(|device| device == self)).unwrap_or_default()
    }

    fn ask(self, name: u32) -> Answer {
        self.0.map(|id| Answer::of_device(id, name)).unwrap_or_default()
    }

    /// The driver's number for a query, cut to 32 bits.
    pub fn int(self, name: u32) -> i32 {
        self.ask(name).number() as i32
    }

    /// The driver's number for a query.
    pub fn size(self, name: u32) -> usize {
        self.ask(name).number() as usize
    }

    /// The driver's truth value for a query.
    pub fn flag(self, name: u32) -> bool {
        self.ask(name).number() != 0
    }

    /// The driver's text for a query.
    pub fn text(self, name: u32) -> String {
        self.ask(name).text()
    }

    /// The major and the minor number of its OpenCL version.
    pub fn version(self) -> (i32, i32) {
        version_numbers(&self.text(names::CL_DEVICE_VERSION))
    }

    /// Whether its list of extensions has exactly this word.
    pub fn has_extension(self, name: &str) -> bool {
        self.text(names::CL_DEVICE_EXTENSIONS).split_whitespace().any(|word| word == name)
    }

    /// Its maker, by the names that OpenCV knows.
    pub fn vendor(self) -> Vendor {
        match &*self.text(names::CL_DEVICE_VENDOR) {
            "Advanced Micro Devices, Inc." | "AMD" => Vendor::Amd,
            "Intel(R) Corporation" | "Intel" | "Intel Inc." => Vendor::Intel,
            _ if self.text(names::CL_DEVICE_NAME).contains("Iris") => Vendor::Intel,
            "NVIDIA Corporation" => Vendor::Nvidia,
            _ => Vendor::Unknown,
        }
    }

    /// The driver's largest work-group, or less where the environment says so.
    pub fn max_work_group_size(self) -> usize {
        let cap = std::env::var("OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE").ok().and_then(|text| text.parse().ok());
        self.size(names::CL_DEVICE_MAX_WORK_GROUP_SIZE).min(cap.filter(|&cap| cap > 0).unwrap_or(usize::MAX))
    }

    /// The largest work-group along each dimension.
    pub fn max_work_item_sizes(self) -> Vec<usize> {
        self.ask(names::CL_DEVICE_MAX_WORK_ITEM_SIZES).sizes()
    }

    /// Writes [`Self::max_work_item_sizes`] to the start of `sizes`.
    pub fn write_max_work_item_sizes(self, sizes: &mut [usize]) -> Result<()> {
        let all = self.max_work_item_sizes();
        require!(sizes.len() >= all.len(), "sizes", format_args!("room for {} sizes", all.len()), sizes.len());
        sizes[..all.len()].copy_from_slice(&all);
        Ok(())
    }
}
