// Generated from src/ffi by scripts/generate. Do not edit.
#pragma once

#include "../gpucv.h"

namespace gpucv {

// What Threshold makes of a value x, given the threshold t and the maximum m. Add `Otsu` to have t chosen.

/// m where x is above t, else 0.
inline constexpr int THRESH_BINARY = GPUCV_THRESH_BINARY;
/// 0 where x is above t, else m.
inline constexpr int THRESH_BINARY_INV = GPUCV_THRESH_BINARY_INV;
/// t where x is above t, else x.
inline constexpr int THRESH_TRUNC = GPUCV_THRESH_TRUNC;
/// x where x is above t, else 0.
inline constexpr int THRESH_TOZERO = GPUCV_THRESH_TOZERO;
/// 0 where x is above t, else x.
inline constexpr int THRESH_TOZERO_INV = GPUCV_THRESH_TOZERO_INV;
inline constexpr int THRESH_MASK = GPUCV_THRESH_MASK;
inline constexpr int THRESH_OTSU = GPUCV_THRESH_OTSU;
inline constexpr int THRESH_TRIANGLE = GPUCV_THRESH_TRIANGLE;

// How Compare relates a to b.

/// a is b.
inline constexpr int CMP_EQ = GPUCV_CMP_EQ;
/// a is above b.
inline constexpr int CMP_GT = GPUCV_CMP_GT;
/// a is b or above it.
inline constexpr int CMP_GE = GPUCV_CMP_GE;
/// a is below b.
inline constexpr int CMP_LT = GPUCV_CMP_LT;
/// a is b or below it.
inline constexpr int CMP_LE = GPUCV_CMP_LE;
/// a is not b.
inline constexpr int CMP_NE = GPUCV_CMP_NE;

// What a call reports. Anything but `Ok` comes with a message from `gpucv_last_error`.

/// The call succeeded.
inline constexpr int STATUS_OK = GPUCV_STATUS_OK;
/// An argument has a value, size or type that the call does not accept.
inline constexpr int STATUS_BAD_ARGUMENT = GPUCV_STATUS_BAD_ARGUMENT;
/// A handle is null, released or of the wrong kind.
inline constexpr int STATUS_BAD_HANDLE = GPUCV_STATUS_BAD_HANDLE;
/// The device, or a stream that is recording, cannot do this.
inline constexpr int STATUS_UNSUPPORTED = GPUCV_STATUS_UNSUPPORTED;
/// There is no device to run on.
inline constexpr int STATUS_NO_DEVICE = GPUCV_STATUS_NO_DEVICE;
/// Device or host memory ran out, or `GPUCV_MEMORY_LIMIT` was reached.
inline constexpr int STATUS_OUT_OF_MEMORY = GPUCV_STATUS_OUT_OF_MEMORY;
/// A kernel did not compile. The message holds the build log.
inline constexpr int STATUS_COMPILE = GPUCV_STATUS_COMPILE;
/// The driver reported a failure.
inline constexpr int STATUS_DRIVER = GPUCV_STATUS_DRIVER;
/// An image file could not be read, decoded, encoded or written.
inline constexpr int STATUS_FILE = GPUCV_STATUS_FILE;
/// The process is exiting, or is a child forked after the first use of a device.
inline constexpr int STATUS_UNAVAILABLE = GPUCV_STATUS_UNAVAILABLE;
/// A defect in gpucv.
inline constexpr int STATUS_INTERNAL = GPUCV_STATUS_INTERNAL;

// The type of one channel of one pixel.

/// The source's depth.
inline constexpr int DEPTH_DEFAULT = GPUCV_DEPTH_DEFAULT;
/// 8-bit unsigned.
inline constexpr int DEPTH_8U = GPUCV_DEPTH_8U;
/// 8-bit signed.
inline constexpr int DEPTH_8S = GPUCV_DEPTH_8S;
/// 16-bit unsigned.
inline constexpr int DEPTH_16U = GPUCV_DEPTH_16U;
/// 16-bit signed.
inline constexpr int DEPTH_16S = GPUCV_DEPTH_16S;
/// 32-bit signed.
inline constexpr int DEPTH_32S = GPUCV_DEPTH_32S;
/// 32-bit floating point.
inline constexpr int DEPTH_32F = GPUCV_DEPTH_32F;
/// 64-bit floating point.
inline constexpr int DEPTH_64F = GPUCV_DEPTH_64F;
/// 16-bit floating point.
inline constexpr int DEPTH_16F = GPUCV_DEPTH_16F;

// A conversion between colour spaces or channel orders. Each name reads "from, 2, to".
//
// A Bayer code of four letters names the sensor's top left 2x2 samples in row order, here and in Demosaicing.

inline constexpr int COLOR_BGR2BGRA = GPUCV_COLOR_BGR2BGRA;
inline constexpr int COLOR_BGRA2BGR = GPUCV_COLOR_BGRA2BGR;
inline constexpr int COLOR_BGR2RGBA = GPUCV_COLOR_BGR2RGBA;
inline constexpr int COLOR_RGBA2BGR = GPUCV_COLOR_RGBA2BGR;
inline constexpr int COLOR_BGR2RGB = GPUCV_COLOR_BGR2RGB;
inline constexpr int COLOR_BGRA2RGBA = GPUCV_COLOR_BGRA2RGBA;
inline constexpr int COLOR_BGR2GRAY = GPUCV_COLOR_BGR2GRAY;
inline constexpr int COLOR_RGB2GRAY = GPUCV_COLOR_RGB2GRAY;
inline constexpr int COLOR_GRAY2BGR = GPUCV_COLOR_GRAY2BGR;
inline constexpr int COLOR_GRAY2BGRA = GPUCV_COLOR_GRAY2BGRA;
inline constexpr int COLOR_BGRA2GRAY = GPUCV_COLOR_BGRA2GRAY;
inline constexpr int COLOR_RGBA2GRAY = GPUCV_COLOR_RGBA2GRAY;
inline constexpr int COLOR_BGR2BGR565 = GPUCV_COLOR_BGR2BGR565;
inline constexpr int COLOR_RGB2BGR565 = GPUCV_COLOR_RGB2BGR565;
inline constexpr int COLOR_BGR5652BGR = GPUCV_COLOR_BGR5652BGR;
inline constexpr int COLOR_BGR5652RGB = GPUCV_COLOR_BGR5652RGB;
inline constexpr int COLOR_BGRA2BGR565 = GPUCV_COLOR_BGRA2BGR565;
inline constexpr int COLOR_RGBA2BGR565 = GPUCV_COLOR_RGBA2BGR565;
inline constexpr int COLOR_BGR5652BGRA = GPUCV_COLOR_BGR5652BGRA;
inline constexpr int COLOR_BGR5652RGBA = GPUCV_COLOR_BGR5652RGBA;
inline constexpr int COLOR_GRAY2BGR565 = GPUCV_COLOR_GRAY2BGR565;
inline constexpr int COLOR_BGR5652GRAY = GPUCV_COLOR_BGR5652GRAY;
inline constexpr int COLOR_BGR2BGR555 = GPUCV_COLOR_BGR2BGR555;
inline constexpr int COLOR_RGB2BGR555 = GPUCV_COLOR_RGB2BGR555;
inline constexpr int COLOR_BGR5552BGR = GPUCV_COLOR_BGR5552BGR;
inline constexpr int COLOR_BGR5552RGB = GPUCV_COLOR_BGR5552RGB;
inline constexpr int COLOR_BGRA2BGR555 = GPUCV_COLOR_BGRA2BGR555;
inline constexpr int COLOR_RGBA2BGR555 = GPUCV_COLOR_RGBA2BGR555;
inline constexpr int COLOR_BGR5552BGRA = GPUCV_COLOR_BGR5552BGRA;
inline constexpr int COLOR_BGR5552RGBA = GPUCV_COLOR_BGR5552RGBA;
inline constexpr int COLOR_GRAY2BGR555 = GPUCV_COLOR_GRAY2BGR555;
inline constexpr int COLOR_BGR5552GRAY = GPUCV_COLOR_BGR5552GRAY;
inline constexpr int COLOR_BGR2XYZ = GPUCV_COLOR_BGR2XYZ;
inline constexpr int COLOR_RGB2XYZ = GPUCV_COLOR_RGB2XYZ;
inline constexpr int COLOR_XYZ2BGR = GPUCV_COLOR_XYZ2BGR;
inline constexpr int COLOR_XYZ2RGB = GPUCV_COLOR_XYZ2RGB;
inline constexpr int COLOR_BGR2YCrCb = GPUCV_COLOR_BGR2YCRCB;
inline constexpr int COLOR_RGB2YCrCb = GPUCV_COLOR_RGB2YCRCB;
inline constexpr int COLOR_YCrCb2BGR = GPUCV_COLOR_YCRCB2BGR;
inline constexpr int COLOR_YCrCb2RGB = GPUCV_COLOR_YCRCB2RGB;
inline constexpr int COLOR_BGR2HSV = GPUCV_COLOR_BGR2HSV;
inline constexpr int COLOR_RGB2HSV = GPUCV_COLOR_RGB2HSV;
inline constexpr int COLOR_BGR2Lab = GPUCV_COLOR_BGR2LAB;
inline constexpr int COLOR_RGB2Lab = GPUCV_COLOR_RGB2LAB;
inline constexpr int COLOR_BayerBG2BGR = GPUCV_COLOR_BAYERBG2BGR;
inline constexpr int COLOR_BayerGB2BGR = GPUCV_COLOR_BAYERGB2BGR;
inline constexpr int COLOR_BayerRG2BGR = GPUCV_COLOR_BAYERRG2BGR;
inline constexpr int COLOR_BayerGR2BGR = GPUCV_COLOR_BAYERGR2BGR;
inline constexpr int COLOR_BGR2Luv = GPUCV_COLOR_BGR2LUV;
inline constexpr int COLOR_RGB2Luv = GPUCV_COLOR_RGB2LUV;
inline constexpr int COLOR_BGR2HLS = GPUCV_COLOR_BGR2HLS;
inline constexpr int COLOR_RGB2HLS = GPUCV_COLOR_RGB2HLS;
inline constexpr int COLOR_HSV2BGR = GPUCV_COLOR_HSV2BGR;
inline constexpr int COLOR_HSV2RGB = GPUCV_COLOR_HSV2RGB;
inline constexpr int COLOR_Lab2BGR = GPUCV_COLOR_LAB2BGR;
inline constexpr int COLOR_Lab2RGB = GPUCV_COLOR_LAB2RGB;
inline constexpr int COLOR_Luv2BGR = GPUCV_COLOR_LUV2BGR;
inline constexpr int COLOR_Luv2RGB = GPUCV_COLOR_LUV2RGB;
inline constexpr int COLOR_HLS2BGR = GPUCV_COLOR_HLS2BGR;
inline constexpr int COLOR_HLS2RGB = GPUCV_COLOR_HLS2RGB;
inline constexpr int COLOR_BayerBG2BGR_VNG = GPUCV_COLOR_BAYERBG2BGR_VNG;
inline constexpr int COLOR_BayerGB2BGR_VNG = GPUCV_COLOR_BAYERGB2BGR_VNG;
inline constexpr int COLOR_BayerRG2BGR_VNG = GPUCV_COLOR_BAYERRG2BGR_VNG;
inline constexpr int COLOR_BayerGR2BGR_VNG = GPUCV_COLOR_BAYERGR2BGR_VNG;
inline constexpr int COLOR_BGR2HSV_FULL = GPUCV_COLOR_BGR2HSV_FULL;
inline constexpr int COLOR_RGB2HSV_FULL = GPUCV_COLOR_RGB2HSV_FULL;
inline constexpr int COLOR_BGR2HLS_FULL = GPUCV_COLOR_BGR2HLS_FULL;
inline constexpr int COLOR_RGB2HLS_FULL = GPUCV_COLOR_RGB2HLS_FULL;
inline constexpr int COLOR_HSV2BGR_FULL = GPUCV_COLOR_HSV2BGR_FULL;
inline constexpr int COLOR_HSV2RGB_FULL = GPUCV_COLOR_HSV2RGB_FULL;
inline constexpr int COLOR_HLS2BGR_FULL = GPUCV_COLOR_HLS2BGR_FULL;
inline constexpr int COLOR_HLS2RGB_FULL = GPUCV_COLOR_HLS2RGB_FULL;
inline constexpr int COLOR_LBGR2Lab = GPUCV_COLOR_LBGR2LAB;
inline constexpr int COLOR_LRGB2Lab = GPUCV_COLOR_LRGB2LAB;
inline constexpr int COLOR_LBGR2Luv = GPUCV_COLOR_LBGR2LUV;
inline constexpr int COLOR_LRGB2Luv = GPUCV_COLOR_LRGB2LUV;
inline constexpr int COLOR_Lab2LBGR = GPUCV_COLOR_LAB2LBGR;
inline constexpr int COLOR_Lab2LRGB = GPUCV_COLOR_LAB2LRGB;
inline constexpr int COLOR_Luv2LBGR = GPUCV_COLOR_LUV2LBGR;
inline constexpr int COLOR_Luv2LRGB = GPUCV_COLOR_LUV2LRGB;
inline constexpr int COLOR_BGR2YUV = GPUCV_COLOR_BGR2YUV;
inline constexpr int COLOR_RGB2YUV = GPUCV_COLOR_RGB2YUV;
inline constexpr int COLOR_YUV2BGR = GPUCV_COLOR_YUV2BGR;
inline constexpr int COLOR_YUV2RGB = GPUCV_COLOR_YUV2RGB;
inline constexpr int COLOR_BayerBG2GRAY = GPUCV_COLOR_BAYERBG2GRAY;
inline constexpr int COLOR_BayerGB2GRAY = GPUCV_COLOR_BAYERGB2GRAY;
inline constexpr int COLOR_BayerRG2GRAY = GPUCV_COLOR_BAYERRG2GRAY;
inline constexpr int COLOR_BayerGR2GRAY = GPUCV_COLOR_BAYERGR2GRAY;
inline constexpr int COLOR_YUV2RGB_NV12 = GPUCV_COLOR_YUV2RGB_NV12;
inline constexpr int COLOR_YUV2BGR_NV12 = GPUCV_COLOR_YUV2BGR_NV12;
inline constexpr int COLOR_YUV2RGB_NV21 = GPUCV_COLOR_YUV2RGB_NV21;
inline constexpr int COLOR_YUV2BGR_NV21 = GPUCV_COLOR_YUV2BGR_NV21;
inline constexpr int COLOR_YUV2RGBA_NV12 = GPUCV_COLOR_YUV2RGBA_NV12;
inline constexpr int COLOR_YUV2BGRA_NV12 = GPUCV_COLOR_YUV2BGRA_NV12;
inline constexpr int COLOR_YUV2RGBA_NV21 = GPUCV_COLOR_YUV2RGBA_NV21;
inline constexpr int COLOR_YUV2BGRA_NV21 = GPUCV_COLOR_YUV2BGRA_NV21;
inline constexpr int COLOR_YUV2RGB_YV12 = GPUCV_COLOR_YUV2RGB_YV12;
inline constexpr int COLOR_YUV2BGR_YV12 = GPUCV_COLOR_YUV2BGR_YV12;
inline constexpr int COLOR_YUV2RGB_IYUV = GPUCV_COLOR_YUV2RGB_IYUV;
inline constexpr int COLOR_YUV2BGR_IYUV = GPUCV_COLOR_YUV2BGR_IYUV;
inline constexpr int COLOR_YUV2RGBA_YV12 = GPUCV_COLOR_YUV2RGBA_YV12;
inline constexpr int COLOR_YUV2BGRA_YV12 = GPUCV_COLOR_YUV2BGRA_YV12;
inline constexpr int COLOR_YUV2RGBA_IYUV = GPUCV_COLOR_YUV2RGBA_IYUV;
inline constexpr int COLOR_YUV2BGRA_IYUV = GPUCV_COLOR_YUV2BGRA_IYUV;
inline constexpr int COLOR_YUV2GRAY_420 = GPUCV_COLOR_YUV2GRAY_420;
inline constexpr int COLOR_YUV2RGB_UYVY = GPUCV_COLOR_YUV2RGB_UYVY;
inline constexpr int COLOR_YUV2BGR_UYVY = GPUCV_COLOR_YUV2BGR_UYVY;
inline constexpr int COLOR_YUV2RGBA_UYVY = GPUCV_COLOR_YUV2RGBA_UYVY;
inline constexpr int COLOR_YUV2BGRA_UYVY = GPUCV_COLOR_YUV2BGRA_UYVY;
inline constexpr int COLOR_YUV2RGB_YUY2 = GPUCV_COLOR_YUV2RGB_YUY2;
inline constexpr int COLOR_YUV2BGR_YUY2 = GPUCV_COLOR_YUV2BGR_YUY2;
inline constexpr int COLOR_YUV2RGB_YVYU = GPUCV_COLOR_YUV2RGB_YVYU;
inline constexpr int COLOR_YUV2BGR_YVYU = GPUCV_COLOR_YUV2BGR_YVYU;
inline constexpr int COLOR_YUV2RGBA_YUY2 = GPUCV_COLOR_YUV2RGBA_YUY2;
inline constexpr int COLOR_YUV2BGRA_YUY2 = GPUCV_COLOR_YUV2BGRA_YUY2;
inline constexpr int COLOR_YUV2RGBA_YVYU = GPUCV_COLOR_YUV2RGBA_YVYU;
inline constexpr int COLOR_YUV2BGRA_YVYU = GPUCV_COLOR_YUV2BGRA_YVYU;
inline constexpr int COLOR_YUV2GRAY_UYVY = GPUCV_COLOR_YUV2GRAY_UYVY;
inline constexpr int COLOR_YUV2GRAY_YUY2 = GPUCV_COLOR_YUV2GRAY_YUY2;
inline constexpr int COLOR_RGBA2mRGBA = GPUCV_COLOR_RGBA2MRGBA;
inline constexpr int COLOR_mRGBA2RGBA = GPUCV_COLOR_MRGBA2RGBA;
inline constexpr int COLOR_RGB2YUV_I420 = GPUCV_COLOR_RGB2YUV_I420;
inline constexpr int COLOR_BGR2YUV_I420 = GPUCV_COLOR_BGR2YUV_I420;
inline constexpr int COLOR_RGBA2YUV_I420 = GPUCV_COLOR_RGBA2YUV_I420;
inline constexpr int COLOR_BGRA2YUV_I420 = GPUCV_COLOR_BGRA2YUV_I420;
inline constexpr int COLOR_RGB2YUV_YV12 = GPUCV_COLOR_RGB2YUV_YV12;
inline constexpr int COLOR_BGR2YUV_YV12 = GPUCV_COLOR_BGR2YUV_YV12;
inline constexpr int COLOR_RGBA2YUV_YV12 = GPUCV_COLOR_RGBA2YUV_YV12;
inline constexpr int COLOR_BGRA2YUV_YV12 = GPUCV_COLOR_BGRA2YUV_YV12;
inline constexpr int COLOR_BayerBG2BGR_EA = GPUCV_COLOR_BAYERBG2BGR_EA;
inline constexpr int COLOR_BayerGB2BGR_EA = GPUCV_COLOR_BAYERGB2BGR_EA;
inline constexpr int COLOR_BayerRG2BGR_EA = GPUCV_COLOR_BAYERRG2BGR_EA;
inline constexpr int COLOR_BayerGR2BGR_EA = GPUCV_COLOR_BAYERGR2BGR_EA;
inline constexpr int COLOR_RGB2YUV_UYVY = GPUCV_COLOR_RGB2YUV_UYVY;
inline constexpr int COLOR_BGR2YUV_UYVY = GPUCV_COLOR_BGR2YUV_UYVY;
inline constexpr int COLOR_RGBA2YUV_UYVY = GPUCV_COLOR_RGBA2YUV_UYVY;
inline constexpr int COLOR_BGRA2YUV_UYVY = GPUCV_COLOR_BGRA2YUV_UYVY;
inline constexpr int COLOR_RGB2YUV_YUY2 = GPUCV_COLOR_RGB2YUV_YUY2;
inline constexpr int COLOR_BGR2YUV_YUY2 = GPUCV_COLOR_BGR2YUV_YUY2;
inline constexpr int COLOR_RGB2YUV_YVYU = GPUCV_COLOR_RGB2YUV_YVYU;
inline constexpr int COLOR_BGR2YUV_YVYU = GPUCV_COLOR_BGR2YUV_YVYU;
inline constexpr int COLOR_RGBA2YUV_YUY2 = GPUCV_COLOR_RGBA2YUV_YUY2;
inline constexpr int COLOR_BGRA2YUV_YUY2 = GPUCV_COLOR_BGRA2YUV_YUY2;
inline constexpr int COLOR_RGBA2YUV_YVYU = GPUCV_COLOR_RGBA2YUV_YVYU;
inline constexpr int COLOR_BGRA2YUV_YVYU = GPUCV_COLOR_BGRA2YUV_YVYU;
inline constexpr int COLOR_BayerRGGB2BGR = GPUCV_COLOR_BAYERRGGB2BGR;
inline constexpr int COLOR_BayerGRBG2BGR = GPUCV_COLOR_BAYERGRBG2BGR;
inline constexpr int COLOR_BayerBGGR2BGR = GPUCV_COLOR_BAYERBGGR2BGR;
inline constexpr int COLOR_BayerGBRG2BGR = GPUCV_COLOR_BAYERGBRG2BGR;
inline constexpr int COLOR_BayerRGGB2GRAY = GPUCV_COLOR_BAYERRGGB2GRAY;
inline constexpr int COLOR_BayerGRBG2GRAY = GPUCV_COLOR_BAYERGRBG2GRAY;
inline constexpr int COLOR_BayerBGGR2GRAY = GPUCV_COLOR_BAYERBGGR2GRAY;
inline constexpr int COLOR_BayerGBRG2GRAY = GPUCV_COLOR_BAYERGBRG2GRAY;
inline constexpr int COLOR_BayerRGGB2BGR_EA = GPUCV_COLOR_BAYERRGGB2BGR_EA;
inline constexpr int COLOR_BayerGRBG2BGR_EA = GPUCV_COLOR_BAYERGRBG2BGR_EA;
inline constexpr int COLOR_BayerBGGR2BGR_EA = GPUCV_COLOR_BAYERBGGR2BGR_EA;
inline constexpr int COLOR_BayerGBRG2BGR_EA = GPUCV_COLOR_BAYERGBRG2BGR_EA;
inline constexpr int COLOR_RGB2RGBA = GPUCV_COLOR_RGB2RGBA;
inline constexpr int COLOR_RGBA2RGB = GPUCV_COLOR_RGBA2RGB;
inline constexpr int COLOR_RGB2BGRA = GPUCV_COLOR_RGB2BGRA;
inline constexpr int COLOR_BGRA2RGB = GPUCV_COLOR_BGRA2RGB;
inline constexpr int COLOR_RGB2BGR = GPUCV_COLOR_RGB2BGR;
inline constexpr int COLOR_RGBA2BGRA = GPUCV_COLOR_RGBA2BGRA;
inline constexpr int COLOR_GRAY2RGB = GPUCV_COLOR_GRAY2RGB;
inline constexpr int COLOR_GRAY2RGBA = GPUCV_COLOR_GRAY2RGBA;
inline constexpr int COLOR_BayerRG2RGB = GPUCV_COLOR_BAYERRG2RGB;
inline constexpr int COLOR_BayerGR2RGB = GPUCV_COLOR_BAYERGR2RGB;
inline constexpr int COLOR_BayerBG2RGB = GPUCV_COLOR_BAYERBG2RGB;
inline constexpr int COLOR_BayerGB2RGB = GPUCV_COLOR_BAYERGB2RGB;
inline constexpr int COLOR_BayerRG2RGB_VNG = GPUCV_COLOR_BAYERRG2RGB_VNG;
inline constexpr int COLOR_BayerGR2RGB_VNG = GPUCV_COLOR_BAYERGR2RGB_VNG;
inline constexpr int COLOR_BayerBG2RGB_VNG = GPUCV_COLOR_BAYERBG2RGB_VNG;
inline constexpr int COLOR_BayerGB2RGB_VNG = GPUCV_COLOR_BAYERGB2RGB_VNG;
inline constexpr int COLOR_YUV420I2RGB = GPUCV_COLOR_YUV420I2RGB;
inline constexpr int COLOR_YUV420I2BGR = GPUCV_COLOR_YUV420I2BGR;
inline constexpr int COLOR_YUV420sp2RGB = GPUCV_COLOR_YUV420SP2RGB;
inline constexpr int COLOR_YUV420sp2BGR = GPUCV_COLOR_YUV420SP2BGR;
inline constexpr int COLOR_YUV420I2RGBA = GPUCV_COLOR_YUV420I2RGBA;
inline constexpr int COLOR_YUV420I2BGRA = GPUCV_COLOR_YUV420I2BGRA;
inline constexpr int COLOR_YUV420sp2RGBA = GPUCV_COLOR_YUV420SP2RGBA;
inline constexpr int COLOR_YUV420sp2BGRA = GPUCV_COLOR_YUV420SP2BGRA;
inline constexpr int COLOR_YUV420p2RGB = GPUCV_COLOR_YUV420P2RGB;
inline constexpr int COLOR_YUV420p2BGR = GPUCV_COLOR_YUV420P2BGR;
inline constexpr int COLOR_YUV2RGB_I420 = GPUCV_COLOR_YUV2RGB_I420;
inline constexpr int COLOR_YUV2BGR_I420 = GPUCV_COLOR_YUV2BGR_I420;
inline constexpr int COLOR_YUV420p2RGBA = GPUCV_COLOR_YUV420P2RGBA;
inline constexpr int COLOR_YUV420p2BGRA = GPUCV_COLOR_YUV420P2BGRA;
inline constexpr int COLOR_YUV2RGBA_I420 = GPUCV_COLOR_YUV2RGBA_I420;
inline constexpr int COLOR_YUV2BGRA_I420 = GPUCV_COLOR_YUV2BGRA_I420;
inline constexpr int COLOR_YUV2GRAY_NV21 = GPUCV_COLOR_YUV2GRAY_NV21;
inline constexpr int COLOR_YUV2GRAY_NV12 = GPUCV_COLOR_YUV2GRAY_NV12;
inline constexpr int COLOR_YUV2GRAY_YV12 = GPUCV_COLOR_YUV2GRAY_YV12;
inline constexpr int COLOR_YUV2GRAY_IYUV = GPUCV_COLOR_YUV2GRAY_IYUV;
inline constexpr int COLOR_YUV2GRAY_I420 = GPUCV_COLOR_YUV2GRAY_I420;
inline constexpr int COLOR_YUV420sp2GRAY = GPUCV_COLOR_YUV420SP2GRAY;
inline constexpr int COLOR_YUV420p2GRAY = GPUCV_COLOR_YUV420P2GRAY;
inline constexpr int COLOR_YUV2RGB_Y422 = GPUCV_COLOR_YUV2RGB_Y422;
inline constexpr int COLOR_YUV2RGB_UYNV = GPUCV_COLOR_YUV2RGB_UYNV;
inline constexpr int COLOR_YUV2BGR_Y422 = GPUCV_COLOR_YUV2BGR_Y422;
inline constexpr int COLOR_YUV2BGR_UYNV = GPUCV_COLOR_YUV2BGR_UYNV;
inline constexpr int COLOR_YUV2RGBA_Y422 = GPUCV_COLOR_YUV2RGBA_Y422;
inline constexpr int COLOR_YUV2RGBA_UYNV = GPUCV_COLOR_YUV2RGBA_UYNV;
inline constexpr int COLOR_YUV2BGRA_Y422 = GPUCV_COLOR_YUV2BGRA_Y422;
inline constexpr int COLOR_YUV2BGRA_UYNV = GPUCV_COLOR_YUV2BGRA_UYNV;
inline constexpr int COLOR_YUV2RGB_YUYV = GPUCV_COLOR_YUV2RGB_YUYV;
inline constexpr int COLOR_YUV2RGB_YUNV = GPUCV_COLOR_YUV2RGB_YUNV;
inline constexpr int COLOR_YUV2BGR_YUYV = GPUCV_COLOR_YUV2BGR_YUYV;
inline constexpr int COLOR_YUV2BGR_YUNV = GPUCV_COLOR_YUV2BGR_YUNV;
inline constexpr int COLOR_YUV2RGBA_YUYV = GPUCV_COLOR_YUV2RGBA_YUYV;
inline constexpr int COLOR_YUV2RGBA_YUNV = GPUCV_COLOR_YUV2RGBA_YUNV;
inline constexpr int COLOR_YUV2BGRA_YUYV = GPUCV_COLOR_YUV2BGRA_YUYV;
inline constexpr int COLOR_YUV2BGRA_YUNV = GPUCV_COLOR_YUV2BGRA_YUNV;
inline constexpr int COLOR_YUV2GRAY_Y422 = GPUCV_COLOR_YUV2GRAY_Y422;
inline constexpr int COLOR_YUV2GRAY_UYNV = GPUCV_COLOR_YUV2GRAY_UYNV;
inline constexpr int COLOR_YUV2GRAY_YVYU = GPUCV_COLOR_YUV2GRAY_YVYU;
inline constexpr int COLOR_YUV2GRAY_YUYV = GPUCV_COLOR_YUV2GRAY_YUYV;
inline constexpr int COLOR_YUV2GRAY_YUNV = GPUCV_COLOR_YUV2GRAY_YUNV;
inline constexpr int COLOR_RGB2YUV_IYUV = GPUCV_COLOR_RGB2YUV_IYUV;
inline constexpr int COLOR_BGR2YUV_IYUV = GPUCV_COLOR_BGR2YUV_IYUV;
inline constexpr int COLOR_RGBA2YUV_IYUV = GPUCV_COLOR_RGBA2YUV_IYUV;
inline constexpr int COLOR_BGRA2YUV_IYUV = GPUCV_COLOR_BGRA2YUV_IYUV;
inline constexpr int COLOR_BayerRG2RGB_EA = GPUCV_COLOR_BAYERRG2RGB_EA;
inline constexpr int COLOR_BayerGR2RGB_EA = GPUCV_COLOR_BAYERGR2RGB_EA;
inline constexpr int COLOR_BayerBG2RGB_EA = GPUCV_COLOR_BAYERBG2RGB_EA;
inline constexpr int COLOR_BayerGB2RGB_EA = GPUCV_COLOR_BAYERGB2RGB_EA;
inline constexpr int COLOR_COLORCVT_MAX = GPUCV_COLOR_COLORCVT_MAX;
inline constexpr int COLOR_BayerRGGB2RGB = GPUCV_COLOR_BAYERRGGB2RGB;
inline constexpr int COLOR_BayerGRBG2RGB = GPUCV_COLOR_BAYERGRBG2RGB;
inline constexpr int COLOR_BayerBGGR2RGB = GPUCV_COLOR_BAYERBGGR2RGB;
inline constexpr int COLOR_BayerGBRG2RGB = GPUCV_COLOR_BAYERGBRG2RGB;
inline constexpr int COLOR_BayerRGGB2RGB_EA = GPUCV_COLOR_BAYERRGGB2RGB_EA;
inline constexpr int COLOR_BayerGRBG2RGB_EA = GPUCV_COLOR_BAYERGRBG2RGB_EA;
inline constexpr int COLOR_BayerBGGR2RGB_EA = GPUCV_COLOR_BAYERBGGR2RGB_EA;
inline constexpr int COLOR_BayerGBRG2RGB_EA = GPUCV_COLOR_BAYERGBRG2RGB_EA;

// A Bayer layout, and what to make of it.
//
// A code names the first two samples of the first row, or the top left 2x2 samples in row order. The MHT codes use the
// filters of Malvar, He and Cutler. The others are bilinear.

inline constexpr int COLOR_BayerBG2BGR_MHT = GPUCV_COLOR_BAYERBG2BGR_MHT;
inline constexpr int COLOR_BayerGB2BGR_MHT = GPUCV_COLOR_BAYERGB2BGR_MHT;
inline constexpr int COLOR_BayerRG2BGR_MHT = GPUCV_COLOR_BAYERRG2BGR_MHT;
inline constexpr int COLOR_BayerGR2BGR_MHT = GPUCV_COLOR_BAYERGR2BGR_MHT;
inline constexpr int COLOR_BayerBG2GRAY_MHT = GPUCV_COLOR_BAYERBG2GRAY_MHT;
inline constexpr int COLOR_BayerGB2GRAY_MHT = GPUCV_COLOR_BAYERGB2GRAY_MHT;
inline constexpr int COLOR_BayerRG2GRAY_MHT = GPUCV_COLOR_BAYERRG2GRAY_MHT;
inline constexpr int COLOR_BayerGR2GRAY_MHT = GPUCV_COLOR_BAYERGR2GRAY_MHT;
inline constexpr int COLOR_BayerRGGB2BGR_MHT = GPUCV_COLOR_BAYERRGGB2BGR_MHT;
inline constexpr int COLOR_BayerGRBG2BGR_MHT = GPUCV_COLOR_BAYERGRBG2BGR_MHT;
inline constexpr int COLOR_BayerBGGR2BGR_MHT = GPUCV_COLOR_BAYERBGGR2BGR_MHT;
inline constexpr int COLOR_BayerGBRG2BGR_MHT = GPUCV_COLOR_BAYERGBRG2BGR_MHT;
inline constexpr int COLOR_BayerRGGB2GRAY_MHT = GPUCV_COLOR_BAYERRGGB2GRAY_MHT;
inline constexpr int COLOR_BayerGRBG2GRAY_MHT = GPUCV_COLOR_BAYERGRBG2GRAY_MHT;
inline constexpr int COLOR_BayerBGGR2GRAY_MHT = GPUCV_COLOR_BAYERBGGR2GRAY_MHT;
inline constexpr int COLOR_BayerGBRG2GRAY_MHT = GPUCV_COLOR_BAYERGBRG2GRAY_MHT;
inline constexpr int COLOR_BayerBG2RGB_MHT = GPUCV_COLOR_BAYERBG2RGB_MHT;
inline constexpr int COLOR_BayerGB2RGB_MHT = GPUCV_COLOR_BAYERGB2RGB_MHT;
inline constexpr int COLOR_BayerRG2RGB_MHT = GPUCV_COLOR_BAYERRG2RGB_MHT;
inline constexpr int COLOR_BayerGR2RGB_MHT = GPUCV_COLOR_BAYERGR2RGB_MHT;
inline constexpr int COLOR_BayerRGGB2RGB_MHT = GPUCV_COLOR_BAYERRGGB2RGB_MHT;
inline constexpr int COLOR_BayerGRBG2RGB_MHT = GPUCV_COLOR_BAYERGRBG2RGB_MHT;
inline constexpr int COLOR_BayerBGGR2RGB_MHT = GPUCV_COLOR_BAYERBGGR2RGB_MHT;
inline constexpr int COLOR_BayerGBRG2RGB_MHT = GPUCV_COLOR_BAYERGBRG2RGB_MHT;

// How AlphaComp lays its first image against its second.

/// The first in front of the second.
inline constexpr int ALPHA_OVER = GPUCV_ALPHA_OVER;
/// The first, where the second is.
inline constexpr int ALPHA_IN = GPUCV_ALPHA_IN;
/// The first, where the second is not.
inline constexpr int ALPHA_OUT = GPUCV_ALPHA_OUT;
/// The first in front of the second, only where the second is.
inline constexpr int ALPHA_ATOP = GPUCV_ALPHA_ATOP;
/// Each, where the other is not.
inline constexpr int ALPHA_XOR = GPUCV_ALPHA_XOR;
/// The sum of both.
inline constexpr int ALPHA_PLUS = GPUCV_ALPHA_PLUS;
/// Over, for colours that are already multiplied by their alpha.
inline constexpr int ALPHA_OVER_PREMUL = GPUCV_ALPHA_OVER_PREMUL;
/// In, for such colours.
inline constexpr int ALPHA_IN_PREMUL = GPUCV_ALPHA_IN_PREMUL;
/// Out, for such colours.
inline constexpr int ALPHA_OUT_PREMUL = GPUCV_ALPHA_OUT_PREMUL;
/// Atop, for such colours.
inline constexpr int ALPHA_ATOP_PREMUL = GPUCV_ALPHA_ATOP_PREMUL;
/// Xor, for such colours.
inline constexpr int ALPHA_XOR_PREMUL = GPUCV_ALPHA_XOR_PREMUL;
/// Plus, for such colours.
inline constexpr int ALPHA_PLUS_PREMUL = GPUCV_ALPHA_PLUS_PREMUL;
/// The first, with its colour multiplied by its alpha.
inline constexpr int ALPHA_PREMUL = GPUCV_ALPHA_PREMUL;

// What lies outside an image.

/// A given value.
inline constexpr int BORDER_CONSTANT = GPUCV_BORDER_CONSTANT;
/// The nearest edge pixel: aaa|abc.
inline constexpr int BORDER_REPLICATE = GPUCV_BORDER_REPLICATE;
/// The image mirrored, edge included: cba|abc.
inline constexpr int BORDER_REFLECT = GPUCV_BORDER_REFLECT;
/// The image repeated: abc|abc.
inline constexpr int BORDER_WRAP = GPUCV_BORDER_WRAP;
/// The image mirrored about its edge pixel: cb|abc.
inline constexpr int BORDER_REFLECT_101 = GPUCV_BORDER_REFLECT_101;
inline constexpr int BORDER_NEGATIVE_ONE = GPUCV_BORDER_NEGATIVE_ONE;
inline constexpr int BORDER_DEFAULT = GPUCV_BORDER_DEFAULT;
inline constexpr int BORDER_TRANSPARENT = GPUCV_BORDER_TRANSPARENT;
inline constexpr int BORDER_ISOLATED = GPUCV_BORDER_ISOLATED;

// How far apart two descriptors are.

/// The sum of the absolute differences.
inline constexpr int NORM_L1 = GPUCV_NORM_L1;
/// The square root of the sum of the squared differences.
inline constexpr int NORM_L2 = GPUCV_NORM_L2;
/// The sum of the squared differences.
inline constexpr int NORM_L2SQR = GPUCV_NORM_L2SQR;
/// The number of bits that differ.
inline constexpr int NORM_HAMMING = GPUCV_NORM_HAMMING;
/// The number of pairs of bits that differ, for ORB with a `wta_k` of 3 or 4.
inline constexpr int NORM_HAMMING2 = GPUCV_NORM_HAMMING2;

// The order of the blocks in a HOG descriptor.

/// Row by row.
inline constexpr int DESCR_FORMAT_ROW_BY_ROW = GPUCV_DESCR_FORMAT_ROW_BY_ROW;
/// Column by column, as in CPU OpenCV.
inline constexpr int DESCR_FORMAT_COL_BY_COL = GPUCV_DESCR_FORMAT_COL_BY_COL;

// How many neighbouring pixels of a ring make a FAST corner, and how many the ring has.
//
// As on the CPU, one of each two ring pixels that are 8 steps apart must differ from the centre too. So a ring of 8
// finds only spots.

/// 5 of 8.
inline constexpr int FAST_TYPE_5_8 = GPUCV_FAST_TYPE_5_8;
/// 7 of 12.
inline constexpr int FAST_TYPE_7_12 = GPUCV_FAST_TYPE_7_12;
/// 9 of 16.
inline constexpr int FAST_TYPE_9_16 = GPUCV_FAST_TYPE_9_16;

// What ORB ranks its corners by.

/// Harris's measure.
inline constexpr int ORB_HARRIS_SCORE = GPUCV_ORB_HARRIS_SCORE;
/// FAST's response, which is quicker and less stable.
inline constexpr int ORB_FAST_SCORE = GPUCV_ORB_FAST_SCORE;

// How a file is read. All but `Unchanged` are flags that can be added up.

/// With its own depth and its alpha, and not turned by its EXIF orientation.
inline constexpr int IMREAD_UNCHANGED = GPUCV_IMREAD_UNCHANGED;
/// As one channel.
inline constexpr int IMREAD_GRAYSCALE = GPUCV_IMREAD_GRAYSCALE;
/// As BGR.
inline constexpr int IMREAD_COLOR = GPUCV_IMREAD_COLOR;
/// With its own depth, not as 8U.
inline constexpr int IMREAD_ANYDEPTH = GPUCV_IMREAD_ANYDEPTH;
/// As BGR if it has colour, else as one channel.
inline constexpr int IMREAD_ANYCOLOR = GPUCV_IMREAD_ANYCOLOR;
/// Ignored.
inline constexpr int IMREAD_LOAD_GDAL = GPUCV_IMREAD_LOAD_GDAL;
/// As one channel, at half the size.
inline constexpr int IMREAD_REDUCED_GRAYSCALE_2 = GPUCV_IMREAD_REDUCED_GRAYSCALE_2;
/// As BGR, at half the size.
inline constexpr int IMREAD_REDUCED_COLOR_2 = GPUCV_IMREAD_REDUCED_COLOR_2;
/// As one channel, at a quarter of the size.
inline constexpr int IMREAD_REDUCED_GRAYSCALE_4 = GPUCV_IMREAD_REDUCED_GRAYSCALE_4;
/// As BGR, at a quarter of the size.
inline constexpr int IMREAD_REDUCED_COLOR_4 = GPUCV_IMREAD_REDUCED_COLOR_4;
/// As one channel, at an eighth of the size.
inline constexpr int IMREAD_REDUCED_GRAYSCALE_8 = GPUCV_IMREAD_REDUCED_GRAYSCALE_8;
/// As BGR, at an eighth of the size.
inline constexpr int IMREAD_REDUCED_COLOR_8 = GPUCV_IMREAD_REDUCED_COLOR_8;
/// Not turned by its EXIF orientation.
inline constexpr int IMREAD_IGNORE_ORIENTATION = GPUCV_IMREAD_IGNORE_ORIENTATION;
/// As RGB.
inline constexpr int IMREAD_COLOR_RGB = GPUCV_IMREAD_COLOR_RGB;
inline constexpr int IMREAD_COLOR_BGR = GPUCV_IMREAD_COLOR_BGR;

// An option for writing a file. An option of another format, or a value that is not listed, is an error.

/// 0 to 100; 95 if absent.
inline constexpr int IMWRITE_JPEG_QUALITY = GPUCV_IMWRITE_JPEG_QUALITY;
/// 1 for a progressive file; 0 if absent.
inline constexpr int IMWRITE_JPEG_PROGRESSIVE = GPUCV_IMWRITE_JPEG_PROGRESSIVE;
/// 1 to fit the Huffman tables to the image; 0 if absent.
inline constexpr int IMWRITE_JPEG_OPTIMIZE = GPUCV_IMWRITE_JPEG_OPTIMIZE;
/// Blocks from one restart marker to the next, up to 65535; 0, for no markers, if absent.
inline constexpr int IMWRITE_JPEG_RST_INTERVAL = GPUCV_IMWRITE_JPEG_RST_INTERVAL;
/// 0 to 100; `JpegQuality` if absent.
inline constexpr int IMWRITE_JPEG_LUMA_QUALITY = GPUCV_IMWRITE_JPEG_LUMA_QUALITY;
/// 0 to 100; the luma's if absent.
inline constexpr int IMWRITE_JPEG_CHROMA_QUALITY = GPUCV_IMWRITE_JPEG_CHROMA_QUALITY;
/// 0 to 9; a fast setting if absent.
inline constexpr int IMWRITE_PNG_COMPRESSION = GPUCV_IMWRITE_PNG_COMPRESSION;
/// Only 0, the default strategy.
inline constexpr int IMWRITE_PNG_STRATEGY = GPUCV_IMWRITE_PNG_STRATEGY;
/// 1 to store one channel of 8U as black where it is 0 and white elsewhere; 0 if absent.
inline constexpr int IMWRITE_PNG_BILEVEL = GPUCV_IMWRITE_PNG_BILEVEL;
/// 0 to store a PNM file as text; 1 if absent.
inline constexpr int IMWRITE_PXM_BINARY = GPUCV_IMWRITE_PXM_BINARY;
/// 1 to 100; lossless if it is above that or absent.
inline constexpr int IMWRITE_WEBP_QUALITY = GPUCV_IMWRITE_WEBP_QUALITY;
/// 1 for none, 5 for LZW, 8 or 32946 for Deflate, 32773 for PackBits; 5 if absent.
inline constexpr int IMWRITE_TIFF_COMPRESSION = GPUCV_IMWRITE_TIFF_COMPRESSION;

// How a template is scored against the window under it. A normed score is divided by the lengths of both.

/// The sum of squared differences. The least is the best.
inline constexpr int TM_SQDIFF = GPUCV_TM_SQDIFF;
/// Sqdiff, normed, and at most 1.
inline constexpr int TM_SQDIFF_NORMED = GPUCV_TM_SQDIFF_NORMED;
/// The sum of products.
inline constexpr int TM_CCORR = GPUCV_TM_CCORR;
/// Ccorr, normed.
inline constexpr int TM_CCORR_NORMED = GPUCV_TM_CCORR_NORMED;
/// The sum of products, with each channel's mean taken off both.
inline constexpr int TM_CCOEFF = GPUCV_TM_CCOEFF;
/// Ccoeff, normed: from -1 to 1.
inline constexpr int TM_CCOEFF_NORMED = GPUCV_TM_CCOEFF_NORMED;

// What a morphology filter computes.

/// The least value under the kernel.
inline constexpr int MORPH_ERODE = GPUCV_MORPH_ERODE;
/// The greatest value under the kernel.
inline constexpr int MORPH_DILATE = GPUCV_MORPH_DILATE;
/// Erode, then Dilate.
inline constexpr int MORPH_OPEN = GPUCV_MORPH_OPEN;
/// Dilate, then Erode.
inline constexpr int MORPH_CLOSE = GPUCV_MORPH_CLOSE;
/// Dilate less Erode.
inline constexpr int MORPH_GRADIENT = GPUCV_MORPH_GRADIENT;
/// The image less Open.
inline constexpr int MORPH_TOPHAT = GPUCV_MORPH_TOPHAT;
/// Close less the image.
inline constexpr int MORPH_BLACKHAT = GPUCV_MORPH_BLACKHAT;
/// Where a binary 8U image is set under each 1 of the kernel, and clear under each -1.
inline constexpr int MORPH_HITMISS = GPUCV_MORPH_HITMISS;

// The shape of a structuring element.

/// All of the rectangle.
inline constexpr int MORPH_RECT = GPUCV_MORPH_RECT;
/// The anchor's row and column.
inline constexpr int MORPH_CROSS = GPUCV_MORPH_CROSS;
/// The ellipse that fills the rectangle.
inline constexpr int MORPH_ELLIPSE = GPUCV_MORPH_ELLIPSE;
inline constexpr int MORPH_CUSTOM = GPUCV_MORPH_CUSTOM;

// Options of Farneback's optical flow, which may be added.

/// Starts from no motion, and weighs a window's pixels equally.
inline constexpr int OPTFLOW_DEFAULT = GPUCV_OPTFLOW_DEFAULT;
/// Starts from what `flow` holds.
inline constexpr int OPTFLOW_USE_INITIAL_FLOW = GPUCV_OPTFLOW_USE_INITIAL_FLOW;
/// Weighs a window's pixels by a Gaussian.
inline constexpr int OPTFLOW_FARNEBACK_GAUSSIAN = GPUCV_OPTFLOW_FARNEBACK_GAUSSIAN;

// How a frame holds its colours.

/// Blue, green, red and perhaps alpha, or one channel of grey.
inline constexpr int FRAME_BGR = GPUCV_FRAME_BGR;
/// The same with red first.
inline constexpr int FRAME_RGB = GPUCV_FRAME_RGB;
/// 8-bit luma, and a plane of half its width and height with pairs of U and V.
inline constexpr int FRAME_NV12 = GPUCV_FRAME_NV12;
/// Nv12 with V before U.
inline constexpr int FRAME_NV21 = GPUCV_FRAME_NV21;
/// Nv12 with 16-bit samples, whose high 10 bits are used.
inline constexpr int FRAME_P010 = GPUCV_FRAME_P010;
/// 8-bit luma, and planes of U and of V with half its width and height.
inline constexpr int FRAME_I420 = GPUCV_FRAME_I420;

// The ITU-R recommendation whose weights make luma and chroma of red, green and blue.

/// Standard-definition video, and JPEG.
inline constexpr int YUV_BT601 = GPUCV_YUV_BT601;
/// High-definition video.
inline constexpr int YUV_BT709 = GPUCV_YUV_BT709;
/// Ultra-high-definition video, with non-constant luminance.
inline constexpr int YUV_BT2020 = GPUCV_YUV_BT2020;

// How a frame is brought to a model's size.

/// Each side is scaled to its own length.
inline constexpr int FIT_STRETCH = GPUCV_FIT_STRETCH;
/// The frame keeps its shape, and lies whole in the middle, between two bars.
inline constexpr int FIT_LETTERBOX = GPUCV_FIT_LETTERBOX;
/// The frame keeps its shape and covers the result, which is its middle.
inline constexpr int FIT_CENTER_CROP = GPUCV_FIT_CENTER_CROP;

// The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W).

/// Each frame is a plane for each channel.
inline constexpr int TENSOR_NCHW = GPUCV_TENSOR_NCHW;
/// Each frame is an image whose pixels have the channels.
inline constexpr int TENSOR_NHWC = GPUCV_TENSOR_NHWC;

// How an image is sampled between its pixels. Add `HalfPixel` to make Resize sample as CPU OpenCV does, or `Antialias`
// to make it filter as Pillow and PyTorch do.

/// One pixel.
inline constexpr int INTER_NEAREST = GPUCV_INTER_NEAREST;
/// Bilinear, over 2x2 pixels.
inline constexpr int INTER_LINEAR = GPUCV_INTER_LINEAR;
/// Bicubic, over 4x4 pixels.
inline constexpr int INTER_CUBIC = GPUCV_INTER_CUBIC;
/// The mean of the area that a pixel covers.
inline constexpr int INTER_AREA = GPUCV_INTER_AREA;
/// Lanczos, over 8x8 pixels.
inline constexpr int INTER_LANCZOS4 = GPUCV_INTER_LANCZOS4;
/// Bilinear with 8-bit weights, as CPU OpenCV's bit-exact mode.
inline constexpr int INTER_LINEAR_EXACT = GPUCV_INTER_LINEAR_EXACT;
/// The pixel nearest to the centre, as CPU OpenCV's bit-exact mode.
inline constexpr int INTER_NEAREST_EXACT = GPUCV_INTER_NEAREST_EXACT;
inline constexpr int INTER_HALF_PIXEL = GPUCV_INTER_HALF_PIXEL;
inline constexpr int INTER_ANTIALIAS = GPUCV_INTER_ANTIALIAS;

// How Flip mirrors. `Horizontal` plus `Vertical` is the same as `Both`.

/// Left to right and top to bottom.
inline constexpr int FLIP_BOTH = GPUCV_FLIP_BOTH;
/// Top to bottom, as in Emgu CV and as OpenCV's flip code 0.
inline constexpr int FLIP_NONE = GPUCV_FLIP_NONE;
/// Left to right.
inline constexpr int FLIP_HORIZONTAL = GPUCV_FLIP_HORIZONTAL;
/// Top to bottom.
inline constexpr int FLIP_VERTICAL = GPUCV_FLIP_VERTICAL;

// A measure of all the elements of an image. The Norm of two images also takes `Relative` or `Diff` added to it.

/// The largest absolute value.
inline constexpr int NORM_INF = GPUCV_NORM_INF;
/// The range from the smallest to the largest. Only Normalize takes it.
inline constexpr int NORM_MINMAX = GPUCV_NORM_MINMAX;
inline constexpr int NORM_TYPE_MASK = GPUCV_NORM_TYPE_MASK;
inline constexpr int NORM_RELATIVE = GPUCV_NORM_RELATIVE;
inline constexpr int NORM_DIFF = GPUCV_NORM_DIFF;
inline constexpr int NORM_DIFF_INF = GPUCV_NORM_DIFF_INF;
inline constexpr int NORM_DIFF_L1 = GPUCV_NORM_DIFF_L1;
inline constexpr int NORM_DIFF_L2 = GPUCV_NORM_DIFF_L2;
inline constexpr int NORM_RELATIVE_INF = GPUCV_NORM_RELATIVE_INF;
inline constexpr int NORM_RELATIVE_L1 = GPUCV_NORM_RELATIVE_L1;
inline constexpr int NORM_RELATIVE_L2 = GPUCV_NORM_RELATIVE_L2;

// What Reduce leaves of an image.

/// One row: a pixel for each column.
inline constexpr int REDUCE_DIMENSION_SINGLE_ROW = GPUCV_REDUCE_DIMENSION_SINGLE_ROW;
/// One column: a pixel for each row.
inline constexpr int REDUCE_DIMENSION_SINGLE_COL = GPUCV_REDUCE_DIMENSION_SINGLE_COL;
/// Reduce refuses it.
inline constexpr int REDUCE_DIMENSION_AUTO = GPUCV_REDUCE_DIMENSION_AUTO;

// What Reduce takes of each row or column.

/// The sum.
inline constexpr int REDUCE_SUM = GPUCV_REDUCE_SUM;
/// The mean.
inline constexpr int REDUCE_AVG = GPUCV_REDUCE_AVG;
/// The largest element.
inline constexpr int REDUCE_MAX = GPUCV_REDUCE_MAX;
/// The smallest element.
inline constexpr int REDUCE_MIN = GPUCV_REDUCE_MIN;
/// The sum of the squares.
inline constexpr int REDUCE_SUM2 = GPUCV_REDUCE_SUM2;

/// OpenCV CUDA's methods of labelling. Here both give the same labels by the same method.
enum ConnectedComponentsAlgorithmsTypes {
    CCL_DEFAULT = GPUCV_CCL_DEFAULT,
    CCL_BKE = GPUCV_CCL_BKE,
};
namespace cuda {
using gpucv::ConnectedComponentsAlgorithmsTypes;
using gpucv::CCL_DEFAULT;
using gpucv::CCL_BKE;
}  // namespace cuda

// The columns of the statistics of connected components.

/// The first column of the bounding box.
inline constexpr int CC_STAT_LEFT = GPUCV_CC_STAT_LEFT;
/// Its first row.
inline constexpr int CC_STAT_TOP = GPUCV_CC_STAT_TOP;
/// Its width.
inline constexpr int CC_STAT_WIDTH = GPUCV_CC_STAT_WIDTH;
/// Its height.
inline constexpr int CC_STAT_HEIGHT = GPUCV_CC_STAT_HEIGHT;
/// The number of pixels.
inline constexpr int CC_STAT_AREA = GPUCV_CC_STAT_AREA;
/// The number of columns.
inline constexpr int CC_STAT_MAX = GPUCV_CC_STAT_MAX;

/// The highest order of the moments that are computed.
enum MomentsOrder {
    FIRST_ORDER_MOMENTS = GPUCV_FIRST_ORDER_MOMENTS,
    SECOND_ORDER_MOMENTS = GPUCV_SECOND_ORDER_MOMENTS,
    THIRD_ORDER_MOMENTS = GPUCV_THIRD_ORDER_MOMENTS,
};
namespace cuda {
using gpucv::MomentsOrder;
using gpucv::FIRST_ORDER_MOMENTS;
using gpucv::SECOND_ORDER_MOMENTS;
using gpucv::THIRD_ORDER_MOMENTS;
}  // namespace cuda

// How the distance between two pixels is measured.

/// |dx| + |dy|.
inline constexpr int DIST_L1 = GPUCV_DIST_L1;
/// The straight line.
inline constexpr int DIST_L2 = GPUCV_DIST_L2;
/// The greater of |dx| and |dy|.
inline constexpr int DIST_C = GPUCV_DIST_C;

// How the mean around a pixel is taken.

/// All pixels of the block weigh the same.
inline constexpr int ADAPTIVE_THRESH_MEAN_C = GPUCV_ADAPTIVE_THRESH_MEAN_C;
/// They are weighted by a Gaussian, whose sigma is 0.15 times the block's side plus 0.35.
inline constexpr int ADAPTIVE_THRESH_GAUSSIAN_C = GPUCV_ADAPTIVE_THRESH_GAUSSIAN_C;

// Which matrices Gemm transposes. The flags are added together.

/// None.
inline constexpr int GEMM_DEFAULT = GPUCV_GEMM_DEFAULT;
/// The left factor.
inline constexpr int GEMM_1_T = GPUCV_GEMM_1_T;
/// The right factor.
inline constexpr int GEMM_2_T = GPUCV_GEMM_2_T;
/// The matrix that is added.
inline constexpr int GEMM_3_T = GPUCV_GEMM_3_T;

// Flags of Dft, to be added together.

/// From a signal to its spectrum.
inline constexpr int DFT_FORWARD = GPUCV_DFT_FORWARD;
/// From a spectrum to its signal.
inline constexpr int DFT_INVERSE = GPUCV_DFT_INVERSE;
/// Divides by the number of points in a transform.
inline constexpr int DFT_SCALE = GPUCV_DFT_SCALE;
/// Transforms each row by itself.
inline constexpr int DFT_ROWS = GPUCV_DFT_ROWS;
/// Gives the whole spectrum of real data, not half of it.
inline constexpr int DFT_COMPLEX_OUTPUT = GPUCV_DFT_COMPLEX_OUTPUT;
/// Gives one channel.
inline constexpr int DFT_REAL_OUTPUT = GPUCV_DFT_REAL_OUTPUT;
/// Demands a complex source.
inline constexpr int DFT_COMPLEX_INPUT = GPUCV_DFT_COMPLEX_INPUT;
inline constexpr int DFT_INV_SCALE = GPUCV_DFT_INV_SCALE;

// The paths of semi-global matching.

/// Eight: along the rows, the columns and the diagonals.
inline constexpr int SGM_MODE_HH = GPUCV_SGM_MODE_HH;
/// Four: along the rows and the columns.
inline constexpr int SGM_MODE_HH4 = GPUCV_SGM_MODE_HH4;

// What an array handle holds.

/// An image in host memory.
inline constexpr int ARRAY_KIND_MAT = GPUCV_ARRAY_KIND_MAT;
/// An image on a device.
inline constexpr int ARRAY_KIND_GPU_MAT = GPUCV_ARRAY_KIND_GPU_MAT;
/// A constant, with a value for each channel.
inline constexpr int ARRAY_KIND_SCALAR = GPUCV_ARRAY_KIND_SCALAR;
/// An image on an OpenCL device, which users' kernels take.
inline constexpr int ARRAY_KIND_UMAT = GPUCV_ARRAY_KIND_UMAT;
/// A constant, with one value for all channels.
inline constexpr int ARRAY_KIND_NUMBER = GPUCV_ARRAY_KIND_NUMBER;

}  // namespace gpucv
