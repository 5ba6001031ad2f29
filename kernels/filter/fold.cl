// How a filter combines, or folds, the elements of a window into one value.
//
// @macro FOLD: choice. How their weighted sum is rounded.
// @macro W: depth. The float type that it works in.
// @macro D: depth. The depth of the result.
// @uses S

#define FOLD_SUM 0
// A mean of 8U elements whose weights are multiples of 1/256 on each axis. It is exact, and halves round up.
#define FOLD_FIXED_SUM 1

#if BYTES(W) == 4
#define ELEMENT(words, i) UNPACK_REAL(S, words, i)
#else
#define ELEMENT(words, i) CAST(W, S, UNPACK(S, words, i))
#endif

FN D finish(W folded, W scale) {
#if FOLD == FOLD_SUM
    return CAST(D, W, folded * scale);
#else
    // The sum is a multiple of 2^-16, at most 255. With 128 subtracted, a float has the precision to add 2^-17, which
    // makes halves round up. Adding 2^23 + 128 then leaves the rounded sum in the low byte.
    return f32_bits((folded - (128.0f - 1.0f / 131072)) + (8388608.0f + 128.0f));
#endif
}
