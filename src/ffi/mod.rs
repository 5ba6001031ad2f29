//! The C interface. These exports and their comments are the one source of the header and of every binding.
//!
//! `docs/c.md` states the rules that all exports obey. `docs/contributing.md` says how one is written.

#![allow(clippy::missing_safety_doc, reason = "one rule covers all: a pointer is null, or valid for what it points to")]

#[macro_use]
mod boundary;
#[macro_use]
mod class;
mod handles;

pub mod arithmetic;
pub mod array;
pub mod background;
pub mod color;
pub mod denoising;
pub mod descriptors;
pub mod detection;
pub mod device;
pub mod features;
pub mod files;
pub mod filter;
pub mod flow;
pub mod frames;
pub mod geometry;
pub mod histogram;
pub mod hough;
pub mod layout;
pub mod library;
pub mod ocl;
pub mod opengl;
pub mod pipeline;
pub mod reduction;
pub mod regions;
pub mod smoothing;
pub mod spectra;
pub mod stereo;
pub mod stream;
pub mod types;
