//! OpenCV 2.4's view of the devices and platforms: plain records, filled once.

use std::ffi::{CString, c_char};
use std::sync::OnceLock;

use super::{Device, Platform};
use crate::backend::opencl::query::names::*;
use crate::error::{Error, Result};

/// OpenCV 2.4's `DeviceInfo`. Its texts stay valid for the life of the process.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct OclDeviceRecord {
    /// Its index among the devices of all platforms.
    pub id: i32,
    /// The driver's type bits.
    pub device_type: u32,
    /// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
    pub device_profile: *const c_char,
    /// Its OpenCL version, as text.
    pub device_version: *const c_char,
    /// Its name.
    pub device_name: *const c_char,
    /// Its vendor's name.
    pub device_vendor: *const c_char,
    /// The driver's id for the vendor, normally the PCI id.
    pub device_vendor_id: i32,
    /// The driver's version.
    pub device_driver_version: *const c_char,
    /// Its extensions, separated by spaces.
    pub device_extensions: *const c_char,
    /// The most items of a work-group.
    pub max_work_group_size: usize,
    /// The largest work-group along each dimension.
    pub max_work_item_sizes: [usize; 32],
    /// How many dimensions there are.
    pub max_work_item_dims: usize,
    /// Its multiprocessors, or cores.
    pub max_compute_units: i32,
    /// Bytes of local memory.
    pub local_memory_size: usize,
    /// The most bytes of one buffer.
    pub max_mem_alloc_size: usize,
    /// The major number of its OpenCL version.
    pub device_version_major: i32,
    /// The minor number of its OpenCL version.
    pub device_version_minor: i32,
    /// 1 if it has `cl_khr_fp64`, else 0.
    pub have_double_support: i32,
    /// 1 if it shares the host's memory, else 0.
    pub is_unified_memory: i32,
    /// 1 if its platform's vendor is Intel, else 0.
    pub is_intel_device: i32,
    /// Build options that define `DOUBLE_SUPPORT` and `INTEL_DEVICE` where they hold.
    pub compilation_extra_options: *const c_char,
    /// The `id` of its platform.
    pub platform: i32,
}

/// OpenCV 2.4's `PlatformInfo`. Its texts stay valid for the life of the process.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct OclPlatformRecord {
    /// Its index among the platforms.
    pub id: i32,
    /// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
    pub platform_profile: *const c_char,
    /// Its OpenCL version, as text.
    pub platform_version: *const c_char,
    /// Its name.
    pub platform_name: *const c_char,
    /// Its vendor's name.
    pub platform_vendor: *const c_char,
    /// Its extensions, separated by spaces.
    pub platform_extensions: *const c_char,
    /// The major number of its OpenCL version.
    pub platform_version_major: i32,
    /// The minor number of its OpenCL version.
    pub platform_version_minor: i32,
    /// How many devices it has.
    pub device_count: i32,
}

#[derive(Default)]
struct Records {
    platforms: Vec<OclPlatformRecord>,
    devices: Vec<OclDeviceRecord>,
}

// The pointers are to data that is never changed or freed.
unsafe impl Send for Records {}
unsafe impl Sync for Records {}

fn for_ever(text: String) -> *const c_char {
    CString::new(text).unwrap_or_default().into_raw()
}

fn device_record(device: Device, id: usize, platform: usize) -> OclDeviceRecord {
    let text = |name| for_ever(device.text(name));
    let (major, minor) = device.version();
    let sizes = device.max_work_item_sizes();
    let (doubles, intel) =
        (device.has_extension("cl_khr_fp64"), device.platform().text(CL_PLATFORM_VENDOR).contains("Intel"));
    let options = [if doubles { "-D DOUBLE_SUPPORT" } else { "" }, if intel { " -D INTEL_DEVICE" } else { "" }];
    OclDeviceRecord {
        id: id as i32,
        device_type: device.int(CL_DEVICE_TYPE) as u32,
        device_profile: text(CL_DEVICE_PROFILE),
        device_version: text(CL_DEVICE_VERSION),
        device_name: text(CL_DEVICE_NAME),
        device_vendor: text(CL_DEVICE_VENDOR),
        device_vendor_id: device.int(CL_DEVICE_VENDOR_ID),
        device_driver_version: text(CL_DRIVER_VERSION),
        device_extensions: text(CL_DEVICE_EXTENSIONS),
        max_work_group_size: device.size(CL_DEVICE_MAX_WORK_GROUP_SIZE),
        max_work_item_sizes: std::array::from_fn(|index| sizes.get(index).copied().unwrap_or(0)),
        max_work_item_dims: sizes.len().min(32),
        max_compute_units: device.int(CL_DEVICE_MAX_COMPUTE_UNITS),
        local_memory_size: device.size(CL_DEVICE_LOCAL_MEM_SIZE),
        max_mem_alloc_size: device.size(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
        device_version_major: major,
        device_version_minor: minor,
        have_double_support: doubles.into(),
        is_unified_memory: device.flag(CL_DEVICE_HOST_UNIFIED_MEMORY).into(),
        is_intel_device: intel.into(),
        compilation_extra_options: for_ever(options.concat()),
        platform: platform as i32,
    }
}

fn platform_record(platform: Platform, id: usize) -> OclPlatformRecord {
    let text = |name| for_ever(platform.text(name));
    let (major, minor) = platform.version().unwrap_or_default();
    OclPlatformRecord {
        id: id as i32,
        platform_profile: text(CL_PLATFORM_PROFILE),
        platform_version: text(CL_PLATFORM_VERSION),
        platform_name: text(CL_PLATFORM_NAME),
        platform_vendor: text(CL_PLATFORM_VENDOR),
        platform_extensions: text(CL_PLATFORM_EXTENSIONS),
        platform_version_major: major,
        platform_version_minor: minor,
        device_count: platform.devices().count() as i32,
    }
}

fn records() -> &'static Records {
    static RECORDS: OnceLock<Records> = OnceLock::new();
    RECORDS.get_or_init(|| {
        let mut records = Records::default();
        for (index, platform) in Platform::all().enumerate() {
            records.platforms.push(platform_record(platform, index));
            for device in platform.devices() {
                records.devices.push(device_record(device, records.devices.len(), index));
            }
        }
        records
    })
}

/// All platforms.
pub fn platforms() -> &'static [OclPlatformRecord] {
    &records().platforms
}

/// The devices of one type, or of all (-1), on the platform with this id, or on all (-1).
pub fn devices(device_type: i32, platform: i32) -> Vec<OclDeviceRecord> {
    let bits = if [1, 2, 4, 8, -1].contains(&device_type) { device_type as u32 } else { 0 };
    let suits = |record: &&OclDeviceRecord| record.device_type & bits != 0 && [-1, record.platform].contains(&platform);
    records().devices.iter().filter(suits).copied().collect()
}

/// The device whose record has this id.
pub fn device(id: i32) -> Result<Device> {
    let found = usize::try_from(id).ok().and_then(|id| Device::all().nth(id));
    found.ok_or_else(|| Error::argument("id", format_args!("0 or more, below {}", Device::all().count()), id))
}
