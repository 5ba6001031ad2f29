// Arithmetic in f32 or f64 on every device. A device without doubles emulates f64 with integers, which is slow but
// keeps every bit of a 32S element.

#pragma once
#include "prelude/precise.cl"

#define PLUS(real, a, b) JOIN(real, _plus)(a, b)
#define MINUS(real, a, b) JOIN(real, _minus)(a, b)
#define TIMES(real, a, b) JOIN(real, _times)(a, b)
#define OVER(real, a, b) JOIN(real, _over)(a, b)
// a * b + c. It is rounded once, except that emulated doubles round the product too.
#define TIMES_PLUS(real, a, b, c) JOIN(real, _times_plus)(a, b, c)
#define MAGNITUDE(real, v) JOIN(real, _magnitude)(v)
#define IS_ZERO(real, v) JOIN(real, _is_zero)(v)

// CAST to the float type `real`. GPUs convert integers slowly, so for f32 an 8- or 16-bit value is added into the
// mantissa of a float constant, which is then subtracted.
#define TO_REAL(real, type, v) JOIN(to_, real)(type, v)
#define to_f32(type, v) (BYTES(type) <= 2 ? bits_f32(0x4b400000 + (int)(v)) - 12582912.0f : CAST(f32, type, v))
#define to_f64(type, v) CAST(f64, type, v)

#define NATIVE_ARITHMETIC(real)                                                   \
    FN real real##_plus(real a, real b) { return a + b; }                         \
    FN real real##_minus(real a, real b) { return a - b; }                        \
    FN real real##_times(real a, real b) { return a * b; }                        \
    FN real real##_over(real a, real b) { return a / b; }                         \
    FN real real##_times_plus(real a, real b, real c) { return fma(a, b, c); }    \
    FN real real##_magnitude(real v) { return fabs(v); }                          \
    FN bool real##_is_zero(real v) { return v == 0; }
NATIVE_ARITHMETIC(f32)

#if HAS_DOUBLE
NATIVE_ARITHMETIC(f64)
#else
#define EMULATED(name, precise) \
    FN f64 name(f64 a, f64 b) { return precise_to_f64(precise(precise_of_f64(a), precise_of_f64(b))); }
EMULATED(f64_plus, precise_add)
EMULATED(f64_minus, precise_subtract)
EMULATED(f64_times, precise_multiply)
EMULATED(f64_over, precise_divide)
FN f64 f64_times_plus(f64 a, f64 b, f64 c) { return f64_plus(f64_times(a, b), c); }
FN f64 f64_magnitude(f64 v) { return f64_of_bits(bits_of_f64(v) << 1 >> 1); }
FN bool f64_is_zero(f64 v) { return bits_of_f64(v) << 1 == 0; }

#define EMULATED_CAST(type) FN type type##_from_f64(f64 v) { return PRECISE_TO(type, precise_of_f64(v)); }
EMULATED_CAST(u8)
EMULATED_CAST(s8)
EMULATED_CAST(u16)
EMULATED_CAST(s16)
EMULATED_CAST(s32)
EMULATED_CAST(f32)
#endif
