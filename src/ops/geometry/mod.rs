//! Operations that sample an image at other places.

mod antialias;
mod mapped;
mod mapped_tuned;
mod matrix;
mod pyramid;
mod remap;
mod resize;
mod resize_bands;
mod resize_lists;
mod resize_tuned;
mod transforms;
mod warp;

pub use mapped::Outside;
pub use pyramid::*;
pub use remap::*;
pub use resize::*;
pub use transforms::*;
pub use warp::*;
