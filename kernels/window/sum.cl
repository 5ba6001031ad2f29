// The weighted sum of filter/small.cl, with its bits.
//
// @name filter
// @macro IS_SEPARABLE: flag. `across` and `down` are the weights of a row and of a column. Else `across` has all.
// @macro SKIPS_ZEROS: flag. Elements under a weight of 0 are left out.
// @macro SUBNORMAL: flag. The elements are read as subnormal floats, and the weights make up for that.

#include "window/tile.cl"

// Row j has the sums whose windows have had j + 1 rows so far.
typedef struct { f32 sums[HEIGHT][RUN]; } Past;

FN f32 OWN(along)(const uint* src, int e, const f32* weights, f32 sum) {
    UNROLL for (int k = 0; k < WIDTH; k++) {
        const int at = LEAD + e + k - WIDTH / 2;
#if SUBNORMAL
        const f32 v = bits_f32(UNPACK(S0, src, at));
#else
        const f32 v = UNPACK_REAL(S0, src, at);
#endif
        if (!SKIPS_ZEROS || weights[k] != 0) sum = fma(v, weights[k], sum);
    }
    return sum;
}

FN void APPLY(Past* past, const uint* src, NUMBER const f32* across, NUMBER const f32* down,
              NUMBER f32 scale, uint* made) {
    UNROLL for (int e = 0; e < RUN; e++) {
        const f32 row = IS_SEPARABLE ? OWN(along)(src, e, across, 0) : 0;
        UNROLL for (int j = HEIGHT - 1; j >= 0; j--) {
            const f32 sum = j ? past->sums[j - 1][e] : 0;
            past->sums[j][e] = IS_SEPARABLE ? fma(row, down[j], sum) : OWN(along)(src, e, across + j * WIDTH, sum);
        }
        PACK(D, made, e, CAST(D, f32, past->sums[HEIGHT - 1][e] * scale));
    }
}
