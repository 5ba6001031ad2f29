//! Histograms and integral images.

mod counts;
mod integral;

pub use counts::*;
pub use integral::*;
