// An element's magnitude to a power. The result is multiplied by `sign` if the element is negative.
//
// @heavy

#include "prelude/reals.cl"

FN D APPLY(S0 v, NUMBER S1 power, NUMBER S1 sign) {
    const S1 magnitude = pow(fabs(TO_REAL(S1, S0, v)), power);
    return CAST(D, S1, v < 0 ? sign * magnitude : magnitude);
}
