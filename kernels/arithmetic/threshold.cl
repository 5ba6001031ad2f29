// MODE is a ThresholdType. `limit` has a type that holds a threshold outside the range of the image's.
#if CHOSEN
FN D APPLY(S0 v, GLOBAL const S1* chosen, D high) {
    const S1 limit = *chosen;
#else
FN D APPLY(S0 v, S1 limit, D high) {
#endif
    const bool above = v > limit;
    const D zero = 0;
    switch (MODE) {
        case 0: return above ? high : zero;
        case 1: return above ? zero : high;
#if IS_FLOAT(D)
        case 2: return above ? CAST(D, S1, limit) : v;
#else
        case 2: return min((s32)v, (s32)CAST(D, S1, limit));
#endif
        case 3: return above ? v : zero;
        default: return above ? zero : v;
    }
}
