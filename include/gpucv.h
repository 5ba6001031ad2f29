// Generated from src/ffi by scripts/generate. Do not edit.
//
// gpucv: GPU image processing on CUDA and OpenCL.
//
// A function returns GPUCV_STATUS_OK, which is 0, or a status that gpucv_last_error() explains. Results come through
// pointers, and only on success. A handle that comes as a result is yours to release. docs/c.md has the other rules.

#ifndef GPUCV_H
#define GPUCV_H

#include <stddef.h>
#include <stdint.h>

/// The version of this header.
#define GPUCV_VERSION "0.1.0"

/// 0 is false, and anything else true.
typedef int32_t GpucvBool;

/// What Threshold makes of a value x, given the threshold t and the maximum m. Add `Otsu` to have t chosen.
typedef int32_t GpucvThresholdType;
enum {
    /// m where x is above t, else 0.
    GPUCV_THRESH_BINARY = 0,
    /// 0 where x is above t, else m.
    GPUCV_THRESH_BINARY_INV = 1,
    /// t where x is above t, else x.
    GPUCV_THRESH_TRUNC = 2,
    /// x where x is above t, else 0.
    GPUCV_THRESH_TOZERO = 3,
    /// 0 where x is above t, else x.
    GPUCV_THRESH_TOZERO_INV = 4,
    GPUCV_THRESH_MASK = 7,
    GPUCV_THRESH_OTSU = 8,
    GPUCV_THRESH_TRIANGLE = 16,
};

/// How Compare relates a to b.
typedef int32_t GpucvCmpType;
enum {
    /// a is b.
    GPUCV_CMP_EQ = 0,
    /// a is above b.
    GPUCV_CMP_GT = 1,
    /// a is b or above it.
    GPUCV_CMP_GE = 2,
    /// a is below b.
    GPUCV_CMP_LT = 3,
    /// a is b or below it.
    GPUCV_CMP_LE = 4,
    /// a is not b.
    GPUCV_CMP_NE = 5,
};

/// What a call reports. Anything but `Ok` comes with a message from `gpucv_last_error`.
typedef int32_t GpucvStatus;
enum {
    /// The call succeeded.
    GPUCV_STATUS_OK = 0,
    /// An argument has a value, size or type that the call does not accept.
    GPUCV_STATUS_BAD_ARGUMENT = 1,
    /// A handle is null, released or of the wrong kind.
    GPUCV_STATUS_BAD_HANDLE = 2,
    /// The device, or a stream that is recording, cannot do this.
    GPUCV_STATUS_UNSUPPORTED = 3,
    /// There is no device to run on.
    GPUCV_STATUS_NO_DEVICE = 4,
    /// Device or host memory ran out, or `GPUCV_MEMORY_LIMIT` was reached.
    GPUCV_STATUS_OUT_OF_MEMORY = 5,
    /// A kernel did not compile. The message holds the build log.
    GPUCV_STATUS_COMPILE = 6,
    /// The driver reported a failure.
    GPUCV_STATUS_DRIVER = 7,
    /// An image file could not be read, decoded, encoded or written.
    GPUCV_STATUS_FILE = 8,
    /// The process is exiting, or is a child forked after the first use of a device.
    GPUCV_STATUS_UNAVAILABLE = 9,
    /// A defect in gpucv.
    GPUCV_STATUS_INTERNAL = 10,
};

/// The type of one channel of one pixel.
typedef int32_t GpucvDepthType;
enum {
    /// The source's depth.
    GPUCV_DEPTH_DEFAULT = -1,
    /// 8-bit unsigned.
    GPUCV_DEPTH_8U = 0,
    /// 8-bit signed.
    GPUCV_DEPTH_8S = 1,
    /// 16-bit unsigned.
    GPUCV_DEPTH_16U = 2,
    /// 16-bit signed.
    GPUCV_DEPTH_16S = 3,
    /// 32-bit signed.
    GPUCV_DEPTH_32S = 4,
    /// 32-bit floating point.
    GPUCV_DEPTH_32F = 5,
    /// 64-bit floating point.
    GPUCV_DEPTH_64F = 6,
    /// 16-bit floating point.
    GPUCV_DEPTH_16F = 7,
};

/// A conversion between colour spaces or channel orders. Each name reads "from, 2, to".
///
/// A Bayer code of four letters names the sensor's top left 2x2 samples in row order, here and in Demosaicing.
typedef int32_t GpucvColorConversion;
enum {
    GPUCV_COLOR_BGR2BGRA = 0,
    GPUCV_COLOR_BGRA2BGR = 1,
    GPUCV_COLOR_BGR2RGBA = 2,
    GPUCV_COLOR_RGBA2BGR = 3,
    GPUCV_COLOR_BGR2RGB = 4,
    GPUCV_COLOR_BGRA2RGBA = 5,
    GPUCV_COLOR_BGR2GRAY = 6,
    GPUCV_COLOR_RGB2GRAY = 7,
    GPUCV_COLOR_GRAY2BGR = 8,
    GPUCV_COLOR_GRAY2BGRA = 9,
    GPUCV_COLOR_BGRA2GRAY = 10,
    GPUCV_COLOR_RGBA2GRAY = 11,
    GPUCV_COLOR_BGR2BGR565 = 12,
    GPUCV_COLOR_RGB2BGR565 = 13,
    GPUCV_COLOR_BGR5652BGR = 14,
    GPUCV_COLOR_BGR5652RGB = 15,
    GPUCV_COLOR_BGRA2BGR565 = 16,
    GPUCV_COLOR_RGBA2BGR565 = 17,
    GPUCV_COLOR_BGR5652BGRA = 18,
    GPUCV_COLOR_BGR5652RGBA = 19,
    GPUCV_COLOR_GRAY2BGR565 = 20,
    GPUCV_COLOR_BGR5652GRAY = 21,
    GPUCV_COLOR_BGR2BGR555 = 22,
    GPUCV_COLOR_RGB2BGR555 = 23,
    GPUCV_COLOR_BGR5552BGR = 24,
    GPUCV_COLOR_BGR5552RGB = 25,
    GPUCV_COLOR_BGRA2BGR555 = 26,
    GPUCV_COLOR_RGBA2BGR555 = 27,
    GPUCV_COLOR_BGR5552BGRA = 28,
    GPUCV_COLOR_BGR5552RGBA = 29,
    GPUCV_COLOR_GRAY2BGR555 = 30,
    GPUCV_COLOR_BGR5552GRAY = 31,
    GPUCV_COLOR_BGR2XYZ = 32,
    GPUCV_COLOR_RGB2XYZ = 33,
    GPUCV_COLOR_XYZ2BGR = 34,
    GPUCV_COLOR_XYZ2RGB = 35,
    GPUCV_COLOR_BGR2YCRCB = 36,
    GPUCV_COLOR_RGB2YCRCB = 37,
    GPUCV_COLOR_YCRCB2BGR = 38,
    GPUCV_COLOR_YCRCB2RGB = 39,
    GPUCV_COLOR_BGR2HSV = 40,
    GPUCV_COLOR_RGB2HSV = 41,
    GPUCV_COLOR_BGR2LAB = 44,
    GPUCV_COLOR_RGB2LAB = 45,
    GPUCV_COLOR_BAYERBG2BGR = 46,
    GPUCV_COLOR_BAYERGB2BGR = 47,
    GPUCV_COLOR_BAYERRG2BGR = 48,
    GPUCV_COLOR_BAYERGR2BGR = 49,
    GPUCV_COLOR_BGR2LUV = 50,
    GPUCV_COLOR_RGB2LUV = 51,
    GPUCV_COLOR_BGR2HLS = 52,
    GPUCV_COLOR_RGB2HLS = 53,
    GPUCV_COLOR_HSV2BGR = 54,
    GPUCV_COLOR_HSV2RGB = 55,
    GPUCV_COLOR_LAB2BGR = 56,
    GPUCV_COLOR_LAB2RGB = 57,
    GPUCV_COLOR_LUV2BGR = 58,
    GPUCV_COLOR_LUV2RGB = 59,
    GPUCV_COLOR_HLS2BGR = 60,
    GPUCV_COLOR_HLS2RGB = 61,
    GPUCV_COLOR_BAYERBG2BGR_VNG = 62,
    GPUCV_COLOR_BAYERGB2BGR_VNG = 63,
    GPUCV_COLOR_BAYERRG2BGR_VNG = 64,
    GPUCV_COLOR_BAYERGR2BGR_VNG = 65,
    GPUCV_COLOR_BGR2HSV_FULL = 66,
    GPUCV_COLOR_RGB2HSV_FULL = 67,
    GPUCV_COLOR_BGR2HLS_FULL = 68,
    GPUCV_COLOR_RGB2HLS_FULL = 69,
    GPUCV_COLOR_HSV2BGR_FULL = 70,
    GPUCV_COLOR_HSV2RGB_FULL = 71,
    GPUCV_COLOR_HLS2BGR_FULL = 72,
    GPUCV_COLOR_HLS2RGB_FULL = 73,
    GPUCV_COLOR_LBGR2LAB = 74,
    GPUCV_COLOR_LRGB2LAB = 75,
    GPUCV_COLOR_LBGR2LUV = 76,
    GPUCV_COLOR_LRGB2LUV = 77,
    GPUCV_COLOR_LAB2LBGR = 78,
    GPUCV_COLOR_LAB2LRGB = 79,
    GPUCV_COLOR_LUV2LBGR = 80,
    GPUCV_COLOR_LUV2LRGB = 81,
    GPUCV_COLOR_BGR2YUV = 82,
    GPUCV_COLOR_RGB2YUV = 83,
    GPUCV_COLOR_YUV2BGR = 84,
    GPUCV_COLOR_YUV2RGB = 85,
    GPUCV_COLOR_BAYERBG2GRAY = 86,
    GPUCV_COLOR_BAYERGB2GRAY = 87,
    GPUCV_COLOR_BAYERRG2GRAY = 88,
    GPUCV_COLOR_BAYERGR2GRAY = 89,
    GPUCV_COLOR_YUV2RGB_NV12 = 90,
    GPUCV_COLOR_YUV2BGR_NV12 = 91,
    GPUCV_COLOR_YUV2RGB_NV21 = 92,
    GPUCV_COLOR_YUV2BGR_NV21 = 93,
    GPUCV_COLOR_YUV2RGBA_NV12 = 94,
    GPUCV_COLOR_YUV2BGRA_NV12 = 95,
    GPUCV_COLOR_YUV2RGBA_NV21 = 96,
    GPUCV_COLOR_YUV2BGRA_NV21 = 97,
    GPUCV_COLOR_YUV2RGB_YV12 = 98,
    GPUCV_COLOR_YUV2BGR_YV12 = 99,
    GPUCV_COLOR_YUV2RGB_IYUV = 100,
    GPUCV_COLOR_YUV2BGR_IYUV = 101,
    GPUCV_COLOR_YUV2RGBA_YV12 = 102,
    GPUCV_COLOR_YUV2BGRA_YV12 = 103,
    GPUCV_COLOR_YUV2RGBA_IYUV = 104,
    GPUCV_COLOR_YUV2BGRA_IYUV = 105,
    GPUCV_COLOR_YUV2GRAY_420 = 106,
    GPUCV_COLOR_YUV2RGB_UYVY = 107,
    GPUCV_COLOR_YUV2BGR_UYVY = 108,
    GPUCV_COLOR_YUV2RGBA_UYVY = 111,
    GPUCV_COLOR_YUV2BGRA_UYVY = 112,
    GPUCV_COLOR_YUV2RGB_YUY2 = 115,
    GPUCV_COLOR_YUV2BGR_YUY2 = 116,
    GPUCV_COLOR_YUV2RGB_YVYU = 117,
    GPUCV_COLOR_YUV2BGR_YVYU = 118,
    GPUCV_COLOR_YUV2RGBA_YUY2 = 119,
    GPUCV_COLOR_YUV2BGRA_YUY2 = 120,
    GPUCV_COLOR_YUV2RGBA_YVYU = 121,
    GPUCV_COLOR_YUV2BGRA_YVYU = 122,
    GPUCV_COLOR_YUV2GRAY_UYVY = 123,
    GPUCV_COLOR_YUV2GRAY_YUY2 = 124,
    GPUCV_COLOR_RGBA2MRGBA = 125,
    GPUCV_COLOR_MRGBA2RGBA = 126,
    GPUCV_COLOR_RGB2YUV_I420 = 127,
    GPUCV_COLOR_BGR2YUV_I420 = 128,
    GPUCV_COLOR_RGBA2YUV_I420 = 129,
    GPUCV_COLOR_BGRA2YUV_I420 = 130,
    GPUCV_COLOR_RGB2YUV_YV12 = 131,
    GPUCV_COLOR_BGR2YUV_YV12 = 132,
    GPUCV_COLOR_RGBA2YUV_YV12 = 133,
    GPUCV_COLOR_BGRA2YUV_YV12 = 134,
    GPUCV_COLOR_BAYERBG2BGR_EA = 135,
    GPUCV_COLOR_BAYERGB2BGR_EA = 136,
    GPUCV_COLOR_BAYERRG2BGR_EA = 137,
    GPUCV_COLOR_BAYERGR2BGR_EA = 138,
    GPUCV_COLOR_RGB2YUV_UYVY = 143,
    GPUCV_COLOR_BGR2YUV_UYVY = 144,
    GPUCV_COLOR_RGBA2YUV_UYVY = 145,
    GPUCV_COLOR_BGRA2YUV_UYVY = 146,
    GPUCV_COLOR_RGB2YUV_YUY2 = 147,
    GPUCV_COLOR_BGR2YUV_YUY2 = 148,
    GPUCV_COLOR_RGB2YUV_YVYU = 149,
    GPUCV_COLOR_BGR2YUV_YVYU = 150,
    GPUCV_COLOR_RGBA2YUV_YUY2 = 151,
    GPUCV_COLOR_BGRA2YUV_YUY2 = 152,
    GPUCV_COLOR_RGBA2YUV_YVYU = 153,
    GPUCV_COLOR_BGRA2YUV_YVYU = 154,
    GPUCV_COLOR_BAYERRGGB2BGR = 558,
    GPUCV_COLOR_BAYERGRBG2BGR = 559,
    GPUCV_COLOR_BAYERBGGR2BGR = 560,
    GPUCV_COLOR_BAYERGBRG2BGR = 561,
    GPUCV_COLOR_BAYERRGGB2GRAY = 598,
    GPUCV_COLOR_BAYERGRBG2GRAY = 599,
    GPUCV_COLOR_BAYERBGGR2GRAY = 600,
    GPUCV_COLOR_BAYERGBRG2GRAY = 601,
    GPUCV_COLOR_BAYERRGGB2BGR_EA = 647,
    GPUCV_COLOR_BAYERGRBG2BGR_EA = 648,
    GPUCV_COLOR_BAYERBGGR2BGR_EA = 649,
    GPUCV_COLOR_BAYERGBRG2BGR_EA = 650,
    GPUCV_COLOR_RGB2RGBA = 0,
    GPUCV_COLOR_RGBA2RGB = 1,
    GPUCV_COLOR_RGB2BGRA = 2,
    GPUCV_COLOR_BGRA2RGB = 3,
    GPUCV_COLOR_RGB2BGR = 4,
    GPUCV_COLOR_RGBA2BGRA = 5,
    GPUCV_COLOR_GRAY2RGB = 8,
    GPUCV_COLOR_GRAY2RGBA = 9,
    GPUCV_COLOR_BAYERRG2RGB = 46,
    GPUCV_COLOR_BAYERGR2RGB = 47,
    GPUCV_COLOR_BAYERBG2RGB = 48,
    GPUCV_COLOR_BAYERGB2RGB = 49,
    GPUCV_COLOR_BAYERRG2RGB_VNG = 62,
    GPUCV_COLOR_BAYERGR2RGB_VNG = 63,
    GPUCV_COLOR_BAYERBG2RGB_VNG = 64,
    GPUCV_COLOR_BAYERGB2RGB_VNG = 65,
    GPUCV_COLOR_YUV420I2RGB = 90,
    GPUCV_COLOR_YUV420I2BGR = 91,
    GPUCV_COLOR_YUV420SP2RGB = 92,
    GPUCV_COLOR_YUV420SP2BGR = 93,
    GPUCV_COLOR_YUV420I2RGBA = 94,
    GPUCV_COLOR_YUV420I2BGRA = 95,
    GPUCV_COLOR_YUV420SP2RGBA = 96,
    GPUCV_COLOR_YUV420SP2BGRA = 97,
    GPUCV_COLOR_YUV420P2RGB = 98,
    GPUCV_COLOR_YUV420P2BGR = 99,
    GPUCV_COLOR_YUV2RGB_I420 = 100,
    GPUCV_COLOR_YUV2BGR_I420 = 101,
    GPUCV_COLOR_YUV420P2RGBA = 102,
    GPUCV_COLOR_YUV420P2BGRA = 103,
    GPUCV_COLOR_YUV2RGBA_I420 = 104,
    GPUCV_COLOR_YUV2BGRA_I420 = 105,
    GPUCV_COLOR_YUV2GRAY_NV21 = 106,
    GPUCV_COLOR_YUV2GRAY_NV12 = 106,
    GPUCV_COLOR_YUV2GRAY_YV12 = 106,
    GPUCV_COLOR_YUV2GRAY_IYUV = 106,
    GPUCV_COLOR_YUV2GRAY_I420 = 106,
    GPUCV_COLOR_YUV420SP2GRAY = 106,
    GPUCV_COLOR_YUV420P2GRAY = 106,
    GPUCV_COLOR_YUV2RGB_Y422 = 107,
    GPUCV_COLOR_YUV2RGB_UYNV = 107,
    GPUCV_COLOR_YUV2BGR_Y422 = 108,
    GPUCV_COLOR_YUV2BGR_UYNV = 108,
    GPUCV_COLOR_YUV2RGBA_Y422 = 111,
    GPUCV_COLOR_YUV2RGBA_UYNV = 111,
    GPUCV_COLOR_YUV2BGRA_Y422 = 112,
    GPUCV_COLOR_YUV2BGRA_UYNV = 112,
    GPUCV_COLOR_YUV2RGB_YUYV = 115,
    GPUCV_COLOR_YUV2RGB_YUNV = 115,
    GPUCV_COLOR_YUV2BGR_YUYV = 116,
    GPUCV_COLOR_YUV2BGR_YUNV = 116,
    GPUCV_COLOR_YUV2RGBA_YUYV = 119,
    GPUCV_COLOR_YUV2RGBA_YUNV = 119,
    GPUCV_COLOR_YUV2BGRA_YUYV = 120,
    GPUCV_COLOR_YUV2BGRA_YUNV = 120,
    GPUCV_COLOR_YUV2GRAY_Y422 = 123,
    GPUCV_COLOR_YUV2GRAY_UYNV = 123,
    GPUCV_COLOR_YUV2GRAY_YVYU = 124,
    GPUCV_COLOR_YUV2GRAY_YUYV = 124,
    GPUCV_COLOR_YUV2GRAY_YUNV = 124,
    GPUCV_COLOR_RGB2YUV_IYUV = 127,
    GPUCV_COLOR_BGR2YUV_IYUV = 128,
    GPUCV_COLOR_RGBA2YUV_IYUV = 129,
    GPUCV_COLOR_BGRA2YUV_IYUV = 130,
    GPUCV_COLOR_BAYERRG2RGB_EA = 135,
    GPUCV_COLOR_BAYERGR2RGB_EA = 136,
    GPUCV_COLOR_BAYERBG2RGB_EA = 137,
    GPUCV_COLOR_BAYERGB2RGB_EA = 138,
    GPUCV_COLOR_COLORCVT_MAX = 139,
    GPUCV_COLOR_BAYERRGGB2RGB = 560,
    GPUCV_COLOR_BAYERGRBG2RGB = 561,
    GPUCV_COLOR_BAYERBGGR2RGB = 558,
    GPUCV_COLOR_BAYERGBRG2RGB = 559,
    GPUCV_COLOR_BAYERRGGB2RGB_EA = 649,
    GPUCV_COLOR_BAYERGRBG2RGB_EA = 650,
    GPUCV_COLOR_BAYERBGGR2RGB_EA = 647,
    GPUCV_COLOR_BAYERGBRG2RGB_EA = 648,
};

/// A Bayer layout, and what to make of it.
///
/// A code names the first two samples of the first row, or the top left 2x2 samples in row order. The MHT codes use the
/// filters of Malvar, He and Cutler. The others are bilinear.
typedef int32_t GpucvDemosaicTypes;
enum {
    GPUCV_COLOR_BAYERBG2BGR_MHT = 256,
    GPUCV_COLOR_BAYERGB2BGR_MHT = 257,
    GPUCV_COLOR_BAYERRG2BGR_MHT = 258,
    GPUCV_COLOR_BAYERGR2BGR_MHT = 259,
    GPUCV_COLOR_BAYERBG2GRAY_MHT = 260,
    GPUCV_COLOR_BAYERGB2GRAY_MHT = 261,
    GPUCV_COLOR_BAYERRG2GRAY_MHT = 262,
    GPUCV_COLOR_BAYERGR2GRAY_MHT = 263,
    GPUCV_COLOR_BAYERRGGB2BGR_MHT = 768,
    GPUCV_COLOR_BAYERGRBG2BGR_MHT = 769,
    GPUCV_COLOR_BAYERBGGR2BGR_MHT = 770,
    GPUCV_COLOR_BAYERGBRG2BGR_MHT = 771,
    GPUCV_COLOR_BAYERRGGB2GRAY_MHT = 772,
    GPUCV_COLOR_BAYERGRBG2GRAY_MHT = 773,
    GPUCV_COLOR_BAYERBGGR2GRAY_MHT = 774,
    GPUCV_COLOR_BAYERGBRG2GRAY_MHT = 775,
    GPUCV_COLOR_BAYERBG2RGB_MHT = 258,
    GPUCV_COLOR_BAYERGB2RGB_MHT = 259,
    GPUCV_COLOR_BAYERRG2RGB_MHT = 256,
    GPUCV_COLOR_BAYERGR2RGB_MHT = 257,
    GPUCV_COLOR_BAYERRGGB2RGB_MHT = 770,
    GPUCV_COLOR_BAYERGRBG2RGB_MHT = 771,
    GPUCV_COLOR_BAYERBGGR2RGB_MHT = 768,
    GPUCV_COLOR_BAYERGBRG2RGB_MHT = 769,
};

/// How AlphaComp lays its first image against its second.
typedef int32_t GpucvAlphaCompTypes;
enum {
    /// The first in front of the second.
    GPUCV_ALPHA_OVER = 0,
    /// The first, where the second is.
    GPUCV_ALPHA_IN = 1,
    /// The first, where the second is not.
    GPUCV_ALPHA_OUT = 2,
    /// The first in front of the second, only where the second is.
    GPUCV_ALPHA_ATOP = 3,
    /// Each, where the other is not.
    GPUCV_ALPHA_XOR = 4,
    /// The sum of both.
    GPUCV_ALPHA_PLUS = 5,
    /// Over, for colours that are already multiplied by their alpha.
    GPUCV_ALPHA_OVER_PREMUL = 6,
    /// In, for such colours.
    GPUCV_ALPHA_IN_PREMUL = 7,
    /// Out, for such colours.
    GPUCV_ALPHA_OUT_PREMUL = 8,
    /// Atop, for such colours.
    GPUCV_ALPHA_ATOP_PREMUL = 9,
    /// Xor, for such colours.
    GPUCV_ALPHA_XOR_PREMUL = 10,
    /// Plus, for such colours.
    GPUCV_ALPHA_PLUS_PREMUL = 11,
    /// The first, with its colour multiplied by its alpha.
    GPUCV_ALPHA_PREMUL = 12,
};

/// What lies outside an image.
typedef int32_t GpucvBorderType;
enum {
    /// A given value.
    GPUCV_BORDER_CONSTANT = 0,
    /// The nearest edge pixel: aaa|abc.
    GPUCV_BORDER_REPLICATE = 1,
    /// The image mirrored, edge included: cba|abc.
    GPUCV_BORDER_REFLECT = 2,
    /// The image repeated: abc|abc.
    GPUCV_BORDER_WRAP = 3,
    /// The image mirrored about its edge pixel: cb|abc.
    GPUCV_BORDER_REFLECT_101 = 4,
    GPUCV_BORDER_NEGATIVE_ONE = -1,
    GPUCV_BORDER_DEFAULT = 4,
    GPUCV_BORDER_TRANSPARENT = 5,
    GPUCV_BORDER_ISOLATED = 16,
};

/// How far apart two descriptors are.
typedef int32_t GpucvDistanceType;
enum {
    /// The sum of the absolute differences.
    GPUCV_NORM_L1 = 2,
    /// The square root of the sum of the squared differences.
    GPUCV_NORM_L2 = 4,
    /// The sum of the squared differences.
    GPUCV_NORM_L2SQR = 5,
    /// The number of bits that differ.
    GPUCV_NORM_HAMMING = 6,
    /// The number of pairs of bits that differ, for ORB with a `wta_k` of 3 or 4.
    GPUCV_NORM_HAMMING2 = 7,
};

/// The order of the blocks in a HOG descriptor.
typedef int32_t GpucvDescrFormat;
enum {
    /// Row by row.
    GPUCV_DESCR_FORMAT_ROW_BY_ROW = 0,
    /// Column by column, as in CPU OpenCV.
    GPUCV_DESCR_FORMAT_COL_BY_COL = 1,
};

/// How many neighbouring pixels of a ring make a FAST corner, and how many the ring has.
///
/// As on the CPU, one of each two ring pixels that are 8 steps apart must differ from the centre too. So a ring of 8
/// finds only spots.
typedef int32_t GpucvDetectorType;
enum {
    /// 5 of 8.
    GPUCV_FAST_TYPE_5_8 = 0,
    /// 7 of 12.
    GPUCV_FAST_TYPE_7_12 = 1,
    /// 9 of 16.
    GPUCV_FAST_TYPE_9_16 = 2,
};

/// What ORB ranks its corners by.
typedef int32_t GpucvScoreType;
enum {
    /// Harris's measure.
    GPUCV_ORB_HARRIS_SCORE = 0,
    /// FAST's response, which is quicker and less stable.
    GPUCV_ORB_FAST_SCORE = 1,
};

/// How a file is read. All but `Unchanged` are flags that can be added up.
typedef int32_t GpucvImreadModes;
enum {
    /// With its own depth and its alpha, and not turned by its EXIF orientation.
    GPUCV_IMREAD_UNCHANGED = -1,
    /// As one channel.
    GPUCV_IMREAD_GRAYSCALE = 0,
    /// As BGR.
    GPUCV_IMREAD_COLOR = 1,
    /// With its own depth, not as 8U.
    GPUCV_IMREAD_ANYDEPTH = 2,
    /// As BGR if it has colour, else as one channel.
    GPUCV_IMREAD_ANYCOLOR = 4,
    /// Ignored.
    GPUCV_IMREAD_LOAD_GDAL = 8,
    /// As one channel, at half the size.
    GPUCV_IMREAD_REDUCED_GRAYSCALE_2 = 16,
    /// As BGR, at half the size.
    GPUCV_IMREAD_REDUCED_COLOR_2 = 17,
    /// As one channel, at a quarter of the size.
    GPUCV_IMREAD_REDUCED_GRAYSCALE_4 = 32,
    /// As BGR, at a quarter of the size.
    GPUCV_IMREAD_REDUCED_COLOR_4 = 33,
    /// As one channel, at an eighth of the size.
    GPUCV_IMREAD_REDUCED_GRAYSCALE_8 = 64,
    /// As BGR, at an eighth of the size.
    GPUCV_IMREAD_REDUCED_COLOR_8 = 65,
    /// Not turned by its EXIF orientation.
    GPUCV_IMREAD_IGNORE_ORIENTATION = 128,
    /// As RGB.
    GPUCV_IMREAD_COLOR_RGB = 256,
    GPUCV_IMREAD_COLOR_BGR = 1,
};

/// An option for writing a file. An option of another format, or a value that is not listed, is an error.
typedef int32_t GpucvImwriteFlags;
enum {
    /// 0 to 100; 95 if absent.
    GPUCV_IMWRITE_JPEG_QUALITY = 1,
    /// 1 for a progressive file; 0 if absent.
    GPUCV_IMWRITE_JPEG_PROGRESSIVE = 2,
    /// 1 to fit the Huffman tables to the image; 0 if absent.
    GPUCV_IMWRITE_JPEG_OPTIMIZE = 3,
    /// Blocks from one restart marker to the next, up to 65535; 0, for no markers, if absent.
    GPUCV_IMWRITE_JPEG_RST_INTERVAL = 4,
    /// 0 to 100; `JpegQuality` if absent.
    GPUCV_IMWRITE_JPEG_LUMA_QUALITY = 5,
    /// 0 to 100; the luma's if absent.
    GPUCV_IMWRITE_JPEG_CHROMA_QUALITY = 6,
    /// 0 to 9; a fast setting if absent.
    GPUCV_IMWRITE_PNG_COMPRESSION = 16,
    /// Only 0, the default strategy.
    GPUCV_IMWRITE_PNG_STRATEGY = 17,
    /// 1 to store one channel of 8U as black where it is 0 and white elsewhere; 0 if absent.
    GPUCV_IMWRITE_PNG_BILEVEL = 18,
    /// 0 to store a PNM file as text; 1 if absent.
    GPUCV_IMWRITE_PXM_BINARY = 32,
    /// 1 to 100; lossless if it is above that or absent.
    GPUCV_IMWRITE_WEBP_QUALITY = 64,
    /// 1 for none, 5 for LZW, 8 or 32946 for Deflate, 32773 for PackBits; 5 if absent.
    GPUCV_IMWRITE_TIFF_COMPRESSION = 259,
};

/// How a template is scored against the window under it. A normed score is divided by the lengths of both.
typedef int32_t GpucvTemplateMatchingType;
enum {
    /// The sum of squared differences. The least is the best.
    GPUCV_TM_SQDIFF = 0,
    /// Sqdiff, normed, and at most 1.
    GPUCV_TM_SQDIFF_NORMED = 1,
    /// The sum of products.
    GPUCV_TM_CCORR = 2,
    /// Ccorr, normed.
    GPUCV_TM_CCORR_NORMED = 3,
    /// The sum of products, with each channel's mean taken off both.
    GPUCV_TM_CCOEFF = 4,
    /// Ccoeff, normed: from -1 to 1.
    GPUCV_TM_CCOEFF_NORMED = 5,
};

/// What a morphology filter computes.
typedef int32_t GpucvMorphOp;
enum {
    /// The least value under the kernel.
    GPUCV_MORPH_ERODE = 0,
    /// The greatest value under the kernel.
    GPUCV_MORPH_DILATE = 1,
    /// Erode, then Dilate.
    GPUCV_MORPH_OPEN = 2,
    /// Dilate, then Erode.
    GPUCV_MORPH_CLOSE = 3,
    /// Dilate less Erode.
    GPUCV_MORPH_GRADIENT = 4,
    /// The image less Open.
    GPUCV_MORPH_TOPHAT = 5,
    /// Close less the image.
    GPUCV_MORPH_BLACKHAT = 6,
    /// Where a binary 8U image is set under each 1 of the kernel, and clear under each -1.
    GPUCV_MORPH_HITMISS = 7,
};

/// The shape of a structuring element.
typedef int32_t GpucvElementShape;
enum {
    /// All of the rectangle.
    GPUCV_MORPH_RECT = 0,
    /// The anchor's row and column.
    GPUCV_MORPH_CROSS = 1,
    /// The ellipse that fills the rectangle.
    GPUCV_MORPH_ELLIPSE = 2,
    GPUCV_MORPH_CUSTOM = 100,
};

/// Options of Farneback's optical flow, which may be added.
typedef int32_t GpucvOpticalflowFarnebackFlag;
enum {
    /// Starts from no motion, and weighs a window's pixels equally.
    GPUCV_OPTFLOW_DEFAULT = 0,
    /// Starts from what `flow` holds.
    GPUCV_OPTFLOW_USE_INITIAL_FLOW = 4,
    /// Weighs a window's pixels by a Gaussian.
    GPUCV_OPTFLOW_FARNEBACK_GAUSSIAN = 256,
};

/// How a frame holds its colours.
typedef int32_t GpucvFrameFormat;
enum {
    /// Blue, green, red and perhaps alpha, or one channel of grey.
    GPUCV_FRAME_BGR = 0,
    /// The same with red first.
    GPUCV_FRAME_RGB = 1,
    /// 8-bit luma, and a plane of half its width and height with pairs of U and V.
    GPUCV_FRAME_NV12 = 2,
    /// Nv12 with V before U.
    GPUCV_FRAME_NV21 = 3,
    /// Nv12 with 16-bit samples, whose high 10 bits are used.
    GPUCV_FRAME_P010 = 4,
    /// 8-bit luma, and planes of U and of V with half its width and height.
    GPUCV_FRAME_I420 = 5,
};

/// The ITU-R recommendation whose weights make luma and chroma of red, green and blue.
typedef int32_t GpucvYuvStandard;
enum {
    /// Standard-definition video, and JPEG.
    GPUCV_YUV_BT601 = 0,
    /// High-definition video.
    GPUCV_YUV_BT709 = 1,
    /// Ultra-high-definition video, with non-constant luminance.
    GPUCV_YUV_BT2020 = 2,
};

/// How a frame is brought to a model's size.
typedef int32_t GpucvFitMode;
enum {
    /// Each side is scaled to its own length.
    GPUCV_FIT_STRETCH = 0,
    /// The frame keeps its shape, and lies whole in the middle, between two bars.
    GPUCV_FIT_LETTERBOX = 1,
    /// The frame keeps its shape and covers the result, which is its middle.
    GPUCV_FIT_CENTER_CROP = 2,
};

/// The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W).
typedef int32_t GpucvTensorLayout;
enum {
    /// Each frame is a plane for each channel.
    GPUCV_TENSOR_NCHW = 0,
    /// Each frame is an image whose pixels have the channels.
    GPUCV_TENSOR_NHWC = 1,
};

/// How an image is sampled between its pixels. Add `HalfPixel` to make Resize sample as CPU OpenCV does, or `Antialias`
/// to make it filter as Pillow and PyTorch do.
typedef int32_t GpucvInter;
enum {
    /// One pixel.
    GPUCV_INTER_NEAREST = 0,
    /// Bilinear, over 2x2 pixels.
    GPUCV_INTER_LINEAR = 1,
    /// Bicubic, over 4x4 pixels.
    GPUCV_INTER_CUBIC = 2,
    /// The mean of the area that a pixel covers.
    GPUCV_INTER_AREA = 3,
    /// Lanczos, over 8x8 pixels.
    GPUCV_INTER_LANCZOS4 = 4,
    /// Bilinear with 8-bit weights, as CPU OpenCV's bit-exact mode.
    GPUCV_INTER_LINEAR_EXACT = 5,
    /// The pixel nearest to the centre, as CPU OpenCV's bit-exact mode.
    GPUCV_INTER_NEAREST_EXACT = 6,
    GPUCV_INTER_HALF_PIXEL = 256,
    GPUCV_INTER_ANTIALIAS = 512,
};

