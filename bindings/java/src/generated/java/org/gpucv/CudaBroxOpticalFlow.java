// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;

/**
 * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
 *
 * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1. There
 * are up to <code>outer_iterations</code> levels, at most 1000, each <code>scale_factor</code> (0.01 to 0.99) times the
 * size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
 * <code>inner_iterations</code> times, at most 1000. Each renewal gets <code>solver_iterations</code> sweeps of
 * over-relaxation, at most 100,000 over a level.
 */
public final class CudaBroxOpticalFlow extends CudaDenseOpticalFlow {
    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor, int innerIterations, int outerIterations,
            int solverIterations) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, innerIterations, outerIterations,
                solverIterations));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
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
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
     *
     * <p>With <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor, int innerIterations) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, innerIterations, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
     *
     * <p>With <code>innerIterations = 5</code>, <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow(double alpha, double gamma, double scaleFactor) {
        super(Exports.gpucvCudaBroxOpticalFlowNew(alpha, gamma, scaleFactor, 5, 150, 10));
    }

    /**
     * Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
     *
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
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
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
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
     * <p><code>alpha</code> weighs smoothness and <code>gamma</code> the gradient, against brightness from 0 to 1.
     * There are up to <code>outerIterations</code> levels, at most 1000, each <code>scaleFactor</code> (0.01 to 0.99)
     * times the size of the last and none below 16 pixels. Each is warped once, and its robust weights are renewed
     * <code>innerIterations</code> times, at most 1000. Each renewal gets <code>solverIterations</code> sweeps of
     * over-relaxation, at most 100,000 over a level.
     *
     * <p>With <code>alpha = 0.197</code>, <code>gamma = 50.0</code>, <code>scaleFactor = 0.8</code>,
     * <code>innerIterations = 5</code>, <code>outerIterations = 150</code>, <code>solverIterations = 10</code>.
     */
    public CudaBroxOpticalFlow() {
        super(Exports.gpucvCudaBroxOpticalFlowNew(0.197, 50.0, 0.8, 5, 150, 10));
    }
}
