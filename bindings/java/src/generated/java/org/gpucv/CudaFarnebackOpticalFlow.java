// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
 *
 * <p>Up to <code>num_levels</code> levels, each <code>pyr_scale</code> (0.01 to 0.99) times the size of the last and
 * none below 32 pixels, lie above the images. With <code>fast_pyramids</code> each is made from the last, and otherwise
 * from the images. Each gets <code>num_iters</code> iterations, at most 1000, with a window <code>win_size</code> wide,
 * at most 127. A quadratic is fitted to the pixels within <code>poly_n</code>, 1 to 15, under a Gaussian of
 * <code>poly_sigma</code>; 0 means 0.3 times <code>poly_n</code>.
 *
 * <p>Unlike OpenCV CUDA: <code>poly_n</code> need not be 5 or 7, and <code>fast_pyramids</code> takes any scale.
 */
public final class CudaFarnebackOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
     *
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
     * <p>Up to <code>numLevels</code> levels, each <code>pyrScale</code> (0.01 to 0.99) times the size of the last and
     * none below 32 pixels, lie above the images. With <code>fastPyramids</code> each is made from the last, and
     * otherwise from the images. Each gets <code>numIters</code> iterations, at most 1000, with a window
     * <code>winSize</code> wide, at most 127. A quadratic is fitted to the pixels within <code>polyN</code>, 1 to 15,
     * under a Gaussian of <code>polySigma</code>; 0 means 0.3 times <code>polyN</code>.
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
}
