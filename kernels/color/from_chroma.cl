// Undoes to_chroma.cl. `weights` holds the weights of Cb in blue and in green, then of Cr in green and in red.
//
// @name from chroma

#include "color/chroma.cl"

FN void APPLY(const S0* src, NUMBER const S1* weights, D* dst) {
    const S1 middle = IS_FLOAT(S0) ? (S1)0.5f : (S1)((FULL_SCALE(S0) + 1) / 2);
    const S1 cb = src[CB] - middle, cr = src[3 - CB] - middle;
    dst[BLUE] = CAST(D, S1, src[0] + DESCALE(S0, weights[0] * cb, 14));
    dst[1] = CAST(D, S1, src[0] + DESCALE(S0, weights[1] * cb + weights[2] * cr, 14));
    dst[2 - BLUE] = CAST(D, S1, src[0] + DESCALE(S0, weights[3] * cr, 14));
    MAKE_OPAQUE(dst);
}