/// How Flip mirrors. `Horizontal` plus `Vertical` is the same as `Both`.
typedef int32_t GpucvFlipType;
enum {
    /// Left to right and top to bottom.
    GPUCV_FLIP_BOTH = -1,
    /// Top to bottom, as in Emgu CV and as OpenCV's flip code 0.
    GPUCV_FLIP_NONE = 0,
    /// Left to right.
    GPUCV_FLIP_HORIZONTAL = 1,
    /// Top to bottom.
    GPUCV_FLIP_VERTICAL = 2,
};

/// A measure of all the elements of an image. The Norm of two images also takes `Relative` or `Diff` added to it.
typedef int32_t GpucvNormType;
enum {
    /// The largest absolute value.
    GPUCV_NORM_INF = 1,
    /// The range from the smallest to the largest. Only Normalize takes it.
    GPUCV_NORM_MINMAX = 32,
    GPUCV_NORM_TYPE_MASK = 7,
    GPUCV_NORM_RELATIVE = 8,
    GPUCV_NORM_DIFF = 16,
    GPUCV_NORM_DIFF_INF = 17,
    GPUCV_NORM_DIFF_L1 = 18,
    GPUCV_NORM_DIFF_L2 = 20,
    GPUCV_NORM_RELATIVE_INF = 9,
    GPUCV_NORM_RELATIVE_L1 = 10,
    GPUCV_NORM_RELATIVE_L2 = 12,
};

/// What Reduce leaves of an image.
typedef int32_t GpucvReduceDimension;
enum {
    /// One row: a pixel for each column.
    GPUCV_REDUCE_DIMENSION_SINGLE_ROW = 0,
    /// One column: a pixel for each row.
    GPUCV_REDUCE_DIMENSION_SINGLE_COL = 1,
    /// Reduce refuses it.
    GPUCV_REDUCE_DIMENSION_AUTO = -1,
};

/// What Reduce takes of each row or column.
typedef int32_t GpucvReduceType;
enum {
    /// The sum.
    GPUCV_REDUCE_SUM = 0,
    /// The mean.
    GPUCV_REDUCE_AVG = 1,
    /// The largest element.
    GPUCV_REDUCE_MAX = 2,
    /// The smallest element.
    GPUCV_REDUCE_MIN = 3,
    /// The sum of the squares.
    GPUCV_REDUCE_SUM2 = 4,
};

/// OpenCV CUDA's methods of labelling. Here both give the same labels by the same method.
typedef int32_t GpucvConnectedComponentsAlgorithmsTypes;
enum {
    /// The default.
    GPUCV_CCL_DEFAULT = -1,
    /// Block-based Komura equivalence.
    GPUCV_CCL_BKE = 0,
};

/// The columns of the statistics of connected components.
typedef int32_t GpucvConnectedComponentsTypes;
enum {
    /// The first column of the bounding box.
    GPUCV_CC_STAT_LEFT = 0,
    /// Its first row.
    GPUCV_CC_STAT_TOP = 1,
    /// Its width.
    GPUCV_CC_STAT_WIDTH = 2,
    /// Its height.
    GPUCV_CC_STAT_HEIGHT = 3,
    /// The number of pixels.
    GPUCV_CC_STAT_AREA = 4,
    /// The number of columns.
    GPUCV_CC_STAT_MAX = 5,
};

/// The highest order of the moments that are computed.
typedef int32_t GpucvMomentsOrder;
enum {
    /// m00, m10 and m01.
    GPUCV_FIRST_ORDER_MOMENTS = 1,
    /// Also m20, m11 and m02.
    GPUCV_SECOND_ORDER_MOMENTS = 2,
    /// Also m30, m21, m12 and m03.
    GPUCV_THIRD_ORDER_MOMENTS = 3,
};

/// How the distance between two pixels is measured.
typedef int32_t GpucvDistType;
enum {
    /// |dx| + |dy|.
    GPUCV_DIST_L1 = 1,
    /// The straight line.
    GPUCV_DIST_L2 = 2,
    /// The greater of |dx| and |dy|.
    GPUCV_DIST_C = 3,
};

/// How the mean around a pixel is taken.
typedef int32_t GpucvAdaptiveThresholdType;
enum {
    /// All pixels of the block weigh the same.
    GPUCV_ADAPTIVE_THRESH_MEAN_C = 0,
    /// They are weighted by a Gaussian, whose sigma is 0.15 times the block's side plus 0.35.
    GPUCV_ADAPTIVE_THRESH_GAUSSIAN_C = 1,
};

/// Which matrices Gemm transposes. The flags are added together.
typedef int32_t GpucvGemmType;
enum {
    /// None.
    GPUCV_GEMM_DEFAULT = 0,
    /// The left factor.
    GPUCV_GEMM_1_T = 1,
    /// The right factor.
    GPUCV_GEMM_2_T = 2,
    /// The matrix that is added.
    GPUCV_GEMM_3_T = 4,
};

/// Flags of Dft, to be added together.
typedef int32_t GpucvDxtType;
enum {
    /// From a signal to its spectrum.
    GPUCV_DFT_FORWARD = 0,
    /// From a spectrum to its signal.
    GPUCV_DFT_INVERSE = 1,
    /// Divides by the number of points in a transform.
    GPUCV_DFT_SCALE = 2,
    /// Transforms each row by itself.
    GPUCV_DFT_ROWS = 4,
    /// Gives the whole spectrum of real data, not half of it.
    GPUCV_DFT_COMPLEX_OUTPUT = 16,
    /// Gives one channel.
    GPUCV_DFT_REAL_OUTPUT = 32,
    /// Demands a complex source.
    GPUCV_DFT_COMPLEX_INPUT = 64,
    GPUCV_DFT_INV_SCALE = 3,
};

/// The paths of semi-global matching.
typedef int32_t GpucvStereoSgmMode;
enum {
    /// Eight: along the rows, the columns and the diagonals.
    GPUCV_SGM_MODE_HH = 1,
    /// Four: along the rows and the columns.
    GPUCV_SGM_MODE_HH4 = 3,
};

/// What an array handle holds.
typedef int32_t GpucvArrayKind;
enum {
    /// An image in host memory.
    GPUCV_ARRAY_KIND_MAT = 0,
    /// An image on a device.
    GPUCV_ARRAY_KIND_GPU_MAT = 1,
    /// A constant, with a value for each channel.
    GPUCV_ARRAY_KIND_SCALAR = 2,
    /// An image on an OpenCL device, which users' kernels take.
    GPUCV_ARRAY_KIND_UMAT = 3,
    /// A constant, with one value for all channels.
    GPUCV_ARRAY_KIND_NUMBER = 4,
};

/// The platform's default device.
#define CV_OCL_DEVICE_TYPE_DEFAULT 1

/// A CPU.
#define CV_OCL_DEVICE_TYPE_CPU 2

/// A GPU.
#define CV_OCL_DEVICE_TYPE_GPU 4

/// An accelerator.
#define CV_OCL_DEVICE_TYPE_ACCELERATOR 8

/// A GPU with its own memory.
#define CV_OCL_DEVICE_TYPE_DGPU 65540

/// A GPU that shares the host's memory.
#define CV_OCL_DEVICE_TYPE_IGPU 131076

/// Any device.
#define CV_OCL_DEVICE_TYPE_ALL 4294967295

/// It keeps denormal numbers.
#define CV_OCL_DEVICE_FP_DENORM 1

/// It has infinities and NaNs.
#define CV_OCL_DEVICE_FP_INF_NAN 2

/// It can round to nearest.
#define CV_OCL_DEVICE_FP_ROUND_TO_NEAREST 4

/// It can round towards zero.
#define CV_OCL_DEVICE_FP_ROUND_TO_ZERO 8

/// It can round towards either infinity.
#define CV_OCL_DEVICE_FP_ROUND_TO_INF 16

/// It has a fused multiply and add.
#define CV_OCL_DEVICE_FP_FMA 32

/// It computes in software.
#define CV_OCL_DEVICE_FP_SOFT_FLOAT 64

/// It can round division and square roots correctly.
#define CV_OCL_DEVICE_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT 128

/// It runs OpenCL kernels.
#define CV_OCL_DEVICE_EXEC_KERNEL 1

/// It runs host functions.
#define CV_OCL_DEVICE_EXEC_NATIVE_KERNEL 2

/// Global memory has no cache.
#define CV_OCL_DEVICE_NO_CACHE 0

/// Reads are cached.
#define CV_OCL_DEVICE_READ_ONLY_CACHE 1

/// Reads and writes are cached.
#define CV_OCL_DEVICE_READ_WRITE_CACHE 2

/// There is no local memory.
#define CV_OCL_DEVICE_NO_LOCAL_MEM 0

/// Local memory is hardware of its own.
#define CV_OCL_DEVICE_LOCAL_IS_LOCAL 1

/// Local memory is a part of global memory.
#define CV_OCL_DEVICE_LOCAL_IS_GLOBAL 2

/// Another vendor.
#define CV_OCL_DEVICE_UNKNOWN_VENDOR 0

/// AMD.
#define CV_OCL_DEVICE_VENDOR_AMD 1

/// Intel.
#define CV_OCL_DEVICE_VENDOR_INTEL 2

/// NVIDIA.
#define CV_OCL_DEVICE_VENDOR_NVIDIA 3

/// Local memory of `sz` bytes.
#define CV_OCL_KERNEL_ARG_LOCAL 1

/// A matrix that the kernel reads.
#define CV_OCL_KERNEL_ARG_READ_ONLY 2

/// A matrix that the kernel writes.
#define CV_OCL_KERNEL_ARG_WRITE_ONLY 4

/// A matrix that the kernel reads and writes.
#define CV_OCL_KERNEL_ARG_READ_WRITE 6

/// The `sz` bytes at `obj`, by value.
#define CV_OCL_KERNEL_ARG_CONSTANT 8

/// Only the matrix's buffer is passed.
#define CV_OCL_KERNEL_ARG_PTR_ONLY 16

/// The matrix's sizes are not passed.
#define CV_OCL_KERNEL_ARG_NO_SIZE 256

/// A GpuMat, a Mat, a UMat or a scalar.
typedef struct GpucvArray GpucvArray;

/// Learns the background of a fixed camera, and marks what is not part of it.
///
/// The model stays on the device. Threads and streams may share it, and their frames are learnt in turn. A pipeline
/// learns at each run, with the parameters that it was recorded with.
typedef struct GpucvCudaBackgroundSubtractor GpucvCudaBackgroundSubtractor;

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
typedef struct GpucvCudaCannyEdgeDetector GpucvCudaCannyEdgeDetector;

/// Finds objects, such as faces, with a boosted cascade of Haar features or of local binary patterns.
typedef struct GpucvCudaCascadeClassifier GpucvCudaCascadeClassifier;

/// Contrast-limited adaptive histogram equalization.
typedef struct GpucvCudaClahe GpucvCudaClahe;

/// Convolves or correlates an image with a template of any size.
typedef struct GpucvCudaConvolution GpucvCudaConvolution;

/// Measures how much the gradients around each pixel look like a corner. Threads and streams may share it.
typedef struct GpucvCudaCornernessCriteria GpucvCudaCornernessCriteria;

/// An algorithm that finds the motion of every pixel. Threads and streams may share it.
typedef struct GpucvCudaDenseOpticalFlow GpucvCudaDenseOpticalFlow;

/// A Fourier transform of one size and kind.
typedef struct GpucvCudaDft GpucvCudaDft;

/// A filter that moves the edges of a disparity map to those of its image. Threads and streams may share it.
typedef struct GpucvCudaDisparityBilateralFilter GpucvCudaDisparityBilateralFilter;

/// Finds keypoints, and may describe them. Threads and streams may share it.
typedef struct GpucvCudaFeature2DAsync GpucvCudaFeature2DAsync;

/// Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one.
typedef struct GpucvCudaFilter GpucvCudaFilter;

/// Finds the places where an image has the contour of a template. Threads and streams may share it.
typedef struct GpucvCudaGeneralizedHough GpucvCudaGeneralizedHough;

/// Finds the strongest corners of an image. Threads and streams may share it.
typedef struct GpucvCudaGoodFeaturesToTrackDetector GpucvCudaGoodFeaturesToTrackDetector;

/// Describes windows by histograms of oriented gradients, and finds objects, such as people, with a linear detector.
typedef struct GpucvCudaHog GpucvCudaHog;

/// Finds circles in a grey image. Threads and streams may share it.
typedef struct GpucvCudaHoughCirclesDetector GpucvCudaHoughCirclesDetector;

/// Finds straight lines in a map of edges. Threads and streams may share it.
typedef struct GpucvCudaHoughLinesDetector GpucvCudaHoughLinesDetector;

/// Finds line segments in a map of edges. Threads and streams may share it.
typedef struct GpucvCudaHoughSegmentDetector GpucvCudaHoughSegmentDetector;

/// What each value of a byte becomes.
typedef struct GpucvCudaLookUpTable GpucvCudaLookUpTable;

/// An algorithm that follows chosen points. Threads and streams may share it.
typedef struct GpucvCudaSparseOpticalFlow GpucvCudaSparseOpticalFlow;

/// An algorithm that finds the disparities of a rectified pair of images. Threads and streams may share it.
typedef struct GpucvCudaStereoMatcher GpucvCudaStereoMatcher;

/// Scores a template at each place in an image.
typedef struct GpucvCudaTemplateMatching GpucvCudaTemplateMatching;

/// Finds the train descriptors that are nearest to each query descriptor. Threads and streams may share it.
typedef struct GpucvDescriptorMatcher GpucvDescriptorMatcher;

/// A point in a stream's work.
typedef struct GpucvEvent GpucvEvent;

/// An OpenGL buffer that can be mapped as a GpuMat.
typedef struct GpucvGlBuffer GpucvGlBuffer;

/// Tells when gpucv has finished with device memory that you wrapped, without waiting for it.
typedef struct GpucvLoan GpucvLoan;

/// An OpenCL device's context, or an empty one.
typedef struct GpucvOclContext GpucvOclContext;

/// An OpenCL device, or an empty one whose values are all zero or empty text.
typedef struct GpucvOclDevice GpucvOclDevice;

/// An image object, for an `image2d_t` parameter.
typedef struct GpucvOclImage2D GpucvOclImage2D;

/// A kernel, and the values of its parameters.
typedef struct GpucvOclKernel GpucvOclKernel;

/// An OpenCL platform, or an empty one.
typedef struct GpucvOclPlatformInfo GpucvOclPlatformInfo;

/// A program built for one device.
typedef struct GpucvOclProgram GpucvOclProgram;

/// OpenCL C, or a driver's binary.
typedef struct GpucvOclProgramSource GpucvOclProgramSource;

/// Recorded calls, fused into as few kernels as give the same bits.
typedef struct GpucvPipeline GpucvPipeline;

/// An ordered line of work on one device.
typedef struct GpucvStream GpucvStream;

/// One number for each of up to four channels.
typedef struct {
    /// The numbers, first channel first.
    double values[4];
} GpucvScalar;

/// The shape of an array.
typedef struct {
    /// An `ArrayKind`.
    int32_t kind;
    /// Rows; 0 if the image is empty.
    int32_t rows;
    /// Columns; 0 if the image is empty.
    int32_t cols;
    /// A `DepthType`.
    int32_t depth;
    /// Channels.
    int32_t channels;
    /// The index of the device that holds the pixels, or -1.
    int32_t device;
    /// Bytes from one row to the next.
    size_t step;
    /// Bytes from the start of the allocation to the first pixel.
    size_t offset;
} GpucvArrayInfo;

/// A rectangle of pixels.
typedef struct {
    /// The first column.
    int32_t x;
    /// The first row.
    int32_t y;
    /// Columns.
    int32_t width;
    /// Rows.
    int32_t height;
} GpucvRect;

/// A width and a height, in pixels.
typedef struct {
    /// Columns.
    int32_t width;
    /// Rows.
    int32_t height;
} GpucvSize;

/// The sizes and abilities of a device of the list.
typedef struct {
    /// Bytes of memory.
    uint64_t total_memory;
    /// Bytes that are free. OpenCL does not tell, so there it is the total less what gpucv holds.
    uint64_t free_memory;
    /// Its index in the list.
    int32_t id;
    /// Multiprocessors, or cores.
    int32_t multi_processor_count;
    /// The major number of its CUDA compute capability; 0 on OpenCL.
    int32_t compute_major;
    /// The minor number.
    int32_t compute_minor;
    /// 1 if it runs through CUDA, 0 if through OpenCL.
    int32_t is_cuda;
    /// 1 if it computes with doubles.
    int32_t has_doubles;
} GpucvDeviceProperties;

/// A pixel's place.
typedef struct {
    /// The column.
    int32_t x;
    /// The row.
    int32_t y;
} GpucvPoint;

/// Rows or columns from `start` up to, but without, `end`. (INT32_MIN, INT32_MAX) means all.
typedef struct {
    /// The first index.
    int32_t start;
    /// One past the last index.
    int32_t end;
} GpucvRange;

/// What the library has done and holds, over all devices and threads.
typedef struct {
    /// Kernels launched. A CUDA graph counts as one.
    uint64_t launches;
    /// Kernels compiled from source, not found in a cache.
    uint64_t compilations;
    /// Allocations that the pool asked a driver for.
    uint64_t allocations;
    /// Copies to, from and within a device.
    uint64_t copies;
    /// Device bytes that live images hold.
    uint64_t bytes_in_use;
    /// Device bytes that the pool keeps for reuse.
    uint64_t bytes_pooled;
    /// Handles not yet released.
    uint64_t live_handles;
    /// Host bytes that live Mats own.
    uint64_t host_bytes;
} GpucvStatistics;

/// OpenCV 2.4's `PlatformInfo`. Its texts stay valid for the life of the process.
typedef struct {
    /// Its index among the platforms.
    int32_t id;
    /// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
    const char *platform_profile;
    /// Its OpenCL version, as text.
    const char *platform_version;
    /// Its name.
    const char *platform_name;
    /// Its vendor's name.
    const char *platform_vendor;
    /// Its extensions, separated by spaces.
    const char *platform_extensions;
    /// The major number of its OpenCL version.
    int32_t platform_version_major;
    /// The minor number of its OpenCL version.
    int32_t platform_version_minor;
    /// How many devices it has.
    int32_t device_count;
} GpucvOclPlatformRecord;

/// OpenCV 2.4's `DeviceInfo`. Its texts stay valid for the life of the process.
typedef struct {
    /// Its index among the devices of all platforms.
    int32_t id;
    /// The driver's type bits.
    uint32_t device_type;
    /// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
    const char *device_profile;
    /// Its OpenCL version, as text.
    const char *device_version;
    /// Its name.
    const char *device_name;
    /// Its vendor's name.
    const char *device_vendor;
    /// The driver's id for the vendor, normally the PCI id.
    int32_t device_vendor_id;
    /// The driver's version.
    const char *device_driver_version;
    /// Its extensions, separated by spaces.
    const char *device_extensions;
    /// The most items of a work-group.
    size_t max_work_group_size;
    /// The largest work-group along each dimension.
    size_t max_work_item_sizes[32];
    /// How many dimensions there are.
    size_t max_work_item_dims;
    /// Its multiprocessors, or cores.
    int32_t max_compute_units;
    /// Bytes of local memory.
    size_t local_memory_size;
    /// The most bytes of one buffer.
    size_t max_mem_alloc_size;
    /// The major number of its OpenCL version.
    int32_t device_version_major;
    /// The minor number of its OpenCL version.
    int32_t device_version_minor;
    /// 1 if it has `cl_khr_fp64`, else 0.
    int32_t have_double_support;
    /// 1 if it shares the host's memory, else 0.
    int32_t is_unified_memory;
    /// 1 if its platform's vendor is Intel, else 0.
    int32_t is_intel_device;
    /// Build options that define `DOUBLE_SUPPORT` and `INTEL_DEVICE` where they hold.
    const char *compilation_extra_options;
    /// The `id` of its platform.
    int32_t platform;
} GpucvOclDeviceRecord;

/// The moments of an image, as CPU OpenCV has them. The spatial moment `mpq` is the sum of x^p y^q times each pixel.
/// The central moment `mupq` is the same about the centroid, and `nupq` is that over m00^(1 + (p + q) / 2).
typedef struct {
    /// The sum of the pixels.
    double m00;
    /// The spatial moment of x.
    double m10;
    /// The spatial moment of y.
    double m01;
    /// The spatial moment of x^2.
    double m20;
    /// The spatial moment of x y.
    double m11;
    /// The spatial moment of y^2.
    double m02;
    /// The spatial moment of x^3.
    double m30;
    /// The spatial moment of x^2 y.
    double m21;
    /// The spatial moment of x y^2.
    double m12;
    /// The spatial moment of y^3.
    double m03;
    /// The central moment of x^2.
    double mu20;
    /// The central moment of x y.
    double mu11;
    /// The central moment of y^2.
    double mu02;
    /// The central moment of x^3.
    double mu30;
    /// The central moment of x^2 y.
    double mu21;
    /// The central moment of x y^2.
    double mu12;
    /// The central moment of y^3.
    double mu03;
    /// The normalized central moment of x^2.
    double nu20;
    /// The normalized central moment of x y.
    double nu11;
    /// The normalized central moment of y^2.
    double nu02;
    /// The normalized central moment of x^3.
    double nu30;
    /// The normalized central moment of x^2 y.
    double nu21;
    /// The normalized central moment of x y^2.
    double nu12;
    /// The normalized central moment of y^3.
    double nu03;
} GpucvMoments;

/// When an iteration stops: after a count of steps, once a step is small enough, or at whichever comes first.
typedef struct {
    /// Which of the other two fields count: 1 for `max_iter`, 2 for `epsilon`, 3 for both.
    int32_t kind;
    /// The most steps.
    int32_t max_iter;
    /// A step of this size or less is the last.
    double epsilon;
} GpucvTermCriteria;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// `c = a + b`, saturated. Either may be a scalar.
///
/// Two integer images are added exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_add(const GpucvArray *a,
                           const GpucvArray *b,
                           GpucvArray *c,
                           const GpucvArray *mask,
                           GpucvDepthType depth_type,
                           GpucvStream *stream);

/// `c = |a - b|`, saturated. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_absdiff(const GpucvArray *a, const GpucvArray *b, GpucvArray *c, GpucvStream *stream);

/// `c = a - b`, saturated. Either may be a scalar.
///
/// Two integer images are subtracted exactly. Otherwise the work is 32F, or 64F if an image or `c` is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count, and any pair of depths. A new `c` is 0 outside the mask.
///
/// Unlike CPU OpenCV: 32S saturates, where both of OpenCV's forms wrap.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_subtract(const GpucvArray *a,
                                const GpucvArray *b,
                                GpucvArray *c,
                                const GpucvArray *mask,
                                GpucvDepthType depth_type,
                                GpucvStream *stream);

/// `dst = src1 * alpha + src2 * beta + gamma`, saturated. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels. The default depth is the later of the sources' two.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_add_weighted(const GpucvArray *src1,
                                    double alpha,
                                    const GpucvArray *src2,
                                    double beta,
                                    double gamma,
                                    GpucvArray *dst,
                                    GpucvDepthType depth_type,
                                    GpucvStream *stream);

/// `dst = src1 * alpha + src2`, saturated, as AddWeighted computes it.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_scale_add(const GpucvArray *src1,
                                 double alpha,
                                 const GpucvArray *src2,
                                 GpucvArray *dst,
                                 GpucvStream *stream);

/// `c = scale * a * b`, saturated. Either may be a scalar.
///
/// Two integer images multiply exactly at a scale of 1. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a` also
/// takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: A product beyond 32 bits saturates instead of wrapping.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_multiply(const GpucvArray *a,
                                const GpucvArray *b,
                                GpucvArray *c,
                                double scale,
                                GpucvDepthType depth_type,
                                GpucvStream *stream);

/// `c = scale * a / b`, saturated, and 0 where `b` is 0. Either may be a scalar.
///
/// Integers divide exactly at a scale of 1, with ties to even. Otherwise the work is as in Add. An 8UC4 or 16SC4 `a`
/// also takes a 32FC1 `b`, for all four channels; `scale` and `depth_type` are then ignored.
///
/// Types: Every depth, 1 to 4 channels. Images of two depths need a `depth_type`.
///
/// Unlike OpenCV CUDA: Integer quotients are rounded, not truncated.
///
/// Unlike CPU OpenCV: A float divided by 0 is 0 too.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_divide(const GpucvArray *a,
                              const GpucvArray *b,
                              GpucvArray *c,
                              double scale,
                              GpucvDepthType depth_type,
                              GpucvStream *stream);

/// `dst = |src|`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The most negative integer gives the most positive, not itself.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_abs(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// `dst = src * src`, saturated.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A square beyond 32 bits saturates instead of wrapping.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_sqr(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// The square root of each element. Integers are rounded. A negative one gives NaN, or 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_sqrt(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// e to the power of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_exp(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// The natural logarithm of each element, saturated. Integers are rounded.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integer results are never truncated.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_log(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// `|src|` to a power, saturated, and negated where `src` is negative and the whole part of `power` is odd.
///
/// It is computed in 32F unless `src` is 32S or 64F. Whole powers of 32S are exact. A power of 2 is the same as Sqr.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Has the full accuracy of its floats, and 0 to the power of 0 is 1.
///
/// Unlike CPU OpenCV: A negative base with a fractional power gives a number, not NaN.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_pow(const GpucvArray *src, double power, GpucvArray *dst, GpucvStream *stream);

/// `dst = src1 & src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_bitwise_and(const GpucvArray *src1,
                                   const GpucvArray *src2,
                                   GpucvArray *dst,
                                   const GpucvArray *mask,
                                   GpucvStream *stream);

/// `dst = src1 | src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_bitwise_or(const GpucvArray *src1,
                                  const GpucvArray *src2,
                                  GpucvArray *dst,
                                  const GpucvArray *mask,
                                  GpucvStream *stream);

/// `dst = src1 ^ src2`, on the bits of each element. Either may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: The mask applies with a scalar too. A new `dst` is 0 outside the mask.
///
/// Unlike CPU OpenCV: A scalar becomes integers of the element's width, even for 32F. A signed depth takes unsigned
/// values too. With 64F or two channels it is converted to the image's depth, as on the CPU.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_bitwise_xor(const GpucvArray *src1,
                                   const GpucvArray *src2,
                                   GpucvArray *dst,
                                   const GpucvArray *mask,
                                   GpucvStream *stream);

/// Inverts every bit.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A new `dst` is 0 outside the mask.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_bitwise_not(const GpucvArray *src, GpucvArray *dst, const GpucvArray *mask, GpucvStream *stream);

/// Shifts each channel left, and loses the high bits. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_l_shift(const GpucvArray *a, const GpucvScalar *scalar, GpucvArray *c, GpucvStream *stream);

/// Shifts each channel right, and keeps the sign. `scalar` has a count from 0 to 31 for each channel.
///
/// Types: Every integer depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_r_shift(const GpucvArray *a, const GpucvScalar *scalar, GpucvArray *c, GpucvStream *stream);

/// `c` is 255 where `a` relates to `b` as `cmpop` says, and else 0: 8U, with their channels. Either may be a scalar.
///
/// For a 32F image a scalar is rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Integers are compared with a scalar exactly; it is not rounded or clamped first.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_compare(const GpucvArray *a,
                               const GpucvArray *b,
                               GpucvArray *c,
                               GpucvCmpType cmpop,
                               GpucvStream *stream);

/// The smaller of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_min(const GpucvArray *src1, const GpucvArray *src2, GpucvArray *dst, GpucvStream *stream);

/// The larger of each two elements; a NaN loses. Either source may be a scalar.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: A scalar works with several channels too.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_max(const GpucvArray *src1, const GpucvArray *src2, GpucvArray *dst, GpucvStream *stream);

/// `dst` is 8UC1: 255 where every channel lies from its `lowerb` to its `upperb`, both included, and else 0.
///
/// Integers are compared with the bounds exactly. For a 32F image the bounds are rounded to 32F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_in_range(const GpucvArray *src,
                                const GpucvScalar *lowerb,
                                const GpucvScalar *upperb,
                                GpucvArray *dst,
                                GpucvStream *stream);

/// The length of each vector (x, y).
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude(const GpucvArray *x, const GpucvArray *y, GpucvArray *magnitude, GpucvStream *stream);

/// Magnitude of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude_interleaved(const GpucvArray *xy, GpucvArray *magnitude, GpucvStream *stream);

/// `magnitude = x * x + y * y`.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude_sqr(const GpucvArray *x,
                                     const GpucvArray *y,
                                     GpucvArray *magnitude,
                                     GpucvStream *stream);

/// MagnitudeSqr of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude_sqr_interleaved(const GpucvArray *xy, GpucvArray *magnitude, GpucvStream *stream);

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_phase(const GpucvArray *x,
                             const GpucvArray *y,
                             GpucvArray *angle,
                             GpucvBool angle_in_degrees,
                             GpucvStream *stream);

/// Phase of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_phase_interleaved(const GpucvArray *xy,
                                         GpucvArray *angle,
                                         GpucvBool angle_in_degrees,
                                         GpucvStream *stream);

/// What Magnitude and Phase give, in one pass.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_cart_to_polar(const GpucvArray *x,
                                     const GpucvArray *y,
                                     GpucvArray *magnitude,
                                     GpucvArray *angle,
                                     GpucvBool angle_in_degrees,
                                     GpucvStream *stream);

/// CartToPolar of vectors whose x and y are the channels of one image.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_cart_to_polar_from_interleaved(const GpucvArray *xy,
                                                      GpucvArray *magnitude,
                                                      GpucvArray *angle,
                                                      GpucvBool angle_in_degrees,
                                                      GpucvStream *stream);

/// CartToPolar from the channels x and y of one image to the channels magnitude and angle of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_cart_to_polar_interleaved(const GpucvArray *xy,
                                                 GpucvArray *magnitude_angle,
                                                 GpucvBool angle_in_degrees,
                                                 GpucvStream *stream);

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// Types: 16F, 32F and 64F, 1 to 4 channels.
///
/// May be null: `magnitude`, `stream`.
GpucvStatus cudainvoke_polar_to_cart(const GpucvArray *magnitude,
                                     const GpucvArray *angle,
                                     GpucvArray *x,
                                     GpucvArray *y,
                                     GpucvBool angle_in_degrees,
                                     GpucvStream *stream);

/// PolarToCart into the channels x and y of one image. A null or empty `magnitude` means 1.
///
/// Types: 16FC1, 32FC1 and 64FC1.
///
/// May be null: `magnitude`, `stream`.
GpucvStatus cudainvoke_polar_to_cart_to_interleaved(const GpucvArray *magnitude,
                                                    const GpucvArray *angle,
                                                    GpucvArray *xy,
                                                    GpucvBool angle_in_degrees,
                                                    GpucvStream *stream);

/// PolarToCart from the channels magnitude and angle of one image to the channels x and y of another.
///
/// Types: 16FC2, 32FC2 and 64FC2.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_polar_to_cart_interleaved(const GpucvArray *magnitude_angle,
                                                 GpucvArray *xy,
                                                 GpucvBool angle_in_degrees,
                                                 GpucvStream *stream);

/// Compares each element with a threshold, and gives the threshold used: for an integer image, its floor.
///
/// With `Otsu` or `Triangle` added to the type, the threshold is chosen from the histogram, on the device. Only then
/// does the call wait, to give it, and so it cannot be recorded.
///
/// Types: Every depth, 1 to 4 channels. Otsu takes 8UC1 and 16UC1, and Triangle 8UC1.
///
/// Unlike OpenCV CUDA: A threshold or maximum outside the depth's range works as on the CPU.
///
/// It may wait for the device even with a stream.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_threshold(const GpucvArray *src,
                                 GpucvArray *dst,
                                 double threshold,
                                 double max_value,
                                 GpucvThresholdType threshold_type,
                                 GpucvStream *stream,
                                 double *result);

/// A new, uninitialised image on the current device. With 0 rows or columns it is empty, and needs no device.
///
/// Rows are padded for speed unless it is `continuous`.
GpucvStatus gpucv_gpu_mat_new(int32_t rows,
                              int32_t cols,
                              GpucvDepthType depth,
                              int32_t channels,
                              GpucvBool continuous,
                              GpucvArray **result);

/// An image over your own CUDA device pointer or `cl_mem` of the current device, which must outlive it and its views.
///
/// It starts `offset` bytes in, and its rows are `step` bytes apart; 0 means no padding.
GpucvStatus gpucv_gpu_mat_wrap(int32_t rows,
                               int32_t cols,
                               GpucvDepthType depth,
                               int32_t channels,
                               void *data,
                               size_t step,
                               size_t offset,
                               GpucvArray **result);

/// A new image of zeros in host memory. With 0 rows or columns it is empty.
///
/// A transfer of a `pinned` image on a stream may still run when its call returns; any other has finished.
GpucvStatus gpucv_mat_new(int32_t rows,
                          int32_t cols,
                          GpucvDepthType depth,
                          int32_t channels,
                          GpucvBool pinned,
                          GpucvArray **result);

/// An image over your own host memory, which must outlive it and its views. A `step` of 0 means no padding.
GpucvStatus gpucv_mat_wrap(int32_t rows,
                           int32_t cols,
                           GpucvDepthType depth,
                           int32_t channels,
                           void *data,
                           size_t step,
                           GpucvArray **result);

/// The same over memory that it page-locks on the current device, for as long as it or a view lives.
///
/// Its transfers on a stream may still run when their calls return.
GpucvStatus gpucv_mat_wrap_pinned(int32_t rows,
                                  int32_t cols,
                                  GpucvDepthType depth,
                                  int32_t channels,
                                  void *data,
                                  size_t step,
                                  GpucvArray **result);

/// A constant with a value for each channel, for the operations that take one in place of an image.
GpucvStatus gpucv_scalar_array_new(const GpucvScalar *value, GpucvArray **result);

/// A constant with one value for all channels, for the operations that take one in place of an image.
GpucvStatus gpucv_number_array_new(double value, GpucvArray **result);

/// Gives an array up. Its pixels live on for its views and for pending work.
GpucvStatus gpucv_array_release(GpucvArray *array);

/// Gives an image this size and type, with new pixels unless it has them already.
GpucvStatus gpucv_array_create(GpucvArray *array,
                               int32_t rows,
                               int32_t cols,
                               GpucvDepthType depth,
                               int32_t channels,
                               GpucvBool continuous);

/// An array's kind, size, type and place.
GpucvStatus gpucv_array_info(const GpucvArray *array, GpucvArrayInfo *result);

/// The bytes that the image's rows span. Unlike its shape, this never waits for a list's length: such a list counts
/// whole.
GpucvStatus gpucv_array_extent(const GpucvArray *array, size_t *result);

/// The first pixel's host or CUDA address; on OpenCL the `cl_mem`, in which the image starts at its `offset`.
///
/// It is null for an empty image. Order your own work on it with a stream's handle.
GpucvStatus gpucv_array_data(const GpucvArray *array, void **result);

/// The first pixel's address without waiting for work on the image, for programs that order their work as CUDA's do.
///
/// From then on, the device's calls without a stream run on CUDA's default stream. On OpenCL it is the `cl_mem`, but
/// only to tell allocations apart: do not use that memory.
GpucvStatus gpucv_array_address(const GpucvArray *array, void **result);

