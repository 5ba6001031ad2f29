// One pass of an antialiased resize, along the rows or down the columns. Each output pixel has `taps` taps.
//
// @name resize
// @macro DOWNWARDS: flag. It is the pass down the columns.
// @macro RUN: count. The taps that are loaded at once. It divides `taps`.

#include "geometry/antialias_sums.cl"

FN void APPLY(int x, int y, Source src, GLOBAL const s32* table, NUMBER int length, NUMBER int taps, D* dst) {
    table += DOWNWARDS ? y : x;
    const int first = *table;
    SUM sums[S0_CN] = {0};
    int at = first;
    NO_UNROLL do {
        S0 pixels[RUN * S0_CN];
        if (!DOWNWARDS) TAP_ROW(src, at, y, RUN, pixels);
        UNROLL for (int k = 0; DOWNWARDS && k < RUN; k++) TAP(src, x, at + k, pixels + k * S0_CN);
        UNROLL for (int k = 0; k < RUN; k++) {
            table += length;
            UNROLL for (int c = 0; c < S0_CN; c++) sums[c] = OWN(weighed)(sums[c], pixels[k * S0_CN + c], *table);
        }
    } while ((at += RUN) < first + taps);
    UNROLL for (int c = 0; c < S0_CN; c++) dst[c] = OWN(rounded)(sums[c]);
}
