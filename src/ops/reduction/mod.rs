//! Sums, norms and extremes.

mod extremes;
pub(super) mod fold;
mod lines;
mod norms;
mod sums;
mod template;
pub(super) mod walk;

pub(super) use extremes::scale_range;
pub use extremes::{find_min_max_loc, min_max_loc};
pub use fold::Term;
pub use lines::*;
pub use norms::*;
pub use sums::*;