/// A view of any shape and type, which starts `offset` bytes into the image's allocation. A `step` of 0 is no padding.
///
/// On the host it must end no later than the image does.
GpucvStatus gpucv_array_view(const GpucvArray *array,
                             int32_t rows,
                             int32_t cols,
                             GpucvDepthType depth,
                             int32_t channels,
                             size_t step,
                             size_t offset,
                             GpucvArray **result);

/// A view of a rectangle, which shares the image's pixels.
GpucvStatus gpucv_array_region(const GpucvArray *array, const GpucvRect *rect, GpucvArray **result);

/// A view of the same elements with another channel or row count; 0 keeps either.
GpucvStatus gpucv_array_reshape(const GpucvArray *array, int32_t channels, int32_t rows, GpucvArray **result);

/// A new array of the same kind, with a copy of the pixels.
///
/// May be null: `stream`.
GpucvStatus gpucv_array_clone(const GpucvArray *array, GpucvStream *stream, GpucvArray **result);

/// Copies an image. From a Mat to a GpuMat that is an upload, and the other way a download.
///
/// The mask is 8U, with one channel or the image's. Where it is 0, `dst` keeps its pixels, or is 0 if it is new.
/// Between two devices the pixels pass through the host.
///
/// It may wait for the device even with a stream.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_array_copy_to(const GpucvArray *src, GpucvArray *dst, const GpucvArray *mask, GpucvStream *stream);

/// Sets every pixel that the 8UC1 mask selects, saturating each channel.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_array_set_to(GpucvArray *array,
                               const GpucvScalar *value,
                               const GpucvArray *mask,
                               GpucvStream *stream);

/// `dst = scale * src + shift`, rounded and saturated to `depth`. The work is 32F, or 64F if a depth is 32S or 64F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus gpucv_array_convert_to(const GpucvArray *src,
                                   GpucvArray *dst,
                                   GpucvDepthType depth,
                                   double scale,
                                   double shift,
                                   GpucvStream *stream);

/// Converts 32F to half floats, or half floats to 32F.
///
/// As in OpenCV, the halves are given as a 16S image that has their bits, unless `dst` is already 16F. ConvertTo
/// converts between 16F and any depth.
///
/// Types: 32F, 16F, and 16S that holds halves; 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Also takes and gives 16F.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_convert_fp16(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Copies an image's rows, without padding, into exactly as many bytes.
GpucvStatus gpucv_array_read(const GpucvArray *array, uint8_t *bytes, size_t bytes_len);

/// Fills an image from exactly its bytes, in rows without padding.
GpucvStatus gpucv_array_write(GpucvArray *array, const uint8_t *bytes, size_t bytes_len);

/// Marks the foreground of a frame in `fgmask`, as 8UC1 with 255 on 0, and learns the frame.
///
/// `learning_rate` is the frame's weight in the model: 0 learns nothing, and a negative one is chosen by the model. For
/// MOG and MOG2, 1 or more restarts the model, and its first frame always has the chosen rate. For GMG it is at most 1,
/// and becomes the default. A frame of another size or type, or on another device, restarts the model. A bad argument
/// leaves it as it was.
///
/// Types: At most 2^27 pixels. MOG: 8U with 1, 3 or 4 channels. MOG2: also 16U and 32F, which are not scaled. Both
/// ignore a fourth channel. GMG: 8U, 16U and 32F with 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_background_subtractor_apply(GpucvCudaBackgroundSubtractor *subtractor,
                                                   const GpucvArray *image,
                                                   GpucvArray *fgmask,
                                                   double learning_rate,
                                                   GpucvStream *stream);

/// As Apply, but the pixels where `known_foreground_mask` is not 0 are marked as foreground, and are not learnt.
///
/// That mask is 8UC1 of the frame's size, or empty.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_background_subtractor_apply_with_mask(GpucvCudaBackgroundSubtractor *subtractor,
                                                             const GpucvArray *image,
                                                             const GpucvArray *known_foreground_mask,
                                                             GpucvArray *fgmask,
                                                             double learning_rate,
                                                             GpucvStream *stream);

/// Writes the background that the model has learnt, with the frames' size and type: the weighted mean of each pixel's
/// background modes. A fourth channel is opaque. The image is empty before the first frame, and for GMG.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_background_subtractor_get_background_image(const GpucvCudaBackgroundSubtractor *subtractor,
                                                                  GpucvArray *background_image,
                                                                  GpucvStream *stream);

/// Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows apart.
///
/// The model takes 1 byte a pixel, and for each of `n_mixtures` 16 more for 8U colours, 20 for other colours, or 12 for
/// grey: 168 MB for 1920x1080 BGR.
///
/// - `history`: The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means
/// 500. It is 0 to 2147483647.
///
/// - `var_threshold`: A pixel is background within this squared distance of a background mode, in variances. 0 means
/// 16. It is 0 to 1e12.
///
/// - `detect_shadows`: Whether shadows get `shadow_value` in the mask, and not 255.
///
/// - `n_mixtures`, 5 until it is set: The most modes that a pixel has. A change restarts the model. It is 1 to 16.
///
/// - `background_ratio`, 0.9 until it is set: The background is the heaviest modes, until their weights add up to this.
/// It is 0 to 1.
///
/// - `var_threshold_gen`, 9 until it is set: A pixel updates a mode within this squared distance, in variances. If
/// there is none, it starts a new one. It is 0 to 1e12.
///
/// - `var_init`, 15 until it is set: The variance of a new mode. It is 0 to 1e12.
///
/// - `var_min`, 4 until it is set: The least variance of a mode. It is 0 to 1e12.
///
/// - `var_max`, 75 until it is set: The largest variance of a mode. It is 0 to 1e12.
///
/// - `complexity_reduction_threshold`, 0.05 until it is set: Each frame takes this times the learning rate from every
/// weight, and drops the modes with less than that left. It is 0 to 1.
///
/// - `shadow_value`, 127 until it is set: The value of a shadow in the mask. It is 0 to 255.
///
/// - `shadow_threshold`, 0.5 until it is set: A shadow keeps at least this share of the background's brightness. It is
/// 0 to 1.
///
/// Unlike CPU OpenCV: Its masks are the same, but for rare pixels that rounding decides. It also uses a fourth channel.
GpucvStatus gpucv_cuda_background_subtractor_mog2_new(int32_t history,
                                                      double var_threshold,
                                                      GpucvBool detect_shadows,
                                                      GpucvCudaBackgroundSubtractor **result);

/// The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is 0 to
/// 2147483647.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_history(const GpucvCudaBackgroundSubtractor *algorithm,
                                                              int32_t *result);

/// The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is 0 to
/// 2147483647.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_history(GpucvCudaBackgroundSubtractor *algorithm,
                                                              int32_t history);

/// A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_var_threshold(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                    double *result);

/// A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_var_threshold(GpucvCudaBackgroundSubtractor *algorithm,
                                                                    double var_threshold);

/// Whether shadows get `shadow_value` in the mask, and not 255.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_detect_shadows(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                     GpucvBool *result);

/// Whether shadows get `shadow_value` in the mask, and not 255.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_detect_shadows(GpucvCudaBackgroundSubtractor *algorithm,
                                                                     GpucvBool detect_shadows);

/// The most modes that a pixel has. A change restarts the model. It is 1 to 16.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_n_mixtures(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                 int32_t *result);

/// The most modes that a pixel has. A change restarts the model. It is 1 to 16.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_n_mixtures(GpucvCudaBackgroundSubtractor *algorithm,
                                                                 int32_t n_mixtures);

/// The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_background_ratio(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                       double *result);

/// The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_background_ratio(GpucvCudaBackgroundSubtractor *algorithm,
                                                                       double background_ratio);

/// A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is 0 to
/// 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                        double *result);

/// A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is 0 to
/// 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(GpucvCudaBackgroundSubtractor *algorithm,
                                                                        double var_threshold_gen);

/// The variance of a new mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_var_init(const GpucvCudaBackgroundSubtractor *algorithm,
                                                               double *result);

/// The variance of a new mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_var_init(GpucvCudaBackgroundSubtractor *algorithm,
                                                               double var_init);

/// The least variance of a mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_var_min(const GpucvCudaBackgroundSubtractor *algorithm,
                                                              double *result);

/// The least variance of a mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_var_min(GpucvCudaBackgroundSubtractor *algorithm, double var_min);

/// The largest variance of a mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_var_max(const GpucvCudaBackgroundSubtractor *algorithm,
                                                              double *result);

/// The largest variance of a mode. It is 0 to 1e12.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_var_max(GpucvCudaBackgroundSubtractor *algorithm, double var_max);

/// Each frame takes this times the learning rate from every weight, and drops the modes with less than that left. It is
/// 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                                     double *result);

/// Each frame takes this times the learning rate from every weight, and drops the modes with less than that left. It is
/// 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(GpucvCudaBackgroundSubtractor *algorithm,
                                                                                     double complexity_reduction_threshold);

/// The value of a shadow in the mask. It is 0 to 255.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_shadow_value(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                   int32_t *result);

/// The value of a shadow in the mask. It is 0 to 255.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_shadow_value(GpucvCudaBackgroundSubtractor *algorithm,
                                                                   int32_t shadow_value);

/// A shadow keeps at least this share of the background's brightness. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                       double *result);

/// A shadow keeps at least this share of the background's brightness. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(GpucvCudaBackgroundSubtractor *algorithm,
                                                                       double shadow_threshold);

/// KaewTraKulPong and Bowden's mixture of Gaussians.
///
/// The model takes 1 byte a pixel, and for each of `n_mixtures` 28 more for colours, or 16 for grey: 292 MB for
/// 1920x1080 BGR.
///
/// - `history`: The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
/// 2147483647.
///
/// - `n_mixtures`: The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
///
/// - `background_ratio`: The background is the first modes, until their weights add up to more than this. 0 means 0.95.
/// It is 0 to 1.
///
/// - `noise_sigma`: The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
///
/// Unlike OpenCV CUDA: `n_mixtures` may be more than 8.
GpucvStatus gpucv_cuda_background_subtractor_mog_new(int32_t history,
                                                     int32_t n_mixtures,
                                                     double background_ratio,
                                                     double noise_sigma,
                                                     GpucvCudaBackgroundSubtractor **result);

/// The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_background_subtractor_mog_get_history(const GpucvCudaBackgroundSubtractor *algorithm,
                                                             int32_t *result);

/// The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_background_subtractor_mog_set_history(GpucvCudaBackgroundSubtractor *algorithm, int32_t history);

/// The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
GpucvStatus gpucv_cuda_background_subtractor_mog_get_n_mixtures(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                int32_t *result);

/// The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
GpucvStatus gpucv_cuda_background_subtractor_mog_set_n_mixtures(GpucvCudaBackgroundSubtractor *algorithm,
                                                                int32_t n_mixtures);

/// The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog_get_background_ratio(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                      double *result);

/// The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_mog_set_background_ratio(GpucvCudaBackgroundSubtractor *algorithm,
                                                                      double background_ratio);

/// The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
GpucvStatus gpucv_cuda_background_subtractor_mog_get_noise_sigma(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                 double *result);

/// The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
GpucvStatus gpucv_cuda_background_subtractor_mog_set_noise_sigma(GpucvCudaBackgroundSubtractor *algorithm,
                                                                 double noise_sigma);

/// Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.
///
/// The model takes 1 byte a pixel, and 8 more for each of `max_features`: 1064 MB for 1920x1080.
///
/// - `initialization_frames`: The first frames, which count equally and have no foreground. It is 1 to 1000000000.
///
/// - `decision_threshold`: A pixel is foreground if its probability of being so is above this. It is 0 to 1.
///
/// - `max_features`, 64 until it is set: The most colours in a pixel's histogram. A change restarts the model. It is 1
/// to 255.
///
/// - `default_learning_rate`, 0.025 until it is set: The weight of each frame after the first ones. It is 0 to 1.
///
/// - `quantization_levels`, 16 until it is set: The steps from `min_val` to `max_val` in which each channel is counted.
/// It is 1 to 255.
///
/// - `background_prior`, 0.8 until it is set: The probability that a pixel is background, before its colour is seen. It
/// is 0 to 1.
///
/// - `smoothing_radius`, 7 until it is set: The side of the median filter that smooths the mask. An even one means the
/// next odd one, so 0 means none. It is 0 to 127.
///
/// - `update_background_model`, true until it is set: Whether frames are learnt.
///
/// - `min_val`, 0 until it is set: The least value in the frames. It is -1e30 to 1e30.
///
/// - `max_val`, 0 until it is set: The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U,
/// 65535 for 16U and 1 for 32F. It is -1e30 to 1e30.
///
/// Unlike CPU OpenCV: It forgets the first frames when they end, so that its next mask is all foreground. This keeps
/// them.
GpucvStatus gpucv_cuda_background_subtractor_gmg_new(int32_t initialization_frames,
                                                     double decision_threshold,
                                                     GpucvCudaBackgroundSubtractor **result);

/// The first frames, which count equally and have no foreground. It is 1 to 1000000000.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_initialization_frames(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                           int32_t *result);

/// The first frames, which count equally and have no foreground. It is 1 to 1000000000.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_initialization_frames(GpucvCudaBackgroundSubtractor *algorithm,
                                                                           int32_t initialization_frames);

/// A pixel is foreground if its probability of being so is above this. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_decision_threshold(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                        double *result);

/// A pixel is foreground if its probability of being so is above this. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_decision_threshold(GpucvCudaBackgroundSubtractor *algorithm,
                                                                        double decision_threshold);

/// The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_max_features(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                  int32_t *result);

/// The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_max_features(GpucvCudaBackgroundSubtractor *algorithm,
                                                                  int32_t max_features);

/// The weight of each frame after the first ones. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                           double *result);

/// The weight of each frame after the first ones. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(GpucvCudaBackgroundSubtractor *algorithm,
                                                                           double default_learning_rate);

/// The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_quantization_levels(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                         int32_t *result);

/// The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_quantization_levels(GpucvCudaBackgroundSubtractor *algorithm,
                                                                         int32_t quantization_levels);

/// The probability that a pixel is background, before its colour is seen. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_background_prior(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                      double *result);

/// The probability that a pixel is background, before its colour is seen. It is 0 to 1.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_background_prior(GpucvCudaBackgroundSubtractor *algorithm,
                                                                      double background_prior);

/// The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is 0 to
/// 127.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                      int32_t *result);

/// The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is 0 to
/// 127.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(GpucvCudaBackgroundSubtractor *algorithm,
                                                                      int32_t smoothing_radius);

/// Whether frames are learnt.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_update_background_model(const GpucvCudaBackgroundSubtractor *algorithm,
                                                                             GpucvBool *result);

/// Whether frames are learnt.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_update_background_model(GpucvCudaBackgroundSubtractor *algorithm,
                                                                             GpucvBool update_background_model);

/// The least value in the frames. It is -1e30 to 1e30.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_min_val(const GpucvCudaBackgroundSubtractor *algorithm,
                                                             double *result);

/// The least value in the frames. It is -1e30 to 1e30.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_min_val(GpucvCudaBackgroundSubtractor *algorithm, double min_val);

/// The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It is
/// -1e30 to 1e30.
GpucvStatus gpucv_cuda_background_subtractor_gmg_get_max_val(const GpucvCudaBackgroundSubtractor *algorithm,
                                                             double *result);

/// The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It is
/// -1e30 to 1e30.
GpucvStatus gpucv_cuda_background_subtractor_gmg_set_max_val(GpucvCudaBackgroundSubtractor *algorithm, double max_val);

/// Gives a model up. Its pending work still runs.
GpucvStatus gpucv_cuda_background_subtractor_release(GpucvCudaBackgroundSubtractor *subtractor);

/// Converts between colour spaces or channel orders.
///
/// Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
/// channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format or a
/// Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
///
/// A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame is
/// two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
///
/// Types: 8U, 16U, 16F and 32F. HSV, HLS, Lab and Luv: 8U, 16F and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555,
/// 4:2:0 and 4:2:2: 8U.
///
/// Unlike OpenCV CUDA: Also takes the 4:2:0, 4:2:2 and edge-aware Bayer codes, and MRgba2Rgba. The top bit of 555
/// becomes alpha. The first and last columns from a Bayer mosaic repeat their neighbours.
///
/// Unlike CPU OpenCV: But for 8U to Lab, Lab and Luv follow the plain formulas where the CPU interpolates, and 32F
/// colours are not clipped on the way to them. Grey from a Bayer mosaic is that of the rounded colour.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_cvt_color(const GpucvArray *src,
                                 GpucvArray *dst,
                                 GpucvColorConversion code,
                                 int32_t dcn,
                                 GpucvStream *stream);

/// Makes a colour or grey picture of a Bayer mosaic. A colour one has 3 channels, or 4 if `dcn` is 4.
///
/// The outermost pixels repeat their neighbours with a bilinear code, and are 0 with an MHT one.
///
/// Types: 8U and 16U, 1 channel, at least 3x3.
///
/// Unlike OpenCV CUDA: Each grey MHT code has its own layout. Nothing outside a view is read.
///
/// Unlike CPU OpenCV: For a code of two letters red and blue are exchanged, as they are against CvtColor; one of four
/// letters means the same everywhere. The CPU has no MHT.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_demosaicing(const GpucvArray *src,
                                   GpucvArray *dst,
                                   GpucvDemosaicTypes code,
                                   int32_t dcn,
                                   GpucvStream *stream);

/// Applies the Rec. 709 gamma curve, or undoes it with the exponent 2.22. Integers are rounded down.
///
/// Types: 8U, 16U, 16F and 32F, 1 to 4 channels. A fourth channel is copied.
///
/// Unlike OpenCV CUDA: Takes more than 8UC3 and 8UC4.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_gamma_correction(const GpucvArray *src, GpucvArray *dst, GpucvBool forward, GpucvStream *stream);

/// Composites two images whose last channel is alpha. The result's colour is left multiplied by its alpha.
///
/// Types: Every depth, 4 channels. Opaque is an integer depth's largest value, or 1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: Integers are rounded once, and so differ from NPP's by up to 3. Opaque 16U pixels do not wrap to
/// 0.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_alpha_comp(const GpucvArray *img1,
                                  const GpucvArray *img2,
                                  GpucvArray *dst,
                                  GpucvAlphaCompTypes alpha_op,
                                  GpucvStream *stream);

/// `result = (img1 * weights1 + img2 * weights2) / (weights1 + weights2 + 0.00001)`, saturated.
///
/// Types: Every depth, 1 to 4 channels. The weights are 32FC1. All but 32S and 64F use 32F.
///
/// Unlike OpenCV CUDA: 8U is rounded as on the CPU, not truncated.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_blend_linear(const GpucvArray *img1,
                                    const GpucvArray *img2,
                                    const GpucvArray *weights1,
                                    const GpucvArray *weights2,
                                    GpucvArray *result,
                                    GpucvStream *stream);

/// Paints a disparity map as opaque 8UC4 BGRA: blue at 0, through green, to red at `ndisp`, which is 1 to 65536.
///
/// Types: Every depth, 1 channel.
///
/// Unlike OpenCV CUDA: Disparities are clamped to 0 to `ndisp`, and NaN is 0.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_draw_color_disp(const GpucvArray *src_disp,
                                       GpucvArray *dst_disp,
                                       int32_t ndisp,
                                       GpucvStream *stream);

/// Replaces each pixel with a mean over the search window around it, weighted by how alike the blocks around the two
/// pixels are, and a little by their nearness.
///
/// A weight is exp(-d / h^2 - r^2 / search_window^2), where d is the mean squared difference of the blocks' elements
/// and r is the distance. So `h` is in the image's units: about the noise's deviation removes most of it, and 0 changes
/// nothing. `search_window` is 1 to 127 and `block_size` 1 to 63; an even one means the next odd one. A Constant border
/// is 0. The call needs memory for one copy of the image with its border, at 16 bits if the block is large.
///
/// Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
///
/// Unlike OpenCV CUDA: It takes 16U and 4 channels, and may be used in place.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_non_local_means(const GpucvArray *src,
                                       GpucvArray *dst,
                                       float h,
                                       int32_t search_window,
                                       int32_t block_size,
                                       GpucvBorderType border_mode,
                                       GpucvStream *stream);

/// As NonLocalMeans with a Reflect101 border, but a weight is exp(-d / h^2) at any distance. Both are equally fast.
///
/// Types: 8U and 16U, 1 to 4 channels, with sides of at most 2^28.
///
/// Unlike OpenCV CUDA: It takes 4 channels.
///
/// Unlike CPU OpenCV: It rounds d to a table's steps and drops small weights, so a few pixels differ by some levels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_fast_nl_means_denoising(const GpucvArray *src,
                                               GpucvArray *dst,
                                               float h,
                                               int32_t search_window,
                                               int32_t block_size,
                                               GpucvStream *stream);

/// FastNlMeansDenoising in Lab: of the lightness with `h_luminance`, and of the two other channels with `photo_render`.
///
/// 16U holds Lab as 257 times what 8U would, so it needs strengths 257 times as large. The call needs memory for three
/// more images, and for 16U a fourth of 32F.
///
/// Types: BGR and BGRA of 8U and 16U, with sides of at most 2^28. Alpha is copied.
///
/// Unlike OpenCV CUDA: It takes 16U and BGRA.
///
/// Unlike CPU OpenCV: It takes the colours as linear, where this takes them as sRGB, as OpenCV's CUDA module does.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_fast_nl_means_denoising_colored(const GpucvArray *src,
                                                       GpucvArray *dst,
                                                       float h_luminance,
                                                       float photo_render,
                                                       int32_t search_window,
                                                       int32_t block_size,
                                                       GpucvStream *stream);

/// A matcher that compares each query with every train row. Each row of an image is one descriptor.
///
/// Matches come in the order of their distances, and on a tie the earlier image and the lower index win. An infinite or
/// NaN distance is no match. Without queries or without train rows, a result is empty. Descriptors whose number is
/// still on the device, as ORB leaves them, are matched without a wait unless there is a mask.
///
/// A mask is 8UC1, with a row for each query and a column for each train row, and 0 forbids a pair. The overloads
/// without train descriptors match with the collection. They take no masks or one for each image, and an empty one
/// allows all.
///
/// A call takes memory for a copy of the descriptors, and a few KB for each query at most. For more than two matches of
/// each query, it also takes 32 MB or 256 bytes for each train row, whichever is more.
///
/// One or two matches without a mask are fastest, on NVIDIA's cards from compute capability 8.0 on: for Hamming of up
/// to 512 bytes, and for L2 of 25 to 256 elements. L2 slows down where many train rows are almost equally near a query.
/// Each 512 matches of one query take another pass over its distances.
///
/// Types: Rows of one length and type, of up to 2^24 bytes; up to 2^26 queries and 2^27 train rows. The Hamming
/// distances take every integer depth. The others take every depth and are summed in 32F, but L1 of 8U in integers.
///
/// Unlike OpenCV CUDA: Takes every depth with every distance, and also L2Sqr and Hamming2.
GpucvStatus gpucv_cuda_bf_matcher_new(GpucvDistanceType distance_type, GpucvDescriptorMatcher **result);

/// Gives a matcher up. Its pending work still runs.
GpucvStatus gpucv_descriptor_matcher_release(GpucvDescriptorMatcher *matcher);

/// Adds images of train descriptors to the collection, which shares their pixels. An empty image has an index too.
///
/// A Mat over your own memory is copied.
GpucvStatus gpucv_descriptor_matcher_add(GpucvDescriptorMatcher *matcher,
                                         const GpucvArray *const *descriptors,
                                         size_t descriptors_len);

/// Empties the collection.
GpucvStatus gpucv_descriptor_matcher_clear(GpucvDescriptorMatcher *matcher);

/// Does nothing: a brute-force matcher has no index to build.
GpucvStatus gpucv_descriptor_matcher_train(GpucvDescriptorMatcher *matcher);

/// Whether the collection has no images.
GpucvStatus gpucv_descriptor_matcher_empty(const GpucvDescriptorMatcher *matcher, GpucvBool *result);

/// Whether the matcher takes masks, which it does.
GpucvStatus gpucv_descriptor_matcher_is_mask_supported(const GpucvDescriptorMatcher *matcher, GpucvBool *result);

/// How many images the collection has.
GpucvStatus gpucv_descriptor_matcher_train_image_count(const GpucvDescriptorMatcher *matcher, int32_t *result);

/// One of the collection's images, with which it shares its pixels.
GpucvStatus gpucv_descriptor_matcher_get_train_image(const GpucvDescriptorMatcher *matcher,
                                                     int32_t index,
                                                     GpucvArray **result);

/// Lists each query's nearest train row. A query without one is left out.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits.
///
/// May be null: `mask`.
GpucvStatus gpucv_descriptor_matcher_match(const GpucvDescriptorMatcher *matcher,
                                           const GpucvArray *query_descriptors,
                                           const GpucvArray *train_descriptors,
                                           GpucvArray *matches,
                                           const GpucvArray *mask);

/// Match with the collection.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits.
///
/// May be null: `masks`.
GpucvStatus gpucv_descriptor_matcher_match_collection(const GpucvDescriptorMatcher *matcher,
                                                      const GpucvArray *query_descriptors,
                                                      GpucvArray *matches,
                                                      const GpucvArray *const *masks,
                                                      size_t masks_len);

/// Match without waiting. `matches` is 32SC1, with a column for each query.
///
/// Its first row has the train indexes, or -1, and its last the distances as 32F bits. With the collection, a row
/// between them has the images' indexes.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_descriptor_matcher_match_async(const GpucvDescriptorMatcher *matcher,
                                                 const GpucvArray *query_descriptors,
                                                 const GpucvArray *train_descriptors,
                                                 GpucvArray *matches,
                                                 const GpucvArray *mask,
                                                 GpucvStream *stream);

/// MatchAsync with the collection.
///
/// May be null: `masks`, `stream`.
GpucvStatus gpucv_descriptor_matcher_match_async_collection(const GpucvDescriptorMatcher *matcher,
                                                            const GpucvArray *query_descriptors,
                                                            GpucvArray *matches,
                                                            const GpucvArray *const *masks,
                                                            size_t masks_len,
                                                            GpucvStream *stream);

/// Lists the matches of MatchAsync as Match does.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits.
GpucvStatus gpucv_descriptor_matcher_match_convert(const GpucvDescriptorMatcher *matcher,
                                                   const GpucvArray *gpu_matches,
                                                   GpucvArray *matches);

/// Lists each query's `k` nearest train rows, or as many as it has. `compact_result` leaves out queries without any.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
///
/// May be null: `mask`.
GpucvStatus gpucv_descriptor_matcher_knn_match(const GpucvDescriptorMatcher *matcher,
                                               const GpucvArray *query_descriptors,
                                               const GpucvArray *train_descriptors,
                                               GpucvArray *matches,
                                               int32_t k,
                                               const GpucvArray *mask,
                                               GpucvBool compact_result);

/// KnnMatch with the collection.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
///
/// May be null: `masks`.
GpucvStatus gpucv_descriptor_matcher_knn_match_collection(const GpucvDescriptorMatcher *matcher,
                                                          const GpucvArray *query_descriptors,
                                                          GpucvArray *matches,
                                                          int32_t k,
                                                          const GpucvArray *const *masks,
                                                          size_t masks_len,
                                                          GpucvBool compact_result);

/// KnnMatch without waiting. A missing match has the train index -1, and distances are 32F bits.
///
/// For a `k` of 2, `matches` is as MatchAsync's but 32SC2. Otherwise it is 32SC1, with a row of `k` train indexes for
/// each query and then a row of distances for each. With the collection it is then 32SC3, with a row for each query,
/// whose pixels hold a train index, an image's index and a distance. Past 1024, it has no more columns than there are
/// train rows.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_descriptor_matcher_knn_match_async(const GpucvDescriptorMatcher *matcher,
                                                     const GpucvArray *query_descriptors,
                                                     const GpucvArray *train_descriptors,
                                                     GpucvArray *matches,
                                                     int32_t k,
                                                     const GpucvArray *mask,
                                                     GpucvStream *stream);

/// KnnMatchAsync with the collection.
///
/// Unlike OpenCV CUDA: Takes any `k`.
///
/// May be null: `masks`, `stream`.
GpucvStatus gpucv_descriptor_matcher_knn_match_async_collection(const GpucvDescriptorMatcher *matcher,
                                                                const GpucvArray *query_descriptors,
                                                                GpucvArray *matches,
                                                                int32_t k,
                                                                const GpucvArray *const *masks,
                                                                size_t masks_len,
                                                                GpucvStream *stream);

/// Lists the matches of KnnMatchAsync as KnnMatch does.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
GpucvStatus gpucv_descriptor_matcher_knn_match_convert(const GpucvDescriptorMatcher *matcher,
                                                       const GpucvArray *gpu_matches,
                                                       GpucvArray *matches,
                                                       GpucvBool compact_result);

/// Lists all train rows nearer than `max_distance` to each query. `compact_result` leaves out queries without any.
///
/// Unlike OpenCV CUDA: No match is lost, up to 2^30 in all.
///
/// Unlike CPU OpenCV: The CPU also lists a row at exactly `max_distance`.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
///
/// May be null: `mask`.
GpucvStatus gpucv_descriptor_matcher_radius_match(const GpucvDescriptorMatcher *matcher,
                                                  const GpucvArray *query_descriptors,
                                                  const GpucvArray *train_descriptors,
                                                  GpucvArray *matches,
                                                  float max_distance,
                                                  const GpucvArray *mask,
                                                  GpucvBool compact_result);

/// RadiusMatch with the collection.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
///
/// May be null: `masks`.
GpucvStatus gpucv_descriptor_matcher_radius_match_collection(const GpucvDescriptorMatcher *matcher,
                                                             const GpucvArray *query_descriptors,
                                                             GpucvArray *matches,
                                                             float max_distance,
                                                             const GpucvArray *const *masks,
                                                             size_t masks_len,
                                                             GpucvBool compact_result);

/// RadiusMatch without waiting, which keeps each query's nearest 1024 matches.
///
/// `matches` is as KnnMatchAsync's for a `k` other than 2, with a column for each train row up to 1024.
///
/// Unlike OpenCV CUDA: The matches are sorted, and there is no row of counts.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_descriptor_matcher_radius_match_async(const GpucvDescriptorMatcher *matcher,
                                                        const GpucvArray *query_descriptors,
                                                        const GpucvArray *train_descriptors,
                                                        GpucvArray *matches,
                                                        float max_distance,
                                                        const GpucvArray *mask,
                                                        GpucvStream *stream);

/// RadiusMatchAsync with the collection.
///
/// May be null: `masks`, `stream`.
GpucvStatus gpucv_descriptor_matcher_radius_match_async_collection(const GpucvDescriptorMatcher *matcher,
                                                                   const GpucvArray *query_descriptors,
                                                                   GpucvArray *matches,
                                                                   float max_distance,
                                                                   const GpucvArray *const *masks,
                                                                   size_t masks_len,
                                                                   GpucvStream *stream);

/// Lists the matches of RadiusMatchAsync as RadiusMatch does.
///
/// `matches` is empty, or has one 32SC4 row of matches: queryIdx, trainIdx and imgIdx, then distance as 32F bits. Each
/// query's are together, and one whose trainIdx is -1 stands for a query with none.
GpucvStatus gpucv_descriptor_matcher_radius_match_convert(const GpucvDescriptorMatcher *matcher,
                                                          const GpucvArray *gpu_matches,
                                                          GpucvArray *matches,
                                                          GpucvBool compact_result);

/// Reads a cascade from an XML file, in the form of `opencv_traincascade` or in the older one of `opencv_haartraining`.
///
/// It may have Haar features, upright or tilted, or local binary patterns, in trees of any depth. The limits are 16 MB,
/// 65536 nodes and a window of 256 by 256. A file that is missing, damaged or over a limit is an error that says why.
///
/// It starts with a scale factor of 1.2, 4 neighbors and at most 100 objects of any size.
///
/// Unlike OpenCV CUDA: It reads Haar cascades of the newer form too, and not NVIDIA's `.nvbin`.
///
/// Unlike CPU OpenCV: It does not read YAML, JSON, compressed files or cascades of HOG features.
GpucvStatus gpucv_cuda_cascade_classifier_new(const char *file_name, GpucvCudaCascadeClassifier **result);

/// The same from the text of such a file, which stands in for OpenCV's FileStorage.
GpucvStatus gpucv_cuda_cascade_classifier_new_from_xml(const char *xml, GpucvCudaCascadeClassifier **result);

/// Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
GpucvStatus gpucv_cuda_cascade_classifier_get_scale_factor(const GpucvCudaCascadeClassifier *algorithm, double *result);

/// Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
GpucvStatus gpucv_cuda_cascade_classifier_set_scale_factor(GpucvCudaCascadeClassifier *algorithm, double scale_factor);

/// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_get_min_neighbors(const GpucvCudaCascadeClassifier *algorithm,
                                                            int32_t *result);

/// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_set_min_neighbors(GpucvCudaCascadeClassifier *algorithm,
                                                            int32_t min_neighbors);

/// At most this many objects are reported. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_get_max_num_objects(const GpucvCudaCascadeClassifier *algorithm,
                                                              int32_t *result);

/// At most this many objects are reported. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_set_max_num_objects(GpucvCudaCascadeClassifier *algorithm,
                                                              int32_t max_num_objects);

/// Whether only the largest object is reported.
GpucvStatus gpucv_cuda_cascade_classifier_get_find_largest_object(const GpucvCudaCascadeClassifier *algorithm,
                                                                  GpucvBool *result);

/// Whether only the largest object is reported.
GpucvStatus gpucv_cuda_cascade_classifier_set_find_largest_object(GpucvCudaCascadeClassifier *algorithm,
                                                                  GpucvBool find_largest_object);

/// Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_get_max_object_size(const GpucvCudaCascadeClassifier *algorithm,
                                                              GpucvSize *result);

/// Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_set_max_object_size(GpucvCudaCascadeClassifier *algorithm,
                                                              GpucvSize max_object_size);

/// Smaller boxes are not tried. Each side is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_get_min_object_size(const GpucvCudaCascadeClassifier *algorithm,
                                                              GpucvSize *result);

/// Smaller boxes are not tried. Each side is 0 to 2147483647.
GpucvStatus gpucv_cuda_cascade_classifier_set_min_object_size(GpucvCudaCascadeClassifier *algorithm,
                                                              GpucvSize min_object_size);

/// The size of the window that the cascade was trained on, which is the smallest object that it finds.
GpucvStatus gpucv_cuda_cascade_classifier_get_classifier_size(const GpucvCudaCascadeClassifier *classifier,
                                                              GpucvSize *result);

/// Finds objects of every size, and gives their boxes as one row of 32SC4: x, y, width and height. It is empty if there
/// are none.
///
/// The boxes are those of CPU OpenCV's detectMultiScale. Those with the most neighbors come first, and are kept if
/// there are too many; with 0 neighbors the largest do. If no size of box lies within the limits, the one nearest to
/// the least size is tried, as on the CPU.
///
/// The call does not wait, and can be recorded. It takes about 14 bytes for each pixel at a scale factor of 1.2, and up
/// to 20 MB for a small image. There is room for 2^18 accepted windows, or for one in 8 pixels if that is more. Past
/// that, the smallest are left out.
///
/// Types: 8UC1, with sides up to 2^20.
///
/// Unlike OpenCV CUDA: The windows and their grouping are the CPU's, so a box may differ by a few pixels.
///
/// Unlike CPU OpenCV: The last row of windows is always tried. The CPU leaves it out at some sizes.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_cascade_classifier_detect_multi_scale(const GpucvCudaCascadeClassifier *classifier,
                                                             const GpucvArray *image,
                                                             GpucvArray *objects,
                                                             GpucvStream *stream);

