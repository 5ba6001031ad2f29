// `a OPERATOR b` on the bits of two elements of one width.
FN D APPLY(S0 a, S1 b) {
    uint left[2] = {0, 0}, right[2] = {0, 0};
    PACK(S0, left, 0, a);
    PACK(S1, right, 0, b);
    UNROLL for (int k = 0; k < 2; k++) left[k] = left[k] OPERATOR right[k];
    return UNPACK(D, left, 0);
}
