// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** The shape of a structuring element. */
public final class ElementShape extends Enumeration {
    /** All of the rectangle. */
    public static final ElementShape RECTANGLE = new ElementShape("RECTANGLE", 0);
    /** The anchor's row and column. */
    public static final ElementShape CROSS = new ElementShape("CROSS", 1);
    /** The ellipse that fills the rectangle. */
    public static final ElementShape ELLIPSE = new ElementShape("ELLIPSE", 2);
    public static final ElementShape CUSTOM = new ElementShape("CUSTOM", 100);

    private static final ElementShape[] ALL_NAMED = {RECTANGLE, CROSS, ELLIPSE, CUSTOM};
    private static final long serialVersionUID = 1;

    private ElementShape(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ElementShape of(int value) {
        return named(ALL_NAMED, new ElementShape(null, value));
    }

    /** This with a flag added. */
    public ElementShape or(ElementShape flag) {
        return of(value() | flag.value());
    }
}
