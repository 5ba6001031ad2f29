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
     * An equalizer over a grid of tiles.
     *
     * <p>- <code>clipLimit</code>: A tile's histogram is clipped at this many times its mean; 0 or less means not at
     * all.
     *
     * <p>- <code>tileGridSize</code>: The number of tiles across and down. Each side is 1 to 256.
     */
    public CudaClahe(double clipLimit, Size tileGridSize) {
        this(Exports.gpucvCudaClaheNew(clipLimit, tileGridSize));
    }

    /**
     * An equalizer over a grid of tiles.
     *
     * <p>- <code>clipLimit</code>: A tile's histogram is clipped at this many times its mean; 0 or less means not at
     * all.
     *
     * <p>- <code>tileGridSize</code>: The number of tiles across and down. Each side is 1 to 256.
     *
     * <p>With <code>tileGridSize = new Size(8, 8)</code>.
     */
    public CudaClahe(double clipLimit) {
        this(Exports.gpucvCudaClaheNew(clipLimit, new Size(8, 8)));
    }

    /**
     * An equalizer over a grid of tiles.
     *
     * <p>- <code>clipLimit</code>: A tile's histogram is clipped at this many times its mean; 0 or less means not at
     * all.
     *
     * <p>- <code>tileGridSize</code>: The number of tiles across and down. Each side is 1 to 256.
     *
     * <p>With <code>clipLimit = 40.0</code>, <code>tileGridSize = new Size(8, 8)</code>.
     */
    public CudaClahe() {
        this(Exports.gpucvCudaClaheNew(40.0, new Size(8, 8)));
    }

    /** A tile's histogram is clipped at this many times its mean; 0 or less means not at all. */
    public double getClipLimit() {
        return Exports.gpucvCudaClaheGetClipLimit(this);
    }

    /** A tile's histogram is clipped at this many times its mean; 0 or less means not at all. */
    public void setClipLimit(double clipLimit) {
        Exports.gpucvCudaClaheSetClipLimit(this, clipLimit);
    }

    /** The number of tiles across and down. Each side is 1 to 256. */
    public Size getTileGridSize() {
        return Exports.gpucvCudaClaheGetTileGridSize(this);
    }

    /** The number of tiles across and down. Each side is 1 to 256. */
    public void setTileGridSize(Size tileGridSize) {
        Exports.gpucvCudaClaheSetTileGridSize(this, tileGridSize);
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
