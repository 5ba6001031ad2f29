// An element's bits, as another type of the same size.
//
// @name convert
// @moves_only

FN D APPLY(S0 v) {
    uint bits[2] = {0, 0};
    PACK(S0, bits, 0, v);
    return UNPACK(D, bits, 0);
}
