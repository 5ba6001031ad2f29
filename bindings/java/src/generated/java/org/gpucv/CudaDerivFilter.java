// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
 * GetDerivKernels.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaDerivFilter extends CudaFilter {
    /**
     * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
     * GetDerivKernels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaDerivFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, boolean normalize, double scale, BorderType rowBorderType, BorderType columnBorderType) {
        super(Exports.gpucvCudaDerivFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, normalize,
                scale, rowBorderType, columnBorderType));
    }

    /**
     * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
     * GetDerivKernels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaDerivFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, boolean normalize, double scale, BorderType rowBorderType) {
        super(Exports.gpucvCudaDerivFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, normalize,
                scale, rowBorderType, BorderType.NEGATIVE_ONE));
    }

    /**
     * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
     * GetDerivKernels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaDerivFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, boolean normalize, double scale) {
        super(Exports.gpucvCudaDerivFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, normalize,
                scale, BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
     * GetDerivKernels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>scale = 1.0</code>, <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType =
     * BorderType.NEGATIVE_ONE</code>.
     */
    public CudaDerivFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize, boolean normalize) {
        super(Exports.gpucvCudaDerivFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, normalize,
                1.0, BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * CudaSobelFilter, with the weights divided by their gain if <code>normalize</code>, as by CPU OpenCV's
     * GetDerivKernels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>normalize = false</code>, <code>scale = 1.0</code>, <code>rowBorderType =
     * BorderType.DEFAULT</code>, <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaDerivFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int dx, int dy,
            int ksize) {
        super(Exports.gpucvCudaDerivFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, dx, dy, ksize, false, 1.0,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }
}
