// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
 *
 * <p>The sides of <code>win_size</code> are 3 to 127. Up to <code>max_level</code> levels, each half the size of the
 * last and none below 16 pixels, lie above the images. On each, a point takes up to <code>iters</code> steps, at most
 * 1000, until one is below 0.01.
 */
public final class CudaSparsePyrLKOpticalFlow extends CudaSparseOpticalFlow {
    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127. Up to <code>maxLevel</code> levels, each half the size of the
     * last and none below 16 pixels, lie above the images. On each, a point takes up to <code>iters</code> steps, at
     * most 1000, until one is below 0.01.
     */
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel, int iters, boolean useInitialFlow) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, iters, useInitialFlow));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127. Up to <code>maxLevel</code> levels, each half the size of the
     * last and none below 16 pixels, lie above the images. On each, a point takes up to <code>iters</code> steps, at
     * most 1000, until one is below 0.01.
     *
     * <p>With <code>useInitialFlow = false</code>.
     */
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel, int iters) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, iters, false));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127. Up to <code>maxLevel</code> levels, each half the size of the
     * last and none below 16 pixels, lie above the images. On each, a point takes up to <code>iters</code> steps, at
     * most 1000, until one is below 0.01.
     *
     * <p>With <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaSparsePyrLKOpticalFlow(Size winSize, int maxLevel) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, maxLevel, 30, false));
    }

    /**
     * Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
     *
     * <p>The sides of <code>winSize</code> are 3 to 127. Up to <code>maxLevel</code> levels, each half the size of the
     * last and none below 16 pixels, lie above the images. On each, a point takes up to <code>iters</code> steps, at
     * most 1000, until one is below 0.01.
     *
     * <p>With <code>maxLevel = 3</code>, <code>iters = 30</code>, <code>useInitialFlow = false</code>.
     */
    public CudaSparsePyrLKOpticalFlow(Size winSize) {
        super(Exports.gpucvCudaSparsePyrLkOpticalFlowNew(winSize, 3, 30, false));
    }
}
