//! The functions of CUDA's driver.
//!
//! They are looked up here: cudarc's wrappers may load the toolkit's stub, panic if a function is missing, and return
//! an enum that lacks newer drivers' statuses.

#![allow(non_snake_case, clippy::too_many_arguments, reason = "the names and parameters are the driver's")]

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::LazyLock;
use std::{fmt, ptr};

use cudarc::driver::sys::{
    CUDA_KERNEL_NODE_PARAMS_v1, CUDA_MEMCPY2D, CUcontext, CUdevice, CUdeviceptr, CUevent, CUfunction, CUgraph,
    CUgraphEdgeData, CUgraphExec, CUgraphNode, CUgraphicsResource, CUlaunchConfig, CUmodule, CUpointer_attribute,
    CUresult, CUstream,
};

use super::library::function;
use crate::backend::os;

/// What a function returns: any number, named or not.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(c_uint);

impl Status {
    /// Stands for a function that the driver does not have.
    const MISSING: Self = Self(c_uint::MAX);

    pub fn is(self, known: CUresult) -> bool {
        self.0 == known as c_uint
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = ptr::null();
        if *self == Self::MISSING {
            f.write_str("a driver that is too old to have it")
        } else if unsafe { cuGetErrorName(*self, &mut name) }.is(CUresult::CUDA_SUCCESS) && !name.is_null() {
            f.write_str(&unsafe { CStr::from_ptr(name) }.to_string_lossy())
        } else {
            write!(f, "error {}", self.0)
        }
    }
}

/// Whether the driver is installed.
pub fn has_driver() -> bool {
    FUNCTIONS.is_some()
}

/// Whether the driver has graphs (from CUDA 11.4 on), and if asked, ones whose kernels start early (from 12.3 on).
pub fn has_graphs(starting_early: bool) -> bool {
    let has = |it: &Functions| match starting_early {
        true => it.cuGraphAddDependencies_v2.is_some(),
        false => it.cuGraphInstantiateWithFlags.is_some(),
    };
    FUNCTIONS.as_ref().is_some_and(has)
}

macro_rules! functions {
    ($($name:ident($($parameter:ident: $type:ty),* $(,)?);)*) => {
        struct Functions {
            $($name: Option<unsafe extern "C" fn($($type),*) -> Status>,)*
        }

        static FUNCTIONS: LazyLock<Option<Functions>> = LazyLock::new(|| unsafe {
            let library = &*Box::leak(Box::new(os::load(os::CUDA_DRIVER?).ok()?));
            Some(Functions { $($name: function(library, stringify!($name)),)* })
        });

        $(
            #[inline]
            pub unsafe fn $name($($parameter: $type),*) -> Status {
                let found = FUNCTIONS.as_ref().and_then(|functions| functions.$name);
                found.map_or(Status::MISSING, |call| unsafe { call($($parameter),*) })
            }
        )*
    };
}