/// Gives the boxes that were found as a list.
///
/// `rectangles` is empty, or has one 32SC4 row of rectangles: x, y, width and height.
GpucvStatus gpucv_cuda_cascade_classifier_convert(const GpucvCudaCascadeClassifier *classifier,
                                                  const GpucvArray *objects,
                                                  GpucvArray *rectangles);

/// Gives a classifier up. Its pending work still runs.
GpucvStatus gpucv_cuda_cascade_classifier_release(GpucvCudaCascadeClassifier *classifier);

/// A descriptor of windows with this shape. It has no detector yet.
///
/// A block's sides are at most 256 and a multiple of the cell's. The window's are at most 4096, and less a block a
/// multiple of the block stride. There are 1 to 360 bins, and at most 2^22 values in a descriptor. The default blocks,
/// cells and bins are the fastest, with any window.
///
/// It starts with gamma correction, 64 levels, a scale factor of 1.05, a hit threshold of 0, a group threshold of 2 and
/// an L2-Hys threshold of 0.2.
///
/// Unlike OpenCV CUDA: Blocks and cells may have any shape, and the windows any stride.
GpucvStatus gpucv_cuda_hog_new(GpucvSize win_size,
                               GpucvSize block_size,
                               GpucvSize block_stride,
                               GpucvSize cell_size,
                               int32_t nbins,
                               GpucvCudaHog **result);

/// The window that is described. Less a block, it is a multiple of the block stride. Each side is 2 to 4096.
GpucvStatus gpucv_cuda_hog_get_win_size(const GpucvCudaHog *algorithm, GpucvSize *result);

/// The cells that are normalised together. It is a multiple of the cell size. Each side is 1 to 256.
GpucvStatus gpucv_cuda_hog_get_block_size(const GpucvCudaHog *algorithm, GpucvSize *result);

/// The pixels from one block of a window to the next. Each side is 1 to 4096.
GpucvStatus gpucv_cuda_hog_get_block_stride(const GpucvCudaHog *algorithm, GpucvSize *result);

/// The pixels that have one histogram. Each side is 1 to 256.
GpucvStatus gpucv_cuda_hog_get_cell_size(const GpucvCudaHog *algorithm, GpucvSize *result);

/// The bins of a histogram, over half a turn. It is 1 to 360.
GpucvStatus gpucv_cuda_hog_get_nbins(const GpucvCudaHog *algorithm, int32_t *result);

/// The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
/// plus its height, and 0 or less means that too.
GpucvStatus gpucv_cuda_hog_get_win_sigma(const GpucvCudaHog *algorithm, double *result);

/// The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
/// plus its height, and 0 or less means that too.
GpucvStatus gpucv_cuda_hog_set_win_sigma(GpucvCudaHog *algorithm, double win_sigma);

/// A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
GpucvStatus gpucv_cuda_hog_get_l2_hys_threshold(const GpucvCudaHog *algorithm, double *result);

/// A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
GpucvStatus gpucv_cuda_hog_set_l2_hys_threshold(GpucvCudaHog *algorithm, double l2_hys_threshold);

/// Whether the gradients are those of the pixels' square roots.
GpucvStatus gpucv_cuda_hog_get_gamma_correction(const GpucvCudaHog *algorithm, GpucvBool *result);

/// Whether the gradients are those of the pixels' square roots.
GpucvStatus gpucv_cuda_hog_set_gamma_correction(GpucvCudaHog *algorithm, GpucvBool gamma_correction);

/// The most scales that are tried. 0 counts as 1. It is 0 to 10000.
GpucvStatus gpucv_cuda_hog_get_num_levels(const GpucvCudaHog *algorithm, int32_t *result);

/// The most scales that are tried. 0 counts as 1. It is 0 to 10000.
GpucvStatus gpucv_cuda_hog_set_num_levels(GpucvCudaHog *algorithm, int32_t num_levels);

/// A window is accepted if its score is at least this.
GpucvStatus gpucv_cuda_hog_get_hit_threshold(const GpucvCudaHog *algorithm, double *result);

/// A window is accepted if its score is at least this.
GpucvStatus gpucv_cuda_hog_set_hit_threshold(GpucvCudaHog *algorithm, double hit_threshold);

/// The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each side
/// is 1 to 4096.
GpucvStatus gpucv_cuda_hog_get_win_stride(const GpucvCudaHog *algorithm, GpucvSize *result);

/// The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each side
/// is 1 to 4096.
GpucvStatus gpucv_cuda_hog_set_win_stride(GpucvCudaHog *algorithm, GpucvSize win_stride);

/// Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is 0
/// to 1000.
GpucvStatus gpucv_cuda_hog_get_scale_factor(const GpucvCudaHog *algorithm, double *result);

/// Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is 0
/// to 1000.
GpucvStatus gpucv_cuda_hog_set_scale_factor(GpucvCudaHog *algorithm, double scale_factor);

/// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hog_get_group_threshold(const GpucvCudaHog *algorithm, int32_t *result);

/// An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hog_set_group_threshold(GpucvCudaHog *algorithm, int32_t group_threshold);

/// The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
GpucvStatus gpucv_cuda_hog_get_descriptor_format(const GpucvCudaHog *algorithm, GpucvDescrFormat *result);

/// The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
GpucvStatus gpucv_cuda_hog_set_descriptor_format(GpucvCudaHog *algorithm, GpucvDescrFormat descriptor_format);

/// How many floats describe a window.
GpucvStatus gpucv_cuda_hog_get_descriptor_size(const GpucvCudaHog *hog, size_t *result);

/// How many floats describe a block.
GpucvStatus gpucv_cuda_hog_get_block_histogram_size(const GpucvCudaHog *hog, size_t *result);

/// Copies a linear detector: a weight for each value of a descriptor whose blocks go column by column, and optionally a
/// bias. An empty array removes the detector.
///
/// Types: 32FC1 or 64FC1, in any shape.
GpucvStatus gpucv_cuda_hog_set_svm_detector(GpucvCudaHog *hog, const GpucvArray *detector);

/// Gives OpenCV's detector of people as one row of 32FC1: the one for a window of 64 by 128, or Daimler's for 48 by 96.
/// Any other shape is an error.
GpucvStatus gpucv_cuda_hog_get_default_people_detector(const GpucvCudaHog *hog, GpucvArray *detector);

/// Describes every window that lies wholly in the image. Each gets a row of 32FC1, and they go in row order.
///
/// The values are those of CPU OpenCV's HOGDescriptor without padding, within about 0.003. Besides the result it takes
/// about 4 bytes for each pixel, 3 more for colour, and 8 more for other than the default blocks.
///
/// Types: 8UC1, 8UC3 and 8UC4, with sides up to 2^20. At each pixel the steepest colour counts. Alpha is ignored.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_hog_compute(const GpucvCudaHog *hog,
                                   const GpucvArray *image,
                                   GpucvArray *descriptors,
                                   GpucvStream *stream);

/// Finds the windows whose score reaches the hit threshold, at the image's own scale. It gives their top left corners
/// in row order, and their scores. Without a detector, or in an image that is smaller than a window, it finds none.
///
/// Types: As for Compute.
///
/// `locations` is empty, or has one 32SC2 row of points: x and y.
///
/// `confidences` is empty, or has one 64FC1 row of numbers.
///
/// May be null: `confidences`.
GpucvStatus gpucv_cuda_hog_detect(const GpucvCudaHog *hog,
                                  const GpucvArray *image,
                                  GpucvArray *locations,
                                  GpucvArray *confidences);

/// Finds objects of every size: the boxes of CPU OpenCV's detectMultiScale without padding, within a pixel. Without a
/// detector it finds none.
///
/// An object's confidence is the highest score among its windows, and the most confident come first. With a group
/// threshold of 0 the largest boxes come first.
///
/// It takes about 80 bytes for each window, which is 13 for each pixel by default. The levels take at most 96 MB more,
/// or what Compute takes if that is larger.
///
/// Types: As for Compute.
///
/// Unlike OpenCV CUDA: Confidences are given with any group threshold.
///
/// `objects` is empty, or has one 32SC4 row of rectangles: x, y, width and height.
///
/// `confidences` is empty, or has one 64FC1 row of numbers.
///
/// May be null: `confidences`.
GpucvStatus gpucv_cuda_hog_detect_multi_scale(const GpucvCudaHog *hog,
                                              const GpucvArray *image,
                                              GpucvArray *objects,
                                              GpucvArray *confidences);

/// Gives a descriptor up. Its pending work still runs.
GpucvStatus gpucv_cuda_hog_release(GpucvCudaHog *hog);

/// How many devices there are: CUDA cards, other OpenCL GPUs, and OpenCL CPUs if there is no GPU.
GpucvStatus cudainvoke_get_cuda_enabled_device_count(int32_t *result);

/// The index of the calling thread's device.
GpucvStatus cudainvoke_get_device(int32_t *result);

/// Chooses the device on which the calling thread makes new images and streams.
GpucvStatus cudainvoke_set_device(int32_t device_id);

/// The devices that were found, how each is driven, what is missing, and the cure.
GpucvStatus cudainvoke_get_cuda_devices_summary(const char **result);

/// Waits for the current device, and gives back the memory that is kept for reuse on it.
///
/// Unlike OpenCV CUDA: Images and streams stay valid, and so does the context, which other libraries share.
GpucvStatus cudainvoke_reset_device(void);

/// Prints what is known of a device on standard output. A negative index means the current one.
GpucvStatus cudainvoke_print_cuda_device_info(int32_t device);

/// Prints one line about a device on standard output. A negative index means the current one.
GpucvStatus cudainvoke_print_short_cuda_device_info(int32_t device);

/// The sizes and abilities of a device. A negative index means the current one.
GpucvStatus gpucv_device_properties(int32_t device_id, GpucvDeviceProperties *result);

/// One of a device's numbers, chosen by a value of CUDA's `cudaDeviceAttr`. A negative index means the current device.
///
/// On OpenCL, an attribute that has no counterpart there is 0.
GpucvStatus gpucv_device_attribute(int32_t attribute, int32_t device_id, int32_t *result);

/// The name of a device. A negative index means the current one.
GpucvStatus gpucv_device_name(int32_t device_id, const char **result);

/// Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
GpucvStatus gpucv_cuda_harris_corner_new(GpucvDepthType src_depth,
                                         int32_t src_channels,
                                         int32_t block_size,
                                         int32_t k_size,
                                         double k,
                                         GpucvBorderType border_type,
                                         GpucvCudaCornernessCriteria **result);

/// Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a block.
///
/// The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
///
/// Types: 8UC1 and 32FC1.
///
/// Unlike OpenCV CUDA: Every border is supported.
GpucvStatus gpucv_cuda_min_eigen_val_corner_new(GpucvDepthType src_depth,
                                                int32_t src_channels,
                                                int32_t block_size,
                                                int32_t k_size,
                                                GpucvBorderType border_type,
                                                GpucvCudaCornernessCriteria **result);

/// Makes a 32FC1 image of the measure, on the scale of CPU OpenCV's cornerHarris and cornerMinEigenVal.
///
/// Blocks of up to 5 pixels under a mirrored border take one pass. Others need 8 bytes of memory for each pixel.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_cornerness_criteria_apply(const GpucvCudaCornernessCriteria *criteria,
                                                 const GpucvArray *image,
                                                 GpucvArray *dst,
                                                 GpucvStream *stream);

/// Gives a measure up. Its pending work still runs.
GpucvStatus gpucv_cuda_cornerness_criteria_release(GpucvCudaCornernessCriteria *criteria);

/// Shi and Tomasi's good features to track: local maxima of a measure of corners, kept some distance apart.
///
/// - `src_depth`: The depth of the images: 8U or 32F.
///
/// - `src_channels`: The number of channels of the images, which must be 1.
///
/// - `max_corners`: The most corners to give; 0 means all. It is 0 to 2147483647.
///
/// - `quality_level`: A corner must be stronger than this share of the strongest. It is more than 0.
///
/// - `min_distance`: The least distance between two corners. It is 0 or more.
///
/// - `block_size`: The side of the block whose gradients are measured. It is 1 to 127.
///
/// - `use_harris_detector`: Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
///
/// - `harris_k`: Harris's constant.
GpucvStatus gpucv_cuda_good_features_to_track_detector_new(GpucvDepthType src_depth,
                                                           int32_t src_channels,
                                                           int32_t max_corners,
                                                           double quality_level,
                                                           double min_distance,
                                                           int32_t block_size,
                                                           GpucvBool use_harris_detector,
                                                           double harris_k,
                                                           GpucvCudaGoodFeaturesToTrackDetector **result);

/// The depth of the images: 8U or 32F.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_src_depth(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                     GpucvDepthType *result);

/// The number of channels of the images, which must be 1.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_src_channels(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                        int32_t *result);

/// The most corners to give; 0 means all. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_max_corners(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                       int32_t *result);

/// The most corners to give; 0 means all. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_max_corners(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                       int32_t max_corners);

/// A corner must be stronger than this share of the strongest. It is more than 0.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_quality_level(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                         double *result);

/// A corner must be stronger than this share of the strongest. It is more than 0.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_quality_level(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                         double quality_level);

/// The least distance between two corners. It is 0 or more.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_min_distance(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                        double *result);

/// The least distance between two corners. It is 0 or more.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_min_distance(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                        double min_distance);

/// The side of the block whose gradients are measured. It is 1 to 127.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_block_size(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                      int32_t *result);

/// The side of the block whose gradients are measured. It is 1 to 127.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_block_size(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                      int32_t block_size);

/// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                               GpucvBool *result);

/// Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                               GpucvBool use_harris_detector);

/// Harris's constant.
GpucvStatus gpucv_cuda_good_features_to_track_detector_get_harris_k(const GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                    double *result);

/// Harris's constant.
GpucvStatus gpucv_cuda_good_features_to_track_detector_set_harris_k(GpucvCudaGoodFeaturesToTrackDetector *algorithm,
                                                                    double harris_k);

/// Makes one row of 32FC2 with the corners, the strongest first, or an empty array if there are none.
///
/// A corner is kept unless a stronger one that was kept is nearer than `min_distance`. Of two equally strong corners,
/// the later in row order comes first. These are the points of CPU OpenCV's goodFeaturesToTrack, in its order, except
/// where rounding decides between two corners. It needs up to 40 bytes of memory for each pixel.
///
/// Types: An image of the detector's type, with sides of at most 32767. An optional 8UC1 mask of its size.
///
/// Unlike OpenCV CUDA: It never waits for the device, and no corner is lost to a full buffer. As on the CPU, the
/// quality level refers to the strongest corner inside the mask.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_cuda_good_features_to_track_detector_detect(const GpucvCudaGoodFeaturesToTrackDetector *detector,
                                                              const GpucvArray *image,
                                                              GpucvArray *corners,
                                                              const GpucvArray *mask,
                                                              GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_good_features_to_track_detector_release(GpucvCudaGoodFeaturesToTrackDetector *detector);

/// Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.
///
/// Keypoints come level by level, the strongest first. The asynchronous calls give them as 6 rows of 32FC1: x, y,
/// response, angle in degrees, octave and size. With the default levels it needs 8 bytes of memory for each pixel, and
/// 13 with the blur. Ranking takes time in the square of a level's keypoints, which shows from about 100,000.
///
/// - `max_features`: The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to
/// 1048576.
///
/// - `scale_factor`: How many times wider each level is than the next. It is 1 to 16.
///
/// - `n_levels`: The number of levels. It is 1 to 64.
///
/// - `edge_threshold`: No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
///
/// - `first_level`: The level that the image itself is. Those before it are enlarged. It is 0 to 63.
///
/// - `wta_k`: The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is
/// 2 to 4.
///
/// - `score_type`: What corners are ranked by.
///
/// - `patch_size`: The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is
/// 2 to 255.
///
/// - `fast_threshold`: FAST's threshold. It is 0 to 255.
///
/// - `blur_for_descriptor`: Whether descriptors are taken from blurred levels, as the CPU's always are.
///
/// Unlike OpenCV CUDA: The same image always gives the same keypoints. Each lies where the mask is not 0, on every
/// level.
///
/// Unlike CPU OpenCV: Levels are sampled with their top left corners aligned, as in OpenCV CUDA, so the keypoints of
/// smaller levels differ a little. Ties never add keypoints beyond a level's share.
GpucvStatus gpucv_cuda_orb_detector_new(int32_t max_features,
                                        float scale_factor,
                                        int32_t n_levels,
                                        int32_t edge_threshold,
                                        int32_t first_level,
                                        int32_t wta_k,
                                        GpucvScoreType score_type,
                                        int32_t patch_size,
                                        int32_t fast_threshold,
                                        GpucvBool blur_for_descriptor,
                                        GpucvCudaFeature2DAsync **result);

/// The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
GpucvStatus gpucv_cuda_orb_detector_get_max_features(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
GpucvStatus gpucv_cuda_orb_detector_set_max_features(GpucvCudaFeature2DAsync *algorithm, int32_t max_features);

/// How many times wider each level is than the next. It is 1 to 16.
GpucvStatus gpucv_cuda_orb_detector_get_scale_factor(const GpucvCudaFeature2DAsync *algorithm, float *result);

/// How many times wider each level is than the next. It is 1 to 16.
GpucvStatus gpucv_cuda_orb_detector_set_scale_factor(GpucvCudaFeature2DAsync *algorithm, float scale_factor);

/// The number of levels. It is 1 to 64.
GpucvStatus gpucv_cuda_orb_detector_get_n_levels(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// The number of levels. It is 1 to 64.
GpucvStatus gpucv_cuda_orb_detector_set_n_levels(GpucvCudaFeature2DAsync *algorithm, int32_t n_levels);

/// No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
GpucvStatus gpucv_cuda_orb_detector_get_edge_threshold(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
GpucvStatus gpucv_cuda_orb_detector_set_edge_threshold(GpucvCudaFeature2DAsync *algorithm, int32_t edge_threshold);

/// The level that the image itself is. Those before it are enlarged. It is 0 to 63.
GpucvStatus gpucv_cuda_orb_detector_get_first_level(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// The level that the image itself is. Those before it are enlarged. It is 0 to 63.
GpucvStatus gpucv_cuda_orb_detector_set_first_level(GpucvCudaFeature2DAsync *algorithm, int32_t first_level);

/// The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
GpucvStatus gpucv_cuda_orb_detector_get_wta_k(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
GpucvStatus gpucv_cuda_orb_detector_set_wta_k(GpucvCudaFeature2DAsync *algorithm, int32_t wta_k);

/// What corners are ranked by.
GpucvStatus gpucv_cuda_orb_detector_get_score_type(const GpucvCudaFeature2DAsync *algorithm, GpucvScoreType *result);

/// What corners are ranked by.
GpucvStatus gpucv_cuda_orb_detector_set_score_type(GpucvCudaFeature2DAsync *algorithm, GpucvScoreType score_type);

/// The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
GpucvStatus gpucv_cuda_orb_detector_get_patch_size(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
GpucvStatus gpucv_cuda_orb_detector_set_patch_size(GpucvCudaFeature2DAsync *algorithm, int32_t patch_size);

/// FAST's threshold. It is 0 to 255.
GpucvStatus gpucv_cuda_orb_detector_get_fast_threshold(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// FAST's threshold. It is 0 to 255.
GpucvStatus gpucv_cuda_orb_detector_set_fast_threshold(GpucvCudaFeature2DAsync *algorithm, int32_t fast_threshold);

/// Whether descriptors are taken from blurred levels, as the CPU's always are.
GpucvStatus gpucv_cuda_orb_detector_get_blur_for_descriptor(const GpucvCudaFeature2DAsync *algorithm,
                                                            GpucvBool *result);

/// Whether descriptors are taken from blurred levels, as the CPU's always are.
GpucvStatus gpucv_cuda_orb_detector_set_blur_for_descriptor(GpucvCudaFeature2DAsync *algorithm,
                                                            GpucvBool blur_for_descriptor);

/// Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.
///
/// The asynchronous calls give them as 2 rows of 32FC1: x and y as two 16S, and the response. That is the highest
/// threshold at which the pixel is a corner, or 0 without suppression. It needs a byte of memory for each pixel.
///
/// - `threshold`: An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to
/// 255.
///
/// - `nonmax_suppression`: Whether a corner must be stronger than its eight neighbours.
///
/// - `detector_type`: The ring and the arc.
///
/// - `max_num_points`: The most keypoints to give. It is 0 to 2147483647.
///
/// Unlike OpenCV CUDA: If there are too many corners, the strongest are kept, and of equal ones the first. All three
/// types are supported. As on the CPU, the mask applies after the suppression.
GpucvStatus gpucv_cuda_fast_feature_detector_new(int32_t threshold,
                                                 GpucvBool nonmax_suppression,
                                                 GpucvDetectorType detector_type,
                                                 int32_t max_num_points,
                                                 GpucvCudaFeature2DAsync **result);

/// An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
GpucvStatus gpucv_cuda_fast_feature_detector_get_threshold(const GpucvCudaFeature2DAsync *algorithm, int32_t *result);

/// An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
GpucvStatus gpucv_cuda_fast_feature_detector_set_threshold(GpucvCudaFeature2DAsync *algorithm, int32_t threshold);

/// Whether a corner must be stronger than its eight neighbours.
GpucvStatus gpucv_cuda_fast_feature_detector_get_nonmax_suppression(const GpucvCudaFeature2DAsync *algorithm,
                                                                    GpucvBool *result);

/// Whether a corner must be stronger than its eight neighbours.
GpucvStatus gpucv_cuda_fast_feature_detector_set_nonmax_suppression(GpucvCudaFeature2DAsync *algorithm,
                                                                    GpucvBool nonmax_suppression);

/// The ring and the arc.
GpucvStatus gpucv_cuda_fast_feature_detector_get_detector_type(const GpucvCudaFeature2DAsync *algorithm,
                                                               GpucvDetectorType *result);

/// The ring and the arc.
GpucvStatus gpucv_cuda_fast_feature_detector_set_detector_type(GpucvCudaFeature2DAsync *algorithm,
                                                               GpucvDetectorType detector_type);

/// The most keypoints to give. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_fast_feature_detector_get_max_num_points(const GpucvCudaFeature2DAsync *algorithm,
                                                                int32_t *result);

/// The most keypoints to give. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_fast_feature_detector_set_max_num_points(GpucvCudaFeature2DAsync *algorithm,
                                                                int32_t max_num_points);

/// Finds keypoints, a column each in the detector's layout, without waiting. If there are none, the array is empty.
///
/// Types: 8UC1, with sides of at most 32767. An optional 8UC1 mask of its size.
///
/// May be null: `mask`, `stream`.
GpucvStatus gpucv_cuda_feature2d_async_detect_async(const GpucvCudaFeature2DAsync *detector,
                                                    const GpucvArray *image,
                                                    GpucvArray *keypoints,
                                                    const GpucvArray *mask,
                                                    GpucvStream *stream);

/// Makes a row of 8UC1 descriptors for each of `keypoints`, which may be in FAST's layout or in ORB's. FAST has none.
///
/// Each keypoint is described at its own angle, on the level of its octave or the nearest one that the detector has.
///
/// Types: As for DetectAsync.
///
/// Unlike CPU OpenCV: The keypoints stay as they are: none is removed or moved. Around an edge the image is mirrored.
///
/// May be read before it is written: `keypoints`.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_feature2d_async_compute_async(const GpucvCudaFeature2DAsync *detector,
                                                     const GpucvArray *image,
                                                     GpucvArray *keypoints,
                                                     GpucvArray *descriptors,
                                                     GpucvStream *stream);

/// DetectAsync and ComputeAsync in one call, which builds the pyramid once.
///
/// With `use_provided_keypoints` it is ComputeAsync, and without `descriptors` it is DetectAsync.
///
/// May be read before it is written: `keypoints`.
///
/// May be null: `mask`, `descriptors`, `stream`.
GpucvStatus gpucv_cuda_feature2d_async_detect_and_compute_async(const GpucvCudaFeature2DAsync *detector,
                                                                const GpucvArray *image,
                                                                const GpucvArray *mask,
                                                                GpucvArray *keypoints,
                                                                GpucvArray *descriptors,
                                                                GpucvBool use_provided_keypoints,
                                                                GpucvStream *stream);

/// Turns the keypoints of an asynchronous call, on the device or on the host, into a list.
///
/// `keypoints` is empty, or has a 32FC1 row of 7 for each keypoint: x, y, size, angle and response, then octave and
/// class_id as 32S bits.
GpucvStatus gpucv_cuda_feature2d_async_convert(const GpucvCudaFeature2DAsync *detector,
                                               const GpucvArray *gpu_keypoints,
                                               GpucvArray *keypoints);

/// Like DetectAsync, but it waits, and gives a list.
///
/// `keypoints` is empty, or has a 32FC1 row of 7 for each keypoint: x, y, size, angle and response, then octave and
/// class_id as 32S bits.
///
/// May be null: `mask`.
GpucvStatus gpucv_cuda_feature2d_async_detect(const GpucvCudaFeature2DAsync *detector,
                                              const GpucvArray *image,
                                              GpucvArray *keypoints,
                                              const GpucvArray *mask);

/// Like ComputeAsync, but it takes a list, and waits.
///
/// `keypoints` is empty, or has a 32FC1 row of 7 for each keypoint: x, y, size, angle and response, then octave and
/// class_id as 32S bits.
GpucvStatus gpucv_cuda_feature2d_async_compute(const GpucvCudaFeature2DAsync *detector,
                                               const GpucvArray *image,
                                               const GpucvArray *keypoints,
                                               GpucvArray *descriptors);

/// Like DetectAndComputeAsync, but it waits, and the keypoints are a list.
///
/// `keypoints` is empty, or has a 32FC1 row of 7 for each keypoint: x, y, size, angle and response, then octave and
/// class_id as 32S bits.
///
/// May be read before it is written: `keypoints`.
///
/// May be null: `mask`, `descriptors`.
GpucvStatus gpucv_cuda_feature2d_async_detect_and_compute(const GpucvCudaFeature2DAsync *detector,
                                                          const GpucvArray *image,
                                                          const GpucvArray *mask,
                                                          GpucvArray *keypoints,
                                                          GpucvArray *descriptors,
                                                          GpucvBool use_provided_keypoints);

/// The elements of a descriptor: 32 for ORB, and 0 for FAST.
GpucvStatus gpucv_cuda_feature2d_async_descriptor_size(const GpucvCudaFeature2DAsync *detector, int32_t *result);

/// The depth of a descriptor's elements: 8U for ORB.
GpucvStatus gpucv_cuda_feature2d_async_descriptor_type(const GpucvCudaFeature2DAsync *detector, GpucvDepthType *result);

/// OpenCV's code of the distance between descriptors. For ORB it is Hamming (6), or Hamming2 (7) if `wta_k` is above 2.
GpucvStatus gpucv_cuda_feature2d_async_default_norm(const GpucvCudaFeature2DAsync *detector, int32_t *result);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_feature2d_async_release(GpucvCudaFeature2DAsync *detector);

/// Reads a PNG, JPEG, TIFF, WebP, BMP or PNM file into a Mat or a GpuMat, in BGR order and turned by its EXIF
/// orientation.
///
/// A file that is missing, truncated, or has more than 2^30 pixels is an error; a JPEG may lack its end marker. A TIFF
/// of 32-bit integers, of 64-bit floats or of one channel of floats needs `Unchanged` or `AnyDepth`. A TIFF is turned
/// in every mode.
GpucvStatus gpucv_imread(const char *filename, GpucvImreadModes flags, GpucvArray *dst);

/// The same for a file that is in memory.
GpucvStatus gpucv_imdecode(const uint8_t *bytes, size_t bytes_len, GpucvImreadModes flags, GpucvArray *dst);

/// Writes an image in the format of the file's extension. `params` are pairs of an `ImwriteFlags` and its value.
///
/// The file is written beside the old one and then renamed, so a failure leaves the old one whole.
///
/// Types: 1, 3 or 4 channels; PBM and PGM take 1, and PPM 3. TIFF keeps any depth, and PNG, PGM and PPM keep 16U. Other
/// depths are saturated to 8U.
GpucvStatus gpucv_imwrite(const char *filename, const GpucvArray *image, const int32_t *params, size_t params_len);

/// The same into memory: `dst` becomes one row of 8UC1 with the file's bytes. `extension` is such as ".png".
GpucvStatus gpucv_imencode(const char *extension,
                           const GpucvArray *image,
                           const int32_t *params,
                           size_t params_len,
                           GpucvArray *dst);

/// A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a one.
///
/// - `low_threshold`: A ridge with a gradient above this is an edge if it is joined to one.
///
/// - `high_threshold`: A ridge with a gradient above this is an edge. The two thresholds may come in either order.
///
/// - `aperture_size`: The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
///
/// - `l2_gradient`: Whether a gradient's size is its length, and not |dx| + |dy|.
GpucvStatus gpucv_cuda_canny_edge_detector_new(double low_threshold,
                                               double high_threshold,
                                               int32_t aperture_size,
                                               GpucvBool l2_gradient,
                                               GpucvCudaCannyEdgeDetector **result);

/// A ridge with a gradient above this is an edge if it is joined to one.
GpucvStatus gpucv_cuda_canny_edge_detector_get_low_threshold(const GpucvCudaCannyEdgeDetector *algorithm,
                                                             double *result);

/// A ridge with a gradient above this is an edge if it is joined to one.
GpucvStatus gpucv_cuda_canny_edge_detector_set_low_threshold(GpucvCudaCannyEdgeDetector *algorithm,
                                                             double low_threshold);

/// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
GpucvStatus gpucv_cuda_canny_edge_detector_get_high_threshold(const GpucvCudaCannyEdgeDetector *algorithm,
                                                              double *result);

/// A ridge with a gradient above this is an edge. The two thresholds may come in either order.
GpucvStatus gpucv_cuda_canny_edge_detector_set_high_threshold(GpucvCudaCannyEdgeDetector *algorithm,
                                                              double high_threshold);

/// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
GpucvStatus gpucv_cuda_canny_edge_detector_get_aperture_size(const GpucvCudaCannyEdgeDetector *algorithm,
                                                             int32_t *result);

/// The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
GpucvStatus gpucv_cuda_canny_edge_detector_set_aperture_size(GpucvCudaCannyEdgeDetector *algorithm,
                                                             int32_t aperture_size);

/// Whether a gradient's size is its length, and not |dx| + |dy|.
GpucvStatus gpucv_cuda_canny_edge_detector_get_l2_gradient(const GpucvCudaCannyEdgeDetector *algorithm,
                                                           GpucvBool *result);

/// Whether a gradient's size is its length, and not |dx| + |dy|.
GpucvStatus gpucv_cuda_canny_edge_detector_set_l2_gradient(GpucvCudaCannyEdgeDetector *algorithm,
                                                           GpucvBool l2_gradient);

/// Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
///
/// Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
///
/// Unlike OpenCV CUDA: It never waits for the device.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_canny_edge_detector_detect(const GpucvCudaCannyEdgeDetector *detector,
                                                  const GpucvArray *src,
                                                  GpucvArray *edges,
                                                  GpucvStream *stream);

/// Detect from an image's derivatives along x and y, as CPU OpenCV's Canny of `dx` and `dy`. The aperture has no
/// effect.
///
/// Types: 16S and 32S, 1 to 4 channels, with fewer than 2^32 pixels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 32SC1, and never waits for the device.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_canny_edge_detector_detect_from_derivatives(const GpucvCudaCannyEdgeDetector *detector,
                                                                   const GpucvArray *dx,
                                                                   const GpucvArray *dy,
                                                                   GpucvArray *edges,
                                                                   GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_canny_edge_detector_release(GpucvCudaCannyEdgeDetector *detector);

/// An equalizer over a grid of tiles.
///
/// - `clip_limit`: A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
///
/// - `tile_grid_size`: The number of tiles across and down. Each side is 1 to 256.
GpucvStatus gpucv_cuda_clahe_new(double clip_limit, GpucvSize tile_grid_size, GpucvCudaClahe **result);

/// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
GpucvStatus gpucv_cuda_clahe_get_clip_limit(const GpucvCudaClahe *algorithm, double *result);

/// A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
GpucvStatus gpucv_cuda_clahe_set_clip_limit(GpucvCudaClahe *algorithm, double clip_limit);

/// The number of tiles across and down. Each side is 1 to 256.
GpucvStatus gpucv_cuda_clahe_get_tile_grid_size(const GpucvCudaClahe *algorithm, GpucvSize *result);

/// The number of tiles across and down. Each side is 1 to 256.
GpucvStatus gpucv_cuda_clahe_set_tile_grid_size(GpucvCudaClahe *algorithm, GpucvSize tile_grid_size);

/// Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
///
/// Types: 8UC1 and 16UC1.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_clahe_apply(const GpucvCudaClahe *clahe,
                                   const GpucvArray *source,
                                   GpucvArray *dst,
                                   GpucvStream *stream);

/// Gives an equalizer up. Its pending work still runs.
GpucvStatus gpucv_cuda_clahe_release(GpucvCudaClahe *clahe);

/// A matcher for images and templates of one type.
///
/// - `depth_type`: The depth of the images and templates.
///
/// - `channels`: The number of channels of the images and templates. It is 1 to 4.
///
/// - `method`: How a template is scored.
///
/// - `block_size`: It has no effect.
///
/// Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
GpucvStatus gpucv_cuda_template_matching_new(GpucvDepthType depth_type,
                                             int32_t channels,
                                             GpucvTemplateMatchingType method,
                                             GpucvSize block_size,
                                             GpucvCudaTemplateMatching **result);

/// The depth of the images and templates.
GpucvStatus gpucv_cuda_template_matching_get_depth_type(const GpucvCudaTemplateMatching *algorithm,
                                                        GpucvDepthType *result);

/// The depth of the images and templates.
GpucvStatus gpucv_cuda_template_matching_set_depth_type(GpucvCudaTemplateMatching *algorithm,
                                                        GpucvDepthType depth_type);

/// The number of channels of the images and templates. It is 1 to 4.
GpucvStatus gpucv_cuda_template_matching_get_channels(const GpucvCudaTemplateMatching *algorithm, int32_t *result);

/// The number of channels of the images and templates. It is 1 to 4.
GpucvStatus gpucv_cuda_template_matching_set_channels(GpucvCudaTemplateMatching *algorithm, int32_t channels);

/// How a template is scored.
GpucvStatus gpucv_cuda_template_matching_get_method(const GpucvCudaTemplateMatching *algorithm,
                                                    GpucvTemplateMatchingType *result);

/// How a template is scored.
GpucvStatus gpucv_cuda_template_matching_set_method(GpucvCudaTemplateMatching *algorithm,
                                                    GpucvTemplateMatchingType method);

/// It has no effect.
GpucvStatus gpucv_cuda_template_matching_get_block_size(const GpucvCudaTemplateMatching *algorithm, GpucvSize *result);

/// It has no effect.
GpucvStatus gpucv_cuda_template_matching_set_block_size(GpucvCudaTemplateMatching *algorithm, GpucvSize block_size);

/// Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.
///
/// The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the time
/// hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil is
/// summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
///
/// Unlike CPU OpenCV: A template larger than the image is an error.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_template_matching_match(const GpucvCudaTemplateMatching *matcher,
                                               const GpucvArray *image,
                                               const GpucvArray *templ,
                                               GpucvArray *result,
                                               GpucvStream *stream);

/// Gives a matcher up. Its pending work still runs.
GpucvStatus gpucv_cuda_template_matching_release(GpucvCudaTemplateMatching *matcher);

/// A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each.
GpucvStatus gpucv_cuda_look_up_table_new(const GpucvArray *look_up_table, GpucvCudaLookUpTable **result);

/// Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
///
/// Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_look_up_table_transform(const GpucvCudaLookUpTable *table,
                                               const GpucvArray *image,
                                               GpucvArray *dst,
                                               GpucvStream *stream);

