// Scales an element. `measured` holds a scale, and the value that becomes `base`.

#include "prelude/reals.cl"

FN D APPLY(S0 v, GLOBAL const S1* measured, NUMBER S1 base) {
    return CAST(D, S1, TIMES_PLUS(S1, MINUS(S1, CAST(S1, S0, v), measured[1]), measured[0], base));
}
