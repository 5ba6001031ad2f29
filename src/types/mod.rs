//! Plain values that every layer shares.

mod color_conversion;
mod enums;
mod geometry;
mod pixel;

pub use color_conversion::*;
pub use enums::*;
pub use geometry::*;
pub use pixel::*;
