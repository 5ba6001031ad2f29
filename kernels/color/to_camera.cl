// A pixel of a camera frame, from a colour picture.
//
// @name to yuv

#include "color/camera.cl"
#include "color/to_yuv.cl"

FN void APPLY(int x, int y, Source src, u8* dst) {
    u8 pixel[S0_CN];
#if FORMAT == FORMAT_PACKED
    u8 partner[S0_CN];
    TAP(src, x, y, pixel);
    TAP(src, x ^ 1, y, partner);
    const bool is_v = (x & 1) != V_FIRST;
    dst[LUMA] = OWN(studio_luma)(pixel);
    dst[1 - LUMA] = 128 + descale_s32(OWN(chroma)(pixel, is_v) + OWN(chroma)(partner, is_v), 21);
#else
    if (y < src.rows) {
        TAP(src, x, y, pixel);
        *dst = OWN(studio_luma)(pixel);
        return;
    }
    const int is_right = 2 * x >= src.cols, row = 2 * (2 * (y - src.rows) + is_right), is_second = row >= src.rows;
    TAP(src, 2 * x - is_right * src.cols, row - is_second * src.rows, pixel);
    *dst = 128 + descale_s32(OWN(chroma)(pixel, is_second != V_FIRST), 20);
#endif
}
