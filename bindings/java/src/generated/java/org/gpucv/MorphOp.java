// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What a morphology filter computes. */
public final class MorphOp extends Enumeration {
    /** The least value under the kernel. */
    public static final MorphOp ERODE = new MorphOp("ERODE", 0);
    /** The greatest value under the kernel. */
    public static final MorphOp DILATE = new MorphOp("DILATE", 1);
    /** Erode, then Dilate. */
    public static final MorphOp OPEN = new MorphOp("OPEN", 2);
    /** Dilate, then Erode. */
    public static final MorphOp CLOSE = new MorphOp("CLOSE", 3);
    /** Dilate less Erode. */
    public static final MorphOp GRADIENT = new MorphOp("GRADIENT", 4);
    /** The image less Open. */
    public static final MorphOp TOPHAT = new MorphOp("TOPHAT", 5);
    /** Close less the image. */
    public static final MorphOp BLACKHAT = new MorphOp("BLACKHAT", 6);
    /** Where a binary 8U image is set under each 1 of the kernel, and clear under each -1. */
    public static final MorphOp HIT_MISS = new MorphOp("HIT_MISS", 7);

    private static final MorphOp[] ALL_NAMED = {ERODE, DILATE, OPEN, CLOSE, GRADIENT, TOPHAT, BLACKHAT, HIT_MISS};
    private static final long serialVersionUID = 1;

    private MorphOp(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static MorphOp of(int value) {
        return named(ALL_NAMED, new MorphOp(null, value));
    }

    /** This with a flag added. */
    public MorphOp or(MorphOp flag) {
        return of(value() | flag.value());
    }
}
