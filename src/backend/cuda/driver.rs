//! [`Driver`] on CUDA.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr;

use cudarc::driver::sys::{self, CUevent, CUmemorytype, CUpointer_attribute, CUresult, CUstream};
use smallvec::SmallVec;

use super::nvrtc::{Nvrtc, OPTIONS};
use super::{Current, PRELUDE, calls, check, compiler_for, cu, graph, with_band_parameter};
use crate::backend::{
    Arg, Band, Demands, Driver, ENTRY, GROUP_SIZE, Graph, Kernel, Place, Prepared, Raw, Transfer, Variant, os,
};
use crate::error::{Error, Result, require};

/// The widest step that `cuMemcpy2DAsync` takes.
const MAX_PITCH: usize = i32::MAX as usize;

pub struct Cuda {
    device: sys::CUdevice,
    context: Raw,
    architecture: c_int,
    compiler: &'static Nvrtc,
}

/// Calls the driver with this device's context current.
macro_rules! within {
    ($cuda:expr, $($call:tt)*) => {
        Current::enter($cuda.context).and_then(|_current| unsafe { cu!($($call)*) })
    };
}

impl Cuda {
    pub fn open(device: Raw) -> Result<Self> {
        let (device, mut context) = (device as sys::CUdevice, ptr::null_mut());
        let (architecture, compiler) = compiler_for(device)?;
        os::starting_driver(|| unsafe { cu!(cuDevicePrimaryCtxRetain(&mut context, device)) })?;
        Ok(Self { device, context: context as Raw, architecture, compiler })
    }

    fn pointer_attribute<T: Default>(&self, pointer: Raw, attribute: CUpointer_attribute) -> Result<T> {
        let mut value = T::default();
        within!(self, cuPointerGetAttribute((&raw mut value).cast(), attribute, pointer as u64))
            .map_err(|_| Error::argument("data", "a pointer to CUDA device memory", format_args!("{pointer:#x}")))?;
        Ok(value)
    }

    unsafe fn copy_row(&self, queue: CUstream, transfer: &Transfer, row: usize) -> Result<()> {
        let (from, to, bytes) = (row * transfer.from_step, row * transfer.to_step, transfer.row_bytes);
        let (source, target) = (address(transfer.from) + from as u64, address(transfer.to) + to as u64);
        match (transfer.from, transfer.to) {
            (Place::Host(_), _) => within!(self, cuMemcpyHtoDAsync_v2(target, source as *const c_void, bytes, queue)),
            (_, Place::Host(_)) => within!(self, cuMemcpyDtoHAsync_v2(target as *mut c_void, source, bytes, queue)),
            _ => within!(self, cuMemcpyDtoDAsync_v2(target, source, bytes, queue)),
        }
    }
}

fn address(place: Place) -> u64 {
    match place {
        Place::Host(pointer) => pointer as u64,
        Place::Device { memory, offset } => (memory + offset) as u64,
    }
}

fn memory_type(place: Place) -> CUmemorytype {
    match place {
        Place::Host(_) => CUmemorytype::CU_MEMORYTYPE_HOST,
        Place::Device { .. } => CUmemorytype::CU_MEMORYTYPE_DEVICE,
    }
}

impl Driver for Cuda {
    fn raw(&self) -> Raw {
        self.context
    }

    fn allocate(&self, bytes: usize) -> Result<Raw> {
        let mut pointer = 0;
        within!(self, cuMemAlloc_v2(&mut pointer, bytes))?;
        Ok(pointer as Raw)
    }

    unsafe fn adopt_memory(&self, handle: Raw) -> Result<(Raw, usize, usize)> {
        use CUpointer_attribute::*;
        let device: c_int = self.pointer_attribute(handle, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL)?;
        require!(device == self.device, "data", "memory of the current device", format_args!("that of card {device}"));
        let start: Raw = self.pointer_attribute(handle, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR)?;
        Ok((start, self.pointer_attribute(handle, CU_POINTER_ATTRIBUTE_RANGE_SIZE)?, handle - start))
    }

    unsafe fn release_memory(&self, memory: Raw, adopted: bool) {
        if !adopted {
            within!(self, cuMemFree_v2(memory as u64)).ok();
        }
    }

    unsafe fn pin(&self, host: *mut u8, bytes: usize) -> Option<Raw> {
        within!(self, cuMemHostRegister_v2(host.cast(), bytes, sys::CU_MEMHOSTREGISTER_PORTABLE))
            .ok()
            .map(|_| host as Raw)
    }

