# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module GpuCV
  # What Threshold makes of a value x, given the threshold t and the maximum m. Add `Otsu` to have t chosen.
  module ThresholdType
    extend Enum

    # m where x is above t, else 0.
    BINARY = 0
    # 0 where x is above t, else m.
    BINARY_INV = 1
    # t where x is above t, else x.
    TRUNC = 2
    # x where x is above t, else 0.
    TO_ZERO = 3
    # 0 where x is above t, else x.
    TO_ZERO_INV = 4
    MASK = 7
    OTSU = 8
    TRIANGLE = 16
  end

  # How Compare relates a to b.
  module CmpType
    extend Enum

    # a is b.
    EQUAL = 0
    # a is above b.
    GREATER_THAN = 1
    # a is b or above it.
    GREATER_EQUAL = 2
    # a is below b.
    LESS_THAN = 3
    # a is b or below it.
    LESS_EQUAL = 4
    # a is not b.
    NOT_EQUAL = 5
  end

  # What a call reports. Anything but `Ok` comes with a message from `gpucv_last_error`.
  module Status
    extend Enum

    # The call succeeded.
    OK = 0
    # An argument has a value, size or type that the call does not accept.
    BAD_ARGUMENT = 1
    # A handle is null, released or of the wrong kind.
    BAD_HANDLE = 2
    # The device, or a stream that is recording, cannot do this.
    UNSUPPORTED = 3
    # There is no device to run on.
    NO_DEVICE = 4
    # Device or host memory ran out, or `GPUCV_MEMORY_LIMIT` was reached.
    OUT_OF_MEMORY = 5
    # A kernel did not compile. The message holds the build log.
    COMPILE = 6
    # The driver reported a failure.
    DRIVER = 7
    # An image file could not be read, decoded, encoded or written.
    FILE = 8
    # The process is exiting, or is a child forked after the first use of a device.
    UNAVAILABLE = 9
    # A defect in gpucv.
    INTERNAL = 10
  end

  # The type of one channel of one pixel.
  module DepthType
    extend Enum

    # The source's depth.
    DEFAULT = -1
    # 8-bit unsigned.
    CV8U = 0
    # 8-bit signed.
    CV8S = 1
    # 16-bit unsigned.
    CV16U = 2
    # 16-bit signed.
    CV16S = 3
    # 32-bit signed.
    CV32S = 4
    # 32-bit floating point.
    CV32F = 5
    # 64-bit floating point.
    CV64F = 6
    # 16-bit floating point.
    CV16F = 7
  end

  # A conversion between colour spaces or channel orders. Each name reads "from, 2, to".
  #
  # A Bayer code of four letters names the sensor's top left 2x2 samples in row order, here and in Demosaicing.
  module ColorConversion
    extend Enum

    BGR2BGRA = 0
    BGRA2BGR = 1
    BGR2RGBA = 2
    RGBA2BGR = 3
    BGR2RGB = 4
    BGRA2RGBA = 5
    BGR2GRAY = 6
    RGB2GRAY = 7
    GRAY2BGR = 8
    GRAY2BGRA = 9
    BGRA2GRAY = 10
    RGBA2GRAY = 11
    BGR2BGR565 = 12
    RGB2BGR565 = 13
    BGR5652BGR = 14
    BGR5652RGB = 15
    BGRA2BGR565 = 16
    RGBA2BGR565 = 17
    BGR5652BGRA = 18
    BGR5652RGBA = 19
    GRAY2BGR565 = 20
    BGR5652GRAY = 21
    BGR2BGR555 = 22
    RGB2BGR555 = 23
    BGR5552BGR = 24
    BGR5552RGB = 25
    BGRA2BGR555 = 26
    RGBA2BGR555 = 27
    BGR5552BGRA = 28
    BGR5552RGBA = 29
    GRAY2BGR555 = 30
    BGR5552GRAY = 31
    BGR2XYZ = 32
    RGB2XYZ = 33
    XYZ2BGR = 34
    XYZ2RGB = 35
    BGR2YCR_CB = 36
    RGB2YCR_CB = 37
    YCR_CB2BGR = 38
    YCR_CB2RGB = 39
    BGR2HSV = 40
    RGB2HSV = 41
    BGR2LAB = 44
    RGB2LAB = 45
    BAYER_BG2BGR = 46
    BAYER_GB2BGR = 47
    BAYER_RG2BGR = 48
    BAYER_GR2BGR = 49
    BGR2LUV = 50
    RGB2LUV = 51
    BGR2HLS = 52
    RGB2HLS = 53
    HSV2BGR = 54
    HSV2RGB = 55
    LAB2BGR = 56
    LAB2RGB = 57
    LUV2BGR = 58
    LUV2RGB = 59
    HLS2BGR = 60
    HLS2RGB = 61
    BAYER_BG2BGR_VNG = 62
    BAYER_GB2BGR_VNG = 63
    BAYER_RG2BGR_VNG = 64
    BAYER_GR2BGR_VNG = 65
    BGR2HSV_FULL = 66
    RGB2HSV_FULL = 67
    BGR2HLS_FULL = 68
    RGB2HLS_FULL = 69
    HSV2BGR_FULL = 70
    HSV2RGB_FULL = 71
    HLS2BGR_FULL = 72
    HLS2RGB_FULL = 73
    LBGR2LAB = 74
    LRGB2LAB = 75
    LBGR2LUV = 76
    LRGB2LUV = 77
    LAB2LBGR = 78
    LAB2LRGB = 79
    LUV2LBGR = 80
    LUV2LRGB = 81
    BGR2YUV = 82
    RGB2YUV = 83
    YUV2BGR = 84
    YUV2RGB = 85
    BAYER_BG2GRAY = 86
    BAYER_GB2GRAY = 87
    BAYER_RG2GRAY = 88
    BAYER_GR2GRAY = 89
    YUV2RGB_NV12 = 90
    YUV2BGR_NV12 = 91
    YUV2RGB_NV21 = 92
    YUV2BGR_NV21 = 93
    YUV2RGBA_NV12 = 94
    YUV2BGRA_NV12 = 95
    YUV2RGBA_NV21 = 96
    YUV2BGRA_NV21 = 97
    YUV2RGB_YV12 = 98
    YUV2BGR_YV12 = 99
    YUV2RGB_IYUV = 100
    YUV2BGR_IYUV = 101
    YUV2RGBA_YV12 = 102
    YUV2BGRA_YV12 = 103
    YUV2RGBA_IYUV = 104
    YUV2BGRA_IYUV = 105
    YUV2GRAY420 = 106
    YUV2RGB_UYVY = 107
    YUV2BGR_UYVY = 108
    YUV2RGBA_UYVY = 111
    YUV2BGRA_UYVY = 112
    YUV2RGB_YUY2 = 115
    YUV2BGR_YUY2 = 116
    YUV2RGB_YVYU = 117
    YUV2BGR_YVYU = 118
    YUV2RGBA_YUY2 = 119
    YUV2BGRA_YUY2 = 120
    YUV2RGBA_YVYU = 121
    YUV2BGRA_YVYU = 122
    YUV2GRAY_UYVY = 123
    YUV2GRAY_YUY2 = 124
    RGBA2MRGBA = 125
    MRGBA2RGBA = 126
    RGB2YUV_I420 = 127
    BGR2YUV_I420 = 128
    RGBA2YUV_I420 = 129
    BGRA2YUV_I420 = 130
    RGB2YUV_YV12 = 131
    BGR2YUV_YV12 = 132
    RGBA2YUV_YV12 = 133
    BGRA2YUV_YV12 = 134
    BAYER_BG2BGR_EA = 135
    BAYER_GB2BGR_EA = 136
    BAYER_RG2BGR_EA = 137
    BAYER_GR2BGR_EA = 138
    RGB2YUV_UYVY = 143
    BGR2YUV_UYVY = 144
    RGBA2YUV_UYVY = 145
    BGRA2YUV_UYVY = 146
    RGB2YUV_YUY2 = 147
    BGR2YUV_YUY2 = 148
    RGB2YUV_YVYU = 149
    BGR2YUV_YVYU = 150
    RGBA2YUV_YUY2 = 151
    BGRA2YUV_YUY2 = 152
    RGBA2YUV_YVYU = 153
    BGRA2YUV_YVYU = 154
    BAYER_RGGB2BGR = 558
    BAYER_GRBG2BGR = 559
    BAYER_BGGR2BGR = 560
    BAYER_GBRG2BGR = 561
    BAYER_RGGB2GRAY = 598
    BAYER_GRBG2GRAY = 599
    BAYER_BGGR2GRAY = 600
    BAYER_GBRG2GRAY = 601
    BAYER_RGGB2BGR_EA = 647
    BAYER_GRBG2BGR_EA = 648
    BAYER_BGGR2BGR_EA = 649
    BAYER_GBRG2BGR_EA = 650
    RGB2RGBA = 0
    RGBA2RGB = 1
    RGB2BGRA = 2
    BGRA2RGB = 3
    RGB2BGR = 4
    RGBA2BGRA = 5
    GRAY2RGB = 8
    GRAY2RGBA = 9
    BAYER_RG2RGB = 46
    BAYER_GR2RGB = 47
    BAYER_BG2RGB = 48
    BAYER_GB2RGB = 49
    BAYER_RG2RGB_VNG = 62
    BAYER_GR2RGB_VNG = 63
    BAYER_BG2RGB_VNG = 64
    BAYER_GB2RGB_VNG = 65
    YUV420I2RGB = 90
    YUV420I2BGR = 91
    YUV420_SP2RGB = 92
    YUV420_SP2BGR = 93
    YUV420I2RGBA = 94
    YUV420I2BGRA = 95
    YUV420_SP2RGBA = 96
    YUV420_SP2BGRA = 97
    YUV420P2RGB = 98
    YUV420P2BGR = 99
    YUV2RGB_I420 = 100
    YUV2BGR_I420 = 101
    YUV420P2RGBA = 102
    YUV420P2BGRA = 103
    YUV2RGBA_I420 = 104
    YUV2BGRA_I420 = 105
    YUV2GRAY_NV21 = 106
    YUV2GRAY_NV12 = 106
    YUV2GRAY_YV12 = 106
    YUV2GRAY_IYUV = 106
    YUV2GRAY_I420 = 106
    YUV420_SP2GRAY = 106
    YUV420P2GRAY = 106
    YUV2RGB_Y422 = 107
    YUV2RGB_UYNV = 107
    YUV2BGR_Y422 = 108
    YUV2BGR_UYNV = 108
    YUV2RGBA_Y422 = 111
    YUV2RGBA_UYNV = 111
    YUV2BGRA_Y422 = 112
    YUV2BGRA_UYNV = 112
    YUV2RGB_YUYV = 115
    YUV2RGB_YUNV = 115
    YUV2BGR_YUYV = 116
    YUV2BGR_YUNV = 116
    YUV2RGBA_YUYV = 119
    YUV2RGBA_YUNV = 119
    YUV2BGRA_YUYV = 120
    YUV2BGRA_YUNV = 120
    YUV2GRAY_Y422 = 123
    YUV2GRAY_UYNV = 123
    YUV2GRAY_YVYU = 124
    YUV2GRAY_YUYV = 124
    YUV2GRAY_YUNV = 124
    RGB2YUV_IYUV = 127
    BGR2YUV_IYUV = 128
    RGBA2YUV_IYUV = 129
    BGRA2YUV_IYUV = 130
    BAYER_RG2RGB_EA = 135
    BAYER_GR2RGB_EA = 136
    BAYER_BG2RGB_EA = 137
    BAYER_GB2RGB_EA = 138
    COLORCVT_MAX = 139
    BAYER_RGGB2RGB = 560
    BAYER_GRBG2RGB = 561
    BAYER_BGGR2RGB = 558
    BAYER_GBRG2RGB = 559
    BAYER_RGGB2RGB_EA = 649
    BAYER_GRBG2RGB_EA = 650
    BAYER_BGGR2RGB_EA = 647
    BAYER_GBRG2RGB_EA = 648
  end

  # A Bayer layout, and what to make of it.
  #
  # A code names the first two samples of the first row, or the top left 2x2 samples in row order. The MHT codes use the
  # filters of Malvar, He and Cutler. The others are bilinear.
  module DemosaicTypes
    extend Enum

    BAYER_BG2BGR = 46
    BAYER_GB2BGR = 47
    BAYER_RG2BGR = 48
    BAYER_GR2BGR = 49
    BAYER_BG2GRAY = 86
    BAYER_GB2GRAY = 87
    BAYER_RG2GRAY = 88
    BAYER_GR2GRAY = 89
    BAYER_BG2BGR_MHT = 256
    BAYER_GB2BGR_MHT = 257
    BAYER_RG2BGR_MHT = 258
    BAYER_GR2BGR_MHT = 259
    BAYER_BG2GRAY_MHT = 260
    BAYER_GB2GRAY_MHT = 261
    BAYER_RG2GRAY_MHT = 262
    BAYER_GR2GRAY_MHT = 263
    BAYER_RGGB2BGR = 558
    BAYER_GRBG2BGR = 559
    BAYER_BGGR2BGR = 560
    BAYER_GBRG2BGR = 561
    BAYER_RGGB2GRAY = 598
    BAYER_GRBG2GRAY = 599
    BAYER_BGGR2GRAY = 600
    BAYER_GBRG2GRAY = 601
    BAYER_RGGB2BGR_MHT = 768
    BAYER_GRBG2BGR_MHT = 769
    BAYER_BGGR2BGR_MHT = 770
    BAYER_GBRG2BGR_MHT = 771
    BAYER_RGGB2GRAY_MHT = 772
    BAYER_GRBG2GRAY_MHT = 773
    BAYER_BGGR2GRAY_MHT = 774
    BAYER_GBRG2GRAY_MHT = 775
    BAYER_BG2RGB_MHT = 258
    BAYER_GB2RGB_MHT = 259
    BAYER_RG2RGB_MHT = 256
    BAYER_GR2RGB_MHT = 257
    BAYER_BG2RGB = 48
    BAYER_GB2RGB = 49
    BAYER_RG2RGB = 46
    BAYER_GR2RGB = 47
    BAYER_RGGB2RGB = 560
    BAYER_GRBG2RGB = 561
    BAYER_BGGR2RGB = 558
    BAYER_GBRG2RGB = 559
    BAYER_RGGB2RGB_MHT = 770
    BAYER_GRBG2RGB_MHT = 771
    BAYER_BGGR2RGB_MHT = 768
    BAYER_GBRG2RGB_MHT = 769
  end

  # How AlphaComp lays its first image against its second.
  module AlphaCompTypes
    extend Enum

    # The first in front of the second.
    OVER = 0
    # The first, where the second is.
    IN = 1
    # The first, where the second is not.
    OUT = 2
    # The first in front of the second, only where the second is.
    ATOP = 3
    # Each, where the other is not.
    XOR = 4
    # The sum of both.
    PLUS = 5
    # Over, for colours that are already multiplied by their alpha.
    OVER_PREMUL = 6
    # In, for such colours.
    IN_PREMUL = 7
    # Out, for such colours.
    OUT_PREMUL = 8
    # Atop, for such colours.
    ATOP_PREMUL = 9
    # Xor, for such colours.
    XOR_PREMUL = 10
    # Plus, for such colours.
    PLUS_PREMUL = 11
    # The first, with its colour multiplied by its alpha.
    PREMUL = 12
  end

  # What lies outside an image.
  module BorderType
    extend Enum

    # A given value.
    CONSTANT = 0
    # The nearest edge pixel: aaa|abc.
    REPLICATE = 1
    # The image mirrored, edge included: cba|abc.
    REFLECT = 2
    # The image repeated: abc|abc.
    WRAP = 3
    # The image mirrored about its edge pixel: cb|abc.
    REFLECT101 = 4
    NEGATIVE_ONE = -1
    DEFAULT = 4
    TRANSPARENT = 5
    ISOLATED = 16
  end

  # How far apart two descriptors are.
  module DistanceType
    extend Enum

    # The sum of the absolute differences.
    L1 = 2
    # The square root of the sum of the squared differences.
    L2 = 4
    # The sum of the squared differences.
    L2SQR = 5
    # The number of bits that differ.
    HAMMING = 6
    # The number of pairs of bits that differ, for ORB with a `wta_k` of 3 or 4.
    HAMMING2 = 7
  end

  # The order of the blocks in a HOG descriptor.
  module DescrFormat
    extend Enum

    # Row by row.
    ROW_BY_ROW = 0
    # Column by column, as in CPU OpenCV.
    COL_BY_COL = 1
  end

  # How many neighbouring pixels of a ring make a FAST corner, and how many the ring has.
  #
  # As on the CPU, one of each two ring pixels that are 8 steps apart must differ from the centre too. So a ring of 8
  # finds only spots.
  module DetectorType
    extend Enum

    # 5 of 8.
    TYPE5_8 = 0
    # 7 of 12.
    TYPE7_12 = 1
    # 9 of 16.
    TYPE9_16 = 2
  end

  # What ORB ranks its corners by.
  module ScoreType
    extend Enum

    # Harris's measure.
    HARRIS = 0
    # FAST's response, which is quicker and less stable.
    FAST = 1
  end

  # How a file is read. All but `Unchanged` are flags that can be added up.
  module ImreadModes
    extend Enum

    # With its own depth and its alpha, and not turned by its EXIF orientation.
    UNCHANGED = -1
    # As one channel.
    GRAYSCALE = 0
    # As BGR.
    COLOR = 1
    # With its own depth, not as 8U.
    ANY_DEPTH = 2
    # As BGR if it has colour, else as one channel.
    ANY_COLOR = 4
    # Ignored.
    LOAD_GDAL = 8
    # As one channel, at half the size.
    REDUCED_GRAYSCALE2 = 16
    # As BGR, at half the size.
    REDUCED_COLOR2 = 17
    # As one channel, at a quarter of the size.
    REDUCED_GRAYSCALE4 = 32
    # As BGR, at a quarter of the size.
    REDUCED_COLOR4 = 33
    # As one channel, at an eighth of the size.
    REDUCED_GRAYSCALE8 = 64
    # As BGR, at an eighth of the size.
    REDUCED_COLOR8 = 65
    # Not turned by its EXIF orientation.
    IGNORE_ORIENTATION = 128
    # As RGB.
    COLOR_RGB = 256
    COLOR_BGR = 1
  end

  # An option for writing a file. An option of another format, or a value that is not listed, is an error.
  module ImwriteFlags
    extend Enum

    # 0 to 100; 95 if absent.
    JPEG_QUALITY = 1
    # 1 for a progressive file; 0 if absent.
    JPEG_PROGRESSIVE = 2
    # 1 to fit the Huffman tables to the image; 0 if absent.
    JPEG_OPTIMIZE = 3
    # Blocks from one restart marker to the next, up to 65535; 0, for no markers, if absent.
    JPEG_RST_INTERVAL = 4
    # 0 to 100; `JpegQuality` if absent.
    JPEG_LUMA_QUALITY = 5
    # 0 to 100; the luma's if absent.
    JPEG_CHROMA_QUALITY = 6
    # 0 to 9; a fast setting if absent.
    PNG_COMPRESSION = 16
    # Only 0, the default strategy.
    PNG_STRATEGY = 17
    # 1 to store one channel of 8U as black where it is 0 and white elsewhere; 0 if absent.
    PNG_BILEVEL = 18
    # 0 to store a PNM file as text; 1 if absent.
    PXM_BINARY = 32
    # 1 to 100; lossless if it is above that or absent.
    WEBP_QUALITY = 64
    # 1 for none, 5 for LZW, 8 or 32946 for Deflate, 32773 for PackBits; 5 if absent.
    TIFF_COMPRESSION = 259
  end

  # How a template is scored against the window under it. A normed score is divided by the lengths of both.
  module TemplateMatchingType
    extend Enum

    # The sum of squared differences. The least is the best.
    SQDIFF = 0
    # Sqdiff, normed, and at most 1.
    SQDIFF_NORMED = 1
    # The sum of products.
    CCORR = 2
    # Ccorr, normed.
    CCORR_NORMED = 3
    # The sum of products, with each channel's mean taken off both.
    CCOEFF = 4
    # Ccoeff, normed: from -1 to 1.
    CCOEFF_NORMED = 5
  end

  # What a morphology filter computes.
  module MorphOp
    extend Enum

    # The least value under the kernel.
    ERODE = 0
    # The greatest value under the kernel.
    DILATE = 1
    # Erode, then Dilate.
    OPEN = 2
    # Dilate, then Erode.
    CLOSE = 3
    # Dilate less Erode.
    GRADIENT = 4
    # The image less Open.
    TOPHAT = 5
    # Close less the image.
    BLACKHAT = 6
    # Where a binary 8U image is set under each 1 of the kernel, and clear under each -1.
    HIT_MISS = 7
  end

  # The shape of a structuring element.
  module ElementShape
    extend Enum

    # All of the rectangle.
    RECTANGLE = 0
    # The anchor's row and column.
    CROSS = 1
    # The ellipse that fills the rectangle.
    ELLIPSE = 2
    CUSTOM = 100
  end

  # Options of Farneback's optical flow, which may be added.
  module OpticalflowFarnebackFlag
    extend Enum

    # Starts from no motion, and weighs a window's pixels equally.
    DEFAULT = 0
    # Starts from what `flow` holds.
    USE_INITIAL_FLOW = 4
    # Weighs a window's pixels by a Gaussian.
    FARNEBACK_GAUSSIAN = 256
  end

  # How a frame holds its colours.
  module FrameFormat
    extend Enum

    # Blue, green, red and perhaps alpha, or one channel of grey.
    BGR = 0
    # The same with red first.
    RGB = 1
    # 8-bit luma, and a plane of half its width and height with pairs of U and V.
    NV12 = 2
    # Nv12 with V before U.
    NV21 = 3
    # Nv12 with 16-bit samples, whose high 10 bits are used.
    P010 = 4
    # 8-bit luma, and planes of U and of V with half its width and height.
    I420 = 5
  end

  # The ITU-R recommendation whose weights make luma and chroma of red, green and blue.
  module YuvStandard
    extend Enum

    # Standard-definition video, and JPEG.
    BT601 = 0
    # High-definition video.
    BT709 = 1
    # Ultra-high-definition video, with non-constant luminance.
    BT2020 = 2
  end

  # How a frame is brought to a model's size.
  module FitMode
    extend Enum

    # Each side is scaled to its own length.
    STRETCH = 0
    # The frame keeps its shape, and lies whole in the middle, between two bars.
    LETTERBOX = 1
    # The frame keeps its shape and covers the result, which is its middle.
    CENTER_CROP = 2
  end

  # The order of a tensor's axes: frames (N), channels (C), rows (H) and columns (W).
  module TensorLayout
    extend Enum

    # Each frame is a plane for each channel.
    NCHW = 0
    # Each frame is an image whose pixels have the channels.
    NHWC = 1
  end

  # How an image is sampled between its pixels. Add `HalfPixel` to make Resize sample as CPU OpenCV does, or `Antialias`
  # to make it filter as Pillow and PyTorch do.
  module Inter
    extend Enum

    # One pixel.
    NEAREST = 0
    # Bilinear, over 2x2 pixels.
    LINEAR = 1
    # Bicubic, over 4x4 pixels.
    CUBIC = 2
    # The mean of the area that a pixel covers.
    AREA = 3
    # Lanczos, over 8x8 pixels.
    LANCZOS4 = 4
    # Bilinear with 8-bit weights, as CPU OpenCV's bit-exact mode.
    LINEAR_EXACT = 5
    # The pixel nearest to the centre, as CPU OpenCV's bit-exact mode.
    NEAREST_EXACT = 6
    HALF_PIXEL = 256
    ANTIALIAS = 512
  end

  # How Flip mirrors. `Horizontal` plus `Vertical` is the same as `Both`.
  module FlipType
    extend Enum

    # Left to right and top to bottom.
    BOTH = -1
    # Top to bottom, as in Emgu CV and as OpenCV's flip code 0.
    NONE = 0
    # Left to right.
    HORIZONTAL = 1
    # Top to bottom.
    VERTICAL = 2
  end

  # A measure of all the elements of an image. The Norm of two images also takes `Relative` or `Diff` added to it.
  module NormType
    extend Enum

    # The largest absolute value.
    C = 1
    # The sum of the absolute values.
    L1 = 2
    # The square root of the sum of the squares.
    L2 = 4
    # The range from the smallest to the largest. Only Normalize takes it.
    MIN_MAX = 32
    NORM_MASK = 7
    RELATIVE = 8
    DIFF = 16
    DIFF_C = 17
    DIFF_L1 = 18
    DIFF_L2 = 20
    RELATIVE_C = 9
    RELATIVE_L1 = 10
    RELATIVE_L2 = 12
  end

  # What Reduce leaves of an image.
  module ReduceDimension
    extend Enum

    # One row: a pixel for each column.
    SINGLE_ROW = 0
    # One column: a pixel for each row.
    SINGLE_COL = 1
    # Reduce refuses it.
    AUTO = -1
  end

  # What Reduce takes of each row or column.
  module ReduceType
    extend Enum

    # The sum.
    REDUCE_SUM = 0
    # The mean.
    REDUCE_AVG = 1
    # The largest element.
    REDUCE_MAX = 2
    # The smallest element.
    REDUCE_MIN = 3
    # The sum of the squares.
    REDUCE_SUM2 = 4
  end

  # OpenCV CUDA's methods of labelling. Here both give the same labels by the same method.
  module ConnectedComponentsAlgorithmsTypes
    extend Enum

    # The default.
    DEFAULT = -1
    # Block-based Komura equivalence.
    BKE = 0
  end

  # The columns of the statistics of connected components.
  module ConnectedComponentsTypes
    extend Enum

    # The first column of the bounding box.
    LEFT = 0
    # Its first row.
    TOP = 1
    # Its width.
    WIDTH = 2
    # Its height.
    HEIGHT = 3
    # The number of pixels.
    AREA = 4
    # The number of columns.
    MAX = 5
  end

  # The highest order of the moments that are computed.
  module MomentsOrder
    extend Enum

    # m00, m10 and m01.
    FIRST_ORDER_MOMENTS = 1
    # Also m20, m11 and m02.
    SECOND_ORDER_MOMENTS = 2
    # Also m30, m21, m12 and m03.
    THIRD_ORDER_MOMENTS = 3
  end

  # How the distance between two pixels is measured.
  module DistType
    extend Enum

    # |dx| + |dy|.
    L1 = 1
    # The straight line.
    L2 = 2
    # The greater of |dx| and |dy|.
    C = 3
  end

  # How the mean around a pixel is taken.
  module AdaptiveThresholdType
    extend Enum

    # All pixels of the block weigh the same.
    MEAN_C = 0
    # They are weighted by a Gaussian, whose sigma is 0.15 times the block's side plus 0.35.
    GAUSSIAN_C = 1
  end

  # Which matrices Gemm transposes. The flags are added together.
  module GemmType
    extend Enum

    # None.
    DEFAULT = 0
    # The left factor.
    SRC1_TRANSPOSE = 1
    # The right factor.
    SRC2TRANSPOSE = 2
    # The matrix that is added.
    SRC3_TRANSPOSE = 4
  end

  # Flags of Dft, to be added together.
  module DxtType
    extend Enum

    # From a signal to its spectrum.
    FORWARD = 0
    # From a spectrum to its signal.
    INVERSE = 1
    # Divides by the number of points in a transform.
    SCALE = 2
    # Transforms each row by itself.
    ROWS = 4
    # Gives the whole spectrum of real data, not half of it.
    COMPLEX_OUTPUT = 16
    # Gives one channel.
    REAL_OUTPUT = 32
    # Demands a complex source.
    COMPLEX_INPUT = 64
    INV_SCALE = 3
  end

  # The paths of semi-global matching.
  module StereoSgmMode
    extend Enum

    # Eight: along the rows, the columns and the diagonals.
    HH = 1
    # Four: along the rows and the columns.
    HH4 = 3
  end

  # What an array handle holds.
  module ArrayKind
    extend Enum

    # An image in host memory.
    MAT = 0
    # An image on a device.
    GPU_MAT = 1
    # A constant, with a value for each channel.
    SCALAR = 2
    # An image on an OpenCL device, which users' kernels take.
    UMAT = 3
    # A constant, with one value for all channels.
    NUMBER = 4
  end

  # The shape of an array.
  # @!attribute kind
  #   An `ArrayKind`.
  # @!attribute rows
  #   Rows; 0 if the image is empty.
  # @!attribute cols
  #   Columns; 0 if the image is empty.
  # @!attribute depth
  #   A `DepthType`.
  # @!attribute channels
  #   Channels.
  # @!attribute device
  #   The index of the device that holds the pixels, or -1.
  # @!attribute step
  #   Bytes from one row to the next.
  # @!attribute offset
  #   Bytes from the start of the allocation to the first pixel.
  ArrayInfo = Struct.new(:kind, :rows, :cols, :depth, :channels, :device, :step, :offset)

  # A rectangle of pixels.
  # @!attribute x
  #   The first column.
  # @!attribute y
  #   The first row.
  # @!attribute width
  #   Columns.
  # @!attribute height
  #   Rows.
  Rect = Struct.new(:x, :y, :width, :height)

  # A width and a height, in pixels.
  # @!attribute width
  #   Columns.
  # @!attribute height
  #   Rows.
  Size = Struct.new(:width, :height)

  # The sizes and abilities of a device of the list.
  # @!attribute total_memory
  #   Bytes of memory.
  # @!attribute free_memory
  #   Bytes that are free. OpenCL does not tell, so there it is the total less what gpucv holds.
  # @!attribute id
  #   Its index in the list.
  # @!attribute multi_processor_count
  #   Multiprocessors, or cores.
  # @!attribute compute_major
  #   The major number of its CUDA compute capability; 0 on OpenCL.
  # @!attribute compute_minor
  #   The minor number.
  # @!attribute is_cuda
  #   1 if it runs through CUDA, 0 if through OpenCL.
  # @!attribute has_doubles
  #   1 if it computes with doubles.
  DeviceProperties = Struct.new(
    :total_memory,
    :free_memory,
    :id,
    :multi_processor_count,
    :compute_major,
    :compute_minor,
    :is_cuda,
    :has_doubles
  )

  # A pixel's place.
  # @!attribute x
  #   The column.
  # @!attribute y
  #   The row.
  Point = Struct.new(:x, :y)

  # What the library has done and holds, over all devices and threads.
  # @!attribute launches
  #   Kernels launched. A CUDA graph counts as one.
  # @!attribute compilations
  #   Kernels compiled from source, not found in a cache.
  # @!attribute allocations
  #   Allocations that the pool asked a driver for.
  # @!attribute copies
  #   Copies to, from and within a device.
  # @!attribute bytes_in_use
  #   Device bytes that live images hold.
  # @!attribute bytes_pooled
  #   Device bytes that the pool keeps for reuse.
  # @!attribute live_handles
  #   Handles not yet released.
  # @!attribute host_bytes
  #   Host bytes that live Mats own.
  Statistics = Struct.new(
    :launches,
    :compilations,
    :allocations,
    :copies,
    :bytes_in_use,
    :bytes_pooled,
    :live_handles,
    :host_bytes
  )

  # OpenCV 2.4's `PlatformInfo`. Its texts stay valid for the life of the process.
  # @!attribute id
  #   Its index among the platforms.
  # @!attribute platform_profile
  #   `FULL_PROFILE` or `EMBEDDED_PROFILE`.
  # @!attribute platform_version
  #   Its OpenCL version, as text.
  # @!attribute platform_name
  #   Its name.
  # @!attribute platform_vendor
  #   Its vendor's name.
  # @!attribute platform_extensions
  #   Its extensions, separated by spaces.
  # @!attribute platform_version_major
  #   The major number of its OpenCL version.
  # @!attribute platform_version_minor
  #   The minor number of its OpenCL version.
  # @!attribute device_count
  #   How many devices it has.
  OclPlatformRecord = Struct.new(
    :id,
    :platform_profile,
    :platform_version,
    :platform_name,
    :platform_vendor,
    :platform_extensions,
    :platform_version_major,
    :platform_version_minor,
    :device_count
  )

  # OpenCV 2.4's `DeviceInfo`. Its texts stay valid for the life of the process.
  # @!attribute id
  #   Its index among the devices of all platforms.
  # @!attribute device_type
  #   The driver's type bits.
  # @!attribute device_profile
  #   `FULL_PROFILE` or `EMBEDDED_PROFILE`.
  # @!attribute device_version
  #   Its OpenCL version, as text.
  # @!attribute device_name
  #   Its name.
  # @!attribute device_vendor
  #   Its vendor's name.
  # @!attribute device_vendor_id
  #   The driver's id for the vendor, normally the PCI id.
  # @!attribute device_driver_version
  #   The driver's version.
  # @!attribute device_extensions
  #   Its extensions, separated by spaces.
  # @!attribute max_work_group_size
  #   The most items of a work-group.
  # @!attribute max_work_item_sizes
  #   The largest work-group along each dimension.
  # @!attribute max_work_item_dims
  #   How many dimensions there are.
  # @!attribute max_compute_units
  #   Its multiprocessors, or cores.
  # @!attribute local_memory_size
  #   Bytes of local memory.
  # @!attribute max_mem_alloc_size
  #   The most bytes of one buffer.
  # @!attribute device_version_major
  #   The major number of its OpenCL version.
  # @!attribute device_version_minor
  #   The minor number of its OpenCL version.
  # @!attribute have_double_support
  #   1 if it has `cl_khr_fp64`, else 0.
  # @!attribute is_unified_memory
  #   1 if it shares the host's memory, else 0.
  # @!attribute is_intel_device
  #   1 if its platform's vendor is Intel, else 0.
  # @!attribute compilation_extra_options
  #   Build options that define `DOUBLE_SUPPORT` and `INTEL_DEVICE` where they hold.
  # @!attribute platform
  #   The `id` of its platform.
  OclDeviceRecord = Struct.new(
    :id,
    :device_type,
    :device_profile,
    :device_version,
    :device_name,
    :device_vendor,
    :device_vendor_id,
    :device_driver_version,
    :device_extensions,
    :max_work_group_size,
    :max_work_item_sizes,
    :max_work_item_dims,
    :max_compute_units,
    :local_memory_size,
    :max_mem_alloc_size,
    :device_version_major,
    :device_version_minor,
    :have_double_support,
    :is_unified_memory,
    :is_intel_device,
    :compilation_extra_options,
    :platform
  )

  # The moments of an image, as CPU OpenCV has them. The spatial moment `mpq` is the sum of x^p y^q times each pixel.
  # The central moment `mupq` is the same about the centroid, and `nupq` is that over m00^(1 + (p + q) / 2).
  # @!attribute m00
  #   The sum of the pixels.
  # @!attribute m10
  #   The spatial moment of x.
  # @!attribute m01
  #   The spatial moment of y.
  # @!attribute m20
  #   The spatial moment of x^2.
  # @!attribute m11
  #   The spatial moment of x y.
  # @!attribute m02
  #   The spatial moment of y^2.
  # @!attribute m30
  #   The spatial moment of x^3.
  # @!attribute m21
  #   The spatial moment of x^2 y.
  # @!attribute m12
  #   The spatial moment of x y^2.
  # @!attribute m03
  #   The spatial moment of y^3.
  # @!attribute mu20
  #   The central moment of x^2.
  # @!attribute mu11
  #   The central moment of x y.
  # @!attribute mu02
  #   The central moment of y^2.
  # @!attribute mu30
  #   The central moment of x^3.
  # @!attribute mu21
  #   The central moment of x^2 y.
  # @!attribute mu12
  #   The central moment of x y^2.
  # @!attribute mu03
  #   The central moment of y^3.
  # @!attribute nu20
  #   The normalized central moment of x^2.
  # @!attribute nu11
  #   The normalized central moment of x y.
  # @!attribute nu02
  #   The normalized central moment of y^2.
  # @!attribute nu30
  #   The normalized central moment of x^3.
  # @!attribute nu21
  #   The normalized central moment of x^2 y.
  # @!attribute nu12
  #   The normalized central moment of x y^2.
  # @!attribute nu03
  #   The normalized central moment of y^3.
  Moments = Struct.new(
    :m00,
    :m10,
    :m01,
    :m20,
    :m11,
    :m02,
    :m30,
    :m21,
    :m12,
    :m03,
    :mu20,
    :mu11,
    :mu02,
    :mu30,
    :mu21,
    :mu12,
    :mu03,
    :nu20,
    :nu11,
    :nu02,
    :nu30,
    :nu21,
    :nu12,
    :nu03
  )

  # When an iteration stops: after a count of steps, once a step is small enough, or at whichever comes first.
  # @!attribute kind
  #   Which of the other two fields count: 1 for `max_iter`, 2 for `epsilon`, 3 for both.
  # @!attribute max_iter
  #   The most steps.
  # @!attribute epsilon
  #   A step of this size or less is the last.
  TermCriteria = Struct.new(:kind, :max_iter, :epsilon)
end
