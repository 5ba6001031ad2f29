// Shows a disparity as a saturated colour, whose hue goes in whole degrees from blue at 0 to red at `count`.
//
// @name color disparity

#include "color/library.cl"

FN void APPLY(const S0* src, NUMBER f32 count, u8* dst) {
    const f32 disparity = fmin(fmax((f32)LEVEL(S0, *src), 0.0f), count);
    const int hue = (int)((count - disparity) * 240 / count);
    const int sixtieths[3] = {hue - 120, min(hue, 240 - hue), 120 - hue};
    UNROLL for (int c = 0; c < 3; c++) dst[c] = clamp(sixtieths[c], 0, 60) * 17 >> 2;
    dst[3] = 255;
}
