// FUNCTION is one of the device's mathematical functions.
FN D APPLY(S0 v) { return CAST(D, REAL(S0), FUNCTION(TO_REAL(REAL(S0), S0, v))); }
