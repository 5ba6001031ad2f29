// `a + b`, or with SUBTRACTS `a - b`, and its magnitude if ABSOLUTE. It is computed in the type WORK.
FN D APPLY(S0 a, S1 b) {
#if IS_FLOAT(WORK)
    const WORK left = TO_REAL(WORK, S0, a), right = TO_REAL(WORK, S1, b);
    const WORK result = SUBTRACTS ? MINUS(WORK, left, right) : PLUS(WORK, left, right);
    return CAST(D, WORK, ABSOLUTE ? MAGNITUDE(WORK, result) : result);
#else
    const WORK result = SUBTRACTS ? (WORK)a - b : (WORK)a + b;
    return CAST(D, WORK, ABSOLUTE && result < 0 ? -result : result);
#endif
}
