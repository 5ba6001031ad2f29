// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * How an image is sampled between its pixels. Add <code>HalfPixel</code> to make Resize sample as CPU OpenCV does, or
 * <code>Antialias</code> to make it filter as Pillow and PyTorch do.
 */
public final class Inter extends Enumeration {
    /** One pixel. */
    public static final Inter NEAREST = new Inter("NEAREST", 0);
    /** Bilinear, over 2x2 pixels. */
    public static final Inter LINEAR = new Inter("LINEAR", 1);
    /** Bicubic, over 4x4 pixels. */
    public static final Inter CUBIC = new Inter("CUBIC", 2);
    /** The mean of the area that a pixel covers. */
    public static final Inter AREA = new Inter("AREA", 3);
    /** Lanczos, over 8x8 pixels. */
    public static final Inter LANCZOS4 = new Inter("LANCZOS4", 4);
    /** Bilinear with 8-bit weights, as CPU OpenCV's bit-exact mode. */
    public static final Inter LINEAR_EXACT = new Inter("LINEAR_EXACT", 5);
    /** The pixel nearest to the centre, as CPU OpenCV's bit-exact mode. */
    public static final Inter NEAREST_EXACT = new Inter("NEAREST_EXACT", 6);
    public static final Inter HALF_PIXEL = new Inter("HALF_PIXEL", 256);
    public static final Inter ANTIALIAS = new Inter("ANTIALIAS", 512);

    private static final Inter[] ALL_NAMED = {NEAREST, LINEAR, CUBIC, AREA, LANCZOS4, LINEAR_EXACT, NEAREST_EXACT,
            HALF_PIXEL, ANTIALIAS};
    private static final long serialVersionUID = 1;

    private Inter(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static Inter of(int value) {
        return named(ALL_NAMED, new Inter(null, value));
    }

    /** This with a flag added. */
    public Inter or(Inter flag) {
        return of(value() | flag.value());
    }
}