/// Gives a table up. Its pending work still runs.
GpucvStatus gpucv_cuda_look_up_table_release(GpucvCudaLookUpTable *table);

/// Filters `image`, which must have the type that the filter was made for.
///
/// In every filter, an anchor of -1 is the window's middle, a `dst_depth` of Default is the source's, and a column
/// border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
///
/// Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.
///
/// Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in 64F
/// where a depth is 32S or 64F, so a result may round the other way.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_filter_apply(const GpucvCudaFilter *filter,
                                    const GpucvArray *image,
                                    GpucvArray *dst,
                                    GpucvStream *stream);

/// Gives a filter up. Its pending work still runs.
GpucvStatus gpucv_cuda_filter_release(GpucvCudaFilter *filter);

/// A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
///
/// `ksize` has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its side. `sigma1`
/// is along the rows, and `sigma2`, or if that is 0 `sigma1` again, down the columns.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_gaussian_filter_new(GpucvDepthType src_depth,
                                           int32_t src_channels,
                                           GpucvDepthType dst_depth,
                                           int32_t dst_channels,
                                           GpucvSize ksize,
                                           double sigma1,
                                           double sigma2,
                                           GpucvBorderType row_border_type,
                                           GpucvBorderType column_border_type,
                                           GpucvCudaFilter **result);

/// The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_box_filter_new(GpucvDepthType src_depth,
                                      int32_t src_channels,
                                      GpucvDepthType dst_depth,
                                      int32_t dst_channels,
                                      GpucvSize ksize,
                                      GpucvPoint anchor,
                                      GpucvBorderType border_type,
                                      const GpucvScalar *border_value,
                                      GpucvCudaFilter **result);

/// The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_row_sum_filter_new(GpucvDepthType src_depth,
                                     int32_t src_channels,
                                     GpucvDepthType dst_depth,
                                     int32_t dst_channels,
                                     int32_t ksize,
                                     int32_t anchor,
                                     GpucvBorderType border_type,
                                     const GpucvScalar *border_value,
                                     GpucvCudaFilter **result);

/// The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_column_sum_filter_new(GpucvDepthType src_depth,
                                        int32_t src_channels,
                                        GpucvDepthType dst_depth,
                                        int32_t dst_channels,
                                        int32_t ksize,
                                        int32_t anchor,
                                        GpucvBorderType border_type,
                                        const GpucvScalar *border_value,
                                        GpucvCudaFilter **result);

/// Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.
///
/// `ksize` is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_sobel_filter_new(GpucvDepthType src_depth,
                                        int32_t src_channels,
                                        GpucvDepthType dst_depth,
                                        int32_t dst_channels,
                                        int32_t dx,
                                        int32_t dy,
                                        int32_t ksize,
                                        double scale,
                                        GpucvBorderType row_border_type,
                                        GpucvBorderType column_border_type,
                                        GpucvCudaFilter **result);

/// Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_scharr_filter_new(GpucvDepthType src_depth,
                                    int32_t src_channels,
                                    GpucvDepthType dst_depth,
                                    int32_t dst_channels,
                                    int32_t dx,
                                    int32_t dy,
                                    double scale,
                                    GpucvBorderType row_border_mode,
                                    GpucvBorderType column_border_mode,
                                    GpucvCudaFilter **result);

/// CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_deriv_filter_new(GpucvDepthType src_depth,
                                        int32_t src_channels,
                                        GpucvDepthType dst_depth,
                                        int32_t dst_channels,
                                        int32_t dx,
                                        int32_t dy,
                                        int32_t ksize,
                                        GpucvBool normalize,
                                        double scale,
                                        GpucvBorderType row_border_type,
                                        GpucvBorderType column_border_type,
                                        GpucvCudaFilter **result);

/// The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.
///
/// `ksize` is odd and at most 31. 1 means the four nearest pixels.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_laplacian_filter_new(GpucvDepthType src_depth,
                                            int32_t src_channels,
                                            GpucvDepthType dst_depth,
                                            int32_t dst_channels,
                                            int32_t ksize,
                                            double scale,
                                            GpucvBorderType border_type,
                                            const GpucvScalar *border_value,
                                            GpucvCudaFilter **result);

/// The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.
///
/// `kernel` is copied. It has one channel of any depth, and sides of at most 255, or is one line of at most 4095.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_cuda_linear_filter_new(GpucvDepthType src_depth,
                                         int32_t src_channels,
                                         GpucvDepthType dst_depth,
                                         int32_t dst_channels,
                                         const GpucvArray *kernel,
                                         GpucvPoint anchor,
                                         GpucvBorderType border_type,
                                         const GpucvScalar *border_value,
                                         GpucvCudaFilter **result);

/// The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
///
/// The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
///
/// Types: Every depth to every depth, 1 to 4 channels.
GpucvStatus gpucv_separable_linear_filter_new(GpucvDepthType src_depth,
                                              int32_t src_channels,
                                              GpucvDepthType dst_depth,
                                              int32_t dst_channels,
                                              const GpucvArray *row_kernel,
                                              const GpucvArray *column_kernel,
                                              GpucvPoint anchor,
                                              GpucvBorderType row_border_type,
                                              GpucvBorderType column_border_type,
                                              GpucvCudaFilter **result);

/// The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over.
GpucvStatus gpucv_cuda_box_max_filter_new(GpucvDepthType src_depth,
                                          int32_t src_channels,
                                          GpucvSize ksize,
                                          GpucvPoint anchor,
                                          GpucvBorderType border_type,
                                          const GpucvScalar *border_value,
                                          GpucvCudaFilter **result);

/// The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over.
GpucvStatus gpucv_cuda_box_min_filter_new(GpucvDepthType src_depth,
                                          int32_t src_channels,
                                          GpucvSize ksize,
                                          GpucvPoint anchor,
                                          GpucvBorderType border_type,
                                          const GpucvScalar *border_value,
                                          GpucvCudaFilter **result);

/// A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
///
/// The elements of `kernel` that are not 0 make the window; an empty or null one means 3x3. It is copied. Each erosion
/// and dilation runs `iterations` times, 0 to 1000. A full rectangle may so reach over 4095 pixels. Any other kernel
/// has sides of at most 255, and its set elements times `iterations` are at most 262,144.
///
/// Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
///
/// Unlike CPU OpenCV: A kernel with no element set is an error.
///
/// May be null: `kernel`.
GpucvStatus gpucv_cuda_morphology_filter_new(GpucvMorphOp op,
                                             GpucvDepthType src_depth,
                                             int32_t src_channels,
                                             const GpucvArray *kernel,
                                             GpucvPoint anchor,
                                             int32_t iterations,
                                             GpucvCudaFilter **result);

/// The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
///
/// `window_size` is odd and at most 255. `partition` has no effect.
///
/// Types: Every depth, 1 to 4 channels.
GpucvStatus gpucv_median_filter_new(GpucvDepthType src_depth,
                                    int32_t src_channels,
                                    int32_t window_size,
                                    int32_t partition,
                                    GpucvCudaFilter **result);

/// Makes an 8UC1 kernel for morphology, with sides of at most 4095: 1 inside the shape, and 0 outside.
///
/// Only a Cross depends on `anchor`, in which -1 is the middle.
GpucvStatus gpucv_get_structuring_element(GpucvElementShape shape,
                                          GpucvSize ksize,
                                          GpucvPoint anchor,
                                          GpucvArray *element);

/// Writes to `flow`, as 32FC2, how far each pixel of `i0` has moved in `i1`: first to the right, then down.
///
/// An algorithm that uses an initial flow reads it from `flow`, which must then have that size and type.
///
/// Types: Two images of one size and type: every depth, 1 to 4 channels. Values may have any range: it is scaled to
/// between half and all of white. BGR and BGRA are followed by their grey, and two channels by the first. NaN and
/// infinities count as the darkest value.
///
/// Unlike OpenCV CUDA: The solvers are gpucv's own, so their results agree with its results only as two estimates of
/// one motion do.
///
/// May be read before it is written: `flow`.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_calc_dense(const GpucvCudaDenseOpticalFlow *dense_flow,
                                  const GpucvArray *i0,
                                  const GpucvArray *i1,
                                  GpucvArray *flow,
                                  GpucvStream *stream);

/// Writes to `next_pts` where each of `prev_pts` in `prev_img` lies in `next_img`.
///
/// The outputs get the size of `prev_pts`, which may be empty. `status`, 8UC1, is 1 for a point that was found, and 0
/// for one that starts or ends outside the image or whose window is flat or a straight edge. `err`, 32FC1, is the mean
/// absolute difference of a found point's two windows, lightly blurred, and 0 for the others. An algorithm that uses an
/// initial flow starts from the points in `next_pts`.
///
/// Types: Images as for the dense Calc. At most 2^24 points, as 32FC2 of any shape.
///
/// Unlike OpenCV CUDA: A colour image is followed by its grey, not by each channel.
///
/// May be read before it is written: `next_pts`.
///
/// May be null: `err`, `stream`.
GpucvStatus cudainvoke_calc_sparse(const GpucvCudaSparseOpticalFlow *sparse_flow,
                                   const GpucvArray *prev_img,
                                   const GpucvArray *next_img,
                                   const GpucvArray *prev_pts,
                                   GpucvArray *next_pts,
                                   GpucvArray *status,
                                   GpucvArray *err,
                                   GpucvStream *stream);

/// Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
///
/// A point's iterations on a level end at a step below 0.01.
///
/// - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
///
/// - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is
/// 0 to 1000.
///
/// - `iters`: The iterations on each level. It is 1 to 1000.
///
/// - `use_initial_flow`: Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_new(GpucvSize win_size,
                                                      int32_t max_level,
                                                      int32_t iters,
                                                      GpucvBool use_initial_flow,
                                                      GpucvCudaSparseOpticalFlow **result);

/// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(const GpucvCudaSparseOpticalFlow *algorithm,
                                                               GpucvSize *result);

/// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(GpucvCudaSparseOpticalFlow *algorithm,
                                                               GpucvSize win_size);

/// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(const GpucvCudaSparseOpticalFlow *algorithm,
                                                                int32_t *result);

/// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(GpucvCudaSparseOpticalFlow *algorithm,
                                                                int32_t max_level);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(const GpucvCudaSparseOpticalFlow *algorithm,
                                                            int32_t *result);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(GpucvCudaSparseOpticalFlow *algorithm, int32_t iters);

/// Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(const GpucvCudaSparseOpticalFlow *algorithm,
                                                                       GpucvBool *result);

/// Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(GpucvCudaSparseOpticalFlow *algorithm,
                                                                       GpucvBool use_initial_flow);

/// Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
///
/// A window's pixels count for less towards its rim.
///
/// - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
///
/// - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is
/// 0 to 1000.
///
/// - `iters`: The iterations on each level. It is 1 to 1000.
///
/// - `use_initial_flow`: Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_new(GpucvSize win_size,
                                                     int32_t max_level,
                                                     int32_t iters,
                                                     GpucvBool use_initial_flow,
                                                     GpucvCudaDenseOpticalFlow **result);

/// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(const GpucvCudaDenseOpticalFlow *algorithm,
                                                              GpucvSize *result);

/// The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(GpucvCudaDenseOpticalFlow *algorithm, GpucvSize win_size);

/// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(const GpucvCudaDenseOpticalFlow *algorithm,
                                                               int32_t *result);

/// The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(GpucvCudaDenseOpticalFlow *algorithm, int32_t max_level);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(const GpucvCudaDenseOpticalFlow *algorithm, int32_t *result);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(GpucvCudaDenseOpticalFlow *algorithm, int32_t iters);

/// Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(const GpucvCudaDenseOpticalFlow *algorithm,
                                                                      GpucvBool *result);

/// Whether Calc starts from what its output holds.
GpucvStatus gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(GpucvCudaDenseOpticalFlow *algorithm,
                                                                      GpucvBool use_initial_flow);

/// Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
///
/// - `num_levels`: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
///
/// - `pyr_scale`: The size of each level, as a share of the last. It is 0.01 to 0.99.
///
/// - `fast_pyramids`: Whether each level is made from the last, and not from the images.
///
/// - `win_size`: The side of the window whose motion is found. It is 1 to 127.
///
/// - `num_iters`: The iterations on each level. It is 1 to 1000.
///
/// - `poly_n`: The radius within which a quadratic is fitted. It is 1 to 15.
///
/// - `poly_sigma`: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
///
/// - `flags`: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
///
/// Unlike OpenCV CUDA: `poly_n` need not be 5 or 7, and `fast_pyramids` takes any scale.
GpucvStatus gpucv_cuda_farneback_optical_flow_new(int32_t num_levels,
                                                  double pyr_scale,
                                                  GpucvBool fast_pyramids,
                                                  int32_t win_size,
                                                  int32_t num_iters,
                                                  int32_t poly_n,
                                                  double poly_sigma,
                                                  GpucvOpticalflowFarnebackFlag flags,
                                                  GpucvCudaDenseOpticalFlow **result);

/// The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_num_levels(const GpucvCudaDenseOpticalFlow *algorithm,
                                                             int32_t *result);

/// The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_num_levels(GpucvCudaDenseOpticalFlow *algorithm, int32_t num_levels);

/// The size of each level, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_pyr_scale(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The size of each level, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_pyr_scale(GpucvCudaDenseOpticalFlow *algorithm, double pyr_scale);

/// Whether each level is made from the last, and not from the images.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_fast_pyramids(const GpucvCudaDenseOpticalFlow *algorithm,
                                                                GpucvBool *result);

/// Whether each level is made from the last, and not from the images.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_fast_pyramids(GpucvCudaDenseOpticalFlow *algorithm,
                                                                GpucvBool fast_pyramids);

/// The side of the window whose motion is found. It is 1 to 127.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_win_size(const GpucvCudaDenseOpticalFlow *algorithm, int32_t *result);

/// The side of the window whose motion is found. It is 1 to 127.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_win_size(GpucvCudaDenseOpticalFlow *algorithm, int32_t win_size);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_num_iters(const GpucvCudaDenseOpticalFlow *algorithm,
                                                            int32_t *result);

/// The iterations on each level. It is 1 to 1000.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_num_iters(GpucvCudaDenseOpticalFlow *algorithm, int32_t num_iters);

/// The radius within which a quadratic is fitted. It is 1 to 15.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_poly_n(const GpucvCudaDenseOpticalFlow *algorithm, int32_t *result);

/// The radius within which a quadratic is fitted. It is 1 to 15.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_poly_n(GpucvCudaDenseOpticalFlow *algorithm, int32_t poly_n);

/// The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_poly_sigma(const GpucvCudaDenseOpticalFlow *algorithm,
                                                             double *result);

/// The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_poly_sigma(GpucvCudaDenseOpticalFlow *algorithm, double poly_sigma);

/// A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
GpucvStatus gpucv_cuda_farneback_optical_flow_get_flags(const GpucvCudaDenseOpticalFlow *algorithm,
                                                        GpucvOpticalflowFarnebackFlag *result);

/// A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
GpucvStatus gpucv_cuda_farneback_optical_flow_set_flags(GpucvCudaDenseOpticalFlow *algorithm,
                                                        GpucvOpticalflowFarnebackFlag flags);

/// Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
///
/// - `tau`: The time step, best at most 0.25. It is 1e-6 to 1e6.
///
/// - `lambda`: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
///
/// - `theta`: The slack between brightness and smoothness. It is 1e-6 to 1e6.
///
/// - `nscales`: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
///
/// - `warps`: How often each level is warped. It is 1 to 100.
///
/// - `epsilon`: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
///
/// - `iterations`: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
///
/// - `scale_step`: The size of each level, as a share of the last. It is 0.01 to 0.99.
///
/// - `gamma`: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
///
/// - `use_initial_flow`: Whether Calc starts from what `flow` holds.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_new(double tau,
                                                  double lambda,
                                                  double theta,
                                                  int32_t nscales,
                                                  int32_t warps,
                                                  double epsilon,
                                                  int32_t iterations,
                                                  double scale_step,
                                                  double gamma,
                                                  GpucvBool use_initial_flow,
                                                  GpucvCudaDenseOpticalFlow **result);

/// The time step, best at most 0.25. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_tau(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The time step, best at most 0.25. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_tau(GpucvCudaDenseOpticalFlow *algorithm, double tau);

/// The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_lambda(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_lambda(GpucvCudaDenseOpticalFlow *algorithm, double lambda);

/// The slack between brightness and smoothness. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_theta(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The slack between brightness and smoothness. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_theta(GpucvCudaDenseOpticalFlow *algorithm, double theta);

/// The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_nscales(const GpucvCudaDenseOpticalFlow *algorithm, int32_t *result);

/// The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_nscales(GpucvCudaDenseOpticalFlow *algorithm, int32_t nscales);

/// How often each level is warped. It is 1 to 100.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_warps(const GpucvCudaDenseOpticalFlow *algorithm, int32_t *result);

/// How often each level is warped. It is 1 to 100.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_warps(GpucvCudaDenseOpticalFlow *algorithm, int32_t warps);

/// A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(GpucvCudaDenseOpticalFlow *algorithm, double epsilon);

/// The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_iterations(const GpucvCudaDenseOpticalFlow *algorithm,
                                                             int32_t *result);

/// The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_iterations(GpucvCudaDenseOpticalFlow *algorithm, int32_t iterations);

/// The size of each level, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(const GpucvCudaDenseOpticalFlow *algorithm,
                                                             double *result);

/// The size of each level, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(GpucvCudaDenseOpticalFlow *algorithm, double scale_step);

/// Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_gamma(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_gamma(GpucvCudaDenseOpticalFlow *algorithm, double gamma);

/// Whether Calc starts from what `flow` holds.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(const GpucvCudaDenseOpticalFlow *algorithm,
                                                                   GpucvBool *result);

/// Whether Calc starts from what `flow` holds.
GpucvStatus gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(GpucvCudaDenseOpticalFlow *algorithm,
                                                                   GpucvBool use_initial_flow);

/// Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
///
/// - `alpha`: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
///
/// - `gamma`: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
///
/// - `scale_factor`: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
///
/// - `inner_iterations`: How often a level's robust weights are renewed. It is 1 to 1000.
///
/// - `outer_iterations`: The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
///
/// - `solver_iterations`: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1
/// to 100000.
GpucvStatus gpucv_cuda_brox_optical_flow_new(double alpha,
                                             double gamma,
                                             double scale_factor,
                                             int32_t inner_iterations,
                                             int32_t outer_iterations,
                                             int32_t solver_iterations,
                                             GpucvCudaDenseOpticalFlow **result);

/// The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_brox_optical_flow_get_alpha(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_brox_optical_flow_set_alpha(GpucvCudaDenseOpticalFlow *algorithm, double alpha);

/// The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
GpucvStatus gpucv_cuda_brox_optical_flow_get_gamma(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
GpucvStatus gpucv_cuda_brox_optical_flow_set_gamma(GpucvCudaDenseOpticalFlow *algorithm, double gamma);

/// The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_brox_optical_flow_get_scale_factor(const GpucvCudaDenseOpticalFlow *algorithm, double *result);

/// The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
GpucvStatus gpucv_cuda_brox_optical_flow_set_scale_factor(GpucvCudaDenseOpticalFlow *algorithm, double scale_factor);

/// How often a level's robust weights are renewed. It is 1 to 1000.
GpucvStatus gpucv_cuda_brox_optical_flow_get_inner_iterations(const GpucvCudaDenseOpticalFlow *algorithm,
                                                              int32_t *result);

/// How often a level's robust weights are renewed. It is 1 to 1000.
GpucvStatus gpucv_cuda_brox_optical_flow_set_inner_iterations(GpucvCudaDenseOpticalFlow *algorithm,
                                                              int32_t inner_iterations);

/// The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
GpucvStatus gpucv_cuda_brox_optical_flow_get_outer_iterations(const GpucvCudaDenseOpticalFlow *algorithm,
                                                              int32_t *result);

/// The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
GpucvStatus gpucv_cuda_brox_optical_flow_set_outer_iterations(GpucvCudaDenseOpticalFlow *algorithm,
                                                              int32_t outer_iterations);

/// The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
GpucvStatus gpucv_cuda_brox_optical_flow_get_solver_iterations(const GpucvCudaDenseOpticalFlow *algorithm,
                                                               int32_t *result);

/// The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
GpucvStatus gpucv_cuda_brox_optical_flow_set_solver_iterations(GpucvCudaDenseOpticalFlow *algorithm,
                                                               int32_t solver_iterations);

/// Gives a dense algorithm up. Its pending work still runs.
GpucvStatus gpucv_cuda_dense_optical_flow_release(GpucvCudaDenseOpticalFlow *dense_flow);

/// Gives a sparse algorithm up. Its pending work still runs.
GpucvStatus gpucv_cuda_sparse_optical_flow_release(GpucvCudaSparseOpticalFlow *sparse_flow);

/// Converts a decoder's frame to BGR, or if `rgb` to RGB.
///
/// `planes` is the luma and then the chroma planes, each with its own step, or one image that has the chroma below the
/// luma. Separate planes may have odd sides. Pairs of U and V are two channels, or one of twice the width. Each chroma
/// sample serves its 2x2 pixels. Floats are from 0 to 1. No transfer curve is applied, so HDR is not tone-mapped.
///
/// Types: Nv12, Nv21 and I420: 8U. P010: 16U. The result is 8U, 16U, 16F or 32F, and by default the frame's depth.
///
/// Unlike OpenCV CUDA: It has no such function.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_convert_frame(const GpucvArray *const *planes,
                                     size_t planes_len,
                                     GpucvArray *dst,
                                     GpucvFrameFormat format,
                                     GpucvYuvStandard standard,
                                     GpucvBool full_range,
                                     GpucvBool rgb,
                                     GpucvDepthType depth,
                                     GpucvStream *stream);

