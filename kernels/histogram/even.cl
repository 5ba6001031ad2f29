// Bins of equal width that cover `range` values, starting at `lower`. `per_value` is bins / range, times 2^32.

#pragma once

typedef struct { u64 per_value; int lower; uint range; } Even;

// floor((v - lower) * bins / range), or a bin past the last for a value outside the range.
FN uint even_bin(int v, Even even, uint bins) {
    const uint offset = (uint)v - (uint)even.lower;
    if (v < even.lower || offset >= even.range) return ~0u;
    // `per_value` is rounded down, so this may be one too low.
    const uint bin = (uint)(offset * even.per_value >> 32);
    return bin + ((u64)(bin + 1) * even.range <= (u64)offset * bins);
}

// The lowest value that falls in this bin or a later one.
FN s64 even_level(int bin, Even even, uint bins) {
    return even.lower + (s64)(((u64)bin * even.range + bins - 1) / bins);
}
