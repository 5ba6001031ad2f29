// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How AlphaComp lays its first image against its second. */
public final class AlphaCompTypes extends Enumeration {
    /** The first in front of the second. */
    public static final AlphaCompTypes OVER = new AlphaCompTypes("OVER", 0);
    /** The first, where the second is. */
    public static final AlphaCompTypes IN = new AlphaCompTypes("IN", 1);
    /** The first, where the second is not. */
    public static final AlphaCompTypes OUT = new AlphaCompTypes("OUT", 2);
    /** The first in front of the second, only where the second is. */
    public static final AlphaCompTypes ATOP = new AlphaCompTypes("ATOP", 3);
    /** Each, where the other is not. */
    public static final AlphaCompTypes XOR = new AlphaCompTypes("XOR", 4);
    /** The sum of both. */
    public static final AlphaCompTypes PLUS = new AlphaCompTypes("PLUS", 5);
    /** Over, for colours that are already multiplied by their alpha. */
    public static final AlphaCompTypes OVER_PREMUL = new AlphaCompTypes("OVER_PREMUL", 6);
    /** In, for such colours. */
    public static final AlphaCompTypes IN_PREMUL = new AlphaCompTypes("IN_PREMUL", 7);
    /** Out, for such colours. */
    public static final AlphaCompTypes OUT_PREMUL = new AlphaCompTypes("OUT_PREMUL", 8);
    /** Atop, for such colours. */
    public static final AlphaCompTypes ATOP_PREMUL = new AlphaCompTypes("ATOP_PREMUL", 9);
    /** Xor, for such colours. */
    public static final AlphaCompTypes XOR_PREMUL = new AlphaCompTypes("XOR_PREMUL", 10);
    /** Plus, for such colours. */
    public static final AlphaCompTypes PLUS_PREMUL = new AlphaCompTypes("PLUS_PREMUL", 11);
    /** The first, with its colour multiplied by its alpha. */
    public static final AlphaCompTypes PREMUL = new AlphaCompTypes("PREMUL", 12);

    private static final AlphaCompTypes[] ALL_NAMED = {OVER, IN, OUT, ATOP, XOR, PLUS, OVER_PREMUL, IN_PREMUL,
            OUT_PREMUL, ATOP_PREMUL, XOR_PREMUL, PLUS_PREMUL, PREMUL};
    private static final long serialVersionUID = 1;

    private AlphaCompTypes(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static AlphaCompTypes of(int value) {
        return named(ALL_NAMED, new AlphaCompTypes(null, value));
    }

    /** This with a flag added. */
    public AlphaCompTypes or(AlphaCompTypes flag) {
        return of(value() | flag.value());
    }
}
