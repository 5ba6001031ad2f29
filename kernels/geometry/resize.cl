// Resizing by a filter.
// `scale` holds the source pixels per output pixel in x and y, then the remainder of each after rounding to f32.

#include "geometry/sampler.cl"
#include "geometry/resize_position.cl"

FN void APPLY(int x, int y, Source src, NUMBER const f32 scale[4], D* dst) {
    const f32 u = OWN(position)(x, scale[0], scale[2]), v = OWN(position)(y, scale[1], scale[3]);
#if FILTER == FILTER_LINEAR
    // With no branch for the border, the loads of all a work-item's pixels overlap.
    typedef REAL(S0) Real;
    const f32 left = floor(u), top = floor(v);
    f32 wx[2], wy[2];
    OWN(weights)(u - left, wx);
    OWN(weights)(v - top, wy);
    Real sum[S0_CN] = {0};
    UNROLL for (int j = 0; j < 2; j++) {
        Real row[S0_CN] = {0}, tap[S0_CN];
        UNROLL for (int k = 0; k < 2; k++) {
            TAPS(src, clamp((int)left + k, 0, src.cols - 1), clamp((int)top + j, 0, src.rows - 1), 1, tap);
            UNROLL for (int c = 0; c < S0_CN; c++) row[c] = fma(tap[c], (Real)wx[k], row[c]);
        }
        UNROLL for (int c = 0; c < S0_CN; c++) sum[c] = fma(row[c], (Real)wy[j], sum[c]);
    }
    UNROLL for (int c = 0; c < S0_CN; c++) dst[c] = CAST(D, REAL(S0), sum[c]);
#else
    OWN(sample_near)(src, u, v, 0, dst);
#endif
}
