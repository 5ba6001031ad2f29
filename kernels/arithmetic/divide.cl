// `scale * a / b`, or 0 where b is 0.
//
// @macro WHOLE: flag. Both sides and the result are integers, and the scale is 1.
// @macro RECIPROCAL: flag. It multiplies by the reciprocal of b, which rounds differently.

#include "prelude/reals.cl"

FN D APPLY(S0 a, S1 b, NUMBER S2 scale) {
    // For 8- and 16-bit integers, float division is faster and rounds ties the same way, provided that it is correctly
    // rounded. Only NVIDIA's is sure to be.
#if WHOLE && !(PTX_ARCH && BYTES(S0) <= 2 && BYTES(S1) <= 2)
    const uint top = a < 0 ? 0 - (uint)a : (uint)a, bottom = b < 0 ? 0 - (uint)b : (uint)b;
    const uint below = top / max(bottom, 1u), rest = top - below * bottom;
    const s64 nearest = b == 0 ? 0 : below + (2 * rest + (below & 1) > bottom);
    return CAST(D, s64, (a < 0) != (b < 0) ? -nearest : nearest);
#else
    const S2 top = TO_REAL(S2, S0, a), bottom = TO_REAL(S2, S1, b);
    const S2 quotient = RECIPROCAL ? TIMES(S2, top, OVER(S2, scale, bottom)) : OVER(S2, TIMES(S2, scale, top), bottom);
    return CAST(D, S2, IS_ZERO(S2, bottom) ? CAST(S2, s32, 0) : quotient);
#endif
}
