// An integer to a whole power from 0 to 32, exactly. The result is multiplied by `sign` if the base is negative.
//
// @name pow
// @heavy

FN D APPLY(S0 v, NUMBER s32 power, NUMBER s32 sign) {
    const s64 base = v < 0 ? -(s64)v : v;
    s64 magnitude = 1;
    NO_UNROLL for (int k = 0; k < power; k++) magnitude = min(magnitude * base, (s64)1 << 31);
    return CAST(D, s64, v < 0 ? sign * magnitude : magnitude);
}
