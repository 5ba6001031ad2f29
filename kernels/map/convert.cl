#if SCALED
FN D APPLY(S0 v, S1 scale, S1 shift) { return CAST(D, S1, TIMES_PLUS(S1, CAST(S1, S0, v), scale, shift)); }
#else
FN D APPLY(S0 v) { return CAST(D, S0, v); }
#endif
