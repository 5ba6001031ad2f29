//! The operations. Each checks its arguments, sizes its outputs and submits stages.
//!
//! What each one computes is documented on its export in [`crate::ffi`]. Errors name arguments as the exports do.

pub mod arithmetic;
pub mod background;
pub mod color;
pub mod copy;
pub mod denoising;
pub mod descriptors;
pub mod detection;
pub mod features;
pub mod filter;
pub mod flow;
pub mod frames;
pub mod geometry;
pub mod histogram;
pub mod hough;
pub mod layout;
pub mod lists;
pub mod opengl;
pub mod parameters;
pub mod reduction;
pub mod regions;
pub mod smoothing;
pub mod spectra;
pub mod stereo;
