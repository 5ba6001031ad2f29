//! One launch of a kernel.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::fed::Feed;
use super::graph::Graph;
use super::kernels::PRELUDE;
pub use super::kernels::prelude::image::Layout as KernelLayout;
use super::source::{Define, Defines, GENERATED, write_define};
use super::{Grid, Numbers};
use crate::mat::{GpuMat, Layout};
use crate::runtime::Access;

/// A handwritten kernel, as opposed to a generated map. Two `Program`s are told apart by their addresses.
#[derive(Debug)]
pub(super) struct Program {
    /// What a pipeline's description calls it.
    pub name: &'static str,
    /// Its code, with the includes resolved. It defines `KERNEL entry(...)`.
    pub sources: &'static [&'static str],
    /// The kernel uses the macro `ALIGNED`, which is 1 when every row of every image starts on a multiple of 16 bytes.
    pub by_alignment: bool,
}

#[derive(Clone)]
pub(super) enum Code {
    Written(&'static Program, Defines),
    /// A handwritten kernel that computes the images that it walks over.
    Fed(&'static Program, Defines, Arc<Feed>),
    /// A map's graph, and the number of allocation parameters if it is a batch, or else 0.
    Generated(Arc<Graph>, usize),
}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Written(program, defines) => (std::ptr::from_ref(*program), defines).hash(state),
            Self::Fed(program, defines, feed) => (1usize, std::ptr::from_ref(*program), defines, feed).hash(state),
            Self::Generated(graph, allocations) => graph.key(*allocations).hash(state),
        }
    }
}

impl From<Layout> for KernelLayout {
    fn from(image: Layout) -> Self {
        Self { offset: image.offset as u64, step: image.step as u64, rows: image.size.height, cols: image.size.width }
    }
}

/// One parameter of a kernel.
#[derive(Clone)]
pub enum Param {
    /// `INPUT(name)` or `OUTPUT(name)`.
    Image(GpuMat, Access),
    /// A `GLOBAL u8*` to the start of an image's allocation.
    Allocation(GpuMat, Access),
    /// A number or a struct.
    Value(SmallVec<[u8; 32]>),
    /// `ZEROS(name)`: a buffer of zeroed counters, which the kernel must leave zeroed.
    Zeros,
}

/// A kernel, its macros, its arguments in order, and how many groups run it.
///
/// A pipeline replays it on other images of the same sizes and types. So no macro or value may depend on the step or
/// the offset of a caller's image. The `launch` of a `Kernel` in [`super::kernels`] makes one.
#[derive(Clone)]
pub struct Launch {
    pub(super) code: Code,
    name: Option<&'static str>,
    /// The parameters that are the `src`, `other` and `mask` of `kernels/reduction/walk.cl`, if maps may give them.
    pub(super) walked: [Option<u8>; 3],
    /// How many work-groups run.
    pub groups: usize,
    /// About how many steps they take in all; 0 if that is a few for each work-item.
    pub steps: u64,
    /// The arguments.
    pub params: Vec<Param>,
}

impl Launch {
    /// A launch with no arguments yet. A grid that is added later sets the number of groups.
    pub(super) fn new(program: &'static Program, defines: Defines, groups: usize) -> Self {
        let (code, params) = (Code::Written(program, defines), Vec::with_capacity(8));
        Self { code, name: None, walked: [None; 3], groups, steps: 0, params }
    }

    pub(super) fn generated(graph: Arc<Graph>, allocations: usize, grid: Grid) -> Self {
        let (params, code) = (Vec::with_capacity(graph.images.len() + 2), Code::Generated(graph, allocations));
        let mut launch = Self { code, name: None, walked: [None; 3], groups: 0, steps: 0, params };
        launch.add_grid(grid);
        launch
    }

    pub(super) fn add_grid(&mut self, grid: Grid) {
        self.groups = grid.groups;
        self.add_value(grid.tiling);
    }

    pub(super) fn add_image(&mut self, image: &GpuMat, access: Access) {
        self.params.push(Param::Image(image.clone(), access));
    }

    pub(super) fn add_value(&mut self, value: impl bytemuck::NoUninit) {
        self.params.push(Param::Value(SmallVec::from_slice(bytemuck::bytes_of(&value))));
    }

    pub(super) fn add_numbers(&mut self, numbers: Numbers) {
        self.params.push(Param::Value(numbers.bytes));
    }

    pub(super) fn add_zeros(&mut self) {
        self.params.push(Param::Zeros);
    }

    /// Renames the launch in a pipeline's description.
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Says that the kernel reads these images only through `kernels/reduction/walk.cl`, so that a pipeline may compute
    /// them there.
    pub fn walking(self, images: [Option<&GpuMat>; 3]) -> Self {
        let is =
            |param: &Param, image: &GpuMat| matches!(param, Param::Image(own, Access::Read) if own.coincides(image));
        let walked =
            images.map(|image| self.params.iter().position(|param| image.is_some_and(|image| is(param, image))));
        Self { walked: walked.map(|index| index.map(|index| index as u8)), ..self }
    }

    /// Says that it takes about `each` steps, such as taps, for each element of `image`. A launch whose time grows with
    /// a window or a template must say so: under a watchdog it is split into bands by that.
    pub fn taking(self, each: usize, image: &Layout) -> Self {
        let elements = (image.rows() * image.cols() * image.channels()) as u64;
        Self { steps: elements.saturating_mul(each as u64), ..self }
    }

    /// The launch's images, each with whether it is read or written.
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

    fn is_aligned(&self) -> bool {
        matches!(self.code, Code::Written(program, _) if program.by_alignment)
            && self.images().all(|(image, _)| image.has_aligned_rows())
    }

    /// The key for the kernel cache: equal keys mean equal source.
    pub fn key(&self) -> impl Hash {
        (&self.code, self.is_aligned())
    }

    /// What a pipeline's description calls it.
    pub fn name(&self) -> String {
        match &self.code {
            Code::Written(program, _) => self.name.unwrap_or(program.name).into(),
            Code::Fed(program, _, feed) => format!("{}, {}", feed.graph.name(), self.name.unwrap_or(program.name)),
            Code::Generated(graph, _) => graph.name(),
        }
    }

    /// The kernel's source code, for either backend.
    pub fn source(&self) -> String {
        let macros = |defines: &Defines| {
            let mut text = String::from(GENERATED);
            write_define(&mut text, "ALIGNED", Define::Int(self.is_aligned().into()));
            defines.iter().for_each(|&(name, value)| write_define(&mut text, name, value));
            text
        };
        match &self.code {
            Code::Written(program, defines) => PRELUDE.concat() + &macros(defines) + &program.sources.concat(),
            Code::Fed(program, defines, feed) => feed.source(&macros(defines), program.sources),
            Code::Generated(graph, allocations) => graph.source(*allocations),
        }
    }
}
