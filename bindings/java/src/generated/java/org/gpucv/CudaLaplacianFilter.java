// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
 *
 * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaLaplacianFilter extends CudaFilter {
    /**
     * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaLaplacianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize,
            double scale, BorderType borderType, Scalar borderValue) {
        super(Exports.gpucvCudaLaplacianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, scale,
                borderType, borderValue));
    }

    /**
     * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLaplacianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize,
            double scale, BorderType borderType) {
        super(Exports.gpucvCudaLaplacianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, scale,
                borderType, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLaplacianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize,
            double scale) {
        super(Exports.gpucvCudaLaplacianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, scale,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>scale = 1.0</code>, <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new
     * Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLaplacianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, int ksize) {
        super(Exports.gpucvCudaLaplacianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, 1.0,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The sum of both second derivatives, times <code>scale</code>, with the results of CPU OpenCV's Laplacian.
     *
     * <p><code>ksize</code> is odd and at most 31. 1 means the four nearest pixels.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>ksize = 1</code>, <code>scale = 1.0</code>, <code>borderType = BorderType.DEFAULT</code>,
     * <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaLaplacianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels) {
        super(Exports.gpucvCudaLaplacianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, 1, 1.0,
                BorderType.DEFAULT, new Scalar(0.0, 0.0, 0.0, 0.0)));
    }
}
