// Multiplies the colour by its alpha.
//
// @macro UNDO: flag. It divides instead.

#include "color/library.cl"

FN void APPLY(const S0* src, D* dst) {
    const S0 alpha = src[3];
    UNROLL for (int c = 0; c < 3; c++) {
#if IS_FLOAT(S0)
        dst[c] = !UNDO ? src[c] * alpha : alpha == 0.0f ? 0.0f : src[c] / alpha;
#elif UNDO
        const uint white = FULL_SCALE(S0), quotient = (src[c] * white + alpha / 2) / max((uint)alpha, 1u);
        dst[c] = alpha ? min(quotient, white) : 0;
#else
        dst[c] = ((uint)src[c] * alpha + (FULL_SCALE(S0) + 1) / 2) / FULL_SCALE(S0);
#endif
    }
    dst[3] = alpha;
}
