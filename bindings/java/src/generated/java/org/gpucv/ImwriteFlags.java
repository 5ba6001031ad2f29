// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/** An option for writing a file. An option of another format, or a value that is not listed, is an error. */
public final class ImwriteFlags extends Enumeration {
    /** 0 to 100; 95 if absent. */
    public static final ImwriteFlags JPEG_QUALITY = new ImwriteFlags("JPEG_QUALITY", 1);
    /** 1 for a progressive file; 0 if absent. */
    public static final ImwriteFlags JPEG_PROGRESSIVE = new ImwriteFlags("JPEG_PROGRESSIVE", 2);
    /** 1 to fit the Huffman tables to the image; 0 if absent. */
    public static final ImwriteFlags JPEG_OPTIMIZE = new ImwriteFlags("JPEG_OPTIMIZE", 3);
    /** Blocks from one restart marker to the next, up to 65535; 0, for no markers, if absent. */
    public static final ImwriteFlags JPEG_RST_INTERVAL = new ImwriteFlags("JPEG_RST_INTERVAL", 4);
    /** 0 to 100; <code>JpegQuality</code> if absent. */
    public static final ImwriteFlags JPEG_LUMA_QUALITY = new ImwriteFlags("JPEG_LUMA_QUALITY", 5);
    /** 0 to 100; the luma's if absent. */
    public static final ImwriteFlags JPEG_CHROMA_QUALITY = new ImwriteFlags("JPEG_CHROMA_QUALITY", 6);
    /** 0 to 9; a fast setting if absent. */
    public static final ImwriteFlags PNG_COMPRESSION = new ImwriteFlags("PNG_COMPRESSION", 16);
    /** Only 0, the default strategy. */
    public static final ImwriteFlags PNG_STRATEGY = new ImwriteFlags("PNG_STRATEGY", 17);
    /** 1 to store one channel of 8U as black where it is 0 and white elsewhere; 0 if absent. */
    public static final ImwriteFlags PNG_BILEVEL = new ImwriteFlags("PNG_BILEVEL", 18);
    /** 0 to store a PNM file as text; 1 if absent. */
    public static final ImwriteFlags PXM_BINARY = new ImwriteFlags("PXM_BINARY", 32);
    /** 1 to 100; lossless if it is above that or absent. */
    public static final ImwriteFlags WEBP_QUALITY = new ImwriteFlags("WEBP_QUALITY", 64);
    /** 1 for none, 5 for LZW, 8 or 32946 for Deflate, 32773 for PackBits; 5 if absent. */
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
