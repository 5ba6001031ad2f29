// The channels of one pixel, and then those of another.
//
// @name merge
// @moves_only

FN void APPLY(const S0* first, const S1* second, D* dst) {
    UNROLL for (int c = 0; c < S0_CN; c++) dst[c] = first[c];
    UNROLL for (int c = 0; c < S1_CN; c++) dst[S0_CN + c] = second[c];
}
