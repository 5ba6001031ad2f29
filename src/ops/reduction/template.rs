//! Launches of the reduction template, `kernels/reduction/reduce.cl`.

use super::fold::{Fold, Term, Total};
use super::walk::Inputs;
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{Array, GpuMat};
use crate::plan::{Launch, Program, kernel_file};
use crate::types::{Depth, Size};

/// The largest `State`: two rows of four totals of 16 bytes.
const STATE_WORDS: usize = 32;

static TOTALS: Program = Program {
    name: "totals",
    sources: &[
        kernel_file!("prelude/group.cl"),
        kernel_file!("prelude/precise.cl"),
        kernel_file!("reduction/scale.cl"),
        kernel_file!("reduction/walk.cl"),
        kernel_file!("reduction/fold.cl"),
        kernel_file!("reduction/totals.cl"),
        kernel_file!("reduction/reduce.cl"),
    ],
};

impl Inputs {
    /// Takes an image to compute with, and its mask.
    pub fn take(call: &mut Call<'_>, name: &'static str, src: &Array, mask: Option<&Array>) -> Result<Self> {
        let src = call.input(name, src)?;
        call.require_arithmetic(src.depth())?;
        Ok(Self { mask: call.mask(mask, src.size)?, src, other: None })
    }

    /// A launch of the template that writes `dst`, and perhaps `places`. `wanted` is the extent that a scale gives.
    pub fn reduction(
        &self,
        call: &Call<'_>,
        program: &'static Program,
        [dst, places]: [&GpuMat; 2],
        wanted: f64,
    ) -> Result<Launch> {
        let launch = self.launch(call, program, 4);
        let partials = call.temporary(Size::new((launch.groups * STATE_WORDS) as i32, 1), Depth::S32.channels(1))?;
        let [other, mask] = [&self.other, &self.mask].map(|image| image.as_ref().unwrap_or(&self.src));
        let launch = launch.read(other).read(mask).write(&partials).zeros();
        Ok(launch.define("D", dst.pixel).write(dst).write(places).value(wanted))
    }
}

/// Totals of a whole image.
pub struct Totals {
    pub fold: Fold,
    /// A second row gets the sums of the squares.
    pub with_squares: bool,
    /// The result is the total's square root.
    pub root: bool,
    /// The result is the scale that makes the total this large, above a 0.
    pub scaled_to: Option<f64>,
}

impl From<Fold> for Totals {
    fn from(fold: Fold) -> Self {
        Self { fold, with_squares: false, root: false, scaled_to: None }
    }
}

impl Totals {
    /// Writes a total for each channel, or to a `dst` of one channel the total of all.
    pub fn submit(mut self, call: &mut Call<'_>, inputs: Inputs, dst: &GpuMat) -> Result<()> {
        let inputs = if dst.channels() == 1 { inputs.flattened() } else { inputs };
        let (depth, paired) = (inputs.src.depth(), inputs.other.is_some());
        let is_byte_sum = depth == Depth::U8 && self.fold.total == Total::Long;
        if is_byte_sum && self.fold.term == Term::Value {
            self.fold.term = Term::Magnitude;
        }
        let by_words = is_byte_sum && (self.fold.term == Term::Magnitude || self.fold.term == Term::Square && !paired);
        let launch = inputs
            .reduction(call, &TOTALS, [dst, dst], self.scaled_to.unwrap_or_default())?
            .define("BY_WORDS", by_words)
            .define("WITH_SQUARES", self.with_squares)
            .define("ROOT", self.root)
            .define("AS_SCALE", self.scaled_to.is_some());
        call.submit(self.fold.define(launch))
    }

    /// Waits for the totals of `channels` channels. `instead` is as in [`Call::read`].
    pub fn read(self, call: &mut Call<'_>, inputs: Inputs, channels: usize, instead: &str) -> Result<Vec<f64>> {
        let size = Size::new(1, 1 + i32::from(self.with_squares));
        let dst = call.continuous_temporary(size, Depth::F64.channels(channels))?;
        self.submit(call, inputs, &dst)?;
        call.read(&dst, instead)?.to_numbers()
    }
}
