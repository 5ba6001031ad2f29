// Luma, and the scaled differences of blue and red from it.
// `weights` holds the luma weights of blue, green and red, then the two scales. For integer images they are in fixed
// point, with 14 bits of fraction.
//
// @name to chroma

#include "color/chroma.cl"

FN void APPLY(const S0* src, NUMBER const S1* weights, D* dst) {
    const S1 middle = IS_FLOAT(S0) ? (S1)0.5f : (S1)((FULL_SCALE(S0) + 1) / 2);
    const S1 y = DESCALE(S0, weights[0] * src[BLUE] + weights[1] * src[1] + weights[2] * src[2 - BLUE], 14);
    dst[0] = y;
    dst[CB] = CAST(D, S1, DESCALE(S0, weights[3] * (src[BLUE] - y), 14) + middle);
    dst[3 - CB] = CAST(D, S1, DESCALE(S0, weights[4] * (src[2 - BLUE] - y), 14) + middle);
    MAKE_OPAQUE(dst);
}
