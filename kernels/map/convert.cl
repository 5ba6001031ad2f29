// An element as another depth, rounded and saturated.

FN D APPLY(S0 v) { return CAST(D, S0, v); }
