//! Plain values that every layer shares.

mod color_conversion;
mod enums;
mod geometry;
pub mod lists;
mod pixel;
mod term_criteria;

pub use color_conversion::*;
pub use enums::*;
pub use geometry::*;
pub use pixel::*;
pub use term_criteria::*;
