//! What the oracle test, the property test and the benchmark share. It reaches the library through the C interface.

mod handle;
mod invocation;
pub mod operations;
pub mod photo;
mod picture;
mod pipeline;
pub mod process;
pub mod recorded;
mod sampler;
mod tolerance;
mod value;

pub use gpucv::types::{Depth, PixelType, Point, Rect, Scalar, Size};
pub use handle::{Failure, Image, Object, Stream, check, has_gpu, out, statistics};
pub use invocation::{Invocation, Placement};
pub use picture::{Picture, border_index, for_each_place, saturate};
pub use pipeline::Pipeline;
pub use sampler::Sampler;
pub use tolerance::Tolerance;
pub use value::{Args, Value};

/// Every depth but 16F, which the property test checks against 32F.
pub const DEPTHS: [Depth; 7] = [Depth::U8, Depth::S8, Depth::U16, Depth::S16, Depth::S32, Depth::F32, Depth::F64];

/// How many neighbouring items go to one shard.
pub const SHARD_BLOCK: usize = 8;

/// Whether item `index` is this process's, where `GPUCV_SHARD=k/n` shares a test among n. OpenCL drivers compile one
/// kernel at a time in a process, so threads do not help. Neighbours stay together, since they share kernels.
pub fn is_in_shard(index: usize) -> bool {
    let Ok(shard) = std::env::var("GPUCV_SHARD") else { return true };
    let (own, count) = shard.split_once('/').expect("GPUCV_SHARD is k/n");
    index / SHARD_BLOCK % count.parse::<usize>().unwrap() == own.parse().unwrap()
}
