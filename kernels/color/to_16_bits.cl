// Packs a colour, or a grey, into 16 bits.
//
// @name to 16 bits

#include "color/packed_color.cl"

FN void APPLY(const u8* src, u8* dst) {
    const uint blue = src[BLUE % S0_CN], green = src[1 % S0_CN], red = src[(2 - BLUE) % S0_CN];
    const uint top = GREEN_BITS == 5 && S0_CN == 4 && src[S0_CN - 1];
    const uint bits = blue >> 3 | green >> (8 - GREEN_BITS) << 5 | red >> 3 << (5 + GREEN_BITS) | top << 15;
    dst[0] = bits, dst[1] = bits >> 8;
}
