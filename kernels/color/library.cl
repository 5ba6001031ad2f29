// What the colour functions share.
//
// @uses D D_CN

#pragma once
#include "color/luma.cl"

// The value of white, and of an opaque alpha.
#define FULL_SCALE(type) JOIN(FULL_SCALE_, type)
#define FULL_SCALE_u8 255
#define FULL_SCALE_s8 127
#define FULL_SCALE_u16 65535
#define FULL_SCALE_s16 32767
#define FULL_SCALE_s32 2147483647
#define FULL_SCALE_f32 1
#define FULL_SCALE_f64 1

// Gives a result of four channels an opaque alpha.
#define MAKE_OPAQUE(dst) \
    if (D_CN == 4) dst[D_CN - 1] = FULL_SCALE(D)

// Converts a channel value to REAL(type). GPUs convert integers slowly, so an 8- or 16-bit value is added into the
// mantissa of a float constant, which is then subtracted.
#define LEVEL(type, v) (BYTES(type) < 4 ? bits_f32(0x4b400000 + (int)(v)) - 12582912.0f : (REAL(type))(v))

// A weight with 20 bits of fraction.
#define FIXED(weight) ((int)((weight) * 1048576.0f + ((weight) < 0 ? -0.5f : 0.5f)))

// Rounds a fixed-point sum with `bits` bits of fraction to an integer. A float sum is returned unchanged.
#define DESCALE(type, sum, bits) JOIN(descale_, WIDE(type))(sum, bits)
FN s32 descale_s32(s32 sum, int bits) { return (sum + (1 << (bits - 1))) >> bits; }
FN f32 descale_f32(f32 sum, int bits) { return sum; }

// Several times as fast as pow, for a base above 0.
FN f32 gamma_power(f32 base, f32 exponent) { return exp2(exponent * log2(base)); }
