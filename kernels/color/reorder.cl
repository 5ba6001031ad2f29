// Copies or spreads the colour, with red and blue exchanged if SWAP. An alpha that the source lacks is `opaque`.
FN void APPLY(const S0* src, D opaque, D* dst) {
    UNROLL for (int c = 0; c < 3; c++) dst[c] = src[S0_CN == 1 ? 0 : SWAP ? 2 - c : c];
#if D_CN == 4
    dst[3] = S0_CN == 4 ? src[S0_CN - 1] : opaque;
#endif
}
