// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** Which matrices Gemm transposes. The flags are added together. */
public final class GemmType extends Enumeration {
    /** None. */
    public static final GemmType DEFAULT = new GemmType("DEFAULT", 0);
    /** The left factor. */
    public static final GemmType SRC1_TRANSPOSE = new GemmType("SRC1_TRANSPOSE", 1);
    /** The right factor. */
    public static final GemmType SRC2TRANSPOSE = new GemmType("SRC2TRANSPOSE", 2);
    /** The matrix that is added. */
    public static final GemmType SRC3_TRANSPOSE = new GemmType("SRC3_TRANSPOSE", 4);

    private static final GemmType[] ALL_NAMED = {DEFAULT, SRC1_TRANSPOSE, SRC2TRANSPOSE, SRC3_TRANSPOSE};
    private static final long serialVersionUID = 1;

    private GemmType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static GemmType of(int value) {
        return named(ALL_NAMED, new GemmType(null, value));
    }

    /** This with a flag added. */
    public GemmType or(GemmType flag) {
        return of(value() | flag.value());
    }
}
