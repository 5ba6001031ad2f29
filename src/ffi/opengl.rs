//! OpenGL buffers as images.

use super::array::{image_size, pixel_type};
use super::boundary::{export, new_handle};
use super::types::{GpucvArray, GpucvDepthType, GpucvStatus};
use crate::mat::Layout;
use crate::ops::opengl::GlBuffer;
use crate::runtime;

/// An OpenGL buffer that can be mapped as a GpuMat.
pub struct GpucvGlBuffer(());
handle_type!(GpucvGlBuffer, GlBuffer);

/// Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it.
///
/// @default device=0
#[unsafe(no_mangle)]
pub extern "C" fn cudainvoke_set_gl_device(device: i32) -> GpucvStatus {
    export(|| runtime::set_current(device).map_err(|error| error.naming("device")))
}

/// Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.
///
/// On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
///
/// @cpp_types type=depth,channels
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpucv_gl_buffer_new(
    buffer: u32,
    rows: i32,
    cols: i32,
    depth: GpucvDepthType,
    channels: i32,
    result: *mut *mut GpucvGlBuffer,
) -> GpucvStatus {
    let layout = || Layout::new(image_size(rows, cols)?, pixel_type(depth, channels)?, 0);
    unsafe { returning!(result => new_handle(GlBuffer::new(buffer, layout()?)?)) }
}

/// Makes the GpuMat `image` the buffer's pixels: its very memory on CUDA, and a copy through the host on OpenCL.
///
/// OpenGL must leave the buffer alone until it is unmapped.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_gl_buffer_map(buffer: *mut GpucvGlBuffer, image: *mut GpucvArray) -> GpucvStatus {
    export(|| GlBuffer::map(handle!(buffer), handle!(image)))
}

/// Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views first.
///
/// @waits
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_gl_buffer_unmap(buffer: *mut GpucvGlBuffer) -> GpucvStatus {
    export(|| GlBuffer::unmap(handle!(buffer)))
}

/// Gives the registration up, and unmaps the buffer if it can.
#[unsafe(no_mangle)]
pub extern "C" fn gpucv_gl_buffer_release(buffer: *mut GpucvGlBuffer) -> GpucvStatus {
    release!(buffer)
}
