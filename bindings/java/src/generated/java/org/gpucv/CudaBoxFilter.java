// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaBoxFilter extends CudaFilter {
    /**
     * The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaBoxFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            Point anchor, BorderType borderType, Scalar borderValue) {
        super(Exports.gpucvCudaBoxFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor, borderType,
                borderValue));
    }

    /**
     * The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaBoxFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            Point anchor, BorderType borderType) {
        super(Exports.gpucvCudaBoxFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor, borderType,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaBoxFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            Point anchor) {
        super(Exports.gpucvCudaBoxFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }
}
