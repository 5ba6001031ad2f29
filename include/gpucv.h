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

/// How an image is sampled between its pixels. Add `HalfPixel` to make Resize sample as CPU OpenCV does.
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
    /// The sum of the absolute values.
    GPUCV_NORM_L1 = 2,
    /// The square root of the sum of the squares.
    GPUCV_NORM_L2 = 4,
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

/// Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
typedef struct GpucvCudaCannyEdgeDetector GpucvCudaCannyEdgeDetector;

/// Contrast-limited adaptive histogram equalization.
typedef struct GpucvCudaClahe GpucvCudaClahe;

/// An algorithm that finds the motion of every pixel. Threads and streams may share it.
typedef struct GpucvCudaDenseOpticalFlow GpucvCudaDenseOpticalFlow;

/// Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one.
typedef struct GpucvCudaFilter GpucvCudaFilter;

/// What each value of a byte becomes.
typedef struct GpucvCudaLookUpTable GpucvCudaLookUpTable;

/// An algorithm that follows chosen points. Threads and streams may share it.
typedef struct GpucvCudaSparseOpticalFlow GpucvCudaSparseOpticalFlow;

/// Scores a template at each place in an image.
typedef struct GpucvCudaTemplateMatching GpucvCudaTemplateMatching;

/// A point in a stream's work.
typedef struct GpucvEvent GpucvEvent;

/// An OpenGL buffer that can be mapped as a GpuMat.
typedef struct GpucvGlBuffer GpucvGlBuffer;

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

/// A width and a height, in pixels.
typedef struct {
    /// Columns.
    int32_t width;
    /// Rows.
    int32_t height;
} GpucvSize;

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
    /// Kernels launched.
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
/// Types: 32F and 64F, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude(const GpucvArray *x, const GpucvArray *y, GpucvArray *magnitude, GpucvStream *stream);

/// `magnitude = x * x + y * y`.
///
/// Types: 32F and 64F, 1 to 4 channels.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_magnitude_sqr(const GpucvArray *x,
                                     const GpucvArray *y,
                                     GpucvArray *magnitude,
                                     GpucvStream *stream);

/// The angle of each vector (x, y), from 0 to a full turn. It is 0 at the origin.
///
/// Types: 32F and 64F, 1 to 4 channels.
///
/// Unlike CPU OpenCV: The angle has the full accuracy of its floats.
///
/// May be null: `stream`.
GpucvStatus cudainvoke_phase(const GpucvArray *x,
                             const GpucvArray *y,
                             GpucvArray *angle,
                             GpucvBool angle_in_degrees,
                             GpucvStream *stream);

/// What Magnitude and Phase give, in one pass.
///
/// Types: 32F and 64F, 1 to 4 channels.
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

/// `x = magnitude * cos(angle)` and `y = magnitude * sin(angle)`. A null or empty `magnitude` means 1.
///
/// Types: 32F and 64F, 1 to 4 channels.
///
/// May be null: `magnitude`, `stream`.
GpucvStatus cudainvoke_polar_to_cart(const GpucvArray *magnitude,
                                     const GpucvArray *angle,
                                     GpucvArray *x,
                                     GpucvArray *y,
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

/// The first pixel's host or CUDA address; on OpenCL the `cl_mem`, in which the image starts at its `offset`.
///
/// It is null for an empty image. Order your own work on it with a stream's handle.
GpucvStatus gpucv_array_data(const GpucvArray *array, void **result);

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

/// Copies an image's rows, without padding, into exactly as many bytes.
GpucvStatus gpucv_array_read(const GpucvArray *array, uint8_t *bytes, size_t bytes_len);

/// Fills an image from exactly its bytes, in rows without padding.
GpucvStatus gpucv_array_write(GpucvArray *array, const uint8_t *bytes, size_t bytes_len);

/// Converts between colour spaces or channel orders.
///
/// Every code is built but the four VNG ones (62 to 65), which are refused. `dcn` is 0, or 3 or 4 to choose the
/// channels of a result from or to XYZ, YCrCb, YUV, HSV, HLS, Lab or Luv, or of a colour one from a camera format or a
/// Bayer mosaic; other codes ignore it. A fourth channel that is made up is opaque.
///
/// A 4:2:0 frame is one channel, with half as many rows again as its picture, whose sides are even. A 4:2:2 frame is
/// two channels of even width. A Bayer code of two letters names the second and third samples of the second row.
///
/// Types: 8U, 16U and 32F. HSV, HLS, Lab and Luv: 8U and 32F. Bayer: 8U and 16U, at least 3x3. 565, 555, 4:2:0 and
/// 4:2:2: 8U.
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
/// Types: 8U, 16U and 32F, 1 to 4 channels. A fourth channel is copied.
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

/// The name of a device. A negative index means the current one.
GpucvStatus gpucv_device_name(int32_t device_id, const char **result);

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

/// Resizes to `dsize`, or if that is empty by the factors `fx` and `fy`.
///
/// Nearest, Linear and Cubic sample at x times the scale, as OpenCV CUDA does. Add `HalfPixel` to `interpolation` for
/// CPU OpenCV's sampling, which Lanczos4, LinearExact and NearestExact always have.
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
/// Only the events of a `timed` queue have times.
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
/// local one. Without local sizes the multiples are 64; 256 and 8; or 8, 4 and 4; and a size of 1 stays 1. A kernel
/// that leaves its arguments can crash the process on a CPU device.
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

/// CalcNorm of `src1 - src2`. The L1 norm of 8UC1 images is 32S, saturated.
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

/// A stream on the current device. On OpenCL, only the events of a `timed` stream have times.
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

/// Holds the stream's later work back until `event` is reached. Calls on shared images are ordered without this.
GpucvStatus gpucv_stream_wait_event(GpucvStream *stream, const GpucvEvent *event);

/// Gives an event up.
GpucvStatus gpucv_event_release(GpucvEvent *event);

/// Waits until the event is reached.
GpucvStatus gpucv_event_wait_for_completion(const GpucvEvent *event);

/// Waits for both events, and gives the device's time from `start` to `event`.
GpucvStatus gpucv_event_milliseconds_since(const GpucvEvent *event, const GpucvEvent *start, double *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GPUCV_H */
