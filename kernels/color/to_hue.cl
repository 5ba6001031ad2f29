// Colours to HSV or HLS.
//
// @name to hue

#include "color/hue.cl"

#if BYTES(S0) == 1 && !LIGHTNESS
// `scale / divisor`, rounded to the nearest whole number. The result is unspecified if `divisor` is 0.
// For the scales below, no quotient is near enough to a tie for the reciprocal's last bits to matter.
FN int OWN(ratio)(f32 scale, int divisor) {
    return f32_bits(fma(rough_reciprocal(LEVEL(u8, divisor)), scale, 8388608.0f)) - 0x4b000000;
}

FN void APPLY(const u8* src, u8* dst) {
    const int blue = src[BLUE], green = src[1], red = src[2 - BLUE];
    const int high = max(max(blue, green), red), spread = high - min(min(blue, green), red);
    const int from_green = blue - red + 2 * spread, from_blue = red - green + 4 * spread;
    const int angle = high == red ? green - blue : high == green ? from_green : from_blue;
    const int hue = descale_s32(angle * OWN(ratio)(TURN * 4096 / 6.0f, spread), 12);
    // Adds TURN to a negative hue only: as unsigned, a negative hue is greater than hue + TURN.
    dst[0] = min((uint)hue, (uint)(hue + TURN));
    dst[1] = descale_s32(spread * OWN(ratio)(255 * 4096, high), 12);
    dst[2] = high;
    MAKE_OPAQUE(dst);
}
#else
FN void APPLY(const S0* src, D* dst) {
    const f32 blue = LEVEL(S0, src[BLUE]), green = LEVEL(S0, src[1]), red = LEVEL(S0, src[2 - BLUE]);
    const f32 high = fmax(fmax(blue, green), red), low = fmin(fmin(blue, green), red), spread = high - low;
    const f32 tiny = 1.1920929e-7f, white = FULL_SCALE(S0);
    const f32 difference = high == red ? green - blue : high == green ? blue - red : red - green;
    const f32 primary = high == red ? 0.0f : high == green ? TURN / 3.0f : TURN / 1.5f;
    const f32 angle = fma(difference, TURN / 6.0f / (LIGHTNESS ? spread : spread + tiny), primary);
    const f32 hue = angle < 0.0f ? angle + TURN : angle;
#if LIGHTNESS
    const f32 sum = high + low, saturation = white * spread / (sum < white ? sum : 2 * white - sum);
    dst[0] = CAST(D, f32, spread > tiny ? hue : 0.0f);
    dst[1] = CAST(D, f32, 0.5f * sum);
    dst[2] = CAST(D, f32, spread > tiny ? saturation : 0.0f);
#else
    dst[0] = hue, dst[1] = spread / (fabs(high) + tiny), dst[2] = high;
#endif
    MAKE_OPAQUE(dst);
}
#endif
