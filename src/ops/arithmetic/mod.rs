//! Arithmetic on each element.

mod binary;
mod pair;
mod threshold;

pub use binary::*;
pub use threshold::*;
