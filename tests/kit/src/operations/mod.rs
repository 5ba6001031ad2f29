//! One row for each operation: how to call it, what to try it on, and what it should give.

mod arithmetic;
pub mod background;
mod color;
mod copy;
mod denoising;
mod descriptors;
mod detection;
mod features;
mod filter;
mod flow;
mod frames;
mod geometry;
mod histogram;
mod hough;
mod layout;
mod reduction;
mod regions;
mod smoothing;
mod spectra;
mod stereo;

use crate::{Args, Depth, Failure, Invocation, Placement, Sampler, Stream, Tolerance, check};

#[derive(Clone, Copy)]
pub struct Operation {
    /// As in the recorded cases. Argument and result names are theirs too.
    pub name: &'static str,
    /// Calls the export, taking the inputs before the outputs, and gives its status.
    pub invoke: fn(&Invocation<'_>) -> i32,
    /// How many choices of types and modes the property test makes. Each costs a compilation.
    pub variants: u64,
    pub sample: fn(&mut Sampler) -> Args,
    /// The results, computed plainly on the host, and how near the device must come.
    pub reference: fn(&Args) -> (Args, Tolerance),
}

impl Operation {
    /// Calls it once, and gives the finished invocation.
    pub fn run<'a>(
        &self,
        args: &'a Args,
        placement: Placement<'a>,
        stream: Option<&'a Stream>,
    ) -> Result<Invocation<'a>, Failure> {
        let invocation = Invocation::new(args, placement, stream);
        check((self.invoke)(&invocation)).map(|()| invocation)
    }

    /// Whether the current device may refuse these arguments: it has no doubles, and the call computes with 64F.
    pub fn may_need_doubles(&self, args: &Args) -> bool {
        let only_moves_pixels =
            ["CopyTo", "CopyMakeBorder", "Flip", "Merge", "Split", "Transpose"].contains(&self.name);
        let has_64f = args.0.values().flat_map(|value| value.pictures()).any(|picture| picture.depth() == Depth::F64);
        !has_doubles() && has_64f && !only_moves_pixels
    }
}

const FAMILIES: &[(&str, &[Operation])] = &[
    ("arithmetic", arithmetic::OPERATIONS),
    ("background", background::OPERATIONS),
    ("color", color::OPERATIONS),
    ("copy", copy::OPERATIONS),
    ("denoising", denoising::OPERATIONS),
    ("descriptors", descriptors::OPERATIONS),
    ("detection", detection::OPERATIONS),
    ("features", features::OPERATIONS),
    ("filter", filter::OPERATIONS),
    ("flow", flow::OPERATIONS),
    ("frames", frames::OPERATIONS),
    ("geometry", geometry::OPERATIONS),
    ("histogram", histogram::OPERATIONS),
    ("hough", hough::OPERATIONS),
    ("layout", layout::OPERATIONS),
    ("reduction", reduction::OPERATIONS),
    ("regions", regions::OPERATIONS),
    ("smoothing", smoothing::OPERATIONS),
    ("spectra", spectra::OPERATIONS),
    ("stereo", stereo::OPERATIONS),
];

pub fn all() -> impl Iterator<Item = &'static Operation> {
    FAMILIES.iter().flat_map(|(_, operations)| *operations)
}

/// The operations of the family that `GPUCV_FAMILY` names, if it is set.
pub fn chosen_family() -> Option<&'static [Operation]> {
    let name = std::env::var("GPUCV_FAMILY").ok()?;
    Some(FAMILIES.iter().find(|(family, _)| *family == name).unwrap_or_else(|| panic!("there is no family {name}")).1)
}

/// Whether this operation is to be tested: all are, unless a family is chosen.
pub fn is_chosen(name: &str) -> bool {
    chosen_family().is_none_or(|family| family.iter().any(|operation| operation.name == name))
}

pub fn named(name: &str) -> Option<&'static Operation> {
    all().find(|operation| operation.name == name)
}

/// Without doubles, what would be computed in 64F from narrower images is computed in 32F.
fn has_doubles() -> bool {
    gpucv::runtime::current_device().unwrap().description().doubles
}

/// `a * b + c` as the device computes it in `real`.
fn times_plus(real: crate::Depth) -> fn(f64, f64, f64) -> f64 {
    match real {
        crate::Depth::F64 if has_doubles() => f64::mul_add,
        crate::Depth::F64 => |a, b, c| a * b + c,
        _ => |a, b, c| (a as f32).mul_add(b as f32, c as f32).into(),
    }
}