functions! {
    cuInit(flags: c_uint);
    cuDriverGetVersion(version: *mut c_int);
    cuGetErrorName(status: Status, name: *mut *const c_char);

    cuDeviceGetCount(count: *mut c_int);
    cuDeviceGet(device: *mut CUdevice, ordinal: c_int);
    cuDeviceGetName(name: *mut c_char, length: c_int, device: CUdevice);
    cuDeviceGetUuid(uuid: *mut [u8; 16], device: CUdevice);
    cuDeviceGetUuid_v2(uuid: *mut [u8; 16], device: CUdevice);
    cuDeviceGetAttribute(value: *mut c_int, attribute: c_int, device: CUdevice);
    cuDeviceTotalMem_v2(bytes: *mut usize, device: CUdevice);
    cuDevicePrimaryCtxRetain(context: *mut CUcontext, device: CUdevice);

    cuCtxGetCurrent(context: *mut CUcontext);
    cuCtxSetCurrent(context: CUcontext);
    cuCtxGetDevice(device: *mut CUdevice);
    cuCtxSynchronize();

    cuMemGetInfo_v2(free: *mut usize, total: *mut usize);
    cuMemAlloc_v2(pointer: *mut CUdeviceptr, bytes: usize);
    cuMemFree_v2(pointer: CUdeviceptr);
    cuMemHostRegister_v2(host: *mut c_void, bytes: usize, flags: c_uint);
    cuMemHostUnregister(host: *mut c_void);
    cuMemHostGetDevicePointer_v2(pointer: *mut CUdeviceptr, host: *mut c_void, flags: c_uint);
    cuPointerGetAttribute(value: *mut c_void, attribute: CUpointer_attribute, pointer: CUdeviceptr);
    cuMemcpyHtoDAsync_v2(to: CUdeviceptr, from: *const c_void, bytes: usize, stream: CUstream);
    cuMemcpyDtoHAsync_v2(to: *mut c_void, from: CUdeviceptr, bytes: usize, stream: CUstream);
    cuMemcpyDtoDAsync_v2(to: CUdeviceptr, from: CUdeviceptr, bytes: usize, stream: CUstream);
    cuMemcpy2DAsync_v2(copy: *const CUDA_MEMCPY2D, stream: CUstream);

    cuStreamCreate(stream: *mut CUstream, flags: c_uint);
    cuStreamGetCtx(stream: CUstream, context: *mut CUcontext);
    cuStreamDestroy_v2(stream: CUstream);
    cuStreamSynchronize(stream: CUstream);
    cuStreamQuery(stream: CUstream);
    cuStreamIsCapturing(stream: CUstream, status: *mut c_uint);
    cuStreamWaitEvent(stream: CUstream, event: CUevent, flags: c_uint);

    cuEventCreate(event: *mut CUevent, flags: c_uint);
    cuEventRecord(event: CUevent, stream: CUstream);
    cuEventSynchronize(event: CUevent);
    cuEventQuery(event: CUevent);
    cuEventElapsedTime(milliseconds: *mut f32, start: CUevent, end: CUevent);
    cuEventDestroy_v2(event: CUevent);

    cuModuleLoadData(module: *mut CUmodule, image: *const c_void);
    cuModuleGetFunction(function: *mut CUfunction, module: CUmodule, name: *const c_char);
    cuLaunchKernelEx(config: *const CUlaunchConfig, kernel: CUfunction, args: *mut *mut c_void, more: *mut *mut c_void);
    cuLaunchKernel(
        function: CUfunction, groups_x: c_uint, groups_y: c_uint, groups_z: c_uint,
        items_x: c_uint, items_y: c_uint, items_z: c_uint,
        shared_bytes: c_uint, stream: CUstream, args: *mut *mut c_void, extra: *mut *mut c_void,
    );

    cuGraphCreate(graph: *mut CUgraph, flags: c_uint);
    cuGraphAddKernelNode(
        node: *mut CUgraphNode, graph: CUgraph, after: *const CUgraphNode, count: usize,
        launch: *const CUDA_KERNEL_NODE_PARAMS_v1,
    );
    cuGraphAddDependencies_v2(
        graph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, edges: *const CUgraphEdgeData, count: usize,
    );
    cuGraphInstantiateWithFlags(executable: *mut CUgraphExec, graph: CUgraph, flags: u64);
    cuGraphExecKernelNodeSetParams(executable: CUgraphExec, node: CUgraphNode, to: *const CUDA_KERNEL_NODE_PARAMS_v1);
    cuGraphLaunch(executable: CUgraphExec, stream: CUstream);
    cuGraphExecDestroy(executable: CUgraphExec);
    cuGraphDestroy(graph: CUgraph);

    cuGraphicsGLRegisterBuffer(resource: *mut CUgraphicsResource, buffer: c_uint, flags: c_uint);
    cuGraphicsMapResources(count: c_uint, resources: *mut CUgraphicsResource, stream: CUstream);
    cuGraphicsResourceGetMappedPointer_v2(pointer: *mut CUdeviceptr, bytes: *mut usize, resource: CUgraphicsResource);
    cuGraphicsUnmapResources(count: c_uint, resources: *mut CUgraphicsResource, stream: CUstream);
    cuGraphicsUnregisterResource(resource: CUgraphicsResource);
}
