// Some channels of a pixel, in any order.
//
// @name split
// @macro ORDER: count. For each output channel, its index in the source, in two bits, lowest first.
// @moves_only

FN void APPLY(const S0* src, D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = src[(ORDER >> (2 * c)) & 3];
}
