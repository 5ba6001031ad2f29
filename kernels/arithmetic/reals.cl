// CAST to the float type `real`. Short integers go in under a float's exponent, since GPUs convert them slowly.
#define TO_REAL(real, type, v) \
    (BYTES(real) == 4 && BYTES(type) <= 2 ? bits_f32(0x4b400000 + (int)(v)) - 12582912.0f : CAST(real, type, v))
