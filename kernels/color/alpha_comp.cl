// Porter and Duff's operators. KEEP_A and KEEP_B name the share of each pixel that is kept, given the other's alpha.
// Colours are first multiplied by their own alpha, unless they are PREMULTIPLIED.
#define NONE 0
#define ALL 1
#define COVERED 2
#define UNCOVERED 3

FN REAL(S0) OWN(share)(const int keep, REAL(S0) other) {
    return keep == ALL ? 1 : keep == COVERED ? other : 1 - other;
}

FN void APPLY(const S0* a, const S1* b, D* dst) {
    typedef REAL(S0) Real;
    const Real opaque = FULL_SCALE(S0), alpha = LEVEL(S0, a[3]) * (1 / opaque), beta = LEVEL(S0, b[3]) * (1 / opaque);
    const Real share_a = OWN(share)(KEEP_A, beta), share_b = OWN(share)(KEEP_B, alpha);
    UNROLL for (int c = 0; c < 4; c++) {
        const bool as_is = PREMULTIPLIED || c == 3;
        Real sum = LEVEL(S0, a[c]) * (as_is ? share_a : share_a * alpha);
        if (KEEP_B != NONE) sum = fma((Real)LEVEL(S0, b[c]), as_is ? share_b : share_b * beta, sum);
        dst[c] = CAST(D, REAL(S0), c == 3 && KEEP_B == ALL && sum > opaque ? opaque : sum);
    }
}
