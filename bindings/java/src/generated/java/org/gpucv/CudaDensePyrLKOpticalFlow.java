// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
 *
 * <p>The sides of <code>win_size</code> are 3 to 127, and a window's pixels count for less towards its rim. Up to
 * <code>max_level</code> levels, each half the size of the last and none below 16 pixels, lie above the images. Each
 * gets <code>iters</code> iterations, at most 1000.
 */
public final class CudaDensePyrLKOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127, and a window's pixels count for less towards its rim. Up to
     * <code>maxLevel</code> levels, each half the size of the last and none below 16 pixels, lie above the images. Each
     * gets <code>iters</code> iterations, at most 1000.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel, int iters, boolean useInitialFlow) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, iters, useInitialFlow));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127, and a window's pixels count for less towards its rim. Up to
     * <code>maxLevel</code> levels, each half the size of the last and none below 16 pixels, lie above the images. Each
     * gets <code>iters</code> iterations, at most 1000.
     *
     * <p>With <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel, int iters) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, iters, false));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127, and a window's pixels count for less towards its rim. Up to
     * <code>maxLevel</code> levels, each half the size of the last and none below 16 pixels, lie above the images. Each
     * gets <code>iters</code> iterations, at most 1000.
     *
     * <p>With <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize, int maxLevel) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, maxLevel, 30, false));
    }

    /**
     * Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127, and a window's pixels count for less towards its rim. Up to
     * <code>maxLevel</code> levels, each half the size of the last and none below 16 pixels, lie above the images. Each
     * gets <code>iters</code> iterations, at most 1000.
     *
     * <p>With <code>maxLevel = 3</code>, <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaDensePyrLKOpticalFlow(Size winSize) {
        super(Exports.gpucvCudaDensePyrLkOpticalFlowNew(winSize, 3, 30, false));
    }
}
