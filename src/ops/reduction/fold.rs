//! The macros of `kernels/reduction/fold.cl`: the term computed from each element, and how the terms are accumulated.

use crate::exec::Call;
use crate::plan::kernels::reduction::fold;
pub use crate::plan::kernels::reduction::fold::{Term, Total};
use crate::types::Depth;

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

    pub fn macros(self) -> fold::Macros {
        fold::Macros { term: self.term, total: self.total }
    }
}
