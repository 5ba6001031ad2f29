// The length of the vector (x, y).
//
// @macro SQUARED: flag. It gives the squared length.

FN D APPLY(S0 x, S1 y) {
    const D squared = fma(x, x, y * y);
    return SQUARED ? squared : sqrt(squared);
}
