//! Threshold.

use crate::error::{Error, Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::ops::histogram::count_values;
use crate::plan::Numbers;
use crate::plan::kernels::arithmetic::{choose_threshold, threshold, threshold_chosen, threshold_rule};
use crate::types::{CmpType, Depth, Size, ThresholdType};

/// The flags that choose the threshold from the histogram.
const OTSU: i32 = 8;
const TRIANGLE: i32 = 16;

const INSTEAD: &str = "give Threshold a number in place of Otsu or Triangle";

/// One 32S pixel that will hold the threshold that `method` chooses.
fn choose(call: &mut Call<'_>, src: &GpuMat, method: i32) -> Result<GpuMat> {
    call.require_running(INSTEAD)?;
    src.require("src", if method == OTSU { &[Depth::U8, Depth::U16] } else { &[Depth::U8] }, &[1])?;
    require!(src.size.area() <= i32::MAX as usize, "src", "under 2^31 pixels, for Otsu or Triangle", src.size);
    let (counts, chosen) = (count_values(call, src)?, call.temporary(Size::new(1, 1), Depth::S32.channels(1))?);
    let chooser =
        choose_threshold::Kernel { triangle: method == TRIANGLE, groups: 1, histogram: &counts, chosen: &chosen };
    call.submit(chooser.launch())?;
    Ok(chosen)
}

/// Compares each element with a threshold, and returns the threshold that was used.
pub fn threshold(
    src: &Array,
    dst: &Array,
    threshold: f64,
    max_value: f64,
    code: i32,
    stream: Option<&Stream>,
) -> Result<f64> {
    let method = code & (OTSU | TRIANGLE);
    let mode = ThresholdType::from_repr(code - method).filter(|_| method != OTSU | TRIANGLE);
    let mode =
        mode.ok_or_else(|| Error::argument("threshold_type", "a ThresholdType, alone or with Otsu or Triangle", code))?;
    require!(method != 0 || !threshold.is_nan(), "threshold", "a number", threshold);
    exec::call_with_halves(stream, &[Some(src), Some(dst)], |call| {
        let src = call.input("src", src)?;
        let chosen = (method != 0).then(|| choose(call, &src, method)).transpose()?;
        let (threshold_rule_macros, v, high) =
            (threshold_rule::Macros { mode }, (&src).into(), Numbers::one(src.depth(), max_value));
        let result = match &chosen {
            Some(limit) => threshold_chosen::Function { v, limit, high, threshold_rule_macros }.expr(src.pixel),
            None => {
                let limit = CmpType::GreaterThan.bounds(src.depth(), &[threshold]);
                threshold::Function { v, limit, high, threshold_rule_macros }.expr(src.pixel)
            }
        };
        call.store("dst", dst, src.size, result)?;
        let Some(chosen) = chosen else {
            return Ok(if src.depth().is_float() { threshold } else { threshold.floor() });
        };
        let mut bytes = [0; 4];
        call.read(&chosen, INSTEAD)?.read(&mut bytes)?;
        Ok(Depth::S32.decode(&bytes))
    })
}
