//! Template matching.

use super::match_scoring::Scoring;
use super::window::require_sides;
use crate::error::{Result, require};
use crate::exec::{self, Stream};
use crate::mat::Array;
use crate::ops::parameters::{Adjustable, parameters};
use crate::types::{Depth, DepthType, PixelType, Size, TemplateMatchingType};

/// Up to this side, an 8U template's sums fit 64 bits even when multiplied by its area.
const MAX_TEMPLATE_SIDE: i32 = 2048;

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
            Scoring::submit(call, method, &image, &templ, &result)
        })
    }
}
