// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What Reduce takes of each row or column. */
public final class ReduceType extends Enumeration {
    /** The sum. */
    public static final ReduceType REDUCE_SUM = new ReduceType("REDUCE_SUM", 0);
    /** The mean. */
    public static final ReduceType REDUCE_AVG = new ReduceType("REDUCE_AVG", 1);
    /** The largest element. */
    public static final ReduceType REDUCE_MAX = new ReduceType("REDUCE_MAX", 2);
    /** The smallest element. */
    public static final ReduceType REDUCE_MIN = new ReduceType("REDUCE_MIN", 3);
    /** The sum of the squares. */
    public static final ReduceType REDUCE_SUM2 = new ReduceType("REDUCE_SUM2", 4);

    private static final ReduceType[] ALL_NAMED = {REDUCE_SUM, REDUCE_AVG, REDUCE_MAX, REDUCE_MIN, REDUCE_SUM2};
    private static final long serialVersionUID = 1;

    private ReduceType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ReduceType of(int value) {
        return named(ALL_NAMED, new ReduceType(null, value));
    }

    /** This with a flag added. */
    public ReduceType or(ReduceType flag) {
        return of(value() | flag.value());
    }
}
