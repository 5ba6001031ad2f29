//! Remap.

use super::mapped::{Convention, Mapping, Outside};
use super::mapped_tuned::{self, Places};
use crate::error::{Error, Result};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::plan::Input;
use crate::plan::kernels::geometry::remap;
use crate::types::Depth;

/// Samples at the places that the maps hold. `flags` is an `Inter`, plus `HalfPixel` or not.
pub fn remap(
    src: &Array,
    dst: &Array,
    (xmap, ymap): (&Array, Option<&Array>),
    flags: i32,
    outside: Outside,
    stream: Option<&Stream>,
) -> Result<()> {
    exec::call_with_halves(stream, &[Some(src), Some(xmap), ymap, Some(dst)], |call| {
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
        }
        let (mapped_macros, sampler_macros) = mapping.macros();
        let gather = remap::Function {
            fractions: xmap.channels() == 2 && ymap.is_some(),
            src: &src,
            outside: mapping.outside(call, &src, dst, xmap.size)?,
            first: (&xmap).into(),
            second: ymap.map_or_else(|| Input::all(Depth::F32, 0.0), Input::from),
            mapped_macros,
            sampler_macros,
        };
        let gather = mapping.finished(gather.expr(src.pixel)).with_tuner(move |operands, dst| {
            let remap::Operands { src, first, second, .. } = operands.into();
            let maps = Places::Maps(first.image().filter(|xmap| xmap.channels() == 1)?, second.image()?);
            mapped_tuned::tiles(&mapping, src.image()?, dst, maps, false)
        });
        call.store("dst", dst, xmap.size, gather)
    })
}
