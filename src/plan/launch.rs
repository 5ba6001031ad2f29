//! One launch of a kernel.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::graph::Graph;
use super::source::{COMMON, write_define};
use super::{Define, Defines, Grid, Numbers};
use crate::mat::{GpuMat, Layout};
use crate::runtime::Access;

/// How many words [`Launch::zeros`] lends.
pub const ZERO_WORDS: usize = 4096;

/// A kernel that is written out whole. Declare each as a `static`: its address is its identity.
#[derive(Debug)]
pub struct Program {
    /// What a pipeline's description calls it.
    pub name: &'static str,
    /// Its files, in order. They define `KERNEL entry(...)`, which runs in groups of 256.
    pub sources: &'static [&'static str],
}

#[derive(Clone)]
enum Code {
    Written(&'static Program, Defines),
    /// A map, and for a batch how many allocations it takes; else 0.
    Generated(Arc<Graph>, usize),
}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Written(program, defines) => (std::ptr::from_ref(*program), defines).hash(state),
            Self::Generated(graph, allocations) => graph.key(*allocations).hash(state),
        }
    }
}

/// The `Layout` of `kernels/prelude/image.cl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct KernelLayout {
    offset: u64,
    step: u64,
    rows: i32,
    cols: i32,
}

impl From<Layout> for KernelLayout {
    fn from(image: Layout) -> Self {
        Self { offset: image.offset as u64, step: image.step as u64, rows: image.size.height, cols: image.size.width }
    }
}

/// One parameter of a kernel.
#[derive(Clone)]
pub enum Param {
    /// `IMAGE(name)`.
    Image(GpuMat, Access),
    /// A `GLOBAL u8*` to the start of an image's allocation.
    Allocation(GpuMat, Access),
    /// A number or a struct.
    Value(SmallVec<[u8; 32]>),
    /// See [`Launch::zeros`].
    Zeros,
}

/// A kernel, its macros, its arguments in order, and how many groups run it.
///
/// A pipeline replays it on other images of the same sizes and types. So no macro or value may depend on the step or
/// the offset of a caller's image; see [`Self::by_alignment`].
#[derive(Clone)]
pub struct Launch {
    code: Code,
    by_alignment: bool,
    /// How many work-groups run.
    pub groups: usize,
    /// The arguments.
    pub params: Vec<Param>,
}

impl Launch {
    /// `groups` groups of `program`, with no arguments yet.
    pub fn new(program: &'static Program, groups: usize) -> Self {
        Self {
            code: Code::Written(program, Defines::new()),
            by_alignment: false,
            groups,
            params: Vec::with_capacity(8),
        }
    }

    /// A launch over a grid, which is the kernel's first argument.
    pub fn over(program: &'static Program, grid: Grid) -> Self {
        Self::new(program, grid.groups).value(grid.tiling)
    }

    pub(super) fn generated(graph: Arc<Graph>, allocations: usize, grid: Grid) -> Self {
        let params = Vec::with_capacity(graph.images.len() + 2);
        Self { code: Code::Generated(graph, allocations), by_alignment: false, groups: grid.groups, params }
            .value(grid.tiling)
    }

    /// Adds a macro.
    pub fn define(mut self, name: &'static str, value: impl Into<Define>) -> Self {
        if let Code::Written(_, defines) = &mut self.code {
            defines.push((name, value.into()));
        }
        self
    }

    /// Makes the macro `ALIGNED` 1 whenever every row of every image starts on a multiple of 16 bytes.
    pub fn by_alignment(self) -> Self {
        Self { by_alignment: true, ..self }
    }

    fn with(mut self, param: Param) -> Self {
        self.params.push(param);
        self
    }

    /// Adds an image that the kernel only reads.
    pub fn read(self, image: &GpuMat) -> Self {
        self.with(Param::Image(image.clone(), Access::Read))
    }

    /// Adds an image that the kernel writes, and may read.
    pub fn write(self, image: &GpuMat) -> Self {
        self.with(Param::Image(image.clone(), Access::Write))
    }

    /// Adds a number, or an array or `#[repr(C)]` struct that the kernel takes as a struct.
    pub fn value(self, value: impl bytemuck::NoUninit) -> Self {
        self.bytes(bytemuck::bytes_of(&value))
    }

    /// Adds a number, or several as one struct, whose type is known only at run time.
    pub fn numbers(self, numbers: Numbers) -> Self {
        self.with(Param::Value(numbers.bytes))
    }

    pub(super) fn bytes(self, bytes: &[u8]) -> Self {
        self.with(Param::Value(SmallVec::from_slice(bytes)))
    }

    /// Adds a `GLOBAL uint*` to [`ZERO_WORDS`] zeros, for counters. The kernel must leave them all 0.
    pub fn zeros(self) -> Self {
        self.with(Param::Zeros)
    }

    /// Its images, and how each is touched.
    pub fn images(&self) -> impl Iterator<Item = (&GpuMat, Access)> + Clone {
        self.params.iter().filter_map(|param| match param {
            Param::Image(image, access) | Param::Allocation(image, access) => Some((image, *access)),
            _ => None,
        })
    }

    pub(super) fn images_mut(&mut self) -> impl Iterator<Item = (&mut GpuMat, Access)> {
        self.params.iter_mut().filter_map(|param| match param {
            Param::Image(image, access) | Param::Allocation(image, access) => Some((image, *access)),
            _ => None,
        })
    }

    pub(super) fn allocation(self, image: &GpuMat, access: Access) -> Self {
        self.with(Param::Allocation(image.clone(), access))
    }

    fn is_aligned(&self) -> bool {
        self.by_alignment && self.images().all(|(image, _)| image.has_aligned_rows())
    }

    /// Equal for two launches only if their sources are.
    pub fn key(&self) -> impl Hash {
        (&self.code, self.is_aligned())
    }

    /// What a pipeline's description calls it.
    pub fn name(&self) -> String {
        match &self.code {
            Code::Written(program, _) => program.name.into(),
            Code::Generated(graph, _) => graph.name(),
        }
    }

    /// The kernel's portable text.
    pub fn source(&self) -> String {
        match &self.code {
            Code::Written(program, defines) => {
                let mut text = COMMON.to_string();
                write_define(&mut text, "ALIGNED", self.is_aligned().into());
                defines.iter().for_each(|&(name, value)| write_define(&mut text, name, value));
                text.extend(program.sources.iter().copied());
                text
            }
            Code::Generated(graph, allocations) => graph.source(*allocations),
        }
    }
}
