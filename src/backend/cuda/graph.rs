//! A CUDA graph of kernels in a row.

use std::ffi::{c_uint, c_void};
use std::ptr::{self, null, null_mut};

use cudarc::driver::sys::{
    self, CUDA_KERNEL_NODE_PARAMS_v1, CUgraph, CUgraphEdgeData, CUgraphExec, CUgraphNode, CUstream,
};
use smallvec::SmallVec;

use super::{Current, calls, cu};
use crate::backend::{self, GROUP_SIZE, Prepared, Raw};
use crate::error::Result;

pub struct Graph {
    context: Raw,
    /// It owns the nodes, by which the executable graph is changed.
    graph: CUgraph,
    nodes: Vec<CUgraphNode>,
    executable: CUgraphExec,
}

// CUDA's graphs may be used from any thread, by one at a time.
unsafe impl Send for Graph {}

/// Calls `give` with a launch as the driver takes it. The driver copies the arguments.
fn with_parameters<T>(launch: &Prepared, give: impl FnOnce(&CUDA_KERNEL_NODE_PARAMS_v1) -> T) -> T {
    let mut values: SmallVec<[*mut c_void; 24]> = launch.arguments().map(|it| it.as_ptr().cast_mut().cast()).collect();
    give(&CUDA_KERNEL_NODE_PARAMS_v1 {
        func: launch.kernel.raw as sys::CUfunction,
        gridDimX: launch.groups as c_uint,
        gridDimY: 1,
        gridDimZ: 1,
        blockDimX: GROUP_SIZE as c_uint,
        blockDimY: 1,
        blockDimZ: 1,
        sharedMemBytes: 0,
        kernelParams: values.as_mut_ptr(),
        extra: null_mut(),
    })
}

impl Graph {
    /// With `starts_early`, each kernel starts while the one before it runs, as in a stream: see `begin_kernel`.
    /// None if the driver is too old for such a graph.
    pub fn new(context: Raw, launches: &[Prepared], starts_early: bool) -> Result<Option<Self>> {
        if !calls::has_graphs(starts_early) {
            return Ok(None);
        }
        let _current = Current::enter(context)?;
        let mut made = Self { context, graph: null_mut(), nodes: Vec::new(), executable: null_mut() };
        unsafe { cu!(cuGraphCreate(&mut made.graph, 0)) }?;
        for launch in launches {
            let (mut node, before) = (null_mut(), made.nodes.last().filter(|_| !starts_early));
            let (after, count) = before.map_or((null(), 0), |before| (ptr::from_ref(before), 1));
            with_parameters(launch, |it| unsafe {
                cu!(cuGraphAddKernelNode(&mut node, made.graph, after, count, it))
            })?;
            made.nodes.push(node);
        }
        let edge = CUgraphEdgeData {
            from_port: sys::CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC as u8,
            to_port: 0,
            type_: sys::CUgraphDependencyType::CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC as u8,
            reserved: [0; 5],
        };
        for pair in made.nodes.windows(2).filter(|_| starts_early) {
            unsafe { cu!(cuGraphAddDependencies_v2(made.graph, &pair[0], &pair[1], &edge, 1)) }?;
        }
        unsafe { cu!(cuGraphInstantiateWithFlags(&mut made.executable, made.graph, 0)) }?;
        Ok(Some(made))
    }
}

impl backend::Graph for Graph {
    fn set(&mut self, index: usize, launch: &Prepared) -> Result<()> {
        let (_current, node) = (Current::enter(self.context)?, self.nodes[index]);
        with_parameters(launch, |it| unsafe { cu!(cuGraphExecKernelNodeSetParams(self.executable, node, it)) })
    }

    unsafe fn launch(&self, queue: Raw) -> Result<bool> {
        let (_current, mut capture) = (Current::enter(self.context)?, 0);
        // A stream that its owner is capturing takes kernels, but no graph.
        unsafe { cu!(cuStreamIsCapturing(queue as CUstream, &mut capture)) }?;
        if capture == 0 {
            unsafe { cu!(cuGraphLaunch(self.executable, queue as CUstream)) }?;
        }
        Ok(capture == 0)
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // The driver keeps a graph that is still running until it has ended.
        if let Ok(_current) = Current::enter(self.context) {
            unsafe { [calls::cuGraphExecDestroy(self.executable), calls::cuGraphDestroy(self.graph)] };
        }
    }
}
