// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What Reduce leaves of an image. */
public final class ReduceDimension extends Enumeration {
    /** One row: a pixel for each column. */
    public static final ReduceDimension SINGLE_ROW = new ReduceDimension("SINGLE_ROW", 0);
    /** One column: a pixel for each row. */
    public static final ReduceDimension SINGLE_COL = new ReduceDimension("SINGLE_COL", 1);
    /** Reduce refuses it. */
    public static final ReduceDimension AUTO = new ReduceDimension("AUTO", -1);

    private static final ReduceDimension[] ALL_NAMED = {SINGLE_ROW, SINGLE_COL, AUTO};
    private static final long serialVersionUID = 1;

    private ReduceDimension(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ReduceDimension of(int value) {
        return named(ALL_NAMED, new ReduceDimension(null, value));
    }

    /** This with a flag added. */
    public ReduceDimension or(ReduceDimension flag) {
        return of(value() | flag.value());
    }
}
