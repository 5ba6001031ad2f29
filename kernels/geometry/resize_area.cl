// The mean of the source over the box that an output pixel covers. `scale` is as in resize.cl.
//
// BOX is the box's side where that is small, whole, and divides the source; else 0. Other small boxes touch at most
// WINDOW columns, which are loaded at once; for large ones it is 0.

FN void APPLY(int x, int y, Source src, const f32* scale, D* dst) {
    typedef REAL(S0) Real;
    Real sum[S0_CN] = {0};
#if BOX
    const Real area = BOX * BOX;
    UNROLL for (int j = 0; j < BOX; j++) {
        Real taps[BOX * S0_CN];
        TAPS(src, x * BOX, y * BOX + j, BOX, taps);
        UNROLL for (int k = 0; k < BOX * S0_CN; k++) sum[k % S0_CN] += taps[k];
    }
#else
    const OWN(Span) across = OWN(span)(x, scale[0], scale[2], src.cols);
    const OWN(Span) down = OWN(span)(y, scale[1], scale[3], src.rows);
    const Real area = (Real)across.total * down.total;
#if WINDOW
    const int left = min(across.first, src.cols - WINDOW);
    Real weights[WINDOW];
    UNROLL for (int k = 0; k < WINDOW; k++) {
        weights[k] = left + k >= across.first && left + k <= across.last ? OWN(weight)(across, left + k) : 0;
    }
    _Pragma("unroll 2") for (int j = down.first; j <= down.last; j++) {
        Real taps[WINDOW * S0_CN], row[S0_CN] = {0};
        TAPS(src, left, j, WINDOW, taps);
        UNROLL for (int e = 0; e < WINDOW * S0_CN; e++) {
            // A float beside the box may be infinite or NaN.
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
