// A NaN loses to any number.
FN D APPLY(S0 a, S1 b) { return b OPERATOR a || a != a ? b : a; }
