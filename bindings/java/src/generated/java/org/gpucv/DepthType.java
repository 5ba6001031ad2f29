// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** The type of one channel of one pixel. */
public final class DepthType extends Enumeration {
    /** The source's depth. */
    public static final DepthType DEFAULT = new DepthType("DEFAULT", -1);
    /** 8-bit unsigned. */
    public static final DepthType CV8U = new DepthType("CV8U", 0);
    /** 8-bit signed. */
    public static final DepthType CV8S = new DepthType("CV8S", 1);
    /** 16-bit unsigned. */
    public static final DepthType CV16U = new DepthType("CV16U", 2);
    /** 16-bit signed. */
    public static final DepthType CV16S = new DepthType("CV16S", 3);
    /** 32-bit signed. */
    public static final DepthType CV32S = new DepthType("CV32S", 4);
    /** 32-bit floating point. */
    public static final DepthType CV32F = new DepthType("CV32F", 5);
    /** 64-bit floating point. */
    public static final DepthType CV64F = new DepthType("CV64F", 6);
    /** 16-bit floating point. */
    public static final DepthType CV16F = new DepthType("CV16F", 7);

    private static final DepthType[] ALL_NAMED = {DEFAULT, CV8U, CV8S, CV16U, CV16S, CV32S, CV32F, CV64F, CV16F};
    private static final long serialVersionUID = 1;

    private DepthType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static DepthType of(int value) {
        return named(ALL_NAMED, new DepthType(null, value));
    }

    /** This with a flag added. */
    public DepthType or(DepthType flag) {
        return of(value() | flag.value());
    }
}
