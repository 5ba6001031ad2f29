// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How Flip mirrors. <code>Horizontal</code> plus <code>Vertical</code> is the same as <code>Both</code>. */
public final class FlipType extends Enumeration {
    /** Left to right and top to bottom. */
    public static final FlipType BOTH = new FlipType("BOTH", -1);
    /** Top to bottom, as in Emgu CV and as OpenCV's flip code 0. */
    public static final FlipType NONE = new FlipType("NONE", 0);
    /** Left to right. */
    public static final FlipType HORIZONTAL = new FlipType("HORIZONTAL", 1);
    /** Top to bottom. */
    public static final FlipType VERTICAL = new FlipType("VERTICAL", 2);

    private static final FlipType[] ALL_NAMED = {BOTH, NONE, HORIZONTAL, VERTICAL};
    private static final long serialVersionUID = 1;

    private FlipType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static FlipType of(int value) {
        return named(ALL_NAMED, new FlipType(null, value));
    }

    /** This with a flag added. */
    public FlipType or(FlipType flag) {
        return of(value() | flag.value());
    }
}
