//! Remap.

use super::linear_bytes;
use super::mapped::{Convention, Gather, MAPPED, Mapping, Outside};
use super::sampler::SAMPLER;
use crate::error::{Error, Result};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::{Operand, kernel_file};
use crate::types::Depth;

static REMAP: Gather = Gather::new("remap", &[SAMPLER, MAPPED, kernel_file!("geometry/remap.cl")]);

/// Samples at the places that the maps hold. `flags` is an `Inter`, plus `HalfPixel` or not.
pub fn remap(
    src: &Array,
    dst: &Array,
    (xmap, ymap): (&Array, Option<&Array>),
    flags: i32,
    outside: Outside,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call(stream, &[Some(src), Some(xmap), ymap, Some(dst)], |call| {
        let (src, xmap, ymap) = (call.input("src", src)?, call.input("xmap", xmap)?, call.optional("ymap", ymap)?);
        let mut mapping = Mapping::new("interpolation", flags, src.pixel, outside)?;
        match (xmap.depth(), xmap.channels(), &ymap) {
            (Depth::F32, 1, Some(ymap)) => ymap.require_like("ymap", &xmap)?,
            (Depth::F32, 1, None) => return Err(Error::argument("ymap", "a 32FC1 image, as xmap is", "none")),
            (Depth::F32, 2, Some(ymap)) => return Err(Error::argument("ymap", "none, as xmap is 32FC2", ymap.pixel)),
            (Depth::S16, 2, Some(ymap)) => {
                ymap.require("ymap", &[Depth::U16, Depth::S16], &[1])?;
                ymap.require_size("ymap", xmap.size)?;
            }
            (Depth::F32 | Depth::S16, 2, None) => {}
            _ => return Err(Error::argument("xmap", "32FC1, 32FC2 or 16SC2", xmap.pixel)),
        }
        if xmap.channels() == 2 {
            mapping.convention = Convention::Cpu;
        } else if let Some(ymap) = ymap.as_ref().filter(|_| linear_bytes::suits(call, &mapping, &src, xmap.size)) {
            let dst = call.output("dst", dst, xmap.size, src.pixel)?;
            return call.submit(linear_bytes::remap(&mapping, &src, &dst, &xmap, ymap));
        }
        let second = ymap.as_ref().map_or_else(|| Operand::constant(Depth::F32, &[0.0]), Operand::from);
        let has_fractions = xmap.channels() == 2 && ymap.is_some();
        let remapped = mapping.expr(call, &REMAP, &src, (dst, xmap.size), [(&xmap).into(), second])?;
        call.store("dst", dst, xmap.size, remapped.define("FRACTIONS", has_fractions))
    })
}
