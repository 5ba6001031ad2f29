// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** How a file is read. All but <code>Unchanged</code> are flags that can be added up. */
public final class ImreadModes extends Enumeration {
    /** With its own depth and its alpha, and not turned by its EXIF orientation. */
    public static final ImreadModes UNCHANGED = new ImreadModes("UNCHANGED", -1);
    /** As one channel. */
    public static final ImreadModes GRAYSCALE = new ImreadModes("GRAYSCALE", 0);
    /** As BGR. */
    public static final ImreadModes COLOR = new ImreadModes("COLOR", 1);
    /** With its own depth, not as 8U. */
    public static final ImreadModes ANY_DEPTH = new ImreadModes("ANY_DEPTH", 2);
    /** As BGR if it has colour, else as one channel. */
    public static final ImreadModes ANY_COLOR = new ImreadModes("ANY_COLOR", 4);
    /** Ignored. */
    public static final ImreadModes LOAD_GDAL = new ImreadModes("LOAD_GDAL", 8);
    /** As one channel, at half the size. */
    public static final ImreadModes REDUCED_GRAYSCALE2 = new ImreadModes("REDUCED_GRAYSCALE2", 16);
    /** As BGR, at half the size. */
    public static final ImreadModes REDUCED_COLOR2 = new ImreadModes("REDUCED_COLOR2", 17);
    /** As one channel, at a quarter of the size. */
    public static final ImreadModes REDUCED_GRAYSCALE4 = new ImreadModes("REDUCED_GRAYSCALE4", 32);
    /** As BGR, at a quarter of the size. */
    public static final ImreadModes REDUCED_COLOR4 = new ImreadModes("REDUCED_COLOR4", 33);
    /** As one channel, at an eighth of the size. */
    public static final ImreadModes REDUCED_GRAYSCALE8 = new ImreadModes("REDUCED_GRAYSCALE8", 64);
    /** As BGR, at an eighth of the size. */
    public static final ImreadModes REDUCED_COLOR8 = new ImreadModes("REDUCED_COLOR8", 65);
    /** Not turned by its EXIF orientation. */
    public static final ImreadModes IGNORE_ORIENTATION = new ImreadModes("IGNORE_ORIENTATION", 128);
    /** As RGB. */
    public static final ImreadModes COLOR_RGB = new ImreadModes("COLOR_RGB", 256);
    public static final ImreadModes COLOR_BGR = COLOR;

    private static final ImreadModes[] ALL_NAMED = {UNCHANGED, GRAYSCALE, COLOR, ANY_DEPTH, ANY_COLOR, LOAD_GDAL,
            REDUCED_GRAYSCALE2, REDUCED_COLOR2, REDUCED_GRAYSCALE4, REDUCED_COLOR4, REDUCED_GRAYSCALE8, REDUCED_COLOR8,
            IGNORE_ORIENTATION, COLOR_RGB, COLOR_BGR};
    private static final long serialVersionUID = 1;

    private ImreadModes(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ImreadModes of(int value) {
        return named(ALL_NAMED, new ImreadModes(null, value));
    }

    /** This with a flag added. */
    public ImreadModes or(ImreadModes flag) {
        return of(value() | flag.value());
    }
}
