// What `a` has and `b` lacks: their saturated difference.
//
// @macro BITWISE: flag. It is the bits of `a` that `b` lacks instead.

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
