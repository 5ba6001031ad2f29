// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Scores a template at each place in an image. */
public class CudaTemplateMatching extends Resource {
    CudaTemplateMatching(Owned owned) {
        super(owned, Exports::gpucvCudaTemplateMatchingRelease);
    }

    /**
     * A matcher for images and templates of one type. <code>blockSize</code> has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F.
     */
    public CudaTemplateMatching(DepthType depthType, int channels, TemplateMatchingType method, Size blockSize) {
        this(Exports.gpucvCudaTemplateMatchingNew(depthType, channels, method, blockSize));
    }

    /**
     * A matcher for images and templates of one type. <code>blockSize</code> has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F.
     *
     * <p>With <code>blockSize = new Size(0, 0)</code>.
     */
    public CudaTemplateMatching(DepthType depthType, int channels, TemplateMatchingType method) {
        this(Exports.gpucvCudaTemplateMatchingNew(depthType, channels, method, new Size(0, 0)));
    }

    /**
     * Makes a 32FC1 score for each place where <code>templ</code> lies wholly in <code>image</code>, as CPU OpenCV's
     * MatchTemplate does.
     *
     * <p>The template's sides are at most 2048. The time grows with its area.
     *
     * <p>Unlike CPU OpenCV: A template larger than the image is an error.
     */
    public void match(InputArray image, InputArray templ, Image result, Stream stream) {
        Exports.gpucvCudaTemplateMatchingMatch(this, image, templ, result, stream);
    }

    /**
     * Makes a 32FC1 score for each place where <code>templ</code> lies wholly in <code>image</code>, as CPU OpenCV's
     * MatchTemplate does.
     *
     * <p>The template's sides are at most 2048. The time grows with its area.
     *
     * <p>Unlike CPU OpenCV: A template larger than the image is an error.
     *
     * <p>With <code>stream = null</code>.
     */
    public void match(InputArray image, InputArray templ, Image result) {
        Exports.gpucvCudaTemplateMatchingMatch(this, image, templ, result, null);
    }
}
