// In the type WORK. An integer one holds every product, and is used only where the scale is 1.
FN D APPLY(S0 a, S1 b, S2 scale) {
#if IS_FLOAT(WORK)
    return CAST(D, WORK, TIMES(WORK, TIMES(WORK, scale, TO_REAL(WORK, S0, a)), TO_REAL(WORK, S1, b)));
#else
    return CAST(D, WORK, (WORK)a * (WORK)b);
#endif
}
