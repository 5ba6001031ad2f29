// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** The ITU-R recommendation whose weights make luma and chroma of red, green and blue. */
public final class YuvStandard extends Enumeration {
    /** Standard-definition video, and JPEG. */
    public static final YuvStandard BT601 = new YuvStandard("BT601", 0);
    /** High-definition video. */
    public static final YuvStandard BT709 = new YuvStandard("BT709", 1);
    /** Ultra-high-definition video, with non-constant luminance. */
    public static final YuvStandard BT2020 = new YuvStandard("BT2020", 2);

    private static final YuvStandard[] ALL_NAMED = {BT601, BT709, BT2020};
    private static final long serialVersionUID = 1;

    private YuvStandard(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static YuvStandard of(int value) {
        return named(ALL_NAMED, new YuvStandard(null, value));
    }

    /** This with a flag added. */
    public YuvStandard or(YuvStandard flag) {
        return of(value() | flag.value());
    }
}
