// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** What each value of a byte becomes. */
public class CudaLookUpTable extends Resource {
    CudaLookUpTable(Owned owned) {
        super(owned, Exports::gpucvCudaLookUpTableRelease);
    }

    /** A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each. */
    public CudaLookUpTable(InputArray lookUpTable) {
        this(Exports.gpucvCudaLookUpTableNew(lookUpTable));
    }

    /**
     * Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
     *
     * <p>Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
     */
    public void transform(InputArray image, Image dst, Stream stream) {
        Exports.gpucvCudaLookUpTableTransform(this, image, dst, stream);
    }

    /**
     * Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
     *
     * <p>Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
     *
     * <p>With <code>stream = null</code>.
     */
    public void transform(InputArray image, Image dst) {
        Exports.gpucvCudaLookUpTableTransform(this, image, dst, null);
    }
}
