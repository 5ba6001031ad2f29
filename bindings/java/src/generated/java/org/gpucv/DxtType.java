// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** Flags of Dft, to be added together. */
public final class DxtType extends Enumeration {
    /** From a signal to its spectrum. */
    public static final DxtType FORWARD = new DxtType("FORWARD", 0);
    /** From a spectrum to its signal. */
    public static final DxtType INVERSE = new DxtType("INVERSE", 1);
    /** Divides by the number of points in a transform. */
    public static final DxtType SCALE = new DxtType("SCALE", 2);
    /** Transforms each row by itself. */
    public static final DxtType ROWS = new DxtType("ROWS", 4);
    /** Gives the whole spectrum of real data, not half of it. */
    public static final DxtType COMPLEX_OUTPUT = new DxtType("COMPLEX_OUTPUT", 16);
    /** Gives one channel. */
    public static final DxtType REAL_OUTPUT = new DxtType("REAL_OUTPUT", 32);
    /** Demands a complex source. */
    public static final DxtType COMPLEX_INPUT = new DxtType("COMPLEX_INPUT", 64);
    public static final DxtType INV_SCALE = new DxtType("INV_SCALE", 3);

    private static final DxtType[] ALL_NAMED = {FORWARD, INVERSE, SCALE, ROWS, COMPLEX_OUTPUT, REAL_OUTPUT,
            COMPLEX_INPUT, INV_SCALE};
    private static final long serialVersionUID = 1;

    private DxtType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static DxtType of(int value) {
        return named(ALL_NAMED, new DxtType(null, value));
    }

    /** This with a flag added. */
    public DxtType or(DxtType flag) {
        return of(value() | flag.value());
    }
}
