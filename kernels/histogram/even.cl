// Bins of equal width that cover `range` values, starting at `lower`. `per_value` is bins / range, rounded up to 64
// bits of fraction, in three words from the lowest.

#pragma once

typedef struct { uint per_value_0, per_value_1, per_value_2; int lower; uint range; } Even;

// floor((v - lower) * bins / range), or a bin past the last for a value outside the range.
FN uint even_bin(int v, Even even) {
    const uint offset = (uint)v - (uint)even.lower;
    // The rounding adds less than 2^-32, and an exact quotient is at least 1 / range below the next whole number.
    const u64 fraction = (u64)offset * even.per_value_1 + mul_hi(offset, even.per_value_0);
    return offset < even.range ? offset * even.per_value_2 + (uint)(fraction >> 32) : ~0u;
}

// The lowest value that falls in this bin or a later one.
FN s64 even_level(int bin, Even even, uint bins) {
    return even.lower + (s64)(((u64)bin * even.range + bins - 1) / bins);
}
