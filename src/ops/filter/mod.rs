//! Filters and detectors: objects that hold settings and no state, so any thread and any device may use one.

mod boxes;
mod canny;
mod choice;
mod clahe;
mod cover;
mod extreme;
mod fusable;
mod linear;
mod look_up;
mod match_scoring;
mod match_way;
mod matching;
mod matrix;
pub(super) mod median;
mod morphology;
mod rank_strips;
mod small;
mod sums;
mod sums_of_bytes;
mod sums_on_tensor_cores;
pub(super) mod weights;
pub(super) mod window;

pub use canny::{Canny, CannyParameters};
pub use clahe::{Clahe, ClaheParameters};
pub use look_up::LookUpTable;
pub use matching::{TemplateMatching, TemplateMatchingParameters};
pub use morphology::{ElementShape, MorphOp, get_structuring_element};
pub(super) use sums_on_tensor_cores::has_tensor_cores;
pub use weights::Derivative;
pub use window::Border;

use crate::error::{Result, require};
use crate::exec::{self, Call, Stream};
use crate::mat::{Array, GpuMat};
use crate::ops::copy::{converted, widened};
use crate::plan::Stage;
use crate::types::{DepthType, PixelType};

/// The pixels that a filter takes and gives.
#[derive(Clone, Copy)]
pub struct Types {
    /// Those that its kernels read and write, which are 32F in place of 16F.
    src: PixelType,
    dst: PixelType,
    /// Those of the caller's source and result.
    given: [PixelType; 2],
}

impl Types {
    fn new(given: [PixelType; 2]) -> Self {
        let [src, dst] = given.map(|pixel| pixel.depth.computed().channels(pixel.channels));
        Self { src, dst, given }
    }

    /// For a filter that keeps the type.
    pub fn same(depth: DepthType, channels: i32) -> Result<Self> {
        require!((1..=4).contains(&channels), "src_channels", "1 to 4", channels);
        Ok(Self::new([depth.required("src_depth")?.channels(channels as usize); 2]))
    }

    /// With another depth for the result.
    pub fn giving(self, depth: DepthType, channels: i32) -> Result<Self> {
        let [src, _] = self.given;
        require!(channels as usize == src.channels, "dst_channels", format_args!("{}", src.channels), channels);
        Ok(Self::new([src, depth.depth().unwrap_or(src.depth).channels(src.channels)]))
    }
}

enum Method {
    Window(window::Window),
    Extreme(extreme::Extreme),
    Morphology(morphology::Morphology),
    Median { radius: i32 },
}

/// A filter that computes each output pixel from a window of source pixels around it.
pub struct Filter {
    types: Types,
    method: Method,
}

impl Filter {
    /// Filters `image`, which must be of the type that the filter was made for.
    pub fn apply(&self, image: &Array, dst: &Array, stream: Option<&Stream>) -> Result<()> {
        exec::call_with_halves(stream, &[Some(image), Some(dst)], |call| {
            let (src, [takes, gives]) = (call.input("image", image)?, self.types.given);
            require!(src.pixel == takes, "image", format_args!("the filter's {takes}"), src.pixel);
            if !matches!(self.method, Method::Median { .. }) {
                call.require_arithmetic(src.depth())?;
            }
            let dst = call.output("dst", dst, src.size, gives)?;
            let src = widened(call, src)?;
            if gives == self.types.dst {
                return self.submit(call, &src, &dst);
            }
            let floats = call.temporary(src.size, self.types.dst)?;
            self.submit(call, &src, &floats)?;
            call.submit(Stage::map(converted(&floats, gives.depth, 1.0, 0.0), &dst))
        })
    }

    fn submit(&self, call: &mut Call<'_>, src: &GpuMat, dst: &GpuMat) -> Result<()> {
        match &self.method {
            Method::Window(window) => window.submit(call, src, dst),
            Method::Extreme(extreme) => extreme.submit(call, src, dst),
            Method::Morphology(morphology) => morphology.submit(call, src, dst),
            Method::Median { radius } => median::submit(call, src, dst, *radius),
        }
    }
}
