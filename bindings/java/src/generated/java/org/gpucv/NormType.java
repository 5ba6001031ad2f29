// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A measure of all the elements of an image. The Norm of two images also takes <code>Relative</code> or
 * <code>Diff</code> added to it.
 */
public final class NormType extends Enumeration {
    /** The largest absolute value. */
    public static final NormType C = new NormType("C", 1);
    /** The sum of the absolute values. */
    public static final NormType L1 = new NormType("L1", 2);
    /** The square root of the sum of the squares. */
    public static final NormType L2 = new NormType("L2", 4);
    /** The range from the smallest to the largest. Only Normalize takes it. */
    public static final NormType MIN_MAX = new NormType("MIN_MAX", 32);
    public static final NormType NORM_MASK = new NormType("NORM_MASK", 7);
    public static final NormType RELATIVE = new NormType("RELATIVE", 8);
    public static final NormType DIFF = new NormType("DIFF", 16);
    public static final NormType DIFF_C = new NormType("DIFF_C", 17);
    public static final NormType DIFF_L1 = new NormType("DIFF_L1", 18);
    public static final NormType DIFF_L2 = new NormType("DIFF_L2", 20);
    public static final NormType RELATIVE_C = new NormType("RELATIVE_C", 9);
    public static final NormType RELATIVE_L1 = new NormType("RELATIVE_L1", 10);
    public static final NormType RELATIVE_L2 = new NormType("RELATIVE_L2", 12);

    private static final NormType[] ALL_NAMED = {C, L1, L2, MIN_MAX, NORM_MASK, RELATIVE, DIFF, DIFF_C, DIFF_L1,
            DIFF_L2, RELATIVE_C, RELATIVE_L1, RELATIVE_L2};
    private static final long serialVersionUID = 1;

    private NormType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static NormType of(int value) {
        return named(ALL_NAMED, new NormType(null, value));
    }

    /** This with a flag added. */
    public NormType or(NormType flag) {
        return of(value() | flag.value());
    }
}
