// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** An option for writing a file. Only <code>JpegQuality</code> and <code>PngCompression</code> have an effect. */
public final class ImwriteFlags extends Enumeration {
    /** 0 to 100; 95 if absent. */
    public static final ImwriteFlags JPEG_QUALITY = new ImwriteFlags("JPEG_QUALITY", 1);
    public static final ImwriteFlags JPEG_PROGRESSIVE = new ImwriteFlags("JPEG_PROGRESSIVE", 2);
    public static final ImwriteFlags JPEG_OPTIMIZE = new ImwriteFlags("JPEG_OPTIMIZE", 3);
    public static final ImwriteFlags JPEG_RST_INTERVAL = new ImwriteFlags("JPEG_RST_INTERVAL", 4);
    public static final ImwriteFlags JPEG_LUMA_QUALITY = new ImwriteFlags("JPEG_LUMA_QUALITY", 5);
    public static final ImwriteFlags JPEG_CHROMA_QUALITY = new ImwriteFlags("JPEG_CHROMA_QUALITY", 6);
    /** 0 to 9; a fast setting if absent. */
    public static final ImwriteFlags PNG_COMPRESSION = new ImwriteFlags("PNG_COMPRESSION", 16);
    public static final ImwriteFlags PNG_STRATEGY = new ImwriteFlags("PNG_STRATEGY", 17);
    public static final ImwriteFlags PNG_BILEVEL = new ImwriteFlags("PNG_BILEVEL", 18);
    public static final ImwriteFlags PXM_BINARY = new ImwriteFlags("PXM_BINARY", 32);
    public static final ImwriteFlags WEBP_QUALITY = new ImwriteFlags("WEBP_QUALITY", 64);
    public static final ImwriteFlags TIFF_COMPRESSION = new ImwriteFlags("TIFF_COMPRESSION", 259);

    private static final ImwriteFlags[] ALL_NAMED = {JPEG_QUALITY, JPEG_PROGRESSIVE, JPEG_OPTIMIZE, JPEG_RST_INTERVAL,
            JPEG_LUMA_QUALITY, JPEG_CHROMA_QUALITY, PNG_COMPRESSION, PNG_STRATEGY, PNG_BILEVEL, PXM_BINARY,
            WEBP_QUALITY, TIFF_COMPRESSION};
    private static final long serialVersionUID = 1;

    private ImwriteFlags(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ImwriteFlags of(int value) {
        return named(ALL_NAMED, new ImwriteFlags(null, value));
    }

    /** This with a flag added. */
    public ImwriteFlags or(ImwriteFlags flag) {
        return of(value() | flag.value());
    }
}
