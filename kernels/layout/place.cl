// The source, mirrored or shifted. `origin` is where the output's first pixel lies in the source.
//
// @moves_only
// @taps_once

#include "layout/placement.cl"

FN void APPLY(int x, int y, Source src, NUMBER const s32 origin[2], const D* outside, D* dst) {
    const int from_x = border_index(origin[0] + (MIRROR_X ? -x : x), src.cols, BORDER);
    const int from_y = border_index(origin[1] + (MIRROR_Y ? -y : y), src.rows, BORDER);
    const bool is_outside = BORDER == BORDER_CONSTANT && (from_x | from_y) < 0;
    // A CPU makes vector code only if every pixel is read.
    if (ON_CPU || !is_outside) TAP(src, max(from_x, 0), max(from_y, 0), dst);
    if (is_outside) {
        UNROLL for (int c = 0; c < D_CN; c++) dst[c] = outside[c];
    }
}
