//! An OpenGL buffer as a GpuMat: the same memory on CUDA, and a copy through the host on OpenCL.

use parking_lot::Mutex;

use super::copy;
use crate::backend::Api;
use crate::backend::cuda::Registration;
use crate::backend::opengl::OpenGl;
use crate::error::{Error, Result, require};
use crate::mat::{Array, Content, GpuMat, Layout};
use crate::runtime::{self, Access, Device};
use crate::types::lists;

/// A registered buffer.
pub struct GlBuffer {
    device: &'static Device,
    name: u32,
    layout: Layout,
    registration: Option<Registration>,
    /// While it is mapped: the array that the caller has, and its image.
    mapped: Mutex<Option<(Array, GpuMat)>>,
}

impl GlBuffer {
    /// Registers a buffer of the current OpenGL context with the current device.
    pub fn new(name: u32, layout: Layout) -> Result<Self> {
        require!(!layout.is_empty(), "rows", "an image with pixels", "an empty one");
        OpenGl::current()?.require_buffer(name, layout.end())?;
        let device = runtime::current_device()?;
        let registration = (device.description().api == Api::Cuda).then(|| Registration::new(device.context(), name));
        Ok(Self { device, name, layout, registration: registration.transpose()?, mapped: Mutex::default() })
    }

    /// Makes `image` the buffer's pixels.
    pub fn map(&self, image: &Array) -> Result<()> {
        let (gl, mut mapped) = (OpenGl::current()?, self.mapped.lock());
        require!(mapped.is_none(), "buffer", "one that is not mapped", "one that is");
        require!(
            matches!(image.content(), Content::Device(_)),
            "image",
            "a GpuMat",
            format_args!("a {:?}", image.content().kind())
        );
        gl.require_buffer(self.name, self.layout.end())?;
        let pixels = match &self.registration {
            Some(registration) => self.device.synchronously(|queue| {
                let memory = unsafe { registration.map(queue.raw()) }?;
                queue.finish().and_then(|()| GpuMat::over(self.device, memory, self.layout))
            })?,
            None => {
                let (pixels, mut bytes) =
                    (GpuMat::allocate(self.device, self.layout, None)?, lists::zeros(self.layout.end())?);
                gl.read(self.name, &mut bytes)?;
                copy::write(&pixels.clone().into(), &bytes).map(|()| pixels)?
            }
        };
        image.replace(Content::Device(pixels.clone()));
        *mapped = Some((image.clone(), pixels));
        Ok(())
    }

    /// Gives the buffer back to OpenGL once the work on it is done, and empties the GpuMat.
    pub fn unmap(&self) -> Result<()> {
        let (gl, mut mapped) = (OpenGl::current()?, self.mapped.lock());
        let (image, pixels) =
            mapped.as_ref().ok_or_else(|| Error::argument("buffer", "one that is mapped", "one that is not"))?;
        let is_held = matches!(image.content(), Content::Device(held) if held.shares_memory(pixels));
        let views = pixels.view_count() - 1 - usize::from(is_held);
        require!(
            views == 0,
            "buffer",
            "one whose image has no views left",
            format_args!("{views} view(s) or pipeline(s)")
        );
        pixels.buffer().uses().wait(Access::Write)?;
        match &self.registration {
            Some(registration) => self.device.synchronously(|queue| registration.unmap(queue.raw()))?,
            None => gl.write(self.name, &pixels.to_host()?.to_bytes()?)?,
        }
        if is_held {
            image.replace(Content::Device(GpuMat::default()));
        }
        *mapped = None;
        Ok(())
    }
}

impl Drop for GlBuffer {
    fn drop(&mut self) {
        // If unmapping fails, the image may still be in use, so the registration is leaked to keep its memory valid.
        if self.mapped.get_mut().is_some() && self.unmap().is_err() {
            std::mem::forget(self.registration.take());
        }
    }
}
