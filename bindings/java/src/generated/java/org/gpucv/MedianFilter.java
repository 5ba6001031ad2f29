// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
 *
 * <p><code>window_size</code> is odd and at most 255. <code>partition</code> has no effect.
 *
 * <p>Types: Every depth, 1 to 4 channels.
 */
public final class MedianFilter extends CudaFilter {
    /**
     * The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
     *
     * <p><code>windowSize</code> is odd and at most 255. <code>partition</code> has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     */
    public MedianFilter(DepthType srcDepth, int srcChannels, int windowSize, int partition) {
        super(Exports.gpucvMedianFilterNew(srcDepth, srcChannels, windowSize, partition));
    }

    /**
     * The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
     *
     * <p><code>windowSize</code> is odd and at most 255. <code>partition</code> has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels.
     *
     * <p>With <code>partition = 128</code>.
     */
    public MedianFilter(DepthType srcDepth, int srcChannels, int windowSize) {
        super(Exports.gpucvMedianFilterNew(srcDepth, srcChannels, windowSize, 128));
    }
}
