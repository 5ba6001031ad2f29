// An element with every bit inverted.
//
// @moves_only

FN D APPLY(S0 v) {
    uint bits[2] = {0, 0};
    PACK(S0, bits, 0, v);
    bits[0] = ~bits[0], bits[1] = ~bits[1];
    return UNPACK(D, bits, 0);
}