/// Makes a model's input of frames or crops of any sizes: it decodes, resizes, pads and normalises them in one kernel.
///
/// `dst` is the tensor of N frames of `size`, with C = 3 channels, or 1 for grey: N x C x H rows of one channel for
/// Nchw, and N x H rows of C channels for Nhwc. Each value is `(v - mean) / deviation`, where v is from 0 to 1. Those
/// two are in the tensor's order of channels, which is RGB, or BGR unless `rgb`. `padding` is the grey of a letterbox's
/// bars, from 0 to 255. It samples as CPU OpenCV's resize does, or with `Antialias` as Pillow does.
///
/// Each frame is `planes` images in turn, as ConvertFrame takes them. `mappings` gets a 64F row for each frame: the
/// scale in x and y, and then the offset in x and y. A place in the tensor times the scale, plus the offset, is the
/// place in the frame. A Mat has them when the call returns.
///
/// Types: Bgr and Rgb: 8U, 16U, 16F and 32F, with 1, 3 or 4 channels. The others as in ConvertFrame. The result is 32F
/// or 16F.
///
/// Unlike OpenCV CUDA: It has no such function.
///
/// May be null: `mappings`, `stream`.
GpucvStatus cudainvoke_preprocess(const GpucvArray *const *frames,
                                  size_t frames_len,
                                  GpucvArray *dst,
                                  GpucvSize size,
                                  GpucvFitMode fit,
                                  GpucvTensorLayout layout,
                                  GpucvDepthType depth,
                                  const GpucvScalar *mean,
                                  const GpucvScalar *deviation,
                                  GpucvBool rgb,
                                  double padding,
                                  GpucvInter interpolation,
                                  GpucvFrameFormat format,
                                  int32_t planes,
                                  GpucvYuvStandard standard,
                                  GpucvBool full_range,
                                  GpucvArray *mappings,
                                  GpucvStream *stream);

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation` for
/// CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
///
/// Add `Antialias` to Linear, Cubic or Lanczos4 for the resize that models are trained with: Pillow's for 8U, and
/// PyTorch's with `antialias=True` for floats. As there, Lanczos has three lobes. Sides are then at most 2^20.
///
/// Types: Every depth, 1 to 4 channels. 8S, 32S, 64F and two channels, which OpenCV CUDA refuses, sample as the CPU.
///
/// Unlike CPU OpenCV: Without HalfPixel there is no half-pixel shift, Cubic has a = -0.5, and Area is Linear if no side
/// shrinks.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_resize(const GpucvArray *src,
                              GpucvArray *dst,
                              GpucvSize dsize,
                              double fx,
                              double fy,
                              GpucvInter interpolation,
                              GpucvStream *stream);

/// Resizes to the size that `dst` already has, as Resize does.
///
/// Types: Every depth, 1 to 4 channels. `dst` gets the source's type.
///
/// Unlike OpenCV CUDA: Emgu CV declares this call but has no implementation of it.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_gpu_mat_resize(const GpucvArray *src,
                                      GpucvArray *dst,
                                      GpucvInter interpolation,
                                      GpucvStream *stream);

/// Makes an image of the maps' size, each pixel of which is the source sampled at (`xmap`, `ymap`).
///
/// A place that is NaN counts as far outside. Add `HalfPixel` to `interpolation` to sample as CPU OpenCV does. With the
/// Transparent border, `dst` keeps its pixels where the place is outside the source; a new `dst` is 0 there.
///
/// Types: Every depth, 1 to 4 channels. The maps are both 32FC1; or `xmap` is 32FC2 or 16SC2 and `ymap` is null or
/// empty; or `xmap` is 16SC2 and `ymap` is CPU OpenCV's 16-bit table of fractions.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, 32S, 64F, two channels and maps of two, Transparent,
/// modes past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
///
/// May be null: `ymap`, `stream`.
GpucvStatus cudainvoke_remap(const GpucvArray *src,
                             GpucvArray *dst,
                             const GpucvArray *xmap,
                             const GpucvArray *ymap,
                             GpucvInter interpolation,
                             GpucvBorderType border_mode,
                             const GpucvScalar *border_value,
                             GpucvStream *stream);

/// Warps by the 2x3 matrix `m`, which maps the source to the output, or the other way if 16 is added to `flags`.
///
/// An empty `d_size` means the source's size. `m` is read during the call, so one in a GpuMat is waited for; a pipeline
/// reads it at each run. If it is singular, every pixel samples (0, 0). Places are computed in 32F. Add `HalfPixel` to
/// `flags` to sample as CPU OpenCV does. The Transparent border is as in Remap.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: What it refuses samples as the CPU: 8S, most of 32S, 64F, two channels, Transparent, and modes
/// past Cubic.
///
/// Unlike CPU OpenCV: Nearest truncates the place, places are not rounded to 1/32 of a pixel, and Cubic has a = -0.5.
/// Where OpenCV CUDA calls NPP, a Constant border does not blend in and Cubic is Lagrange's: for Linear and Cubic on
/// 8UC3, 16UC1, 16UC3, 32SC1 and 32SC3, and for Cubic on 8UC1 and 32SC4.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_warp_affine(const GpucvArray *src,
                                   GpucvArray *dst,
                                   const GpucvArray *m,
                                   GpucvSize d_size,
                                   GpucvInter flags,
                                   GpucvBorderType border_mode,
                                   const GpucvScalar *border_value,
                                   GpucvStream *stream);

/// Warps by the 3x3 matrix `m`, with the conventions of WarpAffine.
///
/// A pixel that has no place in the source's plane counts as far outside it. So do all, if `m` is singular.
///
/// Types: Every depth, 1 to 4 channels. `m` is 32FC1 or 64FC1, and finite.
///
/// Unlike OpenCV CUDA: As for WarpAffine.
///
/// Unlike CPU OpenCV: As for WarpAffine.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_warp_perspective(const GpucvArray *src,
                                        GpucvArray *dst,
                                        const GpucvArray *m,
                                        GpucvSize d_size,
                                        GpucvInter flags,
                                        GpucvBorderType border_mode,
                                        const GpucvScalar *border_value,
                                        GpucvStream *stream);

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpAffine does.
///
/// The 2x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_build_warp_affine_maps(const GpucvArray *m,
                                              GpucvBool inverse,
                                              GpucvSize dsize,
                                              GpucvArray *xmap,
                                              GpucvArray *ymap,
                                              GpucvStream *stream);

/// Makes the two 32FC1 maps of `dsize` with which Remap samples where WarpPerspective does.
///
/// The 3x3 matrix `m` maps the source to the output, or with `inverse` the output to the source. It is read as in
/// WarpAffine.
///
/// Types: `m` is 32FC1 or 64FC1, and finite.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_build_warp_perspective_maps(const GpucvArray *m,
                                                   GpucvBool inverse,
                                                   GpucvSize dsize,
                                                   GpucvArray *xmap,
                                                   GpucvArray *ymap,
                                                   GpucvStream *stream);

/// Turns about pixel (0, 0) by `angle` degrees, counter-clockwise as displayed, and then shifts.
///
/// Pixels that the source does not cover are 0, with a hard edge. Nearest rounds the place, and Cubic is Lagrange's.
/// Quarter turns with whole shifts are exact. An empty `d_size` means the source's size.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: Its Rotate, which makes quarter turns, is another operation.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_rotate(const GpucvArray *src,
                              GpucvArray *dst,
                              GpucvSize d_size,
                              double angle,
                              double x_shift,
                              double y_shift,
                              GpucvInter interpolation,
                              GpucvStream *stream);

/// Blurs with the 5x5 Gaussian 1 4 6 4 1 and keeps every second row and column, from the first.
///
/// The border is Reflect101.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_pyr_down(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Doubles the size, and blurs with the 5x5 Gaussian 1 4 6 4 1.
///
/// The border is Reflect101 before the image and Replicate after it.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike CPU OpenCV: Ties round to even, not upward.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_pyr_up(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Makes the 2x3 64F matrix that turns by `angle` degrees, counter-clockwise as displayed, and scales, about a centre.
GpucvStatus gpucv_get_rotation_matrix_2d(float center_x,
                                         float center_y,
                                         double angle,
                                         double scale,
                                         GpucvArray *map_matrix);

/// Makes the 2x3 64F matrix that takes the three points `src` to `dest`. Each list holds x and y in turn.
///
/// Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
GpucvStatus gpucv_get_affine_transform(const float *src,
                                       size_t src_len,
                                       const float *dest,
                                       size_t dest_len,
                                       GpucvArray *map_matrix);

/// Makes the 3x3 64F matrix that takes the four points `src` to `dest`. Each list holds x and y in turn.
///
/// Unlike CPU OpenCV: Three points of `src` on one line are an error, and so are three of `dest`.
GpucvStatus gpucv_get_perspective_transform(const float *src,
                                            size_t src_len,
                                            const float *dest,
                                            size_t dest_len,
                                            GpucvArray *map_matrix);

/// Counts each of the 256 values: `hist` becomes one row of 32S, saturated.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike CPU OpenCV: The CPU gives one column of 32F.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_calc_hist(const GpucvArray *src, GpucvArray *hist, GpucvStream *stream);

/// CalcHist of the pixels that `mask` selects. A null or empty one selects all.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_calc_hist_masked(const GpucvArray *src,
                                        const GpucvArray *mask,
                                        GpucvArray *hist,
                                        GpucvStream *stream);

/// Spreads an image's values evenly over 0 to 255. The lowest becomes 0, and a flat image stays as it is.
///
/// Types: 8UC1, of fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: As from OpenCV 4.5 on, which equals the CPU.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_equalize_hist(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Counts in up to 2^20 bins of one width, from `lower_level` on: `hist` becomes one row of 32S, saturated.
///
/// A value v from `lower_level` up to, but not including, `upper_level` is in bin floor((v - `lower_level`) *
/// `hist_size` / (`upper_level` - `lower_level`)). Other values are not counted.
///
/// Types: Every depth, one channel, fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: Takes every depth, and a negative `lower_level`. The bins are the CPU's, so their width need not
/// be whole.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_hist_even(const GpucvArray *src,
                                 GpucvArray *hist,
                                 int32_t hist_size,
                                 int32_t lower_level,
                                 int32_t upper_level,
                                 GpucvStream *stream);

/// HistEven of each channel. Every list has an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistEven takes.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_hist_even_channels(const GpucvArray *src,
                                          GpucvArray *const *hist,
                                          size_t hist_len,
                                          const int32_t *hist_size,
                                          size_t hist_size_len,
                                          const int32_t *lower_level,
                                          size_t lower_level_len,
                                          const int32_t *upper_level,
                                          size_t upper_level_len,
                                          GpucvStream *stream);

/// Makes one row of 32S with the edges of the `n_levels` - 1 bins that HistEven has from `lower_level` to
/// `upper_level`.
///
/// Each level is the lowest integer of its bin, so HistRange of an integer image gives HistEven's counts with them.
/// `n_levels` is 2 to 2^20 + 1.
///
/// Unlike OpenCV CUDA: Where the bins' width is not whole, the wider ones are spread among the others.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_even_levels(GpucvArray *levels,
                                   int32_t n_levels,
                                   int32_t lower_level,
                                   int32_t upper_level,
                                   GpucvStream *stream);

/// Counts in up to 2^20 bins, where bin k holds `levels[k] <= v < levels[k + 1]`: `hist` becomes one row of 32S.
///
/// The levels must not fall; if they do, the counts have no meaning.
///
/// Types: Every depth, one channel, fewer than 2^32 pixels. `levels` is one row: 32S for integers, else the same depth.
///
/// Unlike OpenCV CUDA: Takes every depth, and `levels` on the host.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_hist_range(const GpucvArray *src,
                                  GpucvArray *hist,
                                  const GpucvArray *levels,
                                  GpucvStream *stream);

/// HistRange of each channel. Both lists have an entry for each channel.
///
/// Types: Every depth, 1 to 4 channels, fewer than 2^32 pixels. The levels are as for HistRange.
///
/// Unlike OpenCV CUDA: Takes other channel counts than 4, and what HistRange takes.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_hist_range_channels(const GpucvArray *src,
                                           GpucvArray *const *hist,
                                           size_t hist_len,
                                           const GpucvArray *const *levels,
                                           size_t levels_len,
                                           GpucvStream *stream);

/// Sums all that lies above and left of each place. `sum` has one more row and column, the first of each 0.
///
/// It is 32S for an 8U image, else 64F. 32S wraps, as on a white square wider than 2901; the overload with a depth need
/// not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_integral(const GpucvArray *src, GpucvArray *sum, GpucvStream *stream);

/// Integral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_integral_as(const GpucvArray *src,
                                   GpucvArray *sum,
                                   GpucvDepthType depth_type,
                                   GpucvStream *stream);

/// The Integral of the squares, in 64F.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_sqr_integral(const GpucvArray *src, GpucvArray *sqsum, GpucvStream *stream);

/// SqrIntegral with a result depth. 32S wraps; into 32F or 64F, integers are summed exactly and then rounded.
///
/// Types: Every depth, 1 to 4 channels. The result is 32F, 64F, or for an integer image 32S.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_sqr_integral_as(const GpucvArray *src,
                                       GpucvArray *sqsum,
                                       GpucvDepthType depth_type,
                                       GpucvStream *stream);

/// A detector of the lines `x cos(theta) + y sin(theta) = rho` that pass through many edge pixels.
///
/// - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
///
/// - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
///
/// - `threshold`: A line needs more votes than this. It is 0 to 2147483647.
///
/// - `do_sort`: It has no effect: the lines are always sorted by their votes.
///
/// - `max_lines`: The most lines. Those with the most votes are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_lines_detector_new(float rho,
                                                float theta,
                                                int32_t threshold,
                                                GpucvBool do_sort,
                                                int32_t max_lines,
                                                GpucvCudaHoughLinesDetector **result);

/// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
GpucvStatus gpucv_cuda_hough_lines_detector_get_rho(const GpucvCudaHoughLinesDetector *algorithm, float *result);

/// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
GpucvStatus gpucv_cuda_hough_lines_detector_set_rho(GpucvCudaHoughLinesDetector *algorithm, float rho);

/// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
GpucvStatus gpucv_cuda_hough_lines_detector_get_theta(const GpucvCudaHoughLinesDetector *algorithm, float *result);

/// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
GpucvStatus gpucv_cuda_hough_lines_detector_set_theta(GpucvCudaHoughLinesDetector *algorithm, float theta);

/// A line needs more votes than this. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_lines_detector_get_threshold(const GpucvCudaHoughLinesDetector *algorithm,
                                                          int32_t *result);

/// A line needs more votes than this. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_lines_detector_set_threshold(GpucvCudaHoughLinesDetector *algorithm, int32_t threshold);

/// It has no effect: the lines are always sorted by their votes.
GpucvStatus gpucv_cuda_hough_lines_detector_get_do_sort(const GpucvCudaHoughLinesDetector *algorithm,
                                                        GpucvBool *result);

/// It has no effect: the lines are always sorted by their votes.
GpucvStatus gpucv_cuda_hough_lines_detector_set_do_sort(GpucvCudaHoughLinesDetector *algorithm, GpucvBool do_sort);

/// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_lines_detector_get_max_lines(const GpucvCudaHoughLinesDetector *algorithm,
                                                          int32_t *result);

/// The most lines. Those with the most votes are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_lines_detector_set_max_lines(GpucvCudaHoughLinesDetector *algorithm, int32_t max_lines);

/// Finds the lines of CPU OpenCV's HoughLines, with its votes and in its order: the most votes first.
///
/// `lines` gets 2 rows of 32FC2, with a column for each line. The first row has rho and theta. The second starts with
/// the lines' votes, as 32S. It needs 2 bytes for each pixel, and about 10 for each bin: there is one for each angle
/// and each step along the image's diagonal, and at most 2^28.
///
/// Types: 8UC1, where a pixel that is not 0 is an edge. At most 2^28 pixels, and sides of at most 32767.
///
/// Unlike OpenCV CUDA: It never waits for the device. The lines are always sorted, and the best are kept if there are
/// too many.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_hough_lines_detector_detect(const GpucvCudaHoughLinesDetector *detector,
                                                   const GpucvArray *image,
                                                   GpucvArray *lines,
                                                   GpucvStream *stream);

/// Splits the detected lines into a row of 32FC2 with rho and theta, and a row of 32SC1 with their votes.
///
/// It may wait for the device even with a stream.
///
/// May be null: `h_votes`, `stream`.
GpucvStatus gpucv_cuda_hough_lines_detector_download_results(const GpucvCudaHoughLinesDetector *detector,
                                                             const GpucvArray *d_lines,
                                                             GpucvArray *h_lines,
                                                             GpucvArray *h_votes,
                                                             GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_hough_lines_detector_release(GpucvCudaHoughLinesDetector *detector);

/// A detector that follows each line at a peak of the Hough votes, and takes its stretches that lie on edges.
///
/// - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
///
/// - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
///
/// - `min_line_length`: A segment's ends are at least this many columns apart, or this many rows. It is 0 to
/// 2147483647.
///
/// - `max_line_gap`: The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
///
/// - `max_lines`: The most segments. The longest are kept. It is 1 to 2147483647.
///
/// - `threshold`: The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to
/// 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_new(float rho,
                                                  float theta,
                                                  int32_t min_line_length,
                                                  int32_t max_line_gap,
                                                  int32_t max_lines,
                                                  int32_t threshold,
                                                  GpucvCudaHoughSegmentDetector **result);

/// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
GpucvStatus gpucv_cuda_hough_segment_detector_get_rho(const GpucvCudaHoughSegmentDetector *algorithm, float *result);

/// The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
GpucvStatus gpucv_cuda_hough_segment_detector_set_rho(GpucvCudaHoughSegmentDetector *algorithm, float rho);

/// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
GpucvStatus gpucv_cuda_hough_segment_detector_get_theta(const GpucvCudaHoughSegmentDetector *algorithm, float *result);

/// The step between the lines' angles, in radians. It is 0.0001 to 6.3.
GpucvStatus gpucv_cuda_hough_segment_detector_set_theta(GpucvCudaHoughSegmentDetector *algorithm, float theta);

/// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_get_min_line_length(const GpucvCudaHoughSegmentDetector *algorithm,
                                                                  int32_t *result);

/// A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_set_min_line_length(GpucvCudaHoughSegmentDetector *algorithm,
                                                                  int32_t min_line_length);

/// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_get_max_line_gap(const GpucvCudaHoughSegmentDetector *algorithm,
                                                               int32_t *result);

/// The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_set_max_line_gap(GpucvCudaHoughSegmentDetector *algorithm,
                                                               int32_t max_line_gap);

/// The most segments. The longest are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_get_max_lines(const GpucvCudaHoughSegmentDetector *algorithm,
                                                            int32_t *result);

/// The most segments. The longest are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_set_max_lines(GpucvCudaHoughSegmentDetector *algorithm,
                                                            int32_t max_lines);

/// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_get_threshold(const GpucvCudaHoughSegmentDetector *algorithm,
                                                            int32_t *result);

/// The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to 2147483647.
GpucvStatus gpucv_cuda_hough_segment_detector_set_threshold(GpucvCudaHoughSegmentDetector *algorithm,
                                                            int32_t threshold);

/// Writes a row of 32SC4 to `lines`: x and y of each segment's two ends, which are edge pixels. The longest come first.
///
/// It needs the memory of the lines detector, and room for the most segments that there could be: at most 40 bytes for
/// each pixel, or else 8 for each segment that fits on `max_lines` lines.
///
/// Types: As for the lines detector.
///
/// Unlike OpenCV CUDA: It never waits for the device, and keeps the longest if there are too many. It follows every
/// line of pixels in a bin, and not only the middle one, so it finds more.
///
/// Unlike CPU OpenCV: HoughLinesP uses each pixel once. Here, as in OpenCV's CUDA module, segments may overlap.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_hough_segment_detector_detect(const GpucvCudaHoughSegmentDetector *detector,
                                                     const GpucvArray *image,
                                                     GpucvArray *lines,
                                                     GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_hough_segment_detector_release(GpucvCudaHoughSegmentDetector *detector);

/// A detector that finds where the gradients of Canny's edges meet, and fits circles to the edges around there.
///
/// - `dp`: How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to
/// 3, the edges may lie further and further from a true circle. It is 0.001 to 1000.
///
/// - `min_dist`: The least distance between the centres of two circles, unless they have the same centre. It is 0 to
/// 3.4028235e38.
///
/// - `canny_threshold`: The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
///
/// - `votes_threshold`: A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to
/// 2147483647.
///
/// - `min_radius`: The smallest radius. It is 0 to 2147483647.
///
/// - `max_radius`: The largest radius. 0 or less stands for the image's longer side.
///
/// - `max_circles`: The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_new(float dp,
                                                  float min_dist,
                                                  int32_t canny_threshold,
                                                  int32_t votes_threshold,
                                                  int32_t min_radius,
                                                  int32_t max_radius,
                                                  int32_t max_circles,
                                                  GpucvCudaHoughCirclesDetector **result);

/// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3, the
/// edges may lie further and further from a true circle. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_hough_circles_detector_get_dp(const GpucvCudaHoughCirclesDetector *algorithm, float *result);

/// How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3, the
/// edges may lie further and further from a true circle. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_hough_circles_detector_set_dp(GpucvCudaHoughCirclesDetector *algorithm, float dp);

/// The least distance between the centres of two circles, unless they have the same centre. It is 0 to 3.4028235e38.
GpucvStatus gpucv_cuda_hough_circles_detector_get_min_dist(const GpucvCudaHoughCirclesDetector *algorithm,
                                                           float *result);

/// The least distance between the centres of two circles, unless they have the same centre. It is 0 to 3.4028235e38.
GpucvStatus gpucv_cuda_hough_circles_detector_set_min_dist(GpucvCudaHoughCirclesDetector *algorithm, float min_dist);

/// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_get_canny_threshold(const GpucvCudaHoughCirclesDetector *algorithm,
                                                                  int32_t *result);

/// The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_set_canny_threshold(GpucvCudaHoughCirclesDetector *algorithm,
                                                                  int32_t canny_threshold);

/// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_get_votes_threshold(const GpucvCudaHoughCirclesDetector *algorithm,
                                                                  int32_t *result);

/// A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_set_votes_threshold(GpucvCudaHoughCirclesDetector *algorithm,
                                                                  int32_t votes_threshold);

/// The smallest radius. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_get_min_radius(const GpucvCudaHoughCirclesDetector *algorithm,
                                                             int32_t *result);

/// The smallest radius. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_set_min_radius(GpucvCudaHoughCirclesDetector *algorithm,
                                                             int32_t min_radius);

/// The largest radius. 0 or less stands for the image's longer side.
GpucvStatus gpucv_cuda_hough_circles_detector_get_max_radius(const GpucvCudaHoughCirclesDetector *algorithm,
                                                             int32_t *result);

/// The largest radius. 0 or less stands for the image's longer side.
GpucvStatus gpucv_cuda_hough_circles_detector_set_max_radius(GpucvCudaHoughCirclesDetector *algorithm,
                                                             int32_t max_radius);

/// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_get_max_circles(const GpucvCudaHoughCirclesDetector *algorithm,
                                                              int32_t *result);

/// The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_hough_circles_detector_set_max_circles(GpucvCudaHoughCirclesDetector *algorithm,
                                                              int32_t max_circles);

/// Writes a row of 32FC3 to `circles`: x and y of each centre, and the radius. Those with the most edge pixels come
/// first.
///
/// A circle is found if its centre is in the image, and edges follow at least a third of it. Circles around one centre
/// are each found if their radii differ by 6 pixels and by 6%. The two sides of a thinner drawn line give one circle.
/// It needs about 45 bytes for each pixel.
///
/// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
///
/// Unlike OpenCV CUDA: It never waits for the device, and keeps the best if there are too many. Centres and radii have
/// fractions of a pixel at any `dp`, and a pixel's middle has whole coordinates. `votes_threshold` counts all of a
/// circle's edge pixels, not only those that hit one cell, so a value finds more true circles. `max_radius` may be 0,
/// or of any size.
///
/// Unlike CPU OpenCV: HoughCircles gives one circle for each centre.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_hough_circles_detector_detect(const GpucvCudaHoughCirclesDetector *detector,
                                                     const GpucvArray *image,
                                                     GpucvArray *circles,
                                                     GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_hough_circles_detector_release(GpucvCudaHoughCirclesDetector *detector);

/// Ballard's transform, which finds a template that is neither turned nor scaled.
///
/// A detection needs about 15 bytes for each pixel, and 16 for each cell of the votes.
///
/// - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image that
/// is given in grey. It is 0 to 2147483647.
///
/// - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
///
/// - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
///
/// - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
///
/// - `max_buffer_size`, 10000 until it is set: The most results. Those with the most votes are kept. It is 1 to
/// 2147483647.
///
/// - `levels`, 360 until it is set: The number of gradient directions that are told apart. It is 1 to 7200.
///
/// - `votes_threshold`, 100 until it is set: A position needs more votes than this. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_new(GpucvCudaGeneralizedHough **result);

/// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                                      int32_t *result);

/// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                                      int32_t canny_low_thresh);

/// The higher threshold of Canny's detector. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                                       int32_t *result);

/// The higher threshold of Canny's detector. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                                       int32_t canny_high_thresh);

/// The least distance between two results. 1 or less means any.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_min_dist(const GpucvCudaGeneralizedHough *algorithm,
                                                              double *result);

/// The least distance between two results. 1 or less means any.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_min_dist(GpucvCudaGeneralizedHough *algorithm, double min_dist);

/// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_dp(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_dp(GpucvCudaGeneralizedHough *algorithm, double dp);

/// The most results. Those with the most votes are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(const GpucvCudaGeneralizedHough *algorithm,
                                                                     int32_t *result);

/// The most results. Those with the most votes are kept. It is 1 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(GpucvCudaGeneralizedHough *algorithm,
                                                                     int32_t max_buffer_size);

/// The number of gradient directions that are told apart. It is 1 to 7200.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_levels(const GpucvCudaGeneralizedHough *algorithm,
                                                            int32_t *result);

/// The number of gradient directions that are told apart. It is 1 to 7200.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_levels(GpucvCudaGeneralizedHough *algorithm, int32_t levels);

/// A position needs more votes than this. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_get_votes_threshold(const GpucvCudaGeneralizedHough *algorithm,
                                                                     int32_t *result);

/// A position needs more votes than this. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_ballard_set_votes_threshold(GpucvCudaGeneralizedHough *algorithm,
                                                                     int32_t votes_threshold);

/// Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.
///
/// Pairs of contour points vote for an angle, then for a scale, and then for a position. A detection needs about 25
/// bytes for each pixel, 32 for each cell of the votes, and 48 for each of `levels` times `max_buffer_size` pairs. That
/// product is at most 2^26. It also needs up to 512 KiB for each multiprocessor. There are at most 4096 scales, and
/// 2^22 with all the angles. The time grows with the square of the number of edge pixels.
///
/// - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image that
/// is given in grey. It is 0 to 2147483647.
///
/// - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
///
/// - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
///
/// - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
///
/// - `max_buffer_size`, 1000 until it is set: The most pairs on each level, of which an even sample is kept. It is also
/// the most results. It is 1 to 1048576.
///
/// - `xi`, 90 until it is set: The angle between the gradients of the two points of a pair. It is -360 to 360.
///
/// - `levels`, 360 until it is set: The number of angles that are told apart, between a pair's first gradient and the
/// line through its points. It is 1 to 7200.
///
/// - `angle_epsilon`, 1 until it is set: How far an angle may exceed another and still count as equal to it. It is 0 to
/// 360.
///
/// - `min_angle`, 0 until it is set: The first angle that is tried. A positive angle turns from x towards y, which is
/// clockwise on a screen. It is -360 to 360.
///
/// - `max_angle`, 360 until it is set: The last angle that is tried. It is -360 to 360.
///
/// - `angle_step`, 1 until it is set: The step between the angles. It is 0.01 to 360.
///
/// - `angle_thresh`, 15000 until it is set: The votes that an angle needs. It is 0 to 2147483647.
///
/// - `min_scale`, 0.5 until it is set: The first scale that is tried. It is 0.001 to 1000.
///
/// - `max_scale`, 2 until it is set: The last scale that is tried. It is 0.001 to 1000.
///
/// - `scale_step`, 0.05 until it is set: The step between the scales. It is 0.0001 to 1000.
///
/// - `scale_thresh`, 1000 until it is set: The votes that a scale needs, at one angle. It is 0 to 2147483647.
///
/// - `pos_thresh`, 100 until it is set: A position needs more votes than this, at one angle and scale. It is 0 to
/// 2147483647.
///
/// Unlike OpenCV CUDA: A position is listed once, with its best angle and scale. The last angle and scale are tried
/// too, and angles may be negative. A level with too many pairs keeps a sample from the whole image, not the first.
GpucvStatus gpucv_cuda_generalized_hough_guil_new(GpucvCudaGeneralizedHough **result);

/// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                                   int32_t *result);

/// The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                                   int32_t canny_low_thresh);

/// The higher threshold of Canny's detector. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                                    int32_t *result);

/// The higher threshold of Canny's detector. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                                    int32_t canny_high_thresh);

/// The least distance between two results. 1 or less means any.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_min_dist(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The least distance between two results. 1 or less means any.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_min_dist(GpucvCudaGeneralizedHough *algorithm, double min_dist);

/// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_dp(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_dp(GpucvCudaGeneralizedHough *algorithm, double dp);

/// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_max_buffer_size(const GpucvCudaGeneralizedHough *algorithm,
                                                                  int32_t *result);

/// The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_max_buffer_size(GpucvCudaGeneralizedHough *algorithm,
                                                                  int32_t max_buffer_size);

/// The angle between the gradients of the two points of a pair. It is -360 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_xi(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The angle between the gradients of the two points of a pair. It is -360 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_xi(GpucvCudaGeneralizedHough *algorithm, double xi);

/// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is 1
/// to 7200.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_levels(const GpucvCudaGeneralizedHough *algorithm, int32_t *result);

/// The number of angles that are told apart, between a pair's first gradient and the line through its points. It is 1
/// to 7200.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_levels(GpucvCudaGeneralizedHough *algorithm, int32_t levels);

/// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_angle_epsilon(const GpucvCudaGeneralizedHough *algorithm,
                                                                double *result);

/// How far an angle may exceed another and still count as equal to it. It is 0 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_angle_epsilon(GpucvCudaGeneralizedHough *algorithm,
                                                                double angle_epsilon);

/// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is -360
/// to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_min_angle(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is -360
/// to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_min_angle(GpucvCudaGeneralizedHough *algorithm, double min_angle);

/// The last angle that is tried. It is -360 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_max_angle(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The last angle that is tried. It is -360 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_max_angle(GpucvCudaGeneralizedHough *algorithm, double max_angle);

/// The step between the angles. It is 0.01 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_angle_step(const GpucvCudaGeneralizedHough *algorithm,
                                                             double *result);

/// The step between the angles. It is 0.01 to 360.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_angle_step(GpucvCudaGeneralizedHough *algorithm, double angle_step);

/// The votes that an angle needs. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_angle_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                               int32_t *result);

/// The votes that an angle needs. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_angle_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                               int32_t angle_thresh);

/// The first scale that is tried. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_min_scale(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The first scale that is tried. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_min_scale(GpucvCudaGeneralizedHough *algorithm, double min_scale);

/// The last scale that is tried. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_max_scale(const GpucvCudaGeneralizedHough *algorithm, double *result);

/// The last scale that is tried. It is 0.001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_max_scale(GpucvCudaGeneralizedHough *algorithm, double max_scale);

/// The step between the scales. It is 0.0001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_scale_step(const GpucvCudaGeneralizedHough *algorithm,
                                                             double *result);

/// The step between the scales. It is 0.0001 to 1000.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_scale_step(GpucvCudaGeneralizedHough *algorithm, double scale_step);

/// The votes that a scale needs, at one angle. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_scale_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                               int32_t *result);

/// The votes that a scale needs, at one angle. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_scale_thresh(GpucvCudaGeneralizedHough *algorithm,
                                                               int32_t scale_thresh);

/// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_get_pos_thresh(const GpucvCudaGeneralizedHough *algorithm,
                                                             int32_t *result);

/// A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
GpucvStatus gpucv_cuda_generalized_hough_guil_set_pos_thresh(GpucvCudaGeneralizedHough *algorithm, int32_t pos_thresh);

/// Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.
///
/// The results give the place of `templ_center`, where (-1, -1) stands for the template's middle.
///
/// Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
GpucvStatus gpucv_cuda_generalized_hough_set_template(GpucvCudaGeneralizedHough *detector,
                                                      const GpucvArray *templ,
                                                      GpucvPoint templ_center);

/// Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.
///
/// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
GpucvStatus gpucv_cuda_generalized_hough_set_template_edges(GpucvCudaGeneralizedHough *detector,
                                                            const GpucvArray *edges,
                                                            const GpucvArray *dx,
                                                            const GpucvArray *dy,
                                                            GpucvPoint templ_center);

/// Finds the template among Canny's edges of `image`. The results with the most votes come first.
///
/// `positions` gets a row of 32FC4: x, y, the scale, and the angle in degrees. `votes` gets a row of 32SC3: those for
/// the position, the scale and the angle. Ballard's transform gives a scale of 1, an angle of 0, and no votes for them.
///
/// Types: 8UC1, with at most 2^28 pixels and cells, and sides of at most 32767.
///
/// Unlike OpenCV CUDA: It takes a stream, never waits for the device, and keeps the best if there are too many. A
/// pipeline keeps the template that it was recorded with.
///
/// May be null: `votes`, `stream`.
GpucvStatus gpucv_cuda_generalized_hough_detect(const GpucvCudaGeneralizedHough *detector,
                                                const GpucvArray *image,
                                                GpucvArray *positions,
                                                GpucvArray *votes,
                                                GpucvStream *stream);

/// Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.
///
/// The results are as for an image.
///
/// Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
///
/// May be null: `votes`, `stream`.
GpucvStatus gpucv_cuda_generalized_hough_detect_edges(const GpucvCudaGeneralizedHough *detector,
                                                      const GpucvArray *edges,
                                                      const GpucvArray *dx,
                                                      const GpucvArray *dy,
                                                      GpucvArray *positions,
                                                      GpucvArray *votes,
                                                      GpucvStream *stream);

/// Gives a detector up. Its pending work still runs.
GpucvStatus gpucv_cuda_generalized_hough_release(GpucvCudaGeneralizedHough *detector);

/// Surrounds an image with a border of these widths. `value`, saturated, fills a Constant one.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The border of a view never comes from the image around it.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_copy_make_border(const GpucvArray *src,
                                        GpucvArray *dst,
                                        int32_t top,
                                        int32_t bottom,
                                        int32_t left,
                                        int32_t right,
                                        GpucvBorderType border_type,
                                        const GpucvScalar *value,
                                        GpucvStream *stream);

/// Mirrors an image. OpenCV's flip codes 0, 1 and -1 work too.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Works in place at any size.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_flip(const GpucvArray *src, GpucvArray *dst, GpucvFlipType flip_type, GpucvStream *stream);

/// Exchanges rows and columns.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_transpose(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Copies each channel to an image of its own. `dst_array` has one for each channel.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_split(const GpucvArray *src,
                             GpucvArray *const *dst_array,
                             size_t dst_array_len,
                             GpucvStream *stream);

/// Joins the channels of images of one size and depth, in order.
///
/// Types: Every depth, with at most 4 channels in all.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_merge(const GpucvArray *const *src_arr,
                             size_t src_arr_len,
                             GpucvArray *dst,
                             GpucvStream *stream);

/// Makes channel n what channel `dst_order[n]` was, in place. Entries past the image's channels are ignored.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be read before it is written: `src`.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_swap_channels(GpucvArray *src,
                                     const int32_t *dst_order,
                                     size_t dst_order_len,
                                     GpucvStream *stream);

/// A view of some rows and columns, which shares the image's pixels. With none of either it is empty.
GpucvStatus cudainvoke_get_region(const GpucvArray *gpu_mat,
                                  GpucvRange row_range,
                                  GpucvRange col_range,
                                  GpucvArray **result);

/// A view of a rectangle, which shares the image's pixels. With no area it is empty.
GpucvStatus cudainvoke_get_sub_rect(const GpucvArray *mat, const GpucvRect *rect, GpucvArray **result);

/// Makes `dst` a view of the elements of `src` with `cn` channels and `rows` rows; 0 keeps either.
///
/// The counts must divide exactly, and only a continuous image can change its rows.
GpucvStatus cudainvoke_gpu_mat_reshape(const GpucvArray *src, GpucvArray *dst, int32_t cn, int32_t rows);

/// The message of the calling thread's last failure, valid until its next. It is never null.
const char *gpucv_last_error(void);

/// The library's version, such as "1.2.3".
const char *gpucv_version(void);

/// What the library has done and holds, over all devices and threads.
GpucvStatus gpucv_statistics(GpucvStatistics *result);

/// Gives the device memory that is kept for reuse back to the drivers.
GpucvStatus gpucv_trim_memory(void);

/// Adds a folder in which to look for NVRTC, after the usual ones. Call it before the first use of a device.
GpucvStatus gpucv_add_nvrtc_folder(const char *folder);

/// The number that CUDA gives a device, or -1 if it runs through OpenCL. A negative index means the current device.
GpucvStatus gpucv_device_ordinal(int32_t device_id, int32_t *result);

/// An empty context.
GpucvStatus cv_ocl_context_new(GpucvOclContext **result);

/// The context of the calling thread's default device; an empty one if there is none.
GpucvStatus cv_ocl_context_get_default(GpucvOclContext **result);

/// The context of the device that `selector` names, in the form of `OPENCV_OPENCL_DEVICE`.
///
/// A context that is asked for before the default is first used becomes the default, unless that variable is set.
GpucvStatus cv_ocl_context_create(const char *selector, GpucvOclContext **result);

/// The context of the first device of a type, which is one of the `CV_OCL_DEVICE_TYPE_` constants.
GpucvStatus cv_ocl_context_create_of_type(int32_t device_type, GpucvOclContext **result);

/// A device's context. Each device has one, which the built-in operations use too.
GpucvStatus cv_ocl_context_from_device(const GpucvOclDevice *device, GpucvOclContext **result);

/// The context whose `cl_context` is `handle`. It must be one that gpucv made.
GpucvStatus cv_ocl_context_from_handle(void *handle, GpucvOclContext **result);

/// Gives a context handle up. The context itself stays open.
GpucvStatus cv_ocl_context_release(GpucvOclContext *context);

/// Whether it holds no context.
GpucvStatus cv_ocl_context_empty(const GpucvOclContext *context, GpucvBool *result);

/// Its `cl_context`, or null.
GpucvStatus cv_ocl_context_ptr(const GpucvOclContext *context, void **result);

/// How many devices it has: 1, or 0 if it is empty.
GpucvStatus cv_ocl_context_ndevices(const GpucvOclContext *context, size_t *result);

/// Its device for index 0; an empty device for any other.
GpucvStatus cv_ocl_context_device(const GpucvOclContext *context, size_t index, GpucvOclDevice **result);

/// Makes its device the calling thread's default.
GpucvStatus cv_ocl_context_bind(const GpucvOclContext *context);

/// A new in-order queue in a context; in the default one if that is null or empty. It is released as a stream.
///
/// The events of a `timed` queue have more exact times.
///
/// May be null: `context`.
GpucvStatus cv_ocl_queue_new(const GpucvOclContext *context, GpucvBool timed, GpucvStream **result);

/// A new handle to the default device's default queue, which all threads share. It is released as a stream.
GpucvStatus cv_ocl_queue_get_default(GpucvStream **result);

/// The `FP_` bits for doubles, or 0 if it has none.
GpucvStatus cv_ocl_device_doublefp_config(const GpucvOclDevice *device, int32_t *result);

/// Whether it is little-endian.
GpucvStatus cv_ocl_device_endian_little(const GpucvOclDevice *device, GpucvBool *result);

/// The `FP_` bits for halves, or 0 if it has none.
GpucvStatus cv_ocl_device_halffp_config(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `char` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_char(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `double` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_double(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `float` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_float(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `half` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_half(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `int` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_int(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `long` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_long(const GpucvOclDevice *device, int32_t *result);

/// Its native number of `short` elements in a vector.
GpucvStatus cv_ocl_device_native_vector_width_short(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `char` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_char(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `double` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_double(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `float` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_float(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `half` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_half(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `int` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_int(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `long` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_long(const GpucvOclDevice *device, int32_t *result);

/// Its preferred number of `short` elements in a vector.
GpucvStatus cv_ocl_device_preferred_vector_width_short(const GpucvOclDevice *device, int32_t *result);

/// The `FP_` bits for floats.
GpucvStatus cv_ocl_device_singlefp_config(const GpucvOclDevice *device, int32_t *result);

/// Whether it has `cl_khr_fp64`.
GpucvStatus cv_ocl_device_hasfp64(const GpucvOclDevice *device, GpucvBool *result);

/// Whether it has `cl_khr_fp16`.
GpucvStatus cv_ocl_device_hasfp16(const GpucvOclDevice *device, GpucvBool *result);

/// Whether it can compile source.
GpucvStatus cv_ocl_device_compiler_available(const GpucvOclDevice *device, GpucvBool *result);

/// Its `EXEC_` bits.
GpucvStatus cv_ocl_device_execution_capabilities(const GpucvOclDevice *device, int32_t *result);

/// Whether it has `cl_intel_subgroups`.
GpucvStatus cv_ocl_device_intel_subgroups_support(const GpucvOclDevice *device, GpucvBool *result);

/// Whether it can link programs.
GpucvStatus cv_ocl_device_linker_available(const GpucvOclDevice *device, GpucvBool *result);

/// Its highest clock rate, in MHz.
GpucvStatus cv_ocl_device_max_clock_frequency(const GpucvOclDevice *device, int32_t *result);

/// Its multiprocessors, or cores.
GpucvStatus cv_ocl_device_max_compute_units(const GpucvOclDevice *device, int32_t *result);

/// The most bytes of a kernel's parameters.
GpucvStatus cv_ocl_device_max_parameter_size(const GpucvOclDevice *device, size_t *result);

/// The most items of a work-group, capped by `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
GpucvStatus cv_ocl_device_max_work_group_size(const GpucvOclDevice *device, size_t *result);

/// The most dimensions of a launch.
GpucvStatus cv_ocl_device_max_work_item_dims(const GpucvOclDevice *device, int32_t *result);

/// Bytes kept for a kernel's `printf`.
GpucvStatus cv_ocl_device_printf_buffer_size(const GpucvOclDevice *device, size_t *result);

/// Nanoseconds in one tick of its timer.
GpucvStatus cv_ocl_device_profiling_timer_resolution(const GpucvOclDevice *device, size_t *result);

/// Whether it can be used.
GpucvStatus cv_ocl_device_available(const GpucvOclDevice *device, GpucvBool *result);

/// The major number of its OpenCL version.
GpucvStatus cv_ocl_device_device_version_major(const GpucvOclDevice *device, int32_t *result);

/// The minor number of its OpenCL version.
GpucvStatus cv_ocl_device_device_version_minor(const GpucvOclDevice *device, int32_t *result);

/// The driver's version.
GpucvStatus cv_ocl_device_driver_version(const GpucvOclDevice *device, const char **result);

/// Its extensions, separated by spaces.
GpucvStatus cv_ocl_device_extensions(const GpucvOclDevice *device, const char **result);

/// Whether its vendor is `VENDOR_INTEL`.
GpucvStatus cv_ocl_device_is_intel(const GpucvOclDevice *device, GpucvBool *result);

/// Whether its vendor is `VENDOR_AMD`.
GpucvStatus cv_ocl_device_isamd(const GpucvOclDevice *device, GpucvBool *result);

/// Whether its vendor is `VENDOR_NVIDIA`.
GpucvStatus cv_ocl_device_isn_vidia(const GpucvOclDevice *device, GpucvBool *result);

/// Its name.
GpucvStatus cv_ocl_device_name(const GpucvOclDevice *device, const char **result);

/// The version of OpenCL C that it compiles.
GpucvStatus cv_ocl_device_opencl_c_version(const GpucvOclDevice *device, const char **result);

/// The same text as `cv_ocl_device_version`.
GpucvStatus cv_ocl_device_opencl_version(const GpucvOclDevice *device, const char **result);

/// The driver's `TYPE_` bits, which never tell `TYPE_DGPU` from `TYPE_IGPU`.
GpucvStatus cv_ocl_device_type(const GpucvOclDevice *device, int32_t *result);

/// Its vendor's name.
GpucvStatus cv_ocl_device_vendor_name(const GpucvOclDevice *device, const char **result);

/// One of the `VENDOR_` constants, not a PCI id.
GpucvStatus cv_ocl_device_vendorid(const GpucvOclDevice *device, int32_t *result);

/// Its OpenCL version, as text.
GpucvStatus cv_ocl_device_version(const GpucvOclDevice *device, const char **result);

/// Whether it holds no device.
GpucvStatus cv_ocl_device_empty(const GpucvOclDevice *device, GpucvBool *result);

/// The most rows of a 2-D image object.
GpucvStatus cv_ocl_device_image2d_max_height(const GpucvOclDevice *device, size_t *result);

/// The most columns of a 2-D image object.
GpucvStatus cv_ocl_device_image2d_max_width(const GpucvOclDevice *device, size_t *result);

/// The most slices of a 3-D image object.
GpucvStatus cv_ocl_device_image3d_max_depth(const GpucvOclDevice *device, size_t *result);

/// The most rows of a 3-D image object.
GpucvStatus cv_ocl_device_image3d_max_height(const GpucvOclDevice *device, size_t *result);

/// The most columns of a 3-D image object.
GpucvStatus cv_ocl_device_image3d_max_width(const GpucvOclDevice *device, size_t *result);

/// Whether it has `cl_khr_image2d_from_buffer`.
GpucvStatus cv_ocl_device_image_from_buffer_support(const GpucvOclDevice *device, GpucvBool *result);

/// The most images in an array of them.
GpucvStatus cv_ocl_device_image_max_array_size(const GpucvOclDevice *device, size_t *result);

/// The most pixels of a 1-D image over a buffer.
GpucvStatus cv_ocl_device_image_max_buffer_size(const GpucvOclDevice *device, size_t *result);

/// Whether it has image objects.
GpucvStatus cv_ocl_device_image_support(const GpucvOclDevice *device, GpucvBool *result);

/// The most images that a kernel reads.
GpucvStatus cv_ocl_device_max_read_image_args(const GpucvOclDevice *device, int32_t *result);

/// The most samplers of a kernel.
GpucvStatus cv_ocl_device_max_samplers(const GpucvOclDevice *device, int32_t *result);

/// The most images that a kernel writes.
GpucvStatus cv_ocl_device_max_write_image_args(const GpucvOclDevice *device, int32_t *result);

/// The multiple of pixels that the rows of an image over a buffer must be apart.
GpucvStatus cv_ocl_device_image_pitch_alignment(const GpucvOclDevice *device, uint32_t *result);

/// The alignment of an image over a buffer, in pixels.
GpucvStatus cv_ocl_device_image_base_address_alignment(const GpucvOclDevice *device, uint32_t *result);

/// Bits in a device address.
GpucvStatus cv_ocl_device_address_bits(const GpucvOclDevice *device, int32_t *result);

/// Whether its memory corrects errors.
GpucvStatus cv_ocl_device_error_correction_support(const GpucvOclDevice *device, GpucvBool *result);

/// Bytes in a cache line.
GpucvStatus cv_ocl_device_global_mem_cache_line_size(const GpucvOclDevice *device, int32_t *result);

/// Bytes of cache for global memory.
GpucvStatus cv_ocl_device_global_mem_cache_size(const GpucvOclDevice *device, size_t *result);

/// `NO_CACHE`, `READ_ONLY_CACHE` or `READ_WRITE_CACHE`.
GpucvStatus cv_ocl_device_global_mem_cache_type(const GpucvOclDevice *device, int32_t *result);

/// Bytes of global memory.
GpucvStatus cv_ocl_device_global_mem_size(const GpucvOclDevice *device, size_t *result);

/// Whether it shares the host's memory.
GpucvStatus cv_ocl_device_host_unified_memory(const GpucvOclDevice *device, GpucvBool *result);

