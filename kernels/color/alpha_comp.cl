// Porter and Duff's operators.
//
// @name alpha comp
// @macro KEEP_A: choice of SHARE. How much of a pixel of `a` is kept, given the alpha of `b`.
// @macro KEEP_B: choice of SHARE. How much of a pixel of `b` is kept, given the alpha of `a`.
// @macro PREMULTIPLIED: flag. The colours are already multiplied by their own alpha.

#include "color/library.cl"

#define SHARE_NONE 0
#define SHARE_ALL 1
#define SHARE_COVERED 2
#define SHARE_UNCOVERED 3

FN REAL(S0) OWN(share)(const int keep, REAL(S0) other) {
    return keep == SHARE_ALL ? 1 : keep == SHARE_COVERED ? other : 1 - other;
}

FN void APPLY(const S0* a, const S1* b, D* dst) {
    typedef REAL(S0) Real;
    const Real opaque = FULL_SCALE(S0), alpha = LEVEL(S0, a[3]) * (1 / opaque), beta = LEVEL(S0, b[3]) * (1 / opaque);
    const Real share_a = OWN(share)(KEEP_A, beta), share_b = OWN(share)(KEEP_B, alpha);
    UNROLL for (int c = 0; c < 4; c++) {
        const bool as_is = PREMULTIPLIED || c == 3;
        Real sum = LEVEL(S0, a[c]) * (as_is ? share_a : share_a * alpha);
        if (KEEP_B != SHARE_NONE) sum = fma((Real)LEVEL(S0, b[c]), as_is ? share_b : share_b * beta, sum);
        dst[c] = CAST(D, REAL(S0), c == 3 && KEEP_B == SHARE_ALL && sum > opaque ? opaque : sum);
    }
}
