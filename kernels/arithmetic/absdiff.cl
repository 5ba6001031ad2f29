// In the type WORK. Integers wrap at 32 bits.
FN D APPLY(S0 a, S1 b) {
#if IS_FLOAT(WORK)
    return CAST(D, WORK, fabs(CAST(WORK, S0, a) - CAST(WORK, S1, b)));
#else
    const s32 difference = (uint)a - (uint)b;
    return CAST(D, s32, (s32)(difference < 0 ? 0 - (uint)difference : (uint)difference));
#endif
}
