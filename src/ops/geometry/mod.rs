//! Operations that sample an image at other places.

mod gpu_mat_resize;
mod linear_bytes;
mod mapped;
mod matrix;
mod pyramid;
mod remap;
mod resize;
mod resize_box;
mod resize_cells;
mod resize_lists;
mod resize_strip;
mod sampler;
mod transforms;
mod warp;

pub use gpu_mat_resize::*;
pub use mapped::Outside;
pub use pyramid::*;
pub use remap::*;
pub use resize::*;
pub use transforms::*;
pub use warp::*;
