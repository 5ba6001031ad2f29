// How a filter combines, or folds, the elements of a window into one value.
//
// @macro FOLD: choice. Whether it takes their weighted sum, their minimum or their maximum.
// @macro W: depth. The type that it works in.
// @macro D: depth. The depth of the result.
// @uses S

#define FOLD_SUM 0
// A mean of 8U elements whose weights are multiples of 1/256 on each axis. It is exact, and halves round up.
#define FOLD_FIXED_SUM 1
#define FOLD_MIN 2
#define FOLD_MAX 3

#if IS_FLOAT(W) && BYTES(W) == 4
#define ELEMENT(words, i) UNPACK_REAL(S, words, i)
#else
#define ELEMENT(words, i) CAST(W, S, UNPACK(S, words, i))
#endif

#if FOLD <= FOLD_FIXED_SUM
#define NOTHING 0
FN W fold(W sum, W v, W weight) { return fma(v, weight, sum); }
#elif IS_FLOAT(W)
#define NOTHING NAN
FN W fold(W extreme, W v, W weight) { return FOLD == FOLD_MIN ? fmin(extreme, v) : fmax(extreme, v); }
#else
#define NOTHING (FOLD == FOLD_MIN ? 2147483647 : -2147483647 - 1)
FN W fold(W extreme, W v, W weight) { return FOLD == FOLD_MIN ? min(extreme, v) : max(extreme, v); }
#endif

FN D finish(W folded, W scale) {
#if FOLD == FOLD_SUM
    return CAST(D, W, folded * scale);
#elif FOLD == FOLD_FIXED_SUM
    // The sum is a multiple of 2^-16, at most 255. With 128 subtracted, a float has the precision to add 2^-17, which
    // makes halves round up. Adding 2^23 + 128 then leaves the rounded sum in the low byte.
    return f32_bits((folded - (128.0f - 1.0f / 131072)) + (8388608.0f + 128.0f));
#else
    return (D)folded;
#endif
}
