// Defines Total, the accumulator of a reduction: a sum, a maximum or a minimum.
//
// @macro TERM: choice. What each element contributes.
// @macro TOTAL: choice. How the terms are accumulated.
// @uses S

#include "prelude/precise.cl"

#define TERM_VALUE 0
#define TERM_MAGNITUDE 1
#define TERM_SQUARE 2
// 1 unless the element is 0.
#define TERM_NON_ZERO 3

// Sums of integers modulo 2^32, in 64 bits and in 128 bits; and of floats, with at least a double's precision.
#define TOTAL_WRAPPING 0
#define TOTAL_LONG 1
#define TOTAL_HUGE 2
#define TOTAL_PRECISE 3
#define TOTAL_LARGEST 4
#define TOTAL_SMALLEST 5

// An Element can hold an element, or the difference of two.
#if TOTAL == TOTAL_PRECISE
typedef Precise Element;
#define element_of(v) PRECISE_OF(S, v)
#define element_difference precise_subtract
#else
#if IS_FLOAT(S)
#define ELEMENT S
#elif BYTES(S) == 4
#define ELEMENT s64
#else
#define ELEMENT s32
#endif
typedef ELEMENT Element;
#define element_of(v) ((Element)(v))
#define element_difference(a, b) ((a) - (b))
FN Element magnitude(Element v) { return v < 0 ? -v : v; }
#endif
#define element_at(words, i) element_of(UNPACK(S, words, i))

#if TOTAL == TOTAL_WRAPPING || TOTAL == TOTAL_LONG
#if TOTAL == TOTAL_WRAPPING
typedef uint Total;
#else
typedef s64 Total;
#endif
FN Total no_total() { return 0; }
FN Total combine(Total a, Total b) { return a + b; }
FN Precise precise_total(Total v) { return precise_scaled(TOTAL == TOTAL_WRAPPING ? (s64)(s32)v : (s64)v, 0); }
FN Total total_of(Element v, const int term) {
    if (term == TERM_NON_ZERO) return v != 0;
    if (term == TERM_SQUARE) return (uint)v * (uint)v;
    return term == TERM_MAGNITUDE ? magnitude(v) : v;
}

#elif TOTAL == TOTAL_HUGE
typedef struct { u64 low; s64 high; } Total;
FN Total huge(u64 low, s64 high) {
    const Total v = {low, high};
    return v;
}
FN Total no_total() { return huge(0, 0); }
FN Total combine(Total a, Total b) { return huge(a.low + b.low, a.high + b.high + (a.low + b.low < a.low)); }
FN Total total_of(Element v, const int term) {
    const uint size = magnitude(v);
    if (term == TERM_VALUE) return huge((s64)v, v < 0 ? -1 : 0);
    return huge(term == TERM_SQUARE ? (u64)size * size : size, 0);
}
// It keeps 62 bits, and sets the lowest if any dropped bit was set, so that the result is rounded only once.
FN Precise precise_total(Total v) {
    if (v.high == (s64)v.low >> 63) return precise_scaled(v.low, 0);
    const int cut = 66 - (int)clz((u64)(v.high ^ (v.high >> 63)) | 1);
    return precise_scaled((u64)v.high << (64 - cut) | v.low >> cut | (v.low << (64 - cut) != 0), cut);
}

#elif TOTAL == TOTAL_PRECISE
typedef Precise Total;
FN Total no_total() { return precise_scaled(0, 0); }
FN Total combine(Total a, Total b) { return precise_add(a, b); }
FN Precise precise_total(Total v) { return v; }
FN Total total_of(Element v, const int term) {
    return term == TERM_SQUARE ? precise_square(v) : term == TERM_MAGNITUDE ? precise_abs(v) : v;
}

#else
typedef Element Total;
#if IS_FLOAT(S)
FN Total no_total() { return TERM == TERM_MAGNITUDE ? 0 : NAN; }
FN Total combine(Total a, Total b) { return TOTAL == TOTAL_LARGEST ? fmax(a, b) : fmin(a, b); }
#else
FN Total no_total() { return TERM == TERM_MAGNITUDE ? 0 : TOTAL == TOTAL_LARGEST ? -2147483647 - 1 : 2147483647; }
FN Total combine(Total a, Total b) { return TOTAL == TOTAL_LARGEST ? max(a, b) : min(a, b); }
#endif
FN Precise precise_total(Total v) { return PRECISE_OF(ELEMENT, v); }
FN Total total_of(Element v, const int term) { return term == TERM_MAGNITUDE ? magnitude(v) : v; }
#endif

// A total as an element of `type`.
#if TOTAL == TOTAL_WRAPPING
#define TOTAL_TO(type, v) (v)
#else
#define TOTAL_TO(type, v) PRECISE_TO(type, precise_total(v))
#endif

// Declares `type`, a row of `count` totals, with `no_##name()` and `merge_##name(a, b)`.
#define DEFINE_TOTALS(type, name, count)                                                \
    typedef struct { Total each[count]; } type;                                         \
    FN type no_##name() {                                                               \
        type v;                                                                         \
        UNROLL for (int k = 0; k < (count); k++) v.each[k] = no_total();                \
        return v;                                                                       \
    }                                                                                   \
    FN type merge_##name(type a, type b) {                                              \
        UNROLL for (int k = 0; k < (count); k++) a.each[k] = combine(a.each[k], b.each[k]); \
        return a;                                                                       \
    }
