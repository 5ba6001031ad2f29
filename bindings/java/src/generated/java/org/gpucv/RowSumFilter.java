// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The sum of <code>ksize</code> pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without
 * normalizing.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class RowSumFilter extends CudaFilter {
    /**
     * The sum of <code>ksize</code> pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without
     * normalizing.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public RowSumFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize, int anchor,
            BorderType borderType, Scalar borderValue) {
        super(Exports.gpucvRowSumFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor, borderType,
                borderValue));
    }

    /**
     * The sum of <code>ksize</code> pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without
     * normalizing.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public RowSumFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize, int anchor,
            BorderType borderType) {
        super(Exports.gpucvRowSumFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor, borderType,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The sum of <code>ksize</code> pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without
     * normalizing.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public RowSumFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize,
            int anchor) {
        super(Exports.gpucvRowSumFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, anchor,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The sum of <code>ksize</code> pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without
     * normalizing.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>anchor = -1</code>, <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public RowSumFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize) {
        super(Exports.gpucvRowSumFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, -1, BorderType.DEFAULT,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }
}
