//! How a launch deals a whole image out to its work-items: the host's side of `kernels/reduction/walk.cl`.

use crate::backend::GROUP_SIZE;
use crate::exec::Call;
use crate::mat::GpuMat;
use crate::plan::{Launch, Program};

/// As in `kernels/reduction/reduce.cl`.
const MOST_GROUPS: usize = 1024;

/// The images that are walked side by side.
#[derive(Clone)]
pub struct Inputs {
    pub src: GpuMat,
    /// It is subtracted from `src`, whose size and type it has.
    pub other: Option<GpuMat>,
    pub mask: Option<GpuMat>,
}

impl From<GpuMat> for Inputs {
    fn from(src: GpuMat) -> Self {
        Self { src, other: None, mask: None }
    }
}

impl Inputs {
    /// The same elements as one channel where they can be, so that fewer kernels serve all types.
    pub fn flattened(self) -> Self {
        let (Ok(src), None) = (self.src.reshape(1, 0), &self.mask) else { return self };
        Self { src, other: self.other.and_then(|other| other.reshape(1, 0).ok()), mask: None }
    }

    /// A launch whose arguments so far are the walk and `src`.
    ///
    /// Each compute unit gets up to `groups_per_unit` groups, which on a GPU keep 64 KB of loads in flight.
    pub fn launch(&self, call: &Call<'_>, program: &'static Program, groups_per_unit: usize) -> Launch {
        let (src, paired, masked) = (&self.src, self.other.is_some(), self.mask.is_some());
        let pixels = (16usize >> src.pixel.bytes().trailing_zeros().min(4)).max(if masked { 4 } else { 1 });
        let piece_bytes = pixels * (src.pixel.bytes() * (1 + usize::from(paired)) + usize::from(masked));
        let device = call.device().description();
        let in_flight = if device.is_gpu { 64 << 10 } else { 0 };
        let batch = (in_flight / (groups_per_unit * GROUP_SIZE * piece_bytes)).max(1);
        let across = src.cols().div_ceil(pixels);
        let most = (device.compute_units * groups_per_unit).clamp(1, MOST_GROUPS);
        let groups = (across * src.rows()).div_ceil(GROUP_SIZE).min(most);
        let items = groups * GROUP_SIZE;
        Launch::new(program, groups)
            .define("S", src.pixel)
            .define("PIXELS", pixels)
            .define("BATCH", batch)
            .define("PAIRED", paired)
            .define("MASKED", masked)
            .value([across, items / across, items % across].map(|count| count as i32))
            .read(src)
    }
}
