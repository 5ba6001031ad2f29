// `a * alpha + b * beta + gamma`, in the type of the three numbers.

#include "prelude/reals.cl"

FN D APPLY(S0 a, S1 b, NUMBER S2 alpha, NUMBER S2 beta, NUMBER S2 gamma) {
    const S2 rest = TIMES_PLUS(S2, TO_REAL(S2, S1, b), beta, gamma);
    return CAST(D, S2, TIMES_PLUS(S2, TO_REAL(S2, S0, a), alpha, rest));
}
