//! An OpenCL platform: one vendor's driver.

use super::Device;
use crate::backend::Raw;
use crate::backend::opencl::query::{Answer, names};
use crate::backend::opencl::{self, PlatformDevices};
use crate::error::{Error, Result, require};

/// A platform that the loader listed, or none.
#[derive(Clone, Copy, Default)]
pub struct Platform(Option<&'static PlatformDevices>);

/// The platforms, or why there is none.
pub(super) fn listed() -> Result<&'static [PlatformDevices]> {
    if std::env::var_os("OPENCV_OPENCL_RUNTIME").is_some_and(|runtime| runtime == "disabled") {
        return Err(Error::NoDevice("OPENCV_OPENCL_RUNTIME=disabled switches OpenCL off".into()));
    }
    opencl::platforms().as_deref().map_err(|error| Error::NoDevice(format!("OpenCL: {error}")))
}

/// Whether the loader is there and has a platform.
pub fn have_opencl() -> bool {
    listed().is_ok()
}

/// The major and the minor number in a text such as "OpenCL 1.2 vendor"; zeros for any other text.
pub(super) fn version_numbers(text: &str) -> (i32, i32) {
    let leading = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next().and_then(|n| n.parse().ok());
    let numbers = text.strip_prefix("OpenCL ").and_then(|rest| rest.split_once('.'));
    numbers.and_then(|(major, minor)| Some((leading(major)?, leading(minor)?))).unwrap_or_default()
}

impl Platform {
    /// All of them, in the loader's order.
    pub fn all() -> impl Iterator<Item = Self> {
        listed().unwrap_or_default().iter().map(|platform| Self(Some(platform)))
    }

    /// The one with this index in [`Self::all`].
    pub fn at(index: i32) -> Result<Self> {
        let found = usize::try_from(index).ok().and_then(|index| Self::all().nth(index));
        found.ok_or_else(|| Error::argument("index", format_args!("0 or more, below {}", Self::all().count()), index))
    }

    /// The one with this `cl_platform_id`.
    pub fn from_handle(id: Raw) -> Result<Self> {
        let found = Self::all().find(|platform| platform.raw() == id);
        found.ok_or_else(|| Error::argument("id", "a cl_platform_id that the loader lists", format_args!("{id:#x}")))
    }

    /// Its `cl_platform_id`, or 0.
    pub fn raw(self) -> Raw {
        self.0.map_or(0, |listed| listed.platform)
    }

    /// Whether it is none.
    pub fn is_empty(self) -> bool {
        self.0.is_none()
    }

    /// The driver's text for a query.
    pub fn text(self, name: u32) -> String {
        self.0.map(|listed| Answer::of_platform(listed.platform, name).text()).unwrap_or_default()
    }

    fn require_platform(self) -> Result<()> {
        require!(!self.is_empty(), "platform", "a platform", "an empty PlatformInfo");
        Ok(())
    }

    /// The major and the minor number of its OpenCL version.
    pub fn version(self) -> Result<(i32, i32)> {
        self.require_platform().map(|()| version_numbers(&self.text(names::CL_PLATFORM_VERSION)))
    }

    /// Its devices of all types, in the driver's order.
    pub fn devices(self) -> impl Iterator<Item = Device> {
        self.0.into_iter().flat_map(|listed| &listed.devices).map(|&id| Device(Some(id)))
    }

    /// The device with index `d`.
    pub fn device(self, d: i32) -> Result<Device> {
        self.require_platform()?;
        let found = usize::try_from(d).ok().and_then(|index| self.devices().nth(index));
        found.ok_or_else(|| Error::argument("d", format_args!("0 or more, below {}", self.devices().count()), d))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_parsed_or_zero() {
        let texts = ["OpenCL 3.0 CUDA", "OpenCL 1.2", "OpenCL 12.34(x)", "OpenCL C 1.2", "OpenCL 3", ""];
        assert_eq!(texts.map(super::version_numbers), [(3, 0), (1, 2), (12, 34), (0, 0), (0, 0), (0, 0)]);
    }
}
