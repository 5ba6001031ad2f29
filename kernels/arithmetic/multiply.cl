// `scale * a * b`, in the type of the scale.
//
// @macro WHOLE: flag. Both sides are integers and the scale is 1, so the product is exact.

#include "prelude/reals.cl"

FN D APPLY(S0 a, S1 b, NUMBER S2 scale) {
#if !WHOLE
    return CAST(D, S2, TIMES(S2, TIMES(S2, scale, TO_REAL(S2, S0, a)), TO_REAL(S2, S1, b)));
#elif BYTES(S0) == 4 || BYTES(S1) == 4 || BYTES(S0) + BYTES(S1) == 4 && !IS_SIGNED(S0) && !IS_SIGNED(S1)
    return CAST(D, s64, (s64)a * b);
#else
    return CAST(D, s32, (s32)a * b);
#endif
}
