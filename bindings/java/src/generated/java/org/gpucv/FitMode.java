// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How a frame is brought to a model's size. */
public final class FitMode extends Enumeration {
    /** Each side is scaled to its own length. */
    public static final FitMode STRETCH = new FitMode("STRETCH", 0);
    /** The frame keeps its shape, and lies whole in the middle, between two bars. */
    public static final FitMode LETTERBOX = new FitMode("LETTERBOX", 1);
    /** The frame keeps its shape and covers the result, which is its middle. */
    public static final FitMode CENTER_CROP = new FitMode("CENTER_CROP", 2);

    private static final FitMode[] ALL_NAMED = {STRETCH, LETTERBOX, CENTER_CROP};
    private static final long serialVersionUID = 1;

    private FitMode(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static FitMode of(int value) {
        return named(ALL_NAMED, new FitMode(null, value));
    }

    /** This with a flag added. */
    public FitMode or(FitMode flag) {
        return of(value() | flag.value());
    }
}
