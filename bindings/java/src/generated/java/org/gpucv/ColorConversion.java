// Generated from src/ffi by scripts/generate. Do not edit.
package org.gpucv;

/**
 * A conversion between colour spaces or channel orders. Each name reads "from, 2, to".
 *
 * <p>A Bayer code of four letters names the sensor's top left 2x2 samples in row order, here and in Demosaicing.
 */
public final class ColorConversion extends Enumeration {
    public static final ColorConversion BGR2BGRA = new ColorConversion("BGR2BGRA", 0);
    public static final ColorConversion BGRA2BGR = new ColorConversion("BGRA2BGR", 1);
    public static final ColorConversion BGR2RGBA = new ColorConversion("BGR2RGBA", 2);
    public static final ColorConversion RGBA2BGR = new ColorConversion("RGBA2BGR", 3);
    public static final ColorConversion BGR2RGB = new ColorConversion("BGR2RGB", 4);
    public static final ColorConversion BGRA2RGBA = new ColorConversion("BGRA2RGBA", 5);
    public static final ColorConversion BGR2GRAY = new ColorConversion("BGR2GRAY", 6);
    public static final ColorConversion RGB2GRAY = new ColorConversion("RGB2GRAY", 7);
    public static final ColorConversion GRAY2BGR = new ColorConversion("GRAY2BGR", 8);
    public static final ColorConversion GRAY2BGRA = new ColorConversion("GRAY2BGRA", 9);
    public static final ColorConversion BGRA2GRAY = new ColorConversion("BGRA2GRAY", 10);
    public static final ColorConversion RGBA2GRAY = new ColorConversion("RGBA2GRAY", 11);
    public static final ColorConversion BGR2BGR565 = new ColorConversion("BGR2BGR565", 12);
    public static final ColorConversion RGB2BGR565 = new ColorConversion("RGB2BGR565", 13);
    public static final ColorConversion BGR5652BGR = new ColorConversion("BGR5652BGR", 14);
    public static final ColorConversion BGR5652RGB = new ColorConversion("BGR5652RGB", 15);
    public static final ColorConversion BGRA2BGR565 = new ColorConversion("BGRA2BGR565", 16);
    public static final ColorConversion RGBA2BGR565 = new ColorConversion("RGBA2BGR565", 17);
    public static final ColorConversion BGR5652BGRA = new ColorConversion("BGR5652BGRA", 18);
    public static final ColorConversion BGR5652RGBA = new ColorConversion("BGR5652RGBA", 19);
    public static final ColorConversion GRAY2BGR565 = new ColorConversion("GRAY2BGR565", 20);
    public static final ColorConversion BGR5652GRAY = new ColorConversion("BGR5652GRAY", 21);
    public static final ColorConversion BGR2BGR555 = new ColorConversion("BGR2BGR555", 22);
    public static final ColorConversion RGB2BGR555 = new ColorConversion("RGB2BGR555", 23);
    public static final ColorConversion BGR5552BGR = new ColorConversion("BGR5552BGR", 24);
    public static final ColorConversion BGR5552RGB = new ColorConversion("BGR5552RGB", 25);
    public static final ColorConversion BGRA2BGR555 = new ColorConversion("BGRA2BGR555", 26);
    public static final ColorConversion RGBA2BGR555 = new ColorConversion("RGBA2BGR555", 27);
    public static final ColorConversion BGR5552BGRA = new ColorConversion("BGR5552BGRA", 28);
    public static final ColorConversion BGR5552RGBA = new ColorConversion("BGR5552RGBA", 29);
    public static final ColorConversion GRAY2BGR555 = new ColorConversion("GRAY2BGR555", 30);
    public static final ColorConversion BGR5552GRAY = new ColorConversion("BGR5552GRAY", 31);
    public static final ColorConversion BGR2XYZ = new ColorConversion("BGR2XYZ", 32);
    public static final ColorConversion RGB2XYZ = new ColorConversion("RGB2XYZ", 33);
    public static final ColorConversion XYZ2BGR = new ColorConversion("XYZ2BGR", 34);
    public static final ColorConversion XYZ2RGB = new ColorConversion("XYZ2RGB", 35);
    public static final ColorConversion BGR2YCR_CB = new ColorConversion("BGR2YCR_CB", 36);
    public static final ColorConversion RGB2YCR_CB = new ColorConversion("RGB2YCR_CB", 37);
    public static final ColorConversion YCR_CB2BGR = new ColorConversion("YCR_CB2BGR", 38);
    public static final ColorConversion YCR_CB2RGB = new ColorConversion("YCR_CB2RGB", 39);
    public static final ColorConversion BGR2HSV = new ColorConversion("BGR2HSV", 40);
    public static final ColorConversion RGB2HSV = new ColorConversion("RGB2HSV", 41);
    public static final ColorConversion BGR2LAB = new ColorConversion("BGR2LAB", 44);
    public static final ColorConversion RGB2LAB = new ColorConversion("RGB2LAB", 45);
    public static final ColorConversion BAYER_BG2BGR = new ColorConversion("BAYER_BG2BGR", 46);
    public static final ColorConversion BAYER_GB2BGR = new ColorConversion("BAYER_GB2BGR", 47);
    public static final ColorConversion BAYER_RG2BGR = new ColorConversion("BAYER_RG2BGR", 48);
    public static final ColorConversion BAYER_GR2BGR = new ColorConversion("BAYER_GR2BGR", 49);
    public static final ColorConversion BGR2LUV = new ColorConversion("BGR2LUV", 50);
    public static final ColorConversion RGB2LUV = new ColorConversion("RGB2LUV", 51);
    public static final ColorConversion BGR2HLS = new ColorConversion("BGR2HLS", 52);
    public static final ColorConversion RGB2HLS = new ColorConversion("RGB2HLS", 53);
    public static final ColorConversion HSV2BGR = new ColorConversion("HSV2BGR", 54);
    public static final ColorConversion HSV2RGB = new ColorConversion("HSV2RGB", 55);
    public static final ColorConversion LAB2BGR = new ColorConversion("LAB2BGR", 56);
    public static final ColorConversion LAB2RGB = new ColorConversion("LAB2RGB", 57);
    public static final ColorConversion LUV2BGR = new ColorConversion("LUV2BGR", 58);
    public static final ColorConversion LUV2RGB = new ColorConversion("LUV2RGB", 59);
    public static final ColorConversion HLS2BGR = new ColorConversion("HLS2BGR", 60);
    public static final ColorConversion HLS2RGB = new ColorConversion("HLS2RGB", 61);
    public static final ColorConversion BAYER_BG2BGR_VNG = new ColorConversion("BAYER_BG2BGR_VNG", 62);
    public static final ColorConversion BAYER_GB2BGR_VNG = new ColorConversion("BAYER_GB2BGR_VNG", 63);
    public static final ColorConversion BAYER_RG2BGR_VNG = new ColorConversion("BAYER_RG2BGR_VNG", 64);
    public static final ColorConversion BAYER_GR2BGR_VNG = new ColorConversion("BAYER_GR2BGR_VNG", 65);
    public static final ColorConversion BGR2HSV_FULL = new ColorConversion("BGR2HSV_FULL", 66);
    public static final ColorConversion RGB2HSV_FULL = new ColorConversion("RGB2HSV_FULL", 67);
    public static final ColorConversion BGR2HLS_FULL = new ColorConversion("BGR2HLS_FULL", 68);
    public static final ColorConversion RGB2HLS_FULL = new ColorConversion("RGB2HLS_FULL", 69);
    public static final ColorConversion HSV2BGR_FULL = new ColorConversion("HSV2BGR_FULL", 70);
    public static final ColorConversion HSV2RGB_FULL = new ColorConversion("HSV2RGB_FULL", 71);
    public static final ColorConversion HLS2BGR_FULL = new ColorConversion("HLS2BGR_FULL", 72);
    public static final ColorConversion HLS2RGB_FULL = new ColorConversion("HLS2RGB_FULL", 73);
    public static final ColorConversion LBGR2LAB = new ColorConversion("LBGR2LAB", 74);
    public static final ColorConversion LRGB2LAB = new ColorConversion("LRGB2LAB", 75);
    public static final ColorConversion LBGR2LUV = new ColorConversion("LBGR2LUV", 76);
    public static final ColorConversion LRGB2LUV = new ColorConversion("LRGB2LUV", 77);
    public static final ColorConversion LAB2LBGR = new ColorConversion("LAB2LBGR", 78);
    public static final ColorConversion LAB2LRGB = new ColorConversion("LAB2LRGB", 79);
    public static final ColorConversion LUV2LBGR = new ColorConversion("LUV2LBGR", 80);
    public static final ColorConversion LUV2LRGB = new ColorConversion("LUV2LRGB", 81);
    public static final ColorConversion BGR2YUV = new ColorConversion("BGR2YUV", 82);
    public static final ColorConversion RGB2YUV = new ColorConversion("RGB2YUV", 83);
    public static final ColorConversion YUV2BGR = new ColorConversion("YUV2BGR", 84);
    public static final ColorConversion YUV2RGB = new ColorConversion("YUV2RGB", 85);
    public static final ColorConversion BAYER_BG2GRAY = new ColorConversion("BAYER_BG2GRAY", 86);
    public static final ColorConversion BAYER_GB2GRAY = new ColorConversion("BAYER_GB2GRAY", 87);
    public static final ColorConversion BAYER_RG2GRAY = new ColorConversion("BAYER_RG2GRAY", 88);
    public static final ColorConversion BAYER_GR2GRAY = new ColorConversion("BAYER_GR2GRAY", 89);
    public static final ColorConversion YUV2RGB_NV12 = new ColorConversion("YUV2RGB_NV12", 90);
    public static final ColorConversion YUV2BGR_NV12 = new ColorConversion("YUV2BGR_NV12", 91);
    public static final ColorConversion YUV2RGB_NV21 = new ColorConversion("YUV2RGB_NV21", 92);
    public static final ColorConversion YUV2BGR_NV21 = new ColorConversion("YUV2BGR_NV21", 93);
    public static final ColorConversion YUV2RGBA_NV12 = new ColorConversion("YUV2RGBA_NV12", 94);
    public static final ColorConversion YUV2BGRA_NV12 = new ColorConversion("YUV2BGRA_NV12", 95);
    public static final ColorConversion YUV2RGBA_NV21 = new ColorConversion("YUV2RGBA_NV21", 96);
    public static final ColorConversion YUV2BGRA_NV21 = new ColorConversion("YUV2BGRA_NV21", 97);
    public static final ColorConversion YUV2RGB_YV12 = new ColorConversion("YUV2RGB_YV12", 98);
    public static final ColorConversion YUV2BGR_YV12 = new ColorConversion("YUV2BGR_YV12", 99);
    public static final ColorConversion YUV2RGB_IYUV = new ColorConversion("YUV2RGB_IYUV", 100);
    public static final ColorConversion YUV2BGR_IYUV = new ColorConversion("YUV2BGR_IYUV", 101);
    public static final ColorConversion YUV2RGBA_YV12 = new ColorConversion("YUV2RGBA_YV12", 102);
    public static final ColorConversion YUV2BGRA_YV12 = new ColorConversion("YUV2BGRA_YV12", 103);
    public static final ColorConversion YUV2RGBA_IYUV = new ColorConversion("YUV2RGBA_IYUV", 104);
    public static final ColorConversion YUV2BGRA_IYUV = new ColorConversion("YUV2BGRA_IYUV", 105);
    public static final ColorConversion YUV2GRAY420 = new ColorConversion("YUV2GRAY420", 106);
    public static final ColorConversion YUV2RGB_UYVY = new ColorConversion("YUV2RGB_UYVY", 107);
    public static final ColorConversion YUV2BGR_UYVY = new ColorConversion("YUV2BGR_UYVY", 108);
    public static final ColorConversion YUV2RGBA_UYVY = new ColorConversion("YUV2RGBA_UYVY", 111);
    public static final ColorConversion YUV2BGRA_UYVY = new ColorConversion("YUV2BGRA_UYVY", 112);
    public static final ColorConversion YUV2RGB_YUY2 = new ColorConversion("YUV2RGB_YUY2", 115);
    public static final ColorConversion YUV2BGR_YUY2 = new ColorConversion("YUV2BGR_YUY2", 116);
    public static final ColorConversion YUV2RGB_YVYU = new ColorConversion("YUV2RGB_YVYU", 117);
    public static final ColorConversion YUV2BGR_YVYU = new ColorConversion("YUV2BGR_YVYU", 118);
    public static final ColorConversion YUV2RGBA_YUY2 = new ColorConversion("YUV2RGBA_YUY2", 119);
    public static final ColorConversion YUV2BGRA_YUY2 = new ColorConversion("YUV2BGRA_YUY2", 120);
    public static final ColorConversion YUV2RGBA_YVYU = new ColorConversion("YUV2RGBA_YVYU", 121);
    public static final ColorConversion YUV2BGRA_YVYU = new ColorConversion("YUV2BGRA_YVYU", 122);
    public static final ColorConversion YUV2GRAY_UYVY = new ColorConversion("YUV2GRAY_UYVY", 123);
    public static final ColorConversion YUV2GRAY_YUY2 = new ColorConversion("YUV2GRAY_YUY2", 124);
    public static final ColorConversion RGBA2MRGBA = new ColorConversion("RGBA2MRGBA", 125);
    public static final ColorConversion MRGBA2RGBA = new ColorConversion("MRGBA2RGBA", 126);
    public static final ColorConversion RGB2YUV_I420 = new ColorConversion("RGB2YUV_I420", 127);
    public static final ColorConversion BGR2YUV_I420 = new ColorConversion("BGR2YUV_I420", 128);
    public static final ColorConversion RGBA2YUV_I420 = new ColorConversion("RGBA2YUV_I420", 129);
    public static final ColorConversion BGRA2YUV_I420 = new ColorConversion("BGRA2YUV_I420", 130);
    public static final ColorConversion RGB2YUV_YV12 = new ColorConversion("RGB2YUV_YV12", 131);
    public static final ColorConversion BGR2YUV_YV12 = new ColorConversion("BGR2YUV_YV12", 132);
    public static final ColorConversion RGBA2YUV_YV12 = new ColorConversion("RGBA2YUV_YV12", 133);
    public static final ColorConversion BGRA2YUV_YV12 = new ColorConversion("BGRA2YUV_YV12", 134);
    public static final ColorConversion BAYER_BG2BGR_EA = new ColorConversion("BAYER_BG2BGR_EA", 135);
    public static final ColorConversion BAYER_GB2BGR_EA = new ColorConversion("BAYER_GB2BGR_EA", 136);
    public static final ColorConversion BAYER_RG2BGR_EA = new ColorConversion("BAYER_RG2BGR_EA", 137);
    public static final ColorConversion BAYER_GR2BGR_EA = new ColorConversion("BAYER_GR2BGR_EA", 138);
    public static final ColorConversion RGB2YUV_UYVY = new ColorConversion("RGB2YUV_UYVY", 143);
    public static final ColorConversion BGR2YUV_UYVY = new ColorConversion("BGR2YUV_UYVY", 144);
    public static final ColorConversion RGBA2YUV_UYVY = new ColorConversion("RGBA2YUV_UYVY", 145);
    public static final ColorConversion BGRA2YUV_UYVY = new ColorConversion("BGRA2YUV_UYVY", 146);
    public static final ColorConversion RGB2YUV_YUY2 = new ColorConversion("RGB2YUV_YUY2", 147);
    public static final ColorConversion BGR2YUV_YUY2 = new ColorConversion("BGR2YUV_YUY2", 148);
    public static final ColorConversion RGB2YUV_YVYU = new ColorConversion("RGB2YUV_YVYU", 149);
    public static final ColorConversion BGR2YUV_YVYU = new ColorConversion("BGR2YUV_YVYU", 150);
    public static final ColorConversion RGBA2YUV_YUY2 = new ColorConversion("RGBA2YUV_YUY2", 151);
    public static final ColorConversion BGRA2YUV_YUY2 = new ColorConversion("BGRA2YUV_YUY2", 152);
    public static final ColorConversion RGBA2YUV_YVYU = new ColorConversion("RGBA2YUV_YVYU", 153);
    public static final ColorConversion BGRA2YUV_YVYU = new ColorConversion("BGRA2YUV_YVYU", 154);
    public static final ColorConversion BAYER_RGGB2BGR = new ColorConversion("BAYER_RGGB2BGR", 558);
    public static final ColorConversion BAYER_GRBG2BGR = new ColorConversion("BAYER_GRBG2BGR", 559);
    public static final ColorConversion BAYER_BGGR2BGR = new ColorConversion("BAYER_BGGR2BGR", 560);
    public static final ColorConversion BAYER_GBRG2BGR = new ColorConversion("BAYER_GBRG2BGR", 561);
    public static final ColorConversion BAYER_RGGB2GRAY = new ColorConversion("BAYER_RGGB2GRAY", 598);
    public static final ColorConversion BAYER_GRBG2GRAY = new ColorConversion("BAYER_GRBG2GRAY", 599);
    public static final ColorConversion BAYER_BGGR2GRAY = new ColorConversion("BAYER_BGGR2GRAY", 600);
    public static final ColorConversion BAYER_GBRG2GRAY = new ColorConversion("BAYER_GBRG2GRAY", 601);
    public static final ColorConversion BAYER_RGGB2BGR_EA = new ColorConversion("BAYER_RGGB2BGR_EA", 647);
    public static final ColorConversion BAYER_GRBG2BGR_EA = new ColorConversion("BAYER_GRBG2BGR_EA", 648);
    public static final ColorConversion BAYER_BGGR2BGR_EA = new ColorConversion("BAYER_BGGR2BGR_EA", 649);
    public static final ColorConversion BAYER_GBRG2BGR_EA = new ColorConversion("BAYER_GBRG2BGR_EA", 650);
    public static final ColorConversion RGB2RGBA = BGR2BGRA;
    public static final ColorConversion RGBA2RGB = BGRA2BGR;
    public static final ColorConversion RGB2BGRA = BGR2RGBA;
    public static final ColorConversion BGRA2RGB = RGBA2BGR;
    public static final ColorConversion RGB2BGR = BGR2RGB;
    public static final ColorConversion RGBA2BGRA = BGRA2RGBA;
    public static final ColorConversion GRAY2RGB = GRAY2BGR;
    public static final ColorConversion GRAY2RGBA = GRAY2BGRA;
    public static final ColorConversion BAYER_RG2RGB = BAYER_BG2BGR;
    public static final ColorConversion BAYER_GR2RGB = BAYER_GB2BGR;
    public static final ColorConversion BAYER_BG2RGB = BAYER_RG2BGR;
    public static final ColorConversion BAYER_GB2RGB = BAYER_GR2BGR;
    public static final ColorConversion BAYER_RG2RGB_VNG = BAYER_BG2BGR_VNG;
    public static final ColorConversion BAYER_GR2RGB_VNG = BAYER_GB2BGR_VNG;
    public static final ColorConversion BAYER_BG2RGB_VNG = BAYER_RG2BGR_VNG;
    public static final ColorConversion BAYER_GB2RGB_VNG = BAYER_GR2BGR_VNG;
    public static final ColorConversion YUV420I2RGB = YUV2RGB_NV12;
    public static final ColorConversion YUV420I2BGR = YUV2BGR_NV12;
    public static final ColorConversion YUV420_SP2RGB = YUV2RGB_NV21;
    public static final ColorConversion YUV420_SP2BGR = YUV2BGR_NV21;
    public static final ColorConversion YUV420I2RGBA = YUV2RGBA_NV12;
    public static final ColorConversion YUV420I2BGRA = YUV2BGRA_NV12;
    public static final ColorConversion YUV420_SP2RGBA = YUV2RGBA_NV21;
    public static final ColorConversion YUV420_SP2BGRA = YUV2BGRA_NV21;
    public static final ColorConversion YUV420P2RGB = YUV2RGB_YV12;
    public static final ColorConversion YUV420P2BGR = YUV2BGR_YV12;
    public static final ColorConversion YUV2RGB_I420 = YUV2RGB_IYUV;
    public static final ColorConversion YUV2BGR_I420 = YUV2BGR_IYUV;
    public static final ColorConversion YUV420P2RGBA = YUV2RGBA_YV12;
    public static final ColorConversion YUV420P2BGRA = YUV2BGRA_YV12;
    public static final ColorConversion YUV2RGBA_I420 = YUV2RGBA_IYUV;
    public static final ColorConversion YUV2BGRA_I420 = YUV2BGRA_IYUV;
    public static final ColorConversion YUV2GRAY_NV21 = YUV2GRAY420;
    public static final ColorConversion YUV2GRAY_NV12 = YUV2GRAY420;
    public static final ColorConversion YUV2GRAY_YV12 = YUV2GRAY420;
    public static final ColorConversion YUV2GRAY_IYUV = YUV2GRAY420;
    public static final ColorConversion YUV2GRAY_I420 = YUV2GRAY420;
    public static final ColorConversion YUV420_SP2GRAY = YUV2GRAY420;
    public static final ColorConversion YUV420P2GRAY = YUV2GRAY420;
    public static final ColorConversion YUV2RGB_Y422 = YUV2RGB_UYVY;
    public static final ColorConversion YUV2RGB_UYNV = YUV2RGB_UYVY;
    public static final ColorConversion YUV2BGR_Y422 = YUV2BGR_UYVY;
    public static final ColorConversion YUV2BGR_UYNV = YUV2BGR_UYVY;
    public static final ColorConversion YUV2RGBA_Y422 = YUV2RGBA_UYVY;
    public static final ColorConversion YUV2RGBA_UYNV = YUV2RGBA_UYVY;
    public static final ColorConversion YUV2BGRA_Y422 = YUV2BGRA_UYVY;
    public static final ColorConversion YUV2BGRA_UYNV = YUV2BGRA_UYVY;
    public static final ColorConversion YUV2RGB_YUYV = YUV2RGB_YUY2;
    public static final ColorConversion YUV2RGB_YUNV = YUV2RGB_YUY2;
    public static final ColorConversion YUV2BGR_YUYV = YUV2BGR_YUY2;
    public static final ColorConversion YUV2BGR_YUNV = YUV2BGR_YUY2;
    public static final ColorConversion YUV2RGBA_YUYV = YUV2RGBA_YUY2;
    public static final ColorConversion YUV2RGBA_YUNV = YUV2RGBA_YUY2;
    public static final ColorConversion YUV2BGRA_YUYV = YUV2BGRA_YUY2;
    public static final ColorConversion YUV2BGRA_YUNV = YUV2BGRA_YUY2;
    public static final ColorConversion YUV2GRAY_Y422 = YUV2GRAY_UYVY;
    public static final ColorConversion YUV2GRAY_UYNV = YUV2GRAY_UYVY;
    public static final ColorConversion YUV2GRAY_YVYU = YUV2GRAY_YUY2;
    public static final ColorConversion YUV2GRAY_YUYV = YUV2GRAY_YUY2;
    public static final ColorConversion YUV2GRAY_YUNV = YUV2GRAY_YUY2;
    public static final ColorConversion RGB2YUV_IYUV = RGB2YUV_I420;
    public static final ColorConversion BGR2YUV_IYUV = BGR2YUV_I420;
    public static final ColorConversion RGBA2YUV_IYUV = RGBA2YUV_I420;
    public static final ColorConversion BGRA2YUV_IYUV = BGRA2YUV_I420;
    public static final ColorConversion BAYER_RG2RGB_EA = BAYER_BG2BGR_EA;
    public static final ColorConversion BAYER_GR2RGB_EA = BAYER_GB2BGR_EA;
    public static final ColorConversion BAYER_BG2RGB_EA = BAYER_RG2BGR_EA;
    public static final ColorConversion BAYER_GB2RGB_EA = BAYER_GR2BGR_EA;
    public static final ColorConversion COLORCVT_MAX = new ColorConversion("COLORCVT_MAX", 139);
    public static final ColorConversion BAYER_RGGB2RGB = BAYER_BGGR2BGR;
    public static final ColorConversion BAYER_GRBG2RGB = BAYER_GBRG2BGR;
    public static final ColorConversion BAYER_BGGR2RGB = BAYER_RGGB2BGR;
    public static final ColorConversion BAYER_GBRG2RGB = BAYER_GRBG2BGR;
    public static final ColorConversion BAYER_RGGB2RGB_EA = BAYER_BGGR2BGR_EA;
    public static final ColorConversion BAYER_GRBG2RGB_EA = BAYER_GBRG2BGR_EA;
    public static final ColorConversion BAYER_BGGR2RGB_EA = BAYER_RGGB2BGR_EA;
    public static final ColorConversion BAYER_GBRG2RGB_EA = BAYER_GRBG2BGR_EA;

