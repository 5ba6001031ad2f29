// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How a frame holds its colours. */
public final class FrameFormat extends Enumeration {
    /** Blue, green, red and perhaps alpha, or one channel of grey. */
    public static final FrameFormat BGR = new FrameFormat("BGR", 0);
    /** The same with red first. */
    public static final FrameFormat RGB = new FrameFormat("RGB", 1);
    /** 8-bit luma, and a plane of half its width and height with pairs of U and V. */
    public static final FrameFormat NV12 = new FrameFormat("NV12", 2);
    /** Nv12 with V before U. */
    public static final FrameFormat NV21 = new FrameFormat("NV21", 3);
    /** Nv12 with 16-bit samples, whose high 10 bits are used. */
    public static final FrameFormat P010 = new FrameFormat("P010", 4);
    /** 8-bit luma, and planes of U and of V with half its width and height. */
    public static final FrameFormat I420 = new FrameFormat("I420", 5);

    private static final FrameFormat[] ALL_NAMED = {BGR, RGB, NV12, NV21, P010, I420};
    private static final long serialVersionUID = 1;

    private FrameFormat(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static FrameFormat of(int value) {
        return named(ALL_NAMED, new FrameFormat(null, value));
    }

    /** This with a flag added. */
    public FrameFormat or(FrameFormat flag) {
        return of(value() | flag.value());
    }
}
