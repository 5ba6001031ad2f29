// A colour pixel of a camera frame, whose picture has `height` rows.
//
// @name from yuv
// @folds

#include "color/camera.cl"

FN void APPLY(int x, int y, Source src, NUMBER int height, u8* dst) {
    u8 own[S0_CN], first[S0_CN], second[S0_CN];
    TAP(src, x, y, own);
#if FORMAT == FORMAT_PLANES
    const int row = y >> 1, later = row + (height >> 1), middle = src.cols >> 1;
    TAP(src, (row & 1) * middle + (x >> 1), height + (row >> 1), first);
    TAP(src, (later & 1) * middle + (x >> 1), height + (later >> 1), second);
#else
    const int row = FORMAT == FORMAT_PAIRS ? height + (y >> 1) : y;
    TAP(src, x & ~1, row, first);
    TAP(src, x | 1, row, second);
#endif
    const int chroma = FORMAT == FORMAT_PACKED ? 1 - LUMA : 0, level = FIXED(1.164f) * max(own[LUMA] - 16, 0);
    const int u = (V_FIRST ? second : first)[chroma] - 128, v = (V_FIRST ? first : second)[chroma] - 128;
    dst[BLUE] = CAST(u8, s32, descale_s32(level + FIXED(2.018f) * u, 20));
    dst[1] = CAST(u8, s32, descale_s32(level + FIXED(-0.391f) * u + FIXED(-0.813f) * v, 20));
    dst[2 - BLUE] = CAST(u8, s32, descale_s32(level + FIXED(1.596f) * v, 20));
    MAKE_OPAQUE(dst);
}
