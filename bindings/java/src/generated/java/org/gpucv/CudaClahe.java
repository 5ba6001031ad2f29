// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

import org.gpucv.internal.Exports;
import org.gpucv.internal.Owned;

/** Contrast-limited adaptive histogram equalization. */
public class CudaClahe extends Resource {
    CudaClahe(Owned owned) {
        super(owned, Exports::gpucvCudaClaheRelease);
    }

    /**
     * An equalizer over a grid of tiles, at most 256 each way.
     *
     * <p>A tile's histogram is clipped at <code>clipLimit</code> times its mean; 0 or less means not at all.
     */
    public CudaClahe(double clipLimit, Size tileGridSize) {
        this(Exports.gpucvCudaClaheNew(clipLimit, tileGridSize));
    }

    /**
     * Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
     *
     * <p>Types: 8UC1 and 16UC1.
     */
    public void apply(InputArray source, Image dst, Stream stream) {
        Exports.gpucvCudaClaheApply(this, source, dst, stream);
    }

    /**
     * Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
     *
     * <p>Types: 8UC1 and 16UC1.
     *
     * <p>With <code>stream = null</code>.
     */
    public void apply(InputArray source, Image dst) {
        Exports.gpucvCudaClaheApply(this, source, dst, null);
    }
}
