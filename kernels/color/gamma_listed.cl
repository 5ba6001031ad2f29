// Gamma correction by a lookup table. A fourth channel is alpha, and is kept.
//
// @name gamma

FN void APPLY(const S0* src, GLOBAL const S1* curve, D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = c == 3 ? src[c] : curve[src[c]];
}
