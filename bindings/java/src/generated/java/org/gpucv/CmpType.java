// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How Compare relates a to b. */
public final class CmpType extends Enumeration {
    /** a is b. */
    public static final CmpType EQUAL = new CmpType("EQUAL", 0);
    /** a is above b. */
    public static final CmpType GREATER_THAN = new CmpType("GREATER_THAN", 1);
    /** a is b or above it. */
    public static final CmpType GREATER_EQUAL = new CmpType("GREATER_EQUAL", 2);
    /** a is below b. */
    public static final CmpType LESS_THAN = new CmpType("LESS_THAN", 3);
    /** a is b or below it. */
    public static final CmpType LESS_EQUAL = new CmpType("LESS_EQUAL", 4);
    /** a is not b. */
    public static final CmpType NOT_EQUAL = new CmpType("NOT_EQUAL", 5);

    private static final CmpType[] ALL_NAMED = {EQUAL, GREATER_THAN, GREATER_EQUAL, LESS_THAN, LESS_EQUAL, NOT_EQUAL};
    private static final long serialVersionUID = 1;

    private CmpType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static CmpType of(int value) {
        return named(ALL_NAMED, new CmpType(null, value));
    }

    /** This with a flag added. */
    public CmpType or(CmpType flag) {
        return of(value() | flag.value());
    }
}
