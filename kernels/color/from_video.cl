// The colour of a decoder's luma and chroma. `first` and `second` may be one pixel of two channels.
//
// `levels` are the black luma, the neutral chroma, the luma's weight and white. `weights` has the weight of each of the
// two chromas, for each colour.
//
// @name from yuv

#include "prelude/reals.cl"

FN void APPLY(const S0* luma, const S1* first, const S2* second, NUMBER const f32 levels[4],
              NUMBER const f32 weights[6], D* dst) {
    const f32 gray = (TO_REAL(f32, S0, luma[0]) - levels[0]) * levels[2];
    const f32 a = TO_REAL(f32, S1, first[0]) - levels[1], b = TO_REAL(f32, S2, second[S2_CN - 1]) - levels[1];
    UNROLL for (int c = 0; c < 3; c++) {
        const f32 colour = fma(a, weights[2 * c], fma(b, weights[2 * c + 1], gray));
        dst[c] = CAST(D, f32, IS_FLOAT(D) ? fmin(fmax(colour, 0.0f), levels[3]) : colour);
    }
}
