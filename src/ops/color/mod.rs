//! Colour spaces, channel orders and blending.

mod convert;

pub use convert::*;
