// Faster forms of common operations, which give the same bits within a stated range.

#pragma once

// Adding BIAS to a whole number below 2^22 puts it in the low bits of the float, so no slow conversion is needed.
#define BIAS 12582912.0f
#define BIAS_BITS 0x4b400000

// floor(v) + BIAS, for v within 2^22 of 0.
FN f32 biased_floor(f32 v) {
#if PTX_ARCH
    asm("add.rm.f32 %0, %0, 0f4B400000;" : "+f"(v));
    return v;
#else
    return floor(v) + BIAS;
#endif
}

// 1 / v, for a magnitude from 2^-100 to 2^100. These are the steps of NVIDIA's division, without its range check.
FN f32 reciprocal(f32 v) {
#if PTX_ARCH
    const f32 rough = rough_reciprocal(v);
    return fma(rough, fma(-v, rough, 1.0f), rough);
#else
    return 1.0f / v;
#endif
}

// `sum` plus the products of the two 16-bit halves of `weights` with the low, or the high, two bytes of `taps`.
FN uint dot_pair(uint weights, uint taps, const bool high, uint sum) {
#if PTX_ARCH >= 61
    if (high) asm("dp2a.hi.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(taps));
    if (!high) asm("dp2a.lo.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(taps));
    return sum;
#else
    return sum + (weights & 65535) * (taps >> 16 * high & 255) + (weights >> 16) * (taps >> (16 * high + 8) & 255);
#endif
}

// The least value of the 32 lanes of a warp, which all call it together.
#define HAS_WARP_MIN (PTX_ARCH >= 80)
#if HAS_WARP_MIN
FN int warp_min(int v) {
    asm volatile("redux.sync.min.s32 %0, %0, -1;" : "+r"(v));
    return v;
}
#endif
