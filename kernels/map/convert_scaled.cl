// `v * scale + shift` as another depth, rounded and saturated.
//
// @name convert

#include "prelude/reals.cl"

FN D APPLY(S0 v, NUMBER S1 scale, NUMBER S1 shift) {
    return CAST(D, S1, TIMES_PLUS(S1, CAST(S1, S0, v), scale, shift));
}
