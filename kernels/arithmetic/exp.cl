// e to the power of an element.

#include "prelude/reals.cl"

FN D APPLY(S0 v) { return CAST(D, REAL(S0), exp(TO_REAL(REAL(S0), S0, v))); }
