// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A Bayer layout, and what to make of it.
 *
 * <p>A code names the first two samples of the first row, or the top left 2x2 samples in row order. The MHT codes use
 * the filters of Malvar, He and Cutler. The others are bilinear.
 */
public final class DemosaicTypes extends Enumeration {
    public static final DemosaicTypes BAYER_BG2BGR = new DemosaicTypes("BAYER_BG2BGR", 46);
    public static final DemosaicTypes BAYER_GB2BGR = new DemosaicTypes("BAYER_GB2BGR", 47);
    public static final DemosaicTypes BAYER_RG2BGR = new DemosaicTypes("BAYER_RG2BGR", 48);
    public static final DemosaicTypes BAYER_GR2BGR = new DemosaicTypes("BAYER_GR2BGR", 49);
    public static final DemosaicTypes BAYER_BG2GRAY = new DemosaicTypes("BAYER_BG2GRAY", 86);
    public static final DemosaicTypes BAYER_GB2GRAY = new DemosaicTypes("BAYER_GB2GRAY", 87);
    public static final DemosaicTypes BAYER_RG2GRAY = new DemosaicTypes("BAYER_RG2GRAY", 88);
    public static final DemosaicTypes BAYER_GR2GRAY = new DemosaicTypes("BAYER_GR2GRAY", 89);
    public static final DemosaicTypes BAYER_BG2BGR_MHT = new DemosaicTypes("BAYER_BG2BGR_MHT", 256);
    public static final DemosaicTypes BAYER_GB2BGR_MHT = new DemosaicTypes("BAYER_GB2BGR_MHT", 257);
    public static final DemosaicTypes BAYER_RG2BGR_MHT = new DemosaicTypes("BAYER_RG2BGR_MHT", 258);
    public static final DemosaicTypes BAYER_GR2BGR_MHT = new DemosaicTypes("BAYER_GR2BGR_MHT", 259);
    public static final DemosaicTypes BAYER_BG2GRAY_MHT = new DemosaicTypes("BAYER_BG2GRAY_MHT", 260);
    public static final DemosaicTypes BAYER_GB2GRAY_MHT = new DemosaicTypes("BAYER_GB2GRAY_MHT", 261);
    public static final DemosaicTypes BAYER_RG2GRAY_MHT = new DemosaicTypes("BAYER_RG2GRAY_MHT", 262);
    public static final DemosaicTypes BAYER_GR2GRAY_MHT = new DemosaicTypes("BAYER_GR2GRAY_MHT", 263);
    public static final DemosaicTypes BAYER_RGGB2BGR = new DemosaicTypes("BAYER_RGGB2BGR", 558);
    public static final DemosaicTypes BAYER_GRBG2BGR = new DemosaicTypes("BAYER_GRBG2BGR", 559);
    public static final DemosaicTypes BAYER_BGGR2BGR = new DemosaicTypes("BAYER_BGGR2BGR", 560);
    public static final DemosaicTypes BAYER_GBRG2BGR = new DemosaicTypes("BAYER_GBRG2BGR", 561);
    public static final DemosaicTypes BAYER_RGGB2GRAY = new DemosaicTypes("BAYER_RGGB2GRAY", 598);
    public static final DemosaicTypes BAYER_GRBG2GRAY = new DemosaicTypes("BAYER_GRBG2GRAY", 599);
    public static final DemosaicTypes BAYER_BGGR2GRAY = new DemosaicTypes("BAYER_BGGR2GRAY", 600);
    public static final DemosaicTypes BAYER_GBRG2GRAY = new DemosaicTypes("BAYER_GBRG2GRAY", 601);
    public static final DemosaicTypes BAYER_RGGB2BGR_MHT = new DemosaicTypes("BAYER_RGGB2BGR_MHT", 768);
    public static final DemosaicTypes BAYER_GRBG2BGR_MHT = new DemosaicTypes("BAYER_GRBG2BGR_MHT", 769);
    public static final DemosaicTypes BAYER_BGGR2BGR_MHT = new DemosaicTypes("BAYER_BGGR2BGR_MHT", 770);
    public static final DemosaicTypes BAYER_GBRG2BGR_MHT = new DemosaicTypes("BAYER_GBRG2BGR_MHT", 771);
    public static final DemosaicTypes BAYER_RGGB2GRAY_MHT = new DemosaicTypes("BAYER_RGGB2GRAY_MHT", 772);
    public static final DemosaicTypes BAYER_GRBG2GRAY_MHT = new DemosaicTypes("BAYER_GRBG2GRAY_MHT", 773);
    public static final DemosaicTypes BAYER_BGGR2GRAY_MHT = new DemosaicTypes("BAYER_BGGR2GRAY_MHT", 774);
    public static final DemosaicTypes BAYER_GBRG2GRAY_MHT = new DemosaicTypes("BAYER_GBRG2GRAY_MHT", 775);
    public static final DemosaicTypes BAYER_BG2RGB_MHT = BAYER_RG2BGR_MHT;
    public static final DemosaicTypes BAYER_GB2RGB_MHT = BAYER_GR2BGR_MHT;
    public static final DemosaicTypes BAYER_RG2RGB_MHT = BAYER_BG2BGR_MHT;
    public static final DemosaicTypes BAYER_GR2RGB_MHT = BAYER_GB2BGR_MHT;
    public static final DemosaicTypes BAYER_BG2RGB = BAYER_RG2BGR;
    public static final DemosaicTypes BAYER_GB2RGB = BAYER_GR2BGR;
    public static final DemosaicTypes BAYER_RG2RGB = BAYER_BG2BGR;
    public static final DemosaicTypes BAYER_GR2RGB = BAYER_GB2BGR;
    public static final DemosaicTypes BAYER_RGGB2RGB = BAYER_BGGR2BGR;
    public static final DemosaicTypes BAYER_GRBG2RGB = BAYER_GBRG2BGR;
    public static final DemosaicTypes BAYER_BGGR2RGB = BAYER_RGGB2BGR;
    public static final DemosaicTypes BAYER_GBRG2RGB = BAYER_GRBG2BGR;
    public static final DemosaicTypes BAYER_RGGB2RGB_MHT = BAYER_BGGR2BGR_MHT;
    public static final DemosaicTypes BAYER_GRBG2RGB_MHT = BAYER_GBRG2BGR_MHT;
    public static final DemosaicTypes BAYER_BGGR2RGB_MHT = BAYER_RGGB2BGR_MHT;
    public static final DemosaicTypes BAYER_GBRG2RGB_MHT = BAYER_GRBG2BGR_MHT;

