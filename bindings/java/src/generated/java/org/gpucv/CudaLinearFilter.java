// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The correlation with <code>kernel</code>, with the results of CPU OpenCV's Filter2D.
 *
 * <p><code>kernel</code> is copied. It has one channel of any depth, and sides of at most 255, or is one line of at
 * most 4095.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaLinearFilter extends CudaFilter {
    /**
     * The correlation with <code>kernel</code>, with the results of CPU OpenCV's Filter2D.
     *
     * <p><code>kernel</code> is copied. It has one channel of any depth, and sides of at most 255, or is one line of at
     * most 4095.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, InputArray kernel,
            Point anchor, BorderType borderType, Scalar borderValue) {
        super(Exports.gpucvCudaLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, kernel, anchor, borderType,
                borderValue));
    }

    /**
     * The correlation with <code>kernel</code>, with the results of CPU OpenCV's Filter2D.
     *
     * <p><code>kernel</code> is copied. It has one channel of any depth, and sides of at most 255, or is one line of at
     * most 4095.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, InputArray kernel,
            Point anchor, BorderType borderType) {
        super(Exports.gpucvCudaLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, kernel, anchor, borderType,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The correlation with <code>kernel</code>, with the results of CPU OpenCV's Filter2D.
     *
     * <p><code>kernel</code> is copied. It has one channel of any depth, and sides of at most 255, or is one line of at
     * most 4095.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, InputArray kernel,
            Point anchor) {
        super(Exports.gpucvCudaLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, kernel, anchor,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }
}
