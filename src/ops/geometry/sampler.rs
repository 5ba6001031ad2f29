//! The host's side of `kernels/geometry/sampler.cl`.

use crate::plan::{Expr, kernel_file};
use crate::types::BorderType;

/// The library that the sampler needs.
pub const BORDERS: &[&str] = &[kernel_file!("geometry/border.cl")];
/// The source that goes before a gather's own.
pub const SAMPLER: &str = kernel_file!("geometry/sampler.cl");
/// What goes before the sampler in a kernel that is written out whole.
pub const PLAIN_SOURCE: &str = kernel_file!("geometry/plain_source.cl");
/// How the tuned kernels turn taps into floats. It needs the macro `IS_U8`.
pub const SMALL_TAPS: &str = kernel_file!("geometry/small_taps.cl");

/// The sampler's `FILTER`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    /// Keys' cubic with a = -0.5, as OpenCV CUDA's.
    KeysHalf,
    /// Keys' cubic with a = -0.75, as CPU OpenCV's.
    KeysThreeQuarters,
    Lanczos4,
    /// The cubic through four pixels, as NPP's.
    Lagrange,
}

/// Sets how a gather samples.
pub fn sampling(gather: Expr, filter: Filter, border: BorderType) -> Expr {
    gather.define("FILTER", filter as i32).define("BORDER", border as i32)
}
