// The mean of the source over the box that an output pixel covers. `scale` is as in resize.cl.
//
// @name resize
// @macro BOX_SIDE: count. The side of the boxes, if they are small squares of whole pixels inside the source; else 0.
// @macro BOX_COLS: count. For other small boxes, the most columns that one touches, all loaded at once; else 0.
// @macro TIES_UP: flag. Halves round up, and not to even.

#include "geometry/area_span.cl"

FN void APPLY(int x, int y, Source src, NUMBER const f32 scale[4], D* dst) {
    typedef REAL(S0) Real;
    Real sum[S0_CN] = {0};
#if BOX_SIDE
    const Real area = BOX_SIDE * BOX_SIDE;
    UNROLL for (int j = 0; j < BOX_SIDE; j++) {
        Real taps[BOX_SIDE * S0_CN];
        TAPS(src, x * BOX_SIDE, y * BOX_SIDE + j, BOX_SIDE, taps);
        UNROLL for (int k = 0; k < BOX_SIDE * S0_CN; k++) sum[k % S0_CN] += taps[k];
    }
#else
    const OWN(Span) across = OWN(span)(x, scale[0], scale[2], src.cols);
    const OWN(Span) down = OWN(span)(y, scale[1], scale[3], src.rows);
    const Real area = (Real)across.total * down.total;
#if BOX_COLS
    const int left = min(across.first, src.cols - BOX_COLS);
    Real weights[BOX_COLS];
    UNROLL for (int k = 0; k < BOX_COLS; k++) {
        weights[k] = left + k >= across.first && left + k <= across.last ? OWN(weight)(across, left + k) : 0;
    }
    _Pragma("unroll 2") for (int j = down.first; j <= down.last; j++) {
        Real taps[BOX_COLS * S0_CN], row[S0_CN] = {0};
        TAPS(src, left, j, BOX_COLS, taps);
        UNROLL for (int e = 0; e < BOX_COLS * S0_CN; e++) {
            // A float just outside the box may be infinite or NaN, so a weight of 0 is not enough to exclude it.
            const Real weight = weights[e / S0_CN], tap = IS_FLOAT(S0) && weight == 0 ? 0 : taps[e];
            row[e % S0_CN] = fma(tap, weight, row[e % S0_CN]);
        }
        UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = fma(row[c], (Real)OWN(weight)(down, j), sum[c]);
    }
#else
    Real lost[S0_CN] = {0};
    NO_UNROLL for (int j = down.first; j <= down.last; j++) {
        NO_UNROLL for (int run = across.first; run <= across.last; run += AREA_RUN) {
            Real row[S0_CN] = {0};
            NO_UNROLL for (int k = run; k <= min(run + AREA_RUN - 1, across.last); k++) {
                Real tap[S0_CN];
                TAPS(src, k, j, 1, tap);
                UNROLL for (int c = 0; c < S0_CN; c++) row[c] = fma(tap[c], (Real)OWN(weight)(across, k), row[c]);
            }
            UNROLL for (int c = 0; c < S0_CN; c++) OWN(add_run)(row[c], OWN(weight)(down, j), sum + c, lost + c);
        }
    }
#endif
#endif
    UNROLL for (int c = 0; c < S0_CN; c++) {
        dst[c] = CAST(D, REAL(S0), TIES_UP ? floor(sum[c] / area + 0.5f) : sum[c] / area);
    }
}
