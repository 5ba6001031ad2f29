FN D APPLY(S0 a, S1 b, const S2* weights) {
    return CAST(D, S2, fma(TO_REAL(S2, S0, a), weights[0], fma(TO_REAL(S2, S1, b), weights[1], weights[2])));
}
