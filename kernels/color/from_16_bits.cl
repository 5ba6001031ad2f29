// Undoes to_16_bits.cl, with zeros for the bits that were dropped.
//
// @name from 16 bits

#include "color/packed_color.cl"

FN void APPLY(const u8* src, u8* dst) {
    const uint bits = src[0] | src[1] << 8;
    const u8 blue = bits << 3, green = bits >> 5 << (8 - GREEN_BITS), red = bits >> (5 + GREEN_BITS) << 3;
#if D_CN == 1
    *dst = luma(blue, green, red);
#else
    dst[BLUE] = blue, dst[1] = green, dst[2 - BLUE] = red;
    if (D_CN == 4) dst[D_CN - 1] = GREEN_BITS == 6 || bits >> 15 ? 255 : 0;
#endif
}
