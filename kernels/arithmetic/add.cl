// `a OPERATOR b` in the type WORK, and its magnitude if ABSOLUTE. Integers wrap at 32 bits.
FN D APPLY(S0 a, S1 b) {
#if IS_FLOAT(WORK)
    const WORK result = TO_REAL(WORK, S0, a) OPERATOR TO_REAL(WORK, S1, b);
    return CAST(D, WORK, ABSOLUTE ? fabs(result) : result);
#else
    const uint result = (uint)a OPERATOR (uint)b;
    return CAST(D, s32, (s32)(ABSOLUTE && (s32)result < 0 ? 0 - result : result));
#endif
}
