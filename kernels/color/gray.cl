// Rec. 601 luma.
//
// @macro BLUE: count. The index of the blue channel: 0 or 2.

#include "color/library.cl"

FN void APPLY(const S0* src, D* dst) {
#if IS_FLOAT(S0)
    *dst = fma(src[2 - BLUE], 0.299f, fma(src[1], 0.587f, src[BLUE] * 0.114f));
#else
    *dst = luma(src[BLUE], src[1], src[2 - BLUE]);
#endif
}
