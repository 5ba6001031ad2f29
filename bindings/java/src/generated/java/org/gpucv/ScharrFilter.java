// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Scharr's first derivative along one axis, times <code>scale</code>, with the results of CPU OpenCV's Scharr.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class ScharrFilter extends CudaFilter {
    /**
     * Scharr's first derivative along one axis, times <code>scale</code>, with the results of CPU OpenCV's Scharr.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public ScharrFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            double scale, BorderType rowBorderMode, BorderType columnBorderMode) {
        super(Exports.gpucvScharrFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, scale, rowBorderMode,
                columnBorderMode));
    }

    /**
     * Scharr's first derivative along one axis, times <code>scale</code>, with the results of CPU OpenCV's Scharr.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>columnBorderMode = BorderType.NEGATIVE_ONE</code>.
     */
    public ScharrFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            double scale, BorderType rowBorderMode) {
        super(Exports.gpucvScharrFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, scale, rowBorderMode,
                BorderType.NEGATIVE_ONE));
    }

    /**
     * Scharr's first derivative along one axis, times <code>scale</code>, with the results of CPU OpenCV's Scharr.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>rowBorderMode = BorderType.DEFAULT</code>, <code>columnBorderMode = BorderType.NEGATIVE_ONE</code>.
     */
    public ScharrFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            double scale) {
        super(Exports.gpucvScharrFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, scale,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * Scharr's first derivative along one axis, times <code>scale</code>, with the results of CPU OpenCV's Scharr.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>scale = 1.0</code>, <code>rowBorderMode = BorderType.DEFAULT</code>, <code>columnBorderMode =
     * BorderType.NEGATIVE_ONE</code>.
     */
    public ScharrFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy) {
        super(Exports.gpucvScharrFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, 1.0,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }
}
