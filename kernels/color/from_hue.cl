// Colours from HSV or HLS. Hues outside the circle wrap.
//
// @name from hue

#include "color/hue.cl"

FN void APPLY(const S0* src, D* dst) {
    const f32 white = FULL_SCALE(S0), turns = LEVEL(S0, src[0]) * (1.0f / TURN), sixths = 6 * (turns - floor(turns));
    const f32 saturation = LEVEL(S0, src[1 + LIGHTNESS]) * (1 / white), level = LEVEL(S0, src[2 - LIGHTNESS]);
    const f32 spread = saturation * (LIGHTNESS ? 2 * fmin(level, white - level) : level);
    const f32 high = LIGHTNESS ? fma(spread, 0.5f, level) : level;
    // Each primary is at full strength within 60 degrees of its own hue, and fades out over the next 60.
    const f32 fade[3] = {fabs(sixths - 4) - 1, fabs(sixths - 2) - 1, 2 - fabs(sixths - 3)};
    UNROLL for (int c = 0; c < 3; c++) {
        dst[BLUE ? 2 - c : c] = CAST(D, f32, fma(-spread, clamp(fade[c], 0.0f, 1.0f), high));
    }
    MAKE_OPAQUE(dst);
}
