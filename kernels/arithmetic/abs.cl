// The magnitude of an element, saturated.

FN D APPLY(S0 v) {
#if IS_FLOAT(S0)
    return fabs(v);
#else
    return CAST(D, s32, v < 0 ? -max((s32)v, -2147483647) : (s32)v);
#endif
}
