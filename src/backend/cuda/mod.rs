//! NVIDIA cards, through the CUDA driver's primary context.

pub mod blas;
mod calls;
mod driver;
pub mod fft;
mod graph;
mod graphics;
mod library;
pub mod nvrtc;
mod toolkit;

use std::ffi::{CStr, c_int};
use std::ptr;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult};

use calls::Status;
pub(super) use driver::Cuda;
pub use graphics::Registration;
use nvrtc::Nvrtc;
use toolkit::Target;

use super::{Api, DeviceDescription, Fence, Raw, os};
use crate::error::{Error, Result};

/// The definitions that let NVRTC compile the kernels' OpenCL C.
pub const PRELUDE: &str =
    concat!("#line 1 \"kernels/prelude/cuda.cl\"\n", include_str!("../../../kernels/prelude/cuda.cl"));

/// A kernel's source as it is compiled with `IN_BANDS`: its entry point takes the band first.
pub fn with_band_parameter(source: &str) -> String {
    source.replace("\nentry(", "\n entry(").replace(" entry(", " entry(LaunchBand launch_band, ")
}

/// Calls the driver, and turns a failure into an error that names the function.
macro_rules! cu {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::backend::cuda::check(stringify!($function), $crate::backend::cuda::calls::$function($($argument),*))
    };
}
pub(super) use cu;

#[inline]
fn check(function: &str, status: Status) -> Result<()> {
    if status.is(CUresult::CUDA_SUCCESS) { Ok(()) } else { Err(failure(function, status)) }
}

#[cold]
fn failure(function: &str, status: Status) -> Error {
    // CUDA returns these from every later call in the context.
    const STICKY: [CUresult; 13] = [
        CUresult::CUDA_ERROR_ILLEGAL_ADDRESS,
        CUresult::CUDA_ERROR_MISALIGNED_ADDRESS,
        CUresult::CUDA_ERROR_INVALID_ADDRESS_SPACE,
        CUresult::CUDA_ERROR_ILLEGAL_INSTRUCTION,
        CUresult::CUDA_ERROR_INVALID_PC,
        CUresult::CUDA_ERROR_HARDWARE_STACK_ERROR,
        CUresult::CUDA_ERROR_ASSERT,
        CUresult::CUDA_ERROR_LAUNCH_FAILED,
        CUresult::CUDA_ERROR_LAUNCH_TIMEOUT,
        CUresult::CUDA_ERROR_ECC_UNCORRECTABLE,
        CUresult::CUDA_ERROR_CONTEXT_IS_DESTROYED,
        CUresult::CUDA_ERROR_CONTAINED,
        CUresult::CUDA_ERROR_TENSOR_MEMORY_LEAK,
    ];
    if status.is(CUresult::CUDA_ERROR_OUT_OF_MEMORY) {
        return Error::OutOfMemory(format!("{function} found the device full"));
    }
    let text = format!("{function} failed with {status}");
    if STICKY.into_iter().any(|known| status.is(known)) { Error::DeviceLost(text) } else { Error::Driver(text) }
}

/// Makes a context the thread's current one, and puts the caller's back when dropped.
pub(super) struct Current(Option<sys::CUcontext>);

impl Current {
    pub(super) fn enter(context: Raw) -> Result<Self> {
        let mut previous = ptr::null_mut();
        unsafe { cu!(cuCtxGetCurrent(&mut previous)) }?;
        if previous as Raw == context {
            return Ok(Self(None));
        }
        unsafe { cu!(cuCtxSetCurrent(context as sys::CUcontext)) }?;
        Ok(Self(Some(previous)))
    }
}

impl Drop for Current {
    fn drop(&mut self) {
        if let Some(previous) = self.0 {
            unsafe { calls::cuCtxSetCurrent(previous) };
        }
    }
}

/// The cards that CUDA can run kernels on. `notes` gets the reason why any other cannot, and what to install.
pub fn devices(notes: &mut Vec<String>) -> Vec<DeviceDescription> {
    let count = match os::starting_driver(count_devices) {
        Ok(count) => count,
        Err(error) => {
            notes.push(format!("CUDA: {error}"));
            return Vec::new();
        }
    };
    let described = (0..count).map(|ordinal| describe(ordinal).map_err(|e| notes.push(format!("CUDA: {e}"))));
    described.flatten().collect()
}

