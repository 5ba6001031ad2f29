// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
 *
 * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack between
 * the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the lighting
 * change smoothly. There are up to <code>nscales</code> levels, each <code>scale_step</code> (0.01 to 0.99) times the
 * size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp gets
 * <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square change is
 * below <code>epsilon</code>.
 */
public final class CudaOpticalFlowDualTvl1 extends CudaDenseOpticalFlow {
    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon,
            int iterations, double scaleStep, double gamma, boolean useInitialFlow) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, iterations,
                scaleStep, gamma, useInitialFlow));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon,
            int iterations, double scaleStep, double gamma) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, iterations,
                scaleStep, gamma, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon,
            int iterations, double scaleStep) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, iterations,
                scaleStep, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>scaleStep = 0.8</code>, <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon,
            int iterations) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, iterations, 0.8, 0.0,
                false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>iterations = 300</code>, <code>scaleStep = 0.8</code>, <code>gamma = 0.0</code>,
     * <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, 300, 0.8, 0.0,
                false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>epsilon = 0.01</code>, <code>iterations = 300</code>, <code>scaleStep = 0.8</code>, <code>gamma =
     * 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, 0.01, 300, 0.8, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>warps = 5</code>, <code>epsilon = 0.01</code>, <code>iterations = 300</code>, <code>scaleStep =
     * 0.8</code>, <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, 5, 0.01, 300, 0.8, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>nscales = 5</code>, <code>warps = 5</code>, <code>epsilon = 0.01</code>, <code>iterations =
     * 300</code>, <code>scaleStep = 0.8</code>, <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, 5, 5, 0.01, 300, 0.8, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>theta = 0.3</code>, <code>nscales = 5</code>, <code>warps = 5</code>, <code>epsilon = 0.01</code>,
     * <code>iterations = 300</code>, <code>scaleStep = 0.8</code>, <code>gamma = 0.0</code>, <code>useInitialFlow =
     * false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, 0.3, 5, 5, 0.01, 300, 0.8, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>lambda = 0.15</code>, <code>theta = 0.3</code>, <code>nscales = 5</code>, <code>warps = 5</code>,
     * <code>epsilon = 0.01</code>, <code>iterations = 300</code>, <code>scaleStep = 0.8</code>, <code>gamma =
     * 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1(double tau) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, 0.15, 0.3, 5, 5, 0.01, 300, 0.8, 0.0, false));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p><code>lambda</code> weighs brightness, from 0 to 255, against smoothness, <code>theta</code> is the slack
     * between the two, and <code>tau</code>, best at most 0.25, is the time step. A <code>gamma</code> above 0 lets the
     * lighting change smoothly. There are up to <code>nscales</code> levels, each <code>scaleStep</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped <code>warps</code> times, at most 100. A warp
     * gets <code>iterations</code>, at most 100,000 over a level, but ends at any tenth one whose root mean square
     * change is below <code>epsilon</code>.
     *
     * <p>With <code>tau = 0.25</code>, <code>lambda = 0.15</code>, <code>theta = 0.3</code>, <code>nscales = 5</code>,
     * <code>warps = 5</code>, <code>epsilon = 0.01</code>, <code>iterations = 300</code>, <code>scaleStep = 0.8</code>,
     * <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1() {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(0.25, 0.15, 0.3, 5, 5, 0.01, 300, 0.8, 0.0, false));
    }
}
