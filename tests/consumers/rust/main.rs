//! consumer INPUT OUTPUT: the job of examples/c/demo.c, through the Rust interface.

use std::path::PathBuf;

use gpucv::mat::{Array, GpuMat};
use gpucv::types::{ColorConversion, Inter, Size, ThresholdType};
use gpucv::{files, ops};

fn main() -> gpucv::error::Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let photo = Array::from(files::read(&paths[0], files::ImreadModes::Color as i32)?);
    let image = Array::from(GpuMat::default());
    ops::geometry::resize(&photo, &image, Size::default(), 0.5, 0.5, Inter::Linear as i32, None)?;
    ops::color::cvt_color(&image, &image, ColorConversion::Bgr2Gray, 0, None)?;
    ops::arithmetic::threshold(&image, &image, 110.0, 255.0, ThresholdType::Binary as i32, None)?;
    files::write(&paths[1], &image.to_host("image")?, &[])
}
