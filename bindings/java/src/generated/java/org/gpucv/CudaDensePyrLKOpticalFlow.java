// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
 *
 * <p>A window's pixels count for less towards its rim.
 *
 * <p>- <code>win_size</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3 to
 * 127.
 *
 * <p>- <code>max_level</code>: The most levels above the images. Each is half the size of the last, and none below 16
 * pixels. It is 0 to 1000.
 *
 * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
 *
 * <p>- <code>use_initial_flow</code>: Whether Calc starts from what its output holds.
 */
public final class CudaDensePyrLKOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>A window's pixels count for less towards its rim.
     *
     * <p>- <code>winSize</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3
     * to 127.
     *
     * <p>- <code>maxLevel</code>: The most levels above the images. Each is half the size of the last, and none below
     * 16 pixels. It is 0 to 1000.
     *
     * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what its output holds.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel, int iters, boolean useInitialFlow) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, iters, useInitialFlow));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>A window's pixels count for less towards its rim.
     *
     * <p>- <code>winSize</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3
     * to 127.
     *
     * <p>- <code>maxLevel</code>: The most levels above the images. Each is half the size of the last, and none below
     * 16 pixels. It is 0 to 1000.
     *
     * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what its output holds.
     *
     * <p>With <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel, int iters) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, iters, false));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>A window's pixels count for less towards its rim.
     *
     * <p>- <code>winSize</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3
     * to 127.
     *
     * <p>- <code>maxLevel</code>: The most levels above the images. Each is half the size of the last, and none below
     * 16 pixels. It is 0 to 1000.
     *
     * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what its output holds.
     *
     * <p>With <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, 30, false));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>A window's pixels count for less towards its rim.
     *
     * <p>- <code>winSize</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3
     * to 127.
     *
     * <p>- <code>maxLevel</code>: The most levels above the images. Each is half the size of the last, and none below
     * 16 pixels. It is 0 to 1000.
     *
     * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what its output holds.
     *
     * <p>With <code>maxLevel = 3</code>, <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, 3, 30, false));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>A window's pixels count for less towards its rim.
     *
     * <p>- <code>winSize</code>: The window around a pixel or a point, which is moved until it matches. Each side is 3
     * to 127.
     *
     * <p>- <code>maxLevel</code>: The most levels above the images. Each is half the size of the last, and none below
     * 16 pixels. It is 0 to 1000.
     *
     * <p>- <code>iters</code>: The iterations on each level. It is 1 to 1000.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what its output holds.
     *
     * <p>With <code>winSize = new Size(13, 13)</code>, <code>maxLevel = 3</code>, <code>iters = 30</code>,
     * <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow() {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(new Size(13, 13), 3, 30, false));
    }

    /** The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127. */
    public Size getWinSize() {
        return Exports.gpucvCudaDensePyrLkOpticalFlowGetWinSize(this);
    }

    /** The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127. */
    public void setWinSize(Size winSize) {
        Exports.gpucvCudaDensePyrLkOpticalFlowSetWinSize(this, winSize);
    }

    /**
     * The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
     */
    public int getMaxLevel() {
        return Exports.gpucvCudaDensePyrLkOpticalFlowGetMaxLevel(this);
    }

    /**
     * The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
     */
    public void setMaxLevel(int maxLevel) {
        Exports.gpucvCudaDensePyrLkOpticalFlowSetMaxLevel(this, maxLevel);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public int getIters() {
        return Exports.gpucvCudaDensePyrLkOpticalFlowGetIters(this);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public void setIters(int iters) {
        Exports.gpucvCudaDensePyrLkOpticalFlowSetIters(this, iters);
    }

    /** Whether Calc starts from what its output holds. */
    public boolean getUseInitialFlow() {
        return Exports.gpucvCudaDensePyrLkOpticalFlowGetUseInitialFlow(this);
    }

    /** Whether Calc starts from what its output holds. */
    public void setUseInitialFlow(boolean useInitialFlow) {
        Exports.gpucvCudaDensePyrLkOpticalFlowSetUseInitialFlow(this, useInitialFlow);
    }
}
