// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How a template is scored against the window under it. A normed score is divided by the lengths of both. */
public final class TemplateMatchingType extends Enumeration {
    /** The sum of squared differences. The least is the best. */
    public static final TemplateMatchingType SQDIFF = new TemplateMatchingType("SQDIFF", 0);
    /** Sqdiff, normed, and at most 1. */
    public static final TemplateMatchingType SQDIFF_NORMED = new TemplateMatchingType("SQDIFF_NORMED", 1);
    /** The sum of products. */
    public static final TemplateMatchingType CCORR = new TemplateMatchingType("CCORR", 2);
    /** Ccorr, normed. */
    public static final TemplateMatchingType CCORR_NORMED = new TemplateMatchingType("CCORR_NORMED", 3);
    /** The sum of products, with each channel's mean taken off both. */
    public static final TemplateMatchingType CCOEFF = new TemplateMatchingType("CCOEFF", 4);
    /** Ccoeff, normed: from -1 to 1. */
    public static final TemplateMatchingType CCOEFF_NORMED = new TemplateMatchingType("CCOEFF_NORMED", 5);

    private static final TemplateMatchingType[] ALL_NAMED = {SQDIFF, SQDIFF_NORMED, CCORR, CCORR_NORMED, CCOEFF,
            CCOEFF_NORMED};
    private static final long serialVersionUID = 1;

    private TemplateMatchingType(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static TemplateMatchingType of(int value) {
        return named(ALL_NAMED, new TemplateMatchingType(null, value));
    }

    /** This with a flag added. */
    public TemplateMatchingType or(TemplateMatchingType flag) {
        return of(value() | flag.value());
    }
}
