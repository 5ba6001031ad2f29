// Each two bits of ORDER, lowest first, name the source of one channel.
FN void APPLY(const S0* src, D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = src[(ORDER >> (2 * c)) & 3];
}
