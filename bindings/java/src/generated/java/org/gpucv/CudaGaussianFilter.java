// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
 *
 * <p><code>ksize</code> has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its
 * side. <code>sigma1</code> is along the rows, and <code>sigma2</code>, or if that is 0 <code>sigma1</code> again, down
 * the columns.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class CudaGaussianFilter extends CudaFilter {
    /**
     * A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
     *
     * <p><code>ksize</code> has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from
     * its side. <code>sigma1</code> is along the rows, and <code>sigma2</code>, or if that is 0 <code>sigma1</code>
     * again, down the columns.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public CudaGaussianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            double sigma1, double sigma2, BorderType rowBorderType, BorderType columnBorderType) {
        super(Exports.gpucvCudaGaussianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, sigma1, sigma2,
                rowBorderType, columnBorderType));
    }

    /**
     * A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
     *
     * <p><code>ksize</code> has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from
     * its side. <code>sigma1</code> is along the rows, and <code>sigma2</code>, or if that is 0 <code>sigma1</code>
     * again, down the columns.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaGaussianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            double sigma1, double sigma2, BorderType rowBorderType) {
        super(Exports.gpucvCudaGaussianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, sigma1, sigma2,
                rowBorderType, BorderType.NEGATIVE_ONE));
    }

    /**
     * A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
     *
     * <p><code>ksize</code> has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from
     * its side. <code>sigma1</code> is along the rows, and <code>sigma2</code>, or if that is 0 <code>sigma1</code>
     * again, down the columns.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public CudaGaussianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            double sigma1, double sigma2) {
        super(Exports.gpucvCudaGaussianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, sigma1, sigma2,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }

    /**
     * A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
     *
     * <p><code>ksize</code> has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from
     * its side. <code>sigma1</code> is along the rows, and <code>sigma2</code>, or if that is 0 <code>sigma1</code>
     * again, down the columns.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>sigma2 = 0.0</code>, <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType =
     * BorderType.NEGATIVE_ONE</code>.
     */
    public CudaGaussianFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels, Size ksize,
            double sigma1) {
        super(Exports.gpucvCudaGaussianFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, ksize, sigma1, 0.0,
                BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }
}
