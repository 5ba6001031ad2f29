//! The grid: operations over many types and parameters, under the names of `grid-peers-h100.tsv`.

mod filters;
mod flow;
mod geometry;
mod maps;
mod reductions;

use gpucv_kit::{Args, Depth, Picture, PixelType, Size, args};

use crate::workloads::Workload;

/// The types of a list such as `8UC1 32FC3`.
pub fn types(names: &str) -> impl Iterator<Item = PixelType> {
    names.split(' ').map(pixel_type)
}

pub fn pixel_type(name: &str) -> PixelType {
    let depths = [Depth::U8, Depth::U16, Depth::S16, Depth::F32];
    let mut all = depths.into_iter().flat_map(|depth| [1, 3, 4].map(|channels| depth.channels(channels)));
    all.find(|pixel| pixel.to_string() == name).unwrap_or_else(|| panic!("the grid has no type {name}"))
}

/// Random values 32 pixels apart and interpolated, with 10% grain. 16U fills its range, and floats go from 1 to 256.
pub fn picture(size: Size, pixel: PixelType, seed: u64) -> Picture {
    let mut random = fastrand::Rng::with_seed(seed);
    let coarse = Size::new(size.width / 32 + 2, size.height / 32 + 2);
    let knots = Picture::from_fn(coarse, Depth::F64.channels(pixel.channels), |_, _, _| random.f64());
    let between = |at: i32, first: f64, second: f64| first + (second - first) * f64::from(at % 32) / 32.0;
    Picture::from_fn(size, pixel, |x, y, c| {
        let along = |row| between(x, knots.at(x / 32, row)[c], knots.at(x / 32 + 1, row)[c]);
        let value = 230.0 * between(y, along(y / 32), along(y / 32 + 1)) + 25.0 * random.f64();
        match pixel.depth {
            Depth::U16 => value * 257.0,
            Depth::F32 => value + 1.0,
            _ => value,
        }
    })
}

pub fn source(size: Size, pixel: PixelType) -> Args {
    args! { src: picture(size, pixel, 0) }
}

/// A workload on one source of the frame's size, with these other arguments.
pub fn on_source(name: String, operation: &'static str, pixel: PixelType, others: Args) -> Workload {
    Workload::new(name, operation, move |frame| others.clone().with("src", picture(frame, pixel, 0)))
}

pub fn workloads() -> Vec<Workload> {
    let families = [maps::workloads, geometry::workloads, reductions::workloads, filters::workloads, flow::workloads];
    families.iter().flat_map(|workloads| workloads()).collect()
}
