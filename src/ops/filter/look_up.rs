//! Lookup tables.

use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::{Array, Mat};
use crate::plan::kernels::filter::look_up;
use crate::types::{Depth, PixelType, Size};

/// What each value of a byte becomes.
pub struct LookUpTable {
    pixel: PixelType,
    bytes: Vec<u8>,
}

impl LookUpTable {
    /// Copies a table of 256 pixels.
    pub fn new(table: &Array) -> Result<Self> {
        let size = table.layout().size;
        require!(size.area() == 256, "look_up_table", "256 pixels", format_args!("size {size}"));
        let table = table.to_host("look_up_table")?;
        Ok(Self { pixel: table.pixel, bytes: table.to_bytes()? })
    }

    /// Replaces each element with its entry.
    pub fn transform(&self, image: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        let Self { pixel, bytes } = self;
        exec::call(stream, &[Some(image), Some(dst)], |call| {
            let src = call.input("image", image)?;
            let channels: &[usize] = if pixel.channels == 1 { &[1, 2, 3, 4] } else { &[pixel.channels] };
            src.require("image", &[Depth::U8, Depth::S8], channels)?;
            let table = call.table(&("look up", pixel, bytes), || Mat::from_bytes(Size::new(256, 1), *pixel, bytes))?;
            let entries = look_up::Function { v: (&src).into(), table: &table };
            call.store("dst", dst, src.size, entries.expr(pixel.depth.channels(src.channels())))
        })
    }
}
