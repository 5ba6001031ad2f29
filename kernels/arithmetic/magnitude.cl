FN D APPLY(S0 x, S1 y) {
    const D squared = fma(x, x, y * y);
    return SQUARED ? squared : sqrt(squared);
}
