// Some channels of a pixel, in any order.
//
// @name split
// @macro ORDER: count. Each two bits of it, lowest first, are the index in the source of one channel.
// @moves_only

FN void APPLY(const S0* src, D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = src[(ORDER >> (2 * c)) & 3];
}
