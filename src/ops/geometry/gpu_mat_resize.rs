//! GpuMatResize.

use crate::error::{Result, require};
use crate::exec::Stream;
use crate::mat::Array;

/// Resizes to the size that `dst` has.
pub fn gpu_mat_resize(src: &Array, dst: &Array, flags: i32, stream: Option<&Stream>) -> Result<()> {
    let size = dst.layout().size;
    require!(!size.is_empty(), "dst", "an image of the size to resize to", "an empty one");
    super::resize(src, dst, size, 0.0, 0.0, flags, stream)
}