    private static final ColorConversion[] ALL_NAMED = {BGR2BGRA, BGRA2BGR, BGR2RGBA, RGBA2BGR, BGR2RGB, BGRA2RGBA,
            BGR2GRAY, RGB2GRAY, GRAY2BGR, GRAY2BGRA, BGRA2GRAY, RGBA2GRAY, BGR2BGR565, RGB2BGR565, BGR5652BGR,
            BGR5652RGB, BGRA2BGR565, RGBA2BGR565, BGR5652BGRA, BGR5652RGBA, GRAY2BGR565, BGR5652GRAY, BGR2BGR555,
            RGB2BGR555, BGR5552BGR, BGR5552RGB, BGRA2BGR555, RGBA2BGR555, BGR5552BGRA, BGR5552RGBA, GRAY2BGR555,
            BGR5552GRAY, BGR2XYZ, RGB2XYZ, XYZ2BGR, XYZ2RGB, BGR2YCR_CB, RGB2YCR_CB, YCR_CB2BGR, YCR_CB2RGB, BGR2HSV,
            RGB2HSV, BGR2LAB, RGB2LAB, BAYER_BG2BGR, BAYER_GB2BGR, BAYER_RG2BGR, BAYER_GR2BGR, BGR2LUV, RGB2LUV,
            BGR2HLS, RGB2HLS, HSV2BGR, HSV2RGB, LAB2BGR, LAB2RGB, LUV2BGR, LUV2RGB, HLS2BGR, HLS2RGB, BAYER_BG2BGR_VNG,
            BAYER_GB2BGR_VNG, BAYER_RG2BGR_VNG, BAYER_GR2BGR_VNG, BGR2HSV_FULL, RGB2HSV_FULL, BGR2HLS_FULL,
            RGB2HLS_FULL, HSV2BGR_FULL, HSV2RGB_FULL, HLS2BGR_FULL, HLS2RGB_FULL, LBGR2LAB, LRGB2LAB, LBGR2LUV,
            LRGB2LUV, LAB2LBGR, LAB2LRGB, LUV2LBGR, LUV2LRGB, BGR2YUV, RGB2YUV, YUV2BGR, YUV2RGB, BAYER_BG2GRAY,
            BAYER_GB2GRAY, BAYER_RG2GRAY, BAYER_GR2GRAY, YUV2RGB_NV12, YUV2BGR_NV12, YUV2RGB_NV21, YUV2BGR_NV21,
            YUV2RGBA_NV12, YUV2BGRA_NV12, YUV2RGBA_NV21, YUV2BGRA_NV21, YUV2RGB_YV12, YUV2BGR_YV12, YUV2RGB_IYUV,
            YUV2BGR_IYUV, YUV2RGBA_YV12, YUV2BGRA_YV12, YUV2RGBA_IYUV, YUV2BGRA_IYUV, YUV2GRAY420, YUV2RGB_UYVY,
            YUV2BGR_UYVY, YUV2RGBA_UYVY, YUV2BGRA_UYVY, YUV2RGB_YUY2, YUV2BGR_YUY2, YUV2RGB_YVYU, YUV2BGR_YVYU,
            YUV2RGBA_YUY2, YUV2BGRA_YUY2, YUV2RGBA_YVYU, YUV2BGRA_YVYU, YUV2GRAY_UYVY, YUV2GRAY_YUY2, RGBA2MRGBA,
            MRGBA2RGBA, RGB2YUV_I420, BGR2YUV_I420, RGBA2YUV_I420, BGRA2YUV_I420, RGB2YUV_YV12, BGR2YUV_YV12,
            RGBA2YUV_YV12, BGRA2YUV_YV12, BAYER_BG2BGR_EA, BAYER_GB2BGR_EA, BAYER_RG2BGR_EA, BAYER_GR2BGR_EA,
            RGB2YUV_UYVY, BGR2YUV_UYVY, RGBA2YUV_UYVY, BGRA2YUV_UYVY, RGB2YUV_YUY2, BGR2YUV_YUY2, RGB2YUV_YVYU,
            BGR2YUV_YVYU, RGBA2YUV_YUY2, BGRA2YUV_YUY2, RGBA2YUV_YVYU, BGRA2YUV_YVYU, BAYER_RGGB2BGR, BAYER_GRBG2BGR,
            BAYER_BGGR2BGR, BAYER_GBRG2BGR, BAYER_RGGB2GRAY, BAYER_GRBG2GRAY, BAYER_BGGR2GRAY, BAYER_GBRG2GRAY,
            BAYER_RGGB2BGR_EA, BAYER_GRBG2BGR_EA, BAYER_BGGR2BGR_EA, BAYER_GBRG2BGR_EA, RGB2RGBA, RGBA2RGB, RGB2BGRA,
            BGRA2RGB, RGB2BGR, RGBA2BGRA, GRAY2RGB, GRAY2RGBA, BAYER_RG2RGB, BAYER_GR2RGB, BAYER_BG2RGB, BAYER_GB2RGB,
            BAYER_RG2RGB_VNG, BAYER_GR2RGB_VNG, BAYER_BG2RGB_VNG, BAYER_GB2RGB_VNG, YUV420I2RGB, YUV420I2BGR,
            YUV420_SP2RGB, YUV420_SP2BGR, YUV420I2RGBA, YUV420I2BGRA, YUV420_SP2RGBA, YUV420_SP2BGRA, YUV420P2RGB,
            YUV420P2BGR, YUV2RGB_I420, YUV2BGR_I420, YUV420P2RGBA, YUV420P2BGRA, YUV2RGBA_I420, YUV2BGRA_I420,
            YUV2GRAY_NV21, YUV2GRAY_NV12, YUV2GRAY_YV12, YUV2GRAY_IYUV, YUV2GRAY_I420, YUV420_SP2GRAY, YUV420P2GRAY,
            YUV2RGB_Y422, YUV2RGB_UYNV, YUV2BGR_Y422, YUV2BGR_UYNV, YUV2RGBA_Y422, YUV2RGBA_UYNV, YUV2BGRA_Y422,
            YUV2BGRA_UYNV, YUV2RGB_YUYV, YUV2RGB_YUNV, YUV2BGR_YUYV, YUV2BGR_YUNV, YUV2RGBA_YUYV, YUV2RGBA_YUNV,
            YUV2BGRA_YUYV, YUV2BGRA_YUNV, YUV2GRAY_Y422, YUV2GRAY_UYNV, YUV2GRAY_YVYU, YUV2GRAY_YUYV, YUV2GRAY_YUNV,
            RGB2YUV_IYUV, BGR2YUV_IYUV, RGBA2YUV_IYUV, BGRA2YUV_IYUV, BAYER_RG2RGB_EA, BAYER_GR2RGB_EA, BAYER_BG2RGB_EA,
            BAYER_GB2RGB_EA, COLORCVT_MAX, BAYER_RGGB2RGB, BAYER_GRBG2RGB, BAYER_BGGR2RGB, BAYER_GBRG2RGB,
            BAYER_RGGB2RGB_EA, BAYER_GRBG2RGB_EA, BAYER_BGGR2RGB_EA, BAYER_GBRG2RGB_EA};
    private static final long serialVersionUID = 1;

    private ColorConversion(String name, int value) {
        super(name, value);
    }

    /** The one with this number. */
    public static ColorConversion of(int value) {
        return named(ALL_NAMED, new ColorConversion(null, value));
    }

    /** This with a flag added. */
    public ColorConversion or(ColorConversion flag) {
        return of(value() | flag.value());
    }
}
