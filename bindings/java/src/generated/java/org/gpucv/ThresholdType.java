// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * What Threshold makes of a value x, given the threshold t and the maximum m. Add <code>Otsu</code> to have t chosen.
 */
public final class ThresholdType extends Enumeration {
    /** m where x is above t, else 0. */
    public static final ThresholdType BINARY = new ThresholdType("BINARY", 0);
    /** 0 where x is above t, else m. */
    public static final ThresholdType BINARY_INV = new ThresholdType("BINARY_INV", 1);
    /** t where x is above t, else x. */
    public static final ThresholdType TRUNC = new ThresholdType("TRUNC", 2);
    /** x where x is above t, else 0. */
    public static final ThresholdType TO_ZERO = new ThresholdType("TO_ZERO", 3);
    /** 0 where x is above t, else x. */
    public static final ThresholdType TO_ZERO_INV = new ThresholdType("TO_ZERO_INV", 4);
    public static final ThresholdType MASK = new ThresholdType("MASK", 7);
    public static final ThresholdType OTSU = new ThresholdType("OTSU", 8);
    public static final ThresholdType TRIANGLE = new ThresholdType("TRIANGLE", 16);

    private static final ThresholdType[] ALL_NAMED = {BINARY, BINARY_INV, TRUNC, TO_ZERO, TO_ZERO_INV, MASK, OTSU,
            TRIANGLE};
    private static final long serialVersionUID = 1;

    private ThresholdType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ThresholdType of(int value) {
        return named(ALL_NAMED, new ThresholdType(null, value));
    }

    /** This with a flag added. */
    public ThresholdType or(ThresholdType flag) {
        return of(value() | flag.value());
    }
}
