// The mean of the source over the box that an output pixel covers. `scale` is as in resize.cl.
//
// @name resize
// @macro BOX_SIDE: count. The side of the boxes, if they are small squares of whole pixels inside the source; else 0.
// @macro BOX_COLS: count. For other small boxes, the most columns that one touches, all loaded at once; else 0.
// @macro TIES_UP: flag. Halves round up, and not to even.

#include "geometry/area_span.cl"

#define COLS_AT_ONCE (BOX_COLS ? BOX_COLS : 1)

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
    UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = TIES_UP ? floor(sum[c] / area + 0.5f) : sum[c] / area;
#else
    // Each column of the box is summed first.
    const OWN(Span) across = OWN(span)(x, scale[0], scale[2], src.cols);
    const OWN(Span) down = OWN(span)(y, scale[1], scale[3], src.rows);
    int left = BOX_COLS ? min(across.first, src.cols - BOX_COLS) : across.first;
    NO_UNROLL do {
        Real columns[COLS_AT_ONCE * S0_CN] = {0};
        _Pragma("unroll 2") for (int j = down.first; j <= down.last; j++) {
            Real taps[COLS_AT_ONCE * S0_CN];
            TAPS(src, left, j, COLS_AT_ONCE, taps);
            UNROLL for (int e = 0; e < COLS_AT_ONCE * S0_CN; e++) {
                columns[e] = fma(taps[e], (Real)OWN(share)(down, j), columns[e]);
            }
        }
        UNROLL for (int k = 0; k < COLS_AT_ONCE; k++) {
            if (left + k < across.first || left + k > across.last) continue;
            UNROLL for (int c = 0; c < S0_CN; c++) {
                sum[c] = fma(columns[k * S0_CN + c], (Real)OWN(share)(across, left + k), sum[c]);
            }
        }
    } while (!BOX_COLS && ++left <= across.last);
    UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = OWN(mean)(sum[c], across.total, down.total);
#endif
    UNROLL for (int c = 0; c < S0_CN; c++) dst[c] = CAST(D, REAL(S0), sum[c]);
}