    private static final DemosaicTypes[] ALL_NAMED = {BAYER_BG2BGR, BAYER_GB2BGR, BAYER_RG2BGR, BAYER_GR2BGR,
            BAYER_BG2GRAY, BAYER_GB2GRAY, BAYER_RG2GRAY, BAYER_GR2GRAY, BAYER_BG2BGR_MHT, BAYER_GB2BGR_MHT,
            BAYER_RG2BGR_MHT, BAYER_GR2BGR_MHT, BAYER_BG2GRAY_MHT, BAYER_GB2GRAY_MHT, BAYER_RG2GRAY_MHT,
            BAYER_GR2GRAY_MHT, BAYER_RGGB2BGR, BAYER_GRBG2BGR, BAYER_BGGR2BGR, BAYER_GBRG2BGR, BAYER_RGGB2GRAY,
            BAYER_GRBG2GRAY, BAYER_BGGR2GRAY, BAYER_GBRG2GRAY, BAYER_RGGB2BGR_MHT, BAYER_GRBG2BGR_MHT,
            BAYER_BGGR2BGR_MHT, BAYER_GBRG2BGR_MHT, BAYER_RGGB2GRAY_MHT, BAYER_GRBG2GRAY_MHT, BAYER_BGGR2GRAY_MHT,
            BAYER_GBRG2GRAY_MHT, BAYER_BG2RGB_MHT, BAYER_GB2RGB_MHT, BAYER_RG2RGB_MHT, BAYER_GR2RGB_MHT, BAYER_BG2RGB,
            BAYER_GB2RGB, BAYER_RG2RGB, BAYER_GR2RGB, BAYER_RGGB2RGB, BAYER_GRBG2RGB, BAYER_BGGR2RGB, BAYER_GBRG2RGB,
            BAYER_RGGB2RGB_MHT, BAYER_GRBG2RGB_MHT, BAYER_BGGR2RGB_MHT, BAYER_GBRG2RGB_MHT};
    private static final long serialVersionUID = 1;

    private DemosaicTypes(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static DemosaicTypes of(int value) {
        return named(ALL_NAMED, new DemosaicTypes(null, value));
    }

    /** This with a flag added. */
    public DemosaicTypes or(DemosaicTypes flag) {
        return of(value() | flag.value());
    }
}
