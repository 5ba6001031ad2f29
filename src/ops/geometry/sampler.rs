//! The host's side of `kernels/geometry/sampler.cl`.

use crate::plan::{Expr, kernel_file};
use crate::types::BorderType;

/// The library that the sampler needs.
pub const BORDERS: &[&str] = &[kernel_file!("geometry/border.cl")];
/// The source that goes before a gather's own.
pub const SAMPLER: &str = kernel_file!("geometry/sampler.cl");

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
