// The Rec. 709 curve. A fourth channel is alpha, and is kept.
//
// @macro FORWARD: flag. It applies the curve, and not its inverse.

#include "color/library.cl"

FN f32 OWN(curve)(f32 v) {
    if (FORWARD) return v < 0.018f ? 4.5f * v : fma(gamma_power(v, 0.45f), 1.099f, -0.099f);
    return v < 0.081f ? v * (1 / 4.5f) : gamma_power((v + 0.099f) / 1.099f, 2.22f);
}

FN void APPLY(const f32* src, f32* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = c == 3 ? src[c] : OWN(curve)(src[c]);
}
