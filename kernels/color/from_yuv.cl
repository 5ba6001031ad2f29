// The colour of a pixel with the given Y, U and V.
//
// @uses OWN BLUE

#include "color/library.cl"

FN void OWN(colour)(int stored_y, int stored_u, int stored_v, u8* dst) {
    const int level = FIXED(1.164f) * max(stored_y - 16, 0), u = stored_u - 128, v = stored_v - 128;
    dst[BLUE] = CAST(u8, s32, descale_s32(level + FIXED(2.018f) * u, 20));
    dst[1] = CAST(u8, s32, descale_s32(level + FIXED(-0.391f) * u + FIXED(-0.813f) * v, 20));
    dst[2 - BLUE] = CAST(u8, s32, descale_s32(level + FIXED(1.596f) * v, 20));
    MAKE_OPAQUE(dst);
}
