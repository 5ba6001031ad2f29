//! `GPUCV_FILL_PADDING`, for tools that report reads of memory that was never written.
//!
//! Vector loads read some padding along with a row's last pixels, and discard it. With this setting the padding is
//! initialised and no buffer is reused, so such a tool reports only pixels that are read before they are written.

use std::sync::LazyLock;

use super::{GpuMat, Layout, Mat};
use crate::backend::is_switched_on;
use crate::error::Result;
use crate::types::{Depth, Size};

/// Whether the setting is on.
pub static IS_FILLED: LazyLock<bool> = LazyLock::new(|| is_switched_on("GPUCV_FILL_PADDING"));

/// Fills the padding of a new image with 0xff bytes, which a kernel that wrongly uses them as floats sees as NaN.
pub fn fill(image: &GpuMat) -> Result<()> {
    let (step, end, pixel) = (image.step, image.end(), Depth::U8.channels(1));
    let gaps = [
        (0, image.offset, 1),
        (image.offset + image.row_bytes(), step - image.row_bytes(), image.rows() - 1),
        (end, end.next_multiple_of(16) - end, 1),
    ];
    gaps.into_iter().filter(|&(_, bytes, rows)| bytes * rows > 0).try_for_each(|(offset, bytes, rows)| {
        let size = Size::new(bytes as i32, rows as i32);
        let (gap, ones) = (image.with_layout(Layout { size, pixel, offset, step }), Mat::allocate(size, pixel, false)?);
        ones.fill([255.0; 4].into())?;
        image.buffer().device().synchronously(|queue| gap.upload(&ones, queue))
    })
}
