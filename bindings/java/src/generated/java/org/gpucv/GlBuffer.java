// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** An OpenGL buffer that can be mapped as a GpuMat. */
public class GlBuffer extends Resource {
    GlBuffer(Owned owned) {
        super(owned, Exports::gpucvGlBufferRelease);
    }

    /**
     * Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.
     *
     * <p>On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
     */
    public GlBuffer(int buffer, int rows, int cols, DepthType depth, int channels) {
        this(Exports.gpucvGlBufferNew(buffer, rows, cols, depth, channels));
    }

    /**
     * Makes the GpuMat <code>image</code> the buffer's pixels: its very memory on CUDA, and a copy through the host on
     * OpenCL.
     *
     * <p>OpenGL must leave the buffer alone until it is unmapped.
     */
    public void map(Image image) {
        Exports.gpucvGlBufferMap(this, image);
    }

    /**
     * Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views
     * first.
     */
    public void unmap() {
        Exports.gpucvGlBufferUnmap(this);
    }
}
