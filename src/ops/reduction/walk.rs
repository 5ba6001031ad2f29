//! How a launch shares a whole image among its work-items: the host's side of `kernels/reduction/walk.cl`.

use crate::backend::GROUP_SIZE;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::Launch;
use crate::plan::kernels::reduction::reduce::MOST_GROUPS;
use crate::plan::kernels::reduction::walk::{self, Walk};

/// The images that a reduction reads together, at the same places.
#[derive(Clone)]
pub struct Inputs {
    pub src: GpuMat,
    /// An image of the size and type of `src`, which is subtracted from it.
    pub other: Option<GpuMat>,
    pub mask: Option<GpuMat>,
}

/// How one launch divides its images among the work-items.
pub struct Walking {
    pub groups: usize,
    pub walk: Walk,
    pub macros: walk::Macros,
}

impl From<GpuMat> for Inputs {
    fn from(src: GpuMat) -> Self {
        Self { src, other: None, mask: None }
    }
}

impl Inputs {
    /// Views the images as one channel where possible, so that fewer kernels need to be compiled.
    pub fn flattened(self) -> Self {
        let (Ok(src), None) = (self.src.reshape(1, 0), &self.mask) else { return self };
        Self { src, other: self.other.and_then(|other| other.reshape(1, 0).ok()), mask: None }
    }

    /// Says that a launch walks over these images, and reads them in no other way.
    pub fn walked_by(&self, launch: Launch) -> Launch {
        launch.walking([Some(&self.src), self.other.as_ref(), self.mask.as_ref()])
    }

    /// Each compute unit gets up to `groups_per_unit` groups, which on a GPU keep 64 KB of loads in flight.
    pub fn walking(&self, call: &Call<'_>, groups_per_unit: usize) -> Walking {
        let (src, paired, masked) = (&self.src, self.other.is_some(), self.mask.is_some());
        let pixels = (16usize >> src.pixel.bytes().trailing_zeros().min(4)).max(if masked { 4 } else { 1 });
        let step_bytes = pixels * (src.pixel.bytes() * (1 + usize::from(paired)) + usize::from(masked));
        let device = call.device().description();
        let in_flight = if device.is_gpu { 64 << 10 } else { 0 };
        let batch = (in_flight / (groups_per_unit * GROUP_SIZE * step_bytes)).max(1);
        let across = src.cols().div_ceil(pixels);
        let most = (device.compute_units * groups_per_unit).clamp(1, MOST_GROUPS);
        let groups = (across * src.rows()).div_ceil(GROUP_SIZE).min(most);
        let items = groups * GROUP_SIZE;
        let walk =
            Walk { across: across as i32, rows_on: (items / across) as i32, segments_on: (items % across) as i32 };
        Walking { groups, walk, macros: walk::Macros { s: src.pixel, pixels, batch, paired, masked, upwards: false } }
    }
}
