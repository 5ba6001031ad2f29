// A model's input: each colour times its gain, plus its offset. A fourth channel is dropped.
//
// @macro SWAP: flag. Red and blue are exchanged first.

#include "prelude/reals.cl"

FN void APPLY(const S0* src, NUMBER const f32 gains[3], NUMBER const f32 offsets[3], D* dst) {
    UNROLL for (int c = 0; c < D_CN; c++) dst[c] = fma(TO_REAL(f32, S0, src[SWAP ? 2 - c : c]), gains[c], offsets[c]);
}
