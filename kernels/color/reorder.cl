// Copies the colour channels, or repeats a grey in all three. If the source has no alpha, the result's is `opaque`.
//
// @macro SWAP: flag. Red and blue are exchanged.
// @moves_only

FN void APPLY(const S0* src, NUMBER D opaque, D* dst) {
    UNROLL for (int c = 0; c < 3; c++) dst[c] = src[S0_CN == 1 ? 0 : SWAP ? 2 - c : c];
#if D_CN == 4
    dst[3] = S0_CN == 4 ? src[S0_CN - 1] : opaque;
#endif
}
