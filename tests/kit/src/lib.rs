//! What the oracle test, the property test and the benchmark share. It reaches the library through the C interface.

mod handle;
mod invocation;
pub mod operations;
mod picture;
mod pipeline;
mod sampler;
mod tolerance;
mod value;

pub use gpucv::types::{Depth, PixelType, Point, Rect, Scalar, Size};
pub use handle::{Failure, Image, Stream, check, has_gpu, out, statistics};
pub use invocation::{Invocation, Placement};
pub use picture::{Picture, border_index, saturate};
pub use pipeline::Pipeline;
pub use sampler::Sampler;
pub use tolerance::Tolerance;
pub use value::{Args, Value};
