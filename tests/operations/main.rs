//! Each family of operations, on the arguments that the recorded cases and the property test would miss.
//!
//! The tests share a process. One that reads the process's counters runs in its own, through `process::alone`.

mod arithmetic;
mod background;
mod canny;
mod color;
mod denoising;
mod descriptors;
mod detection;
mod features;
mod flow;
mod frames;
mod geometry;
mod halves;
mod histogram;
mod hough;
mod layout;
mod linear;
mod long_lines;
mod matching;
mod rank;
mod reduction;
mod regions;
mod rows;
mod smoothing;
mod spectra;
mod stereo;

use gpucv_kit::{Args, Placement, operations};

/// The results of an operation, on images of the device.
fn run(name: &str, args: &Args) -> Args {
    operations::named(name).unwrap().run(args, Placement::Pitched, None).unwrap().results()
}
