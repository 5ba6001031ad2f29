// The source with its first pixel at `corner`, and another picture around it.
//
// @moves_only
// @taps_once

FN void APPLY(int x, int y, Source src, NUMBER const s32 corner[2], const D* outside, D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = outside[c];
    x -= corner[0], y -= corner[1];
    if ((uint)x < (uint)src.cols && (uint)y < (uint)src.rows) TAP(src, x, y, dst);
}