fn count_devices() -> Result<c_int> {
    if !calls::has_driver() {
        return Err(Error::NoDevice(os::NO_CUDA_DRIVER.into()));
    }
    let mut count = 0;
    unsafe { cu!(cuInit(0)).and_then(|()| cu!(cuDeviceGetCount(&mut count))) }.map_err(|error| {
        Error::NoDevice(format!("{error}. Check that nvidia-smi lists a card, and CUDA_VISIBLE_DEVICES."))
    })?;
    Ok(count)
}

pub(super) fn attribute(device: sys::CUdevice, attribute: Attribute) -> Result<c_int> {
    let mut value = 0;
    unsafe { cu!(cuDeviceGetAttribute(&mut value, attribute as c_int, device)) }?;
    Ok(value)
}

/// The attribute with this number, which may be newer than cudarc's enum.
pub fn numbered_attribute(device: Raw, number: c_int) -> Result<c_int> {
    let mut value = 0;
    match unsafe { calls::cuDeviceGetAttribute(&mut value, number, device as sys::CUdevice) } {
        status if status.is(CUresult::CUDA_ERROR_INVALID_VALUE) => {
            Err(Error::argument("attribute", "one that the driver has", number))
        }
        status => check("cuDeviceGetAttribute", status).map(|()| value),
    }
}

/// The major and the minor number of a `CUdevice`'s compute capability.
pub fn compute_capability(device: Raw) -> Result<[c_int; 2]> {
    let major = attribute(device as sys::CUdevice, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    Ok([major, attribute(device as sys::CUdevice, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?])
}

/// The bytes that are free on the card of a CUDA context.
pub fn free_memory(context: super::Context) -> Result<usize> {
    let (_current, mut free) = (Current::enter(context.raw())?, 0);
    unsafe { cu!(cuMemGetInfo_v2(&mut free, &mut 0)) }.map(|()| free)
}

fn driver_version() -> Result<c_int> {
    let mut version = 0;
    unsafe { cu!(cuDriverGetVersion(&mut version)) }?;
    Ok(version)
}

fn target_of(device: sys::CUdevice) -> Result<Target> {
    let [major, minor] = compute_capability(device as Raw)?;
    Ok(Target { architecture: major * 10 + minor, driver: driver_version()? / 1000 })
}

/// The target of a context's card.
fn target_in(context: Raw) -> Result<Target> {
    let (_current, mut device) = (Current::enter(context)?, 0);
    unsafe { cu!(cuCtxGetDevice(&mut device)) }.and_then(|()| target_of(device))
}

/// The card's architecture, such as 90, and a compiler whose output it and its driver can run.
fn compiler_for(device: sys::CUdevice) -> Result<(c_int, &'static Nvrtc)> {
    let Target { architecture, driver } = target_of(device)?;
    Ok((architecture, Nvrtc::find(driver, architecture)?))
}

/// The second version of the function came with CUDA 11.4, and tells the parts of a divided card apart.
fn uuid(device: sys::CUdevice) -> Option<[u8; 16]> {
    let mut uuid = [0; 16];
    let asked =
        unsafe { cu!(cuDeviceGetUuid_v2(&mut uuid, device)).or_else(|_| cu!(cuDeviceGetUuid(&mut uuid, device))) };
    asked.ok().map(|()| uuid)
}

fn describe(ordinal: c_int) -> Result<DeviceDescription> {
    let (mut device, mut name, mut memory) = (0, [0u8; 256], 0);
    unsafe {
        cu!(cuDeviceGet(&mut device, ordinal))?;
        cu!(cuDeviceGetName(name.as_mut_ptr().cast(), 255, device))?;
        cu!(cuDeviceTotalMem_v2(&mut memory, device))?;
    }
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned();
    let (architecture, compiler) = compiler_for(device).map_err(|error| Error::NoDevice(format!("{name}: {error}")))?;
    let driver = driver_version()?;
    Ok(DeviceDescription {
        api: Api::Cuda,
        raw: device as Raw,
        name,
        is_gpu: true,
        uuid: uuid(device),
        memory,
        compute_units: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)? as usize,
        doubles: true,
        ptx_architecture: architecture as u32,
        fence: Fence::InPtx,
        has_watchdog: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT)? != 0,
        shares_host_memory: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_INTEGRATED)? != 0,
        toolchain: format!("driver for CUDA {}.{}, {compiler}, sm_{architecture}", driver / 1000, driver % 1000 / 10),
    })
}
