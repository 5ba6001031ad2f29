// An operation on the bits of two elements of one width.
//
// @macro LOGIC: choice. The operation.
// @moves_only

#define LOGIC_AND 0
#define LOGIC_OR 1
#define LOGIC_XOR 2

FN D APPLY(S0 a, S1 b) {
    uint left[2] = {0, 0}, right[2] = {0, 0};
    PACK(S0, left, 0, a);
    PACK(S1, right, 0, b);
    UNROLL for (int k = 0; k < 2; k++) {
        left[k] = LOGIC == LOGIC_AND ? left[k] & right[k] : LOGIC == LOGIC_OR ? left[k] | right[k] : left[k] ^ right[k];
    }
    return UNPACK(D, left, 0);
}
