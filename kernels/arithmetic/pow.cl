// `sign` is that of the result for a negative base.
FN D APPLY(S0 v, S1 power, S1 sign) {
    const S1 magnitude = pow(fabs(TO_REAL(S1, S0, v)), power);
    return CAST(D, S1, v < 0 ? sign * magnitude : magnitude);
}