    unsafe fn share(&self, host: *mut u8, bytes: usize) -> Option<(Raw, Raw)> {
        let (flags, mut pointer) = (sys::CU_MEMHOSTREGISTER_PORTABLE | sys::CU_MEMHOSTREGISTER_DEVICEMAP, 0);
        within!(self, cuMemHostRegister_v2(host.cast(), bytes, flags)).ok()?;
        let mapped = within!(self, cuMemHostGetDevicePointer_v2(&mut pointer, host.cast(), 0));
        mapped.inspect_err(|_| unsafe { self.unpin(host as Raw) }).ok().map(|()| (host as Raw, pointer as Raw))
    }

    unsafe fn unpin(&self, host: Raw) {
        within!(self, cuMemHostUnregister(host as *mut _)).ok();
    }

    fn create_queue(&self, _timed: bool) -> Result<Raw> {
        // Flag 0 orders the stream with CUDA's default stream, which code ported from OpenCV relies on.
        let mut stream = ptr::null_mut();
        within!(self, cuStreamCreate(&mut stream, 0))?;
        Ok(stream as Raw)
    }

    unsafe fn adopt_queue(&self, queue: Raw) -> Result<()> {
        // CU_STREAM_PER_THREAD names another stream on each thread, so work on it cannot be tracked.
        require!(queue != 2, "handle", "a stream that all threads share", "the per-thread default stream");
        let mut context = ptr::null_mut();
        within!(self, cuStreamGetCtx(queue as CUstream, &mut context))?;
        require!(context as Raw == self.context, "handle", "a stream of the device's primary context", "another's");
        Ok(())
    }

    unsafe fn release_queue(&self, queue: Raw, adopted: bool) {
        if !adopted {
            within!(self, cuStreamDestroy_v2(queue as CUstream)).ok();
        }
    }

    unsafe fn flush(&self, _queue: Raw) -> Result<()> {
        Ok(())
    }

    unsafe fn finish(&self, queue: Raw) -> Result<()> {
        within!(self, cuStreamSynchronize(queue as CUstream))
    }

    unsafe fn is_idle(&self, queue: Raw) -> Result<bool> {
        let _current = Current::enter(self.context)?;
        match unsafe { calls::cuStreamQuery(queue as CUstream) } {
            status if status.is(CUresult::CUDA_ERROR_NOT_READY) => Ok(false),
            result => check("cuStreamQuery", result).map(|()| true),
        }
    }

    fn finish_all(&self) -> Result<bool> {
        within!(self, cuCtxSynchronize()).map(|()| true)
    }

    unsafe fn record(&self, queue: Raw, timed: bool) -> Result<Raw> {
        let flags = if timed { 0 } else { sys::CUevent_flags::CU_EVENT_DISABLE_TIMING as c_uint };
        let mut event = ptr::null_mut();
        within!(self, cuEventCreate(&mut event, flags))?;
        within!(self, cuEventRecord(event, queue as CUstream))
            .inspect_err(|_| unsafe { self.release_event(event as Raw) })?;
        Ok(event as Raw)
    }

    unsafe fn enqueue_wait(&self, queue: Raw, event: Raw) -> Result<()> {
        within!(self, cuStreamWaitEvent(queue as CUstream, event as CUevent, 0))
    }

    unsafe fn wait(&self, event: Raw) -> Result<()> {
        within!(self, cuEventSynchronize(event as CUevent))
    }

    unsafe fn is_reached(&self, event: Raw) -> Result<bool> {
        let _current = Current::enter(self.context)?;
        match unsafe { calls::cuEventQuery(event as CUevent) } {
            status if status.is(CUresult::CUDA_ERROR_NOT_READY) => Ok(false),
            result => check("cuEventQuery", result).map(|()| true),
        }
    }

    unsafe fn milliseconds(&self, start: Raw, end: Raw) -> Result<f64> {
        let mut time = 0.0;
        within!(self, cuEventElapsedTime(&mut time, start as CUevent, end as CUevent))?;
        Ok(time.into())
    }

    unsafe fn release_event(&self, event: Raw) {
        within!(self, cuEventDestroy_v2(event as CUevent)).ok();
    }

