// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
 *
 * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
 *
 * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
 *
 * <p>- <code>scale_factor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
 *
 * <p>- <code>inner_iterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
 *
 * <p>- <code>outer_iterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
 * 1000.
 *
 * <p>- <code>solver_iterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in
 * all. It is 1 to 100000.
 */
public final class CudaBroxOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor, int innerIterations, int outerIterations,
            int solverIterations) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, innerIterations, outerIterations,
                solverIterations));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor, int innerIterations,
            int outerIterations) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, innerIterations, outerIterations, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor, int innerIterations) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, innerIterations, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>innerIterations = 5</code>, <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, 5, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>scaleFactor = 0.8</code>, <code>innerIterations = 5</code>, <code>outerIterations = 150</code>,
     * <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, 0.8, 5, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>gamma = 50.0</code>, <code>scaleFactor = 0.8</code>, <code>innerIterations = 5</code>,
     * <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, 50.0, 0.8, 5, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p>- <code>alpha</code>: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
     *
     * <p>- <code>gamma</code>: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
     *
     * <p>- <code>scaleFactor</code>: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
     *
     * <p>- <code>innerIterations</code>: How often a level's robust weights are renewed. It is 1 to 1000.
     *
     * <p>- <code>outerIterations</code>: The most levels. None is below 16 pixels, and each is warped once. It is 1 to
     * 1000.
     *
     * <p>- <code>solverIterations</code>: The sweeps of over-relaxation for each renewal. A level gets at most 100,000
     * in all. It is 1 to 100000.
     *
     * <p>With <code>alpha = 0.197</code>, <code>gamma = 50.0</code>, <code>scaleFactor = 0.8</code>,
     * <code>innerIterations = 5</code>, <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow() {
        super(Exports.gpucvCudaBroxOpticalFlowNew(0.197, 50.0, 0.8, 5, 150, 10));
    }

    /** The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6. */
    public double getAlpha() {
        return Exports.gpucvCudaBroxOpticalFlowGetAlpha(this);
    }

    /** The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6. */
    public void setAlpha(double alpha) {
        Exports.gpucvCudaBroxOpticalFlowSetAlpha(this, alpha);
    }

    /** The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6. */
    public double getGamma() {
        return Exports.gpucvCudaBroxOpticalFlowGetGamma(this);
    }

    /** The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6. */
    public void setGamma(double gamma) {
        Exports.gpucvCudaBroxOpticalFlowSetGamma(this, gamma);
    }

    /** The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99. */
    public double getScaleFactor() {
        return Exports.gpucvCudaBroxOpticalFlowGetScaleFactor(this);
    }

    /** The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99. */
    public void setScaleFactor(double scaleFactor) {
        Exports.gpucvCudaBroxOpticalFlowSetScaleFactor(this, scaleFactor);
    }

    /** How often a level's robust weights are renewed. It is 1 to 1000. */
    public int getInnerIterations() {
        return Exports.gpucvCudaBroxOpticalFlowGetInnerIterations(this);
    }

    /** How often a level's robust weights are renewed. It is 1 to 1000. */
    public void setInnerIterations(int innerIterations) {
        Exports.gpucvCudaBroxOpticalFlowSetInnerIterations(this, innerIterations);
    }

    /** The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000. */
    public int getOuterIterations() {
        return Exports.gpucvCudaBroxOpticalFlowGetOuterIterations(this);
    }

    /** The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000. */
    public void setOuterIterations(int outerIterations) {
        Exports.gpucvCudaBroxOpticalFlowSetOuterIterations(this, outerIterations);
    }

    /** The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000. */
    public int getSolverIterations() {
        return Exports.gpucvCudaBroxOpticalFlowGetSolverIterations(this);
    }

    /** The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000. */
    public void setSolverIterations(int solverIterations) {
        Exports.gpucvCudaBroxOpticalFlowSetSolverIterations(this, solverIterations);
    }
}
