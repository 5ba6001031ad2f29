// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of CPU
 * OpenCV's Sobel.
 *
 * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaSobelFilter extends CudaFilter {
    /**
     * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of
     * CPU OpenCV's Sobel.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaSobelFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, double scale, BorderType rowBorderType, BorderType columnBorderType) {
        super(Exports.gpucvCudaSobelFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, scale,
                rowBorderType, columnBorderType));
    }

    /**
     * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of
     * CPU OpenCV's Sobel.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaSobelFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, double scale, BorderType rowBorderType) {
        super(Exports.gpucvCudaSobelFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, scale,
                rowBorderType, BorderType.NEGATIVE_ONE));
    }

    /**
     * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of
     * CPU OpenCV's Sobel.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaSobelFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, double scale) {
        super(Exports.gpucvCudaSobelFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, scale,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of
     * CPU OpenCV's Sobel.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>scale = 1.0</code>, <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType =
     * BorderType.NEGATIVE_ONE</code>.
     */
    public CudaSobelFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize) {
        super(Exports.gpucvCudaSobelFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, 1.0,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * Sobel's derivative of orders <code>dx</code> and <code>dy</code>, times <code>scale</code>, with the results of
     * CPU OpenCV's Sobel.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>ksize = 3</code>, <code>scale = 1.0</code>, <code>rowBorderType = BorderType.DEFAULT</code>,
     * <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaSobelFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy) {
        super(Exports.gpucvCudaSobelFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, 3, 1.0,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }
}