    unsafe fn copy(&self, queue: Raw, transfer: &Transfer) -> Result<()> {
        if transfer.rows == 1 || transfer.from_step.max(transfer.to_step) > MAX_PITCH {
            return (0..transfer.rows).try_for_each(|row| unsafe { self.copy_row(queue as CUstream, transfer, row) });
        }
        let (from, to) = (address(transfer.from), address(transfer.to));
        let copy = sys::CUDA_MEMCPY2D {
            srcXInBytes: 0,
            srcY: 0,
            srcMemoryType: memory_type(transfer.from),
            srcHost: from as *const c_void,
            srcDevice: from,
            srcArray: ptr::null_mut(),
            srcPitch: transfer.from_step,
            dstXInBytes: 0,
            dstY: 0,
            dstMemoryType: memory_type(transfer.to),
            dstHost: to as *mut c_void,
            dstDevice: to,
            dstArray: ptr::null_mut(),
            dstPitch: transfer.to_step,
            WidthInBytes: transfer.row_bytes,
            Height: transfer.rows,
        };
        within!(self, cuMemcpy2DAsync_v2(&copy, queue as CUstream))
    }

    fn prelude(&self) -> &'static str {
        PRELUDE
    }

    fn options(&self) -> String {
        format!("{OPTIONS:?}")
    }

    fn compile(&self, source: &str, variant: Variant) -> Result<(Raw, Vec<u8>)> {
        let banded = variant.in_bands.then(|| with_band_parameter(source));
        let cubin = self.compiler.cubin(banded.as_deref().unwrap_or(source), self.architecture)?;
        Ok((self.load(&cubin, variant)?, cubin))
    }

    fn load(&self, binary: &[u8], _variant: Variant) -> Result<Raw> {
        let (mut module, mut function) = (ptr::null_mut(), ptr::null_mut());
        within!(self, cuModuleLoadData(&mut module, binary.as_ptr().cast()))?;
        within!(self, cuModuleGetFunction(&mut function, module, ENTRY.as_ptr()))?;
        Ok(function as Raw)
    }

    unsafe fn demands(&self, _kernel: Raw) -> Option<Demands> {
        None
    }

    fn graph(&self, launches: &[Prepared]) -> Result<Option<Box<dyn Graph>>> {
        Ok(graph::Graph::new(self.context, launches, self.architecture >= 90)?.map(|graph| Box::new(graph) as _))
    }

    unsafe fn launch_band(&self, queue: Raw, kernel: &Kernel, band: Band, args: &[Arg<'_>]) -> Result<()> {
        let place = [band.first as c_uint, band.all as c_uint];
        let mut all = SmallVec::<[Arg<'_>; 16]>::from_slice(args);
        all.insert(0, Arg::Value(bytemuck::bytes_of(&place)));
        // Windows batches launches, and its watchdog times the batch. A query sends off what is there.
        unsafe { self.launch(queue, kernel, band.groups, &all).and_then(|()| self.is_idle(queue)) }.map(drop)
    }

    unsafe fn launch(&self, queue: Raw, kernel: &Kernel, groups: usize, args: &[Arg<'_>]) -> Result<()> {
        let mut values: SmallVec<[*const u8; 16]> = args.iter().map(|arg| arg.bytes().as_ptr()).collect();
        let (function, values) = (kernel.raw as sys::CUfunction, values.as_mut_ptr().cast());
        if self.architecture < 90 {
            // Drivers before CUDA 11.8 have no other launch.
            let (groups, items, queue) = (groups as c_uint, GROUP_SIZE as c_uint, queue as CUstream);
            return within!(
                self,
                cuLaunchKernel(function, groups, 1, 1, items, 1, 1, 0, queue, values, ptr::null_mut())
            );
        }
        // Programmatic dependent launch lets the kernel start early. It then waits: see `begin_kernel`.
        let mut early = sys::CUlaunchAttribute {
            id: sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
            pad: [0; 4],
            value: sys::CUlaunchAttributeValue { programmaticStreamSerializationAllowed: 1 },
        };
        let config = sys::CUlaunchConfig {
            gridDimX: groups as c_uint,
            gridDimY: 1,
            gridDimZ: 1,
            blockDimX: GROUP_SIZE as c_uint,
            blockDimY: 1,
            blockDimZ: 1,
            sharedMemBytes: 0,
            hStream: queue as CUstream,
            attrs: &mut early,
            numAttrs: 1,
        };
        within!(self, cuLaunchKernelEx(&config, function, values, ptr::null_mut()))
    }
}
