// The mean of two pixels, with a weight for each.
//
// @name blend

#include "color/library.cl"

FN void APPLY(const S0* a, const S1* b, const f32* weight_a, const f32* weight_b, D* dst) {
    typedef REAL(S0) Real;
    const Real scale = 1 / ((Real)*weight_a + *weight_b + 1e-5f);
    UNROLL for (int c = 0; c < D_CN; c++) {
        const Real sum = fma((Real)LEVEL(S0, a[c]), (Real)*weight_a, LEVEL(S0, b[c]) * *weight_b);
        dst[c] = CAST(D, REAL(S0), sum * scale);
    }
}
