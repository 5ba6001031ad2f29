// The natural logarithm of an element.
//
// @heavy

#include "prelude/reals.cl"

FN D APPLY(S0 v) { return CAST(D, REAL(S0), log(TO_REAL(REAL(S0), S0, v))); }
