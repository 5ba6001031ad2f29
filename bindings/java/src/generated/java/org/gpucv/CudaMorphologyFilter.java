// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
 *
 * <p>The elements of <code>kernel</code> that are not 0 make the window; an empty or null one means 3x3. It is copied.
 * Each erosion and dilation runs <code>iterations</code> times, 0 to 1000. A full rectangle may so reach over 4095
 * pixels. Any other kernel has sides of at most 255, and its set elements times <code>iterations</code> are at most
 * 262,144.
 *
 * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
 *
 * <p>Unlike CPU OpenCV: A kernel with no element set is an error.
 */
public final class CudaMorphologyFilter extends CudaFilter {
    /**
     * A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
     *
     * <p>The elements of <code>kernel</code> that are not 0 make the window; an empty or null one means 3x3. It is
     * copied. Each erosion and dilation runs <code>iterations</code> times, 0 to 1000. A full rectangle may so reach
     * over 4095 pixels. Any other kernel has sides of at most 255, and its set elements times <code>iterations</code>
     * are at most 262,144.
     *
     * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
     *
     * <p>Unlike CPU OpenCV: A kernel with no element set is an error.
     */
    public CudaMorphologyFilter(MorphOp op, DepthType srcDepth, int srcChannels, InputArray kernel, Point anchor,
            int iterations) {
        super(Exports.gpucvCudaMorphologyFilterNew(op, srcDepth, srcChannels, kernel, anchor, iterations));
    }
}
