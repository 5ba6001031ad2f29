// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
 *
 * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
 *
 * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
 *
 * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
 *
 * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
 *
 * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
 *
 * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to
 * 1e6.
 *
 * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
 *
 * <p>- <code>scale_step</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
 *
 * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
 *
 * <p>- <code>use_initial_flow</code>: Whether Calc starts from what <code>flow</code> holds.
 */
public final class CudaOpticalFlowDualTvl1 extends CudaDenseOpticalFlow {
    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
     */
    public CudaOpticalFlowDualTvl1(double tau, double lambda, double theta, int nscales, int warps, double epsilon,
            int iterations, double scaleStep, double gamma, boolean useInitialFlow) {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(tau, lambda, theta, nscales, warps, epsilon, iterations,
                scaleStep, gamma, useInitialFlow));
    }

    /**
     * Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
     *
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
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
     * <p>- <code>tau</code>: The time step, best at most 0.25. It is 1e-6 to 1e6.
     *
     * <p>- <code>lambda</code>: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>theta</code>: The slack between brightness and smoothness. It is 1e-6 to 1e6.
     *
     * <p>- <code>nscales</code>: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
     *
     * <p>- <code>warps</code>: How often each level is warped. It is 1 to 100.
     *
     * <p>- <code>epsilon</code>: A warp ends at any tenth iteration whose root mean square change is below this. It is
     * 0 to 1e6.
     *
     * <p>- <code>iterations</code>: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to
     * 100000.
     *
     * <p>- <code>scaleStep</code>: The size of each level, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>gamma</code>: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
     *
     * <p>- <code>useInitialFlow</code>: Whether Calc starts from what <code>flow</code> holds.
     *
     * <p>With <code>tau = 0.25</code>, <code>lambda = 0.15</code>, <code>theta = 0.3</code>, <code>nscales = 5</code>,
     * <code>warps = 5</code>, <code>epsilon = 0.01</code>, <code>iterations = 300</code>, <code>scaleStep = 0.8</code>,
     * <code>gamma = 0.0</code>, <code>useInitialFlow = false</code>.
     */
    public CudaOpticalFlowDualTvl1() {
        super(Exports.gpucvCudaOpticalFlowDualTvl1New(0.25, 0.15, 0.3, 5, 5, 0.01, 300, 0.8, 0.0, false));
    }

    /** The time step, best at most 0.25. It is 1e-6 to 1e6. */
    public double getTau() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetTau(this);
    }

    /** The time step, best at most 0.25. It is 1e-6 to 1e6. */
    public void setTau(double tau) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetTau(this, tau);
    }

    /** The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6. */
    public double getLambda() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetLambda(this);
    }

    /** The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6. */
    public void setLambda(double lambda) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetLambda(this, lambda);
    }

    /** The slack between brightness and smoothness. It is 1e-6 to 1e6. */
    public double getTheta() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetTheta(this);
    }

    /** The slack between brightness and smoothness. It is 1e-6 to 1e6. */
    public void setTheta(double theta) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetTheta(this, theta);
    }

    /** The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000. */
    public int getNscales() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetNscales(this);
    }

    /** The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000. */
    public void setNscales(int nscales) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetNscales(this, nscales);
    }

    /** How often each level is warped. It is 1 to 100. */
    public int getWarps() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetWarps(this);
    }

    /** How often each level is warped. It is 1 to 100. */
    public void setWarps(int warps) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetWarps(this, warps);
    }

    /** A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6. */
    public double getEpsilon() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetEpsilon(this);
    }

    /** A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6. */
    public void setEpsilon(double epsilon) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetEpsilon(this, epsilon);
    }

    /** The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000. */
    public int getIterations() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetIterations(this);
    }

    /** The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000. */
    public void setIterations(int iterations) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetIterations(this, iterations);
    }

    /** The size of each level, as a share of the last. It is 0.01 to 0.99. */
    public double getScaleStep() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetScaleStep(this);
    }

    /** The size of each level, as a share of the last. It is 0.01 to 0.99. */
    public void setScaleStep(double scaleStep) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetScaleStep(this, scaleStep);
    }

    /** Above 0, it lets the lighting change smoothly. It is 0 to 1e6. */
    public double getGamma() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetGamma(this);
    }

    /** Above 0, it lets the lighting change smoothly. It is 0 to 1e6. */
    public void setGamma(double gamma) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetGamma(this, gamma);
    }

    /** Whether Calc starts from what <code>flow</code> holds. */
    public boolean getUseInitialFlow() {
        return Exports.gpucvCudaOpticalFlowDualTvl1GetUseInitialFlow(this);
    }

    /** Whether Calc starts from what <code>flow</code> holds. */
    public void setUseInitialFlow(boolean useInitialFlow) {
        Exports.gpucvCudaOpticalFlowDualTvl1SetUseInitialFlow(this, useInitialFlow);
    }
}
