// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one. */
public class CudaFilter extends Resource {
    CudaFilter(Owned owned) {
        super(owned, Exports::gpucvCudaFilterRelease);
    }

    /**
     * Filters <code>image</code>, which must have the type that the filter was made for.
     *
     * <p>In every filter, an anchor of -1 is the window's middle, a <code>dst_depth</code> of Default is the source's,
     * and a column border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.
     *
     * <p>Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in
     * 64F where a depth is 32S or 64F, so a result may round the other way.
     */
    public void apply(InputArray image, Image dst, Stream stream) {
        Exports.gpucvCudaFilterApply(this, image, dst, stream);
    }

    /**
     * Filters <code>image</code>, which must have the type that the filter was made for.
     *
     * <p>In every filter, an anchor of -1 is the window's middle, a <code>dst_depth</code> of Default is the source's,
     * and a column border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
     *
     * <p>Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.
     *
     * <p>Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in
     * 64F where a depth is 32S or 64F, so a result may round the other way.
     *
     * <p>With <code>stream = null</code>.
     */
    public void apply(InputArray image, Image dst) {
        Exports.gpucvCudaFilterApply(this, image, dst, null);
    }
}
