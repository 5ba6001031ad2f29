// The saturated difference `a - b`.
//
// @macro BITWISE: flag. It gives `a & ~b` instead.

FN D APPLY(S0 a, S1 b) {
#if BITWISE
    return a & ~b;
#elif IS_FLOAT(D)
    return a - b;
#elif BYTES(D) == 4
    return CAST(D, s64, (s64)a - b);
#else
    return CAST(D, s32, a - b);
#endif
}
