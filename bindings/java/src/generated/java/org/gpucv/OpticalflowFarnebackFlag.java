// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** Options of Farneback's optical flow, which may be added. */
public final class OpticalflowFarnebackFlag extends Enumeration {
    /** Starts from no motion, and weighs a window's pixels equally. */
    public static final OpticalflowFarnebackFlag DEFAULT = new OpticalflowFarnebackFlag("DEFAULT", 0);
    /** Starts from what <code>flow</code> holds. */
    public static final OpticalflowFarnebackFlag USE_INITIAL_FLOW = new OpticalflowFarnebackFlag("USE_INITIAL_FLOW", 4);
    /** Weighs a window's pixels by a Gaussian. */
    public static final OpticalflowFarnebackFlag FARNEBACK_GAUSSIAN =
            new OpticalflowFarnebackFlag("FARNEBACK_GAUSSIAN", 256);

    private static final OpticalflowFarnebackFlag[] ALL_NAMED = {DEFAULT, USE_INITIAL_FLOW, FARNEBACK_GAUSSIAN};
    private static final long serialVersionUID = 1;

    private OpticalflowFarnebackFlag(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static OpticalflowFarnebackFlag of(int value) {
        return named(ALL_NAMED, new OpticalflowFarnebackFlag(null, value));
    }

    /** This with a flag added. */
    public OpticalflowFarnebackFlag or(OpticalflowFarnebackFlag flag) {
        return of(value() | flag.value());
    }
}
