// Y, U and V of a colour pixel.
//
// @uses OWN BLUE

#include "color/library.cl"

FN int OWN(studio_luma)(const u8* pixel) {
    const int sum = FIXED(0.098f) * pixel[BLUE] + FIXED(0.504f) * pixel[1] + FIXED(0.257f) * pixel[2 - BLUE];
    return 16 + descale_s32(sum, 20);
}

// U or V, centred on 0, with 20 bits of fraction.
FN int OWN(chroma)(const u8* pixel, bool is_v) {
    const int blue = is_v ? FIXED(-0.071f) : FIXED(0.439f), green = is_v ? FIXED(-0.368f) : FIXED(-0.291f);
    return blue * pixel[BLUE] + green * pixel[1] + (is_v ? FIXED(0.439f) : FIXED(-0.148f)) * pixel[2 - BLUE];
}
