//! Edge-preserving smoothing: the bilateral filter and mean shift.

mod bilateral;
mod mean_shift;
mod regions;

pub use bilateral::*;
pub use mean_shift::*;
