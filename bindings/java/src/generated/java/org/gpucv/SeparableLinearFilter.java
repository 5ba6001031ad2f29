// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
 *
 * <p>The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
 *
 * <p>Types: Every depth to every depth, 1 to 4 channels.
 */
public final class SeparableLinearFilter extends CudaFilter {
    /**
     * The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
     *
     * <p>The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     */
    public SeparableLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            InputArray rowKernel, InputArray columnKernel, Point anchor, BorderType rowBorderType,
            BorderType columnBorderType) {
        super(Exports.gpucvSeparableLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, rowKernel,
                columnKernel, anchor, rowBorderType, columnBorderType));
    }

    /**
     * The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
     *
     * <p>The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public SeparableLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            InputArray rowKernel, InputArray columnKernel, Point anchor, BorderType rowBorderType) {
        super(Exports.gpucvSeparableLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, rowKernel,
                columnKernel, anchor, rowBorderType, BorderType.NEGATIVE_ONE));
    }

    /**
     * The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
     *
     * <p>The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
     *
     * <p>Types: Every depth to every depth, 1 to 4 channels.
     *
     * <p>With <code>rowBorderType = BorderType.DEFAULT</code>, <code>columnBorderType = BorderType.NEGATIVE_ONE</code>.
     */
    public SeparableLinearFilter(DepthType srcDepth, int srcChannels, DepthType dstDepth, int dstChannels,
            InputArray rowKernel, InputArray columnKernel, Point anchor) {
        super(Exports.gpucvSeparableLinearFilterNew(srcDepth, srcChannels, dstDepth, dstChannels, rowKernel,
                columnKernel, anchor, BorderType.DEFAULT, BorderType.NEGATIVE_ONE));
    }
}
