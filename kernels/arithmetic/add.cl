// In the type WORK. Integers wrap at 32 bits.
FN D APPLY(S0 a, S1 b) {
#if IS_FLOAT(WORK)
    return CAST(D, WORK, CAST(WORK, S0, a) + CAST(WORK, S1, b));
#else
    return CAST(D, s32, (s32)((uint)a + (uint)b));
#endif
}
