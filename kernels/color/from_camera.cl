// A colour pixel of a camera frame, whose picture has `height` rows.
//
// @name from yuv
// @folds

#include "color/camera.cl"
#include "color/from_yuv.cl"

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
    const int chroma = FORMAT == FORMAT_PACKED ? 1 - LUMA : 0;
    OWN(colour)(own[LUMA], (V_FIRST ? second : first)[chroma], (V_FIRST ? first : second)[chroma], dst);
}
