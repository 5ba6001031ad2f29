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
     * A matcher for images and templates of one type.
     *
     * <p>- <code>depthType</code>: The depth of the images and templates.
     *
     * <p>- <code>channels</code>: The number of channels of the images and templates. It is 1 to 4.
     *
     * <p>- <code>method</code>: How a template is scored.
     *
     * <p>- <code>blockSize</code>: It has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
     */
    public CudaTemplateMatching(DepthType depthType, int channels, TemplateMatchingType method, Size blockSize) {
        this(Exports.gpucvCudaTemplateMatchingNew(depthType, channels, method, blockSize));
    }

    /**
     * A matcher for images and templates of one type.
     *
     * <p>- <code>depthType</code>: The depth of the images and templates.
     *
     * <p>- <code>channels</code>: The number of channels of the images and templates. It is 1 to 4.
     *
     * <p>- <code>method</code>: How a template is scored.
     *
     * <p>- <code>blockSize</code>: It has no effect.
     *
     * <p>Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
     *
     * <p>With <code>blockSize = new Size(0, 0)</code>.
     */
    public CudaTemplateMatching(DepthType depthType, int channels, TemplateMatchingType method) {
        this(Exports.gpucvCudaTemplateMatchingNew(depthType, channels, method, new Size(0, 0)));
    }

    /** The depth of the images and templates. */
    public DepthType getDepthType() {
        return Exports.gpucvCudaTemplateMatchingGetDepthType(this);
    }

    /** The depth of the images and templates. */
    public void setDepthType(DepthType depthType) {
        Exports.gpucvCudaTemplateMatchingSetDepthType(this, depthType);
    }

    /** The number of channels of the images and templates. It is 1 to 4. */
    public int getChannels() {
        return Exports.gpucvCudaTemplateMatchingGetChannels(this);
    }

    /** The number of channels of the images and templates. It is 1 to 4. */
    public void setChannels(int channels) {
        Exports.gpucvCudaTemplateMatchingSetChannels(this, channels);
    }

    /** How a template is scored. */
    public TemplateMatchingType getMethod() {
        return Exports.gpucvCudaTemplateMatchingGetMethod(this);
    }

    /** How a template is scored. */
    public void setMethod(TemplateMatchingType method) {
        Exports.gpucvCudaTemplateMatchingSetMethod(this, method);
    }

    /** It has no effect. */
    public Size getBlockSize() {
        return Exports.gpucvCudaTemplateMatchingGetBlockSize(this);
    }

    /** It has no effect. */
    public void setBlockSize(Size blockSize) {
        Exports.gpucvCudaTemplateMatchingSetBlockSize(this, blockSize);
    }

    /**
     * Makes a 32FC1 score for each place where <code>templ</code> lies wholly in <code>image</code>, as CPU OpenCV's
     * MatchTemplate does.
     *
     * <p>The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the
     * time hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil
     * is summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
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
     * <p>The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the
     * time hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil
     * is summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
     *
     * <p>Unlike CPU OpenCV: A template larger than the image is an error.
     *
     * <p>With <code>stream = null</code>.
     */
    public void match(InputArray image, InputArray templ, Image result) {
        Exports.gpucvCudaTemplateMatchingMatch(this, image, templ, result, null);
    }
}
