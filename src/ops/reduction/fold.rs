//! What is taken of each element, and what the results are gathered in: the macros of `kernels/reduction/fold.cl`.

use crate::exec::Call;
use crate::plan::Launch;
use crate::types::Depth;

/// What is taken of each element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The element itself.
    Value,
    /// Its absolute value.
    Magnitude,
    /// Its square.
    Square,
    /// 1 unless it is 0.
    NonZero,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    /// A sum modulo 2^32.
    Wrapping,
    /// A sum in 64 bits.
    Long,
    /// A sum in 128 bits.
    Huge,
    /// A sum of floats, with at least a double's precision.
    Precise,
    Largest,
    Smallest,
}

#[derive(Clone, Copy)]
pub struct Fold {
    pub term: Term,
    pub total: Total,
}

impl Fold {
    /// A sum that no image of `depth` can overflow.
    pub fn sum(term: Term, depth: Depth) -> Self {
        let total = match (term, depth.bytes()) {
            (Term::NonZero, _) => Total::Long,
            _ if depth.is_float() => Total::Precise,
            (_, 1) | (Term::Value | Term::Magnitude, 2) => Total::Long,
            _ => Total::Huge,
        };
        Self { term, total }
    }

    /// Bytes in one sum.
    pub fn bytes(self, call: &Call<'_>) -> usize {
        match self.total {
            Total::Wrapping => 4,
            Total::Long => 8,
            Total::Precise if call.device().description().doubles => 8,
            _ => 16,
        }
    }

    pub fn define(self, launch: Launch) -> Launch {
        launch.define("TERM", self.term as i32).define("TOTAL", self.total as i32)
    }
}