/// Bytes of local memory.
GpucvStatus cv_ocl_device_local_mem_size(const GpucvOclDevice *device, size_t *result);

/// `NO_LOCAL_MEM`, `LOCAL_IS_LOCAL` or `LOCAL_IS_GLOBAL`.
GpucvStatus cv_ocl_device_local_mem_type(const GpucvOclDevice *device, int32_t *result);

/// The most `__constant` parameters of a kernel.
GpucvStatus cv_ocl_device_max_constant_args(const GpucvOclDevice *device, int32_t *result);

/// The most bytes of a `__constant` buffer.
GpucvStatus cv_ocl_device_max_constant_buffer_size(const GpucvOclDevice *device, size_t *result);

/// The most bytes of one buffer.
GpucvStatus cv_ocl_device_max_mem_alloc_size(const GpucvOclDevice *device, size_t *result);

/// The alignment of buffers, in bits.
GpucvStatus cv_ocl_device_mem_base_addr_align(const GpucvOclDevice *device, int32_t *result);

/// An empty device, not the default one.
GpucvStatus cv_ocl_device_device(GpucvOclDevice **result);

/// The calling thread's default device; an empty one if there is none.
GpucvStatus cv_ocl_device_get_default(GpucvOclDevice **result);

/// The device whose `cl_device_id` is `id`. A platform must list it, so it cannot be a sub-device.
GpucvStatus cv_ocl_device_from_handle(void *id, GpucvOclDevice **result);

/// Another handle to the same device. Binding either anew leaves the other as it is.
GpucvStatus cv_ocl_device_copy(const GpucvOclDevice *device, GpucvOclDevice **result);

/// Gives a device handle up.
GpucvStatus cv_ocl_device_release(GpucvOclDevice *device);

/// Binds this handle to the device whose `cl_device_id` is `id`.
GpucvStatus cv_ocl_device_set(GpucvOclDevice *device, void *id);

/// Its `cl_device_id`, or null.
GpucvStatus cv_ocl_device_ptr(const GpucvOclDevice *device, void **result);

/// Whether its list of extensions has exactly this word.
GpucvStatus cv_ocl_device_is_extension_supported(const GpucvOclDevice *device,
                                                 const char *extension_name,
                                                 GpucvBool *result);

/// Writes the largest work-group along each of its `max_work_item_dims` dimensions to the start of `sizes`.
GpucvStatus cv_ocl_device_max_work_item_sizes(const GpucvOclDevice *device, size_t *sizes, size_t sizes_len);

/// Whether an OpenCL loader is there and has a platform.
GpucvStatus cv_ocl_have_opencl(GpucvBool *result);

/// Whether there is an available default device, and the calling thread has not switched OpenCL off.
GpucvStatus cv_ocl_use_opencl(GpucvBool *result);

/// Sets what `cv_ocl_use_opencl` tells the calling thread. gpucv has no CPU code to switch to, so nothing else changes.
GpucvStatus cv_ocl_set_use_opencl(GpucvBool flag);

/// Makes a device the default for the whole process. UMats, kernels and queues stay on the devices that they have.
GpucvStatus cv_ocl_set_device(const GpucvOclDevice *device);

/// False: gpucv does not use AMD's BLAS library.
GpucvStatus cv_ocl_have_amd_blas(GpucvBool *result);

/// False: gpucv does not use AMD's FFT library.
GpucvStatus cv_ocl_have_amd_fft(GpucvBool *result);

/// False: gpucv does not use shared virtual memory.
GpucvStatus cv_ocl_have_svm(GpucvBool *result);

/// The name of the constant for an OpenCL error code, such as `CL_INVALID_KERNEL_ARGS`.
GpucvStatus cv_ocl_get_opencl_error_string(int32_t error_code, const char **result);

/// Makes the first device with exactly this name the default for the whole process.
GpucvStatus cv_ocl_set_device_by_name(const char *device_name);

/// Waits for the work on the default queues. Without one it does nothing.
GpucvStatus cv_ocl_finish(void);

/// Whether a platform lists a GPU.
GpucvStatus cv_ocl_have_gpu_device(GpucvBool *result);

/// The platforms and their devices, a line for each; or why there is none, and the cure.
GpucvStatus cv_ocl_get_platforms_summary(const char **result);

/// An image object with a copy of a UMat of 1, 2 or 4 channels, or with `alias` its very pixels.
///
/// With `norm`, kernels see its 8- or 16-bit integers as fractions.
GpucvStatus cv_ocl_image2d_new(const GpucvArray *src, GpucvBool norm, GpucvBool alias, GpucvOclImage2D **result);

/// Gives an image object up. It lives on for the kernels that hold it.
GpucvStatus cv_ocl_image2d_release(GpucvOclImage2D *image);

/// Its `cl_mem`.
GpucvStatus cv_ocl_image2d_ptr(const GpucvOclImage2D *image, void **result);

/// Whether the default device has image objects of this type.
GpucvStatus cv_ocl_image2d_is_format_supported(GpucvDepthType depth,
                                               int32_t channels,
                                               GpucvBool norm,
                                               GpucvBool *result);

/// Whether an image object can share a UMat's pixels.
GpucvStatus cv_ocl_image2d_can_create_alias(const GpucvArray *src, GpucvBool *result);

/// The check of KernelArg's constructor: `m` may be null only if the flags are exactly LOCAL or CONSTANT.
///
/// May be null: `m`.
GpucvStatus cv_ocl_kernel_arg_check(int32_t flags, const GpucvArray *m);

/// Sets the parameters that a KernelArg with these fields expands to, and gives the next index.
///
/// A matrix gives its whole buffer; then, unless PTR_ONLY, its step and offset in bytes; then, unless NO_SIZE, its rows
/// and `cols * wscale / iwscale`. One of three dimensions has its slice step before the step, and its slices before the
/// rows. Without a matrix, the `sz` bytes at `obj` are one value; a null `obj` reserves as much local memory.
///
/// May be null: `m`, `obj`.
GpucvStatus cv_ocl_kernel_set_arg(GpucvOclKernel *kernel,
                                  int32_t i,
                                  int32_t flags,
                                  const GpucvArray *m,
                                  int32_t wscale,
                                  int32_t iwscale,
                                  void *obj,
                                  size_t sz,
                                  int32_t *result);

/// Sets the parameters of a matrix that is READ_WRITE, five or seven, and gives the next index.
GpucvStatus cv_ocl_kernel_set_umat(GpucvOclKernel *kernel, int32_t i, const GpucvArray *m, int32_t *result);

/// Sets an `int` or a `uint` parameter, and gives the next index.
GpucvStatus cv_ocl_kernel_set_int(GpucvOclKernel *kernel, int32_t i, int32_t value, int32_t *result);

/// Sets a `float` parameter, and gives the next index.
GpucvStatus cv_ocl_kernel_set_float(GpucvOclKernel *kernel, int32_t i, float value, int32_t *result);

/// Sets a `double` parameter, and gives the next index.
GpucvStatus cv_ocl_kernel_set_double(GpucvOclKernel *kernel, int32_t i, double value, int32_t *result);

/// Sets a scalar, vector or struct parameter of exactly this many bytes, and gives the next index.
GpucvStatus cv_ocl_kernel_set_bytes(GpucvOclKernel *kernel,
                                    int32_t i,
                                    const uint8_t *value,
                                    size_t value_len,
                                    int32_t *result);

/// Sets an `image2d_t` parameter, and gives the next index.
GpucvStatus cv_ocl_kernel_set_image2d(GpucvOclKernel *kernel, int32_t i, const GpucvOclImage2D *image, int32_t *result);

/// Ends a list of arguments: fails, naming the first parameter left out, unless the kernel has `count` parameters.
GpucvStatus cv_ocl_kernel_end_args(const GpucvOclKernel *kernel, int32_t count);

/// The kernel of this name in a program, with no parameter set.
GpucvStatus cv_ocl_kernel_new(const char *name, const GpucvOclProgram *program, GpucvOclKernel **result);

/// The same from source, which is built once for the default device.
///
/// A failed build has the status Compile, and its log in the error's message.
GpucvStatus cv_ocl_kernel_from_source(const char *name,
                                      const GpucvOclProgramSource *source,
                                      const char *options,
                                      GpucvOclKernel **result);

/// Gives a kernel up, and with it the matrices that it holds. Its pending launches still run.
GpucvStatus cv_ocl_kernel_release(GpucvOclKernel *kernel);

/// Its `cl_kernel`.
GpucvStatus cv_ocl_kernel_ptr(const GpucvOclKernel *kernel, void **result);

/// Launches it on a queue, or on its device's default queue. With `sync` it waits for that whole queue.
///
/// There are 1 to 3 global sizes, and as many local ones or none. Each global size is rounded up to a multiple of the
/// local one. Without local sizes the multiples are 64; 256 and 8; or 8, 4 and 4; and a size of 1 stays 1. A queue that
/// is recording records the launch for its pipeline, with the parameters as they are, and does not wait. A kernel that
/// leaves its arguments can crash the process on a CPU device.
///
/// It may wait for the device even with a stream.
///
/// May be null: `queue`.
GpucvStatus cv_ocl_kernel_run(GpucvOclKernel *kernel,
                              const size_t *global,
                              size_t global_len,
                              const size_t *local,
                              size_t local_len,
                              GpucvBool sync,
                              GpucvStream *queue);

/// The same without rounding: OpenCV's `run_`.
///
/// It may wait for the device even with a stream.
///
/// May be null: `queue`.
GpucvStatus cv_ocl_kernel_run_exact(GpucvOclKernel *kernel,
                                    const size_t *global,
                                    size_t global_len,
                                    const size_t *local,
                                    size_t local_len,
                                    GpucvBool sync,
                                    GpucvStream *queue);

/// Launches one work-item.
///
/// It may wait for the device even with a stream.
///
/// May be null: `queue`.
GpucvStatus cv_ocl_kernel_run_task(GpucvOclKernel *kernel, GpucvBool sync, GpucvStream *queue);

/// Waits for the queue, runs the kernel to its end without rounding, and gives the nanoseconds that it took.
///
/// It may wait for the device even with a stream.
///
/// May be null: `queue`.
GpucvStatus cv_ocl_kernel_run_profiling(GpucvOclKernel *kernel,
                                        const size_t *global,
                                        size_t global_len,
                                        const size_t *local,
                                        size_t local_len,
                                        GpucvStream *queue,
                                        uint64_t *result);

/// The most items that a work-group of it can have.
GpucvStatus cv_ocl_kernel_work_group_size(const GpucvOclKernel *kernel, size_t *result);

/// The number that its work-group size had best be a multiple of.
GpucvStatus cv_ocl_kernel_prefered_work_group_size_multiple(const GpucvOclKernel *kernel, size_t *result);

/// Bytes of local memory that it uses, with the arguments set so far.
GpucvStatus cv_ocl_kernel_local_mem_size(const GpucvOclKernel *kernel, size_t *result);

/// Writes the work-group size that its source demands to `sizes`, as far as they fit: three zeros if it demands none.
GpucvStatus cv_ocl_kernel_compile_work_group_size(const GpucvOclKernel *kernel, size_t *sizes, size_t sizes_len);

/// A pixel's type in OpenCL C, such as `float4`. Depths are 0 to 7, and channels 1, 2, 3, 4, 8 or 16.
GpucvStatus cv_ocl_type_to_str(int32_t depth, int32_t channels, const char **result);

/// An integer type with elements of the same size, for moving such a pixel.
GpucvStatus cv_ocl_memop_type_to_str(int32_t depth, int32_t channels, const char **result);

/// The same, with small elements joined into larger ones.
GpucvStatus cv_ocl_vecop_type_to_str(int32_t depth, int32_t channels, const char **result);

/// The function that rounds and saturates a pixel to another depth; `noconvert` for equal depths.
GpucvStatus cv_ocl_convert_type_str(int32_t sdepth, int32_t ddepth, int32_t channels, const char **result);

/// An option that defines `name` as `DIG(x)` for each element of a matrix, converted to `ddepth` unless that is -1.
GpucvStatus cv_ocl_kernel_to_str(const GpucvArray *kernel,
                                 GpucvDepthType ddepth,
                                 const char *name,
                                 const char **result);

/// `build_options`, then macros for a matrix's type: `name` followed by _T, _T1, _CN, _TSIZE, _T1SIZE and _DEPTH.
GpucvStatus cv_ocl_build_options_add_matrix_description(const char *build_options,
                                                        const char *name,
                                                        const GpucvArray *m,
                                                        const char **result);

/// How many elements a kernel on the default device should load at once from each of the matrices.
///
/// It is 1 if their types differ, unless `mixed_types` allows that.
GpucvStatus cv_ocl_predict_optimal_vector_width(const GpucvArray *const *matrices,
                                                size_t matrices_len,
                                                GpucvBool mixed_types,
                                                int32_t *result);

/// How many platforms there are; 0 without a loader or a driver.
GpucvStatus cv_ocl_platform_info_count(int32_t *result);

/// The platform with this index, in the loader's order.
GpucvStatus cv_ocl_platform_info_at(int32_t index, GpucvOclPlatformInfo **result);

/// An empty platform.
GpucvStatus cv_ocl_platform_info_new(GpucvOclPlatformInfo **result);

/// The platform whose `cl_platform_id` is `id`.
GpucvStatus cv_ocl_platform_info_from_handle(void *id, GpucvOclPlatformInfo **result);

/// Another handle to the same platform.
GpucvStatus cv_ocl_platform_info_copy(const GpucvOclPlatformInfo *platform, GpucvOclPlatformInfo **result);

/// Gives a platform handle up.
GpucvStatus cv_ocl_platform_info_release(GpucvOclPlatformInfo *platform);

/// Whether it holds no platform.
GpucvStatus cv_ocl_platform_info_empty(const GpucvOclPlatformInfo *platform, GpucvBool *result);

/// Its `cl_platform_id`, or null.
GpucvStatus cv_ocl_platform_info_ptr(const GpucvOclPlatformInfo *platform, void **result);

/// Its name.
GpucvStatus cv_ocl_platform_info_name(const GpucvOclPlatformInfo *platform, const char **result);

/// Its vendor's name.
GpucvStatus cv_ocl_platform_info_vendor(const GpucvOclPlatformInfo *platform, const char **result);

/// Its OpenCL version, as text.
GpucvStatus cv_ocl_platform_info_version(const GpucvOclPlatformInfo *platform, const char **result);

/// `FULL_PROFILE` or `EMBEDDED_PROFILE`.
GpucvStatus cv_ocl_platform_info_profile(const GpucvOclPlatformInfo *platform, const char **result);

/// Its extensions, separated by spaces.
GpucvStatus cv_ocl_platform_info_extensions(const GpucvOclPlatformInfo *platform, const char **result);

/// The major number of its OpenCL version. An empty platform is an error.
GpucvStatus cv_ocl_platform_info_version_major(const GpucvOclPlatformInfo *platform, int32_t *result);

/// The minor number of its OpenCL version. An empty platform is an error.
GpucvStatus cv_ocl_platform_info_version_minor(const GpucvOclPlatformInfo *platform, int32_t *result);

/// How many devices it has.
GpucvStatus cv_ocl_platform_info_device_number(const GpucvOclPlatformInfo *platform, int32_t *result);

/// Its device with index `d`.
GpucvStatus cv_ocl_platform_info_get_device(const GpucvOclPlatformInfo *platform, int32_t d, GpucvOclDevice **result);

/// A copy of OpenCL C source, which must not be empty. It needs no device.
GpucvStatus cv_ocl_program_source_new(const char *code, GpucvOclProgramSource **result);

/// A copy of a driver's binary, with options for its build. Drivers trust binaries: a damaged one can crash them.
GpucvStatus cv_ocl_program_source_from_binary(const uint8_t *binary,
                                              size_t binary_len,
                                              const char *options,
                                              GpucvOclProgramSource **result);

/// Gives a source up.
GpucvStatus cv_ocl_program_source_release(GpucvOclProgramSource *source);

/// Its text; empty for a binary.
GpucvStatus cv_ocl_program_source_source(const GpucvOclProgramSource *source, const char **result);

/// Builds a program for the default device, or loads it from the disk cache.
///
/// A failed build has the status Compile, and its log in the error's message.
GpucvStatus cv_ocl_program_new(const GpucvOclProgramSource *source, const char *options, GpucvOclProgram **result);

/// The same for a context's device, or the default one if that is empty. The outcome is remembered.
GpucvStatus cv_ocl_context_get_prog(const GpucvOclContext *context,
                                    const GpucvOclProgramSource *source,
                                    const char *options,
                                    GpucvOclProgram **result);

/// Makes its context forget a program. Its handles and kernels stay valid.
GpucvStatus cv_ocl_program_unload(const GpucvOclProgram *program);

/// Gives a program up. Its kernels stay valid.
GpucvStatus cv_ocl_program_release(GpucvOclProgram *program);

/// Its `cl_program`.
GpucvStatus cv_ocl_program_ptr(const GpucvOclProgram *program, void **result);

/// The length of the driver's binary. As much of it as fits is written to `bytes`, so call first with no room.
GpucvStatus cv_ocl_program_get_binary(const GpucvOclProgram *program, uint8_t *bytes, size_t bytes_len, size_t *result);

/// How many platforms there are. As many as fit are written to `platforms`, so call first with no room.
GpucvStatus cv_ocl_get_opencl_platforms(GpucvOclPlatformRecord *platforms, size_t platforms_len, size_t *result);

/// How many devices have a type, on the platform with the id `platform` or, for -1, on any.
///
/// The type is DEFAULT, CPU, GPU, ACCELERATOR or ALL; any other finds none. As many as fit are written to `devices`.
GpucvStatus cv_ocl_get_opencl_devices(int32_t device_type,
                                      int32_t platform,
                                      GpucvOclDeviceRecord *devices,
                                      size_t devices_len,
                                      size_t *result);

/// The device whose record has this `id`, for `cv_ocl_set_device` and the queries.
GpucvStatus cv_ocl_device_from_id(int32_t id, GpucvOclDevice **result);

/// A new, uninitialised UMat on the default OpenCL device, without padding. It is released as an array.
///
/// With 0 rows or columns it is empty, and needs no device until it gets pixels.
GpucvStatus cv_ocl_umat_new(int32_t rows, int32_t cols, GpucvDepthType depth, int32_t channels, GpucvArray **result);

/// Gives a UMat 1 to 32 dimensions and a type, with new pixels unless it has them already. One size is one column.
///
/// Calls that know only rows and columns see its planes stacked, one below the other.
GpucvStatus cv_ocl_umat_create(GpucvArray *array,
                               const int32_t *sizes,
                               size_t sizes_len,
                               GpucvDepthType depth,
                               int32_t channels);

/// A UMat over your own `cl_mem` of the default context, which it retains. A `step` of 0 means no padding.
GpucvStatus cv_ocl_umat_from_buffer(void *buffer,
                                    size_t step,
                                    int32_t rows,
                                    int32_t cols,
                                    GpucvDepthType depth,
                                    int32_t channels,
                                    GpucvArray **result);

/// Another handle to the same pixels and dimensions. Giving either new pixels leaves the other as it is.
GpucvStatus cv_ocl_umat_share(const GpucvArray *array, GpucvArray **result);

/// A view of one range of each dimension.
GpucvStatus cv_ocl_umat_ranges(const GpucvArray *array,
                               const GpucvRange *ranges,
                               size_t ranges_len,
                               GpucvArray **result);

/// How many dimensions it has: 2 or more.
GpucvStatus cv_ocl_umat_dims(const GpucvArray *array, int32_t *result);

/// The size of dimension `i`, and the bytes from one of its indices to the next.
GpucvStatus cv_ocl_umat_axis(const GpucvArray *array, int32_t i, int32_t *size, size_t *step);

/// Any image as a UMat: the same pixels if they are on an OpenCL device, else a copy on the default one.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
GpucvStatus cv_ocl_umat_from_array(const GpucvArray *array, GpucvBool write_back, GpucvArray **result);

/// A copy of a UMat as a Mat.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
GpucvStatus cv_ocl_umat_get_mat(const GpucvArray *array, GpucvBool write_back, GpucvArray **result);

/// A UMat as a GpuMat: the same pixels if they are on the current device, else a copy made through the host.
///
/// With `write_back`, a copy's pixels return to the array when the copy and its views have been released.
GpucvStatus cv_ocl_umat_get_gpu_mat(const GpucvArray *array, GpucvBool write_back, GpucvArray **result);

/// Chooses the calling thread's device, and opens it, so that OpenGL buffers can be registered with it.
GpucvStatus cudainvoke_set_gl_device(int32_t device);

/// Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.
///
/// On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
GpucvStatus gpucv_gl_buffer_new(uint32_t buffer,
                                int32_t rows,
                                int32_t cols,
                                GpucvDepthType depth,
                                int32_t channels,
                                GpucvGlBuffer **result);

/// Makes the GpuMat `image` the buffer's pixels: its very memory on CUDA, and a copy through the host on OpenCL.
///
/// OpenGL must leave the buffer alone until it is unmapped.
GpucvStatus gpucv_gl_buffer_map(GpucvGlBuffer *buffer, GpucvArray *image);

/// Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views first.
GpucvStatus gpucv_gl_buffer_unmap(GpucvGlBuffer *buffer);

/// Gives the registration up, and unmaps the buffer if it can.
GpucvStatus gpucv_gl_buffer_release(GpucvGlBuffer *buffer);

/// From now on, calls on the stream check their arguments and size their outputs, but are recorded and do not run.
///
/// A call that needs the host is refused, and the recording goes on without it.
GpucvStatus gpucv_stream_begin_recording(GpucvStream *stream);

/// Forgets the recorded calls, if there are any. Later calls run again.
GpucvStatus gpucv_stream_cancel_recording(GpucvStream *stream);

/// The pipeline that makes `outputs` of `inputs` as the recorded calls would. Recording ends even if this fails.
///
/// Any other image that the calls read stays part of the pipeline. If they also write it, so does each run; and so it
/// does an input that they change in place. Images that the calls write before they read them are not kept.
GpucvStatus gpucv_stream_end_recording(GpucvStream *stream,
                                       const GpucvArray *const *inputs,
                                       size_t inputs_len,
                                       const GpucvArray *const *outputs,
                                       size_t outputs_len,
                                       GpucvPipeline **result);

/// Gives a pipeline up. Its pending work still runs.
GpucvStatus gpucv_pipeline_release(GpucvPipeline *pipeline);

/// Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
///
/// An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
///
/// May be null: `stream`.
GpucvStatus gpucv_pipeline_run(const GpucvPipeline *pipeline,
                               const GpucvArray *const *inputs,
                               size_t inputs_len,
                               GpucvArray *const *outputs,
                               size_t outputs_len,
                               GpucvStream *stream);

/// Runs the pipeline on `sets` sets of images: in one launch, if it is one kernel. Each list holds set after set.
///
/// May be null: `stream`.
GpucvStatus gpucv_pipeline_run_batch(const GpucvPipeline *pipeline,
                                     size_t sets,
                                     const GpucvArray *const *inputs,
                                     size_t inputs_len,
                                     GpucvArray *const *outputs,
                                     size_t outputs_len,
                                     GpucvStream *stream);

/// The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped.
GpucvStatus gpucv_pipeline_describe(const GpucvPipeline *pipeline, const char **result);

/// The sum of each channel's elements. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`.
GpucvStatus cudainvoke_sum(const GpucvArray *src, const GpucvArray *mask, GpucvScalar *result);

/// Sum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_calc_sum(const GpucvArray *src, GpucvArray *dst, const GpucvArray *mask, GpucvStream *stream);

/// The sum of each channel's absolute values. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`.
GpucvStatus cudainvoke_abs_sum(const GpucvArray *src, const GpucvArray *mask, GpucvScalar *result);

/// AbsSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_calc_abs_sum(const GpucvArray *src,
                                    GpucvArray *dst,
                                    const GpucvArray *mask,
                                    GpucvStream *stream);

/// The sum of each channel's squares. Integers are summed exactly and rounded once; floats in double precision.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`.
GpucvStatus cudainvoke_sqr_sum(const GpucvArray *src, const GpucvArray *mask, GpucvScalar *result);

/// SqrSum without waiting: `dst` becomes one 64F pixel with the channels of `src`.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_calc_sqr_sum(const GpucvArray *src,
                                    GpucvArray *dst,
                                    const GpucvArray *mask,
                                    GpucvStream *stream);

/// How many elements are not 0, up to the largest 32S. NaN counts and -0 does not.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and counts in all.
GpucvStatus cudainvoke_count_non_zero(const GpucvArray *src, int32_t *result);

/// CountNonZero without waiting: `dst` becomes one 32S pixel.
///
/// Types: Every depth, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_count_non_zero_into(const GpucvArray *src, GpucvArray *dst, GpucvStream *stream);

/// Each channel's mean, and its standard deviation with the pixel count as divisor.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
GpucvStatus cudainvoke_mean_std_dev(const GpucvArray *mtx, GpucvScalar *mean, GpucvScalar *stddev);

/// MeanStdDev of the pixels that `mask` selects. If it selects none, both results are 0.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
///
/// May be null: `mask`.
GpucvStatus cudainvoke_mean_std_dev_masked(const GpucvArray *src,
                                           GpucvScalar *mean,
                                           GpucvScalar *stddev,
                                           const GpucvArray *mask);

/// MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mean_std_dev_into(const GpucvArray *mtx, GpucvArray *dst, GpucvStream *stream);

/// The masked MeanStdDev without waiting: `dst` becomes one row of two 64F pixels, the mean and then the deviation.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1 and 32FC1.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_mean_std_dev_masked_into(const GpucvArray *src,
                                                GpucvArray *dst,
                                                const GpucvArray *mask,
                                                GpucvStream *stream);

/// The standard deviation in a window at each place, from an image's Integral `src` and its SqrIntegral `sqr`.
///
/// `dst` is 32FC1, of the size of `src`. The window of pixel (x, y) is `rect` moved by (x, y). A window is cut to the
/// image, and gives 0 if nothing is left of it. A 32S `src` may have wrapped, as long as each window's sum fits 32S.
///
/// Types: `src` is 32SC1, 32FC1 or 64FC1, and `sqr` is 64FC1 or 32FC1. Both have one size.
///
/// Unlike OpenCV CUDA: It reads nothing outside the two images, so pass them whole and not as views that leave room for
/// `rect`.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_rect_std_dev(const GpucvArray *src,
                                    const GpucvArray *sqr,
                                    GpucvArray *dst,
                                    const GpucvRect *rect,
                                    GpucvStream *stream);

/// The smallest and the largest element of any channel, and the first pixel in row order that holds each.
///
/// NaN is skipped. If nothing is left, `min_val` is the largest value of 32S or of the float depth, `max_val` is its
/// negative, and both places are (-1, 0).
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
///
/// Unlike CPU OpenCV: Where nothing is selected, the CPU gives zeros at (-1, -1).
///
/// May be null: `mask`.
GpucvStatus cudainvoke_min_max_loc(const GpucvArray *gpu_mat,
                                   double *min_val,
                                   double *max_val,
                                   GpucvPoint *min_loc,
                                   GpucvPoint *max_loc,
                                   const GpucvArray *mask);

/// MinMaxLoc without waiting. Both outputs get two rows of one element, the minimum's first.
///
/// `min_max_vals` is 32S for an integer image, else of its depth. `loc` is 32S and holds `y * cols + x`, or -1.
///
/// Types: Every depth, 1 to 4 channels. At most 2^31 pixels.
///
/// Unlike OpenCV CUDA: Takes several channels. Among equal extremes the first is found.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_find_min_max_loc(const GpucvArray *src,
                                        GpucvArray *min_max_vals,
                                        GpucvArray *loc,
                                        const GpucvArray *mask,
                                        GpucvStream *stream);

/// The extremes of MinMaxLoc without waiting: `dst` becomes one row of two elements, the minimum and the maximum.
///
/// `dst` is 32S for an integer image, else of its depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_find_min_max(const GpucvArray *src,
                                    GpucvArray *dst,
                                    const GpucvArray *mask,
                                    GpucvStream *stream);

/// The C, L1 or L2 norm of all channels together. C skips NaN.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
///
/// May be null: `mask`.
GpucvStatus cudainvoke_norm(const GpucvArray *src, GpucvNormType norm_type, const GpucvArray *mask, double *result);

/// The C, L1 or L2 norm of `src1 - src2`, or without `src2` of `src1`. `Relative` divides it by that of `src2`.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1, and `Relative`. L1 does not overflow.
///
/// May be null: `src2`.
GpucvStatus cudainvoke_norm_diff(const GpucvArray *src1,
                                 const GpucvArray *src2,
                                 GpucvNormType norm_type,
                                 double *result);

/// Norm without waiting: `dst` becomes one element. It is 64F, but for C 32S, saturated, or a float image's depth.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes a mask with any channel count. C counts a depth's most negative value in full.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_calc_norm(const GpucvArray *src,
                                 GpucvArray *dst,
                                 GpucvNormType norm_type,
                                 const GpucvArray *mask,
                                 GpucvStream *stream);

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, or 64F past the 8,421,504 pixels whose sum fits that.
///
/// Types: Every depth, 1 to 4 channels. Both have one size and type.
///
/// Unlike OpenCV CUDA: Takes more than 8UC1.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_calc_norm_diff(const GpucvArray *src1,
                                      const GpucvArray *src2,
                                      GpucvArray *dst,
                                      GpucvNormType norm_type,
                                      GpucvStream *stream);

/// Scales an image so that its norm is `alpha`; or, with MinMax, so that it spans from `alpha` to `beta`.
///
/// All channels are measured together, where `mask` selects. A norm or range of at most 2^-52 gives the scale 0. The
/// scaling is in 32F, or in 64F if an image is 32S or 64F. Outside the mask `dst` keeps its pixels, or is 0 if it is
/// new.
///
/// Types: Every depth, 1 to 4 channels.
///
/// Unlike OpenCV CUDA: Takes several channels, and sums in double precision.
///
/// May be null: `mask`, `stream`.
GpucvStatus cudainvoke_normalize(const GpucvArray *src,
                                 GpucvArray *dst,
                                 double alpha,
                                 double beta,
                                 GpucvNormType norm_type,
                                 GpucvDepthType depth_type,
                                 const GpucvArray *mask,
                                 GpucvStream *stream);

/// Makes one row or one column of an image, channel by channel, saturated to `d_type`. The extremes skip NaN.
///
/// Types: Every depth, 1 to 4 channels. Any `d_type`. Default is the source's, which a sum of 8 or 16 bits refuses.
///
/// Unlike OpenCV CUDA: Integer sums are exact, and float sums have double precision, whatever `d_type` is.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_reduce(const GpucvArray *mtx,
                              GpucvArray *vec,
                              GpucvReduceDimension dim,
                              GpucvReduceType reduce_op,
                              GpucvDepthType d_type,
                              GpucvStream *stream);

/// Numbers the connected components of the pixels that are not 0. The background is 0, and the components count from 1,
/// in the row order of their first pixels.
///
/// A `connectivity` of 4 connects pixels that share a side, and 8 also those that share a corner. 16U labels hold 65535
/// components. With more, a call without a stream fails; a call with a stream gives the rest the label 65535. It needs
/// about 2.5 bytes of device memory a pixel, and up to 32 in an image that is only a few pixels wide.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: The labels have no gaps. Takes a connectivity of 4, 16U labels and a stream.
///
/// Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
/// blocks of 2x2 pixels, if `connectivity` is 8.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_connected_components(const GpucvArray *image,
                                            GpucvArray *labels,
                                            int32_t connectivity,
                                            GpucvDepthType label_type,
                                            GpucvStream *stream);

/// ConnectedComponents with the name of a method, which changes nothing.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_connected_components_by(const GpucvArray *image,
                                               GpucvArray *labels,
                                               int32_t connectivity,
                                               GpucvDepthType label_type,
                                               GpucvConnectedComponentsAlgorithmsTypes ccl_type,
                                               GpucvStream *stream);

/// ConnectedComponents that also measures each label, and gives the number of labels, the background's included.
///
/// Row k of `stats` has five 32S for label k: the left, top, width and height of its box, and its area. Row k of
/// `centroids` has two 64F: its mean x and y. Row 0 is the background. If that has no pixels, its row is -1, 2^31 - 1,
/// 0, 0, 0 and its centroid is NaN. The call fails if 16U labels cannot hold the components.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: The order is that of the CPU's SAUF method. Its default method numbers the same components by
/// blocks of 2x2 pixels, if `connectivity` is 8.
GpucvStatus cudainvoke_connected_components_with_stats(const GpucvArray *image,
                                                       GpucvArray *labels,
                                                       GpucvArray *stats,
                                                       GpucvArray *centroids,
                                                       int32_t connectivity,
                                                       GpucvDepthType label_type,
                                                       int32_t *result);

/// ConnectedComponentsWithStats without waiting, which can be recorded. The number of labels is the number of rows of
/// `stats` and of `centroids`; asking for their size waits for it.
///
/// With a stream, these two get room for the most components that the image could have: together 12 bytes a pixel, or
/// 24 with a `connectivity` of 4, or in an image of one row or column. 16U labels then stop at 65535, but every
/// component has its rows.
///
/// Types: 8UC1 or 8SC1, of at most 2^30 pixels. The labels are 32S or 16U.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_connected_components_with_stats_async(const GpucvArray *image,
                                                             GpucvArray *labels,
                                                             GpucvArray *stats,
                                                             GpucvArray *centroids,
                                                             int32_t connectivity,
                                                             GpucvDepthType label_type,
                                                             GpucvStream *stream);

/// How many spatial moments there are up to an order: 3, 6 or 10.
GpucvStatus cudainvoke_num_moments(GpucvMomentsOrder order, int32_t *result);

/// The spatial moments up to an order, as one row: m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.
///
/// With `binary_image`, each pixel that is not 0 counts as 1. Integers are summed exactly and rounded once, at any size
/// and on any device; floats in double precision.
///
/// Types: Every depth, one channel, at most 2^34 pixels. The result is 32F or 64F.
///
/// Unlike OpenCV CUDA: A 32F result is as accurate as a float can be, and every run gives the same bits.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_spatial_moments(const GpucvArray *src,
                                       GpucvArray *moments,
                                       GpucvBool binary_image,
                                       GpucvMomentsOrder order,
                                       GpucvDepthType moments_type,
                                       GpucvStream *stream);

/// The spatial, central and normalized moments, from what SpatialMoments wrote. Those above `order` are 0.
///
/// Types: Up to 10 elements of `moments_type`, and at least as many as `order` has.
///
/// Unlike OpenCV CUDA: Also takes `spatial_moments` on the device.
GpucvStatus cudainvoke_convert_spatial_moments(const GpucvArray *spatial_moments,
                                               GpucvMomentsOrder order,
                                               GpucvDepthType moments_type,
                                               GpucvMoments *result);

/// SpatialMoments and then ConvertSpatialMoments.
///
/// Types: Every depth, one channel, at most 2^34 pixels.
///
/// Unlike CPU OpenCV: The CPU rounds as it sums, so its last bits differ on large images.
GpucvStatus cudainvoke_moments(const GpucvArray *src,
                               GpucvBool binary_image,
                               GpucvMomentsOrder order,
                               GpucvDepthType moments_type,
                               GpucvMoments *result);

