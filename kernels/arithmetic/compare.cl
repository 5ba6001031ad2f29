FN D APPLY(S0 a, S1 b) { return a OPERATOR b ? 255 : 0; }
