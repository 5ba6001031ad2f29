// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W). */
public final class TensorLayout extends Enumeration {
    /** Each frame is a plane for each channel. */
    public static final TensorLayout NCHW = new TensorLayout("NCHW", 0);
    /** Each frame is an image whose pixels have the channels. */
    public static final TensorLayout NHWC = new TensorLayout("NHWC", 1);

    private static final TensorLayout[] ALL_NAMED = {NCHW, NHWC};
    private static final long serialVersionUID = 1;

    private TensorLayout(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static TensorLayout of(int value) {
        return named(ALL_NAMED, new TensorLayout(null, value));
    }

    /** This with a flag added. */
    public TensorLayout or(TensorLayout flag) {
        return of(value() | flag.value());
    }
}
