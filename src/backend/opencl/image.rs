//! Image objects, which only users' kernels take.

use std::ptr::{null, null_mut};

use cl3::context as contexts;
use opencl3::command_queue;
use opencl3::memory::{self, cl_image_desc, cl_image_format};

use super::driver::{handle, is_cpu, memory_flags, queued};
use super::failure;
use crate::backend::{Context, Queue, Raw, Rows};
use crate::error::Result;
use crate::types::{Depth, PixelType, Size};

/// How an image object stores its pixels.
#[derive(Clone, Copy)]
pub struct ImageFormat(cl_image_format);

impl ImageFormat {
    /// The format for a pixel type, if the device has it. `norm` makes kernels see integers as fractions.
    pub fn find(context: Context, pixel: PixelType, norm: bool) -> Option<Self> {
        let order = [Some(memory::CL_R), Some(memory::CL_RG), None, Some(memory::CL_RGBA)][pixel.channels - 1]?;
        let element = match (pixel.depth, norm) {
            (Depth::U8, false) => memory::CL_UNSIGNED_INT8,
            (Depth::S8, false) => memory::CL_SIGNED_INT8,
            (Depth::U16, false) => memory::CL_UNSIGNED_INT16,
            (Depth::S16, false) => memory::CL_SIGNED_INT16,
            (Depth::S32, false) => memory::CL_SIGNED_INT32,
            (Depth::F32, false) => memory::CL_FLOAT,
            (Depth::U8, true) => memory::CL_UNORM_INT8,
            (Depth::S8, true) => memory::CL_SNORM_INT8,
            (Depth::U16, true) => memory::CL_UNORM_INT16,
            (Depth::S16, true) => memory::CL_SNORM_INT16,
            _ => return None,
        };
        let (context, kind) = (handle(context.raw()), memory::CL_MEM_OBJECT_IMAGE2D);
        let mut formats =
            memory::get_supported_image_formats(context, memory::CL_MEM_READ_WRITE, kind).ok()?.into_iter();
        formats
            .find(|format| (format.image_channel_order, format.image_channel_data_type) == (order, element))
            .map(Self)
    }
}

/// A 2-D image object.
pub struct Image {
    raw: Raw,
    size: Size,
}

impl Image {
    /// An uninitialised image, or one that shares the rows `over`, which start their allocation.
    pub fn new(context: Context, format: ImageFormat, size: Size, over: Option<Rows<'_>>) -> Result<Self> {
        let description = cl_image_desc {
            image_type: memory::CL_MEM_OBJECT_IMAGE2D,
            image_width: size.width as usize,
            image_height: size.height as usize,
            image_depth: 1,
            image_array_size: 1,
            image_row_pitch: over.map_or(0, |rows| rows.step),
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: handle(over.map_or(0, |rows| rows.memory.raw())),
        };
        let context = handle(context.raw());
        let devices = cl!(contexts::get_context_info(context, contexts::CL_CONTEXT_DEVICES))?.to_vec_intptr();
        let flags = memory_flags(over.is_none() && devices.iter().all(|&device| is_cpu(device as Raw)));
        let raw = unsafe { cl!(memory::create_image(context, flags, &format.0, &description, null_mut())) }?;
        Ok(Self { raw: raw as Raw, size })
    }

    /// The `cl_mem`.
    pub fn raw(&self) -> Raw {
        self.raw
    }

    /// Queues a copy from rows of its shape that have no padding.
    pub fn fill(&self, queue: &Queue, from: Rows<'_>) -> Result<()> {
        let (on, buffer, image) = (handle(queue.raw()), handle(from.memory.raw()), handle(self.raw));
        let corners = [[0; 3], [self.size.width as usize, self.size.height as usize, 1]];
        let [origin, region] = corners.each_ref().map(|corner| corner.as_ptr());
        let offset = from.offset;
        unsafe {
            cl!(command_queue::enqueue_copy_buffer_to_image(on, buffer, image, offset, origin, region, 0, null()))
        }
        .map(queued)
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        unsafe { memory::release_mem_object(handle(self.raw)) }.ok();
    }
}
