// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
 *
 * <p>A point's iterations on a level end at a step below 0.01.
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
public final class CudaSparsePyrLKOpticalFlow extends CudaSparseOpticalFlow {
    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>A point's iterations on a level end at a step below 0.01.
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
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel, int iters, boolean useInitialFlow) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, iters, useInitialFlow));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>A point's iterations on a level end at a step below 0.01.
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
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel, int iters) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, iters, false));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>A point's iterations on a level end at a step below 0.01.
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
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, 30, false));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>A point's iterations on a level end at a step below 0.01.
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
    public CudaSparsePyrLKOpticalFlow(Size winSize) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, 3, 30, false));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>A point's iterations on a level end at a step below 0.01.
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
     * <p>With <code>winSize = new Size(21, 21)</code>, <code>maxLevel = 3</code>, <code>iters = 30</code>,
     * <code>useInitialFlow = false</code>.
     */
    public CudaSparsePyrLKOpticalFlow() {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(new Size(21, 21), 3, 30, false));
    }

    /** The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127. */
    public Size getWinSize() {
        return Exports.gpucvCudaSparsePyrLkOpticalFlowGetWinSize(this);
    }

    /** The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127. */
    public void setWinSize(Size winSize) {
        Exports.gpucvCudaSparsePyrLkOpticalFlowSetWinSize(this, winSize);
    }

    /**
     * The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
     */
    public int getMaxLevel() {
        return Exports.gpucvCudaSparsePyrLkOpticalFlowGetMaxLevel(this);
    }

    /**
     * The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
     */
    public void setMaxLevel(int maxLevel) {
        Exports.gpucvCudaSparsePyrLkOpticalFlowSetMaxLevel(this, maxLevel);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public int getIters() {
        return Exports.gpucvCudaSparsePyrLkOpticalFlowGetIters(this);
    }

    /** The iterations on each level. It is 1 to 1000. */
    public void setIters(int iters) {
        Exports.gpucvCudaSparsePyrLkOpticalFlowSetIters(this, iters);
    }

    /** Whether Calc starts from what its output holds. */
    public boolean getUseInitialFlow() {
        return Exports.gpucvCudaSparsePyrLkOpticalFlowGetUseInitialFlow(this);
    }

    /** Whether Calc starts from what its output holds. */
    public void setUseInitialFlow(boolean useInitialFlow) {
        Exports.gpucvCudaSparsePyrLkOpticalFlowSetUseInitialFlow(this, useInitialFlow);
    }
}
