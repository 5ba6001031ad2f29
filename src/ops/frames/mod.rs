//! From a decoder's or a camera's frames to pictures, and to a model's input.

mod decoding;
mod preprocess;

pub use decoding::{Encoding, FrameFormat, YuvStandard, convert_frame};
pub use preprocess::{FitMode, Preprocessing, TensorLayout};
