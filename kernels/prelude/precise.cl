// Precise: a double, or on a device without doubles a software float with a 62-bit mantissa.

#pragma once

#define PRECISE_OF(type, v) JOIN(precise_of_, WIDE(type))(v)
#define precise_of_s32(v) precise_scaled(v, 0)
#define precise_of_s64(v) precise_scaled(v, 0)

#if HAS_DOUBLE
typedef f64 Precise;

FN Precise precise_scaled(s64 mantissa, int exponent) { return mantissa * f64_of_bits((u64)(1023 + exponent) << 52); }
FN Precise precise_of_f32(f32 v) { return v; }
FN Precise precise_of_f64(f64 v) { return v; }
FN Precise precise_add(Precise a, Precise b) { return a + b; }
FN Precise precise_subtract(Precise a, Precise b) { return a - b; }
FN Precise precise_abs(Precise v) { return fabs(v); }
FN Precise precise_square(Precise v) { return v * v; }
FN Precise precise_divide(Precise a, Precise b) { return a / b; }
FN Precise precise_root(Precise v) { return sqrt(v); }
FN bool precise_is_positive(Precise v) { return v > 0; }
#define PRECISE_TO(type, v) CAST(type, f64, v)
#else
// The value is mantissa * 2^exponent, where the mantissa's magnitude is 0 or has exactly 62 bits. If `beyond` is
// infinite or NaN, that is the value instead.
typedef struct { s64 mantissa; int exponent; f32 beyond; } Precise;

FN Precise precise_from(bool negative, u64 magnitude, int exponent, f32 beyond) {
    const int zeros = (int)clz(magnitude | 1);
    const u64 top = magnitude << zeros;
    // The lowest bit is sticky: it is set if any dropped bit was, so that a later rounding is correct.
    const s64 kept = top >> 2 | ((top & 3) != 0);
    const Precise v = {negative ? -kept : kept, magnitude ? exponent + 2 - zeros : -10000, beyond};
    return v;
}

FN Precise precise_scaled(s64 mantissa, int exponent) { return precise_from(mantissa < 0, abs(mantissa), exponent, 0); }

FN Precise precise_of_f32(f32 v) {
    const uint bits = f32_bits(v), fraction = bits & 0x7fffff;
    const int exponent = (bits >> 23) & 255;
    const u64 magnitude = exponent ? fraction | 0x800000 : fraction;
    return precise_from(bits >> 31, magnitude, max(exponent, 1) - 150, exponent == 255 ? v : 0);
}

FN Precise precise_of_f64(f64 v) {
    const u64 bits = bits_of_f64(v), one = (u64)1 << 52, fraction = bits & (one - 1);
    const int exponent = (bits >> 52) & 2047;
    const f32 beyond = exponent < 2047 ? 0 : fraction ? NAN : bits >> 63 ? -INFINITY : INFINITY;
    return precise_from(bits >> 63, fraction | (exponent ? one : 0), max(exponent, 1) - 1075, beyond);
}

// The mantissa, shifted right to suit a larger exponent. Its lowest bit is set if any dropped bit was.
FN s64 precise_aligned(Precise v, int exponent) {
    const int cut = min(exponent - v.exponent, 63);
    return v.mantissa >> cut | (((u64)v.mantissa & (((u64)1 << cut) - 1)) != 0);
}

FN Precise precise_add(Precise a, Precise b) {
    const int top = max(a.exponent, b.exponent);
    const s64 sum = precise_aligned(a, top) + precise_aligned(b, top);
    return precise_from(sum < 0, abs(sum), top, a.beyond + b.beyond);
}

FN Precise precise_subtract(Precise a, Precise b) {
    const Precise negated = {-b.mantissa, b.exponent, -b.beyond};
    return precise_add(a, negated);
}

FN Precise precise_abs(Precise v) {
    const Precise positive = {(s64)abs(v.mantissa), v.exponent, fabs(v.beyond)};
    return positive;
}

// A float with the same sign, which is 0, infinite or NaN exactly if `v` is.
FN f32 precise_kind(Precise v) { return v.beyond != 0 ? v.beyond : (f32)v.mantissa; }

FN Precise precise_multiply(Precise a, Precise b) {
    const u64 left = abs(a.mantissa) << 2, right = abs(b.mantissa) << 2;
    const f32 beyond = a.beyond != 0 || b.beyond != 0 ? precise_kind(a) * precise_kind(b) : 0;
    const u64 product = mul_hi(left, right) | (left * right != 0);
    return precise_from((a.mantissa < 0) != (b.mantissa < 0), product, a.exponent + b.exponent + 60, beyond);
}

FN Precise precise_square(Precise v) { return precise_multiply(v, v); }

FN Precise precise_divide(Precise a, Precise b) {
    if (a.beyond != 0 || b.beyond != 0 || b.mantissa == 0) {
        return precise_from(false, 0, 0, precise_kind(a) / precise_kind(b));
    }
    const u64 divisor = abs(b.mantissa);
    u64 rest = abs(a.mantissa), quotient = 0;
    NO_UNROLL for (int k = 0; k < 64; k++) {
        const bool fits = rest >= divisor;
        quotient = quotient << 1 | fits;
        rest = (rest - (fits ? divisor : 0)) << 1;
    }
    return precise_from((a.mantissa < 0) != (b.mantissa < 0), quotient | (rest != 0), a.exponent - b.exponent - 63, 0);
}

FN Precise precise_root(Precise v) {
    const int odd = v.exponent & 1;
    const u64 square = (u64)v.mantissa << odd;
    u64 root = 0;
    NO_UNROLL for (u64 bit = (u64)1 << 63; bit; bit >>= 1) {
        if (mul_hi(root | bit, root | bit) < square) root |= bit;
    }
    return precise_from(false, root, (v.exponent - odd) / 2 - 32, v.beyond);
}

FN bool precise_is_positive(Precise v) { return v.beyond != 0 ? v.beyond > 0 : v.mantissa > 0; }

// Numbers below a double's normal range become 0.
FN f64 precise_to_f64(Precise v) {
    if (v.beyond != 0 || v.exponent > 1023 - 61) return f64_from_f32(precise_kind(v) * INFINITY);
    return f64_from_parts(v.mantissa < 0, v.exponent < -1022 - 61 ? 0 : abs(v.mantissa), v.exponent);
}

FN f32 precise_to_f32(Precise v) { return v.beyond != 0 ? v.beyond : ldexp((f32)v.mantissa, v.exponent); }

FN s32 precise_to_s32(Precise v) {
    if (v.beyond != 0) return round_to_s32(v.beyond);
    const int cut = clamp(-v.exponent, 1, 63);
    return s32_from_s64((v.mantissa + ((s64)1 << (cut - 1)) - 1 + ((v.mantissa >> cut) & 1)) >> cut);
}
#define PRECISE_TO(type, v) CAST(type, type, JOIN(precise_to_, WIDE(type))(v))
#endif
