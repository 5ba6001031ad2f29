FN D APPLY(S0 a, S1 b, const S2* weights) {
    const S2 rest = TIMES_PLUS(S2, TO_REAL(S2, S1, b), weights[1], weights[2]);
    return CAST(D, S2, TIMES_PLUS(S2, TO_REAL(S2, S0, a), weights[0], rest));
}
