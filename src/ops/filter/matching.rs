//! Template matching.

use super::window::require_sides;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::{Array, GpuMat};
use crate::ops::parameters::{Adjustable, parameters};
use crate::plan::{Grid, Launch, Program, kernel_file};
use crate::types::{Depth, DepthType, PixelType, Size};

static MATCH: Program = Program { name: "match_template", sources: &[kernel_file!("filter/match.cl")] };

/// With this, an 8U template's sums fit 64 bits even when multiplied by its area.
const MAX_TEMPLATE_SIDE: i32 = 2048;
/// The 64-bit numbers in the kernel's `Sums`, at most.
const SUMS: i32 = 6;

/// How a template is scored against the window under it. A normed score is divided by the lengths of both.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum TemplateMatchingType {
    /// The sum of squared differences. The least is the best.
    Sqdiff = 0,
    /// Sqdiff, normed, and at most 1.
    SqdiffNormed = 1,
    /// The sum of products.
    Ccorr = 2,
    /// Ccorr, normed.
    CcorrNormed = 3,
    /// The sum of products, with each channel's mean taken off both.
    Ccoeff = 4,
    /// Ccoeff, normed: from -1 to 1.
    CcoeffNormed = 5,
}

parameters! {
    /// The parameters of [`TemplateMatching`].
    pub struct TemplateMatchingParameters {
        /// The depth of the images and templates.
        depth_type: DepthType,
        /// The number of channels of the images and templates.
        channels: i32 => 1..=4,
        /// How a template is scored.
        method: TemplateMatchingType,
        /// It has no effect.
        block_size: Size = Size::new(0, 0),
    }
    check: Self::pixel
}

impl TemplateMatchingParameters {
    fn pixel(&self) -> Result<PixelType> {
        PixelType::new(self.depth_type.required("depth_type")?, self.channels)
    }
}

/// Scores a template at each place in an image.
pub type TemplateMatching = Adjustable<TemplateMatchingParameters>;

impl TemplateMatching {
    /// Makes a 32FC1 score for each place where `templ` lies wholly in `image`.
    pub fn score(&self, image: &Array, templ: &Array, result: &Array, stream: Option<&Stream>) -> Result<()> {
        let parameters = self.get();
        let (pixel, method) = (parameters.pixel()?, parameters.method);
        exec::call(stream, &[Some(image), Some(templ), Some(result)], |call| {
            let (image, templ) = (call.input("image", image)?, call.input("templ", templ)?);
            image.require("image", &[pixel.depth], &[pixel.channels])?;
            templ.require("templ", &[pixel.depth], &[pixel.channels])?;
            call.require_arithmetic(pixel.depth)?;
            require_sides("templ", templ.size, MAX_TEMPLATE_SIDE)?;
            let size = Size::new(image.size.width - templ.size.width + 1, image.size.height - templ.size.height + 1);
            require!(!size.is_empty(), "templ", format_args!("a size within the image's {}", image.size), templ.size);
            let result = call.output("result", result, size, Depth::F32.channels(1))?;

            let measured = call.temporary(Size::new(2 * SUMS, 1), Depth::S32.channels(1))?;
            let over = |image: &GpuMat, places: Size| {
                let launch = Launch::over(&MATCH, Grid::items(places.width as usize, places.height as usize));
                let launch = launch.by_alignment().define("T", pixel).define("IS_U8", pixel.depth == Depth::U8);
                launch.define("METHOD", method as i32).read(image).read(&templ).write(&measured).write(&result)
            };
            if !matches!(method, TemplateMatchingType::Sqdiff | TemplateMatchingType::Ccorr) {
                call.submit(over(&templ, Size::new(1, 1)).value(1))?;
            }
            call.submit(over(&image, size).value(0))
        })
    }
}
