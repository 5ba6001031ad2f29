// A sum or a difference. Two integers are combined exactly.
//
// @macro R: depth. The float type that it computes in, if either side is a float.
// @macro SUBTRACTS: flag. It is `a - b`, and not `a + b`.
// @macro ABSOLUTE: flag. It gives the absolute value of the sum or difference.

#include "prelude/reals.cl"

FN D APPLY(S0 a, S1 b) {
#if IS_FLOAT(S0) || IS_FLOAT(S1)
    const R left = TO_REAL(R, S0, a), right = TO_REAL(R, S1, b);
    const R result = SUBTRACTS ? MINUS(R, left, right) : PLUS(R, left, right);
    return CAST(D, R, ABSOLUTE ? MAGNITUDE(R, result) : result);
#else
#if BYTES(S0) == 4 || BYTES(S1) == 4
#define WHOLE s64
#else
#define WHOLE s32
#endif
    const WHOLE result = SUBTRACTS ? (WHOLE)a - b : (WHOLE)a + b;
    return CAST(D, WHOLE, ABSOLUTE && result < 0 ? -result : result);
#endif
}
