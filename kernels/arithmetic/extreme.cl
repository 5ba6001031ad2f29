// The smaller or the larger of two elements. If only one is NaN, the result is the other.
//
// @macro IS_MAX: flag. It gives the larger.

FN D APPLY(S0 a, S1 b) { return (IS_MAX ? b > a : b < a) || a != a ? b : a; }
