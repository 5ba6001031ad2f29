// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
 *
 * <p>- <code>num_levels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
 * 1000.
 *
 * <p>- <code>pyr_scale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
 *
 * <p>- <code>fast_pyramids</code>: Whether each level is made from the last, and not from the images.
 *
 * <p>- <code>win_size</code>: The side of the window whose motion is found. It is 1 to 127.
 *
 * <p>- <code>num_iters</code>: The iterations on each level. It is 1 to 1000.
 *
 * <p>- <code>poly_n</code>: The radius within which a quadratic is fitted. It is 1 to 15.
 *
 * <p>- <code>poly_sigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times <code>poly_n</code>.
 * It is 0 to 1e6.
 *
 * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
 *
 * <p>Unlike OpenCV CUDA: <code>poly_n</code> need not be 5 or 7, and <code>fast_pyramids</code> takes any scale.
 */
public final class CudaFarnebackOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids, int winSize, int numIters,
            int polyN, double polySigma, OpticalflowFarnebackFlag flags) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, winSize, numIters, polyN,
                polySigma, flags));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>flags = OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids, int winSize, int numIters,
            int polyN, double polySigma) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, winSize, numIters, polyN,
                polySigma, OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>polySigma = 1.1</code>, <code>flags = OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids, int winSize, int numIters,
            int polyN) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, winSize, numIters, polyN, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>polyN = 5</code>, <code>polySigma = 1.1</code>, <code>flags =
     * OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids, int winSize, int numIters) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, winSize, numIters, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>numIters = 10</code>, <code>polyN = 5</code>, <code>polySigma = 1.1</code>, <code>flags =
     * OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids, int winSize) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, winSize, 10, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>winSize = 13</code>, <code>numIters = 10</code>, <code>polyN = 5</code>, <code>polySigma =
     * 1.1</code>, <code>flags = OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale, boolean fastPyramids) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, fastPyramids, 13, 10, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>fastPyramids = false</code>, <code>winSize = 13</code>, <code>numIters = 10</code>, <code>polyN =
     * 5</code>, <code>polySigma = 1.1</code>, <code>flags = OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels, double pyrScale) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, pyrScale, false, 13, 10, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>pyrScale = 0.5</code>, <code>fastPyramids = false</code>, <code>winSize = 13</code>, <code>numIters
     * = 10</code>, <code>polyN = 5</code>, <code>polySigma = 1.1</code>, <code>flags =
     * OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow(int numLevels) {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(numLevels, 0.5, false, 13, 10, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>- <code>numLevels</code>: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to
     * 1000.
     *
     * <p>- <code>pyrScale</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>fastPyramids</code>: Whether each level is made from the last, and not from the images.
     *
     * <p>- <code>winSize</code>: The side of the window whose motion is found. It is 1 to 127.
     *
     * <p>- <code>numIters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>polyN</code>: The radius within which a quadratic is fitted. It is 1 to 15.
     *
     * <p>- <code>polySigma</code>: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times
     * <code>polyN</code>. It is 0 to 1e6.
     *
     * <p>- <code>flags</code>: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
     *
     * <p>Unlike OpenCV CUDA: <code>polyN</code> need not be 5 or 7, and <code>fastPyramids</code> takes any scale.
     *
     * <p>With <code>numLevels = 5</code>, <code>pyrScale = 0.5</code>, <code>fastPyramids = false</code>, <code>winSize
     * = 13</code>, <code>numIters = 10</code>, <code>polyN = 5</code>, <code>polySigma = 1.1</code>, <code>flags =
     * OpticalflowFarnebackFlag.DEFAULT</code>.
     */
    public CudaFarnebackOpticalFlow() {
        super(Exports.gpucvCudaFarnebackOpticalFlowNew(5, 0.5, false, 13, 10, 5, 1.1,
                OpticalflowFarnebackFlag.DEFAULT));
    }

    /** The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000. */
    public int getNumLevels() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetNumLevels(this);
    }

    /** The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000. */
    public void setNumLevels(int numLevels) {
        Exports.gpucvCudaFarnebackOpticalFlowSetNumLevels(this, numLevels);
    }

    /** The size of each level, as a share of the last. It is 0.01 to 0.99. */
    public double getPyrScale() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetPyrScale(this);
    }

    /** The size of each level, as a share of the last. It is 0.01 to 0.99. */
    public void setPyrScale(double pyrScale) {
        Exports.gpucvCudaFarnebackOpticalFlowSetPyrScale(this, pyrScale);
    }

    /** Whether each level is made from the last, and not from the images. */
    public boolean getFastPyramids() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetFastPyramids(this);
    }

    /** Whether each level is made from the last, and not from the images. */
    public void setFastPyramids(boolean fastPyramids) {
        Exports.gpucvCudaFarnebackOpticalFlowSetFastPyramids(this, fastPyramids);
    }

    /** The side of the window whose motion is found. It is 1 to 127. */
    public int getWinSize() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetWinSize(this);
    }

    /** The side of the window whose motion is found. It is 1 to 127. */
    public void setWinSize(int winSize) {
        Exports.gpucvCudaFarnebackOpticalFlowSetWinSize(this, winSize);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public int getNumIters() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetNumIters(this);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public void setNumIters(int numIters) {
        Exports.gpucvCudaFarnebackOpticalFlowSetNumIters(this, numIters);
    }

    /** The radius within which a quadratic is fitted. It is 1 to 15. */
    public int getPolyN() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetPolyN(this);
    }

    /** The radius within which a quadratic is fitted. It is 1 to 15. */
    public void setPolyN(int polyN) {
        Exports.gpucvCudaFarnebackOpticalFlowSetPolyN(this, polyN);
    }

    /** The sigma of the Gaussian that weighs that fit; 0 means 0.3 times <code>poly_n</code>. It is 0 to 1e6. */
    public double getPolySigma() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetPolySigma(this);
    }

    /** The sigma of the Gaussian that weighs that fit; 0 means 0.3 times <code>poly_n</code>. It is 0 to 1e6. */
    public void setPolySigma(double polySigma) {
        Exports.gpucvCudaFarnebackOpticalFlowSetPolySigma(this, polySigma);
    }

    /** A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260. */
    public OpticalflowFarnebackFlag getFlags() {
        return Exports.gpucvCudaFarnebackOpticalFlowGetFlags(this);
    }

    /** A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260. */
    public void setFlags(OpticalflowFarnebackFlag flags) {
        Exports.gpucvCudaFarnebackOpticalFlowSetFlags(this, flags);
    }
}
