// The source times `scale`, extended past its edge by the conjugate symmetry of a real signal's spectrum. `shape` is
// the output's width, its height, and whether each row is a separate spectrum. An imaginary part is added or dropped to
// suit the output.
//
// @name extend_spectrum

FN void APPLY(int x, int y, Source src, NUMBER const s32 shape[3], NUMBER S2 scale, D* dst) {
    const bool is_mirrored = x >= src.cols || y >= src.rows;
    S0 z[2] = {0, 0};
    TAP(src, is_mirrored && x ? shape[0] - x : x, is_mirrored && y && !shape[2] ? shape[1] - y : y, z);
    dst[0] = scale * z[0];
#if D_CN == 2
    dst[1] = scale * (is_mirrored ? -z[1] : z[1]);
#endif
}
