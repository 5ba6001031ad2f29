// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** What lies outside an image. */
public final class BorderType extends Enumeration {
    /** A given value. */
    public static final BorderType CONSTANT = new BorderType("CONSTANT", 0);
    /** The nearest edge pixel: aaa|abc. */
    public static final BorderType REPLICATE = new BorderType("REPLICATE", 1);
    /** The image mirrored, edge included: cba|abc. */
    public static final BorderType REFLECT = new BorderType("REFLECT", 2);
    /** The image repeated: abc|abc. */
    public static final BorderType WRAP = new BorderType("WRAP", 3);
    /** The image mirrored about its edge pixel: cb|abc. */
    public static final BorderType REFLECT101 = new BorderType("REFLECT101", 4);
    public static final BorderType NEGATIVE_ONE = new BorderType("NEGATIVE_ONE", -1);
    public static final BorderType DEFAULT = REFLECT101;
    public static final BorderType TRANSPARENT = new BorderType("TRANSPARENT", 5);
    public static final BorderType ISOLATED = new BorderType("ISOLATED", 16);

    private static final BorderType[] ALL_NAMED = {CONSTANT, REPLICATE, REFLECT, WRAP, REFLECT101, NEGATIVE_ONE,
            DEFAULT, TRANSPARENT, ISOLATED};
    private static final long serialVersionUID = 1;

    private BorderType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static BorderType of(int value) {
        return named(ALL_NAMED, new BorderType(null, value));
    }

    /** This with a flag added. */
    public BorderType or(BorderType flag) {
        return of(value() | flag.value());
    }
}
