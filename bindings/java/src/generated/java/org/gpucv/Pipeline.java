// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import java.util.List;
import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Recorded calls, fused into as few kernels as give the same bits. */
public class Pipeline extends Resource {
    Pipeline(Owned owned) {
        super(owned, Exports::gpucvPipelineRelease);
    }

    /**
     * Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
     *
     * <p>An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
     */
    public void run(List<? extends InputArray> inputs, List<? extends Image> outputs, Stream stream) {
        Exports.gpucvPipelineRun(this, inputs, outputs, stream);
    }

    /**
     * Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
     *
     * <p>An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
     *
     * <p>With <code>stream = null</code>.
     */
    public void run(List<? extends InputArray> inputs, List<? extends Image> outputs) {
        Exports.gpucvPipelineRun(this, inputs, outputs, null);
    }

    /**
     * Runs the pipeline on <code>sets</code> sets of images: in one launch, if it is one kernel. Each list holds set
     * after set.
     */
    public void runBatch(long sets, List<? extends InputArray> inputs, List<? extends Image> outputs, Stream stream) {
        Exports.gpucvPipelineRunBatch(this, sets, inputs, outputs, stream);
    }

    /**
     * Runs the pipeline on <code>sets</code> sets of images: in one launch, if it is one kernel. Each list holds set
     * after set.
     *
     * <p>With <code>stream = null</code>.
     */
    public void runBatch(long sets, List<? extends InputArray> inputs, List<? extends Image> outputs) {
        Exports.gpucvPipelineRunBatch(this, sets, inputs, outputs, null);
    }

    /** The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped. */
    public String describe() {
        return Exports.gpucvPipelineDescribe(this);
    }
}
