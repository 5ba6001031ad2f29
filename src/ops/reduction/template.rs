//! Launches of the reduction template, `kernels/reduction/reduce.cl`.

use super::fold::{Fold, Term, Total};
use super::walk::{Inputs, Walking};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::ops::copy::widened;
use crate::plan::Launch;
use crate::plan::kernels::reduction::reduce::{self, MAX_STATE_WORDS};
use crate::plan::kernels::reduction::{totals, walk};
use crate::types::{Depth, Size};

impl Inputs {
    /// Takes an image to compute with, and its mask.
    pub fn take(call: &mut Call<'_>, name: &'static str, src: &Array, mask: Option<&Array>) -> Result<Self> {
        let src = call.input(name, src)?;
        let src = widened(call, src)?;
        call.require_arithmetic(src.depth())?;
        Ok(Self { mask: call.mask(mask, src.size)?, src, other: None })
    }

    /// Submits the kernel that `launch` makes of the template's arguments. It writes `dst`, and perhaps `places`.
    ///
    /// If the kernel outputs a scale, `wanted` is the norm or range that the scaled image should have.
    pub fn reduce(
        &self,
        call: &mut Call<'_>,
        [dst, places]: [&GpuMat; 2],
        wanted: f64,
        launch: impl FnOnce(walk::Macros, reduce::Arguments<'_>) -> Launch,
    ) -> Result<()> {
        let (Walking { groups, walk, macros }, src) = (self.walking(call, 4), &self.src);
        let partials = &call.temporary(Size::new((groups * MAX_STATE_WORDS) as i32, 1), Depth::S32.channels(1))?;
        let [other, mask] = [&self.other, &self.mask].map(|image| image.as_ref().unwrap_or(src));
        let arguments =
            reduce::Arguments { d: dst.pixel, groups, walk, src, other, mask, partials, dst, places, wanted };
        call.submit(self.walked_by(launch(macros, arguments)))
    }
}

/// Totals of a whole image.
pub struct Totals {
    pub fold: Fold,
    /// A second row gets the sums of the squares.
    pub with_squares: bool,
    /// The result is the total's square root.
    pub root: bool,
    /// The result is two rows: the scale that makes the total equal to this value, and then 0.
    pub scaled_to: Option<f64>,
}

impl From<Fold> for Totals {
    fn from(fold: Fold) -> Self {
        Self { fold, with_squares: false, root: false, scaled_to: None }
    }
}

impl Totals {
    /// Writes a total for each channel. If `dst` has one channel, writes the total over all channels.
    pub fn submit(mut self, call: &mut Call<'_>, inputs: Inputs, dst: &GpuMat) -> Result<()> {
        let inputs = if dst.channels() == 1 { inputs.flattened() } else { inputs };
        let (depth, paired) = (inputs.src.depth(), inputs.other.is_some());
        let is_byte_sum = depth == Depth::U8 && self.fold.total == Total::Long;
        if is_byte_sum && self.fold.term == Term::Value {
            self.fold.term = Term::Magnitude;
        }
        let by_words = is_byte_sum && (self.fold.term == Term::Magnitude || self.fold.term == Term::Square && !paired);
        let Self { fold, with_squares, root, scaled_to } = self;
        inputs.reduce(call, [dst, dst], scaled_to.unwrap_or_default(), |walk_macros, reduce| {
            let (as_scale, fold_macros) = (scaled_to.is_some(), fold.macros());
            totals::Kernel { with_squares, by_words, root, as_scale, walk_macros, fold_macros, reduce }.launch()
        })
    }

    /// Waits for the totals of `channels` channels. `instead` is as in [`Call::read`].
    pub fn read(self, call: &mut Call<'_>, inputs: Inputs, channels: usize, instead: &str) -> Result<Vec<f64>> {
        let size = Size::new(1, 1 + i32::from(self.with_squares));
        let dst = call.continuous_temporary(size, Depth::F64.channels(channels))?;
        self.submit(call, inputs, &dst)?;
        call.read(&dst, instead)?.to_numbers()
    }
}
