//! Operations that sample an image at other places.

mod resize;
mod resize_lists;
mod sampler;

pub use resize::*;
