// Resizing at places that the host has listed.
// `columns` and `rows` list where each output pixel is sampled: a source index, then the bits of an f32 fraction.
//
// @name resize
// @macro TIES_UP: flag. Halves round up, and not to even.

#include "geometry/sampler.cl"

FN void APPLY(int x, int y, Source src, GLOBAL const s32* columns, GLOBAL const s32* rows, D* dst) {
    columns += 2 * (s64)x, rows += 2 * (s64)y;
#if FILTER == FILTER_NEAREST
    OWN(bordered)(src, columns[0], rows[0], 0, dst);
#else
    REAL(S0) sum[S0_CN];
    OWN(filtered)(src, columns[0], rows[0], bits_f32(columns[1]), bits_f32(rows[1]), 0, sum);
    UNROLL for (int c = 0; c < S0_CN; c++) dst[c] = CAST(D, REAL(S0), TIES_UP ? floor(sum[c] + 0.5f) : sum[c]);
#endif
}
