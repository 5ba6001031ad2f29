//! An image object made from a UMat.

use std::sync::Arc;

use super::{Device, umat};
use crate::backend::Raw;
use crate::backend::opencl::image::{Image, ImageFormat};
use crate::backend::opencl::query::names;
use crate::error::{Error, Result, require};
use crate::mat::{Array, GpuMat, Layout};
use crate::runtime::{self, Access, COUNTERS, Uses};
use crate::types::PixelType;

struct Inner {
    raw: Image,
    device: &'static runtime::Device,
    /// The matrix whose pixels it shares, if it does.
    aliased: Option<GpuMat>,
    uses: Uses,
}

/// What a kernel takes as an `image2d_t`. Clones are the same image.
#[derive(Clone)]
pub struct Image2D(Arc<Inner>);

fn format(device: &'static runtime::Device, pixel: PixelType, norm: bool) -> Option<ImageFormat> {
    let has_images = Device::from(device).flag(names::CL_DEVICE_IMAGE_SUPPORT);
    has_images.then(|| ImageFormat::find(device.context(), pixel, norm)).flatten()
}

impl Image2D {
    /// Whether a device has images of this type.
    pub fn is_format_supported(device: &'static runtime::Device, pixel: PixelType, norm: bool) -> bool {
        format(device, pixel, norm).is_some()
    }

    /// Whether an image can share the pixels of `src`.
    pub fn can_create_alias(src: &Array) -> Result<bool> {
        let image = umat::on_opencl("src", src)?;
        let device = image.device().map(Device::from).unwrap_or_default();
        let alignment = device.size(names::CL_DEVICE_IMAGE_PITCH_ALIGNMENT) * image.pixel.bytes();
        let suits = src.volume().is_none() && image.offset == 0 && image.step.is_multiple_of(alignment);
        Ok(device.has_extension("cl_khr_image2d_from_buffer") && suits)
    }

    /// An image with a copy of `src`, or with `alias` its very pixels.
    pub fn new(src: &Array, norm: bool, alias: bool) -> Result<Self> {
        let src = src.shared();
        let image = umat::on_opencl("src", &src)?;
        require!(src.volume().is_none(), "src", "2 dimensions", src.axes().len());
        let device = image.device().ok_or_else(|| Error::argument("src", "an image with pixels", "an empty one"))?;
        let normalised = if norm { "normalised " } else { "" };
        let lacking = || Error::Unsupported(format!("{device} has no {normalised}{} image objects", image.pixel));
        let format = format(device, image.pixel, norm).ok_or_else(lacking)?;
        let sides = [names::CL_DEVICE_IMAGE2D_MAX_WIDTH, names::CL_DEVICE_IMAGE2D_MAX_HEIGHT];
        let [width, height] = sides.map(|name| Device::from(device).size(name));
        let fits = image.cols() <= width && image.rows() <= height;
        require!(fits, "src", format_args!("at most {width}x{height} pixels"), image.size);
        if alias && !Self::can_create_alias(&src)? {
            return Err(Error::Unsupported(format!("{device} cannot make an image object over this matrix's buffer")));
        }
        image.check_recordings(Access::Read, None)?;
        let raw = Image::new(device.context(), format, image.size, alias.then(|| image.device_rows()))?;
        let made = Inner { raw, device, aliased: alias.then(|| image.clone()), uses: Uses::default() };
        if !alias {
            made.fill(image)?;
        }
        Ok(Self(Arc::new(made)))
    }

    /// The `cl_mem`.
    pub fn raw(&self) -> Raw {
        self.0.raw.raw()
    }

    pub(super) fn device(&self) -> &'static runtime::Device {
        self.0.device
    }

    pub(super) fn uses(&self) -> &Uses {
        self.0.aliased.as_ref().map_or(&self.0.uses, |image| image.buffer().uses())
    }
}

impl Inner {
    fn fill(&self, mut image: GpuMat) -> Result<()> {
        self.device.synchronously(|queue| {
            if !image.is_continuous() {
                let dense = GpuMat::allocate(self.device, Layout::new(image.size, image.pixel, 0)?, Some(queue))?;
                image.copy_to(&dense, queue)?;
                image = dense;
            }
            COUNTERS.copies.add(1);
            let touched = [(image.buffer().uses(), Access::Read)];
            queue.submit(touched.into_iter(), |raw| self.raw.fill(raw, image.device_rows()))
        })
    }
}
