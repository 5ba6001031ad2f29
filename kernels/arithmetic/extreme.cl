// The smaller or the larger of two elements. A NaN loses to any number.
//
// @macro IS_MAX: flag. It gives the larger.

FN D APPLY(S0 a, S1 b) { return (IS_MAX ? b > a : b < a) || a != a ? b : a; }
