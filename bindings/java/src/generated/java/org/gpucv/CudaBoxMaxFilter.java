// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
 *
 * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over.
 */
public final class CudaBoxMaxFilter extends CudaFilter {
    /**
     * The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
     *
     * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over.
     */
    public CudaBoxMaxFilter(DepthType srcDepth, int srcChannels, Size ksize, Point anchor, BorderType borderType,
            Scalar borderValue) {
        super(Exports.gpucvCudaBoxMaxFilterNew(srcDepth, srcChannels, ksize, anchor, borderType, borderValue));
    }

    /**
     * The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
     *
     * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over.
     *
     * <p>With <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaBoxMaxFilter(DepthType srcDepth, int srcChannels, Size ksize, Point anchor, BorderType borderType) {
        super(Exports.gpucvCudaBoxMaxFilterNew(srcDepth, srcChannels, ksize, anchor, borderType,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }

    /**
     * The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
     *
     * <p>Types: Every depth, 1 to 4 channels. NaNs are passed over.
     *
     * <p>With <code>borderType = BorderType.DEFAULT</code>, <code>borderValue = new Scalar(0.0, 0.0, 0.0, 0.0)</code>.
     */
    public CudaBoxMaxFilter(DepthType srcDepth, int srcChannels, Size ksize, Point anchor) {
        super(Exports.gpucvCudaBoxMaxFilterNew(srcDepth, srcChannels, ksize, anchor, BorderType.DEFAULT,
                new Scalar(0.0, 0.0, 0.0, 0.0)));
    }
}
