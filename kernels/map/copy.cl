FN D APPLY(S0 v) { return v; }