/// Each pixel's distance to the nearest pixel that is 0.
///
/// L1 and C are exact with any `mask_size`, and L2 is exact with 0. With 3 or 5, L2 is the CPU's chamfer distance,
/// which is no faster here. Its steps cost 0.955 straight and 1.3693 diagonally; or 1, 1.4, and 2.1969 for a knight's
/// move. An image without a 0 gives the largest float, or for the exact L2 its square root. It needs about 4.5 bytes of
/// device memory a pixel; about 10 in an image wider than 8192, and more in a very thin one.
///
/// Types: 8UC1 or 8SC1, of fewer than 2^31 pixels. The result is 32F, or 8U, which is rounded and saturated.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: There is no output of labels. The CPU gives 8U only for L1. Its builds with Intel's IPP round
/// chamfer distances at each step, and its other builds give about 65536 for an image without a 0.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_distance_transform(const GpucvArray *src,
                                          GpucvArray *dst,
                                          GpucvDistType distance_type,
                                          int32_t mask_size,
                                          GpucvDepthType dst_type,
                                          GpucvStream *stream);

/// Compares each pixel with the rounded mean of the block around it, less `param1`. The image's edge pixels repeat.
///
/// Binary gives `max_value` where the pixel is greater, and else 0; BinaryInv gives the opposite. `param1` is rounded
/// up for Binary and down for BinaryInv. `block_size` is odd, from 3 to 2047. It needs 1 byte of device memory a pixel,
/// or 4 for a Gaussian or a block over 255.
///
/// Types: 8UC1.
///
/// Unlike OpenCV CUDA: OpenCV CUDA lacks it.
///
/// Unlike CPU OpenCV: Equals the CPU's result on processors with fused multiply-add. With a block over 163, the CPU may
/// round a mean that lies within 0.00002 of a half the other way in its last few columns.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_adaptive_threshold(const GpucvArray *src,
                                          GpucvArray *dst,
                                          double max_value,
                                          GpucvAdaptiveThresholdType adaptive_type,
                                          GpucvThresholdType threshold_type,
                                          int32_t block_size,
                                          double param1,
                                          GpucvStream *stream);

/// Replaces each pixel with the mean over a disc, weighted by nearness in place and in colour.
///
/// The disc is `kernel_size` wide, at most 255; if that is 0 or less, its radius is 1.5 times `sigma_spatial`. A sigma
/// of 0 or less means 1. Colours differ by the sum of their channels' absolute differences. A Constant border is 0. A
/// pixel that holds NaN or an infinity stays as it is, and has no part in its neighbours' means.
///
/// Types: Every depth, 1 to 4 channels. 32S and 64F are computed in 64F, and the others in 32F.
///
/// Unlike OpenCV CUDA: It may be used in place.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_bilateral_filter(const GpucvArray *src,
                                        GpucvArray *dst,
                                        int32_t kernel_size,
                                        float sigma_color,
                                        float sigma_spatial,
                                        GpucvBorderType border_type,
                                        GpucvStream *stream);

/// Gives each pixel the colour at which its mean shift ends.
///
/// A step moves to the mean place and colour of the pixels within `sp`, at most 127, on both axes and within `sr` in
/// colour. `criteria` allows 1 to 100 steps, or 5 if it has no count; its epsilon is 1 if it has none.
///
/// Types: 8U, 1 to 4 channels. A fourth is copied.
///
/// Unlike CPU OpenCV: PyrMeanShiftFiltering clips the window at the edge, rounds its means and uses a pyramid.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mean_shift_filtering(const GpucvArray *src,
                                            GpucvArray *dst,
                                            int32_t sp,
                                            int32_t sr,
                                            const GpucvTermCriteria *criteria,
                                            GpucvStream *stream);

/// As MeanShiftFiltering into `dstr`, and writes the place at which each pixel ends to `dstsp`, as 16SC2.
///
/// Types: 8U, 1 to 4 channels, with sides of at most 32768.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mean_shift_proc(const GpucvArray *src,
                                       GpucvArray *dstr,
                                       GpucvArray *dstsp,
                                       int32_t sp,
                                       int32_t sr,
                                       const GpucvTermCriteria *criteria,
                                       GpucvStream *stream);

/// Paints each region that mean shift finds with the mean of its colours.
///
/// Neighbours join if the squared distances between their ends are below `sp` in place and `sr` in colour. Regions of
/// fewer than `min_size` pixels then join their nearest neighbours. The joining runs on the host, so this call cannot
/// be recorded in a pipeline.
///
/// Types: 8U, 1 to 4 channels, with at most 2^27 pixels. A fourth channel becomes 255.
///
/// Unlike OpenCV CUDA: Links that are equally near are taken in row order, where it leaves their order open.
///
/// It may wait for the device even with a stream.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mean_shift_segmentation(const GpucvArray *src,
                                               GpucvArray *dst,
                                               int32_t sp,
                                               int32_t sr,
                                               int32_t min_size,
                                               const GpucvTermCriteria *criteria,
                                               GpucvStream *stream);

/// The matrix `dst = alpha * src1 * src2 + beta * src3`, with each source transposed as `t_abc` says.
///
/// `src3` may be null or empty. A term whose weight is 0 is not read. Transposing does not conjugate. cuBLAS does the
/// work where it is installed, in full precision, except for a small result with a long inner side.
///
/// Types: 32F and 64F, real (1 channel) or complex (2), the same for all.
///
/// Unlike OpenCV CUDA: Takes a null `src3`, and transposes 64FC2.
///
/// Unlike CPU OpenCV: 32F is summed in 32F.
///
/// May be null: `src3`, `stream`.
GpucvStatus cudainvoke_gemm(const GpucvArray *src1,
                            const GpucvArray *src2,
                            double alpha,
                            const GpucvArray *src3,
                            double beta,
                            GpucvArray *dst,
                            GpucvGemmType t_abc,
                            GpucvStream *stream);

/// The discrete Fourier transform of w by h points, which `dft_size` gives; 0 by 0 stands for the size of `src`.
///
/// A complex `src` gives a complex `dst`. A real `src` is transformed forward, and gives columns 0 to w/2 of its
/// spectrum (of a single column, rows 0 to h/2), or all of it with ComplexOutput. RealOutput, or a `dst` that already
/// holds one channel, transforms such a half spectrum back to real data; with Inverse the whole spectrum will do too.
/// With RealOutput and a real `src`, the spectrum on either side is packed into one channel, as CCS.
///
/// Any length takes n log n time. cuFFT does the work where it is installed.
///
/// Types: 32F and 64F, real (1 channel) or complex (2). Sides up to 2^27, and up to 2^30 points.
///
/// Unlike OpenCV CUDA: An empty `dst` does not ask for real output. With Rows, Scale divides by w alone. `dft_size` is
/// checked against `src`. Takes 64F, a length of 1, ComplexOutput and CCS.
///
/// Unlike CPU OpenCV: Real data gives a half spectrum, and CCS only with RealOutput.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_dft(const GpucvArray *src,
                           GpucvArray *dst,
                           GpucvSize dft_size,
                           GpucvDxtType flags,
                           GpucvStream *stream);

/// `dst = src1 * src2` for each complex number of two spectra, or `src1` times the conjugate of `src2`.
///
/// Of `flags` only Rows (4) counts, and only for CCS, where it says that each row is a spectrum.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mul_spectrums(const GpucvArray *src1,
                                     const GpucvArray *src2,
                                     GpucvArray *dst,
                                     int32_t flags,
                                     GpucvBool conj_b,
                                     GpucvStream *stream);

/// The same as MulSpectrums, times `scale`.
///
/// Types: 32F and 64F, complex (2 channels) or packed as CCS (1).
///
/// Unlike OpenCV CUDA: Takes 64F and CCS.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_mul_and_scale_spectrums(const GpucvArray *src1,
                                               const GpucvArray *src2,
                                               GpucvArray *dst,
                                               int32_t flags,
                                               float scale,
                                               GpucvBool conj_b,
                                               GpucvStream *stream);

/// An object that calls Dft with these arguments.
///
/// - `dft_size`: The points across and down; 0 by 0 stands for the size of each image.
///
/// - `flags`: A sum of flags.
GpucvStatus gpucv_cuda_dft_new(GpucvSize dft_size, GpucvDxtType flags, GpucvCudaDft **result);

/// The points across and down; 0 by 0 stands for the size of each image.
GpucvStatus gpucv_cuda_dft_get_dft_size(const GpucvCudaDft *algorithm, GpucvSize *result);

/// A sum of flags.
GpucvStatus gpucv_cuda_dft_get_flags(const GpucvCudaDft *algorithm, GpucvDxtType *result);

/// Transforms `image` as Dft does.
///
/// Types: 32F and 64F, real (1 channel) or complex (2).
///
/// Unlike OpenCV CUDA: Takes what Dft takes. A complex `image` does not need ComplexInput.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_dft_compute(const GpucvCudaDft *dft,
                                   const GpucvArray *image,
                                   GpucvArray *result,
                                   GpucvStream *stream);

/// Gives a transform up. Its pending work still runs.
GpucvStatus gpucv_cuda_dft_release(GpucvCudaDft *dft);

/// An object that convolves. It chooses its own blocks.
///
/// - `user_block_size`: It has no effect.
GpucvStatus gpucv_cuda_convolution_new(GpucvSize user_block_size, GpucvCudaConvolution **result);

/// It has no effect.
GpucvStatus gpucv_cuda_convolution_get_user_block_size(const GpucvCudaConvolution *algorithm, GpucvSize *result);

/// Makes a sum of products for each place where `templ` lies wholly in `image`.
///
/// With `ccorr`, result(x, y) is the sum of templ(i, j) * image(x + i, y + j). Without, it is the sum of templ(i, j) *
/// image(x - i, y - j), with 0 outside the image: the top left part of the full convolution.
///
/// All but small templates go through FFTs of tiles. Rounding errors then grow with a tile's largest values, and a NaN
/// or an infinity spoils whole tiles. The tiles take up to about 4 times the image's memory, unless it is narrower or
/// lower than a tile, whose sides are at least 64 and those of the template.
///
/// Types: Every depth, one channel. The work and `result` are 32F, or 64F if `image` is.
///
/// Unlike OpenCV CUDA: Takes more than 32FC1.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_convolution_convolve(const GpucvCudaConvolution *convolution,
                                            const GpucvArray *image,
                                            const GpucvArray *templ,
                                            GpucvArray *result,
                                            GpucvBool ccorr,
                                            GpucvStream *stream);

/// Gives a convolution up. Its pending work still runs.
GpucvStatus gpucv_cuda_convolution_release(GpucvCudaConvolution *convolution);

/// Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the result's type.
///
/// Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.
///
/// Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for semi-global
/// matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_stereo_matcher_compute(const GpucvCudaStereoMatcher *matcher,
                                              const GpucvArray *left,
                                              const GpucvArray *right,
                                              GpucvArray *disparity,
                                              GpucvStream *stream);

/// Gives a matcher up. Its pending work still runs.
GpucvStatus gpucv_cuda_stereo_matcher_release(GpucvCudaStereoMatcher *matcher);

/// Block matching: a pixel gets the disparity at which the block around it has the least sum of squared differences.
///
/// The result is 8UC1, in whole pixels. It is 0 where the match is unsure, within half a block of the border, and in a
/// further `num_disparities` columns on the left. A call takes about 20 bytes for each pixel.
///
/// - `num_disparities`: How many disparities are tried: a multiple of 8. It is 8 to 256.
///
/// - `block_size`: The side of the blocks, which is odd. It is 3 to 51.
///
/// - `pre_filter_type`, -1 until it is set: What is compared: -1 for the images, 0 for their differences from the local
/// mean, 1 for their x-Sobel. It is -1, 0 or 1.
///
/// - `pre_filter_size`, 9 until it is set: The side of the window of the local mean, which is odd. It is 3 to 255.
///
/// - `pre_filter_cap`, 31 until it is set: Prefiltered values are cut off at plus and minus this. It is 1 to 127.
///
/// - `texture_threshold`, 3 until it is set: A pixel is unsure if the mean absolute x-Sobel of its block, after the
/// prefilter, is below this. It is 0 to 1000000.
///
/// - `uniqueness_ratio`, 0 until it is set: Above 0, a pixel is unsure if a disparity that is not next to the best
/// costs at most this percentage more. It is 0 to 1000.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `smaller_block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: The x-Sobel prefilter keeps the gradient's sign, and the texture threshold keeps slightly more
/// pixels.
///
/// Unlike CPU OpenCV: The CPU sums absolute differences, always prefilters, and gives sixteenths of a pixel as 16S.
GpucvStatus gpucv_cuda_stereo_bm_new(int32_t num_disparities, int32_t block_size, GpucvCudaStereoMatcher **result);

/// How many disparities are tried: a multiple of 8. It is 8 to 256.
GpucvStatus gpucv_cuda_stereo_bm_get_num_disparities(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// How many disparities are tried: a multiple of 8. It is 8 to 256.
GpucvStatus gpucv_cuda_stereo_bm_set_num_disparities(GpucvCudaStereoMatcher *algorithm, int32_t num_disparities);

/// The side of the blocks, which is odd. It is 3 to 51.
GpucvStatus gpucv_cuda_stereo_bm_get_block_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The side of the blocks, which is odd. It is 3 to 51.
GpucvStatus gpucv_cuda_stereo_bm_set_block_size(GpucvCudaStereoMatcher *algorithm, int32_t block_size);

/// What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1, 0
/// or 1.
GpucvStatus gpucv_cuda_stereo_bm_get_pre_filter_type(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1, 0
/// or 1.
GpucvStatus gpucv_cuda_stereo_bm_set_pre_filter_type(GpucvCudaStereoMatcher *algorithm, int32_t pre_filter_type);

/// The side of the window of the local mean, which is odd. It is 3 to 255.
GpucvStatus gpucv_cuda_stereo_bm_get_pre_filter_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The side of the window of the local mean, which is odd. It is 3 to 255.
GpucvStatus gpucv_cuda_stereo_bm_set_pre_filter_size(GpucvCudaStereoMatcher *algorithm, int32_t pre_filter_size);

/// Prefiltered values are cut off at plus and minus this. It is 1 to 127.
GpucvStatus gpucv_cuda_stereo_bm_get_pre_filter_cap(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// Prefiltered values are cut off at plus and minus this. It is 1 to 127.
GpucvStatus gpucv_cuda_stereo_bm_set_pre_filter_cap(GpucvCudaStereoMatcher *algorithm, int32_t pre_filter_cap);

/// A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to 1000000.
GpucvStatus gpucv_cuda_stereo_bm_get_texture_threshold(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to 1000000.
GpucvStatus gpucv_cuda_stereo_bm_set_texture_threshold(GpucvCudaStereoMatcher *algorithm, int32_t texture_threshold);

/// Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is 0
/// to 1000.
GpucvStatus gpucv_cuda_stereo_bm_get_uniqueness_ratio(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is 0
/// to 1000.
GpucvStatus gpucv_cuda_stereo_bm_set_uniqueness_ratio(GpucvCudaStereoMatcher *algorithm, int32_t uniqueness_ratio);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_get_min_disparity(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_set_min_disparity(GpucvCudaStereoMatcher *algorithm, int32_t min_disparity);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_get_speckle_window_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_set_speckle_window_size(GpucvCudaStereoMatcher *algorithm,
                                                         int32_t speckle_window_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_get_speckle_range(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_set_speckle_range(GpucvCudaStereoMatcher *algorithm, int32_t speckle_range);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_get_disp12_max_diff(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_set_disp12_max_diff(GpucvCudaStereoMatcher *algorithm, int32_t disp12_max_diff);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_get_smaller_block_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_bm_set_smaller_block_size(GpucvCudaStereoMatcher *algorithm, int32_t smaller_block_size);

/// Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.
///
/// The result is 16SC1, in sixteenths of a pixel, after a 3x3 median. It is 16 times (`min_disparity` - 1) where the
/// match is not unique, where the right view's own disparity differs by more than 1, and where `left` is 0.
///
/// A call takes a byte for each pixel, disparity and path while that is under 4 GiB and a fifth of the device's memory.
/// Beyond that, or with `p2` above 224, it gives the same result more slowly with 2 bytes for each pixel and disparity:
/// 4.3 GB at 3840x2160 with 256 disparities. It takes up to 35 bytes for each pixel besides.
///
/// - `min_disparity`: The lowest disparity that is tried. It is -2047 to 1535.
///
/// - `num_disparities`: How many disparities are tried: a multiple of 16. It is 16 to 512.
///
/// - `p1`: The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
///
/// - `p2`: The penalty for a larger step. It is 0 to 8000.
///
/// - `uniqueness_ratio`: The best cost must be this percentage below that of every disparity that is not next to it. It
/// is 0 to 100.
///
/// - `mode`: The paths.
///
/// - `block_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `pre_filter_cap`, -1 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Takes more counts than 64, 128 and 256, and penalties that do not fit a byte. The border is
/// matched too.
///
/// Unlike CPU OpenCV: StereoSGBM compares blocks of pixels, so its penalties are on another scale.
GpucvStatus gpucv_cuda_stereo_sgm_new(int32_t min_disparity,
                                      int32_t num_disparities,
                                      int32_t p1,
                                      int32_t p2,
                                      int32_t uniqueness_ratio,
                                      GpucvStereoSgmMode mode,
                                      GpucvCudaStereoMatcher **result);

/// The lowest disparity that is tried. It is -2047 to 1535.
GpucvStatus gpucv_cuda_stereo_sgm_get_min_disparity(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The lowest disparity that is tried. It is -2047 to 1535.
GpucvStatus gpucv_cuda_stereo_sgm_set_min_disparity(GpucvCudaStereoMatcher *algorithm, int32_t min_disparity);

/// How many disparities are tried: a multiple of 16. It is 16 to 512.
GpucvStatus gpucv_cuda_stereo_sgm_get_num_disparities(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// How many disparities are tried: a multiple of 16. It is 16 to 512.
GpucvStatus gpucv_cuda_stereo_sgm_set_num_disparities(GpucvCudaStereoMatcher *algorithm, int32_t num_disparities);

/// The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
GpucvStatus gpucv_cuda_stereo_sgm_get_p1(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
GpucvStatus gpucv_cuda_stereo_sgm_set_p1(GpucvCudaStereoMatcher *algorithm, int32_t p1);

/// The penalty for a larger step. It is 0 to 8000.
GpucvStatus gpucv_cuda_stereo_sgm_get_p2(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The penalty for a larger step. It is 0 to 8000.
GpucvStatus gpucv_cuda_stereo_sgm_set_p2(GpucvCudaStereoMatcher *algorithm, int32_t p2);

/// The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
GpucvStatus gpucv_cuda_stereo_sgm_get_uniqueness_ratio(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
GpucvStatus gpucv_cuda_stereo_sgm_set_uniqueness_ratio(GpucvCudaStereoMatcher *algorithm, int32_t uniqueness_ratio);

/// The paths.
GpucvStatus gpucv_cuda_stereo_sgm_get_mode(const GpucvCudaStereoMatcher *algorithm, GpucvStereoSgmMode *result);

/// The paths.
GpucvStatus gpucv_cuda_stereo_sgm_set_mode(GpucvCudaStereoMatcher *algorithm, GpucvStereoSgmMode mode);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_get_block_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_set_block_size(GpucvCudaStereoMatcher *algorithm, int32_t block_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_get_speckle_window_size(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_set_speckle_window_size(GpucvCudaStereoMatcher *algorithm,
                                                          int32_t speckle_window_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_get_speckle_range(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_set_speckle_range(GpucvCudaStereoMatcher *algorithm, int32_t speckle_range);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_get_disp12_max_diff(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_set_disp12_max_diff(GpucvCudaStereoMatcher *algorithm, int32_t disp12_max_diff);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_get_pre_filter_cap(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_sgm_set_pre_filter_cap(GpucvCudaStereoMatcher *algorithm, int32_t pre_filter_cap);

/// Felzenszwalb and Huttenlocher's belief propagation on a pyramid.
///
/// The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. For each pixel and
/// disparity a call takes 6.4 bytes, or 11.4 where `data_weight` or `disc_single_jump` is under a 32nd of
/// `max_disc_term`.
///
/// - `ndisp`: How many disparities are tried. It is 1 to 1024.
///
/// - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to
/// 1000.
///
/// - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 32.
///
/// - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
///
/// - `max_data_term`, 10 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
///
/// - `data_weight`, 0.07 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
///
/// - `max_disc_term`, 1.7 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
///
/// - `disc_single_jump`, 1 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too, and no image is
/// too small.
GpucvStatus gpucv_cuda_stereo_belief_propagation_new(int32_t ndisp,
                                                     int32_t iters,
                                                     int32_t levels,
                                                     int32_t msg_type,
                                                     GpucvCudaStereoMatcher **result);

/// How many disparities are tried. It is 1 to 1024.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_ndisp(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// How many disparities are tried. It is 1 to 1024.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_ndisp(GpucvCudaStereoMatcher *algorithm, int32_t ndisp);

/// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_iters(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_iters(GpucvCudaStereoMatcher *algorithm, int32_t iters);

/// The levels of the pyramid, with the images themselves. It is 1 to 32.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_levels(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The levels of the pyramid, with the images themselves. It is 1 to 32.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_levels(GpucvCudaStereoMatcher *algorithm, int32_t levels);

/// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_msg_type(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_msg_type(GpucvCudaStereoMatcher *algorithm, int32_t msg_type);

/// A difference of brightness counts for at most this. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_max_data_term(const GpucvCudaStereoMatcher *algorithm,
                                                                   double *result);

/// A difference of brightness counts for at most this. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_max_data_term(GpucvCudaStereoMatcher *algorithm,
                                                                   double max_data_term);

/// The cost of each level of a difference of brightness. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_data_weight(const GpucvCudaStereoMatcher *algorithm,
                                                                 double *result);

/// The cost of each level of a difference of brightness. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_data_weight(GpucvCudaStereoMatcher *algorithm, double data_weight);

/// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_max_disc_term(const GpucvCudaStereoMatcher *algorithm,
                                                                   double *result);

/// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_max_disc_term(GpucvCudaStereoMatcher *algorithm,
                                                                   double max_disc_term);

/// The cost of each disparity of such a step. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(const GpucvCudaStereoMatcher *algorithm,
                                                                      double *result);

/// The cost of each disparity of such a step. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(GpucvCudaStereoMatcher *algorithm,
                                                                      double disc_single_jump);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_min_disparity(const GpucvCudaStereoMatcher *algorithm,
                                                                   int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_min_disparity(GpucvCudaStereoMatcher *algorithm,
                                                                   int32_t min_disparity);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_block_size(const GpucvCudaStereoMatcher *algorithm,
                                                                int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_block_size(GpucvCudaStereoMatcher *algorithm, int32_t block_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(const GpucvCudaStereoMatcher *algorithm,
                                                                         int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(GpucvCudaStereoMatcher *algorithm,
                                                                         int32_t speckle_window_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_speckle_range(const GpucvCudaStereoMatcher *algorithm,
                                                                   int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_speckle_range(GpucvCudaStereoMatcher *algorithm,
                                                                   int32_t speckle_range);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(const GpucvCudaStereoMatcher *algorithm,
                                                                     int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(GpucvCudaStereoMatcher *algorithm,
                                                                     int32_t disp12_max_diff);

/// Finds the disparities from the caller's own costs, which `data_weight` and `max_data_term` do not change.
///
/// `data` is one image below another, for each disparity in turn. Costs of 16S count in tenths, as in OpenCV, and NaN
/// counts as 0. A call takes 11.4 bytes for each element. The constant-space form refuses this call.
///
/// Types: 32FC1 or 16SC1, whose rows are a multiple of the number of disparities.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_stereo_belief_propagation_compute_from_data(const GpucvCudaStereoMatcher *matcher,
                                                                   const GpucvArray *data,
                                                                   GpucvArray *disparity,
                                                                   GpucvStream *stream);

/// Parameters of belief propagation that suit images of a size, whose sides are 1 to 65536.
///
/// Unlike OpenCV CUDA: The results are kept within the constructor's limits.
GpucvStatus gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(int32_t width,
                                                                             int32_t height,
                                                                             int32_t *ndisp,
                                                                             int32_t *iters,
                                                                             int32_t *levels);

/// Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer level.
///
/// The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. A call takes 18
/// bytes for each pixel and plane.
///
/// - `ndisp`: How many disparities are tried. It is 1 to 4096.
///
/// - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to
/// 1000.
///
/// - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 8.
///
/// - `nr_plane`: The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to
/// 256. It is 1 to 256.
///
/// - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
///
/// - `use_local_init_data_cost`, true until it is set: Whether the coarsest level keeps the local minima of its costs
/// before other low costs.
///
/// - `max_data_term`, 30 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
///
/// - `data_weight`, 1 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
///
/// - `max_disc_term`, 160 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
///
/// - `disc_single_jump`, 10 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
///
/// - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
///
/// Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_new(int32_t ndisp,
                                                    int32_t iters,
                                                    int32_t levels,
                                                    int32_t nr_plane,
                                                    int32_t msg_type,
                                                    GpucvCudaStereoMatcher **result);

/// How many disparities are tried. It is 1 to 4096.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_ndisp(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// How many disparities are tried. It is 1 to 4096.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_ndisp(GpucvCudaStereoMatcher *algorithm, int32_t ndisp);

/// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_iters(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_iters(GpucvCudaStereoMatcher *algorithm, int32_t iters);

/// The levels of the pyramid, with the images themselves. It is 1 to 8.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_levels(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The levels of the pyramid, with the images themselves. It is 1 to 8.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_levels(GpucvCudaStereoMatcher *algorithm, int32_t levels);

/// The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1 to
/// 256.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_nr_plane(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1 to
/// 256.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_nr_plane(GpucvCudaStereoMatcher *algorithm, int32_t nr_plane);

/// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_msg_type(const GpucvCudaStereoMatcher *algorithm, int32_t *result);

/// The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_msg_type(GpucvCudaStereoMatcher *algorithm, int32_t msg_type);

/// Whether the coarsest level keeps the local minima of its costs before other low costs.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(const GpucvCudaStereoMatcher *algorithm,
                                                                             GpucvBool *result);

/// Whether the coarsest level keeps the local minima of its costs before other low costs.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(GpucvCudaStereoMatcher *algorithm,
                                                                             GpucvBool use_local_init_data_cost);

/// A difference of brightness counts for at most this. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_max_data_term(const GpucvCudaStereoMatcher *algorithm,
                                                                  double *result);

/// A difference of brightness counts for at most this. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_max_data_term(GpucvCudaStereoMatcher *algorithm,
                                                                  double max_data_term);

/// The cost of each level of a difference of brightness. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_data_weight(const GpucvCudaStereoMatcher *algorithm,
                                                                double *result);

/// The cost of each level of a difference of brightness. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_data_weight(GpucvCudaStereoMatcher *algorithm, double data_weight);

/// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(const GpucvCudaStereoMatcher *algorithm,
                                                                  double *result);

/// The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(GpucvCudaStereoMatcher *algorithm,
                                                                  double max_disc_term);

/// The cost of each disparity of such a step. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(const GpucvCudaStereoMatcher *algorithm,
                                                                     double *result);

/// The cost of each disparity of such a step. It is 0 to 1e9.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(GpucvCudaStereoMatcher *algorithm,
                                                                     double disc_single_jump);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_min_disparity(const GpucvCudaStereoMatcher *algorithm,
                                                                  int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_min_disparity(GpucvCudaStereoMatcher *algorithm,
                                                                  int32_t min_disparity);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_block_size(const GpucvCudaStereoMatcher *algorithm,
                                                               int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_block_size(GpucvCudaStereoMatcher *algorithm, int32_t block_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(const GpucvCudaStereoMatcher *algorithm,
                                                                        int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(GpucvCudaStereoMatcher *algorithm,
                                                                        int32_t speckle_window_size);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_speckle_range(const GpucvCudaStereoMatcher *algorithm,
                                                                  int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_speckle_range(GpucvCudaStereoMatcher *algorithm,
                                                                  int32_t speckle_range);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(const GpucvCudaStereoMatcher *algorithm,
                                                                    int32_t *result);

/// It has no effect, as in OpenCV CUDA.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(GpucvCudaStereoMatcher *algorithm,
                                                                    int32_t disp12_max_diff);

/// Parameters of constant-space belief propagation that suit images of a size, whose sides are 1 to 65536.
///
/// Unlike OpenCV CUDA: The results are kept within the constructor's limits.
GpucvStatus gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(int32_t width,
                                                                            int32_t height,
                                                                            int32_t *ndisp,
                                                                            int32_t *iters,
                                                                            int32_t *levels,
                                                                            int32_t *nr_plane);

/// Yang, Wang and Ahuja's joint bilateral filter of disparities.
///
/// A pixel at a step in disparity takes its own or one of its four neighbours' disparities: the one nearest to those of
/// the pixels around it that have a similar colour.
///
/// - `ndisp`: The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
///
/// - `radius`: How far the window extends from its middle. It is 1 to 64.
///
/// - `iters`: How often each pixel is filtered. It is 1 to 100.
///
/// - `edge_threshold`, 0.1 until it is set: A pixel is filtered if a neighbour's disparity differs by this share of all
/// disparities. It is 0 to 1e6.
///
/// - `max_disc_threshold`, 0.2 until it is set: A difference of disparities counts for at most this share of all
/// disparities. It is 0 to 1e6.
///
/// - `sigma_range`, 10 until it is set: The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_new(int32_t ndisp,
                                                      int32_t radius,
                                                      int32_t iters,
                                                      GpucvCudaDisparityBilateralFilter **result);

/// The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_ndisp(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                            int32_t *result);

/// The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_ndisp(GpucvCudaDisparityBilateralFilter *algorithm,
                                                            int32_t ndisp);

/// How far the window extends from its middle. It is 1 to 64.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_radius(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                             int32_t *result);

/// How far the window extends from its middle. It is 1 to 64.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_radius(GpucvCudaDisparityBilateralFilter *algorithm,
                                                             int32_t radius);

/// How often each pixel is filtered. It is 1 to 100.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_iters(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                            int32_t *result);

/// How often each pixel is filtered. It is 1 to 100.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_iters(GpucvCudaDisparityBilateralFilter *algorithm,
                                                            int32_t iters);

/// A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                                     double *result);

/// A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(GpucvCudaDisparityBilateralFilter *algorithm,
                                                                     double edge_threshold);

/// A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                                         double *result);

/// A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(GpucvCudaDisparityBilateralFilter *algorithm,
                                                                         double max_disc_threshold);

/// The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_get_sigma_range(const GpucvCudaDisparityBilateralFilter *algorithm,
                                                                  double *result);

/// The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_set_sigma_range(GpucvCudaDisparityBilateralFilter *algorithm,
                                                                  double sigma_range);

/// Filters `disparity` along the edges of `image`. `dst` gets its size and type, and its outermost pixels unchanged.
///
/// A call takes memory for one more disparity map.
///
/// Types: `disparity` is 8UC1 or 16SC1. `image` has its size, and is 8UC1, 8UC3 or 8UC4, whose alpha is ignored.
///
/// Unlike OpenCV CUDA: It updates pixels while others read them, so a few of its pixels differ from run to run, and
/// from these.
///
/// May be null: `stream`.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_apply(const GpucvCudaDisparityBilateralFilter *filter,
                                                        const GpucvArray *disparity,
                                                        const GpucvArray *image,
                                                        GpucvArray *dst,
                                                        GpucvStream *stream);

/// Gives a filter up. Its pending work still runs.
GpucvStatus gpucv_cuda_disparity_bilateral_filter_release(GpucvCudaDisparityBilateralFilter *filter);

/// Turns disparities into points in space: `q` times (x, y, disparity, 1), divided by its last element.
///
/// `xyzw` is 32F with `dst_cn` channels, 3 or 4; a fourth is 1. Disparities are taken as they are, so divide those of
/// semi-global matching by 16 first. A pipeline reads `q` again at each run, and needs it to be a Mat.
///
/// Types: `disp` has any depth and 1 channel. `q` is 4x4, and 32FC1 or 64FC1.
///
/// Unlike OpenCV CUDA: Takes more depths, and a `q` of 64F.
///
/// Unlike CPU OpenCV: The CPU computes in 64F, and can mark missing values.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_reproject_image_to_3d(const GpucvArray *disp,
                                             GpucvArray *xyzw,
                                             const GpucvArray *q,
                                             int32_t dst_cn,
                                             GpucvStream *stream);

/// A stream on the current device. On OpenCL, the events of a `timed` stream have more exact times.
GpucvStatus gpucv_stream_new(GpucvBool timed, GpucvStream **result);

/// A stream over your own `cudaStream_t` or `cl_command_queue` of the current device, which must outlive it.
GpucvStatus gpucv_stream_wrap(void *handle, GpucvStream **result);

/// Gives a stream up. Its pending work still runs.
GpucvStatus gpucv_stream_release(GpucvStream *stream);

/// The stream's `cudaStream_t` or `cl_command_queue`.
GpucvStatus gpucv_stream_handle(const GpucvStream *stream, void **result);

/// Waits for all the stream's work.
GpucvStatus gpucv_stream_wait_for_completion(GpucvStream *stream);

/// Whether all the stream's work is done.
GpucvStatus gpucv_stream_completed(const GpucvStream *stream, GpucvBool *result);

/// A new event, which is reached when the stream's work so far is done.
GpucvStatus gpucv_stream_record_event(GpucvStream *stream, GpucvEvent **result);

/// A new event, which is reached when the work so far of all the current device's streams is done.
///
/// On CUDA it is recorded on the default stream.
GpucvStatus gpucv_event_after_all(GpucvEvent **result);

/// Holds the stream's later work back until `event` is reached. Calls on shared images are ordered without this.
GpucvStatus gpucv_stream_wait_event(GpucvStream *stream, const GpucvEvent *event);

/// Gives an event up.
GpucvStatus gpucv_event_release(GpucvEvent *event);

/// The event's `cudaEvent_t` or `cl_event`.
GpucvStatus gpucv_event_handle(const GpucvEvent *event, void **result);

/// Whether the event has been reached.
GpucvStatus gpucv_event_completed(const GpucvEvent *event, GpucvBool *result);

/// Waits until the event is reached.
GpucvStatus gpucv_event_wait_for_completion(const GpucvEvent *event);

/// Waits for both events, and gives the device's time from `start` to `event`.
GpucvStatus gpucv_event_milliseconds_since(const GpucvEvent *event, const GpucvEvent *start, double *result);

/// Holds the later work of your own `cudaStream_t` or `cl_command_queue` back until all work on an image is done.
///
/// `stream` carries the order, and is best the one that used the image last. Without one, the host waits instead.
///
/// It may wait for the device even with a stream.
///
/// May be null: `stream`, `consumer`.
GpucvStatus gpucv_hand_over(const GpucvArray *array, GpucvStream *stream, void *consumer);

/// Starts to watch the memory of an image that you wrapped.
GpucvStatus gpucv_loan_new(const GpucvArray *array, GpucvLoan **result);

/// Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
///
/// `stream` is best the one that used the memory last. If it is over your own handle, that must outlive the loan.
///
/// May be null: `stream`.
GpucvStatus gpucv_loan_is_over(const GpucvLoan *loan, GpucvStream *stream, GpucvBool *result);

/// Gives a loan up. If nothing else holds the memory, this waits for the work on it.
GpucvStatus gpucv_loan_release(GpucvLoan *loan);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GPUCV_H */
